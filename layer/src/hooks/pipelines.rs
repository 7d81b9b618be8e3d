//! Shader modules and pipelines.
//!
//! Pipelines are passed down one at a time, so that one whose instrumented code
//! the driver refuses can be made again from the application's own.

use std::ffi::c_void;
use std::sync::Arc;

use ash::vk::{
    self, GraphicsPipelineLibraryFlagsEXT as Parts, Handle, PipelineCreateFlags2KHR as Flags,
};

use super::{live, stages, vertices};
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::device::Device;
use crate::shaders::mappings::{self, Remapped};
use crate::shaders::program::Program;
use crate::shaders::shader::{self, CheckedShader, Prepared, Request};
use crate::shaders::twin::{BYTES_ARE_TAKEN, Part, Twins};
use crate::vulkan::chain::Copies;
use crate::vulkan::{chain, heaps, newer, slice, text};

type Stage<'a> = vk::PipelineShaderStageCreateInfo<'a>;
/// The module that takes the place of a stage's, its checks, and its chain if that is another.
type Instrumented = (vk::ShaderModule, Option<Arc<CheckedShader>>, Option<Remapped>);
type Allocator<'a> = *const vk::AllocationCallbacks<'a>;

pub unsafe extern "system" fn create_module(
    handle: vk::Device,
    info: *const vk::ShaderModuleCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::ShaderModule,
) -> vk::Result {
    // SAFETY: a valid call. The handle is read only if it was written.
    unsafe {
        let (device, mut info) = (live::device(handle), *info);
        let code = stages::keep_code(info.p_code, info.code_size, info.p_next);
        let stripped = (!device.driver.capabilities.non_semantic_info)
            .then(|| code.without_non_semantic())
            .flatten();
        if let Some(words) = &stripped {
            (info.p_code, info.code_size) = (words.as_ptr(), words.len() * 4);
        }
        let result = (device.driver.next.create_module)(handle, &info, allocator, out);
        if result == vk::Result::SUCCESS {
            device.modules.insert(*out, code);
        }
        result
    }
}

pub unsafe extern "system" fn destroy_module(
    handle: vk::Device,
    module: vk::ShaderModule,
    allocator: Allocator<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.modules.remove(module);
        device.driver.voice.forget(module);
        (device.driver.next.destroy_module)(handle, module, allocator);
    }
}

pub unsafe extern "system" fn destroy_pipeline(
    handle: vk::Device,
    pipeline: vk::Pipeline,
    allocator: Allocator<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        device.poll();
        let program = device.pipelines.remove(pipeline);
        let twins = program.as_ref().and_then(|program| program.part.twins);
        device.driver.voice.forget(pipeline);
        twins.inspect(|twins| destroy(&device, Handle::from_raw(twins.plain), allocator));
        destroy(&device, pipeline, allocator);
        drop(program);
    }
}

unsafe fn destroy(device: &Device, pipeline: vk::Pipeline, allocator: Allocator<'_>) {
    device.graphics.remove(pipeline);
    // SAFETY: the caller's pipeline is not in use, and was created with this allocator.
    unsafe { (device.driver.next.destroy_pipeline)(device.driver.handle, pipeline, allocator) }
}

/// What the create infos of all kinds of pipeline say.
struct Description<'a> {
    next: *const c_void,
    flags: Flags,
    layout: vk::PipelineLayout,
    stages: &'a [Stage<'a>],
    libraries: &'a [vk::Pipeline],
    base: (vk::Pipeline, i32),
    allow_early_fragment_tests: bool,
    /// Whether it is a library whose fragment shader is still to come.
    is_pre_rasterization_part: bool,
    /// The parts of a graphics pipeline that its own create info describes.
    parts: Parts,
    /// The application's tables hold handles of such a pipeline's shaders, so no twin can be bound for it.
    traces_rays: bool,
}

/// The parts of a create info that the layer replaces.
struct Replacement<'a> {
    stages: &'a [Stage<'a>],
    /// Only if they are not the application's.
    libraries: Option<&'a [vk::Pipeline]>,
    base: (vk::Pipeline, i32),
    layout: vk::PipelineLayout,
}

/// Describes the fields that all create infos have.
macro_rules! describe {
    ($info:ident, $stages:expr, $libraries:expr) => {
        Description {
            next: $info.p_next,
            flags: chain::find::<vk::PipelineCreateFlags2CreateInfoKHR<'_>>($info.p_next)
                .map_or(Flags::from_raw($info.flags.as_raw().into()), |wide| wide.flags),
            layout: $info.layout,
            stages: $stages,
            libraries: $libraries.map_or(&[], |info: &vk::PipelineLibraryCreateInfoKHR<'_>| {
                slice(info.p_libraries, info.library_count)
            }),
            base: ($info.base_pipeline_handle, $info.base_pipeline_index),
            allow_early_fragment_tests: false,
            is_pre_rasterization_part: false,
            parts: Parts::empty(),
            traces_rays: false,
        }
    };
}

/// A copy of a create info that has an array of stages, with the replacement.
macro_rules! replaced {
    ($info:ident, $new:ident) => {{
        let mut info = *$info;
        info.layout = $new.layout;
        (info.base_pipeline_handle, info.base_pipeline_index) = $new.base;
        if !$new.stages.is_empty() {
            info.p_stages = $new.stages.as_ptr().cast();
        }
        info
    }};
}

pub unsafe extern "system" fn create_compute_pipelines(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::ComputePipelineCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        create_all(
            &device,
            slice(infos, count),
            (allocator, out),
            |info| describe!(info, std::slice::from_ref(&info.stage), None),
            |info, new, out| {
                let mut info = vk::ComputePipelineCreateInfo { stage: new.stages[0], ..*info };
                (info.base_pipeline_handle, info.base_pipeline_index) = new.base;
                (device.driver.next.create_compute_pipelines)(
                    handle, cache, 1, &info, allocator, out,
                )
            },
        )
    }
}

pub unsafe extern "system" fn create_graphics_pipelines(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::GraphicsPipelineCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        create_all(
            &device,
            slice(infos, count),
            (allocator, out),
            |info| describe_graphics(info),
            |info, new, out| {
                let next = device.driver.next.create_graphics_pipelines;
                let (mut changed, mut copies) = (replaced!(info, new), Copies::default());
                if let Some(libraries) = new.libraries
                    && let Some(linked) =
                        copies.edit::<vk::PipelineLibraryCreateInfoKHR<'_>>(&mut changed.p_next)
                {
                    linked.p_libraries = libraries.as_ptr();
                }
                let result = next(handle, cache, 1, &changed, allocator, out);
                if result == vk::Result::SUCCESS {
                    let own = describe_graphics(info);
                    vertices::graphics_created(
                        &device,
                        info,
                        (own.parts, own.stages, own.libraries),
                        *out,
                    );
                }
                result
            },
        )
    }
}

/// The work is never deferred, which Vulkan allows, so nothing has to outlive this call.
pub unsafe extern "system" fn create_ray_pipelines(
    handle: vk::Device,
    deferred: vk::DeferredOperationKHR,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoKHR<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    let result = unsafe {
        let device = live::device(handle);
        create_all(
            &device,
            slice(infos, count),
            (allocator, out),
            |info| Description {
                traces_rays: true,
                ..describe!(
                    info,
                    slice(info.p_stages, info.stage_count),
                    info.p_library_info.as_ref()
                )
            },
            |info, new, out| {
                let mut changed = replaced!(info, new);
                let linked = new
                    .libraries
                    .map(|own| vk::PipelineLibraryCreateInfoKHR::default().libraries(own));
                if let Some(linked) = &linked {
                    changed.p_library_info = std::ptr::from_ref(linked).cast();
                }
                (device.driver.next.create_ray_pipelines)(
                    handle,
                    Default::default(),
                    cache,
                    1,
                    &changed,
                    allocator,
                    out,
                )
            },
        )
    };
    match result {
        vk::Result::SUCCESS if deferred != Default::default() => {
            vk::Result::OPERATION_NOT_DEFERRED_KHR
        }
        result => result,
    }
}

pub unsafe extern "system" fn create_ray_pipelines_nv(
    handle: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoNV<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        create_all(
            &device,
            slice(infos, count),
            (allocator, out),
            |info| Description {
                traces_rays: true,
                ..describe!(info, slice(info.p_stages, info.stage_count), None)
            },
            |info, new, out| {
                (device.driver.next.create_ray_pipelines_nv)(
                    handle,
                    cache,
                    1,
                    &replaced!(info, new),
                    allocator,
                    out,
                )
            },
        )
    }
}

/// Pointers to state that a library does not make may be garbage, so they are not read.
unsafe fn describe_graphics<'a>(info: &'a vk::GraphicsPipelineCreateInfo<'_>) -> Description<'a> {
    use vk::DynamicState as Dynamic;
    // SAFETY: `info` is valid, and each pointer is read only where Vulkan requires it to be.
    unsafe {
        let mut description = describe!(info, &[], chain::find(info.p_next));
        let is_whole =
            !description.flags.contains(Flags::LIBRARY) && description.libraries.is_empty();
        let parts = chain::find::<vk::GraphicsPipelineLibraryCreateInfoEXT<'_>>(info.p_next)
            .map(|library| library.flags);
        if parts.map_or(is_whole, |parts| {
            parts.intersects(Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER)
        }) {
            description.stages = slice(info.p_stages, info.stage_count);
        }
        description.parts =
            parts.unwrap_or(if is_whole { !Parts::empty() } else { Parts::empty() });
        let shader_parts =
            parts.unwrap_or_default() & (Parts::PRE_RASTERIZATION_SHADERS | Parts::FRAGMENT_SHADER);
        let dynamic = || {
            info.p_dynamic_state
                .as_ref()
                .map_or(&[][..], |state| slice(state.p_dynamic_states, state.dynamic_state_count))
        };
        description.is_pre_rasterization_part = shader_parts == Parts::PRE_RASTERIZATION_SHADERS
            && (dynamic().contains(&Dynamic::RASTERIZER_DISCARD_ENABLE)
                || info
                    .p_rasterization_state
                    .as_ref()
                    .is_none_or(|state| state.rasterizer_discard_enable == 0));
        let unknown = [
            Dynamic::ALPHA_TO_COVERAGE_ENABLE_EXT,
            Dynamic::POLYGON_MODE_EXT,
            Dynamic::SAMPLE_MASK_EXT,
            Dynamic::ATTACHMENT_FEEDBACK_LOOP_ENABLE_EXT,
        ];
        description.allow_early_fragment_tests = is_whole
            && parts.is_none()
            && !description.flags.contains(Flags::DEPTH_STENCIL_ATTACHMENT_FEEDBACK_LOOP_EXT)
            && !dynamic().iter().any(|state| unknown.contains(state))
            && info
                .p_rasterization_state
                .as_ref()
                .is_some_and(|state| state.rasterizer_discard_enable == 0)
            && info
                .p_multisample_state
                .as_ref()
                .is_some_and(|state| state.alpha_to_coverage_enable == 0);
        description
    }
}

/// Creates each pipeline in turn, with Vulkan's rules for a batch in which some fail.
unsafe fn create_all<'a, Info>(
    device: &Device,
    infos: &'a [Info],
    (allocator, out): (Allocator<'_>, *mut vk::Pipeline),
    describe: impl Fn(&'a Info) -> Description<'a>,
    create: impl Fn(&Info, Replacement<'_>, &mut vk::Pipeline) -> vk::Result,
) -> vk::Result {
    let mut pipelines = vec![vk::Pipeline::null(); infos.len()];
    let mut worst = vk::Result::SUCCESS;
    for (index, info) in infos.iter().enumerate() {
        let mut description = describe(info);
        let mut result = vk::Result::SUCCESS;
        if description.flags.contains(Flags::DERIVATIVE)
            && let Some(&base) = pipelines.get(description.base.1 as usize)
        {
            description.base = (base, -1);
            // A derivative of a pipeline that failed cannot be named to the driver.
            result = if base == vk::Pipeline::null() { worst } else { result };
        }
        if result == vk::Result::SUCCESS {
            // SAFETY: the description is of a valid create info.
            (result, pipelines[index]) = unsafe {
                create_one(device, &description, allocator, |new, out| create(info, new, out))
            };
        }
        if worst.as_raw() >= 0 && result != vk::Result::SUCCESS {
            worst = result;
        }
        if result != vk::Result::SUCCESS
            && description.flags.contains(Flags::EARLY_RETURN_ON_FAILURE)
        {
            break;
        }
    }
    // SAFETY: the application gave room for as many as it asked for.
    unsafe { out.copy_from_nonoverlapping(pipelines.as_ptr(), pipelines.len()) };
    worst
}

unsafe fn create_one(
    device: &Device,
    description: &Description<'_>,
    allocator: Allocator<'_>,
    create: impl Fn(Replacement<'_>, &mut vk::Pipeline) -> vk::Result,
) -> (vk::Result, vk::Pipeline) {
    let libraries: Vec<_> =
        description.libraries.iter().filter_map(|&library| device.pipelines.get(library)).collect();
    // A pipeline that only links may give no layout of its own.
    let fullest = || {
        libraries
            .iter()
            .map(|library| library.layout.clone())
            .max_by_key(|layout| layout.sets.iter().flatten().count())
    };
    let has_heaps = description.flags.as_raw() & heaps::PIPELINE_FLAG != 0;
    let layout = has_heaps
        .then(|| device.heap_layout.clone())
        .or_else(|| device.objects.layouts.get(description.layout))
        .or_else(fullest);

    // SAFETY: the description is of a valid create info, and our modules outlive the calls that use them.
    unsafe {
        let has_binaries = chain::find::<newer::PipelineBinaryInfo>(description.next)
            .is_some_and(|info| info.binary_count > 0);
        let obstacle = if has_binaries {
            Some("they come from pipeline binaries")
        } else {
            obstacle(device, description.flags)
        };
        let is_identified = |stage: &Stage<'_>| {
            let identifier = chain::find::<vk::PipelineShaderStageModuleIdentifierCreateInfoEXT<'_>>(
                stage.p_next,
            );
            identifier.is_some_and(|identifier| identifier.identifier_size > 0)
        };
        // There is no code to check. The application must be ready for this answer, and comes back with the code.
        if obstacle.is_none() && description.stages.iter().any(is_identified) {
            return (vk::Result::PIPELINE_COMPILE_REQUIRED, vk::Pipeline::null());
        }

        let (mut stages, mut checked, mut modules) =
            (description.stages.to_vec(), Vec::new(), Vec::new());
        let (mut chains, mut blocks_address) = (Vec::new(), false);
        let mut why_unchecked = obstacle.filter(|_| !stages.is_empty());
        if let (None, Some(layout)) = (obstacle, &layout) {
            for stage in &mut stages {
                match instrument(device, description, layout, stage, &mut blocks_address) {
                    Ok(Some((module, shader, chain))) => {
                        stage.module = module;
                        stage.p_next = chain.as_ref().map_or(stage.p_next, |chain| chain.next);
                        chains.push(chain);
                        modules.push(module);
                        checked.extend(shader);
                    }
                    Ok(None) => {}
                    Err(why) => why_unchecked = Some(why),
                }
            }
        }
        blocks_address |=
            why_unchecked.is_some() || libraries.iter().any(|library| library.part.blocks_address);
        let takes_bytes = layout.as_ref().is_some_and(|layout| layout.shares_address())
            && (checked.iter().any(|shader| shader.is_addressed)
                || libraries.iter().any(|library| library.is_addressed));
        let is_bindable = description.flags.as_raw() & newer::PIPELINE_INDIRECT_BINDABLE != 0;
        let is_library = description.flags.contains(Flags::LIBRARY);
        // The application may hold the group handles of such a pipeline, and a twin's are others.
        let has_fixed_handles =
            is_bindable || (is_library && device.driver.capabilities.library_group_handles);
        blocks_address |= description.traces_rays && has_fixed_handles;
        let needs_twin = takes_bytes && (is_bindable || is_library);
        let open_ended = layout
            .as_ref()
            .and_then(|layout| layout.open_ended)
            .filter(|_| description.is_pre_rasterization_part);
        let replacement = |stages, libraries| Replacement {
            stages,
            libraries,
            base: description.base,
            layout: open_ended.unwrap_or(description.layout),
        };
        let has_twins = libraries.iter().any(|library| library.part.twins.is_some());
        let plain_libraries: Option<Vec<_>> = has_twins
            .then(|| description.libraries.iter().map(|&own| device.plain_pipeline(own)).collect());
        let plain = || replacement(description.stages, plain_libraries.as_deref());

        let [mut pipeline, mut twin] = [vk::Pipeline::null(); 2];
        let (mut is_plain, mut result) = (blocks_address && takes_bytes, vk::Result::SUCCESS);
        if is_plain {
            why_unchecked.get_or_insert(BYTES_ARE_TAKEN);
        } else {
            result = create(replacement(&stages, None), &mut pipeline);
            if result == vk::Result::SUCCESS && needs_twin {
                result = create(plain(), &mut twin);
                if result != vk::Result::SUCCESS {
                    destroy(device, pipeline, allocator);
                    twin = vk::Pipeline::null();
                }
            }
            if result.as_raw() < 0 && (!modules.is_empty() || has_twins) {
                (is_plain, why_unchecked) = (true, Some(stages::REFUSED));
            }
        }
        if is_plain {
            checked.clear();
            result = create(plain(), &mut pipeline);
        }
        modules.into_iter().for_each(|module| device.driver.vk.destroy_shader_module(module, None));
        if result != vk::Result::SUCCESS {
            return (result, vk::Pipeline::null());
        }
        why_unchecked.inspect(|why| stages::unchecked(device, why));
        if let Some(layout) = layout {
            let linked = libraries
                .iter()
                .filter(|library| !is_plain || library.part.twins.is_none())
                .flat_map(|library| &library.shaders)
                .map(|(shader, _)| shader.clone());
            let shaders = checked.into_iter().chain(linked).map(|shader| (shader, pipeline.into()));
            let part = Part {
                blocks_address: blocks_address || is_plain,
                twins: Twins::of(pipeline, twin),
            };
            device.pipelines.insert(pipeline, Program::of_part(layout, shaders, part));
        }
        (result, pipeline)
    }
}

/// Why a pipeline with these flags cannot be checked.
fn obstacle(device: &Device, flags: Flags) -> Option<&'static str> {
    let has = |bits: u64| flags.as_raw() & bits != 0;
    if has(Flags::INDIRECT_BINDABLE_NV.as_raw()) {
        Some(stages::GENERATED_COMMANDS)
    } else if has(newer::PIPELINE_CAPTURE_DATA) {
        Some("they are captured as pipeline binaries, which must never hold instrumented code")
    } else if has(newer::PIPELINE_64_BIT_INDEXING) {
        Some(stages::WIDE_INDEXING)
    } else if device.driver.capabilities.protected_queues
        && !flags.contains(Flags::NO_PROTECTED_ACCESS_EXT)
    {
        Some(stages::PROTECTED)
    } else {
        None
    }
}

/// A module for `stage` and its checks, if it is not to run as it is.
///
/// A module takes precedence over code in the chain, so that stays where it is.
unsafe fn instrument(
    device: &Device,
    description: &Description<'_>,
    layout: &PipelineLayout,
    stage: &Stage<'_>,
    blocks_address: &mut bool,
) -> Result<Option<Instrumented>, &'static str> {
    // SAFETY: the stage is valid.
    unsafe {
        let chained = || {
            chain::find::<vk::ShaderModuleCreateInfo<'_>>(stage.p_next)
                .map(|info| stages::keep_code(info.p_code, info.code_size, stage.p_next))
        };
        let code =
            device.modules.get(stage.module).or_else(chained).ok_or("their code was not given")?;
        let given = mappings::given(stage.p_next).unwrap_or_default();
        let has_buffers = description.flags.contains(Flags::DESCRIPTOR_BUFFER_EXT);
        let request = Request {
            model: stages::model(device, layout, has_buffers, given)?,
            code,
            stage: stage.stage,
            entry_point: text(stage.p_name).into_owned(),
            name: device
                .driver
                .voice
                .name(stage.module)
                .or_else(|| stages::chained_name(stage.p_next)),
            specialization: stages::specialization(stages::constants(stage.p_specialization_info)),
            layout,
            robust: shader::robustness(
                &device.driver,
                chain::find(stage.p_next).or_else(|| chain::find(description.next)),
            ),
            skipped_geometry: vksan_instrument::SkippedGeometry {
                triangles: description.flags.contains(Flags::RAY_TRACING_SKIP_TRIANGLES),
                boxes: description.flags.contains(Flags::RAY_TRACING_SKIP_AABBS),
            },
            allow_early_fragment_tests: description.allow_early_fragment_tests,
        };
        let (code, checked, changes) = match stages::prepare(device, request)? {
            Prepared { code: None, blocks_address: blocks, .. } => {
                *blocks_address |= blocks;
                return Ok(None);
            }
            Prepared { code: Some(code), checked, mappings, .. } => (code, checked, mappings),
        };
        let chain =
            layout.is_for_heaps.then(|| Remapped::new(stage.p_next, changes.applied(given)));
        let module = device
            .driver
            .vk
            .create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None);
        Ok(Some((module.map_err(|_| stages::REFUSED)?, checked, chain)))
    }
}
