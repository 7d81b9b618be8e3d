//! Graphics pipelines that are linked from libraries.

use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::vk::{GraphicsPipelineLibraryFlagsEXT as Part, PipelineCreateFlags as Flags};
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

const SPARE_SET: &str = "a descriptor set to spare, which vksan needs for independent sets";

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

/// A pipeline of four libraries, of which the two with shaders are made and linked in this order.
fn linked(
    gpu: &Gpu,
    target: &Target,
    shaded: [(Layout, Part, &Shader); 2],
    whole: Layout,
) -> Pipeline {
    let part = |layout, part, shaders: &[&Shader]| library(gpu, layout, target, part, shaders);
    let none = Layout { handle: vk::PipelineLayout::null() };
    let input = part(none, Part::VERTEX_INPUT_INTERFACE, &[]);
    let [first, second] = shaded.map(|(layout, kind, shader)| part(layout, kind, &[shader]));
    let parts = [input, first, second, part(none, Part::FRAGMENT_OUTPUT_INTERFACE, &[])];
    link(gpu, whole, Flags::empty(), &parts)
}

/// vksan hides that set, so the driver is asked.
fn has_spare_set(gpu: &Gpu) -> bool {
    let native = Setup::default().layers(Layers::Native).create().unwrap();
    gpu.limits.max_bound_descriptor_sets < native.limits.max_bound_descriptor_sets
        || without_vksan()
}

fn independent(gpu: &Gpu, sets: &[vk::DescriptorSetLayout]) -> Layout {
    let info = vk::PipelineLayoutCreateInfo::default()
        .flags(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT);
    let info = info.set_layouts(sets).push_constant_ranges(&[Layout::PUSH_CONSTANTS]);
    Layout { handle: gpu.own(raw!(gpu.create_pipeline_layout(&info, None))) }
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
    if !has_spare_set(&gpu) {
        return skip(SPARE_SET);
    }
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let [for_vertex, for_fragment] =
        [(Stage::VERTEX, 20), (Stage::FRAGMENT, 16)].map(|(stages, range)| {
            gpu.set(
                &gpu.set_layout(&[Binding { stages, ..storage(0) }]),
                &[probe.data.range(0, range)],
            )
        });
    let independent = |sets: &[_]| independent(&gpu, sets);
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
fn only_the_linked_layout_lacks_room() {
    // The library needs the reserved set even past the limit, which core validation below would report.
    let gpu = gpu!(Setup::default().features(&[feature::PIPELINE_LIBRARIES]).layers(Layers::Vksan));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let set = gpu.set(
        &gpu.set_layout(&[Binding { stages: Stage::VERTEX, ..storage(0) }]),
        &[probe.window()],
    );
    let most = gpu
        .limits
        .max_per_stage_descriptor_storage_buffers
        .min(gpu.limits.max_descriptor_set_storage_buffers);
    let full = gpu.set_layout(&[Binding { stages: Stage::FRAGMENT, ..storage(0).count(most - 2) }]);
    let independent = |sets: &[_]| independent(&gpu, sets);
    let (first, second, null) = (set.layout.handle, full.handle, Default::default());
    let vertex = shader(Stage::VERTEX, &COVER.replace("0, 1)", "0, data.v[0] / 100)"));
    let fragment = shader(Stage::FRAGMENT, crate::stages::BLANK);
    let pipeline = linked(
        &gpu,
        &target,
        [
            (independent(&[first, null]), Part::PRE_RASTERIZATION_SHADERS, &vertex),
            (independent(&[null, second]), Part::FRAGMENT_SHADER, &fragment),
        ],
        independent(&[first, second]),
    );
    gpu.run(|c| probe.paint(c, &target, |c| c.bind(&pipeline, &[&set]).draw(3)));
    let ids: Vec<_> = gpu.messages().into_iter().map(|message| message.id).collect();
    assert!(ids.iter().all(|id| id == "VKSAN-unchecked"), "{ids:?}");
    assert_eq!(probe.results(), [1]);
}

#[test]
fn the_fragment_library_has_the_shorter_layout() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    if !has_spare_set(&gpu) {
        return skip(SPARE_SET);
    }
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let [for_fragment, for_vertex] = [Stage::FRAGMENT, Stage::VERTEX].map(|stages| {
        gpu.set(&gpu.set_layout(&[Binding { stages, ..storage(0) }]), &[probe.window()])
    });
    let independent = |sets: &[_]| independent(&gpu, sets);
    let (first, second) = (for_fragment.layout.handle, for_vertex.layout.handle);
    let data = "layout(set = 1, binding = 0) readonly buffer Data { uint v[]; } data;";
    let cover = COVER.replace("0, 1)", "0, data.v[0] / 100)");
    let vertex = shader(Stage::VERTEX, &format!("{data} {cover}"));
    let fragment = shader(Stage::FRAGMENT, FRAGMENT_READER);
    let pipeline = linked(
        &gpu,
        &target,
        [
            (independent(&[first]), Part::FRAGMENT_SHADER, &fragment),
            (independent(&[Default::default(), second]), Part::PRE_RASTERIZATION_SHADERS, &vertex),
        ],
        independent(&[first, second]),
    );
    probe.twins(DRAW.overrun(), |c, index| {
        probe.paint(c, &target, |c| {
            c.bind(&pipeline, &[&for_fragment, &for_vertex]).push(&[index]).draw(3)
        })
    });
}

#[test]
fn a_library_whose_discarding_is_dynamic_may_be_followed_by_a_fragment_shader() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    if !has_spare_set(&gpu) {
        return skip(SPARE_SET);
    }
    let (probe, target, [vertex, fragment]) = (Probe::new(&gpu), gpu.target(1, 1), painters());
    let set = gpu.set(
        &gpu.set_layout(&[Binding { stages: Stage::FRAGMENT, ..storage(0) }]),
        &[probe.window()],
    );
    let (short, whole) = (independent(&gpu, &[]), independent(&gpu, &[set.layout.handle]));
    let mut parts = parts(&gpu, &target, [(short, &vertex), (whole, &fragment)]);
    parts[1] = gpu.describe_graphics(short, &target, &[&vertex], |info| {
        let mut part = vk::GraphicsPipelineLibraryCreateInfoEXT::default()
            .flags(Part::PRE_RASTERIZATION_SHADERS);
        let raster = vk::PipelineRasterizationStateCreateInfo::default()
            .line_width(1.0)
            .rasterizer_discard_enable(true);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::RASTERIZER_DISCARD_ENABLE]);
        let info =
            info.flags(Flags::LIBRARY_KHR).rasterization_state(&raster).dynamic_state(&dynamic);
        gpu.graphics_from(info.push_next(&mut part)).handle
    });
    let pipeline = link(&gpu, whole, Flags::empty(), &parts);
    probe.twins(DRAW.overrun(), |c, index| {
        raw!(gpu.cmd_set_rasterizer_discard_enable(c.handle, false));
        probe.paint(c, &target, |c| c.bind(&pipeline, &[&set]).push(&[index]).draw(3))
    });
}

#[test]
fn a_flat_quad_is_drawn_with_independent_sets() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    if !has_spare_set(&gpu) {
        return skip(SPARE_SET);
    }
    let layout = independent(&gpu, &[gpu.set_layout(&[storage(0)]).handle]);
    let target = gpu.target_of(vk::Format::R8G8B8A8_UNORM, 64, 64);
    let parts = parts(
        &gpu,
        &target,
        crate::shader_objects::flat_quad().each_ref().map(|shader| (layout, shader)),
    );
    let pipeline = link(&gpu, layout, Flags::empty(), &parts);
    gpu.run(|c| c.render(&target, |c| c.bind(&pipeline, &[]).draw(6)));
    assert_eq!(gpu.pixels(&target.image), [0xffff_00ff; 64 * 64]);
}

#[test]
fn a_fragment_library_may_have_fewer_sets_than_the_vertex_library() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    if !has_spare_set(&gpu) {
        return skip(SPARE_SET);
    }
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let far = gpu.set(
        &gpu.set_layout(&[Binding { stages: Stage::VERTEX, ..storage(0) }]),
        &[probe.window()],
    );
    let own = probe.set.layout.handle;
    let (long, short) = (independent(&gpu, &[own, far.layout.handle]), independent(&gpu, &[own]));
    let vertex = format!(
        "layout(set = 1, binding = 0) readonly buffer Far {{ uint far[]; }}; {}",
        COVER.replace("0, 1)", "0, far[p.j] / 100)")
    );
    let (vertex, fragment) =
        (shader(Stage::VERTEX, &vertex), shader(Stage::FRAGMENT, FRAGMENT_READER));
    let shaded = [
        (long, Part::PRE_RASTERIZATION_SHADERS, &vertex),
        (short, Part::FRAGMENT_SHADER, &fragment),
    ];
    for shaded in [shaded, [shaded[1], shaded[0]]] {
        let pipeline = linked(&gpu, &target, shaded, long);
        probe.twins(DRAW.overrun(), |c, index| {
            probe.paint(c, &target, |c| {
                c.bind(&pipeline, &[&probe.set, &far]).push(&[index, 0]).draw(3)
            })
        });
    }
}
