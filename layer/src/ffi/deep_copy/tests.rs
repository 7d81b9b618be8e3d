use std::ptr::{dangling, from_ref};

use ash::vk::{DynamicState as Dynamic, GraphicsPipelineLibraryFlagsEXT as Parts};

use super::*;
use crate::ffi::slice;

type Graphics<'a> = vk::GraphicsPipelineCreateInfo<'a>;

/// A create info whose every pointer to state is garbage.
fn garbage() -> Graphics<'static> {
    Graphics {
        stage_count: 1,
        p_stages: dangling(),
        p_vertex_input_state: dangling(),
        p_input_assembly_state: dangling(),
        p_tessellation_state: dangling(),
        p_viewport_state: dangling(),
        p_rasterization_state: dangling(),
        p_multisample_state: dangling(),
        p_depth_stencil_state: dangling(),
        p_color_blend_state: dangling(),
        ..Default::default()
    }
}

fn stage(stage: vk::ShaderStageFlags) -> [vk::PipelineShaderStageCreateInfo<'static>; 1] {
    [vk::PipelineShaderStageCreateInfo::default().stage(stage).name(c"main")]
}

fn garbage_formats() -> vk::PipelineRenderingCreateInfo<'static> {
    vk::PipelineRenderingCreateInfo {
        color_attachment_count: 1,
        p_color_attachment_formats: dangling(),
        ..Default::default()
    }
}

fn copy<'a>(info: &Graphics<'a>, subpass: SubpassUse) -> DeepCopy<Graphics<'a>> {
    // SAFETY: only ignored pointers are garbage.
    unsafe { DeepCopy::of_graphics(Valid::new(info), |_, _| Some(subpass)) }.unwrap()
}

#[test]
fn a_copy_outlives_its_original_and_has_no_code_or_outputs() {
    let copy = {
        let (name, data) = (c"entry".to_owned(), Box::new([1, 2, 3, 4]));
        let entries = Box::new([vk::SpecializationMapEntry { constant_id: 7, offset: 0, size: 4 }]);
        let constants = vk::SpecializationInfo::default().map_entries(&*entries).data(&*data);
        let mut size = vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo::default()
            .required_subgroup_size(8);
        let mut code = vk::ShaderModuleCreateInfo::default().code(&[0; 5]);
        let mut feedback = vk::PipelineCreationFeedbackCreateInfo::default();
        let stage = vk::PipelineShaderStageCreateInfo::default().name(&name);
        let stage = stage.specialization_info(&constants).push_next(&mut size).push_next(&mut code);
        let info = vk::ComputePipelineCreateInfo::default().stage(stage).push_next(&mut feedback);
        let info = from_ref(&info).cast::<vk::ComputePipelineCreateInfo<'static>>();
        // SAFETY: it is valid, and its lifetime means nothing to a hook.
        unsafe { DeepCopy::of(Valid::new(&*info)) }.unwrap()
    };
    // SAFETY: the copy is alive.
    unsafe {
        let constants = &*copy.stage.p_specialization_info;
        assert_eq!(CStr::from_ptr(copy.stage.p_name), c"entry");
        assert_eq!(slice(constants.p_data.cast::<u8>(), 4), [1, 2, 3, 4]);
        assert_eq!((*constants.p_map_entries).constant_id, 7);
        assert_eq!((copy.chain().nodes().count(), copy.stage().chain().nodes().count()), (0, 1));
    }
    let info = vk::ShaderCreateInfoEXT::default().code(&[0; 20]);
    // SAFETY: it is valid.
    assert!(unsafe { DeepCopy::of(Valid::new(&info)) }.unwrap().p_code.is_null());
}

#[test]
fn what_is_not_understood_gives_no_copy() {
    let s_type = vk::StructureType::from_raw(1_999_999_000);
    let unknown = vk::BaseInStructure { s_type, ..Default::default() };
    let chained = vk::RayTracingPipelineCreateInfoKHR {
        p_next: from_ref(&unknown).cast(),
        ..Default::default()
    };
    let groups = [vk::RayTracingShaderGroupCreateInfoKHR::default()
        .shader_group_capture_replay_handle(dangling())];
    for info in [chained, vk::RayTracingPipelineCreateInfoKHR::default().groups(&groups)] {
        // SAFETY: it is valid.
        assert!(unsafe { DeepCopy::of(Valid::new(&info)) }.is_none());
    }
}

#[test]
fn a_mesh_pipeline_that_discards_has_only_rasterization_state() {
    let (stages, mut formats) = (stage(vk::ShaderStageFlags::MESH_EXT), garbage_formats());
    let state = vk::PipelineRasterizationStateCreateInfo::default().rasterizer_discard_enable(true);
    let info = garbage().stages(&stages).rasterization_state(&state).push_next(&mut formats);
    let copy = copy(&info, SubpassUse::default());
    assert!(copy.p_viewport_state.is_null() && !copy.p_rasterization_state.is_null());
}

#[test]
fn dynamic_state_and_missing_attachments_are_not_followed() {
    let (stages, mut formats) = (stage(vk::ShaderStageFlags::VERTEX), garbage_formats());
    let (assembly, rasterization) = Default::default();
    let viewports = vk::PipelineViewportStateCreateInfo {
        p_viewports: dangling(),
        p_scissors: dangling(),
        ..vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1)
    };
    let samples =
        vk::PipelineMultisampleStateCreateInfo { p_sample_mask: dangling(), ..Default::default() }
            .rasterization_samples(vk::SampleCountFlags::TYPE_4);
    let blend = vk::PipelineColorBlendStateCreateInfo {
        attachment_count: 1,
        p_attachments: dangling(),
        ..Default::default()
    };
    let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&[
        Dynamic::VERTEX_INPUT_EXT,
        Dynamic::VIEWPORT,
        Dynamic::SCISSOR_WITH_COUNT,
        Dynamic::SAMPLE_MASK_EXT,
        Dynamic::COLOR_BLEND_ENABLE_EXT,
        Dynamic::COLOR_BLEND_EQUATION_EXT,
        Dynamic::COLOR_WRITE_MASK_EXT,
    ]);
    let info = garbage()
        .stages(&stages)
        .input_assembly_state(&assembly)
        .viewport_state(&viewports)
        .rasterization_state(&rasterization)
        .multisample_state(&samples)
        .dynamic_state(&dynamic)
        .render_pass(vk::Handle::from_raw(1))
        .push_next(&mut formats);
    assert!(copy(&info, SubpassUse::default()).p_color_blend_state.is_null());
    let colored = SubpassUse { color: true, depth_stencil: false };
    assert!(!copy(&info.color_blend_state(&blend), colored).p_color_blend_state.is_null());
}

#[test]
fn a_library_has_only_the_state_of_its_parts() {
    let (input, assembly, viewports, rasterization, samples, depth) = Default::default();
    let stages = [stage(vk::ShaderStageFlags::VERTEX), stage(vk::ShaderStageFlags::FRAGMENT)];
    let vertex = garbage().stages(&stages[0]).viewport_state(&viewports);
    let fragment = garbage().stages(&stages[1]).depth_stencil_state(&depth);
    for (parts, info) in [
        (Parts::empty(), garbage()),
        (
            Parts::VERTEX_INPUT_INTERFACE,
            garbage().vertex_input_state(&input).input_assembly_state(&assembly),
        ),
        (Parts::PRE_RASTERIZATION_SHADERS, vertex.rasterization_state(&rasterization)),
        (Parts::FRAGMENT_SHADER, fragment.multisample_state(&samples)),
        (Parts::FRAGMENT_OUTPUT_INTERFACE, garbage().multisample_state(&samples)),
    ] {
        let mut library = vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(parts);
        let is_output = parts == Parts::FRAGMENT_OUTPUT_INTERFACE;
        let mut formats = if is_output { Default::default() } else { garbage_formats() };
        let info = info.push_next(&mut library).push_next(&mut formats);
        let copy = copy(&info, SubpassUse::default());
        assert_eq!(copy.p_depth_stencil_state.is_null(), parts != Parts::FRAGMENT_SHADER);
    }
}
