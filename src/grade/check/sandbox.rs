//! Runs a student's code in an interpreter. All that it can do to the outside is to say things.
//! The limits count fuel and not time, so a busy machine gives the same marks.

use std::cell::Cell;

use wasmi::{
    Caller, Config, Engine, Error, Extern, Linker, Module, Store, StoreLimits, StoreLimitsBuilder,
    TrapCode,
};

use crate::kit::support::checks::outcome::{Failure, Message, Outcome, Stop};

/// For one call of the student's function. A shuffle of 1,000 swaps takes half a million.
/// Once a call has run away, the rest of its step get only what their checks may use in all.
const FUEL_FOR_A_CALL: u64 = 2_000_000_000;
/// Each runaway halves the fuel for later steps' calls, down to this, so that many cost little more.
const LEAST_FUEL_FOR_A_CALL: u64 = 250_000_000;
const FUEL_TO_SPARE: u64 = 100_000_000;
/// A check may use twice what it does on the solution. Past that, all share one reserve.
const FUEL_IN_RESERVE: u64 = 14_000_000_000;
const MOST_MEMORY: usize = 128 << 20;
const MOST_CALLS_DEEP: usize = 50_000;
const MOST_TEXT: usize = 2000;
const MOST_PICTURE: usize = 4 << 20;
const MOST_MESSAGE: usize = 32 << 20;

pub struct Sandbox {
    module: Module,
    linker: Linker<GuestState>,
    runaway_step: Cell<usize>,
    patience: Cell<u64>,
    reserve: Cell<u64>,
}

/// The checks' own `Check`.
pub struct Check {
    pub step: usize,
    pub points: u32,
    pub function: String,
    pub name: String,
    index: usize,
    fuel: u64,
}

pub enum Ending {
    Ended(Outcome),
    /// With the attempt that never returned.
    Stopped(Stop, Failure),
    /// It came to one of the solution's functions, whose place no function of the student's took.
    Lacked(usize),
    /// The interpreter failed.
    Broken(String),
}

/// What assets/grade/guest.rs has said in one call.
#[derive(Default)]
struct GuestState {
    attempt: Failure,
    end: Option<Ending>,
    written: Vec<u8>,
    fuel_for_a_call: u64,
    fuel_for_all: u64,
    fuel_spent: u64,
    limits: StoreLimits,
}

impl Sandbox {
    pub fn new(wasm: &[u8]) -> Result<Self, Error> {
        let mut config = Config::default();
        config.consume_fuel(true).set_max_recursion_depth(MOST_CALLS_DEEP);
        let engine = Engine::new(config.set_max_stack_height(32 << 20));
        let (module, mut linker) = (Module::new(&engine, wasm)?, Linker::new(&engine));
        linker.func_wrap("marker", "tell", tell)?.func_wrap("marker", "write", write)?;
        linker.func_wrap("marker", "lacked", |mut caller: Caller<GuestState>, function: u32| {
            caller.data_mut().end = Some(Ending::Lacked(function as usize));
        })?;
        // miniquad asks for the browser's clock and console. These do nothing, and return zero.
        for import in module.imports().filter(|import| import.module() != "marker") {
            if let Some(kind) = import.ty().func() {
                linker.func_new(import.module(), import.name(), kind.clone(), |_, _, _| Ok(()))?;
            }
        }
        let (patience, reserve) = (Cell::new(FUEL_FOR_A_CALL), Cell::new(FUEL_IN_RESERVE));
        Ok(Self { module, linker, runaway_step: Cell::new(0), patience, reserve })
    }

    /// Only for the solution. It measures each on that, and stops at one that does not pass.
    pub fn checks(&self) -> Vec<Check> {
        let check = |(index, line): (usize, &str)| {
            let [step, points, function, name] = *Vec::from_iter(line.split('\t')) else {
                return None;
            };
            let (step, points) = (step.parse().ok()?, points.parse().ok()?);
            let heard = self.call("check", index, u64::MAX, (FUEL_FOR_A_CALL, u64::MAX)).0;
            matches!(heard.end, Some(Ending::Ended(Outcome::Passed))).then_some(())?;
            let fuel = 2 * heard.fuel_spent + FUEL_TO_SPARE;
            Some(Check { step, points, function: function.into(), name: name.into(), index, fuel })
        };
        let list = self.call("list", 0, 0, (FUEL_FOR_A_CALL, 0)).0.written;
        String::from_utf8_lossy(&list).lines().enumerate().map_while(check).collect()
    }

    /// Returns what it printed too. Each bit of `functions` puts one of the student's functions in
    /// the place of the solution's.
    pub fn check(&self, check: &Check, functions: u64) -> (Ending, String) {
        let patience = if self.runaway_step.get() == check.step { 0 } else { self.patience.get() };
        let fuel = (check.fuel.clamp(patience, FUEL_FOR_A_CALL), check.fuel + self.reserve.get());
        let (heard, ended) = self.call("check", check.index, functions, fuel);
        self.reserve.set(fuel.1.saturating_sub(heard.fuel_spent).min(self.reserve.get()));
        let printed = shortened(&String::from_utf8_lossy(&heard.written));
        let error = ended.err().unwrap_or(Error::new("the check said nothing"));
        let stop = match (heard.end, error.as_trap_code()) {
            (Some(ending), _) => return (ending, printed),
            (_, Some(TrapCode::OutOfFuel)) => Stop::Endless,
            // The stack lies at the bottom of the memory, and grows down out of it.
            (_, Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds)) => Stop::Recursion,
            (_, Some(TrapCode::UnreachableCodeReached)) => Stop::Exit,
            (_, Some(TrapCode::GrowthOperationLimited)) => Stop::Memory,
            _ => return (Ending::Broken(error.to_string()), printed),
        };
        if self.runaway_step.replace(check.step) != check.step && matches!(stop, Stop::Endless) {
            self.patience.set(LEAST_FUEL_FOR_A_CALL.max(self.patience.get() / 2));
        }
        (Ending::Stopped(stop, heard.attempt), printed)
    }

    /// The board at the start, after a turn and at the end, up to the first that cannot be drawn.
    pub fn pictures(&self, functions: u64) -> Vec<String> {
        let draw = |moment| {
            let (heard, ended) = self.call("picture", moment, functions, (self.patience.get(), 0));
            String::from_utf8(heard.written).ok().filter(|svg| ended.is_ok() && !svg.is_empty())
        };
        (0..3).map_while(draw).collect()
    }

    /// Each call has a new instance, so that nothing is left over from the one before.
    fn call(
        &self,
        name: &str,
        argument: usize,
        functions: u64,
        (fuel_for_a_call, fuel_for_all): (u64, u64),
    ) -> (GuestState, Result<(), Error>) {
        let limits = StoreLimitsBuilder::new().memory_size(MOST_MEMORY).trap_on_grow_failure(true);
        let limits = limits.build();
        let heard = GuestState { fuel_for_a_call, fuel_for_all, limits, ..GuestState::default() };
        let mut store = Store::new(self.module.engine(), heard);
        store.limiter(|heard| &mut heard.limits);
        let ended = store.set_fuel(fuel_for_a_call).and_then(|()| {
            let instance = self.linker.instantiate_and_start(&mut store, &self.module)?;
            instance.get_typed_func::<u64, ()>(&store, "install")?.call(&mut store, functions)?;
            instance.get_typed_func::<u32, ()>(&store, name)?.call(&mut store, argument as u32)
        });
        (store.into_data(), ended)
    }
}

/// The guest's bytes, unless there are too many to keep.
fn read(caller: &Caller<GuestState>, at: u32, length: u32) -> Option<Vec<u8>> {
    let memory = caller.get_export("memory").and_then(Extern::into_memory)?;
    let bytes = memory.data(caller).get(at as usize..)?.get(..length as usize)?;
    (bytes.len() <= MOST_MESSAGE).then(|| bytes.to_vec())
}

fn write(mut caller: Caller<GuestState>, at: u32, length: u32) {
    let text = read(&caller, at, length).filter(|text| text.len() <= MOST_PICTURE);
    caller.data_mut().written.extend(text.unwrap_or_default());
}

fn tell(mut caller: Caller<GuestState>, at: u32, length: u32) -> Result<(), Error> {
    let message = read(&caller, at, length).as_deref().and_then(Message::read);
    let (fuel_left, heard) = (caller.get_fuel()?, caller.data_mut());
    heard.fuel_spent += heard.fuel_for_a_call - fuel_left;
    let last = std::mem::take(&mut heard.attempt);
    heard.end = Some(match message {
        Some(Message::Attempt(_)) if heard.fuel_spent > heard.fuel_for_all => {
            Ending::Stopped(Stop::Slow, last)
        }
        Some(Message::Attempt(attempt)) => {
            heard.attempt = attempt;
            return caller.set_fuel(caller.data().fuel_for_a_call);
        }
        Some(Message::Ended(Outcome::Failed(failure))) => {
            let picture = failure.picture.filter(|svg| svg.len() <= MOST_PICTURE);
            Ending::Ended(Outcome::Failed(Failure {
                got: shortened(&failure.got),
                picture,
                ..failure
            }))
        }
        Some(Message::Ended(outcome)) => Ending::Ended(outcome),
        Some(Message::Crashed(stop)) => Ending::Stopped(stop, last),
        None => Ending::Broken("what the check said was too long".into()),
    });
    Err(Error::new("the check is over"))
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_TEXT) {
        Some((end, _)) => format!("{}… (cut short)", &text[..end]),
        None => text.into(),
    }
}
