//! Makes up downloads, and reads them.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::grade::intake::{self, Finding, Found, Layout, Roster};
use crate::kit::folder::write_file;
use crate::kit::{KITS, cut};

pub type Files = Vec<(String, Vec<u8>)>;

const TAG: &str = "// Tag: ";

pub fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Files {
    vec![(path.to_owned(), bytes.into())]
}

pub fn under(prefix: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{prefix}{path}"), bytes)).collect()
}

pub fn zip(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (path, bytes) in files {
        zip.start_file(path, stored).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn tar_gz(files: Files) -> Vec<u8> {
    let mut tar =
        tar::Builder::new(flate2::write::GzEncoder::new(vec![], flate2::Compression::fast()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, path, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

/// A solved game's three files at their paths. Each ends with the tag, which says whose it is.
pub fn project_of(game: &str, tag: &str) -> Files {
    let kit = KITS.iter().find(|kit| kit.name == game).unwrap();
    let mut files = cut::files(kit, kit.steps.len());
    files.retain(|(path, _)| kit.handed_in.iter().any(|(own, _)| own == path));
    files.into_iter().flat_map(|(path, text)| file(path, format!("{text}{TAG}{tag}"))).collect()
}

/// All that a student is handed.
pub fn whole_kit(game: &str, steps_done: usize) -> Files {
    let kit = KITS.iter().find(|kit| kit.name == game).unwrap();
    cut::files(kit, steps_done).into_iter().flat_map(|(path, text)| file(path, text)).collect()
}

pub fn project(tag: &str) -> Files {
    project_of("memory", tag)
}

pub fn flat(files: Files) -> Files {
    files
        .into_iter()
        .flat_map(|(path, bytes)| file(path.rsplit('/').next().unwrap(), bytes))
        .collect()
}

pub fn loose(tag: &str) -> Files {
    flat(project(tag))
}

pub fn board(tag: &str) -> Vec<u8> {
    loose(tag).into_iter().find(|(name, _)| name == "board.rs").unwrap().1
}

pub fn zipped(name: &str, tag: &str) -> Files {
    file(name, zip(project(tag)))
}

pub fn signed(names: &str, files: Files) -> Files {
    let sign = |bytes| {
        String::from_utf8(bytes).unwrap().replace("// Names:", &format!("// Names: {names}"))
    };
    files.into_iter().flat_map(|(path, bytes)| file(&path, sign(bytes))).collect()
}

pub struct Row {
    pub name: String,
    pub id: Option<String>,
    pub game: &'static str,
    /// Those of the files that were chosen, without repeats.
    pub tags: Vec<String>,
    pub extras: BTreeMap<String, Vec<u8>>,
    pub findings: Vec<Finding>,
    pub receipt: Option<Vec<u8>>,
    pub readme: Option<String>,
}

impl Row {
    pub fn is_final(&self) -> bool {
        !self.findings.iter().any(Finding::withholds)
    }

    pub fn said(&self) -> String {
        Vec::from_iter(self.findings.iter().map(Finding::for_teacher)).join(" ")
    }

    /// Such as `doeann #101: A`, with `?` if it has no final mark.
    pub fn summary(&self) -> String {
        let id = self.id.as_ref().map(|id| format!(" #{id}")).unwrap_or_default();
        let doubt = if self.is_final() { "" } else { "?" };
        format!("{}{id}: {}{doubt}", self.name, self.tags.join("+"))
    }
}

pub struct Read {
    pub roster: Roster,
    pub rows: Vec<Row>,
}

impl Read {
    pub fn summary(&self) -> Vec<String> {
        self.rows.iter().map(Row::summary).collect()
    }
}

/// Writes the files, and reads the one that is called `input`.
pub fn read_as(
    files: Files,
    input: &str,
    told: Option<Layout>,
    game: Option<&str>,
) -> Result<Read, String> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(path, bytes)| write_file(&folder.path().join(path), bytes).unwrap());
    let roster = intake::read_download(&folder.path().join(input), told)
        .map_err(|error| error.to_string())?;
    let kit = KITS.iter().find(|kit| Some(kit.name) == game);
    let rows = roster.submissions.iter().map(|one| {
        let Found { work, findings, receipt, readme } = intake::find_work(one, kit).unwrap();
        let texts = work.iter().flat_map(|work| work.texts());
        let mut tags: Vec<String> =
            texts.filter_map(|text| Some(text.split_once(TAG)?.1.into())).collect();
        tags.sort();
        tags.dedup();
        let game = work.as_ref().map_or("", |work| work.solution.kit.name);
        let extras = work.map(|work| work.extras).unwrap_or_default();
        let (name, id) = (one.name.clone(), one.id.clone());
        Row { name, id, game, tags, extras, findings, receipt, readme }
    });
    Ok(Read { rows: rows.collect(), roster })
}

pub fn read(parts: &[Files], told: Option<Layout>) -> Result<Read, String> {
    read_as(file("class.zip", zip(parts.concat())), "class.zip", told, None)
}

/// One student's files, whatever they look like.
pub fn row(parts: &[Files]) -> Row {
    read(parts, Some(Layout::One)).unwrap().rows.remove(0)
}

/// The same, when the teacher has named the game.
pub fn row_for(game: &str, parts: &[Files]) -> Row {
    let download = file("class.zip", zip(parts.concat()));
    read_as(download, "class.zip", Some(Layout::One), Some(game)).unwrap().rows.remove(0)
}
