//! Colour images, which are always in the general layout, and samplers.

use ash::vk::{self, ImageUsageFlags as Usage};

use crate::{Buffer, Commands, Descriptor, Gpu, raw};

/// An image with a view of all of it.
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub handle: vk::Image,
    pub memory: vk::DeviceMemory,
    pub view: vk::ImageView,
    pub format: vk::Format,
    pub extent: vk::Extent3D,
}

impl Image {
    /// The first level and layer.
    pub const COLOUR: vk::ImageSubresourceRange = vk::ImageSubresourceRange {
        aspect_mask: vk::ImageAspectFlags::COLOR,
        base_mip_level: 0,
        level_count: 1,
        base_array_layer: 0,
        layer_count: 1,
    };

    /// Describes a 2D image that can be sampled and copied.
    pub fn describe(format: vk::Format, width: u32, height: u32) -> vk::ImageCreateInfo<'static> {
        vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(vk::Extent3D { width, height, depth: 1 })
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(Usage::SAMPLED | Usage::TRANSFER_SRC | Usage::TRANSFER_DST)
    }

    /// A descriptor for a sampled or storage image, or one whose sampler is immutable.
    pub fn alone(&self) -> Descriptor {
        self.with(vk::Sampler::null())
    }

    /// A descriptor for a combined image and sampler.
    pub fn with(&self, sampler: vk::Sampler) -> Descriptor {
        let (image_view, image_layout) = (self.view, vk::ImageLayout::GENERAL);
        Descriptor::Image(vk::DescriptorImageInfo { sampler, image_view, image_layout })
    }
}

impl Gpu {
    /// A 2D image of one `R32_UINT` texel, to sample or store to.
    pub fn texture(&self, value: u32) -> Image {
        let mut info = Image::describe(vk::Format::R32_UINT, 1, 1);
        info.usage |= Usage::STORAGE;
        self.image(&info, [value; 4])
    }

    /// An image that is filled with `colour`, given as the bits of a `VkClearColorValue`.
    pub fn image(&self, info: &vk::ImageCreateInfo, colour: [u32; 4]) -> Image {
        let (handle, memory) = self.bare_image(info);
        let view = self.view(handle, info);
        self.run(|commands| commands.initialise(handle).clear(handle, colour));
        Image { handle, memory, view, format: info.format, extent: info.extent }
    }

    /// An image with memory, but no view or layout.
    pub fn bare_image(&self, info: &vk::ImageCreateInfo) -> (vk::Image, vk::DeviceMemory) {
        let handle = self.own(raw!(self.create_image(info, None)));
        let needs = raw!(self.get_image_memory_requirements(handle));
        let memory = self.allocate(needs, vk::MemoryPropertyFlags::DEVICE_LOCAL);
        raw!(self.bind_image_memory(handle, memory, 0)).unwrap();
        (handle, memory)
    }

    /// A view of an image that was made from `info`.
    pub fn view(&self, image: vk::Image, info: &vk::ImageCreateInfo) -> vk::ImageView {
        let info = vk::ImageViewCreateInfo::default()
            .image(image)
            .view_type(vk::ImageViewType::from_raw(info.image_type.as_raw()))
            .format(info.format)
            .subresource_range(Image::COLOUR);
        self.own(raw!(self.create_image_view(&info, None)))
    }

    /// A sampler that takes the nearest texel.
    pub fn sampler(&self) -> vk::Sampler {
        self.own(raw!(self.create_sampler(&Default::default(), None)))
    }

    /// Reads an image whose texels are one word each, row by row.
    pub fn pixels(&self, image: &Image) -> Vec<u32> {
        let vk::Extent3D { width, height, depth } = image.extent;
        let copy = self.zeros((width * height * depth) as usize);
        self.run(|commands| commands.copy_pixels(image, &copy));
        let words = copy.words();
        self.discard_buffer(copy);
        words
    }

    /// Destroys the image and its view, and frees its memory.
    pub fn discard_image(&self, image: Image) {
        self.destroy(image.view);
        self.destroy(image.handle);
        self.destroy(image.memory);
    }
}

impl Commands<'_> {
    /// Puts a new image into the general layout.
    pub fn initialise(&self, image: vk::Image) -> &Self {
        self.transition(image, vk::ImageLayout::GENERAL)
    }

    /// Puts an image into `layout`, and forgets its contents.
    pub fn transition(&self, image: vk::Image, layout: vk::ImageLayout) -> &Self {
        self.transition_part(image, Image::COLOUR, (vk::ImageLayout::UNDEFINED, layout))
    }

    pub fn transition_part(
        &self,
        image: vk::Image,
        range: vk::ImageSubresourceRange,
        (from, to): (vk::ImageLayout, vk::ImageLayout),
    ) -> &Self {
        let barrier = vk::ImageMemoryBarrier::default()
            .dst_access_mask(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE)
            .old_layout(from)
            .new_layout(to)
            .image(image)
            .subresource_range(range);
        let (all, flags) = (vk::PipelineStageFlags::ALL_COMMANDS, Default::default());
        self.raw(|cb| {
            raw!(self.gpu.cmd_pipeline_barrier(cb, all, all, flags, &[], &[], &[barrier]))
        })
    }

    /// Copies an image to the start of `buffer`, row by row.
    pub fn copy_pixels(&self, image: &Image, buffer: &Buffer) -> &Self {
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(vk::ImageAspectFlags::COLOR);
        let region = vk::BufferImageCopy::default().image_subresource(layers.layer_count(1));
        let (layout, regions) = (vk::ImageLayout::GENERAL, [region.image_extent(image.extent)]);
        let (from, to) = (image.handle, buffer.handle);
        self.raw(|cb| raw!(self.gpu.cmd_copy_image_to_buffer(cb, from, layout, to, &regions)))
    }

    pub fn clear(&self, image: vk::Image, uint32: [u32; 4]) -> &Self {
        let (layout, colour) = (vk::ImageLayout::GENERAL, vk::ClearColorValue { uint32 });
        self.raw(|cb| {
            raw!(self.gpu.cmd_clear_color_image(cb, image, layout, &colour, &[Image::COLOUR]))
        })
    }
}
