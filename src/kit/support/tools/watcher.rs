//! Waits for the student to save a file. `cargo steps` and `cargo live` both use it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

/// README.md holds the points.
const WATCHED: [&str; 4] = ["src", "assets", "Cargo.toml", "README.md"];
/// Asking works everywhere. News of a change does not cross from Windows into WSL.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// An editor may be half way through saving, so the files must stay the same for this long.
const SETTLING: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    saved: SystemTime,
}

type Stamps = BTreeMap<PathBuf, Stamp>;

/// It watches the project in the current folder.
#[derive(Default)]
pub struct Watcher {
    seen: Option<Stamps>,
}

impl Watcher {
    /// Returns once the files differ from when it last returned, so a save during a build counts.
    /// The first call does not wait.
    pub fn wait_for_save(&mut self) {
        loop {
            let now = stamps();
            if self.seen.as_ref() == Some(&now) {
                sleep(BETWEEN_LOOKS);
                continue;
            }
            sleep(SETTLING);
            if now == stamps() {
                self.freshen_older_copies(&now);
                self.seen = Some(stamps());
                return;
            }
        }
    }

    /// Cargo goes by dates, and would not compile a backup that has been put back.
    fn freshen_older_copies(&self, now: &Stamps) {
        for (path, before) in self.seen.iter().flatten() {
            if now.get(path).is_some_and(|stamp| stamp.saved < before.saved) {
                let file = File::options().write(true).open(path);
                let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
            }
        }
    }
}

fn stamps() -> Stamps {
    let mut stamps = Stamps::new();
    for top in WATCHED {
        let walk = WalkDir::new(top).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_litter(entry.file_name())).flatten() {
            let Ok(facts) = entry.metadata() else { continue };
            if let (true, Ok(saved)) = (facts.is_file(), facts.modified()) {
                stamps.insert(entry.into_path(), Stamp { length: facts.len(), saved });
            }
        }
    }
    stamps
}

/// Editors keep swap files and backups beside the files that are open.
fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '#']) || name.ends_with('~')
}
