//! Reads the options, then runs the frame loop: events, update, draw, next frame.

use std::process::ExitCode;

use macroquad::time::get_time;
use macroquad::window::next_frame;
use pairs_and_pegs::internal::{
    App, Input, Options, Painter, deliver, open_window, reduced_motion, rest, seconds, start,
    storage,
};

fn main() -> ExitCode {
    start(|options| open_window(play(options)))
}

async fn play(options: Options) {
    let mut app = App::new(&options, storage(), seconds().to_bits());
    let mut input = Input::subscribe();
    let mut painter = Painter::load();
    loop {
        let events = input.events();
        let changed = !events.is_empty() || app.is_busy();
        for output in app.update(&events, get_time()) {
            deliver(output, &options);
        }
        app.draw(&mut painter, !reduced_motion());
        rest(changed, app.is_busy());
        next_frame().await;
    }
}
