//! Valid resources of ordinary sizes for any binding. They are made when first needed, and kept.
//!
//! Each has only the usage that it needs: a layer may take a buffer for indices or for indirect
//! commands as a sign of what is to come.

use std::collections::HashMap;

use vksan_tests::ash::khr::acceleration_structure::Device as Structures;
use vksan_tests::vk::{
    self, BufferUsageFlags as Usage, DescriptorType as Type, Format, ImageUsageFlags as ImageUsage,
};
use vksan_tests::{Buffer, Geometry, Gpu, Image, raw};

use super::job::{Binding, Job, Texels};

const UNIFORM_BYTES: u64 = 64 << 10;
const BUFFER_BYTES: u64 = 1 << 20;
/// The width and height of every image.
pub const SIDE: u32 = 256;
pub const DEPTH_FORMAT: Format = Format::D32_SFLOAT;

/// A set and a binding, or an attachment's number, so that no two of a pipeline share a resource.
type Place = (u32, u32);

#[derive(Clone, Copy)]
pub enum Descriptor {
    Buffer(vk::DescriptorBufferInfo),
    Texels(vk::BufferView),
    Image(vk::DescriptorImageInfo),
    Structure(vk::AccelerationStructureKHR),
}

/// The buffers that a command reads without a descriptor.
#[derive(Clone, Copy)]
pub struct Inputs {
    pub vertices: Option<Buffer>,
    pub indices: Option<Buffer>,
    pub binding_table: Option<Buffer>,
}

pub struct Resources<'g> {
    pub gpu: &'g Gpu,
    buffers: HashMap<(Place, Usage, u64), Buffer>,
    buffer_views: HashMap<(vk::Buffer, Format), vk::BufferView>,
    images: HashMap<(Place, ImageUsage, Texels), vk::ImageView>,
    /// The second compares depths.
    samplers: [vk::Sampler; 2],
    structure: Option<vk::AccelerationStructureKHR>,
}

impl<'g> Resources<'g> {
    pub fn new(gpu: &'g Gpu) -> Self {
        let samplers = [false, true].map(|compares| {
            let info = vk::SamplerCreateInfo::default().max_lod(vk::LOD_CLAMP_NONE);
            let info = info.compare_enable(compares).compare_op(vk::CompareOp::LESS);
            gpu.own(raw!(gpu.create_sampler(&info, None)))
        });
        let (buffers, buffer_views, images) = Default::default();
        Self { gpu, buffers, buffer_views, images, samplers, structure: None }
    }

    /// What every element of `binding` holds.
    pub fn descriptor(&mut self, binding: &Binding) -> Descriptor {
        let (gpu, place) = (self.gpu, (binding.set, binding.binding));
        let texels = || binding.texels.as_ref().expect("reflection describes every image");
        let sampler = self.samplers[usize::from(binding.compares)];
        let whole = |this: &mut Self, usage, bytes: u64| {
            let buffer = this.buffer(place, usage, bytes.max(binding.block_bytes)).handle;
            Descriptor::Buffer(vk::DescriptorBufferInfo {
                buffer,
                offset: 0,
                range: vk::WHOLE_SIZE,
            })
        };
        let view = |this: &mut Self, usage| {
            let (buffer, format) =
                (this.buffer(place, usage, BUFFER_BYTES).handle, format(texels()));
            let info = vk::BufferViewCreateInfo::default().buffer(buffer).format(format);
            let create =
                || gpu.own(raw!(gpu.create_buffer_view(&info.range(vk::WHOLE_SIZE), None)));
            Descriptor::Texels(*this.buffer_views.entry((buffer, format)).or_insert_with(create))
        };
        let image = |this: &mut Self, usage| {
            let (image_view, image_layout) = (this.image(place, usage, texels()), layout(usage));
            Descriptor::Image(vk::DescriptorImageInfo { sampler, image_view, image_layout })
        };
        match binding.ty() {
            Type::UNIFORM_BUFFER => whole(self, Usage::UNIFORM_BUFFER, UNIFORM_BYTES),
            Type::STORAGE_BUFFER => whole(self, Usage::STORAGE_BUFFER, BUFFER_BYTES),
            Type::UNIFORM_TEXEL_BUFFER => view(self, Usage::UNIFORM_TEXEL_BUFFER),
            Type::STORAGE_TEXEL_BUFFER => view(self, Usage::STORAGE_TEXEL_BUFFER),
            Type::SAMPLER => Descriptor::Image(vk::DescriptorImageInfo::default().sampler(sampler)),
            Type::STORAGE_IMAGE => image(self, ImageUsage::STORAGE),
            Type::INPUT_ATTACHMENT => image(self, ImageUsage::INPUT_ATTACHMENT),
            Type::ACCELERATION_STRUCTURE_KHR => {
                Descriptor::Structure(*self.structure.get_or_insert_with(|| empty_scene(gpu)))
            }
            _ => image(self, ImageUsage::SAMPLED),
        }
    }

    pub fn inputs(&mut self, job: &Job, is_indexed: bool) -> Inputs {
        let traces = job.bind_point() == vk::PipelineBindPoint::RAY_TRACING_KHR;
        let mut buffer =
            |is_needed: bool, usage| is_needed.then(|| self.buffer((0, 0), usage, BUFFER_BYTES));
        Inputs {
            vertices: buffer(!job.attributes.is_empty(), Usage::VERTEX_BUFFER),
            indices: buffer(is_indexed, Usage::INDEX_BUFFER),
            binding_table: buffer(
                traces,
                Usage::SHADER_BINDING_TABLE_KHR | Usage::SHADER_DEVICE_ADDRESS,
            ),
        }
    }

    fn buffer(&mut self, place: Place, usage: Usage, bytes: u64) -> Buffer {
        let create = || self.gpu.buffer_only_for(usage, &vec![0; bytes.div_ceil(4) as usize]);
        *self.buffers.entry((place, usage, bytes)).or_insert_with(create)
    }

    /// A view of an image that is in the [`layout`] of its usage.
    pub fn image(&mut self, place: Place, usage: ImageUsage, texels: &Texels) -> vk::ImageView {
        let create = || create_image(self.gpu, usage, texels);
        *self.images.entry((place, usage, texels.clone())).or_insert_with(create)
    }
}

pub fn layout(usage: ImageUsage) -> vk::ImageLayout {
    match usage {
        ImageUsage::STORAGE => vk::ImageLayout::GENERAL,
        ImageUsage::COLOR_ATTACHMENT => vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL,
        ImageUsage::DEPTH_STENCIL_ATTACHMENT => vk::ImageLayout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
        _ => vk::ImageLayout::SHADER_READ_ONLY_OPTIMAL,
    }
}

pub fn samples(texels: &Texels) -> vk::SampleCountFlags {
    if texels.is_multisampled { vk::SampleCountFlags::TYPE_4 } else { vk::SampleCountFlags::TYPE_1 }
}

pub fn format(texels: &Texels) -> Format {
    let usual = if texels.is_depth { DEPTH_FORMAT } else { texels.numeric.narrow_format() };
    texels.format.as_deref().and_then(declared_format).unwrap_or(usual)
}

/// The format that SPIR-V calls `Rgba16f`, `R8Snorm`, `Rg32ui` and so on.
fn declared_format(name: &str) -> Option<Format> {
    match name {
        "R11fG11fB10f" => return Some(Format::B10G11R11_UFLOAT_PACK32),
        "Rgb10A2" => return Some(Format::A2B10G10R10_UNORM_PACK32),
        "Rgb10a2ui" => return Some(Format::A2B10G10R10_UINT_PACK32),
        _ => {}
    }
    let (components, rest) = name.split_at(name.find(char::is_numeric)?);
    let (bits, suffix) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
    let numeric = match suffix {
        "" => "UNORM",
        "Snorm" => "SNORM",
        "f" => "SFLOAT",
        "i" => "SINT",
        _ => "UINT",
    };
    let components =
        String::from_iter(components.to_uppercase().chars().map(|c| format!("{c}{bits}")));
    let mut colours = (0..Format::D16_UNORM.as_raw()).map(Format::from_raw);
    colours.find(|format| format!("{format:?}") == format!("{components}_{numeric}"))
}

fn create_image(gpu: &Gpu, usage: ImageUsage, texels: &Texels) -> vk::ImageView {
    use vk::{ImageType, ImageViewType as View};
    let (image_type, height, depth, [single, arrayed]) = match texels.dimension.as_str() {
        "1D" => (ImageType::TYPE_1D, 1, 1, [View::TYPE_1D, View::TYPE_1D_ARRAY]),
        "3D" => (ImageType::TYPE_3D, SIDE, 16, [View::TYPE_3D; 2]),
        "Cube" => (ImageType::TYPE_2D, SIDE, 1, [View::CUBE, View::CUBE_ARRAY]),
        _ => (ImageType::TYPE_2D, SIDE, 1, [View::TYPE_2D, View::TYPE_2D_ARRAY]),
    };
    let is_cube = single == View::CUBE;
    let layer_count = if is_cube || texels.is_arrayed { 6 } else { 1 };
    let info = Image::describe(format(texels), SIDE, height)
        .flags(if is_cube { vk::ImageCreateFlags::CUBE_COMPATIBLE } else { Default::default() })
        .image_type(image_type)
        .extent(vk::Extent3D { width: SIDE, height, depth })
        .array_layers(layer_count)
        .samples(samples(texels))
        .usage(usage);
    let (image, _) = gpu.bare_image(&info);
    let aspect_mask =
        if texels.is_depth { vk::ImageAspectFlags::DEPTH } else { vk::ImageAspectFlags::COLOR };
    let range = vk::ImageSubresourceRange { aspect_mask, layer_count, ..Image::COLOUR };
    let layouts = (vk::ImageLayout::UNDEFINED, layout(usage));
    gpu.run(|commands| commands.transition_part(image, range, layouts));
    let view = vk::ImageViewCreateInfo::default().image(image).format(info.format);
    let view = view.view_type(if texels.is_arrayed { arrayed } else { single });
    gpu.own(raw!(gpu.create_image_view(&view.subresource_range(range), None)))
}

/// A built top level without instances. The kit's own would have buffers for every usage.
fn empty_scene(gpu: &Gpu) -> vk::AccelerationStructureKHR {
    let api = gpu.load(Structures::new);
    let buffer = |usage| gpu.unwritten(usage | Usage::SHADER_DEVICE_ADDRESS, BUFFER_BYTES);
    let input = buffer(Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR);
    let (storage, scratch) =
        (buffer(Usage::ACCELERATION_STRUCTURE_STORAGE_KHR), buffer(Usage::STORAGE_BUFFER));
    let level = vk::AccelerationStructureTypeKHR::TOP_LEVEL;
    let info = vk::AccelerationStructureCreateInfoKHR::default().ty(level);
    let info = info.buffer(storage.handle).size(storage.size);
    let structure = gpu.own(raw!(api.create_acceleration_structure(&info, None)));
    let geometry = Geometry::instances(gpu.address(&input), false, 0);
    let build = vk::AccelerationStructureBuildGeometryInfoKHR::default()
        .ty(level)
        .dst_acceleration_structure(structure)
        .geometries(std::slice::from_ref(&geometry.info))
        .scratch_data(vk::DeviceOrHostAddressKHR { device_address: gpu.address(&scratch) });
    gpu.run(|commands| {
        commands.raw(|cb| {
            raw!(api.cmd_build_acceleration_structures(cb, &[build], &[&[geometry.range]]))
        })
    });
    structure
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formats_are_found_by_their_names_in_spirv() {
        assert_eq!(declared_format("Rgba8"), Some(Format::R8G8B8A8_UNORM));
        assert_eq!(declared_format("Rg16Snorm"), Some(Format::R16G16_SNORM));
        assert_eq!(declared_format("R32ui"), Some(Format::R32_UINT));
        assert_eq!(declared_format("Rgba32f"), Some(Format::R32G32B32A32_SFLOAT));
    }
}
