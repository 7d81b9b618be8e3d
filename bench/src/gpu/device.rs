//! A device with every feature that shaders may need, since nothing tells which they were made for.

use std::ffi::CStr;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use vksan_tests::ash::{ext, khr};
use vksan_tests::{Gpu, Instance, Setup, feature, raw, vk};

pub struct Device {
    pub gpu: Gpu,
    extensions: Vec<&'static CStr>,
}

impl Device {
    /// Robustness stays off, as in most programs that use a checking layer.
    pub fn new(setup: Setup) -> Result<Self> {
        let mut setup = setup.disguised().features(&[feature::DEVICE_ADDRESS]);
        let instance = Arc::new(Instance::new(&setup));
        let physical = instance.physical_device;
        let offered = raw!(instance.enumerate_device_extension_properties(physical))?;
        let mut enable = |name: &'static CStr| {
            let is_offered =
                offered.iter().any(|known| known.extension_name_as_c_str() == Ok(name));
            setup.extensions.extend(is_offered.then_some(name));
            is_offered
        };
        enable(khr::deferred_host_operations::NAME);
        enable(ext::shader_viewport_index_layer::NAME);

        let mut core_1_1 = vk::PhysicalDeviceVulkan11Features::default();
        let mut core_1_2 = vk::PhysicalDeviceVulkan12Features::default();
        let mut core_1_3 = vk::PhysicalDeviceVulkan13Features::default();
        let mut all = vk::PhysicalDeviceFeatures2::default()
            .push_next(&mut core_1_1)
            .push_next(&mut core_1_2);
        macro_rules! with {
            ($($vendor:ident::$extension:ident => $features:ident,)*) => {$(
                let mut features = vk::$features::default();
                if enable($vendor::$extension::NAME) {
                    all = all.push_next(&mut features);
                }
            )*};
        }
        with! {
            ext::mesh_shader => PhysicalDeviceMeshShaderFeaturesEXT,
            ext::shader_atomic_float => PhysicalDeviceShaderAtomicFloatFeaturesEXT,
            khr::acceleration_structure => PhysicalDeviceAccelerationStructureFeaturesKHR,
            khr::cooperative_matrix => PhysicalDeviceCooperativeMatrixFeaturesKHR,
            khr::fragment_shader_barycentric => PhysicalDeviceFragmentShaderBarycentricFeaturesKHR,
            khr::fragment_shading_rate => PhysicalDeviceFragmentShadingRateFeaturesKHR,
            khr::pipeline_executable_properties => PhysicalDevicePipelineExecutablePropertiesFeaturesKHR,
            khr::ray_query => PhysicalDeviceRayQueryFeaturesKHR,
            khr::ray_tracing_pipeline => PhysicalDeviceRayTracingPipelineFeaturesKHR,
            khr::ray_tracing_position_fetch => PhysicalDeviceRayTracingPositionFetchFeaturesKHR,
        }
        raw!(instance.get_physical_device_features2(physical, &mut all));
        all.features.robust_buffer_access = vk::FALSE;
        // Asked for apart, since a structure cannot be changed while a chain borrows it.
        let mut apart = vk::PhysicalDeviceFeatures2::default().push_next(&mut core_1_3);
        raw!(instance.get_physical_device_features2(physical, &mut apart));
        core_1_3.robust_image_access = vk::FALSE;
        let all = all.push_next(&mut core_1_3);

        let p_next = (&raw const all).cast();
        let gpu = setup.create_on(instance, |info| vk::DeviceCreateInfo { p_next, ..info });
        Ok(Self {
            gpu: gpu.map_err(|lack| anyhow!("the driver lacks {lack}"))?,
            extensions: setup.extensions,
        })
    }

    pub fn has(&self, extension: &CStr) -> bool {
        self.extensions.contains(&extension)
    }
}
