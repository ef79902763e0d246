//! Whether the cells are divided: by lines, by gaps, or by a change of colour.

use macroquad::math::Rect;

use super::artist::{Artist, Fault, Frame};
use super::pixels::{PAPER, Pixels};
use crate::boards::{Board, Cell, Layout, cell_name, cells};
use crate::check::Verdict;
use crate::colors::{Rgba, contrast};
use crate::stand_in::recorder::{Kind, Shape};

/// How many pixels a line may lie to either side of its border.
const ASTRAY: isize = 6;

/// How the cells of one board are divided.
pub struct Grid {
    board: Board,
    layout: Layout,
    borders: Vec<Border>,
}

/// What lies between two cells that are side by side, or one above the other.
struct Border {
    cells: (Cell, Cell),
    /// The colours that are on it or close by.
    colors: Vec<Rgba>,
    /// The colour of a line that plainly runs along it.
    line: Option<Rgba>,
    /// A line shows near it, even if dashed or a little astray.
    has_some_line: bool,
    /// A line was drawn along it, whether or not that can be seen.
    was_ruled: bool,
    /// The colour changes at it.
    has_edge: bool,
    /// Something ends before it, and something begins after it.
    has_gap: bool,
}

impl Artist {
    /// Every two cells are divided. Lines are optional, but if any board has some, all must have all.
    pub fn check_grids(&self, grids: &[Grid]) -> Verdict {
        let line = grids.iter().flat_map(|grid| &grid.borders).find_map(|border| border.line);
        for Grid { board, layout, borders } in grids {
            for border in borders {
                let Some((fault, hint)) = border.fault(line) else { continue };
                let (a, b) = border.cells;
                let got = format!("{fault} between {} and {}", cell_name(a), cell_name(b));
                let expected = "cells that are divided in both directions, on any board".into();
                let look = Some(layout.place(a).combine_with(layout.place(b)));
                let frame = self.draw(board.clone(), layout.area);
                return self.fail(&frame, Fault { got, expected, hint, look });
            }
        }
        Ok(())
    }
}

impl Border {
    /// `line` is the colour of a grid line elsewhere, if there is one.
    fn fault(&self, line: Option<Rgba>) -> Option<(&'static str, &'static str)> {
        let place_them = "Draw a line between every two rows, and between every two columns. \
                          Work out their places from `area` and the size of `board`.";
        if self.has_some_line {
            None
        } else if self.was_ruled && !self.has_edge {
            let hint = "Later drawing covers earlier drawing. Draw the lines after the \
                        background, in a colour that shows on it.";
            Some(("the line is painted over, or too faint to see,", hint))
        } else if line.is_some_and(|line| !self.colors.contains(&line)) {
            Some(("the grid has lines, but there is none", place_them))
        } else if !self.has_edge && !self.has_gap {
            Some(("there is no line or gap", place_them))
        } else {
            None
        }
    }
}

impl Grid {
    pub fn of(start: &Frame) -> Self {
        let (layout, (rows, columns)) = (start.layout, start.layout.size);
        let (mut lines, rest): (Vec<Shape>, Vec<Shape>) =
            start.drawing.shapes.iter().partition(|shape| shape.kind == Kind::Line);
        lines.iter_mut().for_each(|line| line.color = [0, 0, 0, 255]);
        let layers = |(a, b), strip| {
            let both = layout.place(a).combine_with(layout.place(b));
            Layers {
                whole: start.pixels(both),
                lines: Pixels::paint(both, &lines),
                unlined: Pixels::paint(strip, &rest),
            }
        };
        let astray = ASTRAY as f32;
        let mut borders = Vec::new();
        for cell @ (row, column) in cells(layout.size) {
            let place = layout.place(cell);
            let [x, y, w, h] = [place.x, place.y, place.w, place.h].map(|length| length as usize);
            if column + 1 < columns {
                let pair = (cell, (row, column + 1));
                let strip = Rect::new(place.right() - astray, place.y, 2.0 * astray, place.h);
                let pixel = |along, across| ((x + w).wrapping_add_signed(across), y + along);
                borders.push(layers(pair, strip).border(pair, h, w, pixel));
            }
            if row + 1 < rows {
                let pair = (cell, (row + 1, column));
                let strip = Rect::new(place.x, place.bottom() - astray, place.w, 2.0 * astray);
                let pixel = |along, across| (x + along, (y + h).wrapping_add_signed(across));
                borders.push(layers(pair, strip).border(pair, w, h, pixel));
            }
        }
        Self { board: start.board.clone(), layout, borders }
    }
}

/// Two cells as they are, and with only their lines. Then the border between them without its lines.
struct Layers {
    whole: Pixels,
    lines: Pixels,
    unlined: Pixels,
}

impl Layers {
    /// Looks across a border at many points along it. `pixel(along, across)` finds a pixel.
    fn border(
        &self,
        cells: (Cell, Cell),
        length: usize,
        depth: usize,
        pixel: impl Fn(usize, isize) -> (usize, usize),
    ) -> Border {
        let read = |layer: &Pixels, along, across| {
            let (x, y) = pixel(along, across);
            layer.at(x, y)
        };
        let seen = |along, across| read(&self.whole, along, across);
        let is_line = |along, across| read(&self.lines, along, across) != PAPER;
        let line_shows =
            |along, across| contrast(seen(along, across), read(&self.unlined, along, across));
        let is_edge = |along, across| contrast(seen(along, across - 1), seen(along, across));
        // A background that is made of lines has none of its own at the border.
        let is_ruled = |along| {
            (-1..1).any(|across| is_line(along, across))
                && (-12..-1).any(|across| !is_line(along, across))
                && (1..12).any(|across| !is_line(along, across))
        };
        // Nor is one stripe of a pattern a grid line.
        let is_alone = |along| (10..25).all(|far| !is_line(along, far) && !is_line(along, -far));
        let plain_line =
            |along| (-1..1).find(|&across| line_shows(along, across) && is_alone(along));

        // The ends are left out, because the other lines of the grid cross there.
        let points = (length / 8..length - length / 8).step_by(3);
        let holds_for = |percent: usize, test: &dyn Fn(usize) -> bool| {
            points.clone().filter(|&along| test(along)).count() * 100 >= points.len() * percent
        };
        let half = depth as isize / 2;
        let line = points.clone().find_map(|along| Some(seen(along, plain_line(along)?)));
        Border {
            cells,
            colors: (-2..2).map(|across| seen(length / 2, across)).collect(),
            line: line.filter(|_| holds_for(80, &|along| plain_line(along).is_some())),
            has_some_line: holds_for(25, &|along| {
                (-ASTRAY..ASTRAY).any(|across| line_shows(along, across))
                    && (-12..12).any(|across| is_edge(along, across))
            }),
            was_ruled: holds_for(80, &is_ruled),
            has_edge: holds_for(25, &|along| (-4..=4).any(|across| is_edge(along, across))),
            has_gap: holds_for(25, &|along| {
                (-half..0).rev().any(|across| is_edge(along, across))
                    && (1..half).any(|across| is_edge(along, across))
            }),
        }
    }
}
