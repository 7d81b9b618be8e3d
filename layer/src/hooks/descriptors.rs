//! Descriptor sets, their pools, and every way to write them.

use std::ffi::c_void;
use std::sync::Arc;

use ash::vk::{self, Handle};

use super::lifetime::{creation, destruction};
use super::live;
use crate::descriptors::descriptor::{Run, Template};
use crate::descriptors::descriptor_set::DescriptorSet;
use crate::descriptors::set_layout::{Binding, SetLayout};
use crate::device::Device;
use crate::vulkan::{chain, slice};

pub unsafe extern "system" fn allocate_sets(
    handle: vk::Device,
    info: *const vk::DescriptorSetAllocateInfo<'_>,
    out: *mut vk::DescriptorSet,
) -> vk::Result {
    // SAFETY: a valid call. The sets are read only if they were written.
    unsafe {
        let (device, info) = (live::device(handle), &*info);
        let result = (device.driver.next.allocate_sets)(handle, info, out);
        if result != vk::Result::SUCCESS {
            return result;
        }
        let counts =
            chain::find::<vk::DescriptorSetVariableDescriptorCountAllocateInfo<'_>>(info.p_next);
        let counts = counts.map_or(&[][..], |counts| {
            slice(counts.p_descriptor_counts, counts.descriptor_set_count)
        });
        let sets = slice(out, info.descriptor_set_count);
        for (index, (&set, &layout)) in
            sets.iter().zip(slice(info.p_set_layouts, info.descriptor_set_count)).enumerate()
        {
            let Some(layout) = device.set_layouts.get(layout) else { continue };
            let variable_count = counts.get(index).copied().unwrap_or(0);
            if device.driver.capabilities.is_swiftshader {
                fill_buffer_descriptors(&device, set, &layout, variable_count);
            }
            device
                .objects
                .sets
                .insert(set, DescriptorSet::new(layout, variable_count, &device.storage.tables));
        }
        device.descriptor_pools.add(info.descriptor_pool, sets);
        result
    }
}

/// SwiftShader loads from a constant offset even where no invocation takes the branch,
/// so a descriptor that is never written must lead to some memory.
fn fill_buffer_descriptors(
    device: &Device,
    set: vk::DescriptorSet,
    layout: &SetLayout,
    variable_count: u32,
) {
    let Some(tables) = device.storage.tables.buffer() else { return };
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
        let infos = vec![tables.descriptor(0).range(4); binding.count_in(variable_count) as usize];
        let write = vk::WriteDescriptorSet::default()
            .dst_set(set)
            .dst_binding(binding.number)
            .descriptor_type(binding.ty);
        // SAFETY: the set is new, and the buffer has both usages.
        unsafe { device.driver.vk.update_descriptor_sets(&[write.buffer_info(&infos)], &[]) };
    }
}

fn forget_sets(device: &Device, sets: impl Iterator<Item = vk::DescriptorSet>) {
    device.poll();
    for set in sets {
        device.objects.sets.remove(set);
        device.driver.voice.forget(set);
    }
}

pub unsafe extern "system" fn free_sets(
    handle: vk::Device,
    pool: vk::DescriptorPool,
    count: u32,
    sets: *const vk::DescriptorSet,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.descriptor_pools.remove(pool, slice(sets, count));
        forget_sets(&device, slice(sets, count).iter().copied());
        (device.driver.next.free_sets)(handle, pool, count, sets)
    }
}

pub unsafe extern "system" fn reset_descriptor_pool(
    handle: vk::Device,
    pool: vk::DescriptorPool,
    flags: vk::DescriptorPoolResetFlags,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        forget_sets(&device, device.descriptor_pools.take(pool));
        (device.driver.next.reset_descriptor_pool)(handle, pool, flags)
    }
}

destruction!(destroy_descriptor_pool, DescriptorPool, |device, pool| {
    forget_sets(&device, device.descriptor_pools.take(pool))
});

/// Findings of finished work are delivered first, while the descriptors are still what it used.
pub unsafe extern "system" fn update_sets(
    handle: vk::Device,
    write_count: u32,
    writes: *const vk::WriteDescriptorSet<'_>,
    copy_count: u32,
    copies: *const vk::CopyDescriptorSet<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let (sets, resources) = (&device.objects.sets, &device.objects.resources);
        device.poll();
        (device.driver.next.update_sets)(handle, write_count, writes, copy_count, copies);
        for write in slice(writes, write_count) {
            if let Some(set) = sets.named(write.dst_set) {
                set.write(Run::of_write(write), resources);
            }
        }
        for copy in slice(copies, copy_count) {
            if let (Some(target), Some(source)) =
                (sets.named(copy.dst_set), sets.named(copy.src_set))
            {
                target.copy(
                    (copy.dst_binding, copy.dst_array_element),
                    &source,
                    (copy.src_binding, copy.src_array_element),
                    copy.descriptor_count,
                );
            }
        }
    }
}

pub unsafe extern "system" fn update_with_template(
    handle: vk::Device,
    set: vk::DescriptorSet,
    template: vk::DescriptorUpdateTemplate,
    data: *const c_void,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.poll();
        (device.driver.next.update_with_template)(handle, set, template, data);
        if let (Some(set), Some(template)) =
            (device.objects.sets.named(set), device.templates.named(template.as_raw()))
        {
            template.runs(data).for_each(|run| set.write(run, &device.objects.resources));
        }
    }
}

creation!(
    create_template,
    DescriptorUpdateTemplateCreateInfo,
    DescriptorUpdateTemplate,
    |device, info, template| {
        let entries =
            slice(info.p_descriptor_update_entries, info.descriptor_update_entry_count).to_vec();
        let known = Template { entries, bind_point: info.pipeline_bind_point };
        device.templates.insert(template.as_raw(), Arc::new(known), []);
    }
);

destruction!(destroy_template, DescriptorUpdateTemplate, |device, template| {
    device.templates.remove(template.as_raw())
});
