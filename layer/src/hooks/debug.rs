//! Callbacks, the names of objects, and labels.

use std::sync::atomic::Ordering;

use ash::vk::{self, Handle};

use super::live::{self, command_buffer};
use crate::context::voice::ObjectId;
use crate::device::Device;
use crate::vulkan::text;

/// Defines the hooks that create and destroy a kind of callback.
macro_rules! callback {
    ($create:ident, $destroy:ident, $info:ident, $callback:ident) => {
        pub unsafe extern "system" fn $create(
            handle: vk::Instance,
            info: *const vk::$info<'_>,
            allocator: *const vk::AllocationCallbacks<'_>,
            out: *mut vk::$callback,
        ) -> vk::Result {
            // SAFETY: a valid call. The handle is read only if it was written.
            unsafe {
                let instance = live::instance(handle);
                let result = (instance.next.$create)(handle, info, allocator, out);
                if result == vk::Result::SUCCESS {
                    instance.messengers.add(*out, (&*info).into());
                }
                result
            }
        }

        pub unsafe extern "system" fn $destroy(
            handle: vk::Instance,
            callback: vk::$callback,
            allocator: *const vk::AllocationCallbacks<'_>,
        ) {
            // SAFETY: a valid call.
            unsafe {
                let instance = live::instance(handle);
                instance.messengers.remove(callback);
                (instance.next.$destroy)(handle, callback, allocator);
            }
        }
    };
}

callback!(
    create_messenger,
    destroy_messenger,
    DebugUtilsMessengerCreateInfoEXT,
    DebugUtilsMessengerEXT
);
callback!(
    create_report_callback,
    destroy_report_callback,
    DebugReportCallbackCreateInfoEXT,
    DebugReportCallbackEXT
);

/// Names an object. If that selects a pipeline or a shader object, commands that are recorded from now on check it.
fn name(device: &Device, object: ObjectId, name: &str) {
    let (voice, settings) = (&device.driver.voice, device.driver.settings());
    voice.set_name(object, name);
    if settings.selects_every_shader() || !settings.selects_shader(&[name], false) {
        return;
    }
    let program = match object {
        ObjectId(vk::ObjectType::PIPELINE, raw) => device.pipelines.get(Handle::from_raw(raw)),
        ObjectId(vk::ObjectType::SHADER_EXT, raw) => {
            device.shader_objects.with(Handle::from_raw(raw), |own| own.program.clone())
        }
        _ => None,
    };
    match program.as_ref().map(|program| (&program.object.forms, program.is_checked())) {
        Some((Some((forms, _)), _)) => forms.is_selected.store(true, Ordering::Relaxed),
        Some((None, false)) => voice.unchecked(
            &format!("{} is selected by its name, and runs without checks", object.describe(Some(name))),
            "it cannot be made again with checks; select it by the name or the source file of a shader module",
        ),
        _ => {}
    }
}

pub unsafe extern "system" fn set_name(
    handle: vk::Device,
    info: *const vk::DebugUtilsObjectNameInfoEXT<'_>,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let (device, info) = (live::device(handle), &*info);
        name(&device, ObjectId(info.object_type, info.object_handle), &text(info.p_object_name));
        (device.driver.next.set_name)(handle, info)
    }
}

pub unsafe extern "system" fn set_marker_name(
    handle: vk::Device,
    info: *const vk::DebugMarkerObjectNameInfoEXT<'_>,
) -> vk::Result {
    // SAFETY: a valid call.
    unsafe {
        let (device, info) = (live::device(handle), &*info);
        // The two extensions give the same numbers to the types that findings name.
        let object = ObjectId(vk::ObjectType::from_raw(info.object_type.as_raw()), info.object);
        name(&device, object, &text(info.p_object_name));
        (device.driver.next.set_marker_name)(handle, info)
    }
}

/// Defines the hooks that begin and end a kind of label in a command buffer.
macro_rules! label {
    ($begin:ident, $end:ident, $info:ident, $name:ident) => {
        pub unsafe extern "system" fn $begin(
            commands: vk::CommandBuffer,
            info: *const vk::$info<'_>,
        ) {
            let own = command_buffer(commands);
            // SAFETY: a valid call.
            unsafe {
                own.recorder.lock().labels().begin(&text((*info).$name));
                (own.device.driver.next.$begin)(commands, info);
            }
        }

        pub unsafe extern "system" fn $end(commands: vk::CommandBuffer) {
            let own = command_buffer(commands);
            own.recorder.lock().labels().end();
            // SAFETY: a valid call.
            unsafe { (own.device.driver.next.$end)(commands) }
        }
    };
}

label!(begin_label, end_label, DebugUtilsLabelEXT, p_label_name);
label!(begin_marker, end_marker, DebugMarkerMarkerInfoEXT, p_marker_name);

pub unsafe extern "system" fn begin_queue_label(
    queue: vk::Queue,
    info: *const vk::DebugUtilsLabelEXT<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(queue);
        device.queues.label(queue, Some(&text((*info).p_label_name)));
        (device.driver.next.begin_queue_label)(queue, info);
    }
}

pub unsafe extern "system" fn end_queue_label(queue: vk::Queue) {
    // SAFETY: a valid call.
    unsafe {
        let device = live::device(queue);
        device.queues.label(queue, None);
        (device.driver.next.end_queue_label)(queue);
    }
}
