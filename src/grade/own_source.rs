//! All that this program is built from.

use include_dir::{Dir, include_dir};

const TOP_FILES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../Cargo.toml")),
    ("Cargo.lock", include_str!("../../Cargo.lock")),
    ("LICENSE", include_str!("../../LICENSE")),
    (".rustfmt.toml", include_str!("../../.rustfmt.toml")),
];
static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Each file's path in the repository, and its bytes.
pub fn files() -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    for (name, text) in TOP_FILES {
        files.push((name.to_owned(), text.as_bytes()));
    }
    add_folder(&mut files, "src", &SRC);
    add_folder(&mut files, "assets", &ASSETS);
    files
}

fn add_folder(files: &mut Vec<(String, &'static [u8])>, top: &str, folder: &'static Dir) {
    for file in folder.files() {
        let path = file.path().to_string_lossy().replace('\\', "/");
        files.push((format!("{top}/{path}"), file.contents()));
    }
    for inner in folder.dirs() {
        add_folder(files, top, inner);
    }
}
