//! The rest of a student's `src/` and `assets/`, and `Cargo.toml`, from the project of their three files.

use std::collections::BTreeMap;
use std::io;

use super::candidate::{Candidate, module_of};
use super::entry::{Entry, MOST_FILE_BYTES, ReadError};
use super::finding::Obstacle;
use super::gather::Gathered;
use crate::grade::source::given::OLD_WINDOW;
use crate::grade::source::reference::Reference;

const MOST_BYTES: u64 = 16 << 20;
const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga"];

/// By their paths in the project, without the `spares`. Those past a limit go to `unread`.
pub fn extras(
    solution: &Reference,
    chosen: &[&Candidate],
    spares: &[&Entry],
    gathered: &Gathered,
    unread: &mut Vec<(Entry, Obstacle)>,
) -> io::Result<BTreeMap<String, Vec<u8>>> {
    let code = gathered.code.iter().map(|(entry, text)| (entry, Some(text)));
    let mut all: Vec<_> = code.chain(gathered.others.iter().map(|entry| (entry, None))).collect();
    all.sort_by_key(|(entry, _)| entry.sent);
    let mut placed = BTreeMap::new();
    for (entry, text) in all {
        let mut copies = chosen.iter().map(|one| one.entry).chain(spares.iter().copied());
        let is_copy = copies.any(|copy| copy.path == entry.path);
        let place = |home: &&Candidate| place(solution, entry, home.entry, gathered);
        let place = chosen.iter().find_map(place).filter(|place| !is_copy && is_plain(place));
        placed.extend(place.map(|place| (place, (entry, text))));
    }
    placed.retain(|place, _| solution.files.iter().all(|file| file.path != place));
    let (mut extras, mut total) = (BTreeMap::<String, Vec<u8>>::new(), 0);
    // Backwards, so that `src/` is read before pictures can use up the limit.
    for (place, (entry, text)) in placed.into_iter().rev() {
        // A file cannot also be a folder.
        let folder = format!("{place}/");
        if extras.range(folder.clone()..).next().is_some_and(|(next, _)| next.starts_with(&folder))
        {
            continue;
        }
        let bytes = match text {
            Some(text) if entry.is_code() => Ok(text.clone().into_bytes()),
            _ if total > MOST_BYTES => Err(ReadError::Work(Obstacle::AfterBytes(MOST_BYTES))),
            _ => entry.read(MOST_FILE_BYTES),
        };
        total += bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
        match bytes {
            Ok(bytes) => drop(extras.insert(place, bytes)),
            Err(fault) => unread.push((entry.clone(), fault.obstacle()?)),
        }
    }
    Ok(extras)
}

/// It will be written to a disk, so no part may name a drive or be too long for one.
fn is_plain(path: &str) -> bool {
    let is_odd = |letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter);
    path.len() < 200 && !path.contains(is_odd)
}

/// Where `entry` belongs, if it is of the same project as `home`, which is one of the three.
fn place(solution: &Reference, entry: &Entry, home: &Entry, gathered: &Gathered) -> Option<String> {
    let folder = &home.path[..home.path.len() - 1];
    // Loose uploads each have a number of their own.
    if entry.sent != home.sent && entry.path.len() > 1 {
        return None;
    }
    let under = |top: &[String]| entry.path.strip_prefix(top).map(|rest| rest.join("/"));
    let beside_src = |root: &[String]| {
        under(root).filter(|path| path.starts_with("assets/") || path == "Cargo.toml")
    };
    let has_main = |folder: &[String]| {
        let main = [folder, &["main.rs".into()]].concat();
        gathered.code.iter().any(|(entry, _)| entry.path == main)
    };
    match folder {
        [root @ .., src, _] if src == "src" => {
            under(root).filter(|path| path.starts_with("src/")).or(beside_src(root))
        }
        // What is inside `src/` was sent without that folder.
        [src @ .., module]
            if module == solution.kit.module && !has_main(folder) && has_main(src) =>
        {
            beside_src(src)
                .or(under(src).filter(|_| entry.is_code()).map(|path| format!("src/{path}")))
        }
        [root @ .., src] if src == "src" && beside_src(root).is_some() => beside_src(root),
        _ => beside_src(folder).or(loose(solution, entry, entry.path.strip_prefix(folder)?)),
    }
}

/// `path` runs from the folder of the three files.
fn loose(solution: &Reference, entry: &Entry, path: &[String]) -> Option<String> {
    let module = solution.kit.module;
    let is_three = |name: &str| solution.files.iter().any(|file| file.stem() == name);
    match path {
        [name] if entry.has_ending(&PICTURES) => Some(format!("assets/{name}")),
        _ if !entry.is_code() => None,
        [name] => {
            let own = module_of(name);
            let at_top = format!("src/{}.rs", own.to_lowercase());
            let is_kits = at_top == OLD_WINDOW || !solution.text_of(&at_top).is_empty();
            Some(if is_kits { at_top } else { format!("src/{module}/{own}.rs") })
        }
        [inner, ..] if is_three(inner) => Some(format!("src/{module}/{}", path.join("/"))),
        _ => None,
    }
}
