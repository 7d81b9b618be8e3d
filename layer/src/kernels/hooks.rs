//! Follows what decides where a kernel can run: inheritance, queries, conditions and render passes.

use super::active_state::{ActiveState, Condition, Inherited, Predicate};
use super::dispatcher::KernelDispatcher;
use super::state::Kernels;
use crate::command_buffer::CommandBuffer;
use crate::device::Device;
use crate::ffi::*;

fn active(cmd: &mut CommandBuffer) -> &mut ActiveState {
    &mut cmd.device.plugin::<Kernels>().recorded(&mut cmd.states).active
}

pub fn add(device: &mut Device) {
    device.add_plugin(Kernels::new(&device.driver));
    let Device { hooks, command_hooks, .. } = device;
    hooks.after(|device, call: &Done<CreateQueryPool>| {
        let info = call.create_info();
        if info.query_type == vk::QueryType::PIPELINE_STATISTICS
            && counts_compute(info.pipeline_statistics)
        {
            device.plugin::<Kernels>().counting_pools.insert(call.query_pool(), ());
        }
    });
    hooks.before(|device, call: &Valid<DestroyQueryPool>| {
        _ = device.plugin::<Kernels>().counting_pools.remove(call.query_pool)
    });
    command_hooks.after(inherit);
    command_hooks.around(end);
    // Only one query of a type is ever active.
    macro_rules! queries {
        ($($command:ident $is_counting:literal)+) => {$(
            command_hooks.before(|cmd, call: &Valid<$command>| {
                if cmd.device.plugin::<Kernels>().counting_pools.has(call.query_pool) {
                    active(cmd).is_counting = $is_counting;
                }
            });
        )+};
    }
    queries! { CmdBeginQuery true CmdBeginQueryIndexedEXT true CmdEndQuery false CmdEndQueryIndexedEXT false }
    command_hooks.before(|cmd, call: &Valid<CmdBeginConditionalRenderingEXT>| {
        let vk::ConditionalRenderingBeginInfoEXT { buffer, offset, flags, .. } =
            call.conditional_rendering_begin().raw();
        let address = cmd.device.device_range(buffer, offset).map(|span| span.address);
        active(cmd).condition =
            Some(Condition { flags, predicate: Predicate::Buffer(buffer, offset), address });
    });
    command_hooks.before(|cmd, call: &Valid<CmdBeginConditionalRendering2EXT>| {
        let info = call.conditional_rendering_begin();
        let (predicate, address) = (
            Predicate::Range(info.address_range, info.address_flags),
            Some(info.address_range.address),
        );
        active(cmd).condition = Some(Condition { flags: info.flags, predicate, address });
    });
    command_hooks
        .before(|cmd, _: &Valid<CmdEndConditionalRenderingEXT>| active(cmd).condition = None);

    let begin_pass = |cmd: &mut CommandBuffer, info: &Valid<vk::RenderPassBeginInfo<'_>>| {
        let pass = cmd.device.objects.render_passes.get(info.render_pass);
        KernelDispatcher::new(cmd).begin_pass(vk::RenderingFlags::empty(), pass.as_deref());
    };
    command_hooks.before(move |cmd, call: &Valid<CmdBeginRenderPass>| {
        begin_pass(cmd, call.render_pass_begin())
    });
    command_hooks.before(move |cmd, call: &Valid<CmdBeginRenderPass2>| {
        begin_pass(cmd, call.render_pass_begin())
    });
    command_hooks.before(|cmd, call: &Valid<CmdBeginRendering>| {
        KernelDispatcher::new(cmd).begin_pass(call.rendering_info().flags, None)
    });
    command_hooks.after(|cmd, _: &Done<CmdEndRenderPass>| KernelDispatcher::new(cmd).end_pass());
    command_hooks.after(|cmd, _: &Done<CmdEndRenderPass2>| KernelDispatcher::new(cmd).end_pass());
    command_hooks.after(|cmd, _: &Done<CmdEndRendering>| KernelDispatcher::new(cmd).end_pass());
    command_hooks.after(|cmd, _: &Done<CmdEndRendering2KHR>| KernelDispatcher::new(cmd).end_pass());
}

fn counts_compute(statistics: vk::QueryPipelineStatisticFlags) -> bool {
    statistics.contains(vk::QueryPipelineStatisticFlags::COMPUTE_SHADER_INVOCATIONS)
}

fn is_self_feeding(device: &Device, pass: vk::RenderPass) -> bool {
    device.objects.render_passes.with(pass, |own| own.is_self_feeding) == Some(true)
}

fn inherit(cmd: &mut CommandBuffer, call: &Done<BeginCommandBuffer>) {
    let Some(from) = cmd.inheritance(call) else { return };
    let conditional = from.find::<vk::CommandBufferInheritanceConditionalRenderingInfoEXT>();
    active(cmd).inherited = Inherited {
        is_counting: counts_compute(from.pipeline_statistics),
        is_conditional: conditional.is_some_and(|info| info.conditional_rendering_enable != 0),
        is_self_feeding: call
            .begin_info()
            .flags
            .contains(vk::CommandBufferUsageFlags::RENDER_PASS_CONTINUE)
            && is_self_feeding(&cmd.device, from.render_pass),
    };
}

/// A recording that would lose draws fails, as a driver's would without memory.
fn end(cmd: &mut CommandBuffer, call: &Call<EndCommandBuffer>) -> vk::Result {
    let recorded = cmd.device.plugin::<Kernels>().recorded(&mut cmd.states);
    recorded.close(&cmd.device.driver.debug, recorded.active.is_suspended);
    let (lacks_memory, result) = (recorded.lacks_memory, call.down(cmd));
    if lacks_memory { vk::Result::ERROR_OUT_OF_DEVICE_MEMORY } else { result }
}
