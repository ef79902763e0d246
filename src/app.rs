//! Which game and which sheet is showing, and what each action does to them.

mod controls; // from events to actions
mod dialog; // a sheet with a question or the help
mod form; // the Options sheet
mod view; // the header, and the whole window's picture

use macroquad::math::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::action::{Action, FormAction};
use crate::memory;
use crate::options::Options;
use crate::output::{Outbox, Output};
use crate::ui::input::Event;
use crate::ui::viewport::Viewport;
use dialog::Dialog;
use form::Form;

/// A sheet lies over the game, and takes all input until it closes.
enum Sheet {
    Dialog(Dialog),
    Form(Form),
}

pub struct App {
    pub(crate) memory: memory::screen::Screen,
    sheet: Option<Sheet>,
    /// A sentence in the header. Play goes on beneath it.
    pub(crate) notice: Option<String>,
    viewport: Viewport,
    /// The control that has the keyboard, once a key has been used.
    focus: Option<Action>,
    pointer: Option<Vec2>,
    /// Where and when a click last opened or closed a sheet.
    sheet_click: Option<(Vec2, f64)>,
    dice: Xoshiro256PlusPlus,
    out: Outbox,
}

impl App {
    /// `luck` decides the seeds that nobody chose.
    pub fn new(options: &Options, luck: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(luck);
        let settings = memory::game::Settings::new(options, short_seed(&mut dice));
        let mut app = Self {
            memory: memory::screen::Screen::new(memory::game::Game::new(settings), options.lesson),
            sheet: None,
            notice: None,
            viewport: Viewport::new(vec2(1040.0, 720.0), 1.0),
            focus: None,
            pointer: None,
            sheet_click: None,
            dice,
            out: Outbox::default(),
        };
        app.memory.introduce(&mut app.out);
        if let Some(sentence) = &options.refusal {
            app.notify(sentence.clone());
        }
        app
    }

    /// Handles the events in order, and moves time on to `now` seconds.
    pub fn update(&mut self, events: &[Event], now: f64) -> Vec<Output> {
        self.out.now = now;
        for &event in events {
            self.handle(event);
        }
        self.memory.tick(self.sheet.is_none(), &mut self.out);
        std::mem::take(&mut self.out.outputs)
    }

    /// Whether the picture will change without any input.
    pub fn is_busy(&self) -> bool {
        self.sheet.is_none() && self.memory.is_busy()
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Help => {
                self.open(Sheet::Dialog(Dialog::help("How to play Memory", memory::words::HELP)))
            }
            Action::Options => {
                let game = &self.memory.game;
                let form =
                    Form::memory(game.settings, game.is_under_way(), short_seed(&mut self.dice));
                self.open(Sheet::Form(form));
            }
            Action::NewGame => {
                self.start(&Options { seed: None, ..self.memory.game.settings.options() });
            }
            Action::CloseSheet => self.close_sheet(),
            Action::CloseNotice => self.notice = None,
            Action::Read => self.say_focus(),
            Action::Memory(action) => self.memory.act(action, &mut self.out),
            Action::Form(action) => self.act_in_form(action),
        }
    }

    fn act_in_form(&mut self, action: FormAction) {
        let Some(Sheet::Form(form)) = &mut self.sheet else { return };
        if let Some(options) = form.act(action, &mut self.out) {
            self.start(&options);
        }
    }

    fn start(&mut self, options: &Options) {
        let settings = memory::game::Settings::new(options, short_seed(&mut self.dice));
        self.memory = memory::screen::Screen::new(
            memory::game::Game::new(settings),
            self.memory.lesson.is_some(),
        );
        self.sheet = None;
        self.reset_focus();
        self.memory.introduce(&mut self.out);
    }

    fn open(&mut self, sheet: Sheet) {
        self.out.say(match &sheet {
            Sheet::Dialog(dialog) => dialog.spoken(),
            Sheet::Form(_) => "Options. Tab moves, and left and right change a value.".to_owned(),
        });
        self.sheet = Some(sheet);
        self.reset_focus();
        self.say_focus();
    }

    fn close_sheet(&mut self) {
        self.sheet = None;
        self.reset_focus();
        self.say_focus();
    }

    fn notify(&mut self, sentence: String) {
        self.out.say(&sentence);
        self.notice = Some(sentence);
    }
}

/// A seed that a teacher can read out.
fn short_seed(dice: &mut Xoshiro256PlusPlus) -> u64 {
    dice.random_range(1..100_000)
}
