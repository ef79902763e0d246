//! Judges what `draw_board` draws, by the pixels that come of it.

mod artist;
mod cells;
mod grid;
mod pixels;
mod scenes;
mod svg;

pub use self::artist::{Artist, Frame, inset};
pub use self::scenes::{OTHER_LAYOUTS, Scenes};
