//! Runs a student's code in an interpreter. All that it can do to the outside is to say things.
//! The limits count fuel and not time, so a busy machine gives the same marks.

use wasmi::{
    Caller, Config, Engine, Error, Extern, Instance, Linker, Module, Store, StoreLimits,
    StoreLimitsBuilder, TrapCode,
};

use super::marks::{CheckMark, Fault, StepMark, Verdict};
use super::outcome::{Failure, Message, Outcome, Stop};

/// For one call of the student's function. A shuffle of 1,000 swaps takes about a million.
const FUEL_FOR_A_CALL: u64 = 3_000_000_000;
const FUEL_FOR_A_CHECK: u64 = 60_000_000_000;
const MOST_MEMORY: usize = 128 << 20;
const MOST_CALLS_DEEP: usize = 50_000;
const MOST_TEXT: usize = 2000;
const MOST_PICTURE: usize = 4 << 20;
const MOST_MESSAGE: usize = 32 << 20;

pub struct Sandbox {
    module: Module,
    linker: Linker<Heard>,
    /// The step of each check.
    steps: Vec<usize>,
}

/// What assets/grade/guest.rs has said in one call.
#[derive(Default)]
struct Heard {
    attempt: Failure,
    end: Option<Message>,
    written: Vec<u8>,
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
        // miniquad asks for the browser's clock and console. These do nothing, and return zero.
        for import in module.imports().filter(|import| import.module() != "marker") {
            if let Some(kind) = import.ty().func() {
                linker.func_new(import.module(), import.name(), kind.clone(), |_, _, _| Ok(()))?;
            }
        }
        let mut sandbox = Self { module, linker, steps: Vec::new() };
        let (heard, ended) = sandbox.call("list", 0, 0);
        ended?;
        let step_of = |line: &str| line.split('\t').next()?.parse().ok();
        sandbox.steps =
            String::from_utf8_lossy(&heard.written).lines().map_while(step_of).collect();
        Ok(sandbox)
    }

    /// Runs a step's checks up to the first that fails. Each bit of `functions` puts one of the
    /// student's functions in the place of the solution's.
    pub fn mark(&self, step: usize, functions: u64) -> StepMark {
        let mut mark = StepMark { checks: Vec::new() };
        for index in (0..self.steps.len()).filter(|&index| self.steps[index] == step) {
            if mark.earns() {
                let (heard, ended) = self.call("check", index, functions);
                let printed = shortened(&String::from_utf8_lossy(&heard.written));
                mark.checks.push(CheckMark { verdict: heard.verdict(ended), printed });
            }
        }
        mark
    }

    /// The board at the start, after a turn and at the end, up to the first that cannot be drawn.
    pub fn pictures(&self, functions: u64) -> Vec<String> {
        let draw = |moment| {
            let (heard, ended) = self.call("picture", moment, functions);
            String::from_utf8(heard.written).ok().filter(|svg| ended.is_ok() && !svg.is_empty())
        };
        (0..3).map_while(draw).collect()
    }

    fn store(&self) -> Store<Heard> {
        let limits = StoreLimitsBuilder::new().memory_size(MOST_MEMORY).trap_on_grow_failure(true);
        let heard = Heard { limits: limits.build(), ..Heard::default() };
        let mut store = Store::new(self.module.engine(), heard);
        store.limiter(|heard| &mut heard.limits);
        store
    }

    fn start(&self, store: &mut Store<Heard>, functions: u64) -> Result<Instance, Error> {
        store.set_fuel(FUEL_FOR_A_CALL)?;
        let instance = self.linker.instantiate_and_start(&mut *store, &self.module)?;
        // A program that was compiled whole has no stand-ins to replace.
        if let Ok(install) = instance.get_typed_func::<u64, ()>(&*store, "install") {
            install.call(store, functions)?;
        }
        Ok(instance)
    }

    /// Each call has a new instance, so that nothing is left over from the one before.
    fn call(&self, name: &str, argument: usize, functions: u64) -> (Heard, Result<(), Error>) {
        let mut store = self.store();
        let ended = self.start(&mut store, functions).and_then(|instance| {
            instance.get_typed_func::<u32, ()>(&store, name)?.call(&mut store, argument as u32)
        });
        (store.into_data(), ended)
    }
}

/// The guest's bytes, unless there are too many to keep.
fn read(caller: &Caller<Heard>, at: u32, length: u32) -> Option<Vec<u8>> {
    let memory = caller.get_export("memory").and_then(Extern::into_memory)?;
    let bytes = memory.data(caller).get(at as usize..)?.get(..length as usize)?;
    (bytes.len() <= MOST_MESSAGE).then(|| bytes.to_vec())
}

fn write(mut caller: Caller<Heard>, at: u32, length: u32) {
    let text = read(&caller, at, length).filter(|text| text.len() <= MOST_PICTURE);
    caller.data_mut().written.extend(text.unwrap_or_default());
}

fn tell(mut caller: Caller<Heard>, at: u32, length: u32) -> Result<(), Error> {
    match read(&caller, at, length).as_deref().and_then(Message::read) {
        Some(Message::Attempt(attempt)) => {
            caller.data_mut().attempt = attempt;
            caller.data_mut().fuel_spent += FUEL_FOR_A_CALL - caller.get_fuel()?;
            if caller.data().fuel_spent > FUEL_FOR_A_CHECK {
                return Err(TrapCode::OutOfFuel.into());
            }
            caller.set_fuel(FUEL_FOR_A_CALL)?;
        }
        end => caller.data_mut().end = end,
    }
    Ok(())
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MOST_TEXT) {
        Some((end, _)) => format!("{}… (cut short)", &text[..end]),
        None => text.into(),
    }
}

impl Heard {
    fn verdict(self, ended: Result<(), Error>) -> Verdict {
        let stop = match (self.end, ended.err().and_then(|error| error.as_trap_code())) {
            (Some(Message::Ended(Outcome::Passed)), _) => return Verdict::Right,
            (Some(Message::Ended(Outcome::Unseen(why))), _) => return Verdict::Unseen(why),
            (Some(Message::Ended(Outcome::Failed(failure))), _) => {
                let picture = failure.picture.filter(|svg| svg.len() <= MOST_PICTURE);
                let got = shortened(&failure.got);
                return Verdict::Wrong(Fault::Answer(Failure { got, picture, ..failure }));
            }
            (Some(Message::Crashed(Stop::Crash(message, place))), _) => {
                let name = |path: String| path.rsplit('/').next().unwrap_or_default().to_owned();
                Stop::Crash(message, place.map(|(path, line)| (name(path), line)))
            }
            (_, Some(TrapCode::OutOfFuel)) if self.fuel_spent > FUEL_FOR_A_CHECK => Stop::Slow,
            (_, Some(TrapCode::OutOfFuel)) => Stop::Endless,
            // The stack lies at the bottom of the memory, and grows down out of it.
            (_, Some(TrapCode::StackOverflow | TrapCode::MemoryOutOfBounds)) => Stop::Recursion,
            (_, Some(TrapCode::UnreachableCodeReached)) => Stop::Exit,
            _ => Stop::Memory,
        };
        let failure = stop.explain(self.attempt);
        Verdict::Wrong(Fault::Stopped(stop, failure))
    }
}
