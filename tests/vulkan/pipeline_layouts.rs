//! Sets and push constants across pipeline switches, layouts with holes, and full layouts.

use vksan_tests::vk::{
    DescriptorType as Type, PipelineBindPoint as Point, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

/// The reader, with `data` in another set.
fn reader_of_set(slot: u32) -> Shader {
    kernel(&format!("layout(set = {slot}, binding = 0) buffer Data {{ uint v[]; }} data; {READER}"))
}

#[test]
fn sets_may_be_bound_before_the_pipeline() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.twins(DISPATCH.overrun(), |c, index| {
        c.through(Point::COMPUTE, probe.layout).sets(0, &[&probe.set], &[]).push(&[index]);
        c.bind(probe.reader(), &[]).dispatch(1)
    });
}

#[test]
fn sets_outlive_pipelines_with_shorter_and_empty_layouts() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let dynamic = gpu.set_layout(&[Binding::new(0, Type::STORAGE_BUFFER_DYNAMIC)]);
    let [middle, last] = [4, 16].map(|range| gpu.set(&dynamic, &[probe.data.range(0, range)]));
    let long = gpu.compute(gpu.layout(&[&probe.set.layout, &dynamic, &dynamic]), &reader_of_set(2));
    let empty = gpu.compute(gpu.layout_with(&[], &[]), &kernel("void main() {}"));
    probe.twins(DISPATCH.overrun().says("set 2").says("vkCmdDispatch 5 of"), |c, index| {
        c.bind(&long, &[]).sets(0, &[&probe.set, &middle, &last], &[256, 0]).push(&[0]).dispatch(1);
        c.barrier().bind(probe.reader(), &[]).dispatch(1).bind(&empty, &[]).dispatch(1);
        c.barrier().bind(probe.reader(), &[&probe.set]).dispatch(1);
        c.barrier().bind(&long, &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn a_pipeline_with_nothing_to_check_gets_its_sets_back() {
    let gpu = gpu!(Setup::default().setting(Setting::text("only_shaders", "Checked")));
    let probe = Probe::new(&gpu);
    let far = gpu.set(&probe.set.layout, &[probe.result.whole(), probe.data.range(256, 16)]);
    let plain = gpu.compute(gpu.layout(&[&probe.set.layout; 2]), &reader_of_set(1));
    let module = gpu.module(&kernel(READER));
    gpu.name(module, "Checked");
    let info = vk::ComputePipelineCreateInfo::default().stage(kernel(READER).stage_info(module));
    let checked = gpu.compute_from(Default::default(), info.layout(probe.layout.handle));
    let read = probe.observe(&[DISPATCH.overrun()], |c| {
        c.bind(&plain, &[&probe.set, &far]).bind(&checked, &[]).push(&[4]).dispatch(1);
        c.barrier().bind(&plain, &[]).push(&[3]).dispatch(1)
    });
    assert_eq!(read, [167]);
}

#[test]
fn each_bind_point_has_its_own_sets() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let painter = probe.painter(&target);
    let wide = gpu.set(&probe.set.layout, &[probe.result.whole(), probe.data.whole()]);
    probe.twins(DRAW.overrun().says("vkCmdDraw 2 of"), |c, index| {
        c.bind(&painter, &[&probe.set]).bind(probe.reader(), &[&wide]).push(&[index]).dispatch(1);
        probe.paint(c.barrier(), &target, |c| c.draw(3))
    });
}

#[test]
fn only_the_set_that_is_used_need_be_bound() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let sets = [&gpu.set_layout(&[uniform(0)]), &gpu.set_layout(&[]), &probe.set.layout];
    let source =
        source(Stage::COMPUTE, READER).replace("layout(binding", "layout(set = 2, binding");
    let pipeline = gpu.compute(gpu.layout(&sets), &Shader::compute(&source));
    probe.twins(DISPATCH.overrun().says("(set 2, binding 0)"), |c, index| {
        c.bind(&pipeline, &[]).sets(2, &[&probe.set], &[]).push(&[index]).dispatch(1)
    });
}

#[test]
fn a_set_with_no_bindings_is_bound() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let empty = gpu.set_in(gpu.pool(&probe.set.layout, 1), &gpu.set_layout(&[]), None);
    let layout = gpu.layout(&[&probe.set.layout, &empty.layout, &probe.set.layout]);
    let pipeline = gpu.compute(layout, &reader_of_set(2));
    probe.twins(DISPATCH.overrun(), |c, index| {
        c.bind(&pipeline, &[&probe.set, &empty, &probe.set]).push(&[index]).dispatch(1)
    });
}

#[test]
fn binding_numbers_skip_and_come_in_any_order() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[storage(900), texture(7).count(0), uniform(3).count(2)]);
    gpu.write(&probe.set, 900, 0, &[probe.window()]);
    let body = format!("layout(binding = 900) buffer Data {{ uint v[]; }} data; {READER}");
    probe.dispatch_twins(&probe.pipeline(&kernel(&body)));
}

fn has_vulkan_1_4(gpu: &Gpu) -> bool {
    let properties =
        raw!(gpu.instance.get_physical_device_properties(gpu.instance.physical_device));
    vk::api_version_minor(properties.api_version) >= 4
}

#[test]
fn a_layout_with_every_set_that_the_device_reports_is_checked() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let count = gpu.limits.max_bound_descriptor_sets;
    let native = gpu!(Setup::default().layers(Layers::Native)).limits.max_bound_descriptor_sets;
    let promised = if has_vulkan_1_4(&gpu) { 7 } else { 4 };
    assert_eq!(count, (native.min(32) - 1).max(promised).min(native));
    let pipeline = gpu
        .compute(gpu.layout(&vec![&probe.set.layout; count as usize]), &reader_of_set(count - 1));
    let sets = vec![&probe.set; count as usize];
    if count < native {
        probe.twins(DISPATCH.overrun(), |c, i| c.bind(&pipeline, &sets).push(&[i]).dispatch(1));
    } else {
        assert_eq!(
            probe.observe(&[unchecked()], |c| c.bind(&pipeline, &sets).push(&[3]).dispatch(1)),
            [103]
        );
    }
}

#[test]
fn a_device_of_vulkan_1_4_keeps_the_seven_sets_that_it_promises() {
    in_own_process(&[("VKSAN_TESTS_LIMITS", "low")], || {
        let gpu = gpu!(Setup::default().disguised());
        assert_eq!(gpu.limits.max_bound_descriptor_sets, if has_vulkan_1_4(&gpu) { 7 } else { 6 });
    });
}

#[test]
fn a_layout_that_takes_the_reserved_set_runs_unchecked_between_checked_ones() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let count = gpu!(Setup::default().layers(Layers::Native)).limits.max_bound_descriptor_sets;
    let full = gpu
        .compute(gpu.layout(&vec![&probe.set.layout; count as usize]), &reader_of_set(count - 1));
    let far = gpu.set(&probe.set.layout, &[probe.result.whole(), probe.data.range(256, 16)]);
    let sets = [vec![&probe.set; count as usize - 1], vec![&far]].concat();
    let read = probe.observe(&[unchecked(), DISPATCH.overrun().says("vkCmdDispatch 2 of")], |c| {
        c.bind(&full, &sets).push(&[0]).dispatch(1).barrier();
        c.bind(probe.reader(), &[]).push(&[4]).dispatch(1).barrier();
        c.bind(&full, &[]).push(&[3]).dispatch(1)
    });
    assert_eq!(read, [167]);
}

#[test]
fn a_layout_with_every_dynamic_buffer_that_the_device_allows_is_checked() {
    let gpu = gpu!();
    let room = gpu.limits.max_per_stage_descriptor_storage_buffers / 2;
    let count = gpu.limits.max_descriptor_set_storage_buffers_dynamic.min(room).min(256);
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::STORAGE_BUFFER_DYNAMIC).count(count)]);
    probe.write(0, &vec![probe.window(); count as usize]);
    probe.twins(DISPATCH.overrun(), |c, index| {
        let offsets = vec![0; count as usize];
        c.bind(probe.reader(), &[]).sets(0, &[&probe.set], &offsets).push(&[index]).dispatch(1)
    });
}

#[test]
fn a_layout_with_every_storage_buffer_that_the_device_allows_runs_unchecked() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let limits = gpu!(Setup::default().layers(Layers::Native)).limits;
    let most = limits
        .max_per_stage_descriptor_storage_buffers
        .min(limits.max_descriptor_set_storage_buffers);
    let rest = Binding {
        stages: Stage::COMPUTE,
        ..storage(0).count(most.min(limits.max_per_stage_resources) - 2)
    };
    let pipeline =
        gpu.compute(gpu.layout(&[&probe.set.layout, &gpu.set_layout(&[rest])]), &kernel(READER));
    assert_eq!(probe.run(&pipeline, 3, &[unchecked()]), [103]);
}

#[test]
fn a_layout_with_every_push_constant_byte_is_checked() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let size = gpu.limits.max_push_constants_size;
    let layout = gpu.layout_with(&[&probe.set.layout], &[Layout::PUSH_CONSTANTS.size(size)]);
    let last = size - 4;
    let body = format!(
        "layout(push_constant) uniform Push {{ layout(offset = {last}) int i; }} p; {READER}"
    );
    let pipeline = gpu.compute(layout, &kernel(&body));
    probe.twins(DISPATCH.overrun(), |c, index| {
        c.bind(&pipeline, &[&probe.set]).push_at(Stage::ALL, last, &[index]).dispatch(1)
    });
}

#[test]
fn push_constants_are_set_once_by_stage_and_serve_many_draws() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let range = |stage_flags, offset| vk::PushConstantRange { stage_flags, offset, size: 8 };
    let layout = gpu
        .layout_with(&[&probe.set.layout], &[range(Stage::VERTEX, 0), range(Stage::FRAGMENT, 16)]);
    let vertex =
        shader(Stage::VERTEX, &COVER.replace("0, 1)", "0, p.i - p.j + data.v[0] - 100.0)"));
    let push = "layout(push_constant) uniform Push { layout(offset = 16) int i; } p;";
    let fragment = shader(Stage::FRAGMENT, &format!("{push} {FRAGMENT_READER}"));
    let pipelines = [(); 2].map(|()| gpu.graphics(layout, &target, &[&vertex, &fragment]));
    probe.twins(DRAW.overrun().says("vkCmdDraw 3 of"), |c, index| {
        c.through(Point::GRAPHICS, layout).push_at(Stage::VERTEX, 4, &[5]).push_at(
            Stage::VERTEX,
            0,
            &[6],
        );
        c.push_at(Stage::FRAGMENT, 16, &[0, 0]).sets(0, &[&probe.set], &[]);
        probe.paint(c, &target, |c| {
            c.each(&pipelines, |c, pipeline| c.bind(pipeline, &[]).draw(3));
            c.push_at(Stage::FRAGMENT, 16, &[index]).draw(3)
        })
    });
}

#[test]
fn layouts_may_be_destroyed_and_their_handles_reused_before_the_pipeline_is_bound() {
    let gpu = gpu!(MAINTENANCE4);
    let probe = Probe::new(&gpu);
    let set_layout = gpu.set_layout(&probe.set.layout.bindings);
    let layout = gpu.layout(&[&set_layout]);
    let pipeline = gpu.compute(layout, &kernel(READER));
    gpu.destroy(set_layout.handle);
    gpu.destroy(layout.handle);
    for _ in 0..8 {
        gpu.layout_with(&[&gpu.set_layout(&[texture(5)])], &[]);
    }
    probe.dispatch_twins(&Pipeline { layout: probe.layout, ..pipeline });
}

#[test]
fn a_set_outlives_its_layout() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let set = gpu
        .set(&gpu.set_layout(&probe.set.layout.bindings), &[probe.result.whole(), probe.window()]);
    gpu.destroy(set.layout.handle);
    probe.set_twins(probe.reader(), &set);
}
