//! The panel: the numbers, the steps of the loop, the lit step's lines, and the buttons.

use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::Rect;

use super::listing::Wrapped;
use super::numbers;
use super::trace::{Line, LineKind, Place, Trace};
use crate::app::action::{Action, Layout, Play};
use crate::ui::layout::{Look, cut_bottom, cut_right, cut_top, grid_cell, inset};
use crate::ui::text::Style;
use crate::ui::theme::{ACCENT, BUTTON, CORNER, GAP, INK, LINE, PANEL, SOFT_INK};

const LOOP: &str = "While the game is not over";
/// Behind the lines.
const SHEET: Color = Color::from_hex(0xF4F6FB);
const MARGIN: f32 = 10.0;
/// The height that a panel in pages needs for itself.
pub const FRAME: f32 = 2.0 * BUTTON + 2.0 * MARGIN + GAP;
/// A page holds at least a row of steps under their heading.
pub const LOWEST_PAGE: f32 = 75.0;

pub struct Panel<'a> {
    pub trace: &'a Trace,
    pub place: Place,
    /// Such as `Click 2 of 5`.
    pub position: String,
    /// The clicks that have been played, and those that Forward would replay.
    pub played: usize,
    pub undone: usize,
    /// Nothing will happen until Forward is pressed.
    pub needs_forward: bool,
    /// False where the numbers stand by the board instead.
    pub holds_numbers: bool,
    /// A panel that hides the game's own buttons has a cross.
    pub is_closable: bool,
}

/// What a page is filled with. A block is never split.
enum Block<'a> {
    Numbers,
    /// Some steps of the loop, side by side, in a row of this many places.
    Steps(Range<usize>, usize),
    About,
    Line(&'a Line, Wrapped),
}

impl Panel<'_> {
    pub fn lay_out(&self, panel: Rect, layout: &mut Layout) {
        layout.panel(panel);
        let mut room = inset(panel, if panel.w < 400.0 { MARGIN } else { 16.0 }, MARGIN);
        let footer = cut_bottom(&mut room, BUTTON);
        cut_bottom(&mut room, GAP);
        let font = self.font(room);
        let mut blocks = self.blocks(room.w, font);
        let spare = room.h - blocks.iter().map(|(_, height)| height).sum::<f32>();
        if spare >= 0.0 {
            let leading = (spare / blocks.len() as f32).min(0.5 * font);
            for (block, height) in &mut blocks {
                *height += if matches!(block, Block::Line(..)) { leading } else { 0.0 };
            }
            self.fill(blocks, room, font, layout);
        } else {
            self.lay_out_a_page(blocks, room, font, layout);
        }
        self.buttons(footer, layout);
    }

    /// It suits the longest step, so that it stays the same from step to step.
    fn font(&self, room: Rect) -> f32 {
        let (sizes_wide, mut lines) =
            if self.trace.has_source() { (32.0, 23.0) } else { (22.0, 14.5) };
        if self.holds_numbers {
            lines += 1.2 * numbers::lines(self.trace);
        }
        (room.w / sizes_wide).min(room.h / lines / 1.38).clamp(13.0, 20.0).floor()
    }

    fn blocks(&self, width: f32, font: f32) -> Vec<(Block<'_>, f32)> {
        let step = self.trace.shown(self.place);
        let mut blocks = Vec::new();
        if self.holds_numbers {
            blocks.push((Block::Numbers, numbers::lines(self.trace) * font * 1.55 + GAP));
        }
        let count = self.trace.steps.len();
        let places = count.div_ceil(count.div_ceil((width / (font * 7.0)) as usize));
        for first in (0..count).step_by(places) {
            let heading = if first == 0 { font * 1.5 } else { 0.0 };
            let row = Block::Steps(first..count.min(first + places), places);
            blocks.push((row, heading + step_height(font)));
        }
        blocks.push((Block::About, Style::plain(font).height(&step.about, width) + 1.5 * GAP));
        for line in &step.lines {
            let wrapped = Wrapped::new(line, width, font);
            let height = wrapped.height;
            blocks.push((Block::Line(line, wrapped), height));
        }
        blocks
    }

    fn fill(&self, blocks: Vec<(Block, f32)>, mut room: Rect, font: f32, layout: &mut Layout) {
        let is_line = |(block, _): &(Block, f32)| matches!(block, Block::Line(..));
        let first_line = blocks.iter().position(is_line);
        let last = if blocks.last().is_some_and(is_line) { room.h } else { 0.0 };
        let lines: f32 = blocks.iter().filter(|block| is_line(block)).map(|block| block.1).sum();
        for (index, (block, height)) in blocks.into_iter().enumerate() {
            if Some(index) == first_line {
                let sheet = Rect { h: lines.max(last.min(room.h)), ..room };
                layout.fill(inset(sheet, -6.0, -1.0), GAP, SHEET);
            }
            let rect = cut_top(&mut room, height);
            match block {
                Block::Numbers => numbers::lay_out(self.trace, rect, layout),
                Block::Steps(steps, places) => self.steps(steps, places, rect, font, layout),
                Block::About => {
                    layout.text(rect, &self.trace.shown(self.place).about, Style::plain(font));
                }
                Block::Line(_, wrapped) => wrapped.lay_out(rect, layout),
            }
        }
    }

    /// The heading names the lit step, so the loop can wait for the last page.
    fn lay_out_a_page(
        &self,
        blocks: Vec<(Block, f32)>,
        mut room: Rect,
        font: f32,
        layout: &mut Layout,
    ) {
        let mut heading = cut_top(&mut room, BUTTON);
        let (mut steps, mut blocks): (Vec<_>, Vec<_>) =
            blocks.into_iter().partition(|(block, _)| matches!(block, Block::Steps(..)));
        blocks.append(&mut steps);
        let (mut pages, mut free, mut step_begins) = (Vec::new(), 0.0, 0);
        let mut blocks = blocks.into_iter().peekable();
        while let Some((block, height)) = blocks.next() {
            let height = height.min(room.h);
            // A title stays with what follows it.
            let is_title = matches!(block, Block::Line(Line { kind: LineKind::Title, .. }, _));
            let follower = blocks.peek().filter(|_| is_title).map_or(0.0, |(_, height)| *height);
            if free < height + follower {
                pages.push(Vec::new());
                free = room.h;
            }
            let last = pages.len() - 1;
            if matches!(block, Block::About) && self.place.step.is_some() {
                step_begins = last;
            }
            free -= height;
            pages[last].push((block, height));
        }
        let (count, page) = (pages.len(), (step_begins + self.place.page) % pages.len());
        let blocks = pages.swap_remove(page);

        // It looks like a link, because unlike the buttons it leaves the game where it is.
        let more = cut_right(&mut heading, 104.0);
        let number = format!("{} of {count}", page + 1);
        layout.text(grid_cell(more, 1, 2, 0), &number, Style::soft(13.0));
        layout.text(grid_cell(more, 1, 2, 1), "More ›", Style::bold(15.0).color(ACCENT).right());
        let words: Vec<String> = blocks.iter().map(|(block, _)| self.spoken(block)).collect();
        let name = format!("Page {number}. {} More, button.", words.join(" "));
        layout.control(more, CORNER, Action::Play(Play::NextPage), name);

        heading = inset(heading, 0.0, 2.0);
        let title = self.trace.lit(self.place).map(|step| self.numbered(step));
        let title = title.unwrap_or(self.trace.opening.name.into());
        layout.text(cut_top(&mut heading, 22.0), &title, Style::bold(16.0).color(ACCENT));
        layout.text(heading, &self.position, Style::soft(13.0));
        self.fill(blocks, room, font, layout);
    }

    fn spoken(&self, block: &Block) -> String {
        match block {
            Block::Numbers => numbers::spoken(self.trace),
            Block::Steps(steps, _) => {
                steps.clone().map(|step| self.numbered(step)).collect::<Vec<_>>().join(", ") + "."
            }
            Block::About => self.trace.shown(self.place).about.clone(),
            Block::Line(line, _) => line.spoken(),
        }
    }

    fn numbered(&self, step: usize) -> String {
        format!("{} {}", step + 1, self.trace.steps[step].name)
    }

    fn steps(
        &self,
        steps: Range<usize>,
        places: usize,
        mut row: Rect,
        font: f32,
        layout: &mut Layout,
    ) {
        if steps.start == 0 {
            let heading = cut_top(&mut row, font * 1.5);
            layout.text(heading, LOOP, Style::bold(font));
            // In pages, the panel's own heading says it.
            if layout.control_for(Action::Play(Play::NextPage)).is_none() {
                layout.text(heading, &self.position, Style::soft(font).right());
            }
        }
        for index in steps {
            let step = &self.trace.steps[index];
            let rect = inset(grid_cell(inset(row, -2.0, 0.0), 1, places, index % places), 2.0, 2.0);
            let is_lit = self.trace.lit(self.place) == Some(index);
            let (fill, edge, ink) = match (is_lit, self.trace.ran.contains(&index)) {
                (true, _) => (ACCENT, ACCENT, PANEL),
                (false, true) => (PANEL, SOFT_INK, INK),
                (false, false) => (PANEL, LINE, SOFT_INK),
            };
            layout.edged(rect, CORNER, fill, edge, 1.5);
            let half = |index| grid_cell(inset(rect, 2.0, 3.5), 2, 1, index);
            layout.text(half(0), &self.numbered(index), Style::bold(font).color(ink).centred());
            layout.text(half(1), &step.result, Style::plain(font).color(ink).centred());
            let state = if is_lit { ", selected" } else { "" };
            let name = format!("Step {}, {}, button{state}.", self.numbered(index), step.result);
            layout.control(rect, CORNER, Action::Play(Play::ShowStep(index)), name);
        }
    }

    fn buttons(&self, mut row: Rect, layout: &mut Layout) {
        if self.is_closable {
            let close = ("×", Action::Play(Play::Lesson), Look::Plain);
            let name = "Close the lesson, button.".into();
            layout.named_button(cut_right(&mut row, BUTTON), close, name);
            cut_right(&mut row, GAP);
        }
        let [back, forward, step] = if row.w < 360.0 {
            ["Back", "Forward", "Step"]
        } else {
            ["← Back", "Forward →", "Next step"]
        };
        let [forward_look, step_look] = if self.needs_forward {
            [Look::Primary, Look::Plain]
        } else {
            [Look::Plain.enabled_if(self.undone > 0), Look::Primary]
        };
        let buttons = [
            (back, Action::Play(Play::Back), Look::Plain.enabled_if(self.played > 0)),
            (forward, Action::Play(Play::Forward), forward_look),
            (step, Action::Play(Play::Step), step_look),
        ];
        layout.button_row(row, &buttons);
    }
}

/// Two lines, and room for a finger.
fn step_height(font: f32) -> f32 {
    (2.6 * font + 8.0).max(BUTTON) + 4.0
}
