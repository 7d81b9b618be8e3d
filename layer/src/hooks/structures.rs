//! Acceleration structures, and the commands that write them.

use std::ptr;
use std::sync::Arc;

use ash::vk::AccelerationStructureBuildRangeInfoKHR as Range;
use ash::vk::{self, AccelerationStructureTypeKHR as Level, Handle};
use smallvec::SmallVec;
use vksan_instrument::Check;

use super::lifetime::Allocator;
use super::live::{self, CommandBuffer, command_buffer};
use crate::command::Occasion;
use crate::device::Device;
use crate::inputs::builds::{self, Build, Geometry};
use crate::resources::resource::{Detail, Resource};
use crate::resources::structure::{FIRST_BYTE, Structure};
use crate::vulkan::by_address::StructureInfo;
use crate::vulkan::slice;

type BuildInfo<'a> = vk::AccelerationStructureBuildGeometryInfoKHR<'a>;

pub fn structure_created(
    device: &Device,
    info: &vk::AccelerationStructureCreateInfoKHR<'_>,
    handle: vk::AccelerationStructureKHR,
) {
    let buffer = device.objects.resources.get(info.buffer);
    enter(device, info, handle, buffer.clone(), buffer);
}

pub unsafe extern "system" fn create_structure2(
    handle: vk::Device,
    info: *const StructureInfo,
    allocator: Allocator<'_>,
    out: *mut vk::AccelerationStructureKHR,
) -> vk::Result {
    // SAFETY: a valid call. The handle is read only if it was written.
    unsafe {
        let device = live::device(handle);
        let result = (device.driver.next.create_structure2)(handle, info, allocator, out);
        if result == vk::Result::SUCCESS {
            let StructureInfo { range, level, .. } = *info;
            let info = vk::AccelerationStructureCreateInfoKHR::default().ty(level);
            // Several buffers may have these addresses, and all are in the same memory.
            let holder = device.addresses.holder(range.address, range.size);
            let memory = holder.and_then(|holder| holder.buffer.foundation().cloned());
            enter(&device, &info.offset(range.address).size(range.size), *out, None, memory);
        }
        result
    }
}

/// The structure goes when its `foundation` does.
fn enter(
    device: &Device,
    info: &vk::AccelerationStructureCreateInfoKHR<'_>,
    handle: vk::AccelerationStructureKHR,
    buffer: Option<Arc<Resource>>,
    foundation: Option<Arc<Resource>>,
) {
    let capabilities = &device.driver.capabilities;
    let detail = if info.ty == Level::BOTTOM_LEVEL { Detail::BottomLevel } else { Detail::Nothing };
    if info.ty == Level::GENERIC {
        device.driver.leave_out(
            Check::Rays,
            "the level of generic acceleration structures that rays start in",
        );
    }
    if info.create_flags.contains(vk::AccelerationStructureCreateFlagsKHR::MOTION_NV) {
        device
            .driver
            .leave_out(Check::Rays, "whether acceleration structures were built for motion");
    }
    let resource = Resource::new(handle.into(), detail);
    device.objects.resources.enter(resource.clone());
    if let Some(foundation) = foundation {
        resource.build_on(foundation);
    }
    if !capabilities.checks_builds {
        return;
    }
    let structure = device.structures.create(resource, buffer, info);
    if capabilities.unseen_builds {
        structure.fill(FIRST_BYTE);
        structure.baseline.give_up();
        device.structures.write(&structure, Level::GENERIC);
        let what = "acceleration structures that the host builds, or that are partitioned";
        device.driver.leave_out(Check::Builds, what);
    } else if structure.is_placed() {
        // Without a place, there is no telling whether an alias of it is built.
        structure.resource.set_unbuilt(info.ty != Level::BOTTOM_LEVEL);
    }
    if structure.is_placed() {
        locate(device, &structure);
    }
}

/// Finds the place and the address of a structure whose buffer has memory. Some programs work the address
/// out from the buffer's, and never ask for it.
fn locate(device: &Device, structure: &Arc<Structure>) {
    let (driver, handle) = (&device.driver, Handle::from_raw(structure.resource.id.1));
    let info =
        vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
    // SAFETY: its buffer has an address and memory.
    let ask = || unsafe { (driver.next.get_structure_address)(driver.handle, &info) };
    let may_be_referred_to = structure.level != Level::TOP_LEVEL && structure.has_address();
    device.structures.locate(structure, may_be_referred_to.then(ask));
}

/// Notes a command that fills `bytes` of a structure and makes it one of `level`, or of either if that is generic.
fn written(
    own: &CommandBuffer,
    handle: vk::AccelerationStructureKHR,
    level: Level,
    bytes: u64,
) -> Option<Arc<Structure>> {
    let device = &own.device;
    let resource = device.objects.resources.get(handle)?;
    if level != Level::BOTTOM_LEVEL {
        device.structures.expect(&resource);
    }
    own.recorder.lock().build(resource, level);
    let structure = device.structures.get(handle)?;
    locate(device, &structure);
    device.structures.aliases(&structure).iter().for_each(|alias| alias.fill(bytes));
    Some(structure)
}

/// The same, where the layer cannot know what it is made from.
fn written_unseen(own: &CommandBuffer, handle: vk::AccelerationStructureKHR, level: Level) {
    if let Some(structure) = written(own, handle, level, FIRST_BYTE) {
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
        if let Some(structure) = device.structures.get((*info).acceleration_structure) {
            device.structures.locate(&structure, Some(address));
        }
        address
    }
}

/// # Safety
/// `info` is valid for a build on the device, of `ranges`.
unsafe fn built_size(device: &Device, info: &BuildInfo<'_>, ranges: &[Range]) -> u64 {
    let (driver, mut sizes) =
        (&device.driver, vk::AccelerationStructureBuildSizesInfoKHR::default());
    let counts: SmallVec<[_; 8]> = ranges.iter().map(|range| range.primitive_count).collect();
    if counts.len() == info.geometry_count as usize {
        let on_device = vk::AccelerationStructureBuildTypeKHR::DEVICE;
        // SAFETY: as the caller promises. There is a count for each geometry.
        unsafe {
            (driver.structures.get_build_sizes)(
                driver.handle,
                on_device,
                info,
                counts.as_ptr(),
                &mut sizes,
            )
        };
    }
    sizes.acceleration_structure_size.max(FIRST_BYTE)
}

/// One element of a build command, with its own copy of the arrays.
struct Element<'a> {
    info: BuildInfo<'a>,
    geometries: Vec<vk::AccelerationStructureGeometryKHR<'a>>,
    ranges: Vec<Range>,
}

impl<'a> Element<'a> {
    /// # Safety
    /// `info` is valid for a build on the device, and `ranges` is null or has a range for each geometry.
    unsafe fn new(info: &BuildInfo<'a>, ranges: *const Range) -> Self {
        let count = info.geometry_count;
        // SAFETY: as the caller promises. One of the two arrays is given.
        let (geometries, ranges) = unsafe {
            let pointed = slice(info.pp_geometries, count).iter().map(|&geometry| &*geometry);
            (
                slice(info.p_geometries, count).iter().chain(pointed).copied().collect(),
                slice(ranges, count).to_vec(),
            )
        };
        Self { info: *info, geometries, ranges }
    }

    /// `None` if its structure is not followed.
    fn build(&self, own: &CommandBuffer) -> Option<Build> {
        let (device, Self { info, geometries, ranges }) = (&own.device, self);
        let is_update = info.mode == vk::BuildAccelerationStructureModeKHR::UPDATE;
        let source =
            is_update.then(|| device.structures.get(info.src_acceleration_structure)).flatten();
        // An update keeps the size of a structure that was compacted.
        let kept = source.as_ref().map_or(u64::MAX, |source| source.filled());
        // SAFETY: as the maker of this promised.
        let bytes = unsafe { built_size(device, info, ranges) }.min(kept);
        // SAFETY: the same.
        let of = |(at, geometry)| unsafe { Geometry::of(geometry, ranges.get(at)?, info.flags) };
        Some(Build {
            target: written(own, info.dst_acceleration_structure, info.ty, bytes)?,
            source,
            bytes,
            flags: info.flags,
            geometries: geometries.iter().enumerate().map(of).collect(),
        })
    }
}

/// Lavapipe 26 builds with compute shaders, and puts back the pipeline but not the length of its push constants.
/// A bind does that, and costs next to nothing.
fn after_build(own: &CommandBuffer) {
    own.recorder.lock().inspector().bind_compute_again();
}

pub unsafe extern "system" fn build_structures(
    commands: vk::CommandBuffer,
    count: u32,
    infos: *const BuildInfo<'_>,
    ranges: *const *const Range,
) {
    let own = command_buffer(commands);
    own.recorder.lock().mark(c"vkCmdBuildAccelerationStructuresKHR");
    // SAFETY: a valid call, or one as valid that reads the copies.
    unsafe {
        let given = slice(infos, count).iter().zip(slice(ranges, count));
        let mut elements = Vec::from_iter(given.map(|(info, &ranges)| Element::new(info, ranges)));
        let all = Vec::from_iter(elements.iter().map(|element| element.build(&own)));
        for copy in builds::inspect(&own.device, own.recorder.lock().inspector(), &all) {
            let element = &mut elements[copy.element];
            copy.apply(&mut element.geometries[copy.geometry], &mut element.ranges[copy.geometry]);
        }
        let (infos, ranges): (Vec<_>, Vec<_>) = elements
            .iter()
            .map(|Element { info, geometries, ranges }| {
                let info = BuildInfo {
                    p_geometries: geometries.as_ptr(),
                    pp_geometries: ptr::null(),
                    ..*info
                };
                (info, if ranges.len() < geometries.len() { ptr::null() } else { ranges.as_ptr() })
            })
            .unzip();
        (own.device.driver.next.build_structures)(commands, count, infos.as_ptr(), ranges.as_ptr());
    }
    after_build(&own);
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
            written_unseen(&own, info.dst_acceleration_structure, info.ty);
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
    after_build(&own);
}

pub unsafe extern "system" fn copy_structure(
    commands: vk::CommandBuffer,
    info: *const vk::CopyAccelerationStructureInfoKHR<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    let (device, &vk::CopyAccelerationStructureInfoKHR { src, dst, .. }) =
        (&own.device, unsafe { &*info });
    if let Some(target) = written(&own, dst, Level::GENERIC, FIRST_BYTE) {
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
        written_unseen(&own, (*info).dst, Level::GENERIC);
        (own.device.driver.next.load_structure)(commands, info);
    }
}
