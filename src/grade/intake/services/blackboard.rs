//! `<Assignment>_<user name>_attempt_<time>_<own name>`, and a receipt for each attempt.
//! The word `attempt` is in the teacher's language.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::pattern::Pattern;
use super::service::{Label, Labels, Service};
use crate::grade::intake::encoding::decode;
use crate::grade::intake::files::top_level::TopLevelEntry;
use crate::grade::intake::layout::Layout;

pub const SERVICE: Service = Service::new(Layout::Blackboard, labels);

static ENGLISH: Pattern<4> = Pattern::new(r"(.+?_.+?)_(attempt)_(\d{4}(?:-\d\d){5})([_.].*)?");
static TRANSLATED: Pattern<4> = Pattern::new(r"(.+?_.+?)_([^_\d]+)_(\d{4}(?:-\d\d){5})(_.+|\.txt)");
/// Its first line is `Name: <Full Name> (<user name>)`, in some language.
static RECEIPT: Pattern<2> = Pattern::new(r"[^:：\n]*[:：] *([^\n]+) \(([^()\n]+)\)\s*?(?:\n.*)?");
const KNOWN_WORDS: [&str; 2] = ["attempt", "poging"];

#[derive(Clone, Copy)]
struct FileName<'a> {
    /// `<Assignment>_<user name>`. Both may hold `_`, so a student is known by the two together.
    head: &'a str,
    /// `attempt`, in some language.
    word: &'a str,
    time: &'a str,
    /// `_<own name>`, or `.txt` for a receipt.
    rest: &'a str,
}

impl<'a> FileName<'a> {
    fn parse(name: &'a str) -> Option<Self> {
        let [head, word, time, rest] = ENGLISH.parts(name).or_else(|| TRANSLATED.parts(name))?;
        Some(Self { head, word, time, rest })
    }

    fn is_receipt(&self) -> bool {
        self.rest == ".txt"
    }

    /// With no name or ID yet.
    fn label(&self) -> Label {
        Label {
            who: self.head.into(),
            file_name: self.rest.strip_prefix('_').unwrap_or(self.rest).into(),
            sent: self.time.replace('-', "").parse().unwrap_or(0),
            is_receipt: self.is_receipt(),
            ..Label::default()
        }
    }
}

struct Receipt {
    full_name: String,
    user: String,
}

/// By the head of their names.
type Receipts<'a> = BTreeMap<&'a str, Receipt>;

fn labels(tops: &[TopLevelEntry]) -> io::Result<Labels> {
    let mut names: Vec<_> = tops.iter().map(|top| FileName::parse(top.name)).collect();
    let receipts = read_receipts(tops, &names)?;
    let words = words_for_attempt(&names, &receipts);
    for name in &mut names {
        *name = name.filter(|name| words.contains(name.word));
    }
    let heads: BTreeSet<&str> = names.iter().flatten().map(|name| name.head).collect();
    let likely_start = shared_start(&heads).unwrap_or_default();
    let certain_start = certain_assignment(&heads, &receipts);
    let mut labels = Labels::new();
    for name in names {
        let Some(name) = name else {
            labels.push(None);
            continue;
        };
        let mut label = name.label();
        if let Some(Receipt { full_name, user }) = receipts.get(name.head) {
            label.name = format!("{full_name} ({user})");
            label.id = Some(user.clone());
        } else {
            label.name = name.head[likely_start.len()..].into();
            label.id = user_name(name.head, certain_start);
        }
        labels.push(Some(label));
    }
    Ok(labels)
}

/// Only those that name the same user as their file's name does.
fn read_receipts<'a>(
    tops: &[TopLevelEntry],
    names: &[Option<FileName<'a>>],
) -> io::Result<Receipts<'a>> {
    let mut receipts = Receipts::new();
    for (top, name) in tops.iter().zip(names) {
        let (Some(file), Some(name)) = (top.file(), name.filter(FileName::is_receipt)) else {
            continue;
        };
        let bytes = file.read_if_sound()?.unwrap_or_default();
        if let Some([full_name, user]) = RECEIPT.parts(&decode(&bytes))
            && name.head.ends_with(&format!("_{user}"))
        {
            receipts.insert(name.head, Receipt { full_name: full_name.into(), user: user.into() });
        }
    }
    Ok(receipts)
}

/// A name made by hand can hold a word and a time too. So a word that we do not know counts only
/// if a receipt has it, or if several students of one assignment have it and no other is in use.
fn words_for_attempt<'a>(names: &[Option<FileName<'a>>], receipts: &Receipts) -> BTreeSet<&'a str> {
    let mut words = BTreeSet::from(KNOWN_WORDS);
    let mut words_in_use = BTreeSet::new();
    let mut heads = BTreeSet::new();
    for name in names.iter().flatten() {
        if name.is_receipt() && receipts.contains_key(name.head) {
            words.insert(name.word);
        }
        words_in_use.insert(name.word);
        heads.insert(name.head);
    }
    if words_in_use.len() == 1 && heads.len() > 1 && shared_start(&heads).is_some() {
        words.append(&mut words_in_use);
    }
    words
}

/// The longest start that all have, up to a `_`. It may take in a part of the user names.
fn shared_start<'a>(heads: &BTreeSet<&'a str>) -> Option<&'a str> {
    let first = heads.first()?;
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts.find(|start| heads.iter().all(|head| head.starts_with(start)))
}

/// The assignment's name and the `_` after it, if the download leaves no doubt where that ends.
fn certain_assignment<'a>(heads: &BTreeSet<&'a str>, receipts: &Receipts) -> Option<&'a str> {
    let mut starts = BTreeSet::new();
    for &head in heads {
        if let Some(receipt) = receipts.get(head) {
            starts.insert(head.strip_suffix(&receipt.user)?);
        } else if head.matches('_').count() == 1 {
            starts.insert(&head[..=head.find('_')?]);
        }
    }
    let start = *starts.first()?;
    if starts.len() > 1 || !heads.iter().all(|head| head.starts_with(start)) {
        return None;
    }
    Some(start)
}

fn user_name(head: &str, assignment: Option<&str>) -> Option<String> {
    let user = head.strip_prefix(assignment?)?;
    // A group's name stands in the same place, and only that can hold a space.
    if user.is_empty() || user.contains(' ') {
        return None;
    }
    Some(user.into())
}
