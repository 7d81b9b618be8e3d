//! Keeps objects that were destroyed after recording from the driver, when a command buffer is
//! recorded again. The application may not submit such a command buffer, but some do.

use ash::vk::{self, Handle, ObjectType as Type};
use bumpalo::Bump;

use super::live::CommandBuffer;
use crate::command::{BindPoint, Call, Recording};
use crate::context::voice::ObjectId;
use crate::descriptors::descriptor::Run;
use crate::resources::resource::{Epoch, Resource};
use crate::vulkan::deep_copy::{Circumstances, Copier};
use crate::vulkan::registry::Element;
use crate::vulkan::registry::commands::{Cmd, arguments};
use crate::vulkan::slice;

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

/// Drops the barriers of destroyed resources from an array of either form.
macro_rules! prune {
    ($own:ident, $info:ident, $buffer:ty, $image:ty) => {{
        let buffers = $info.p_buffer_memory_barriers.cast::<$buffer>().cast_mut();
        retain(buffers, &mut $info.buffer_memory_barrier_count, |own| !own.buffer.is_null());
        let images = $info.p_image_memory_barriers.cast::<$image>().cast_mut();
        retain(images, &mut $info.image_memory_barrier_count, |own| {
            // The transition keeps its place in the list, and moves nothing.
            if own.image.is_null() && own.old_layout != own.new_layout {
                let mut recorder = $own.recorder.lock();
                let (transitions, after) = recorder.transitions();
                transitions.add(after, own.image, &own.subresource_range, own.new_layout);
            }
            !own.image.is_null()
        });
    }};
}

/// A copy in `memory` of the arguments of `call`, which names nothing that has gone since `ended`.
/// `None` if the call is to be left out.
///
/// # Safety
/// `call` is from a complete transcript, which is being played into `own`.
pub unsafe fn without(
    own: &CommandBuffer,
    Call { command, arguments }: Call,
    (original, ended): (&Recording, Epoch),
    memory: &Bump,
) -> Result<Option<*mut u8>, &'static str> {
    let mut has_lost = false;
    let mut visit = |ty, handle: *mut u8, is_doubtful| {
        // The copier leaves out the one view that may be garbage, that of a sampler's descriptor.
        if ty == Type::COMMAND_BUFFER || is_doubtful && ty != Type::IMAGE_VIEW {
            return;
        }
        // SAFETY: the other handles have 64 bits, and this one is in the copy.
        let handle = unsafe { &mut *handle.cast::<u64>() };
        if *handle != 0 && !is_alive(own, ObjectId(ty, *handle), ended) {
            (*handle, has_lost) = (0, true);
        }
    };
    let circumstances = Circumstances { is_secondary: own.is_secondary, ..Default::default() };
    let mut copier = Copier { memory, circumstances, visit: Some(&mut visit) };
    let structure = command.structure();
    // SAFETY: as the caller promises. Only the copy is changed.
    unsafe {
        let copy = copier.array(Element::Of(structure), arguments, 1, None)?;
        match command {
            _ if !has_lost => {}
            Cmd::CmdPipelineBarrier => {
                let call = &mut *copy.cast::<arguments::CmdPipelineBarrier>();
                prune!(own, call, vk::BufferMemoryBarrier<'_>, vk::ImageMemoryBarrier<'_>);
            }
            Cmd::CmdPipelineBarrier2 => {
                let info = (*copy.cast::<arguments::CmdPipelineBarrier2>()).p_dependency_info;
                let info = &mut *info.cast::<vk::DependencyInfo<'_>>().cast_mut();
                prune!(own, info, vk::BufferMemoryBarrier2<'_>, vk::ImageMemoryBarrier2<'_>);
            }
            Cmd::CmdPushDescriptorSet => {
                let call = &*arguments.cast::<arguments::CmdPushDescriptorSet>();
                let point =
                    BindPoint::of(vk::PipelineBindPoint::from_raw(call.pipeline_bind_point));
                let writes = slice(call.p_descriptor_writes.cast(), call.descriptor_write_count);
                push_survivors(
                    own,
                    (original, ended),
                    point,
                    (Handle::from_raw(call.layout), call.set),
                    writes,
                );
                return Ok(None);
            }
            Cmd::CmdPushDescriptorSet2 => {
                let call = &*arguments.cast::<arguments::CmdPushDescriptorSet2>();
                let info: &vk::PushDescriptorSetInfoKHR<'_> =
                    &*call.p_push_descriptor_set_info.cast();
                let writes = slice(info.p_descriptor_writes, info.descriptor_write_count);
                push_survivors(
                    own,
                    (original, ended),
                    BindPoint::with(info.stage_flags),
                    (info.layout, info.set),
                    writes,
                );
                return Ok(None);
            }
            _ if TRANSFERS.iter().any(|start| structure.name.starts_with(start)) => {
                return Ok(None);
            }
            _ => return Err("an object that one of its commands names was destroyed"),
        }
        Ok(Some(copy))
    }
}

/// # Safety
/// `writes` are from the transcript of `original`.
unsafe fn push_survivors(
    own: &CommandBuffer,
    (original, ended): (&Recording, Epoch),
    points: impl IntoIterator<Item = BindPoint>,
    (layout, set): (vk::PipelineLayout, u32),
    writes: &[vk::WriteDescriptorSet<'_>],
) {
    // The recorder is locked while this is asked, and resources do not need it.
    let find = |id: ObjectId| match id.1 == 0 || is_alive(own, id, ended) {
        true => own.device.objects.resources.get(id),
        false => {
            let mut lost = original.judged.pushed.iter().filter_map(|slot| slot.contents.lost());
            let known = lost.find(|resource| resource.id == id).cloned();
            known.or_else(|| Some(Resource::destroyed(id, Default::default(), None)))
        }
    };
    for point in points {
        // SAFETY: as the caller promises.
        let runs = writes.iter().map(|write| unsafe { Run::of_write(write) });
        own.recorder.lock().push_survivors(&own.device.objects, (point, layout, set), runs, find);
    }
}

/// True of the types of object that the layer does not follow.
fn is_alive(own: &CommandBuffer, id: ObjectId, ended: Epoch) -> bool {
    let (device, ObjectId(ty, raw)) = (&own.device, id);
    let objects = &device.objects;
    match ty {
        Type::BUFFER
        | Type::BUFFER_VIEW
        | Type::IMAGE
        | Type::IMAGE_VIEW
        | Type::SAMPLER
        | Type::ACCELERATION_STRUCTURE_KHR => {
            // A later resource may have got the handle.
            objects
                .resources
                .get(id)
                .is_some_and(|own| own.created <= ended && own.fate().is_none())
        }
        Type::FRAMEBUFFER => objects
            .framebuffers
            .get(Handle::from_raw(raw))
            .is_some_and(|known| known.views.iter().all(|&view| is_alive(own, view.into(), ended))),
        Type::RENDER_PASS => objects.render_passes.get(Handle::from_raw(raw)).is_some(),
        Type::DESCRIPTOR_SET => objects.sets.outline(Handle::from_raw(raw)).is_some(),
        Type::DESCRIPTOR_SET_LAYOUT => device.set_layouts.get(Handle::from_raw(raw)).is_some(),
        Type::PIPELINE => device.pipelines.get(Handle::from_raw(raw)).is_some(),
        Type::SHADER_EXT => device.shader_objects.with(Handle::from_raw(raw), |_| ()).is_some(),
        Type::PIPELINE_LAYOUT => {
            let layout = Handle::from_raw(raw);
            own.recorder.lock().holds_layout(layout) || objects.layouts.get(layout).is_some()
        }
        _ => true,
    }
}

/// # Safety
/// `array` has `count` elements, which may be changed.
unsafe fn retain<T: Copy>(array: *mut T, count: &mut u32, mut keep: impl FnMut(&T) -> bool) {
    for index in 0..std::mem::take(count) as usize {
        // SAFETY: as the caller promises.
        unsafe {
            if keep(&*array.add(index)) {
                *array.add(*count as usize) = *array.add(index);
                *count += 1;
            }
        }
    }
}
