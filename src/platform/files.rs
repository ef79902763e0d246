//! Saves as files in the user's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::storage::{LARGEST_SAVE, Storage};

/// `None` if the system names no data folder.
pub struct Folder(pub Option<PathBuf>);

pub fn storage() -> Box<dyn Storage> {
    #[cfg(unix)]
    survive_size_limit();
    let folder = Folder(data_folder().map(|data| data.join("pairs-and-pegs")));
    folder.remove_drafts();
    Box::new(folder)
}

/// `XDG_DATA_HOME` counts on every system, so that saves can be sent elsewhere.
fn data_folder() -> Option<PathBuf> {
    let chosen = PathBuf::from(std::env::var_os("XDG_DATA_HOME").unwrap_or_default());
    if chosen.is_absolute() {
        return Some(chosen);
    }
    let system = choose_native_strategy().ok()?;
    if system.home_dir().as_os_str().is_empty() {
        return None;
    }
    Some(system.data_dir())
}

/// A write past `ulimit -f` then fails, where it would have ended the process.
#[cfg(unix)]
#[allow(unsafe_code)]
fn survive_size_limit() {
    // SAFETY: it installs no handler of ours.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// The text is on the disk before the rename, or a power cut could leave an empty file.
fn write_and_rename(text: &str, draft: &Path, path: &Path) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(text.as_bytes())?;
    // Some network drives cannot promise this, and a save there is still worth having.
    _ = file.sync_data();
    drop(file);
    fs::rename(draft, path)
}

/// The error as the end of a sentence for the player.
fn explained(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::StorageFull => "the disk is full",
        ErrorKind::QuotaExceeded => "your disk quota is used up",
        ErrorKind::FileTooLarge => "the system limits the size of files",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::PermissionDenied => "it has no permission for its data folder",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands in for its data folder"
        }
        ErrorKind::IsADirectory => "a folder stands in for its save",
        _ => return error,
    })
}

impl Folder {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.as_ref().ok_or(io::Error::other("the system names no data folder"))?;
        Ok(folder.join(name))
    }

    fn create(&self) -> io::Result<()> {
        fs::create_dir_all(self.path("")?).map_err(explained)
    }

    /// A window that is killed as it writes leaves its draft. A live one holds the lock.
    fn remove_drafts(&self) {
        let Ok(entries) = self.path("").and_then(fs::read_dir) else { return };
        for entry in entries.flatten() {
            let path = entry.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.contains(".json.")
                && name.ends_with(".tmp")
                && let Some(_lock) = self.lock()
            {
                _ = fs::remove_file(&path);
            }
        }
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.path(name)?) {
            Ok(file) => file,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(explained(error)),
        };
        let mut bytes = Vec::new();
        file.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes).map_err(explained)?;
        Ok(Some(bytes))
    }

    /// A rename is atomic. Each process has its own draft, so two windows cannot mix theirs.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.create()?;
        let draft = self.path(&format!("{name}.{}.tmp", std::process::id()))?;
        if let Err(error) = write_and_rename(text, &draft, &self.path(name)?) {
            _ = fs::remove_file(&draft);
            return Err(explained(error));
        }
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn lock(&self) -> Option<File> {
        self.create().ok()?;
        let file = File::create(self.path("lock").ok()?).ok()?;
        file.lock().ok()?;
        Some(file)
    }
}
