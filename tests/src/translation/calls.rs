//! The calls that are translated, or whose objects must be remembered.

use std::ffi::CStr;
use std::ptr;
use std::sync::Arc;

use ash::vk::{
    self, DescriptorBindingFlags as BindingFlags, DescriptorSetLayoutCreateFlags as SetFlags,
    Handle,
};

use super::pointers::{Allocator, array, chained};
use super::store::{Api, Binding, Layout, SLOT};
use super::{pipelines, store};
use crate::raw;

pub fn find(name: &CStr) -> vk::PFN_vkVoidFunction {
    let function = match name.to_bytes() {
        b"vkCreateBuffer" => create_buffer as *const (),
        b"vkCreateBufferView" => create_buffer_view as _,
        b"vkCreateImageView" => create_image_view as _,
        b"vkCreateSampler" => create_sampler as _,
        b"vkCreateDescriptorSetLayout" => create_set_layout as _,
        b"vkCreatePipelineLayout" => create_pipeline_layout as _,
        b"vkAllocateDescriptorSets" => allocate_sets as _,
        b"vkFreeDescriptorSets" => free_sets as _,
        b"vkUpdateDescriptorSets" => update_sets as _,
        b"vkBeginCommandBuffer" => begin as _,
        b"vkCmdExecuteCommands" => execute as _,
        b"vkCmdBindDescriptorSets" => bind_sets as _,
        b"vkCmdPushConstants" => push_constants as _,
        b"vkCreateComputePipelines" => pipelines::compute as _,
        b"vkCreateGraphicsPipelines" => pipelines::graphics as _,
        b"vkCreateRayTracingPipelinesKHR" => pipelines::rays as _,
        b"vkCreateShadersEXT" => pipelines::shaders as _,
        _ => return None,
    };
    // SAFETY: the caller casts it back to the type that goes with the name.
    unsafe { std::mem::transmute::<*const (), vk::PFN_vkVoidFunction>(function) }
}

/// Defines a call that creates an object, and keeps its create info without the chain.
macro_rules! remembering {
    ($create:ident, $info:ident, $handle:ident, $list:ident) => {
        extern "system" fn $create(
            device: vk::Device,
            info: &vk::$info<'static>,
            allocator: Allocator,
            out: &mut vk::$handle,
        ) -> vk::Result {
            let store = store(device);
            let result = raw!((store.next.fp_v1_0().$create)(device, info, allocator, out));
            store
                .known
                .lock()
                .unwrap()
                .$list
                .insert(*out, vk::$info { p_next: ptr::null(), ..*info });
            result
        }
    };
}

remembering!(create_buffer_view, BufferViewCreateInfo, BufferView, buffer_views);
remembering!(create_image_view, ImageViewCreateInfo, ImageView, image_views);
remembering!(create_sampler, SamplerCreateInfo, Sampler, samplers);

extern "system" fn create_buffer(
    device: vk::Device,
    info: &vk::BufferCreateInfo,
    allocator: Allocator,
    out: &mut vk::Buffer,
) -> vk::Result {
    use vk::BufferUsageFlags as Usage;
    let (store, mut info) = (store(device), *info);
    if info.usage.intersects(
        Usage::UNIFORM_BUFFER
            | Usage::STORAGE_BUFFER
            | Usage::UNIFORM_TEXEL_BUFFER
            | Usage::STORAGE_TEXEL_BUFFER,
    ) {
        info.usage |= Usage::SHADER_DEVICE_ADDRESS;
    }
    let result = raw!((store.next.fp_v1_0().create_buffer)(device, &info, allocator, out));
    store.known.lock().unwrap().buffer_sizes.insert(*out, info.size);
    result
}

extern "system" fn create_set_layout(
    device: vk::Device,
    info: &vk::DescriptorSetLayoutCreateInfo,
    allocator: Allocator,
    out: &mut vk::DescriptorSetLayout,
) -> vk::Result {
    let (store, mut info) = (store(device), *info);
    let flags = chained::<vk::DescriptorSetLayoutBindingFlagsCreateInfo>(info.p_next);
    let mut kept = Vec::new();
    if let Api::Buffers(_) = store.api {
        info.flags =
            info.flags & !SetFlags::UPDATE_AFTER_BIND_POOL | SetFlags::DESCRIPTOR_BUFFER_EXT;
        if let Some(flags) = flags {
            kept.extend(
                array(flags.p_binding_flags, flags.binding_count)
                    .iter()
                    .map(|&own| own & !BindingFlags::UPDATE_AFTER_BIND),
            );
            flags.p_binding_flags = kept.as_ptr();
        }
    }
    let result =
        raw!((store.next.fp_v1_0().create_descriptor_set_layout)(device, &info, allocator, out));
    let (mut layout, mut given) =
        (Layout::default(), array(info.p_bindings, info.binding_count).to_vec());
    given.retain(|own| {
        own.descriptor_count > 0 && !info.flags.contains(SetFlags::PUSH_DESCRIPTOR_KHR)
    });
    given.sort_by_key(|own| own.binding);
    for own in given {
        let (number, ty, count) = (own.binding, own.descriptor_type, own.descriptor_count);
        let (offset, stride) = match &store.api {
            Api::Buffers(api) => (
                raw!(api.calls.get_descriptor_set_layout_binding_offset(*out, number)),
                api.size(ty) as u64,
            ),
            Api::Heaps(_) if ty == vk::DescriptorType::INLINE_UNIFORM_BLOCK => {
                (layout.size.next_multiple_of(256), 1)
            }
            Api::Heaps(_) => (layout.size.next_multiple_of(SLOT.into()), SLOT.into()),
        };
        let sampler = raw!(own.p_immutable_samplers.as_ref()).copied().unwrap_or_default();
        layout.size = layout.size.max(offset + stride * u64::from(count));
        if matches!(store.api, Api::Heaps(_)) && count > 1 {
            // Nothing else tells where a runtime array ends.
            layout.size += 8 * u64::from(SLOT);
        }
        layout.bindings.push(Binding { number, ty, count, offset, stride, sampler });
    }
    store.known.lock().unwrap().set_layouts.insert(*out, Arc::new(layout));
    result
}

extern "system" fn create_pipeline_layout(
    device: vk::Device,
    info: &vk::PipelineLayoutCreateInfo,
    allocator: Allocator,
    out: &mut vk::PipelineLayout,
) -> vk::Result {
    let store = store(device);
    let result = raw!((store.next.fp_v1_0().create_pipeline_layout)(device, info, allocator, out));
    let known = &mut *store.known.lock().unwrap();
    let sets = array(info.p_set_layouts, info.set_layout_count).iter();
    known.pipeline_layouts.insert(
        *out,
        sets.map(|set| known.set_layouts.get(set).cloned().unwrap_or_default()).collect(),
    );
    result
}

extern "system" fn allocate_sets(
    device: vk::Device,
    info: &vk::DescriptorSetAllocateInfo,
    out: *mut vk::DescriptorSet,
) -> vk::Result {
    let store = store(device);
    for (at, &layout) in array(info.p_set_layouts, info.descriptor_set_count).iter().enumerate() {
        let set = store.allocate(layout);
        store.write_immutable_samplers(set);
        raw!(out.add(at).write(set));
    }
    vk::Result::SUCCESS
}

extern "system" fn free_sets(
    _: vk::Device,
    _: vk::DescriptorPool,
    _: u32,
    _: *const vk::DescriptorSet,
) -> vk::Result {
    vk::Result::SUCCESS
}

extern "system" fn update_sets(
    device: vk::Device,
    write_count: u32,
    writes: *const vk::WriteDescriptorSet,
    copy_count: u32,
    copies: *const vk::CopyDescriptorSet,
) {
    let store = store(device);
    array(writes, write_count).iter().for_each(|write| raw!(store.write(write)));
    array(copies, copy_count).iter().for_each(|copy| store.copy(copy));
}

extern "system" fn begin(
    commands: vk::CommandBuffer,
    info: &vk::CommandBufferBeginInfo,
) -> vk::Result {
    let store = store(commands);
    store.forget_state(commands);
    raw!((store.next.fp_v1_0().begin_command_buffer)(commands, info))
}

extern "system" fn execute(
    commands: vk::CommandBuffer,
    count: u32,
    secondaries: *const vk::CommandBuffer,
) {
    let store = store(commands);
    store.forget_state(commands);
    raw!(store.next.cmd_execute_commands(commands, array(secondaries, count)));
}

extern "system" fn bind_sets(
    commands: vk::CommandBuffer,
    point: vk::PipelineBindPoint,
    layout: vk::PipelineLayout,
    first: u32,
    count: u32,
    sets: *const vk::DescriptorSet,
    _: u32,
    _: *const u32,
) {
    let (store, sets) = (store(commands), (first..).zip(array(sets, count)));
    sets.filter(|(_, set)| !set.is_null())
        .for_each(|(number, &set)| store.bind(commands, point, layout, number, set));
}

extern "system" fn push_constants(
    commands: vk::CommandBuffer,
    layout: vk::PipelineLayout,
    stages: vk::ShaderStageFlags,
    offset: u32,
    size: u32,
    bytes: *const u8,
) {
    let (store, bytes) = (store(commands), array(bytes, size));
    match &store.api {
        Api::Buffers(_) => {
            raw!(store.next.cmd_push_constants(commands, layout, stages, offset, bytes))
        }
        Api::Heaps(api) => {
            // All of a block must be set, where it is enough for push constants that what is read is.
            if store.known.lock().unwrap().pushed.insert(commands) {
                api.push(commands, 0, &[0; 32]);
            }
            api.push(
                commands,
                offset,
                &Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word))),
            );
        }
    }
}
