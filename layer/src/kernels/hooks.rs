//! Follows what decides where a kernel can run: inheritance, queries, conditions and render passes.

use super::inspector::Inspector;
use super::state::Kernels;
use super::surroundings::{Condition, Inherited, Predicate, Surroundings};
use crate::command_buffer::CommandBuffer;
use crate::device::Device;
use crate::ffi::*;

fn around(own: &mut CommandBuffer) -> &mut Surroundings {
    &mut own.device.feature::<Kernels>().recorded(&mut own.notes).around
}

pub fn add(device: &mut Device) {
    device.add_feature(Kernels::new(&device.driver));
    let Device { hooks, command_hooks, .. } = device;
    hooks.after(|device, call: &Done<CreateQueryPool>| {
        let info = call.create_info();
        if info.query_type == vk::QueryType::PIPELINE_STATISTICS
            && counts_compute(info.pipeline_statistics)
        {
            device.feature::<Kernels>().counting_pools.insert(call.query_pool(), ());
        }
    });
    hooks.before(|device, call: &Valid<DestroyQueryPool>| {
        _ = device.feature::<Kernels>().counting_pools.remove(call.query_pool)
    });
    command_hooks.after(inherit);
    command_hooks.around(end);
    // Only one query of a type is ever active.
    macro_rules! queries {
        ($($command:ident $is_counting:literal)+) => {$(
            command_hooks.before(|own, call: &Valid<$command>| {
                if own.device.feature::<Kernels>().counting_pools.has(call.query_pool) {
                    around(own).is_counting = $is_counting;
                }
            });
        )+};
    }
    queries! { CmdBeginQuery true CmdBeginQueryIndexedEXT true CmdEndQuery false CmdEndQueryIndexedEXT false }
    command_hooks.before(|own, call: &Valid<CmdBeginConditionalRenderingEXT>| {
        let vk::ConditionalRenderingBeginInfoEXT { buffer, offset, flags, .. } =
            call.conditional_rendering_begin().raw();
        let address = own.device.span(buffer, offset).map(|span| span.address);
        around(own).condition =
            Some(Condition { flags, predicate: Predicate::Buffer(buffer, offset), address });
    });
    command_hooks.before(|own, call: &Valid<CmdBeginConditionalRendering2EXT>| {
        let info = call.conditional_rendering_begin();
        let (predicate, address) = (
            Predicate::Range(info.address_range, info.address_flags),
            Some(info.address_range.address),
        );
        around(own).condition = Some(Condition { flags: info.flags, predicate, address });
    });
    command_hooks
        .before(|own, _: &Valid<CmdEndConditionalRenderingEXT>| around(own).condition = None);

    let begin_pass = |own: &mut CommandBuffer, info: &Valid<vk::RenderPassBeginInfo<'_>>| {
        let is_self_feeding = is_self_feeding(&own.device, info.render_pass);
        Inspector::new(own).begin_pass(vk::RenderingFlags::empty(), is_self_feeding);
    };
    command_hooks.before(move |own, call: &Valid<CmdBeginRenderPass>| {
        begin_pass(own, call.render_pass_begin())
    });
    command_hooks.before(move |own, call: &Valid<CmdBeginRenderPass2>| {
        begin_pass(own, call.render_pass_begin())
    });
    command_hooks.before(|own, call: &Valid<CmdBeginRendering>| {
        Inspector::new(own).begin_pass(call.rendering_info().flags, false)
    });
    command_hooks.after(|own, _: &Done<CmdEndRenderPass>| Inspector::new(own).end_pass());
    command_hooks.after(|own, _: &Done<CmdEndRenderPass2>| Inspector::new(own).end_pass());
    command_hooks.after(|own, _: &Done<CmdEndRendering>| Inspector::new(own).end_pass());
    command_hooks.after(|own, _: &Done<CmdEndRendering2KHR>| Inspector::new(own).end_pass());
}

fn counts_compute(statistics: vk::QueryPipelineStatisticFlags) -> bool {
    statistics.contains(vk::QueryPipelineStatisticFlags::COMPUTE_SHADER_INVOCATIONS)
}

fn is_self_feeding(device: &Device, pass: vk::RenderPass) -> bool {
    device.objects.render_passes.with(pass, |own| own.is_self_feeding) == Some(true)
}

fn inherit(own: &mut CommandBuffer, call: &Done<BeginCommandBuffer>) {
    let Some(from) = own.inheritance(call) else { return };
    let conditional = from.find::<vk::CommandBufferInheritanceConditionalRenderingInfoEXT>();
    around(own).inherited = Inherited {
        is_counting: counts_compute(from.pipeline_statistics),
        is_conditional: conditional.is_some_and(|info| info.conditional_rendering_enable != 0),
        is_self_feeding: call
            .begin_info()
            .flags
            .contains(vk::CommandBufferUsageFlags::RENDER_PASS_CONTINUE)
            && is_self_feeding(&own.device, from.render_pass),
    };
}

/// A recording that would lose draws fails, as a driver's would without memory.
fn end(own: &mut CommandBuffer, call: &Call<EndCommandBuffer>) -> vk::Result {
    let recorded = own.device.feature::<Kernels>().recorded(&mut own.notes);
    recorded.close(&own.device.driver.voice, recorded.around.is_suspended);
    let (lacks_memory, result) = (recorded.lacks_memory, call.down(own));
    if lacks_memory { vk::Result::ERROR_OUT_OF_DEVICE_MEMORY } else { result }
}
