//! Every way to write a descriptor, every special kind of one, and writes after recording.

use vksan_tests::vk::{DescriptorType as Type, Handle};
use vksan_tests::*;

use crate::descriptor_arrays::{BUFFERS, TEXTURES, textures};
use crate::findings::*;
use crate::probe::*;

/// Template data for the probe's set: padding, then `result`, padding, and `data`.
pub fn template_data(probe: &Probe, range: u64) -> [u64; 8] {
    let [result, data] = [probe.result, probe.data].map(|buffer| buffer.handle.as_raw());
    [!0, result, 0, vk::WHOLE_SIZE, !0, data, 0, range]
}

/// Completes `info` to a template for [`template_data`].
pub fn template(
    gpu: &Gpu,
    info: vk::DescriptorUpdateTemplateCreateInfo,
) -> vk::DescriptorUpdateTemplate {
    let entries = [(1, 8), (0, 40)].map(|(binding, offset)| {
        let entry =
            vk::DescriptorUpdateTemplateEntry::default().descriptor_type(Type::STORAGE_BUFFER);
        entry.dst_binding(binding).descriptor_count(1).offset(offset)
    });
    gpu.own(raw!(
        gpu.create_descriptor_update_template(&info.descriptor_update_entries(&entries), None)
    ))
}

fn copy(gpu: &Gpu, from: (&Set, u32, u32), to: (&Set, u32, u32), count: u32) {
    let copy = vk::CopyDescriptorSet::default().descriptor_count(count);
    let copy = copy.src_set(from.0.handle).src_binding(from.1).src_array_element(from.2);
    let copy = copy.dst_set(to.0.handle).dst_binding(to.1).dst_array_element(to.2);
    raw!(gpu.update_descriptor_sets(&[], &[copy]));
}

#[test]
fn a_rewritten_descriptor_has_its_new_range() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 20);
    assert_eq!(probe.run(probe.reader(), 4, &[]), [104]);
    probe.bind_range(0, 16);
    probe.dispatch_twins(probe.reader());
}

#[test]
fn a_copy_runs_on_into_the_next_binding_and_outlives_its_source() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let set = gpu.set(&probe.set.layout, &[probe.data.range(0, 4), probe.data.whole()]);
    copy(&gpu, (&probe.set, 0, 0), (&set, 0, 0), 2);
    probe.bind_range(0, 64);
    gpu.destroy(probe.set.pool);
    probe.set_twins(probe.reader(), &set);
}

#[test]
fn a_copy_carries_an_unwritten_descriptor_and_the_death_of_a_resource() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(8).partially_bound()]);
    let doomed = gpu.buffer(&[1, 2, 3, 4]);
    probe.write(0, &[probe.window(), doomed.whole()]);
    probe.write(6, &[probe.window()]);
    copy(&gpu, (&probe.set, 0, 0), (&probe.set, 0, 4), 3);
    let pipeline = probe.pipeline(&kernel(BUFFERS));
    assert_eq!(probe.run(&pipeline, 5, &[]), [4]);
    gpu.discard_buffer(doomed);
    assert_eq!(probe.run(&pipeline, 4, &[]), [103]);
    assert_eq!(probe.run(&pipeline, 5, &[DISPATCH.destroyed()]), [0]);
    assert_eq!(probe.run(&pipeline, 6, &[DISPATCH.unwritten()]), [0]);
}

#[test]
fn a_rewritten_slot_follows_the_buffer_that_it_keeps_and_forgets_the_one_that_it_leaves() {
    // Slots share their entries only in the larger set.
    for count in [8, 600] {
        let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
        if gpu.limits.max_per_stage_descriptor_storage_buffers <= count {
            return skip("room for a large array of storage buffers");
        }
        let probe = Probe::with(&gpu, &[storage(0).count(count).partially_bound()]);
        let pipeline = probe.pipeline(&kernel(BUFFERS));
        let [first, kept, left] = [[1; 4], [2; 4], [3; 4]].map(|words| gpu.buffer(&words));
        probe.write(0, &[kept.range(0, 4), left.whole(), first.whole()]);
        gpu.discard_buffer(first);
        probe.write(0, &[kept.whole(), probe.window(), kept.whole()]);
        gpu.discard_buffer(left);
        for (slot, value) in [(0, 2), (1, 103), (2, 2)] {
            assert_eq!(probe.run(&pipeline, slot, &[]), [value]);
        }
        gpu.discard_buffer(kept);
        for slot in [0, 2] {
            assert_eq!(probe.run(&pipeline, slot, &[DISPATCH.destroyed()]), [0]);
        }
    }
}

#[test]
fn a_template_writes_the_set() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[storage(0)]);
    let info = vk::DescriptorUpdateTemplateCreateInfo::default();
    let template = template(&gpu, info.descriptor_set_layout(probe.set.layout.handle));
    let data = template_data(&probe, 16);
    raw!(gpu.update_descriptor_set_with_template(probe.set.handle, template, data.as_ptr().cast()));
    probe.dispatch_twins(probe.reader());
}

#[test]
fn a_template_with_a_stride_runs_on_into_the_next_binding() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let set = gpu.set(&probe.set.layout, &[]);
    let entries = [vk::DescriptorUpdateTemplateEntry::default()
        .descriptor_type(Type::STORAGE_BUFFER)
        .descriptor_count(2)
        .stride(32)];
    let info =
        vk::DescriptorUpdateTemplateCreateInfo::default().descriptor_update_entries(&entries);
    let info = info.descriptor_set_layout(set.layout.handle);
    let template = gpu.own(raw!(gpu.create_descriptor_update_template(&info, None)));
    let data = [probe.data.handle.as_raw(), 0, 16, !0, probe.result.handle.as_raw(), 0, 64];
    raw!(gpu.update_descriptor_set_with_template(set.handle, template, data.as_ptr().cast()));
    probe.set_twins(probe.reader(), &set);
}

#[test]
fn a_write_runs_on_over_an_empty_binding() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[storage(2).count(2), storage(3).count(0), storage(4)]);
    gpu.write(&probe.set, 2, 1, &[probe.data.range(0, 4), probe.window()]);
    let body = format!("layout(binding = 4) buffer Data {{ uint v[]; }} data; {READER}");
    probe.dispatch_twins(&probe.pipeline(&kernel(&body)));
}

#[test]
fn members_that_a_descriptor_type_ignores_may_be_garbage() {
    let gpu = gpu!();
    let fixed = texture(3).immutable(gpu.sampler());
    let probe = Probe::with(&gpu, &[storage(0), Binding::new(2, Type::SAMPLED_IMAGE), fixed]);
    probe.bind_range(0, 16);
    let image = gpu.texture(0).with(vk::Sampler::from_raw(0xbad));
    gpu.write(&probe.set, 2, 0, &[image]);
    gpu.write(&probe.set, 3, 0, &[image]);
    let body = "
        #extension GL_EXT_samplerless_texture_functions : require
        layout(binding = 2) uniform utexture2D plain;
        layout(binding = 3) uniform usampler2D combined;
        void main() {
            result.v[0] = data.v[p.i] + texelFetch(plain, ivec2(0), 0).x + textureLod(combined, vec2(0), 0).x;
        }";
    probe.dispatch_twins(&probe.pipeline(&kernel(body)));
}

#[test]
fn a_write_after_recording_counts_and_so_does_one_between_submissions() {
    let gpu = gpu!(BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).bindless()]);
    let commands = probe.reading(4);
    let submit = |findings: &[Expected]| {
        gpu.finish(&[&commands]);
        gpu.expect(findings);
        probe.results()
    };
    probe.bind_range(0, 20);
    assert_eq!(submit(&[]), [104]);
    probe.bind_range(0, 16);
    assert_eq!(submit(&[DISPATCH.overrun()]), [0]);
    probe.bind_range(0, 20);
    assert_eq!(submit(&[]), [104]);
}

#[test]
fn a_write_in_which_only_one_element_changes() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(3).bindless()]);
    probe.write(0, &[probe.window(); 3]);
    let pipeline = probe.pipeline(&kernel(BUFFERS));
    assert_eq!(probe.run(&pipeline, 1, &[]), [103]);
    probe.write(0, &[probe.window(), probe.data.range(0, 12), probe.window()]);
    assert_eq!(probe.run(&pipeline, 2, &[]), [103]);
    assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.load(12..16, 12)]), [0]);
}

#[test]
fn unused_slots_change_while_others_are_in_flight() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS, TIMELINE);
    let probe = Probe::with(&gpu, &[storage(0).count(8).bindless()]);
    let doomed = gpu.zeros(4);
    probe.write(0, &[probe.window(), doomed.whole()]);
    let (pipeline, timeline) = (probe.pipeline(&kernel(BUFFERS)), gpu.timeline());
    let [first, second] =
        [0, 2].map(|i| gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1)));

    gpu.submit_between(timeline, 1, &[&first], 2);
    gpu.discard_buffer(doomed);
    probe.write(2, &[probe.data.range(256, 16)]);
    gpu.submit_between(timeline, 2, &[&second], 3);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 3);
    assert_eq!(probe.results(), [167]);
}

#[test]
fn a_descriptor_is_judged_by_its_state_when_the_work_ran() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(8).bindless()]);
    let pipeline = probe.pipeline(&kernel(BUFFERS));
    let used = gpu.buffer(&[1, 2, 3]);
    gpu.name(used.handle, "Used");
    probe.write(0, &[used.whole()]);
    gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[0]).dispatch(1).push(&[1]).dispatch(1));
    gpu.discard_buffer(used);
    probe.write(0, &[probe.window(); 2]);
    gpu.expect(&[DISPATCH.load(12..16, 12).says(r#""Used""#), DISPATCH.unwritten()]);
}

#[test]
fn an_inline_uniform_block_counts_bytes() {
    let gpu = gpu!(INLINE_UNIFORMS);
    let probe =
        Probe::with(&gpu, &[Binding::new(0, Type::INLINE_UNIFORM_BLOCK).count(32), storage(2)]);
    gpu.write(&probe.set, 2, 0, &[probe.window()]);
    let bytes = Vec::from_iter([7u32, 0, 0, 9].into_iter().flat_map(u32::to_ne_bytes));
    for first_byte in [0, 16] {
        let mut inline = vk::WriteDescriptorSetInlineUniformBlock::default().data(&bytes);
        let write = probe.set.layout.write_at(0, first_byte).dst_set(probe.set.handle);
        raw!(gpu.update_descriptor_sets(&[write.descriptor_count(16).push_next(&mut inline)], &[]));
    }
    let body = "layout(binding = 0) uniform Inline { uvec4 v[2]; } small;
        layout(binding = 2) buffer Data { uint v[]; } data;
        void main() { result.v[0] = data.v[p.i] + small.v[p.j + 1].w - 9; }";
    for pipeline in probe.kernels(body) {
        probe.dispatch_twins(&pipeline);
    }
}

#[test]
fn a_mutable_descriptor_changes_its_type() {
    let gpu = gpu!(MUTABLE_DESCRIPTORS);
    let probe = Probe::with(&gpu, &[Binding::new(2, Type::MUTABLE_EXT)]);
    let become_a = |kind, descriptor| {
        let write = probe.set.layout.write_at(2, 0).dst_set(probe.set.handle).descriptor_type(kind);
        Descriptor::with_write(write, &[descriptor], |w| {
            raw!(gpu.update_descriptor_sets(&[w], &[]))
        });
    };
    let image = gpu.texture(55);
    become_a(Type::SAMPLED_IMAGE, image.alone());
    let body = "
        #extension GL_EXT_samplerless_texture_functions : require
        layout(binding = 2) uniform utexture2D image;
        void main() { result.v[0] = texelFetch(image, ivec2(0), 0).x; }";
    assert_eq!(probe.run(&probe.pipeline(&kernel(body)), 0, &[]), [55]);

    become_a(Type::STORAGE_BUFFER, probe.window());
    gpu.discard_image(image);
    let body = format!("layout(binding = 2) buffer Data {{ uint v[]; }} data; {READER}");
    probe.dispatch_twins(&probe.pipeline(&kernel(&body)));
}

#[test]
fn a_null_descriptor_is_written_and_never_overrun() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS, NULL_DESCRIPTORS);
    let nulls = [
        (
            storage(0),
            BUFFERS,
            Descriptor::Buffer(vk::DescriptorBufferInfo::default().range(vk::WHOLE_SIZE)),
        ),
        (texture(0), TEXTURES, Descriptor::sampler(gpu.sampler())),
        (
            Binding::new(0, Type::UNIFORM_TEXEL_BUFFER),
            "layout(binding = 0) uniform usamplerBuffer all[];
            void main() { result.v[0] = texelFetch(all[p.i], 9).x; }",
            Descriptor::Texels(vk::BufferView::null()),
        ),
    ];
    for (binding, body, null) in nulls {
        let probe = Probe::with(&gpu, &[binding.count(2).partially_bound()]);
        probe.write(0, &[null]);
        let pipeline = probe.pipeline(&kernel(body));
        assert_eq!(probe.run(&pipeline, 0, &[]), [0]);
        assert_eq!(probe.run(&pipeline, 1, &[DISPATCH.unwritten()]), [0]);
    }
}

#[test]
fn immutable_samplers_need_no_write() {
    let gpu = gpu!(ARRAY_INDEXING);
    let samplers = Binding::new(2, Type::SAMPLER).count(4).immutable(gpu.sampler());
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::SAMPLED_IMAGE), samplers]);
    probe.write(0, &[gpu.texture(103).alone()]);
    let pipeline = probe.pipeline(&kernel(
        "layout(binding = 0) uniform utexture2D image;
        layout(binding = 2) uniform sampler samplers[4];
        void main() { result.v[0] = textureLod(usampler2D(image, samplers[p.i]), vec2(0), 0).x; }",
    ));
    probe.twins(DISPATCH.index(4, 4), |c, i| {
        c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1)
    });
}

#[test]
fn an_immutable_sampler_does_not_write_its_image() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe =
        Probe::with(&gpu, &[texture(0).count(5).immutable(gpu.sampler()).partially_bound()]);
    probe.write(3, &[gpu.texture(103).alone()]);
    let pipeline = probe.pipeline(&kernel(TEXTURES));
    probe.twins(DISPATCH.unwritten(), |c, i| {
        c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1)
    });
}

#[test]
fn a_ycbcr_sampler_keeps_its_constant_index() {
    let gpu = gpu!(YCBCR, BINDLESS);
    let format = vk::Format::G8_B8R8_2PLANE_420_UNORM;
    let info = vk::SamplerYcbcrConversionCreateInfo::default().format(format);
    let conversion = gpu.own(raw!(gpu.create_sampler_ycbcr_conversion(&info, None)));
    let converted = vk::SamplerYcbcrConversionInfo::default().conversion(conversion);
    let (mut for_sampler, mut for_view, edge) =
        (converted, converted, vk::SamplerAddressMode::CLAMP_TO_EDGE);
    let info = vk::SamplerCreateInfo::default()
        .address_mode_u(edge)
        .address_mode_v(edge)
        .address_mode_w(edge);
    let sampler = gpu.own(raw!(gpu.create_sampler(&info.push_next(&mut for_sampler), None)));
    let (image, _) = gpu.bare_image(&Image::describe(format, 2, 2));
    gpu.run(|c| c.initialise(image));
    let info =
        vk::ImageViewCreateInfo::default().image(image).format(format).push_next(&mut for_view);
    let info = info.view_type(vk::ImageViewType::TYPE_2D).subresource_range(Image::COLOUR);
    let view = gpu.own(raw!(gpu.create_image_view(&info, None)));

    let probe = Probe::with(&gpu, &[texture(0).count(2).immutable(sampler).partially_bound()]);
    let info =
        vk::DescriptorImageInfo::default().image_view(view).image_layout(vk::ImageLayout::GENERAL);
    probe.write(1, &[Descriptor::Image(info)]);
    let body = "layout(binding = 0) uniform sampler2D videos[2];
        void main() {
            vec4 texel = p.i == 3 ? textureLod(videos[1], vec2(0), 0) : textureLod(videos[0], vec2(0), 0);
            result.v[0] = uint(texel.a * 103);
        }";
    for pipeline in probe.kernels(body) {
        probe.twins(DISPATCH.unwritten(), |c, i| {
            c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(1)
        });
    }
}

#[test]
fn a_set_from_a_reset_pool_or_after_a_free_starts_unwritten() {
    let gpu = gpu!(BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).partially_bound()]);
    let pool = gpu.pool(&probe.set.layout, 1);
    for round in 0..4 {
        let set = gpu.set_in(pool, &probe.set.layout, None);
        gpu.fill(&set, &[probe.result.whole()]);
        let read = probe.observe(&[DISPATCH.unwritten()], |c| {
            c.bind(probe.reader(), &[&set]).push(&[0]).dispatch(1)
        });
        assert_eq!(read, [0]);
        gpu.write(&set, 0, 0, &[probe.window()]);
        probe.set_twins(probe.reader(), &set);
        match round % 2 {
            0 => raw!(gpu.reset_descriptor_pool(pool, Default::default())).unwrap(),
            _ => raw!(gpu.free_descriptor_sets(pool, &[set.handle, Default::default()])).unwrap(),
        }
    }
}

#[test]
fn resetting_a_pool_gives_its_tables_back() {
    let setup = Setup::default().features(&[feature::ARRAY_INDEXING, feature::BINDLESS]);
    let gpu = gpu!(setup.setting(Setting::text("table_size", "1M")));
    let probe = Probe::with(&gpu, &[texture(0).count(5000).bindless()]);
    let (pool, pipeline) = (gpu.pool(&probe.set.layout, 1), probe.pipeline(&kernel(TEXTURES)));
    for _ in 0..300 {
        gpu.set_in(pool, &probe.set.layout, None);
        raw!(gpu.reset_descriptor_pool(pool, Default::default())).unwrap();
    }
    let set = gpu.set_in(pool, &probe.set.layout, None);
    gpu.fill(&set, &[&[probe.result.whole()], &textures(&gpu)[..]].concat());
    probe.twins(DISPATCH.unwritten(), |c, i| c.bind(&pipeline, &[&set]).push(&[i]).dispatch(1));
}

#[test]
fn thousands_of_small_sets_keep_their_own_ranges() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let pool = gpu.pool(&probe.set.layout, 3000);
    let sets = Vec::from_iter((0..3000).map(|k| {
        let set = gpu.set_in(pool, &probe.set.layout, None);
        gpu.fill(
            &set,
            &[probe.result.whole(), probe.data.range(0, if k == 2222 { 16 } else { 20 })],
        );
        set
    }));
    let read_all = |index, findings: &[Expected]| {
        probe.observe(findings, |c| {
            c.bind(probe.reader(), &[]).push(&[index]);
            c.each(&sets, |c, set| c.sets(0, &[set], &[]).dispatch(1).barrier())
        })
    };
    assert_eq!(read_all(3, &[]), [103]);
    assert_eq!(read_all(4, &[DISPATCH.overrun().says("vkCmdDispatch 2223 of")]), [104]);
}

#[test]
fn a_copy_from_a_set_that_did_not_fit_the_tables_is_valid() {
    let gpu = gpu!(Setup::default().setting(Setting::text("table_size", "1024")));
    let probe = Probe::with(&gpu, &[storage(0)]);
    let large = gpu.set(&gpu.set_layout(&[storage(0).count(512)]), &[probe.window()]);
    let copy = vk::CopyDescriptorSet::default().src_set(large.handle).dst_set(probe.set.handle);
    raw!(gpu.update_descriptor_sets(&[], &[copy.descriptor_count(1)]));
    gpu.messages();
    assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
}

#[test]
fn slots_of_a_large_set_that_hold_one_descriptor_lose_it_together_and_alone() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[texture(0).count(600).bindless()]);
    let (pipeline, sampler) = (probe.pipeline(&kernel(TEXTURES)), gpu.sampler());
    let [common, rare] = [7, 8].map(|value| gpu.texture(value));
    probe.write(0, &[common.with(sampler); 590]);
    // The first, a middle one and the last of those that share it.
    [0, 300, 589].into_iter().for_each(|slot| probe.write(slot, &[rare.with(sampler)]));
    copy(&gpu, (&probe.set, 0, 299), (&probe.set, 0, 590), 2);
    gpu.discard_image(common);
    // This one is likely to have the same handles.
    probe.write(2, &[gpu.texture(9).with(sampler)]);
    copy(&gpu, (&probe.set, 0, 1), (&probe.set, 0, 592), 1);

    for slot in [1, 299, 301, 588, 590, 592] {
        assert_eq!(probe.run(&pipeline, slot, &[DISPATCH.destroyed()]), [0]);
    }
    for (slot, value) in [(0, 8), (2, 9), (300, 8), (589, 8), (591, 8)] {
        assert_eq!(probe.run(&pipeline, slot, &[]), [value]);
    }
}

#[test]
fn large_sets_take_little_more_of_the_tables_than_they_need() {
    let setup = Setup::default().features(&[feature::ARRAY_INDEXING, feature::BINDLESS]);
    // Rounded to powers of two, the three large ones would leave room for seven small ones.
    let gpu = gpu!(setup.setting(Setting::text("table_size", "512K")));
    let probe = Probe::with(&gpu, &[texture(0).count(16_384).bindless()]);
    let pool = gpu.pool(&probe.set.layout, 2);
    let small = gpu.set_layout(&[texture(0).count(4_000).bindless()]);
    for _ in 0..3 {
        raw!(gpu.reset_descriptor_pool(pool, Default::default())).unwrap();
        (0..2).for_each(|_| drop(gpu.set_in(pool, &probe.set.layout, None)));
    }
    (0..12).for_each(|_| drop(gpu.set(&small, &[])));
    gpu.expect(&[]);
}
