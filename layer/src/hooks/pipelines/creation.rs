//! Has the driver create pipelines: with checks, as an unchecked twin, or as they were given.
//!
//! They are passed down one at a time, so that one whose instrumented code the driver refuses can be
//! made again from the application's own.

use std::sync::Arc;

use ash::vk::{self, PipelineCreateFlags2KHR as Flags};

use super::description::{Description, Stage};
use super::instrumented::Instrumented;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::device::Device;
use crate::hooks::lifetime::Allocator;
use crate::hooks::stages;
use crate::shaders::program::Program;
use crate::shaders::twin::{BYTES_ARE_TAKEN, Part, Twins};
use crate::vulkan::{chain, heaps, newer};

/// The parts of a create info that the layer replaces.
pub struct Replacement<'a> {
    pub stages: &'a [Stage<'a>],
    /// Only if they are not the application's.
    pub libraries: Option<&'a [vk::Pipeline]>,
    pub base: (vk::Pipeline, i32),
    /// Its base, in the same batch, was not created. So it is to be made as no derivative.
    pub has_lost_base: bool,
    pub layout: vk::PipelineLayout,
}

/// # Safety
/// `pipeline` is not in use, and was created with this allocator.
pub unsafe fn destroy(device: &Device, pipeline: vk::Pipeline, allocator: Allocator<'_>) {
    device.graphics.remove(pipeline);
    // SAFETY: as the caller promises.
    unsafe { (device.driver.next.destroy_pipeline)(device.driver.handle, pipeline, allocator) }
}

/// Creates each pipeline in turn, with Vulkan's rules for a batch in which some fail.
///
/// # Safety
/// `infos` are valid, and `out` has room for as many.
pub unsafe fn create_all<'a, Info>(
    device: &Device,
    infos: &'a [Info],
    (allocator, out): (Allocator<'_>, *mut vk::Pipeline),
    describe: unsafe fn(&'a Info) -> Description<'a>,
    create: impl Fn(&Info, Replacement<'_>, &mut vk::Pipeline) -> vk::Result,
) -> vk::Result {
    let mut pipelines = vec![vk::Pipeline::null(); infos.len()];
    let mut worst = vk::Result::SUCCESS;
    for (index, info) in infos.iter().enumerate() {
        // SAFETY: as the caller promises.
        let mut description = unsafe { describe(info) };
        let is_derivative = description.flags.contains(Flags::DERIVATIVE);
        let base = pipelines.get(description.base.1 as usize).copied().filter(|_| is_derivative);
        description.base = base.map_or(description.base, |base| (base, -1));
        let create = |new: Replacement<'_>| {
            let mut pipeline = vk::Pipeline::null();
            let has_lost_base = base == Some(vk::Pipeline::null());
            create(info, Replacement { has_lost_base, ..new }, &mut pipeline)
                .result_with_success(pipeline)
        };
        // SAFETY: the description is of a valid create info.
        match unsafe { create_one(device, &description, allocator, create) } {
            Ok(pipeline) => pipelines[index] = pipeline,
            Err(failure) => {
                worst = if worst.as_raw() >= 0 { failure } else { worst };
                if description.flags.contains(Flags::EARLY_RETURN_ON_FAILURE) {
                    break;
                }
            }
        }
    }
    // SAFETY: as the caller promises.
    unsafe { out.copy_from_nonoverlapping(pipelines.as_ptr(), pipelines.len()) };
    worst
}

unsafe fn create_one(
    device: &Device,
    description: &Description<'_>,
    allocator: Allocator<'_>,
    create: impl Fn(Replacement<'_>) -> Result<vk::Pipeline, vk::Result>,
) -> Result<vk::Pipeline, vk::Result> {
    let libraries: Vec<_> =
        description.libraries.iter().filter_map(|&library| device.pipelines.get(library)).collect();
    let layout = layout_of(device, description, &libraries);
    // SAFETY: the description is of a valid create info.
    let mut own = unsafe { instrument(device, description, layout.as_deref()) }?;

    let is_bindable = description.has(newer::PIPELINE_INDIRECT_BINDABLE);
    let is_library = description.flags.contains(Flags::LIBRARY);
    // The application may hold the group handles of such a pipeline, and a twin's are others.
    let has_fixed_handles = description.traces_rays
        && (is_bindable || (is_library && device.driver.capabilities.library_group_handles));
    let blocks_address = own.blocks_address
        || has_fixed_handles
        || libraries.iter().any(|library| library.part.blocks_address);
    let takes_bytes = layout.as_ref().is_some_and(|layout| layout.shares_address())
        && (own.checked.iter().any(|shader| shader.is_addressed)
            || libraries.iter().any(|library| library.is_addressed));

    let open_ended = layout
        .as_ref()
        .and_then(|layout| layout.open_ended)
        .filter(|_| description.is_pre_rasterization_part);
    let given = Replacement {
        stages: description.stages,
        libraries: None,
        base: description.base,
        has_lost_base: false,
        layout: open_ended.unwrap_or(description.layout),
    };
    let has_twins = libraries.iter().any(|library| library.part.twins.is_some());
    let create_plain = || {
        let twins: Option<Vec<_>> = has_twins
            .then(|| description.libraries.iter().map(|&own| device.plain_pipeline(own)).collect());
        create(Replacement { libraries: twins.as_deref(), ..given })
    };
    let create_checked = || -> Result<_, vk::Result> {
        let pipeline = create(Replacement { stages: &own.stages, ..given })?;
        let twin = (takes_bytes && (is_bindable || is_library)).then(create_plain).transpose();
        // SAFETY: it is new, and the application has not seen it.
        let twin = twin.inspect_err(|_| unsafe { destroy(device, pipeline, allocator) })?;
        Ok((pipeline, twin.and_then(|twin| Twins::of(pipeline, twin))))
    };
    let ((pipeline, twins), why_plain) =
        match (!(blocks_address && takes_bytes)).then(create_checked) {
            None => ((create_plain()?, None), own.why_unchecked.or(Some(BYTES_ARE_TAKEN))),
            Some(Err(error)) if error.as_raw() < 0 && (own.is_changed() || has_twins) => {
                ((create_plain()?, None), Some(stages::REFUSED))
            }
            Some(created) => (created?, None),
        };

    if let Some(why) = why_plain.or(own.why_unchecked) {
        stages::unchecked(device, why);
    }
    if let Some(layout) = layout {
        let is_plain = why_plain.is_some();
        let linked = libraries.iter().filter(|library| !is_plain || library.part.twins.is_none());
        let linked = linked.flat_map(|library| &library.shaders).map(|(shader, _)| shader.clone());
        let shaders = own.checked.drain(..).filter(|_| !is_plain).chain(linked);
        let part = Part { blocks_address: blocks_address || is_plain, twins };
        let program =
            Program::of_part(layout, shaders.map(|shader| (shader, pipeline.into())), part);
        device.pipelines.insert(pipeline, program);
    }
    Ok(pipeline)
}

fn layout_of(
    device: &Device,
    description: &Description<'_>,
    libraries: &[Arc<Program>],
) -> Option<Arc<PipelineLayout>> {
    if description.has(heaps::PIPELINE_FLAG) {
        return Some(device.heap_layout.clone());
    }
    // A pipeline that only links may give no layout of its own.
    device.objects.layouts.get(description.layout).or_else(|| {
        let layouts = libraries.iter().map(|library| &library.layout);
        layouts.max_by_key(|layout| layout.sets.iter().flatten().count()).cloned()
    })
}

unsafe fn instrument<'a>(
    device: &'a Device,
    description: &Description<'a>,
    layout: Option<&PipelineLayout>,
) -> Result<Instrumented<'a>, vk::Result> {
    type Identifier<'a> = vk::PipelineShaderStageModuleIdentifierCreateInfoEXT<'a>;
    let mut own = Instrumented::new(device, description.stages);
    // SAFETY: the description is of a valid create info.
    unsafe {
        let is_identified = |stage: &Stage<'_>| {
            chain::find::<Identifier<'_>>(stage.p_next).is_some_and(|own| own.identifier_size > 0)
        };
        match (obstacle(device, description), layout) {
            _ if description.stages.is_empty() => {}
            (Some(why), _) => own.give_up(why),
            // There is no code to check. The application must be ready for this answer, and comes back with the code.
            _ if description.stages.iter().any(is_identified) => {
                return Err(vk::Result::PIPELINE_COMPILE_REQUIRED);
            }
            (None, Some(layout)) => own.add_checks(description, layout),
            (None, None) => {}
        }
    }
    Ok(own)
}

/// Why a pipeline cannot be checked.
unsafe fn obstacle(device: &Device, description: &Description<'_>) -> Option<&'static str> {
    // SAFETY: the description is of a valid create info.
    let binaries = unsafe { chain::find::<newer::PipelineBinaryInfo>(description.next) };
    if binaries.is_some_and(|info| info.binary_count > 0) {
        Some("they come from pipeline binaries")
    } else if description.flags.contains(Flags::INDIRECT_BINDABLE_NV) {
        Some(stages::GENERATED_COMMANDS)
    } else if description.has(newer::PIPELINE_CAPTURE_DATA) {
        Some("they are captured as pipeline binaries, which must never hold instrumented code")
    } else if description.has(newer::PIPELINE_64_BIT_INDEXING) {
        Some(stages::WIDE_INDEXING)
    } else if device.driver.capabilities.protected_queues
        && !description.flags.contains(Flags::NO_PROTECTED_ACCESS_EXT)
    {
        Some(stages::PROTECTED)
    } else {
        None
    }
}
