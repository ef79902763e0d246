//! The panel of rows: which are in view, what they show, and the scrollbar.

use macroquad::color::BLANK;
use macroquad::math::{Rect, Vec2};

use super::game::HOLE;
use super::pegs::{Columns, marks, peg};
use super::state::State;
use super::words;
use crate::app::action::{Action, BOARD, Layout, Play};
use crate::ui::layout::{Scroller, cut_right, cut_top, inset};
use crate::ui::text::Style;
use crate::ui::theme::{ACCENT, BUTTON, CORNER, DISABLED, GAP, SELECTED};

pub const PADDING: f32 = 4.0;
/// The least height of a row. The current row is as high as a button.
const LOWEST_ROW: f32 = 30.0;
/// The strip that answers to a pointer. The thumb that is drawn in it is much thinner.
const SCROLLBAR: f32 = 22.0;

/// Which rows a panel has room for.
pub struct RowsInView {
    pub first: f32,
    /// The most that `first` can be.
    furthest_scroll: f32,
    row_height: f32,
    panel: Rect,
    count: usize,
    current: usize,
}

impl RowsInView {
    pub fn new(state: &State, panel: Rect) -> Self {
        let game = &state.game;
        let trials = if game.is_setting() { 1 } else { game.settings.trials };
        let others = panel.h - 2.0 * PADDING - BUTTON;
        let most = game.settings.trials.min(1 + (others / LOWEST_ROW) as usize);
        let row_height = (others / (most - 1).max(1) as f32).min(48.0);
        let (count, current) = (most.min(trials), game.current_row());
        let furthest_scroll = (trials - count) as f32;
        let following = match state.reading {
            Some(row) => row.saturating_sub((count - 1) / 2),
            None => (current + 1).saturating_sub(count),
        };
        let first = state.scrolled_to.unwrap_or(following as f32).min(furthest_scroll);
        Self { first, furthest_scroll, row_height, panel, count, current }
    }

    /// The first row in view after scrolling down by `rows`.
    pub fn after(&self, rows: f32) -> f32 {
        (self.first + rows).clamp(0.0, self.furthest_scroll)
    }

    /// The rows follow a pointer that took hold of them, and the thumb one that took the scrollbar.
    pub fn after_drag(&self, start: Vec2, from: f32, to: f32) -> f32 {
        if !self.is_on_scrollbar(start) {
            return self.after((from - to) / self.row_height);
        }
        let on_panel = |y: f32| y.clamp(self.panel.y, self.panel.bottom());
        self.after_moving_thumb(on_panel(to) - on_panel(from))
    }

    pub fn after_press_on_scrollbar(&self, y: f32) -> f32 {
        let thumb = self.thumb();
        let is_on_thumb = (thumb.y..thumb.bottom()).contains(&y);
        if is_on_thumb { self.first } else { self.after_moving_thumb(y - thumb.center().y) }
    }

    fn after_moving_thumb(&self, down: f32) -> f32 {
        self.after(down * self.furthest_scroll / (self.scrollbar().h - self.thumb().h))
    }

    pub fn is_on_scrollbar(&self, at: Vec2) -> bool {
        self.furthest_scroll > 0.0 && self.scrollbar().contains(at)
    }

    pub fn row_at(&self, at: Vec2) -> Option<usize> {
        self.rows().into_iter().find(|(_, rect)| rect.contains(at)).map(|(index, _)| index)
    }

    /// The current row never scrolls away: it stays at the top or the bottom.
    fn rows(&self) -> Vec<(usize, Rect)> {
        let mut indices: Vec<usize> = (self.first.round() as usize..).take(self.count).collect();
        indices[0] = indices[0].min(self.current);
        indices[self.count - 1] = indices[self.count - 1].max(self.current);
        let mut room = inset(self.panel, PADDING + 2.0, PADDING);
        let height = |index| if index == self.current { BUTTON } else { self.row_height };
        indices.into_iter().map(|index| (index, cut_top(&mut room, height(index)))).collect()
    }

    fn scrollbar(&self) -> Rect {
        cut_right(&mut inset(self.panel, 0.0, 12.0), SCROLLBAR)
    }

    fn thumb(&self) -> Rect {
        let track = self.scrollbar();
        let share = self.count as f32 / (self.count as f32 + self.furthest_scroll);
        let length = (track.h * share).max(20.0);
        let top = track.y + (track.h - length) * self.first / self.furthest_scroll;
        Rect::new(track.right() - 7.0, top, 3.0, length)
    }
}

/// Returns the diameter of its pegs.
pub fn lay_out(state: &State, panel: Rect, layout: &mut Layout) -> f32 {
    let game = &state.game;
    let pegs = game.settings.size.pegs;
    layout.panel(panel);
    // The rows have no free margin, so their ring lies on their own edge.
    layout.control(panel, 14.0, BOARD, format!("Board. {}", words::standing(game))).ring =
        Some(0.0);
    let view = RowsInView::new(state, panel);
    let mut room = inset(panel, PADDING + 2.0, PADDING);
    let diameter =
        (Columns::new(room, pegs).places[0].w - 2.0).min(view.row_height - 4.0).min(34.0);

    for (index, row) in view.rows() {
        let is_current = index == view.current;
        let columns = Columns::new(row, pegs);
        if is_current {
            layout.fill(inset(row, 0.0, 2.0), CORNER, SELECTED);
        }
        if state.reading == Some(index) {
            layout.edged(row, CORNER, BLANK, ACCENT, 2.0);
        }
        if !game.is_setting() {
            layout.text(columns.number, &(index + 1).to_string(), Style::soft(14.0).centred());
        }
        let clue = game.clues.get(index);
        for (place, &rect) in columns.places.iter().enumerate() {
            let color = clue
                .map_or(if is_current { game.row[place] } else { HOLE }, |clue| clue.guess[place]);
            peg(color, rect, diameter, layout);
            if is_current && game.is_open() && color != HOLE {
                let remove = Action::Play(Play::RemovePeg(place));
                layout.control(rect, CORNER, remove, format!("Remove peg {}, button.", place + 1));
            }
        }
        if let Some(clue) = clue {
            marks(clue.score, pegs, columns.marks, layout);
        }
    }
    if game.is_setting() {
        cut_top(&mut room, BUTTON);
        let style = Style::soft(16.0).centred();
        layout.text(inset(room, GAP, 0.0), "Fill the row, and press Done.", style);
    } else if view.furthest_scroll > 0.0 {
        let (has_more_above, has_more_below) =
            (view.first > 0.0, view.first < view.furthest_scroll);
        let is_blank_below = view.first + view.count as f32 >= (view.current + 1) as f32
            && game.settings.trials - view.count.max(view.current + 1) > view.count;
        let rows = Scroller { area: panel, has_more_above, has_more_below, is_blank_below };
        let area = view.scrollbar();
        let bar = Scroller { area, has_more_above: true, has_more_below: true, ..rows };
        layout.scrollers.extend([rows, bar]);
        layout.fill(view.thumb(), 2.0, DISABLED);
    }
    diameter
}
