//! `<Full Name>_<id>_assignsubmission_<kind>`, as a folder or before the file's own name.

use std::io;

use super::pattern::Pattern;
use super::service::{Label, Labels, Service};
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::layout::Layout;

pub const SERVICE: Service = Service::new(Layout::Moodle, labels);

static NAME: Pattern<3> = Pattern::new(r"(.*?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_|\b)(.*)");

fn labels(tops: &[TopLevelEntry]) -> io::Result<Labels> {
    Ok(tops.iter().map(|top| label(top.name)).collect())
}

fn label(top: &str) -> Option<Label> {
    let [name, id, file_name] = NAME.parts(top)?;
    let mut label = Label { name: name.into(), file_name: file_name.into(), ..Label::default() };
    // Blind marking gives everyone this name.
    if name == "Participant" {
        label.name = format!("{name} ({id})");
    }
    if id.is_empty() {
        label.who = name.into();
        label.unclear_owner = Some(UnclearOwner::NoGroup);
    } else {
        label.who = id.into();
        label.id = Some(id.into());
    }
    Some(label)
}
