//! Which game and which sheet is showing, and what each action does to them.

mod contact; // a finger or button that is down
mod controls; // from events to actions, and the focus
mod header; // the tabs, the best score and any notice
mod keeping; // saving, and catching up with other windows
mod layout; // the whole window's picture
mod pointer; // taps, swipes and pinches
mod starting; // which game to play

use macroquad::math::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::contact::{Contact, Tap};
use super::action::{Action, BOARD, FormAction, Play};
use super::dialog::{Dialog, Topic};
use super::form::Form;
use super::games::{self, GAMES};
use super::launch::Launch;
use super::options::{Options, SEED};
use super::outbox::{Outbox, Output};
use super::saves::store::Saves;
use super::saves::tab::Tab;
use crate::platform::Storage;
use crate::ui::input::Event;
use crate::ui::viewport::Viewport;

/// A sheet lies over the game, and takes all input until it closes.
enum Sheet {
    Dialog(Dialog),
    Form(Form),
}

pub struct App {
    /// One for each of `GAMES`.
    pub tabs: Vec<Tab>,
    pub showing: usize,
    pub saves: Saves,
    sheet: Option<Sheet>,
    /// What the command line or the link asked for.
    asked: Options,
    is_framed: bool,
    /// What the Options sheet asked for, while the player thinks it over.
    chosen: Options,
    /// Sentences for the header, the oldest first. Play goes on beneath them.
    pub notices: Vec<String>,
    /// What the player has been told is wrong with saving.
    warnings: Vec<String>,
    /// What a reload would find.
    note: String,
    /// Until then, the computer's moves are left to the window that this one caught up with.
    follows_until: f64,
    viewport: Viewport,
    /// The control that has the keyboard. `None` is the main one.
    focus: Option<Action>,
    shows_focus: bool,
    /// Where the mouse is.
    pointer: Option<Vec2>,
    contacts: Vec<Contact>,
    last_tap: Option<Tap>,
    /// The last input came from a finger.
    is_touched: bool,
    dice: Xoshiro256PlusPlus,
    out: Outbox,
}

/// A seed that a teacher can read out.
fn short_seed(dice: &mut Xoshiro256PlusPlus) -> u64 {
    dice.random_range(1..100_000)
}

impl App {
    /// `randomness` decides the seeds that nobody chose.
    pub fn new(launch: &Launch, storage: Box<dyn Storage>, randomness: u64) -> Self {
        let visit = storage.visit();
        let mut saves = Saves::open(storage);
        let mut app = Self {
            tabs: GAMES.iter().map(|kind| Tab::open(kind, &mut saves)).collect(),
            showing: launch.game.or(games::named(&saves.records.tab)).unwrap_or(0),
            saves,
            sheet: None,
            asked: launch.options.clone(),
            is_framed: visit.is_framed,
            chosen: Options::default(),
            notices: Vec::new(),
            warnings: Vec::new(),
            note: String::new(),
            follows_until: 0.0,
            viewport: Viewport::new(vec2(1040.0, 720.0), 1.0),
            focus: None,
            shows_focus: false,
            pointer: None,
            contacts: Vec::new(),
            last_tap: None,
            is_touched: false,
            dice: Xoshiro256PlusPlus::seed_from_u64(randomness),
            out: Outbox::default(),
        };
        app.arrive(&visit);
        if let Some(sentence) = &launch.refusal {
            app.notify(sentence.clone());
        }
        app
    }

    /// Handles the events in order, and moves time on to `now` seconds.
    /// Every move is saved before the world hears of it.
    pub fn update(&mut self, events: &[Event], now: f64) -> Vec<Output> {
        self.out.now = now;
        self.catch_up();
        for &event in events {
            self.handle(event);
        }
        let (was_busy, first_output) = (self.is_busy(), self.out.outputs.len());
        let leads = self.sheet.is_none() && now >= self.follows_until && !self.tab().has_caught_up;
        for (place, tab) in self.tabs.iter_mut().enumerate() {
            tab.controller.tick(place == self.showing && leads, &mut self.out);
        }
        if was_busy {
            self.keep(first_output);
        }
        self.report();
        std::mem::take(&mut self.out.outputs)
    }

    /// Whether the picture will change without any input.
    pub fn is_busy(&self) -> bool {
        self.sheet.is_none() && self.tab().controller.is_busy()
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.showing]
    }

    fn is_under_way(&self) -> bool {
        self.tab().controller.status().is_under_way
    }

    fn is_practice(&self) -> bool {
        self.tab().practice && self.tab().controller.is_scored()
    }

    /// That of the dialog that is open.
    fn topic(&self) -> Option<Topic> {
        match &self.sheet {
            Some(Sheet::Dialog(dialog)) => Some(dialog.topic),
            _ => None,
        }
    }

    /// All input takes effect here.
    fn apply(&mut self, action: Action) {
        let kind = self.tab().kind;
        let status = self.tab().controller.status();
        // Tab may only be passing through a frame.
        self.tabs[self.showing].is_preview &= matches!(action, Action::MoveFocus(_));
        match action {
            Action::MoveFocus(step) => self.move_focus(step),
            Action::Read => self.say_focus(),
            Action::Show(game) => {
                self.showing = game;
                self.remember_tab();
                self.reset_focus();
                self.say_game();
            }
            Action::Help => self.open(Sheet::Dialog(Dialog::help(kind, !self.is_touched))),
            Action::Keys => self.open(Sheet::Dialog(Dialog::keys(kind))),
            Action::BestScores(page) => {
                let best = &self.saves.records.best;
                self.open(Sheet::Dialog(Dialog::best_scores(best, &status.game_and_size, page)));
            }
            Action::Options => {
                let seed = short_seed(&mut self.dice);
                self.open(Sheet::Form(Form::new(kind.options, &self.tab().options, &status, seed)));
            }
            Action::NewGame if status.is_under_way => {
                let controller = &mut self.tabs[self.showing].controller;
                controller.interrupt();
                let actions = [Action::StartNew, Action::StartAgain];
                let dialog = Dialog::new_game(controller.restart_captions(), &actions);
                self.open(Sheet::Dialog(dialog));
            }
            Action::NewGame | Action::StartNew => {
                self.start(self.tab().options.clone().without(&SEED));
            }
            Action::StartAgain => self.start_again(),
            Action::StartAsked => self.start_asked(),
            Action::StartChosen => self.start(self.chosen.clone()),
            Action::Spoil(help) => {
                self.sheet = None;
                self.reset_focus();
                if !status.is_lesson_open {
                    self.play(help);
                }
            }
            Action::CloseSheet => {
                self.sheet = None;
                self.reset_focus();
                self.say_focus();
            }
            Action::CloseNotice => _ = self.notices.remove(0),
            Action::Form(action) => self.fill_in(action),
            Action::Play(help) if self.tab().would_be_spoilt_by(help) => {
                self.ask_before(help, Topic::Ending);
            }
            Action::Play(action) => self.play(action),
        }
    }

    fn fill_in(&mut self, action: FormAction) {
        let Some(Sheet::Form(form)) = &mut self.sheet else { return };
        let keypad = form.keypad;
        match (form.act(action, &mut self.out), action) {
            (Some(options), FormAction::Submit) if self.is_under_way() => {
                self.chosen = options;
                self.open(Sheet::Dialog(Dialog::new_game(&["Start"], &[Action::StartChosen])));
            }
            (Some(options), _) => self.start(options),
            (None, FormAction::CloseKeypad) => {
                self.focus = keypad.map(|field| Action::Form(FormAction::Field(field)));
                self.say_focus();
            }
            (None, _) => {}
        }
    }

    fn play(&mut self, action: Play) {
        let Some(board) = self.top_layout().control_for(BOARD).map(|board| board.rect) else {
            return;
        };
        let first_output = self.out.outputs.len();
        self.out.scale = self.viewport.scale;
        self.tabs[self.showing].controller.act(action, board, &mut self.out);
        self.keep(first_output);
        if action == Play::Lesson {
            self.replace_deal_after_lesson();
        }
        // Only the layout knows what the new page holds.
        if action == Play::NextPage
            && let Some(more) = self.top_layout().control_for(Action::Play(action))
        {
            self.out.say(&more.name);
        }
    }

    fn open(&mut self, sheet: Sheet) {
        self.out.say(match &sheet {
            Sheet::Dialog(dialog) => dialog.spoken(),
            Sheet::Form(form) => form.spoken(),
        });
        self.sheet = Some(sheet);
        self.reset_focus();
        self.say_focus();
    }
}
