//! The checks of `draw_board`, on the boards that a game gives them.

use super::artist::{Artist, Fault, Frame};
use super::grid::Grid;
use crate::boards::{Board, Layout, Size, cells};
use crate::check::{List, Verdict, unless_explained};
use crate::stand_in::recorder::Kind;

/// Wide, tall and large, each in its own area. Cells are never so small that a margin or a
/// font size in plain pixels would spoil an honest picture.
pub const OTHER_LAYOUTS: [Layout; 3] = [
    Layout::new((3, 6), 130.0, 40.0, 540.0, 450.0),
    Layout::new((6, 3), 40.0, 110.0, 420.0, 510.0),
    Layout::new((6, 6), 0.0, 0.0, 480.0, 480.0),
];

pub struct Scenes<'a> {
    pub artist: &'a Artist,
    pub window: Layout,
    pub others: &'a [Layout],
    /// A board on which nothing has been played.
    pub start: fn(Size) -> Board,
    /// One on which every cell but the first has been.
    pub crowded: fn(Size) -> Board,
    /// Given the start, checks that a move in each cell shows.
    pub moves: &'a dyn Fn(&Frame) -> Verdict,
    /// Given the start, checks that its cells look alike.
    pub alike: &'a dyn Fn(&Frame) -> Verdict,
}

impl Scenes<'_> {
    /// `names` are the sentences for `moves` and `alike`.
    pub fn list(&self, list: &mut List, names: [&'static str; 2], points: [u32; 4]) {
        let [moves, alike, grid, sizes] = points;
        list.add(moves, names[0], || self.shows_moves(&self.in_the_window()?));
        list.add(alike, names[1], || (self.alike)(&self.in_the_window()?));
        list.add(grid, "Lines or gaps divide all the cells", || {
            self.artist.check_grids(&[Grid::of(&self.in_the_window()?)])
        });
        list.add(sizes, "The picture fits boards of other sizes and places", || self.fits_others());
    }

    /// It keeps one board's picture at a time, since each takes a megabyte.
    fn fits_others(&self) -> Verdict {
        let mut grids = vec![Grid::of(&self.in_the_window()?)];
        for layout in self.others {
            let start = self.draw_start(*layout)?;
            self.shows_moves(&start)?;
            let alike_in_the_window = || (self.alike)(&self.draw_start(self.window)?);
            unless_explained(|| (self.alike)(&start), alike_in_the_window)?;
            grids.push(Grid::of(&start));
        }
        let are_divided = |grids| self.artist.check_grids(grids);
        unless_explained(|| are_divided(&grids), || are_divided(&grids[..1]))
    }

    fn draw_start(&self, layout: Layout) -> Verdict<Frame> {
        self.artist.draw_start((self.start)(layout.size), layout.area)
    }

    fn every_grid(&self) -> Verdict<Vec<Grid>> {
        let layouts = [&self.window].into_iter().chain(self.others);
        layouts.map(|layout| Ok(Grid::of(&self.draw_start(*layout)?))).collect()
    }

    fn draw_crowded(&self, layout: Layout) -> Frame {
        self.artist.draw((self.crowded)(layout.size), layout.area)
    }

    fn shows_moves(&self, start: &Frame) -> Verdict {
        (self.moves)(start)?;
        self.artist.check_crowded(start, &self.draw_crowded(start.layout))
    }

    /// The start of the game, if there is a picture of a board to give points for.
    fn in_the_window(&self) -> Verdict<Frame> {
        let (start, crowded) = (self.draw_start(self.window)?, self.draw_crowded(self.window));
        let shapes = &start.drawing.shapes;
        if shapes.is_empty() && crowded.drawing.shapes.is_empty() {
            let hint = "Fill the area, draw the grid, and then draw what is in every cell.";
            let (got, expected) = ("nothing was drawn".into(), "a picture of the board".into());
            self.artist.fail(&start, Fault { got, expected, hint, look: None })?;
        }
        let mut places = cells(self.window.size).skip(1).map(|cell| self.window.place(cell));
        if !places.any(|place| start.pixels(place).differs_from(&crowded.pixels(place))) {
            self.shows_moves(&start)?;
        }
        // The starter's bare numbers change with the board too, and on some boards have gaps.
        if !shapes.is_empty() && shapes.iter().all(|shape| shape.kind == Kind::Dot) {
            self.artist.check_grids(&self.every_grid()?)?;
        }
        Ok(start)
    }
}
