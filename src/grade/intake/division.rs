//! A download, divided among its students.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::archive::{MOST_NESTING, Opener};
use super::download::TopLevelEntry;
use super::entry::{Content, Entry};
use super::finding::UnclearOwner;
use super::layout::{self, LayoutError};
use super::submission::{Layout, LeftOut, Reason, Submission};
use super::{by_hand, services};

#[derive(Default)]
pub struct Roster {
    pub submissions: Vec<Submission>,
    pub left_out: Vec<LeftOut>,
}

impl Roster {
    /// Which layout it was, and how many students there are.
    pub fn headline(&self) -> String {
        let layouts: Vec<String> = self.layouts().iter().map(Layout::to_string).collect();
        let count = self.submissions.len();
        let students = if count == 1 { "student" } else { "students" };
        format!("Read as {}: {count} {students}.", layouts.join(", and "))
    }

    pub(super) fn layouts(&self) -> BTreeSet<Layout> {
        self.submissions.iter().map(|one| one.layout).collect()
    }

    fn leave_out(&mut self, within: &[String], name: &str, why: Reason) {
        self.left_out.push(LeftOut { path: [within, &[name.into()]].concat(), why });
    }

    /// What is inside any folders and archives that hold nothing else, and the names of those.
    pub(super) fn unwrap(
        &mut self,
        mut entries: Vec<Entry>,
        told: Option<Layout>,
    ) -> Result<(Vec<Entry>, Vec<String>), LayoutError> {
        let (mut wrappers, mut opener, mut archives) = (Vec::new(), Opener::default(), 0);
        loop {
            let is_litter = |entry: &mut Entry| {
                entry.path.len() == 1 && matches!(entry.content, Content::Litter)
            };
            for litter in entries.extract_if(.., is_litter) {
                self.leave_out(&wrappers, litter.name(), Reason::Litter);
            }
            let [top] = TopLevelEntry::all(&entries)[..] else { break };
            let inner = match top.file() {
                _ if layout::of(&[top], told)?.is_service() => break,
                None if top.name != "src" => {
                    let inner = entries.iter().filter(|entry| entry.path.len() > 1);
                    inner
                        .map(|entry| Entry { path: entry.path[1..].into(), ..entry.clone() })
                        .collect()
                }
                Some(file) if file.is_archive() && archives < MOST_NESTING => {
                    archives += 1;
                    opener.list(file).or_else(|fault| fault.obstacle().map(|_| Vec::new()))?
                }
                _ => break,
            };
            if inner.iter().all(|entry| !entry.is_file()) {
                break;
            }
            wrappers.push(top.name.to_owned());
            entries = inner;
        }
        Ok((entries, wrappers))
    }

    /// Gives each top to a student, or leaves it out.
    pub(super) fn add(
        &mut self,
        layout: Layout,
        tops: &[TopLevelEntry],
        within: &[String],
    ) -> io::Result<()> {
        let labels = match layout {
            Layout::ByHand => by_hand::labels(tops),
            service => services::labels(service, tops)?,
        };
        let (mut class, mut strays) = (BTreeMap::<_, Submission>::new(), Vec::new());
        for (top, label) in tops.iter().zip(labels) {
            let Some(label) = label else {
                match layout {
                    Layout::Brightspace if top.name == "index.html" => {
                        self.leave_out(within, top.name, Reason::ServicesOwn)
                    }
                    _ if layout.is_service() && top.may_be_work() => strays.push(*top),
                    _ => self.leave_out(within, top.name, Reason::Nobodys),
                }
                continue;
            };
            let one = class.entry((label.name.clone(), label.who.clone())).or_default();
            let known_by = if layout.is_service() { &label.who } else { &label.name };
            (one.key, one.layout, one.id) =
                (format!("{}:{known_by}", layout.name()), layout, label.id);
            (one.doubt, one.is_late) = (one.doubt.or(label.doubt), one.is_late || label.is_late);
            for mut entry in top.entries.iter().cloned() {
                (entry.path[0], entry.sent) = (label.own.clone(), label.sent);
                entry.path.retain(|part| !part.is_empty());
                // A receipt still shows that there was an attempt.
                if label.is_receipt {
                    self.leave_out(within, top.name, Reason::ServicesOwn);
                    entry.content = Content::Litter;
                }
                one.entries.push(entry);
            }
        }
        let shared = repeated(class.keys().map(|(name, _)| name));
        for ((name, who), one) in class {
            let name = if shared.contains(&name) { format!("{name} ({who})") } else { name };
            self.submissions.push(Submission { name, ..one });
        }
        if strays.is_empty() { Ok(()) } else { self.add(Layout::ByHand, &strays, within) }
    }

    /// One student may be there twice, or two may have been given one name.
    pub(super) fn doubt_repeats(&mut self) {
        let keys = repeated(self.submissions.iter().map(|one| &one.key));
        for one in self.submissions.iter_mut().filter(|one| keys.contains(&one.key)) {
            one.key += &format!(":{}", one.name);
            one.doubt = Some(UnclearOwner::Twice);
        }
    }
}

fn repeated<'a>(all: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    all.filter(|one| !seen.insert(*one)).cloned().collect()
}
