//! Each source of a mapping from a set and a binding.

use vksan_tests::ash::ext::shader_object;
use vksan_tests::ash::khr::ray_tracing_pipeline;
use vksan_tests::heaps::{IndirectIndex, IndirectIndexArray, WordIndex};
use vksan_tests::vk::ShaderStageFlags as Stage;

use super::*;

const INDEXER: &str = "layout(binding = 0) buffer Data { uint v[]; } all[];
    void main() { result.v[0] = all[p.i].v[3]; }";
const SAMPLER: &str = "layout(binding = 0) uniform usampler2D image;
    void main() { result.v[0] = textureLod(image, vec2(0), 0).x; }";

/// Binding 0 at as many bytes as the word at `word_offset` says.
fn by_word(source: i32, word_offset: u32) -> Mapping {
    let mut mapping = Mapping::of(0, 0, source);
    mapping.data.word_index = WordIndex { word_offset, index_stride: 1, ..Default::default() };
    mapping
}

#[test]
fn a_constant_offset_counts_bindings_and_elements() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    for shader in flavours(Stage::COMPUTE, READER) {
        heaps.twins(&heaps.pipeline(&shader, &[constant(0, DATA)]), &[], overrun());
    }
    let mapping = Mapping { binding_count: 9, ..constant(4, 0) };
    let pipeline =
        heaps.pipeline(&kernel(&INDEXER.replace("binding = 0", "binding = 6")), &[mapping]);
    let last = SIZE / SLOT - 1;
    heaps.put_buffer(last * SLOT, &probe.data, 16);
    heaps.put_buffer(SIZE, &probe.data, 16);
    gpu.name(heaps.resources.handle, "Heap");
    assert_eq!(heaps.run(&pipeline, &[last - 2, 0], &[]), [103]);
    let outside = || rule("11309").says("outside the resource heap").says("of buffer \"Heap\"");
    assert_eq!(heaps.run(&pipeline, &[last - 1, 0], &[outside().says("at byte 4096 of")]), [0]);
    assert_eq!(heaps.run(&pipeline, &[1, 0], &[no_descriptor().says("at byte 768 of")]), [0]);
    // In 32 bits this would wrap round to a good descriptor.
    assert_eq!(heaps.run(&pipeline, &[(1 << 24) - 1, 0], &[outside()]), [0]);
}

#[test]
fn the_reserved_range_holds_no_descriptors() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let pipeline = heaps.pipeline(&kernel(READER), &[by_word(source::PUSH_INDEX, 8)]);
    let [mut heap, _] = heaps.described();
    (heap.reserved_offset, heap.reserved_size) = (1024, 1024 + heap.reserved_size);
    let after = (heap.reserved_offset + heap.reserved_size).next_multiple_of(SLOT.into()) as u32;
    let inside = [rule("11309").says("are reserved")];
    for (offset, findings, read) in
        [(768, &[][..], 103), (1024, &inside, 0), (1792, &inside, 0), (after, &[], 103)]
    {
        heaps.put_buffer(offset, &probe.data, 16);
        let results = probe.observe(findings, |c| {
            heaps.api.bind(c.handle, &[heap]);
            heaps.push(c.bind(&pipeline, &[]), 0, &[3, 0, offset]).dispatch(1)
        });
        assert_eq!(results, [read]);
    }
}

#[test]
fn a_pushed_index() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let pipeline = heaps.pipeline(&kernel(READER), &[by_word(source::PUSH_INDEX, 8)]);
    heaps.twins(&pipeline, &[DATA], overrun());
    let misaligned = rule("11297").says("misaligned descriptor").says("at byte 257 of");
    for (offset, finding) in [
        (DATA + 1, misaligned),
        (SIZE, rule("11309")),
        (0x7000_0000, rule("11309")),
        (512, no_descriptor()),
    ] {
        assert_eq!(heaps.run(&pipeline, &[3, 0, offset], &[finding]), [0]);
    }
}

#[test]
fn an_index_in_memory() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, indices) = (Heaps::new(&probe), gpu.buffer(&[0, DATA / SLOT, 2, 99]));
    let mut mapping = Mapping::of(0, 0, source::INDIRECT_INDEX);
    mapping.data.indirect_index = IndirectIndex {
        push_offset: 8,
        address_offset: 4,
        index_stride: SLOT,
        ..Default::default()
    };
    let (pipeline, address) = (heaps.pipeline(&kernel(READER), &[mapping]), gpu.address(&indices));
    heaps.twins(&pipeline, &halves(address), overrun());
    for (more, finding) in
        [(4, no_descriptor()), (8, rule("11309")), (12, rule("11301")), (2, rule("11300"))]
    {
        assert_eq!(
            heaps.run(&pipeline, &[[3, 0], halves(address + more)].concat(), &[finding]),
            [0]
        );
    }
}

#[test]
fn an_array_of_indices_in_memory() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, indices) = (Heaps::new(&probe), gpu.buffer(&[0, 99, 2, DATA / SLOT]));
    let mut mapping = Mapping::of(0, 0, source::INDIRECT_INDEX_ARRAY);
    mapping.data.indirect_array = IndirectIndexArray {
        push_offset: 8,
        address_offset: 4,
        index_stride: SLOT,
        ..Default::default()
    };
    let pipeline = heaps.pipeline(&kernel(INDEXER), &[mapping]);
    let pushed = |index| [[index, 0], halves(gpu.address(&indices))].concat();
    assert_eq!(heaps.run(&pipeline, &pushed(2), &[]), [103]);
    for (index, finding) in [(0, rule("11309")), (1, no_descriptor()), (3, rule("11301"))] {
        assert_eq!(heaps.run(&pipeline, &pushed(index), &[finding]), [0]);
    }
}

#[test]
fn a_bad_index_in_memory_harms_only_the_invocation_that_reads_it() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, indices) = (Heaps::new(&probe), gpu.buffer(&[3, 4, 5, 1 << 20]));
    heaps.put_image(3 * SLOT, Type::SAMPLED_IMAGE, &gpu.texture(103));
    heaps.put_image(4 * SLOT, Type::SAMPLED_IMAGE, &gpu.texture(104));
    let mut mapping = Mapping::of(0, 0, source::INDIRECT_INDEX_ARRAY);
    mapping.data.indirect_array =
        IndirectIndexArray { push_offset: 8, index_stride: SLOT, ..Default::default() };
    let body = "\n#extension GL_EXT_samplerless_texture_functions : require
        layout(local_size_x = 2) in;
        layout(binding = 0) uniform utexture2D all[];
        void main() {
            uint me = gl_LocalInvocationIndex;
            result.v[me] = texelFetch(all[nonuniformEXT(me == 0 ? p.i : p.j)], ivec2(0), 0).x;
        }";
    let pipeline = heaps.pipeline(&kernel(body), &[mapping]);
    let pushed = |first| [[first, 1], halves(gpu.address(&indices))].concat();
    assert_eq!(heaps.run(&pipeline, &pushed(0), &[]), [103, 104]);
    for (first, finding) in [(2, no_descriptor()), (3, rule("11309"))] {
        assert_eq!(heaps.run(&pipeline, &pushed(first), &[finding]), [0, 104]);
    }
}

#[test]
fn a_uniform_block_in_the_heap_or_in_push_data() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    heaps.resources.write(SIZE as usize / 4 - 1, &[103, 1, 1, 1, 104]);
    let in_heap = heaps.pipeline(&kernel(UNIFORM_READER), &[at(source::HEAP_DATA, [1024, 8])]);
    heaps.twins(
        &in_heap,
        &[SIZE - 1024 - 64],
        rule("11309").says("read bytes 76..80").says("but 64 are bound"),
    );

    let end = heaps.api.properties.max_push_data_size as u32;
    let in_push_data = heaps.pipeline(
        &kernel(&UNIFORM_READER.replace("64", "4")),
        &[at(source::PUSH_DATA, [end - 64, 0])],
    );
    probe.twins(rule("11398").says("but 64 are bound"), |c, index| {
        heaps.bind(c.bind(&in_push_data, &[]), &[index, 0]);
        heaps.push(c, end - 64, &[103; 16]).dispatch(1)
    });
}

#[test]
fn a_buffer_at_an_address() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, arena) = (Heaps::new(&probe), gpu.buffer(&Vec::from_iter(100..164)));
    let info = vk::BufferCreateInfo::default()
        .size(16)
        .usage(vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS | vk::BufferUsageFlags::STORAGE_BUFFER);
    let (short, address) = (gpu.own(raw!(gpu.create_buffer(&info, None))), gpu.address(&arena));
    raw!(gpu.bind_buffer_memory(short, arena.memory, 0)).unwrap();
    gpu.destroy(arena.handle);
    let holder = gpu.buffer(&[[0, 0], halves(address)].concat());
    let sources = [
        (at(source::PUSH_ADDRESS, [8, 0]), address, "11302"),
        (at(source::INDIRECT_ADDRESS, [8, 8]), gpu.address(&holder), "11306"),
    ];
    let pipelines = sources.map(|(mapping, pushed, rule)| {
        (heaps.pipeline(&kernel(READER), &[mapping]), halves(pushed), rule)
    });
    for (pipeline, pushed, _) in &pipelines {
        heaps.twins(
            pipeline,
            pushed,
            rule("11398").says("read bytes 16..20").says("but 16 are bound"),
        );
    }
    gpu.destroy(short);
    for (pipeline, pushed, number) in &pipelines {
        assert_eq!(
            heaps.run(pipeline, &[[3, 0], *pushed].concat(), &[rule(number).says("in no buffer")]),
            [0]
        );
    }
    gpu.destroy(holder.handle);
    let (indirect, pushed, _) = &pipelines[1];
    let finding = rule("11305").says("one in push data, which is in no buffer");
    assert_eq!(heaps.run(indirect, &[[3, 0], *pushed].concat(), &[finding]), [0]);
}

#[test]
fn an_image_and_its_sampler_from_one_packed_index() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, image) = (Heaps::new(&probe), gpu.texture(7));
    heaps.put_image(2 * SLOT, Type::SAMPLED_IMAGE, &image);
    heaps.put_image(3 * SLOT, Type::STORAGE_IMAGE, &image);
    heaps.put_sampler(5 * SLOT);
    let mut mapping = Mapping::of(0, 0, source::PUSH_INDEX);
    mapping.data.word_index = WordIndex {
        word_offset: 8,
        index_stride: SLOT,
        is_packed: vk::TRUE,
        sampler_index_stride: SLOT,
        ..Default::default()
    };
    let pipeline = heaps.pipeline(&kernel(SAMPLER), &[mapping]);
    let run = |image: u32, sampler: u32, findings: &[Expected]| {
        heaps.run(&pipeline, &[0, 0, sampler << 20 | image], findings)
    };
    assert_eq!(run(2, 5, &[]), [7]);
    assert_eq!(run(3, 5, &[no_descriptor().says("any texture descriptor")]), [0]);
    assert_eq!(run(2, 4, &[no_descriptor().says("used the sampler of `image`")]), [0]);
    assert_eq!(run(2, 16, &[rule("11309").says("outside the sampler heap")]), [0]);
    gpu.name(image.handle, "Sky");
    gpu.discard_image(image);
    assert_eq!(run(2, 5, &[rule("12472").says("image \"Sky\" was destroyed")]), [0]);
}

#[test]
fn an_embedded_sampler_outlives_a_round_trip_through_a_binary() {
    let gpu = gpu!(setup().features(&[feature::SHADER_OBJECTS, feature::DYNAMIC_RENDERING]));
    let (probe, api) = (Probe::new(&gpu), gpu.load(shader_object::Device::new));
    let (heaps, sampler) = (Heaps::new(&probe), vk::SamplerCreateInfo::default());
    heaps.put_image(2 * SLOT, Type::SAMPLED_IMAGE, &gpu.texture(7));
    let mut mapping = by_word(source::PUSH_INDEX, 8);
    mapping.data.word_index.embedded = &sampler;
    let create = |code_type, code: &[u8], p_next| {
        let info = vk::ShaderCreateInfoEXT { p_next, ..Default::default() }
            .stage(Stage::COMPUTE)
            .name(c"main");
        let info = info
            .flags(vk::ShaderCreateFlagsEXT::from_raw(heaps::SHADER_FLAG))
            .code_type(code_type)
            .code(code);
        gpu.own(Ok(raw!(api.create_shaders(&[info], None)).unwrap()[0]))
    };
    let first = Heaps::with_mappings(&[mapping], |chain| {
        create(vk::ShaderCodeTypeEXT::SPIRV, &kernel(SAMPLER).bytes(), chain)
    });
    let second = create(
        vk::ShaderCodeTypeEXT::BINARY,
        &raw!(api.get_shader_binary_data(first)).unwrap(),
        std::ptr::null(),
    );
    for (shader, (offset, findings, read)) in [first, second]
        .into_iter()
        .flat_map(|shader| [(shader, (2, vec![], 7)), (shader, (3, vec![no_descriptor()], 0))])
    {
        let results = probe.observe(&findings, |c| {
            raw!(api.cmd_bind_shaders(c.handle, &[Stage::COMPUTE], &[shader]));
            heaps.bind(c, &[0, 0, offset * SLOT]).dispatch(1)
        });
        assert_eq!(results, [read]);
    }
}

#[test]
fn a_heap_descriptor_is_good_again_when_a_new_buffer_has_its_addresses() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, arena) = (Heaps::new(&probe), gpu.buffer(&[7; 64]));
    heaps.put_buffer(DATA, &arena, 16);
    let pipeline = heaps.pipeline(&kernel(READER), &[constant(0, DATA)]);
    gpu.destroy(arena.handle);
    assert_eq!(heaps.run(&pipeline, &[3, 0], &[rule("12472").says("was destroyed")]), [0]);
    gpu.place(&arena, 0, 16);
    assert_eq!(heaps.run(&pipeline, &[3, 0], &[]), [7]);
}

#[test]
fn the_last_bytes_of_push_data_stay_the_programs() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let last = heaps.api.properties.max_push_data_size as u32 - 8;
    let twins = |pipeline: &Pipeline, words: &dyn Fn(u32) -> [u32; 2], finding| {
        probe.twins(finding, |c, index| {
            heaps
                .push(heaps.bind(c.bind(pipeline, &[]), &[index, 0]), last, &words(index))
                .dispatch(1)
        });
    };
    let block = format!(
        "layout(push_constant) uniform Push {{ layout(offset = {last}) int j; int i; }} p; {READER}"
    );
    twins(&heaps.pipeline(&kernel(&block), &[constant(0, DATA)]), &|index| [0, index], overrun());
    twins(
        &heaps.pipeline(&kernel(READER), &[by_word(source::PUSH_INDEX, last + 4)]),
        &|_| [0, DATA],
        overrun(),
    );

    let short = gpu.buffer(&[100, 101, 102, 103]);
    let by_address = heaps.pipeline(&kernel(READER), &[at(source::PUSH_ADDRESS, [last, 0])]);
    twins(&by_address, &|_| halves(gpu.address(&short)), rule("11398"));

    let block = format!("layout(binding = 2) uniform Push {{ int j; int i; }} p; {READER}");
    let in_push_data = Mapping { first_binding: 2, ..at(source::PUSH_DATA, [last, 0]) };
    twins(
        &heaps.pipeline(&kernel(&block), &[constant(0, DATA), in_push_data]),
        &|index| [0, index],
        overrun(),
    );
}

#[test]
fn an_indirection_from_the_last_bytes_of_push_data_runs_unchecked() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (heaps, holder) = (Heaps::new(&probe), gpu.buffer(&halves(gpu.address(&probe.data))));
    let last = heaps.api.properties.max_push_data_size as u32 - 8;
    let plain = heaps.pipeline(&kernel(READER), &[at(source::INDIRECT_ADDRESS, [last, 0])]);
    gpu.expect(&[crate::findings::unchecked().says("last eight bytes")]);
    let checked = heaps.pipeline(&kernel(READER), &[constant(0, DATA)]);
    let results = probe.observe(&[rule("11373")], |c| {
        heaps.push(heaps.bind(c, &[9, 0]), last, &halves(gpu.address(&holder)));
        c.bind(&checked, &[]).dispatch(1).barrier().bind(&plain, &[]).dispatch(1)
    });
    assert_eq!(results, [109]);
}

#[test]
fn indices_addresses_and_data_in_the_shader_record() {
    let gpu = gpu!(setup().features(&[feature::ACCELERATION_STRUCTURES, feature::RAY_TRACING]));
    let (probe, api) = (Probe::new(&gpu), gpu.load(ray_tracing_pipeline::Device::new));
    let (heaps, short) = (Heaps::new(&probe), gpu.buffer(&[100, 101, 102, 103]));
    let properties = gpu.properties::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>();
    let body = format!(
        "layout(binding = 2) uniform Record {{ int i; }} p;\n#extension GL_EXT_ray_tracing : require\n{READER}"
    );
    let index = Mapping { first_binding: 2, ..at(source::SHADER_RECORD_DATA, [0, 0]) };
    for (mapping, number) in [
        (by_word(source::SHADER_RECORD_INDEX, 4), "11373"),
        (at(source::SHADER_RECORD_ADDRESS, [8, 0]), "11398"),
    ] {
        let created = gpu.with_stages(&[&shader(Stage::RAYGEN_KHR, &body)], |stages| {
            Heaps::with_mappings(&[mapping, index], |p_next| {
                let (stages, groups) = (
                    [vk::PipelineShaderStageCreateInfo { p_next, ..stages[0] }],
                    crate::ray_tracing::groups(),
                );
                let info = vk::RayTracingPipelineCreateInfoKHR::default()
                    .stages(&stages)
                    .groups(&groups[..1]);
                raw!(api.create_ray_tracing_pipelines(
                    Default::default(),
                    Default::default(),
                    &[info.push_next(&mut Heaps::flags())],
                    None
                ))
            })
        });
        let pipeline = gpu.own_pipeline(created, Default::default(), Point::RAY_TRACING_KHR);
        let size = properties.shader_group_handle_size as usize;
        let table = gpu.buffer_for(vk::BufferUsageFlags::SHADER_BINDING_TABLE_KHR, &[0; 64]);
        table.write_bytes(
            0,
            &raw!(api.get_ray_tracing_shader_group_handles(pipeline.handle, 0, 1, size)).unwrap(),
        );
        let (region, none) = (
            vk::StridedDeviceAddressRegionKHR {
                device_address: gpu.address(&table),
                stride: 128,
                size: 128,
            },
            Default::default(),
        );
        probe.twins(
            error(format!("VUID-vkCmdTraceRaysKHR-None-{number}")).says("but 16 are bound"),
            |c, index| {
                table.write(size / 4, &[[index, DATA], halves(gpu.address(&short))].concat());
                heaps
                    .bind(c.bind(&pipeline, &[]), &[0])
                    .raw(|cb| raw!(api.cmd_trace_rays(cb, &region, &none, &none, &none, 1, 1, 1)))
            },
        );
    }
}

#[test]
fn a_librarys_group_handles_hold_when_it_is_linked_with_a_stage_that_runs_unchecked() {
    let features =
        [feature::ACCELERATION_STRUCTURES, feature::RAY_TRACING, feature::LIBRARY_GROUP_HANDLES];
    let gpu = gpu!(setup().features(&features));
    let (probe, api) = (Probe::new(&gpu), gpu.load(ray_tracing_pipeline::Device::new));
    let last = Heaps::new(&probe).api.properties.max_push_data_size as u32 - 8;
    let reader = shader(
        Stage::RAYGEN_KHR,
        &format!("\n#extension GL_EXT_ray_tracing : require\n{READER}")
            .replace("p.i", "result.v[1]"),
    );
    let create = |mapping, flags, libraries: &[vk::Pipeline]| {
        let created = gpu.with_stages(&[&reader], |stages| {
            Heaps::with_mappings(&[mapping], |p_next| {
                let stages = [vk::PipelineShaderStageCreateInfo { p_next, ..stages[0] }];
                let (groups, interface) = (crate::ray_tracing::groups(), Default::default());
                let linked = vk::PipelineLibraryCreateInfoKHR::default().libraries(libraries);
                let info = vk::RayTracingPipelineCreateInfoKHR::default()
                    .stages(&stages)
                    .groups(&groups[..1]);
                let mut all = Heaps::flags();
                all.flags |= flags;
                let info =
                    info.library_info(&linked).library_interface(&interface).push_next(&mut all);
                raw!(api.create_ray_tracing_pipelines(
                    Default::default(),
                    Default::default(),
                    &[info],
                    None
                ))
            })
        });
        gpu.own_pipeline(created, Default::default(), Point::RAY_TRACING_KHR).handle
    };
    let library = create(constant(0, DATA), vk::PipelineCreateFlags2KHR::LIBRARY, &[]);
    let linked = create(at(source::INDIRECT_ADDRESS, [last, 0]), Default::default(), &[library]);
    assert!(gpu.messages().iter().all(|message| message.id == "VKSAN-unchecked"));
    let size = gpu
        .properties::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>()
        .shader_group_handle_size;
    let handle = |pipeline, group| {
        raw!(api.get_ray_tracing_shader_group_handles(pipeline, group, 1, size as usize)).unwrap()
    };
    assert_eq!(handle(library, 0), handle(linked, 1));
}

#[test]
#[cfg(unix)]
fn a_vector_at_an_address_is_not_read_past_its_buffer() {
    const PAGE: usize = 1 << 16;
    let (private, open) =
        (libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, libc::PROT_READ | libc::PROT_WRITE);
    // SAFETY: new memory, which is never given back. All that follows the first page is closed.
    let page = unsafe {
        let page = libc::mmap(std::ptr::null_mut(), 2 * PAGE, libc::PROT_NONE, private, -1, 0);
        assert_eq!(libc::mprotect(page, PAGE, open), 0);
        page.cast::<u32>().add(PAGE / 4 - 2).copy_from([7, 8].as_ptr(), 2);
        page
    };
    let gpu = gpu!(setup().features(&[feature::HOST_MEMORY, feature::SCALAR_LAYOUT]));
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    let Some(address) = crate::host_memory::import(&gpu, page, PAGE as u64, PAGE as u64) else {
        return;
    };
    let body = "
        #extension GL_EXT_scalar_block_layout : require
        layout(binding = 0, scalar) buffer Data { uint first; uvec3 v[]; } data;
        void main() {
            uvec3 v = data.v[p.i];
            for (int i = 0; i < 3; i++) result.v[i] = v[i];
        }";
    let pipeline = heaps.pipeline(&kernel(body), &[at(source::PUSH_ADDRESS, [8, 0])]);
    // The second vector has two of its words in the last 24 bytes.
    let pushed = [[1, 0], halves(address + PAGE as u64 - 24)].concat();
    let finding = rule("11398").says("read bytes 16..28").says("but 24 are bound");
    assert_eq!(heaps.run(&pipeline, &pushed, &[finding]), [7, 8, 0]);
}

#[test]
fn an_image_is_compared_with_its_sampler_from_the_other_heap() {
    let gpu = gpu!(setup().features(&[feature::MINMAX_FILTERS]));
    let probe = Probe::new(&gpu);
    let heaps = Heaps::new(&probe);
    heaps.put_image(2 * SLOT, Type::SAMPLED_IMAGE, &gpu.texture(7));
    let mut least =
        vk::SamplerReductionModeCreateInfo::default().reduction_mode(vk::SamplerReductionMode::MIN);
    let linear = vk::SamplerCreateInfo::default().mag_filter(vk::Filter::LINEAR);
    heaps.put_sampler(0);
    heaps.samplers.write_bytes(SLOT as usize, &heaps.api.sampler(&linear));
    heaps
        .samplers
        .write_bytes(2 * SLOT as usize, &heaps.api.sampler(&linear.push_next(&mut least)));
    let mut mapping = Mapping::of(0, 0, source::PUSH_INDEX);
    mapping.data.word_index = WordIndex {
        index_stride: SLOT,
        is_packed: vk::TRUE,
        sampler_index_stride: SLOT,
        ..Default::default()
    };
    let pipeline = heaps.pipeline(&kernel(SAMPLER), &[mapping]);
    for (sampler, rule) in [(0, None), (1, Some("04553")), (2, Some("09598"))] {
        let finding = rule.map(|rule| error(format!("VUID-vkCmdDispatch-magFilter-{rule}")));
        heaps.run(&pipeline, &[sampler << 20 | 2], finding.as_slice());
    }
}
