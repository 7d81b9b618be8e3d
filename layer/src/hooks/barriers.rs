//! Changes barriers on their way to the driver.
//!
//! Checks read descriptors as a buffer's bytes, so a barrier that makes descriptors visible must
//! cover storage reads too. And a command buffer that is recorded again has null handles in the
//! place of destroyed resources, whose barriers are left out.

use crate::command_buffer::CommandBuffer;
use crate::ffi::vk::{AccessFlags2 as Access, Handle};
use crate::ffi::*;

pub fn add(hooks: &mut Hooks<CommandBufferLevel>) {
    hooks.around(barrier);
    macro_rules! with_dependencies {
        ($($command:ident $member:ident $infos:expr;)+) => {$(
            hooks.around(|cmd, call: &Call<$command>| {
                let infos: fn(&Valid<$command>) -> &[Valid<vk::DependencyInfo<'static>>] = $infos;
                let Some(copies) = Dependencies::changed(cmd, infos(call)) else { return call.down(cmd) };
                let mut changed = call.raw();
                changed.$member = copies.infos.as_ptr();
                // SAFETY: the copies differ only in what is said above.
                unsafe { call.down_with(cmd, changed) }
            });
        )+};
    }
    with_dependencies! {
        CmdPipelineBarrier2 p_dependency_info |call| std::slice::from_ref(call.dependency_info());
        // An event must be set with the dependency that it is waited for with.
        CmdSetEvent2 p_dependency_info |call| std::slice::from_ref(call.dependency_info());
        CmdWaitEvents2 p_dependency_infos |call| call.dependency_infos();
    }
}

fn copies<T: Copy>(barriers: &[Valid<T>], keep: impl Fn(&T) -> bool) -> Vec<T> {
    barriers.iter().map(Valid::raw).filter(keep).collect()
}

fn barrier(cmd: &mut CommandBuffer, call: &Call<CmdPipelineBarrier>) {
    if !cmd.recorder.recording.is_stand_in() {
        return call.down(cmd);
    }
    let buffers = copies(call.buffer_memory_barriers(), |own| !own.buffer.is_null());
    let images = copies(call.image_memory_barriers(), |own| !own.image.is_null());
    let pruned = CmdPipelineBarrier {
        buffer_memory_barrier_count: buffers.len() as u32,
        p_buffer_memory_barriers: buffers.as_ptr(),
        image_memory_barrier_count: images.len() as u32,
        p_image_memory_barriers: images.as_ptr(),
        ..call.raw()
    };
    // SAFETY: they are some of its own barriers.
    unsafe { call.down_with(cmd, pruned) }
}

/// Changed dependencies, and the barriers that they point to.
#[derive(Default)]
struct Dependencies {
    infos: Vec<vk::DependencyInfo<'static>>,
    memory: Vec<Vec<vk::MemoryBarrier2<'static>>>,
    buffers: Vec<Vec<vk::BufferMemoryBarrier2<'static>>>,
    images: Vec<Vec<vk::ImageMemoryBarrier2<'static>>>,
}

impl Dependencies {
    /// `None` if nothing can change.
    fn changed(cmd: &CommandBuffer, infos: &[Valid<vk::DependencyInfo<'static>>]) -> Option<Self> {
        let (capabilities, mut reads) = (&cmd.device.driver.capabilities, Access::NONE);
        if capabilities.descriptor_buffers.is_some() {
            reads |= Access::DESCRIPTOR_BUFFER_READ_EXT;
        }
        if capabilities.descriptor_heaps.is_some() {
            reads |=
                vk::ACCESS_2_SAMPLER_HEAP_READ_BIT_EXT | vk::ACCESS_2_RESOURCE_HEAP_READ_BIT_EXT;
            // An indirect index is read as a uniform is.
            reads |= Access::UNIFORM_READ;
        }
        if reads.is_empty() && !cmd.recorder.recording.is_stand_in() {
            return None;
        }
        let widen = |access: &mut Access| {
            *access |=
                if access.intersects(reads) { Access::SHADER_STORAGE_READ } else { Access::NONE }
        };
        let mut all = Self::default();
        for info in infos {
            let memory = all.memory.push_mut(copies(info.memory_barriers(), |_| true));
            let buffers = all
                .buffers
                .push_mut(copies(info.buffer_memory_barriers(), |own| !own.buffer.is_null()));
            let images = all
                .images
                .push_mut(copies(info.image_memory_barriers(), |own| !own.image.is_null()));
            memory.iter_mut().for_each(|barrier| widen(&mut barrier.dst_access_mask));
            buffers.iter_mut().for_each(|barrier| widen(&mut barrier.dst_access_mask));
            all.infos.push(vk::DependencyInfo {
                p_memory_barriers: memory.as_ptr(),
                buffer_memory_barrier_count: buffers.len() as u32,
                p_buffer_memory_barriers: buffers.as_ptr(),
                image_memory_barrier_count: images.len() as u32,
                p_image_memory_barriers: images.as_ptr(),
                ..info.raw()
            });
        }
        Some(all)
    }
}
