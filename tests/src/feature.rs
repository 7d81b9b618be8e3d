//! Device features with the extensions they need, and the chain of structures that enables them.

use std::ffi::{CStr, c_void};
use std::mem::offset_of;
use std::{iter, ptr};

use ash::vk::{self, TaggedStructure};
use ash::{ext, khr};

use crate::heaps;

/// Some members of one feature structure.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub name: &'static str,
    pub extensions: &'static [&'static CStr],
    structure: vk::StructureType,
    size: usize,
    offsets: &'static [usize],
}

impl PartialEq for Feature {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

macro_rules! features {
    ($($name:ident = $structure:ident { $($($member:ident).+),* } $(+ $($path:ident)::+)*;)*) => {
        $(pub const $name: Feature = Feature {
            name: stringify!($name),
            extensions: &[$($($path)::+::NAME),*],
            structure: vk::$structure::STRUCTURE_TYPE,
            size: size_of::<vk::$structure>(),
            offsets: &[$(offset_of!(vk::$structure, $($member).+)),*],
        };)*
    };
}

features! {
    ARRAY_INDEXING = PhysicalDeviceFeatures2 {
        features.shader_uniform_buffer_array_dynamic_indexing,
        features.shader_storage_buffer_array_dynamic_indexing,
        features.shader_sampled_image_array_dynamic_indexing,
        features.shader_storage_image_array_dynamic_indexing
    };
    CUBE_ARRAYS = PhysicalDeviceFeatures2 { features.image_cube_array };
    FIRST_INSTANCE = PhysicalDeviceFeatures2 { features.draw_indirect_first_instance };
    FLOAT64 = PhysicalDeviceFeatures2 { features.shader_float64 };
    FRAGMENT_STORES = PhysicalDeviceFeatures2 { features.fragment_stores_and_atomics };
    GEOMETRY = PhysicalDeviceFeatures2 { features.geometry_shader };
    INT16 = PhysicalDeviceFeatures2 { features.shader_int16 };
    INT64 = PhysicalDeviceFeatures2 { features.shader_int64 };
    MULTI_DRAW_INDIRECT = PhysicalDeviceFeatures2 { features.multi_draw_indirect };
    PIPELINE_STATISTICS = PhysicalDeviceFeatures2 { features.pipeline_statistics_query };
    PRECISE_OCCLUSION = PhysicalDeviceFeatures2 { features.occlusion_query_precise };
    INHERITED_QUERIES = PhysicalDeviceFeatures2 { features.inherited_queries };
    RESIDENCY = PhysicalDeviceFeatures2 { features.shader_resource_residency };
    ROBUST_BUFFERS = PhysicalDeviceFeatures2 { features.robust_buffer_access };
    SPARSE_BUFFERS = PhysicalDeviceFeatures2 {
        features.sparse_binding, features.sparse_residency_buffer
    };
    SPARSE_IMAGES = PhysicalDeviceFeatures2 {
        features.sparse_binding, features.sparse_residency_image2_d
    };
    TESSELLATION = PhysicalDeviceFeatures2 { features.tessellation_shader };
    VERTEX_STORES = PhysicalDeviceFeatures2 { features.vertex_pipeline_stores_and_atomics };

    STORAGE_16BIT = PhysicalDeviceVulkan11Features {
        storage_buffer16_bit_access, uniform_and_storage_buffer16_bit_access
    };
    MULTIVIEW = PhysicalDeviceVulkan11Features { multiview };
    PUSHED_16BIT = PhysicalDeviceVulkan11Features { storage_push_constant16 };
    VARIABLE_POINTERS = PhysicalDeviceVulkan11Features {
        variable_pointers_storage_buffer, variable_pointers
    };
    YCBCR = PhysicalDeviceVulkan11Features { sampler_ycbcr_conversion };

    BINDLESS = PhysicalDeviceVulkan12Features {
        runtime_descriptor_array,
        descriptor_binding_partially_bound,
        descriptor_binding_variable_descriptor_count,
        descriptor_binding_update_unused_while_pending,
        descriptor_binding_storage_buffer_update_after_bind,
        descriptor_binding_sampled_image_update_after_bind,
        shader_uniform_buffer_array_non_uniform_indexing,
        shader_storage_buffer_array_non_uniform_indexing,
        shader_sampled_image_array_non_uniform_indexing,
        shader_storage_image_array_non_uniform_indexing,
        shader_uniform_texel_buffer_array_dynamic_indexing,
        shader_storage_texel_buffer_array_dynamic_indexing
    };
    ATOMIC_INT64 = PhysicalDeviceVulkan12Features { shader_buffer_int64_atomics };
    DEVICE_ADDRESS = PhysicalDeviceVulkan12Features { buffer_device_address };
    DRAW_INDIRECT_COUNT = PhysicalDeviceVulkan12Features { draw_indirect_count };
    INT8_FLOAT16 = PhysicalDeviceVulkan12Features { shader_int8, shader_float16 };
    MINMAX_FILTERS = PhysicalDeviceVulkan12Features { sampler_filter_minmax };
    MEMORY_MODEL = PhysicalDeviceVulkan12Features { vulkan_memory_model };
    SEPARATE_STENCIL = PhysicalDeviceVulkan12Features { separate_depth_stencil_layouts };
    SCALAR_LAYOUT = PhysicalDeviceVulkan12Features { scalar_block_layout };
    STORAGE_8BIT = PhysicalDeviceVulkan12Features {
        storage_buffer8_bit_access, uniform_and_storage_buffer8_bit_access
    };
    TIMELINE = PhysicalDeviceVulkan12Features { timeline_semaphore };

    CACHE_CONTROL = PhysicalDeviceVulkan13Features { pipeline_creation_cache_control };
    DEMOTE = PhysicalDeviceVulkan13Features {
        shader_demote_to_helper_invocation, shader_terminate_invocation
    };
    DYNAMIC_RENDERING = PhysicalDeviceVulkan13Features { dynamic_rendering };
    INLINE_UNIFORMS = PhysicalDeviceVulkan13Features { inline_uniform_block };
    MAINTENANCE4 = PhysicalDeviceVulkan13Features { maintenance4 };
    SYNCHRONIZATION2 = PhysicalDeviceVulkan13Features { synchronization2 };
    ZERO_SHARED = PhysicalDeviceVulkan13Features { shader_zero_initialize_workgroup_memory };

    ATOMIC_FLOAT = PhysicalDeviceShaderAtomicFloatFeaturesEXT {
        shader_buffer_float32_atomics, shader_buffer_float32_atomic_add
    } + ext::shader_atomic_float;
    BYTE_INDICES = PhysicalDeviceIndexTypeUint8FeaturesEXT { index_type_uint8 }
        + ext::index_type_uint8;
    CONDITIONAL_RENDERING = PhysicalDeviceConditionalRenderingFeaturesEXT { conditional_rendering }
        + ext::conditional_rendering;
    COOPERATIVE_MATRIX = PhysicalDeviceCooperativeMatrixFeaturesKHR { cooperative_matrix }
        + khr::cooperative_matrix;
    CUSTOM_BORDERS = PhysicalDeviceCustomBorderColorFeaturesEXT {
        custom_border_colors, custom_border_color_without_format
    } + ext::custom_border_color;
    DESCRIPTOR_BUFFER = PhysicalDeviceDescriptorBufferFeaturesEXT { descriptor_buffer }
        + ext::descriptor_buffer;
    HOST_IMAGE_COPY = PhysicalDeviceHostImageCopyFeaturesEXT { host_image_copy }
        + ext::host_image_copy;
    DIVISORS = PhysicalDeviceVertexAttributeDivisorFeaturesKHR {
        vertex_attribute_instance_rate_divisor, vertex_attribute_instance_rate_zero_divisor
    } + ext::vertex_attribute_divisor;
    DYNAMIC_VERTEX_INPUT = PhysicalDeviceVertexInputDynamicStateFeaturesEXT {
        vertex_input_dynamic_state
    } + ext::vertex_input_dynamic_state;
    DESCRIPTOR_BUFFER_PUSHES = PhysicalDeviceDescriptorBufferFeaturesEXT { descriptor_buffer_push_descriptors }
        + khr::push_descriptor;
    HOST_MEMORY = PhysicalDeviceFeatures2 {} + ext::external_memory_host;
    LIBRARY_GROUP_HANDLES = PhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT {
        pipeline_library_group_handles
    } + ext::pipeline_library_group_handles;
    MODULE_IDENTIFIERS = PhysicalDeviceShaderModuleIdentifierFeaturesEXT { shader_module_identifier }
        + ext::shader_module_identifier;
    IMAGE_INT64 = PhysicalDeviceShaderImageAtomicInt64FeaturesEXT { shader_image_int64_atomics }
        + ext::shader_image_atomic_int64;
    MAINTENANCE5 = PhysicalDeviceMaintenance5FeaturesKHR { maintenance5 } + khr::maintenance5;
    MAINTENANCE6 = PhysicalDeviceMaintenance6FeaturesKHR { maintenance6 } + khr::maintenance6;
    MESH = PhysicalDeviceMeshShaderFeaturesEXT { task_shader, mesh_shader } + ext::mesh_shader;
    MULTI_DRAW = PhysicalDeviceMultiDrawFeaturesEXT { multi_draw } + ext::multi_draw;
    MUTABLE_DESCRIPTORS = PhysicalDeviceMutableDescriptorTypeFeaturesEXT { mutable_descriptor_type }
        + ext::mutable_descriptor_type;
    NESTED_COMMANDS = PhysicalDeviceNestedCommandBufferFeaturesEXT {
        nested_command_buffer, nested_command_buffer_simultaneous_use
    }
        + ext::nested_command_buffer;
    NULL_DESCRIPTORS = PhysicalDeviceRobustness2FeaturesEXT { null_descriptor } + ext::robustness2;
    PIPELINE_LIBRARIES = PhysicalDeviceGraphicsPipelineLibraryFeaturesEXT {
        graphics_pipeline_library
    } + ext::graphics_pipeline_library + khr::pipeline_library;
    PIPELINE_ROBUSTNESS = PhysicalDevicePipelineRobustnessFeaturesEXT { pipeline_robustness }
        + ext::pipeline_robustness;
    PUSH_DESCRIPTORS = PhysicalDeviceFeatures2 {} + khr::push_descriptor;
    ACCELERATION_STRUCTURES = PhysicalDeviceAccelerationStructureFeaturesKHR {
        acceleration_structure
    } + khr::acceleration_structure + khr::deferred_host_operations;
    RAY_QUERY = PhysicalDeviceRayQueryFeaturesKHR { ray_query } + khr::ray_query;
    RAY_CULLING = PhysicalDeviceRayTracingPipelineFeaturesKHR { ray_traversal_primitive_culling };
    RAY_TRACING = PhysicalDeviceRayTracingPipelineFeaturesKHR {
        ray_tracing_pipeline, ray_tracing_pipeline_trace_rays_indirect
    } + khr::ray_tracing_pipeline + khr::pipeline_library;
    RAY_TRACING_INDIRECT2 = PhysicalDeviceRayTracingMaintenance1FeaturesKHR {
        ray_tracing_maintenance1, ray_tracing_pipeline_trace_rays_indirect2
    } + khr::ray_tracing_maintenance1;
    ROBUST_BUFFERS2 = PhysicalDeviceRobustness2FeaturesEXT { robust_buffer_access2 }
        + ext::robustness2;
    SHARED_BLOCKS = PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR {
        workgroup_memory_explicit_layout
    } + khr::workgroup_memory_explicit_layout;
    SHADER_OBJECTS = PhysicalDeviceShaderObjectFeaturesEXT { shader_object } + ext::shader_object;
    TRANSFORM_FEEDBACK = PhysicalDeviceTransformFeedbackFeaturesEXT { transform_feedback }
        + ext::transform_feedback;
}

/// `VK_KHR_shader_untyped_pointers`, which is newer than ash. Its structure has one member.
pub const UNTYPED_POINTERS: Feature = Feature {
    name: "UNTYPED_POINTERS",
    extensions: &[c"VK_KHR_shader_untyped_pointers"],
    structure: vk::StructureType::from_raw(1_000_387_000),
    ..MULTI_DRAW
};

/// `VK_KHR_shader_relaxed_extended_instruction`, likewise. Debug information about pointers needs it.
pub const FORWARD_REFERENCES: Feature = Feature {
    name: "FORWARD_REFERENCES",
    extensions: &[c"VK_KHR_shader_relaxed_extended_instruction"],
    structure: vk::StructureType::from_raw(1_000_558_000),
    ..MULTI_DRAW
};

/// `VK_EXT_device_generated_commands`, likewise, with both of its members.
pub const GENERATED_COMMANDS: Feature = Feature {
    name: "GENERATED_COMMANDS",
    extensions: &[c"VK_EXT_device_generated_commands"],
    structure: vk::StructureType::from_raw(1_000_572_000),
    size: size_of::<vk::BaseOutStructure>() + 8,
    offsets: &[size_of::<vk::BaseOutStructure>(), size_of::<vk::BaseOutStructure>() + 4],
};

/// `VK_KHR_copy_memory_indirect`, likewise. Its structure has two members.
pub const INDIRECT_COPIES: Feature = Feature {
    name: "INDIRECT_COPIES",
    extensions: &[c"VK_KHR_copy_memory_indirect"],
    structure: vk::StructureType::from_raw(1_000_549_000),
    ..DIVISORS
};

/// `VK_KHR_device_address_commands`, likewise.
pub const ADDRESS_COMMANDS: Feature = Feature {
    name: "ADDRESS_COMMANDS",
    extensions: &[c"VK_KHR_device_address_commands"],
    structure: vk::StructureType::from_raw(1_000_318_006),
    size: size_of::<vk::BaseOutStructure>() + 8,
    offsets: &[size_of::<vk::BaseOutStructure>()],
};

/// `VK_EXT_descriptor_heap`, likewise.
pub const DESCRIPTOR_HEAP: Feature = Feature {
    name: "DESCRIPTOR_HEAP",
    extensions: &[heaps::NAME],
    structure: heaps::Features::STRUCTURE_TYPE,
    size: size_of::<heaps::Features>(),
    offsets: &[offset_of!(heaps::Features, descriptor_heap)],
};

/// `VkPhysicalDeviceFeatures2` and the other structures of some features, linked and all false.
pub(crate) struct Chain(Vec<(vk::StructureType, Vec<u64>)>);

impl Chain {
    pub fn new(features: &[Feature]) -> Self {
        let mut structures: Vec<(vk::StructureType, Vec<u64>)> = vec![];
        for feature in iter::once(&ROBUST_BUFFERS).chain(features) {
            if structures.iter().all(|(structure, _)| *structure != feature.structure) {
                structures.push((feature.structure, vec![0; feature.size.div_ceil(8)]));
            }
        }
        let mut p_next = ptr::null_mut();
        for (s_type, bytes) in structures.iter_mut().rev() {
            let header = vk::BaseOutStructure { s_type: *s_type, p_next, ..Default::default() };
            p_next = bytes.as_mut_ptr().cast();
            // SAFETY: every structure has room for the header, and is aligned as a `u64`.
            unsafe { p_next.write(header) };
        }
        Self(structures)
    }

    pub fn head(&mut self) -> &mut vk::PhysicalDeviceFeatures2<'_> {
        // SAFETY: `new` put that structure first.
        unsafe { &mut *self.0[0].1.as_mut_ptr().cast() }
    }

    /// The members that make up `feature`, which must be one of those given to `new`.
    pub fn members(&mut self, feature: &Feature) -> impl Iterator<Item = &mut vk::Bool32> {
        let (_, bytes) =
            self.0.iter_mut().find(|(s_type, _)| *s_type == feature.structure).unwrap();
        let start = bytes.as_mut_ptr().cast::<c_void>();
        // SAFETY: the offsets are those of distinct `Bool32` members of this structure.
        feature.offsets.iter().map(move |&offset| unsafe { &mut *start.byte_add(offset).cast() })
    }
}
