//! What both games' screens are made of.

pub mod input;
pub mod layout;
pub mod paint;
pub mod pause;
pub mod text;
pub mod theme;
pub mod viewport;
