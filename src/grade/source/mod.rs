//! Reads Rust as text, and never runs it.

pub mod fingerprint;
pub mod given;
pub mod items;
pub mod mend;
pub mod names;
pub mod reference;
pub mod screen;
pub mod shapes;
pub mod tokens;
