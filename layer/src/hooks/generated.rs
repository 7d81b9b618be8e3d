//! Device-generated commands, and their layouts.
//!
//! Explicit preprocessing would fix the descriptor sets and the push constants, and with them the
//! command's record, in a command buffer that knows nothing of the one that executes it. Vulkan
//! requires the same state and the same input at both. So the layer leaves the preprocessing to
//! the execution, as a program may.

use std::ffi::c_void;

use ash::vk::{self, PipelineStageFlags as Stage};

use super::execution_sets::plain_shaders;
use super::layouts::{extend, known};
use super::lifetime::Allocator;
use super::live::{self, command_buffer};
use super::streams;
use crate::command::{BindPoint, Generated};
use crate::device::{CommandsLayout, Device};
use crate::vulkan::copies::Copies;
use crate::vulkan::generated::*;
use crate::vulkan::slice;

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
            extended = extend(&device, chained.flags, known(&device, sets), ranges);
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
            let (action, action_offset) =
                tokens.last().map_or((0, 0), |last| (last.ty, last.offset));
            let point = match action {
                TOKEN_DISPATCH => BindPoint::COMPUTE,
                TOKEN_TRACE_RAYS => BindPoint::RAY_TRACING_KHR,
                _ => BindPoint::GRAPHICS,
            };
            let binds_buffers = tokens
                .iter()
                .any(|token| matches!(token.ty, TOKEN_INDEX_BUFFER | TOKEN_VERTEX_BUFFER));
            let stride = info.stride;
            let layout =
                CommandsLayout { point, binds_buffers, action, action_offset, stride, trimmed };
            device.commands_layouts.insert(*out, layout);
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
            streams::judge(&own.device, &mut recorder, name, layout, &mut info);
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
