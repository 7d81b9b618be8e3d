//! What an update of a structure must keep as it was built.

use vksan_tests::ash::khr::acceleration_structure;
use vksan_tests::vk::{Format, IndexType};
use vksan_tests::*;

use super::{NAN, boxes, rule, run, scene, setup, vertices};
use crate::findings::unchecked;
use crate::ray_tracing::unit_box;

#[test]
fn an_update_moves_vertices_but_keeps_indices() {
    let gpu = gpu!(setup());
    let (points, vertices) = vertices(&gpu, 63);
    let (indices, address) = gpu.build_input(&Vec::from_iter((0..300).map(|n| n % 64)));
    let geometry =
        |first: u64| Geometry::triangles(vertices, (address + first * 12, IndexType::UINT32), 50);
    let build = gpu.plan_build(&[geometry(0), geometry(50)]);
    run(&gpu, &[&build], &[]);
    let update = gpu.record(|c| c.build(&[&build.update()]));
    points.write(0, &[7f32.to_bits(); 9]);
    gpu.finish(&[&update]);
    gpu.expect(&[]);
    indices.write(299, &[5]);
    gpu.finish(&[&update]);
    gpu.expect(&[rule("pInfos-03768")
        .says("triangle 49 has the indices (41, 42, 5), but was built with (41, 42, 43)")
        .says("geometry 1")]);
    // A new build may change them, for an update that was recorded before it too.
    run(&gpu, &[&build], &[]);
    gpu.finish(&[&update]);
}

/// Requires that writing `inactive` or `active` at `word` is a fault only in an update that changes it.
#[track_caller]
fn activity_is_kept(
    gpu: &Gpu,
    (buffer, build): (Buffer, Build),
    word: usize,
    inactive: &[u32],
    primitive: &str,
) {
    let active = &buffer.words()[word..][..inactive.len()];
    for (built, changed, number) in [(active, inactive, "03664"), (inactive, active, "03663")] {
        buffer.write(word, built);
        run(gpu, &[&build], &[]);
        run(gpu, &[&build.update()], &[]);
        buffer.write(word, changed);
        run(gpu, &[&build.update()], &[rule(&format!("pInfos-{number}")).says(primitive)]);
    }
}

#[test]
fn an_update_keeps_each_primitive_active_or_inactive() {
    let gpu = gpu!(setup());
    let (points, floats) = vertices(&gpu, 63);
    let plain = gpu.plan_build(&[Geometry::triangles(floats, (0, IndexType::NONE_KHR), 21)]);
    activity_is_kept(&gpu, (points, plain), 62 * 3, &[NAN], "triangle 20");

    let (points, address) = gpu.build_input(&[0x3c00_3c00; 16]);
    let indices = (gpu.build_input(&[1 << 16, 2, 1 | 6 << 16]).1, IndexType::UINT16);
    let mut geometry = Geometry::triangles((address, Format::R16G16B16A16_SFLOAT, 7), indices, 2);
    geometry.range.first_vertex = 1;
    activity_is_kept(&gpu, (points, gpu.plan_build(&[geometry])), 14, &[0x7e00], "triangle 1");

    let (corners, geometry) = boxes(&gpu, 40);
    activity_is_kept(&gpu, (corners, gpu.plan_build(&[geometry])), 39 * 6, &[NAN], "box 39");
    activity_is_kept(
        &gpu,
        scene(&gpu, &[unit_box(&gpu).address; 3]),
        2 * 16 + 14,
        &[0, 0],
        "instance 2",
    );
}

#[test]
fn a_copy_and_an_update_into_another_structure_remember_the_build() {
    let gpu = gpu!(setup());
    let (corners, geometry) = boxes(&gpu, 5);
    let [first, copy, third] = [(); 3].map(|()| gpu.plan_build(&[geometry]));
    let info = vk::CopyAccelerationStructureInfoKHR::default()
        .src(first.target.handle)
        .dst(copy.target.handle);
    let api = gpu.load(acceleration_structure::Device::new);
    gpu.run(|c| {
        c.build(&[&first])
            .barrier()
            .raw(|cb| raw!(api.cmd_copy_acceleration_structure(cb, &info)))
            .barrier();
        c.build(&[&Build { source: Some(copy.target), ..third.clone() }])
    });
    let (_, top) = scene(&gpu, &[copy.target.address, third.target.address]);
    run(&gpu, &[&top], &[]);
    corners.write(4 * 6, &[NAN]);
    for build in [copy, third] {
        run(&gpu, &[&build.update()], &[rule("pInfos-03664").says("box 4")]);
    }
}

#[test]
fn an_update_after_a_build_that_could_not_be_checked_is_not_compared() {
    let gpu = gpu!(setup().features(&[feature::PIPELINE_STATISTICS]));
    let (corners, geometry) = boxes(&gpu, 5);
    let build = gpu.plan_build(&[geometry]);
    run(&gpu, &[&build], &[]);
    let earlier = gpu.record(|c| c.build(&[&build.update()]));
    corners.write(0, &[NAN]);
    gpu.run(|c| c.counting(gpu.compute_invocations(), |c| c.build(&[&build])));
    gpu.expect(&[unchecked().says("a query is counting")]);
    gpu.finish(&[&earlier]);
    run(&gpu, &[&build.update()], &[unchecked().says("updates of acceleration structures")]);
}
