//! Which game and which sheet is showing, and what each action does to them.

mod controls; // from events to actions
mod dialog; // a sheet with a question or the help
mod form; // the Options sheet
mod games; // starting, resuming and saving
mod view; // the header, and the whole window's picture

use macroquad::math::{Vec2, vec2};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::action::{Action, FormAction, MemoryAction};
use crate::options::{GameKind, Options};
use crate::output::{Outbox, Output};
use crate::save::{Saves, Storage};
use crate::ui::input::Event;
use crate::ui::viewport::Viewport;
use crate::{mastermind, memory};
use dialog::Dialog;
use form::Form;

/// A sheet lies over the game, and takes all input until it closes.
enum Sheet {
    Dialog(Dialog),
    Form(Form),
}

pub struct App {
    pub(crate) showing: GameKind,
    pub(crate) memory: memory::screen::Screen,
    pub(crate) mastermind: mastermind::screen::Screen,
    pub(crate) saves: Saves,
    sheet: Option<Sheet>,
    /// The game that the options asked for, if another was under way.
    asked: Options,
    /// Sentences for the header, the oldest first. Play goes on beneath them.
    pub(crate) notices: Vec<String>,
    viewport: Viewport,
    /// The control that has the keyboard, once a key has been used.
    focus: Option<Action>,
    pointer: Option<Vec2>,
    /// The pointer's last height, while it drags Mastermind's rows.
    drag: Option<f32>,
    last_press: Option<controls::Press>,
    dice: Xoshiro256PlusPlus,
    out: Outbox,
}

impl App {
    /// `luck` decides the seeds that nobody chose.
    pub fn new(options: &Options, storage: Box<dyn Storage>, luck: u64) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(luck);
        let mut saves = Saves::open(storage);
        let (memory, mastermind) = games::resume(&mut saves, &mut dice);
        let mut app = Self {
            showing: options.game.unwrap_or(games::last_tab(&saves)),
            memory,
            mastermind,
            saves,
            sheet: None,
            asked: options.clone(),
            notices: Vec::new(),
            viewport: Viewport::new(vec2(1040.0, 720.0), 1.0),
            focus: None,
            pointer: None,
            drag: None,
            last_press: None,
            dice,
            out: Outbox::default(),
        };
        app.begin();
        app.notify(options.refusal.clone());
        app
    }

    /// Handles the events in order, and moves time on to `now` seconds.
    /// Every move is saved before the world hears of it.
    pub fn update(&mut self, events: &[Event], now: f64) -> Vec<Output> {
        self.out.now = now;
        for &event in events {
            self.handle(event);
            self.save_if_changed();
        }
        self.memory.tick(self.in_view(GameKind::Memory), &mut self.out);
        self.mastermind.tick(self.in_view(GameKind::Mastermind), &mut self.out);
        self.save_if_changed();
        let news = std::mem::take(&mut self.saves.news);
        self.notify(news);
        std::mem::take(&mut self.out.outputs)
    }

    /// Whether the picture will change without any input.
    pub fn is_busy(&self) -> bool {
        self.in_view(GameKind::Memory) && self.memory.is_busy()
            || self.in_view(GameKind::Mastermind) && self.mastermind.is_busy()
    }

    fn notify(&mut self, sentences: impl IntoIterator<Item = String>) {
        for sentence in sentences {
            self.out.say(&sentence);
            self.notices.push(sentence);
        }
    }

    fn in_view(&self, game: GameKind) -> bool {
        self.showing == game && self.sheet.is_none()
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Show(game) => {
                self.showing = game;
                self.remember_tab();
                self.reset_focus();
                self.out.say(self.introduction());
            }
            Action::Help => self.open(Sheet::Dialog(Dialog::help(self.showing))),
            Action::Options => {
                let form = Form::new(
                    &self.current_options(),
                    self.is_under_way(),
                    games::short_seed(&mut self.dice),
                );
                self.open(Sheet::Form(form));
            }
            Action::NewGame if self.is_under_way() => {
                self.mastermind.thinking.take_if(|_| self.showing == GameKind::Mastermind);
                self.open(Sheet::Dialog(Dialog::new_game(&self.current_options())));
            }
            Action::NewGame | Action::StartNew => {
                self.start(&Options { seed: None, ..self.current_options() })
            }
            Action::StartAgain => self.start(&self.current_options()),
            Action::StartAsked => {
                self.start(&self.asked.clone());
                self.open_lesson_if_asked();
            }
            Action::CloseSheet => {
                self.sheet = None;
                self.reset_focus();
                self.say_focus();
            }
            Action::CloseNotice => _ = self.notices.remove(0),
            Action::Read => self.say_focus(),
            Action::Memory(action) => {
                self.memory.act(action, &mut self.out);
                // The lesson shows the deal, even if no move is made.
                if action == MemoryAction::Lesson {
                    self.update_records();
                }
            }
            Action::Mastermind(action) => self.mastermind.act(action, &mut self.out),
            Action::Form(action) => self.act_in_form(action),
        }
    }

    fn act_in_form(&mut self, action: FormAction) {
        let Some(Sheet::Form(form)) = &mut self.sheet else { return };
        if let Some(options) = form.act(action, &mut self.out) {
            self.start(&options);
        }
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
}
