//! Mappings that reach memory through an address or an offset, with no descriptor between.

use vksan_tests::heaps::{IndirectIndex, IndirectIndexArray};
use vksan_tests::vk::ShaderStageFlags as Stage;

use super::*;

/// What a reader of index 3 is pushed, with an address at byte 8.
fn pushed(address: u64) -> Vec<u32> {
    [[3, 0], halves(address)].concat()
}

#[test]
fn a_null_address_is_never_followed() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, data) = (Heaps::new(&probe), gpu.address(&probe.data));
    let holder = gpu.address(&gpu.buffer(&[halves(data), [0, 0], [DATA, 0]].concat()));
    let [mut index, mut indices] =
        [source::INDIRECT_INDEX, source::INDIRECT_INDEX_ARRAY].map(|own| Mapping::of(0, 0, own));
    index.data.indirect_index =
        IndirectIndex { push_offset: 8, index_stride: 1, ..Default::default() };
    indices.data.indirect_array =
        IndirectIndexArray { push_offset: 8, index_stride: 1, ..Default::default() };
    let writer = "void main() { data.v[p.i] += 1; result.v[0] = data.v[0]; }";
    let uniform = UNIFORM_READER.replace("p.i", "0");
    for (mapping, good, null, number) in [
        (at(source::PUSH_ADDRESS, [8, 0]), data, 0, "11302"),
        (at(source::INDIRECT_ADDRESS, [8, 0]), holder, 0, "11305"),
        (at(source::INDIRECT_ADDRESS, [8, 0]), holder, holder + 8, "11306"),
        (index, holder + 16, 0, "11301"),
        (indices, holder + 16, 0, "11301"),
    ] {
        for (body, read, accesses) in [(READER, 103, 1), (writer, 100, 3), (&uniform, 103, 1)] {
            let ty = if body == uniform { Type::UNIFORM_BUFFER } else { Type::STORAGE_BUFFER };
            heaps.put(DATA, ty, Made::Span(data, 16, vk::Format::UNDEFINED));
            for shader in flavours(Stage::COMPUTE, body) {
                let pipeline = heaps.pipeline(&shader, &[mapping]);
                assert_eq!(heaps.run(&pipeline, &pushed(good), &[]), [read]);
                let findings = Vec::from_iter((0..accesses).map(|_| rule(number)));
                assert_eq!(heaps.run(&pipeline, &pushed(null), &findings), [0]);
            }
        }
    }
}

#[test]
fn a_null_address_of_an_images_index_is_never_followed() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, holder) = (Heaps::new(&probe), gpu.buffer(&[2]));
    heaps.put_image(2 * SLOT, Type::SAMPLED_IMAGE, &gpu.texture(7));
    let mut mapping = Mapping::of(0, 0, source::INDIRECT_INDEX);
    mapping.data.indirect_index =
        IndirectIndex { push_offset: 8, index_stride: SLOT, ..Default::default() };
    let body = "\n#extension GL_EXT_samplerless_texture_functions : require
        layout(binding = 0) uniform utexture2D image;
        void main() { result.v[0] = texelFetch(image, ivec2(0), 0).x; }";
    for shader in flavours(Stage::COMPUTE, body) {
        let pipeline = heaps.pipeline(&shader, &[mapping]);
        assert_eq!(heaps.run(&pipeline, &pushed(gpu.address(&holder)), &[]), [7]);
        assert_eq!(heaps.run(&pipeline, &pushed(0), &[rule("11301")]), [0]);
    }
}

#[test]
fn a_null_address_of_a_structures_address_is_never_followed() {
    let gpu = gpu!(setup().features(&[feature::ACCELERATION_STRUCTURES, feature::RAY_QUERY]));
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let unit_box = crate::ray_tracing::unit_box(&gpu);
    let (_, instance) = gpu.build_input(&Geometry::instance(unit_box.address, [0.0; 3]));
    let holder =
        gpu.buffer(&halves(gpu.structure(&[Geometry::instances(instance, false, 1)]).address));
    let body = "\n#extension GL_EXT_ray_query : require
        layout(binding = 0) uniform accelerationStructureEXT scene;
        void main() {
            rayQueryEXT query;
            rayQueryInitializeEXT(query, scene, 0, 255, vec3(0.5, 0.5, -1), 0, vec3(0, 0, 1), 9);
            result.v[0] = uint(rayQueryProceedEXT(query));
        }";
    let pipeline = heaps.pipeline(&kernel(body), &[at(source::INDIRECT_ADDRESS, [8, 0])]);
    assert_eq!(heaps.run(&pipeline, &pushed(gpu.address(&holder)), &[]), [1]);
    assert_eq!(heaps.run(&pipeline, &pushed(0), &[rule("11305")]), [0]);
}

#[test]
fn the_address_of_an_address_is_a_multiple_of_eight() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, [low, high]) = (Heaps::new(&probe), halves(gpu.address(&probe.data)));
    let holder = gpu.address(&gpu.buffer(&[low, high, 0, low, high]));
    let pipeline = heaps.pipeline(&kernel(READER), &[at(source::INDIRECT_ADDRESS, [8, 0])]);
    assert_eq!(heaps.run(&pipeline, &pushed(holder), &[]), [103]);
    let finding = rule("11304").says("not a multiple of 8");
    assert_eq!(heaps.run(&pipeline, &pushed(holder + 12), &[finding]), [0]);
}

#[test]
fn a_block_is_aligned_as_its_descriptor_would_be() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, data, holder) = (Heaps::new(&probe), gpu.address(&probe.data), gpu.zeros(2));
    let misaligned = |number| [rule(number).says("its address is 4 bytes past a multiple of")];
    for (body, number) in [(READER, "11442"), (UNIFORM_READER, "11441")] {
        for source in [source::PUSH_ADDRESS, source::INDIRECT_ADDRESS] {
            let pipeline = heaps.pipeline(&kernel(body), &[at(source, [8, 0])]);
            for (address, findings) in [(data + 256, &[][..]), (data + 260, &misaligned(number))] {
                holder.write(0, &halves(address));
                let given =
                    if source == source::PUSH_ADDRESS { address } else { gpu.address(&holder) };
                heaps.run(&pipeline, &pushed(given), findings);
            }
        }
    }
    let in_heap = heaps.pipeline(&kernel(UNIFORM_READER), &[at(source::HEAP_DATA, [1024, 8])]);
    heaps.run(&in_heap, &pushed(256), &[]);
    heaps.run(&in_heap, &pushed(260), &misaligned("11441"));
}

#[test]
fn the_reserved_range_holds_no_data() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let pipeline = heaps.pipeline(&kernel(UNIFORM_READER), &[at(source::HEAP_DATA, [0, 8])]);
    let [mut heap, _] = heaps.described();
    (heap.reserved_offset, heap.reserved_size) = (1024, 1024 + heap.reserved_size);
    let after = (heap.reserved_offset + heap.reserved_size).next_multiple_of(SLOT.into()) as u32;
    let inside = [rule("11309").says("load from the reserved range").says("bytes 1036..1040")];
    for (offset, index, findings) in [(768, 15, &[][..]), (768, 16, &inside), (after, 0, &[])] {
        probe.observe(findings, |c| {
            heaps.api.bind(c.handle, &[heap]);
            heaps.push(c.bind(&pipeline, &[]), 0, &[index, 0, offset]).dispatch(1)
        });
    }
}

#[test]
fn filters_and_suppressions_may_name_the_ids_of_earlier_releases() {
    let folder = tempfile::tempdir().unwrap();
    for (former, silenced) in [
        ("VKSAN-heap-descriptor", 0),
        ("VUID-vkCmdDispatch-None-11305", 1),
        ("VUID-vkCmdDispatch-None-11398", 2),
    ] {
        let file = folder.path().join(format!("{silenced}.toml"));
        std::fs::write(&file, format!("[[suppress]]\nid = \"{former}\"\n")).unwrap();
        for setting in [
            Setting::text("suppress", file.to_str().unwrap()),
            Setting::text("message_id_filter", former),
        ] {
            let gpu = gpu!(setup().setting(setting));
            let probe = Probe::new(&gpu);
            let heaps = Heaps::new(&probe);
            let faults = [
                (READER, constant(0, 512), 0, "12472"),
                (
                    READER,
                    at(source::INDIRECT_ADDRESS, [8, 0]),
                    gpu.address(&probe.data) + 4,
                    "11304",
                ),
                (UNIFORM_READER, at(source::HEAP_DATA, [SIZE - 32, 8]), 0, "11309"),
            ];
            for (place, (body, mapping, address, number)) in faults.into_iter().enumerate() {
                let finding = (place != silenced).then(|| rule(number));
                heaps.run(
                    &heaps.pipeline(&kernel(body), &[mapping]),
                    &pushed(address),
                    finding.as_slice(),
                );
            }
        }
    }
}
