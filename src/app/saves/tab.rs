//! One game, with its options and its save.
//!
//! A save is the options, the seed and the moves. Loading replays the moves through the same
//! functions as play, so an impossible position cannot load.

use super::file::{Save, SaveFile};
use super::records::{Records, VERSION};
use super::store::{Saves, Unusable};
use crate::app::action::Play;
use crate::app::controller::{Controller, GameKind, History};
use crate::app::options::{Options, SEED, Spec};

pub struct Tab {
    pub kind: &'static GameKind,
    /// The options that name this very game.
    pub options: Options,
    pub controller: Box<dyn Controller>,
    /// The game has had help, or its deal was seen before. It sets no best score.
    pub practice: bool,
    /// Which of the file's games this is.
    pub link: String,
    /// It has taken over another window's moves, and the player has yet to be told.
    pub has_caught_up: bool,
    /// A frame has opened the lesson, and nobody has touched it. They may never have seen it.
    pub is_preview: bool,
    has_had_help: bool,
    /// The player has named no seed, so one deal is as good as another.
    has_random_seed: bool,
    /// As it was last read or written.
    file: SaveFile,
    /// The game when it last needed no saving. `None` for one that has just been started.
    kept: Option<Save>,
    /// This game's own moves have put its deal in the records.
    has_noted_deal: bool,
    /// The player chose this game over that of a plain start, and the file has yet to say so.
    passes_over: bool,
}

fn saved_options(kind: &GameKind) -> impl Iterator<Item = &'static Spec> {
    kind.options.iter().filter(|spec| !spec.is_switch() && spec.name != SEED.name)
}

/// `None` if the rules forbid one of its options or moves. An option that is newer than the save
/// gets its default.
fn replay(kind: &GameKind, save: &Save) -> Option<(Options, Box<dyn Controller>)> {
    let mut options = Options::default();
    for (name, value) in &save.options {
        let spec = saved_options(kind).find(|spec| spec.name == name)?;
        options.set(spec, name, value).ok()?;
    }
    let options = options.completed(kind.options, save.seed);
    let mut controller = (kind.open)(&options, save.lesson);
    controller.replay(&History { moves: save.moves.clone(), undone: save.undone.clone() })?;
    controller.restore_view(&save.view);
    Some((options, controller))
}

fn is_under_way(kind: &GameKind, save: &Save) -> bool {
    replay(kind, save).is_some_and(|(_, controller)| controller.status().is_under_way)
}

impl Tab {
    /// Reads the file. `resume` then picks a game from it.
    pub fn open(kind: &'static GameKind, saves: &mut Saves) -> Self {
        let options = Options::default().completed(kind.options, 0);
        let mut tab = Self {
            kind,
            controller: (kind.open)(&options, false),
            options,
            practice: false,
            link: String::new(),
            has_caught_up: false,
            is_preview: false,
            has_had_help: false,
            has_random_seed: false,
            file: SaveFile::default(),
            kept: None,
            has_noted_deal: false,
            passes_over: false,
        };
        tab.file = tab.fetch(saves).ok().flatten().unwrap_or_default();
        tab
    }

    /// The link of the game that a plain start resumes: its own if that is under way, and
    /// otherwise the one that was played last.
    pub fn usual_link(&self) -> String {
        if !self.file.passed_over && self.has_game_under_way("") {
            return String::new();
        }
        self.file.games.first().map(|latest| latest.link().to_owned()).unwrap_or_default()
    }

    pub fn has_game_under_way(&self, link: &str) -> bool {
        self.file.get(link).is_some_and(|save| is_under_way(self.kind, save))
    }

    /// The options of that link's game, if it is finished.
    pub fn finished_game(&self, link: &str) -> Option<Options> {
        let (options, controller) = replay(self.kind, self.file.get(link)?)?;
        controller.status().is_finished.then_some(options)
    }

    /// Whether a hint or the lesson would now cost a score, or give away what a player must find.
    pub fn would_be_spoilt_by(&self, action: Play) -> bool {
        if !self.controller.is_help(action) || self.controller.status().is_finished {
            return false;
        }
        if action == Play::Lesson && self.can_deal_again() {
            return false;
        }
        // A hint before the first peg undoes no work, and is plainly what was asked for.
        if action == Play::Hint && !self.controller.status().is_under_way {
            return false;
        }
        if self.controller.is_scored() { !self.practice } else { !self.has_had_help }
    }

    /// Whether the player would lose nothing if another deal took this one's place.
    pub fn can_deal_again(&self) -> bool {
        let status = self.controller.status();
        self.has_random_seed && !status.is_under_way && !status.is_finished
    }

    /// Its save does not say which link it came from.
    pub fn is_unclaimed(&self) -> bool {
        self.file.get(&self.link).is_some_and(|save| save.link.is_none())
    }

    /// Takes up that link's game, finished or not.
    pub fn resume(&mut self, link: String, spare_seed: u64) {
        self.link = link;
        self.restart(Options::default(), false, spare_seed);
        self.load();
        self.kept = Some(self.save());
    }

    /// Leaves this game in the file for that link's, at the player's wish.
    pub fn leave_for(&mut self, link: String, spare_seed: u64) {
        self.passes_over = self.link.is_empty();
        self.resume(link, spare_seed);
    }

    /// Replaces the game.
    pub fn restart(&mut self, options: Options, lesson: bool, spare_seed: u64) {
        self.options = options.completed(self.kind.options, spare_seed);
        self.controller = (self.kind.open)(&self.options, lesson);
        self.practice = false;
        self.has_had_help = false;
        self.has_random_seed = !options.has(&SEED);
        self.has_noted_deal = false;
        self.kept = None;
    }

    fn load(&mut self) {
        let Some(save) = self.file.get(&self.link) else { return };
        (self.options, self.controller) = replay(self.kind, save).expect("a checked save");
        self.practice = save.practice;
        self.has_random_seed = save.random_seed;
        self.has_had_help = self.controller.status().is_helping;
        self.has_noted_deal = self.controller.status().is_deal_seen;
        self.kept = Some(self.save());
    }

    fn fetch(&self, saves: &mut Saves) -> Result<Option<SaveFile>, Unusable> {
        saves.fetch(self.kind.name, |text| self.parse(text))
    }

    /// `None` if one of the file's games is impossible.
    fn parse(&self, text: &str) -> Option<SaveFile> {
        let file = SaveFile::from_text(text)?;
        for save in &file.games {
            // A game that this window has read before needs no second replay.
            if !self.file.games.contains(save) && replay(self.kind, save).is_none() {
                return None;
            }
        }
        Some(file)
    }

    /// Takes over what another window has stored of this game. True if there was anything.
    pub fn catch_up(&mut self, saves: &mut Saves) -> Result<bool, Unusable> {
        let Some(file) = self.fetch(saves)? else { return Ok(false) };
        let known = std::mem::replace(&mut self.file, file);
        let Some(theirs) = self.file.get(&self.link) else { return Ok(false) };
        if known.get(&self.link) == Some(theirs) {
            return Ok(false);
        }
        self.has_caught_up |= !theirs.is_level_with(&self.save());
        self.load();
        saves.forget_failed_write(self.kind.name);
        Ok(true)
    }

    fn save(&self) -> Save {
        let History { moves, undone } = self.controller.history();
        Save {
            version: VERSION,
            options: self.options.texts(saved_options(self.kind)),
            seed: self.seed(),
            random_seed: self.has_random_seed,
            practice: self.practice,
            moves,
            undone,
            lesson: self.controller.status().is_lesson_open,
            view: self.controller.view(),
            link: Some(self.link.clone()),
            ..Save::default()
        }
    }

    pub fn seed(&self) -> u64 {
        self.options.seed().unwrap_or(0)
    }

    /// Brings the records and the save up to date, if the game has changed. If another window
    /// has got in first, its game stands.
    pub fn keep(&mut self, saves: &mut Saves) {
        let status = self.controller.status();
        self.practice |= status.is_helping;
        self.has_had_help |= status.is_helping;
        let now = self.save();
        if self.kept.as_ref() == Some(&now) || self.is_preview && status.is_helping {
            return;
        }
        let _lock = saves.lock();
        let was_behind = self.catch_up(saves);
        if was_behind == Ok(true) {
            return;
        }
        // First, because a game that is loaded as finished does not note its score again.
        let deal = Records::deal(&status, self.seed());
        let has_noted_deal = self.has_noted_deal;
        if self.kept.as_ref().is_none_or(|kept| !kept.clicks().eq(now.clicks())) {
            self.practice |= saves.records.has_another_game_shown(&deal, has_noted_deal);
        }
        saves.record(|records| records.note(&status, &deal, has_noted_deal, self.practice));
        self.has_noted_deal |= status.is_deal_seen;
        if was_behind.is_ok() {
            self.store(Save { practice: self.practice, ..now }, saves);
        }
    }

    fn store(&mut self, save: Save, saves: &mut Saves) {
        let mut file = self.file.clone();
        file.passed_over |= self.passes_over;
        file.put(save.clone(), |other| is_under_way(self.kind, other));
        if saves.store(self.kind.name, &file.to_text()) {
            self.file = file;
            self.kept = Some(save);
            self.passes_over = false;
        }
    }
}
