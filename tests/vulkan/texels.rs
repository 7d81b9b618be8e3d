//! Texel coordinates outside an image.

use vksan_tests::vk::{DescriptorType as Type, ImageViewType as View};
use vksan_tests::*;

use crate::findings::DISPATCH;
use crate::probe::*;

fn outside(note: &str) -> Expected {
    warning("VKSAN-texel-outside-image").says(note)
}

/// An image of four by two texels, unless `change` says otherwise, seen whole as `view_type`.
fn image(gpu: &Gpu, view_type: View, change: fn(&mut vk::ImageCreateInfo)) -> Image {
    let mut info = Image::describe(vk::Format::R32_UINT, 4, 2);
    info.usage |= vk::ImageUsageFlags::STORAGE;
    change(&mut info);
    let (handle, memory) = gpu.bare_image(&info);
    let all = Image::COLOUR.level_count(info.mip_levels).layer_count(info.array_layers);
    let barrier = vk::ImageMemoryBarrier::default().image(handle).subresource_range(all);
    let (barrier, stage) =
        (barrier.new_layout(vk::ImageLayout::GENERAL), vk::PipelineStageFlags::ALL_COMMANDS);
    gpu.run(|c| {
        c.raw(|c| {
            raw!(gpu.cmd_pipeline_barrier(
                c,
                stage,
                stage,
                Default::default(),
                &[],
                &[],
                &[barrier]
            ))
        })
    });
    let view = vk::ImageViewCreateInfo::default().image(handle).view_type(view_type);
    let view = gpu
        .own(raw!(gpu.create_image_view(&view.format(info.format).subresource_range(all), None)));
    Image { handle, memory, view, format: info.format, extent: info.extent }
}

/// Each case is a statement about `t`, the last `p.i` that is inside, and the note for the next.
#[track_caller]
fn edges(gpu: &Gpu, image: Image, declaration: &str, cases: &[(&str, i32, &str)]) {
    let is_storage = declaration.contains("image");
    let kind = if is_storage { Type::STORAGE_IMAGE } else { Type::COMBINED_IMAGE_SAMPLER };
    let probe = Probe::with(gpu, &[Binding::new(0, kind)]);
    probe.write(0, &[image.with(gpu.sampler())]);
    let format = if is_storage { ", r32ui" } else { "" };
    for &(statement, last, note) in cases {
        let body = format!(
            "layout(binding = 0{format}) uniform {declaration} t; void main() {{ {statement}; }}"
        );
        for pipeline in probe.kernels(&body) {
            probe.run(&pipeline, last, &[]);
            probe.run(&pipeline, last + 1, &[outside(note)]);
        }
    }
}

#[test]
fn loads_stores_and_atomics_are_judged_on_each_axis() {
    let gpu = gpu!(checking("texels"));
    edges(
        &gpu,
        image(&gpu, View::TYPE_2D_ARRAY, |info| info.array_layers = 3),
        "uimage2DArray",
        &[
            (
                "imageStore(t, ivec3(p.i, 1, 2), uvec4(1))",
                3,
                "wrote x = 4 of `t` (set 0, binding 0), whose width is 4",
            ),
            ("result.v[0] = imageLoad(t, ivec3(0, -p.i, 0)).x", 0, "read y = -1 of"),
            ("imageAtomicAdd(t, ivec3(0, 0, p.i), 1)", 2, "updated layer 3 of"),
        ],
    );
    let volume = image(&gpu, View::TYPE_3D, |info| {
        (info.image_type, info.extent.depth) = (vk::ImageType::TYPE_3D, 5)
    });
    edges(
        &gpu,
        volume,
        "uimage3D",
        &[("imageStore(t, ivec3(0, 0, p.i), uvec4(1))", 4, "whose depth is 5")],
    );
    let cube = image(&gpu, View::CUBE, |info| {
        (info.flags, info.extent.height, info.array_layers) =
            (vk::ImageCreateFlags::CUBE_COMPATIBLE, 4, 6)
    });
    edges(
        &gpu,
        cube,
        "uimageCube",
        &[("imageStore(t, ivec3(0, 0, p.i), uvec4(1))", 5, "wrote layer 6")],
    );
}

#[test]
fn a_fetch_is_judged_by_its_level_offset_and_sample() {
    let gpu = gpu!(checking("texels"));
    edges(
        &gpu,
        image(&gpu, View::TYPE_2D, |info| info.mip_levels = 2),
        "usampler2D",
        &[
            ("result.v[0] = texelFetch(t, ivec2(0), p.i).x", 1, "whose number of levels is 2"),
            (
                "result.v[0] = texelFetch(t, ivec2(p.i, 0), 1).x",
                1,
                "whose width at that level is 2",
            ),
            (
                "result.v[0] = texelFetchOffset(t, ivec2(p.i, 0), 0, ivec2(-2, 1)).x",
                5,
                "read x = 4",
            ),
        ],
    );
    let samples = image(&gpu, View::TYPE_2D, |info| {
        (info.samples, info.usage) = (vk::SampleCountFlags::TYPE_4, vk::ImageUsageFlags::SAMPLED)
    });
    edges(
        &gpu,
        samples,
        "usampler2DMS",
        &[("result.v[0] = texelFetch(t, ivec2(0), p.i).x", 3, "read sample 4")],
    );
}

#[test]
fn a_discarded_texel_a_null_descriptor_and_a_bad_one_are_not_blamed() {
    use feature::{ARRAY_INDEXING, BINDLESS, NULL_DESCRIPTORS};
    let gpu = gpu!(checking("texels").features(&[ARRAY_INDEXING, BINDLESS, NULL_DESCRIPTORS]));
    let probe = Probe::with(&gpu, &[texture(0).count(3).partially_bound()]);
    let (real, sampler) = (gpu.texture(7), gpu.sampler());
    probe.write(
        0,
        &[real.with(sampler), Image { view: vk::ImageView::null(), ..real }.with(sampler)],
    );
    let body = "layout(binding = 0) uniform usampler2D t[3];
        void main() {
            uint beside = texelFetch(t[0], ivec2(p.j + 1, 0), 0).x;
            result.v[0] = p.j < 0 ? beside : 5;
            result.v[1] = texelFetch(t[nonuniformEXT(p.i)], ivec2(9), 0).x;
        }";
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 0, &[outside("read x = 9 of `t[0]`")]);
        assert_eq!(probe.run(&pipeline, 1, &[]), [5, 0]);
        probe.run(&pipeline, 2, &[DISPATCH.unwritten()]);
        probe.run(&pipeline, 1 << 20, &[DISPATCH.index(1 << 20, 3)]);
    }
}
