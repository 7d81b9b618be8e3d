//! Under heaps, a shader that reads the last bytes of push data runs with one that is checked.

use vksan_tests::vk::GraphicsPipelineLibraryFlagsEXT as Part;

use super::*;
use crate::pipeline_libraries::{library, link};

/// The last word of push data, as `p.i`.
fn last_word(gpu: &Gpu) -> (u32, String) {
    let offset = gpu.heap_api().properties.max_push_data_size as u32 - 4;
    (
        offset,
        format!("layout(push_constant) uniform Push {{ layout(offset = {offset}) int i; }} p;"),
    )
}

/// A vertex shader that is checked, and a fragment shader that paints the last word.
fn neighbours(gpu: &Gpu) -> [Shader; 2] {
    let painter = "layout(location = 0) out uint colour; void main() { colour = p.i; }";
    [
        shader(Stage::VERTEX, &COVER.replace("0, 1)", "data.v[p.i] / 1000.0, 1)")),
        shader(Stage::FRAGMENT, &(last_word(gpu).1 + painter)),
    ]
}

fn push_last<'c, 'g>(c: &'c Commands<'g>, word: u32) -> &'c Commands<'g> {
    c.raw(|cb| c.gpu.heap_api().push(cb, last_word(c.gpu).0, &[word]))
}

fn gives_way() -> Expected {
    unchecked().says("they run with a shader that may need the last eight bytes")
}

fn cannot_move() -> Expected {
    unchecked().says("cannot move")
}

const HEAPS: &[(&str, &str)] = &[(Model::VARIABLE, "heaps")];

#[test]
fn libraries() {
    in_own_process(HEAPS, || {
        // Core validation 1.4.341 misses the push data of a linked pipeline, with or without vksan.
        let gpu = gpu!(setup().features(&[feature::PIPELINE_LIBRARIES]).layers(Layers::Vksan));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
        let part = |part, shaders: &[&Shader]| library(&gpu, probe.layout, &target, part, shaders);
        let ([vertex, painter], plain) = (neighbours(&gpu), shader(Stage::FRAGMENT, PLAIN));
        let first = [
            part(Part::VERTEX_INPUT_INTERFACE, &[]),
            part(Part::PRE_RASTERIZATION_SHADERS, &[&vertex]),
        ];
        let nested = link(&gpu, probe.layout, vk::PipelineCreateFlags::LIBRARY_KHR, &first).handle;
        let [painter, plain] = [painter, plain].map(|fragment| {
            let parts = [
                nested,
                part(Part::FRAGMENT_SHADER, &[&fragment]),
                part(Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
            ];
            link(&gpu, probe.layout, Default::default(), &parts)
        });
        gpu.expect(&[cannot_move(), gives_way()]);
        let paint = |pipeline, index, findings: &[Expected]| {
            probe.observe(findings, |c| {
                push_last(c.bind(pipeline, &[&probe.set]).push(&[index]), 77);
                probe.paint(c, &target, |c| c.draw(3))
            })
        };
        assert_eq!(paint(&painter, 3, &[]), [77]);
        assert_eq!(paint(&plain, 4, &[DRAW.overrun()]), [1]);
    });
}

#[test]
fn shader_objects() {
    in_own_process(HEAPS, || {
        // Core validation 1.4.341 takes a generated draw with these for one of meshes.
        let gpu = gpu!(setup().features(&[feature::SHADER_OBJECTS]).layers(Layers::Vksan));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
        let (api, [vertex, painter]) = (gpu.load(shader_object::Device::new), neighbours(&gpu));
        let [vertex, painter, plain] = [vertex, painter, shader(Stage::FRAGMENT, PLAIN)]
            .map(|shader| shader_objects::compile(&probe, Default::default(), &[shader])[0]);
        gpu.expect(&[cannot_move()]);
        let begin = |c: &Commands| {
            raw!(api.cmd_bind_shaders(
                c.handle,
                &[Stage::VERTEX, Stage::FRAGMENT],
                &[vertex, painter]
            ));
            c.through(Point::GRAPHICS, probe.layout).sets(0, &[&probe.set], &[]).push(&[3]);
            shader_objects::set_state(&api, c.handle, &target);
        };
        let painted = probe.observe(&[gives_way()], |c| {
            begin(c);
            probe.paint(push_last(c, 77), &target, |c| c.draw(3))
        });
        assert_eq!(painted, [77]);

        // The vertex shader has its checks again once its neighbour is gone.
        probe.observe(&[DRAW.with_shader_objects().overrun().says("vkCmdDraw 2")], |c| {
            begin(c);
            probe.paint(push_last(c, 77), &target, |c| {
                c.draw(3);
                raw!(api.cmd_bind_shaders(c.handle, &[Stage::FRAGMENT], &[plain]));
                c.push(&[4]).draw(3)
            })
        });

        let (shaders, tokens) = ([vertex, painter], Tokens { fills_push_data: true, ..draws() });
        let generator = Generator::new(&gpu, probe.layout, Code::Shaders(&shaders), tokens);
        let stream = generator.stream(&[[3, 0, 0, 0, 78, 3, 1, 0, 0]]);
        let painted = probe.observe(&[], |c| {
            begin(c);
            probe.paint(c, &target, |c| stream.execute(c))
        });
        assert_eq!(painted, [78]);
    });
}

#[test]
fn members_of_a_set_that_are_written_after_recording() {
    in_own_process(HEAPS, || {
        let gpu = gpu!(setup());
        let probe = Probe::new(&gpu);
        let reader = bindable(&probe, &kernel(READER));
        let set = ExecutionSet::of_pipelines(&gpu, &reader);
        let [by_token, pushed] = [true, false].map(|fills_push_data| {
            let tokens = Tokens { fills_push_data, ..dispatches(Index::Token) };
            Generator::new(&gpu, probe.layout, Code::Set(&set), tokens)
        });
        let streams = [
            by_token.stream(&[[0, 3, 0, 0, 0, 0, 1, 1, 1], [1, 0, 0, 0, 0, 77, 1, 1, 1]]),
            pushed.stream(&[[0, 3, 1, 1, 1], [1, 0, 1, 1, 1]]),
        ];
        let recorded = [0, 1].map(|which| {
            gpu.record(|c| {
                c.bind(&reader, &[&probe.set]).push(&[0; 4]);
                streams[which].execute(if which == 1 { push_last(c, 77) } else { c })
            })
        });
        let copier = last_word(&gpu).1 + "void main() { result.v[1] = p.i; }";
        set.write(1, bindable(&probe, &kernel(&copier)).handle);
        gpu.expect(&[gives_way(), cannot_move()]);
        for commands in recorded {
            probe.reset();
            gpu.finish(&[&commands]);
            gpu.expect(&[]);
            assert_eq!(probe.results(), [103, 77]);
        }
    });
}
