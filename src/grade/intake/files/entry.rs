//! A file or folder, wherever it lies.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use zip::ZipArchive;

use super::obstacle::{Obstacle, ReadError};
use crate::kit::support::marking::limits::MOST_BYTES_OF_A_FILE;

/// What a system or a build leaves about.
const LITTER: [&str; 6] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", "target"];
const ARCHIVES: [&str; 6] = [".zip", ".7z", ".tar.gz", ".tgz", ".tar", ".gz"];
/// These cannot be opened, but may hold work.
const OTHER_ARCHIVES: [&str; 4] = [".rar", ".xz", ".bz2", ".zst"];

/// All the entries of an archive share its open file, on any thread.
pub type Shared<T> = Arc<Mutex<T>>;

#[derive(Clone)]
pub struct Entry {
    pub path: Vec<String>,
    pub content: Content,
    /// A later upload or attempt has a higher number. It is 0 where nothing says.
    pub sent: u64,
}

#[derive(Clone)]
pub enum Content {
    Folder,
    Litter,
    OnDisk(PathBuf),
    InZip {
        zip: Shared<ZipArchive<BufReader<File>>>,
        index: usize,
    },
    /// A part of a temporary file.
    Spooled {
        spool: Shared<File>,
        start: u64,
        length: u64,
    },
    Unread(Obstacle),
}

impl Entry {
    /// A folder of litter stands for all that is in it.
    pub fn new(mut path: Vec<String>, mut content: Content) -> Self {
        if let Some(litter) = path.iter().position(|name| is_litter(name)) {
            path.truncate(litter + 1);
            content = Content::Litter;
        }
        Self { path, content, sent: 0 }
    }

    /// `name` is a whole path, as an archive gives it.
    pub fn named(name: &str, content: Content) -> Self {
        let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        Self::new(parts.map(String::from).collect(), content)
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// The path without its name.
    pub fn folder(&self) -> &[String] {
        &self.path[..self.path.len().saturating_sub(1)]
    }

    pub fn is_litter(&self) -> bool {
        matches!(self.content, Content::Litter)
    }

    pub fn is_file(&self) -> bool {
        !matches!(self.content, Content::Folder | Content::Litter)
    }

    pub fn has_ending(&self, endings: &[&str]) -> bool {
        let name = self.name().to_ascii_lowercase();
        self.is_file() && endings.iter().any(|ending| name.ends_with(ending))
    }

    pub fn is_archive(&self) -> bool {
        self.has_ending(&ARCHIVES) || self.has_ending(&OTHER_ARCHIVES)
    }

    /// Notepad adds `.txt`.
    pub fn is_code(&self) -> bool {
        self.has_ending(&[".rs", ".rs.txt"])
    }

    pub fn may_be_work(&self) -> bool {
        self.is_code() || self.is_archive()
    }

    /// What a student may send in place of code.
    pub fn is_document(&self) -> bool {
        self.has_ending(&[".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"])
    }

    /// A file of over `most` bytes is an error.
    pub fn read(&self, most: u64) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        if self.copy(most + 1, &mut bytes)? > most {
            return Err(ReadError::Work(Obstacle::OverBytes(most)));
        }
        Ok(bytes)
    }

    /// For a file that no mark depends on, so that only the machine's fault is an error.
    pub fn read_if_sound(&self) -> io::Result<Option<Vec<u8>>> {
        match self.read(MOST_BYTES_OF_A_FILE) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(ReadError::Work(_)) => Ok(None),
            Err(ReadError::Machine(error)) => Err(error),
        }
    }

    /// Copies at most `most` bytes, whatever size an archive claims.
    pub fn copy(&self, most: u64, to: &mut impl Write) -> Result<u64, ReadError> {
        match &self.content {
            Content::OnDisk(path) => Ok(io::copy(&mut open(path)?.take(most), to)?),
            Content::InZip { zip, index } => {
                let mut zip = lock(zip);
                Ok(io::copy(&mut zip.by_index(*index)?.take(most), to)?)
            }
            Content::Spooled { spool, start, length } => {
                let mut spool = lock(spool);
                spool.seek(SeekFrom::Start(*start))?;
                Ok(io::copy(&mut (&*spool).take(most.min(*length)), to)?)
            }
            Content::Unread(obstacle) => Err(ReadError::Work(obstacle.clone())),
            Content::Folder | Content::Litter => Ok(0),
        }
    }
}

fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

/// Every read begins with a seek, so a thread that panicked has left nothing half done.
pub fn lock<T>(shared: &Shared<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn open(path: &Path) -> Result<File, ReadError> {
    File::open(path).map_err(|error| machines_fault(format!("\"{}\": {error}", path.display())))
}

pub fn temporary_file() -> Result<File, ReadError> {
    tempfile::tempfile()
        .map_err(|error| machines_fault(format!("a temporary file cannot be made: {error}")))
}

fn machines_fault(why: String) -> ReadError {
    ReadError::Machine(io::Error::other(why))
}

/// A name without an archive's ending.
pub fn stem(name: &str) -> &str {
    for ending in ARCHIVES {
        if name.to_ascii_lowercase().ends_with(ending) {
            return &name[..name.len() - ending.len()];
        }
    }
    name
}

pub fn is_archives_name(name: &str) -> bool {
    stem(name) != name
}
