//! Keeps the commands of a render pass from the hooks and the driver until the pass ends.
//!
//! What checks an indirect draw must be recorded before the draw's pass, and a pass without one must get nothing. So on
//! a device that may have such draws, a pass goes only into the transcript at first, and is played from there once its
//! contents are known.

use std::sync::atomic::Ordering;

use bumpalo::Bump;
use vksan_report::Finding;

use super::{destroyed, player};
use crate::command_buffer::{CommandBuffer, HeldPass, Holding, SharedCommandBuffer};
use crate::context::debug_output::ObjectId;
use crate::ffi::commands::Output;
use crate::ffi::hook::attempt;
use crate::ffi::vk::RenderingFlags as Flags;
use crate::ffi::*;
use crate::record::PassContents;
use crate::resources::resource::Epoch;

/// Takes a call that has just been captured through its hooks, now or later.
#[inline(always)]
pub fn run<C: Command<Level = CommandBufferLevel>>(
    shared: &SharedCommandBuffer,
    cmd: &mut CommandBuffer,
    call: &Valid<C>,
) -> C::Output {
    let may_hold = !matches!(cmd.holding, Holding::Nothing) || begun(call).is_some();
    let is_kept = may_hold && keep(shared, cmd, call);
    C::Output::NOTHING.filter(|_| is_kept).unwrap_or_else(|| shared.run(cmd, call))
}

/// The flags of the pass that `call` begins or resumes.
#[inline(always)]
fn begun<C: Command>(call: &Valid<C>) -> Option<Flags> {
    match C::ID {
        CommandId::CmdBeginRenderPass | CommandId::CmdBeginRenderPass2 => Some(Flags::empty()),
        _ => call.downcast::<CmdBeginRendering>().map(|own| own.rendering_info().flags),
    }
}

/// The pipeline layout that `call` names.
#[inline(always)]
fn layout_of<C: Command>(call: &Valid<C>) -> Option<vk::PipelineLayout> {
    macro_rules! layouts {
        ($($command:ident $($info:ident)?,)+) => {
            None$(.or_else(|| Some(call.downcast::<$command>()?$(.$info())?.layout)))+
        };
    }
    layouts! {
        CmdBindDescriptorSets, CmdBindDescriptorSets2 bind_descriptor_sets_info,
        CmdPushConstants, CmdPushConstants2 push_constants_info,
        CmdPushDescriptorSet, CmdPushDescriptorSet2 push_descriptor_set_info,
        CmdPushDescriptorSetWithTemplate, CmdPushDescriptorSetWithTemplate2 push_descriptor_set_with_template_info,
        CmdSetDescriptorBufferOffsetsEXT, CmdSetDescriptorBufferOffsets2EXT set_descriptor_buffer_offsets_info,
        CmdBindDescriptorBufferEmbeddedSamplersEXT,
        CmdBindDescriptorBufferEmbeddedSamplers2EXT bind_descriptor_buffer_embedded_samplers_info,
    }
}

/// Whether the call is dealt with. If not, it is next for the hooks.
#[inline]
fn keep<C: Command>(
    shared: &SharedCommandBuffer,
    cmd: &mut CommandBuffer,
    call: &Valid<C>,
) -> bool {
    use CommandId::*;
    if matches!(C::ID, BeginCommandBuffer | ResetCommandBuffer) {
        cmd.holding = Holding::Nothing;
    }
    // After a panic the transcript may lack a call.
    let is_captured = cmd.recorder.can_be_recorded_again() && !cmd.device.driver.debug.has_failed();
    let can_play = is_captured && C::Output::NOTHING.is_some();
    let (flags, calls) = (begun(call), cmd.transcript.calls.len());
    if let (Holding::Nothing, Some(flags)) = (&cmd.holding, flags)
        && can_play
        && !flags.contains(Flags::RESUMING)
        && cmd.device.has_indirect_buffers.load(Ordering::Relaxed)
    {
        cmd.transcript.contents = PassContents::default();
        let (calls, began) = (calls - 1..calls, Epoch::end());
        cmd.holding =
            Holding::Pass(HeldPass { calls, began, is_inside: true, is_suspending: false });
    }
    let Holding::Pass(pass) = &mut cmd.holding else {
        return matches!(cmd.holding, Holding::Abandoned);
    };
    // A secondary between the parts of a pass may end that.
    if !can_play || (C::ID == CmdExecuteCommands && !pass.is_inside) {
        let can_be_gated_later = is_captured && !cmd.is_secondary;
        match C::ID == EndCommandBuffer && can_be_gated_later {
            true => cmd.transcript.contents.is_left_open = true,
            false => cmd.transcript.contents.add(PassContents::ANYTHING),
        }
        release(shared, cmd);
        return matches!(cmd.holding, Holding::Abandoned);
    }
    pass.calls.end = calls;
    if let Some(layout) = layout_of(call) {
        cmd.recorder.keep_layout(&cmd.device.objects, layout);
    }
    if let Some(flags) = flags {
        (pass.is_inside, pass.is_suspending) = (true, flags.contains(Flags::SUSPENDING));
    }
    if matches!(C::ID, CmdEndRenderPass | CmdEndRenderPass2 | CmdEndRendering | CmdEndRendering2KHR)
    {
        pass.is_inside = false;
        if !pass.is_suspending {
            release(shared, cmd);
        }
    }
    true
}

/// Plays the pass that is held.
fn release(shared: &SharedCommandBuffer, cmd: &mut CommandBuffer) {
    let Holding::Pass(HeldPass { calls, began, .. }) = std::mem::take(&mut cmd.holding) else {
        return;
    };
    let (contents, mut memory, mut lost_since) = (cmd.transcript.contents, Bump::new(), None);
    let kept = |cmd: &CommandBuffer, place: usize| {
        let call = cmd.transcript.calls[place];
        (call, player(call.command).expect("only such commands are captured"))
    };
    // That makes the command buffer invalid, but the driver would have had the object in time.
    if cmd.device.last_destruction.is_after(began) && !cmd.device.driver.debug.has_failed() {
        let now = Epoch::end();
        for place in calls.clone() {
            let (call, (structure, _)) = kept(cmd, place);
            // SAFETY: the call is from a complete transcript.
            let judge = |cmd: &mut _| unsafe {
                destroyed::is_bearable(cmd, (call, structure), now, &memory)
            };
            match guarded(cmd, structure.name, judge) {
                None => {}
                Some(true) => lost_since = Some(now),
                Some(false) => return abandon(cmd, structure.name),
            }
            memory.reset();
        }
    }
    // If the command buffer is recorded again, a pass that is left open has turned out to need it all.
    let again = if contents.is_left_open { PassContents::ANYTHING } else { contents };
    cmd.transcript.passes.push((calls.start, again));
    cmd.recorder.next_pass = Some(contents);
    let mut backtrace = cmd.transcript.backtraces.partition_point(|(own, _)| *own < calls.start);
    for place in calls {
        if let Some((_, own)) =
            cmd.transcript.backtraces.get(backtrace).filter(|own| own.0 == place)
        {
            cmd.recorder.set_backtrace(own);
            backtrace += 1;
        }
        let (call, (structure, play)) = kept(cmd, place);
        let arguments = lost_since.map_or(Some(call.arguments), |now| {
            let copy = |cmd: &mut _| {
                // SAFETY: as above.
                unsafe { destroyed::without(cmd, (call, structure), (None, now), &memory) }.ok()?
            };
            guarded(cmd, structure.name, copy).map(<*mut u8>::cast_const)
        });
        // SAFETY: the call was valid, and what is left of it names only objects that are alive.
        arguments.map(|arguments| unsafe { play(shared, cmd, arguments) });
    }
    // The call that has ended the wait is still to come.
    if let Some((_, own)) = cmd.transcript.backtraces.get(backtrace) {
        cmd.recorder.set_backtrace(own);
    }
}

/// A panic in `work` must not reach the application.
fn guarded<T>(
    mut cmd: &mut CommandBuffer,
    command: &str,
    work: impl FnMut(&mut CommandBuffer) -> Option<T>,
) -> Option<T> {
    attempt::<CommandBufferLevel, _>(&mut cmd, command, work, || false)?
}

/// Later commands may rely on what this pass binds, so they are left out too.
fn abandon(cmd: &mut CommandBuffer, command: &str) {
    cmd.holding = Holding::Abandoned;
    let debug = &cmd.device.driver.debug;
    let id = ObjectId::from(cmd.recorder.recording.handle);
    debug.warn_once(&Finding {
        id: "VUID-vkEndCommandBuffer-commandBuffer-00059".into(),
        title: "an object was destroyed while a command buffer that uses it was being recorded"
            .into(),
        notes: vec![
            format!(
                "it was given to vk{command} in a render pass of {}",
                id.describe(debug.name(id).as_deref())
            ),
            "that pass, and all that follows it in the command buffer, was left out".into(),
        ],
        objects: vec![id.with_name(debug.name(id))],
        count: 1,
        ..Finding::default()
    });
}
