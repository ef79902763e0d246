//! The checkout's files that kits are cut from, as `build.rs` found them.

/// A file's path and its text.
pub type File = (&'static str, &'static str);

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn file(path: &str) -> Option<&'static str> {
    FILES.iter().find(|(own, _)| *own == path).map(|(_, text)| *text)
}

/// Each file whose path begins with `start`, and the rest of that path.
pub fn under(start: &str) -> impl Iterator<Item = File> + use<> {
    let start = start.to_owned();
    FILES.iter().filter_map(move |&(path, text)| Some((path.strip_prefix(&start)?, text)))
}
