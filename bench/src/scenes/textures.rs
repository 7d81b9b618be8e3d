//! Many small textures in one allocation, as engines keep them.

use vksan_tests::{Descriptor, Gpu, Image, raw, vk};

use super::numbers::fractions;

/// Descriptors of `count` textures, each of its own colour, and their linear sampler.
pub fn textures(gpu: &Gpu, count: usize) -> (Vec<Descriptor>, vk::Sampler) {
    let info = Image::describe(vk::Format::R8G8B8A8_UNORM, 16, 16);
    let images: Vec<_> = (0..count).map(|_| gpu.own(raw!(gpu.create_image(&info, None)))).collect();
    let needs = raw!(gpu.get_image_memory_requirements(images[0]));
    let stride = needs.size.next_multiple_of(needs.alignment);
    let memory =
        gpu.allocate(needs.size(stride * count as u64), vk::MemoryPropertyFlags::DEVICE_LOCAL);
    for (place, &image) in (0..).zip(&images) {
        raw!(gpu.bind_image_memory(image, memory, place * stride)).unwrap();
    }
    let colours = fractions(3, 4 * count);
    gpu.run(|commands| {
        commands.each(images.iter().zip(colours.as_chunks().0), |commands, (&image, &colour)| {
            commands.initialise(image).clear(image, colour)
        })
    });

    let linear = vk::Filter::LINEAR;
    let filters = vk::SamplerCreateInfo::default().mag_filter(linear).min_filter(linear);
    let sampler = gpu.own(raw!(gpu.create_sampler(&filters, None)));
    let describe = |&image| {
        let (image_view, image_layout) = (gpu.view(image, &info), vk::ImageLayout::GENERAL);
        Descriptor::Image(vk::DescriptorImageInfo { sampler, image_view, image_layout })
    };
    (images.iter().map(describe).collect(), sampler)
}
