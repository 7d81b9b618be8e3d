//! The life of command buffers, and the commands that run others.

use std::sync::Arc;

use ash::vk;

use super::lifetime::destruction;
use super::live::{self, COMMAND_BUFFERS, CommandBuffer, command_buffer};
use super::{models, surroundings};
use crate::command::{BindPoint, Recorder, Recording};
use crate::device::Device;
use crate::resources::resource::Epoch;
use crate::vulkan::copies::Copies;
use crate::vulkan::slice;

pub unsafe extern "system" fn allocate_command_buffers(
    handle: vk::Device,
    info: *const vk::CommandBufferAllocateInfo<'_>,
    out: *mut vk::CommandBuffer,
) -> vk::Result {
    // SAFETY: a valid call. The handles are read only if they were written.
    unsafe {
        let device = live::shared_device(handle);
        let result = (device.driver.next.allocate_command_buffers)(handle, info, out);
        if result == vk::Result::SUCCESS {
            let buffers = slice(out, (*info).command_buffer_count);
            for &buffer in buffers {
                let mut recorder = Recorder::new(&device.storage, buffer);
                recorder.around.pool_obstacle = device.pool_obstacles.get((*info).command_pool);
                let is_secondary = (*info).level == vk::CommandBufferLevel::SECONDARY;
                COMMAND_BUFFERS.insert(buffer, CommandBuffer::new(&device, is_secondary, recorder));
            }
            device.command_pools.add((*info).command_pool, buffers);
        }
        result
    }
}

/// Returns their state, which must outlive the driver's.
fn forget_buffers(
    device: &Device,
    buffers: impl Iterator<Item = vk::CommandBuffer>,
) -> Vec<Arc<CommandBuffer>> {
    device.poll();
    let forget = |buffer| {
        device.driver.voice.forget(buffer);
        COMMAND_BUFFERS.remove(buffer)
    };
    buffers.filter_map(forget).collect()
}

pub unsafe extern "system" fn free_command_buffers(
    handle: vk::Device,
    pool: vk::CommandPool,
    count: u32,
    buffers: *const vk::CommandBuffer,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.command_pools.remove(pool, slice(buffers, count));
        let _state = forget_buffers(&device, slice(buffers, count).iter().copied());
        (device.driver.next.free_command_buffers)(handle, pool, count, buffers);
    }
}

destruction!(destroy_command_pool, CommandPool, |device, pool| {
    device.pool_obstacles.remove(pool);
    forget_buffers(&device, device.command_pools.take(pool))
});

pub unsafe extern "system" fn begin_commands(
    commands: vk::CommandBuffer,
    info: *const vk::CommandBufferBeginInfo<'_>,
) -> vk::Result {
    let own = command_buffer(commands);
    // SAFETY: a valid call. A primary's inheritance may be garbage, and is not read.
    unsafe {
        let (mut info, mut copies, mut inheritance) = (*info, Copies::default(), None);
        let mut recorder = own.recorder.lock();
        recorder.begin(
            own.is_secondary,
            info.flags.contains(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE),
        );
        if own.is_secondary
            && let Some(&given) = info.p_inheritance_info.as_ref()
        {
            recorder.around.inherited = surroundings::inherited(&own.device, info.flags, &given);
            recorder.inherited_pass = own.device.kept.get(given.render_pass.into());
            let inheritance = inheritance.insert(given);
            models::disinherit(&mut recorder, inheritance, &mut copies);
            info.p_inheritance_info = inheritance;
        }
        (own.device.driver.next.begin_commands)(commands, &info)
    }
}

pub unsafe extern "system" fn end_commands(commands: vk::CommandBuffer) -> vk::Result {
    let own = command_buffer(commands);
    // SAFETY: a valid call, beside which no other uses the transcript.
    let result = unsafe {
        (*own.transcript.get()).ended = Some(Epoch::end());
        (own.device.driver.next.end_commands)(commands)
    };
    let is_whole = own.recorder.lock().end();
    if is_whole { result } else { vk::Result::ERROR_OUT_OF_DEVICE_MEMORY }
}

/// The last recording of a command buffer that the running call names.
pub fn recording_of(commands: vk::CommandBuffer) -> Option<Arc<Recording>> {
    COMMAND_BUFFERS.in_call(commands)?.recorder.lock().finished().cloned()
}

pub unsafe extern "system" fn execute_commands(
    commands: vk::CommandBuffer,
    count: u32,
    secondaries: *const vk::CommandBuffer,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        (own.device.driver.next.execute_commands)(commands, count, secondaries);
        let others = slice(secondaries, count).iter().filter(|&&secondary| secondary != commands);
        own.recorder.lock().execute(others.filter_map(|&secondary| recording_of(secondary)));
    }
}

pub unsafe extern "system" fn execute_generated_nv(
    commands: vk::CommandBuffer,
    is_preprocessed: vk::Bool32,
    info: *const vk::GeneratedCommandsInfoNV<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        own.recorder.lock().draws.forget_buffers();
        if let Some(point) = BindPoint::of((*info).pipeline_bind_point) {
            own.recorder.lock().act(point, c"vkCmdExecuteGeneratedCommandsNV");
        }
        (own.device.driver.next.execute_generated_nv)(commands, is_preprocessed, info);
    }
}
