//! The layout rules of `descriptor-use`: follows each image through barriers, render passes and submits.
//!
//! Layouts are judged in the shader, so a finding has a line, and shaders need not log their accesses for the
//! host. At each submit the host applies the batch's transitions to its copy of the layouts. A descriptor whose
//! image stays in its layout says so in its slot. One whose image changes layout has a class there instead, and
//! each command gets a row of bits that says which classes are right at that point. See
//! [`crate::resources::image_layout`].

mod history;
mod order;
mod rows;
mod timeline;
mod transitions;

use vksan_instrument::Check;

use self::order::Layouts;
pub use self::timeline::Timeline;
use self::transitions::{Transition, Transitions};
use crate::command_buffer::CommandBuffer;
use crate::device::Device;
use crate::ffi::*;
use crate::hooks::memory::after_image_bind;
use crate::host_check::HostCheck;
use crate::resources::image_layout::UNKNOWN_LAYOUT;

inventory::submit!(HostCheck {
    serves: &[Check::DescriptorUse],
    reads: vk::BufferUsageFlags::empty(),
    add
});

fn add(device: &mut Device, _: &Valid<vk::DeviceCreateInfo<'_>>) {
    device.add_plugin(Layouts::new(device));
    let Device { hooks, command_hooks, .. } = device;
    // A barrier that names a layout twice changes nothing.
    macro_rules! barriers {
        ($($command:ident |$call:ident| $barriers:expr;)+) => {$(
            command_hooks.before(|cmd, $call: &Valid<$command>| {
                let moves = $barriers.filter(|own| own.old_layout != own.new_layout);
                let mut moves = moves.map(|own| (own.image, &own.subresource_range, own.new_layout)).peekable();
                if moves.peek().is_some() {
                    let (transitions, after) = transitions(cmd);
                    moves.for_each(|(image, range, layout)| transitions.add(after, image, range, layout));
                }
            });
        )+};
    }
    barriers! {
        CmdPipelineBarrier |call| call.image_memory_barriers().iter();
        CmdWaitEvents |call| call.image_memory_barriers().iter();
        CmdPipelineBarrier2 |call| call.dependency_info().image_memory_barriers().iter();
        CmdWaitEvents2 |call| call.dependency_infos().iter().flat_map(|own| own.image_memory_barriers());
    }
    command_hooks
        .before(|cmd, call: &Valid<CmdBeginRenderPass>| begin_pass(cmd, call.render_pass_begin()));
    command_hooks
        .before(|cmd, call: &Valid<CmdBeginRenderPass2>| begin_pass(cmd, call.render_pass_begin()));
    command_hooks.before(next_step::<CmdNextSubpass>);
    command_hooks.before(next_step::<CmdNextSubpass2>);
    command_hooks.before(next_step::<CmdEndRenderPass>);
    command_hooks.before(next_step::<CmdEndRenderPass2>);
    command_hooks.before(|cmd, _: &Valid<EndCommandBuffer>| {
        cmd.states.get_mut::<Transitions>().end(&cmd.recorder.recording)
    });
    hooks.after(|device, call: &Done<TransitionImageLayout>| {
        let mut all = Transitions::default();
        call.transitions()
            .iter()
            .for_each(|own| all.add(0, own.image, &own.subresource_range, own.new_layout));
        on_host(device, &all.list);
    });
    after_image_bind(hooks, forget_swapchain);
}

/// The transitions of the recording, and how many commands the next one comes after.
fn transitions(cmd: &mut CommandBuffer) -> (&mut Transitions, u32) {
    cmd.recorder.recording.judged.split();
    (cmd.states.get_mut(), cmd.recorder.actions)
}

fn on_host(device: &Device, transitions: &[Transition]) {
    device.plugin::<Layouts>().transition(
        &device.objects.resources,
        vk::Queue::null(),
        transitions,
    );
}

fn begin_pass(cmd: &mut CommandBuffer, info: &Valid<vk::RenderPassBeginInfo<'_>>) {
    let device = cmd.device.clone();
    let (pass, framebuffer) = (
        device.objects.render_passes.get(info.render_pass),
        device.objects.framebuffers.get(info.framebuffer),
    );
    let Some((pass, framebuffer)) = pass.zip(framebuffer) else { return };
    let imageless =
        info.find::<vk::RenderPassAttachmentBeginInfo>().filter(|_| framebuffer.views.is_empty());
    let (views, (transitions, after)) =
        (imageless.map_or(&framebuffer.views[..], |own| own.attachments()), transitions(cmd));
    transitions.begin_pass(after, pass, (views, framebuffer.layers), &device.objects.resources);
}

fn next_step<C>(cmd: &mut CommandBuffer, _: &Valid<C>) {
    let (transitions, after) = transitions(cmd);
    transitions.next_step(after);
}

/// An image that is bound to a swapchain's memory is an alias of its images, so their layouts become unknown.
fn forget_swapchain(device: &Device, info: &Valid<vk::BindImageMemoryInfo<'_>>) {
    let Some(alias) = info.find::<vk::BindImageMemorySwapchainInfoKHR>() else { return };
    let forget = |image| {
        let tracked = device.objects.resources.get(image)?.layouts.clone()?;
        tracked.note_alias();
        Some(Transition { after: 0, image, range: tracked.whole, layout: UNKNOWN_LAYOUT })
    };
    on_host(
        device,
        &Vec::from_iter(
            device.swapchain_images.members(alias.swapchain).into_iter().filter_map(forget),
        ),
    );
}
