//! A thread that looks at pending work while the application is stuck in a wait, or makes no call.
//!
//! It makes no Vulkan call and calls no callback: both could run the application's code on a
//! thread that is not its own.
//!
//! It runs under `vksan run`. What it finds goes to the journal as provisional files, which are removed when
//! the batch finishes.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;

const INTERVAL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Watcher(Mutex<Option<(Sender<()>, JoinHandle<()>)>>);

impl Watcher {
    /// Calls `look` a few times a second. Without a thread, only the application's calls look.
    pub fn start(&self, look: impl Fn() + Send + 'static) {
        let (sender, stopped) = mpsc::channel();
        let watch = move || {
            while stopped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                look();
            }
        };
        let thread = without_signals(|| thread::Builder::new().name("vksan".into()).spawn(watch));
        *self.0.lock() = thread.ok().map(|thread| (sender, thread));
    }

    /// Returns once the thread has ended.
    pub fn stop(&self) {
        if let Some((sender, thread)) = self.0.lock().take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// A thread that `spawn` starts takes none of the signals that the application means to handle.
#[cfg(unix)]
fn without_signals<T>(spawn: impl FnOnce() -> T) -> T {
    // SAFETY: a set of signals may be all zeros, and both outlive the calls.
    unsafe {
        let [mut all, mut before] = std::mem::zeroed::<[libc::sigset_t; 2]>();
        libc::sigfillset(&mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &all, &mut before);
        let thread = spawn();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
        thread
    }
}

#[cfg(windows)]
fn without_signals<T>(spawn: impl FnOnce() -> T) -> T {
    spawn()
}
