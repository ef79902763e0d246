//! Whether the cells are divided: by lines, by gaps, or by a change of colour.

use macroquad::math::Rect;

use super::artist::{Artist, Fault, Frame};
use super::pixels::{PAPER, Pixels};
use crate::boards::{Cell, cell_name, cells};
use crate::check::Verdict;
use crate::colors::{Rgba, contrast};
use crate::stand_in::recorder::{Kind, Shape};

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
    pub fn check_grid(&self, starts: &[Frame]) -> Verdict {
        let borders: Vec<Vec<Border>> = starts.iter().map(borders).collect();
        let line = borders.iter().flatten().find_map(|border| border.line);
        for (frame, borders) in starts.iter().zip(&borders) {
            for border in borders {
                let Some((fault, hint)) = border.fault(line) else { continue };
                let (a, b) = border.cells;
                let got = format!("{fault} between {} and {}", cell_name(a), cell_name(b));
                let expected = "cells that are divided in both directions, on any board".into();
                let look = Some(frame.layout.place(a).combine_with(frame.layout.place(b)));
                return self.fail(frame, Fault { got, expected, hint, look });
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

/// The board as it is, without its lines, and with only its lines.
struct Layers {
    whole: Pixels,
    unlined: Pixels,
    lines: Pixels,
}

fn borders(frame: &Frame) -> Vec<Border> {
    let (layout, (rows, columns)) = (frame.layout, frame.layout.size);
    let (mut lines, rest): (Vec<Shape>, Vec<Shape>) =
        frame.drawing.shapes.iter().partition(|shape| shape.kind == Kind::Line);
    lines.iter_mut().for_each(|line| line.color = [0, 0, 0, 255]);
    let layers = Layers {
        whole: frame.pixels(layout.area),
        unlined: Pixels::paint(layout.area, &rest),
        lines: Pixels::paint(layout.area, &lines),
    };
    let mut borders = Vec::new();
    for cell @ (row, column) in cells(layout.size) {
        let Rect { x, y, w, h } = layout.place(cell).offset(-layout.area.point());
        let [x, y, w, h] = [x, y, w, h].map(|length| length as usize);
        if column + 1 < columns {
            let pixel = |along, across| ((x + w).wrapping_add_signed(across), y + along);
            borders.push(layers.border((cell, (row, column + 1)), h, w, pixel));
        }
        if row + 1 < rows {
            let pixel = |along, across| (x + along, (y + h).wrapping_add_signed(across));
            borders.push(layers.border((cell, (row + 1, column)), w, h, pixel));
        }
    }
    borders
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
                (-6..6).any(|across| line_shows(along, across))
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
