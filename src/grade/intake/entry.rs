//! A file or folder, wherever it lies.

use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::ZipError;

use super::finding::Obstacle;

pub const MOST_FILE_BYTES: u64 = 4 << 20;

/// What a system or a build leaves about.
const LITTER: [&str; 6] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", "target"];
const ARCHIVES: [&str; 6] = [".zip", ".7z", ".tar.gz", ".tgz", ".tar", ".gz"];
const OTHER_ARCHIVES: [&str; 4] = [".rar", ".xz", ".bz2", ".zst"];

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
    InZip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    /// A temporary file, and where in it this starts and how long it is.
    Spooled(Arc<Mutex<File>>, u64, u64),
    Unread(Obstacle),
}

/// Why something could not be read.
pub enum ReadError {
    Machine(io::Error),
    Work(Obstacle),
}

impl From<io::Error> for ReadError {
    /// A damaged archive can ask for a place before its own start, and the system refuses that too.
    fn from(error: io::Error) -> Self {
        match error.raw_os_error().is_some() && error.kind() != ErrorKind::InvalidInput {
            true => Self::Machine(error),
            false => Self::Work(Obstacle::Damaged(error.to_string())),
        }
    }
}

impl From<ZipError> for ReadError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            other => Self::Work(Obstacle::Damaged(other.to_string())),
        }
    }
}

impl ReadError {
    /// The machine's fault is the error.
    pub fn obstacle(self) -> io::Result<Obstacle> {
        match self {
            Self::Machine(error) => Err(error),
            Self::Work(obstacle) => Ok(obstacle),
        }
    }
}

impl Entry {
    /// Litter stands for all that is in it.
    pub fn new(mut path: Vec<String>, mut content: Content) -> Self {
        let is_litter = |name: &String| LITTER.contains(&name.as_str()) || name.starts_with("._");
        if let Some(litter) = path.iter().position(is_litter) {
            path.truncate(litter + 1);
            content = Content::Litter;
        }
        Self { path, content, sent: 0 }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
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

    /// What a student may send in place of code.
    pub fn is_document(&self) -> bool {
        self.has_ending(&[".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"])
    }

    pub fn read(&self, most: u64) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        match self.copy(most + 1, &mut bytes)? > most {
            true => Err(ReadError::Work(Obstacle::OverBytes(most))),
            false => Ok(bytes),
        }
    }

    /// Copies at most `most` bytes, whatever size an archive claims.
    pub fn copy(&self, most: u64, to: &mut impl Write) -> Result<u64, ReadError> {
        Ok(match &self.content {
            Content::OnDisk(path) => io::copy(&mut open(path)?.take(most), to)?,
            Content::InZip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut zip.by_index(*index)?.take(most), to)?
            }
            Content::Spooled(spool, start, length) => {
                let mut spool = spool.lock().unwrap_or_else(PoisonError::into_inner);
                spool.seek(SeekFrom::Start(*start))?;
                io::copy(&mut (&*spool).take(most.min(*length)), to)?
            }
            Content::Unread(obstacle) => return Err(ReadError::Work(obstacle.clone())),
            Content::Folder | Content::Litter => 0,
        })
    }
}

pub fn open(path: &std::path::Path) -> Result<File, ReadError> {
    let named = |error: io::Error| io::Error::other(format!("\"{}\": {error}", path.display()));
    File::open(path).map_err(named).map_err(ReadError::Machine)
}

/// A name without an archive's ending.
pub fn stem(name: &str) -> &str {
    let ending = ARCHIVES.iter().find(|ending| name.to_ascii_lowercase().ends_with(*ending));
    &name[..name.len() - ending.map_or(0, |ending| ending.len())]
}
