//! The state that the hooks of a command buffer are given, and the way to it from a handle.

use std::sync::{Arc, LazyLock};

use ash::vk;
use parking_lot::Mutex;
use vksan_report::Finding;

use crate::context::registry::Registry;
use crate::device::{CommandPool, Device};
use crate::ffi::hook::Level;
use crate::ffi::{Command, CommandBufferLevel, DeviceLevel, Next, Valid};
use crate::record::{Action, Notes, Recorder, Recording, Transcript};

pub struct CommandBuffer {
    pub device: Arc<Device>,
    pub pool: CommandPool,
    pub is_secondary: bool,
    pub recorder: Recorder,
    /// What features keep with the recording that is being made.
    pub notes: Notes,
    pub transcript: Transcript,
}

/// A command buffer between calls. Each call holds the lock from start to end.
pub struct Shared {
    pub device: Arc<Device>,
    pub state: Mutex<CommandBuffer>,
}

/// Those of every device.
pub static COMMAND_BUFFERS: LazyLock<Registry<vk::CommandBuffer, Arc<Shared>>> =
    LazyLock::new(Registry::default);

impl Level for CommandBufferLevel {
    type State<'a> = &'a mut CommandBuffer;

    fn reborrow<'a>(own: &'a mut &mut CommandBuffer) -> &'a mut CommandBuffer {
        own
    }

    fn next<'a>(own: &'a &mut CommandBuffer) -> (&'a Next, vk::CommandBuffer) {
        (&own.device.driver.next, own.recorder.recording.handle)
    }

    fn fail(own: &&mut CommandBuffer, failure: Finding) {
        DeviceLevel::fail(&&*own.device, failure);
    }
}

impl Shared {
    /// Makes the state of a new command buffer, which hooks find from now on.
    pub fn register(
        device: &Device,
        handle: vk::CommandBuffer,
        pool: CommandPool,
        is_secondary: bool,
    ) -> Arc<Self> {
        let device = device.this.upgrade().expect("a call on it is running");
        let (recorder, (notes, transcript)) =
            (Recorder::new(&device.storage, handle), Default::default());
        let state = CommandBuffer {
            device: device.clone(),
            pool,
            is_secondary,
            recorder,
            notes,
            transcript,
        };
        let shared = Arc::new(Self { device, state: Mutex::new(state) });
        COMMAND_BUFFERS.insert(handle, shared.clone());
        shared
    }

    /// Takes a call through its hooks to the next layer. `own` is the state, locked.
    #[inline]
    pub fn run<C: Command<Level = CommandBufferLevel>>(
        &self,
        own: &mut CommandBuffer,
        call: &Valid<C>,
    ) -> C::Output {
        self.device.command_hooks.run(own, call)
    }
}

/// The last recording of a command buffer.
pub fn recording_of(handle: vk::CommandBuffer) -> Option<Arc<Recording>> {
    COMMAND_BUFFERS.get(handle)?.state.lock().recorder.finished().cloned()
}

impl CommandBuffer {
    /// Tells the features of a command that runs shaders.
    #[inline]
    pub fn announce(&mut self, action: &Action) {
        let features = self.device.queues.features.iter();
        features.for_each(|feature| feature.act(&mut self.recorder, &mut self.notes, action));
    }
}
