//! Puts every command into its command buffer's transcript, before any hook sees it.

use std::sync::Arc;

use backtrace::Backtrace;

use crate::command_buffer::{COMMAND_BUFFERS, CommandBuffer};
use crate::ffi::deep_copy::NotUnderstood;
use crate::ffi::*;

/// Inlined, so that each command keeps only what it needs.
#[inline(always)]
pub fn capture<C: Command>(cmd: &mut CommandBuffer, call: &Valid<C>) {
    if C::ID == CommandId::BeginCommandBuffer {
        cmd.transcript.clear();
        cmd.recorder.layouts.clear();
        cmd.recorder.not_understood = None;
    }
    if cmd.device.driver.settings().backtraces {
        keep_backtrace(cmd, C::NAME);
    }
    let kept = if C::ID == CommandId::ResetCommandBuffer {
        Ok(())
    } else if let Some(push) = call.downcast::<CmdPushDescriptorSetWithTemplate>() {
        template(cmd, push.raw())
    } else if let Some(push) = call.downcast::<CmdPushDescriptorSetWithTemplate2>() {
        template2(cmd, push.push_descriptor_set_with_template_info())
    } else if let Some(execute) = call.downcast::<CmdExecuteCommands>() {
        cmd.transcript.append(call, cmd.is_secondary).and(take_in(cmd, execute.command_buffers()))
    } else {
        cmd.transcript.append(call, cmd.is_secondary)
    };
    if let Err(structure) = kept {
        note_gap(cmd, structure);
    }
}

#[cold]
fn note_gap(cmd: &mut CommandBuffer, structure: NotUnderstood) {
    log::debug!("a command buffer cannot be recorded again: {structure} is not understood");
    cmd.recorder.not_understood.get_or_insert(structure);
}

/// Backtraces take too long to be made for commands that no finding can name.
#[cold]
fn keep_backtrace(cmd: &mut CommandBuffer, command: &str) {
    let passive = ["Bind", "End", "PipelineBarrier", "Push", "Set"];
    if command
        .strip_prefix("vkCmd")
        .is_some_and(|rest| !passive.iter().any(|start| rest.starts_with(start)))
    {
        let backtrace = Arc::new(Backtrace::new_unresolved());
        cmd.recorder.set_backtrace(&backtrace);
        cmd.transcript.backtraces.push((cmd.transcript.calls.len(), backtrace));
    }
}

/// A primary has the contents of its secondaries, and can be recorded again only if they can.
fn take_in(
    cmd: &mut CommandBuffer,
    secondaries: &[vk::CommandBuffer],
) -> Result<(), NotUnderstood> {
    let others = secondaries.iter().filter(|&&other| other != cmd.recorder.recording.handle);
    let mut result = Ok(());
    for other in others.filter_map(|&other| COMMAND_BUFFERS.get(other)) {
        let other = other.state.lock();
        cmd.transcript.contents.add(other.transcript.contents);
        result = result.and(other.recorder.not_understood.map_or(Ok(()), Err));
    }
    result
}

fn template(
    cmd: &mut CommandBuffer,
    push: CmdPushDescriptorSetWithTemplate,
) -> Result<(), NotUnderstood> {
    let template = cmd
        .device
        .templates
        .get(push.descriptor_update_template)
        .ok_or("DescriptorUpdateTemplate")?;
    // SAFETY: both are of the running call.
    unsafe { cmd.transcript.append_template(&template, (push.layout, push.set, push.p_data)) }
}

fn template2(
    cmd: &mut CommandBuffer,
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
        cmd,
        CmdPushDescriptorSetWithTemplate { descriptor_update_template, layout, set, p_data },
    )
}
