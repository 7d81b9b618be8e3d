//! The depth values that are copied from a buffer to an image.

use vksan_tests::vk::{Format, ImageAspectFlags as Aspect, ImageLayout};
use vksan_tests::*;

const OUTSIDE: u32 = 2f32.to_bits();
const ONE: u32 = 1f32.to_bits();
const FIRST_FORM: &str = "VUID-vkCmdCopyBufferToImage-pRegions-07931";
const SECOND_FORM: &str = "VUID-VkCopyBufferToImageInfo2-pRegions-07931";

/// An image of 80 by 8 texels and three layers.
fn image(gpu: &Gpu, format: Format, aspect_mask: Aspect) -> vk::Image {
    let info =
        Image::describe(format, 80, 8).array_layers(3).usage(vk::ImageUsageFlags::TRANSFER_DST);
    let (image, _) = gpu.bare_image(&info);
    let range = vk::ImageSubresourceRange { aspect_mask, layer_count: 3, ..Image::COLOUR };
    let barrier = [vk::ImageMemoryBarrier::default()
        .image(image)
        .new_layout(ImageLayout::GENERAL)
        .subresource_range(range)];
    let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, Default::default());
    gpu.run(|c| {
        c.raw(|cb| raw!(gpu.cmd_pipeline_barrier(cb, all, all, flags, &[], &[], &barrier)))
    });
    image
}

fn staging(gpu: &Gpu, words: &[u32]) -> Buffer {
    gpu.buffer_only_for(vk::BufferUsageFlags::TRANSFER_SRC, words)
}

fn region(aspect: Aspect, width: u32, height: u32) -> vk::BufferImageCopy {
    let layers = vk::ImageSubresourceLayers::default().aspect_mask(aspect).layer_count(1);
    vk::BufferImageCopy::default().image_subresource(layers).image_extent(vk::Extent3D {
        width,
        height,
        depth: 1,
    })
}

fn copy(gpu: &Gpu, from: &Buffer, to: vk::Image, regions: &[vk::BufferImageCopy]) {
    gpu.run(|c| {
        c.raw(|cb| {
            raw!(gpu.cmd_copy_buffer_to_image(cb, from.handle, to, ImageLayout::GENERAL, regions))
        })
    });
}

#[test]
fn zero_and_one_are_inside_and_their_neighbours_are_not() {
    for minor in [3, 0] {
        let gpu = gpu!(Setup::default().vulkan(minor));
        if minor == 0 && gpu.is_swiftshader() {
            return skip(crate::indirect::ADDRESS_EXTENSION);
        }
        let (buffer, image) =
            (staging(&gpu, &[0; 640]), image(&gpu, Format::D32_SFLOAT, Aspect::DEPTH));
        let last = |value: f32| {
            buffer.write(639, &[value.to_bits()]);
            copy(&gpu, &buffer, image, &[region(Aspect::DEPTH, 80, 8)]);
        };
        [0.0, -0.0, 1.0].into_iter().for_each(last);
        gpu.expect(&[]);
        for value in [1f32.next_up(), 0f32.next_down(), f32::NAN] {
            last(value);
            gpu.expect(&[error(FIRST_FORM)
                .says(format!("has {value:?} at byte 2556"))
                .says("texel (79, 7) of layer 0")]);
        }
    }
}

#[test]
fn only_the_values_of_a_region_count_in_both_forms() {
    let gpu = gpu!(MAINTENANCE5);
    let (buffer, image) =
        (staging(&gpu, &[OUTSIDE; 400]), image(&gpu, Format::D32_SFLOAT, Aspect::DEPTH));
    let mut padded =
        region(Aspect::DEPTH, 33, 2).buffer_offset(8).buffer_row_length(40).buffer_image_height(5);
    padded.image_offset = vk::Offset3D { x: 10, y: 3, z: 0 };
    padded.image_subresource =
        padded.image_subresource.base_array_layer(1).layer_count(vk::REMAINING_ARRAY_LAYERS);
    [2, 42, 202, 242].into_iter().for_each(|row| buffer.write(row, &[ONE; 33]));
    let regions = [region(Aspect::DEPTH, 1, 1).buffer_offset(8), padded];
    let newer = regions.map(|region| {
        vk::BufferImageCopy2::default()
            .buffer_offset(region.buffer_offset)
            .buffer_row_length(region.buffer_row_length)
            .buffer_image_height(region.buffer_image_height)
            .image_subresource(region.image_subresource)
            .image_offset(region.image_offset)
            .image_extent(region.image_extent)
    });
    let info = vk::CopyBufferToImageInfo2::default().src_buffer(buffer.handle).dst_image(image);
    let info = info.dst_image_layout(ImageLayout::GENERAL).regions(&newer);
    let both = || {
        copy(&gpu, &buffer, image, &regions);
        gpu.run(|c| c.raw(|cb| raw!(gpu.cmd_copy_buffer_to_image2(cb, &info))));
    };
    both();
    gpu.expect(&[]);
    buffer.write(242 + 32, &[OUTSIDE]);
    both();
    gpu.expect(&[FIRST_FORM, SECOND_FORM].map(|id| {
        error(id).says("has 2.0 at byte 1096").says("region 1 takes it to texel (42, 4) of layer 2")
    }));
}

#[test]
fn values_that_the_gpu_wrote_are_counted() {
    let gpu = gpu!();
    let (buffer, image) =
        (gpu.zeros(640), image(&gpu, Format::D32_SFLOAT_S8_UINT, Aspect::DEPTH | Aspect::STENCIL));
    let upload = |value, aspect| {
        gpu.run(|c| {
            c.raw(|cb| raw!(gpu.cmd_fill_buffer(cb, buffer.handle, 0, vk::WHOLE_SIZE, value)))
                .barrier();
            c.raw(|cb| {
                raw!(gpu.cmd_copy_buffer_to_image(
                    cb,
                    buffer.handle,
                    image,
                    ImageLayout::GENERAL,
                    &[region(aspect, 80, 8)]
                ))
            })
        })
    };
    upload(ONE, Aspect::DEPTH);
    upload(OUTSIDE, Aspect::STENCIL);
    gpu.expect(&[]);
    upload(OUTSIDE, Aspect::DEPTH);
    gpu.expect(&[error(FIRST_FORM).says("639 more")]);
}

#[test]
fn other_formats_and_an_unrestricted_range_take_any_bits() {
    let unrestricted = Setup::default().extensions(&[ash::ext::depth_range_unrestricted::NAME]);
    for (setup, format, aspect) in [
        (Setup::default(), Format::D16_UNORM, Aspect::DEPTH),
        (Setup::default(), Format::R32_SFLOAT, Aspect::COLOR),
        (unrestricted, Format::D32_SFLOAT, Aspect::DEPTH),
    ] {
        let gpu = gpu!(setup.vulkan(3));
        copy(
            &gpu,
            &staging(&gpu, &[OUTSIDE; 640]),
            image(&gpu, format, aspect),
            &[region(aspect, 80, 8)],
        );
        gpu.expect(&[]);
    }
}

#[test]
fn a_copy_from_an_address() {
    use crate::by_address::*;
    let gpu = gpu!(setup());
    let (buffer, image) = (gpu.zeros(640), image(&gpu, Format::D32_SFLOAT, Aspect::DEPTH));
    let (depth, layout) = (Aspect::DEPTH.as_raw().into(), ImageLayout::GENERAL.as_raw() as u64);
    let region = [
        IMAGE_COPY,
        0,
        gpu.address(&buffer),
        2560,
        FLAGS,
        pair(0, depth),
        0,
        pair(1, layout),
        0,
        pair(0, 80),
        pair(8, 1),
    ];
    let members = [vk::Handle::as_raw(image), 1, region.as_ptr() as u64];
    let outside = error("VUID-vkCmdCopyMemoryToImageKHR-None-13022").says("texel (79, 7)");
    for (last, findings) in [(ONE, &[][..]), (OUTSIDE, &[outside])] {
        buffer.write(639, &[last]);
        gpu.run(|c| {
            c.raw(|cb| record(&gpu, cb, c"vkCmdCopyMemoryToImageKHR", IMAGE_COPY_INFO, &members))
        });
        gpu.expect(findings);
    }
}
