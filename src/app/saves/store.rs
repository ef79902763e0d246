//! Reads and writes the save files, and says what went wrong.

use std::fs::File;
use std::rc::{Rc, Weak};

use serde::Deserialize;

use super::records::{Records, VERSION};
use crate::platform::text::decode;
use crate::platform::{LARGEST_SAVE, Storage};

const RECORDS: &str = "records";

pub struct Saves {
    pub storage: Box<dyn Storage>,
    pub records: Records,
    /// Sentences that the player has yet to be shown.
    pub news: Vec<String>,
    files: Vec<Known>,
    are_records_unsaved: bool,
    lock: Weak<Option<File>>,
}

/// What this window knows of a file.
#[derive(Default)]
struct Known {
    name: &'static str,
    /// As it was last read or written.
    bytes: Option<Vec<u8>>,
    /// Why it cannot be read just now, as a sentence.
    unreadable: Option<String>,
    unwritable: Option<String>,
}

impl Known {
    fn warnings(&self) -> impl Iterator<Item = &String> {
        self.unreadable.iter().chain(&self.unwritable)
    }
}

/// The file can be neither read nor moved aside, so it must not be written over.
#[derive(PartialEq)]
pub struct Unusable;

enum Fault {
    Newer,
    /// It ends "A save was …".
    Damaged(&'static str),
}

impl Saves {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut saves = Self {
            storage,
            records: Records::default(),
            news: Vec::new(),
            files: Vec::new(),
            are_records_unsaved: false,
            lock: Weak::new(),
        };
        saves.records = saves.fetch(RECORDS, Records::from_text).ok().flatten().unwrap_or_default();
        saves
    }

    /// Keeps other windows from writing until it is dropped. This window may take it twice.
    pub fn lock(&mut self) -> Rc<Option<File>> {
        let lock = self.lock.upgrade().unwrap_or_else(|| Rc::new(self.storage.lock()));
        self.lock = Rc::downgrade(&lock);
        lock
    }

    /// What has been stored since this window last looked. A damaged file is moved aside.
    pub fn fetch<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Unusable> {
        let fetched = self.read(name, parse);
        self.known(name).unreadable = fetched.as_ref().err().cloned();
        fetched.map_err(|_| Unusable)
    }

    /// Call it under the lock, after `fetch`. Returns whether it worked.
    pub fn store(&mut self, name: &'static str, text: &str) -> bool {
        let written = if text.len() > LARGEST_SAVE {
            Err(cannot_save("it has grown too long"))
        } else {
            self.storage.write(&file(name), text).map_err(cannot_save)
        };
        let known = self.known(name);
        known.unwritable = written.err();
        if known.unwritable.is_none() {
            known.bytes = Some(text.into());
        }
        known.unwritable.is_none()
    }

    /// Changes the records, on top of whatever other windows have stored meanwhile.
    pub fn record(&mut self, change: impl FnOnce(&mut Records)) {
        let before = self.records.clone();
        change(&mut self.records);
        self.are_records_unsaved |= self.records != before;
        self.retry_records();
    }

    pub fn retry_records(&mut self) {
        if self.are_records_unsaved {
            let _lock = self.lock();
            self.are_records_unsaved =
                self.refresh_records().is_err() || !self.store(RECORDS, &self.records.to_text());
        }
    }

    pub fn refresh_records(&mut self) -> Result<(), Unusable> {
        if let Some(stored) = self.fetch(RECORDS, Records::from_text)? {
            self.records.merge(stored);
        }
        Ok(())
    }

    /// The game matches its save again, so a write that failed no longer matters.
    pub fn forget_failed_write(&mut self, name: &'static str) {
        self.known(name).unwritable = None;
    }

    pub fn is_failing(&self, name: &str) -> bool {
        self.files.iter().any(|known| known.name == name && known.warnings().next().is_some())
    }

    /// A sentence for each thing that is wrong just now. Some may be the same.
    pub fn warnings(&self) -> Vec<String> {
        self.files.iter().flat_map(Known::warnings).cloned().collect()
    }

    fn known(&mut self, name: &'static str) -> &mut Known {
        let place = self.files.iter().position(|known| known.name == name).unwrap_or_else(|| {
            self.files.push(Known { name, ..Known::default() });
            self.files.len() - 1
        });
        &mut self.files[place]
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let bytes = self.storage.read(&file(name)).map_err(cannot_save)?;
        let Some(bytes) = bytes else { return Ok(None) };
        if self.known(name).bytes.as_ref() == Some(&bytes) {
            return Ok(None);
        }
        let impossible = Fault::Damaged("damaged: its contents are impossible");
        match checked_text(&bytes).and_then(|text| parse(&text).ok_or(impossible)) {
            Ok(parsed) => {
                self.known(name).bytes = Some(bytes);
                Ok(Some(parsed))
            }
            Err(Fault::Newer) => Err(format!(
                "{} is from a newer version. It is left alone, and not saved over.",
                file(name)
            )),
            Err(Fault::Damaged(how)) => self.move_aside(name, how).map(|()| None),
        }
    }

    fn move_aside(&mut self, name: &str, how: &str) -> Result<(), String> {
        let aside = self.free_name_for_damaged(name);
        if self.storage.rename(&file(name), &aside).is_err() {
            return Err(format!(
                "{} is damaged and cannot be moved, so it is not saved over.",
                file(name)
            ));
        }
        self.news.push(format!("A save was {how}. It is kept as {aside}."));
        Ok(())
    }

    fn free_name_for_damaged(&self, name: &str) -> String {
        let mut number = 1;
        loop {
            let aside = format!("{name}.damaged-{number}.json");
            if !matches!(self.storage.read(&aside), Ok(Some(_))) {
                return aside;
            }
            number += 1;
        }
    }
}

fn file(name: &str) -> String {
    format!("{name}.json")
}

fn cannot_save(cause: impl std::fmt::Display) -> String {
    format!("The game cannot save: {cause}. You can play on.")
}

/// The text, if it is JSON of this version.
fn checked_text(bytes: &[u8]) -> Result<String, Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    if bytes.len() > LARGEST_SAVE {
        return Err(Fault::Damaged("over 1 MB"));
    }
    let text = decode(bytes);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Fault::Damaged("damaged: it is not text"));
    }
    match serde_json::from_str(&text) {
        Ok(Header { version: VERSION }) => Ok(text),
        Ok(Header { version }) if version > VERSION => Err(Fault::Newer),
        Err(_) if text.trim().is_empty() => Err(Fault::Damaged("damaged: it is empty")),
        Err(error) if error.is_eof() => Err(Fault::Damaged("damaged: it is cut short")),
        Err(error) if error.is_syntax() => Err(Fault::Damaged("damaged: it is not JSON")),
        _ => Err(Fault::Damaged("damaged: it has no valid version")),
    }
}
