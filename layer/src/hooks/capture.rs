//! Puts every command into its command buffer's transcript, and then passes it on: to the layer's
//! hook for it if there is one, and else to the next layer.

use std::ffi::CStr;
use std::sync::Arc;

use ash::vk::{self, Handle};
use backtrace::Backtrace;

use super::erased;
use super::live::{COMMAND_BUFFERS, CommandBuffer, command_buffer};
use crate::device::Device;
use crate::vulkan::deep_copy::NotUnderstood;
use crate::vulkan::functions::resolve;
use crate::vulkan::registry::commands::{Address, Cmd, arguments};
use crate::vulkan::{registry, slice};

/// Where each of [`Cmd::ALL`] goes once it is captured.
pub fn onward(
    next: impl Fn(&CStr) -> vk::PFN_vkVoidFunction,
) -> Box<[unsafe extern "system" fn()]> {
    let lookup = |name: &CStr| next(name).map(|next| super::device_hook(name).unwrap_or(next));
    // SAFETY: each gets its type back before it is called.
    Cmd::ALL.iter().map(|command| unsafe { resolve(command.names(), &lookup) }).collect()
}

macro_rules! define_hooks {
    ($($name:ident [$($alias:literal)+] ($($parameter:ident: $ty:ty),*) $(-> $result:ty)?;)+) => {
        pub fn hook(name: &CStr) -> vk::PFN_vkVoidFunction {
            match Cmd::ALL.iter().find(|command| command.names().contains(&name))? {
                $(Cmd::$name => {
                    unsafe extern "system" fn hook(commands: vk::CommandBuffer, $($parameter: $ty),*) $(-> $result)? {
                        let own = command_buffer(commands);
                        // SAFETY: a valid call is kept and passed on.
                        unsafe {
                            capture(&own, Cmd::$name, arguments::$name { $($parameter),* });
                            let onward: unsafe extern "system" fn(vk::CommandBuffer, $($ty),*) $(-> $result)? =
                                std::mem::transmute(own.device.onward[Cmd::$name as usize]);
                            onward(commands, $($parameter),*)
                        }
                    }
                    erased!(hook)
                })+
            }
        }

        /// Makes a call that was captured. Returns whether it succeeded.
        ///
        /// # Safety
        /// `arguments` are those of `command`, and the call is valid.
        pub unsafe fn pass_on(device: &Device, commands: vk::CommandBuffer, command: Cmd, arguments: *const u8) -> bool {
            match command {
                // SAFETY: as the caller promises.
                $(Cmd::$name => unsafe {
                    let arguments::$name { $($parameter),* } = *arguments.cast();
                    let onward: unsafe extern "system" fn(vk::CommandBuffer, $($ty),*) $(-> $result)? =
                        std::mem::transmute(device.onward[command as usize]);
                    is_success(onward(commands, $($parameter),*))
                })+
            }
        }
    };
}
registry::commands!(define_hooks);

/// `result` is `()` or a `VkResult`.
fn is_success<T: Default + PartialEq>(result: T) -> bool {
    result == T::default()
}

/// Inlined, so that each hook keeps only what its command needs.
///
/// # Safety
/// `given` is the structure of `command`, with the arguments of the valid call that is running.
#[inline(always)]
unsafe fn capture<Arguments: Copy>(own: &CommandBuffer, command: Cmd, given: Arguments) {
    let raw = std::ptr::from_ref(&given);
    // SAFETY: as the caller promises. The application lets only one call record at a time.
    let kept = unsafe {
        let transcript = &mut *own.transcript.get();
        if command == Cmd::BeginCommandBuffer {
            transcript.clear();
            own.recorder.lock().begin_transcript();
        }
        if own.device.keeps_backtraces && can_be_blamed(command) {
            let backtrace = Arc::new(Backtrace::new_unresolved());
            own.recorder.lock().set_backtrace(&backtrace);
            transcript.backtraces.push((transcript.calls.len(), backtrace));
        }
        match command {
            Cmd::CmdPushDescriptorSetWithTemplate => capture_template(own, *raw.cast()),
            Cmd::CmdPushDescriptorSetWithTemplate2 => capture_template2(own, *raw.cast()),
            Cmd::CmdExecuteCommands => (transcript.append(command, given, own.is_secondary))
                .and(all_understood(*raw.cast())),
            _ => transcript.append(command, given, own.is_secondary),
        }
    };
    if let Err(structure) = kept {
        note_gap(own, structure);
    }
}

#[cold]
fn note_gap(own: &CommandBuffer, structure: NotUnderstood) {
    log::debug!("a command buffer cannot be recorded again: {structure} is not understood");
    own.recorder.lock().not_understood.get_or_insert(structure);
}

/// Whether a finding can name it. Backtraces take too long to be made for the others.
#[cold]
fn can_be_blamed(command: Cmd) -> bool {
    let name = command.structure().name;
    let passive = ["Begin", "CmdBind", "CmdEnd", "CmdPipelineBarrier", "CmdPush", "CmdSet"];
    !passive.iter().any(|start| name.starts_with(start))
}

/// A primary can be recorded again only if its secondaries can.
unsafe fn all_understood(given: arguments::CmdExecuteCommands) -> Result<(), NotUnderstood> {
    // SAFETY: the caller's call is valid.
    let secondaries = unsafe { slice(given.p_command_buffers.cast(), given.command_buffer_count) };
    let gap = |&secondary| COMMAND_BUFFERS.in_call(secondary)?.recorder.lock().not_understood;
    secondaries.iter().find_map(gap).map_or(Ok(()), Err)
}

unsafe fn capture_template(
    own: &CommandBuffer,
    push: arguments::CmdPushDescriptorSetWithTemplate,
) -> Result<(), NotUnderstood> {
    // SAFETY: as in `capture`.
    unsafe {
        let template = own.device.templates.named(push.descriptor_update_template);
        let template = template.ok_or("DescriptorUpdateTemplate")?;
        (*own.transcript.get()).append_template(push, template.bind_point, &template.entries)
    }
}

unsafe fn capture_template2(
    own: &CommandBuffer,
    given: arguments::CmdPushDescriptorSetWithTemplate2,
) -> Result<(), NotUnderstood> {
    // SAFETY: as in `capture`.
    unsafe {
        let info: &vk::PushDescriptorSetWithTemplateInfoKHR<'_> =
            &*given.p_push_descriptor_set_with_template_info.cast();
        if !info.p_next.is_null() {
            return Err("PushDescriptorSetWithTemplateInfo");
        }
        let push = arguments::CmdPushDescriptorSetWithTemplate {
            descriptor_update_template: info.descriptor_update_template.as_raw(),
            layout: info.layout.as_raw(),
            set: info.set,
            p_data: info.p_data.cast(),
        };
        capture_template(own, push)
    }
}
