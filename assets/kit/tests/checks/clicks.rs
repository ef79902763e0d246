//! The checks of `click_to_cell`, which is the same in every game.

use macroquad::math::Rect;

use crate::boards::{Board, Cell, Layout, board_of, cells};
use crate::check::{Verdict, expect};

pub type ClickToCell = fn(&Board, Rect, f32, f32) -> Option<Cell>;

/// Square, tall, wide, large, and with cells that are no whole number of pixels.
const LAYOUTS: [Layout; 6] = [
    Layout::new((4, 4), 120.0, 60.0, 600.0, 400.0),
    Layout::new((3, 3), 20.0, 20.0, 480.0, 480.0),
    Layout::new((5, 2), 30.0, 250.0, 240.0, 450.0),
    Layout::new((2, 5), 0.0, 0.0, 350.0, 260.0),
    Layout::new((6, 7), 45.0, 15.0, 500.0, 425.0),
    Layout::new((10, 9), 300.0, 200.0, 900.0, 800.0),
];

fn click(
    yours: ClickToCell,
    layout: Layout,
    (x, y): (f32, f32),
    expected: Option<Cell>,
    hint: &str,
) -> Verdict {
    // Both signs, for the answer must not depend on what is in the cell.
    let board = board_of(layout.size, |(row, column)| if (row + column) % 2 == 0 { 1 } else { -1 });
    let tried = format!("click_to_cell at x = {x}, y = {y}, with {}", layout.describe());
    expect(&tried, || yours(&board, layout.area, x, y), expected, hint)
}

pub fn finds_its_cell(yours: ClickToCell) -> Verdict {
    let hint = "The row comes from y, and the column from x. Subtract the area's corner, \
                divide by a cell's size, and drop the fraction. A cell's size comes from \
                `area` and `board`.";
    for layout in LAYOUTS {
        for part in [0.5, 0.02, 0.98] {
            for cell in cells(layout.size) {
                let place = layout.place(cell);
                let point = (place.point() + place.size() * part).round();
                click(yours, layout, point.into(), Some(cell), hint)?;
            }
        }
        let hint = "The left and top edges are on the board. Only a smaller x or y is off it.";
        click(yours, layout, layout.area.point().into(), Some((0, 0)), hint)?;
    }
    Ok(())
}

pub fn finds_none_off_the_board(yours: ClickToCell) -> Verdict {
    let past = "The right and bottom edges are already off the board: \
                with 4 rows, there is no row 4. (`area.contains` counts them as on it.)";
    let before =
        "`as usize` turns a negative number into 0, so check the left and top edges first.";
    // Only here is the very edge tried, since elsewhere an honest sum can round either way.
    for point in [(720.0, 100.0), (200.0, 460.0), (900.0, 900.0)] {
        click(yours, LAYOUTS[0], point, None, past)?;
    }
    for layout in LAYOUTS {
        let (area, middle) = (layout.area, layout.area.center().round());
        for away in [1.0, 0.5, 150.0] {
            click(yours, layout, (area.right() + away, middle.y), None, past)?;
            click(yours, layout, (middle.x, area.bottom() + away), None, past)?;
            click(yours, layout, (area.left() - away, middle.y), None, before)?;
            click(yours, layout, (middle.x, area.top() - away), None, before)?;
            click(yours, layout, (area.left() - away, area.top() - away), None, before)?;
        }
    }
    Ok(())
}
