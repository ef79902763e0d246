//! A Gradescope autograder. It carries this program's source, so it gives the same marks.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use include_dir::{Dir, include_dir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::kit::assignment::Kit;

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("../../assets/grade/setup.sh")),
    ("run_autograder", include_str!("../../assets/grade/run_autograder")),
];
const TOP_FILES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../Cargo.toml")),
    ("Cargo.lock", include_str!("../../Cargo.lock")),
    ("LICENSE", include_str!("../../LICENSE")),
    (".rustfmt.toml", include_str!("../../.rustfmt.toml")),
];
static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn write_autograder(path: &Path, game: Option<&Kit>) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create_new(path)?);
    let game = game.map_or(String::new(), |kit| format!(" --game {}", kit.name));
    for (name, script) in SCRIPTS {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
        // A checkout on Windows may have given it line ends that bash cannot read.
        zip.write_all(script.replace('\r', "").replace(" {{game}}", &game).as_bytes())?;
    }
    for (name, text) in TOP_FILES {
        add(&mut zip, name, text.as_bytes())?;
    }
    add_all(&mut zip, "src", &SRC)?;
    add_all(&mut zip, "assets", &ASSETS)?;
    zip.finish()?;
    Ok(())
}

fn add(zip: &mut ZipWriter<File>, path: &str, bytes: &[u8]) -> io::Result<()> {
    zip.start_file(format!("marker/{path}"), SimpleFileOptions::default())?;
    zip.write_all(bytes)
}

fn add_all(zip: &mut ZipWriter<File>, top: &str, folder: &Dir) -> io::Result<()> {
    for file in folder.files() {
        let path = file.path().to_string_lossy().replace('\\', "/");
        add(zip, &format!("{top}/{path}"), file.contents())?;
    }
    folder.dirs().try_for_each(|inner| add_all(zip, top, inner))
}
