//! Acceleration structures, and the commands that write them.

use std::sync::Arc;

use ash::vk::{self, AccelerationStructureTypeKHR as Level};
use smallvec::SmallVec;

use super::live::{self, command_buffer};
use crate::command::Occasion;
use crate::device::Device;
use crate::inputs::builds::{self, Build, Geometry};
use crate::resources::resource::{Detail, Resource};
use crate::resources::structure::{FIRST_BYTE, Structure};
use crate::vulkan::slice;

type BuildInfo<'a> = vk::AccelerationStructureBuildGeometryInfoKHR<'a>;

pub fn structure_created(
    device: &Device,
    info: &vk::AccelerationStructureCreateInfoKHR<'_>,
    handle: vk::AccelerationStructureKHR,
) {
    let detail = if info.ty == Level::BOTTOM_LEVEL { Detail::BottomLevel } else { Detail::Nothing };
    let resource = Resource::new(handle.into(), detail);
    device.objects.resources.enter(resource.clone());
    let Some(buffer) = device.objects.resources.get(info.buffer) else { return };
    resource.build_on(buffer.clone());
    if device.driver.capabilities.checks_builds {
        device.structures.create(resource, buffer, info);
        // The layer does not see what the host builds.
        if device.driver.capabilities.host_builds {
            written_unseen(device, handle, Level::GENERIC);
        }
    }
}

/// Notes a command that fills `bytes` of a structure and makes it one of `level`, or of either if that is generic.
fn written(
    device: &Device,
    handle: vk::AccelerationStructureKHR,
    level: Level,
    bytes: u64,
) -> Option<Arc<Structure>> {
    let structure = device.structures.get(handle)?;
    structure.fill(bytes);
    device.structures.write(&structure, level);
    Some(structure)
}

/// The same, where the layer cannot know what it is made from.
fn written_unseen(device: &Device, handle: vk::AccelerationStructureKHR, level: Level) {
    if let Some(structure) = written(device, handle, level, FIRST_BYTE) {
        structure.baseline.give_up();
    }
}

pub unsafe extern "system" fn get_structure_address(
    handle: vk::Device,
    info: *const vk::AccelerationStructureDeviceAddressInfoKHR<'_>,
) -> vk::DeviceAddress {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(handle);
        let address = (device.driver.next.get_structure_address)(handle, info);
        device.structures.locate((*info).acceleration_structure, address);
        address
    }
}

/// # Safety
/// As for [`build_of`].
unsafe fn built_size(
    device: &Device,
    info: &BuildInfo<'_>,
    ranges: *const vk::AccelerationStructureBuildRangeInfoKHR,
) -> u64 {
    let (driver, mut sizes) =
        (&device.driver, vk::AccelerationStructureBuildSizesInfoKHR::default());
    if !ranges.is_null() {
        let on_device = vk::AccelerationStructureBuildTypeKHR::DEVICE;
        // SAFETY: as the caller promises. There is a count for each geometry.
        unsafe {
            let ranges = slice(ranges, info.geometry_count).iter();
            let counts: SmallVec<[_; 8]> = ranges.map(|range| range.primitive_count).collect();
            let get = driver.structures.get_build_sizes;
            get(driver.handle, on_device, info, counts.as_ptr(), &mut sizes);
        }
    }
    sizes.acceleration_structure_size.max(FIRST_BYTE)
}

/// # Safety
/// `info` is valid for a build on the device, and `ranges` is null or has a range for each geometry.
unsafe fn build_of(
    device: &Device,
    info: &BuildInfo<'_>,
    ranges: *const vk::AccelerationStructureBuildRangeInfoKHR,
) -> Option<Build> {
    let geometries = (0..info.geometry_count as usize).map(|at| {
        // SAFETY: as the caller promises. One of the two arrays is given.
        unsafe {
            let geometry = if info.p_geometries.is_null() {
                *info.pp_geometries.add(at)
            } else {
                info.p_geometries.add(at)
            };
            (!ranges.is_null()).then(|| Geometry::of(&*geometry, &*ranges.add(at), info.flags))?
        }
    });
    let is_update = info.mode == vk::BuildAccelerationStructureModeKHR::UPDATE;
    let source =
        is_update.then(|| device.structures.get(info.src_acceleration_structure)).flatten();
    // An update keeps the size of a structure that was compacted.
    let kept = source.as_ref().map_or(u64::MAX, |source| source.filled());
    // SAFETY: as the caller promises.
    let bytes = unsafe { built_size(device, info, ranges) }.min(kept);
    Some(Build {
        target: written(device, info.dst_acceleration_structure, info.ty, bytes)?,
        source,
        bytes,
        flags: info.flags,
        geometries: geometries.collect(),
    })
}

pub unsafe extern "system" fn build_structures(
    commands: vk::CommandBuffer,
    count: u32,
    infos: *const BuildInfo<'_>,
    ranges: *const *const vk::AccelerationStructureBuildRangeInfoKHR,
) {
    let own = command_buffer(commands);
    own.recorder.lock().mark(c"vkCmdBuildAccelerationStructuresKHR");
    // SAFETY: a valid call.
    unsafe {
        if own.device.driver.capabilities.checks_builds {
            let elements = slice(infos, count).iter().zip(slice(ranges, count));
            let all: Vec<_> =
                elements.map(|(info, &ranges)| build_of(&own.device, info, ranges)).collect();
            builds::inspect(&own.device, own.recorder.lock().inspector(), &all);
        }
        (own.device.driver.next.build_structures)(commands, count, infos, ranges);
    }
}

pub unsafe extern "system" fn build_structures_indirect(
    commands: vk::CommandBuffer,
    count: u32,
    infos: *const BuildInfo<'_>,
    addresses: *const vk::DeviceAddress,
    strides: *const u32,
    most_primitives: *const *const u32,
) {
    let own = command_buffer(commands);
    if own.device.driver.capabilities.checks_builds {
        let occasion = Occasion::Other(c"vkCmdBuildAccelerationStructuresIndirectKHR");
        own.recorder.lock().inspector().give_up(occasion, "vksan checks only direct builds");
    }
    // SAFETY: a valid call.
    unsafe {
        for info in slice(infos, count) {
            written_unseen(&own.device, info.dst_acceleration_structure, info.ty);
        }
        (own.device.driver.next.build_structures_indirect)(
            commands,
            count,
            infos,
            addresses,
            strides,
            most_primitives,
        );
    }
}

pub unsafe extern "system" fn copy_structure(
    commands: vk::CommandBuffer,
    info: *const vk::CopyAccelerationStructureInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    let (device, &vk::CopyAccelerationStructureInfoKHR { src, dst, .. }) =
        (&own.device, unsafe { &*info });
    if let Some(target) = written(device, dst, Level::GENERIC, FIRST_BYTE) {
        let (name, source) = (c"vkCmdCopyAccelerationStructureKHR", device.structures.get(src));
        builds::carry(device, own.recorder.lock().inspector(), name, source.as_deref(), &target);
    }
    // SAFETY: a valid call.
    unsafe { (device.driver.next.copy_structure)(commands, info) }
}

pub unsafe extern "system" fn load_structure(
    commands: vk::CommandBuffer,
    info: *const vk::CopyMemoryToAccelerationStructureInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        written_unseen(&own.device, (*info).dst, Level::GENERIC);
        (own.device.driver.next.load_structure)(commands, info);
    }
}
