//! Acceleration structures, as the resources that descriptors hold.

use std::sync::Arc;

use vksan_instrument::Check;

use crate::device::Device;
use crate::ffi::vk::AccelerationStructureTypeKHR as Level;
use crate::ffi::*;
use crate::resources::resource::{Detail, Resource};

pub fn add(Device { hooks, command_hooks, .. }: &mut Device) {
    hooks.after(|device, call: &Done<CreateAccelerationStructureKHR>| {
        let (info, resources) = (call.create_info(), &device.objects.resources);
        enter(
            device,
            call.acceleration_structure(),
            (info.ty, info.create_flags),
            resources.get(info.buffer),
        );
    });
    hooks.after(|device, call: &Done<CreateAccelerationStructure2KHR>| {
        let info = call.create_info();
        // Several buffers may have these addresses, and all are in the same memory.
        let holder = device.addresses.holder(info.address_range.address, info.address_range.size);
        let memory = holder.and_then(|holder| holder.buffer.parent().cloned());
        enter(device, call.acceleration_structure(), (info.ty, info.create_flags), memory);
    });
    hooks.before(|device, call: &Valid<DestroyAccelerationStructureKHR>| {
        device.destroy_resource(call.acceleration_structure)
    });
    // Lavapipe 26 builds with compute shaders, and puts back the pipeline but not the length of its
    // push constants. A bind does that, and costs next to nothing.
    command_hooks.after(|cmd, _: &Done<CmdBuildAccelerationStructuresKHR>| {
        cmd.recorder.bind_compute_again()
    });
    command_hooks.after(|cmd, _: &Done<CmdBuildAccelerationStructuresIndirectKHR>| {
        cmd.recorder.bind_compute_again()
    });
}

/// The structure goes when its `parent` does.
fn enter(
    device: &Device,
    handle: vk::AccelerationStructureKHR,
    (level, flags): (Level, vk::AccelerationStructureCreateFlagsKHR),
    parent: Option<Arc<Resource>>,
) {
    let leave_out = |what| device.driver.leave_out(Check::Rays, what);
    if level == Level::GENERIC {
        leave_out("the level of generic acceleration structures that rays start in");
    }
    if flags.contains(vk::AccelerationStructureCreateFlagsKHR::MOTION_NV) {
        leave_out("whether acceleration structures were built for motion");
    }
    let detail = if level == Level::BOTTOM_LEVEL { Detail::BottomLevel } else { Detail::Nothing };
    let resource = Resource::new(handle.into(), detail);
    parent.into_iter().for_each(|parent| resource.add_parent(parent));
    device.objects.resources.enter(resource);
}
