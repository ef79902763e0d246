//! Judges what `draw_board` draws, by the pixels that come of it.

mod artist;
mod cells;
mod grid;
mod pixels;
mod svg;

pub use self::artist::{Artist, OTHER_LAYOUTS, inset};
pub use self::grid::Rulings;
