//! A thread that looks at pending work while the application is stuck in a wait, or makes no call.
//!
//! It makes no Vulkan call and calls no callback: both could run the application's code on a
//! thread that is not its own.
//!
//! It runs under `vksan run`. What it finds goes to the journal as provisional files, which are removed when
//! the batch finishes.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use crate::ffi::Presence;

const INTERVAL: Duration = Duration::from_millis(200);

type Look = Box<dyn Fn() + Send>;

#[derive(Default)]
pub struct Watcher(Arc<Mutex<Option<Look>>>);

impl Watcher {
    /// Calls `look` a few times a second. Without a thread, only the application's calls look.
    pub fn start(&self, look: impl Fn() + Send + 'static) {
        *self.0.lock() = Some(Box::new(look));
        let look = self.0.clone();
        let watch = move || {
            loop {
                thread::sleep(INTERVAL);
                let _presence = Presence::enter();
                let Some(look) = &*look.lock() else { break };
                look();
            }
        };
        let _ = without_signals(|| thread::Builder::new().name("vksan".into()).spawn(watch));
    }

    /// Returns once the last look is over. The thread is not joined: on Windows it cannot end while
    /// a library's destructor runs, and at the exit it has been killed.
    pub fn stop(&self) {
        self.0.lock().take();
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
