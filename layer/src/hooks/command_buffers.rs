//! The life of command buffers, and the command that runs others.

use std::sync::Arc;

use crate::command_buffer::{COMMAND_BUFFERS, CommandBuffer, SharedCommandBuffer, recording_of};
use crate::device::{CommandPool, Device};
use crate::ffi::*;
use crate::record::Heap;
use crate::resources::resource::Epoch;

pub fn add(Device { hooks, command_hooks, .. }: &mut Device) {
    hooks.after(|device, call: &Done<CreateCommandPool>| {
        let info = call.create_info();
        let is_protected = info.flags.contains(vk::CommandPoolCreateFlags::PROTECTED);
        device.command_pool_kinds.insert(
            call.command_pool(),
            CommandPool { family: info.queue_family_index, is_protected },
        );
    });
    hooks.after(|device, call: &Done<AllocateCommandBuffers>| {
        let &vk::CommandBufferAllocateInfo { command_pool, level, .. } = &**call.allocate_info();
        let pool = device.command_pool_kinds.get(command_pool).unwrap_or_default();
        for &handle in call.command_buffers() {
            SharedCommandBuffer::register(
                device,
                handle,
                pool,
                level == vk::CommandBufferLevel::SECONDARY,
            );
        }
        device.command_pools.add(command_pool, call.command_buffers());
    });
    hooks.around(|device, call: &Call<FreeCommandBuffers>| {
        // SAFETY: only its elements may be null.
        let handles = unsafe { call.command_buffers() };
        device.command_pools.remove(call.command_pool, handles);
        let _states = forget(device, handles.iter().copied());
        call.down(device);
    });
    hooks.around(|device, call: &Call<DestroyCommandPool>| {
        device.command_pool_kinds.remove(call.command_pool);
        let _states = forget(device, device.command_pools.take(call.command_pool));
        call.down(device);
    });
    command_hooks.around(begin);
    command_hooks.before(|cmd, _: &Valid<EndCommandBuffer>| {
        cmd.transcript.ended = Some(Epoch::end());
        cmd.recorder.end(&mut cmd.states);
    });
    command_hooks.after(execute);
}

/// Returns their state, which must outlive the driver's.
fn forget(
    device: &Device,
    handles: impl Iterator<Item = vk::CommandBuffer>,
) -> Vec<Arc<SharedCommandBuffer>> {
    device.poll();
    let handles = handles.inspect(|&handle| drop(device.driver.debug.forget(handle)));
    handles.filter_map(|handle| COMMAND_BUFFERS.remove(handle)).collect()
}

impl CommandBuffer {
    /// `None` for a primary, whose pointer may be garbage.
    pub fn inheritance<'a>(
        &self,
        call: &'a Valid<BeginCommandBuffer>,
    ) -> Option<&'a Valid<vk::CommandBufferInheritanceInfo<'static>>> {
        // SAFETY: a secondary has one.
        self.is_secondary.then(|| unsafe { call.begin_info().inheritance_info() })?
    }
}

/// A secondary that inherits heaps could bind no descriptor set (VUID-vkCmdBindDescriptorSets-commandBuffer-11296).
/// So the driver is not told of them, and the recorder binds them when they are needed.
fn begin(cmd: &mut CommandBuffer, call: &Call<BeginCommandBuffer>) -> vk::Result {
    type Heaps = vk::CommandBufferInheritanceDescriptorHeapInfoEXT;
    let info = call.begin_info().raw();
    cmd.recorder
        .begin(&mut cmd.states, info.flags.contains(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE));
    let Some(inherited) = cmd.inheritance(call) else { return call.down(cmd) };
    cmd.recorder.inherited_pass = cmd.device.kept.get(inherited.render_pass.into());
    let Some(heaps) = inherited.find::<Heaps>() else { return call.down(cmd) };
    let heaps = [
        (Heap::Resources, heaps.resource_heap_bind_info()),
        (Heap::Samplers, heaps.sampler_heap_bind_info()),
    ];
    for (heap, info) in heaps {
        info.inspect(|info| cmd.recorder.heaps().inherit(heap, info));
    }
    let mut chain = ChainCopy::of(inherited.chain());
    *chain.edit_or_add() = Heaps::default();
    let inherited = vk::CommandBufferInheritanceInfo { p_next: chain.head(), ..inherited.raw() };
    let info = vk::CommandBufferBeginInfo { p_inheritance_info: &inherited, ..info };
    // SAFETY: a secondary need inherit no heaps.
    unsafe { call.down_with(cmd, BeginCommandBuffer { p_begin_info: &info }) }
}

fn execute(cmd: &mut CommandBuffer, call: &Done<CmdExecuteCommands>) {
    let handle = cmd.recorder.recording.handle;
    // A command buffer that names itself is skipped, since its lock is held.
    let others = call.command_buffers().iter().copied().filter(|&other| other != handle);
    for secondary in others.filter_map(recording_of) {
        for plugin in &cmd.device.queues.plugins {
            plugin.execute(&mut cmd.recorder, &mut cmd.states, &secondary);
        }
        cmd.recorder.execute(&secondary);
    }
}
