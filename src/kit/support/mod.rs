//! What a student need not read. Every kit has this folder as `support/`, less this file.
//!
//! Its crates are compiled in the kit. The files named here are compiled into this program too,
//! so that the kit and the marker go by the same rules and say the same words.
#![allow(dead_code)] // Some of each file serves only the kit.

pub mod marking {
    #[cfg(test)]
    pub mod first_line;
    #[cfg(any(test, feature = "grade"))]
    pub mod limits;
    pub mod points;
    #[cfg(any(test, feature = "grade"))]
    pub mod receipt;
    #[cfg(any(test, feature = "grade"))]
    pub mod rules;
    #[cfg(test)]
    pub mod tokens;
    #[cfg(any(test, feature = "grade"))]
    pub mod unworkable;
}

#[cfg(any(test, feature = "grade"))]
pub mod checks {
    pub mod outcome;
}

#[cfg(feature = "grade")]
pub mod tools {
    pub mod page;
}

#[cfg(any(test, feature = "grade"))]
pub mod window {
    pub mod function;
    pub mod habits;
}
