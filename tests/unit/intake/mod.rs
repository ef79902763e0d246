//! Whose work it is, and which of it. Nothing here is compiled.

mod archives;
mod encodings;
mod inside;
mod layouts;
mod made_up;
mod repeats;
mod seven_z;
mod support;
