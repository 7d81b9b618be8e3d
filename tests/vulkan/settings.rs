//! Settings reach the running layer, and change what it checks.

use vksan_tests::*;

use crate::descriptor_arrays::BUFFERS;
use crate::findings::*;
use crate::probe::*;

/// The load is past the range but inside the buffer, so it is safe to make.
fn overruns_unseen(gpu: &Gpu) {
    let probe = Probe::new(gpu);
    assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
    assert_eq!(probe.run(probe.reader(), 4, &[]).len(), 1);
}

#[test]
fn no_check_finds_nothing() {
    overruns_unseen(&gpu!(Setup::default().setting(Setting::text("checks", "none"))));
}

#[test]
fn validation_features_select_a_module() {
    let gpu =
        gpu!(Setup::default().setting(Setting::flag("gpuav_select_instrumented_shaders", true)));
    overruns_unseen(&gpu);

    let (probe, shader) = (Probe::new(&gpu), kernel(READER));
    let enabled = [vk::ValidationFeatureEnableEXT::GPU_ASSISTED];
    let features = vk::ValidationFeaturesEXT::default().enabled_validation_features(&enabled);
    let marked =
        vk::ShaderModuleCreateInfo { p_next: (&raw const features).cast(), ..shader.module_info() };
    let module = gpu.own(raw!(gpu.create_shader_module(&marked, None)));
    let info = vk::ComputePipelineCreateInfo::default()
        .stage(shader.stage_info(module))
        .layout(probe.layout.handle);
    probe.dispatch_twins(&gpu.compute_from(Default::default(), info));
}

#[test]
fn the_environment_chooses_checks() {
    in_own_process(&[("VKSAN_CHECKS", "default,-buffers")], || overruns_unseen(&gpu!()));
}

#[test]
fn descriptors_are_checked_without_buffers() {
    let setup = Setup::default().features(&[feature::ARRAY_INDEXING, feature::BINDLESS]);
    let gpu = gpu!(setup.setting(Setting::text("checks", "descriptors")));
    overruns_unseen(&gpu);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    assert_eq!(probe.run(&probe.pipeline(&kernel(BUFFERS)), 4, &[DISPATCH.index(4, 4)]), [0]);
}

#[test]
fn buffers_are_checked_without_descriptors() {
    let gpu = gpu!(Setup::default().setting(Setting::text("checks", "buffers")));
    let probe = Probe::new(&gpu);
    probe.dispatch_twins(probe.reader());
}

#[test]
fn without_safe_mode_a_fault_is_reported_and_performed() {
    let setup = Setup::default().features(&[feature::ARRAY_INDEXING]);
    let gpu = gpu!(setup.setting(Setting::flag("safe_mode", false)));
    // The set has a fifth descriptor that the shader does not declare, so using it does no harm.
    let probe = Probe::with(&gpu, &[storage(0).count(5)]);
    probe.write(0, &[probe.window(); 5]);
    let pipeline = probe.pipeline(&kernel(&BUFFERS.replace("all[]", "all[4]")));
    assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
    assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.index(4, 4)]), [103]);
}

#[test]
fn the_reserved_set_can_be_chosen() {
    let gpu = gpu!(Setup::default().setting(Setting::number("descriptor_set", 2)));
    let probe = Probe::new(&gpu);
    probe.dispatch_twins(probe.reader());
}

#[test]
fn a_set_too_large_for_the_tables_runs_unchecked_and_others_are_checked() {
    let setup = Setup::default().features(&[feature::ARRAY_INDEXING, feature::BINDLESS]);
    let gpu = gpu!(setup.setting(Setting::text("table_size", "64K")));
    let large = Probe::with(&gpu, &[storage(0).count(100_000).bindless()]);
    large.write(99_999, &[large.window()]);
    let pipeline = large.pipeline(&kernel(BUFFERS));
    assert_eq!(large.run(&pipeline, 99_999, &[unchecked().says("table_size")]), [103]);
    let small = Probe::new(&gpu);
    small.dispatch_twins(small.reader());
}

#[test]
fn validation_features_bring_what_they_do_in_the_khronos_layer() {
    use vk::ValidationFeatureEnableEXT as Feature;
    let asking = |features: &[Feature]| Setup {
        validation_features: features.into(),
        ..Setup::default().layers(Layers::Vksan)
    };
    overruns_unseen(&gpu!(asking(&[Feature::DEBUG_PRINTF])));

    let gpu = gpu!(asking(&[Feature::DEBUG_PRINTF, Feature::GPU_ASSISTED]));
    let probe = Probe::new(&gpu);
    probe.dispatch_twins(probe.reader());
    let divider = probe.pipeline(&kernel("void main() { result.v[0] = 7 / p.i; }"));
    probe.run(&divider, 0, &[warning("VKSAN-undefined-division")]);
}

#[test]
fn a_filter_on_an_id_of_the_khronos_layer_mutes_that_finding_alone() {
    let filter = "DEBUG-PRINTF-FORMATTING,SPIRV-Sanitizer-Pow";
    let gpu = gpu!(checking("arithmetic").setting(Setting::text("message_id_filter", filter)));
    let probe = Probe::new(&gpu);
    let body = r#"
        #extension GL_EXT_debug_printf : require
        void main() {
            debugPrintfEXT("%q");
            result.v[0] = floatBitsToUint(pow(p.i, p.i) + atan(p.i, p.i));
        }"#;
    probe.run(
        &probe.pipeline(&kernel(body)),
        0,
        &[warning("VKSAN-undefined-domain").says("atan2")],
    );
}
