//! Runs the tests of the shader checks again, with their descriptor sets translated to each other
//! model.

use vksan_tests::*;

/// The starts of the names of the tests that run again.
const CHOSEN: &[&str] = &[
    "addresses::",
    "arithmetic::",
    "arrays::",
    "block_layouts::",
    "buffer_accesses::",
    "control_flow::",
    "descriptor_arrays::",
    "descriptor_use::",
    "exports::",
    "generated_commands::",
    "idioms::",
    "long_shaders::",
    "loops::",
    "matrices::",
    "members::",
    "mesh_outputs::",
    "narrow_numbers::",
    "nonuniform::",
    "pointers::",
    "printf::",
    "races::",
    "ray_tracing::",
    "rays::",
    "robustness::",
    "shader_objects::",
    "stages::",
    "texels::",
    "uninitialised::shared_memory",
    "vertices::",
];

/// Those that are about what only descriptor sets have, or that are slow and add nothing.
const ONLY_SETS: &[&str] = &[
    "addresses::crowds::",
    // These have heaps of their own, and only a part of their names is chosen.
    "descriptor_heaps::",
    "dynamic_offset",
    "a_variable_count_is_fixed_when_the_set_is_allocated",
    "a_descriptor_whose_buffer_view_was_destroyed",
    "immutable_sampler",
    "a_ray_in_a_bottom_level_structure",
    "rays::launches::",
    "a_refused_submission",
    "of_a_pushed_descriptor",
    "each_stage_in_each_flavour",
    "the_last_of_a_thousand_sites",
    "vulkan_1_0",
    "vertices_and_instances_of_direct_draws_in_each_flavour",
    // These give one view two layouts, for which lavapipe makes the same bytes.
    "random_layouts_give_the_findings_of_a_model",
    "a_render_pass_changes_layouts",
    "descriptor_use::passes::",
    // So it does for the two samplers of these.
    "a_cubic_filter_needs",
    "cubic_filters_and_corner_sampled_images",
    "the_format_of_a_border_colour",
];

/// Those about views, samplers and layouts as objects, and about pushed descriptors.
const NOT_HEAPS: &[&str] = &[
    "a_pipeline_layout_that_is_only_described",
    "a_descriptor_whose_view_image_or_sampler_was_destroyed",
    "a_pushed_descriptor",
    // The translation drops a sampler's chain, which has its reduction.
    "a_reduction_needs_its_own_feature",
    "a_separate_sampler_is_compared",
    // A heap has no combined descriptors, and only filters are compared across two.
    "an_unnormalised_sampler_needs_a_view_of_one_level",
];

fn run_under(model: Model, name: &str, skipped: &[&str]) {
    if let Err(lack) = Setup::default().model(model).create() {
        return skip(&lack);
    }
    let skips = ONLY_SETS.iter().chain(skipped).flat_map(|name| ["--skip", name]);
    let (variable, filters) = (Model::VARIABLE, CHOSEN.iter().copied().chain(skips));
    let mut again = this_program();
    let Some(output) = rerun(again.args(filters).env(variable, name)) else { return };
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(output.status.success(), "with {variable}={name}:\n{stdout}\n{stderr}");
    assert!(stdout.matches("... ok").count() > 100, "few tests ran:\n{stdout}");
    stderr
        .lines()
        .filter_map(|line| line.split_once("the driver lacks "))
        .for_each(|(_, lack)| skip(lack));
}

#[test]
fn with_descriptor_buffers() {
    run_under(Model::Buffers, "buffers", &[]);
}

#[test]
fn with_descriptor_heaps() {
    run_under(Model::Heaps, "heaps", NOT_HEAPS);
}
