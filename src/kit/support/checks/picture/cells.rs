//! Whether each cell shows what is in it, and nothing else.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use macroquad::math::{Rect, Vec3};

use super::artist::{Artist, COLOR_HINT, Fault, Frame, inset};
use super::pixels::{Pixels, SPECK};
use crate::boards::{Cell, cell_name, cells, with};
use crate::check::Verdict;
use crate::colors::{Rgba, WHITE, color_of, distance, look_alike, name, over};
use crate::stand_in::recorder::Shape;

/// A glow, a shadow or a thick outline may reach this far into the next cell.
const RIM: f32 = 0.07;

impl Artist {
    /// Puts `number` in `cell`. That cell must change and show its colour, and no other may change.
    pub fn check_move(&self, before: &Frame, cell: Cell, number: i32) -> Verdict {
        let layout = before.layout;
        let after = self.draw(with(&before.board, cell, number), layout.area);
        let unshared @ [_, new_shapes] = unshared_shapes(before, &after);
        let place = layout.place(cell);
        let (earlier, shown) = (before.pixels(place), after.pixels(place));
        let has_changed = shown.differs_from(&earlier);
        let others = changes(before, &after, unshared, RIM, Some(cell));
        let subject = format!("the {} at {}", (self.noun)(number), cell_name(cell));
        let colored_as = (self.colored_as)(number).pop().unwrap_or(number);
        let color = color_of(self.number_to_color, colored_as, COLOR_HINT);
        let was_there = || has(&earlier, color);

        let (got, hint) = match others.iter().min_by_key(|(_, change)| Reverse(*change)) {
            None if !new_shapes.is_empty() && is_lost_on_board(before, &after, cell, color) => (
                format!("{subject} is {}, which cannot be told from the board", name(color)),
                "Change that colour in number_to_color, or the colour of the board.",
            ),
            None if has_changed => match self.check_color(&after, cell, &shown) {
                Err(_) if was_there() => (
                    format!("{subject} shows its colour before the move, and not after it"),
                    "Is the number's sign read the wrong way round?",
                ),
                verdict => return verdict,
            },
            Some(&(other, _)) if !has_changed => (
                format!("{subject} was drawn at {}", cell_name(other)),
                "The row gives y, and the column gives x. \
                 cell_to_rect(board, area, (row, column)) finds the place on any board.",
            ),
            Some(&(other, _)) => (
                format!("{subject} also changed the picture at {}", cell_name(other)),
                "Draw each cell from its own number, and inside the rectangle that cell_to_rect \
                 gives. Take places and sizes from that, as it can be small and need not be \
                 square. A circle fits at place.center(), with a radius of \
                 place.w.min(place.h) / 2.0 at most.",
            ),
            None if was_there() => (
                format!("{subject} does not show: its colour, {}, was there already", name(color)),
                "What is drawn in a cell must depend on the number's sign, \
                 and a move must bring a colour that the cell did not have before.",
            ),
            None if new_shapes.is_empty() => (
                format!("{subject} does not show: the picture is the same as without that move"),
                "Do the loops reach every row and every column? \
                 What is drawn in a cell must depend on its number, and on the number's sign.",
            ),
            None if new_shapes.iter().any(|shape| shape.touches(place)) => (
                format!("{subject} cannot be seen: it is painted over, too small or too faint"),
                "Later drawing covers earlier drawing, so fill the background first.",
            ),
            None => {
                let corner = new_shapes[0].corners[0].round();
                (
                    format!(
                        "{subject} was drawn away from its cell, at x = {}, y = {}",
                        corner.x, corner.y
                    ),
                    "The board starts at area.x, area.y, and text stands above its y. \
                     cell_to_rect(board, area, (row, column)) finds the place on any board.",
                )
            }
        };
        let expected = format!(
            "{subject} in that cell (x = {} to {}, y = {} to {}), and no change in any other",
            place.left(),
            place.right(),
            place.top(),
            place.bottom()
        );
        self.fail(&after, Fault { got, expected, hint, look: Some(place) })
    }

    /// Every cell but the first has been played, and must show it.
    /// The game is not quite over, since a student may draw a banner across the end.
    pub fn check_crowded(&self, start: &Frame, full: &Frame) -> Verdict {
        for cell @ (row, column) in cells(full.layout.size).skip(1) {
            let place = full.layout.place(cell);
            let shown = full.pixels(place);
            if !shown.differs_from(&start.pixels(place)) {
                let noun = (self.noun)(full.board[row][column]);
                let got = format!("the {noun} at {} does not show", cell_name(cell));
                let expected = format!("every {noun}, however many there are");
                let hint = "Do not leave the loops early, and do not paint over an earlier cell.";
                return self.fail(full, Fault { got, expected, hint, look: Some(place) });
            }
            self.check_color(full, cell, &shown)?;
        }
        Ok(())
    }

    fn check_color(&self, frame: &Frame, cell: Cell, shown: &Pixels) -> Verdict {
        let number = frame.board[cell.0][cell.1];
        let mut wanted = Vec::new();
        for number in (self.colored_as)(number) {
            let color = color_of(self.number_to_color, number, COLOR_HINT);
            if shows(shown, color) {
                return Ok(());
            }
            wanted.push(format!("{}, which is number_to_color({number})", name(color)));
        }
        let got =
            format!("the {} at {} does not show its colour", (self.noun)(number), cell_name(cell));
        let expected = format!("some {}, in that cell", wanted[0]);
        let hint = "Take the colour from number_to_color, with this cell's number, \
                    and paint nothing over it.";
        self.fail(frame, Fault { got, expected, hint, look: Some(frame.layout.place(cell)) })
    }

    /// The two boards differ only in numbers that are hidden, so their pictures must not differ.
    pub fn check_hidden(&self, one: &Frame, other: &Frame) -> Verdict {
        let changed = changes(one, other, unshared_shapes(one, other), 0.0, None);
        let Some(&(cell @ (row, column), _)) = changed.first() else {
            return Ok(());
        };
        let got = format!(
            "the card at {} looks one way as a face-down {}, and another as a face-down {}",
            cell_name(cell),
            one.board[row][column],
            other.board[row][column]
        );
        let expected = "face-down cards that all look alike".into();
        let hint = "A positive number is face down. Its picture must not give the number away.";
        self.fail(one, Fault { got, expected, hint, look: Some(one.layout.place(cell)) })
    }

    /// Nothing has been played, so the cells look alike, apart from a gradient or a chessboard.
    pub fn check_alike(&self, start: &Frame, what: &str) -> Verdict {
        let (layout, (rows, columns)) = (start.layout, start.layout.size);
        // On a small board, a gradient takes large steps.
        if rows.min(columns) < 4 {
            return Ok(());
        }
        let average = |cell| start.pixels(inset(layout.place(cell), 0.15)).average();
        let averages: BTreeMap<Cell, Rgba> =
            cells(layout.size).map(|it| (it, average(it))).collect();
        let unlike = |steps: [(usize, isize); 2]| {
            let pairs = cells(layout.size).flat_map(|(row, column)| {
                steps.map(|(down, right)| {
                    ((row, column), (row + down, column.wrapping_add_signed(right)))
                })
            });
            pairs
                .filter(|(_, b)| averages.contains_key(b))
                .find(|(a, b)| distance(averages[a], averages[b]) > 70)
        };
        let (Some((a, b)), Some(_)) = (unlike([(0, 1), (1, 0)]), unlike([(1, 1), (1, -1)])) else {
            return Ok(());
        };
        let got = format!("the {what} at {} and at {} look different", cell_name(a), cell_name(b));
        let expected = format!("{what} that all look alike");
        let hint = "Draw each one in the same way, and see that the loops reach every cell.";
        let look = Some(layout.place(a).combine_with(layout.place(b)));
        self.fail(start, Fault { got, expected, hint, look })
    }
}

/// The shapes of each, less those at the start and the end that both have.
fn unshared_shapes<'a>(one: &'a Frame, other: &'a Frame) -> [&'a [Shape]; 2] {
    let (these, those) = (&one.drawing.shapes, &other.drawing.shapes);
    let start = these.iter().zip(those).take_while(|(a, b)| a == b).count();
    let (these, those) = (&these[start..], &those[start..]);
    let end = these.iter().rev().zip(those.iter().rev()).take_while(|(a, b)| a == b).count();
    [&these[..these.len() - end], &those[..those.len() - end]]
}

/// The cells that look different inside their rims, and in how many pixels.
fn changes(
    one: &Frame,
    other: &Frame,
    unshared: [&[Shape]; 2],
    rim: f32,
    except: Option<Cell>,
) -> Vec<(Cell, usize)> {
    // Painting is dear, so only cells that an unshared shape may reach are painted.
    let unshared = unshared.into_iter().flatten();
    let bounds = unshared.map(|shape| shape.bounds).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let Some((least, most)) = bounds else { return Vec::new() };
    let reach = Rect::new(least.x, least.y, most.x - least.x, most.y - least.y);
    cells(one.layout.size)
        .map(|cell| (cell, inset(one.layout.place(cell), rim)))
        .filter(|(cell, part)| Some(*cell) != except && part.overlaps(&reach))
        .map(|(cell, part)| (cell, one.pixels(part).differences(&other.pixels(part))))
        .filter(|(_, change)| *change >= SPECK)
        .collect()
}

/// Whether `color` looks like the board, and nothing else in the cell sets it off.
fn is_lost_on_board(before: &Frame, after: &Frame, cell: Cell, color: Rgba) -> bool {
    let board = before.board_color();
    // A background that changes with the move is a card that was drawn too large.
    if !look_alike(over(color, board), board) || board != after.board_color() {
        return false;
    }
    let inside = after.pixels(inset(after.layout.place(cell), RIM));
    let runs = inside.colors.chunk_by(|a, b| a == b);
    runs.filter(|run| !look_alike(run[0], board)).flatten().count() < SPECK
}

fn has(pixels: &Pixels, color: Rgba) -> bool {
    pixels.colors.iter().filter(|pixel| **pixel == color).nth(SPECK).is_some()
}

/// Whether `color` is to be seen, even if it is up to half shaded, lightened or see-through.
fn shows(pixels: &Pixels, color: Rgba) -> bool {
    if has(pixels, color) {
        return true;
    }
    let mut counts = BTreeMap::new();
    for run in pixels.colors.chunk_by(|a, b| a == b) {
        *counts.entry(run[0]).or_insert(0) += run.len();
    }
    let mut counts: Vec<(Rgba, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    let commonest = counts.iter().take(3).map(|(color, _)| *color);
    let mixed_with: Vec<Rgba> = commonest.chain([WHITE, [0, 0, 0, 255]]).collect();

    let point = |color: Rgba| Vec3::new(color[0].into(), color[1].into(), color[2].into());
    let most_mixed = 1.0 - f32::from(color[3]) / 255.0 * 0.48;
    let is_mix = |pixel: Rgba, other: Rgba| {
        let (seen, towards) = (point(pixel) - point(color), point(other) - point(color));
        let part = (seen.dot(towards) / towards.length_squared().max(1.0)).clamp(0.0, most_mixed);
        (seen - towards * part).abs().max_element() <= 24.0
    };
    let matching =
        counts.iter().filter(|(pixel, _)| mixed_with.iter().any(|it| is_mix(*pixel, *it)));
    matching.map(|(_, count)| count).sum::<usize>() >= SPECK
}
