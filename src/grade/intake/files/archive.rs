//! Lists a zip, a tar or a 7z, within limits.

use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::sync::{Arc, Mutex};

use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::entry::{self, Content, Entry};
use super::limits::Limits;
use super::obstacle::{Obstacle, ReadError};
use super::{spool, zip_directory};

/// Where a tar's first header says `ustar`.
const TAR_MARK_AT: usize = 257;
const TAR_MARK: &[u8] = b"ustar";

/// In the order of their paths.
pub fn list(archive: &Entry, limits: &mut Limits) -> Result<Vec<Entry>, ReadError> {
    limits.count_archive()?;
    let mut file = as_file(archive, limits)?;
    // Its first bytes say which kind it is, since people rename archives.
    let start = first_bytes(&mut file)?;
    let mut entries = if start.starts_with(b"\x1F\x8B") {
        spool::list_tar(MultiGzDecoder::new(file), limits)?
    } else if start.starts_with(b"7z\xBC") {
        spool::list_seven_z(file, limits)?
    } else if start.get(TAR_MARK_AT..) == Some(TAR_MARK) {
        spool::list_tar(BufReader::new(file), limits)?
    } else if start.starts_with(b"PK") || archive.has_ending(&[".zip"]) {
        list_zip(file, limits)?
    } else {
        return Err(ReadError::Work(Obstacle::OtherArchive));
    };
    entries.retain(|entry| !entry.path.is_empty());
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    entries.dedup_by(|a, b| a.path == b.path && !a.is_file() && !b.is_file());
    check_names_differ(&entries)?;
    for entry in &mut entries {
        entry.sent = archive.sent;
    }
    Ok(entries)
}

/// An archive inside another is copied out first.
fn as_file(archive: &Entry, limits: &Limits) -> Result<File, ReadError> {
    if let Content::OnDisk(path) = &archive.content {
        return entry::open(path);
    }
    let mut file = entry::temporary_file()?;
    // One byte more is enough to show that it is over the limit.
    archive.copy(limits.bytes_left() + 1, &mut file)?;
    Ok(file)
}

fn first_bytes(file: &mut File) -> Result<Vec<u8>, ReadError> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take((TAR_MARK_AT + TAR_MARK.len()) as u64).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(start)
}

fn list_zip(file: File, limits: &mut Limits) -> Result<Vec<Entry>, ReadError> {
    let size = file.metadata()?.len();
    zip_directory::check_nothing_is_hidden(&file)?;
    let shared = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(file))?));
    let mut zip = entry::lock(&shared);
    limits.count_entries(zip.len(), size)?;
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let listed_name = zip.name_for_index(index).unwrap_or_default().to_owned();
        let file = match zip.by_index_raw(index) {
            Ok(file) => file,
            Err(error) => {
                let obstacle = ReadError::from(error).obstacle().map_err(ReadError::Machine)?;
                entries.push(Entry::named(&listed_name, Content::Unread(obstacle)));
                continue;
            }
        };
        let content = if file.is_dir() {
            Content::Folder
        } else if file.is_symlink() {
            Content::Unread(Obstacle::Link)
        } else {
            Content::InZip { zip: shared.clone(), index }
        };
        // macOS writes names in UTF-8 and does not say so.
        let name = str::from_utf8(file.name_raw()).unwrap_or(&listed_name);
        entries.push(Entry::named(name, content));
    }
    Ok(entries)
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
