//! Whose work it is, and which of it. Nothing here is compiled.

mod archives;
mod encodings;
mod games;
mod inside;
mod layouts;
mod made_up;
mod receipts;
mod repeats;
mod seven_z;
mod support;
