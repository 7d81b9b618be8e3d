//! Has the driver create pipelines: with checks, in another form, as an unchecked fallback, or as they were given.
//!
//! They are passed down one at a time, so that one whose instrumented code the driver refuses can be
//! made again from the application's own.

use std::sync::Arc;

use super::description::Description;
use super::instrumented::Instrumented;
use super::kinds::{Allocator, KeptInfo, PipelineInfo, Replacement};
use super::sources::Sources;
use crate::context::kept::KeptObject;
use crate::device::Device;
use crate::ffi::Valid;
use crate::ffi::vk::{self, Handle, PipelineCreateFlags2KHR as Flags};
use crate::hooks::stages;
use crate::shaders::fallback::{BYTES_ARE_TAKEN, Fallback};
use crate::shaders::forms::{Form, Forms, Recipe};
use crate::shaders::program::{Program, ProgramObject, Shaders};

/// Creates each pipeline in turn, with Vulkan's rules for a batch in which some fail.
pub fn create_all(
    device: &Device,
    infos: &[impl PipelineInfo],
    (cache, allocator): (vk::PipelineCache, Allocator),
) -> (vk::Result, Vec<vk::Pipeline>) {
    let mut pipelines = vec![vk::Pipeline::null(); infos.len()];
    let mut worst = vk::Result::SUCCESS;
    for (index, info) in infos.iter().enumerate() {
        let description = info.describe();
        let stages = Vec::from_iter(description.stages.iter().map(Valid::raw));
        let is_derivative = description.flags.contains(Flags::DERIVATIVE);
        let base = pipelines.get(description.base.1 as usize).copied().filter(|_| is_derivative);
        let given = Replacement {
            cache,
            allocator,
            stages: &stages,
            libraries: None,
            base: base.map_or(description.base, |base| (base, -1)),
            // If its base was not created, it is made as no derivative.
            cleared: if base == Some(vk::Pipeline::null()) {
                Flags::DERIVATIVE
            } else {
                Flags::empty()
            },
            layout: description.layout,
        };
        match create_one(device, (info, &description), given) {
            Ok(pipeline) => pipelines[index] = pipeline,
            Err(failure) => {
                worst = if worst.as_raw() >= 0 { failure } else { worst };
                if description.flags.contains(Flags::EARLY_RETURN_ON_FAILURE) {
                    break;
                }
            }
        }
    }
    (worst, pipelines)
}

fn create(
    device: &Device,
    info: &impl PipelineInfo,
    new: Replacement<'_>,
) -> Result<vk::Pipeline, vk::Result> {
    let mut pipeline = vk::Pipeline::null();
    // SAFETY: this file replaces a part only by one that is made like it, and is alive.
    unsafe { info.create(device, new, &mut pipeline) }.result_with_success(pipeline)
}

/// The layout to give the driver. In that of a fragment library, `sets` and the sets of linked libraries are null.
fn layout_for(
    description: &Description<'_>,
    sources: &Sources,
    sets: u32,
) -> Result<vk::PipelineLayout, vk::Result> {
    match sources.layout.as_ref().filter(|layout| layout.handle == description.layout) {
        // The fragment shader's layout is not known yet, so unused sets are null here, and empty sets in that one.
        Some(layout) if description.is_pre_rasterization_part => layout.leaving(u32::MAX),
        Some(layout) if description.is_fragment_part() => {
            layout.leaving(sets | sources.early_sets())
        }
        _ => Ok(description.layout),
    }
}

fn create_one(
    device: &Device,
    (info, description): (&impl PipelineInfo, &Description<'_>),
    mut given: Replacement<'_>,
) -> Result<vk::Pipeline, vk::Result> {
    let mut sources = Sources::of(device, description);
    let is_bindable = description.flags.contains(vk::PIPELINE_CREATE_2_INDIRECT_BINDABLE_BIT_EXT);
    let is_library = description.flags.contains(Flags::LIBRARY);
    let has_transform_feedback = sources.has_transform_feedback();
    let is_known =
        sources.libraries.len() + sources.interfaces.len() == description.libraries.len();
    let may_assume = stages::may_assume(device) && is_known && !has_transform_feedback;
    let is_fragment_part =
        is_library && description.is_fragment_part() && sources.libraries.is_empty();
    let may_leave_sets = is_fragment_part
        && is_known
        && sources.layout.as_ref().is_some_and(|own| own.filled_among(u32::MAX) != 0);
    let kept_info = (may_assume || may_leave_sets).then(|| info.keep(device)).flatten();
    let may_assume = may_assume && kept_info.is_some();
    let form = if may_assume { device.first_form() } else { Form::Full };
    let is_stood_in_for = |library: &Arc<Program>| {
        library.object.forms.is_some() && (!may_assume || sources.sets_to_leave(library) != 0)
    };
    let (mut linked, other_libraries) = match sources.libraries.iter().any(is_stood_in_for) {
        true => sources
            .libraries_in(if may_assume { Form::Lean } else { Form::Full })
            .map(|(programs, handles)| (programs, Some(handles)))
            .ok_or(vk::Result::ERROR_OUT_OF_HOST_MEMORY)?,
        false => (sources.libraries.clone(), None),
    };
    let mut own = Instrumented::new(device, description.stages, form, false);
    instrument(device, description, &sources, &mut own)?;

    let Sources { libraries, layout, .. } = &sources;
    // The application may hold the group handles of such a pipeline, and those of a fallback would differ.
    let has_fixed_handles = description.traces_rays
        && (is_bindable || (is_library && device.driver.capabilities.library_group_handles));
    let blocks_address = own.blocks_address
        || has_fixed_handles
        || libraries.iter().any(|library| library.object.fallback.blocks_address);
    let takes_bytes = layout.as_ref().is_some_and(|layout| layout.shares_address())
        && (own.checked.iter().any(|shader| shader.is_addressed)
            || libraries.iter().any(|library| library.is_addressed));

    // Another form of a pipeline that links it may be made after the application has destroyed it.
    let is_kept = is_library && !description.traces_rays;
    let given = {
        given.allocator = if is_kept { std::ptr::null() } else { given.allocator };
        Replacement {
            layout: layout_for(description, &sources, 0)?,
            libraries: other_libraries.as_deref(),
            ..given
        }
    };
    let has_fallbacks =
        libraries.iter().any(|library| library.object.fallback.unchecked_handle.is_some());
    let create = |new: Replacement<'_>| create(device, info, new);
    let create_unchecked = || {
        let unchecked_handles: Option<Vec<_>> = has_fallbacks.then(|| {
            description.libraries.iter().map(|&own| device.unchecked_pipeline(own)).collect()
        });
        create(Replacement { libraries: unchecked_handles.as_deref().or(given.libraries), ..given })
    };
    let create_checked = || -> Result<_, vk::Result> {
        let pipeline = create(Replacement { stages: &own.stages, ..given })?;
        let unchecked_handle =
            (takes_bytes && (is_bindable || is_library)).then(create_unchecked).transpose();
        let driver = &device.driver;
        // SAFETY: it is new, and the application has not seen it.
        let unchecked_handle = unchecked_handle.inspect_err(|_| unsafe {
            driver.next.destroy_pipeline(driver.handle, pipeline, given.allocator)
        })?;
        Ok((pipeline, unchecked_handle.map(Handle::as_raw)))
    };
    let ((pipeline, unchecked_handle), why_all_unchecked) =
        match (!(blocks_address && takes_bytes)).then(create_checked) {
            None => ((create_unchecked()?, None), own.why_unchecked.or(Some(BYTES_ARE_TAKEN))),
            Some(Err(error)) if error.as_raw() < 0 && (own.is_changed() || has_fallbacks) => {
                ((create_unchecked()?, None), Some(stages::REFUSED))
            }
            Some(created) => (created?, None),
        };

    if let Some(why) = why_all_unchecked.or(own.why_unchecked) {
        stages::unchecked(device, why);
    }
    // SAFETY: a library was created without allocation callbacks.
    let kept = is_kept.then(|| unsafe { KeptObject::new(&device.driver, pipeline) });
    kept.iter().for_each(|kept| device.kept.insert(kept.id, kept.clone()));
    let is_unchecked = why_all_unchecked.is_some();
    if is_unchecked {
        own.checked.clear();
        own.assumed.clear();
        for libraries in [&mut linked, &mut sources.libraries] {
            libraries.retain(|library| library.object.fallback.unchecked_handle.is_none());
        }
    }
    let fallback = Fallback { blocks_address: blocks_address || is_unchecked, unchecked_handle };
    let mut object = ProgramObject {
        handle: pipeline.as_raw(),
        _kept: kept,
        has_transform_feedback,
        is_fragment_part,
        fallback,
        ..ProgramObject::default()
    };
    let shaders = gather(&mut own, &linked, pipeline, &mut object);
    let Some(layout) = sources.layout.clone() else { return Ok(pipeline) };
    let may_be_selected = may_assume && !device.driver.settings().selects_every_shader();
    let recipe = || Some(recipe(device, kept_info?, sources, pipeline));
    object.forms = Forms::new(object.assumed.iter(), may_leave_sets || may_be_selected, recipe)
        .map(|forms| (forms, 0));
    device.pipelines.insert(pipeline, Program::of_object(layout, shaders, object));
    Ok(pipeline)
}

/// The checked shaders of a pipeline, whose findings name `owner`. What they assume goes to `object`.
fn gather(
    own: &mut Instrumented<'_>,
    libraries: &[Arc<Program>],
    owner: vk::Pipeline,
    object: &mut ProgramObject,
) -> Shaders {
    let assumed = libraries.iter().flat_map(|library| library.object.assumed.iter().cloned());
    object.assumed = own.assumed.drain(..).chain(assumed).collect();
    let linked =
        libraries.iter().flat_map(|library| &library.shaders).map(|(shader, _)| shader.clone());
    own.checked.drain(..).chain(linked).map(|shader| (shader, owner.into())).collect()
}

/// Makes other forms of `owner`.
fn recipe(
    device: &Device,
    info: KeptInfo,
    sources: Sources,
    owner: vk::Pipeline,
) -> Recipe<Program> {
    let render_pass = match &info {
        KeptInfo::Graphics(info) => device.kept.get(info.render_pass.into()),
        KeptInfo::Compute(_) => None,
    };
    let device = device.this.clone();
    Box::new(move |form, sets| {
        let (_kept, device, wanted) = (&render_pass, device.upgrade()?, (owner, form, sets));
        let program = match &info {
            KeptInfo::Compute(info) => create_again(&device, &**info, &sources, wanted),
            KeptInfo::Graphics(info) => create_again(&device, &**info, &sources, wanted),
        };
        Some(vec![program?])
    })
}

/// The modules, the libraries and the base of `info` may be gone, so all are replaced.
fn create_again(
    device: &Device,
    info: &impl PipelineInfo,
    sources: &Sources,
    (owner, form, sets): (vk::Pipeline, Form, u32),
) -> Option<Arc<Program>> {
    let (libraries, handles) = sources.libraries_in(form)?;
    let description = info.describe();
    let mut own = Instrumented::new(device, description.stages, form, true);
    instrument(device, &description, sources, &mut own).ok()?;
    own.why_unchecked.into_iter().for_each(|why| stages::unchecked(device, why));
    own.renew_modules(&sources.stages)?;
    let new = Replacement {
        cache: vk::PipelineCache::null(),
        allocator: std::ptr::null(),
        stages: &own.stages,
        libraries: Some(&handles),
        base: (vk::Pipeline::null(), -1),
        cleared: Flags::DERIVATIVE | Flags::FAIL_ON_PIPELINE_COMPILE_REQUIRED,
        layout: layout_for(&description, sources, sets).ok()?,
    };
    let pipeline = create(device, info, new).ok()?;
    let mut object = ProgramObject {
        handle: pipeline.as_raw(),
        // SAFETY: it is new, and was made without callbacks.
        _kept: Some(unsafe { KeptObject::new(&device.driver, pipeline) }),
        ..ProgramObject::default()
    };
    let shaders = gather(&mut own, &libraries, owner, &mut object);
    Some(Program::of_object(sources.layout.clone()?, shaders, object))
}

fn instrument(
    device: &Device,
    description: &Description<'_>,
    sources: &Sources,
    own: &mut Instrumented<'_>,
) -> Result<(), vk::Result> {
    let mut identifiers = description
        .stages
        .iter()
        .flat_map(Valid::find::<vk::PipelineShaderStageModuleIdentifierCreateInfoEXT>);
    let is_identified = identifiers.any(|own| own.identifier_size > 0);
    match (obstacle(device, description), &sources.layout) {
        _ if description.stages.is_empty() => {}
        (Some(why), _) => own.give_up(why),
        // There is no code to check. The application must be ready for this answer, and comes back with the code.
        _ if is_identified => {
            return Err(vk::Result::PIPELINE_COMPILE_REQUIRED);
        }
        (None, Some(layout)) => own.add_checks(description, &sources.stages, layout),
        (None, None) => {}
    }
    Ok(())
}

/// Why a pipeline cannot be checked.
fn obstacle(device: &Device, description: &Description<'_>) -> Option<&'static str> {
    let binaries = description.chain.find::<vk::PipelineBinaryInfoKHR>();
    if binaries.is_some_and(|info| info.binary_count > 0) {
        Some("they come from pipeline binaries")
    } else if description.flags.contains(Flags::INDIRECT_BINDABLE_NV) {
        Some(stages::GENERATED_COMMANDS)
    } else if description.flags.contains(vk::PIPELINE_CREATE_2_CAPTURE_DATA_BIT_KHR) {
        Some("they are captured as pipeline binaries, which must never hold instrumented code")
    } else if description.flags.contains(vk::PIPELINE_CREATE_2_64_BIT_INDEXING_BIT_EXT) {
        Some(stages::WIDE_INDEXING)
    } else if device.driver.capabilities.protected_queues
        && !description.flags.contains(Flags::NO_PROTECTED_ACCESS_EXT)
    {
        Some(stages::PROTECTED)
    } else {
        None
    }
}
