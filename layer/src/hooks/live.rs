//! The instances, devices and command buffers of the process, by handle.

use std::cell::UnsafeCell;
use std::sync::{Arc, LazyLock, Once};

use ash::vk::{self, Handle};

use super::dispatchable::{Dispatchables, Last, Live};
use crate::command::{Recorder, Transcript};
use crate::context::brief_lock::BriefLock;
use crate::context::instance::Instance;
use crate::context::registry::Registry;
use crate::device::Device;
use crate::submit::Ending;
use crate::vulkan::loader::DispatchKey;

const INVALID_DEVICE: &str = "the application used a device that is not valid";

pub struct CommandBuffer {
    pub device: Arc<Device>,
    pub is_secondary: bool,
    pub recorder: BriefLock<Recorder>,
    /// It has no lock, which would cost more than keeping a command does.
    pub transcript: UnsafeCell<Transcript>,
}

// SAFETY: the transcript owns what it points to. Only a call that records changes it, and Vulkan
// lets no other call use the command buffer meanwhile.
unsafe impl Send for CommandBuffer {}
// SAFETY: as for `Send`.
unsafe impl Sync for CommandBuffer {}

impl CommandBuffer {
    pub fn new(device: &Arc<Device>, is_secondary: bool, recorder: Recorder) -> Arc<Self> {
        let (device, recorder) = (device.clone(), BriefLock::new(recorder));
        Arc::new(Self { device, is_secondary, recorder, transcript: UnsafeCell::default() })
    }
}

pub static INSTANCES: LazyLock<Registry<DispatchKey, Arc<Instance>>> =
    LazyLock::new(Registry::default);
pub static DEVICES: LazyLock<Dispatchables<DispatchKey, Device>> =
    LazyLock::new(|| Dispatchables::new(&LAST_DEVICE));
pub static COMMAND_BUFFERS: LazyLock<Dispatchables<vk::CommandBuffer, CommandBuffer>> =
    LazyLock::new(|| Dispatchables::new(&LAST_COMMAND_BUFFER));

thread_local! {
    static LAST_DEVICE: Last<DispatchKey, Device> = const { Last::new(None) };
    static LAST_COMMAND_BUFFER: Last<vk::CommandBuffer, CommandBuffer> = const { Last::new(None) };
}

/// # Safety
/// `handle` is an instance or a physical device.
pub unsafe fn try_instance(handle: impl Handle) -> Option<Arc<Instance>> {
    // SAFETY: as the caller promises.
    INSTANCES.get(unsafe { DispatchKey::of(handle) })
}

/// # Safety
/// `handle` is a live instance or one of its physical devices.
pub unsafe fn instance(handle: impl Handle) -> Arc<Instance> {
    // SAFETY: as the caller promises.
    unsafe { try_instance(handle) }.expect("the application used an instance that is not valid")
}

/// # Safety
/// `handle` is a live device, or one of its queues or command buffers.
pub unsafe fn device(handle: impl Handle) -> Live<Device> {
    // SAFETY: as the caller promises.
    DEVICES.in_call(unsafe { DispatchKey::of(handle) }).expect(INVALID_DEVICE)
}

/// The same, to be kept.
///
/// # Safety
/// As for [`device`].
pub unsafe fn shared_device(handle: impl Handle) -> Arc<Device> {
    // SAFETY: as the caller promises.
    DEVICES.get(unsafe { DispatchKey::of(handle) }).expect(INVALID_DEVICE)
}

/// `handle` is the one that the running hook was called on.
#[inline]
pub fn command_buffer(handle: vk::CommandBuffer) -> Live<CommandBuffer> {
    COMMAND_BUFFERS
        .in_call(handle)
        .expect("the application used a command buffer that is not valid")
}

/// Has the findings of devices that are still alive at the exit delivered then.
///
/// This makes no Vulkan call and destroys nothing, so it does not matter what else is gone.
pub fn drain_at_exit() {
    static REGISTER: Once = Once::new();
    static PROCESS: LazyLock<u32> = LazyLock::new(std::process::id);

    extern "C" fn drain() {
        // A forked child has its parent's pending work, and not its driver's threads.
        for device in DEVICES.values().into_iter().filter(|_| *PROCESS == std::process::id()) {
            // The application's callbacks may have gone with its statics or its interpreter.
            device.driver.voice.instance.messengers.abandon();
            device.queues.drain(device.decoder(), Ending::Left);
        }
    }

    REGISTER.call_once(|| {
        LazyLock::force(&PROCESS);
        // SAFETY: the C library runs it no later than when this library is unloaded.
        unsafe { libc::atexit(drain) };
    });
}
