//! Many small textures in one allocation, as engines keep them.

use vksan_tests::{Descriptor, Gpu, Image, raw, vk};

use super::numbers::fractions;

pub struct Atlas {
    pub memory: vk::DeviceMemory,
    pub images: Vec<vk::Image>,
    pub views: Vec<vk::ImageView>,
}

impl Atlas {
    /// `count` images that have no layout yet.
    pub fn new(gpu: &Gpu, count: usize) -> Self {
        let info = Image::describe(vk::Format::R8G8B8A8_UNORM, 16, 16);
        let images =
            Vec::from_iter((0..count).map(|_| gpu.own(raw!(gpu.create_image(&info, None)))));
        let needs = raw!(gpu.get_image_memory_requirements(images[0]));
        let stride = needs.size.next_multiple_of(needs.alignment);
        let memory =
            gpu.allocate(needs.size(stride * count as u64), vk::MemoryPropertyFlags::DEVICE_LOCAL);
        for (place, &image) in (0..).zip(&images) {
            raw!(gpu.bind_image_memory(image, memory, place * stride)).unwrap();
        }
        let views = images.iter().map(|&image| gpu.view(image, &info)).collect();
        Self { memory, images, views }
    }

    /// Gives each image a colour of its own. Returns their descriptors, which share a linear sampler.
    pub fn paint(&self, gpu: &Gpu) -> Vec<Descriptor> {
        let colours = fractions(3, 4 * self.images.len());
        gpu.run(|commands| {
            let images = self.images.iter().zip(colours.as_chunks().0);
            commands.each(images, |commands, (&image, &colour)| {
                commands.initialise(image).clear(image, colour)
            })
        });
        let linear = vk::Filter::LINEAR;
        let filters = vk::SamplerCreateInfo::default().mag_filter(linear).min_filter(linear);
        let sampler = gpu.own(raw!(gpu.create_sampler(&filters, None)));
        let image_layout = vk::ImageLayout::GENERAL;
        let describe = |&image_view| {
            Descriptor::Image(vk::DescriptorImageInfo { sampler, image_view, image_layout })
        };
        self.views.iter().map(describe).collect()
    }
}

/// The descriptors of `count` painted textures.
pub fn textures(gpu: &Gpu, count: usize) -> Vec<Descriptor> {
    Atlas::new(gpu, count).paint(gpu)
}
