//! Vertex input, in pipelines and in commands, and the buffers that draws fetch from.

use std::sync::Arc;

use ash::vk::{self, GraphicsPipelineLibraryFlagsEXT as Parts, ShaderStageFlags as Stages};

use super::live::{CommandBuffer, command_buffer};
use crate::command::BoundRange;
use crate::device::Device;
use crate::resources::resource::Detail;
use crate::shaders::vertex_input::{Attribute, GraphicsState, VertexBinding, VertexInput};
use crate::vulkan::by_address::{IndexInfo, VertexInfo};
use crate::vulkan::{chain, slice};

/// Keeps what draws need to know of `pipeline`, which has `stages` of its own and is made of `parts` and `libraries`.
///
/// # Safety
/// `info` is valid, and the rest is read from it.
pub unsafe fn graphics_created(
    device: &Device,
    info: &vk::GraphicsPipelineCreateInfo<'_>,
    (parts, stages, libraries): (Parts, &[vk::PipelineShaderStageCreateInfo<'_>], &[vk::Pipeline]),
    pipeline: vk::Pipeline,
) {
    use vk::PipelineRobustnessBufferBehaviorEXT as Behavior;
    let has = |stage| stages.iter().find(|one| one.stage == stage);
    let mut state =
        GraphicsState { has_task_shader: has(Stages::TASK_EXT).is_some(), ..Default::default() };
    // SAFETY: as the caller promises. The vertex input is read only where Vulkan requires it to be valid.
    unsafe {
        let chains = has(Stages::VERTEX).map(|stage| stage.p_next).into_iter().chain([info.p_next]);
        let mut chosen = chains.filter_map(|next| chain::find(next));
        let behavior = chosen.next().map_or(
            Behavior::DEVICE_DEFAULT,
            |chosen: &vk::PipelineRobustnessCreateInfoEXT<'_>| chosen.vertex_inputs,
        );
        state.has_robust_indices = behavior == Behavior::ROBUST_BUFFER_ACCESS_2;
        state.has_robust_vertices =
            state.has_robust_indices || behavior == Behavior::ROBUST_BUFFER_ACCESS;
        if parts.contains(Parts::VERTEX_INPUT_INTERFACE) && has(Stages::MESH_EXT).is_none() {
            let dynamic = info.p_dynamic_state.as_ref();
            let dynamic =
                dynamic.map_or(&[][..], |all| slice(all.p_dynamic_states, all.dynamic_state_count));
            state.has_dynamic_input = dynamic.contains(&vk::DynamicState::VERTEX_INPUT_EXT);
            state.has_dynamic_strides =
                dynamic.contains(&vk::DynamicState::VERTEX_INPUT_BINDING_STRIDE);
            if !state.has_dynamic_input {
                state.input = info.p_vertex_input_state.as_ref().map(|input| read_input(input));
            }
        }
    }
    for &library in libraries {
        device.graphics.with(library, |library| state.link(library));
    }
    device.graphics.insert(pipeline, Arc::new(state));
}

unsafe fn read_input(info: &vk::PipelineVertexInputStateCreateInfo<'_>) -> VertexInput {
    // SAFETY: `info` is valid.
    let (bindings, attributes, divisors) = unsafe {
        let divisors =
            chain::find::<vk::PipelineVertexInputDivisorStateCreateInfoKHR<'_>>(info.p_next);
        (
            slice(info.p_vertex_binding_descriptions, info.vertex_binding_description_count),
            slice(info.p_vertex_attribute_descriptions, info.vertex_attribute_description_count),
            divisors.map_or(&[][..], |all| {
                slice(all.p_vertex_binding_divisors, all.vertex_binding_divisor_count)
            }),
        )
    };
    let bindings = bindings.iter().map(|one| {
        let divisor = divisors.iter().find(|divisor| divisor.binding == one.binding);
        let divisor = divisor.map_or(1, |divisor| divisor.divisor);
        VertexBinding::new(one.binding, one.stride, one.input_rate, divisor)
    });
    let attributes = attributes.iter();
    let attributes =
        attributes.map(|one| Attribute::new(one.location, one.binding, one.format, one.offset));
    VertexInput { bindings: bindings.collect(), attributes: attributes.collect() }
}

pub unsafe extern "system" fn set_vertex_input(
    commands: vk::CommandBuffer,
    binding_count: u32,
    bindings: *const vk::VertexInputBindingDescription2EXT<'_>,
    count: u32,
    attributes: *const vk::VertexInputAttributeDescription2EXT<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        own.recorder.lock().draws.set_input(
            slice(bindings, binding_count).iter().map(|one| {
                VertexBinding::new(one.binding, one.stride, one.input_rate, one.divisor)
            }),
            slice(attributes, count)
                .iter()
                .map(|one| Attribute::new(one.location, one.binding, one.format, one.offset)),
        );
        let next = own.device.driver.next.set_vertex_input;
        next(commands, binding_count, bindings, count, attributes);
    }
}

/// # Safety
/// The running call names `buffer`.
#[inline(always)]
unsafe fn range(device: &Device, buffer: vk::Buffer, offset: u64, size: u64) -> Option<BoundRange> {
    // SAFETY: as the caller promises.
    match unsafe { device.objects.resources.named(buffer) }?.detail {
        Detail::Buffer { size: whole, .. } => Some(BoundRange::new(buffer, whole, offset, size)),
        _ => None,
    }
}

/// `sizes` and `strides` may be empty.
///
/// # Safety
/// The running call names `buffers`.
unsafe fn note_vertices(
    own: &CommandBuffer,
    first: u32,
    buffers: &[vk::Buffer],
    [offsets, sizes, strides]: [&[u64]; 3],
) {
    let draws = &mut own.recorder.lock().draws;
    for (at, (&buffer, &offset)) in buffers.iter().zip(offsets).enumerate() {
        let size = sizes.get(at).copied().unwrap_or(vk::WHOLE_SIZE);
        let stride = strides.get(at).map(|&stride| stride as u32);
        let binding = first.saturating_add(at as u32);
        // SAFETY: as the caller promises.
        draws.bind_vertices(binding, unsafe { range(&own.device, buffer, offset, size) }, stride);
    }
}

pub unsafe extern "system" fn bind_vertices(
    commands: vk::CommandBuffer,
    first: u32,
    count: u32,
    buffers: *const vk::Buffer,
    offsets: *const u64,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_vertices(&own, first, slice(buffers, count), [slice(offsets, count), &[], &[]]);
        (own.device.driver.next.bind_vertices)(commands, first, count, buffers, offsets);
    }
}

pub unsafe extern "system" fn bind_vertices2(
    commands: vk::CommandBuffer,
    first: u32,
    count: u32,
    buffers: *const vk::Buffer,
    offsets: *const u64,
    sizes: *const u64,
    strides: *const u64,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let lists = [offsets, sizes, strides].map(|list| slice(list, count));
        note_vertices(&own, first, slice(buffers, count), lists);
        let next = own.device.driver.next.bind_vertices2;
        next(commands, first, count, buffers, offsets, sizes, strides);
    }
}

pub unsafe extern "system" fn bind_vertices3(
    commands: vk::CommandBuffer,
    first: u32,
    count: u32,
    infos: *const VertexInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        for (binding, VertexInfo { sets_stride, range, .. }) in (first..).zip(slice(infos, count)) {
            let stride = (*sets_stride != vk::FALSE).then_some(range.stride as u32);
            own.recorder.lock().draws.bind_vertices(
                binding,
                BoundRange::at(range.address, range.size),
                stride,
            );
        }
        (own.device.driver.next.bind_vertices3)(commands, first, count, infos);
    }
}

pub unsafe extern "system" fn bind_indices3(commands: vk::CommandBuffer, info: *const IndexInfo) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let IndexInfo { range, index_type, .. } = *info;
        note_indices(&own, BoundRange::at(range.address, range.size), index_type);
        (own.device.driver.next.bind_indices3)(commands, info)
    }
}

fn note_indices(own: &CommandBuffer, range: Option<BoundRange>, ty: vk::IndexType) {
    let bytes = match ty {
        vk::IndexType::UINT32 => 4,
        vk::IndexType::UINT16 => 2,
        _ => 1,
    };
    own.recorder.lock().draws.indices = range.map(|range| (range, bytes));
}

pub unsafe extern "system" fn bind_indices(
    commands: vk::CommandBuffer,
    buffer: vk::Buffer,
    offset: u64,
    ty: vk::IndexType,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_indices(&own, range(&own.device, buffer, offset, vk::WHOLE_SIZE), ty);
        (own.device.driver.next.bind_indices)(commands, buffer, offset, ty)
    }
}

pub unsafe extern "system" fn bind_indices2(
    commands: vk::CommandBuffer,
    buffer: vk::Buffer,
    offset: u64,
    size: u64,
    ty: vk::IndexType,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_indices(&own, range(&own.device, buffer, offset, size), ty);
        (own.device.driver.next.bind_indices2)(commands, buffer, offset, size, ty)
    }
}
