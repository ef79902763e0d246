//! Starting, resuming and saving the game that is showing.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::dialog::Dialog;
use super::{App, Sheet};
use crate::action::{Action, MemoryAction};
use crate::options::{Choice, GameKind, Mode, Opponent, Options};
use crate::output::Output;
use crate::save::Saves;
use crate::save::format::{
    mastermind_from_text, mastermind_to_text, memory_from_text, memory_to_text,
};
use crate::save::records::Entry;
use crate::{mastermind, memory};

/// A seed that a teacher can read out.
pub fn short_seed(dice: &mut Xoshiro256PlusPlus) -> u64 {
    dice.random_range(1..100_000)
}

pub fn last_tab(saves: &Saves) -> GameKind {
    GameKind::from_word(&saves.records.tab).unwrap_or(GameKind::Memory)
}

/// The saved games. A default one takes the place of one that is missing or finished.
pub fn resume(
    saves: &mut Saves,
    dice: &mut Xoshiro256PlusPlus,
) -> (memory::screen::Screen, mastermind::screen::Screen) {
    let cards =
        saves.load(GameKind::Memory.word(), memory_from_text).filter(|game| !game.is_over());
    let pegs = saves
        .load(GameKind::Mastermind.word(), mastermind_from_text)
        .filter(|game| !game.is_finished());
    let default = Options::default();
    let mut cards = cards.unwrap_or_else(|| new_memory(&default, saves, dice));
    cards.practice |= !cards.is_under_way() && saves.records.has_played(&memory_entry(&cards));
    let pegs = pegs.unwrap_or_else(|| new_mastermind(&default, saves, dice));
    let looking_back = !cards.undone.is_empty();
    (memory::screen::Screen::new(cards, looking_back), mastermind::screen::Screen::new(pegs))
}

fn new_memory(
    options: &Options,
    saves: &Saves,
    dice: &mut Xoshiro256PlusPlus,
) -> memory::game::Game {
    let mut game = memory::game::Game::new(memory::game::Settings::new(options, short_seed(dice)));
    game.practice = saves.records.has_played(&memory_entry(&game));
    game
}

fn new_mastermind(
    options: &Options,
    saves: &Saves,
    dice: &mut Xoshiro256PlusPlus,
) -> mastermind::game::Game {
    let mut game =
        mastermind::game::Game::new(mastermind::game::Settings::new(options, short_seed(dice)));
    game.practice = saves.records.has_played(&mastermind_entry(&game));
    game
}

fn memory_entry(game: &memory::game::Game) -> Entry {
    let memory::game::Settings { rows, columns, opponent, seed } = game.settings;
    Entry {
        size: format!("memory {rows}x{columns}"),
        seed,
        is_seen: game.practice || !game.moves.is_empty(),
        won_in: (opponent == Opponent::Solo && game.is_over()).then_some(game.turns),
        practice: game.practice,
    }
}

fn mastermind_entry(game: &mastermind::game::Game) -> Entry {
    let mastermind::game::Settings { size, mode, seed, .. } = game.settings;
    Entry {
        size: format!("mastermind {} pegs {} colors", size.pegs, size.colors),
        seed,
        is_seen: mode == Mode::Solo && !game.clues.is_empty(),
        won_in: (mode == Mode::Solo && game.is_won()).then_some(game.clues.len()),
        practice: game.practice,
    }
}

impl App {
    /// Weighs what the options ask for against the game that has been resumed.
    pub(super) fn begin(&mut self) {
        self.remember_tab();
        let (asked, resumed) = (self.asked.clone(), self.current_options());
        // Options that name no seed are content with the resumed game's.
        let seed = resumed.seed.unwrap_or_default();
        let wanted = match self.showing {
            GameKind::Memory => memory::game::Settings::new(&asked, seed).options(),
            GameKind::Mastermind => mastermind::game::Settings::new(&asked, seed).options(),
        };
        if !asked.names_a_game() || wanted == resumed {
            self.introduce();
        } else if self.is_under_way() {
            self.introduce();
            self.open(Sheet::Dialog(Dialog::which_game(
                &resumed,
                &Options { seed: asked.seed, ..wanted },
            )));
            // The lesson waits for the answer: it would turn the saved game into practice.
            return;
        } else {
            self.start(&asked);
        }
        self.open_lesson_if_asked();
    }

    pub(super) fn open_lesson_if_asked(&mut self) {
        if self.asked.lesson && self.memory.lesson.is_none() {
            self.act(Action::Memory(MemoryAction::Lesson));
        }
    }

    pub(super) fn remember_tab(&mut self) {
        if self.showing != last_tab(&self.saves) {
            self.saves.record(|records| records.tab = self.showing.word().to_owned());
        }
    }

    /// Replaces the game that is showing.
    pub(super) fn start(&mut self, options: &Options) {
        self.saves.refresh_records();
        match self.showing {
            GameKind::Memory => {
                let game = new_memory(options, &self.saves, &mut self.dice);
                self.memory = memory::screen::Screen::new(game, self.memory.lesson.is_some());
            }
            GameKind::Mastermind => {
                self.mastermind = mastermind::screen::Screen::new(new_mastermind(
                    options,
                    &self.saves,
                    &mut self.dice,
                ));
            }
        }
        self.sheet = None;
        self.out.unsaved = true;
        self.reset_focus();
        self.introduce();
    }

    fn introduce(&mut self) {
        self.out.say(self.introduction());
        if self.showing == GameKind::Memory {
            self.out.outputs.push(Output::Board(self.memory.game.board.clone()));
        }
    }

    pub(super) fn save_if_changed(&mut self) {
        if !std::mem::take(&mut self.out.unsaved) {
            return;
        }
        // First, because a finished game is not resumed: its score would get no second chance.
        self.update_records();
        let text = match self.showing {
            GameKind::Memory => memory_to_text(&self.memory.game),
            GameKind::Mastermind => mastermind_to_text(&self.mastermind.game),
        };
        self.saves.store(self.showing.word(), &text);
    }

    pub(super) fn update_records(&mut self) {
        let entry = self.entry();
        self.saves.record(|records| records.note(&entry));
    }

    pub(super) fn entry(&self) -> Entry {
        match self.showing {
            GameKind::Memory => memory_entry(&self.memory.game),
            GameKind::Mastermind => mastermind_entry(&self.mastermind.game),
        }
    }

    pub(super) fn introduction(&self) -> String {
        match self.showing {
            GameKind::Memory => memory::words::introduction(&self.memory.game),
            GameKind::Mastermind => mastermind::words::introduction(&self.mastermind.game),
        }
    }

    pub(super) fn current_options(&self) -> Options {
        match self.showing {
            GameKind::Memory => self.memory.game.settings.options(),
            GameKind::Mastermind => self.mastermind.game.settings.options(),
        }
    }

    pub(super) fn is_under_way(&self) -> bool {
        match self.showing {
            GameKind::Memory => self.memory.game.is_under_way(),
            GameKind::Mastermind => self.mastermind.game.is_under_way(),
        }
    }
}
