//! Waits for the student to save a file. `cargo steps` and `cargo live` both use it.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use marking::freshness::force_rebuild;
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
    seen: Stamps,
    /// When it last told of a save.
    told: Option<SystemTime>,
}

impl Watcher {
    /// Returns once the files differ from when it last returned, so a save during a build counts.
    /// The first call does not wait.
    pub fn wait_for_save(&mut self) {
        loop {
            let now = stamps();
            if now == self.seen {
                sleep(BETWEEN_LOOKS);
                continue;
            }
            sleep(SETTLING);
            if now != stamps() {
                continue;
            }
            if self.could_fool_cargo(&now) {
                force_rebuild();
            }
            (self.seen, self.told) = (now, Some(SystemTime::now()));
            return;
        }
    }

    /// Cargo goes by dates, and would not compile a backup that has been put back.
    fn could_fool_cargo(&self, now: &Stamps) -> bool {
        let Some(told) = self.told else { return true };
        now.iter().any(|(path, stamp)| self.seen.get(path) != Some(stamp) && stamp.saved <= told)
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
