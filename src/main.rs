//! Reads the options, then runs the frame loop: events, update, draw, next frame.

mod app; // for the player: the shell and the games
mod cli; // the commands
#[cfg(feature = "grade")]
mod grade; // for the teacher: marking
mod kit; // for the student: the assignments
mod platform; // the only code that knows the target
mod ui; // input, layout, text, paint

use std::process::ExitCode;

use macroquad::window::next_frame;

use app::{launch::Launch, shell::App};
use ui::{input::Input, paint::Painter};

fn main() -> ExitCode {
    cli::start(|launch| platform::open_window(play(launch)))
}

async fn play(launch: Launch) {
    let mut app = App::new(&launch, platform::storage(), platform::randomness());
    let mut input = Input::subscribe();
    let mut painter = Painter::load();
    loop {
        let events = input.events();
        let changed = !events.is_empty() || app.is_busy();
        for output in app.update(&events, platform::seconds()) {
            output.deliver(&launch.options);
        }
        app.draw(&mut painter, !platform::reduced_motion());
        platform::wait_if_idle(changed, app.is_busy());
        next_frame().await;
    }
}

// A test outside this crate could reach only the rules in lib.rs.
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
