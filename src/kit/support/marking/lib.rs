//! What this project and your teacher's marker must agree on: the points, the rules and the limits.
//! You need not read this folder. Every path in it runs from the project's folder.

pub mod first_line;
pub mod freshness;
pub mod limits;
pub mod points;
pub mod receipt;
pub mod rules;
pub mod screen;
pub mod sources;
pub mod tokens;
pub mod unworkable;
