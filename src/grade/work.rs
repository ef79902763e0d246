//! A student's files, and what can be said about a line of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::source::fingerprint::fingerprint;
use super::source::reference::{REFERENCES, Reference};

/// A file's place among `Work::sources`, and a line counted from 1.
pub type Place = (usize, usize);

#[derive(Clone, Serialize, Deserialize)]
pub struct Work {
    #[serde(serialize_with = "by_name", deserialize_with = "from_name")]
    pub solution: &'static Reference,
    /// In the order of `solution.files`.
    pub files: Vec<Option<String>>,
    /// The rest of their `src/` and `assets/`, by its path in the project. Of all but Rust,
    /// a record keeps only the names.
    #[serde(serialize_with = "as_texts", deserialize_with = "from_texts")]
    pub extras: BTreeMap<String, Vec<u8>>,
}

fn by_name<S: Serializer>(solution: &&Reference, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(solution.kit.name)
}

fn from_name<'a, D: Deserializer<'a>>(from: D) -> Result<&'static Reference, D::Error> {
    let name = String::deserialize(from)?;
    REFERENCES.iter().find(|one| one.kit.name == name).ok_or(de::Error::custom("no such game"))
}

fn rust_among(extras: &BTreeMap<String, Vec<u8>>) -> impl Iterator<Item = (&str, &str)> {
    let rust = extras.iter().filter(|(path, _)| path.ends_with(".rs"));
    rust.filter_map(|(path, bytes)| Some((path.as_str(), str::from_utf8(bytes).ok()?)))
}

fn as_texts<S: Serializer>(extras: &BTreeMap<String, Vec<u8>>, out: S) -> Result<S::Ok, S::Error> {
    let others = extras.keys().filter(|path| !path.ends_with(".rs"));
    out.collect_map(rust_among(extras).chain(others.map(|path| (path.as_str(), ""))))
}

fn from_texts<'a, D: Deserializer<'a>>(from: D) -> Result<BTreeMap<String, Vec<u8>>, D::Error> {
    let texts = BTreeMap::<String, String>::deserialize(from)?;
    Ok(texts.into_iter().map(|(path, text)| (path, text.into())).collect())
}

/// Something said about the code, by the compiler or by us.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub place: Option<Place>,
    pub text: String,
}

impl Work {
    /// Every Rust file with its path in the project, the assignment's own first.
    pub fn sources(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        let own = self.solution.files.iter().zip(&self.files);
        let own = own.map(|(file, text)| (file.path, text.as_deref()));
        own.chain(rust_among(&self.extras).map(|(path, text)| (path, Some(text))))
    }

    /// Such as `board.rs`.
    pub fn file_name(&self, file: usize) -> &str {
        self.sources().nth(file).and_then(|(path, _)| path.rsplit('/').next()).unwrap_or_default()
    }

    /// Those of the assignment's own files.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.as_deref().unwrap_or_default())
    }

    pub fn fingerprint(&self) -> u64 {
        fingerprint(self.texts())
    }

    /// Such as `board.rs, line 12: expected an expression`.
    pub fn placed(&self, remark: &Remark) -> String {
        let place = |(file, line): Place| format!("{}, line {line}: ", self.file_name(file));
        remark.place.map(place).unwrap_or_default() + &remark.text
    }
}

impl Remark {
    pub fn at(file: usize, line: usize, text: impl Into<String>) -> Self {
        Self { place: Some((file, line)), text: text.into() }
    }

    pub fn general(text: impl Into<String>) -> Self {
        Self { place: None, text: text.into() }
    }
}

/// The first few of a list, and how many more there are.
pub fn some_of(list: &[impl AsRef<str>], between: &str) -> String {
    const MOST: usize = 5;
    let first: Vec<&str> = list.iter().take(MOST).map(AsRef::as_ref).collect();
    match list.len().saturating_sub(MOST) {
        0 => first.join(between),
        more => format!("{} (and {more} more)", first.join(between)),
    }
}
