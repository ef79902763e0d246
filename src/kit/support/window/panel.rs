//! Draws the lesson: the board's numbers, the last click, the turn, and any trouble.

use macroquad::prelude::*;

use super::drawing::{GRID_LINE, INK, PAPER, fill, rounded};
use super::lesson::{Click, History, Moment};

/// With the margin round it.
pub const SIZE: Vec2 = vec2(480.0, 560.0);
const ACCENT: Color = Color::from_hex(0x2F5BD3);
const SOFT_INK: Color = Color::from_hex(0x5A6275);
pub const MARKED: Color = Color::from_hex(0xFFF0B3);
pub const ALARM: Color = Color::from_hex(0xFBE0E0);
/// Letters are made in this one size, and scaled.
const FONT: u16 = 32;
const TEXT: f32 = 22.0;
/// The width of any letter, as a part of its size.
const LETTER: f32 = 7.0 / 16.0;
const LETTERS_IN_A_LINE: usize = 43;
const MOST_ROWS: usize = 20;

/// Where Back and Forward stand, and how far each goes.
pub fn buttons(corner: Vec2) -> [(Rect, isize); 2] {
    [(20.0, -1), (SIZE.x - 150.0, 1)]
        .map(|(x, by)| (Rect::new(x, SIZE.y - 64.0, 120.0, 44.0).offset(corner), by))
}

pub fn draw(corner: Vec2, history: &History, trouble: Option<(String, Color)>) {
    // Letters that are made in the middle of a frame can spoil those before them.
    get_default_font().populate_font_cache(&(' '..='~').collect::<Vec<_>>(), font_in_pixels());
    let sheet = Rect::new(8.0, 10.0, SIZE.x - 26.0, SIZE.y - 20.0).offset(corner);
    edged(sheet, WHITE, GRID_LINE);
    let mut room = Rect::new(sheet.x + 12.0, sheet.y + 8.0, sheet.w - 24.0, sheet.h - 70.0);
    if let Some((text, paint)) = trouble {
        paragraph(&mut room, &text, paint);
    }
    let shown = history.shown();
    let Some(moment) = history.moments.get(shown) else {
        return paragraph(&mut room, "There is no board yet.", WHITE);
    };
    paragraph(&mut room, &format!("The turn is:\n{}", moment.turn), PAPER);
    paragraph(&mut room, &click_in_words(moment, shown), PAPER);
    numbers(room, moment, &history.moments[shown.saturating_sub(1)]);
    if let Some(Click { place, .. }) = moment.click {
        draw_poly(place.x, place.y, 24, 8.0, 0.0, INK);
        draw_poly(place.x, place.y, 24, 5.5, 0.0, WHITE);
    }
}

pub fn draw_buttons(corner: Vec2, history: &History) {
    let (shown, newest) = (history.shown(), history.newest());
    let [(back, _), (forward, _)] = buttons(corner);
    button(back, "< Back", shown > 0);
    button(forward, "Forward >", shown < newest);
    centred(&format!("Move {shown} of {newest}"), back.combine_with(forward), TEXT, SOFT_INK);
}

pub fn button(place: Rect, label: &str, is_enabled: bool) {
    let (paint, edge, ink) =
        if is_enabled { (ACCENT, ACCENT, WHITE) } else { (WHITE, GRID_LINE, SOFT_INK) };
    edged(place, paint, edge);
    centred(label, place, TEXT, ink);
}

fn click_in_words(moment: &Moment, index: usize) -> String {
    let Some(Click { place, cell }) = moment.click else {
        return if index == 0 { "No click yet." } else { "It changed with no click." }.into();
    };
    let answer = match cell {
        None => "no answer".into(),
        Some(Some((row, column))) => format!("row {row}, column {column}"),
        Some(None) => "None: off the board".into(),
    };
    let warning = if moment.lacks(cell.flatten()) { "\nThe board has no such cell!" } else { "" };
    format!("A click at x {:.0}, y {:.0}\nclick_to_cell gave {answer}{warning}", place.x, place.y)
}

/// Rows of any lengths. What has changed is yellow, and the clicked cell has a dark edge.
fn numbers(room: Rect, moment: &Moment, before: &Moment) {
    let longest = moment.board.iter().map(Vec::len).max().unwrap_or(0);
    let (rows, columns) = (moment.board.len().min(MOST_ROWS), longest.min(MOST_ROWS));
    let heading = match (moment.board.len(), longest) {
        (0, _) => "The board is an empty list".into(),
        size if size == (rows, columns) => "The board is a list of rows".into(),
        (rows, columns) => format!("A corner of the {rows} x {columns} board"),
    };
    centred(&heading, Rect { h: 28.0, ..room }, TEXT + 2.0, INK);
    let count = vec2(columns as f32 + 1.0, rows as f32 + 1.0);
    let size = (vec2(room.w, room.h - 34.0) / count).min(vec2(64.0, 46.0));
    let corner = vec2(room.center().x - size.x * count.x / 2.0, room.y + 28.0);
    let place = |row: usize, column: usize| {
        let at = corner + size * vec2(column as f32, row as f32);
        Rect::new(at.x + 1.5, at.y + 1.5, size.x - 3.0, size.y - 3.0)
    };
    let font = size.y.min(size.x * 0.7).min(32.0);
    for column in 0..columns {
        centred(&column.to_string(), place(0, column + 1), font, ACCENT);
    }
    let clicked = moment.click.and_then(|click| click.cell?);
    for (row, numbers) in moment.board.iter().enumerate().take(rows) {
        centred(&row.to_string(), place(row + 1, 0), font, ACCENT);
        for (column, &number) in numbers.iter().enumerate().take(columns) {
            let (cell, place) = ((row, column), place(row + 1, column + 1));
            let paint = if before.number(cell) == Some(number) { PAPER } else { MARKED };
            edged(place, paint, if clicked == Some(cell) { INK } else { paint });
            centred(&number.to_string(), place, font, INK);
        }
    }
}

/// Takes its place from the bottom of `room`. A long line is cut, so that the next ones stay.
fn paragraph(room: &mut Rect, text: &str, paint: Color) {
    let mut lines = Vec::new();
    for line in text.lines().rev().take(4) {
        lines.splice(..0, wrapped(line).into_iter().take(3));
    }
    let height = lines.len() as f32 * (TEXT - 2.0) + 12.0;
    room.h -= height + 6.0;
    fill(&rounded(Rect { y: room.bottom() + 6.0, h: height, ..*room }, 6.0), paint);
    for (index, line) in lines.iter().enumerate() {
        let y = room.bottom() + 27.0 + index as f32 * (TEXT - 2.0);
        write(line, vec2(room.x + 8.0, y), TEXT, INK);
    }
}

/// macroquad's `wrap_text` breaks too early on a dense screen.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for word in text.split_inclusive(' ') {
        for piece in word.chars().collect::<Vec<_>>().chunks(LETTERS_IN_A_LINE) {
            match lines.last_mut() {
                Some(line) if line.len() + piece.len() <= LETTERS_IN_A_LINE => line.extend(piece),
                _ => lines.push(piece.into()),
            }
        }
    }
    lines.iter().map(String::from_iter).collect()
}

fn edged(place: Rect, paint: Color, edge: Color) {
    fill(&rounded(place, 7.0), edge);
    fill(
        &rounded(Rect::new(place.x + 1.5, place.y + 1.5, place.w - 3.0, place.h - 3.0), 5.5),
        paint,
    );
}

/// It shrinks to fit.
fn centred(text: &str, place: Rect, size: f32, color: Color) {
    let letters = text.len() as f32 * LETTER;
    let size = size.min(place.w / letters);
    write(text, place.center() + vec2(-letters / 2.0, 0.25) * size, size, color);
}

fn write(text: &str, at: Vec2, size: f32, color: Color) {
    let font_scale = size / f32::from(FONT);
    // Twice, because macroquad's letters are thin.
    for x in [at.x, at.x + size / 32.0] {
        let style = TextParams { font_size: FONT, font_scale, color, ..Default::default() };
        draw_text_ex(text, x, at.y, style);
    }
}

fn font_in_pixels() -> u16 {
    (f32::from(FONT) * screen_dpi_scale()).ceil() as u16
}
