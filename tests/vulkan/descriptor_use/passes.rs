//! The layouts of the attachments that are chained to a subpass or to a pass.
//!
//! Each pass has two subpasses. The first uses the attachment, and the second preserves and samples it.

use vksan_tests::feature::*;
use vksan_tests::vk::{
    AttachmentReference2 as Reference, Format, ImageAspectFlags as Aspect, ImageLayout as Layout,
    ImageUsageFlags as Usage, ImageViewType as ViewType, SampleCountFlags as Samples,
    ShaderStageFlags as Stage, SubpassDescription2 as Subpass,
};
use vksan_tests::*;

use super::{FEATURES, descriptor, view, whole};
use crate::findings::DRAW;
use crate::probe::{COVER, Probe, shader};

/// Where the attachment begins and ends.
const OUTSIDE: Layout = Layout::TRANSFER_SRC_OPTIMAL;

fn attachment(format: Format, samples: Samples) -> vk::AttachmentDescription2<'static> {
    let info = vk::AttachmentDescription2::default().format(format).samples(samples);
    info.initial_layout(OUTSIDE).final_layout(OUTSIDE)
}

/// An image for `attachment`, and a view of all of it.
fn image(
    gpu: &Gpu,
    attachment: &vk::AttachmentDescription2,
    aspects: Aspect,
) -> (vk::Image, vk::ImageView) {
    let info = Image::describe(attachment.format, 1, 1).samples(attachment.samples);
    let usage = if aspects == Aspect::COLOR {
        Usage::COLOR_ATTACHMENT
    } else {
        Usage::DEPTH_STENCIL_ATTACHMENT
    };
    let (image, _) = gpu.bare_image(&info.usage(info.usage | usage));
    gpu.run(|c| c.transition_part(image, whole(aspects), (Layout::UNDEFINED, OUTSIDE)));
    (image, view(gpu, (image, info.format), ViewType::TYPE_2D, whole(aspects)))
}

/// Samples one of the `aspects` of the first attachment, which `first` leaves in the general layout.
#[track_caller]
fn twins(
    gpu: &Gpu,
    info: vk::RenderPassCreateInfo2,
    first: Subpass,
    attachments: &[vk::AttachmentDescription2],
    [aspects, sampled]: [Aspect; 2],
) {
    let subpasses = [first, Subpass::default().preserve_attachments(&[0])];
    let all = vk::PipelineStageFlags::ALL_GRAPHICS;
    let order =
        [vk::SubpassDependency2::default().dst_subpass(1).src_stage_mask(all).dst_stage_mask(all)];
    let info = info.attachments(attachments).subpasses(&subpasses).dependencies(&order);
    let handle = gpu.own(raw!(gpu.create_render_pass2(&info, None)));
    let (images, views): (Vec<_>, Vec<_>) =
        attachments.iter().map(|one| image(gpu, one, aspects)).unzip();
    let frame = vk::FramebufferCreateInfo::default().render_pass(handle).attachments(&views);
    let framebuffer =
        gpu.own(raw!(gpu.create_framebuffer(&frame.width(1).height(1).layers(1), None)));
    let target = Target { pass: Some(Pass { handle, framebuffer }), ..gpu.target(1, 1) };

    let probe = Probe::with(gpu, &[texture(0).partially_bound()]);
    let ty = if sampled == Aspect::DEPTH { "sampler2D" } else { "usampler2D" };
    let fragment = format!(
        "layout(binding = 0) uniform {ty} t; void main() {{ result.v[0] = uint(texelFetch(t, ivec2(0), 0).x); }}"
    );
    let shaders = [&shader(Stage::VERTEX, COVER), &shader(Stage::FRAGMENT, &fragment)];
    let pipeline = gpu.describe_graphics(probe.layout, &target, &shaders, |info| {
        gpu.graphics_from(info.subpass(1).color_blend_state(&Default::default()))
    });
    let sampled = view(gpu, (images[0], attachments[0].format), ViewType::TYPE_2D, whole(sampled));
    let wrong = DRAW.rule("imageLayout-00344").says("was in GENERAL");
    for (claimed, findings) in
        [(Layout::GENERAL, &[][..]), (Layout::SHADER_READ_ONLY_OPTIMAL, &[wrong])]
    {
        probe.write(0, &[descriptor(sampled, gpu.sampler(), claimed)]);
        probe.observe(findings, |c| {
            c.render(&target, |c| {
                c.raw(|cb| raw!(gpu.cmd_next_subpass(cb, vk::SubpassContents::INLINE)));
                c.bind(&pipeline, &[&probe.set]).draw(3)
            })
        });
    }
}

#[test]
fn the_attachment_that_depth_and_stencil_are_resolved_to() {
    let gpu =
        gpu!(Setup::default().features(FEATURES).features(&[FRAGMENT_STORES, SEPARATE_STENCIL]));
    let attachments = [Samples::TYPE_1, Samples::TYPE_4]
        .map(|samples| attachment(Format::D32_SFLOAT_S8_UINT, samples));
    for (sampled, depth, stencil_layout) in [
        (Aspect::DEPTH, Layout::GENERAL, Layout::STENCIL_ATTACHMENT_OPTIMAL),
        (Aspect::STENCIL, Layout::DEPTH_ATTACHMENT_OPTIMAL, Layout::GENERAL),
    ] {
        let mut stencil =
            vk::AttachmentReferenceStencilLayout { stencil_layout, ..Default::default() };
        let resolved = Reference::default().layout(depth).push_next(&mut stencil);
        let drawn = Reference::default().attachment(1).layout(Layout::GENERAL);
        let mut resolve = vk::SubpassDescriptionDepthStencilResolve::default()
            .depth_resolve_mode(vk::ResolveModeFlags::SAMPLE_ZERO)
            .stencil_resolve_mode(vk::ResolveModeFlags::SAMPLE_ZERO)
            .depth_stencil_resolve_attachment(&resolved);
        let first = Subpass::default().depth_stencil_attachment(&drawn).push_next(&mut resolve);
        twins(
            &gpu,
            Default::default(),
            first,
            &attachments,
            [Aspect::DEPTH | Aspect::STENCIL, sampled],
        );
    }
}

#[test]
fn the_attachments_of_shading_rates_and_of_densities() {
    // Lavapipe has neither, and passes over both. Core validation would not.
    let gpu = gpu!(
        Setup::default().layers(Layers::Vksan).features(FEATURES).features(&[FRAGMENT_STORES])
    );
    let attachments = [attachment(Format::R8_UINT, Samples::TYPE_1)];
    let reference = Reference::default().layout(Layout::GENERAL);
    let mut rates = vk::FragmentShadingRateAttachmentInfoKHR::default()
        .fragment_shading_rate_attachment(&reference);
    let first = Subpass::default().push_next(&mut rates);
    twins(&gpu, Default::default(), first, &attachments, [Aspect::COLOR; 2]);

    let mut density = vk::RenderPassFragmentDensityMapCreateInfoEXT::default()
        .fragment_density_map_attachment(
            vk::AttachmentReference::default().layout(Layout::GENERAL),
        );
    let info = vk::RenderPassCreateInfo2::default().push_next(&mut density);
    twins(&gpu, info, Subpass::default(), &attachments, [Aspect::COLOR; 2]);
}
