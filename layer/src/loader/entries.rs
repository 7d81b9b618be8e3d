//! The function that the application calls for each command. It finds the state of the object that
//! was called on, and takes the call through that object's hooks.
//!
//! The layer assumes here that each call is valid Vulkan, so that its pointers can be followed.

use std::ffi::{c_char, c_void};

use super::live::{DEVICES, INSTANCES, NEXT_DEVICES};
use crate::command_buffer::{COMMAND_BUFFERS, SharedCommandBuffer};
use crate::ffi::commands::{commands, name_has};
use crate::ffi::hook::attempt;
use crate::ffi::loader::DispatchKey;
use crate::ffi::vk::Handle;
use crate::ffi::*;
use crate::replay::{capture, held_pass};

/// A function as the loader takes it, which casts it back to the type that goes with its name.
pub fn erase(function: *const ()) -> vk::PFN_vkVoidFunction {
    // SAFETY: nothing calls it with this type.
    unsafe { std::mem::transmute::<*const (), vk::PFN_vkVoidFunction>(function) }
}

trait Enter: Sized {
    /// # Safety
    /// The call is valid, and `handle` is its first argument.
    unsafe fn enter<C: Command<Level = Self>>(handle: impl Handle, call: &Valid<C>) -> C::Output;
}

impl Enter for InstanceLevel {
    unsafe fn enter<C: Command<Level = Self>>(handle: impl Handle, call: &Valid<C>) -> C::Output {
        // SAFETY: as the caller promises.
        let instance = INSTANCES.get(unsafe { DispatchKey::of(handle) }).expect(INVALID);
        instance.hooks.run(&instance, call)
    }
}

impl Enter for DeviceLevel {
    #[inline]
    unsafe fn enter<C: Command<Level = Self>>(handle: impl Handle, call: &Valid<C>) -> C::Output {
        // SAFETY: as the caller promises.
        unsafe {
            let key = DispatchKey::of(handle);
            DEVICES.during_call(key, |device| match device {
                Some(device) => {
                    if const { destroys(C::NAME) } {
                        device.last_destruction.note();
                    }
                    let output = device.hooks.run(device, call);
                    device.driver.debug.announce_warnings();
                    output
                }
                None => call.raw().call(&next_of(key), vk::CommandBuffer::null()),
            })
        }
    }
}

impl Enter for CommandBufferLevel {
    #[inline]
    unsafe fn enter<C: Command<Level = Self>>(handle: impl Handle, call: &Valid<C>) -> C::Output {
        let handle = vk::CommandBuffer::from_raw(handle.as_raw());
        let run = |shared: &SharedCommandBuffer| {
            let mut state = shared.state.lock();
            let mut cmd = &mut *state;
            attempt::<Self, _>(&mut cmd, C::NAME, |cmd| capture(cmd, call), || false);
            let output = held_pass::run(shared, cmd, call);
            drop(state);
            shared.device.driver.debug.announce_warnings();
            output
        };
        // SAFETY: as the caller promises.
        unsafe {
            COMMAND_BUFFERS.during_call(handle, |shared| match shared {
                Some(shared) => run(shared),
                None => call.raw().call(&next_of(DispatchKey::of(handle)), handle),
            })
        }
    }
}

const fn destroys(command: &str) -> bool {
    name_has(command, "Destroy")
        || name_has(command, "Free")
        || name_has(command, "ResetDescriptorPool")
}

const INVALID: &str = "the application used an object that is not valid";

/// For an object that has no state, because the layer panicked when it was made.
#[cold]
fn next_of(key: DispatchKey) -> std::sync::Arc<Next> {
    NEXT_DEVICES.get(key).expect(INVALID)
}

macro_rules! first {
    ($first:ident $($rest:ident)*) => {
        $first
    };
}

macro_rules! define_entries {
    ($($name:ident $method:ident $aliases:tt $level:ident $(in $commands:ident)?
        ($($parameter:ident: $ty:ty),*) -> $output:ty;)+) => {
        #[allow(clippy::unused_unit)]
        pub fn entry(command: CommandId) -> vk::PFN_vkVoidFunction {
            erase(match command {$(
                CommandId::$name => {
                    unsafe extern "system" fn entry($($commands: vk::CommandBuffer,)? $($parameter: $ty),*) -> $output {
                        let _presence = Presence::enter();
                        // SAFETY: Vulkan requires that of the application.
                        unsafe { $level::enter(first!($($commands)? $($parameter)*), Valid::new(&$name { $($parameter),* })) }
                    }
                    entry as _
                }
            )+})
        }
    };
}
commands!(define_entries);
