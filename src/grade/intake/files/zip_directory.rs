//! Finds the files that the zip crate hides. It keeps only the last entry of each name.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::entry::{Content, Entry};
use super::obstacle::{Obstacle, ReadError};
use crate::grade::intake::encoding::utf8_or_latin1;

const RECORD_SIGNATURE: &[u8] = b"PK\x01\x02";
/// A record's name, extra field and comment follow this part.
const FIXED_BYTES: usize = 46;

/// One entry of the list at the end of a zip.
struct Record {
    start: u64,
    name: Vec<u8>,
}

/// Fails if the zip lists a file that the crate will not give.
pub fn check_nothing_is_hidden(file: &File) -> Result<(), ReadError> {
    let mut zip = ZipArchive::new(BufReader::new(file))?;
    let records = read_records(file, zip.central_directory_start())?;
    if records.len() <= zip.len() {
        return Ok(());
    }
    let mut given_starts = BTreeSet::new();
    let mut given_names = BTreeSet::new();
    for index in 0..zip.len() {
        let given = zip.by_index_raw(index)?;
        given_starts.insert(given.central_header_start());
        given_names.insert(given.name_raw().to_vec());
    }
    for record in records {
        let name = utf8_or_latin1(&record.name);
        if given_starts.contains(&record.start) || is_folder_or_litter(&name) {
            continue;
        }
        if given_names.contains(&record.name) {
            return Err(ReadError::Work(Obstacle::RepeatedName(name)));
        }
        return Err(ReadError::Work(Obstacle::Damaged(format!("\"{name}\" cannot be reached"))));
    }
    Ok(())
}

fn is_folder_or_litter(name: &str) -> bool {
    name.ends_with(['/', '\\']) || Entry::named(name, Content::Folder).is_litter()
}

fn read_records(file: &File, mut start: u64) -> io::Result<Vec<Record>> {
    let mut reader = BufReader::new(file);
    reader.seek(SeekFrom::Start(start))?;
    let mut records = Vec::new();
    loop {
        let mut fixed = Vec::new();
        reader.by_ref().take(FIXED_BYTES as u64).read_to_end(&mut fixed)?;
        if fixed.len() < FIXED_BYTES || !fixed.starts_with(RECORD_SIGNATURE) {
            return Ok(records);
        }
        let length_at = |at: usize| usize::from(u16::from_le_bytes([fixed[at], fixed[at + 1]]));
        let mut name = vec![0; length_at(28)];
        reader.read_exact(&mut name)?;
        let extra_and_comment = length_at(30) + length_at(32);
        reader.seek_relative(extra_and_comment as i64)?;
        let length = FIXED_BYTES + name.len() + extra_and_comment;
        records.push(Record { start, name });
        start += length as u64;
    }
}
