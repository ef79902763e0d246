//! Reads Rust as text, and never runs it.
//!
//! `tokens` cuts text into tokens, and `items` groups those into functions and the like. The
//! other files each answer one question from these two.

pub mod fingerprint;
mod imports;
mod item_end;
pub mod items;
pub mod names;
pub mod reference;
pub mod refusal;
pub mod repair;
pub mod shapes;
pub mod tokens;
