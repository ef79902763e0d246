//! Tells which layout a download has, or why it cannot be told.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};
use std::io;

use super::by_hand;
use super::candidate::Candidate;
use super::download::TopLevelEntry;
use super::gather::gather;
use super::services::{self, canvas};
use super::submission::{Label, Layout};
use crate::grade::source::reference::REFERENCES;
use crate::grade::work::some_of;

/// Why a download is not marked. `Display` ends a sentence that begins with its name.
pub enum LayoutError {
    Machine(io::Error),
    /// A service's files from so many students, and other work beside them.
    Mixed {
        service: Layout,
        students: usize,
        others: Vec<String>,
    },
    CanvasOrByHand,
    /// The file of which there are several.
    Loose(&'static str),
}

impl From<io::Error> for LayoutError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error)
    }
}

/// `told` is the layout that the teacher named.
pub fn of(tops: &[TopLevelEntry], told: Option<Layout>) -> Result<Layout, LayoutError> {
    let Some(told) = told else { return recognise(tops) };
    // A service's download may be in one of these folders.
    let is_deeper = told.is_service() && services::labels(told, tops)?.iter().all(Option::is_none);
    Ok(if is_deeper { Layout::ByHand } else { told })
}

fn recognise(tops: &[TopLevelEntry]) -> Result<Layout, LayoutError> {
    let (mut service, mut labels) = (Layout::ByHand, vec![None; tops.len()]);
    // Canvas's pattern is the loosest, so it comes last and wins no tie.
    for other in Layout::ALL.into_iter().rev().filter(|layout| layout.is_service()) {
        let others = services::labels(other, tops)?;
        if others.iter().flatten().count() > labels.iter().flatten().count() {
            (service, labels) = (other, others);
        }
    }
    let all = || tops.iter().copied().zip(&labels);
    let labelled: Vec<(TopLevelEntry, &Label)> =
        all().filter_map(|(top, label)| Some((top, label.as_ref()?))).collect();
    let others = all().filter(|(top, label)| label.is_none() && top.may_be_work());
    let others: Vec<String> = others.map(|(top, _)| format!("\"{}\"", top.name)).collect();
    // A few names that only look like a service's do not make it one's.
    let are_most = labelled.iter().filter(|(top, _)| top.may_be_work()).count() >= others.len();
    let fits = if service == Layout::Canvas { canvas::wrote(&labelled) } else { Some(true) };
    let students = BTreeSet::from_iter(labelled.iter().map(|(_, label)| &label.who)).len();
    match fits {
        _ if labelled.is_empty() || !are_most => without_service(tops),
        Some(false) => without_service(tops),
        None => Err(LayoutError::CanvasOrByHand),
        Some(true) if others.is_empty() => Ok(service),
        Some(true) => Err(LayoutError::Mixed { service, students, others }),
    }
}

fn without_service(tops: &[TopLevelEntry]) -> Result<Layout, LayoutError> {
    if !by_hand::is_one(tops) {
        return Ok(Layout::ByHand);
    }
    let loose = tops.iter().filter(|top| top.is_code()).filter_map(TopLevelEntry::file);
    let gathered = gather(&Vec::from_iter(loose.cloned()))?;
    let candidates: Vec<Candidate> = gathered.code.iter().map(Candidate::of).collect();
    let repeated = REFERENCES.iter().find_map(|solution| {
        let mut seen = BTreeSet::new();
        let mut roles = candidates.iter().filter_map(|one| one.role(solution));
        roles.find(|&role| !seen.insert(role)).map(|role| solution.files[role].name)
    });
    repeated.map_or(Ok(Layout::One), |file| Err(LayoutError::Loose(file)))
}

impl Display for LayoutError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Machine(error) => write!(out, "cannot be read: {error}"),
            Self::Mixed { service, others, .. } => write!(
                out,
                "fits no layout as a whole. It would be {service}, but for {}. With --layout {} \
                 each other folder or archive has a row of its own, and with --layout by-hand all do",
                some_of(others, ", "),
                service.name()
            ),
            Self::CanvasOrByHand => write!(
                out,
                "fits two layouts. Add --layout canvas if one student sent work more than once, \
                 or --layout by-hand if each archive is another student's"
            ),
            Self::Loose(file) => write!(
                out,
                "fits no layout, since several loose files are {file}. Put each student's files \
                 in a folder of their own, or add --layout one if they are all one student's"
            ),
        }
    }
}
