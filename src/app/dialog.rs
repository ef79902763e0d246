//! A sheet with a title, some text and a choice of buttons.

use std::collections::BTreeMap;

use macroquad::math::Rect;

use super::action::{Action, Button, Layout, Play};
use super::controller::GameKind;
use super::options::{Options, Spec};
use crate::ui::layout::{Look, centred, cut_bottom, cut_top, inset};
use crate::ui::text::Style;
use crate::ui::theme::{BUTTON, GAP};

const TITLE: f32 = 36.0;
const PADDING: f32 = 16.0;
/// The height that `open_sheet` needs for itself.
pub const FRAME: f32 = TITLE + 2.0 * PADDING;
const TEXT: Style = Style::plain(17.0);
const CLOSE: Button = ("Close", Action::CloseSheet, Look::Primary);
const KEEP_PLAYING: Button = ("Keep playing", Action::CloseSheet, Look::Primary);
const SCORES_ON_A_PAGE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Help,
    /// Whether to do what the command line or the link asked for.
    Link,
    /// Whether to end or spoil the game under way.
    Ending,
}

pub struct Dialog {
    pub topic: Topic,
    title: String,
    text: String,
    /// Help's keys. They follow the text if there is room, and otherwise have a button.
    keys: Option<String>,
    /// The first has the focus, so it is the one that loses nothing.
    buttons: Vec<Button>,
}

fn keys(game: &GameKind) -> String {
    format!(
        "{} Tab goes to the buttons. N is a new game, O is Options and M is the next game.",
        game.keys
    )
}

impl Dialog {
    fn new(topic: Topic, title: &str, text: &str, buttons: &[Button]) -> Self {
        Self { topic, title: title.into(), text: text.into(), keys: None, buttons: buttons.into() }
    }

    pub fn help(game: &GameKind, with_keys: bool) -> Self {
        let buttons = [CLOSE, ("Best scores", Action::BestScores(0), Look::Plain)];
        let help =
            Self::new(Topic::Help, &format!("How to play {}", game.title), game.help, &buttons);
        Self { keys: with_keys.then(|| keys(game)), ..help }
    }

    pub fn keys(game: &GameKind) -> Self {
        Self::new(Topic::Help, "Keys", &keys(game), &[CLOSE])
    }

    pub fn best_scores(best: &BTreeMap<String, usize>, game_and_size: &str, page: usize) -> Self {
        let mut text = String::new();
        for (name, score) in in_order(best, game_and_size)
            .into_iter()
            .skip(page * SCORES_ON_A_PAGE)
            .take(SCORES_ON_A_PAGE)
        {
            let mut letters = name.chars();
            text.extend(letters.next().map(|first| first.to_ascii_uppercase()));
            text += &format!("{}: {score}.\n", letters.as_str().replace(" colors", " colours"));
        }
        if best.is_empty() {
            text += "None yet.\n";
        }
        text += "\nEach is the fewest turns or guesses in a solo win. A game with a hint, the \
            lesson or a deal that has been played before is practice, and sets none.";
        let pages = best.len().div_ceil(SCORES_ON_A_PAGE);
        if pages < 2 {
            return Self::new(Topic::Help, "Best scores", &text, &[CLOSE]);
        }
        let more = ("More", Action::BestScores((page + 1) % pages), Look::Plain);
        Self::new(
            Topic::Help,
            &format!("Best scores, {} of {pages}", page + 1),
            &text,
            &[CLOSE, more],
        )
    }

    /// `captions` go with `actions`, as far as there are any.
    pub fn new_game(captions: &[&'static str], actions: &[Action]) -> Self {
        let mut buttons = vec![KEEP_PLAYING];
        buttons.extend(
            captions.iter().zip(actions).map(|(&caption, &action)| (caption, action, Look::Plain)),
        );
        Self::new(Topic::Ending, "Start a new game?", "That ends the game under way.", &buttons)
    }

    pub fn which_game(table: &[Spec], saved: &Options, asked: &Options) -> Self {
        let text = format!(
            "You have an unfinished game:\n{}.\n\nYou asked for another:\n{}.",
            describe(table, saved),
            describe(table, asked)
        );
        let buttons = [
            ("Resume my game", Action::CloseSheet, Look::Primary),
            ("Start the new one", Action::StartAsked, Look::Plain),
        ];
        Self::new(Topic::Link, "Which game?", &text, &buttons)
    }

    /// Asks before the lesson or a hint.
    pub fn spoiling(help: Play, is_scored: bool, topic: Topic) -> Self {
        let (title, caption, effect) = match help {
            Play::Lesson => ("Open the lesson?", "Open the lesson", "It shows every card"),
            _ => ("Take a hint?", "Take the hint", "It replaces the row with the solver’s guess"),
        };
        let cost = match is_scored {
            true => ", so this game would become practice, and set no best score.",
            false => ", in the match that you are playing.",
        };
        let buttons = [KEEP_PLAYING, (caption, Action::Spoil(help), Look::Plain)];
        Self::new(topic, title, &format!("{effect}{cost}"), &buttons)
    }

    pub fn spoken(&self) -> String {
        let stop = if self.title.ends_with('?') { "" } else { "." };
        let texts = [&self.text].into_iter().chain(&self.keys);
        let words: Vec<&str> = texts.flat_map(|text| text.split_whitespace()).collect();
        format!("{}{stop} {}", self.title, words.join(" "))
    }

    pub fn lay_out(&self, room: Rect, layout: &mut Layout) {
        let is_long = room.h < 480.0 || self.text.len() > 300;
        let width = room.w.min(if is_long { 620.0 } else { 500.0 });
        let text_height = |text: &str| TEXT.height(text, width - 2.0 * PADDING) + 2.0 * GAP;
        let (mut text, mut buttons) = (self.text.clone(), self.buttons.clone());
        if let Some(keys) = &self.keys {
            let both = format!("{text}\n\n{keys}");
            if width >= 480.0 && FRAME + text_height(&both) + GAP + BUTTON <= room.h {
                text = both;
            } else {
                buttons.push(("Keys", Action::Keys, Look::Plain));
            }
        }
        let in_a_row: f32 = buttons.iter().map(|button| TEXT.width(button.0) + 3.0 * GAP).sum();
        let per_row = if in_a_row <= width - 2.0 * PADDING { buttons.len() } else { 1 };
        let buttons_height = (buttons.len() / per_row) as f32 * (BUTTON + GAP);
        let height = FRAME + text_height(&text) + buttons_height;

        let mut inside = open_sheet(centred(room, width, height.min(room.h)), &self.title, layout);
        let mut below = cut_bottom(&mut inside, buttons_height);
        layout.text(inside, &text, TEXT);
        for row in buttons.chunks(per_row) {
            cut_top(&mut below, GAP);
            layout.button_row(cut_top(&mut below, BUTTON), row);
        }
    }
}

/// The score for `game_and_size` comes first, then the others of its game, and then the rest.
fn in_order<'a>(best: &'a BTreeMap<String, usize>, game_and_size: &str) -> Vec<(&'a str, usize)> {
    let game = game_and_size.split(' ').next().unwrap_or_default();
    let (mut ours, mut others) = (Vec::new(), Vec::new());
    for (name, &score) in best {
        if name == game_and_size {
            ours.insert(0, (name.as_str(), score));
        } else if name.starts_with(game) {
            ours.push((name, score));
        } else {
            others.push((name.as_str(), score));
        }
    }
    ours.append(&mut others);
    ours
}

fn describe(table: &[Spec], options: &Options) -> String {
    let chosen = table.iter().filter(|spec| options.has(spec));
    chosen.map(|spec| spec.describe(options.text(spec))).collect::<Vec<_>>().join(", ")
}

/// Lays out a sheet's panel and title, and returns the room that is left inside.
pub fn open_sheet(rect: Rect, title: &str, layout: &mut Layout) -> Rect {
    layout.panel(rect);
    let mut inside = inset(rect, PADDING, PADDING);
    layout.text(cut_top(&mut inside, TITLE), title, Style::bold(22.0));
    inside
}
