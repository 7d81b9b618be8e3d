//! Copies from buffers to images.

use ash::vk;

use super::live::command_buffer;
use crate::inputs::depths;
use crate::vulkan::by_address::ImageCopyInfo;
use crate::vulkan::slice;

pub unsafe extern "system" fn copy_to_image(
    commands: vk::CommandBuffer,
    buffer: vk::Buffer,
    image: vk::Image,
    layout: vk::ImageLayout,
    count: u32,
    regions: *const vk::BufferImageCopy,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        if let Some(layers) = depths::restricted_layers(&own.device, image) {
            let (name, regions) =
                (c"vkCmdCopyBufferToImage", slice(regions, count).iter().copied());
            depths::inspect(
                &own.device,
                own.recorder.lock().inspector(),
                name,
                (Some(buffer), image, layers),
                regions,
            );
        }
        (own.device.driver.next.copy_to_image)(commands, buffer, image, layout, count, regions);
    }
}

pub unsafe extern "system" fn copy_memory_to_image(
    commands: vk::CommandBuffer,
    info: *const ImageCopyInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let ImageCopyInfo { image, region_count, regions, .. } = *info;
        if let Some(layers) = depths::restricted_layers(&own.device, image) {
            let regions = slice(regions, region_count).iter().map(|region| vk::BufferImageCopy {
                buffer_offset: region.range.address,
                buffer_row_length: region.row_length,
                buffer_image_height: region.image_height,
                image_subresource: region.subresource,
                image_offset: region.offset,
                image_extent: region.extent,
            });
            let (name, objects) = (c"vkCmdCopyMemoryToImageKHR", (None, image, layers));
            depths::inspect(&own.device, own.recorder.lock().inspector(), name, objects, regions);
        }
        (own.device.driver.next.copy_memory_to_image)(commands, info);
    }
}

pub unsafe extern "system" fn copy_to_image2(
    commands: vk::CommandBuffer,
    info: *const vk::CopyBufferToImageInfo2<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let &vk::CopyBufferToImageInfo2 { src_buffer, dst_image, p_regions, region_count, .. } =
            &*info;
        if let Some(layers) = depths::restricted_layers(&own.device, dst_image) {
            let regions = slice(p_regions, region_count).iter().map(|region| vk::BufferImageCopy {
                buffer_offset: region.buffer_offset,
                buffer_row_length: region.buffer_row_length,
                buffer_image_height: region.buffer_image_height,
                image_subresource: region.image_subresource,
                image_offset: region.image_offset,
                image_extent: region.image_extent,
            });
            let (name, objects) =
                (c"vkCmdCopyBufferToImage2", (Some(src_buffer), dst_image, layers));
            depths::inspect(&own.device, own.recorder.lock().inspector(), name, objects, regions);
        }
        (own.device.driver.next.copy_to_image2)(commands, info);
    }
}
