//! Tells which layout a download has, or why it cannot be told.

use std::collections::BTreeSet;
use std::io;

use super::by_hand;
use super::error::LayoutError;
use crate::grade::intake::files::entry::Entry;
use crate::grade::intake::files::gather::gather;
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::layout::Layout;
use crate::grade::intake::services::{self, Fit, Labelled, SERVICES, Service};
use crate::grade::intake::work::candidate::Candidate;
use crate::grade::source::reference::REFERENCES;

/// A download's names, as one service reads them.
struct Reading<'a> {
    service: &'static Service,
    labelled: Vec<Labelled<'a>>,
    /// What may be work, and does not fit the service's pattern.
    other_work: Vec<TopLevelEntry<'a>>,
}

/// `told` is the layout that the teacher named.
pub fn layout(tops: &[TopLevelEntry], told: Option<Layout>) -> Result<Layout, LayoutError> {
    let Some(told) = told else { return by_the_names(tops) };
    // The service's download may be inside one of these folders.
    if let Some(service) = services::of(told)
        && read_as(service, tops)?.labelled.is_empty()
    {
        return Ok(Layout::ByHand);
    }
    Ok(told)
}

fn by_the_names(tops: &[TopLevelEntry]) -> Result<Layout, LayoutError> {
    let Reading { service, labelled, other_work } = best_reading(tops)?;
    // A few names that only look like a service's do not make it one's.
    let labelled_work = labelled.iter().filter(|one| one.top.may_be_work()).count();
    if labelled.is_empty() || labelled_work < other_work.len() {
        return without_service(tops);
    }
    match (service.fit)(&labelled) {
        Fit::No => without_service(tops),
        Fit::Unclear => Err(LayoutError::ServiceOrByHand(service.layout)),
        Fit::Yes if other_work.is_empty() => Ok(service.layout),
        Fit::Yes => Err(LayoutError::Mixed {
            service: service.layout,
            students: BTreeSet::from_iter(labelled.iter().map(|one| &one.label.who)).len(),
            others: other_work.iter().map(|top| format!("\"{}\"", top.name)).collect(),
        }),
    }
}

/// That of the service whose pattern fits the most names.
fn best_reading<'a>(tops: &[TopLevelEntry<'a>]) -> io::Result<Reading<'a>> {
    let mut best = read_as(&SERVICES[0], tops)?;
    for service in &SERVICES[1..] {
        let reading = read_as(service, tops)?;
        if reading.labelled.len() > best.labelled.len() {
            best = reading;
        }
    }
    Ok(best)
}

fn read_as<'a>(service: &'static Service, tops: &[TopLevelEntry<'a>]) -> io::Result<Reading<'a>> {
    let mut reading = Reading { service, labelled: Vec::new(), other_work: Vec::new() };
    for (&top, label) in tops.iter().zip((service.labels)(tops)?) {
        match label {
            Some(label) => reading.labelled.push(Labelled { top, label }),
            None if top.may_be_work() => reading.other_work.push(top),
            None => {}
        }
    }
    Ok(reading)
}

fn without_service(tops: &[TopLevelEntry]) -> Result<Layout, LayoutError> {
    if !by_hand::is_one_project(tops) {
        return Ok(Layout::ByHand);
    }
    match repeated_loose_file(tops)? {
        Some(file) => Err(LayoutError::SeveralLoose(file)),
        None => Ok(Layout::One),
    }
}

/// `board.rs`, if there are `ann_board.rs` and `bob_board.rs`.
fn repeated_loose_file(tops: &[TopLevelEntry]) -> io::Result<Option<&'static str>> {
    let files = tops.iter().filter_map(TopLevelEntry::file);
    let code: Vec<Entry> = files.filter(|file| file.is_code()).cloned().collect();
    let gathered = gather(&code)?;
    let candidates: Vec<Candidate> = gathered.texts.iter().map(Candidate::of).collect();
    for reference in REFERENCES.iter() {
        let mut seen = BTreeSet::new();
        for candidate in &candidates {
            if let Some(file) = candidate.which_file(reference)
                && !seen.insert(file)
            {
                return Ok(Some(reference.files[file].name));
            }
        }
    }
    Ok(None)
}
