//! Indirect execution sets, and their unchecked fallbacks.

use std::sync::Arc;

use vksan_instrument::Check;

use super::layouts::{extend, known};
use crate::context::debug_output::ObjectId;
use crate::device::Device;
use crate::ffi::*;
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::program::Program;

pub fn add(hooks: &mut Hooks<DeviceLevel>) {
    hooks.around(create);
    hooks.before(|device, call: &Valid<DestroyIndirectExecutionSetEXT>| {
        device.poll();
        device.driver.debug.forget(id_of(call.indirect_execution_set));
        if let Some(unchecked_handle) = device
            .execution_sets
            .remove(call.indirect_execution_set)
            .and_then(|own| own.unchecked_handle)
        {
            // SAFETY: it was made with the same callbacks, and is used only where the set is.
            unsafe {
                device.driver.next.destroy_indirect_execution_set_ext(
                    call.device,
                    unchecked_handle,
                    call.p_allocator,
                )
            };
        }
    });
    macro_rules! update {
        ($command:ident, $member:ident, $program:expr, $plain:ident) => {
            hooks.before(|device, call: &Valid<$command>| {
                let Some(own) = device.execution_sets.get(call.indirect_execution_set) else {
                    return;
                };
                let mut writes = Vec::from_iter(call.execution_set_writes().iter().map(Valid::raw));
                own.write(
                    writes.iter().map(|write| (write.index, $program(device, write.$member))),
                );
                let Some(indirect_execution_set) = own.unchecked_handle else { return };
                writes.iter_mut().for_each(|write| write.$member = device.$plain(write.$member));
                let plain = $command {
                    indirect_execution_set,
                    p_execution_set_writes: writes.as_ptr(),
                    ..call.raw()
                };
                // SAFETY: fallbacks are made as their originals are.
                unsafe { plain.call(&device.driver.next, vk::CommandBuffer::null()) };
            });
        };
    }
    update!(
        UpdateIndirectExecutionSetPipelineEXT,
        pipeline,
        |device: &Device, own| device.pipelines.get(own),
        unchecked_pipeline
    );
    update!(UpdateIndirectExecutionSetShaderEXT, shader, Device::shader_program, unchecked_shader);
}

fn id_of(set: u64) -> ObjectId {
    ObjectId(vk::OBJECT_TYPE_INDIRECT_EXECUTION_SET_EXT, set)
}

/// What a set begins with.
enum Initial<'a> {
    Pipeline(vk::IndirectExecutionSetPipelineInfoEXT),
    Shaders(&'a Valid<vk::IndirectExecutionSetShaderInfoEXT>),
}

impl Initial<'_> {
    fn programs(&self, device: &Device) -> Vec<Option<Arc<Program>>> {
        match self {
            Self::Pipeline(info) => vec![device.pipelines.get(info.initial_pipeline)],
            Self::Shaders(info) => {
                info.initial_shaders().iter().map(|&own| device.shader_program(own)).collect()
            }
        }
    }

    /// Creates a set of these or, with `is_unchecked`, of their fallbacks. Shader objects get the layouts that the
    /// layer gave them.
    fn create(
        &self,
        device: &Device,
        call: &Valid<CreateIndirectExecutionSetEXT>,
        is_unchecked: bool,
    ) -> Result<u64, vk::Result> {
        let create = |info| {
            let (info, mut set) =
                (vk::IndirectExecutionSetCreateInfoEXT { info, ..call.create_info().raw() }, 0);
            // SAFETY: the members are the call's, or are made as those are.
            unsafe {
                device.driver.next.create_indirect_execution_set_ext(
                    call.device,
                    &info,
                    call.p_allocator,
                    &mut set,
                )
            }
            .result_with_success(set)
        };
        let given = match *self {
            Self::Shaders(given) => given,
            Self::Pipeline(mut info) => {
                if is_unchecked {
                    info.initial_pipeline = device.unchecked_pipeline(info.initial_pipeline);
                }
                return create(vk::IndirectExecutionSetInfoEXT { p_pipeline_info: &info });
            }
        };
        let (mut info, ranges) = (given.raw(), given.push_constant_ranges());
        let sets = given.set_layout_infos().iter().map(|own| known(device, own.set_layouts()));
        let extended = Vec::from_iter(
            sets.map(|sets| extend(device, Default::default(), sets, ranges).handles),
        );
        let layouts =
            Vec::from_iter(given.set_layout_infos().iter().zip(&extended).map(|(own, sets)| {
                let (p_set_layouts, set_layout_count) = (sets.as_ptr(), sets.len() as u32);
                vk::IndirectExecutionSetShaderLayoutInfoEXT {
                    p_set_layouts,
                    set_layout_count,
                    ..own.raw()
                }
            }));
        if !layouts.is_empty() {
            info.p_set_layout_infos = layouts.as_ptr();
        }
        // Shaders for descriptor heaps have no ranges.
        let first = given.initial_shaders().first().and_then(|&own| device.shader_program(own));
        if let Some(ranges) = first.as_ref().map(|program| &program.layout.ranges) {
            (info.p_push_constant_ranges, info.push_constant_range_count) =
                (ranges.as_ptr(), ranges.len() as u32);
        }
        let plain = device.unchecked_shaders(given.initial_shaders());
        if is_unchecked {
            info.p_initial_shaders = plain.as_ptr();
        }
        create(vk::IndirectExecutionSetInfoEXT { p_shader_info: &info })
    }
}

fn create(device: &Device, call: &Call<CreateIndirectExecutionSetEXT>) -> vk::Result {
    let given = call.create_info();
    // SAFETY: the type says which member of the union is set.
    let initial = unsafe {
        match given.ty {
            vk::INDIRECT_EXECUTION_SET_INFO_TYPE_PIPELINES_EXT => {
                Initial::Pipeline(*given.info.p_pipeline_info)
            }
            _ => Initial::Shaders(Valid::new(&*given.info.p_shader_info)),
        }
    };
    let programs = initial.programs(device);
    let created = initial.create(device, call, false).and_then(|set| {
        let needs_fallback = programs.iter().flatten().any(|own| own.layout.is_for_heaps);
        // SAFETY: it is new, and the application has not seen it.
        let destroy = |_: &_| unsafe {
            device.driver.next.destroy_indirect_execution_set_ext(
                call.device,
                set,
                call.p_allocator,
            )
        };
        Ok((
            set,
            needs_fallback
                .then(|| initial.create(device, call, true))
                .transpose()
                .inspect_err(destroy)?,
        ))
    });
    let (handle, unchecked_handle) = match created {
        Ok(both) => both,
        Err(error) => return error,
    };
    // A member that is written after a command is recorded may be the first that prints.
    let prints = device.driver.settings().checks.contains(Check::Printf);
    let set = ExecutionSet::new(id_of(handle), unchecked_handle, prints);
    set.write((0..).zip(programs));
    device.execution_sets.insert(handle, set);
    // SAFETY: it is the call's output.
    unsafe { call.p_indirect_execution_set.write(handle) };
    vk::Result::SUCCESS
}
