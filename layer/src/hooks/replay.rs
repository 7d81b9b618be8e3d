//! Records a command buffer again, by playing its transcript through the layer's hooks into a
//! command buffer of the layer's own.

use std::sync::Arc;

use ash::vk::{self, CommandBufferLevel as Level};
use bumpalo::Bump;
use rustc_hash::FxHashMap;

use super::capture::pass_on;
use super::commands::end_commands;
use super::live::{COMMAND_BUFFERS, CommandBuffer};
use super::{destroyed, surroundings};
use crate::command::{OwnPool, Recorder, Recording, Transcript};
use crate::resources::resource::Epoch;
use crate::vulkan::registry::commands::{Cmd, arguments};

const NO_MEMORY: &str = "there is no memory to record it again";
const SECONDARY_CHANGED: &str = "one of its secondaries was freed or recorded anew";

/// Records the command buffer that `failed` is of or stands in for, with full forms of the shaders that
/// are now doubted. The result runs in its place from now on, and lasts as long as it or any batch that runs it.
///
/// # Safety
/// The running call submits that command buffer to a queue of `family`.
pub unsafe fn record_again(
    failed: &Recording,
    family: u32,
) -> Result<Arc<Recording>, &'static str> {
    let source = COMMAND_BUFFERS.get(failed.application_handle).ok_or("it was freed")?;
    let original = source.recorder.lock().finished().cloned().ok_or("it is being recorded")?;
    let flags = match source.recorder.lock().around.pool_obstacle {
        Some(surroundings::IS_PROTECTED) => vk::CommandPoolCreateFlags::PROTECTED,
        _ => vk::CommandPoolCreateFlags::empty(),
    };
    let pool = OwnPool::new(&source.device.driver, family, flags).ok_or(NO_MEMORY)?;
    let mut replay = Replay { pool, registered: Vec::new(), done: FxHashMap::default() };
    // SAFETY: as the caller promises.
    let recording = unsafe { replay.record(&source) };
    let Replay { pool, registered, done } = replay;
    registered.into_iter().for_each(|handle| drop(COMMAND_BUFFERS.remove(handle)));
    let recording = recording?;
    // The original's transitions have been played, and this one's commands are placed among them.
    if recording.transitions.list.len() != original.transitions.list.len() {
        return Err("an image that it names was destroyed");
    }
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

impl Replay {
    /// # Safety
    /// Nobody records `source` meanwhile.
    unsafe fn record(&mut self, source: &CommandBuffer) -> Result<Arc<Recording>, &'static str> {
        // SAFETY: as the caller promises.
        let transcript: &Transcript = unsafe { &*source.transcript.get() };
        let ended = transcript.ended.ok_or("it is being recorded")?;
        if !source.recorder.lock().can_be_recorded_again() {
            return Err("it has a command that vksan does not understand");
        }
        let original = source.recorder.lock().finished().cloned().ok_or("it is being recorded")?;
        let level = if source.is_secondary { Level::SECONDARY } else { Level::PRIMARY };
        let handle = self.pool.allocate(level).ok_or(NO_MEMORY)?;
        let recorder = Recorder::standing_in_for(&source.recorder.lock(), handle);
        let own = CommandBuffer::new(&source.device, source.is_secondary, recorder);
        COMMAND_BUFFERS.insert(handle, own.clone());
        self.registered.push(handle);

        let (mut memory, mut backtraces) = (Bump::new(), transcript.backtraces.iter().peekable());
        for (place, &call) in transcript.calls.iter().enumerate() {
            if let Some((_, backtrace)) = backtraces.next_if(|(own, _)| *own == place) {
                own.recorder.lock().set_backtrace(backtrace);
            }
            memory.reset();
            // SAFETY: the call was valid, and what is left of it names only objects that are alive.
            unsafe {
                let Some(copy) = destroyed::without(&own, call, (&original, ended), &memory)?
                else {
                    continue;
                };
                if call.command == Cmd::CmdExecuteCommands {
                    self.substitute_secondaries(*copy.cast(), ended)?;
                }
                if !pass_on(&own.device, handle, call.command, copy) {
                    return Err(NO_MEMORY);
                }
            }
        }
        // SAFETY: it has every command of one that could be ended.
        unsafe { end_commands(handle) }.result().map_err(|_| NO_MEMORY)?;
        own.recorder.lock().finished().cloned().ok_or(NO_MEMORY)
    }

    /// # Safety
    /// The array of `call` is a copy that may be changed.
    unsafe fn substitute_secondaries(
        &mut self,
        call: arguments::CmdExecuteCommands,
        primary_ended: Epoch,
    ) -> Result<(), &'static str> {
        for index in 0..call.command_buffer_count as usize {
            // SAFETY: as the caller promises. A secondary is not recorded while its primary is submitted.
            unsafe {
                let handle =
                    call.p_command_buffers.cast::<vk::CommandBuffer>().cast_mut().add(index);
                if !self.done.contains_key(&*handle) {
                    let source = COMMAND_BUFFERS.get(*handle).ok_or(SECONDARY_CHANGED)?;
                    if (*source.transcript.get()).ended.is_none_or(|own| own >= primary_ended) {
                        return Err(SECONDARY_CHANGED);
                    }
                    let recording = self.record(&source)?;
                    self.done.insert(*handle, recording);
                }
                *handle = self.done[&*handle].handle;
            }
        }
        Ok(())
    }
}
