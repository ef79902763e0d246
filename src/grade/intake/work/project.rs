//! Finds the project around a chosen file, and where in it each other file belongs.

use std::cmp::Reverse;

use super::candidate::module_of;
use crate::grade::given::OLD_WINDOW;
use crate::grade::intake::files::entry::Entry;
use crate::grade::intake::files::gather::Gathered;
use crate::grade::source::reference::Reference;
use crate::kit::support::marking::receipt::RECEIPT;

/// What Cargo or a kit puts at the top of a project.
pub const PARTS_OF_A_PROJECT: [&str; 10] = [
    "src",
    "support",
    "tests",
    "assets",
    "web",
    "dist",
    "examples",
    "Cargo.toml",
    "Cargo.lock",
    RECEIPT,
];
const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga"];

pub struct Project<'a> {
    reference: &'static Reference,
    shape: Shape,
    /// The folder where `Cargo.toml` and `assets/` would be.
    top: &'a [String],
    chosen: &'a Entry,
}

/// How much of a kit's folders came.
enum Shape {
    /// `src/memory/board.rs`
    Whole,
    /// `memory/board.rs`, with `main.rs` above it.
    InsideOfSrc,
    /// `src/board.rs`
    LooseInSrc,
    /// `board.rs`
    Loose,
}

impl<'a> Project<'a> {
    /// `chosen` is one of the kit's files.
    pub fn around(reference: &'static Reference, chosen: &'a Entry, gathered: &Gathered) -> Self {
        let folder = chosen.folder();
        let (shape, top) = match folder {
            [top @ .., src, _] if src == "src" => (Shape::Whole, top),
            [top @ .., module]
                if module == reference.kit.module
                    && has_main(top, gathered)
                    && !has_main(folder, gathered) =>
            {
                (Shape::InsideOfSrc, top)
            }
            [top @ .., src] if src == "src" => (Shape::LooseInSrc, top),
            _ => (Shape::Loose, folder),
        };
        Self { reference, shape, top, chosen }
    }

    pub fn around_main(reference: &'static Reference, main: &'a Entry) -> Self {
        let (shape, top) = match main.folder() {
            [top @ .., src] if src == "src" => (Shape::Whole, top),
            folder => (Shape::Loose, folder),
        };
        Self { reference, shape, top, chosen: main }
    }

    /// The path that `entry` has in a kit, if it is in `src/` or `assets/`, or is `Cargo.toml`.
    pub fn place_of(&self, entry: &Entry) -> Option<String> {
        let path = self.path_of(entry)?.join("/");
        if is_beside_src(&path) {
            return Some(path);
        }
        match self.shape {
            Shape::Whole if path.starts_with("src/") => Some(path),
            Shape::InsideOfSrc if entry.is_code() => Some(format!("src/{path}")),
            Shape::Whole | Shape::InsideOfSrc => None,
            Shape::LooseInSrc | Shape::Loose => self.place_of_loose(entry),
        }
    }

    fn place_of_loose(&self, entry: &Entry) -> Option<String> {
        let parts = entry.path.strip_prefix(self.chosen.folder())?;
        let path = parts.join("/");
        if is_beside_src(&path) {
            return Some(path);
        }
        match parts {
            [_] if entry.has_ending(&PICTURES) => Some(format!("assets/{path}")),
            [name] if entry.is_code() => Some(self.place_of_module(module_of(name))),
            // Such as `board/helpers.rs`.
            [folder, ..] if entry.is_code() && self.is_kits_module(folder) => {
                Some(format!("src/{}/{path}", self.reference.kit.module))
            }
            _ => None,
        }
    }

    /// Such as `main`, which a kit has at the top of `src/`. Any other goes in the game's folder.
    fn place_of_module(&self, module: &str) -> String {
        let at_top = format!("src/{}.rs", module.to_lowercase());
        if at_top == OLD_WINDOW || !self.reference.text_of(&at_top).is_empty() {
            return at_top;
        }
        format!("src/{}/{module}.rs", self.reference.kit.module)
    }

    fn is_kits_module(&self, name: &str) -> bool {
        self.reference.files.iter().any(|file| file.stem() == name)
    }

    /// The one at its top, or else the one in the zip that `cargo hand-in` left inside it.
    pub fn receipt<'g>(&self, gathered: &'g Gathered) -> Option<&'g Entry> {
        let receipts = gathered.others.iter().filter(|entry| entry.name() == RECEIPT);
        let inside = receipts.filter(|entry| self.path_of(entry).is_some());
        inside.min_by_key(|entry| (entry.path.len(), Reverse(entry.sent)))
    }

    pub fn readme<'g>(&self, gathered: &'g Gathered) -> Option<&'g Entry> {
        let readmes = gathered.others.iter().filter(|entry| {
            matches!(self.path_of(entry), Some([name]) if name.eq_ignore_ascii_case("README.md"))
        });
        readmes.max_by_key(|entry| entry.sent)
    }

    /// From the project's top. `None` if it is outside, or came in another upload.
    fn path_of<'e>(&self, entry: &'e Entry) -> Option<&'e [String]> {
        // Loose uploads each have a number of their own.
        if entry.sent != self.chosen.sent && entry.path.len() > 1 {
            return None;
        }
        entry.path.strip_prefix(self.top)
    }
}

fn is_beside_src(path: &str) -> bool {
    path.starts_with("assets/") || path == "Cargo.toml"
}

fn has_main(folder: &[String], gathered: &Gathered) -> bool {
    gathered
        .texts
        .iter()
        .any(|file| file.entry.folder() == folder && file.entry.name() == "main.rs")
}
