//! The instances and devices of the process, by the loader's key.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

use crate::context::dispatchables::{Dispatchables, LastFound};
use crate::context::instance::Instance;
use crate::context::registry::Registry;
use crate::device::Device;
use crate::ffi::loader::DispatchKey;
use crate::ffi::{Next, Presence, panics};
use crate::submit::Ending;

type ByKey<T> = LazyLock<Registry<DispatchKey, Arc<T>>>;

pub static INSTANCES: ByKey<Instance> = LazyLock::new(Registry::default);
pub static DEVICES: LazyLock<Dispatchables<DispatchKey, Device>> = LazyLock::new(|| {
    thread_local!(static LAST: LastFound<DispatchKey, Device> = const { LastFound::new(None) });
    Dispatchables::new(&LAST)
});
/// Every device has one, even if the layer failed to make its state.
pub static NEXT_DEVICES: ByKey<Next> = LazyLock::new(Registry::default);

/// Has the findings of devices that are still alive at the exit delivered then.
///
/// This makes no Vulkan call and destroys nothing, so it does not matter what else is gone.
pub fn drain_at_exit() {
    static REGISTER: Once = Once::new();
    static PROCESS: LazyLock<u32> = LazyLock::new(std::process::id);
    static DONE: AtomicBool = AtomicBool::new(false);
    extern "C" fn drain() {
        // A forked child has its parent's pending work, and not its driver's threads.
        let is_fork = *PROCESS != std::process::id();
        if DONE.swap(true, Ordering::SeqCst) || is_fork || Presence::is_stranded() {
            return;
        }
        for device in DEVICES.values() {
            let instance = &device.driver.debug.instance;
            // The application's callbacks may have gone with its statics or its interpreter.
            instance.messengers.abandon();
            if let Err(panic) =
                panics::catch(|| device.queues.drain(device.decoder(), Ending::Left))
            {
                instance.report(&panic.finding("vksan failed at the exit".into()));
            }
            device.driver.debug.announce_warnings();
        }
    }
    REGISTER.call_once(|| {
        LazyLock::force(&PROCESS);
        // SAFETY: the C library runs it no later than when this library is unloaded.
        unsafe { libc::atexit(drain) };
        #[cfg(windows)]
        super::windows::before_threads_die(drain);
    });
}
