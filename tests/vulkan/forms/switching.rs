//! Another form is bound for one draw in the middle of a pass, and the draws round it notice nothing.

use vksan_tests::vk::DescriptorType as Type;

use super::*;

/// The second of three draws runs with checks.
const MIDDLE: [Stage; 3] = [NONE, FRAGMENT, NONE];

/// A pipeline whose viewport and scissor are dynamic, as those of shader objects are.
fn dynamic_pipeline(gpu: &Gpu, layout: Layout, target: &Target, shaders: &[Shader; 2]) -> Pipeline {
    let states = [vk::DynamicState::VIEWPORT_WITH_COUNT, vk::DynamicState::SCISSOR_WITH_COUNT];
    let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(&states);
    let viewport = vk::PipelineViewportStateCreateInfo::default();
    gpu.describe_graphics(layout, target, &shaders.each_ref(), |info| {
        gpu.graphics_from(info.viewport_state(&viewport).dynamic_state(&dynamic))
    })
}

/// Pushes 1 and sets the viewport, once. Then draws pixels 0, 1 and 2, each after `prepare`.
fn three_draws<'c, 'g>(
    c: &'c Commands<'g>,
    target: &Target,
    prepare: impl for<'d> Fn(&'d Commands<'g>, usize) -> &'d Commands<'g>,
) -> &'c Commands<'g> {
    raw!(c.gpu.cmd_set_viewport_with_count(c.handle, &[target.viewport()]));
    c.push(&[1]);
    for x in 0..3 {
        let extent = vk::Extent2D { width: 1, height: 1 };
        let pixel = vk::Rect2D { offset: vk::Offset2D { x, y: 0 }, extent };
        raw!(c.gpu.cmd_set_scissor_with_count(c.handle, &[pixel]));
        prepare(c, x as usize).draw(3);
    }
    c
}

/// The second draw has `invalid`, and the others have `valid`.
fn round<'c, 'g>(
    c: &'c Commands<'g>,
    target: &Target,
    [valid, invalid]: [&Set; 2],
) -> &'c Commands<'g> {
    three_draws(c, target, |c, draw| c.sets(0, &[[valid, invalid, valid][draw]], &[]))
}

#[test]
fn each_kind_of_invalid_buffer_in_each_kind_of_pass() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let (probe, shaders, doomed) = (lenient(&gpu), fixed_painters(), gpu.zeros(4));
        let unwritten = gpu.set(&probe.set.layout, &[]);
        let destroyed = gpu.set(&probe.set.layout, &[probe.result.whole(), doomed.whole()]);
        gpu.discard_buffer(doomed);
        let cases = [
            (short_set(&probe), too_short(DRAW)),
            (unwritten, DRAW.unwritten()),
            (destroyed, DRAW.destroyed()),
        ];
        for target in [gpu.target(4, 1), gpu.target(4, 1).dynamic()] {
            let pipeline = dynamic_pipeline(&gpu, probe.layout, &target, &shaders);
            for (invalid, finding) in &cases {
                let pixels = probe.observe(&[finding.clone().says("vkCmdDraw 2 ")], |c| {
                    c.bind(&pipeline, &[]);
                    probe.paint(c, &target, |c| round(c, &target, [&probe.set, invalid]))
                });
                assert_eq!(pixels, [104, 1, 104, 0]);
                assert_eq!(changed(&gpu, &shaders), MIDDLE);
            }
            assert_eq!(compiled(&gpu, Point::GRAPHICS), 2);
        }
    });
}

#[test]
fn a_view_of_the_wrong_type() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let (probe, target) =
            (Probe::with(&gpu, &[texture(0).partially_bound()]), gpu.target(4, 1));
        let line = Image::describe(vk::Format::R32_UINT, 1, 1).image_type(vk::ImageType::TYPE_1D);
        let sets = [gpu.texture(7), gpu.image(&line, [7; 4])].map(|image| {
            gpu.set(&probe.set.layout, &[probe.result.whole(), image.with(gpu.sampler())])
        });
        let body = "layout(binding = 0) uniform usampler2D t; layout(location = 0) out uint colour;
            void main() { colour = texelFetch(t, ivec2(0), 0).x + p.i; }";
        let shaders = [shader(Stage::VERTEX, COVER), shader(FRAGMENT, body)];
        let pipeline = dynamic_pipeline(&gpu, probe.layout, &target, &shaders);
        let pixels = probe.observe(&[DRAW.rule("viewType-07752").says("vkCmdDraw 2 ")], |c| {
            probe.paint(c.bind(&pipeline, &[]), &target, |c| round(c, &target, sets.each_ref()))
        });
        assert_eq!([pixels[0], pixels[2]], [8, 8]);
        assert_eq!(changed(&gpu, &shaders), MIDDLE);
    });
}

#[test]
fn an_occlusion_query_counts_all_three_draws_of_a_secondary() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[PRECISE_OCCLUSION]));
        let (probe, shaders) = (Probe::new(&gpu), fixed_painters());
        let info = vk::QueryPoolCreateInfo::default().query_type(vk::QueryType::OCCLUSION);
        let pool = gpu.own(raw!(gpu.create_query_pool(&info.query_count(1), None)));
        for target in [gpu.target(4, 1), gpu.target(4, 1).dynamic()] {
            let pipeline = dynamic_pipeline(&gpu, probe.layout, &target, &shaders);
            let secondary = gpu.secondary(Some(&target), |c| {
                raw!(gpu.cmd_begin_query(c.handle, pool, 0, vk::QueryControlFlags::PRECISE));
                round(c.bind(&pipeline, &[]), &target, [&probe.set, &short_set(&probe)])
                    .raw(|cb| raw!(gpu.cmd_end_query(cb, pool, 0)))
            });
            let pixels = probe.observe(&[too_short(DRAW)], |c| {
                raw!(gpu.cmd_reset_query_pool(c.handle, pool, 0, 1));
                let flags = vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS;
                c.render_with(&target, flags, |c| c.execute(&[&secondary]));
                c.barrier().copy_pixels(&target.image, &probe.result)
            });
            let count = gpu.query_results(pool);
            assert_eq!((pixels, count), (vec![104, 1, 104, 0], [3]));
            assert_eq!(changed(&gpu, &shaders), MIDDLE);
        }
    });
}

#[test]
fn pushed_descriptors_and_dynamic_offsets_survive() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[PUSH_DESCRIPTORS]));
        let (probe, target) = (Probe::new(&gpu), gpu.target(4, 1));
        let pushed = gpu.push_set_layout(&[storage(0), storage(1)]);
        let moved = gpu.set_layout(&[Binding::new(0, Type::STORAGE_BUFFER_DYNAMIC)]);
        let moved = gpu.set(&moved, &[probe.window()]);
        let body = "layout(binding = 1) readonly buffer Once { uint once; };
            layout(set = 1, binding = 0) readonly buffer Moved { uint moved; };
            layout(location = 0) out uint colour;
            void main() { colour = data.v[3] + p.i + once * 1000 + moved * 1000000; }";
        let shaders = [shader(Stage::VERTEX, COVER), shader(FRAGMENT, body)];
        let pipeline =
            dynamic_pipeline(&gpu, gpu.layout(&[&pushed, &moved.layout]), &target, &shaders);
        let pixels = probe.observe(&[too_short(DRAW).says("vkCmdDraw 2 ")], |c| {
            c.bind(&pipeline, &[]).push_descriptors(0, &pushed, 1, &[probe.window()]);
            probe.paint(c.sets(1, &[&moved], &[256]), &target, |c| {
                three_draws(c, &target, |c, draw| {
                    c.push_descriptors(0, &pushed, 0, &[probe.data.range(0, [16, 12, 16][draw])])
                })
            })
        });
        assert_eq!(pixels, [164_100_104, 164_100_001, 164_100_104, 0]);
        assert_eq!(changed(&gpu, &shaders), MIDDLE);
    });
}

#[test]
fn shader_objects_linked_or_not() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[SHADER_OBJECTS]));
        let (probe, target, shaders) =
            (Probe::new(&gpu), gpu.target(4, 1).dynamic(), fixed_painters());
        for (flags, late) in [(ShaderFlags::LINK_STAGE, 2), (ShaderFlags::empty(), 1)] {
            let (objects, short) = (compile(&probe, flags, &shaders), short_set(&probe));
            assert_eq!(compiled(&gpu, Point::GRAPHICS), 2);
            let pixels = probe.observe(&[too_short(DRAW.with_shader_objects())], |c| {
                bind_objects(c, (probe.layout, &target), &objects);
                probe.paint(c, &target, |c| round(c, &target, [&probe.set, &short]))
            });
            assert_eq!(pixels, [104, 1, 104, 0]);
            assert_eq!(
                (changed(&gpu, &shaders), compiled(&gpu, Point::GRAPHICS)),
                (MIDDLE.into(), late)
            );
        }
    });
}

#[test]
fn a_shader_object_gets_its_own_form_back_when_only_another_stage_is_bound() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[SHADER_OBJECTS]));
        let (probe, target, shaders) =
            (Probe::new(&gpu), gpu.target(4, 1).dynamic(), fixed_painters());
        let (objects, short) = (compile(&probe, ShaderFlags::empty(), &shaders), short_set(&probe));
        let api = gpu.load(shader_object::Device::new);
        let pixels = probe.observe(&[too_short(DRAW.with_shader_objects())], |c| {
            probe.paint(bind_objects(c, (probe.layout, &target), &objects), &target, |c| {
                three_draws(c, &target, |c, draw| {
                    raw!(api.cmd_bind_shaders(c.handle, &[Stage::VERTEX], &objects[..1]));
                    c.sets(0, &[[&probe.set, &short, &probe.set][draw]], &[])
                })
            })
        });
        assert_eq!((pixels, changed(&gpu, &shaders)), (vec![104, 1, 104, 0], MIDDLE.into()));
    });
}

/// A pipeline's static state may be set for the next pipeline only after its own last draw.
#[test]
fn state_that_is_set_for_the_next_pipeline_outlasts_the_form_of_a_static_one() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let (probe, target, shaders) = (Probe::new(&gpu), gpu.target(4, 1), fixed_painters());
        let fixed = gpu.graphics(probe.layout, &target, &shaders.each_ref());
        let dynamic = dynamic_pipeline(&gpu, probe.layout, &target, &shaders);
        let pixels = probe.observe(&[too_short(DRAW)], |c| {
            probe.paint(c, &target, |c| {
                c.bind(&fixed, &[&short_set(&probe)]).push(&[9]).draw(3);
                three_draws(c, &target, |c, _| c.bind(&dynamic, &[&probe.set]))
            })
        });
        assert_eq!(pixels, [104, 104, 104, 9]);
        assert_eq!(changed(&gpu, &shaders), [FRAGMENT, NONE, NONE, NONE]);
    });
}

#[test]
fn a_pipeline_that_is_older_than_every_index_buffer_checks_its_fetches_when_it_must() {
    in_own_process(WATCHED, || {
        let gpu = gpu!(watched(&[]));
        let (layout, target) = (gpu.layout(&[]), gpu.target(1, 1));
        let vertex =
            "layout(location = 0) in vec2 at; void main() { gl_Position = vec4(at, 0, 1); }";
        let shaders = [shader(Stage::VERTEX, vertex), shader(FRAGMENT, crate::stages::BLANK)];
        let bindings = [vk::VertexInputBindingDescription::default().stride(8)];
        let attributes =
            [vk::VertexInputAttributeDescription::default().format(vk::Format::R32G32_SFLOAT)];
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        let pipeline = gpu.describe_graphics(layout, &target, &shaders.each_ref(), |info| {
            gpu.graphics_from(info.vertex_input_state(&input))
        });
        let (vertices, indices) = (gpu.zeros(6), gpu.buffer(&[0, 1, 2, 3]));
        let run = |findings: &[Expected], middle: &dyn Fn(vk::CommandBuffer)| {
            gpu.run(|c| {
                raw!(gpu.cmd_bind_vertex_buffers(c.handle, 0, &[vertices.handle], &[0]));
                raw!(gpu.cmd_bind_index_buffer(c.handle, indices.handle, 0, vk::IndexType::UINT32));
                c.render(&target, |c| c.bind(&pipeline, &[]).draw(3).raw(middle).draw(3))
            });
            gpu.expect(findings);
            assert_eq!(changed(&gpu, &shaders), [NONE, Stage::VERTEX, NONE]);
        };
        let fourth =
            |command| during(command).rule("None-02721").says("vertex 3 fetches bytes 24..32");
        run(&[], &|cb| raw!(gpu.cmd_draw_indexed(cb, 3, 1, 0, 0, 0)));
        run(&[fourth("vkCmdDrawIndexed")], &|cb| raw!(gpu.cmd_draw_indexed(cb, 3, 1, 1, 0, 0)));
        run(&[fourth("vkCmdDraw")], &|cb| raw!(gpu.cmd_draw(cb, 3, 1, 1, 0)));
        assert_eq!(compiled(&gpu, Point::GRAPHICS), 2);
    });
}

/// The layer's own kernel runs before each, with a pipeline of its own.
#[test]
fn indirect_dispatches() {
    let gpu = gpu!();
    let (probe, groups) = (Probe::new(&gpu), gpu.buffer(&[1, 1, 1]));
    let pipeline =
        probe.pipeline(&kernel("void main() { result.v[0] = result.v[0] * 1000 + data.v[3]; }"));
    let (short, finding) = (short_set(&probe), too_short(during("vkCmdDispatchIndirect")));
    probe.result.write(0, &[0]);
    gpu.run(|c| {
        c.bind(&pipeline, &[]).each([&short, &short, &probe.set, &short], |c, set| {
            c.sets(0, &[set], &[])
                .raw(|cb| raw!(gpu.cmd_dispatch_indirect(cb, groups.handle, 0)))
                .barrier()
        })
    });
    gpu.expect(&[finding.clone(), finding.clone(), finding]);
    assert_eq!(probe.results(), [103_000]);
}

/// No pipeline may be bound while it is active.
#[test]
fn transform_feedback_needs_no_switch() {
    let gpu = gpu!(TRANSFORM_FEEDBACK, PIPELINE_LIBRARIES);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let capturing = format!("layout(location = 0, xfb_offset = 0) out uint kept; {COVER}");
    let shaders = [shader(Stage::VERTEX, &capturing), shader(FRAGMENT, FIXED_PAINTER)];
    let api = gpu.load(ash::ext::transform_feedback::Device::new).fp().clone();
    let buffer = gpu.buffer_for(vk::BufferUsageFlags::TRANSFORM_FEEDBACK_BUFFER_EXT, &[0; 16]);
    for pipeline in [
        gpu.graphics(probe.layout, &target, &shaders.each_ref()),
        link(&gpu, probe.layout, Flags::empty(), &parts(&gpu, probe.layout, &target, &shaders)),
    ] {
        let pixels = probe.observe(&[too_short(DRAW)], |c| {
            let (cb, none) = (c.handle, std::ptr::null());
            raw!((api.cmd_bind_transform_feedback_buffers_ext)(cb, 0, 1, &buffer.handle, &0, &64));
            probe.paint(c.bind(&pipeline, &[&probe.set]).push(&[1]), &target, |c| {
                raw!((api.cmd_begin_transform_feedback_ext)(cb, 0, 0, none, none.cast()));
                c.draw(3).sets(0, &[&short_set(&probe)], &[]).draw(3);
                c.raw(|_| raw!((api.cmd_end_transform_feedback_ext)(cb, 0, 0, none, none.cast())))
            })
        });
        assert_eq!(pixels, [1]);
    }
}
