//! Turns the entries of an update template into the descriptor writes that they stand for.

use ash::vk::{self, DescriptorType as Type};

use super::rules::pointer_of;
use super::{Copier, NotUnderstood};
use crate::ffi::registry::Pointer::*;
use crate::ffi::registry::{Element, described};

impl Copier<'_> {
    /// The write that does what one entry of a template does.
    ///
    /// # Safety
    /// `data` is what the template describes.
    pub unsafe fn write_of(
        &mut self,
        entry: &vk::DescriptorUpdateTemplateEntry,
        data: *const u8,
    ) -> Result<vk::WriteDescriptorSet<'static>, NotUnderstood> {
        let (ty, count, memory) = (entry.descriptor_type, entry.descriptor_count, self.memory);
        let mut gather = |size| {
            let (first, stride) = (data.wrapping_add(entry.offset), Some(entry.stride));
            // SAFETY: as the caller promises.
            unsafe { self.array(Element::Plain(size), first, count as usize, stride) }
        };
        let mut write = vk::WriteDescriptorSet::default()
            .dst_binding(entry.dst_binding)
            .dst_array_element(entry.dst_array_element)
            .descriptor_type(ty)
            .descriptor_count(count);
        match pointer_of(ty) {
            Some(WriteDescriptorSet_pImageInfo) => {
                write.p_image_info = gather(described::DescriptorImageInfo.size)?.cast()
            }
            Some(WriteDescriptorSet_pBufferInfo) => {
                write.p_buffer_info = gather(described::DescriptorBufferInfo.size)?.cast()
            }
            Some(_) => write.p_texel_buffer_view = gather(size_of::<vk::BufferView>())?.cast(),
            None if ty == Type::ACCELERATION_STRUCTURE_KHR => {
                let structures = memory.alloc(vk::WriteDescriptorSetAccelerationStructureKHR {
                    acceleration_structure_count: count,
                    p_acceleration_structures: gather(size_of::<u64>())?.cast(),
                    ..Default::default()
                });
                write.p_next = std::ptr::from_mut(structures).cast();
            }
            None => return Err("DescriptorUpdateTemplateEntry"),
        }
        Ok(write)
    }
}
