//! `builds`: follows acceleration structures, and judges the input of the commands that write them.
//!
//! The structures that an instance may refer to are entered as one-byte ranges in a second grid of addresses. A
//! kernel beside each build judges its input, and writes the corrected copy that the driver builds from.
//! `baseline.rs` has what an update is compared with.

mod baseline;
mod findings;
mod jobs;
mod structure;

use std::ptr;
use std::sync::Arc;

use smallvec::SmallVec;
use vksan_instrument::Check;

use self::jobs::{Build, Geometry};
use self::structure::{AccelerationStructure, FIRST_BYTE, Structures};
use crate::command_buffer::CommandBuffer;
use crate::device::Device;
use crate::ffi::vk::{
    AccelerationStructureBuildRangeInfoKHR as Range, AccelerationStructureTypeKHR as Level, Handle,
};
use crate::ffi::*;
use crate::hooks::memory::after_buffer_bind;
use crate::host_check::HostCheck;
use crate::kernels::{CheckedCommand, KernelDispatcher};
use crate::record::{PluginState, PluginStates, Recorder, Recording};
use crate::submit::Plugin;

type BuildInfo = vk::AccelerationStructureBuildGeometryInfoKHR<'static>;

inventory::submit!(HostCheck {
    serves: &[Check::Builds],
    reads: vk::BufferUsageFlags::empty(),
    add
});

struct Builds {
    structures: Arc<Structures>,
    /// Whether structures can be built in ways that the layer does not see: on the host, or partitioned.
    has_unseen_builds: bool,
}

/// The structures that a recording or its secondaries write, each with its level, which is generic if it is not known.
#[derive(Default)]
struct Built(Vec<(vk::AccelerationStructureKHR, Level)>);

impl PluginState for Built {
    fn clear(&mut self) {
        self.0.clear();
    }
}

impl Plugin for Builds {
    fn execute(&self, _: &mut Recorder, states: &mut PluginStates, secondary: &Arc<Recording>) {
        secondary.states.get().inspect(|Built(own)| states.get_mut::<Built>().0.extend(own));
    }

    fn prepare(&self, primaries: &[Arc<Recording>]) {
        self.structures
            .submit(primaries.iter().filter_map(|own| own.states.get()).flat_map(|Built(own)| own));
    }
}

fn structures(device: &Device) -> &Arc<Structures> {
    &device.plugin::<Builds>().structures
}

fn add(device: &mut Device, info: &Valid<vk::DeviceCreateInfo<'_>>) {
    let capabilities = &device.driver.capabilities;
    if !capabilities.memory_needs_address_flag
        || !capabilities.has(vk::KHR_ACCELERATION_STRUCTURE_NAME)
    {
        return;
    }
    let features = info.find::<vk::PhysicalDeviceAccelerationStructureFeaturesKHR>();
    let has_unseen_builds = features
        .is_some_and(|own| own.acceleration_structure_host_commands != 0)
        || capabilities.has(c"VK_NV_partitioned_acceleration_structure");
    device.add_plugin(Builds {
        structures: Structures::new(&device.storage.tables, &device.queues.clock),
        has_unseen_builds,
    });
    device.follows_addresses = true;

    let Device { hooks, command_hooks, .. } = device;
    after_buffer_bind(hooks, |device, info| {
        let buffer = device.objects.resources.get(info.buffer);
        buffer.inspect(|own| own.set_placement(info.memory.as_raw(), info.memory_offset));
    });
    hooks.after(|device, call: &Done<CreateAccelerationStructureKHR>| {
        enter(device, call.acceleration_structure(), call.create_info())
    });
    hooks.after(|device, call: &Done<CreateAccelerationStructure2KHR>| {
        let (range, info) =
            (call.create_info().address_range, vk::AccelerationStructureCreateInfoKHR::default());
        enter(
            device,
            call.acceleration_structure(),
            &info.ty(call.create_info().ty).offset(range.address).size(range.size),
        );
    });
    hooks.around(|device, call: &Call<GetAccelerationStructureDeviceAddressKHR>| {
        let (address, all) = (call.down(device), structures(device));
        all.get(call.info().acceleration_structure).inspect(|own| all.locate(own, Some(address)));
        address
    });
    command_hooks.around(build);
    command_hooks.before(|cmd, call: &Valid<CmdBuildAccelerationStructuresIndirectKHR>| {
        let command =
            CheckedCommand::Other(CmdBuildAccelerationStructuresIndirectKHR::NAME, jobs::READER);
        KernelDispatcher::new(cmd).give_up(command, "vksan checks only direct builds");
        call.infos()
            .iter()
            .for_each(|info| written_unseen(cmd, info.dst_acceleration_structure, info.ty));
    });
    command_hooks.before(|cmd, call: &Valid<CmdCopyAccelerationStructureKHR>| {
        if let Some(target) = written(cmd, call.info().dst, Level::GENERIC, FIRST_BYTE) {
            let all = structures(&cmd.device).clone();
            jobs::carry(
                &all,
                KernelDispatcher::new(cmd),
                all.get(call.info().src).as_deref(),
                &target,
            );
        }
    });
    command_hooks.before(|cmd, call: &Valid<CmdCopyMemoryToAccelerationStructureKHR>| {
        written_unseen(cmd, call.info().dst, Level::GENERIC);
    });
}

fn enter(
    device: &Device,
    handle: vk::AccelerationStructureKHR,
    info: &vk::AccelerationStructureCreateInfoKHR<'_>,
) {
    let (Builds { structures, has_unseen_builds }, resources) =
        (device.plugin(), &device.objects.resources);
    let Some(resource) = resources.get(handle) else { return };
    let structure = structures.create(resource, resources.get(info.buffer), info);
    if *has_unseen_builds {
        structure.fill(FIRST_BYTE);
        structure.baseline.give_up();
        structures.write(&structure, Level::GENERIC);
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
fn locate(device: &Device, structure: &Arc<AccelerationStructure>) {
    let (driver, handle) = (&device.driver, Handle::from_raw(structure.resource.id.1));
    let info =
        vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
    // SAFETY: its buffer has an address and memory.
    let ask = || unsafe {
        driver.next.get_acceleration_structure_device_address_khr(driver.handle, &info)
    };
    let may_be_referred_to = structure.level != Level::TOP_LEVEL && structure.has_address();
    structures(device).locate(structure, may_be_referred_to.then(ask));
}

/// Notes a command that fills `bytes` of a structure and makes it one of `level`, or of either if that is generic.
fn written(
    cmd: &mut CommandBuffer,
    handle: vk::AccelerationStructureKHR,
    level: Level,
    bytes: u64,
) -> Option<Arc<AccelerationStructure>> {
    let all = structures(&cmd.device);
    let structure = all.get(handle)?;
    if level != Level::BOTTOM_LEVEL {
        all.expect(&structure.resource);
    }
    cmd.states.get_mut::<Built>().0.push((handle, level));
    locate(&cmd.device, &structure);
    all.aliases(&structure).iter().for_each(|alias| alias.fill(bytes));
    Some(structure)
}

/// The same, where the layer cannot know what it is made from.
fn written_unseen(cmd: &mut CommandBuffer, handle: vk::AccelerationStructureKHR, level: Level) {
    written(cmd, handle, level, FIRST_BYTE).inspect(|structure| structure.baseline.give_up());
}

/// One element of a build command, with its own copy of the arrays.
struct BuildElement<'a> {
    info: &'a Valid<BuildInfo>,
    geometries: Vec<vk::AccelerationStructureGeometryKHR<'static>>,
    ranges: Vec<Range>,
}

impl BuildElement<'_> {
    fn built_size(&self, device: &Device) -> u64 {
        let (driver, mut sizes) =
            (&device.driver, vk::AccelerationStructureBuildSizesInfoKHR::default());
        let counts: SmallVec<[_; 8]> =
            self.ranges.iter().map(|range| range.primitive_count).collect();
        if counts.len() == self.info.geometry_count as usize {
            let (on_device, counts) =
                (vk::AccelerationStructureBuildTypeKHR::DEVICE, counts.as_ptr());
            // SAFETY: there is a count for each geometry.
            unsafe {
                driver.next.get_acceleration_structure_build_sizes_khr(
                    driver.handle,
                    on_device,
                    &**self.info,
                    counts,
                    &mut sizes,
                )
            };
        }
        sizes.acceleration_structure_size.max(FIRST_BYTE)
    }

    /// `None` if its structure is not followed.
    fn build(&self, cmd: &mut CommandBuffer) -> Option<Build> {
        let Self { info, geometries, ranges } = self;
        let is_update = info.mode == vk::BuildAccelerationStructureModeKHR::UPDATE;
        let source = is_update
            .then(|| structures(&cmd.device).get(info.src_acceleration_structure))
            .flatten();
        // An update keeps the size of a structure that was compacted.
        let bytes =
            self.built_size(&cmd.device).min(source.as_ref().map_or(u64::MAX, |own| own.filled()));
        // SAFETY: they are copies of those of a build on the device.
        let of = |(at, geometry)| unsafe { Geometry::of(geometry, ranges.get(at)?, info.flags) };
        let (flags, geometries) = (info.flags, geometries.iter().enumerate().map(of).collect());
        let target = written(cmd, info.dst_acceleration_structure, info.ty, bytes)?;
        Some(Build { target, source, bytes, flags, geometries })
    }
}

fn build(cmd: &mut CommandBuffer, call: &Call<CmdBuildAccelerationStructuresKHR>) {
    let mut elements = Vec::from_iter(call.infos().iter().enumerate().map(|(at, info)| {
        let count = info.geometry_count as usize;
        // SAFETY: one of the two arrays of geometries is given, and the ranges are null or as many.
        let (pointed, ranges) = unsafe {
            (
                slice(info.pp_geometries, count).iter().map(|&own| *own),
                slice(*call.pp_build_range_infos.add(at), count),
            )
        };
        BuildElement {
            info,
            geometries: info.geometries().iter().map(Valid::raw).chain(pointed).collect(),
            ranges: ranges.to_vec(),
        }
    }));
    let (all, known) = (
        Vec::from_iter(elements.iter().map(|element| element.build(cmd))),
        structures(&cmd.device).clone(),
    );
    for copy in jobs::inspect(&known, KernelDispatcher::new(cmd), &all) {
        let element = &mut elements[copy.element];
        copy.apply(&mut element.geometries[copy.geometry], &mut element.ranges[copy.geometry]);
    }
    let (infos, ranges): (Vec<_>, Vec<_>) = elements
        .iter()
        .map(|BuildElement { info, geometries, ranges }| {
            let info = BuildInfo {
                p_geometries: geometries.as_ptr(),
                pp_geometries: ptr::null(),
                ..info.raw()
            };
            (info, if ranges.len() < geometries.len() { ptr::null() } else { ranges.as_ptr() })
        })
        .unzip();
    let (p_infos, pp_build_range_infos) = (infos.as_ptr(), ranges.as_ptr());
    // SAFETY: it builds the same, from copies that a kernel writes first.
    unsafe {
        call.down_with(
            cmd,
            CmdBuildAccelerationStructuresKHR { p_infos, pp_build_range_infos, ..call.raw() },
        )
    }
}
