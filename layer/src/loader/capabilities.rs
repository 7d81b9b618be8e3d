//! Reads what a device is being created with.

use std::ffi::CStr;

use super::device_features::core_features;
use crate::checks;
use crate::context::capabilities::{Capabilities, RAY_STAGES};
use crate::context::instance::Instance;
use crate::context::models::{BufferModel, HeapModel};
use crate::ffi::Valid;
use crate::ffi::vk::{self, ShaderStageFlags as Stages};

const SWIFTSHADER_VENDOR: u32 = 0x1ae0;

/// `asked` is the application's own create info, and `info` has the layer's additions.
pub fn read(
    instance: &Instance,
    device: vk::PhysicalDevice,
    info: &Valid<vk::DeviceCreateInfo<'_>>,
    asked: &Valid<vk::DeviceCreateInfo<'_>>,
) -> Capabilities {
    macro_rules! enabled {
        ($feature:ident in $($structure:ident),+) => {
            enabled!(info: $feature in $($structure),+)
        };
        ($info:ident: $feature:ident in $($structure:ident),+) => {
            $($info.find::<vk::$structure>().is_some_and(|features| features.$feature != 0))||+
        };
    }
    let extensions = Vec::from_iter(info.enabled_extension_names().iter().map(Valid::text));
    let has = |names: &[&CStr]| names.iter().any(|name| extensions.contains(name));
    let only_if =
        |condition: bool, stages: Stages| if condition { stages } else { Stages::empty() };
    // SAFETY: the physical device is live.
    let (properties, families, offered) = unsafe {
        (
            instance.vk.get_physical_device_properties(device),
            instance.vk.get_physical_device_queue_family_properties(device),
            instance.vk.enumerate_device_extension_properties(device).unwrap_or_default(),
        )
    };
    let version = properties.api_version.min(instance.api_version);
    let features = core_features(info);

    let mut stages = Stages::ALL_GRAPHICS | Stages::COMPUTE;
    stages |= only_if(
        has(&[vk::EXT_MESH_SHADER_NAME, vk::NV_MESH_SHADER_NAME]),
        Stages::TASK_EXT | Stages::MESH_EXT,
    );
    stages |=
        only_if(has(&[vk::KHR_RAY_TRACING_PIPELINE_NAME, vk::NV_RAY_TRACING_NAME]), RAY_STAGES);
    let mut writing_stages = stages & !Stages::ALL_GRAPHICS;
    writing_stages |= only_if(
        features.vertex_pipeline_stores_and_atomics != 0,
        Stages::ALL_GRAPHICS & !Stages::FRAGMENT,
    );
    writing_stages |= only_if(features.fragment_stores_and_atomics != 0, Stages::FRAGMENT);

    let has_indexing = has(&[vk::EXT_DESCRIPTOR_INDEXING_NAME]) || version >= vk::API_VERSION_1_2;
    let update_after_bind_limits = has_indexing.then(|| {
        let indexing: vk::PhysicalDeviceDescriptorIndexingProperties = instance.properties(device);
        [
            indexing.max_per_stage_descriptor_update_after_bind_storage_buffers,
            indexing.max_descriptor_set_update_after_bind_storage_buffers,
            indexing.max_per_stage_update_after_bind_resources,
        ]
    });
    let subgroups = (version >= vk::API_VERSION_1_1).then(|| instance.properties(device));
    let subgroups: vk::PhysicalDeviceSubgroupProperties = subgroups.unwrap_or_default();
    let mesh = has(&[vk::EXT_MESH_SHADER_NAME]).then(|| instance.properties(device));
    let mesh: vk::PhysicalDeviceMeshShaderPropertiesEXT = mesh.unwrap_or_default();
    let [x, y, z] = mesh.max_mesh_work_group_count;
    let reorder: Option<vk::PhysicalDeviceRayTracingInvocationReorderPropertiesEXT> =
        has(&[c"VK_EXT_ray_tracing_invocation_reorder"]).then(|| instance.properties(device));
    let can_vote = subgroups.supported_operations.contains(vk::SubgroupFeatureFlags::BALLOT);
    let queues = info.queue_create_infos();
    let mut queue_families: Vec<_> =
        queues.iter().map(|queues| queues.queue_family_index).collect();
    queue_families.sort();
    queue_families.dedup();

    let memory_needs_address_flag = enabled!(buffer_device_address in PhysicalDeviceVulkan12Features, PhysicalDeviceBufferDeviceAddressFeatures);
    let is_group = info
        .find::<vk::DeviceGroupDeviceCreateInfo>()
        .is_some_and(|own| own.physical_device_count > 1);
    let protected_queues =
        queues.iter().any(|queues| queues.flags.contains(vk::DeviceQueueCreateFlags::PROTECTED));
    let no_kernels = if !memory_needs_address_flag {
        Some("the device lacks VK_KHR_buffer_device_address, or has the older extension enabled")
    } else if is_group {
        Some("the device is a group of several GPUs")
    } else if has(&[
        c"VK_NV_command_buffer_inheritance",
        c"VK_NV_push_constant_bank",
        c"VK_QCOM_tile_shading",
    ]) || enabled!(dynamic_pipeline_layout in PhysicalDevicePerStageDescriptorSetFeaturesNV)
    {
        Some("the device has an extension enabled whose command buffer state vksan cannot follow")
    } else {
        None
    };
    let has_buffers = enabled!(descriptor_buffer in PhysicalDeviceDescriptorBufferFeaturesEXT);
    let descriptor_buffers = has_buffers.then(|| {
            let ignores_layouts = enabled!(descriptor_buffer_image_layout_ignored in PhysicalDeviceDescriptorBufferFeaturesEXT);
            let is_robust = features.robust_buffer_access != 0;
            BufferModel::new(&instance.properties(device), is_robust, ignores_layouts)
        });
    let descriptor_heaps = enabled!(descriptor_heap in PhysicalDeviceDescriptorHeapFeaturesEXT)
        .then(|| heap_model(instance, device));

    Capabilities {
        no_kernels,
        read_usage: no_kernels
            .map_or(checks::read_usage(instance.settings.checks), |_| Default::default()),
        family_flags: families.iter().map(|family| family.queue_flags).collect(),
        mesh_groups: [x, y, z, mesh.max_mesh_work_group_total_count],
        last_record: reorder.map_or(u32::MAX, |own| own.max_shader_binding_table_record_index),
        extensions: extensions.iter().map(|&name| name.into()).collect(),
        usable_version: version,
        is_group,
        physical_device: device,
        wide_format_features: instance.api_version >= vk::API_VERSION_1_1
            && (properties.api_version >= vk::API_VERSION_1_3
                || has(&[vk::KHR_FORMAT_FEATURE_FLAGS2_NAME])),
        limits: properties.limits,
        features,
        api_version: properties.api_version,
        // A device of Vulkan 1.2 without descriptor indexing may give zeros.
        update_after_bind_limits: update_after_bind_limits.filter(|limits| !limits.contains(&0)),
        vendor: properties.vendor_id,
        is_software: properties.device_type == vk::PhysicalDeviceType::CPU,
        several_queues_in_family: queues.iter().map(|own| own.queue_count as usize).sum::<usize>()
            > queue_families.len(),
        queue_families,
        stages,
        writing_stages,
        voting_stages: only_if(can_vote, subgroups.supported_stages),
        number_types: vksan_instrument::NumberTypes {
            int8: enabled!(shader_int8 in PhysicalDeviceVulkan12Features, PhysicalDeviceShaderFloat16Int8Features),
            int16: features.shader_int16 != 0,
            int64: features.shader_int64 != 0,
            float16: enabled!(shader_float16 in PhysicalDeviceVulkan12Features, PhysicalDeviceShaderFloat16Int8Features),
        },
        robust_buffers: features.robust_buffer_access != 0,
        robust_cooperative_matrices: enabled!(cooperative_matrix_robust_buffer_access in PhysicalDeviceCooperativeMatrixFeaturesKHR, PhysicalDeviceCooperativeMatrixFeaturesNV),
        sparse_wide_atomics: enabled!(sparse_image_int64_atomics in PhysicalDeviceShaderImageAtomicInt64FeaturesEXT),
        cubic_views: has(&[vk::EXT_FILTER_CUBIC_NAME]),
        buffer_addresses: enabled!(asked: buffer_device_address in PhysicalDeviceVulkan12Features, PhysicalDeviceBufferDeviceAddressFeatures, PhysicalDeviceBufferDeviceAddressFeaturesEXT),
        memory_needs_address_flag,
        non_semantic_info: version >= vk::API_VERSION_1_3
            || has(&[vk::KHR_SHADER_NON_SEMANTIC_INFO_NAME]),
        is_lavapipe: properties.vendor_id == vk::VendorId::MESA.as_raw().cast_unsigned()
            && properties.device_type == vk::PhysicalDeviceType::CPU,
        is_swiftshader: properties.vendor_id == SWIFTSHADER_VENDOR,
        protected_queues,
        has_memory_budget: (instance.has_properties2 || version >= vk::API_VERSION_1_1)
            && offered
                .iter()
                .any(|own| own.extension_name_as_c_str() == Ok(vk::EXT_MEMORY_BUDGET_NAME)),
        conditional_rendering: enabled!(conditional_rendering in PhysicalDeviceConditionalRenderingFeaturesEXT),
        timeline_semaphores: enabled!(timeline_semaphore in PhysicalDeviceVulkan12Features, PhysicalDeviceTimelineSemaphoreFeatures),
        descriptor_buffers,
        descriptor_heaps,
        generated_commands: has(&[c"VK_EXT_device_generated_commands"]),
        library_group_handles: enabled!(pipeline_library_group_handles in PhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT),
        unseen_push_constants: has(&[
            vk::NV_DEVICE_GENERATED_COMMANDS_NAME,
            c"VK_NV_push_constant_bank",
        ]),
        unsupported: if is_group {
            Some("the device is a group of several GPUs")
        } else if enabled!(dynamic_pipeline_layout in PhysicalDevicePerStageDescriptorSetFeaturesNV)
        {
            Some("the device has dynamic pipeline layouts enabled")
        } else if has(&[c"VK_NV_command_buffer_inheritance"]) {
            Some("the device lets command buffers inherit bound state")
        } else if enabled!(per_stage_descriptor_set in PhysicalDevicePerStageDescriptorSetFeaturesNV)
        {
            Some("the device lets each stage have its own descriptor at one binding")
        } else if enabled!(descriptor_set_host_mapping in PhysicalDeviceDescriptorSetHostMappingFeaturesVALVE)
        {
            Some("the device lets the program write descriptor sets as memory")
        } else {
            None
        },
    }
}

fn heap_model(instance: &Instance, device: vk::PhysicalDevice) -> HeapModel {
    // A loader that is older than the extension may lack the function.
    let has_sizes = instance.next.lookup(c"vkGetPhysicalDeviceDescriptorSizeEXT").is_some();
    // SAFETY: the device has the extension.
    let size_of = |ty| unsafe { instance.next.get_physical_device_descriptor_size_ext(device, ty) };
    HeapModel::new(&instance.properties(device), |ty| if has_sizes { size_of(ty) } else { 0 })
}
