//! The barriers that change the layouts of images.

use ash::vk;

use super::dependencies::widened;
use super::live::{self, CommandBuffer, command_buffer};
use crate::command::Transitions;
use crate::vulkan::slice;

/// Notes image barriers of either form. One that names a layout twice changes nothing.
macro_rules! note {
    ($own:expr, $barriers:expr) => {{
        let own: &CommandBuffer = $own;
        let moves = $barriers.iter().filter(|barrier| barrier.old_layout != barrier.new_layout);
        let mut moves = moves.peekable();
        if moves.peek().is_some() {
            let mut recorder = own.recorder.lock();
            let (transitions, after) = recorder.transitions();
            for barrier in moves {
                transitions.add(
                    after,
                    barrier.image,
                    &barrier.subresource_range,
                    barrier.new_layout,
                );
            }
        }
    }};
}

pub unsafe extern "system" fn barrier(
    commands: vk::CommandBuffer,
    from: vk::PipelineStageFlags,
    to: vk::PipelineStageFlags,
    flags: vk::DependencyFlags,
    memory_count: u32,
    memory: *const vk::MemoryBarrier<'_>,
    buffer_count: u32,
    buffers: *const vk::BufferMemoryBarrier<'_>,
    image_count: u32,
    images: *const vk::ImageMemoryBarrier<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note!(&own, slice(images, image_count));
        (own.device.driver.next.barrier)(
            commands,
            from,
            to,
            flags,
            memory_count,
            memory,
            buffer_count,
            buffers,
            image_count,
            images,
        );
    }
}

pub unsafe extern "system" fn wait_events(
    commands: vk::CommandBuffer,
    count: u32,
    events: *const vk::Event,
    from: vk::PipelineStageFlags,
    to: vk::PipelineStageFlags,
    memory_count: u32,
    memory: *const vk::MemoryBarrier<'_>,
    buffer_count: u32,
    buffers: *const vk::BufferMemoryBarrier<'_>,
    image_count: u32,
    images: *const vk::ImageMemoryBarrier<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note!(&own, slice(images, image_count));
        (own.device.driver.next.wait_events)(
            commands,
            count,
            events,
            from,
            to,
            memory_count,
            memory,
            buffer_count,
            buffers,
            image_count,
            images,
        );
    }
}

/// # Safety
/// `infos` are valid.
unsafe fn note_dependencies(own: &CommandBuffer, infos: &[vk::DependencyInfo<'_>]) {
    for info in infos {
        // SAFETY: as the caller promises.
        unsafe { note!(own, slice(info.p_image_memory_barriers, info.image_memory_barrier_count)) };
    }
}

pub unsafe extern "system" fn barrier2(
    commands: vk::CommandBuffer,
    info: *const vk::DependencyInfo<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_dependencies(&own, slice(info, 1));
        let driver = &own.device.driver;
        widened(driver, slice(info, 1), |info| (driver.next.barrier2)(commands, info));
    }
}

pub unsafe extern "system" fn wait_events2(
    commands: vk::CommandBuffer,
    count: u32,
    events: *const vk::Event,
    infos: *const vk::DependencyInfo<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_dependencies(&own, slice(infos, count));
        let driver = &own.device.driver;
        widened(driver, slice(infos, count), |infos| {
            (driver.next.wait_events2)(commands, count, events, infos)
        });
    }
}

pub unsafe extern "system" fn transition_on_host(
    handle: vk::Device,
    count: u32,
    infos: *const vk::HostImageLayoutTransitionInfoEXT<'_>,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.transition_on_host)(handle, count, infos);
        let mut transitions = Transitions::default();
        for info in slice(infos, count).iter().filter(|_| result == vk::Result::SUCCESS) {
            transitions.add(0, info.image, &info.subresource_range, info.new_layout);
        }
        device.queues.layouts.transition(
            &device.objects.resources,
            vk::Queue::null(),
            &transitions.list,
        );
        result
    }
}
