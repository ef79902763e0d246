//! Has the student's `draw_board` draw a board, and shows a fault beside an expected picture.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use super::pixels::{PAPER, Pixels};
use super::svg;
use crate::boards::{Board, Cell, Layout, cells, size_of};
use crate::check::{Attempt, Verdict};
use crate::colors::{Rgba, color_of, over};
use crate::outcome::{Failure, Outcome};
use crate::stand_in::recorder::{Drawing, Kind, Shape, record};
use crate::stand_in::shapes::{draw_rectangle, draw_rectangle_lines};
use crate::telling::unseen;

/// A student's drawing functions, and what the game asks of them.
pub struct Artist {
    pub draw_board: fn(&Board, Rect),
    pub number_to_color: fn(i32) -> Color,
    /// What a number on the board is called, such as "card".
    pub noun: fn(i32) -> &'static str,
    /// The numbers whose colours may be used to show a number.
    pub colored_as: fn(i32) -> Vec<i32>,
    /// Draws one cell of the expected picture.
    pub model: fn(i32, Rect, Color),
}

/// What the student drew for one board.
pub struct Frame {
    pub board: Board,
    pub layout: Layout,
    pub drawing: Drawing,
    /// The whole area, for a frame that is looked at again and again.
    painted: Option<Pixels>,
}

impl Frame {
    pub fn pixels(&self, part: Rect) -> Pixels {
        match &self.painted {
            Some(whole) => whole.cut_out(part),
            None => Pixels::paint(part, &self.drawing.shapes),
        }
    }

    /// The colour that is left by the shapes that span the whole area.
    pub fn board_color(&self) -> Rgba {
        let most_of_it = inset(self.layout.area, 0.05);
        let spans = |shape: &&Shape| {
            let (least, most) = shape.bounds;
            shape.kind == Kind::Solid
                && least.cmple(most_of_it.point()).all()
                && most.cmpge(most_of_it.point() + most_of_it.size()).all()
        };
        let backgrounds = self.drawing.shapes.iter().filter(spans);
        backgrounds.fold(PAPER, |below, shape| over(shape.color, below))
    }
}

/// A fault in a picture, and the part of the picture that shows it.
pub struct Fault {
    pub got: String,
    pub expected: String,
    pub hint: &'static str,
    pub look: Option<Rect>,
}

fn tried(board: &Board, layout: Layout) -> String {
    format!("draw_board on {board:?}, which is {}", layout.describe())
}

impl Artist {
    pub fn draw(&self, board: Board, area: Rect) -> Frame {
        let layout = Layout { size: size_of(&board), area };
        let hint = "There are board.len() rows and board[0].len() columns. \
                    The row comes first, in board[row][column] and in a cell.";
        let window = vec2(area.right() + 20.0, area.bottom() + 60.0);
        let drawing = Attempt { tried: &tried(&board, layout), expected: "a picture", hint }
            .run(|| record(window, || (self.draw_board)(&board, area)));
        Frame { board, layout, drawing, painted: None }
    }

    /// Draws a board on which nothing has been played, and sees that its picture stands still.
    pub fn draw_start(&self, board: Board, area: Rect) -> Verdict<Frame> {
        let frame = self.draw(board.clone(), area);
        if self.draw(board, area).drawing.shapes != frame.drawing.shapes {
            return Err(unseen("it changes from frame to frame, though the board does not"));
        }
        Ok(Frame { painted: Some(Pixels::paint(area, &frame.drawing.shapes)), ..frame })
    }

    pub fn svg(&self, board: Board, area: Rect) -> String {
        svg::alone(&self.draw(board, area).drawing, area)
    }

    pub fn fail(&self, frame: &Frame, fault: Fault) -> Verdict {
        let Fault { got, expected, hint, look } = fault;
        let model = self.model_of(frame);
        let picture = Some(svg::side_by_side(&frame.drawing, &model, frame.layout.area, look));
        let tried = tried(&frame.board, frame.layout);
        Err(Outcome::Failed(Failure { tried, got, expected, hint: hint.into(), picture }))
    }

    fn model_of(&self, frame: &Frame) -> Drawing {
        let Layout { size, area } = frame.layout;
        let color = |number| match (self.colored_as)(number).first() {
            Some(&number) => color_of(self.number_to_color, number, COLOR_HINT).into(),
            None => WHITE,
        };
        let number_in = |(row, column): Cell| frame.board[row][column];
        let colors: Vec<Color> = cells(size).map(|cell| color(number_in(cell))).collect();
        record(area.size(), || {
            draw_rectangle(area.x, area.y, area.w, area.h, WHITE);
            for (cell, &color) in cells(size).zip(&colors) {
                let place @ Rect { x, y, w, h } = frame.layout.place(cell);
                draw_rectangle_lines(x, y, w, h, 2.0, Color::from_hex(0x9AA0AB));
                (self.model)(number_in(cell), place, color);
            }
        })
    }
}

pub const COLOR_HINT: &str = "The picture needs number_to_color, so finish that step first.";

/// `place` without a rim that is `part` of its size.
pub fn inset(place: Rect, part: f32) -> Rect {
    let rim = (place.size() * part).round();
    Rect::new(place.x + rim.x, place.y + rim.y, place.w - 2.0 * rim.x, place.h - 2.0 * rim.y)
}
