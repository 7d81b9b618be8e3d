//! Indirect execution sets, and their unchecked twins.

use std::ffi::c_void;
use std::sync::Arc;

use ash::vk;
use vksan_instrument::Check;

use super::layouts::{extend, known};
use super::lifetime::Allocator;
use super::live;
use crate::context::voice::ObjectId;
use crate::device::Device;
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::program::Program;
use crate::vulkan::generated::*;
use crate::vulkan::slice;

pub fn plain_shaders(device: &Device, shaders: &[vk::ShaderEXT]) -> Vec<vk::ShaderEXT> {
    shaders.iter().map(|&shader| device.plain_shader(shader)).collect()
}

fn program_of(device: &Device, shader: vk::ShaderEXT) -> Option<Arc<Program>> {
    device.shader_objects.with(shader, |object| object.program.clone())
}

/// Creates a set of shader objects, with the layouts that the layer gave those.
unsafe fn create_extended(
    device: &Device,
    mut shaders: ShaderSetInfo,
    create: impl FnOnce(&ShaderSetInfo) -> vk::Result,
) -> vk::Result {
    // SAFETY: `shaders` is valid, and what replaces its arrays outlives the call.
    unsafe {
        let ranges = slice(shaders.ranges, shaders.range_count);
        let mut layouts = slice(shaders.layouts, shaders.count).to_vec();
        let of = |layout: &ShaderLayoutInfo| {
            extend(
                device,
                Default::default(),
                known(device, slice(layout.sets, layout.count)),
                ranges,
            )
        };
        let extended: Vec<_> = layouts.iter().map(of).collect();
        for (layout, extended) in layouts.iter_mut().zip(&extended) {
            (layout.sets, layout.count) =
                (extended.handles.as_ptr(), extended.handles.len() as u32);
        }
        if !layouts.is_empty() {
            shaders.layouts = layouts.as_ptr();
        }
        // Shaders for descriptor heaps have no ranges.
        let first = slice(shaders.initial, shaders.count).first();
        let program = first.and_then(|&shader| program_of(device, shader));
        if let Some(ranges) = program.as_ref().map(|program| &program.layout.ranges) {
            (shaders.ranges, shaders.range_count) = (ranges.as_ptr(), ranges.len() as u32);
        }
        create(&shaders)
    }
}

pub unsafe extern "system" fn create_execution_set(
    handle: vk::Device,
    info: *const SetInfo,
    allocator: Allocator<'_>,
    out: *mut u64,
) -> vk::Result {
    // SAFETY: a valid call. The handle is read only if it was written.
    unsafe {
        let (device, info) = (live::device(handle), *info);
        let create = |members: *const c_void, out| {
            let info = SetInfo { info: members, ..info };
            (device.driver.next.create_execution_set)(handle, &info, allocator, out)
        };
        let create_as = |is_plain: bool, out: *mut u64| {
            if info.ty == SET_OF_PIPELINES {
                let mut members = *info.info.cast::<PipelineSetInfo>();
                if is_plain {
                    members.initial = device.plain_pipeline(members.initial);
                }
                return create((&raw const members).cast(), out);
            }
            let mut members = *info.info.cast::<ShaderSetInfo>();
            let (given, plain) =
                (members, plain_shaders(&device, slice(members.initial, members.count)));
            create_extended(&device, given, |extended| {
                members = *extended;
                if is_plain {
                    members.initial = plain.as_ptr();
                }
                create((&raw const members).cast(), out)
            })
        };
        let initial: Vec<_> = if info.ty == SET_OF_PIPELINES {
            vec![device.pipelines.get((*info.info.cast::<PipelineSetInfo>()).initial)]
        } else {
            let shaders = *info.info.cast::<ShaderSetInfo>();
            let initial = slice(shaders.initial, shaders.count).iter();
            initial.map(|&shader| program_of(&device, shader)).collect()
        };
        let (mut result, mut twin) = (create_as(false, out), None);
        if result == vk::Result::SUCCESS
            && initial.iter().flatten().any(|own| own.layout.is_for_heaps)
        {
            result = create_as(true, twin.insert(0));
            if result != vk::Result::SUCCESS {
                (device.driver.next.destroy_execution_set)(handle, *out, allocator);
            }
        }
        if result == vk::Result::SUCCESS {
            // A member that is written after a command is recorded may be the first that prints.
            let prints = device.driver.settings().checks.contains(Check::Printf)
                && device.storage.idle_set(true).is_some();
            let set = ExecutionSet::new(ObjectId(EXECUTION_SET, *out), twin, prints);
            set.write((0..).zip(initial));
            device.execution_sets.insert(*out, set);
        }
        result
    }
}

pub unsafe extern "system" fn destroy_execution_set(
    handle: vk::Device,
    set: u64,
    allocator: Allocator<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.poll();
        if let Some(twin) = device.execution_sets.remove(set).and_then(|own| own.twin) {
            (device.driver.next.destroy_execution_set)(handle, twin, allocator);
        }
        device.driver.voice.forget(ObjectId(EXECUTION_SET, set));
        (device.driver.next.destroy_execution_set)(handle, set, allocator);
    }
}

/// Notes `writes`, and has `next` make them in `set` and in its twin.
unsafe fn update<Write>(
    device: &Device,
    set: u64,
    writes: &[Write],
    next: PfnUpdate<Write>,
    member: impl Fn(&Write) -> (u32, Option<Arc<Program>>),
    plain: impl Fn(&Write) -> Write,
) {
    // SAFETY: the caller's writes are valid, and twins are made as their originals are.
    let write = |set, writes: &[Write]| unsafe {
        next(device.driver.handle, set, writes.len() as u32, writes.as_ptr())
    };
    if let Some(own) = device.execution_sets.get(set) {
        own.write(writes.iter().map(member));
        if let Some(twin) = own.twin {
            write(twin, &Vec::from_iter(writes.iter().map(plain)));
        }
    }
    write(set, writes);
}

pub unsafe extern "system" fn update_set_pipelines(
    handle: vk::Device,
    set: u64,
    count: u32,
    writes: *const PipelineWrite,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let member = |write: &PipelineWrite| (write.index, device.pipelines.get(write.pipeline));
        let plain = |write: &PipelineWrite| PipelineWrite {
            pipeline: device.plain_pipeline(write.pipeline),
            ..*write
        };
        update(
            &device,
            set,
            slice(writes, count),
            device.driver.next.update_set_pipelines,
            member,
            plain,
        );
    }
}

pub unsafe extern "system" fn update_set_shaders(
    handle: vk::Device,
    set: u64,
    count: u32,
    writes: *const ShaderWrite,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let member = |write: &ShaderWrite| (write.index, program_of(&device, write.shader));
        let plain = |write: &ShaderWrite| ShaderWrite {
            shader: device.plain_shader(write.shader),
            ..*write
        };
        update(
            &device,
            set,
            slice(writes, count),
            device.driver.next.update_set_shaders,
            member,
            plain,
        );
    }
}
