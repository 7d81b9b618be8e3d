//! What acceleration structures are built from: triangles, boxes and instances.

mod contained;
mod updates;

use vksan_tests::vk::{Format, IndexType};
use vksan_tests::*;

use crate::addresses::halves;
use crate::ray_tracing::unit_box;

const NAN: u32 = f32::NAN.to_bits();
const UNIT_BOX: [f32; 6] = [0.0, 0.0, 0.0, 1.0, 1.0, 1.0];

fn setup() -> Setup {
    Setup::default().features(&[feature::ACCELERATION_STRUCTURES, feature::DEVICE_ADDRESS])
}

fn rule(rule: &str) -> Expected {
    error(format!("VUID-vkCmdBuildAccelerationStructuresKHR-{rule}"))
}

fn past_max_vertex() -> Expected {
    error("VUID-VkAccelerationStructureBuildRangeInfoKHR-maxVertex-10774")
}

#[track_caller]
fn run(gpu: &Gpu, builds: &[&Build], findings: &[Expected]) {
    gpu.run(|c| c.build(builds));
    gpu.expect(findings);
}

/// 64 vertices of three floats, of which the geometry may use those up to `max_vertex`.
fn vertices(gpu: &Gpu, max_vertex: u32) -> (Buffer, (u64, Format, u32)) {
    let (buffer, address) =
        gpu.build_input(&Vec::from_iter((0..192).map(|n| ((n * n % 17) as f32).to_bits())));
    (buffer, (address, Format::R32G32B32_SFLOAT, max_vertex))
}

/// A build of instances that refer to these, and their buffer.
fn scene(gpu: &Gpu, references: &[u64]) -> (Buffer, Build) {
    let words = references.iter().flat_map(|&reference| Geometry::instance(reference, [0.0; 3]));
    let (buffer, address) = gpu.build_input(&Vec::from_iter(words));
    (buffer, gpu.plan_build(&[Geometry::instances(address, false, references.len() as u32)]))
}

fn boxes(gpu: &Gpu, count: u32) -> (Buffer, Geometry) {
    let (buffer, address) = gpu.build_input(&UNIT_BOX.map(f32::to_bits).repeat(count as usize));
    (buffer, Geometry::boxes(address, 24, count))
}

#[test]
fn the_last_index_of_each_type_reaches_max_vertex() {
    let gpu = gpu!(setup());
    let (_, vertices) = vertices(&gpu, 9);
    for (ty, size) in [(IndexType::UINT16, 2), (IndexType::UINT32, 4)] {
        for (skipped, first_vertex) in [(0, 0), (1, 0), (2, 4)] {
            let (indices, address) = gpu.build_input(&[0; 400]);
            let set = |at: usize, index: u32| {
                indices.write_bytes(at * size, &index.to_le_bytes()[..size])
            };
            let mut geometry = Geometry::triangles(vertices, (address, ty), 100);
            geometry.range =
                geometry.range.primitive_offset((skipped * size) as u32).first_vertex(first_vertex);
            let build = gpu.plan_build(&[geometry]);
            // The indices on either side are not the geometry's.
            (0..skipped).chain([skipped + 300]).for_each(|at| set(at, 50));
            set(skipped + 299, 9 - first_vertex);
            run(&gpu, &[&build], &[]);
            set(skipped + 299, 10 - first_vertex);
            let has = format!("triangle 99 has the indices (0, 0, {})", 10 - first_vertex);
            run(&gpu, &[&build], &[past_max_vertex().says(has).says("but maxVertex is 9")]);
        }
    }
}

#[test]
fn a_finding_names_its_geometry_and_counts_indices_that_the_gpu_wrote() {
    let gpu = gpu!(setup());
    let ((_, vertices), (indices, address)) = (vertices(&gpu, 9), gpu.build_input(&[0; 6000]));
    let geometry =
        |first: u64| Geometry::triangles(vertices, (address + first * 12, IndexType::UINT32), 1000);
    let builds = [
        gpu.plan_build(&[geometry(0)]),
        gpu.plan_build(&[geometry(0), geometry(0), geometry(1000)]),
    ];
    gpu.name(builds[1].target.handle, "Rock");
    let fill = |value| {
        let inner = gpu.secondary(None, |c| c.build(&builds.each_ref()));
        gpu.run(|c| {
            c.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, indices.handle, 12_000, 12_000, value)))
                .barrier()
                .execute(&[&inner])
        })
    };
    fill(9);
    gpu.expect(&[]);
    fill(10);
    let place = "geometry 2 of pInfos[1], which builds acceleration structure \"Rock\"";
    gpu.expect(&[past_max_vertex()
        .says(place)
        .says("999 more")
        .says("vkCmdBuildAccelerationStructuresKHR 1 of")]);
}

#[test]
fn each_axis_of_a_box_may_be_flat_but_not_inverted() {
    let gpu = gpu!(setup());
    // The gaps between boxes hold what would be faults.
    let padded = [[9.0; 2].as_slice(), &UNIT_BOX].concat().repeat(70);
    let (buffer, address) = gpu.build_input(&Vec::from_iter(padded.into_iter().map(f32::to_bits)));
    let mut geometry = Geometry::boxes(address, 32, 70);
    geometry.range.primitive_offset = 8;
    let (build, last) = (gpu.plan_build(&[geometry]), 69 * 8 + 2);
    for (axis, rule) in ["minX-03546", "minY-03547", "minZ-03548"].into_iter().enumerate() {
        let set = |low: f32, high: f32| {
            buffer.write(last + axis, &[low.to_bits()]);
            buffer.write(last + axis + 3, &[high.to_bits()]);
        };
        let finding = |values: &str| {
            error(format!("VUID-VkAabbPositionsKHR-{rule}")).says("box 69 has").says(values)
        };
        for (low, high) in [(-2.0, -2.0), (0.0, -0.0), (-2.0, -1.0)] {
            set(low, high);
            run(&gpu, &[&build], &[]);
        }
        set(-2.0, (-2f32).next_down());
        run(&gpu, &[&build], &[finding(" -2.0 and max").says("-2.0000002")]);
        set(0.0, f32::NAN);
        run(&gpu, &[&build], &[finding("NaN")]);
        set(0.0, 1.0);
    }
    // An inactive box may hold anything.
    buffer.write(last, &[NAN, 5f32.to_bits()]);
    run(&gpu, &[&build], &[]);
}

#[test]
fn a_reference_is_zero_or_a_live_bottom_level_structure() {
    let gpu = gpu!(setup());
    let (live, doomed, homeless) = (unit_box(&gpu), unit_box(&gpu), unit_box(&gpu));
    let (unbuilt, (_, top)) =
        (gpu.plan_build(&[boxes(&gpu, 1).1]).target, scene(&gpu, &[live.address]));
    run(&gpu, &[&top], &[]);
    let (instances, build) = scene(&gpu, &[live.address, 0, doomed.address, homeless.address]);
    let commands = gpu.record(|c| c.build(&[&build]));
    let submit = |third: u64, findings: &[Expected]| {
        instances.write(2 * 16 + 14, &halves(third));
        gpu.finish(&[&commands]);
        gpu.expect(findings);
    };
    let bad =
        |reference: u64| rule("pInfos-12281").says(format!("instance 2 refers to {reference:#x}"));
    submit(doomed.address, &[]);
    // One that is made after recording counts.
    submit(unit_box(&gpu).address, &[]);
    let zeros = gpu.address(&gpu.zeros(1024));
    submit(zeros, &[bad(zeros).says("is no acceleration structure")]);
    submit(top.target.address, &[bad(top.target.address).says("is a top-level one")]);
    submit(unbuilt.address, &[bad(unbuilt.address).says("no submitted command had built")]);

    gpu.name(doomed.handle, "Tree");
    gpu.destroy(doomed.handle);
    submit(doomed.address, &[bad(doomed.address).says("was destroyed").says("\"Tree\"")]);
    gpu.name(homeless.buffer.handle, "Pool");
    gpu.destroy(homeless.buffer.handle);
    submit(0, &[rule("pInfos-03709").says("instance 3").says("whose buffer \"Pool\" is gone")]);
}

#[test]
fn each_of_an_array_of_pointers_leads_to_an_instance() {
    let gpu = gpu!(setup());
    let (live, doomed) = (unit_box(&gpu), unit_box(&gpu));
    gpu.destroy(doomed.handle);
    let (arena, _) = gpu.build_input(&[0; 256]);
    let start = gpu.address(&gpu.place(&arena, 0, 512));
    gpu.destroy(arena.handle);
    let (pointers, address) = gpu.build_input(&[[0; 2], [0; 2], halves(start), [0; 2]].concat());
    let mut geometry = Geometry::instances(address, true, 2);
    geometry.range.primitive_offset = 16;
    let build = gpu.plan_build(&[geometry]);
    arena.write(0, &Geometry::instance(live.address, [0.0; 3]));
    let second = |offset: u64, reference: u64, findings: &[Expected]| {
        arena.write(offset as usize / 4, &Geometry::instance(reference, [0.0; 3]));
        pointers.write(6, &halves(start + offset));
        run(&gpu, &[&build], findings);
    };
    second(448, live.address, &[]);
    second(80, doomed.address, &[rule("pInfos-12281").says("instance 1").says("was destroyed")]);
    second(
        88,
        live.address,
        &[rule("pInfos-03717").says(format!("instance 1 is {:#x}", start + 88))],
    );
    second(464, live.address, &[rule("pInfos-03813").says("instance 1").says("has 512 bytes")]);
}

#[test]
fn primitives_end_with_their_buffer() {
    // Core validation has rules of its own for some of these.
    let gpu = gpu!(setup().layers(Layers::Vksan));
    let (arena, _) = gpu.build_input(&[0; 1024]);
    let (start, (_, usual)) = (gpu.address(&gpu.place(&arena, 0, 192)), vertices(&gpu, 9));
    gpu.destroy(arena.handle);
    let twins = |geometry: &dyn Fn(u32) -> Geometry, most: u32, finding: Expected| {
        run(&gpu, &[&gpu.plan_build(&[geometry(most)])], &[]);
        run(&gpu, &[&gpu.plan_build(&[geometry(most + 1)])], &[finding.says("has 192 bytes")]);
    };
    twins(&|count| Geometry::boxes(start, 24, count), 8, rule("pInfos-03811").says("box 8"));
    twins(
        &|count| Geometry::instances(start, false, count),
        3,
        rule("pInfos-03813").says("instance 3"),
    );
    twins(
        &|count| Geometry::triangles(usual, (start, IndexType::UINT16), count),
        32,
        rule("pInfos-03806").says("triangle 32"),
    );
    let reaching = |index| {
        Geometry::triangles(
            (start, usual.1, 99),
            (gpu.build_input(&[0, 1, index]).1, IndexType::UINT32),
            1,
        )
    };
    twins(&reaching, 15, rule("pInfos-03804").says("vertex 16"));
}

#[test]
fn a_command_does_not_write_what_its_instances_refer_to() {
    let gpu = gpu!(setup());
    let geometry = [boxes(&gpu, 100).1];
    let size = gpu.build_sizes(&geometry).acceleration_structure_size;
    let (room, storage) = (size.next_multiple_of(256), gpu.structure_storage(4 * size));
    let [first, neighbour, intruder] =
        [0, room, room - 256].map(|at| gpu.plan_build_in(storage, at..at + room, &geometry));
    run(&gpu, &[&first], &[]);
    let (_, top) = scene(&gpu, &[0, first.target.address]);
    run(&gpu, &[&neighbour, &top], &[]);
    let overlap = || rule("dstAccelerationStructure-03706").says("instance 1");
    let bytes = |start| format!("in bytes {:?}", start..start + size);
    run(
        &gpu,
        &[&top, &intruder],
        &[overlap().says(bytes(0)).says("pInfos[1] builds").says(bytes(room - 256))],
    );
    run(&gpu, &[&first, &top], &[overlap(), rule("None-03407").says("which pInfos[0] builds")]);
    gpu.run(|c| c.build(&[&first]).barrier().build(&[&top]));
}

#[test]
fn structures_that_each_have_the_rest_of_a_buffer_overlap_only_where_they_are_built() {
    const END: u64 = 1 << 16;
    let gpu = gpu!(setup());
    let (storage, geometry) = (gpu.structure_storage(END), [boxes(&gpu, 1).1]);
    let [before, after] = [0, END / 2].map(|at| gpu.plan_build_in(storage, at..END, &geometry));
    [&before, &after].into_iter().for_each(|build| run(&gpu, &[build], &[]));
    let (_, apart) = scene(&gpu, &[before.target.address, after.target.address]);
    let between = gpu.plan_build_in(storage, END / 4..END, &apart.geometries);
    run(&gpu, &[&between], &[]);
    run(&gpu, &[&between.update()], &[]);
}
