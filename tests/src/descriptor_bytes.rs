//! Makes descriptors for descriptor buffers and heaps, and binds heaps.

use std::ffi::{CStr, c_void};
use std::ptr;

use ash::vk::{self, DescriptorType as Type};

use crate::buffer::bytes_of;
use crate::heaps::{self, AddressRange, BindHeapInfo, HostRange};
use crate::raw;

/// What a descriptor is made from.
#[derive(Clone, Copy)]
pub enum Made {
    /// An address and a size, and a format for texels.
    Span(u64, u64, vk::Format),
    Image(vk::DescriptorImageInfo),
    /// For heaps, which have no views.
    View(vk::ImageViewCreateInfo<'static>, vk::ImageLayout),
    Null,
}

/// The commands of `VK_EXT_descriptor_buffer`.
pub struct BufferApi {
    pub calls: ash::ext::descriptor_buffer::Device,
    pub properties: vk::PhysicalDeviceDescriptorBufferPropertiesEXT<'static>,
    pub is_robust: bool,
}

impl BufferApi {
    pub fn size(&self, ty: Type) -> usize {
        let p = &self.properties;
        let sizes = match ty {
            Type::SAMPLER => [p.sampler_descriptor_size; 2],
            Type::COMBINED_IMAGE_SAMPLER => [p.combined_image_sampler_descriptor_size; 2],
            Type::SAMPLED_IMAGE => [p.sampled_image_descriptor_size; 2],
            Type::STORAGE_IMAGE => [p.storage_image_descriptor_size; 2],
            Type::INPUT_ATTACHMENT => [p.input_attachment_descriptor_size; 2],
            Type::ACCELERATION_STRUCTURE_KHR => [p.acceleration_structure_descriptor_size; 2],
            Type::UNIFORM_BUFFER => {
                [p.uniform_buffer_descriptor_size, p.robust_uniform_buffer_descriptor_size]
            }
            Type::STORAGE_BUFFER => {
                [p.storage_buffer_descriptor_size, p.robust_storage_buffer_descriptor_size]
            }
            Type::UNIFORM_TEXEL_BUFFER => [
                p.uniform_texel_buffer_descriptor_size,
                p.robust_uniform_texel_buffer_descriptor_size,
            ],
            Type::STORAGE_TEXEL_BUFFER => [
                p.storage_texel_buffer_descriptor_size,
                p.robust_storage_texel_buffer_descriptor_size,
            ],
            // What the kit lets one hold.
            Type::MUTABLE_EXT => {
                [self.size(Type::STORAGE_BUFFER).max(self.size(Type::SAMPLED_IMAGE)); 2]
            }
            _ => [1; 2],
        };
        sizes[usize::from(self.is_robust)]
    }

    pub fn descriptor(&self, ty: Type, made: Made) -> Vec<u8> {
        let mut span = vk::DescriptorAddressInfoEXT::default();
        let data = match &made {
            &Made::Span(address, ..) if ty == Type::ACCELERATION_STRUCTURE_KHR => {
                vk::DescriptorDataEXT { acceleration_structure: address }
            }
            &Made::Span(address, range, format) => {
                span = span.address(address).range(range).format(format);
                vk::DescriptorDataEXT { p_storage_buffer: &span }
            }
            Made::Image(image) if ty == Type::SAMPLER => {
                vk::DescriptorDataEXT { p_sampler: &image.sampler }
            }
            Made::Image(image) => vk::DescriptorDataEXT { p_sampled_image: image },
            Made::View(..) | Made::Null => vk::DescriptorDataEXT::default(),
        };
        let mut bytes = vec![0; self.size(ty)];
        raw!(
            self.calls
                .get_descriptor(&vk::DescriptorGetInfoEXT::default().ty(ty).data(data), &mut bytes)
        );
        bytes
    }
}

/// The commands of `VK_EXT_descriptor_heap`.
pub struct HeapApi {
    device: vk::Device,
    pub properties: heaps::Properties,
    write_samplers: heaps::PfnWriteSamplers,
    write_resources: heaps::PfnWriteResources,
    bind: [heaps::PfnBindHeap; 2],
    push: heaps::PfnPushData,
}

// SAFETY: the one pointer, the chain of the properties, is null.
unsafe impl Send for HeapApi {}
// SAFETY: as above.
unsafe impl Sync for HeapApi {}

impl HeapApi {
    pub(crate) fn new(
        device: vk::Device,
        properties: heaps::Properties,
        load: impl Fn(&CStr) -> vk::PFN_vkVoidFunction,
    ) -> Self {
        macro_rules! function {
            ($name:literal) => {
                // SAFETY: each field has the type of the function of that name.
                unsafe { *(&raw const *Box::new(load($name).unwrap())).cast() }
            };
        }
        Self {
            device,
            properties,
            write_samplers: function!(c"vkWriteSamplerDescriptorsEXT"),
            write_resources: function!(c"vkWriteResourceDescriptorsEXT"),
            bind: [function!(c"vkCmdBindResourceHeapEXT"), function!(c"vkCmdBindSamplerHeapEXT")],
            push: function!(c"vkCmdPushDataEXT"),
        }
    }

    pub fn descriptor(&self, ty: Type, made: Made) -> Vec<u8> {
        let is_buffer = matches!(
            ty,
            Type::UNIFORM_BUFFER | Type::STORAGE_BUFFER | Type::ACCELERATION_STRUCTURE_KHR
        );
        let (mut texels, mut image) =
            (heaps::TexelBufferDescriptorInfo::default(), heaps::ImageDescriptorInfo::default());
        let data: *const c_void = match &made {
            &Made::Span(address, size, format) => {
                (texels.range, texels.format) = (AddressRange { address, size }, format);
                if is_buffer {
                    (&raw const texels.range).cast()
                } else {
                    (&raw const texels).cast()
                }
            }
            Made::View(view, layout) => {
                (image.p_view, image.layout) = (view, *layout);
                (&raw const image).cast()
            }
            Made::Image(_) | Made::Null => ptr::null(),
        };
        let info = heaps::ResourceDescriptorInfo { ty, data, ..Default::default() };
        let size = if is_buffer { self.properties.buffer_size } else { self.properties.image_size };
        written(size, |range| raw!((self.write_resources)(self.device, 1, &info, range)))
    }

    pub fn sampler(&self, info: &vk::SamplerCreateInfo) -> Vec<u8> {
        written(self.properties.sampler_size, |range| {
            raw!((self.write_samplers)(self.device, 1, info, range))
        })
    }

    /// A heap of `size` bytes, followed by the driver's reserved range, which `address` must have room for.
    pub fn describe(&self, address: u64, size: u64) -> BindHeapInfo {
        let reserved_size = self.reserved();
        let range = AddressRange { address, size: size + reserved_size };
        BindHeapInfo { range, reserved_offset: size, reserved_size, ..Default::default() }
    }

    /// Enough for the reserved range of either heap.
    pub fn reserved(&self) -> u64 {
        self.properties
            .min_resource_reserved
            .max(self.properties.min_sampler_reserved_with_embedded)
    }

    /// Binds the resource heap and the sampler heap.
    pub fn bind(&self, commands: vk::CommandBuffer, heaps: &[BindHeapInfo]) {
        self.bind.iter().zip(heaps).for_each(|(bind, heap)| raw!(bind(commands, heap)));
    }

    pub fn push(&self, commands: vk::CommandBuffer, offset: u32, words: &[u32]) {
        let data =
            HostRange { address: words.as_ptr().cast_mut().cast(), size: bytes_of(words).len() };
        raw!((self.push)(commands, &heaps::PushDataInfo { offset, data, ..Default::default() }));
    }
}

fn written(size: u64, write: impl FnOnce(&HostRange) -> vk::Result) -> Vec<u8> {
    let mut bytes = vec![0u8; size as usize];
    write(&HostRange { address: bytes.as_mut_ptr().cast(), size: bytes.len() }).result().unwrap();
    bytes
}

impl crate::Gpu {
    pub fn buffer_api(&self) -> BufferApi {
        let is_robust = self.features.contains(&crate::feature::ROBUST_BUFFERS);
        BufferApi {
            calls: self.load(ash::ext::descriptor_buffer::Device::new),
            properties: self.properties(),
            is_robust,
        }
    }

    pub fn heap_api(&self) -> HeapApi {
        let load =
            |name: &CStr| raw!(self.instance.get_device_proc_addr(self.handle(), name.as_ptr()));
        HeapApi::new(self.handle(), self.properties(), load)
    }
}
