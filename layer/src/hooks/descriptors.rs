//! Descriptor sets, their pools, and every way to write them.

use std::sync::Arc;

use crate::descriptors::descriptor::{Run, Template};
use crate::descriptors::descriptor_set::DescriptorSet;
use crate::descriptors::set_layout::{Binding, SetLayout};
use crate::device::Device;
use crate::ffi::*;
use crate::record::Objects;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.after(allocate);
    hooks.before(|device, call: &Valid<FreeDescriptorSets>| {
        // SAFETY: only its elements may be null.
        let sets = unsafe { call.descriptor_sets() };
        device.descriptor_pools.remove(call.descriptor_pool, sets);
        forget(device, sets.iter().copied());
    });
    hooks.before(|device, call: &Valid<ResetDescriptorPool>| {
        forget(device, device.descriptor_pools.take(call.descriptor_pool))
    });
    hooks.before(|device, call: &Valid<DestroyDescriptorPool>| {
        forget(device, device.descriptor_pools.take(call.descriptor_pool))
    });
    hooks.around(update);
    hooks.around(update_with_template);
    hooks.after(|device, call: &Done<CreateDescriptorUpdateTemplate>| {
        let info = call.create_info();
        let known = Template {
            entries: info.descriptor_update_entries().to_vec(),
            bind_point: info.pipeline_bind_point,
        };
        device.templates.insert(call.descriptor_update_template(), Arc::new(known));
    });
    hooks.before(|device, call: &Valid<DestroyDescriptorUpdateTemplate>| {
        device.templates.remove(call.descriptor_update_template);
    });
}

fn allocate(device: &Device, call: &Done<AllocateDescriptorSets>) {
    let info = call.allocate_info();
    let counts = info.find::<vk::DescriptorSetVariableDescriptorCountAllocateInfo>();
    let counts = counts.map_or(&[][..], |counts| counts.descriptor_counts());
    for (place, (&set, &layout)) in
        call.descriptor_sets().iter().zip(info.set_layouts()).enumerate()
    {
        let Some(layout) = device.set_layouts.get(layout) else { continue };
        let variable_count = counts.get(place).copied().unwrap_or(0);
        if device.driver.capabilities.is_swiftshader {
            fill_buffer_descriptors(device, set, &layout, variable_count);
        }
        device
            .objects
            .sets
            .insert(set, DescriptorSet::new(layout, variable_count, &device.storage.tables));
    }
    device.descriptor_pools.add(info.descriptor_pool, call.descriptor_sets());
}

/// SwiftShader loads from a constant offset even where no invocation takes the branch,
/// so a descriptor that is never written must lead to some memory.
fn fill_buffer_descriptors(
    device: &Device,
    set: vk::DescriptorSet,
    layout: &SetLayout,
    variable_count: u32,
) {
    let Some(tables) = device.storage.tables.first_arena() else { return };
    let is_buffer = |binding: &&Binding| {
        binding.is_dynamic()
            || matches!(
                binding.ty,
                vk::DescriptorType::UNIFORM_BUFFER | vk::DescriptorType::STORAGE_BUFFER
            )
    };
    for binding in layout
        .bindings
        .iter()
        .filter(is_buffer)
        .filter(|binding| binding.count_in(variable_count) > 0)
    {
        let infos =
            vec![tables.buffer.descriptor(0).range(4); binding.count_in(variable_count) as usize];
        let write = vk::WriteDescriptorSet::default()
            .dst_set(set)
            .dst_binding(binding.number)
            .descriptor_type(binding.ty);
        // SAFETY: the set is new, and the buffer has both usages.
        unsafe { device.driver.vk.update_descriptor_sets(&[write.buffer_info(&infos)], &[]) };
    }
}

fn forget(device: &Device, sets: impl Iterator<Item = vk::DescriptorSet>) {
    device.poll();
    for set in sets {
        device.objects.sets.remove(set);
        device.driver.debug.forget(set);
    }
}

/// Findings of finished work are delivered first, while the descriptors are still what it used.
fn update(device: &Device, call: &Call<UpdateDescriptorSets>) {
    let (sets, resources) = (&device.objects.sets, &device.objects.resources);
    device.poll();
    call.down(device);
    for writes in call.descriptor_writes().chunk_by(|a, b| a.dst_set == b.dst_set) {
        sets.with(writes[0].dst_set, |set| set.write(writes.iter().map(Run::of_write), resources));
    }
    for copy in call.descriptor_copies() {
        if let Some((target, source)) = sets.get(copy.dst_set).zip(sets.get(copy.src_set)) {
            let (to, from) = (
                (copy.dst_binding, copy.dst_array_element),
                (copy.src_binding, copy.src_array_element),
            );
            target.copy(to, &source, from, copy.descriptor_count);
        }
    }
}

fn update_with_template(device: &Device, call: &Call<UpdateDescriptorSetWithTemplate>) {
    device.poll();
    call.down(device);
    device.templates.with(call.descriptor_update_template, |template| {
        // SAFETY: the data is what the call's template describes.
        let runs = unsafe { template.runs(call.p_data) };
        let Objects { sets, resources, .. } = &device.objects;
        sets.with(call.descriptor_set, |set| set.write(runs, resources));
    });
}
