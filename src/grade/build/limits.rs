//! Runs a tool on a student's code, within limits of processor time, memory and output.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Of the processor's time. Honest work takes about a tenth of each.
const SECONDS_TO_BUILD: f64 = 3.0;
const SECONDS_TO_CHECK: f64 = 1.5;
const MOST_MEMORY: u64 = 2 << 30;
const MOST_OUTPUT: u64 = 16 << 20;

pub struct Ran {
    pub succeeded: bool,
    /// Both of its streams.
    pub output: String,
    /// The limit that it met, such as "took over 3 seconds".
    pub stopped: Option<String>,
}

pub fn run(command: &mut Command) -> io::Result<Ran> {
    let mut log = tempfile::tempfile()?;
    let mut child = command.stdout(log.try_clone()?).stderr(log.try_clone()?).spawn()?;
    let only_checks = command.get_args().any(|word| word == "--emit=metadata");
    let stopped =
        watch(&mut child, &log, if only_checks { SECONDS_TO_CHECK } else { SECONDS_TO_BUILD });
    // It may have ended by itself already.
    let _ = child.kill();
    let succeeded = child.wait()?.success();
    let mut output = Vec::new();
    log.rewind()?;
    log.take(MOST_OUTPUT).read_to_end(&mut output)?;
    Ok(Ran { succeeded, output: String::from_utf8_lossy(&output).into(), stopped: stopped? })
}

fn watch(child: &mut Child, log: &File, seconds: f64) -> io::Result<Option<String>> {
    let (began, pid) = (Instant::now(), Pid::from_u32(child.id()));
    let mut system = None;
    while child.try_wait()?.is_none() {
        // Most are done before they could meet a limit.
        if began.elapsed() < Duration::from_secs(1) {
            sleep(Duration::from_millis(4));
            continue;
        }
        let system = system.get_or_insert_with(System::new);
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
        let (milliseconds, memory) = match system.process(pid) {
            Some(process) => (process.accumulated_cpu_time(), process.memory()),
            // Where processes cannot be watched, the clock is all that there is.
            None => (began.elapsed().as_millis() as u64 / 10, 0),
        };
        if milliseconds as f64 > seconds * 1000.0 {
            return Ok(Some(format!("took over {seconds} seconds")));
        } else if memory > MOST_MEMORY || log.metadata()?.len() > MOST_OUTPUT {
            return Ok(Some("took too much memory".into()));
        }
        sleep(Duration::from_millis(40));
    }
    Ok(None)
}
