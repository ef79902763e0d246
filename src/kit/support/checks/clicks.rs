//! The checks of `click_to_cell`, which is the same in every game.

use macroquad::math::Rect;

use crate::boards::{Board, Cell, Layout, board_of, cells};
use crate::check::{Attempt, List, Verdict, elsewhere, expect};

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

const HINT: &str = "The row comes from y, and the column from x. Subtract the area's corner, \
                    divide by a cell's size, and drop the fraction. A cell's size comes from \
                    `area` and `board`.";
const PAST: &str = "The right and bottom edges are already off the board: \
                    with 4 rows, there is no row 4. (`area.contains` counts them as on it.)";

pub fn list(list: &mut List, yours: ClickToCell, window: Layout, points: [u32; 5]) {
    let [middle, rim, start, end, sizes] = points;
    let middles = |layout| inside(yours, layout, &[0.5]);
    let rims = |layout| inside(yours, layout, &[0.02, 0.98]);
    let ends = |layout| past(yours, layout, &[1.0, 0.5, 150.0]);
    // Only on two boards is the very edge tried, since on others an honest sum can round either way.
    let very_edge = |layout| past(yours, layout, &[0.0]);
    let tries = || if finds_two_cells(yours, window) { Ok(()) } else { middles(window) };

    list.add(middle, "A click in the middle of a cell finds it", || middles(window));
    list.add(rim, "A click near the side of a cell finds it", || rims(window));
    list.add(start, "The board starts at its left and top edges", || {
        tries()?;
        starts(yours, window)
    });
    list.add(end, "The board ends at its right and bottom edges", || {
        tries()?;
        ends(window)?;
        very_edge(window)
    });
    list.add(sizes, "Clicks fit boards of other sizes and places", || {
        LAYOUTS.into_iter().try_for_each(middles)?;
        elsewhere(window, &LAYOUTS, rims)?;
        elsewhere(window, &LAYOUTS, |layout| starts(yours, layout))?;
        elsewhere(window, &LAYOUTS, ends)?;
        elsewhere(window, &LAYOUTS[..1], very_edge)
    });
}

/// Both signs, for the answer must not depend on what is in the cell.
fn chequered(layout: Layout) -> Board {
    board_of(layout.size, |(row, column)| if (row + column) % 2 == 0 { 1 } else { -1 })
}

fn tried(layout: Layout, x: f32, y: f32) -> String {
    format!("click_to_cell at x = {x}, y = {y}, with {}", layout.describe())
}

fn click(
    yours: ClickToCell,
    layout: Layout,
    (x, y): (f32, f32),
    expected: Option<Cell>,
    hint: &str,
) -> Verdict {
    let board = chequered(layout);
    expect(&tried(layout, x, y), || yours(&board, layout.area, x, y), expected, hint)
}

/// Whether the answer depends on the click at all, rightly or not.
fn finds_two_cells(yours: ClickToCell, layout: Layout) -> bool {
    let mut found = cells(layout.size).filter_map(|cell| {
        let (x, y) = layout.place(cell).center().into();
        Attempt { tried: &tried(layout, x, y), expected: &format!("Some({cell:?})"), hint: HINT }
            .run(|| yours(&chequered(layout), layout.area, x, y))
    });
    found.next().is_some_and(|first| found.any(|other| other != first))
}

/// Clicks each of `parts` of the way across and down every cell.
fn inside(yours: ClickToCell, layout: Layout, parts: &[f32]) -> Verdict {
    for &part in parts {
        for cell in cells(layout.size) {
            let place = layout.place(cell);
            let point = (place.point() + place.size() * part).round();
            click(yours, layout, point.into(), Some(cell), HINT)?;
        }
    }
    Ok(())
}

fn starts(yours: ClickToCell, layout: Layout) -> Verdict {
    let (area, middle) = (layout.area, layout.area.center().round());
    let hint = "`as usize` turns a negative number into 0, so check the left and top edges first.";
    for away in [1.0, 0.5, 150.0] {
        click(yours, layout, (area.left() - away, middle.y), None, hint)?;
        click(yours, layout, (middle.x, area.top() - away), None, hint)?;
        click(yours, layout, (area.left() - away, area.top() - away), None, hint)?;
    }
    let hint = "The left and top edges are on the board. Only a smaller x or y is off it.";
    click(yours, layout, area.point().into(), Some((0, 0)), hint)
}

fn past(yours: ClickToCell, layout: Layout, distances: &[f32]) -> Verdict {
    let (area, middle) = (layout.area, layout.area.center().round());
    for away in distances {
        click(yours, layout, (area.right() + away, middle.y), None, PAST)?;
        click(yours, layout, (middle.x, area.bottom() + away), None, PAST)?;
        click(yours, layout, (area.right() + away, area.bottom() + away), None, PAST)?;
    }
    Ok(())
}
