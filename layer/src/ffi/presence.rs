//! Which threads are in the layer's code, on Windows.
//!
//! `ExitProcess` kills the other threads before a library hears of the exit. One that died in the
//! layer may hold any of its locks for ever.

/// Held by a thread while it may take the layer's locks.
pub struct Presence(());

impl Presence {
    #[inline(always)]
    pub fn enter() -> Self {
        #[cfg(windows)]
        windows::step(1);
        Self(())
    }

    /// Whether the exit has killed a thread that held one.
    pub fn is_stranded() -> bool {
        cfg_select! {
            windows => windows::lost_a_thread(),
            _ => false,
        }
    }
}

#[cfg(windows)]
impl Drop for Presence {
    #[inline]
    fn drop(&mut self) {
        windows::step(-1);
    }
}

#[cfg(windows)]
mod windows {
    use std::sync::Arc;
    use std::sync::atomic::Ordering::{Relaxed, SeqCst};
    use std::sync::atomic::{AtomicI32, compiler_fence};

    use parking_lot::Mutex;
    use windows_sys::Win32::System::Threading::GetCurrentThreadId;

    /// Only its own thread writes it, so a call costs no locked instruction and shares no cache line.
    #[repr(align(64))]
    struct Thread {
        id: u32,
        depth: AtomicI32,
    }

    static THREADS: Mutex<Vec<Arc<Thread>>> = Mutex::new(Vec::new());
    thread_local!(static THIS: Arc<Thread> = register());

    #[link(name = "ntdll")]
    unsafe extern "system" {
        safe fn RtlDllShutdownInProgress() -> u8;
    }

    fn this_id() -> u32 {
        // SAFETY: it has no preconditions.
        unsafe { GetCurrentThreadId() }
    }

    fn register() -> Arc<Thread> {
        let this = Arc::new(Thread { id: this_id(), depth: 0.into() });
        let mut threads = THREADS.lock();
        threads.retain(|thread| Arc::strong_count(thread) > 1);
        threads.push(this.clone());
        this
    }

    #[inline]
    pub fn step(by: i32) {
        compiler_fence(SeqCst);
        // This fails only while the thread ends.
        let _ = THIS.try_with(|this| this.depth.store(this.depth.load(Relaxed) + by, Relaxed));
        compiler_fence(SeqCst);
    }

    pub fn lost_a_thread() -> bool {
        let was_inside =
            |other: &Arc<Thread>| other.id != this_id() && other.depth.load(Relaxed) != 0;
        RtlDllShutdownInProgress() != 0
            && THREADS.try_lock().is_none_or(|threads| threads.iter().any(was_inside))
    }
}
