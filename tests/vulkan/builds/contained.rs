//! The driver builds from a copy, so a ray sees the good primitives and none of the bad ones.

use super::*;
use crate::probe::*;
use crate::two_queues::TWO_QUEUES;

/// No buffer is there, and no page.
const WILD: u64 = 0xdead_0000_0040;

/// Counts what a ray meets at each of four places along x, which are two units apart.
const SURVEY: &str = "\n#extension GL_EXT_ray_query : require
    layout(binding = 2) uniform accelerationStructureEXT scene;
    void main() {
        for (int at = 0; at < 4; at++) {
            rayQueryEXT query;
            rayQueryInitializeEXT(query, scene, 0, 255, vec3(2 * at + 0.25, 0.25, -1), 0, vec3(0, 0, 1), 9);
            uint met = 0;
            while (rayQueryProceedEXT(query)) met++;
            result.v[at] = met;
        }
    }";

fn setup() -> Setup {
    super::setup().features(&[feature::RAY_QUERY])
}

#[track_caller]
fn survey(gpu: &Gpu, top: &Structure, findings: &[Expected]) -> Vec<u32> {
    let scene = Binding::new(2, vk::DescriptorType::ACCELERATION_STRUCTURE_KHR);
    let probe = Probe::with(gpu, &[scene]);
    gpu.write_structure(&probe.set, 2, top);
    probe.run(&probe.pipeline(&kernel(SURVEY)), 0, findings)
}

/// Builds `geometry`, and surveys one instance of it.
#[track_caller]
fn survey_bottom(gpu: &Gpu, geometry: Geometry, findings: &[Expected]) -> Vec<u32> {
    let bottom = gpu.plan_build(&[geometry]);
    run(gpu, &[&bottom], findings);
    let (_, top) = scene(gpu, &[bottom.target.address]);
    run(gpu, &[&top], &[]);
    survey(gpu, &top.target, &[])
}

/// A triangle at each place of the survey, with these indices.
fn triangles(gpu: &Gpu, indices: &[u32], ty: IndexType) -> Geometry {
    let corners = [0.0, 2.0, 4.0, 6.0].map(|x| [x, 0.0, 0.0, x + 1.0, 0.0, 0.0, x, 1.0, 0.0]);
    let (_, vertices) =
        gpu.build_input(&Vec::from_iter(corners.concat().into_iter().map(f32::to_bits)));
    let words = match ty {
        IndexType::UINT16 => indices.chunks(2).map(|two| two[0] | two[1] << 16).collect(),
        _ => indices.to_vec(),
    };
    Geometry::triangles(
        (vertices, Format::R32G32B32_SFLOAT, 11),
        (gpu.build_input(&words).1, ty),
        4,
    )
}

#[test]
fn an_instance_with_a_wild_or_dead_reference_is_inactive() {
    let gpu = gpu!(setup());
    let (live, dead) = (unit_box(&gpu), unit_box(&gpu));
    gpu.destroy(dead.handle);
    gpu.discard_buffer(dead.buffer);
    // The last is the bad one, since lavapipe loses any instance that follows an inactive one.
    for (last, findings, met) in [
        (live.address, &[][..], [1, 1, 1, 0]),
        (WILD, &[rule("pInfos-12281").says("instance 2")], [1, 1, 0, 0]),
        (dead.address, &[rule("pInfos-12281").says("was destroyed")], [1, 1, 0, 0]),
    ] {
        let placed = [(live.address, 0.0), (live.address, 2.0), (last, 4.0)];
        let words =
            placed.map(|(reference, x)| Geometry::instance(reference, [x, 0.0, 0.0])).concat();
        let (buffer, address) = gpu.build_input(&words);
        let top = gpu.plan_build(&[Geometry::instances(address, false, 3)]);
        run(&gpu, &[&top], findings);
        assert_eq!(survey(&gpu, &top.target, &[]), met);
        assert_eq!(buffer.words(), words);
    }
}

#[test]
fn a_wild_pointer_to_an_instance_leads_to_an_inactive_one() {
    let gpu = gpu!(setup());
    let (_, good) = gpu.build_input(&Geometry::instance(unit_box(&gpu).address, [2.0, 0.0, 0.0]));
    let (_, pointers) = gpu.build_input(&[halves(good), halves(WILD)].concat());
    let top = gpu.plan_build(&[Geometry::instances(pointers, true, 2)]);
    run(&gpu, &[&top], &[rule("pInfos-03813").says("instance 1")]);
    assert_eq!(survey(&gpu, &top.target, &[]), [0, 1, 0, 0]);
}

#[test]
fn a_triangle_with_a_wild_index_has_no_area() {
    let gpu = gpu!(setup());
    for (ty, wild) in [(IndexType::UINT16, 0xfff0), (IndexType::UINT32, 0x7000_0000)] {
        let good = Vec::from_iter(0..12);
        assert_eq!(survey_bottom(&gpu, triangles(&gpu, &good, ty), &[]), [1; 4]);
        // Triangles 0 and 1 share a word of short indices.
        for bad in 0..2 {
            let (mut indices, mut met) = (good.clone(), [1; 4]);
            (indices[3 * bad + 1], met[bad]) = (wild, 0);
            assert_eq!(
                survey_bottom(&gpu, triangles(&gpu, &indices, ty), &[past_max_vertex()]),
                met
            );
        }
    }
}

#[test]
fn triangles_whose_vertices_are_in_no_buffer_have_no_area() {
    // Core validation has a rule of its own for the address.
    let gpu = gpu!(setup().layers(Layers::Vksan));
    let mut geometry = triangles(&gpu, &Vec::from_iter(0..12), IndexType::UINT32);
    geometry.info.geometry.triangles.vertex_data.device_address = WILD;
    assert_eq!(survey_bottom(&gpu, geometry, &[rule("pInfos-03804")]), [0; 4]);
}

#[test]
fn a_triangle_past_max_vertex_stays_if_its_vertices_are_in_their_buffer() {
    let gpu = gpu!(setup());
    let mut geometry = triangles(&gpu, &Vec::from_iter(0..12), IndexType::UINT32);
    geometry.info.geometry.triangles.max_vertex = 10;
    assert_eq!(survey_bottom(&gpu, geometry, &[past_max_vertex()]), [1; 4]);
}

#[test]
fn an_inverted_box_is_inactive() {
    let gpu = gpu!(setup());
    let corners = [UNIT_BOX, [3.0, 0.0, 0.0, 2.0, 1.0, 1.0], [4.0, 0.0, 0.0, 5.0, 1.0, 1.0]];
    let (_, address) = gpu.build_input(&corners.map(|one| one.map(f32::to_bits)).concat());
    let finding = error("VUID-VkAabbPositionsKHR-minX-03546");
    assert_eq!(survey_bottom(&gpu, Geometry::boxes(address, 24, 3), &[finding]), [1, 0, 1, 0]);
}

#[test]
fn a_transform_can_be_inverted_and_is_in_a_buffer() {
    // Core validation has a rule of its own for the address.
    let gpu = gpu!(setup().layers(Layers::Vksan));
    let with = |address, findings: &[Expected]| {
        let mut geometry = triangles(&gpu, &Vec::from_iter(0..12), IndexType::UINT32);
        geometry.info.geometry.triangles.transform_data.device_address = address;
        geometry.range.transform_offset = 16;
        survey_bottom(&gpu, geometry, findings)
    };
    let matrix = |rows: [[f32; 4]; 3]| {
        gpu.build_input(
            &[[NAN; 4].as_slice(), &rows.map(|row| row.map(f32::to_bits)).concat()].concat(),
        )
        .1
    };
    let (moved, y) = ([1.0, 0.0, 0.0, 2.0], [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(with(matrix([moved, y, [0.0, 0.0, 1.0, 0.0]]), &[]), [0, 1, 1, 1]);
    // The determinant of this one is too small for a float.
    with(matrix([[1e-20, 0.0, 0.0, 0.0], [0.0, 1e-20, 0.0, 0.0], [0.0, 0.0, 1e-20, 0.0]]), &[]);
    let singular = [error("VUID-VkTransformMatrixKHR-matrix-03799").says("of the geometry")];
    for last in [[0.0; 4], [2.0, 3.0, 0.0, 1.0], [0.0, 0.0, f32::NAN, 0.0]] {
        with(matrix([moved, y, last]), &singular);
    }
    assert_eq!(with(WILD, &[rule("pInfos-03808")]), [0; 4]);
}

#[test]
fn only_an_active_instance_needs_a_transform_that_can_be_inverted() {
    let gpu = gpu!(setup());
    let (instances, top) = scene(&gpu, &[0, unit_box(&gpu).address]);
    instances.write(0, &[0]);
    run(&gpu, &[&top], &[]);
    instances.write(16, &[0]);
    run(&gpu, &[&top], &[error("VUID-VkTransformMatrixKHR-matrix-03799").says("of instance 1")]);
}

#[test]
fn a_ray_finds_nothing_in_a_structure_until_its_build_is_submitted() {
    let gpu = gpu!(setup());
    let (_, top) = scene(&gpu, &[unit_box(&gpu).address]);
    let unbuilt =
        [error("VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06352").says("no submitted command")];
    assert_eq!(survey(&gpu, &top.target, &unbuilt), [0; 4]);
    let build = gpu.record(|c| c.build(&[&top]).barrier());
    assert_eq!(survey(&gpu, &top.target, &unbuilt), [0; 4]);
    gpu.finish(&[&build]);
    assert_eq!(survey(&gpu, &top.target, &[]), [1, 0, 0, 0]);
}

#[test]
fn a_ray_may_be_recorded_before_the_build_that_it_is_submitted_after() {
    let gpu = gpu!(setup());
    let (_, top) = scene(&gpu, &[unit_box(&gpu).address]);
    let probe =
        Probe::with(&gpu, &[Binding::new(2, vk::DescriptorType::ACCELERATION_STRUCTURE_KHR)]);
    gpu.write_structure(&probe.set, 2, &top.target);
    let pipeline = probe.pipeline(&kernel(SURVEY));
    let rays = gpu.record(|c| c.bind(&pipeline, &[&probe.set]).dispatch(1));
    let inner = gpu.secondary(None, |c| c.build(&[&top]).barrier());
    gpu.finish(&[&gpu.record(|c| c.execute(&[&inner])), &rays]);
    assert_eq!(probe.results(), [1, 0, 0, 0]);
}

#[test]
fn a_ray_may_be_submitted_before_the_builds_that_it_waits_for() {
    in_own_process(TWO_QUEUES, || {
        let setup = Setup { queue_count: 2, ..setup().layers(Layers::Vksan).disguised() };
        let gpu = gpu!(setup.features(&[feature::TIMELINE, feature::PUSH_DESCRIPTORS]));
        let binding = Binding::new(2, vk::DescriptorType::ACCELERATION_STRUCTURE_KHR);
        let (probe, pushed) = (Probe::with(&gpu, &[binding]), gpu.push_set_layout(&[binding]));
        let layout = gpu.layout(&[&probe.set.layout, &pushed]);
        let choose = |index| *gpu.queue.lock().unwrap() = raw!(gpu.get_device_queue(0, index));
        for (set, is_top_early) in [(0, false), (1, false), (0, true)] {
            let source = SURVEY.replace("binding = 2", &format!("set = {set}, binding = 2"));
            let pipeline = gpu.compute(layout, &kernel(&source));
            let bottom = gpu.plan_build(&[boxes(&gpu, 1).1]);
            let (_, top) = scene(&gpu, &[bottom.target.address]);
            gpu.write_structure(&probe.set, 2, &top.target);
            let handles = [top.target.handle];
            let mut structures = vk::WriteDescriptorSetAccelerationStructureKHR::default()
                .acceleration_structures(&handles);
            let write = pushed.write_at(2, 0).descriptor_count(1).push_next(&mut structures);
            let rays = gpu.record(|c| {
                let api = gpu.load(ash::khr::push_descriptor::Device::new);
                let point = pipeline.bind_point;
                raw!(api.cmd_push_descriptor_set(c.handle, point, layout.handle, 1, &[write]));
                c.bind(&pipeline, &[&probe.set]).dispatch(1)
            });
            let [low, high] = [&bottom, &top].map(|one| gpu.record(|c| c.build(&[one]).barrier()));
            let (all, timeline) = ([&low, &high, &rays], gpu.timeline());
            let (builds, waiting) = all.split_at(if is_top_early { 1 } else { 2 });
            choose(1);
            gpu.submit_between(timeline, 1, waiting, 2);
            choose(0);
            gpu.submit_between(timeline, 0, builds, 1);
            gpu.wait_until(timeline, 1);
            gpu.command::<extern "system" fn()>(c"vkDisguiseRunSecondQueue")();
            raw!(gpu.device_wait_idle()).unwrap();
            gpu.expect(&[]);
            assert_eq!(probe.results(), [1, 0, 0, 0]);
        }
    });
}

#[test]
fn an_alias_stands_for_the_structure_that_was_built_even_once_that_is_destroyed() {
    let gpu = gpu!(setup());
    for is_made_first in [true, false] {
        let alias_of = |geometry: Geometry| {
            let size = gpu.build_sizes(&[geometry]).acceleration_structure_size;
            let storage = gpu.structure_storage(size);
            let plan = || gpu.plan_build_in(storage, 0..size, &[geometry]);
            let (early, original) = (is_made_first.then(plan), plan());
            run(&gpu, &[&original], &[]);
            let alias = early.unwrap_or_else(plan).target;
            gpu.destroy(original.target.handle);
            alias
        };
        let bottom = alias_of(boxes(&gpu, 1).1);
        let top = alias_of(scene(&gpu, &[bottom.address]).1.geometries[0]);
        assert_eq!(survey(&gpu, &top, &[]), [1, 0, 0, 0]);
    }
}
