//! Lists and reads a folder or a zip, within limits.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

use super::encoding::utf8_or_latin1;

/// For one submission. A kit with its `target/` is far below each.
pub const MOST_BYTES: u64 = 4 << 30;
pub const MOST_ENTRIES: usize = 100_000;
pub const MOST_NESTING: usize = 4;
const MOST_FOLDERS_DEEP: usize = 100;

/// What an operating system leaves about.
const LITTER: [&str; 5] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git"];
const BUILT: &str = "target";

#[derive(Clone)]
pub struct Entry {
    pub path: Vec<String>,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    OnDisk(PathBuf),
    InZip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    /// The reason finishes a sentence that begins with the entry's name.
    Unread(String),
}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn has_ending(&self, ending: &str) -> bool {
        !matches!(self.content, Content::Folder) && self.name().to_lowercase().ends_with(ending)
    }

    /// Lists the zip that it is, and takes what it uses from `allowance`.
    pub fn unzip(&self, allowance: &mut Allowance) -> io::Result<Vec<Entry>> {
        let file = match &self.content {
            Content::OnDisk(path) => File::open(path)?,
            _ => {
                let mut file = tempfile::tempfile()?;
                self.copy(allowance.bytes + 1, &mut file)?;
                file.rewind()?;
                file
            }
        };
        let left = allowance.bytes.checked_sub(file.metadata()?.len());
        allowance.bytes = left.unwrap_or(0);
        left.ok_or(io::Error::other(format!("it is over {} GB", MOST_BYTES >> 30)))?;
        let entries = list_zip(file, allowance.entries)?;
        allowance.entries = allowance.entries.saturating_sub(entries.len().max(1));
        Ok(entries)
    }

    /// Copies at most `most` bytes, whatever size the zip claims.
    pub fn copy(&self, most: u64, to: &mut impl io::Write) -> io::Result<u64> {
        match &self.content {
            Content::OnDisk(path) => io::copy(&mut File::open(path)?.take(most), to),
            Content::InZip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut zip.by_index(*index)?.take(most), to)
            }
            _ => Err(io::Error::other("it is not a file")),
        }
    }
}

const LINK: &str = "is a link, and links are not followed";

pub fn list(path: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    if path.is_dir() {
        entries = walk(path)?;
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        entries.push(Entry { path: vec![name], content: Content::OnDisk(path.to_owned()) });
    } else {
        return list_zip(File::open(path)?, usize::MAX);
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

fn list_zip(file: File, most_entries: usize) -> io::Result<Vec<Entry>> {
    let shared = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(file))?));
    let mut zip = shared.lock().unwrap_or_else(PoisonError::into_inner);
    if zip.len() > most_entries {
        return Err(io::Error::other(format!("it holds over {MOST_ENTRIES} files")));
    }
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let listed = zip.name_for_index(index).unwrap_or_default().to_owned();
        let (name, content) = match zip.by_index_raw(index) {
            // macOS writes names in UTF-8 and does not say so.
            Ok(file) => (
                str::from_utf8(file.name_raw()).map_or(listed, str::to_owned),
                match (file.is_dir(), file.is_symlink()) {
                    (true, _) => Content::Folder,
                    (_, true) => Content::Unread(LINK.into()),
                    _ => Content::InZip(shared.clone(), index),
                },
            ),
            Err(error) => (listed, Content::Unread(format!("cannot be read ({error})"))),
        };
        let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        let is_wanted = |part: &&str| !is_litter(part) && *part != BUILT;
        let path: Vec<String> = parts.clone().take_while(is_wanted).map(Into::into).collect();
        // The folder stays, so that a student who sent nothing else still has a row.
        let is_cut = path.len() < parts.count();
        let is_repeat = is_cut && entries.last().is_some_and(|last: &Entry| last.path == path);
        if !path.is_empty() && !is_repeat {
            entries.push(Entry { path, content: if is_cut { Content::Folder } else { content } });
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// What one submission's zips may still use.
pub struct Allowance {
    bytes: u64,
    entries: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { bytes: MOST_BYTES, entries: MOST_ENTRIES }
    }
}

fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

fn walk(folder: &Path) -> io::Result<Vec<Entry>> {
    let name = |name: &OsStr| utf8_or_latin1(name.as_encoded_bytes());
    let is_wanted = |found: &DirEntry| {
        let is_built = found.depth() > 1 && found.path().with_file_name("").ends_with(BUILT);
        !is_built && !is_litter(&name(found.file_name()))
    };
    let mut entries = Vec::new();
    let all = WalkDir::new(folder).min_depth(1).max_depth(MOST_FOLDERS_DEEP);
    for found in all.into_iter().filter_entry(is_wanted) {
        let (path, content) = match found {
            Ok(found) if found.file_type().is_dir() => (found.into_path(), Content::Folder),
            Ok(found) if found.file_type().is_file() => {
                (found.path().to_owned(), Content::OnDisk(found.into_path()))
            }
            Ok(found) => {
                let why = if found.path_is_symlink() { LINK } else { "is not a file" };
                (found.into_path(), Content::Unread(why.into()))
            }
            Err(error) => match (error.path(), error.io_error()) {
                (Some(path), Some(why)) if error.depth() > 0 => {
                    (path.to_owned(), Content::Unread(format!("cannot be read ({why})")))
                }
                _ => return Err(error.into()),
            },
        };
        let path = path.strip_prefix(folder).unwrap_or(&path).iter().map(name).collect();
        entries.push(Entry { path, content });
    }
    Ok(entries)
}
