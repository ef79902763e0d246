//! The class's answers side by side, without a compiler. tests/grade/ tries the whole marker.

mod comments;
mod made_up;
mod pairs;
mod shapes;
mod support;
