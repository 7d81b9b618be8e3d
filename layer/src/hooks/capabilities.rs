//! Reads what a device is being created with.

use std::ffi::CStr;

use ash::vk::{self, ShaderStageFlags as Stages};

use super::{addressing, indirect_limits};
use crate::context::capabilities::{Capabilities, IndirectLimits, RAY_STAGES};
use crate::context::instance::Instance;
use crate::context::models::{BufferModel, HeapModel};
use crate::vulkan::{chain, heaps, slice};

const SWIFTSHADER_VENDOR: u32 = 0x1ae0;

/// The core features that `info` enables, in whichever of the two ways.
///
/// # Safety
/// `info` is valid.
pub unsafe fn core_features(info: &vk::DeviceCreateInfo<'_>) -> vk::PhysicalDeviceFeatures {
    // SAFETY: as the caller promises.
    unsafe {
        let chained = chain::find::<vk::PhysicalDeviceFeatures2<'_>>(info.p_next)
            .map(|features| features.features);
        chained.or(info.p_enabled_features.as_ref().copied()).unwrap_or_default()
    }
}

/// `asked` is the application's own create info, and `info` has the layer's additions.
///
/// # Safety
/// Both are valid for `device`.
pub unsafe fn read(
    instance: &Instance,
    device: vk::PhysicalDevice,
    info: &vk::DeviceCreateInfo<'_>,
    asked: &vk::DeviceCreateInfo<'_>,
) -> Capabilities {
    // SAFETY: as the caller promises.
    unsafe {
        macro_rules! enabled {
            ($feature:ident in $($structure:ident),+) => {
                enabled!(info: $feature in $($structure),+)
            };
            ($info:ident: $feature:ident in $($structure:ident),+) => {
                $(chain::find::<vk::$structure<'_>>($info.p_next).is_some_and(|features| features.$feature != 0))||+
            };
        }
        let extensions = slice(info.pp_enabled_extension_names, info.enabled_extension_count);
        let has = |names: &[&CStr]| {
            extensions.iter().any(|&extension| names.contains(&CStr::from_ptr(extension)))
        };
        let only_if =
            |condition: bool, stages: Stages| if condition { stages } else { Stages::empty() };
        let properties = instance.vk.get_physical_device_properties(device);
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

        let has_indexing =
            has(&[vk::EXT_DESCRIPTOR_INDEXING_NAME]) || version >= vk::API_VERSION_1_2;
        let update_after_bind_limits = has_indexing.then(|| {
            let mut indexing = vk::PhysicalDeviceDescriptorIndexingProperties::default();
            (instance.next.get_properties2)(
                device,
                &mut vk::PhysicalDeviceProperties2::default().push_next(&mut indexing),
            );
            [
                indexing.max_per_stage_descriptor_update_after_bind_storage_buffers,
                indexing.max_descriptor_set_update_after_bind_storage_buffers,
                indexing.max_per_stage_update_after_bind_resources,
            ]
        });
        let mut subgroups = vk::PhysicalDeviceSubgroupProperties::default();
        if version >= vk::API_VERSION_1_1 {
            let mut all = vk::PhysicalDeviceProperties2::default().push_next(&mut subgroups);
            (instance.next.get_properties2)(device, &mut all);
        }
        let can_vote = subgroups.supported_operations.contains(vk::SubgroupFeatureFlags::BALLOT);
        let queues = slice(info.p_queue_create_infos, info.queue_create_info_count);
        let mut queue_families: Vec<_> =
            queues.iter().map(|queues| queues.queue_family_index).collect();
        queue_families.sort();
        queue_families.dedup();

        let memory_needs_address_flag = enabled!(buffer_device_address in PhysicalDeviceVulkan12Features, PhysicalDeviceBufferDeviceAddressFeatures);
        let group = chain::find::<vk::DeviceGroupDeviceCreateInfo<'_>>(info.p_next);
        let protected_queues = queues
            .iter()
            .any(|queues| queues.flags.contains(vk::DeviceQueueCreateFlags::PROTECTED));
        // Protected work cannot write the layer's memory, and a group has a copy of it on each GPU.
        let is_watched = instance.settings.mark_progress
            && !protected_queues
            && group.is_none_or(|group| group.physical_device_count <= 1);
        let mut filling = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
        if version >= vk::API_VERSION_1_1 {
            filling |= vk::QueueFlags::TRANSFER;
        }
        let all_families = instance.vk.get_physical_device_queue_family_properties(device);
        let families = (0..).zip(&all_families);
        let families =
            families.filter(|(_, family)| is_watched && family.queue_flags.intersects(filling));
        let no_kernels = if !memory_needs_address_flag {
            Some(
                "the device lacks VK_KHR_buffer_device_address, or has the older extension enabled",
            )
        } else if group.is_some_and(|group| group.physical_device_count > 1) {
            Some("the device is a group of several GPUs")
        } else if has(&[
            c"VK_NV_command_buffer_inheritance",
            c"VK_NV_push_constant_bank",
            c"VK_QCOM_tile_shading",
        ]) || enabled!(dynamic_pipeline_layout in PhysicalDevicePerStageDescriptorSetFeaturesNV)
        {
            Some(
                "the device has an extension enabled whose command buffer state vksan cannot follow",
            )
        } else {
            None
        };
        let computing = (0..)
            .zip(&all_families)
            .filter(|(_, own)| own.queue_flags.contains(vk::QueueFlags::COMPUTE));
        let has_buffers = enabled!(descriptor_buffer in PhysicalDeviceDescriptorBufferFeaturesEXT);
        let descriptor_buffers = has_buffers.then(|| {
            let ignores_layouts = enabled!(descriptor_buffer_image_layout_ignored in PhysicalDeviceDescriptorBufferFeaturesEXT);
            let is_robust = features.robust_buffer_access != 0;
            BufferModel::new(&more_properties(instance, device), is_robust, ignores_layouts)
        });
        let descriptor_heaps = chain::find::<heaps::Features>(info.p_next)
            .filter(|features| features.descriptor_heap != 0)
            .map(|_| heap_model(instance, device));
        Capabilities {
            no_kernels,
            read_usage: no_kernels.map_or(addressing::read_usage(instance), |_| Default::default()),
            compute_families: computing.map(|(family, _)| family).collect(),
            indirect: IndirectLimits {
                first_instance: features.draw_indirect_first_instance != 0,
                robust_indices: enabled!(robust_buffer_access2 in PhysicalDeviceRobustness2FeaturesEXT),
                ..indirect_limits::read(instance, device, (version, &properties.limits), has)
            },
            physical_device: device,
            wide_format_features: instance.api_version >= vk::API_VERSION_1_1
                && (properties.api_version >= vk::API_VERSION_1_3
                    || has(&[vk::KHR_FORMAT_FEATURE_FLAGS2_NAME])),
            // With tile shading a dispatch may be inside a render pass.
            takes_marks: is_watched && !has(&[c"VK_QCOM_tile_shading"]),
            buffer_markers: has(&[vk::AMD_BUFFER_MARKER_NAME]),
            filling_families: families.map(|(number, _)| number).collect(),
            fault_reports: enabled!(device_fault in PhysicalDeviceFaultFeaturesEXT)
                && has(&[vk::EXT_DEVICE_FAULT_NAME]),
            limits: properties.limits,
            api_version: properties.api_version,
            // A device of Vulkan 1.2 without descriptor indexing may give zeros.
            update_after_bind_limits: update_after_bind_limits
                .filter(|limits| !limits.contains(&0)),
            is_software: properties.device_type == vk::PhysicalDeviceType::CPU,
            twin_queues: queues.iter().map(|own| own.queue_count as usize).sum::<usize>()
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
            unrestricted_depth: has(&[vk::EXT_DEPTH_RANGE_UNRESTRICTED_NAME]),
            checks_builds: memory_needs_address_flag
                && has(&[vk::KHR_ACCELERATION_STRUCTURE_NAME])
                && instance.settings.checks.contains(vksan_instrument::Check::Builds),
            unseen_builds: enabled!(acceleration_structure_host_commands in PhysicalDeviceAccelerationStructureFeaturesKHR)
                || has(&[c"VK_NV_partitioned_acceleration_structure"]),
            structures_without_handles: has(&[c"VK_NV_cluster_acceleration_structure"]),
            is_lavapipe: properties.vendor_id == vk::VendorId::MESA.as_raw().cast_unsigned()
                && properties.device_type == vk::PhysicalDeviceType::CPU,
            is_swiftshader: properties.vendor_id == SWIFTSHADER_VENDOR,
            protected_queues,
            bindless: enabled!(mutable_descriptor_type in PhysicalDeviceMutableDescriptorTypeFeaturesEXT)
                || enabled!(runtime_descriptor_array in PhysicalDeviceVulkan12Features, PhysicalDeviceDescriptorIndexingFeatures)
                || enabled!(descriptor_binding_partially_bound in PhysicalDeviceVulkan12Features, PhysicalDeviceDescriptorIndexingFeatures),
            descriptor_buffers,
            descriptor_heaps,
            generated_commands: has(&[c"VK_EXT_device_generated_commands"]),
            library_group_handles: enabled!(pipeline_library_group_handles in PhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT),
            unseen_push_constants: has(&[
                vk::NV_DEVICE_GENERATED_COMMANDS_NAME,
                c"VK_NV_push_constant_bank",
            ]),
            unsupported: if group.is_some_and(|group| group.physical_device_count > 1) {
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
}

/// # Safety
/// `device` has the extension of `T`, which needs this query.
unsafe fn more_properties<T: vk::ExtendsPhysicalDeviceProperties2 + Default>(
    instance: &Instance,
    device: vk::PhysicalDevice,
) -> T {
    let mut properties = T::default();
    // SAFETY: as the caller promises.
    unsafe {
        (instance.next.get_properties2)(
            device,
            &mut vk::PhysicalDeviceProperties2::default().push_next(&mut properties),
        )
    };
    properties
}

/// # Safety
/// `device` has descriptor heaps.
unsafe fn heap_model(instance: &Instance, device: vk::PhysicalDevice) -> HeapModel {
    // SAFETY: as the caller promises. A loader that is older than the extension may lack the function.
    unsafe {
        let function = (instance.get_proc_addr)(
            instance.vk.handle(),
            c"vkGetPhysicalDeviceDescriptorSizeEXT".as_ptr(),
        );
        let size_of = std::mem::transmute::<
            vk::PFN_vkVoidFunction,
            Option<heaps::PfnGetDescriptorSize>,
        >(function);
        HeapModel::new(&more_properties(instance, device), |ty| {
            size_of.map_or(0, |size_of| size_of(device, ty))
        })
    }
}
