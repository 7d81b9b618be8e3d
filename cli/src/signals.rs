//! Keeps vksan alive when it is told to stop, so that the program ends first and its findings are
//! still reported.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// The program's process id while it runs, else 0.
static PROGRAM: AtomicU32 = AtomicU32::new(0);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, requests to stop are for the process `program`. Call this once it has started, so
/// that it inherits the signals that vksan was told to ignore.
pub fn pass_to(program: u32) -> io::Result<()> {
    PROGRAM.store(program, SeqCst);
    listen()
}

/// The program has ended, and its id may be given to another process.
pub fn stop_passing() {
    PROGRAM.store(0, SeqCst);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    let pass_on = |info: &libc::siginfo_t| {
        INTERRUPTED.store(true, SeqCst);
        // SAFETY: for these signals the field is the sender's id, or zero for the kernel.
        let sender = unsafe { info.si_pid() };
        // A key at the terminal has already signalled the whole group, the program included.
        let from_keyboard = sender == 0 && matches!(info.si_signo, libc::SIGINT | libc::SIGQUIT);
        let program = PROGRAM.load(SeqCst);
        if program != 0 && !from_keyboard {
            // SAFETY: `kill` touches no memory.
            unsafe { libc::kill(program.cast_signed(), info.si_signo) };
        }
    };
    for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGHUP] {
        // SAFETY: the handler uses only atomics and `kill`, which are async-signal-safe.
        unsafe { signal_hook_registry::register_sigaction(signal, pass_on) }?;
    }
    Ok(())
}

/// The console gives Ctrl-C, Ctrl-Break and its own closing to every process on it.
#[cfg(windows)]
fn listen() -> io::Result<()> {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    extern "system" fn handle(event: u32) -> windows_sys::core::BOOL {
        INTERRUPTED.store(true, SeqCst);
        if event == CTRL_CLOSE_EVENT {
            // Windows ends the process when this thread returns, or else after five seconds.
            std::thread::sleep(std::time::Duration::MAX);
        }
        true.into()
    }
    // SAFETY: the handler may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
