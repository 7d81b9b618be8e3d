//! Reads render passes and framebuffers.

use std::sync::Arc;

use crate::device::Device;
use crate::ffi::deep_copy::SubpassUse;
use crate::ffi::vk::{AccessFlags2 as Access, PipelineStageFlags2 as Stage};
use crate::ffi::*;
use crate::resources::render_pass::{AttachmentLayout, Framebuffer, RenderPass};

pub fn add(Device { hooks, command_hooks, .. }: &mut Device) {
    hooks.after(create_render_pass);
    hooks.after(create_render_pass2);
    hooks.before(|device, call: &Valid<DestroyRenderPass>| {
        drop(device.objects.render_passes.remove(call.render_pass))
    });
    hooks.after(|device, call: &Done<CreateFramebuffer>| {
        let info = call.create_info();
        let is_imageless = info.flags.contains(vk::FramebufferCreateFlags::IMAGELESS);
        // SAFETY: only an imageless one ignores the pointer.
        let views = if is_imageless { Vec::new() } else { unsafe { info.attachments() }.to_vec() };
        device
            .objects
            .framebuffers
            .insert(call.framebuffer(), Arc::new(Framebuffer { views, layers: info.layers }));
    });
    hooks.before(|device, call: &Valid<DestroyFramebuffer>| {
        drop(device.objects.framebuffers.remove(call.framebuffer))
    });
    macro_rules! begin_subpass {
        ($($command:ident)+) => {
            $(command_hooks.before(|cmd, _: &Valid<$command>| cmd.recorder.begin_subpass());)+
        };
    }
    begin_subpass! {
        CmdBeginRenderPass CmdBeginRenderPass2 CmdBeginRendering CmdNextSubpass CmdNextSubpass2
        CmdEndRenderPass CmdEndRenderPass2
    }
}

/// Reads either form of a create info. The closures give what only the second has: the references that
/// are chained to a subpass, the layouts of a stencil's own, and the barrier that replaces a dependency's masks.
macro_rules! read_pass {
    ($info:ident, $view_mask:expr, $chained:expr, $used_stencil:expr, $final_stencil:expr, $barrier:expr) => {{
        let density = $info.find::<vk::RenderPassFragmentDensityMapCreateInfoEXT>();
        let density = density.map(|own| own.fragment_density_map_attachment).map(|used| {
            AttachmentLayout { attachment: used.attachment, layout: used.layout, stencil: None }
        });
        // An attachment that a subpass only preserves stays as it is.
        let steps = $info.subpasses().iter().map(|subpass| {
            let arrays = [
                subpass.input_attachments(),
                subpass.color_attachments(),
                subpass.resolve_attachments(),
            ];
            let used = arrays
                .into_iter()
                .flatten()
                .chain(subpass.depth_stencil_attachment())
                .chain($chained(subpass));
            let used = used.map(|used| AttachmentLayout {
                attachment: used.attachment,
                layout: used.layout,
                stencil: $used_stencil(used),
            });
            used.chain(density).filter(|used| used.attachment != vk::ATTACHMENT_UNUSED).collect()
        });
        let ends =
            (0..).zip($info.attachments()).map(|(attachment, description)| AttachmentLayout {
                attachment,
                layout: description.final_layout,
                stencil: $final_stencil(description),
            });
        let subpasses = $info.subpasses().iter().map(|subpass| SubpassUse {
            color: subpass
                .color_attachments()
                .iter()
                .any(|used| used.attachment != vk::ATTACHMENT_UNUSED),
            depth_stencil: subpass
                .depth_stencil_attachment()
                .is_some_and(|used| used.attachment != vk::ATTACHMENT_UNUSED),
        });
        let to_subpasses =
            $info.dependencies().iter().filter(|own| own.dst_subpass != vk::SUBPASS_EXTERNAL);
        let barriers = to_subpasses.map(|own| {
            let barrier = $barrier(own).unwrap_or(vk::MemoryBarrier2 {
                src_access_mask: Access::from_raw(own.src_access_mask.as_raw().into()),
                dst_stage_mask: Stage::from_raw(own.dst_stage_mask.as_raw().into()),
                dst_access_mask: Access::from_raw(own.dst_access_mask.as_raw().into()),
                ..Default::default()
            });
            (own.src_subpass == vk::SUBPASS_EXTERNAL, barrier)
        });
        let (outer, inner): (Vec<_>, Vec<_>) = barriers.partition(|&(is_outer, _)| is_outer);
        Arc::new(RenderPass {
            steps: steps.chain([ends.collect()]).collect(),
            subpasses: subpasses.collect(),
            view_mask: $view_mask,
            is_self_feeding: inner.iter().any(|(_, own)| has_writes(own))
                && inner.iter().any(|(_, own)| reaches_parameters(own)),
            awaits_parameters: outer.iter().chain(&inner).any(|(_, own)| reaches_parameters(own)),
        })
    }};
}

fn create_render_pass(device: &Device, call: &Done<CreateRenderPass>) {
    let info = call.create_info();
    let masks = info
        .find::<vk::RenderPassMultiviewCreateInfo>()
        .into_iter()
        .flat_map(|all| all.view_masks());
    let pass = read_pass!(
        info,
        masks.fold(0, |all, mask| all | mask),
        |_| None,
        |_| None,
        |_| None,
        |_| None
    );
    device.objects.render_passes.insert(call.render_pass(), pass);
}

fn create_render_pass2(device: &Device, call: &Done<CreateRenderPass2>) {
    let info = call.create_info();
    let view_mask = info.subpasses().iter().fold(0, |all, subpass| all | subpass.view_mask);
    let used_stencil = |used: &Valid<vk::AttachmentReference2<'_>>| {
        let chain = (used.attachment != vk::ATTACHMENT_UNUSED).then(|| used.chain())?;
        chain.find::<vk::AttachmentReferenceStencilLayout>().map(|own| own.stencil_layout)
    };
    let final_stencil = |description: &Valid<vk::AttachmentDescription2<'_>>| {
        description
            .find::<vk::AttachmentDescriptionStencilLayout>()
            .map(|own| own.stencil_final_layout)
    };
    let barrier = |own: &Valid<vk::SubpassDependency2<'_>>| {
        own.find::<vk::MemoryBarrier2<'static>>().map(Valid::raw)
    };
    let pass =
        read_pass!(info, view_mask, chained_references, used_stencil, final_stencil, barrier);
    device.objects.render_passes.insert(call.render_pass(), pass);
}

/// The attachment that depth and stencil are resolved to, and that of shading rates.
fn chained_references<'a>(
    subpass: &'a Valid<vk::SubpassDescription2<'_>>,
) -> impl Iterator<Item = &'a Valid<vk::AttachmentReference2<'static>>> {
    let resolve = subpass.find::<vk::SubpassDescriptionDepthStencilResolve>();
    let rates = subpass.find::<vk::FragmentShadingRateAttachmentInfoKHR>();
    let resolve = resolve.and_then(|own| own.depth_stencil_resolve_attachment());
    resolve.into_iter().chain(rates.and_then(|own| own.fragment_shading_rate_attachment()))
}

fn has_writes(dependency: &vk::MemoryBarrier2<'_>) -> bool {
    let writes = Access::MEMORY_WRITE | Access::SHADER_WRITE | Access::SHADER_STORAGE_WRITE;
    let writes = writes
        | Access::TRANSFORM_FEEDBACK_WRITE_EXT
        | Access::TRANSFORM_FEEDBACK_COUNTER_WRITE_EXT;
    dependency.src_access_mask.intersects(writes)
}

/// Whether it comes before the reads of parameters or of a predicate. Barriers inside dynamic rendering never do.
fn reaches_parameters(dependency: &vk::MemoryBarrier2<'_>) -> bool {
    let stages = Stage::TOP_OF_PIPE | Stage::DRAW_INDIRECT | Stage::CONDITIONAL_RENDERING_EXT;
    let stages = stages | Stage::ALL_GRAPHICS | Stage::ALL_COMMANDS;
    let reads = Access::MEMORY_READ
        | Access::INDIRECT_COMMAND_READ
        | Access::CONDITIONAL_RENDERING_READ_EXT;
    dependency.dst_stage_mask.intersects(stages) && dependency.dst_access_mask.intersects(reads)
}
