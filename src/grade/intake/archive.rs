//! Lists a zip, a tar or a 7z, within limits.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::sync::{Arc, Mutex, PoisonError};

use flate2::read::MultiGzDecoder;
use sevenz_rust2::{ArchiveReader, Password};
use zip::ZipArchive;

use super::encoding::utf8_or_latin1;
use super::entry::{self, Content, Entry, MOST_FILE_BYTES, ReadError};
use super::finding::Obstacle;
use super::{seven_z_memory, zip_directory};

/// For one submission. A kit with its `target/` is far below each.
const MOST_BYTES: u64 = 4 << 30;
const MOST_ENTRIES: usize = 100_000;
const MOST_ARCHIVES: usize = 100;
pub const MOST_NESTING: usize = 4;
const MOST_TAR_HEADER_BYTES: u64 = 1 << 20;

/// Opens archives, and counts what they use. By default that is held to one submission's limits.
#[derive(Default)]
pub struct Opener {
    is_unlimited: bool,
    bytes: u64,
    entries: usize,
    archives: usize,
}

impl Opener {
    /// For the teacher's own download.
    pub fn unlimited() -> Self {
        Self { is_unlimited: true, ..Self::default() }
    }

    /// What it holds says which kind it is, since people rename archives.
    pub fn list(&mut self, archive: &Entry) -> Result<Vec<Entry>, ReadError> {
        self.archives += 1;
        self.count(0, 0)?;
        let mut file = match &archive.content {
            Content::OnDisk(path) => entry::open(path)?,
            _ => {
                let mut file = temporary()?;
                archive.copy(MOST_BYTES + 1 - self.bytes.min(MOST_BYTES), &mut file)?;
                file
            }
        };
        let (size, mut start) = (file.metadata()?.len(), Vec::new());
        file.rewind()?;
        (&file).take(262).read_to_end(&mut start)?;
        file.rewind()?;
        let mut entries = match &start[..] {
            [0x1F, 0x8B, ..] => self.tar(MultiGzDecoder::new(file))?,
            [b'7', b'z', 0xBC, ..] => self.seven_z(file)?,
            _ if start.get(257..) == Some(b"ustar") => self.tar(BufReader::new(file))?,
            [b'P', b'K', ..] => self.zip(file, size)?,
            _ if archive.has_ending(&[".zip"]) => self.zip(file, size)?,
            _ => return Err(ReadError::Work(Obstacle::OtherArchive)),
        };
        entries.retain(|entry| !entry.path.is_empty());
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        entries.dedup_by(|a, b| a.path == b.path && !a.is_file() && !b.is_file());
        check_names_differ(&entries)?;
        entries.iter_mut().for_each(|entry| entry.sent = archive.sent);
        Ok(entries)
    }

    fn count(&mut self, entries: usize, bytes: u64) -> Result<(), ReadError> {
        (self.entries, self.bytes) = (self.entries + entries, self.bytes.saturating_add(bytes));
        Err(ReadError::Work(match self {
            Self { is_unlimited: true, .. } => return Ok(()),
            _ if self.bytes > MOST_BYTES => Obstacle::OverBytes(MOST_BYTES),
            _ if self.entries > MOST_ENTRIES => Obstacle::OverFiles(MOST_ENTRIES),
            _ if self.archives > MOST_ARCHIVES => Obstacle::OverArchives(MOST_ARCHIVES),
            _ => return Ok(()),
        }))
    }

    fn zip(&mut self, file: File, size: u64) -> Result<Vec<Entry>, ReadError> {
        zip_directory::check_nothing_is_hidden(&file)?;
        let shared = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(file))?));
        let mut zip = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let count = zip.len();
        self.count(count, size)?;
        let entry = |index| {
            let listed = zip.name_for_index(index).unwrap_or_default().to_owned();
            let file = match zip.by_index_raw(index).map_err(ReadError::from) {
                Ok(file) => file,
                Err(fault) => return Ok(named(&listed, Content::Unread(fault.obstacle()?))),
            };
            let content = match (file.is_dir(), file.is_symlink()) {
                (true, _) => Content::Folder,
                (_, true) => Content::Unread(Obstacle::Link),
                _ => Content::InZip(shared.clone(), index),
            };
            // macOS writes names in UTF-8 and does not say so.
            Ok(named(str::from_utf8(file.name_raw()).unwrap_or(&listed), content))
        };
        (0..count).map(entry).collect::<io::Result<_>>().map_err(ReadError::Machine)
    }

    fn tar(&mut self, stream: impl Read) -> Result<Vec<Entry>, ReadError> {
        let (spool, mut entries) = (Arc::new(Mutex::new(temporary()?)), Vec::new());
        // The crate keeps a long name in memory, however long it is.
        let allowed = Cell::new(MOST_TAR_HEADER_BYTES);
        let mut archive = tar::Archive::new(Rationed { stream, allowed: &allowed });
        for file in archive.entries()? {
            let mut file = file?;
            let (name, size) = (utf8_or_latin1(&file.path_bytes()), file.size());
            allowed.set(size.saturating_add(MOST_TAR_HEADER_BYTES));
            let content = match file.header().entry_type() {
                kind if kind.is_pax_global_extensions() => Some(Content::Litter),
                kind if kind.is_dir() => Some(Content::Folder),
                kind => (!kind.is_file()).then_some(Content::Unread(Obstacle::Link)),
            };
            entries.push(self.spool(&spool, &name, content, size, &mut file)?);
            allowed.set(MOST_TAR_HEADER_BYTES);
        }
        // A gzip's checksum is at its end.
        io::copy(&mut archive.into_inner().stream.take(MOST_TAR_HEADER_BYTES), &mut io::sink())?;
        Ok(entries)
    }

    fn seven_z(&mut self, file: File) -> Result<Vec<Entry>, ReadError> {
        let fault = |error| match error {
            sevenz_rust2::Error::Io(error, _) => ReadError::from(error),
            other => ReadError::Work(Obstacle::Damaged(other.to_string())),
        };
        let (spool, mut entries) = (Arc::new(Mutex::new(temporary()?)), Vec::new());
        seven_z_memory::check_header(&file)?;
        let mut archive =
            ArchiveReader::new(BufReader::new(file), Password::empty()).map_err(fault)?;
        seven_z_memory::check_blocks(archive.archive())?;
        // More threads would hold whole blocks in memory.
        archive.set_thread_count(1);
        let read = archive.for_each_entries(|file, stream| {
            // The high half of the attributes is a Unix mode.
            let is_link = file.windows_attributes >> 28 == 0xA;
            let link = is_link.then_some(Content::Unread(Obstacle::Link));
            let content = file.is_directory.then_some(Content::Folder).or(link);
            entries.push(self.spool(&spool, &file.name, content, file.size, stream));
            entries
                .last()
                .is_some_and(Result::is_ok)
                .then_some(true)
                .ok_or(io::Error::other("").into())
        });
        let entries = entries.into_iter().collect::<Result<_, _>>()?;
        read.map(|()| entries).map_err(fault)
    }

    /// These archives can only be read in order, so each file goes to a temporary one.
    /// `content` is for what is not a file.
    fn spool(
        &mut self,
        spool: &Arc<Mutex<File>>,
        name: &str,
        content: Option<Content>,
        size: u64,
        stream: &mut dyn Read,
    ) -> Result<Entry, ReadError> {
        self.count(1, size)?;
        let mut file = spool.lock().unwrap_or_else(PoisonError::into_inner);
        let spooled = Content::Spooled(spool.clone(), file.stream_position()?, size);
        let mut entry = named(name, content.unwrap_or(spooled));
        if entry.is_file() && size > MOST_FILE_BYTES && !entry.is_archive() {
            entry.content = Content::Unread(Obstacle::OverBytes(MOST_FILE_BYTES));
        }
        let copied = match entry.content {
            Content::Spooled(..) => io::copy(stream, &mut *file)?,
            _ => io::copy(stream, &mut io::sink())?,
        };
        let cut_short = ReadError::Work(Obstacle::Damaged("it is cut short".into()));
        (copied == size).then_some(entry).ok_or(cut_short)
    }
}

struct Rationed<'a, R> {
    stream: R,
    allowed: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(into)?;
        let left = self.allowed.get().checked_sub(count as u64);
        self.allowed.set(left.ok_or_else(|| io::Error::other("a name in it is too long"))?);
        Ok(count)
    }
}

/// `entries` are in the order of their paths, so two of one name are neighbours.
fn check_names_differ(entries: &[Entry]) -> Result<(), ReadError> {
    for pair in entries.windows(2) {
        let (first, second) = (&pair[0], &pair[1]);
        let are_two_files = first.path == second.path && first.is_file() && second.is_file();
        // An archive with a folder's name would be taken for the folder, and never opened.
        let is_also_a_folder = first.is_archive() && second.path.starts_with(&first.path);
        if are_two_files || is_also_a_folder {
            return Err(ReadError::Work(Obstacle::RepeatedName(first.path.join("/"))));
        }
    }
    Ok(())
}

pub fn named(name: &str, content: Content) -> Entry {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    Entry::new(parts.map(Into::into).collect(), content)
}

fn temporary() -> Result<File, ReadError> {
    let cannot = |error| io::Error::other(format!("a temporary file cannot be made: {error}"));
    tempfile::tempfile().map_err(cannot).map_err(ReadError::Machine)
}
