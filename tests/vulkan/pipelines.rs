//! Every way to make a pipeline from its code.

use vksan_tests::ash::ext::shader_module_identifier;
use vksan_tests::vk::PipelineCreateFlags as Flags;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

fn reader_with(probe: &Probe, cache: vk::PipelineCache, flags: Flags) -> Pipeline {
    let gpu = probe.gpu;
    gpu.describe_compute(probe.layout, &kernel(READER), |info| {
        gpu.compute_from(cache, info.flags(flags))
    })
}

#[test]
fn code_that_is_chained_into_the_stage_is_checked_and_left_as_it_was() {
    let gpu = gpu!(MAINTENANCE5);
    let probe = Probe::new(&gpu);
    let shader = kernel(READER);
    let mut code = shader.module_info();
    let stage = shader.stage_info(vk::ShaderModule::null()).push_next(&mut code);
    let info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(probe.layout.handle);
    probe.dispatch_twins(&gpu.compute_from(Default::default(), info));
    assert_eq!((code.p_code, code.code_size), (shader.code.as_ptr(), 4 * shader.code.len()));
    assert_eq!(shader.code, kernel(READER).code);
}

#[test]
fn one_module_is_specialised_several_ways() {
    let gpu = gpu!(ARRAY_INDEXING);
    let probe = Probe::with(&gpu, &[storage(0).count(9)]);
    probe.write(0, &[probe.window(); 9]);
    let body = "layout(constant_id = 0) const int HALF = 1;
        layout(binding = 0) buffer Data { uint v[]; } all[HALF * 2 + 1];
        void main() { result.v[0] = all[p.i].v[3]; }";
    for shader in flavours(Stage::COMPUTE, body) {
        let module = gpu.module(&shader);
        for (shader, count) in
            [(shader.specialised(&[4]), 9), (shader.specialised(&[2]), 5), (shader, 3)]
        {
            let info = vk::ComputePipelineCreateInfo::default().stage(shader.stage_info(module));
            let pipeline = gpu.compute_from(Default::default(), info.layout(probe.layout.handle));
            assert_eq!(probe.run(&pipeline, count - 1, &[]), [103]);
            assert_eq!(
                probe.run(&pipeline, count, &[DISPATCH.index(count.into(), count as u32)]),
                [0]
            );
        }
    }
}

#[test]
fn an_index_and_a_workgroup_size_are_specialised() {
    let gpu = gpu!(MAINTENANCE4);
    let probe = Probe::new(&gpu);
    let body = "layout(local_size_x_id = 0) in;
        layout(constant_id = 1) const uint SHIFT = 0;
        const uint LAST = (gl_WorkGroupSize.x << SHIFT) - 2;
        void main() { if (gl_LocalInvocationIndex == 2) result.v[0] = data.v[LAST]; }";
    for flavour in [Flavour::Lines, Flavour::Optimised, Flavour::Stripped] {
        let shader = flavour.compute(&source(Stage::COMPUTE, body));
        assert_eq!(probe.run(&probe.pipeline(&shader.specialised(&[5, 0])), 0, &[]), [103]);
        // glslang gives the load the line of the constant.
        let line = if flavour == Flavour::Stripped { "OpLoad" } else { "shader.comp:6" };
        let finding = DISPATCH.overrun().says("compute invocation (2, 0, 0)").says(line);
        assert_eq!(probe.run(&probe.pipeline(&shader.specialised(&[3, 1])), 0, &[finding]), [0]);
    }
}

#[test]
fn entry_points_of_one_module_share_a_function() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    for version in ["1.3", "1.5"] {
        // From SPIR-V 1.4 on, an interface names every variable and not just inputs and outputs.
        let [read, result] = if version == "1.3" { ["", ""] } else { ["%data %p", "%result"] };
        let text =
            include_str!("entry_points.spvasm").replace("$READ", read).replace("$RESULT", result);
        let module = Shader::assemble(Stage::COMPUTE, version, &text);
        assert_eq!(probe.run(&probe.pipeline(&module), 4, &[]), [1]);
        probe.dispatch_twins(&probe.pipeline(&module.entry(Stage::COMPUTE, c"reader")));
        let shaders = [&shader(Stage::VERTEX, COVER), &module.entry(Stage::FRAGMENT, c"main")];
        probe.draw_twins(&target, &gpu.graphics(probe.layout, &target, &shaders));
    }
}

#[test]
fn a_derivative_is_checked_whether_its_base_is_a_handle_or_an_index() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let base = reader_with(&probe, Default::default(), Flags::ALLOW_DERIVATIVES);
    let batch = gpu.describe_compute(probe.layout, &kernel(READER), |info| {
        let of_handle = info.base_pipeline_handle(base.handle).base_pipeline_index(-1);
        let infos = [
            of_handle.flags(Flags::DERIVATIVE | Flags::ALLOW_DERIVATIVES),
            info.flags(Flags::DERIVATIVE),
        ];
        raw!(gpu.create_compute_pipelines(Default::default(), &infos, None)).unwrap()
    });
    gpu.destroy(base.handle);
    for handle in batch {
        probe.dispatch_twins(&Pipeline { handle: gpu.own(Ok(handle)), ..base });
    }
}

#[test]
fn a_cache_serves_runs_with_and_without_the_layer() {
    let mut saved = vec![];
    let off = Setup::default().setting(Setting::text("checks", "none"));
    let native = Setup::default().layers(Layers::Core);
    for (setup, checked) in
        [(&native, false), (&Setup::default(), true), (&off, false), (&native, false)]
    {
        let gpu = gpu!(setup.clone());
        let probe = Probe::new(&gpu);
        let info = vk::PipelineCacheCreateInfo::default().initial_data(&saved);
        let cache = gpu.own(raw!(gpu.create_pipeline_cache(&info, None)));
        for _ in 0..2 {
            let pipeline = reader_with(&probe, cache, Flags::empty());
            match checked {
                true => probe.dispatch_twins(&pipeline),
                false => assert_eq!(probe.run(&pipeline, 3, &[]), [103]),
            }
        }
        saved = raw!(gpu.get_pipeline_cache_data(cache)).unwrap();
    }
}

#[test]
fn a_batch_that_may_not_compile_gives_checked_pipelines_or_null() {
    let gpu = gpu!(CACHE_CONTROL);
    let probe = Probe::new(&gpu);
    let created = gpu.describe_compute(probe.layout, &kernel(READER), |info| {
        let infos = [info.flags(Flags::FAIL_ON_PIPELINE_COMPILE_REQUIRED), info];
        raw!(gpu.create_compute_pipelines(Default::default(), &infos, None))
    });
    let mut batch = created.unwrap_or_else(|(batch, result)| {
        assert_eq!(
            (batch[0], result),
            (vk::Pipeline::null(), vk::Result::PIPELINE_COMPILE_REQUIRED)
        );
        batch[1..].to_vec()
    });
    while let Some(handle) = batch.pop() {
        probe.dispatch_twins(&Pipeline { handle: gpu.own(Ok(handle)), ..*probe.reader() });
    }
}

/// Lends `consume` a description of the reader by its module's identifier.
fn with_identifier<R>(
    probe: &Probe,
    consume: impl FnOnce(vk::ComputePipelineCreateInfo) -> R,
) -> R {
    let (gpu, shader) = (probe.gpu, kernel(READER));
    let mut identifier = vk::ShaderModuleIdentifierEXT::default();
    let get = gpu.load(shader_module_identifier::Device::new).fp().get_shader_module_identifier_ext;
    raw!(get(gpu.handle(), gpu.module(&shader), &mut identifier));
    let mut named = vk::PipelineShaderStageModuleIdentifierCreateInfoEXT::default()
        .identifier(identifier.identifier_as_slice());
    let info = vk::ComputePipelineCreateInfo::default()
        .flags(Flags::FAIL_ON_PIPELINE_COMPILE_REQUIRED)
        .stage(shader.stage_info(vk::ShaderModule::null()).push_next(&mut named));
    consume(info.layout(probe.layout.handle))
}

fn reader_by_identifier(probe: &Probe) -> Result<vk::Pipeline, vk::Result> {
    let create = |info: vk::ComputePipelineCreateInfo| {
        raw!(probe.gpu.create_compute_pipelines(Default::default(), &[info], None))
    };
    match with_identifier(probe, create) {
        Ok(handles) => Ok(probe.gpu.own(Ok(handles[0]))),
        Err((handles, result)) => {
            assert_eq!(handles, [vk::Pipeline::null()]);
            Err(result)
        }
    }
}

#[test]
fn a_derivative_is_created_though_its_base_must_be_compiled_later() {
    let features = [feature::MODULE_IDENTIFIERS, feature::CACHE_CONTROL];
    let gpu = gpu!(Setup::default().disguised().features(&features));
    let probe = Probe::new(&gpu);
    let created = with_identifier(&probe, |base| {
        gpu.describe_compute(probe.layout, &kernel(READER), |info| {
            let infos = [
                base.flags(base.flags | Flags::ALLOW_DERIVATIVES),
                info.flags(Flags::DERIVATIVE).base_pipeline_index(0),
            ];
            raw!(gpu.create_compute_pipelines(Default::default(), &infos, None))
        })
    });
    let (handles, result) = created.unwrap_err();
    assert_eq!((handles[0], result), (vk::Pipeline::null(), vk::Result::PIPELINE_COMPILE_REQUIRED));
    probe.dispatch_twins(&Pipeline { handle: gpu.own(Ok(handles[1])), ..*probe.reader() });
}

#[test]
fn a_stage_that_the_driver_knows_by_its_identifier_must_be_compiled_anyway() {
    let features = [feature::MODULE_IDENTIFIERS, feature::CACHE_CONTROL];
    let setup = Setup::default().disguised().features(&features);
    let native = gpu!(setup.clone().layers(Layers::Core));
    assert!(reader_by_identifier(&Probe::new(&native)).is_ok());

    let gpu = gpu!(setup.clone());
    let probe = Probe::new(&gpu);
    assert_eq!(reader_by_identifier(&probe), Err(vk::Result::PIPELINE_COMPILE_REQUIRED));
    probe.dispatch_twins(probe.reader());
}

#[test]
fn the_global_key_of_pipeline_binaries_tells_how_layouts_are_extended() {
    type GetKey = unsafe extern "system" fn(vk::Device, usize, &mut [u64; 7]) -> vk::Result;
    let key = |setup: Setup| {
        let gpu = setup.disguised().create().unwrap();
        let get: GetKey = gpu.command(c"vkGetPipelineKeyKHR");
        let mut key = [1_000_483_003, 0, 0, 0, 0, 0, 0];
        raw!(get(gpu.handle(), 0, &mut key)).result().unwrap();
        key
    };
    let checked = || Setup::default().layers(Layers::Vksan);
    let (native, usual) = (key(Setup::default().layers(Layers::Native)), key(checked()));
    let other_slot = key(checked().setting(Setting::number("descriptor_set", 2)));
    assert_eq!(key(checked()), usual);
    assert!(native != usual && native != other_slot && usual != other_slot);
}

#[test]
fn a_pipeline_is_selected_by_its_name() {
    let gpu = gpu!(Setup::default().setting(Setting::text("only_shaders", "Checked")));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let (reader, painter) = (probe.reader(), probe.painter(&target));
    gpu.name(reader.handle, "Other");
    // Its bound range is too short for this index, but its buffer is not.
    probe.run(reader, 4, &[]);
    gpu.name(reader.handle, "Checked");
    probe.dispatch_twins(reader);
    gpu.name(painter.handle, "Checked");
    probe.draw_twins(&target, &painter);
}

#[test]
fn a_work_graph_is_said_to_be_unchecked() {
    in_own_process(&[("VKSAN_TESTS_LIMITS", "low")], || {
        let setup = Setup::default().layers(Layers::Vksan).disguised();
        let gpu = gpu!(setup.extensions(&[vk::AMDX_SHADER_ENQUEUE_NAME]));
        let create: vk::PFN_vkCreateExecutionGraphPipelinesAMDX =
            gpu.command(c"vkCreateExecutionGraphPipelinesAMDX");
        let (info, mut made) = (Default::default(), vk::Pipeline::null());
        let result =
            raw!(create(gpu.handle(), Default::default(), 1, &info, std::ptr::null(), &mut made));
        assert_eq!(result, vk::Result::PIPELINE_COMPILE_REQUIRED, "the driver's answer comes back");
        gpu.expect(&[unchecked().says("nodes of a work graph")]);
    });
}
