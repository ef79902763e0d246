//! Runs a student's code in a WebAssembly interpreter.
//!
//! A set of functions is a number here. Each bit puts one of the student's functions in the place
//! of the solution's.

use wasmi::{Config, Engine, Error, Linker, Module, Store, TrapCode};

use super::fuel::{self, Limits};
use super::guest::{self, Ending, GuestState};
use crate::kit::support::checks::outcome::{Outcome, Stop};

const MOST_CALLS_DEEP: usize = 50_000;
const MOST_STACK: usize = 32 << 20;
const ALL_FUNCTIONS: u64 = u64::MAX;
/// The board at the start, after a turn and at the end.
const MOMENTS: usize = 3;
const ONE_CALL: Limits = Limits { for_a_call: fuel::FOR_A_CALL, for_all: 0 };

pub struct Sandbox {
    module: Module,
    linker: Linker<GuestState>,
}

/// The marker's view of one of the kit's checks.
pub struct Check {
    pub step: usize,
    pub points: u32,
    pub function: String,
    pub name: String,
    /// The fuel that it may use.
    pub allowance: u64,
    index: usize,
}

/// One run of one check.
pub struct Run {
    pub ending: Ending,
    pub printed: String,
    pub fuel_spent: u64,
    /// The interpreter had to stop it.
    pub has_run_away: bool,
}

impl Sandbox {
    pub fn new(wasm: &[u8]) -> Result<Self, Error> {
        let mut config = Config::default();
        config.consume_fuel(true);
        config.set_max_recursion_depth(MOST_CALLS_DEEP).set_max_stack_height(MOST_STACK);
        let module = Module::new(&Engine::new(&config), wasm)?;
        Ok(Self { linker: guest::linker_for(&module)?, module })
    }

    /// For the solution: the checks up to the first that it does not pass.
    pub fn checks_that_pass(&self) -> Vec<Check> {
        let (list, _) = self.call("list", 0, 0, ONE_CALL);
        let unlimited = Limits { for_all: u64::MAX, ..ONE_CALL };
        let mut checks = Vec::new();
        for (index, line) in String::from_utf8_lossy(&list.written).lines().enumerate() {
            let Some(check) = Check::from_line(index, line) else { break };
            let run = self.run(&check, ALL_FUNCTIONS, unlimited);
            if !run.has_passed() {
                break;
            }
            checks.push(Check { allowance: fuel::allowance(run.fuel_spent), ..check });
        }
        checks
    }

    pub fn run(&self, check: &Check, functions: u64, fuel: Limits) -> Run {
        let (state, result) = self.call("check", check.index, functions, fuel);
        let printed = guest::shortened(&String::from_utf8_lossy(&state.written));
        let fuel_spent = state.fuel_spent;
        if let Some(ending) = state.ending {
            return Run { ending, printed, fuel_spent, has_run_away: false };
        }
        let error = result.err().unwrap_or(Error::new("the check said nothing"));
        let stop = error.as_trap_code().and_then(stop_of);
        let has_run_away = stop.is_some();
        let ending = match stop {
            Some(stop) => Ending::Stopped(stop, state.attempt),
            None => Ending::Broken(error.to_string()),
        };
        Run { ending, printed, fuel_spent, has_run_away }
    }

    /// SVG of each moment, up to the first that cannot be drawn.
    pub fn pictures(&self, functions: u64) -> Vec<String> {
        let mut pictures = Vec::new();
        for moment in 0..MOMENTS {
            let (state, result) = self.call("picture", moment, functions, ONE_CALL);
            match String::from_utf8(state.written) {
                Ok(svg) if result.is_ok() && !svg.is_empty() => pictures.push(svg),
                _ => break,
            }
        }
        pictures
    }

    /// Each call has a new instance, so that nothing is left over from the one before.
    fn call(
        &self,
        name: &str,
        argument: usize,
        functions: u64,
        fuel: Limits,
    ) -> (GuestState, Result<(), Error>) {
        let mut store = Store::new(self.module.engine(), GuestState::new(fuel));
        store.limiter(|state| &mut state.memory);
        let result = store.set_fuel(fuel.for_a_call).and_then(|()| {
            let instance = self.linker.instantiate_and_start(&mut store, &self.module)?;
            instance.get_typed_func::<u64, ()>(&store, "install")?.call(&mut store, functions)?;
            instance.get_typed_func::<u32, ()>(&store, name)?.call(&mut store, argument as u32)
        });
        (store.into_data(), result)
    }
}

fn stop_of(trap: TrapCode) -> Option<Stop> {
    match trap {
        TrapCode::OutOfFuel => Some(Stop::Endless),
        // The stack lies at the bottom of the memory, and grows down out of it.
        TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds => Some(Stop::Recursion),
        TrapCode::UnreachableCodeReached => Some(Stop::Exit),
        TrapCode::GrowthOperationLimited => Some(Stop::Memory),
        _ => None,
    }
}

impl Check {
    /// The guest lists a check as its step, points, function and name, with tabs between.
    fn from_line(index: usize, line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self {
            step: fields.next()?.parse().ok()?,
            points: fields.next()?.parse().ok()?,
            function: fields.next()?.into(),
            name: fields.next()?.into(),
            allowance: 0,
            index,
        })
    }
}

impl Run {
    pub fn has_passed(&self) -> bool {
        matches!(self.ending, Ending::Ended(Outcome::Passed))
    }
}
