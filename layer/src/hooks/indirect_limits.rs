//! Reads the limits that indirect commands are judged by.

use std::ffi::CStr;

use ash::vk::{self, BufferUsageFlags as Usage};
use vksan_instrument::Check;

use crate::context::capabilities::IndirectLimits;
use crate::context::instance::Instance;
use crate::vulkan::{generated, newer};

/// `has` tells whether any of some extensions is enabled.
///
/// # Safety
/// `device` is live, and `version` is the one that it is used at.
pub unsafe fn read(
    instance: &Instance,
    device: vk::PhysicalDevice,
    (version, limits): (u32, &vk::PhysicalDeviceLimits),
    has: impl Fn(&[&CStr]) -> bool,
) -> IndirectLimits {
    macro_rules! properties {
        ($structure:ty, $is_there:expr) => {
            $is_there.then(|| {
                let mut own = <$structure>::default();
                let all = &mut vk::PhysicalDeviceProperties2::default().push_next(&mut own);
                // SAFETY: the device has this structure, and so a function to ask for it with.
                unsafe { (instance.next.get_properties2)(device, all) };
                own
            })
        };
    }
    let mesh = properties!(
        vk::PhysicalDeviceMeshShaderPropertiesEXT<'_>,
        has(&[vk::EXT_MESH_SHADER_NAME])
    );
    let older_mesh =
        properties!(vk::PhysicalDeviceMeshShaderPropertiesNV<'_>, has(&[vk::NV_MESH_SHADER_NAME]));
    let rays = properties!(
        vk::PhysicalDeviceRayTracingPipelinePropertiesKHR<'_>,
        has(&[vk::KHR_RAY_TRACING_PIPELINE_NAME])
    );
    // The older extension has no such limit.
    let divisors = properties!(
        vk::PhysicalDeviceVertexAttributeDivisorPropertiesKHR<'_>,
        has(&[vk::KHR_VERTEX_ATTRIBUTE_DIVISOR_NAME])
            || version >= vk::make_api_version(0, 1, 4, 0)
    );
    let generated = properties!(generated::Properties, has(&[c"VK_EXT_device_generated_commands"]));
    let reorder =
        properties!(newer::ReorderProperties, has(&[c"VK_EXT_ray_tracing_invocation_reorder"]));
    let (mesh, rays) = (mesh.unwrap_or_default(), rays.unwrap_or_default());
    let groups = |[x, y, z]: [u32; 3], product| [x, y, z, product];
    let invocations = std::array::from_fn(|axis| {
        limits.max_compute_work_group_count[axis]
            .saturating_mul(limits.max_compute_work_group_size[axis])
    });
    let older_tasks = older_mesh.map_or(0, |mesh| mesh.max_draw_mesh_tasks_count);
    let is_checked = instance.settings.checks.contains(Check::Indirect);
    let asked =
        |names: &[&CStr], usage| if is_checked && has(names) { usage } else { Usage::empty() };
    IndirectLimits {
        dispatch: groups(limits.max_compute_work_group_count, 0),
        task: groups(mesh.max_task_work_group_count, mesh.max_task_work_group_total_count),
        mesh: groups(mesh.max_mesh_work_group_count, mesh.max_mesh_work_group_total_count),
        older_mesh: groups([older_tasks, u32::MAX, u32::MAX], 0),
        trace: groups(invocations, rays.max_ray_dispatch_invocation_count),
        tables: [
            rays.shader_group_base_alignment,
            rays.shader_group_handle_alignment,
            rays.max_shader_group_stride,
        ],
        last_record: reorder.map_or(u32::MAX, |own| own.last_record),
        sequences: generated.map_or(0, |own| own.most_sequences),
        asked_usage: asked(
            &[vk::KHR_RAY_TRACING_MAINTENANCE1_NAME],
            Usage::SHADER_BINDING_TABLE_KHR,
        ) | asked(
            &[c"VK_KHR_copy_memory_indirect", vk::NV_COPY_MEMORY_INDIRECT_NAME],
            Usage::TRANSFER_SRC | Usage::TRANSFER_DST,
        ),
        divisors_need_zero: divisors.is_some_and(|own| own.supports_non_zero_first_instance == 0),
        ..Default::default()
    }
}
