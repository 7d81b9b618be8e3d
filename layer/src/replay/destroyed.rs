//! When commands are played from a transcript, makes sure that the driver is given no object that has been
//! destroyed since they were captured. The application may not submit such a command buffer, but some do.

use std::sync::Arc;

use bumpalo::Bump;

use crate::command_buffer::{COMMAND_BUFFERS, CommandBuffer};
use crate::context::debug_output::ObjectId;
use crate::descriptors::descriptor::Run;
use crate::ffi::deep_copy::{Circumstances, Copier};
use crate::ffi::registry::{Element, Structure};
use crate::ffi::vk::{Handle, ObjectType as Type};
use crate::ffi::*;
use crate::record::{BindPoint, KeptCall, Recording};
use crate::resources::resource::{Epoch, Resource, Resources};

/// Commands on which no later one depends for its state or its number.
const TRANSFERS: [&str; 9] = [
    "CmdBlitImage",
    "CmdClearColorImage",
    "CmdClearDepthStencilImage",
    "CmdCopyBuffer",
    "CmdCopyImage",
    "CmdCopyQueryPoolResults",
    "CmdFillBuffer",
    "CmdResolveImage",
    "CmdUpdateBuffer",
];

pub const DESTROYED: &str = "an object that one of its commands names was destroyed";

/// A copy in `memory` of the arguments of `call`, with a null handle for all that has gone since `ended`, and whether
/// there is any such.
///
/// # Safety
/// `call` is from a complete transcript, and `structure` describes its command.
unsafe fn copy(
    cmd: &CommandBuffer,
    (call, structure): (KeptCall, &'static Structure),
    ended: Epoch,
    memory: &Bump,
) -> Result<(*mut u8, bool), &'static str> {
    let mut has_lost = false;
    let mut visit = |ty, handle: *mut u8, is_doubtful| {
        // The copier leaves out the one view that may be garbage, that of a sampler's descriptor.
        if ty == Type::COMMAND_BUFFER || is_doubtful && ty != Type::IMAGE_VIEW {
            return;
        }
        // SAFETY: the other handles have 64 bits, and this one is in the copy.
        let handle = unsafe { &mut *handle.cast::<u64>() };
        if *handle != 0 && !is_alive(cmd, ObjectId(ty, *handle), ended) {
            (*handle, has_lost) = (0, true);
        }
    };
    let circumstances = Circumstances { is_secondary: cmd.is_secondary, ..Default::default() };
    let mut copier = Copier { memory, circumstances, visit: Some(&mut visit) };
    // SAFETY: as the caller promises.
    let copy = unsafe { copier.array(Element::Of(structure), call.arguments, 1, None) }?;
    Ok((copy, has_lost))
}

/// Whether [`without`] can do for a command that names something destroyed.
fn can_go_without(command: CommandId, structure: &Structure) -> bool {
    use CommandId::*;
    matches!(
        command,
        CmdPipelineBarrier | CmdPipelineBarrier2 | CmdPushDescriptorSet | CmdPushDescriptorSet2
    ) || TRANSFERS.iter().any(|start| structure.name.starts_with(start))
}

/// The same for `call`. `None` if it names nothing that has gone since `ended`.
///
/// # Safety
/// As for [`copy`].
pub unsafe fn is_bearable(
    cmd: &CommandBuffer,
    (call, structure): (KeptCall, &'static Structure),
    ended: Epoch,
    memory: &Bump,
) -> Option<bool> {
    if call.command == CommandId::CmdExecuteCommands {
        // SAFETY: it is that command's.
        let call = unsafe { Valid::<CmdExecuteCommands>::new(&*call.arguments.cast()) };
        return call
            .command_buffers()
            .iter()
            .any(|&own| COMMAND_BUFFERS.get(own).is_none())
            .then_some(false);
    }
    // SAFETY: as the caller promises.
    let (_, has_lost) = unsafe { copy(cmd, (call, structure), ended, memory) }.ok()?;
    has_lost.then(|| can_go_without(call.command, structure))
}

/// What [`copy`] gives, or `None` if the call is to be left out. `original` knows what was pushed the first time.
///
/// # Safety
/// As for [`copy`].
pub unsafe fn without(
    cmd: &mut CommandBuffer,
    (call @ KeptCall { command, arguments }, structure): (KeptCall, &'static Structure),
    (original, ended): (Option<&Recording>, Epoch),
    memory: &Bump,
) -> Result<Option<*mut u8>, &'static str> {
    // SAFETY: as the caller promises.
    let (copy, has_lost) = unsafe { copy(cmd, (call, structure), ended, memory) }?;
    match command {
        _ if !has_lost => {}
        _ if !can_go_without(command, structure) => return Err(DESTROYED),
        // The hook that is nearest to the driver leaves out the barriers of null handles.
        CommandId::CmdPipelineBarrier | CommandId::CmdPipelineBarrier2 => {}
        CommandId::CmdPushDescriptorSet => {
            // SAFETY: it is that command's.
            let call = unsafe { Valid::<CmdPushDescriptorSet>::new(&*arguments.cast()) };
            let points = BindPoint::of(call.pipeline_bind_point);
            push_survivors(
                cmd,
                (original, ended),
                points,
                (call.layout, call.set),
                call.descriptor_writes(),
            );
            return Ok(None);
        }
        CommandId::CmdPushDescriptorSet2 => {
            // SAFETY: it is that command's.
            let info = unsafe { Valid::<CmdPushDescriptorSet2>::new(&*arguments.cast()) }
                .push_descriptor_set_info();
            let points = BindPoint::with(info.stage_flags);
            push_survivors(
                cmd,
                (original, ended),
                points,
                (info.layout, info.set),
                info.descriptor_writes(),
            );
            return Ok(None);
        }
        _ => return Ok(None),
    }
    Ok(Some(copy))
}

fn push_survivors(
    cmd: &mut CommandBuffer,
    (original, ended): (Option<&Recording>, Epoch),
    points: impl IntoIterator<Item = BindPoint>,
    (layout, set): (vk::PipelineLayout, u32),
    writes: &[Valid<vk::WriteDescriptorSet<'_>>],
) {
    let objects = &cmd.device.objects;
    let find = |id: ObjectId| {
        survivor(&objects.resources, id, ended).or_else(|| {
            let mut lost = original
                .iter()
                .flat_map(|own| &own.judged.pushed)
                .filter_map(|slot| slot.contents.lost());
            let known = lost.find(|resource| resource.id == id).cloned();
            known.or_else(|| (id.1 != 0).then(|| Resource::destroyed(id, Default::default(), None)))
        })
    };
    for point in points {
        cmd.recorder.push_descriptors(
            objects,
            (point, layout, set),
            writes.iter().map(Run::of_write),
            find,
        );
        cmd.recorder.push_survivors((point, layout, set));
    }
}

/// The resource that had the handle at `ended`, if it can still be used. A later one may have got the handle.
fn survivor(resources: &Resources, id: ObjectId, ended: Epoch) -> Option<Arc<Resource>> {
    resources.get(id).filter(|own| own.created <= ended && own.destruction().is_none())
}

/// True of the types of object that the layer does not follow.
fn is_alive(cmd: &CommandBuffer, id: ObjectId, ended: Epoch) -> bool {
    let (device, ObjectId(ty, raw)) = (&cmd.device, id);
    let objects = &device.objects;
    match ty {
        Type::BUFFER
        | Type::BUFFER_VIEW
        | Type::IMAGE
        | Type::IMAGE_VIEW
        | Type::SAMPLER
        | Type::ACCELERATION_STRUCTURE_KHR => survivor(&objects.resources, id, ended).is_some(),
        Type::FRAMEBUFFER => objects
            .framebuffers
            .get(Handle::from_raw(raw))
            .is_some_and(|known| known.views.iter().all(|&view| is_alive(cmd, view.into(), ended))),
        Type::RENDER_PASS => objects.render_passes.get(Handle::from_raw(raw)).is_some(),
        Type::DESCRIPTOR_SET => objects.sets.summary(Handle::from_raw(raw)).is_some(),
        Type::DESCRIPTOR_SET_LAYOUT => device.set_layouts.get(Handle::from_raw(raw)).is_some(),
        Type::PIPELINE => device.pipelines.get(Handle::from_raw(raw)).is_some(),
        Type::SHADER_EXT => device.shader_objects.with(Handle::from_raw(raw), |_| ()).is_some(),
        Type::PIPELINE_LAYOUT => {
            let layout = Handle::from_raw(raw);
            cmd.recorder.layouts.contains_key(&layout) || objects.layouts.get(layout).is_some()
        }
        _ => true,
    }
}
