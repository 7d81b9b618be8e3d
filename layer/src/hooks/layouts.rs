//! Descriptor set layouts and pipeline layouts.

use std::sync::Arc;

use ash::vk;

use super::lifetime::{kept_creation, kept_destruction};
use super::live;
use crate::descriptors::pipeline_layout::Extended;
use crate::descriptors::set_layout::{Binding, SetLayout, hash_of};
use crate::device::Device;
use crate::resources::resource::Detail;
use crate::vulkan::{chain, slice};

kept_creation!(
    create_set_layout,
    DescriptorSetLayoutCreateInfo,
    DescriptorSetLayout,
    |device, info, handle| {
        let flags = chain::find::<vk::DescriptorSetLayoutBindingFlagsCreateInfo<'_>>(info.p_next);
        let flags =
            flags.map_or(&[][..], |flags| slice(flags.p_binding_flags, flags.binding_count));
        let lists = chain::find::<vk::MutableDescriptorTypeCreateInfoEXT<'_>>(info.p_next);
        let lists = lists.map_or(&[][..], |lists| {
            slice(lists.p_mutable_descriptor_type_lists, lists.mutable_descriptor_type_list_count)
        });
        let definition = |&sampler: &vk::Sampler| match device.objects.resources.detail(sampler) {
            Detail::Sampler { definition, .. } => definition,
            _ => 0,
        };
        let asks = |&sampler: &vk::Sampler| device.objects.resources.detail(sampler).asks();
        let mut kept_samplers = Vec::new();
        let bindings = slice(info.p_bindings, info.binding_count).iter().enumerate().map(
            |(index, binding)| {
                let ty = binding.descriptor_type;
                // The pointer may be garbage for the other types.
                let has_samplers = matches!(
                    ty,
                    vk::DescriptorType::SAMPLER | vk::DescriptorType::COMBINED_IMAGE_SAMPLER
                );
                let samplers = slice(
                    binding.p_immutable_samplers,
                    if has_samplers { binding.descriptor_count } else { 0 },
                );
                kept_samplers
                    .extend(samplers.iter().filter_map(|&own| device.kept.get(own.into())));
                let list = lists.get(index).filter(|_| ty == vk::DescriptorType::MUTABLE_EXT);
                Binding {
                    number: binding.binding,
                    ty,
                    count: binding.descriptor_count,
                    stages: binding.stage_flags,
                    flags: flags.get(index).copied().unwrap_or_default(),
                    samplers: (!samplers.is_empty())
                        .then(|| hash_of(samplers.iter().map(definition).collect::<Vec<_>>())),
                    asks: samplers.iter().map(asks).collect(),
                    mutable_types: list.map_or(Vec::new(), |list| {
                        slice(list.p_descriptor_types, list.descriptor_type_count).to_vec()
                    }),
                    stored: None,
                    first_slot: 0,
                    first_dynamic: 0,
                }
            },
        );
        let mut layout = SetLayout::new(info.flags, bindings.collect());
        layout.kept_samplers = kept_samplers;
        for number in &layout.repeated {
            let why = format!(
                "a descriptor set layout lists binding {number} twice, which VUID-VkDescriptorSetLayoutCreateInfo-binding-00279 forbids"
            );
            device.driver.voice.unchecked("accesses to a binding are not checked", &why);
        }
        super::models::locate(&device, handle, &mut layout);
        device.set_layouts.insert(handle, Arc::new(layout));
    }
);

kept_destruction!(destroy_set_layout, DescriptorSetLayout, |device, layout| {
    device.set_layouts.remove(layout)
});

/// Set layouts, each with what the layer knows of it. That is forgotten when the application destroys one.
pub type KnownSets = Vec<(vk::DescriptorSetLayout, Option<Arc<SetLayout>>)>;

pub fn known(device: &Device, sets: &[vk::DescriptorSetLayout]) -> KnownSets {
    sets.iter().map(|&set| (set, device.set_layouts.get(set))).collect()
}

pub fn extend(
    device: &Device,
    flags: vk::PipelineLayoutCreateFlags,
    sets: KnownSets,
    ranges: &[vk::PushConstantRange],
) -> Extended {
    Extended::new(&device.driver, device.storage.layouts(), flags, sets, ranges)
}

pub unsafe extern "system" fn create_pipeline_layout(
    handle: vk::Device,
    info: *const vk::PipelineLayoutCreateInfo<'_>,
    _: *const vk::AllocationCallbacks<'_>,
    out: *mut vk::PipelineLayout,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let (device, info) = (live::device(handle), &*info);
        let (sets, ranges) = (
            slice(info.p_set_layouts, info.set_layout_count),
            slice(info.p_push_constant_ranges, info.push_constant_range_count),
        );
        match extend(&device, info.flags, known(&device, sets), ranges).create(
            &device.driver,
            info.p_next,
            |set| device.kept.get(set.into()),
        ) {
            Ok(layout) => {
                *out = layout.handle;
                // If the driver gave a handle twice, this is dropped and gives its share back.
                device.objects.layouts.insert(layout.handle, Arc::new(layout));
                vk::Result::SUCCESS
            }
            Err(error) => error,
        }
    }
}

pub unsafe extern "system" fn destroy_pipeline_layout(
    handle: vk::Device,
    layout: vk::PipelineLayout,
    _: *const vk::AllocationCallbacks<'_>,
) {
    // SAFETY: a valid call.
    unsafe { live::device(handle) }.objects.layouts.remove(layout);
}
