//! `<Full Name>_<id>_assignsubmission_<kind>`, as a folder or before the file's own name.

use super::pattern::Pattern;
use crate::grade::intake::finding::UnclearOwner;
use crate::grade::intake::submission::Label;

static NAME: Pattern<3> = Pattern::new(r"(.*?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_|\b)(.*)");

pub fn label(top: &str) -> Option<Label> {
    let [name, id, own] = NAME.parts(top)?;
    Some(Label {
        // Blind marking gives everyone this name.
        name: if name == "Participant" { format!("{name} ({id})") } else { name.into() },
        who: if id.is_empty() { name } else { id }.into(),
        id: (!id.is_empty()).then(|| id.into()),
        own: own.into(),
        doubt: id.is_empty().then_some(UnclearOwner::NoGroup),
        ..Label::default()
    })
}
