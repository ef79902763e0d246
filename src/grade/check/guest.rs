//! All that code in the sandbox can do to the outside, which is to say things.
//! assets/grade/guest.rs is the other side.

use wasmi::{Caller, Error, Extern, Linker, Module, StoreLimits, StoreLimitsBuilder};

use super::fuel::Limits;
use crate::kit::support::checks::outcome::{Failure, Message, Outcome, Stop};

const MOST_MEMORY: usize = 128 << 20;
const MOST_TEXT: usize = 2000;
const MOST_PICTURE: usize = 4 << 20;
const MOST_MESSAGE: usize = 32 << 20;

pub enum Ending {
    Ended(Outcome),
    /// With the attempt that never returned.
    Stopped(Stop, Failure),
    /// It came to this function, which did not compile and which the solution cannot stand in for.
    LeftOut(usize),
    /// The interpreter failed.
    Broken(String),
}

/// What the guest has said in one call.
pub struct GuestState {
    /// The failure to report, should the student's function not return.
    pub attempt: Failure,
    pub ending: Option<Ending>,
    pub written: Vec<u8>,
    pub fuel_spent: u64,
    fuel: Limits,
    pub memory: StoreLimits,
}

impl GuestState {
    pub fn new(fuel: Limits) -> Self {
        let memory = StoreLimitsBuilder::new().memory_size(MOST_MEMORY).trap_on_grow_failure(true);
        Self {
            attempt: Failure::default(),
            ending: None,
            written: Vec::new(),
            fuel_spent: 0,
            fuel,
            memory: memory.build(),
        }
    }
}

pub fn linker_for(module: &Module) -> Result<Linker<GuestState>, Error> {
    let mut linker = Linker::new(module.engine());
    linker.func_wrap("marker", "tell", tell)?;
    linker.func_wrap("marker", "write", write)?;
    linker.func_wrap("marker", "is_left_out", is_left_out)?;
    // miniquad asks for the browser's clock and console. These do nothing, and return zero.
    for import in module.imports().filter(|import| import.module() != "marker") {
        if let Some(kind) = import.ty().func() {
            linker.func_new(import.module(), import.name(), kind.clone(), |_, _, _| Ok(()))?;
        }
    }
    Ok(linker)
}

/// The guest's bytes, unless there are more than `most`.
fn read(caller: &Caller<GuestState>, at: u32, length: u32, most: usize) -> Option<Vec<u8>> {
    if length as usize > most {
        return None;
    }
    let memory = caller.get_export("memory").and_then(Extern::into_memory)?;
    Some(memory.data(caller).get(at as usize..)?.get(..length as usize)?.to_vec())
}

fn write(mut caller: Caller<GuestState>, at: u32, length: u32) {
    let text = read(&caller, at, length, MOST_PICTURE);
    caller.data_mut().written.extend(text.unwrap_or_default());
}

fn is_left_out(mut caller: Caller<GuestState>, function: u32) {
    caller.data_mut().ending = Some(Ending::LeftOut(function as usize));
}

/// Each attempt gets fresh fuel. Any other message ends the check.
fn tell(mut caller: Caller<GuestState>, at: u32, length: u32) -> Result<(), Error> {
    let message = read(&caller, at, length, MOST_MESSAGE).as_deref().and_then(Message::read);
    let fuel_left = caller.get_fuel()?;
    let state = caller.data_mut();
    let fuel = state.fuel;
    state.fuel_spent += fuel.for_a_call - fuel_left;
    let last_attempt = std::mem::take(&mut state.attempt);
    state.ending = Some(match message {
        Some(Message::Attempt(_)) if state.fuel_spent > fuel.for_all => {
            Ending::Stopped(Stop::Slow, last_attempt)
        }
        Some(Message::Attempt(attempt)) => {
            state.attempt = attempt;
            return caller.set_fuel(fuel.for_a_call);
        }
        Some(Message::Ended(Outcome::Failed(failure))) => {
            Ending::Ended(Outcome::Failed(small_enough(failure)))
        }
        Some(Message::Ended(outcome)) => Ending::Ended(outcome),
        Some(Message::Crashed(stop)) => Ending::Stopped(stop, last_attempt),
        None => Ending::Broken("what the check said was too long".into()),
    });
    Err(Error::new("the check is over"))
}

fn small_enough(failure: Failure) -> Failure {
    let picture = failure.picture.filter(|svg| svg.len() <= MOST_PICTURE);
    Failure { got: shortened(&failure.got), picture, ..failure }
}

pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_TEXT) {
        Some((end, _)) => format!("{}… (cut short)", &text[..end]),
        None => text.into(),
    }
}
