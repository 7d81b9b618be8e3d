//! Runs a program that may crash or hang, and never waits for it past its time.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

const POLL: Duration = Duration::from_millis(5);
/// A process that is stuck in a kernel driver does not die when it is killed.
const TIME_TO_DIE: Duration = Duration::from_secs(2);
const TIME_TO_ANSWER: Duration = Duration::from_secs(30);
const MOST_OUTPUT: u64 = 16 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    /// It was killed at its own limit.
    Hung(Duration),
    /// It was killed because the run's time was up, or the run was interrupted.
    CutShort,
}

pub struct Ended {
    pub ending: Ending,
    /// Standard output and standard error together.
    pub output: String,
}

impl Ended {
    /// What went wrong, unless it exited with success.
    pub fn trouble(&self) -> Option<String> {
        match self.ending {
            Ending::Exited(status) => (!status.success()).then(|| status.to_string()),
            Ending::Hung(limit) => Some(format!("no end after {limit:?}")),
            Ending::CutShort => Some("cut short".into()),
        }
    }
}

/// From now on a request to stop ends the processes that run, and not this one.
pub fn catch_interrupts() -> io::Result<()> {
    for &signal in platform::STOPPING_SIGNALS {
        let note = || INTERRUPTED.store(true, Ordering::SeqCst);
        // SAFETY: the handler only stores to an atomic.
        unsafe { signal_hook_registry::register(signal, note) }?;
    }
    Ok(())
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::SeqCst)
}

pub fn has_time(end: Instant) -> bool {
    Instant::now() < end && !is_interrupted()
}

/// Runs `command` for `limit` at most, and not past `end`.
pub fn run(command: &mut Command, limit: Duration, end: Instant) -> Result<Ended> {
    // Not a pipe, which a child of the program could keep open.
    let log = NamedTempFile::new()?;
    command.stdin(Stdio::null());
    command.stdout(log.as_file().try_clone()?).stderr(log.as_file().try_clone()?);
    let mut child = platform::spawn_group(command)
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let start = Instant::now();
    let ending = match wait_while(&mut child, || start.elapsed() < limit && has_time(end))? {
        Some(status) => Ending::Exited(status),
        None => {
            let killed = Instant::now();
            platform::kill_group(&mut child);
            wait_while(&mut child, || killed.elapsed() < TIME_TO_DIE)?;
            if killed - start < limit { Ending::CutShort } else { Ending::Hung(limit) }
        }
    };
    let mut output = vec![];
    log.reopen()?.take(MOST_OUTPUT).read_to_end(&mut output)?;
    Ok(Ended { ending, output: String::from_utf8_lossy(&output).into() })
}

/// The output of a short `command` that the run depends on.
pub fn ask(command: &mut Command) -> Result<String> {
    let ended = run(command, TIME_TO_ANSWER, Instant::now() + 2 * TIME_TO_ANSWER)?;
    match ended.trouble() {
        Some(trouble) => bail!("{trouble}\n{}", ended.output.trim_end()),
        None => Ok(ended.output),
    }
}

fn wait_while(child: &mut Child, is_patient: impl Fn() -> bool) -> io::Result<Option<ExitStatus>> {
    loop {
        let status = child.try_wait()?;
        if status.is_some() || !is_patient() {
            return Ok(status);
        }
        sleep(POLL);
    }
}

pub use platform::processor_time;

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;

    use super::*;

    pub const STOPPING_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

    pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    pub fn kill_group(leader: &mut Child) {
        // SAFETY: `kill` touches no memory. The leader is not reaped yet, so the id is still its own.
        unsafe { libc::kill(-leader.id().cast_signed(), libc::SIGKILL) };
    }

    /// In seconds, of all the processes that have ended.
    pub fn processor_time() -> Option<f64> {
        // SAFETY: the structure holds only integers, and the call writes only to it.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            (libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage) == 0).then_some(usage)?
        };
        let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
        Some(seconds(usage.ru_utime) + seconds(usage.ru_stime))
    }
}

/// Bundles are made only for Linux.
#[cfg(not(unix))]
mod platform {
    use super::*;

    pub const STOPPING_SIGNALS: &[i32] = &[libc::SIGINT];

    pub fn spawn_group(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn kill_group(leader: &mut Child) {
        let _ = leader.kill();
    }

    pub fn processor_time() -> Option<f64> {
        None
    }
}
