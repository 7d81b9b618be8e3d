//! Pushed descriptors, their templates, and the `2` form of every bind and push.

use vksan_tests::ash::khr::{maintenance6, push_descriptor};
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::descriptor_updates::{template, template_data};
use crate::findings::*;
use crate::probe::*;

/// A push set like the probe's, and the reader for it.
fn pushed_reader(gpu: &Gpu) -> (SetLayout, Pipeline) {
    let pushed = gpu.push_set_layout(&[storage(0), storage(1)]);
    let pipeline = gpu.compute(gpu.layout(&[&pushed]), &kernel(READER));
    (pushed, pipeline)
}

fn push_template(gpu: &Gpu, pipeline: &Pipeline) -> vk::DescriptorUpdateTemplate {
    let info = vk::DescriptorUpdateTemplateCreateInfo::default()
        .template_type(vk::DescriptorUpdateTemplateType::PUSH_DESCRIPTORS_KHR)
        .pipeline_bind_point(pipeline.bind_point)
        .pipeline_layout(pipeline.layout.handle);
    template(gpu, info)
}

#[test]
fn each_dispatch_sees_the_descriptor_that_was_pushed_for_it() {
    let gpu = gpu!(PUSH_DESCRIPTORS);
    let (probe, (pushed, pipeline)) = (Probe::new(&gpu), pushed_reader(&gpu));
    let read = |ranges: [u64; 3], findings: &[Expected]| {
        probe.observe(findings, |c| {
            c.bind(&pipeline, &[]).push(&[4]).push_descriptors(
                0,
                &pushed,
                1,
                &[probe.result.whole()],
            );
            c.each(ranges, |c, range| {
                c.push_descriptors(0, &pushed, 0, &[probe.data.range(0, range)])
                    .dispatch(1)
                    .barrier()
            })
        })
    };
    assert_eq!(read([20, 24, 20], &[]), [104]);
    assert_eq!(read([20, 16, 20], &[DISPATCH.overrun().says("vkCmdDispatch 2 of")]), [104]);
    assert_eq!(read([20, 20, 16], &[DISPATCH.overrun().says("vkCmdDispatch 3 of")]), [0]);
}

#[test]
fn pushed_descriptors_outlive_a_pipeline_with_a_shorter_layout() {
    let gpu = gpu!(PUSH_DESCRIPTORS);
    let probe = Probe::new(&gpu);
    let pushed = gpu.push_set_layout(&[storage(0), uniform(1)]);
    let body = format!("layout(set = 1, binding = 0) buffer Data {{ uint v[]; }} data; {READER}");
    let long = gpu.compute(gpu.layout(&[&probe.set.layout, &pushed]), &kernel(&body));
    probe.twins(DISPATCH.overrun().says("set 1"), |c, index| {
        c.bind(&long, &[&probe.set]).push_descriptors(1, &pushed, 0, &[probe.window()]);
        c.bind(probe.reader(), &[]).push(&[0]).dispatch(1).barrier();
        c.bind(&long, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn a_template_pushes_descriptors_from_data_that_does_not_last() {
    let gpu = gpu!(PUSH_DESCRIPTORS);
    let (probe, (_, pipeline)) = (Probe::new(&gpu), pushed_reader(&gpu));
    let (api, template) = (gpu.load(push_descriptor::Device::new), push_template(&gpu, &pipeline));
    probe.twins(DISPATCH.overrun(), |c, index| {
        let (mut data, layout) = (template_data(&probe, 16), pipeline.layout.handle);
        raw!(api.cmd_push_descriptor_set_with_template(
            c.handle,
            template,
            layout,
            0,
            data.as_ptr().cast()
        ));
        std::hint::black_box(&mut data).fill(0xbad);
        c.bind(&pipeline, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn the_2_forms_bind_sets_and_push_constants_for_two_bind_points() {
    let gpu = gpu!(MAINTENANCE6);
    let probe = Probe::with(&gpu, &[Binding::new(0, vk::DescriptorType::STORAGE_BUFFER_DYNAMIC)]);
    probe.bind_range(0, 16);
    let (api, target) = (gpu.load(maintenance6::Device::new), gpu.target(1, 1));
    let prepare = |cb, index: u32| {
        let (sets, bytes) = ([probe.set.handle], index.to_ne_bytes());
        let bind =
            vk::BindDescriptorSetsInfoKHR::default().stage_flags(Stage::COMPUTE | Stage::FRAGMENT);
        let bind = bind.layout(probe.layout.handle).descriptor_sets(&sets).dynamic_offsets(&[0]);
        raw!(api.cmd_bind_descriptor_sets2(cb, &bind));
        let push = vk::PushConstantsInfoKHR::default().stage_flags(Stage::ALL).values(&bytes);
        raw!(api.cmd_push_constants2(cb, &push.layout(probe.layout.handle)));
    };
    probe.twins(DISPATCH.overrun(), |c, i| {
        c.raw(|cb| prepare(cb, i)).bind(probe.reader(), &[]).dispatch(1)
    });
    let painter = probe.painter(&target);
    probe.twins(DRAW.overrun(), |c, i| {
        probe.paint(c.raw(|cb| prepare(cb, i)), &target, |c| c.bind(&painter, &[]).draw(3))
    });
}

#[test]
fn the_2_form_pushes_descriptors() {
    let gpu = gpu!(PUSH_DESCRIPTORS, MAINTENANCE6);
    let (probe, (pushed, pipeline)) = (Probe::new(&gpu), pushed_reader(&gpu));
    let api = gpu.load(maintenance6::Device::new);
    probe.twins(DISPATCH.overrun(), |c, index| {
        for (binding, descriptor) in [(0, probe.window()), (1, probe.result.whole())] {
            Descriptor::with_write(pushed.write_at(binding, 0), &[descriptor], |write| {
                let (info, writes) = (vk::PushDescriptorSetInfoKHR::default(), [write]);
                let info = info.stage_flags(Stage::COMPUTE).layout(pipeline.layout.handle);
                raw!(api.cmd_push_descriptor_set2(c.handle, &info.descriptor_writes(&writes)));
            });
        }
        c.bind(&pipeline, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn the_2_form_pushes_descriptors_with_a_template() {
    // Core validation 1.4.341 does not notice this push, and reports that the set is not bound.
    let setup = Setup::default().layers(Layers::Vksan);
    let gpu = gpu!(setup.features(&[feature::PUSH_DESCRIPTORS, feature::MAINTENANCE6]));
    let (probe, (_, pipeline)) = (Probe::new(&gpu), pushed_reader(&gpu));
    let (api, data) = (gpu.load(maintenance6::Device::new), template_data(&probe, 16));
    let info = vk::PushDescriptorSetWithTemplateInfoKHR::default()
        .descriptor_update_template(push_template(&gpu, &pipeline))
        .layout(pipeline.layout.handle)
        .data(data.as_ptr().cast());
    probe.twins(DISPATCH.overrun(), |c, index| {
        raw!(api.cmd_push_descriptor_set_with_template2(c.handle, &info));
        c.bind(&pipeline, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn a_template_and_a_layout_may_go_before_the_submit() {
    let gpu = gpu!(PUSH_DESCRIPTORS);
    let (probe, (_, pipeline)) = (Probe::new(&gpu), pushed_reader(&gpu));
    let (api, template) = (gpu.load(push_descriptor::Device::new), push_template(&gpu, &pipeline));
    let (data, layout) = (template_data(&probe, 16), pipeline.layout.handle);
    let commands = gpu.record(|c| {
        let data = data.as_ptr().cast();
        raw!(api.cmd_push_descriptor_set_with_template(c.handle, template, layout, 0, data));
        c.bind(&pipeline, &[]).push(&[3]).dispatch(1)
    });
    gpu.destroy(template);
    gpu.destroy(layout);
    gpu.finish(&[&commands]);
    assert_eq!(probe.result.words()[0], 103);
}

#[test]
fn a_buffer_that_is_destroyed_after_the_push_is_not_read() {
    // Core validation calls the whole command buffer invalid.
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::PUSH_DESCRIPTORS]));
    let (probe, (pushed, pipeline)) = (Probe::new(&gpu), pushed_reader(&gpu));
    // A constant index is judged by the host, and a pushed one by the shader.
    let constant = gpu.compute(pipeline.layout, &kernel(&READER.replace("p.i", "3")));
    for pipeline in [pipeline, constant] {
        let doomed = gpu.buffer(&[0, 1, 2, 7]);
        let commands = gpu.record(|c| {
            let descriptors = [doomed.whole(), probe.result.whole()];
            c.bind(&pipeline, &[])
                .push(&[3])
                .push_descriptors(0, &pushed, 0, &descriptors)
                .dispatch(1)
        });
        gpu.finish(&[&commands]);
        gpu.expect(&[]);
        assert_eq!(probe.results(), [7]);
        gpu.discard_buffer(doomed);
        gpu.finish(&[&commands]);
        gpu.expect(&[DISPATCH.destroyed()]);
        assert_eq!(probe.results(), [0]);
    }
}
