//! Robustness that the application enabled excuses overruns of a range, and nothing else.

use vksan_tests::vk::PipelineRobustnessBufferBehaviorEXT as Behaviour;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

fn robustness(
    storage: Behaviour,
    uniform: Behaviour,
) -> vk::PipelineRobustnessCreateInfoEXT<'static> {
    vk::PipelineRobustnessCreateInfoEXT::default().storage_buffers(storage).uniform_buffers(uniform)
}

fn reader_with(probe: &Probe, mut robustness: vk::PipelineRobustnessCreateInfoEXT) -> Pipeline {
    probe.gpu.describe_compute(probe.layout, &kernel(READER), |info| {
        probe.gpu.compute_from(Default::default(), info.push_next(&mut robustness))
    })
}

#[test]
fn an_overrun_on_a_robust_device_gives_what_it_gives_natively() {
    let read = |setup: Setup| {
        let gpu = setup.features(&[feature::ROBUST_BUFFERS]).create().unwrap();
        let probe = Probe::new(&gpu);
        let body = "void main() { result.v[0] = data.v[p.i]; data.v[p.i] = 7; }";
        (probe.run(&probe.pipeline(&kernel(body)), 4, &[]), probe.changes())
    };
    assert_eq!(read(Setup::default()), read(Setup::default().layers(Layers::Native)));
}

#[test]
fn robustness_2_covers_texel_buffers_too() {
    let gpu = gpu!(ROBUST_BUFFERS, ROBUST_BUFFERS2);
    let probe = Probe::with(&gpu, &[Binding::new(0, vk::DescriptorType::UNIFORM_TEXEL_BUFFER)]);
    probe.write(0, &[Descriptor::Texels(gpu.texels(&probe.data, 0, 16))]);
    let body = "layout(binding = 0) uniform usamplerBuffer texels;
        void main() { result.v[0] = texelFetch(texels, p.i).x; }";
    assert_eq!(probe.run(&probe.pipeline(&kernel(body)), 4, &[]), [0]);
}

#[test]
fn robustness_does_not_excuse_a_descriptor_index() {
    let gpu = gpu!(ROBUST_BUFFERS, ARRAY_INDEXING);
    let probe = Probe::with(&gpu, &[storage(0).count(4)]);
    probe.write(0, &[probe.window(); 4]);
    let body = "layout(binding = 0) buffer Data { uint v[]; } all[4];
        void main() { result.v[0] = all[p.i].v[3]; }";
    let pipeline = probe.pipeline(&kernel(body));
    probe.twins(DISPATCH.index(4, 4), |c, i| {
        c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1)
    });
}

#[test]
fn a_pipeline_turns_robustness_on_for_one_kind_of_buffer() {
    let gpu = gpu!(PIPELINE_ROBUSTNESS);
    let probe = Probe::new(&gpu);
    let (on, default) = (Behaviour::ROBUST_BUFFER_ACCESS, Behaviour::DEVICE_DEFAULT);
    assert_eq!(probe.run(&reader_with(&probe, robustness(on, default)), 4, &[]).len(), 1);
    probe.dispatch_twins(&reader_with(&probe, robustness(default, on)));
}

#[test]
fn a_pipeline_turns_the_robustness_of_its_device_off() {
    let gpu = gpu!(PIPELINE_ROBUSTNESS, ROBUST_BUFFERS);
    let probe = Probe::new(&gpu);
    let off = robustness(Behaviour::DISABLED, Behaviour::DEVICE_DEFAULT);
    probe.dispatch_twins(&reader_with(&probe, off));
}

#[test]
fn a_stage_overrides_the_robustness_of_its_pipeline() {
    let gpu = gpu!(PIPELINE_ROBUSTNESS);
    let probe = Probe::new(&gpu);
    let target = gpu.target(1, 1);
    let vertex = shader(Stage::VERTEX, &COVER.replace("0, 1)", "data.v[9] / 1000.0, 1)"));
    let fragment = shader(Stage::FRAGMENT, FRAGMENT_READER);
    let mut on = robustness(Behaviour::ROBUST_BUFFER_ACCESS, Behaviour::DEVICE_DEFAULT);
    let mut off = robustness(Behaviour::DISABLED, Behaviour::DEVICE_DEFAULT);
    let pipeline = gpu.describe_graphics(probe.layout, &target, &[&vertex, &fragment], |info| {
        let [vertex, fragment] = [&vertex, &fragment].map(|s| s.stage_info(gpu.module(s)));
        let stages = [vertex, fragment.push_next(&mut off)];
        gpu.graphics_from(info.stages(&stages).push_next(&mut on))
    });
    probe.draw_twins(&target, &pipeline);
}
