//! Descriptor set layouts and pipeline layouts.

use std::sync::Arc;

use crate::descriptors::pipeline_layout::ExtendedLayoutInfo;
use crate::descriptors::set_layout::{Binding, SetLayout, hash_of};
use crate::device::Device;
use crate::ffi::vk::DescriptorType as Type;
use crate::ffi::*;
use crate::resources::resource::Detail;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.after(create_set_layout);
    hooks.before(|device, call: &Valid<DestroyDescriptorSetLayout>| {
        device.set_layouts.remove(call.descriptor_set_layout);
    });
    hooks.around(create_pipeline_layout);
    // The driver's layout is destroyed only when no pipeline or command buffer holds it.
    hooks.instead(|device, call: &Call<DestroyPipelineLayout>| {
        drop(device.objects.layouts.remove(call.pipeline_layout))
    });
}

fn create_set_layout(device: &Device, call: &Done<CreateDescriptorSetLayout>) {
    let (info, resources) = (call.create_info(), &device.objects.resources);
    let flags = info.find::<vk::DescriptorSetLayoutBindingFlagsCreateInfo>();
    let flags = flags.map_or(&[][..], |flags| flags.binding_flags());
    let lists = info.find::<vk::MutableDescriptorTypeCreateInfoEXT>();
    let lists = lists.map_or(&[][..], |lists| lists.mutable_descriptor_type_lists());
    let definition = |&sampler: &vk::Sampler| match resources.detail(sampler) {
        Detail::Sampler { definition, .. } => definition,
        _ => 0,
    };
    let mut kept_samplers = Vec::new();
    let bindings = info.bindings().iter().enumerate().map(|(place, binding)| {
        let ty = binding.descriptor_type;
        let samplers = match ty {
            // SAFETY: the pointer is ignored only for other types.
            Type::SAMPLER | Type::COMBINED_IMAGE_SAMPLER => unsafe { binding.immutable_samplers() },
            _ => &[],
        };
        kept_samplers.extend(samplers.iter().filter_map(|&own| device.kept.get(own.into())));
        let list = lists.get(place).filter(|_| ty == Type::MUTABLE_EXT);
        Binding {
            number: binding.binding,
            ty,
            count: binding.descriptor_count,
            stages: binding.stage_flags,
            flags: flags.get(place).copied().unwrap_or_default(),
            samplers: (!samplers.is_empty())
                .then(|| hash_of(Vec::from_iter(samplers.iter().map(definition)))),
            asks: samplers.iter().map(|&sampler| resources.detail(sampler).asks()).collect(),
            mutable_types: list.map_or(Vec::new(), |list| list.descriptor_types().to_vec()),
            stored: None,
            first_slot: 0,
            first_dynamic: 0,
        }
    });
    let mut layout = SetLayout::new(info.flags, bindings.collect());
    layout.kept_samplers = kept_samplers;
    for number in &layout.repeated {
        let why = format!(
            "a descriptor set layout lists binding {number} twice, which VUID-VkDescriptorSetLayoutCreateInfo-binding-00279 forbids"
        );
        device.driver.debug.unchecked("accesses to a binding are not checked", &why);
    }
    super::models::locate(device, call.set_layout(), &mut layout);
    device.set_layouts.insert(call.set_layout(), Arc::new(layout));
}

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
) -> ExtendedLayoutInfo {
    ExtendedLayoutInfo::new(&device.driver, device.storage.layouts(), flags, sets, ranges)
}

fn create_pipeline_layout(device: &Device, call: &Call<CreatePipelineLayout>) -> vk::Result {
    let info = call.create_info();
    let extended =
        extend(device, info.flags, known(device, info.set_layouts()), info.push_constant_ranges());
    let layout =
        match extended.create(&device.driver, info.chain(), |set| device.kept.get(set.into())) {
            Ok(layout) => layout,
            Err(error) => return error,
        };
    // SAFETY: it is the call's output.
    unsafe { call.p_pipeline_layout.write(layout.handle) };
    // If the driver gave an existing handle again, the duplicate is dropped here, which destroys it once.
    device.objects.layouts.insert(layout.handle, Arc::new(layout));
    vk::Result::SUCCESS
}
