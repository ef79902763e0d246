//! What every game's screen is made of.

pub mod input;
pub mod keys;
pub mod layout;
pub mod paint;
pub mod pause;
pub mod text;
pub mod theme;
pub mod viewport;
