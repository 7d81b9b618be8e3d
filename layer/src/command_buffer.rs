//! The state that the hooks of a command buffer are given, and the way to it from a handle.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use ash::vk;
use parking_lot::Mutex;
use vksan_report::Finding;

use crate::context::dispatchables::{Dispatchables, LastFound};
use crate::device::{CommandPool, Device};
use crate::ffi::hook::Level;
use crate::ffi::{Command, CommandBufferLevel, DeviceLevel, Next, Valid};
use crate::record::{Action, PluginStates, Recorder, Recording, Transcript};
use crate::resources::resource::Epoch;

pub struct CommandBuffer {
    pub device: Arc<Device>,
    pub pool: CommandPool,
    pub is_secondary: bool,
    pub recorder: Recorder,
    /// What plugins keep with the recording that is being made.
    pub states: PluginStates,
    pub transcript: Transcript,
    pub holding: Holding,
}

/// What has been captured, and has not gone on to the hooks.
#[derive(Default)]
pub enum Holding {
    #[default]
    Nothing,
    Pass(HeldPass),
    /// A pass that could not be played, and all that follows it.
    Abandoned,
}

pub struct HeldPass {
    /// Its places in the transcript.
    pub calls: Range<usize>,
    pub began: Epoch,
    /// False while it is suspended.
    pub is_inside: bool,
    /// Whether the latest of its parts ends by suspending it.
    pub is_suspending: bool,
}

/// A command buffer between calls. Each call holds the lock from start to end.
pub struct SharedCommandBuffer {
    pub device: Arc<Device>,
    pub state: Mutex<CommandBuffer>,
}

/// The command buffers of all devices.
pub static COMMAND_BUFFERS: LazyLock<Dispatchables<vk::CommandBuffer, SharedCommandBuffer>> =
    LazyLock::new(|| {
        thread_local!(static LAST: LastFound<vk::CommandBuffer, SharedCommandBuffer> = const { LastFound::new(None) });
        Dispatchables::new(&LAST)
    });

impl Level for CommandBufferLevel {
    type State<'a> = &'a mut CommandBuffer;

    fn reborrow<'a>(cmd: &'a mut &mut CommandBuffer) -> &'a mut CommandBuffer {
        cmd
    }

    fn next<'a>(cmd: &'a &mut CommandBuffer) -> (&'a Next, vk::CommandBuffer) {
        (&cmd.device.driver.next, cmd.recorder.recording.handle)
    }

    fn fail(cmd: &&mut CommandBuffer, failure: Finding) {
        DeviceLevel::fail(&&*cmd.device, failure);
    }
}

impl SharedCommandBuffer {
    /// Makes the state of a new command buffer, which hooks find from now on.
    pub fn register(
        device: &Device,
        handle: vk::CommandBuffer,
        pool: CommandPool,
        is_secondary: bool,
    ) -> Arc<Self> {
        let device = device.this.upgrade().expect("a call on it is running");
        let (recorder, (states, transcript, holding)) =
            (Recorder::new(&device.storage, handle), Default::default());
        let state = CommandBuffer {
            device: device.clone(),
            pool,
            is_secondary,
            recorder,
            states,
            transcript,
            holding,
        };
        let shared = Arc::new(Self { device, state: Mutex::new(state) });
        COMMAND_BUFFERS.insert(handle, shared.clone());
        shared
    }

    /// Takes a call through its hooks to the next layer. `own` is the state, locked.
    #[inline]
    pub fn run<C: Command<Level = CommandBufferLevel>>(
        &self,
        cmd: &mut CommandBuffer,
        call: &Valid<C>,
    ) -> C::Output {
        self.device.command_hooks.run(cmd, call)
    }
}

/// The last recording of a command buffer.
pub fn recording_of(handle: vk::CommandBuffer) -> Option<Arc<Recording>> {
    COMMAND_BUFFERS.get(handle)?.state.lock().recorder.finished().cloned()
}

impl CommandBuffer {
    /// Tells the plugins of a command that runs shaders.
    #[inline]
    pub fn announce(&mut self, action: &Action) {
        let plugins = self.device.queues.plugins.iter();
        plugins.for_each(|plugin| plugin.act(&mut self.recorder, &mut self.states, action));
    }
}
