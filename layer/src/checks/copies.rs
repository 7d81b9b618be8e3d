//! `copies`: the depth values that are copied to an image are between 0 and 1.

use vksan_glsl_helpers::copies::{DEPTHS, DEPTHS_ROW_LENGTH, DEPTHS_WORDS};
use vksan_instrument::Check;
use vksan_report::{Finding, Severity};

use crate::command_buffer::CommandBuffer;
use crate::context::driver::Scope;
use crate::context::gpu_buffer::halves;
use crate::device::{Device, DeviceRange};
use crate::ffi::*;
use crate::host_check::HostCheck;
use crate::kernels::{CheckedCommand, Job, JobFault, KernelDispatcher};
use crate::resources::resource::{Detail, ImageShape};

/// How many values of a row one item has.
const SHARE: u32 = 32;
/// After the kernel's arguments: the region's number, its offset in the buffer, its corner, its first layer and its level.
const ARGUMENTS: usize = DEPTHS_WORDS as usize + 7;

inventory::submit!(HostCheck {
    serves: &[Check::Copies],
    reads: vk::BufferUsageFlags::TRANSFER_SRC,
    add
});

fn add(device: &mut Device, _: &Valid<vk::DeviceCreateInfo<'_>>) {
    if device.driver.capabilities.has(vk::EXT_DEPTH_RANGE_UNRESTRICTED_NAME) {
        return;
    }
    device.command_hooks.before(|cmd, call: &Valid<CmdCopyBufferToImage>| {
        inspect(cmd, call, (Some(call.src_buffer), call.dst_image), call.regions().iter().copied());
    });
    device.command_hooks.before(|cmd, call: &Valid<CmdCopyBufferToImage2>| {
        let info = call.copy_buffer_to_image_info();
        let regions = info.regions().iter().map(|region| vk::BufferImageCopy {
            buffer_offset: region.buffer_offset,
            buffer_row_length: region.buffer_row_length,
            buffer_image_height: region.buffer_image_height,
            image_subresource: region.image_subresource,
            image_offset: region.image_offset,
            image_extent: region.image_extent,
        });
        inspect(cmd, call, (Some(info.src_buffer), info.dst_image), regions);
    });
    device.command_hooks.before(|cmd, call: &Valid<CmdCopyMemoryToImageKHR>| {
        let Some(info) = call.copy_memory_info() else { return };
        let regions = info.regions().iter().map(|region| vk::BufferImageCopy {
            buffer_offset: region.address_range.address,
            buffer_row_length: region.address_row_length,
            buffer_image_height: region.address_image_height,
            image_subresource: region.image_subresource,
            image_offset: region.image_offset,
            image_extent: region.image_extent,
        });
        inspect(cmd, call, (None, info.image), regions);
    });
}

/// Comes before a copy of `regions` to an image. Without a buffer, their offsets are addresses.
fn inspect<C: Command>(
    cmd: &mut CommandBuffer,
    _: &Valid<C>,
    (buffer, image): (Option<vk::Buffer>, vk::Image),
    regions: impl Iterator<Item = vk::BufferImageCopy>,
) {
    // Other formats cannot hold such values.
    let Detail::Image {
        shape:
            ImageShape {
                format: vk::Format::D32_SFLOAT | vk::Format::D32_SFLOAT_S8_UINT, layers, ..
            },
        ..
    } = cmd.device.objects.resources.detail(image)
    else {
        return;
    };
    let reader = Scope(vk::PipelineStageFlags::TRANSFER, vk::AccessFlags::empty());
    let (mut dispatcher, command) =
        (KernelDispatcher::new(cmd), CheckedCommand::Other(C::NAME, reader));
    let is_depth = |region: &vk::BufferImageCopy| {
        region.image_subresource.aspect_mask.contains(vk::ImageAspectFlags::DEPTH)
    };
    let mut regions = (0..).zip(regions).filter(|(_, region)| is_depth(region)).peekable();
    if regions.peek().is_none() || !dispatcher.is_possible(command) {
        return;
    }
    let all_memory = DeviceRange { address: 0, size: u64::MAX };
    let Some(whole) =
        buffer.map_or(Some(all_memory), |buffer| dispatcher.device.device_range(buffer, 0))
    else {
        return dispatcher.give_up(command, "its buffer has no device address");
    };
    let work: Vec<_> = regions
        .filter_map(|(number, region)| {
            describe(number, &region, layers, (whole.address, whole.size))
        })
        .collect();
    let subjects = Vec::from_iter(buffer.map(Into::into).into_iter().chain([image.into()]));
    let jobs = work.iter().map(|(items, arguments)| Job {
        items: *items,
        rules: 1,
        arguments,
        subjects: &subjects,
        explain,
        context: None,
    });
    dispatcher.run(DEPTHS, command, jobs);
}

/// The items and arguments of a region. `None` if it is empty or leaves the buffer, which the host can see.
fn describe(
    number: u32,
    region: &vk::BufferImageCopy,
    all_layers: u32,
    (address, size): (u64, u64),
) -> Option<(u32, [u32; ARGUMENTS])> {
    let vk::Extent3D { width, height, depth } = region.image_extent;
    let vk::ImageSubresourceLayers { base_array_layer, layer_count, mip_level, .. } =
        region.image_subresource;
    let layers = layer_count.min(all_layers.checked_sub(base_array_layer)?).checked_mul(depth)?;
    let (row_length, image_height) =
        (region.buffer_row_length.max(width), region.buffer_image_height.max(height));
    let last_row =
        layers.checked_sub(1)?.checked_mul(image_height)?.checked_add(height.checked_sub(1)?)?;
    let bytes = u64::from(last_row) * u64::from(row_length.checked_mul(4)?) + u64::from(width) * 4;
    let offset = region.buffer_offset;
    if offset.checked_add(bytes)? > size || !offset.is_multiple_of(4) {
        return None;
    }
    let ([low, high], [offset_low, offset_high], shares) =
        (halves(address + offset), halves(offset), width.div_ceil(SHARE));
    let [x, y] = [region.image_offset.x, region.image_offset.y].map(i32::cast_unsigned);
    let arguments = [
        low,
        high,
        width,
        height,
        row_length,
        image_height,
        shares,
        number,
        offset_low,
        offset_high,
        x,
        y,
        base_array_layer,
        mip_level,
    ];
    Some((shares.checked_mul(height)?.checked_mul(layers)?, arguments))
}

fn explain(fault: &JobFault<'_>) -> Finding {
    let ([x, y, layer, bits, rows, ..], arguments) = (fault.values.map(u64::from), fault.arguments);
    let [number, low, high, left, top, first_layer, level] =
        std::array::from_fn(|at| u64::from(arguments[DEPTHS_WORDS as usize + at]));
    let byte =
        (high << 32 | low) + (rows * u64::from(arguments[DEPTHS_ROW_LENGTH as usize]) + x) * 4;
    let (value, image) = (f32::from_bits(bits as u32), &fault.subjects[fault.subjects.len() - 1]);
    let (rule, source) = match fault.subjects {
        [buffer, _] => {
            let owner = if fault.command.ends_with('2') {
                "VkCopyBufferToImageInfo2"
            } else {
                fault.command
            };
            (format!("{owner}-pRegions-07931"), format!("{buffer} has {value:?} at byte {byte}"))
        }
        _ => (
            format!("{}-None-13022", fault.command),
            format!("{value:?} is at {}", fault.locate(byte)),
        ),
    };
    Finding {
        severity: Severity::Error,
        id: format!("VUID-{rule}"),
        title: "depth value outside 0 to 1 copied to an image".into(),
        notes: vec![
            source,
            format!(
                "region {number} takes it to texel ({}, {}) of layer {}, level {level} of {image}",
                left + x,
                top + y,
                first_layer + layer
            ),
            "VK_EXT_depth_range_unrestricted is not enabled".into(),
        ],
        ..Finding::default()
    }
}
