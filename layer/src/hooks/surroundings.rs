//! What decides where a kernel can run: pools, inheritance, queries and conditional rendering.

use ash::vk;

use super::lifetime::{creation, destruction};
use super::live::command_buffer;
use crate::command::{Condition, Inherited, Predicate};
use crate::device::Device;
use crate::vulkan::by_address::ConditionInfo;
use crate::vulkan::chain;

pub const IS_PROTECTED: &str =
    "the command buffer is protected, so nothing can be reported from it";

creation!(create_command_pool, CommandPoolCreateInfo, CommandPool, |device, info, pool| {
    let obstacle = if info.flags.contains(vk::CommandPoolCreateFlags::PROTECTED) {
        Some(IS_PROTECTED)
    } else if !device.driver.capabilities.compute_families.contains(&info.queue_family_index) {
        Some("the queue cannot run compute shaders")
    } else {
        None
    };
    if let Some(why) = obstacle {
        device.pool_obstacles.insert(pool, why);
    }
});

/// # Safety
/// `from` is valid.
pub unsafe fn inherited(
    device: &Device,
    usage: vk::CommandBufferUsageFlags,
    from: &vk::CommandBufferInheritanceInfo<'_>,
) -> Inherited {
    type Conditional<'a> = vk::CommandBufferInheritanceConditionalRenderingInfoEXT<'a>;
    // SAFETY: as the caller promises.
    let conditional = unsafe { chain::find::<Conditional<'_>>(from.p_next) };
    Inherited {
        is_counting: counts_compute(from.pipeline_statistics),
        is_conditional: conditional.is_some_and(|info| info.conditional_rendering_enable != 0),
        is_self_feeding: usage.contains(vk::CommandBufferUsageFlags::RENDER_PASS_CONTINUE)
            && device.self_feeding_passes.get(from.render_pass).is_some(),
    }
}

fn counts_compute(statistics: vk::QueryPipelineStatisticFlags) -> bool {
    statistics.contains(vk::QueryPipelineStatisticFlags::COMPUTE_SHADER_INVOCATIONS)
}

creation!(create_query_pool, QueryPoolCreateInfo, QueryPool, |device, info, pool| {
    if info.query_type == vk::QueryType::PIPELINE_STATISTICS
        && counts_compute(info.pipeline_statistics)
    {
        device.counting_pools.insert(pool, ());
    }
});

destruction!(destroy_query_pool, QueryPool, |device, pool| device.counting_pools.remove(pool));

/// Defines a hook that begins or ends a query. Only one of a type is ever active.
macro_rules! query {
    ($hook:ident($($argument:ident: $ty:ty),+), $is_counting:literal) => {
        pub unsafe extern "system" fn $hook(
            commands: vk::CommandBuffer,
            pool: vk::QueryPool,
            $($argument: $ty),+
        ) {
            let own = command_buffer(commands);
            if own.device.counting_pools.get(pool).is_some() {
                own.recorder.lock().around.is_counting = $is_counting;
            }
            // SAFETY: a valid call.
            unsafe { (own.device.driver.next.$hook)(commands, pool, $($argument),+) }
        }
    };
}

query!(begin_query(query: u32, flags: vk::QueryControlFlags), true);
query!(begin_indexed_query(query: u32, flags: vk::QueryControlFlags, index: u32), true);
query!(end_query(query: u32), false);
query!(end_indexed_query(query: u32, index: u32), false);

pub unsafe extern "system" fn begin_condition(
    commands: vk::CommandBuffer,
    info: *const vk::ConditionalRenderingBeginInfoEXT<'_>,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let vk::ConditionalRenderingBeginInfoEXT { buffer, offset, flags, .. } = *info;
        own.recorder.lock().around.condition = Some(Condition {
            flags,
            predicate: Predicate::Buffer(buffer, offset),
            address: own.device.span(buffer, offset).map(|span| span.address),
        });
        (own.device.driver.next.begin_condition)(commands, info);
    }
}

pub unsafe extern "system" fn begin_condition2(
    commands: vk::CommandBuffer,
    info: *const ConditionInfo,
) {
    let own = command_buffer(commands);
    // SAFETY: a valid call.
    unsafe {
        let ConditionInfo { range, range_flags, flags, .. } = *info;
        own.recorder.lock().around.condition = Some(Condition {
            flags,
            predicate: Predicate::Range(range, range_flags),
            address: Some(range.address),
        });
        (own.device.driver.next.begin_condition2)(commands, info);
    }
}

pub unsafe extern "system" fn end_condition(commands: vk::CommandBuffer) {
    let own = command_buffer(commands);
    own.recorder.lock().around.condition = None;
    // SAFETY: a valid call.
    unsafe { (own.device.driver.next.end_condition)(commands) }
}
