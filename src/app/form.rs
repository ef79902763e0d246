//! The Options sheet. Its values go through the same validation as the command line's.

use std::ops::RangeInclusive;

use macroquad::math::Rect;

use super::dialog::{FRAME, open_sheet};
use crate::action::{Action, FormAction};
use crate::options::{COLORS, Choice, Options, PEGS, SIDES, TRIALS};
use crate::output::Outbox;
use crate::ui::input::Key;
use crate::ui::layout::{
    Layout, Look, centred, cut_bottom, cut_left, cut_right, cut_top, grid_cell, inset,
};
use crate::ui::text::Style;
use crate::ui::theme::{BUTTON, CORNER, ERROR, LINE, PAPER};

const ROW: f32 = BUTTON + 8.0;
/// The digits in the largest seed.
const LONGEST_VALUE: usize = 20;

struct Field {
    label: &'static str,
    value: String,
    kind: Kind,
}

enum Kind {
    Number(RangeInclusive<u64>),
    Words(Vec<&'static str>),
}

impl Field {
    fn number(label: &'static str, value: usize, range: RangeInclusive<usize>) -> Self {
        let range = *range.start() as u64..=*range.end() as u64;
        Self { label, value: value.to_string(), kind: Kind::Number(range) }
    }

    fn choice<C: Choice>(label: &'static str, value: C) -> Self {
        Self { label, value: value.word().to_owned(), kind: Kind::Words(C::words()) }
    }

    fn seed(seed: u64) -> Self {
        Self { label: "Seed", value: seed.to_string(), kind: Kind::Number(0..=u64::MAX) }
    }

    fn step(&mut self, step: isize) {
        self.value = match &self.kind {
            Kind::Number(range) => {
                let next = self.value.parse().unwrap_or(0u64).saturating_add_signed(step as i64);
                next.clamp(*range.start(), *range.end()).to_string()
            }
            Kind::Words(words) => {
                let here = words.iter().position(|word| *word == self.value).unwrap_or(0);
                words[(here + words.len()).saturating_add_signed(step) % words.len()].to_owned()
            }
        };
    }

    fn spoken(&self) -> String {
        format!("{}, {}.", self.label, if self.value.is_empty() { "empty" } else { &self.value })
    }
}

pub struct Form {
    /// The seed is the last.
    fields: Vec<Field>,
    ends_a_game: bool,
    /// Replaces the seed when another field changes, unless the player has chosen a seed.
    spare_seed: Option<u64>,
    /// The field being typed in. The first digit replaces its value, and later ones add to it.
    typing: Option<usize>,
    /// The field that the on-screen keypad is open for.
    keypad: Option<usize>,
}

impl Form {
    /// A field for each of the current game's options.
    pub fn new(current: &Options, ends_a_game: bool, spare_seed: u64) -> Self {
        let fields = [
            current.size.map(|(rows, _)| Field::number("Rows", rows, SIDES)),
            current.size.map(|(_, columns)| Field::number("Columns", columns, SIDES)),
            current.opponent.map(|opponent| Field::choice("Opponent", opponent)),
            current.colors.map(|colors| Field::number("Colours", colors, COLORS)),
            current.pegs.map(|pegs| Field::number("Pegs", pegs, PEGS)),
            current.trials.map(|trials| Field::number("Trials", trials, TRIALS)),
            current.mode.map(|mode| Field::choice("Mode", mode)),
            current.seed.map(Field::seed),
        ];
        let fields = fields.into_iter().flatten().collect();
        Self { fields, ends_a_game, spare_seed: Some(spare_seed), typing: None, keypad: None }
    }

    fn options(&self) -> Result<Options, String> {
        let mut options = Options::default();
        let mut set =
            |name: &str, value: &str| options.set(name, value).map_err(|why| format!("The {why}"));
        let mut fields = self.fields.iter();
        while let Some(field) = fields.next() {
            match field.label {
                "Rows" if let Some(columns) = fields.next() => {
                    set("size", &format!("{}x{}", field.value, columns.value))?
                }
                // With no seed, the game picks one.
                "Seed" if field.value.is_empty() => {}
                label => set(&label.to_lowercase(), &field.value)?,
            }
        }
        Ok(options)
    }

    /// What a key means while `focus` has the keyboard, if it means anything to the form.
    pub fn action_for(&self, key: Key, focus: Action) -> Option<FormAction> {
        let field = match (self.keypad, focus) {
            (Some(field), _) | (None, Action::Form(FormAction::Field(field))) => field,
            _ => return None,
        };
        let is_number = matches!(self.fields[field].kind, Kind::Number(_));
        match (key, self.keypad) {
            (Key::Char(digit @ '0'..='9'), _) if is_number => Some(FormAction::Digit(field, digit)),
            (Key::Backspace | Key::Delete, _) if is_number => Some(FormAction::Rub(field)),
            (Key::Escape, Some(_)) => Some(FormAction::CloseKeypad),
            (Key::Arrow(0, step), None) => Some(FormAction::Step(field, step)),
            (Key::Enter, None) => Some(FormAction::Start),
            _ => None,
        }
    }

    /// Returns the options when the player starts a game with them.
    pub fn act(&mut self, action: FormAction, out: &mut Outbox) -> Option<Options> {
        let typing = self.typing.take();
        match action {
            FormAction::Start => return self.options().map_err(|sentence| out.say(sentence)).ok(),
            FormAction::CloseKeypad => self.keypad = None,
            FormAction::Field(index) => match self.fields[index].kind {
                Kind::Number(_) => self.keypad = Some(index),
                Kind::Words(_) => self.change(index, out, |field| field.step(1)),
            },
            FormAction::Step(index, step) => self.change(index, out, |field| field.step(step)),
            FormAction::Rub(index) => {
                self.typing = Some(index);
                self.change(index, out, |field| _ = field.value.pop());
            }
            FormAction::Digit(index, digit) => {
                self.typing = Some(index);
                self.change(index, out, |field| {
                    if typing != Some(index) {
                        field.value.clear();
                    }
                    field.value.push(digit);
                    field.value.truncate(LONGEST_VALUE);
                });
            }
        }
        None
    }

    fn change(&mut self, index: usize, out: &mut Outbox, edit: impl FnOnce(&mut Field)) {
        edit(&mut self.fields[index]);
        let last = self.fields.len() - 1;
        if let Some(seed) = self.spare_seed.take().filter(|_| index != last) {
            self.fields[last] = Field::seed(seed);
        }
        out.say(self.fields[index].spoken());
        if let Err(sentence) = self.options() {
            out.say(sentence);
        }
    }

    pub fn lay_out(&self, room: Rect, layout: &mut Layout) {
        const REMARK: f32 = 52.0;
        if let Some(index) = self.keypad {
            return self.lay_out_keypad(index, room, layout);
        }
        let height = |rows: usize| FRAME + rows as f32 * ROW + REMARK + BUTTON;
        let columns = if height(self.fields.len()) > room.h { 2 } else { 1 };
        let rows = self.fields.len().div_ceil(columns);
        let sheet = centred(room, room.w.min(400.0 * columns as f32), height(rows));
        let mut inside = open_sheet(sheet, "Options", layout);

        let grid = inset(cut_top(&mut inside, rows as f32 * ROW), -8.0, 0.0);
        for index in 0..self.fields.len() {
            self.lay_out_field(
                index,
                inset(grid_cell(grid, rows, columns, index), 8.0, 4.0),
                layout,
            );
        }
        let buttons = cut_bottom(&mut inside, BUTTON);
        let checked = self.options();
        let (remark, style) = match &checked {
            Err(sentence) => (sentence.as_str(), Style::plain(15.0).color(ERROR)),
            Ok(_) if self.ends_a_game => ("Start ends the game under way.", Style::soft(15.0)),
            Ok(_) => ("The same seed always gives the same game.", Style::soft(15.0)),
        };
        layout.text(inside, remark, style);
        let start =
            ("Start", Action::Form(FormAction::Start), Look::Primary.enabled_if(checked.is_ok()));
        layout.button_row(buttons, &[start, ("Cancel", Action::CloseSheet, Look::Plain)]);
    }

    fn lay_out_field(&self, index: usize, mut row: Rect, layout: &mut Layout) {
        let field = &self.fields[index];
        layout.text(cut_left(&mut row, 80.0), field.label, Style::plain(16.0));
        let (less, more) = (cut_left(&mut row, BUTTON), cut_right(&mut row, BUTTON));
        let value = inset(row, 4.0, 0.0);
        lay_out_value(field, value, layout);
        layout.control(value, CORNER, Action::Form(FormAction::Field(index)), field.spoken());
        let captions = match field.kind {
            Kind::Number(_) => ["−", "+"],
            Kind::Words(_) => ["←", "→"],
        };
        // These have no name, so Tab skips them: the arrow keys do their job.
        for (rect, caption, step) in [(less, captions[0], -1), (more, captions[1], 1)] {
            let action = Action::Form(FormAction::Step(index, step));
            layout.named_button(rect, (caption, action, Look::Plain), String::new());
        }
    }

    /// A phone shows no keyboard for a canvas, so the sheet brings its own.
    fn lay_out_keypad(&self, index: usize, room: Rect, layout: &mut Layout) {
        let field = &self.fields[index];
        let mut inside = open_sheet(centred(room, 300.0, FRAME + 5.0 * ROW), field.label, layout);
        lay_out_value(field, inset(cut_top(&mut inside, ROW), 0.0, 4.0), layout);
        let key = |place| inset(grid_cell(inset(inside, -4.0, 0.0), 4, 3, place), 4.0, 4.0);
        layout.button(key(11), ("Done", Action::Form(FormAction::CloseKeypad), Look::Primary));
        for (place, digit) in
            (0..9).chain([10]).zip(["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"])
        {
            let action = FormAction::Digit(index, char::from(digit.as_bytes()[0]));
            layout.button(key(place), (digit, Action::Form(action), Look::Plain));
        }
        layout.button(key(9), ("Delete", Action::Form(FormAction::Rub(index)), Look::Plain));
    }
}

fn lay_out_value(field: &Field, rect: Rect, layout: &mut Layout) {
    layout.edged(rect, CORNER, PAPER, LINE, 1.5);
    // The longest seeds take two lines.
    let (start, end) = field.value.split_at(if field.value.len() > 12 { 10 } else { 0 });
    layout.text(
        inset(rect, 4.0, 2.0),
        format!("{start} {end}").trim(),
        Style::bold(17.0).centred(),
    );
}
