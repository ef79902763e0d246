//! A screen as a plain value. Drawing, clicks and the keyboard focus all read the same one.

use macroquad::color::{BLANK, Color};
use macroquad::math::{Rect, Vec2};

use super::text::{LINE_HEIGHT, Style};
use super::theme::{ACCENT, CORNER, DISABLED, GAP, INK, LINE, PANEL};

/// `A` is what its controls ask for.
pub struct Layout<A> {
    pub tiles: Vec<Tile>,
    pub labels: Vec<Label>,
    /// In the order that Tab visits them.
    pub controls: Vec<Control<A>>,
    /// The wheel works the first. A drag works the last that it starts in.
    pub scrollers: Vec<Scroller>,
    /// Screen pixels in one layout unit.
    pub scale: f32,
}

/// A part of the screen that scrolls. Any other swipe or turn of the wheel is the browser's.
#[derive(Clone, Copy)]
pub struct Scroller {
    pub area: Rect,
    pub has_more_above: bool,
    pub has_more_below: bool,
    /// All that is below is blank, and there is more than a screenful of it.
    pub is_blank_below: bool,
}

impl Scroller {
    pub fn can_scroll(self, down: f32) -> bool {
        down < 0.0 && self.has_more_above || down > 0.0 && self.has_more_below
    }
}

/// A rounded rectangle, or with a large enough radius a disk.
pub struct Tile {
    pub rect: Rect,
    pub radius: f32,
    pub fill: Color,
    pub edge: Color,
    pub edge_width: f32,
}

/// One line of text, which fills its `rect`.
pub struct Label {
    pub text: String,
    pub rect: Rect,
    pub style: Style,
}

pub struct Control<A> {
    pub rect: Rect,
    pub radius: f32,
    pub action: A,
    /// What a screen reader says when the focus arrives. Tab skips a control with no name.
    pub name: String,
    /// A disabled control still takes the focus, so that the focus never jumps away.
    pub enabled: bool,
    /// How far outside it the focus ring lies. `None` if it shows the focus in its own way.
    pub ring: Option<f32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Primary,
    Plain,
    Disabled,
}

impl Look {
    pub fn enabled_if(self, enabled: bool) -> Self {
        if enabled { self } else { Self::Disabled }
    }
}

pub type Button<A> = (&'static str, A, Look);

const BUTTON_TEXT: Style = Style::plain(16.0).centred();

impl<A: Copy + PartialEq> Layout<A> {
    pub fn new(scale: f32) -> Self {
        Self {
            tiles: Vec::new(),
            labels: Vec::new(),
            controls: Vec::new(),
            scrollers: Vec::new(),
            scale,
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.edged(rect, radius, fill, BLANK, 0.0);
    }

    pub fn edged(&mut self, rect: Rect, radius: f32, fill: Color, edge: Color, edge_width: f32) {
        self.tiles.push(Tile { rect, radius, fill, edge, edge_width });
    }

    pub fn panel(&mut self, rect: Rect) {
        self.edged(rect, 14.0, PANEL, LINE, 1.5);
    }

    /// Wraps text, shrinks it until it fits in `rect`, and centres it from top to bottom.
    pub fn text(&mut self, rect: Rect, text: &str, mut style: Style) {
        let text: String =
            text.chars().map(|c| if c == '\n' || style.can_draw(c) { c } else { '?' }).collect();
        style.size = style.size.floor();
        let lines = loop {
            let lines = style.wrap(&text, rect.w);
            let fits = lines.len() as f32 * style.size * LINE_HEIGHT <= rect.h
                && lines.iter().all(|line| style.width(line) <= rect.w);
            if fits || style.size <= 4.0 {
                break lines;
            }
            style.size -= 1.0;
        };
        let height = style.size * LINE_HEIGHT;
        let mut y = rect.center().y - lines.len() as f32 * height / 2.0;
        for text in lines {
            let width = style.width(&text);
            let rect = Rect::new(rect.x + (rect.w - width) * style.align, y, width, height);
            self.labels.push(Label { text, rect, style });
            y += height;
        }
    }

    /// Text that would rather shrink a little than wrap.
    pub fn line(&mut self, rect: Rect, text: &str, style: Style) {
        let widest = text.lines().map(|line| style.width(line)).fold(1.0, f32::max);
        let shrink = (rect.w / widest).clamp(0.75, 1.0);
        self.text(rect, text, Style { size: style.size * shrink, ..style });
    }

    /// The words in the box at the end of a game.
    pub fn result(&mut self, rect: Rect, title: &str, remarks: &str) {
        let mut inside = inset(rect, 10.0, rect.h * 0.1);
        let title_height = if remarks.is_empty() { inside.h } else { inside.h * 0.42 };
        self.line(cut_top(&mut inside, title_height), title, Style::bold(22.0).centred());
        self.line(inside, remarks, Style::soft(16.0).centred());
    }

    /// The × that dismisses something that says `about`.
    pub fn cross(&mut self, rect: Rect, action: A, about: &str) {
        self.text(rect, "×", Style::soft(24.0).centred());
        self.control(rect, CORNER, action, format!("{} Dismiss, button.", about.trim()));
    }

    pub fn control(
        &mut self,
        rect: Rect,
        radius: f32,
        action: A,
        name: impl Into<String>,
    ) -> &mut Control<A> {
        let (name, last) = (name.into(), self.controls.len());
        self.controls.push(Control { rect, radius, action, name, enabled: true, ring: Some(4.0) });
        &mut self.controls[last]
    }

    pub fn button(&mut self, rect: Rect, button: Button<A>) {
        let spoken = button.0.trim_matches(|c: char| !c.is_alphanumeric());
        let state = if button.2 == Look::Disabled { ", unavailable" } else { "" };
        self.named_button(rect, button, format!("{spoken}, button{state}."));
    }

    /// A button whose caption is not what a screen reader should say.
    pub fn named_button(&mut self, rect: Rect, (caption, action, look): Button<A>, name: String) {
        let (fill, edge, ink) = match look {
            Look::Primary => (ACCENT, ACCENT, PANEL),
            Look::Plain => (PANEL, LINE, INK),
            Look::Disabled => (PANEL, LINE, DISABLED),
        };
        self.edged(rect, CORNER, fill, edge, 1.5);
        let one_line = inset(rect, 4.0, rect.h / 2.0 - 11.0);
        self.text(one_line, caption, BUTTON_TEXT.color(ink));
        self.control(rect, CORNER, action, name).enabled = look != Look::Disabled;
    }

    /// Buttons side by side. They share the room that their captions leave over.
    pub fn button_row(&mut self, mut row: Rect, buttons: &[Button<A>]) {
        let captions: f32 = buttons.iter().map(|button| BUTTON_TEXT.width(button.0)).sum();
        let padding = (row.w + GAP - captions) / buttons.len() as f32 - GAP;
        for &button in buttons {
            let rect = cut_left(&mut row, BUTTON_TEXT.width(button.0) + padding);
            self.button(rect, button);
            cut_left(&mut row, GAP);
        }
    }

    /// Where controls overlap, the later one is on top.
    pub fn control_at(&self, position: Vec2) -> Option<&Control<A>> {
        self.controls.iter().rfind(|control| control.rect.contains(position))
    }

    pub fn scroller_at(&self, position: Vec2) -> Option<Scroller> {
        self.scrollers.iter().rfind(|scroller| scroller.area.contains(position)).copied()
    }

    pub fn control_for(&self, action: A) -> Option<&Control<A>> {
        self.controls.iter().find(|control| control.action == action)
    }
}

pub fn inset(rect: Rect, x: f32, y: f32) -> Rect {
    Rect::new(rect.x + x, rect.y + y, rect.w - 2.0 * x, rect.h - 2.0 * y)
}

pub fn centred(on: Rect, width: f32, height: f32) -> Rect {
    inset(on, (on.w - width) / 2.0, (on.h - height) / 2.0)
}

// Each `cut_` takes a strip off one side of `room` and returns the strip.

pub fn cut_top(room: &mut Rect, height: f32) -> Rect {
    room.y += height;
    room.h -= height;
    Rect::new(room.x, room.y - height, room.w, height)
}

pub fn cut_bottom(room: &mut Rect, height: f32) -> Rect {
    room.h -= height;
    Rect::new(room.x, room.bottom(), room.w, height)
}

pub fn cut_left(room: &mut Rect, width: f32) -> Rect {
    room.x += width;
    room.w -= width;
    Rect::new(room.x - width, room.y, width, room.h)
}

pub fn cut_right(room: &mut Rect, width: f32) -> Rect {
    room.w -= width;
    Rect::new(room.right(), room.y, width, room.h)
}

/// Cell `index` of a grid over `room`, counting along the rows.
pub fn grid_cell(room: Rect, rows: usize, columns: usize, index: usize) -> Rect {
    let (width, height) = (room.w / columns as f32, room.h / rows as f32);
    let (row, column) = ((index / columns) as f32, (index % columns) as f32);
    Rect::new(room.x + column * width, room.y + row * height, width, height)
}
