//! The names of objects, and labels.

use std::ffi::CStr;
use std::sync::atomic::Ordering;

use crate::context::debug_output::ObjectId;
use crate::device::Device;
use crate::ffi::vk::Handle;
use crate::ffi::*;

pub fn add(Device { hooks, command_hooks, .. }: &mut Device) {
    hooks.before(|device, call: &Valid<SetDebugUtilsObjectNameEXT>| {
        let info = call.name_info();
        name(device, ObjectId(info.object_type, info.object_handle), info.object_name());
    });
    hooks.before(|device, call: &Valid<DebugMarkerSetObjectNameEXT>| {
        let info = call.name_info();
        // The two extensions give the same numbers to the types that findings name.
        name(
            device,
            ObjectId(vk::ObjectType::from_raw(info.object_type.as_raw()), info.object),
            info.object_name(),
        );
    });
    hooks.before(|device, call: &Valid<QueueBeginDebugUtilsLabelEXT>| {
        device.queues.label(call.queue, Some(&call.label_info().label_name().to_string_lossy()));
    });
    hooks.before(|device, call: &Valid<QueueEndDebugUtilsLabelEXT>| {
        device.queues.label(call.queue, None)
    });
    command_hooks.before(|cmd, call: &Valid<CmdBeginDebugUtilsLabelEXT>| {
        cmd.recorder.recording.labels.begin(&call.label_info().label_name().to_string_lossy());
    });
    command_hooks.before(|cmd, call: &Valid<CmdDebugMarkerBeginEXT>| {
        cmd.recorder.recording.labels.begin(&call.marker_info().marker_name().to_string_lossy());
    });
    command_hooks
        .before(|cmd, _: &Valid<CmdEndDebugUtilsLabelEXT>| cmd.recorder.recording.labels.end());
    command_hooks
        .before(|cmd, _: &Valid<CmdDebugMarkerEndEXT>| cmd.recorder.recording.labels.end());
}

/// Names an object. If that selects a pipeline or a shader object, commands that are recorded from now on check it.
fn name(device: &Device, object: ObjectId, name: &CStr) {
    let name = &*name.to_string_lossy();
    let (debug, settings) = (&device.driver.debug, device.driver.settings());
    debug.set_name(object, name);
    if settings.selects_every_shader() || !settings.selects_shader(&[name], false) {
        return;
    }
    let program = match object {
        ObjectId(vk::ObjectType::PIPELINE, raw) => device.pipelines.get(Handle::from_raw(raw)),
        ObjectId(vk::ObjectType::SHADER_EXT, raw) => device.shader_program(Handle::from_raw(raw)),
        _ => None,
    };
    match program.as_ref().map(|program| (&program.object.forms, program.is_checked())) {
        Some((Some((forms, _)), _)) => forms.is_selected.store(true, Ordering::Relaxed),
        Some((None, false)) => debug.unchecked(
            &format!("{} is selected by its name, and runs without checks", object.describe(Some(name))),
            "it cannot be made again with checks; select it by the name or the source file of a shader module",
        ),
        _ => {}
    }
}
