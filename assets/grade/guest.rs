// The sandbox's side of src/grade/check/guest.rs. It is compiled as a module of a kit's support/steps.rs.
// The student's code cannot name it.

use ::std::fmt::Arguments;
use ::std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ::checks::Moment;

use super::GAME;

/// After this, printing costs no fuel, so a line of debugging cannot make a right answer too slow.
const MOST_PRINTED: usize = 2000;
static PRINTED: AtomicUsize = AtomicUsize::new(0);

#[link(wasm_import_module = "marker")]
unsafe extern "C" {
    safe fn tell(message: *const u8, length: usize);
    safe fn write(text: *const u8, length: usize);
    safe fn is_left_out(function: usize);
}

/// Each of the student's files gives one of these an `install`.
pub struct File<const NUMBER: usize>;

/// Stands for a function that did not compile.
pub fn left_out(function: usize) -> ! {
    is_left_out(function);
    ::std::process::abort()
}

#[unsafe(no_mangle)]
extern "C" fn install(chosen: u64) {
    super::__kit_install(chosen);
}

pub fn print(text: Arguments, end: &str) {
    if PRINTED.load(Relaxed) <= MOST_PRINTED {
        let text = format!("{text}{end}");
        PRINTED.fetch_add(text.len().max(1), Relaxed);
        write(text.as_ptr(), text.len());
    }
}

/// Writes a line for each check: its step, points, function and name.
#[unsafe(no_mangle)]
extern "C" fn list(_: usize) {
    for check in GAME.checks() {
        let line = format!("{}\t{}\t{}\t{}\n", check.step, check.points, check.function, check.name);
        write(line.as_ptr(), line.len());
    }
}

#[unsafe(no_mangle)]
extern "C" fn check(index: usize) {
    ::checks::run_and_tell(|message| tell(message.as_ptr(), message.len()), || GAME.run(index));
}

#[unsafe(no_mangle)]
extern "C" fn picture(moment: usize) {
    PRINTED.store(MOST_PRINTED + 1, Relaxed);
    let svg = GAME.picture([Moment::Start, Moment::AfterATurn, Moment::End][moment]);
    write(svg.as_ptr(), svg.len());
}
