//! Tells when a failure comes from a full temporary folder.
//!
//! A compiler that cannot write its files cannot write its complaint either, since that goes to
//! the same folder. So the only way to know is to try the folder.

use std::env;
use std::io::{self, ErrorKind, Read};

/// More than a few builds take. One that failed has already given its space back.
const ROOM_NEEDED: u64 = 32 << 20;

/// The same error, unless the temporary folder is full. Then it is a `StorageFull` that says so.
pub fn explain<Error: From<io::Error>>(error: Error) -> Error {
    if is_full() { full_folder().into() } else { error }
}

fn is_full() -> bool {
    let Err(error) = try_writing() else { return false };
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

fn try_writing() -> io::Result<u64> {
    io::copy(&mut io::repeat(1).take(ROOM_NEEDED), &mut tempfile::tempfile()?)
}

fn full_folder() -> io::Error {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let sentence = format!(
        "the temporary folder \"{}\" is full. Make room in it, or set {variable} to another folder",
        env::temp_dir().display()
    );
    io::Error::new(ErrorKind::StorageFull, sentence)
}
