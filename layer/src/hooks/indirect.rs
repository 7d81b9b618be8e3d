//! The commands that take their parameters from device memory. Each is recorded with a checked copy of them.

use std::ffi::CStr;

use ash::vk;

use super::live::{CommandBuffer, command_buffer};
use crate::command::{BindPoint, Occasion, Recorder};
use crate::device::Device;
use crate::indirect::{self, Groups, Parameters, Source};
use crate::vulkan::by_address::{CountInfo, DispatchInfo, DrawInfo, OWN_FLAGS, Range};
use crate::vulkan::newer::{CopyMemoryInfo, CopyToImageInfo, StridedRange};
use crate::vulkan::slice;

pub unsafe extern "system" fn dispatch_indirect(
    commands: vk::CommandBuffer,
    buffer: vk::Buffer,
    offset: u64,
) {
    let (own, occasion) = (command_buffer(commands), Occasion::Dispatch(c"vkCmdDispatchIndirect"));
    let (recorder, given) = (&mut *own.recorder.lock(), Source::Buffer(buffer, offset));
    let inspector = &mut recorder.inspector();
    let checked = indirect::groups(
        &own.device,
        inspector,
        occasion,
        Groups::Dispatch,
        Parameters::one(given),
    );
    recorder.act(BindPoint::COMPUTE, occasion.name());
    let (buffer, offset) = checked.commands.in_buffer();
    // SAFETY: a valid call, or one as valid that reads the copy.
    unsafe { (own.device.driver.next.dispatch_indirect)(commands, buffer, offset) }
}

pub unsafe extern "system" fn dispatch_indirect2(
    commands: vk::CommandBuffer,
    info: *const DispatchInfo,
) {
    let (own, occasion) =
        (command_buffer(commands), Occasion::Dispatch(c"vkCmdDispatchIndirect2KHR"));
    // SAFETY: a valid call.
    let (recorder, mut info) = (&mut *own.recorder.lock(), unsafe { *info });
    let given = Parameters::one(Source::Range(info.range));
    let checked =
        indirect::groups(&own.device, &mut recorder.inspector(), occasion, Groups::Dispatch, given);
    recorder.act(BindPoint::COMPUTE, occasion.name());
    if let Source::Address(address) = checked.commands {
        (info.range, info.flags) = (Range { address, size: checked.stride.into() }, OWN_FLAGS);
    }
    // SAFETY: a valid call, or one as valid that reads the copy.
    unsafe { (own.device.driver.next.dispatch_indirect2)(commands, &info) }
}

pub unsafe extern "system" fn trace_indirect(
    commands: vk::CommandBuffer,
    generate: *const vk::StridedDeviceAddressRegionKHR,
    miss: *const vk::StridedDeviceAddressRegionKHR,
    hit: *const vk::StridedDeviceAddressRegionKHR,
    callable: *const vk::StridedDeviceAddressRegionKHR,
    address: u64,
) {
    let (own, occasion) = (command_buffer(commands), Occasion::Trace(c"vkCmdTraceRaysIndirectKHR"));
    let (recorder, given) = (&mut *own.recorder.lock(), Parameters::one(Source::Address(address)));
    let checked =
        indirect::groups(&own.device, &mut recorder.inspector(), occasion, Groups::Trace, given);
    recorder.act(BindPoint::RAY_TRACING_KHR, occasion.name());
    let next = own.device.driver.next.trace_indirect;
    // SAFETY: a valid call, or one as valid that reads the copy.
    unsafe { next(commands, generate, miss, hit, callable, checked.commands.address()) }
}

pub unsafe extern "system" fn trace_indirect2(commands: vk::CommandBuffer, address: u64) {
    let (own, occasion) =
        (command_buffer(commands), Occasion::Trace(c"vkCmdTraceRaysIndirect2KHR"));
    let (recorder, given) = (&mut *own.recorder.lock(), Parameters::one(Source::Address(address)));
    let checked = indirect::trace(&own.device, &mut recorder.inspector(), occasion, given);
    recorder.act(BindPoint::RAY_TRACING_KHR, occasion.name());
    // SAFETY: a valid call, or one as valid that reads the copy.
    unsafe { (own.device.driver.next.trace_indirect2)(commands, checked.commands.address()) }
}

/// Has `count` copies judged, which go to `image` if there is one. Returns where they are to be read.
fn copies(
    own: &CommandBuffer,
    name: &'static CStr,
    (count, range): (u32, StridedRange),
    image: Option<(vk::Image, &[vk::ImageSubresourceLayers])>,
) -> StridedRange {
    let (recorder, occasion) = (&mut *own.recorder.lock(), Occasion::Other(name));
    let inspector = &mut recorder.inspector();
    let Ok(stride) = u32::try_from(range.stride) else {
        inspector.give_up(occasion, "its stride does not fit in 32 bits");
        return range;
    };
    let given =
        Parameters { commands: Source::Address(range.address), count: None, most: count, stride };
    let checked = match image {
        Some(image) => indirect::image_copies(&own.device, inspector, occasion, given, image),
        None => indirect::memory_copies(&own.device, inspector, occasion, given),
    };
    let (address, stride) = (checked.commands.address(), u64::from(checked.stride));
    if address == range.address {
        range
    } else {
        StridedRange { address, size: u64::from(count) * stride, stride }
    }
}

pub unsafe extern "system" fn copy_memory_indirect(
    commands: vk::CommandBuffer,
    info: *const CopyMemoryInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call, and one as valid that reads the copy.
    unsafe {
        let mut info = *info;
        info.range = copies(&own, c"vkCmdCopyMemoryIndirectKHR", (info.count, info.range), None);
        (own.device.driver.next.copy_memory_indirect)(commands, &info);
    }
}

pub unsafe extern "system" fn copy_to_image_indirect(
    commands: vk::CommandBuffer,
    info: *const CopyToImageInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call, and one as valid that reads the copy.
    unsafe {
        let mut info = *info;
        let image = Some((info.image, slice(info.subresources, info.count)));
        info.range =
            copies(&own, c"vkCmdCopyMemoryToImageIndirectKHR", (info.count, info.range), image);
        (own.device.driver.next.copy_to_image_indirect)(commands, &info);
    }
}

pub unsafe extern "system" fn copy_memory_indirect_nv(
    commands: vk::CommandBuffer,
    address: u64,
    count: u32,
    stride: u32,
) {
    let (own, range) =
        (command_buffer(commands), StridedRange { address, size: 0, stride: stride.into() });
    let range = copies(&own, c"vkCmdCopyMemoryIndirectNV", (count, range), None);
    let next = own.device.driver.next.copy_memory_indirect_nv;
    // SAFETY: a valid call, or one as valid that reads the copy.
    unsafe { next(commands, range.address, count, range.stride as u32) }
}

pub unsafe extern "system" fn copy_to_image_indirect_nv(
    commands: vk::CommandBuffer,
    address: u64,
    count: u32,
    stride: u32,
    image: vk::Image,
    layout: vk::ImageLayout,
    subresources: *const vk::ImageSubresourceLayers,
) {
    let (own, range) =
        (command_buffer(commands), StridedRange { address, size: 0, stride: stride.into() });
    // SAFETY: a valid call, and one as valid that reads the copy.
    unsafe {
        let target = Some((image, slice(subresources, count)));
        let range = copies(&own, c"vkCmdCopyMemoryToImageIndirectNV", (count, range), target);
        let next = own.device.driver.next.copy_to_image_indirect_nv;
        next(commands, range.address, count, range.stride as u32, image, layout, subresources);
    }
}

#[derive(Clone, Copy)]
pub enum Draw {
    Plain,
    Indexed,
    Mesh,
    OlderMesh,
}

/// Returns the parameters that the command is to be recorded with.
pub fn judge_draw(
    device: &Device,
    recorder: &mut Recorder,
    (kind, name): (Draw, &'static CStr),
    given: Parameters,
) -> Parameters {
    let groups = match kind {
        Draw::Plain | Draw::Indexed => None,
        Draw::Mesh if recorder.draws.has_task_shader() => Some(Groups::Task),
        Draw::Mesh => Some(Groups::Mesh),
        Draw::OlderMesh => Some(Groups::OlderMesh),
    };
    match groups {
        Some(kind) => {
            indirect::groups(device, &mut recorder.inspector(), Occasion::Draw(name), kind, given)
        }
        None => indirect::draw(device, recorder, name, matches!(kind, Draw::Indexed), given),
    }
}

fn draw(
    device: &Device,
    recorder: &mut Recorder,
    (kind, name): (Draw, &'static CStr),
    given: Parameters,
) -> Parameters {
    let checked = judge_draw(device, recorder, (kind, name), given);
    recorder.act(BindPoint::GRAPHICS, name);
    checked
}

/// Judges draws that are given by a range and its flags, and points those at the copy. Returns where the count is.
fn draw_range(
    own: &CommandBuffer,
    command: (Draw, &'static CStr),
    (range, flags, most): (&mut StridedRange, &mut u32, &mut u32),
    count: Option<Source>,
) -> Option<Source> {
    let commands = Source::Range(Range { address: range.address, size: range.size });
    // The stride of a single draw may be anything.
    let stride = range.stride.try_into().unwrap_or(u32::MAX);
    let checked = draw(
        &own.device,
        &mut own.recorder.lock(),
        command,
        Parameters { commands, count, most: *most, stride },
    );
    if let Source::Address(address) = checked.commands {
        let stride = u64::from(checked.stride);
        *range = StridedRange { address, size: u64::from(checked.most.max(1)) * stride, stride };
        (*flags, *most) = (OWN_FLAGS, checked.most);
    }
    checked.count
}

/// Defines the hooks of a kind of draw that takes ranges of addresses: without a count in memory, and with one.
macro_rules! range_draws {
    ($kind:ident, $plain:ident $plain_name:literal, $counted:ident $counted_name:literal) => {
        pub unsafe extern "system" fn $plain(commands: vk::CommandBuffer, info: *const DrawInfo) {
            // SAFETY: a valid call, and one as valid that reads the copy.
            unsafe {
                let (own, mut info) = (command_buffer(commands), *info);
                let array = (&mut info.range, &mut info.flags, &mut info.draws);
                draw_range(&own, (Draw::$kind, $plain_name), array, None);
                (own.device.driver.next.$plain)(commands, &info)
            }
        }

        pub unsafe extern "system" fn $counted(
            commands: vk::CommandBuffer,
            info: *const CountInfo,
        ) {
            // SAFETY: a valid call, and one as valid that reads the copy.
            unsafe {
                let (own, mut info) = (command_buffer(commands), *info);
                let array = (&mut info.range, &mut info.flags, &mut info.draws);
                let count = Some(Source::Range(info.count_range));
                let count = draw_range(&own, (Draw::$kind, $counted_name), array, count);
                if let Some(Source::Address(address)) = count {
                    (info.count_range, info.count_flags) = (Range { address, size: 4 }, OWN_FLAGS);
                }
                (own.device.driver.next.$counted)(commands, &info)
            }
        }
    };
}

range_draws!(Plain, draw_indirect2 c"vkCmdDrawIndirect2KHR", draw_count2 c"vkCmdDrawIndirectCount2KHR");
range_draws!(
    Indexed,
    draw_indexed_indirect2 c"vkCmdDrawIndexedIndirect2KHR",
    draw_indexed_count2 c"vkCmdDrawIndexedIndirectCount2KHR"
);
range_draws!(
    Mesh,
    draw_mesh_indirect2 c"vkCmdDrawMeshTasksIndirect2EXT",
    draw_mesh_count2 c"vkCmdDrawMeshTasksIndirectCount2EXT"
);

/// Defines the hooks of a kind of draw: without a count in memory, and with one.
macro_rules! draws {
    ($kind:ident, $plain:ident $plain_name:literal, $counted:ident $counted_name:literal) => {
        pub unsafe extern "system" fn $plain(
            commands: vk::CommandBuffer,
            buffer: vk::Buffer,
            offset: u64,
            most: u32,
            stride: u32,
        ) {
            let own = command_buffer(commands);
            let given =
                Parameters { commands: Source::Buffer(buffer, offset), count: None, most, stride };
            let Parameters { commands: source, most, stride, .. } =
                draw(&own.device, &mut own.recorder.lock(), (Draw::$kind, $plain_name), given);
            let (buffer, offset) = source.in_buffer();
            // SAFETY: a valid call, or one as valid that reads the copy.
            unsafe { (own.device.driver.next.$plain)(commands, buffer, offset, most, stride) }
        }

        pub unsafe extern "system" fn $counted(
            commands: vk::CommandBuffer,
            buffer: vk::Buffer,
            offset: u64,
            counts: vk::Buffer,
            at: u64,
            most: u32,
            stride: u32,
        ) {
            let (own, count) = (command_buffer(commands), Some(Source::Buffer(counts, at)));
            let given =
                Parameters { commands: Source::Buffer(buffer, offset), count, most, stride };
            let Parameters { commands: source, count, most, stride } =
                draw(&own.device, &mut own.recorder.lock(), (Draw::$kind, $counted_name), given);
            let (buffer, offset) = source.in_buffer();
            let (counts, at) = count.map_or((counts, at), Source::in_buffer);
            let next = own.device.driver.next.$counted;
            // SAFETY: a valid call, or one as valid that reads the copy.
            unsafe { next(commands, buffer, offset, counts, at, most, stride) }
        }
    };
}

draws!(Plain, draw_indirect c"vkCmdDrawIndirect", draw_count c"vkCmdDrawIndirectCount");
draws!(
    Indexed,
    draw_indexed_indirect c"vkCmdDrawIndexedIndirect",
    draw_indexed_count c"vkCmdDrawIndexedIndirectCount"
);
draws!(
    Mesh,
    draw_mesh_indirect c"vkCmdDrawMeshTasksIndirectEXT",
    draw_mesh_count c"vkCmdDrawMeshTasksIndirectCountEXT"
);
draws!(
    OlderMesh,
    draw_mesh_indirect_nv c"vkCmdDrawMeshTasksIndirectNV",
    draw_mesh_count_nv c"vkCmdDrawMeshTasksIndirectCountNV"
);
