//! A Gradescope autograder. It carries this program's source, so it gives the same marks.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use include_dir::{Dir, include_dir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::options::Options;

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

pub fn write_autograder(path: &Path, options: &Options) -> io::Result<()> {
    let mut zip = ZipWriter::new(File::create_new(path)?);
    for (name, script) in SCRIPTS {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
        // A checkout on Windows may have given it line ends that bash cannot read.
        let script = script.replace('\r', "").replace(" {{options}}", &options.flags());
        zip.write_all(script.as_bytes())?;
    }
    for (path, bytes) in source_files() {
        zip.start_file(format!("marker/{path}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}

/// All that this program is built from.
pub fn source_files() -> Vec<(String, &'static [u8])> {
    let mut files = TOP_FILES.map(|(name, text)| (name.to_owned(), text.as_bytes())).to_vec();
    let mut folders = vec![("src", &SRC), ("assets", &ASSETS)];
    while let Some((top, folder)) = folders.pop() {
        for file in folder.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            files.push((format!("{top}/{path}"), file.contents()));
        }
        folders.extend(folder.dirs().map(|inner| (top, inner)));
    }
    files
}
