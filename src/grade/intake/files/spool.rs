//! Lists a tar or a 7z. These can only be read in order, so their files are copied, one after
//! another, into a temporary file: the spool.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::sync::{Arc, Mutex};

use sevenz_rust2::{ArchiveEntry, ArchiveReader, Password};
use tar::EntryType;

use super::entry::{self, Content, Entry, Shared};
use super::limits::Limits;
use super::obstacle::{Obstacle, ReadError};
use super::seven_z_memory;
use crate::grade::intake::encoding::utf8_or_latin1;
use crate::kit::support::marking::limits::MOST_BYTES_OF_A_FILE;

const MOST_TAR_HEADER_BYTES: u64 = 1 << 20;
/// The high half of a 7z's attributes is a Unix mode, whose top four bits are the kind of file.
const UNIX_LINK: u32 = 0xA;

/// What an archive says that an entry is.
enum Kind {
    File,
    Folder,
    Link,
    /// A tar's notes about itself.
    Settings,
}

pub fn list_tar(stream: impl Read, limits: &mut Limits) -> Result<Vec<Entry>, ReadError> {
    let mut spool = Spool::new(limits)?;
    // The crate keeps a long name in memory, however long it is.
    let allowed = Cell::new(MOST_TAR_HEADER_BYTES);
    let mut archive = tar::Archive::new(Rationed { stream, allowed: &allowed });
    for file in archive.entries()? {
        let mut file = file?;
        let name = utf8_or_latin1(&file.path_bytes());
        let kind = kind_in_tar(file.header().entry_type());
        allowed.set(file.size().saturating_add(MOST_TAR_HEADER_BYTES));
        spool.add(&name, kind, file.size(), &mut file)?;
        allowed.set(MOST_TAR_HEADER_BYTES);
    }
    // A gzip's checksum is at its end.
    io::copy(&mut archive.into_inner().stream.take(MOST_TAR_HEADER_BYTES), &mut io::sink())?;
    Ok(spool.entries)
}

fn kind_in_tar(kind: EntryType) -> Kind {
    match kind {
        EntryType::Regular => Kind::File,
        EntryType::Directory => Kind::Folder,
        EntryType::XGlobalHeader => Kind::Settings,
        _ => Kind::Link,
    }
}

pub fn list_seven_z(file: File, limits: &mut Limits) -> Result<Vec<Entry>, ReadError> {
    let mut spool = Spool::new(limits)?;
    seven_z_memory::check_header(&file)?;
    let mut archive = ArchiveReader::new(BufReader::new(file), Password::empty())?;
    seven_z_memory::check_blocks(archive.archive())?;
    // More threads would hold whole blocks in memory.
    archive.set_thread_count(1);
    // The crate stops only for an error of its own type, so ours is kept aside.
    let mut our_error = None;
    let outcome = archive.for_each_entries(|file, stream| {
        if let Err(error) = spool.add(&file.name, kind_in_seven_z(file), file.size, stream) {
            our_error = Some(error);
            return Err(io::Error::other("stopped").into());
        }
        Ok(true)
    });
    if let Some(error) = our_error {
        return Err(error);
    }
    outcome?;
    Ok(spool.entries)
}

fn kind_in_seven_z(file: &ArchiveEntry) -> Kind {
    if file.is_directory {
        Kind::Folder
    } else if file.windows_attributes >> 28 == UNIX_LINK {
        Kind::Link
    } else {
        Kind::File
    }
}

struct Spool<'a> {
    file: Shared<File>,
    entries: Vec<Entry>,
    limits: &'a mut Limits,
}

impl<'a> Spool<'a> {
    fn new(limits: &'a mut Limits) -> Result<Self, ReadError> {
        let file = Arc::new(Mutex::new(entry::temporary_file()?));
        Ok(Self { file, entries: Vec::new(), limits })
    }

    fn add(
        &mut self,
        name: &str,
        kind: Kind,
        length: u64,
        stream: &mut dyn Read,
    ) -> Result<(), ReadError> {
        self.limits.count_entries(1, length)?;
        let mut file = entry::lock(&self.file);
        let start = file.stream_position()?;
        let content = match kind {
            Kind::File => Content::Spooled { spool: self.file.clone(), start, length },
            Kind::Folder => Content::Folder,
            Kind::Link => Content::Unread(Obstacle::Link),
            Kind::Settings => Content::Litter,
        };
        let mut entry = Entry::named(name, content);
        if entry.is_file() && length > MOST_BYTES_OF_A_FILE && !entry.is_archive() {
            entry.content = Content::Unread(Obstacle::OverBytes(MOST_BYTES_OF_A_FILE));
        }
        let copied = match entry.content {
            Content::Spooled { .. } => io::copy(stream, &mut *file)?,
            _ => io::copy(stream, &mut io::sink())?,
        };
        if copied != length {
            return Err(ReadError::Work(Obstacle::Damaged("it is cut short".into())));
        }
        self.entries.push(entry);
        Ok(())
    }
}

/// A stream that fails once it has given the bytes that are `allowed`.
struct Rationed<'a, R> {
    stream: R,
    allowed: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(into)?;
        let Some(left) = self.allowed.get().checked_sub(count as u64) else {
            return Err(io::Error::other("a name in it is too long"));
        };
        self.allowed.set(left);
        Ok(count)
    }
}
