//! Locks for state that threads seldom meet at.
//!
//! They take one atomic instruction where a parking lock takes two, and those are most of what a hook costs.
//! So nobody wakes a waiter: it asks again.

use std::thread;
use std::time::Duration;

use spin::mutex::{SpinMutex, SpinMutexGuard};

/// How often a waiter yields before it begins to sleep.
const YIELDS: u32 = 100;
const NAP: Duration = Duration::from_micros(50);

#[derive(Default)]
pub struct BriefLock<T>(SpinMutex<T>);

pub type SetOnce<T> = spin::once::Once<T, spin::Yield>;

impl<T> BriefLock<T> {
    pub fn new(value: T) -> Self {
        Self(SpinMutex::new(value))
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut()
    }

    #[inline(always)]
    pub fn lock(&self) -> SpinMutexGuard<'_, T> {
        self.0.try_lock().unwrap_or_else(|| self.wait())
    }

    /// The holder may be writing a million descriptors, or have a lower priority, to which a yield gives nothing.
    #[cold]
    fn wait(&self) -> SpinMutexGuard<'_, T> {
        let mut yields = 0..YIELDS;
        loop {
            match yields.next() {
                Some(_) => thread::yield_now(),
                None => thread::sleep(NAP),
            }
            if let Some(guard) = self.0.try_lock() {
                return guard;
            }
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::fs;
    use std::path::Path;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_long_wait_is_spent_asleep() {
        let (lock, (sender, receiver)) = (BriefLock::new(0), mpsc::channel());
        thread::scope(|scope| {
            let mut held = lock.lock();
            let waiter = scope.spawn(|| {
                sender.send(fs::read_link("/proc/thread-self").unwrap()).unwrap();
                *lock.lock()
            });
            let status = Path::new("/proc").join(receiver.recv().unwrap()).join("status");
            let is_asleep = |_| {
                thread::sleep(NAP);
                fs::read_to_string(&status).unwrap().contains("(sleeping)")
            };
            assert!((0..200_000).any(is_asleep));
            *held = 1;
            drop(held);
            assert_eq!(waiter.join().unwrap(), 1);
        });
    }
}
