//! Every way to make a pipeline from its code.

use vksan_tests::ash::ext::shader_module_identifier;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::vk::{GraphicsPipelineLibraryFlagsEXT as Part, PipelineCreateFlags as Flags};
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

/// Tries to make the reader from its module's identifier.
fn reader_by_identifier(probe: &Probe) -> Result<vk::Pipeline, vk::Result> {
    let (gpu, shader) = (probe.gpu, kernel(READER));
    let mut identifier = vk::ShaderModuleIdentifierEXT::default();
    let get = gpu.load(shader_module_identifier::Device::new).fp().get_shader_module_identifier_ext;
    raw!(get(gpu.handle(), gpu.module(&shader), &mut identifier));
    let mut named = vk::PipelineShaderStageModuleIdentifierCreateInfoEXT::default()
        .identifier(identifier.identifier_as_slice());
    let info = vk::ComputePipelineCreateInfo::default()
        .flags(Flags::FAIL_ON_PIPELINE_COMPILE_REQUIRED)
        .stage(shader.stage_info(vk::ShaderModule::null()).push_next(&mut named))
        .layout(probe.layout.handle);
    match raw!(gpu.create_compute_pipelines(Default::default(), &[info], None)) {
        Ok(handles) => Ok(gpu.own(Ok(handles[0]))),
        Err((handles, result)) => {
            assert_eq!(handles, [vk::Pipeline::null()]);
            Err(result)
        }
    }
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

/// One part of a graphics pipeline.
pub fn library(
    gpu: &Gpu,
    layout: Layout,
    target: &Target,
    part: Part,
    shaders: &[&Shader],
) -> vk::Pipeline {
    let mut part = vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(part);
    let flags = Flags::LIBRARY_KHR | Flags::RETAIN_LINK_TIME_OPTIMIZATION_INFO_EXT;
    gpu.describe_graphics(layout, target, shaders, |info| {
        gpu.graphics_from(info.flags(flags).push_next(&mut part))
    })
    .handle
}

pub fn link(gpu: &Gpu, layout: Layout, flags: Flags, libraries: &[vk::Pipeline]) -> Pipeline {
    let mut libraries = vk::PipelineLibraryCreateInfoKHR::default().libraries(libraries);
    let info = vk::GraphicsPipelineCreateInfo::default().flags(flags).layout(layout.handle);
    gpu.graphics_from(info.push_next(&mut libraries))
}

/// The four parts, whose two shaders have their own layouts.
fn parts(
    gpu: &Gpu,
    target: &Target,
    [vertex, fragment]: [(Layout, &Shader); 2],
) -> [vk::Pipeline; 4] {
    let none = Layout { handle: vk::PipelineLayout::null() };
    [
        library(gpu, none, target, Part::VERTEX_INPUT_INTERFACE, &[]),
        library(gpu, vertex.0, target, Part::PRE_RASTERIZATION_SHADERS, &[vertex.1]),
        library(gpu, fragment.0, target, Part::FRAGMENT_SHADER, &[fragment.1]),
        library(gpu, none, target, Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
    ]
}

#[test]
fn libraries_are_linked_by_two_threads_and_the_linked_pipeline_is_named() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let parts = parts(&gpu, &target, painters().each_ref().map(|shader| (probe.layout, shader)));
    let linked = std::thread::scope(|scope| {
        let (gpu, layout) = (&gpu, probe.layout);
        [Flags::empty(), Flags::LINK_TIME_OPTIMIZATION_EXT]
            .map(|flags| scope.spawn(move || link(gpu, layout, flags, &parts)))
            .map(|thread| thread.join().unwrap())
    });
    for pipeline in linked {
        probe.draw_twins(&target, &pipeline);
        gpu.name(pipeline.handle, "Linked");
        gpu.run(|c| c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).push(&[4]).draw(3)));
        let objects = &gpu.expect(&[DRAW.overrun()])[0].objects;
        assert!(objects.iter().any(|object| object.name == "Linked"), "{objects:?}");
    }
}

#[test]
fn libraries_are_nested() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let parts = parts(&gpu, &target, painters().each_ref().map(|shader| (probe.layout, shader)));
    let shaders = link(&gpu, probe.layout, Flags::LIBRARY_KHR, &parts[1..3]).handle;
    let pipeline = link(&gpu, probe.layout, Flags::empty(), &[parts[0], shaders, parts[3]]);

    probe.draw_twins(&target, &pipeline);
}

#[test]
fn libraries_have_independent_sets_and_null_set_layouts() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    if gpu!(Setup::default().layers(Layers::Native)).limits.max_bound_descriptor_sets == 4 {
        return skip("a descriptor set to spare, which vksan needs for independent sets");
    }
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let [for_vertex, for_fragment] =
        [(Stage::VERTEX, 20), (Stage::FRAGMENT, 16)].map(|(stages, range)| {
            gpu.set(
                &gpu.set_layout(&[Binding { stages, ..storage(0) }]),
                &[probe.data.range(0, range)],
            )
        });
    let independent = |sets: &[vk::DescriptorSetLayout]| {
        let info = vk::PipelineLayoutCreateInfo::default()
            .flags(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT);
        let info = info.set_layouts(sets).push_constant_ranges(&[Layout::PUSH_CONSTANTS]);
        Layout { handle: gpu.own(raw!(gpu.create_pipeline_layout(&info, None))) }
    };
    let (first, second, null) =
        (for_vertex.layout.handle, for_fragment.layout.handle, Default::default());
    let vertex = shader(Stage::VERTEX, &COVER.replace("0, 1)", "data.v[p.i] / 1000.0, 1)"));
    let data = "layout(set = 1, binding = 0) readonly buffer Data { uint v[]; } data;";
    let fragment = shader(Stage::FRAGMENT, &format!("{data} {FRAGMENT_READER}"));
    let parts = parts(
        &gpu,
        &target,
        [(independent(&[first]), &vertex), (independent(&[null, second]), &fragment)],
    );
    let pipeline = link(&gpu, independent(&[first, second]), Flags::empty(), &parts);

    let draw = |index, findings: &[Expected]| {
        probe.observe(findings, |c| {
            probe.paint(c, &target, |c| {
                c.bind(&pipeline, &[&for_vertex, &for_fragment]).push(&[index]).draw(3)
            })
        })
    };
    assert_eq!(draw(3, &[]), [103]);
    assert_eq!(draw(4, &[DRAW.overrun().says("set 1")]), [0]);
    assert_eq!(
        draw(5, &[DRAW.load(20..24, 20).says("set 0"), DRAW.load(20..24, 16).says("set 1")]),
        [0]
    );
}

#[test]
fn the_global_key_of_pipeline_binaries_tells_how_layouts_are_extended() {
    type GetKey = unsafe extern "system" fn(vk::Device, usize, &mut [u64; 7]) -> vk::Result;
    let key = |setup: Setup| {
        let gpu = setup.disguised().create().unwrap();
        let get =
            raw!(gpu.instance.get_device_proc_addr(gpu.handle(), c"vkGetPipelineKeyKHR".as_ptr()));
        let get = raw!(std::mem::transmute::<vk::PFN_vkVoidFunction, GetKey>(get));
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
