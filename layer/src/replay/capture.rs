//! Puts every command into its command buffer's transcript, before any hook sees it.

use std::sync::Arc;

use backtrace::Backtrace;

use crate::command_buffer::{COMMAND_BUFFERS, CommandBuffer};
use crate::ffi::deep_copy::NotUnderstood;
use crate::ffi::*;

/// Inlined, so that each command keeps only what it needs.
#[inline(always)]
pub fn capture<C: Command>(own: &mut CommandBuffer, call: &Valid<C>) {
    if C::ID == CommandId::BeginCommandBuffer {
        own.transcript.clear();
        own.recorder.layouts.clear();
        own.recorder.not_understood = None;
    }
    if own.device.driver.settings().backtraces {
        keep_backtrace(own, C::NAME);
    }
    let kept = if C::ID == CommandId::ResetCommandBuffer {
        Ok(())
    } else if let Some(push) = call.downcast::<CmdPushDescriptorSetWithTemplate>() {
        template(own, push.raw())
    } else if let Some(push) = call.downcast::<CmdPushDescriptorSetWithTemplate2>() {
        template2(own, push.push_descriptor_set_with_template_info())
    } else if let Some(execute) = call.downcast::<CmdExecuteCommands>() {
        own.transcript
            .append(call, own.is_secondary)
            .and(all_understood(own, execute.command_buffers()))
    } else {
        own.transcript.append(call, own.is_secondary)
    };
    if let Err(structure) = kept {
        note_gap(own, structure);
    }
}

#[cold]
fn note_gap(own: &mut CommandBuffer, structure: NotUnderstood) {
    log::debug!("a command buffer cannot be recorded again: {structure} is not understood");
    own.recorder.not_understood.get_or_insert(structure);
}

/// Backtraces take too long to be made for commands that no finding can name.
#[cold]
fn keep_backtrace(own: &mut CommandBuffer, command: &str) {
    let passive = ["Bind", "End", "PipelineBarrier", "Push", "Set"];
    if command
        .strip_prefix("vkCmd")
        .is_some_and(|rest| !passive.iter().any(|start| rest.starts_with(start)))
    {
        let backtrace = Arc::new(Backtrace::new_unresolved());
        own.recorder.set_backtrace(&backtrace);
        own.transcript.backtraces.push((own.transcript.calls.len(), backtrace));
    }
}

/// A primary can be recorded again only if its secondaries can.
fn all_understood(
    own: &CommandBuffer,
    secondaries: &[vk::CommandBuffer],
) -> Result<(), NotUnderstood> {
    let mut others = secondaries.iter().filter(|&&other| other != own.recorder.recording.handle);
    others
        .find_map(|&other| COMMAND_BUFFERS.get(other)?.state.lock().recorder.not_understood)
        .map_or(Ok(()), Err)
}

fn template(
    own: &mut CommandBuffer,
    push: CmdPushDescriptorSetWithTemplate,
) -> Result<(), NotUnderstood> {
    let template = own
        .device
        .templates
        .get(push.descriptor_update_template)
        .ok_or("DescriptorUpdateTemplate")?;
    // SAFETY: both are of the running call.
    unsafe { own.transcript.append_template(&template, (push.layout, push.set, push.p_data)) }
}

fn template2(
    own: &mut CommandBuffer,
    info: &vk::PushDescriptorSetWithTemplateInfoKHR<'_>,
) -> Result<(), NotUnderstood> {
    let &vk::PushDescriptorSetWithTemplateInfoKHR {
        descriptor_update_template,
        layout,
        set,
        p_data,
        ..
    } = info;
    if !info.p_next.is_null() {
        return Err("PushDescriptorSetWithTemplateInfo");
    }
    template(
        own,
        CmdPushDescriptorSetWithTemplate { descriptor_update_template, layout, set, p_data },
    )
}
