//! Command buffers that go from one model to another, or that inherit their heaps.

use super::*;
use crate::descriptor_buffers::Stored;
use crate::findings::DISPATCH;
use crate::probe::shader;
use crate::ray_tracing;
use vksan_tests::vk::ShaderStageFlags as Stage;

const PRINTER: &str =
    "\n#extension GL_EXT_debug_printf : enable\nvoid main() { debugPrintfEXT(\"here\"); }";

/// Core validation 1.4.341 never forgets the offset of a descriptor buffer, so it is left out.
fn with_all_models() -> Setup {
    setup().features(&[feature::DESCRIPTOR_BUFFER]).layers(Layers::Vksan)
}

#[test]
fn all_three_models_in_turn() {
    let gpu = gpu!(with_all_models());
    let probe = Probe::new(&gpu);
    let (heaps, stored) = (Heaps::new(&probe), Stored::new(&probe, &[]));
    let (mapped, buffered) =
        (heaps.pipeline(&kernel(READER), &[constant(0, DATA)]), stored.kernel(READER));
    for order in [[0, 1, 2, 0], [0, 2, 1, 0], [1, 0, 1, 2], [2, 1, 2, 1]] {
        for (index, read) in [(3, 103), (4, 0)] {
            let finding = |(number, model)| {
                if model == 2 { overrun() } else { DISPATCH.overrun() }
                    .says(format!("vkCmdDispatch {number} of"))
            };
            let findings = Vec::from_iter((1..).zip(order).map(finding).filter(|_| index == 4));
            let results = probe.observe(&findings, |c| {
                c.each(order, |c, model| {
                    match model {
                        0 => c.bind(probe.reader(), &[&probe.set]).push(&[index, 0]).dispatch(1),
                        1 => stored.dispatch(c, &buffered, index),
                        _ => heaps.bind(c.bind(&mapped, &[]), &[index, 0]).dispatch(1),
                    }
                    .barrier()
                })
            });
            assert_eq!(results, [read]);
        }
    }
}

#[test]
fn heaps_outlive_a_checked_pipeline_that_binds_nothing() {
    let gpu = gpu!(setup().hearing_info());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let (mapped, printer) = (
        heaps.pipeline(&kernel(READER), &[constant(0, DATA)]),
        gpu.compute(gpu.layout_with(&[], &[]), &kernel(PRINTER)),
    );
    probe.twins(overrun(), |c, index| {
        heaps.bind(c, &[index, 0]).bind(&printer, &[]).dispatch(1).bind(&mapped, &[]).dispatch(1)
    });
    assert_eq!(gpu.lines(), ["here"; 2]);
}

#[test]
fn sets_and_descriptor_buffers_outlive_a_heap_pipeline_that_binds_nothing() {
    let gpu = gpu!(with_all_models().hearing_info());
    let probe = Probe::new(&gpu);
    let (heaps, stored) = (Heaps::new(&probe), Stored::new(&probe, &[]));
    let (printer, buffered) = (heaps.pipeline(&kernel(PRINTER), &[]), stored.kernel(READER));
    probe.twins(DISPATCH.overrun(), |c, index| {
        c.bind(probe.reader(), &[&probe.set]).push(&[index, 0]);
        c.bind(&printer, &[]).dispatch(1).bind(probe.reader(), &[]).dispatch(1)
    });
    probe.twins(DISPATCH.overrun(), |c, index| {
        stored.bind(c, Point::COMPUTE, buffered.layout).push(&[index, 0]);
        c.bind(&printer, &[]).dispatch(1).bind(&buffered, &[]).dispatch(1)
    });
    assert_eq!(gpu.lines(), ["here"; 4]);
}

/// Records `body` in a secondary that inherits `heaps`.
fn inheriting<'g>(
    heaps: &Heaps<'g>,
    body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
) -> Commands<'g> {
    let (gpu, [resources, samplers]) = (heaps.probe.gpu, heaps.described());
    let inherited = heaps::InheritanceInfo {
        p_resource_heap: &resources,
        p_sampler_heap: &samplers,
        ..Default::default()
    };
    let inheritance = vk::CommandBufferInheritanceInfo {
        p_next: (&raw const inherited).cast(),
        ..Default::default()
    };
    let secondary = gpu.commands(vk::CommandBufferLevel::SECONDARY);
    let info = vk::CommandBufferBeginInfo::default().inheritance_info(&inheritance);
    raw!(gpu.begin_command_buffer(secondary.handle, &info)).unwrap();
    body(&secondary).end();
    secondary
}

#[test]
fn a_secondary_inherits_the_heaps() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let pipeline = heaps.pipeline(&kernel(READER), &[constant(0, DATA)]);
    probe.twins(overrun(), |c, index| {
        let secondary =
            inheriting(&heaps, |c| heaps.push(c.bind(&pipeline, &[]), 0, &[index, 0]).dispatch(1));
        heaps.bind(c, &[0]).execute(&[&secondary])
    });
}

#[test]
fn inherited_heaps_outlive_a_pipeline_that_binds_nothing() {
    let gpu = gpu!(setup().hearing_info());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let mapped = heaps.pipeline(&kernel(READER), &[constant(0, DATA)]);
    // Its layout has descriptors that it does not use.
    let printer = probe.pipeline(&kernel(PRINTER));
    let secondary = inheriting(&heaps, |c| {
        heaps.push(c, 0, &[4, 0]).bind(&printer, &[]).dispatch(1).bind(&mapped, &[]).dispatch(1)
    });
    assert_eq!(probe.observe(&[overrun()], |c| heaps.bind(c, &[0]).execute(&[&secondary])), [0]);
    // The primary still has them afterwards.
    let results = probe.observe(&[overrun()], |c| {
        heaps.bind(c, &[0]).execute(&[&secondary]).barrier();
        heaps.push(c.bind(&mapped, &[]), 0, &[3, 0]).dispatch(1)
    });
    assert_eq!((results, gpu.lines()), (vec![103], vec!["here".into(); 2]));
}

#[test]
fn a_trace_without_heaps_in_a_secondary_that_inherits_them() {
    let features = [feature::ACCELERATION_STRUCTURES, feature::RAY_TRACING];
    let gpu = gpu!(setup().features(&features).hearing_info());
    let (probe, api) = (Probe::new(&gpu), gpu.load(ash::khr::ray_tracing_pipeline::Device::new));
    let heaps = Heaps::new(&probe);
    let source = format!("\n#extension GL_EXT_ray_tracing : require{PRINTER}");
    let pipeline = gpu.with_stages(&[&shader(Stage::RAYGEN_KHR, &source)], |stages| {
        let (info, groups) =
            (vk::RayTracingPipelineCreateInfoKHR::default(), [ray_tracing::groups()[0]; 4]);
        ray_tracing::create(&probe, Default::default(), info.stages(stages).groups(&groups))
    });
    let ([generation, ..], none) = (ray_tracing::tables(&gpu, &pipeline), Default::default());
    let secondary = inheriting(&heaps, |c| {
        c.bind(&pipeline, &[])
            .raw(|cb| raw!(api.cmd_trace_rays(cb, &generation, &none, &none, &none, 1, 1, 1)))
    });
    gpu.run(|c| heaps.bind(c, &[0]).execute(&[&secondary]));
    assert_eq!(gpu.lines(), ["here"]);
}

#[test]
fn a_pipeline_that_binds_nothing_prints_between_uses_of_the_heaps() {
    let gpu = gpu!(setup().hearing_info());
    let probe = Probe::new(&gpu);
    let (heaps, groups) = (Heaps::new(&probe), gpu.buffer(&[1, 1, 1]));
    let printer = gpu.compute(gpu.layout_with(&[], &[]), &kernel(PRINTER));
    let unchecked = heaps.pipeline(&kernel("void main() {}"), &[]);
    gpu.run(|c| {
        heaps.bind(c, &[0]).bind(&printer, &[]).dispatch(1);
        c.bind(&unchecked, &[]).dispatch(1).bind(&printer, &[]).dispatch(1);
        crate::indirect::dispatch(c, &groups, 0)
    });
    assert_eq!(gpu.lines(), ["here"; 3]);
}

#[test]
fn a_heap_that_is_not_bound() {
    let gpu = gpu!(setup().layers(Layers::Vksan));
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let body =
        "layout(binding = 0) buffer Data { uint v[]; } all[]; void main() { all[p.i].v[0] = 7; }";
    let pipeline = heaps.pipeline(&kernel(body), &[constant(0, DATA)]);
    probe.observe(&[rule("11308")], |c| heaps.push(c.bind(&pipeline, &[]), 0, &[0, 0]).dispatch(1));
    assert_eq!(probe.changes(), []);
}

#[test]
fn a_callable_shader_is_checked_where_ray_generation_has_nothing_to_check() {
    let gpu = gpu!(setup().features(&[feature::ACCELERATION_STRUCTURES, feature::RAY_TRACING]));
    let (probe, api) = (Probe::new(&gpu), gpu.load(ash::khr::ray_tracing_pipeline::Device::new));
    let heaps = Heaps::new(&probe);
    let caller = "layout(location = 0) callableDataEXT uint argument; void main() { executeCallableEXT(0, 0); }";
    let shaders = [
        (vk::ShaderStageFlags::RAYGEN_KHR, caller),
        (vk::ShaderStageFlags::CALLABLE_KHR, &READER.replace("p.i", "result.v[1]")),
    ]
    .map(|(stage, body)| {
        shader(stage, &format!("\n#extension GL_EXT_ray_tracing : require\n{body}"))
    });
    let created = gpu.with_stages(&shaders.each_ref(), |stages| {
        Heaps::with_mappings(&[constant(0, DATA)], |p_next| {
            let stages = [stages[0], vk::PipelineShaderStageCreateInfo { p_next, ..stages[1] }];
            let (groups, mut flags) = (crate::ray_tracing::groups(), Heaps::flags());
            let info =
                vk::RayTracingPipelineCreateInfoKHR::default().stages(&stages).groups(&groups[..2]);
            raw!(api.create_ray_tracing_pipelines(
                Default::default(),
                Default::default(),
                &[info.push_next(&mut flags)],
                None
            ))
        })
    });
    let pipeline = gpu.own_pipeline(created, Default::default(), Point::RAY_TRACING_KHR);
    let ([generation, callable], none) =
        ([0, 1].map(|group| crate::ray_tracing::table(&gpu, &pipeline, group)), Default::default());
    for (index, findings, read) in
        [(3, &[][..], 103), (4, &[error("VUID-vkCmdTraceRaysKHR-None-11373")], 0)]
    {
        let results = probe.observe(findings, |c| {
            probe.result.write(1, &[index]);
            heaps.bind(c.bind(&pipeline, &[]), &[0]);
            c.raw(|cb| raw!(api.cmd_trace_rays(cb, &generation, &none, &none, &callable, 1, 1, 1)))
        });
        assert_eq!(results, [read, index]);
    }
}
