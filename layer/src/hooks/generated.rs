//! Device-generated commands, their layouts, and execution sets.
//!
//! Explicit preprocessing would fix the descriptor sets and the push constants, and with them the
//! command's record, in a command buffer that knows nothing of the one that executes it. Vulkan
//! requires the same state and the same input at both. So the layer leaves the preprocessing to
//! the execution, as a program may.

use std::ffi::c_void;
use std::sync::Arc;

use ash::vk::{self, PipelineStageFlags as Stage};
use vksan_instrument::Check;

use super::layouts::extend;
use super::live::{self, command_buffer};
use crate::command::{BindPoint, Generated};
use crate::context::voice::ObjectId;
use crate::device::{CommandsLayout, Device};
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::program::Program;
use crate::vulkan::chain::Copies;
use crate::vulkan::generated::*;
use crate::vulkan::slice;

type Allocator<'a> = *const vk::AllocationCallbacks<'a>;

pub unsafe extern "system" fn create_commands_layout(
    handle: vk::Device,
    info: *const LayoutInfo,
    allocator: Allocator<'_>,
    out: *mut u64,
) -> vk::Result {
    // SAFETY: a valid call. What the changed info points to outlives it.
    unsafe {
        let (device, mut info, mut copies) = (live::device(handle), *info, Copies::default());
        info.flags &= !EXPLICIT_PREPROCESS;
        // Ranges only grow, so they still hold those of the tokens.
        let extended;
        if info.pipeline_layout == vk::PipelineLayout::null()
            && let Some(chained) =
                copies.edit::<vk::PipelineLayoutCreateInfo<'_>>(&mut info.header.p_next)
        {
            let sets = slice(chained.p_set_layouts, chained.set_layout_count);
            let ranges = slice(chained.p_push_constant_ranges, chained.push_constant_range_count);
            extended = extend(&device, chained.flags, sets, ranges);
            *chained =
                chained.set_layouts(&extended.handles).push_constant_ranges(&extended.ranges);
        }
        let (next, tokens) = (&device.driver.next, slice(info.tokens, info.token_count));
        let result = (next.create_commands_layout)(handle, &info, allocator, out);
        if result == vk::Result::SUCCESS {
            let trimmed = match create_trimmed(&device, info) {
                Ok(trimmed) => trimmed,
                Err(error) => {
                    (next.destroy_commands_layout)(handle, *out, allocator);
                    return error;
                }
            };
            // The stages may be all that there are, but the last token is the action.
            let point = match tokens.last().map(|token| token.ty) {
                Some(TOKEN_DISPATCH) => BindPoint::COMPUTE,
                Some(TOKEN_TRACE_RAYS) => BindPoint::RAY_TRACING_KHR,
                _ => BindPoint::GRAPHICS,
            };
            let binds_buffers = tokens
                .iter()
                .any(|token| matches!(token.ty, TOKEN_INDEX_BUFFER | TOKEN_VERTEX_BUFFER));
            device.commands_layouts.insert(*out, CommandsLayout { point, binds_buffers, trimmed });
            if device.driver.settings().checks.contains(Check::Indirect) {
                let what = "the parameters in streams of device-generated commands";
                device.driver.voice.instance.reporter.leave_out(what);
            }
        }
        result
    }
}

/// A layout whose tokens leave the address of the record in push data, if those of `info` do not.
/// Shaders that read those bytes are not checked.
unsafe fn create_trimmed(device: &Device, mut info: LayoutInfo) -> Result<Option<u64>, vk::Result> {
    let Some(heaps) = &device.driver.capabilities.descriptor_heaps else { return Ok(None) };
    let (driver, end) = (&device.driver, heaps.address_offset());
    // SAFETY: a token's type says what its data is, and what the changed info points to outlives the call.
    unsafe {
        let tokens = slice(info.tokens, info.token_count);
        let cut = |token: &Token| {
            let is_push = matches!(token.ty, TOKEN_PUSH_DATA | TOKEN_SEQUENCE_DATA);
            let range = is_push.then(|| *token.data.cast::<vk::PushConstantRange>())?;
            (range.offset + range.size > end).then(|| range.size(end.saturating_sub(range.offset)))
        };
        let ranges: Vec<_> = tokens.iter().map(cut).collect();
        if ranges.iter().all(Option::is_none) {
            return Ok(None);
        }
        let mut kept = Vec::new();
        for (&(mut token), range) in tokens.iter().zip(&ranges) {
            token.data =
                range.as_ref().map_or(token.data, |range| std::ptr::from_ref(range).cast());
            kept.extend(range.is_none_or(|range| range.size > 0).then_some(token));
        }
        (info.tokens, info.token_count) = (kept.as_ptr(), kept.len() as u32);
        let mut layout = 0;
        (driver.next.create_commands_layout)(driver.handle, &info, std::ptr::null(), &mut layout)
            .result_with_success(Some(layout))
    }
}

/// Owns a chain that names the unchecked twins of shader objects.
#[derive(Default)]
struct PlainCode(Copies, Vec<vk::ShaderEXT>);

impl PlainCode {
    /// Replaces what commands run, which is `set` or is in the chain `next`, by its unchecked twins.
    unsafe fn replace(&mut self, device: &Device, set: &mut u64, next: &mut *const c_void) {
        *set = device.execution_sets.get(*set).and_then(|own| own.twin).unwrap_or(*set);
        // SAFETY: the caller's chain is valid, and is not used after `self`.
        unsafe {
            if let Some(info) = self.0.edit::<ShadersInfo>(next) {
                self.1 = plain_shaders(device, slice(info.shaders, info.count));
                info.shaders = self.1.as_ptr();
            }
        }
    }
}

fn plain_shaders(device: &Device, shaders: &[vk::ShaderEXT]) -> Vec<vk::ShaderEXT> {
    shaders.iter().map(|&shader| device.plain_shader(shader)).collect()
}

/// The memory must do for a trimmed layout too, and for unchecked twins.
pub unsafe extern "system" fn get_generated_needs(
    handle: vk::Device,
    info: *const NeedsInfo,
    out: *mut vk::MemoryRequirements2<'_>,
) {
    // SAFETY: a valid call, and what takes an object's place is made as that is.
    unsafe {
        let device = live::device(handle);
        (device.driver.next.get_generated_needs)(handle, info, out);
        if device.driver.capabilities.descriptor_heaps.is_none() {
            return;
        }
        let (mut trimmed, mut plain, mut code) = (*info, *info, PlainCode::default());
        let own = device.commands_layouts.get(trimmed.layout);
        trimmed.layout = own.and_then(|own| own.trimmed).unwrap_or(trimmed.layout);
        code.replace(&device, &mut plain.execution_set, &mut plain.header.p_next);
        for info in [trimmed, plain] {
            let mut other = vk::MemoryRequirements2::default();
            (device.driver.next.get_generated_needs)(handle, &info, &mut other);
            let (all, other) = (&mut (*out).memory_requirements, other.memory_requirements);
            (all.size, all.alignment) =
                (all.size.max(other.size), all.alignment.max(other.alignment));
        }
    }
}

pub unsafe extern "system" fn destroy_commands_layout(
    handle: vk::Device,
    layout: u64,
    allocator: Allocator<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        if let Some(trimmed) = device.commands_layouts.remove(layout).and_then(|own| own.trimmed) {
            (device.driver.next.destroy_commands_layout)(handle, trimmed, std::ptr::null());
        }
        (device.driver.next.destroy_commands_layout)(handle, layout, allocator);
    }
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
            extend(device, Default::default(), slice(layout.sets, layout.count), ranges)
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
        own.twin.inspect(|&twin| write(twin, &Vec::from_iter(writes.iter().map(plain))));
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

/// Leaves only a barrier, so that the input which was ready for this is ready for the execution.
pub unsafe extern "system" fn preprocess_generated(
    commands: vk::CommandBuffer,
    _: *const CommandsInfo,
    _: vk::CommandBuffer,
) {
    let (own, all) = (command_buffer(commands), Stage::ALL_COMMANDS);
    // SAFETY: the application's command is an action outside a render pass, so a barrier is legal here.
    unsafe { own.device.driver.barrier(commands, all, all) }
}

pub unsafe extern "system" fn execute_generated(
    commands: vk::CommandBuffer,
    _is_preprocessed: vk::Bool32,
    info: *const CommandsInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let (mut info, mut code) = (*info, PlainCode::default());
        if let Some(layout) = own.device.commands_layouts.get(info.layout) {
            let (set, mut recorder) =
                (own.device.execution_sets.get(info.execution_set), own.recorder.lock());
            if layout.binds_buffers {
                recorder.draws.forget_buffers();
            }
            let name = c"vkCmdExecuteGeneratedCommandsEXT";
            match recorder.act_generated(layout.point, name, set, layout.trimmed.is_some()) {
                Generated::Checked => info.layout = layout.trimmed.unwrap_or(info.layout),
                Generated::Twins => {
                    code.replace(&own.device, &mut info.execution_set, &mut info.header.p_next)
                }
                Generated::AsGiven => {}
            }
        }
        (own.device.driver.next.execute_generated)(commands, vk::FALSE, &info);
    }
}
