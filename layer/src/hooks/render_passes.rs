//! Render passes and framebuffers: the layouts that they change, and the work that goes before them.

use std::sync::Arc;

use ash::vk;

use super::lifetime::{creation, destruction, kept_creation, kept_destruction};
use super::live::{CommandBuffer, command_buffer};
use super::self_feeding;
use crate::resources::render_pass::{AttachmentLayout, Framebuffer, RenderPass};
use crate::vulkan::deep_copy::SubpassUse;
use crate::vulkan::{chain, slice};

/// Reads either form of a render pass's create info. The closures give the references that are
/// chained to a subpass, and a layout of the stencil's own.
macro_rules! read_pass {
    ($info:expr, $view_mask:expr, $chained:expr, $used_stencil:expr, $final_stencil:expr) => {{
        let density =
            chain::find::<vk::RenderPassFragmentDensityMapCreateInfoEXT<'_>>($info.p_next);
        let density = density.map(|own| own.fragment_density_map_attachment).map(|used| {
            AttachmentLayout { attachment: used.attachment, layout: used.layout, stencil: None }
        });
        // An attachment that a subpass only preserves stays as it is.
        let subpasses = slice($info.p_subpasses, $info.subpass_count).iter().map(|subpass| {
            let references = [
                slice(subpass.p_input_attachments, subpass.input_attachment_count),
                slice(subpass.p_color_attachments, subpass.color_attachment_count),
                slice(subpass.p_resolve_attachments, subpass.color_attachment_count),
                slice(subpass.p_depth_stencil_attachment, 1),
            ];
            let used = references.into_iter().chain($chained(subpass)).flatten();
            let used = used.map(|used| AttachmentLayout {
                attachment: used.attachment,
                layout: used.layout,
                stencil: $used_stencil(used),
            });
            used.chain(density).filter(|used| used.attachment != vk::ATTACHMENT_UNUSED).collect()
        });
        let ends = (0..).zip(slice($info.p_attachments, $info.attachment_count));
        let ends = ends.map(|(attachment, description)| AttachmentLayout {
            attachment,
            layout: description.final_layout,
            stencil: $final_stencil(description),
        });
        let steps = subpasses.chain([ends.collect()]).collect();
        let subpasses = slice($info.p_subpasses, $info.subpass_count).iter().map(|subpass| {
            let [color, depth_stencil] = [
                slice(subpass.p_color_attachments, subpass.color_attachment_count),
                slice(subpass.p_depth_stencil_attachment, 1),
            ]
            .map(|all| all.iter().any(|used| used.attachment != vk::ATTACHMENT_UNUSED));
            SubpassUse { color, depth_stencil }
        });
        Arc::new(RenderPass { steps, subpasses: subpasses.collect(), view_mask: $view_mask })
    }};
}

/// The attachment that depth and stencil are resolved to, and that of shading rates.
///
/// # Safety
/// `subpass` is valid.
unsafe fn chained_references<'a>(
    subpass: &vk::SubpassDescription2<'a>,
) -> [&'a [vk::AttachmentReference2<'a>]; 2] {
    // SAFETY: as the caller promises.
    unsafe {
        let resolve = chain::find::<vk::SubpassDescriptionDepthStencilResolve<'a>>(subpass.p_next);
        let rates = chain::find::<vk::FragmentShadingRateAttachmentInfoKHR<'a>>(subpass.p_next);
        [
            resolve.map(|own| own.p_depth_stencil_resolve_attachment),
            rates.map(|own| own.p_fragment_shading_rate_attachment),
        ]
        .map(|reference| reference.map_or(&[][..], |reference| slice(reference, 1)))
    }
}

kept_creation!(create_render_pass, RenderPassCreateInfo, RenderPass, |device, info, handle| {
    let multiview = chain::find::<vk::RenderPassMultiviewCreateInfo<'_>>(info.p_next);
    let masks = multiview.iter().flat_map(|all| slice(all.p_view_masks, all.subpass_count));
    let view_mask = masks.fold(0, |all, mask| all | mask);
    let pass = read_pass!(info, view_mask, |_| [], |_| None, |_| None);
    device.objects.render_passes.insert(handle, pass);
    self_feeding::note_pass(&device, handle, info);
});

kept_creation!(create_render_pass2, RenderPassCreateInfo2, RenderPass, |device, info, handle| {
    let subpasses = slice(info.p_subpasses, info.subpass_count);
    let view_mask = subpasses.iter().fold(0, |all, subpass| all | subpass.view_mask);
    let used_stencil = |used: &vk::AttachmentReference2<'_>| {
        let next = (used.attachment != vk::ATTACHMENT_UNUSED).then_some(used.p_next)?;
        chain::find::<vk::AttachmentReferenceStencilLayout<'_>>(next).map(|own| own.stencil_layout)
    };
    let final_stencil = |description: &vk::AttachmentDescription2<'_>| {
        chain::find::<vk::AttachmentDescriptionStencilLayout<'_>>(description.p_next)
            .map(|own| own.stencil_final_layout)
    };
    let pass = read_pass!(info, view_mask, chained_references, used_stencil, final_stencil);
    device.objects.render_passes.insert(handle, pass);
    self_feeding::note_pass2(&device, handle, info);
});

kept_destruction!(destroy_render_pass, RenderPass, |device, pass| {
    device.objects.render_passes.remove(pass);
    device.self_feeding_passes.remove(pass);
});

creation!(create_framebuffer, FramebufferCreateInfo, Framebuffer, |device, info, handle| {
    // An imageless framebuffer's pointer may be garbage.
    let is_imageless = info.flags.contains(vk::FramebufferCreateFlags::IMAGELESS);
    let count = if is_imageless { 0 } else { info.attachment_count };
    let (views, layers) = (slice(info.p_attachments, count).to_vec(), info.layers);
    device.objects.framebuffers.insert(handle, Arc::new(Framebuffer { views, layers }));
});

destruction!(destroy_framebuffer, Framebuffer, |device, framebuffer| {
    device.objects.framebuffers.remove(framebuffer)
});

/// # Safety
/// `info` is valid.
unsafe fn note_begin(own: &CommandBuffer, info: &vk::RenderPassBeginInfo<'_>) {
    let is_self_feeding = own.device.self_feeding_passes.get(info.render_pass).is_some();
    own.recorder.lock().inspector().begin_pass(vk::RenderingFlags::empty(), is_self_feeding);
    own.recorder.lock().begin_subpass();
    let objects = &own.device.objects;
    let (Some(pass), Some(framebuffer)) =
        (objects.render_passes.get(info.render_pass), objects.framebuffers.get(info.framebuffer))
    else {
        return;
    };
    // SAFETY: as the caller promises.
    let views = unsafe {
        chain::find::<vk::RenderPassAttachmentBeginInfo<'_>>(info.p_next)
            .filter(|_| framebuffer.views.is_empty())
            .map_or(&framebuffer.views[..], |own| slice(own.p_attachments, own.attachment_count))
    };
    let mut recorder = own.recorder.lock();
    let (transitions, after) = recorder.transitions();
    transitions.begin_pass(after, pass, (views, framebuffer.layers), &objects.resources);
}

/// Notes the next subpass, or the end of the pass.
fn note_step(own: &CommandBuffer) {
    let mut recorder = own.recorder.lock();
    recorder.begin_subpass();
    let (transitions, after) = recorder.transitions();
    transitions.next_step(after);
}

pub unsafe extern "system" fn next_subpass(
    commands: vk::CommandBuffer,
    contents: vk::SubpassContents,
) {
    let own = command_buffer(commands);
    note_step(&own);
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.next_subpass)(commands, contents) }
}

pub unsafe extern "system" fn next_subpass2(
    commands: vk::CommandBuffer,
    begin: *const vk::SubpassBeginInfo<'_>,
    end: *const vk::SubpassEndInfo<'_>,
) {
    let own = command_buffer(commands);
    note_step(&own);
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.next_subpass2)(commands, begin, end) }
}

pub unsafe extern "system" fn begin_render_pass(
    commands: vk::CommandBuffer,
    info: *const vk::RenderPassBeginInfo<'_>,
    contents: vk::SubpassContents,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_begin(&own, &*info);
        own.recorder.lock().mark(c"vkCmdBeginRenderPass");
        (own.device.driver.next.begin_render_pass)(commands, info, contents);
    }
}

pub unsafe extern "system" fn begin_render_pass2(
    commands: vk::CommandBuffer,
    info: *const vk::RenderPassBeginInfo<'_>,
    begin: *const vk::SubpassBeginInfo<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        note_begin(&own, &*info);
        own.recorder.lock().mark(c"vkCmdBeginRenderPass2");
        (own.device.driver.next.begin_render_pass2)(commands, info, begin);
    }
}

pub unsafe extern "system" fn begin_rendering(
    commands: vk::CommandBuffer,
    info: *const vk::RenderingInfo<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        own.recorder.lock().inspector().begin_pass((*info).flags, false);
        own.recorder.lock().begin_subpass();
        if !(*info).flags.contains(vk::RenderingFlags::RESUMING) {
            own.recorder.lock().mark(c"vkCmdBeginRendering");
        }
        (own.device.driver.next.begin_rendering)(commands, info);
    }
}

pub unsafe extern "system" fn end_render_pass(commands: vk::CommandBuffer) {
    let own = command_buffer(commands);
    note_step(&own);
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.end_render_pass)(commands) };
    own.recorder.lock().inspector().end_pass();
}

pub unsafe extern "system" fn end_render_pass2(
    commands: vk::CommandBuffer,
    end: *const vk::SubpassEndInfo<'_>,
) {
    let own = command_buffer(commands);
    note_step(&own);
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.end_render_pass2)(commands, end) };
    own.recorder.lock().inspector().end_pass();
}

pub unsafe extern "system" fn end_rendering(commands: vk::CommandBuffer) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.end_rendering)(commands) };
    own.recorder.lock().inspector().end_pass();
}

pub unsafe extern "system" fn end_rendering2(
    commands: vk::CommandBuffer,
    info: *const std::ffi::c_void,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.end_rendering2)(commands, info) };
    own.recorder.lock().inspector().end_pass();
}
