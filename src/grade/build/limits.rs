//! Runs a tool on a student's code, within limits of processor time, memory and output.

use std::fmt::{self, Display, Formatter};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Of the processor's time. Honest work takes about a tenth of each.
const TIME_TO_BUILD: Duration = Duration::from_millis(3000);
const TIME_TO_CHECK: Duration = Duration::from_millis(1500);
const MOST_MEMORY: u64 = 2 << 30;
const MOST_OUTPUT: u64 = 16 << 20;

pub struct ToolRun {
    pub succeeded: bool,
    /// Both of its streams.
    pub output: String,
    /// The limit at which it was stopped.
    pub stopped: Option<Limit>,
}

#[derive(Clone, Copy)]
pub enum Limit {
    Time(Duration),
    Memory,
}

impl Display for Limit {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Time(time) => write!(out, "took over {} seconds", time.as_secs_f64()),
            Self::Memory => write!(out, "took too much memory"),
        }
    }
}

/// A compiler that is asked only to check gets less time than one that builds.
pub fn run(command: &mut Command) -> io::Result<ToolRun> {
    let only_checks = command.get_args().any(|word| word == "--emit=metadata");
    let most_time = if only_checks { TIME_TO_CHECK } else { TIME_TO_BUILD };
    let mut log = tempfile::tempfile()?;
    let mut child = command.stdout(log.try_clone()?).stderr(log.try_clone()?).spawn()?;
    let stopped = wait_for_end_or_limit(&mut child, &log, most_time);
    // It may have ended by itself already.
    let _ = child.kill();
    let succeeded = child.wait()?.success();

    let mut output = Vec::new();
    log.rewind()?;
    log.take(MOST_OUTPUT).read_to_end(&mut output)?;
    Ok(ToolRun { succeeded, output: String::from_utf8_lossy(&output).into(), stopped: stopped? })
}

fn wait_for_end_or_limit(
    child: &mut Child,
    log: &File,
    most_time: Duration,
) -> io::Result<Option<Limit>> {
    let began = Instant::now();
    // Most are done before they could meet a limit, and need not be measured.
    while began.elapsed() < Duration::from_secs(1) {
        if child.try_wait()?.is_some() {
            return Ok(None);
        }
        sleep(Duration::from_millis(4));
    }
    let mut system = System::new();
    while child.try_wait()?.is_none() {
        // Where processes cannot be measured, the clock is all that there is.
        let (time, memory) = usage(&mut system, child).unwrap_or((began.elapsed() / 10, 0));
        if time > most_time {
            return Ok(Some(Limit::Time(most_time)));
        }
        if memory > MOST_MEMORY || log.metadata()?.len() > MOST_OUTPUT {
            return Ok(Some(Limit::Memory));
        }
        sleep(Duration::from_millis(40));
    }
    Ok(None)
}

/// The processor time that it has used, and its memory in bytes.
fn usage(system: &mut System, child: &Child) -> Option<(Duration, u64)> {
    let pid = Pid::from_u32(child.id());
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
    let process = system.process(pid)?;
    Some((Duration::from_millis(process.accumulated_cpu_time()), process.memory()))
}
