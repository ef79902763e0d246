//! Works out whose each entry of a download is.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::archive::{MOST_NESTING, Opener};
use super::by_hand::{self, names_nobody};
use super::copies::name_other_people;
use super::download::{self, Top};
use super::entry::{Content, Entry, Fault, stem};
use super::finding::Doubt;
use super::gather::gather;
use super::layout::{Unclear, recognise};
use super::services;
use super::submission::{Layout, LeftOut, Reason, Submission};
use crate::grade::source::names::names;

#[derive(Default)]
pub struct Roster {
    pub submissions: Vec<Submission>,
    pub left_out: Vec<LeftOut>,
}

/// `told` is the layout that the teacher named. The error is a sentence.
pub fn read(input: &Path, told: Option<Layout>) -> Result<Roster, String> {
    let name = input.display();
    let mut roster = match download::list(input)
        .and_then(|all| divide(input, all, told).map_err(Fault::Machine))
    {
        Ok(Ok(roster)) => roster,
        Ok(Err(unclear)) => return Err(format!("\"{name}\" was not marked: {unclear}.")),
        Err(Fault::Machine(error)) => return Err(format!("\"{name}\" cannot be read: {error}.")),
        Err(Fault::Work(obstacle)) => return Err(format!("\"{name}\" {obstacle:#}.")),
    };
    if roster.submissions.is_empty() {
        return Err(format!("\"{name}\" holds no submissions."));
    }
    if let Some(told) = told.filter(|told| !roster.layouts().contains(told)) {
        return Err(format!("\"{name}\" is not {told}: no name in it fits that layout."));
    }
    roster.doubt_repeats();
    Ok(roster)
}

/// Everything in `input` as one student's work, whatever it looks like.
pub fn read_one(input: &Path) -> io::Result<Submission> {
    let unread = |why| vec![Entry::new(Vec::new(), Content::Unread(why))];
    let entries = download::list(input).or_else(|fault| fault.obstacle().map(unread))?;
    Ok(Submission { entries, ..Submission::default() })
}

fn divide(
    input: &Path,
    all: Vec<Entry>,
    told: Option<Layout>,
) -> io::Result<Result<Roster, Unclear>> {
    let mut roster = Roster::default();
    let (entries, wrappers) = roster.unwrap(all, told)?;
    let tops = Top::all(&entries);
    match layout_of(&tops, told)? {
        Err(unclear) => return Ok(Err(unclear)),
        Ok(Layout::One) if !entries.is_empty() => {
            let name = name_of_one(input, &wrappers)?;
            let key = format!("{}:{name}", Layout::ByHand.name());
            roster.submissions.push(Submission { name, key, entries, ..Submission::default() });
        }
        Ok(layout) => roster.add(layout, &tops, &wrappers)?,
    }
    if told == Some(Layout::ByHand) { Ok(Ok(roster)) } else { roster.with_inner_classes(told) }
}

fn layout_of(tops: &[Top], told: Option<Layout>) -> io::Result<Result<Layout, Unclear>> {
    match told {
        None => recognise(tops),
        // The service's download may be in one of these folders.
        Some(service) if service.is_service() && !has_labels(service, tops)? => {
            Ok(Ok(Layout::ByHand))
        }
        Some(layout) => Ok(Ok(layout)),
    }
}

fn has_labels(service: Layout, tops: &[Top]) -> io::Result<bool> {
    Ok(services::labels(service, tops)?.iter().any(Option::is_some))
}

/// An archive's own name says more than that of the folder in it.
fn name_of_one(input: &Path, wrappers: &[String]) -> io::Result<String> {
    let whole = input.canonicalize()?;
    let own = whole.file_name().unwrap_or_default().to_string_lossy();
    let says_whose = |top: &&String| {
        (input.is_dir() || stem(top) != *top) && !names_nobody(top) && stem(top) != stem(&own)
    };
    Ok(wrappers.iter().find(says_whose).map_or(stem(&own), |top| stem(top)).to_owned())
}

impl Roster {
    /// Which layout it was, and how many students there are.
    pub fn headline(&self) -> String {
        let layouts: Vec<String> = self.layouts().iter().map(Layout::to_string).collect();
        let count = self.submissions.len();
        let students = if count == 1 { "student" } else { "students" };
        format!("Read as {}: {count} {students}.", layouts.join(", and "))
    }

    fn layouts(&self) -> BTreeSet<Layout> {
        self.submissions.iter().map(|one| one.layout).collect()
    }

    fn leave_out(&mut self, within: &[String], name: &str, why: Reason) {
        self.left_out.push(LeftOut { path: [within, &[name.into()]].concat(), why });
    }

    /// What is inside any folders and archives that hold nothing else, and the names of those.
    fn unwrap(
        &mut self,
        mut entries: Vec<Entry>,
        told: Option<Layout>,
    ) -> io::Result<(Vec<Entry>, Vec<String>)> {
        let (mut wrappers, mut opener, mut archives) = (Vec::new(), Opener::default(), 0);
        loop {
            let is_litter = |entry: &mut Entry| {
                entry.path.len() == 1 && matches!(entry.content, Content::Litter)
            };
            for litter in entries.extract_if(.., is_litter) {
                self.leave_out(&wrappers, litter.name(), Reason::Litter);
            }
            let [top] = Top::all(&entries)[..] else { break };
            let inner = match top.file() {
                _ if layout_of(&[top], told)?.is_ok_and(|layout| layout.is_service()) => break,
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
    fn add(&mut self, layout: Layout, tops: &[Top], within: &[String]) -> io::Result<()> {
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

    /// A folder or archive may be a whole class: beside a README, a late student or another section.
    fn with_inner_classes(mut self, told: Option<Layout>) -> io::Result<Result<Self, Unclear>> {
        let mut outers = Vec::new();
        for outer in std::mem::take(&mut self.submissions) {
            match Self::inside(&outer, told)? {
                Ok(inner) => outers.push((outer, inner)),
                Err(unclear) => return Ok(Err(unclear)),
            }
        }
        // Beside other students, two projects in one folder may well be one student's copies.
        let are_all_classes = outers.iter().all(|(one, inner)| inner.is_some() || !has_work(one));
        let is_alone = outers.len() == 1;
        for (outer, inner) in outers {
            match inner {
                Some(mut class) if are_all_classes || class.is_surely_several()? => {
                    for one in class.submissions.iter_mut().filter(|_| !is_alone) {
                        one.name = format!("{}/{}", outer.name, one.name);
                        if !one.layout.is_service() {
                            one.key = format!("{}:{}", one.layout.name(), one.name);
                        }
                    }
                    self.submissions.append(&mut class.submissions);
                    self.left_out.append(&mut class.left_out);
                }
                _ => self.submissions.push(outer),
            }
        }
        Ok(Ok(self))
    }

    /// The students in what was taken for one, if it could be several.
    fn inside(
        outer: &Submission,
        told: Option<Layout>,
    ) -> io::Result<Result<Option<Self>, Unclear>> {
        if outer.layout != Layout::ByHand || outer.doubt.is_some() {
            return Ok(Ok(None));
        }
        let mut class = Self::default();
        let inside = outer.entries.iter().filter(|entry| !entry.path.is_empty());
        let (entries, wrappers) = class.unwrap(inside.cloned().collect(), told)?;
        let tops = Top::all(&entries);
        let layout = match layout_of(&tops, told)? {
            Err(mixed @ Unclear::Mixed { students: 2.., .. }) => return Ok(Err(mixed)),
            Ok(Layout::One) | Err(Unclear::Loose(_)) => return Ok(Ok(None)),
            layout => layout.unwrap_or(Layout::ByHand),
        };
        class.add(layout, &tops, &wrappers)?;
        if outer.entries.iter().any(|entry| stem(entry.name()) != outer.name) {
            class.left_out.iter_mut().for_each(|left| left.path.insert(0, outer.name.clone()));
        }
        // An archive beside its own unpacked copy is one student's.
        let holders = tops.iter().filter(|top| top.is_holder() && !names_nobody(top.name));
        let count = match layout {
            Layout::ByHand => BTreeSet::from_iter(holders.map(|top| stem(top.name))).len(),
            _ => class.submissions.len(),
        };
        let is_class = count > 1 || layout.is_service() && told.is_some();
        let has_loose = class.submissions.iter().any(|one| one.doubt == Some(Doubt::Loose));
        Ok(Ok((is_class && !(has_loose && count < 3)).then_some(class)))
    }

    /// A service says so, or the students' own Names lines do.
    fn is_surely_several(&self) -> io::Result<bool> {
        if self.layouts().iter().any(|layout| layout.is_service()) {
            return Ok(true);
        }
        let mut lines = Vec::new();
        for one in &self.submissions {
            lines.push(names(gather(&one.entries)?.code.iter().map(|(_, text)| text.as_str())));
        }
        Ok(lines.iter().any(|one| lines.iter().any(|other| name_other_people(one, other))))
    }

    /// One student may be there twice, or two may have been given one name.
    fn doubt_repeats(&mut self) {
        let keys = repeated(self.submissions.iter().map(|one| &one.key));
        for one in self.submissions.iter_mut().filter(|one| keys.contains(&one.key)) {
            one.key += &format!(":{}", one.name);
            one.doubt = Some(Doubt::Twice);
        }
    }
}

fn has_work(submission: &Submission) -> bool {
    submission.entries.iter().any(|entry| entry.is_code() || entry.is_archive())
}

fn repeated<'a>(all: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    all.filter(|one| !seen.insert(*one)).cloned().collect()
}
