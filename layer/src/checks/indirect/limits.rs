//! What indirect commands may hold on a device.

use crate::context::driver::Driver;
use crate::ffi::*;
use crate::submit::Plugin;

/// Groups have a limit for x, y and z, and one for their product or zero.
pub struct Limits {
    pub dispatch: [u32; 4],
    pub task: [u32; 4],
    pub mesh: [u32; 4],
    pub older_mesh: [u32; 4],
    pub trace: [u32; 4],
    /// `shaderGroupBaseAlignment`, `shaderGroupHandleAlignment` and `maxShaderGroupStride`.
    pub tables: [u32; 3],
    /// `maxIndirectSequenceCount`.
    pub sequences: u32,
    pub first_instance: bool,
    /// Whether a draw with a vertex divisor must begin at instance zero.
    pub divisors_need_zero: bool,
    pub robust_indices: bool,
}

impl Plugin for Limits {}

/// Zeros if the device lacks the extension.
fn properties<T: vk::TaggedStructure + Default>(driver: &Driver, extension: &std::ffi::CStr) -> T {
    if driver.capabilities.has(extension) { driver.properties() } else { T::default() }
}

impl Limits {
    pub fn new(driver: &Driver, info: &Valid<vk::DeviceCreateInfo<'_>>) -> Self {
        let (capabilities, limits) = (&driver.capabilities, &driver.capabilities.limits);
        let mesh: vk::PhysicalDeviceMeshShaderPropertiesEXT =
            properties(driver, vk::EXT_MESH_SHADER_NAME);
        let older_mesh: vk::PhysicalDeviceMeshShaderPropertiesNV =
            properties(driver, vk::NV_MESH_SHADER_NAME);
        let rays: vk::PhysicalDeviceRayTracingPipelinePropertiesKHR =
            properties(driver, vk::KHR_RAY_TRACING_PIPELINE_NAME);
        let generated: vk::PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT =
            properties(driver, c"VK_EXT_device_generated_commands");
        // The older extension has no such limit.
        let limits_divisors = capabilities.has(vk::KHR_VERTEX_ATTRIBUTE_DIVISOR_NAME)
            || capabilities.usable_version >= vk::make_api_version(0, 1, 4, 0);
        let divisors = limits_divisors
            .then(|| driver.properties::<vk::PhysicalDeviceVertexAttributeDivisorPropertiesKHR>());
        let groups = |[x, y, z]: [u32; 3], product| [x, y, z, product];
        let invocations = std::array::from_fn(|axis| {
            limits.max_compute_work_group_count[axis]
                .saturating_mul(limits.max_compute_work_group_size[axis])
        });
        Self {
            dispatch: groups(limits.max_compute_work_group_count, 0),
            task: groups(mesh.max_task_work_group_count, mesh.max_task_work_group_total_count),
            mesh: capabilities.mesh_groups,
            older_mesh: groups([older_mesh.max_draw_mesh_tasks_count, u32::MAX, u32::MAX], 0),
            trace: groups(invocations, rays.max_ray_dispatch_invocation_count),
            tables: [
                rays.shader_group_base_alignment,
                rays.shader_group_handle_alignment,
                rays.max_shader_group_stride,
            ],
            sequences: generated.max_indirect_sequence_count,
            first_instance: capabilities.features.draw_indirect_first_instance != 0,
            divisors_need_zero: divisors
                .is_some_and(|own| own.supports_non_zero_first_instance == 0),
            robust_indices: info
                .find::<vk::PhysicalDeviceRobustness2FeaturesEXT>()
                .is_some_and(|own| own.robust_buffer_access2 != 0),
        }
    }
}
