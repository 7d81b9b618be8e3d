//! Records a command buffer again, by playing its transcript through the layer's hooks into a
//! command buffer of the layer's own.

mod capture;
mod destroyed;
pub mod held_pass;

use std::sync::Arc;

use bumpalo::Bump;
use rustc_hash::FxHashMap;

pub use self::capture::capture;
use crate::command_buffer::{COMMAND_BUFFERS, CommandBuffer, Holding, SharedCommandBuffer};
use crate::ffi::commands::{Output, commands};
use crate::ffi::registry::Structure;
use crate::ffi::vk::CommandBufferLevel as Level;
use crate::ffi::*;
use crate::record::{OwnPool, Recording};
use crate::resources::resource::Epoch;

const NO_MEMORY: &str = "there is no memory to record it again";
const SECONDARY_CHANGED: &str = "one of its secondaries was freed or recorded anew";
const BEING_RECORDED: &str = "it is being recorded";

/// Records the application's command buffer of `failed` again, with full forms of the shaders whose assumptions are
/// disproved. The result runs in its place from now on, and lasts as long as it or any batch that runs it.
pub fn record_again(failed: &Recording, family: u32) -> Result<Arc<Recording>, &'static str> {
    let source = COMMAND_BUFFERS.get(failed.application_handle).ok_or("it was freed")?;
    let source = source.state.lock();
    let original = source.recorder.finished().ok_or(BEING_RECORDED)?;
    let flags = if source.pool.is_protected {
        vk::CommandPoolCreateFlags::PROTECTED
    } else {
        Default::default()
    };
    let pool = OwnPool::new(&source.device.driver, family, flags).ok_or(NO_MEMORY)?;
    let mut replay = Replay { pool, registered: Vec::new(), done: FxHashMap::default() };
    let recording = replay.record(&source);
    let Replay { pool, registered, done } = replay;
    registered.into_iter().for_each(|handle| drop(COMMAND_BUFFERS.remove(handle)));
    let recording = recording?;
    recording.own_memory.get_or_init(|| (pool, done.into_values().collect()));
    *original.again.lock() = Some(recording.clone());
    Ok(recording)
}

struct Replay {
    pool: OwnPool,
    /// The layer's command buffers, which the hooks must find until the primary is done.
    registered: Vec<vk::CommandBuffer>,
    /// By the application's secondaries.
    done: FxHashMap<vk::CommandBuffer, Arc<Recording>>,
}

/// Takes a call through the hooks, given a pointer to its arguments. Returns whether it succeeded.
type Play = unsafe fn(&SharedCommandBuffer, &mut CommandBuffer, *const u8) -> bool;

/// # Safety
/// `arguments` are those of a valid call of `C`.
unsafe fn play<C: Command<Level = CommandBufferLevel>>(
    shared: &SharedCommandBuffer,
    cmd: &mut CommandBuffer,
    arguments: *const u8,
) -> bool {
    // SAFETY: as the caller promises.
    shared.run(cmd, unsafe { Valid::new(&*arguments.cast::<C>()) }).is_success()
}

macro_rules! define_player {
    ($($name:ident $method:ident $aliases:tt $level:ident $(in $commands:ident)? ($($parameters:tt)*) -> $output:ty;)+) => {
        /// How a command of a command buffer is copied and played.
        fn player(command: CommandId) -> Option<(&'static Structure, Play)> {
            match command {
                $($(CommandId::$name => { let $commands: Play = play::<$name>; Some(($name::STRUCTURE?, $commands)) })?)+
                _ => None,
            }
        }
    };
}
commands!(define_player);

impl Replay {
    fn record(&mut self, source: &CommandBuffer) -> Result<Arc<Recording>, &'static str> {
        let (original, ended) =
            source.recorder.finished().zip(source.transcript.ended).ok_or(BEING_RECORDED)?;
        if matches!(source.holding, Holding::Abandoned) {
            return Err(destroyed::DESTROYED);
        } else if !source.recorder.can_be_recorded_again() {
            return Err("it has a command that vksan does not understand");
        }
        let level = if source.is_secondary { Level::SECONDARY } else { Level::PRIMARY };
        let handle = self.pool.allocate(level).ok_or(NO_MEMORY)?;
        let shared =
            SharedCommandBuffer::register(&source.device, handle, source.pool, source.is_secondary);
        self.registered.push(handle);
        let own = &mut *shared.state.lock();
        own.recorder.recording.application_handle = original.handle;
        own.recorder.layouts = source.recorder.layouts.clone();

        let (mut memory, mut backtraces) =
            (Bump::new(), source.transcript.backtraces.iter().peekable());
        let mut passes = source.transcript.passes.iter().peekable();
        for (place, &call) in source.transcript.calls.iter().enumerate() {
            if let Some((_, backtrace)) = backtraces.next_if(|(own, _)| *own == place) {
                own.recorder.set_backtrace(backtrace);
            }
            own.recorder.next_pass = passes.next_if(|(own, _)| *own == place).map(|own| own.1);
            memory.reset();
            let (structure, play) = player(call.command).expect("only such commands are captured");
            // SAFETY: the call was valid, and what is left of it names only objects that are alive.
            unsafe {
                let Some(copy) =
                    destroyed::without(own, (call, structure), (Some(original), ended), &memory)?
                else {
                    continue;
                };
                if call.command == CommandId::CmdExecuteCommands {
                    let CmdExecuteCommands { command_buffer_count, p_command_buffers } =
                        *copy.cast();
                    for index in 0..command_buffer_count as usize {
                        self.substitute(&mut *p_command_buffers.cast_mut().add(index), ended)?;
                    }
                }
                play(&shared, own, copy).then_some(()).ok_or(NO_MEMORY)?;
            }
        }
        own.recorder.finished().cloned().ok_or(NO_MEMORY)
    }

    /// Replaces a secondary of the application's by one that is recorded again.
    fn substitute(
        &mut self,
        handle: &mut vk::CommandBuffer,
        primary_ended: Epoch,
    ) -> Result<(), &'static str> {
        if !self.done.contains_key(handle) {
            let source = COMMAND_BUFFERS.get(*handle).ok_or(SECONDARY_CHANGED)?;
            // A command buffer that names itself is locked already.
            let source = source
                .state
                .try_lock_for(std::time::Duration::from_secs(5))
                .ok_or(SECONDARY_CHANGED)?;
            if source.transcript.ended.is_none_or(|own| own >= primary_ended) {
                return Err(SECONDARY_CHANGED);
            }
            let recording = self.record(&source)?;
            self.done.insert(*handle, recording);
        }
        *handle = self.done[handle].handle;
        Ok(())
    }
}
