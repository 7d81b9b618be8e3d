//! Written by `cargo xtask registry` from version 359 of `vk.xml`. Do not edit.

use std::ffi::{c_char, c_void};

use crate::ffi::vk;

#[repr(C)] #[derive(Clone, Copy)]
pub struct AccelerationStructureCreateInfo2KHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub create_flags: vk::AccelerationStructureCreateFlagsKHR, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32, pub ty: vk::AccelerationStructureTypeKHR }
unsafe impl vk::TaggedStructure for AccelerationStructureCreateInfo2KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318015); }
impl Default for AccelerationStructureCreateInfo2KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318015), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AccelerationStructureDenseGeometryFormatTrianglesDataAMDX { pub s_type: vk::StructureType, pub p_next: *const c_void, pub compressed_data: vk::DeviceOrHostAddressConstKHR, pub data_size: vk::DeviceSize, pub num_triangles: u32, pub num_vertices: u32, pub max_primitive_index: u32, pub max_geometry_index: u32, pub format: i32 }
unsafe impl vk::TaggedStructure for AccelerationStructureDenseGeometryFormatTrianglesDataAMDX { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000478001); }
impl Default for AccelerationStructureDenseGeometryFormatTrianglesDataAMDX { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000478001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AccelerationStructureGeometryLinearSweptSpheresDataNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub vertex_format: vk::Format, pub vertex_data: vk::DeviceOrHostAddressConstKHR, pub vertex_stride: vk::DeviceSize, pub radius_format: vk::Format, pub radius_data: vk::DeviceOrHostAddressConstKHR, pub radius_stride: vk::DeviceSize, pub index_type: vk::IndexType, pub index_data: vk::DeviceOrHostAddressConstKHR, pub index_stride: vk::DeviceSize, pub indexing_mode: i32, pub end_caps_mode: i32 }
unsafe impl vk::TaggedStructure for AccelerationStructureGeometryLinearSweptSpheresDataNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000429009); }
impl Default for AccelerationStructureGeometryLinearSweptSpheresDataNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000429009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AccelerationStructureGeometryMicromapDataKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub usage_counts_count: u32, pub p_usage_counts: *const vk::MicromapUsageKHR, pub pp_usage_counts: *const *const vk::MicromapUsageKHR, pub data: vk::DeviceAddress, pub triangle_array: vk::DeviceAddress, pub triangle_array_stride: vk::DeviceSize }
unsafe impl vk::TaggedStructure for AccelerationStructureGeometryMicromapDataKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000623002); }
impl Default for AccelerationStructureGeometryMicromapDataKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000623002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AccelerationStructureGeometrySpheresDataNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub vertex_format: vk::Format, pub vertex_data: vk::DeviceOrHostAddressConstKHR, pub vertex_stride: vk::DeviceSize, pub radius_format: vk::Format, pub radius_data: vk::DeviceOrHostAddressConstKHR, pub radius_stride: vk::DeviceSize, pub index_type: vk::IndexType, pub index_data: vk::DeviceOrHostAddressConstKHR, pub index_stride: vk::DeviceSize }
unsafe impl vk::TaggedStructure for AccelerationStructureGeometrySpheresDataNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000429010); }
impl Default for AccelerationStructureGeometrySpheresDataNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000429010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AccelerationStructureTrianglesOpacityMicromapKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub index_type: vk::IndexType, pub index_buffer: vk::DeviceAddress, pub index_stride: vk::DeviceSize, pub base_triangle: u32, pub micromap: vk::AccelerationStructureKHR }
unsafe impl vk::TaggedStructure for AccelerationStructureTrianglesOpacityMicromapKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000623003); }
impl Default for AccelerationStructureTrianglesOpacityMicromapKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000623003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AntiLagDataAMD { pub s_type: vk::StructureType, pub p_next: *const c_void, pub mode: i32, pub max_fps: u32, pub p_presentation_info: *const vk::AntiLagPresentationInfoAMD }
unsafe impl vk::TaggedStructure for AntiLagDataAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000476001); }
impl Default for AntiLagDataAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000476001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AntiLagPresentationInfoAMD { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub stage: i32, pub frame_index: u64 }
unsafe impl vk::TaggedStructure for AntiLagPresentationInfoAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000476002); }
impl Default for AntiLagPresentationInfoAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000476002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct AttachmentFeedbackLoopInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub feedback_loop_enable: vk::Bool32 }
unsafe impl vk::TaggedStructure for AttachmentFeedbackLoopInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000527001); }
impl Default for AttachmentFeedbackLoopInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000527001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BeginCustomResolveInfoEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void }
unsafe impl vk::TaggedStructure for BeginCustomResolveInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000628001); }
impl Default for BeginCustomResolveInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000628001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindDataGraphPipelineSessionMemoryInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub session: u64, pub bind_point: i32, pub object_index: u32, pub memory: vk::DeviceMemory, pub memory_offset: vk::DeviceSize }
unsafe impl vk::TaggedStructure for BindDataGraphPipelineSessionMemoryInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507005); }
impl Default for BindDataGraphPipelineSessionMemoryInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindHeapInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub heap_range: vk::DeviceAddressRangeKHR, pub reserved_range_offset: vk::DeviceSize, pub reserved_range_size: vk::DeviceSize }
unsafe impl vk::TaggedStructure for BindHeapInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135003); }
impl Default for BindHeapInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindIndexBuffer3InfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32, pub index_type: vk::IndexType }
unsafe impl vk::TaggedStructure for BindIndexBuffer3InfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318007); }
impl Default for BindIndexBuffer3InfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindIndexBufferIndirectCommandEXT { pub buffer_address: vk::DeviceAddress, pub size: u32, pub index_type: vk::IndexType }
impl Default for BindIndexBufferIndirectCommandEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindTensorMemoryInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor: u64, pub memory: vk::DeviceMemory, pub memory_offset: vk::DeviceSize }
unsafe impl vk::TaggedStructure for BindTensorMemoryInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460002); }
impl Default for BindTensorMemoryInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindTransformFeedbackBuffer2InfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32 }
unsafe impl vk::TaggedStructure for BindTransformFeedbackBuffer2InfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318013); }
impl Default for BindTransformFeedbackBuffer2InfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318013), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindVertexBuffer3InfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub set_stride: vk::Bool32, pub address_range: vk::StridedDeviceAddressRangeKHR, pub address_flags: u32 }
unsafe impl vk::TaggedStructure for BindVertexBuffer3InfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318008); }
impl Default for BindVertexBuffer3InfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BindVertexBufferIndirectCommandEXT { pub buffer_address: vk::DeviceAddress, pub size: u32, pub stride: u32 }
impl Default for BindVertexBufferIndirectCommandEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BuildPartitionedAccelerationStructureIndirectCommandNV { pub op_type: i32, pub arg_count: u32, pub arg_data: vk::StridedDeviceAddressNV }
impl Default for BuildPartitionedAccelerationStructureIndirectCommandNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct BuildPartitionedAccelerationStructureInfoNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub input: vk::PartitionedAccelerationStructureInstancesInputNV, pub src_acceleration_structure_data: vk::DeviceAddress, pub dst_acceleration_structure_data: vk::DeviceAddress, pub scratch_data: vk::DeviceAddress, pub src_infos: vk::DeviceAddress, pub src_infos_count: vk::DeviceAddress }
unsafe impl vk::TaggedStructure for BuildPartitionedAccelerationStructureInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000570004); }
impl Default for BuildPartitionedAccelerationStructureInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000570004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureBuildClustersBottomLevelInfoNV { pub cluster_references_count: u32, pub cluster_references_stride: u32, pub cluster_references: vk::DeviceAddress }
impl Default for ClusterAccelerationStructureBuildClustersBottomLevelInfoNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureClustersBottomLevelInputNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_total_cluster_count: u32, pub max_cluster_count_per_acceleration_structure: u32 }
unsafe impl vk::TaggedStructure for ClusterAccelerationStructureClustersBottomLevelInputNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569002); }
impl Default for ClusterAccelerationStructureClustersBottomLevelInputNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureCommandsInfoNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub input: vk::ClusterAccelerationStructureInputInfoNV, pub dst_implicit_data: vk::DeviceAddress, pub scratch_data: vk::DeviceAddress, pub dst_addresses_array: vk::StridedDeviceAddressRegionKHR, pub dst_sizes_array: vk::StridedDeviceAddressRegionKHR, pub src_infos_array: vk::StridedDeviceAddressRegionKHR, pub src_infos_count: vk::DeviceAddress, pub address_resolution_flags: u32 }
unsafe impl vk::TaggedStructure for ClusterAccelerationStructureCommandsInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569006); }
impl Default for ClusterAccelerationStructureCommandsInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureGetTemplateIndicesInfoNV { pub cluster_template_address: vk::DeviceAddress }
impl Default for ClusterAccelerationStructureGetTemplateIndicesInfoNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureInputInfoNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_acceleration_structure_count: u32, pub flags: vk::BuildAccelerationStructureFlagsKHR, pub op_type: i32, pub op_mode: i32, pub op_input: vk::ClusterAccelerationStructureOpInputNV }
unsafe impl vk::TaggedStructure for ClusterAccelerationStructureInputInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569005); }
impl Default for ClusterAccelerationStructureInputInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureMoveObjectsInfoNV { pub src_acceleration_structure: vk::DeviceAddress }
impl Default for ClusterAccelerationStructureMoveObjectsInfoNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureMoveObjectsInputNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub ty: i32, pub no_move_overlap: vk::Bool32, pub max_moved_bytes: vk::DeviceSize }
unsafe impl vk::TaggedStructure for ClusterAccelerationStructureMoveObjectsInputNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569004); }
impl Default for ClusterAccelerationStructureMoveObjectsInputNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ClusterAccelerationStructureTriangleClusterInputNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub vertex_format: vk::Format, pub max_geometry_index_value: u32, pub max_cluster_unique_geometry_count: u32, pub max_cluster_triangle_count: u32, pub max_cluster_vertex_count: u32, pub max_total_triangle_count: u32, pub max_total_vertex_count: u32, pub min_position_truncate_bit_count: u32 }
unsafe impl vk::TaggedStructure for ClusterAccelerationStructureTriangleClusterInputNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569003); }
impl Default for ClusterAccelerationStructureTriangleClusterInputNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CommandBufferInheritanceDescriptorHeapInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_sampler_heap_bind_info: *const vk::BindHeapInfoEXT, pub p_resource_heap_bind_info: *const vk::BindHeapInfoEXT }
unsafe impl vk::TaggedStructure for CommandBufferInheritanceDescriptorHeapInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135010); }
impl Default for CommandBufferInheritanceDescriptorHeapInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ComputeOccupancyPriorityParametersNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub occupancy_priority: f32, pub occupancy_throttling: f32 }
unsafe impl vk::TaggedStructure for ComputeOccupancyPriorityParametersNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000645000); }
impl Default for ComputeOccupancyPriorityParametersNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000645000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ConditionalRenderingBeginInfo2EXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32, pub flags: vk::ConditionalRenderingFlagsEXT }
unsafe impl vk::TaggedStructure for ConditionalRenderingBeginInfo2EXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318012); }
impl Default for ConditionalRenderingBeginInfo2EXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318012), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ConvertCooperativeVectorMatrixInfoNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_size: usize, pub src_data: vk::DeviceOrHostAddressConstKHR, pub p_dst_size: *mut usize, pub dst_data: vk::DeviceOrHostAddressKHR, pub src_component_type: vk::ComponentTypeKHR, pub dst_component_type: vk::ComponentTypeKHR, pub num_rows: u32, pub num_columns: u32, pub src_layout: i32, pub src_stride: usize, pub dst_layout: i32, pub dst_stride: usize }
unsafe impl vk::TaggedStructure for ConvertCooperativeVectorMatrixInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000491004); }
impl Default for ConvertCooperativeVectorMatrixInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000491004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CooperativeMatrixFlexibleDimensionsPropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub m_granularity: u32, pub n_granularity: u32, pub k_granularity: u32, pub a_type: vk::ComponentTypeKHR, pub b_type: vk::ComponentTypeKHR, pub c_type: vk::ComponentTypeKHR, pub result_type: vk::ComponentTypeKHR, pub saturating_accumulation: vk::Bool32, pub scope: vk::ScopeKHR, pub workgroup_invocations: u32 }
unsafe impl vk::TaggedStructure for CooperativeMatrixFlexibleDimensionsPropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000593001); }
impl Default for CooperativeMatrixFlexibleDimensionsPropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000593001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CooperativeMatrixProperties2EXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub m_granularity: u32, pub n_granularity: u32, pub k_granularity: u32, pub a_type: vk::ComponentTypeKHR, pub b_type: vk::ComponentTypeKHR, pub c_type: vk::ComponentTypeKHR, pub result_type: vk::ComponentTypeKHR }
unsafe impl vk::TaggedStructure for CooperativeMatrixProperties2EXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000659002); }
impl Default for CooperativeMatrixProperties2EXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000659002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CooperativeVectorPropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub input_type: vk::ComponentTypeKHR, pub input_interpretation: vk::ComponentTypeKHR, pub matrix_interpretation: vk::ComponentTypeKHR, pub bias_interpretation: vk::ComponentTypeKHR, pub result_type: vk::ComponentTypeKHR, pub transpose: vk::Bool32 }
unsafe impl vk::TaggedStructure for CooperativeVectorPropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000491002); }
impl Default for CooperativeVectorPropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000491002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CopyDeviceMemoryImageInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub image: vk::Image, pub region_count: u32, pub p_regions: *const vk::DeviceMemoryImageCopyKHR }
unsafe impl vk::TaggedStructure for CopyDeviceMemoryImageInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318003); }
impl Default for CopyDeviceMemoryImageInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CopyDeviceMemoryInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub region_count: u32, pub p_regions: *const vk::DeviceMemoryCopyKHR }
unsafe impl vk::TaggedStructure for CopyDeviceMemoryInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318001); }
impl Default for CopyDeviceMemoryInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CopyMemoryIndirectInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_copy_flags: u32, pub dst_copy_flags: u32, pub copy_count: u32, pub copy_address_range: vk::StridedDeviceAddressRangeKHR }
unsafe impl vk::TaggedStructure for CopyMemoryIndirectInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000549002); }
impl Default for CopyMemoryIndirectInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000549002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CopyMemoryToImageIndirectInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_copy_flags: u32, pub copy_count: u32, pub copy_address_range: vk::StridedDeviceAddressRangeKHR, pub dst_image: vk::Image, pub dst_image_layout: vk::ImageLayout, pub p_image_subresources: *const vk::ImageSubresourceLayers }
unsafe impl vk::TaggedStructure for CopyMemoryToImageIndirectInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000549003); }
impl Default for CopyMemoryToImageIndirectInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000549003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CopyTensorInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_tensor: u64, pub dst_tensor: u64, pub region_count: u32, pub p_regions: *const vk::TensorCopyARM }
unsafe impl vk::TaggedStructure for CopyTensorInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460011); }
impl Default for CopyTensorInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460011), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CuModuleTexturingModeCreateInfoNVX { pub s_type: vk::StructureType, pub p_next: *const c_void, pub use64bit_texturing: vk::Bool32 }
unsafe impl vk::TaggedStructure for CuModuleTexturingModeCreateInfoNVX { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000029004); }
impl Default for CuModuleTexturingModeCreateInfoNVX { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000029004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct CustomResolveCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub custom_resolve: vk::Bool32, pub color_attachment_count: u32, pub p_color_attachment_formats: *const vk::Format, pub depth_attachment_format: vk::Format, pub stencil_attachment_format: vk::Format }
unsafe impl vk::TaggedStructure for CustomResolveCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000628002); }
impl Default for CustomResolveCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000628002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphOpticalFlowImageFormatInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub usage: u32 }
unsafe impl vk::TaggedStructure for DataGraphOpticalFlowImageFormatInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631003); }
impl Default for DataGraphOpticalFlowImageFormatInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphOpticalFlowImageFormatPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub format: vk::Format }
unsafe impl vk::TaggedStructure for DataGraphOpticalFlowImageFormatPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631004); }
impl Default for DataGraphOpticalFlowImageFormatPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineBuiltinModelCreateInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_operation: *const vk::PhysicalDeviceDataGraphOperationSupportARM }
unsafe impl vk::TaggedStructure for DataGraphPipelineBuiltinModelCreateInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000629001); }
impl Default for DataGraphPipelineBuiltinModelCreateInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000629001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineCompilerControlCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_vendor_options: *const c_char }
unsafe impl vk::TaggedStructure for DataGraphPipelineCompilerControlCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507010); }
impl Default for DataGraphPipelineCompilerControlCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineConstantARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub id: u32, pub p_constant_data: *const c_void }
unsafe impl vk::TaggedStructure for DataGraphPipelineConstantARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507003); }
impl Default for DataGraphPipelineConstantARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub dimension: u32, pub zero_count: u32, pub group_size: u32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507015); }
impl Default for DataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507015), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: vk::PipelineCreateFlags2KHR, pub layout: vk::PipelineLayout, pub resource_info_count: u32, pub p_resource_infos: *const vk::DataGraphPipelineResourceInfoARM }
unsafe impl vk::TaggedStructure for DataGraphPipelineCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507000); }
impl Default for DataGraphPipelineCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineDispatchInfoARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: u64 }
unsafe impl vk::TaggedStructure for DataGraphPipelineDispatchInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507014); }
impl Default for DataGraphPipelineDispatchInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507014), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineIdentifierCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub identifier_size: u32, pub p_identifier: *const u8 }
unsafe impl vk::TaggedStructure for DataGraphPipelineIdentifierCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507013); }
impl Default for DataGraphPipelineIdentifierCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507013), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub data_graph_pipeline: vk::Pipeline }
unsafe impl vk::TaggedStructure for DataGraphPipelineInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507009); }
impl Default for DataGraphPipelineInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineNeuralStatisticsCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub allow_neural_statistics: vk::Bool32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineNeuralStatisticsCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000676000); }
impl Default for DataGraphPipelineNeuralStatisticsCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000676000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineOpticalFlowCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub width: u32, pub height: u32, pub image_format: vk::Format, pub flow_vector_format: vk::Format, pub cost_format: vk::Format, pub output_grid_size: u32, pub hint_grid_size: u32, pub performance_level: i32, pub flags: u32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineOpticalFlowCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631002); }
impl Default for DataGraphPipelineOpticalFlowCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineOpticalFlowDispatchInfoARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: u32, pub mean_flow_l1_norm_hint: u32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineOpticalFlowDispatchInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631005); }
impl Default for DataGraphPipelineOpticalFlowDispatchInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelinePropertyQueryResultARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub property: i32, pub is_text: vk::Bool32, pub data_size: usize, pub p_data: *mut c_void }
unsafe impl vk::TaggedStructure for DataGraphPipelinePropertyQueryResultARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507008); }
impl Default for DataGraphPipelinePropertyQueryResultARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineResourceInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub descriptor_set: u32, pub binding: u32, pub array_element: u32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineResourceInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507002); }
impl Default for DataGraphPipelineResourceInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineResourceInfoImageLayoutARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub layout: vk::ImageLayout }
unsafe impl vk::TaggedStructure for DataGraphPipelineResourceInfoImageLayoutARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631006); }
impl Default for DataGraphPipelineResourceInfoImageLayoutARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSessionBindPointRequirementARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub bind_point: i32, pub bind_point_type: i32, pub num_objects: u32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineSessionBindPointRequirementARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507012); }
impl Default for DataGraphPipelineSessionBindPointRequirementARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507012), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSessionBindPointRequirementsInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub session: u64 }
unsafe impl vk::TaggedStructure for DataGraphPipelineSessionBindPointRequirementsInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507011); }
impl Default for DataGraphPipelineSessionBindPointRequirementsInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507011), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSessionCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u64, pub data_graph_pipeline: vk::Pipeline }
unsafe impl vk::TaggedStructure for DataGraphPipelineSessionCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507001); }
impl Default for DataGraphPipelineSessionCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSessionMemoryRequirementsInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub session: u64, pub bind_point: i32, pub object_index: u32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineSessionMemoryRequirementsInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507004); }
impl Default for DataGraphPipelineSessionMemoryRequirementsInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSessionNeuralStatisticsCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub mode: i32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineSessionNeuralStatisticsCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000676001); }
impl Default for DataGraphPipelineSessionNeuralStatisticsCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000676001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineShaderModuleCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub module: vk::ShaderModule, pub p_name: *const c_char, pub p_specialization_info: *const vk::SpecializationInfo<'static>, pub constant_count: u32, pub p_constants: *const vk::DataGraphPipelineConstantARM }
unsafe impl vk::TaggedStructure for DataGraphPipelineShaderModuleCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507007); }
impl Default for DataGraphPipelineShaderModuleCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSingleNodeConnectionARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub set: u32, pub binding: u32, pub connection: i32 }
unsafe impl vk::TaggedStructure for DataGraphPipelineSingleNodeConnectionARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631008); }
impl Default for DataGraphPipelineSingleNodeConnectionARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphPipelineSingleNodeCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub node_type: i32, pub connection_count: u32, pub p_connections: *const vk::DataGraphPipelineSingleNodeConnectionARM }
unsafe impl vk::TaggedStructure for DataGraphPipelineSingleNodeCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631007); }
impl Default for DataGraphPipelineSingleNodeCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphProcessingEngineCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub processing_engine_count: u32, pub p_processing_engines: *mut vk::PhysicalDeviceDataGraphProcessingEngineARM }
unsafe impl vk::TaggedStructure for DataGraphProcessingEngineCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507016); }
impl Default for DataGraphProcessingEngineCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507016), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DataGraphTOSANameQualityARM { pub name: [c_char; 128], pub quality_flags: u32 }
impl Default for DataGraphTOSANameQualityARM { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DecompressMemoryInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub decompression_method: vk::MemoryDecompressionMethodFlagsNV, pub region_count: u32, pub p_regions: *const vk::DecompressMemoryRegionEXT }
unsafe impl vk::TaggedStructure for DecompressMemoryInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000550002); }
impl Default for DecompressMemoryInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000550002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DecompressMemoryRegionEXT { pub src_address: vk::DeviceAddress, pub dst_address: vk::DeviceAddress, pub compressed_size: vk::DeviceSize, pub decompressed_size: vk::DeviceSize }
impl Default for DecompressMemoryRegionEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DepthClampRangeEXT { pub min_depth_clamp: f32, pub max_depth_clamp: f32 }
impl Default for DepthClampRangeEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorGetTensorInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor_view: u64 }
unsafe impl vk::TaggedStructure for DescriptorGetTensorInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460020); }
impl Default for DescriptorGetTensorInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460020), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourceConstantOffsetEXT { pub heap_offset: u32, pub heap_array_stride: u32, pub p_embedded_sampler: *const vk::SamplerCreateInfo<'static>, pub sampler_heap_offset: u32, pub sampler_heap_array_stride: u32 }
impl Default for DescriptorMappingSourceConstantOffsetEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourceHeapDataEXT { pub heap_offset: u32, pub push_offset: u32 }
impl Default for DescriptorMappingSourceHeapDataEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourceIndirectAddressEXT { pub push_offset: u32, pub address_offset: u32 }
impl Default for DescriptorMappingSourceIndirectAddressEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourceIndirectIndexArrayEXT { pub heap_offset: u32, pub push_offset: u32, pub address_offset: u32, pub heap_index_stride: u32, pub p_embedded_sampler: *const vk::SamplerCreateInfo<'static>, pub use_combined_image_sampler_index: vk::Bool32, pub sampler_heap_offset: u32, pub sampler_push_offset: u32, pub sampler_address_offset: u32, pub sampler_heap_index_stride: u32 }
impl Default for DescriptorMappingSourceIndirectIndexArrayEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourceIndirectIndexEXT { pub heap_offset: u32, pub push_offset: u32, pub address_offset: u32, pub heap_index_stride: u32, pub heap_array_stride: u32, pub p_embedded_sampler: *const vk::SamplerCreateInfo<'static>, pub use_combined_image_sampler_index: vk::Bool32, pub sampler_heap_offset: u32, pub sampler_push_offset: u32, pub sampler_address_offset: u32, pub sampler_heap_index_stride: u32, pub sampler_heap_array_stride: u32 }
impl Default for DescriptorMappingSourceIndirectIndexEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourcePushIndexEXT { pub heap_offset: u32, pub push_offset: u32, pub heap_index_stride: u32, pub heap_array_stride: u32, pub p_embedded_sampler: *const vk::SamplerCreateInfo<'static>, pub use_combined_image_sampler_index: vk::Bool32, pub sampler_heap_offset: u32, pub sampler_push_offset: u32, pub sampler_heap_index_stride: u32, pub sampler_heap_array_stride: u32 }
impl Default for DescriptorMappingSourcePushIndexEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorMappingSourceShaderRecordIndexEXT { pub heap_offset: u32, pub shader_record_offset: u32, pub heap_index_stride: u32, pub heap_array_stride: u32, pub p_embedded_sampler: *const vk::SamplerCreateInfo<'static>, pub use_combined_image_sampler_index: vk::Bool32, pub sampler_heap_offset: u32, pub sampler_shader_record_offset: u32, pub sampler_heap_index_stride: u32, pub sampler_heap_array_stride: u32 }
impl Default for DescriptorMappingSourceShaderRecordIndexEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DescriptorSetAndBindingMappingEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub descriptor_set: u32, pub first_binding: u32, pub binding_count: u32, pub resource_mask: u32, pub source: i32, pub source_data: vk::DescriptorMappingSourceDataEXT }
unsafe impl vk::TaggedStructure for DescriptorSetAndBindingMappingEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135005); }
impl Default for DescriptorSetAndBindingMappingEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceAddressRangeKHR { pub address: vk::DeviceAddress, pub size: vk::DeviceSize }
impl Default for DeviceAddressRangeKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceFaultDebugInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub vendor_binary_size: u32, pub p_vendor_binary_data: *mut c_void }
unsafe impl vk::TaggedStructure for DeviceFaultDebugInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000573003); }
impl Default for DeviceFaultDebugInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000573003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceFaultInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: u32, pub group_id: u64, pub description: [c_char; 256], pub fault_address_info: vk::DeviceFaultAddressInfoEXT, pub instruction_address_info: vk::DeviceFaultAddressInfoEXT, pub vendor_info: vk::DeviceFaultVendorInfoEXT }
unsafe impl vk::TaggedStructure for DeviceFaultInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000573002); }
impl Default for DeviceFaultInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000573002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceFaultShaderAbortMessageInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub message_data_size: u64, pub p_message_data: *mut c_void }
unsafe impl vk::TaggedStructure for DeviceFaultShaderAbortMessageInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000233001); }
impl Default for DeviceFaultShaderAbortMessageInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000233001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceMemoryCopyKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_range: vk::DeviceAddressRangeKHR, pub src_flags: u32, pub dst_range: vk::DeviceAddressRangeKHR, pub dst_flags: u32 }
unsafe impl vk::TaggedStructure for DeviceMemoryCopyKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318000); }
impl Default for DeviceMemoryCopyKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceMemoryImageCopyKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32, pub address_row_length: u32, pub address_image_height: u32, pub image_subresource: vk::ImageSubresourceLayers, pub image_layout: vk::ImageLayout, pub image_offset: vk::Offset3D, pub image_extent: vk::Extent3D }
unsafe impl vk::TaggedStructure for DeviceMemoryImageCopyKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318002); }
impl Default for DeviceMemoryImageCopyKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DevicePipelineBinaryInternalCacheControlKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub disable_internal_cache: vk::Bool32 }
unsafe impl vk::TaggedStructure for DevicePipelineBinaryInternalCacheControlKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483008); }
impl Default for DevicePipelineBinaryInternalCacheControlKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DeviceTensorMemoryRequirementsARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_create_info: *const vk::TensorCreateInfoARM }
unsafe impl vk::TaggedStructure for DeviceTensorMemoryRequirementsARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460010); }
impl Default for DeviceTensorMemoryRequirementsARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DispatchIndirect2InfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32 }
unsafe impl vk::TaggedStructure for DispatchIndirect2InfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318011); }
impl Default for DispatchIndirect2InfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318011), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DispatchParametersARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub work_group_batch_size: u32, pub max_queued_work_group_batches: u32, pub max_warps_per_shader_core: u32 }
unsafe impl vk::TaggedStructure for DispatchParametersARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000417003); }
impl Default for DispatchParametersARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000417003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DispatchTileInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void }
unsafe impl vk::TaggedStructure for DispatchTileInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000309005); }
impl Default for DispatchTileInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000309005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DisplayModeStereoPropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub hdmi3_d_supported: vk::Bool32 }
unsafe impl vk::TaggedStructure for DisplayModeStereoPropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000551001); }
impl Default for DisplayModeStereoPropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000551001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DisplaySurfaceStereoCreateInfoNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub stereo_type: i32 }
unsafe impl vk::TaggedStructure for DisplaySurfaceStereoCreateInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000551000); }
impl Default for DisplaySurfaceStereoCreateInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000551000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DrawIndirect2InfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::StridedDeviceAddressRangeKHR, pub address_flags: u32, pub draw_count: u32 }
unsafe impl vk::TaggedStructure for DrawIndirect2InfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318009); }
impl Default for DrawIndirect2InfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DrawIndirectCount2InfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub address_range: vk::StridedDeviceAddressRangeKHR, pub address_flags: u32, pub count_address_range: vk::DeviceAddressRangeKHR, pub count_address_flags: u32, pub max_draw_count: u32 }
unsafe impl vk::TaggedStructure for DrawIndirectCount2InfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318010); }
impl Default for DrawIndirectCount2InfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct DrawIndirectCountIndirectCommandEXT { pub buffer_address: vk::DeviceAddress, pub stride: u32, pub command_count: u32 }
impl Default for DrawIndirectCountIndirectCommandEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ExternalComputeQueueCreateInfoNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub preferred_queue: vk::Queue }
unsafe impl vk::TaggedStructure for ExternalComputeQueueCreateInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000556001); }
impl Default for ExternalComputeQueueCreateInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000556001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ExternalComputeQueueDataParamsNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub device_index: u32 }
unsafe impl vk::TaggedStructure for ExternalComputeQueueDataParamsNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000556002); }
impl Default for ExternalComputeQueueDataParamsNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000556002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ExternalComputeQueueDeviceCreateInfoNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub reserved_external_queues: u32 }
unsafe impl vk::TaggedStructure for ExternalComputeQueueDeviceCreateInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000556000); }
impl Default for ExternalComputeQueueDeviceCreateInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000556000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ExternalFormatOHOS { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub external_format: u64 }
unsafe impl vk::TaggedStructure for ExternalFormatOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000452005); }
impl Default for ExternalFormatOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000452005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ExternalMemoryTensorCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub handle_types: vk::ExternalMemoryHandleTypeFlags }
unsafe impl vk::TaggedStructure for ExternalMemoryTensorCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460017); }
impl Default for ExternalMemoryTensorCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460017), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ExternalTensorPropertiesARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub external_memory_properties: vk::ExternalMemoryProperties }
unsafe impl vk::TaggedStructure for ExternalTensorPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460016); }
impl Default for ExternalTensorPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460016), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct FormatProperties4KHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub linear_tiling_features: u64, pub optimal_tiling_features: u64, pub buffer_features: u64 }
unsafe impl vk::TaggedStructure for FormatProperties4KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668000); }
impl Default for FormatProperties4KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct FrameBoundaryTensorsARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor_count: u32, pub p_tensors: *const u64 }
unsafe impl vk::TaggedStructure for FrameBoundaryTensorsARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460023); }
impl Default for FrameBoundaryTensorsARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460023), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GeneratedCommandsInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub shader_stages: vk::ShaderStageFlags, pub indirect_execution_set: u64, pub indirect_commands_layout: u64, pub indirect_address: vk::DeviceAddress, pub indirect_address_size: vk::DeviceSize, pub preprocess_address: vk::DeviceAddress, pub preprocess_size: vk::DeviceSize, pub max_sequence_count: u32, pub sequence_count_address: vk::DeviceAddress, pub max_draw_count: u32 }
unsafe impl vk::TaggedStructure for GeneratedCommandsInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572004); }
impl Default for GeneratedCommandsInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GeneratedCommandsMemoryRequirementsInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub indirect_execution_set: u64, pub indirect_commands_layout: u64, pub max_sequence_count: u32, pub max_draw_count: u32 }
unsafe impl vk::TaggedStructure for GeneratedCommandsMemoryRequirementsInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572002); }
impl Default for GeneratedCommandsMemoryRequirementsInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GeneratedCommandsPipelineInfoEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline: vk::Pipeline }
unsafe impl vk::TaggedStructure for GeneratedCommandsPipelineInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572013); }
impl Default for GeneratedCommandsPipelineInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572013), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GeneratedCommandsShaderInfoEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_count: u32, pub p_shaders: *const vk::ShaderEXT }
unsafe impl vk::TaggedStructure for GeneratedCommandsShaderInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572014); }
impl Default for GeneratedCommandsShaderInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572014), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GpaDeviceClockModeInfoAMD { pub s_type: vk::StructureType, pub p_next: *const c_void, pub clock_mode: i32, pub memory_clock_ratio_to_peak: f32, pub engine_clock_ratio_to_peak: f32 }
unsafe impl vk::TaggedStructure for GpaDeviceClockModeInfoAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133004); }
impl Default for GpaDeviceClockModeInfoAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GpaDeviceGetClockInfoAMD { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub memory_clock_ratio_to_peak: f32, pub engine_clock_ratio_to_peak: f32, pub memory_clock_frequency: u32, pub engine_clock_frequency: u32 }
unsafe impl vk::TaggedStructure for GpaDeviceGetClockInfoAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133006); }
impl Default for GpaDeviceGetClockInfoAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GpaPerfBlockPropertiesAMD { pub block_type: i32, pub flags: u32, pub instance_count: u32, pub max_event_id: u32, pub max_global_only_counters: u32, pub max_global_shared_counters: u32, pub max_streaming_counters: u32 }
impl Default for GpaPerfBlockPropertiesAMD { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GpaPerfCounterAMD { pub block_type: i32, pub block_instance: u32, pub event_id: u32 }
impl Default for GpaPerfCounterAMD { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GpaSampleBeginInfoAMD { pub s_type: vk::StructureType, pub p_next: *const c_void, pub sample_type: i32, pub sample_internal_operations: vk::Bool32, pub cache_flush_on_counter_collection: vk::Bool32, pub sq_shader_mask_enable: vk::Bool32, pub sq_shader_mask: u32, pub perf_counter_count: u32, pub p_perf_counters: *const vk::GpaPerfCounterAMD, pub streaming_perf_trace_sample_interval: u32, pub perf_counter_device_memory_limit: vk::DeviceSize, pub sq_thread_trace_enable: vk::Bool32, pub sq_thread_trace_suppress_instruction_tokens: vk::Bool32, pub sq_thread_trace_device_memory_limit: vk::DeviceSize, pub timing_pre_sample: vk::PipelineStageFlags, pub timing_post_sample: vk::PipelineStageFlags }
unsafe impl vk::TaggedStructure for GpaSampleBeginInfoAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133002); }
impl Default for GpaSampleBeginInfoAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct GpaSessionCreateInfoAMD { pub s_type: vk::StructureType, pub p_next: *const c_void, pub secondary_copy_source: u64 }
unsafe impl vk::TaggedStructure for GpaSessionCreateInfoAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133003); }
impl Default for GpaSessionCreateInfoAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct HdrVividDynamicMetadataHUAWEI { pub s_type: vk::StructureType, pub p_next: *const c_void, pub dynamic_metadata_size: usize, pub p_dynamic_metadata: *const c_void }
unsafe impl vk::TaggedStructure for HdrVividDynamicMetadataHUAWEI { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000590001); }
impl Default for HdrVividDynamicMetadataHUAWEI { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000590001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct HostAddressRangeConstEXT { pub address: *const c_void, pub size: usize }
impl Default for HostAddressRangeConstEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct HostAddressRangeEXT { pub address: *mut c_void, pub size: usize }
impl Default for HostAddressRangeEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageAlignmentControlCreateInfoMESA { pub s_type: vk::StructureType, pub p_next: *const c_void, pub maximum_requested_alignment: u32 }
unsafe impl vk::TaggedStructure for ImageAlignmentControlCreateInfoMESA { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000575002); }
impl Default for ImageAlignmentControlCreateInfoMESA { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000575002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageCreateFlags2CreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: u64 }
unsafe impl vk::TaggedStructure for ImageCreateFlags2CreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668001); }
impl Default for ImageCreateFlags2CreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageDescriptorInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_view: *const vk::ImageViewCreateInfo<'static>, pub layout: vk::ImageLayout }
unsafe impl vk::TaggedStructure for ImageDescriptorInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135001); }
impl Default for ImageDescriptorInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageStencilUsage2CreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub stencil_usage: u64 }
unsafe impl vk::TaggedStructure for ImageStencilUsage2CreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668005); }
impl Default for ImageStencilUsage2CreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageTilingControlCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tiling_control: i32 }
unsafe impl vk::TaggedStructure for ImageTilingControlCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000687001); }
impl Default for ImageTilingControlCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000687001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageUsageFlags2CreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub usage: u64 }
unsafe impl vk::TaggedStructure for ImageUsageFlags2CreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668002); }
impl Default for ImageUsageFlags2CreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImageViewUsage2CreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub usage: u64 }
unsafe impl vk::TaggedStructure for ImageViewUsage2CreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668003); }
impl Default for ImageViewUsage2CreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImportMemoryMetalHandleInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub handle_type: vk::ExternalMemoryHandleTypeFlags, pub handle: *mut c_void }
unsafe impl vk::TaggedStructure for ImportMemoryMetalHandleInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000602000); }
impl Default for ImportMemoryMetalHandleInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000602000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ImportNativeBufferInfoOHOS { pub s_type: vk::StructureType, pub p_next: *const c_void, pub buffer: *mut c_void }
unsafe impl vk::TaggedStructure for ImportNativeBufferInfoOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000452003); }
impl Default for ImportNativeBufferInfoOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000452003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsExecutionSetTokenEXT { pub ty: i32, pub shader_stages: vk::ShaderStageFlags }
impl Default for IndirectCommandsExecutionSetTokenEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsIndexBufferTokenEXT { pub mode: u32 }
impl Default for IndirectCommandsIndexBufferTokenEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsLayoutCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub shader_stages: vk::ShaderStageFlags, pub indirect_stride: u32, pub pipeline_layout: vk::PipelineLayout, pub token_count: u32, pub p_tokens: *const vk::IndirectCommandsLayoutTokenEXT }
unsafe impl vk::TaggedStructure for IndirectCommandsLayoutCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572006); }
impl Default for IndirectCommandsLayoutCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsLayoutPushDataTokenNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub push_data_offset: u32, pub push_data_size: u32 }
unsafe impl vk::TaggedStructure for IndirectCommandsLayoutPushDataTokenNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135012); }
impl Default for IndirectCommandsLayoutPushDataTokenNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135012), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsLayoutTokenEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub ty: i32, pub data: vk::IndirectCommandsTokenDataEXT, pub offset: u32 }
unsafe impl vk::TaggedStructure for IndirectCommandsLayoutTokenEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572007); }
impl Default for IndirectCommandsLayoutTokenEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsPushConstantTokenEXT { pub update_range: vk::PushConstantRange }
impl Default for IndirectCommandsPushConstantTokenEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectCommandsVertexBufferTokenEXT { pub vertex_binding_unit: u32 }
impl Default for IndirectCommandsVertexBufferTokenEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectExecutionSetCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub ty: i32, pub info: vk::IndirectExecutionSetInfoEXT }
unsafe impl vk::TaggedStructure for IndirectExecutionSetCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572003); }
impl Default for IndirectExecutionSetCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectExecutionSetPipelineInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub initial_pipeline: vk::Pipeline, pub max_pipeline_count: u32 }
unsafe impl vk::TaggedStructure for IndirectExecutionSetPipelineInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572010); }
impl Default for IndirectExecutionSetPipelineInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectExecutionSetShaderInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub shader_count: u32, pub p_initial_shaders: *const vk::ShaderEXT, pub p_set_layout_infos: *const vk::IndirectExecutionSetShaderLayoutInfoEXT, pub max_shader_count: u32, pub push_constant_range_count: u32, pub p_push_constant_ranges: *const vk::PushConstantRange }
unsafe impl vk::TaggedStructure for IndirectExecutionSetShaderInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572011); }
impl Default for IndirectExecutionSetShaderInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572011), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct IndirectExecutionSetShaderLayoutInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub set_layout_count: u32, pub p_set_layouts: *const vk::DescriptorSetLayout }
unsafe impl vk::TaggedStructure for IndirectExecutionSetShaderLayoutInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572012); }
impl Default for IndirectExecutionSetShaderLayoutInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572012), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryBarrierAccessFlags3KHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_access_mask3: u64, pub dst_access_mask3: u64 }
unsafe impl vk::TaggedStructure for MemoryBarrierAccessFlags3KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000574002); }
impl Default for MemoryBarrierAccessFlags3KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000574002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryDedicatedAllocateInfoTensorARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor: u64 }
unsafe impl vk::TaggedStructure for MemoryDedicatedAllocateInfoTensorARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460014); }
impl Default for MemoryDedicatedAllocateInfoTensorARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460014), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryGetMetalHandleInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub memory: vk::DeviceMemory, pub handle_type: vk::ExternalMemoryHandleTypeFlags }
unsafe impl vk::TaggedStructure for MemoryGetMetalHandleInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000602002); }
impl Default for MemoryGetMetalHandleInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000602002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryGetNativeBufferInfoOHOS { pub s_type: vk::StructureType, pub p_next: *const c_void, pub memory: vk::DeviceMemory }
unsafe impl vk::TaggedStructure for MemoryGetNativeBufferInfoOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000452004); }
impl Default for MemoryGetNativeBufferInfoOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000452004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryMarkerInfoAMD { pub s_type: vk::StructureType, pub p_next: *const c_void, pub stage: vk::PipelineStageFlags2, pub dst_range: vk::DeviceAddressRangeKHR, pub dst_flags: u32, pub marker: u32 }
unsafe impl vk::TaggedStructure for MemoryMarkerInfoAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318014); }
impl Default for MemoryMarkerInfoAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318014), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryMetalHandlePropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub memory_type_bits: u32 }
unsafe impl vk::TaggedStructure for MemoryMetalHandlePropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000602001); }
impl Default for MemoryMetalHandlePropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000602001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryRangeBarrierKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_stage_mask: vk::PipelineStageFlags2, pub src_access_mask: vk::AccessFlags2, pub dst_stage_mask: vk::PipelineStageFlags2, pub dst_access_mask: vk::AccessFlags2, pub src_queue_family_index: u32, pub dst_queue_family_index: u32, pub address_range: vk::DeviceAddressRangeKHR, pub address_flags: u32 }
unsafe impl vk::TaggedStructure for MemoryRangeBarrierKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318005); }
impl Default for MemoryRangeBarrierKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MemoryRangeBarriersInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub memory_range_barrier_count: u32, pub p_memory_range_barriers: *const vk::MemoryRangeBarrierKHR }
unsafe impl vk::TaggedStructure for MemoryRangeBarriersInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318004); }
impl Default for MemoryRangeBarriersInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct MicromapUsageKHR { pub count: u32, pub subdivision_level: u32, pub format: vk::OpacityMicromapFormatEXT }
impl Default for MicromapUsageKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct NativeBufferFormatPropertiesOHOS { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub format: vk::Format, pub external_format: u64, pub format_features: vk::FormatFeatureFlags, pub sampler_ycbcr_conversion_components: vk::ComponentMapping, pub suggested_ycbcr_model: vk::SamplerYcbcrModelConversion, pub suggested_ycbcr_range: vk::SamplerYcbcrRange, pub suggested_x_chroma_offset: vk::ChromaLocation, pub suggested_y_chroma_offset: vk::ChromaLocation }
unsafe impl vk::TaggedStructure for NativeBufferFormatPropertiesOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000452002); }
impl Default for NativeBufferFormatPropertiesOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000452002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct NativeBufferPropertiesOHOS { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub allocation_size: vk::DeviceSize, pub memory_type_bits: u32 }
unsafe impl vk::TaggedStructure for NativeBufferPropertiesOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000452001); }
impl Default for NativeBufferPropertiesOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000452001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct NativeBufferUsageOHOS { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub ohos_native_buffer_usage: u64 }
unsafe impl vk::TaggedStructure for NativeBufferUsageOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000452000); }
impl Default for NativeBufferUsageOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000452000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct OpaqueCaptureDataCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_data: *const vk::HostAddressRangeConstEXT }
unsafe impl vk::TaggedStructure for OpaqueCaptureDataCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135007); }
impl Default for OpaqueCaptureDataCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PartitionedAccelerationStructureFlagsNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub enable_partition_translation: vk::Bool32 }
unsafe impl vk::TaggedStructure for PartitionedAccelerationStructureFlagsNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000570005); }
impl Default for PartitionedAccelerationStructureFlagsNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000570005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PartitionedAccelerationStructureInstancesInputNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: vk::BuildAccelerationStructureFlagsKHR, pub instance_count: u32, pub max_instance_per_partition_count: u32, pub partition_count: u32, pub max_instance_in_global_partition_count: u32 }
unsafe impl vk::TaggedStructure for PartitionedAccelerationStructureInstancesInputNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000570003); }
impl Default for PartitionedAccelerationStructureInstancesInputNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000570003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PartitionedAccelerationStructureUpdateInstanceDataNV { pub instance_index: u32, pub instance_contribution_to_hit_group_index: u32, pub acceleration_structure: vk::DeviceAddress }
impl Default for PartitionedAccelerationStructureUpdateInstanceDataNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PartitionedAccelerationStructureWriteInstanceDataNV { pub transform: vk::TransformMatrixKHR, pub explicit_aabb: [f32; 6], pub instance_id: u32, pub instance_mask: u32, pub instance_contribution_to_hit_group_index: u32, pub instance_flags: u32, pub instance_index: u32, pub partition_index: u32, pub acceleration_structure: vk::DeviceAddress }
impl Default for PartitionedAccelerationStructureWriteInstanceDataNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PartitionedAccelerationStructureWritePartitionTranslationDataNV { pub partition_index: u32, pub partition_translation: [f32; 3] }
impl Default for PartitionedAccelerationStructureWritePartitionTranslationDataNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PastPresentationTimingEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_id: u64, pub target_time: u64, pub present_stage_count: u32, pub p_present_stages: *mut vk::PresentStageTimeEXT, pub time_domain: vk::TimeDomainKHR, pub time_domain_id: u64, pub report_complete: vk::Bool32 }
unsafe impl vk::TaggedStructure for PastPresentationTimingEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208007); }
impl Default for PastPresentationTimingEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PastPresentationTimingInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub swapchain: vk::SwapchainKHR }
unsafe impl vk::TaggedStructure for PastPresentationTimingInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208005); }
impl Default for PastPresentationTimingInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PastPresentationTimingPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub timing_properties_counter: u64, pub time_domains_counter: u64, pub presentation_timing_count: u32, pub p_presentation_timings: *mut vk::PastPresentationTimingEXT }
unsafe impl vk::TaggedStructure for PastPresentationTimingPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208006); }
impl Default for PastPresentationTimingPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PerTileBeginInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void }
unsafe impl vk::TaggedStructure for PerTileBeginInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000309003); }
impl Default for PerTileBeginInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000309003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PerTileEndInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void }
unsafe impl vk::TaggedStructure for PerTileEndInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000309004); }
impl Default for PerTileEndInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000309004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PerfHintInfoQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub ty: i32, pub scale: u32 }
unsafe impl vk::TaggedStructure for PerfHintInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000302000); }
impl Default for PerfHintInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000302000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PerformanceCounterARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub counter_id: u32 }
unsafe impl vk::TaggedStructure for PerformanceCounterARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000605002); }
impl Default for PerformanceCounterARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000605002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PerformanceCounterDescriptionARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: u32, pub name: [c_char; 256] }
unsafe impl vk::TaggedStructure for PerformanceCounterDescriptionARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000605003); }
impl Default for PerformanceCounterDescriptionARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000605003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceAntiLagFeaturesAMD { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub anti_lag: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceAntiLagFeaturesAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000476000); }
impl Default for PhysicalDeviceAntiLagFeaturesAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000476000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceClusterAccelerationStructureFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cluster_acceleration_structure: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceClusterAccelerationStructureFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569000); }
impl Default for PhysicalDeviceClusterAccelerationStructureFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceClusterAccelerationStructurePropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_vertices_per_cluster: u32, pub max_triangles_per_cluster: u32, pub cluster_scratch_byte_alignment: u32, pub cluster_byte_alignment: u32, pub cluster_template_byte_alignment: u32, pub cluster_bottom_level_byte_alignment: u32, pub cluster_template_bounds_byte_alignment: u32, pub max_cluster_geometry_index: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceClusterAccelerationStructurePropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569001); }
impl Default for PhysicalDeviceClusterAccelerationStructurePropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCommandBufferInheritanceFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub command_buffer_inheritance: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCommandBufferInheritanceFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000559000); }
impl Default for PhysicalDeviceCommandBufferInheritanceFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000559000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceComputeOccupancyPriorityFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub compute_occupancy_priority: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceComputeOccupancyPriorityFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000645001); }
impl Default for PhysicalDeviceComputeOccupancyPriorityFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000645001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceComputeShaderDerivativesPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub mesh_and_task_shader_derivatives: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceComputeShaderDerivativesPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000511000); }
impl Default for PhysicalDeviceComputeShaderDerivativesPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000511000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeMatrix2FeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_matrix_workgroup_scope: vk::Bool32, pub cooperative_matrix_flexible_dimensions: vk::Bool32, pub cooperative_matrix_reductions: vk::Bool32, pub cooperative_matrix_conversions: vk::Bool32, pub cooperative_matrix_per_element_operations: vk::Bool32, pub cooperative_matrix_tensor_addressing: vk::Bool32, pub cooperative_matrix_block_loads: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeMatrix2FeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000593000); }
impl Default for PhysicalDeviceCooperativeMatrix2FeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000593000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeMatrix2PropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_matrix_workgroup_scope_max_workgroup_size: u32, pub cooperative_matrix_flexible_dimensions_max_dimension: u32, pub cooperative_matrix_workgroup_scope_reserved_shared_memory: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeMatrix2PropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000593002); }
impl Default for PhysicalDeviceCooperativeMatrix2PropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000593002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeMatrixConversionFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_matrix_conversion: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeMatrixConversionFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000172000); }
impl Default for PhysicalDeviceCooperativeMatrixConversionFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000172000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_matrix_decode_vector: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000689000); }
impl Default for PhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000689000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeMatrixInfo2EXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub scope: vk::ScopeKHR, pub invocations: u32, pub subgroup_size: u32, pub flags: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeMatrixInfo2EXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000659001); }
impl Default for PhysicalDeviceCooperativeMatrixInfo2EXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000659001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_matrix_properties2: vk::Bool32, pub cooperative_matrix_reductions: vk::Bool32, pub cooperative_matrix_conversions: vk::Bool32, pub cooperative_matrix_per_element_operations: vk::Bool32, pub cooperative_matrix_get_coordinate: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000659000); }
impl Default for PhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000659000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeVectorFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_vector: vk::Bool32, pub cooperative_vector_training: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeVectorFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000491000); }
impl Default for PhysicalDeviceCooperativeVectorFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000491000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCooperativeVectorPropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub cooperative_vector_supported_stages: vk::ShaderStageFlags, pub cooperative_vector_training_float16_accumulation: vk::Bool32, pub cooperative_vector_training_float32_accumulation: vk::Bool32, pub max_cooperative_vector_components: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCooperativeVectorPropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000491001); }
impl Default for PhysicalDeviceCooperativeVectorPropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000491001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCopyMemoryIndirectFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub indirect_memory_copy: vk::Bool32, pub indirect_memory_to_image_copy: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCopyMemoryIndirectFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000549000); }
impl Default for PhysicalDeviceCopyMemoryIndirectFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000549000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceCustomResolveFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub custom_resolve: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceCustomResolveFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000628000); }
impl Default for PhysicalDeviceCustomResolveFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000628000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDataGraphFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub data_graph: vk::Bool32, pub data_graph_update_after_bind: vk::Bool32, pub data_graph_specialization_constants: vk::Bool32, pub data_graph_descriptor_buffer: vk::Bool32, pub data_graph_shader_module: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDataGraphFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507006); }
impl Default for PhysicalDeviceDataGraphFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDataGraphModelFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub data_graph_model: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDataGraphModelFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000629000); }
impl Default for PhysicalDeviceDataGraphModelFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000629000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub data_graph_neural_accelerator_statistics: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000676002); }
impl Default for PhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000676002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDataGraphOperationSupportARM { pub operation_type: i32, pub name: [c_char; 128], pub version: u32 }
impl Default for PhysicalDeviceDataGraphOperationSupportARM { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDataGraphOpticalFlowFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub data_graph_optical_flow: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDataGraphOpticalFlowFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631000); }
impl Default for PhysicalDeviceDataGraphOpticalFlowFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDataGraphProcessingEngineARM { pub ty: i32, pub is_foreign: vk::Bool32 }
impl Default for PhysicalDeviceDataGraphProcessingEngineARM { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDenseGeometryFormatFeaturesAMDX { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub dense_geometry_format: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDenseGeometryFormatFeaturesAMDX { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000478000); }
impl Default for PhysicalDeviceDenseGeometryFormatFeaturesAMDX { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000478000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDepthClampControlFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub depth_clamp_control: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDepthClampControlFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000582000); }
impl Default for PhysicalDeviceDepthClampControlFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000582000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDescriptorBufferTensorFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub descriptor_buffer_tensor_descriptors: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDescriptorBufferTensorFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460018); }
impl Default for PhysicalDeviceDescriptorBufferTensorFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460018), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDescriptorBufferTensorPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub tensor_capture_replay_descriptor_data_size: usize, pub tensor_view_capture_replay_descriptor_data_size: usize, pub tensor_descriptor_size: usize }
unsafe impl vk::TaggedStructure for PhysicalDeviceDescriptorBufferTensorPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460019); }
impl Default for PhysicalDeviceDescriptorBufferTensorPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460019), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDescriptorHeapFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub descriptor_heap: vk::Bool32, pub descriptor_heap_capture_replay: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDescriptorHeapFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135009); }
impl Default for PhysicalDeviceDescriptorHeapFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDescriptorHeapPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub sampler_heap_alignment: vk::DeviceSize, pub resource_heap_alignment: vk::DeviceSize, pub max_sampler_heap_size: vk::DeviceSize, pub max_resource_heap_size: vk::DeviceSize, pub min_sampler_heap_reserved_range: vk::DeviceSize, pub min_sampler_heap_reserved_range_with_embedded: vk::DeviceSize, pub min_resource_heap_reserved_range: vk::DeviceSize, pub sampler_descriptor_size: vk::DeviceSize, pub image_descriptor_size: vk::DeviceSize, pub buffer_descriptor_size: vk::DeviceSize, pub sampler_descriptor_alignment: vk::DeviceSize, pub image_descriptor_alignment: vk::DeviceSize, pub buffer_descriptor_alignment: vk::DeviceSize, pub max_push_data_size: vk::DeviceSize, pub image_capture_replay_opaque_data_size: usize, pub max_descriptor_heap_embedded_samplers: u32, pub sampler_ycbcr_conversion_count: u32, pub sparse_descriptor_heaps: vk::Bool32, pub protected_descriptor_heaps: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDescriptorHeapPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135008); }
impl Default for PhysicalDeviceDescriptorHeapPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDescriptorHeapTensorPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub tensor_descriptor_size: vk::DeviceSize, pub tensor_descriptor_alignment: vk::DeviceSize, pub tensor_capture_replay_opaque_data_size: usize }
unsafe impl vk::TaggedStructure for PhysicalDeviceDescriptorHeapTensorPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135014); }
impl Default for PhysicalDeviceDescriptorHeapTensorPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135014), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDeviceAddressCommandsFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub device_address_commands: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDeviceAddressCommandsFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000318006); }
impl Default for PhysicalDeviceDeviceAddressCommandsFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000318006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDeviceGeneratedCommandsFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub device_generated_commands: vk::Bool32, pub dynamic_generated_pipeline_layout: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDeviceGeneratedCommandsFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572000); }
impl Default for PhysicalDeviceDeviceGeneratedCommandsFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_indirect_pipeline_count: u32, pub max_indirect_shader_object_count: u32, pub max_indirect_sequence_count: u32, pub max_indirect_commands_token_count: u32, pub max_indirect_commands_token_offset: u32, pub max_indirect_commands_indirect_stride: u32, pub supported_indirect_commands_input_modes: u32, pub supported_indirect_commands_shader_stages: vk::ShaderStageFlags, pub supported_indirect_commands_shader_stages_pipeline_binding: vk::ShaderStageFlags, pub supported_indirect_commands_shader_stages_shader_binding: vk::ShaderStageFlags, pub device_generated_commands_transform_feedback: vk::Bool32, pub device_generated_commands_multi_draw_indirect_count: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572001); }
impl Default for PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceElapsedTimerQueryFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub elapsed_timer_query: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceElapsedTimerQueryFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000173000); }
impl Default for PhysicalDeviceElapsedTimerQueryFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000173000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceExtendedFlagsFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub extended_flags: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceExtendedFlagsFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668004); }
impl Default for PhysicalDeviceExtendedFlagsFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceExternalComputeQueuePropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub external_data_size: u32, pub max_external_queues: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceExternalComputeQueuePropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000556003); }
impl Default for PhysicalDeviceExternalComputeQueuePropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000556003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceExternalTensorInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u64, pub p_description: *const vk::TensorDescriptionARM, pub handle_type: vk::ExternalMemoryHandleTypeFlags }
unsafe impl vk::TaggedStructure for PhysicalDeviceExternalTensorInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460015); }
impl Default for PhysicalDeviceExternalTensorInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460015), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceFaultFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub device_fault: vk::Bool32, pub device_fault_vendor_binary: vk::Bool32, pub device_fault_report_masked: vk::Bool32, pub device_fault_device_lost_on_masked: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceFaultFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000573000); }
impl Default for PhysicalDeviceFaultFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000573000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceFaultPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_device_fault_count: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceFaultPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000573001); }
impl Default for PhysicalDeviceFaultPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000573001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceFormatPackFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub format_pack: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceFormatPackFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000609000); }
impl Default for PhysicalDeviceFormatPackFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000609000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub fragment_density_map_layered: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000611000); }
impl Default for PhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000611000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_fragment_density_map_layers: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000611001); }
impl Default for PhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000611001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceGpaFeaturesAMD { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub perf_counters: vk::Bool32, pub streaming_perf_counters: vk::Bool32, pub sq_thread_tracing: vk::Bool32, pub clock_modes: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceGpaFeaturesAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133000); }
impl Default for PhysicalDeviceGpaFeaturesAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceGpaProperties2AMD { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub revision_id: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceGpaProperties2AMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133005); }
impl Default for PhysicalDeviceGpaProperties2AMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceGpaPropertiesAMD { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub flags: u32, pub max_sqtt_se_buffer_size: vk::DeviceSize, pub shader_engine_count: u32, pub perf_block_count: u32, pub p_perf_blocks: *mut vk::GpaPerfBlockPropertiesAMD }
unsafe impl vk::TaggedStructure for PhysicalDeviceGpaPropertiesAMD { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000133001); }
impl Default for PhysicalDeviceGpaPropertiesAMD { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000133001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceHdrVividFeaturesHUAWEI { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub hdr_vivid: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceHdrVividFeaturesHUAWEI { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000590000); }
impl Default for PhysicalDeviceHdrVividFeaturesHUAWEI { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000590000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceImageAlignmentControlFeaturesMESA { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub image_alignment_control: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceImageAlignmentControlFeaturesMESA { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000575000); }
impl Default for PhysicalDeviceImageAlignmentControlFeaturesMESA { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000575000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceImageAlignmentControlPropertiesMESA { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub supported_image_alignment_mask: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceImageAlignmentControlPropertiesMESA { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000575001); }
impl Default for PhysicalDeviceImageAlignmentControlPropertiesMESA { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000575001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceImageProcessing3FeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub image_gather_linear: vk::Bool32, pub image_gather_extended_modes: vk::Bool32, pub block_match_extended_clamp_to_edge: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceImageProcessing3FeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000303000); }
impl Default for PhysicalDeviceImageProcessing3FeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000303000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceImageTilingControlFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub image_tiling_control: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceImageTilingControlFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000687000); }
impl Default for PhysicalDeviceImageTilingControlFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000687000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceInternallySynchronizedQueuesFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub internally_synchronized_queues: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceInternallySynchronizedQueuesFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000504000); }
impl Default for PhysicalDeviceInternallySynchronizedQueuesFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000504000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceLayeredApiPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub vendor_id: u32, pub device_id: u32, pub layered_api: i32, pub device_name: [c_char; 256] }
unsafe impl vk::TaggedStructure for PhysicalDeviceLayeredApiPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000562003); }
impl Default for PhysicalDeviceLayeredApiPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000562003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceLayeredApiPropertiesListKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub layered_api_count: u32, pub p_layered_apis: *mut vk::PhysicalDeviceLayeredApiPropertiesKHR }
unsafe impl vk::TaggedStructure for PhysicalDeviceLayeredApiPropertiesListKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000562002); }
impl Default for PhysicalDeviceLayeredApiPropertiesListKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000562002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceLayeredApiVulkanPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub properties: vk::PhysicalDeviceProperties2<'static> }
unsafe impl vk::TaggedStructure for PhysicalDeviceLayeredApiVulkanPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000562004); }
impl Default for PhysicalDeviceLayeredApiVulkanPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000562004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceLegacyVertexAttributesFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub legacy_vertex_attributes: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceLegacyVertexAttributesFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000495000); }
impl Default for PhysicalDeviceLegacyVertexAttributesFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000495000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceLegacyVertexAttributesPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub native_unaligned_performance: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceLegacyVertexAttributesPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000495001); }
impl Default for PhysicalDeviceLegacyVertexAttributesPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000495001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance10FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub maintenance10: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance10FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000630000); }
impl Default for PhysicalDeviceMaintenance10FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000630000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance10PropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub rgba4_opaque_black_swizzled: vk::Bool32, pub resolve_srgb_format_applies_transfer_function: vk::Bool32, pub resolve_srgb_format_supports_transfer_function_control: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance10PropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000630001); }
impl Default for PhysicalDeviceMaintenance10PropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000630001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance11FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub maintenance11: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance11FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000657000); }
impl Default for PhysicalDeviceMaintenance11FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000657000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance7FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub maintenance7: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance7FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000562000); }
impl Default for PhysicalDeviceMaintenance7FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000562000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance7PropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub robust_fragment_shading_rate_attachment_access: vk::Bool32, pub separate_depth_stencil_attachment_access: vk::Bool32, pub max_descriptor_set_total_uniform_buffers_dynamic: u32, pub max_descriptor_set_total_storage_buffers_dynamic: u32, pub max_descriptor_set_total_buffers_dynamic: u32, pub max_descriptor_set_update_after_bind_total_uniform_buffers_dynamic: u32, pub max_descriptor_set_update_after_bind_total_storage_buffers_dynamic: u32, pub max_descriptor_set_update_after_bind_total_buffers_dynamic: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance7PropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000562001); }
impl Default for PhysicalDeviceMaintenance7PropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000562001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance8FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub maintenance8: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance8FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000574000); }
impl Default for PhysicalDeviceMaintenance8FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000574000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance9FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub maintenance9: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance9FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000584000); }
impl Default for PhysicalDeviceMaintenance9FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000584000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMaintenance9PropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub image2_d_view_of3_d_sparse: vk::Bool32, pub default_vertex_attribute_value: i32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMaintenance9PropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000584001); }
impl Default for PhysicalDeviceMaintenance9PropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000584001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub multisampled_render_to_swapchain: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000616000); }
impl Default for PhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000616000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceOpacityMicromapFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub micromap: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceOpacityMicromapFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000623000); }
impl Default for PhysicalDeviceOpacityMicromapFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000623000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceOpacityMicromapPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_opacity2_state_subdivision_level: u32, pub max_opacity4_state_subdivision_level: u32, pub max_opacity_lossy4_state_subdivision_level: u32, pub max_micromap_triangles: u64 }
unsafe impl vk::TaggedStructure for PhysicalDeviceOpacityMicromapPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000623001); }
impl Default for PhysicalDeviceOpacityMicromapPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000623001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePartitionedAccelerationStructureFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub partitioned_acceleration_structure: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePartitionedAccelerationStructureFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000570000); }
impl Default for PhysicalDevicePartitionedAccelerationStructureFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000570000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePartitionedAccelerationStructurePropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_partition_count: u32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePartitionedAccelerationStructurePropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000570001); }
impl Default for PhysicalDevicePartitionedAccelerationStructurePropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000570001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePerformanceCountersByRegionFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub performance_counters_by_region: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePerformanceCountersByRegionFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000605000); }
impl Default for PhysicalDevicePerformanceCountersByRegionFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000605000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePerformanceCountersByRegionPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_per_region_performance_counters: u32, pub performance_counter_region_size: vk::Extent2D, pub row_stride_alignment: u32, pub region_alignment: u32, pub identity_transform_order: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePerformanceCountersByRegionPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000605001); }
impl Default for PhysicalDevicePerformanceCountersByRegionPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000605001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePipelineBinaryFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline_binaries: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePipelineBinaryFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483000); }
impl Default for PhysicalDevicePipelineBinaryFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePipelineBinaryPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline_binary_internal_cache: vk::Bool32, pub pipeline_binary_internal_cache_control: vk::Bool32, pub pipeline_binary_prefers_internal_cache: vk::Bool32, pub pipeline_binary_precompiled_internal_cache: vk::Bool32, pub pipeline_binary_compressed_data: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePipelineBinaryPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483004); }
impl Default for PhysicalDevicePipelineBinaryPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePipelineCacheIncrementalModeFeaturesSEC { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline_cache_incremental_mode: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePipelineCacheIncrementalModeFeaturesSEC { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000637000); }
impl Default for PhysicalDevicePipelineCacheIncrementalModeFeaturesSEC { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000637000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePipelineOpacityMicromapFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline_opacity_micromap: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePipelineOpacityMicromapFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000596000); }
impl Default for PhysicalDevicePipelineOpacityMicromapFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000596000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePresentId2FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_id2: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePresentId2FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000479002); }
impl Default for PhysicalDevicePresentId2FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000479002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePresentMeteringFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_metering: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePresentMeteringFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000613001); }
impl Default for PhysicalDevicePresentMeteringFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000613001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePresentModeFifoLatestReadyFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_mode_fifo_latest_ready: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePresentModeFifoLatestReadyFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000361000); }
impl Default for PhysicalDevicePresentModeFifoLatestReadyFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000361000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePresentTimingFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_timing: vk::Bool32, pub present_at_absolute_time: vk::Bool32, pub present_at_relative_time: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePresentTimingFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208000); }
impl Default for PhysicalDevicePresentTimingFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePresentWait2FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_wait2: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePresentWait2FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000480001); }
impl Default for PhysicalDevicePresentWait2FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000480001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePrimitiveRestartIndexFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub primitive_restart_index: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePrimitiveRestartIndexFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000678000); }
impl Default for PhysicalDevicePrimitiveRestartIndexFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000678000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePushConstantBankFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub push_constant_bank: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePushConstantBankFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000580001); }
impl Default for PhysicalDevicePushConstantBankFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000580001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDevicePushConstantBankPropertiesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_graphics_push_constant_banks: u32, pub max_compute_push_constant_banks: u32, pub max_graphics_push_data_banks: u32, pub max_compute_push_data_banks: u32 }
unsafe impl vk::TaggedStructure for PhysicalDevicePushConstantBankPropertiesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000580002); }
impl Default for PhysicalDevicePushConstantBankPropertiesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000580002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub queue_family_index: u32, pub engine_type: i32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507019); }
impl Default for PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507019), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceQueuePerfHintFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub queue_perf_hint: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceQueuePerfHintFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000302001); }
impl Default for PhysicalDeviceQueuePerfHintFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000302001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceQueuePerfHintPropertiesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub supported_queues: vk::QueueFlags }
unsafe impl vk::TaggedStructure for PhysicalDeviceQueuePerfHintPropertiesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000302002); }
impl Default for PhysicalDeviceQueuePerfHintPropertiesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000302002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceRayTracingInvocationReorderFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub ray_tracing_invocation_reorder: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceRayTracingInvocationReorderFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000581000); }
impl Default for PhysicalDeviceRayTracingInvocationReorderFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000581000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceRayTracingInvocationReorderPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub ray_tracing_invocation_reorder_reordering_hint: vk::RayTracingInvocationReorderModeNV, pub max_shader_binding_table_record_index: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceRayTracingInvocationReorderPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000581001); }
impl Default for PhysicalDeviceRayTracingInvocationReorderPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000581001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub spheres: vk::Bool32, pub linear_swept_spheres: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000429008); }
impl Default for PhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000429008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub scheduling_controls_max_warps_count: u32, pub scheduling_controls_max_queued_batches_count: u32, pub scheduling_controls_max_work_group_batch_size: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000417004); }
impl Default for PhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000417004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShader64BitIndexingFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader64_bit_indexing: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShader64BitIndexingFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000627000); }
impl Default for PhysicalDeviceShader64BitIndexingFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000627000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderAbortFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_abort: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderAbortFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000233000); }
impl Default for PhysicalDeviceShaderAbortFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000233000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderAbortPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_shader_abort_message_size: u64 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderAbortPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000233002); }
impl Default for PhysicalDeviceShaderAbortPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000233002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderBfloat16FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_b_float16_type: vk::Bool32, pub shader_b_float16_dot_product: vk::Bool32, pub shader_b_float16_cooperative_matrix: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderBfloat16FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000141000); }
impl Default for PhysicalDeviceShaderBfloat16FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000141000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderConstantDataFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_constant_data: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderConstantDataFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000231000); }
impl Default for PhysicalDeviceShaderConstantDataFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000231000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderFloat8FeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_float8: vk::Bool32, pub shader_float8_cooperative_matrix: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderFloat8FeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000567000); }
impl Default for PhysicalDeviceShaderFloat8FeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000567000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderFmaFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_fma_float16: vk::Bool32, pub shader_fma_float32: vk::Bool32, pub shader_fma_float64: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderFmaFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000579000); }
impl Default for PhysicalDeviceShaderFmaFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000579000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderInstrumentationFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_instrumentation: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderInstrumentationFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000607000); }
impl Default for PhysicalDeviceShaderInstrumentationFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000607000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderInstrumentationPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub num_metrics: u32, pub per_basic_block_granularity: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderInstrumentationPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000607001); }
impl Default for PhysicalDeviceShaderInstrumentationPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000607001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderLongVectorFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub long_vector: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderLongVectorFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000635000); }
impl Default for PhysicalDeviceShaderLongVectorFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000635000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderLongVectorPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_vector_components: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderLongVectorPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000635001); }
impl Default for PhysicalDeviceShaderLongVectorPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000635001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_mixed_float_dot_product_float16_acc_float32: vk::Bool32, pub shader_mixed_float_dot_product_float16_acc_float16: vk::Bool32, pub shader_mixed_float_dot_product_b_float16_acc: vk::Bool32, pub shader_mixed_float_dot_product_float8_acc_float32: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000673000); }
impl Default for PhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000673000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_multiple_wait_queues: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000304000); }
impl Default for PhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000304000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_shader_wait_queues: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000304001); }
impl Default for PhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000304001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_float4: vk::Bool32, pub shader_float6: vk::Bool32, pub shader_float8_unsigned_e8m0: vk::Bool32, pub shader_mx_int8: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000672000); }
impl Default for PhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000672000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_relaxed_extended_instruction: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000558000); }
impl Default for PhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000558000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderReplicatedCompositesFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_replicated_composites: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderReplicatedCompositesFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000564000); }
impl Default for PhysicalDeviceShaderReplicatedCompositesFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000564000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderSplitBarrierFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_split_barrier: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderSplitBarrierFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000305000); }
impl Default for PhysicalDeviceShaderSplitBarrierFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000305000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderSplitBarrierPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub split_barrier_reserved_shared_memory: u32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderSplitBarrierPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000305001); }
impl Default for PhysicalDeviceShaderSplitBarrierPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000305001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderSubgroupPartitionedFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_subgroup_partitioned: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderSubgroupPartitionedFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000662000); }
impl Default for PhysicalDeviceShaderSubgroupPartitionedFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000662000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_uniform_buffer_unsized_array: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000642000); }
impl Default for PhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000642000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceShaderUntypedPointersFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shader_untyped_pointers: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceShaderUntypedPointersFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000387000); }
impl Default for PhysicalDeviceShaderUntypedPointersFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000387000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTensorFeaturesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub tensor_non_packed: vk::Bool32, pub shader_tensor_access: vk::Bool32, pub shader_storage_tensor_array_dynamic_indexing: vk::Bool32, pub shader_storage_tensor_array_non_uniform_indexing: vk::Bool32, pub descriptor_binding_storage_tensor_update_after_bind: vk::Bool32, pub tensors: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceTensorFeaturesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460009); }
impl Default for PhysicalDeviceTensorFeaturesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTensorPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_tensor_dimension_count: u32, pub max_tensor_elements: u64, pub max_per_dimension_tensor_elements: u64, pub max_tensor_stride: u64, pub max_tensor_size: u64, pub max_tensor_shader_access_array_length: u32, pub max_tensor_shader_access_size: u32, pub max_descriptor_set_storage_tensors: u32, pub max_per_stage_descriptor_set_storage_tensors: u32, pub max_descriptor_set_update_after_bind_storage_tensors: u32, pub max_per_stage_descriptor_update_after_bind_storage_tensors: u32, pub shader_storage_tensor_array_non_uniform_indexing_native: vk::Bool32, pub shader_tensor_supported_stages: vk::ShaderStageFlags }
unsafe impl vk::TaggedStructure for PhysicalDeviceTensorPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460004); }
impl Default for PhysicalDeviceTensorPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTextureCompressionASTC3DFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub texture_compression_astc_3d: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceTextureCompressionASTC3DFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000288000); }
impl Default for PhysicalDeviceTextureCompressionASTC3DFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000288000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceThrottleHintFeaturesSEC { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub throttle_hint: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceThrottleHintFeaturesSEC { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000674000); }
impl Default for PhysicalDeviceThrottleHintFeaturesSEC { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000674000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTileMemoryHeapFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub tile_memory_heap: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceTileMemoryHeapFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000547000); }
impl Default for PhysicalDeviceTileMemoryHeapFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000547000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTileMemoryHeapPropertiesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub queue_submit_boundary: vk::Bool32, pub tile_buffer_transfers: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceTileMemoryHeapPropertiesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000547001); }
impl Default for PhysicalDeviceTileMemoryHeapPropertiesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000547001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTileShadingFeaturesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub tile_shading: vk::Bool32, pub tile_shading_fragment_stage: vk::Bool32, pub tile_shading_color_attachments: vk::Bool32, pub tile_shading_depth_attachments: vk::Bool32, pub tile_shading_stencil_attachments: vk::Bool32, pub tile_shading_input_attachments: vk::Bool32, pub tile_shading_sampled_attachments: vk::Bool32, pub tile_shading_per_tile_draw: vk::Bool32, pub tile_shading_per_tile_dispatch: vk::Bool32, pub tile_shading_dispatch_tile: vk::Bool32, pub tile_shading_apron: vk::Bool32, pub tile_shading_anisotropic_apron: vk::Bool32, pub tile_shading_atomic_ops: vk::Bool32, pub tile_shading_image_processing: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceTileShadingFeaturesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000309000); }
impl Default for PhysicalDeviceTileShadingFeaturesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000309000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceTileShadingPropertiesQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_apron_size: u32, pub prefer_non_coherent: vk::Bool32, pub tile_granularity: vk::Extent2D, pub max_tile_shading_rate: vk::Extent2D }
unsafe impl vk::TaggedStructure for PhysicalDeviceTileShadingPropertiesQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000309001); }
impl Default for PhysicalDeviceTileShadingPropertiesQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000309001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceUnifiedImageLayoutsFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub unified_image_layouts: vk::Bool32, pub unified_image_layouts_video: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceUnifiedImageLayoutsFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000527000); }
impl Default for PhysicalDeviceUnifiedImageLayoutsFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000527000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVertexAttributeRobustnessFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub vertex_attribute_robustness: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVertexAttributeRobustnessFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000608000); }
impl Default for PhysicalDeviceVertexAttributeRobustnessFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000608000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoDecodeVP9FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_decode_vp9: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoDecodeVP9FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000514000); }
impl Default for PhysicalDeviceVideoDecodeVP9FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000514000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoEncodeAV1FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_encode_av1: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoEncodeAV1FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513004); }
impl Default for PhysicalDeviceVideoEncodeAV1FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoEncodeFeedback2FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_encode_feedback2: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoEncodeFeedback2FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000598000); }
impl Default for PhysicalDeviceVideoEncodeFeedback2FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000598000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_encode_intra_refresh: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000552004); }
impl Default for PhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000552004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_encode_quantization_map: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553009); }
impl Default for PhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_encode_rgb_conversion: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000390000); }
impl Default for PhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000390000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVideoMaintenance2FeaturesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub video_maintenance2: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVideoMaintenance2FeaturesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000586000); }
impl Default for PhysicalDeviceVideoMaintenance2FeaturesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000586000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVulkan14Features { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub global_priority_query: vk::Bool32, pub shader_subgroup_rotate: vk::Bool32, pub shader_subgroup_rotate_clustered: vk::Bool32, pub shader_float_controls2: vk::Bool32, pub shader_expect_assume: vk::Bool32, pub rectangular_lines: vk::Bool32, pub bresenham_lines: vk::Bool32, pub smooth_lines: vk::Bool32, pub stippled_rectangular_lines: vk::Bool32, pub stippled_bresenham_lines: vk::Bool32, pub stippled_smooth_lines: vk::Bool32, pub vertex_attribute_instance_rate_divisor: vk::Bool32, pub vertex_attribute_instance_rate_zero_divisor: vk::Bool32, pub index_type_uint8: vk::Bool32, pub dynamic_rendering_local_read: vk::Bool32, pub maintenance5: vk::Bool32, pub maintenance6: vk::Bool32, pub pipeline_protected_access: vk::Bool32, pub pipeline_robustness: vk::Bool32, pub host_image_copy: vk::Bool32, pub push_descriptor: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVulkan14Features { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(55); }
impl Default for PhysicalDeviceVulkan14Features { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(55), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceVulkan14Properties { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub line_sub_pixel_precision_bits: u32, pub max_vertex_attrib_divisor: u32, pub supports_non_zero_first_instance: vk::Bool32, pub max_push_descriptors: u32, pub dynamic_rendering_local_read_depth_stencil_attachments: vk::Bool32, pub dynamic_rendering_local_read_multisampled_attachments: vk::Bool32, pub early_fragment_multisample_coverage_after_sample_counting: vk::Bool32, pub early_fragment_sample_mask_test_before_sample_counting: vk::Bool32, pub depth_stencil_swizzle_one_support: vk::Bool32, pub polygon_mode_point_size: vk::Bool32, pub non_strict_single_pixel_wide_lines_use_parallelogram: vk::Bool32, pub non_strict_wide_lines_use_parallelogram: vk::Bool32, pub block_texel_view_compatible_multiple_layers: vk::Bool32, pub max_combined_image_sampler_descriptor_count: u32, pub fragment_shading_rate_clamp_combiner_inputs: vk::Bool32, pub default_robustness_storage_buffers: vk::PipelineRobustnessBufferBehaviorEXT, pub default_robustness_uniform_buffers: vk::PipelineRobustnessBufferBehaviorEXT, pub default_robustness_vertex_inputs: vk::PipelineRobustnessBufferBehaviorEXT, pub default_robustness_images: vk::PipelineRobustnessImageBehaviorEXT, pub copy_src_layout_count: u32, pub p_copy_src_layouts: *mut vk::ImageLayout, pub copy_dst_layout_count: u32, pub p_copy_dst_layouts: *mut vk::ImageLayout, pub optimal_tiling_layout_uuid: [u8; 16], pub identical_memory_type_requirements: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceVulkan14Properties { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(56); }
impl Default for PhysicalDeviceVulkan14Properties { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(56), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub zero_initialize_device_memory: vk::Bool32 }
unsafe impl vk::TaggedStructure for PhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000620000); }
impl Default for PhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000620000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryCreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_keys_and_data_info: *const vk::PipelineBinaryKeysAndDataKHR, pub pipeline: vk::Pipeline, pub p_pipeline_create_info: *const vk::PipelineCreateInfoKHR }
unsafe impl vk::TaggedStructure for PipelineBinaryCreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483001); }
impl Default for PipelineBinaryCreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryDataInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline_binary: u64 }
unsafe impl vk::TaggedStructure for PipelineBinaryDataInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483006); }
impl Default for PipelineBinaryDataInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryDataKHR { pub data_size: usize, pub p_data: *mut c_void }
impl Default for PipelineBinaryDataKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryHandlesInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub pipeline_binary_count: u32, pub p_pipeline_binaries: *mut u64 }
unsafe impl vk::TaggedStructure for PipelineBinaryHandlesInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483009); }
impl Default for PipelineBinaryHandlesInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub binary_count: u32, pub p_pipeline_binaries: *const u64 }
unsafe impl vk::TaggedStructure for PipelineBinaryInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483002); }
impl Default for PipelineBinaryInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryKeyKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub key_size: u32, pub key: [u8; 32] }
unsafe impl vk::TaggedStructure for PipelineBinaryKeyKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483003); }
impl Default for PipelineBinaryKeyKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineBinaryKeysAndDataKHR { pub binary_count: u32, pub p_pipeline_binary_keys: *const vk::PipelineBinaryKeyKHR, pub p_pipeline_binary_data: *const vk::PipelineBinaryDataKHR }
impl Default for PipelineBinaryKeysAndDataKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineCacheHeaderVersionDataGraphQCOM { pub header_size: u32, pub header_version: vk::PipelineCacheHeaderVersion, pub cache_type: i32, pub cache_version: u32, pub toolchain_version: [u32; 3] }
impl Default for PipelineCacheHeaderVersionDataGraphQCOM { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineCreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void }
unsafe impl vk::TaggedStructure for PipelineCreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483007); }
impl Default for PipelineCreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineFragmentDensityMapLayeredCreateInfoVALVE { pub s_type: vk::StructureType, pub p_next: *const c_void, pub max_fragment_density_map_layers: u32 }
unsafe impl vk::TaggedStructure for PipelineFragmentDensityMapLayeredCreateInfoVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000611002); }
impl Default for PipelineFragmentDensityMapLayeredCreateInfoVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000611002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PipelineViewportDepthClampControlCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub depth_clamp_mode: i32, pub p_depth_clamp_range: *const vk::DepthClampRangeEXT }
unsafe impl vk::TaggedStructure for PipelineViewportDepthClampControlCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000582001); }
impl Default for PipelineViewportDepthClampControlCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000582001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PresentId2KHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub swapchain_count: u32, pub p_present_ids: *const u64 }
unsafe impl vk::TaggedStructure for PresentId2KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000479001); }
impl Default for PresentId2KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000479001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PresentStageTimeEXT { pub stage: u32, pub time: u64 }
impl Default for PresentStageTimeEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PresentTimingInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub target_time: u64, pub time_domain_id: u64, pub present_stage_queries: u32, pub target_time_domain_present_stage: u32 }
unsafe impl vk::TaggedStructure for PresentTimingInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208004); }
impl Default for PresentTimingInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PresentTimingSurfaceCapabilitiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_timing_supported: vk::Bool32, pub present_at_absolute_time_supported: vk::Bool32, pub present_at_relative_time_supported: vk::Bool32, pub present_stage_queries: u32 }
unsafe impl vk::TaggedStructure for PresentTimingSurfaceCapabilitiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208008); }
impl Default for PresentTimingSurfaceCapabilitiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PresentTimingsInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub swapchain_count: u32, pub p_timing_infos: *const vk::PresentTimingInfoEXT }
unsafe impl vk::TaggedStructure for PresentTimingsInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208003); }
impl Default for PresentTimingsInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PresentWait2InfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub present_id: u64, pub timeout: u64 }
unsafe impl vk::TaggedStructure for PresentWait2InfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000480002); }
impl Default for PresentWait2InfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000480002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PushConstantBankInfoNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub bank: u32 }
unsafe impl vk::TaggedStructure for PushConstantBankInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000580000); }
impl Default for PushConstantBankInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000580000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct PushDataInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub offset: u32, pub data: vk::HostAddressRangeConstEXT }
unsafe impl vk::TaggedStructure for PushDataInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135004); }
impl Default for PushDataInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueryPoolVideoEncodePerPartitionFeedbackCreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub max_per_partition_feedback_entries: u32, pub per_partition_encode_feedback_flags: u32 }
unsafe impl vk::TaggedStructure for QueryPoolVideoEncodePerPartitionFeedbackCreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000598002); }
impl Default for QueryPoolVideoEncodePerPartitionFeedbackCreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000598002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueueFamilyDataGraphOpticalFlowPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub supported_output_grid_sizes: u32, pub supported_hint_grid_sizes: u32, pub hint_supported: vk::Bool32, pub cost_supported: vk::Bool32, pub min_width: u32, pub min_height: u32, pub max_width: u32, pub max_height: u32 }
unsafe impl vk::TaggedStructure for QueueFamilyDataGraphOpticalFlowPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000631001); }
impl Default for QueueFamilyDataGraphOpticalFlowPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000631001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueueFamilyDataGraphProcessingEnginePropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub foreign_semaphore_handle_types: vk::ExternalSemaphoreHandleTypeFlags, pub foreign_memory_handle_types: vk::ExternalMemoryHandleTypeFlags }
unsafe impl vk::TaggedStructure for QueueFamilyDataGraphProcessingEnginePropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507017); }
impl Default for QueueFamilyDataGraphProcessingEnginePropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507017), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueueFamilyDataGraphPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub engine: vk::PhysicalDeviceDataGraphProcessingEngineARM, pub operation: vk::PhysicalDeviceDataGraphOperationSupportARM }
unsafe impl vk::TaggedStructure for QueueFamilyDataGraphPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000507018); }
impl Default for QueueFamilyDataGraphPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000507018), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueueFamilyDataGraphTOSAPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub profile_count: u32, pub p_profiles: *const vk::DataGraphTOSANameQualityARM, pub extension_count: u32, pub p_extensions: *const vk::DataGraphTOSANameQualityARM, pub level: i32 }
unsafe impl vk::TaggedStructure for QueueFamilyDataGraphTOSAPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000508000); }
impl Default for QueueFamilyDataGraphTOSAPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000508000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueueFamilyOptimalImageTransferGranularityPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub optimal_image_transfer_granularity: vk::Extent3D }
unsafe impl vk::TaggedStructure for QueueFamilyOptimalImageTransferGranularityPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000657001); }
impl Default for QueueFamilyOptimalImageTransferGranularityPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000657001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct QueueFamilyOwnershipTransferPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub optimal_image_transfer_to_queue_families: u32 }
unsafe impl vk::TaggedStructure for QueueFamilyOwnershipTransferPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000584002); }
impl Default for QueueFamilyOwnershipTransferPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000584002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct RayTracingPipelineClusterAccelerationStructureCreateInfoNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub allow_cluster_acceleration_structure: vk::Bool32 }
unsafe impl vk::TaggedStructure for RayTracingPipelineClusterAccelerationStructureCreateInfoNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000569007); }
impl Default for RayTracingPipelineClusterAccelerationStructureCreateInfoNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000569007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ReleaseCapturedPipelineDataInfoKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub pipeline: vk::Pipeline }
unsafe impl vk::TaggedStructure for ReleaseCapturedPipelineDataInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000483005); }
impl Default for ReleaseCapturedPipelineDataInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000483005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct RenderPassPerformanceCountersByRegionBeginInfoARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub counter_address_count: u32, pub p_counter_addresses: *const vk::DeviceAddress, pub serialize_regions: vk::Bool32, pub counter_index_count: u32, pub p_counter_indices: *mut u32 }
unsafe impl vk::TaggedStructure for RenderPassPerformanceCountersByRegionBeginInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000605004); }
impl Default for RenderPassPerformanceCountersByRegionBeginInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000605004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct RenderPassTileShadingCreateInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub tile_apron_size: vk::Extent2D }
unsafe impl vk::TaggedStructure for RenderPassTileShadingCreateInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000309002); }
impl Default for RenderPassTileShadingCreateInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000309002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct RenderingAttachmentFlagsInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32 }
unsafe impl vk::TaggedStructure for RenderingAttachmentFlagsInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000630002); }
impl Default for RenderingAttachmentFlagsInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000630002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct RenderingEndInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void }
unsafe impl vk::TaggedStructure for RenderingEndInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000619003); }
impl Default for RenderingEndInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000619003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ResolveImageModeInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub resolve_mode: vk::ResolveModeFlags, pub stencil_resolve_mode: vk::ResolveModeFlags }
unsafe impl vk::TaggedStructure for ResolveImageModeInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000630004); }
impl Default for ResolveImageModeInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000630004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ResourceDescriptorInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub ty: vk::DescriptorType, pub data: vk::ResourceDescriptorDataEXT }
unsafe impl vk::TaggedStructure for ResourceDescriptorInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135002); }
impl Default for ResourceDescriptorInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SamplerCustomBorderColorIndexCreateInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub index: u32 }
unsafe impl vk::TaggedStructure for SamplerCustomBorderColorIndexCreateInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135011); }
impl Default for SamplerCustomBorderColorIndexCreateInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135011), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SetPresentConfigNV { pub s_type: vk::StructureType, pub p_next: *const c_void, pub num_frames_per_batch: u32, pub present_config_feedback: u32 }
unsafe impl vk::TaggedStructure for SetPresentConfigNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000613000); }
impl Default for SetPresentConfigNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000613000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ShaderDescriptorSetAndBindingMappingInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub mapping_count: u32, pub p_mappings: *const vk::DescriptorSetAndBindingMappingEXT }
unsafe impl vk::TaggedStructure for ShaderDescriptorSetAndBindingMappingInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135006); }
impl Default for ShaderDescriptorSetAndBindingMappingInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ShaderInstrumentationCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *mut c_void }
unsafe impl vk::TaggedStructure for ShaderInstrumentationCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000607002); }
impl Default for ShaderInstrumentationCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000607002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ShaderInstrumentationMetricDataHeaderARM { pub result_index: u32, pub result_sub_index: u32, pub stages: vk::ShaderStageFlags, pub basic_block_index: u32 }
impl Default for ShaderInstrumentationMetricDataHeaderARM { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ShaderInstrumentationMetricDescriptionARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub name: [c_char; 256], pub description: [c_char; 256] }
unsafe impl vk::TaggedStructure for ShaderInstrumentationMetricDescriptionARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000607003); }
impl Default for ShaderInstrumentationMetricDescriptionARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000607003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SharedPresentSurfaceCapabilities2KHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub shared_present_supported_usage_flags: u64 }
unsafe impl vk::TaggedStructure for SharedPresentSurfaceCapabilities2KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000668006); }
impl Default for SharedPresentSurfaceCapabilities2KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000668006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct StridedDeviceAddressNV { pub start_address: vk::DeviceAddress, pub stride_in_bytes: vk::DeviceSize }
impl Default for StridedDeviceAddressNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct StridedDeviceAddressRangeKHR { pub address: vk::DeviceAddress, pub size: vk::DeviceSize, pub stride: vk::DeviceSize }
impl Default for StridedDeviceAddressRangeKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SubsampledImageFormatPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub subsampled_image_descriptor_count: u32 }
unsafe impl vk::TaggedStructure for SubsampledImageFormatPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135013); }
impl Default for SubsampledImageFormatPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135013), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SurfaceCapabilitiesPresentId2KHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_id2_supported: vk::Bool32 }
unsafe impl vk::TaggedStructure for SurfaceCapabilitiesPresentId2KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000479000); }
impl Default for SurfaceCapabilitiesPresentId2KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000479000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SurfaceCapabilitiesPresentWait2KHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub present_wait2_supported: vk::Bool32 }
unsafe impl vk::TaggedStructure for SurfaceCapabilitiesPresentWait2KHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000480000); }
impl Default for SurfaceCapabilitiesPresentWait2KHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000480000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SurfaceCreateInfoOHOS { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub window: *mut c_void }
unsafe impl vk::TaggedStructure for SurfaceCreateInfoOHOS { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000685000); }
impl Default for SurfaceCreateInfoOHOS { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000685000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SwapchainCalibratedTimestampInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub swapchain: vk::SwapchainKHR, pub present_stage: u32, pub time_domain_id: u64 }
unsafe impl vk::TaggedStructure for SwapchainCalibratedTimestampInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208009); }
impl Default for SwapchainCalibratedTimestampInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SwapchainFlagsSurfaceCapabilitiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub swapchain_supported_flags: vk::SwapchainCreateFlagsKHR }
unsafe impl vk::TaggedStructure for SwapchainFlagsSurfaceCapabilitiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000616001); }
impl Default for SwapchainFlagsSurfaceCapabilitiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000616001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SwapchainTimeDomainPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub time_domain_count: u32, pub p_time_domains: *mut vk::TimeDomainKHR, pub p_time_domain_ids: *mut u64 }
unsafe impl vk::TaggedStructure for SwapchainTimeDomainPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208002); }
impl Default for SwapchainTimeDomainPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct SwapchainTimingPropertiesEXT { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub refresh_duration: u64, pub refresh_interval: u64 }
unsafe impl vk::TaggedStructure for SwapchainTimingPropertiesEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000208001); }
impl Default for SwapchainTimingPropertiesEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000208001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorCaptureDescriptorDataInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor: u64 }
unsafe impl vk::TaggedStructure for TensorCaptureDescriptorDataInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460021); }
impl Default for TensorCaptureDescriptorDataInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460021), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorCopyARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub dimension_count: u32, pub p_src_offset: *const u64, pub p_dst_offset: *const u64, pub p_extent: *const u64 }
unsafe impl vk::TaggedStructure for TensorCopyARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460012); }
impl Default for TensorCopyARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460012), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u64, pub p_description: *const vk::TensorDescriptionARM, pub sharing_mode: vk::SharingMode, pub queue_family_index_count: u32, pub p_queue_family_indices: *const u32 }
unsafe impl vk::TaggedStructure for TensorCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460000); }
impl Default for TensorCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorDependencyInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor_memory_barrier_count: u32, pub p_tensor_memory_barriers: *const vk::TensorMemoryBarrierARM }
unsafe impl vk::TaggedStructure for TensorDependencyInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460013); }
impl Default for TensorDependencyInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460013), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorDescriptionARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tiling: i32, pub format: vk::Format, pub dimension_count: u32, pub p_dimensions: *const u64, pub p_strides: *const u64, pub usage: u64 }
unsafe impl vk::TaggedStructure for TensorDescriptionARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460006); }
impl Default for TensorDescriptionARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorExplicitTilingFormatPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub brick16_tiling_tensor_features: vk::FormatFeatureFlags2, pub brick8_tiling_tensor_features: vk::FormatFeatureFlags2, pub brick4_tiling_tensor_features: vk::FormatFeatureFlags2, pub block_u_tiling_tensor_features: vk::FormatFeatureFlags2, pub block_u64k_tiling_tensor_features: vk::FormatFeatureFlags2 }
unsafe impl vk::TaggedStructure for TensorExplicitTilingFormatPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000565000); }
impl Default for TensorExplicitTilingFormatPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000565000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorFormatPropertiesARM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub optimal_tiling_tensor_features: vk::FormatFeatureFlags2, pub linear_tiling_tensor_features: vk::FormatFeatureFlags2 }
unsafe impl vk::TaggedStructure for TensorFormatPropertiesARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460005); }
impl Default for TensorFormatPropertiesARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorMemoryBarrierARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub src_stage_mask: vk::PipelineStageFlags2, pub src_access_mask: vk::AccessFlags2, pub dst_stage_mask: vk::PipelineStageFlags2, pub dst_access_mask: vk::AccessFlags2, pub src_queue_family_index: u32, pub dst_queue_family_index: u32, pub tensor: u64 }
unsafe impl vk::TaggedStructure for TensorMemoryBarrierARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460008); }
impl Default for TensorMemoryBarrierARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorMemoryRequirementsInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor: u64 }
unsafe impl vk::TaggedStructure for TensorMemoryRequirementsInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460007); }
impl Default for TensorMemoryRequirementsInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorRollingBackingCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub wraps: [u32; 4] }
unsafe impl vk::TaggedStructure for TensorRollingBackingCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000565001); }
impl Default for TensorRollingBackingCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000565001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorViewCaptureDescriptorDataInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor_view: u64 }
unsafe impl vk::TaggedStructure for TensorViewCaptureDescriptorDataInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460022); }
impl Default for TensorViewCaptureDescriptorDataInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460022), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TensorViewCreateInfoARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u64, pub tensor: u64, pub format: vk::Format }
unsafe impl vk::TaggedStructure for TensorViewCreateInfoARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460001); }
impl Default for TensorViewCreateInfoARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TexelBufferDescriptorInfoEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub format: vk::Format, pub address_range: vk::DeviceAddressRangeKHR }
unsafe impl vk::TaggedStructure for TexelBufferDescriptorInfoEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000135000); }
impl Default for TexelBufferDescriptorInfoEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000135000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct ThrottleHintSubmitInfoSEC { pub s_type: vk::StructureType, pub p_next: *const c_void, pub throttle_hint: i32 }
unsafe impl vk::TaggedStructure for ThrottleHintSubmitInfoSEC { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000674001); }
impl Default for ThrottleHintSubmitInfoSEC { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000674001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TileMemoryBindInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub memory: vk::DeviceMemory }
unsafe impl vk::TaggedStructure for TileMemoryBindInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000547003); }
impl Default for TileMemoryBindInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000547003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TileMemoryRequirementsQCOM { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub size: vk::DeviceSize, pub alignment: vk::DeviceSize }
unsafe impl vk::TaggedStructure for TileMemoryRequirementsQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000547002); }
impl Default for TileMemoryRequirementsQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000547002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct TileMemorySizeInfoQCOM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub size: vk::DeviceSize }
unsafe impl vk::TaggedStructure for TileMemorySizeInfoQCOM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000547004); }
impl Default for TileMemorySizeInfoQCOM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000547004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct UbmSurfaceCreateInfoSEC { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub device: *mut c_void, pub surface: *mut c_void }
unsafe impl vk::TaggedStructure for UbmSurfaceCreateInfoSEC { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000664000); }
impl Default for UbmSurfaceCreateInfoSEC { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000664000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoDecodeAV1InlineSessionParametersInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_std_sequence_header: *const c_void }
unsafe impl vk::TaggedStructure for VideoDecodeAV1InlineSessionParametersInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000586003); }
impl Default for VideoDecodeAV1InlineSessionParametersInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000586003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoDecodeH264InlineSessionParametersInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_std_sps: *const c_void, pub p_std_pps: *const c_void }
unsafe impl vk::TaggedStructure for VideoDecodeH264InlineSessionParametersInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000586001); }
impl Default for VideoDecodeH264InlineSessionParametersInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000586001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoDecodeH265InlineSessionParametersInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_std_vps: *const c_void, pub p_std_sps: *const c_void, pub p_std_pps: *const c_void }
unsafe impl vk::TaggedStructure for VideoDecodeH265InlineSessionParametersInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000586002); }
impl Default for VideoDecodeH265InlineSessionParametersInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000586002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoDecodeVP9PictureInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_std_picture_info: *const c_void, pub reference_name_slot_indices: [i32; 3], pub uncompressed_header_offset: u32, pub compressed_header_offset: u32, pub tiles_offset: u32 }
unsafe impl vk::TaggedStructure for VideoDecodeVP9PictureInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000514002); }
impl Default for VideoDecodeVP9PictureInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000514002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1DpbSlotInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_std_reference_info: *const c_void }
unsafe impl vk::TaggedStructure for VideoEncodeAV1DpbSlotInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513003); }
impl Default for VideoEncodeAV1DpbSlotInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1FrameSizeKHR { pub intra_frame_size: u32, pub predictive_frame_size: u32, pub bipredictive_frame_size: u32 }
impl Default for VideoEncodeAV1FrameSizeKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1GopRemainingFrameInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub use_gop_remaining_frames: vk::Bool32, pub gop_remaining_intra: u32, pub gop_remaining_predictive: u32, pub gop_remaining_bipredictive: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeAV1GopRemainingFrameInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513010); }
impl Default for VideoEncodeAV1GopRemainingFrameInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513010), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1PictureInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub prediction_mode: i32, pub rate_control_group: i32, pub constant_q_index: u32, pub p_std_picture_info: *const c_void, pub reference_name_slot_indices: [i32; 7], pub primary_reference_cdf_only: vk::Bool32, pub generate_obu_extension_header: vk::Bool32 }
unsafe impl vk::TaggedStructure for VideoEncodeAV1PictureInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513002); }
impl Default for VideoEncodeAV1PictureInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1QIndexKHR { pub intra_q_index: u32, pub predictive_q_index: u32, pub bipredictive_q_index: u32 }
impl Default for VideoEncodeAV1QIndexKHR { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1QualityLevelPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub preferred_rate_control_flags: u32, pub preferred_gop_frame_count: u32, pub preferred_key_frame_period: u32, pub preferred_consecutive_bipredictive_frame_count: u32, pub preferred_temporal_layer_count: u32, pub preferred_constant_q_index: vk::VideoEncodeAV1QIndexKHR, pub preferred_max_single_reference_count: u32, pub preferred_single_reference_name_mask: u32, pub preferred_max_unidirectional_compound_reference_count: u32, pub preferred_max_unidirectional_compound_group1_reference_count: u32, pub preferred_unidirectional_compound_reference_name_mask: u32, pub preferred_max_bidirectional_compound_reference_count: u32, pub preferred_max_bidirectional_compound_group1_reference_count: u32, pub preferred_max_bidirectional_compound_group2_reference_count: u32, pub preferred_bidirectional_compound_reference_name_mask: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeAV1QualityLevelPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513008); }
impl Default for VideoEncodeAV1QualityLevelPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1QuantizationMapCapabilitiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub min_q_index_delta: i32, pub max_q_index_delta: i32 }
unsafe impl vk::TaggedStructure for VideoEncodeAV1QuantizationMapCapabilitiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553007); }
impl Default for VideoEncodeAV1QuantizationMapCapabilitiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1RateControlInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub flags: u32, pub gop_frame_count: u32, pub key_frame_period: u32, pub consecutive_bipredictive_frame_count: u32, pub temporal_layer_count: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeAV1RateControlInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513006); }
impl Default for VideoEncodeAV1RateControlInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1RateControlLayerInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub use_min_q_index: vk::Bool32, pub min_q_index: vk::VideoEncodeAV1QIndexKHR, pub use_max_q_index: vk::Bool32, pub max_q_index: vk::VideoEncodeAV1QIndexKHR, pub use_max_frame_size: vk::Bool32, pub max_frame_size: vk::VideoEncodeAV1FrameSizeKHR }
unsafe impl vk::TaggedStructure for VideoEncodeAV1RateControlLayerInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513007); }
impl Default for VideoEncodeAV1RateControlLayerInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513007), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeAV1SessionParametersCreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub p_std_sequence_header: *const c_void, pub p_std_decoder_model_info: *const c_void, pub std_operating_point_count: u32, pub p_std_operating_points: *const c_void }
unsafe impl vk::TaggedStructure for VideoEncodeAV1SessionParametersCreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000513001); }
impl Default for VideoEncodeAV1SessionParametersCreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000513001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeFeedback2CapabilitiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_per_partition_feedback_entries: u32, pub supported_per_partition_encode_feedback_flags: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeFeedback2CapabilitiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000598001); }
impl Default for VideoEncodeFeedback2CapabilitiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000598001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeH264QuantizationMapCapabilitiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub min_qp_delta: i32, pub max_qp_delta: i32 }
unsafe impl vk::TaggedStructure for VideoEncodeH264QuantizationMapCapabilitiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553003); }
impl Default for VideoEncodeH264QuantizationMapCapabilitiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeH265QuantizationMapCapabilitiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub min_qp_delta: i32, pub max_qp_delta: i32 }
unsafe impl vk::TaggedStructure for VideoEncodeH265QuantizationMapCapabilitiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553004); }
impl Default for VideoEncodeH265QuantizationMapCapabilitiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553004), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeIntraRefreshCapabilitiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub intra_refresh_modes: u32, pub max_intra_refresh_cycle_duration: u32, pub max_intra_refresh_active_reference_pictures: u32, pub partition_independent_intra_refresh_regions: vk::Bool32, pub non_rectangular_intra_refresh_regions: vk::Bool32 }
unsafe impl vk::TaggedStructure for VideoEncodeIntraRefreshCapabilitiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000552000); }
impl Default for VideoEncodeIntraRefreshCapabilitiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000552000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeIntraRefreshInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub intra_refresh_cycle_duration: u32, pub intra_refresh_index: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeIntraRefreshInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000552002); }
impl Default for VideoEncodeIntraRefreshInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000552002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeProfileRgbConversionInfoVALVE { pub s_type: vk::StructureType, pub p_next: *const c_void, pub perform_encode_rgb_conversion: vk::Bool32 }
unsafe impl vk::TaggedStructure for VideoEncodeProfileRgbConversionInfoVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000390002); }
impl Default for VideoEncodeProfileRgbConversionInfoVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000390002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeQuantizationMapCapabilitiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub max_quantization_map_extent: vk::Extent2D }
unsafe impl vk::TaggedStructure for VideoEncodeQuantizationMapCapabilitiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553000); }
impl Default for VideoEncodeQuantizationMapCapabilitiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553000), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeQuantizationMapInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub quantization_map: vk::ImageView, pub quantization_map_extent: vk::Extent2D }
unsafe impl vk::TaggedStructure for VideoEncodeQuantizationMapInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553002); }
impl Default for VideoEncodeQuantizationMapInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeQuantizationMapSessionParametersCreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub quantization_map_texel_size: vk::Extent2D }
unsafe impl vk::TaggedStructure for VideoEncodeQuantizationMapSessionParametersCreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553005); }
impl Default for VideoEncodeQuantizationMapSessionParametersCreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553005), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeRgbConversionCapabilitiesVALVE { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub rgb_models: u32, pub rgb_ranges: u32, pub x_chroma_offsets: u32, pub y_chroma_offsets: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeRgbConversionCapabilitiesVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000390001); }
impl Default for VideoEncodeRgbConversionCapabilitiesVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000390001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeSessionIntraRefreshCreateInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub intra_refresh_mode: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeSessionIntraRefreshCreateInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000552001); }
impl Default for VideoEncodeSessionIntraRefreshCreateInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000552001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoEncodeSessionRgbConversionCreateInfoVALVE { pub s_type: vk::StructureType, pub p_next: *const c_void, pub rgb_model: u32, pub rgb_range: u32, pub x_chroma_offset: u32, pub y_chroma_offset: u32 }
unsafe impl vk::TaggedStructure for VideoEncodeSessionRgbConversionCreateInfoVALVE { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000390003); }
impl Default for VideoEncodeSessionRgbConversionCreateInfoVALVE { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000390003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoFormatAV1QuantizationMapPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub compatible_superblock_sizes: u32 }
unsafe impl vk::TaggedStructure for VideoFormatAV1QuantizationMapPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553008); }
impl Default for VideoFormatAV1QuantizationMapPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoFormatH265QuantizationMapPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub compatible_ctb_sizes: vk::VideoEncodeH265CtbSizeFlagsKHR }
unsafe impl vk::TaggedStructure for VideoFormatH265QuantizationMapPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553006); }
impl Default for VideoFormatH265QuantizationMapPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553006), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoFormatQuantizationMapPropertiesKHR { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub quantization_map_texel_size: vk::Extent2D }
unsafe impl vk::TaggedStructure for VideoFormatQuantizationMapPropertiesKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000553001); }
impl Default for VideoFormatQuantizationMapPropertiesKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000553001), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct VideoReferenceIntraRefreshInfoKHR { pub s_type: vk::StructureType, pub p_next: *const c_void, pub dirty_intra_refresh_regions: u32 }
unsafe impl vk::TaggedStructure for VideoReferenceIntraRefreshInfoKHR { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000552003); }
impl Default for VideoReferenceIntraRefreshInfoKHR { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000552003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct WriteDescriptorSetPartitionedAccelerationStructureNV { pub s_type: vk::StructureType, pub p_next: *mut c_void, pub acceleration_structure_count: u32, pub p_acceleration_structures: *const vk::DeviceAddress }
unsafe impl vk::TaggedStructure for WriteDescriptorSetPartitionedAccelerationStructureNV { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000570002); }
impl Default for WriteDescriptorSetPartitionedAccelerationStructureNV { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000570002), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct WriteDescriptorSetTensorARM { pub s_type: vk::StructureType, pub p_next: *const c_void, pub tensor_view_count: u32, pub p_tensor_views: *const u64 }
unsafe impl vk::TaggedStructure for WriteDescriptorSetTensorARM { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000460003); }
impl Default for WriteDescriptorSetTensorARM { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000460003), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct WriteIndirectExecutionSetPipelineEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub index: u32, pub pipeline: vk::Pipeline }
unsafe impl vk::TaggedStructure for WriteIndirectExecutionSetPipelineEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572008); }
impl Default for WriteIndirectExecutionSetPipelineEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572008), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub struct WriteIndirectExecutionSetShaderEXT { pub s_type: vk::StructureType, pub p_next: *const c_void, pub index: u32, pub shader: vk::ShaderEXT }
unsafe impl vk::TaggedStructure for WriteIndirectExecutionSetShaderEXT { const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(1000572009); }
impl Default for WriteIndirectExecutionSetShaderEXT { fn default() -> Self { Self { s_type: vk::StructureType::from_raw(1000572009), ..unsafe { std::mem::zeroed() } } } }

#[repr(C)] #[derive(Clone, Copy)]
pub union ClusterAccelerationStructureOpInputNV { pub p_clusters_bottom_level: *mut vk::ClusterAccelerationStructureClustersBottomLevelInputNV, pub p_triangle_clusters: *mut vk::ClusterAccelerationStructureTriangleClusterInputNV, pub p_move_objects: *mut vk::ClusterAccelerationStructureMoveObjectsInputNV }
impl Default for ClusterAccelerationStructureOpInputNV { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub union DescriptorMappingSourceDataEXT { pub constant_offset: vk::DescriptorMappingSourceConstantOffsetEXT, pub push_index: vk::DescriptorMappingSourcePushIndexEXT, pub indirect_index: vk::DescriptorMappingSourceIndirectIndexEXT, pub indirect_index_array: vk::DescriptorMappingSourceIndirectIndexArrayEXT, pub heap_data: vk::DescriptorMappingSourceHeapDataEXT, pub push_data_offset: u32, pub push_address_offset: u32, pub indirect_address: vk::DescriptorMappingSourceIndirectAddressEXT, pub shader_record_index: vk::DescriptorMappingSourceShaderRecordIndexEXT, pub shader_record_data_offset: u32, pub shader_record_address_offset: u32 }
impl Default for DescriptorMappingSourceDataEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub union IndirectCommandsTokenDataEXT { pub p_push_constant: *const vk::IndirectCommandsPushConstantTokenEXT, pub p_vertex_buffer: *const vk::IndirectCommandsVertexBufferTokenEXT, pub p_index_buffer: *const vk::IndirectCommandsIndexBufferTokenEXT, pub p_execution_set: *const vk::IndirectCommandsExecutionSetTokenEXT }
impl Default for IndirectCommandsTokenDataEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub union IndirectExecutionSetInfoEXT { pub p_pipeline_info: *const vk::IndirectExecutionSetPipelineInfoEXT, pub p_shader_info: *const vk::IndirectExecutionSetShaderInfoEXT }
impl Default for IndirectExecutionSetInfoEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

#[repr(C)] #[derive(Clone, Copy)]
pub union ResourceDescriptorDataEXT { pub p_image: *const vk::ImageDescriptorInfoEXT, pub p_texel_buffer: *const vk::TexelBufferDescriptorInfoEXT, pub p_address_range: *const vk::DeviceAddressRangeKHR, pub p_tensor_arm: *const vk::TensorViewCreateInfoARM }
impl Default for ResourceDescriptorDataEXT { fn default() -> Self { unsafe { std::mem::zeroed() } } }

pub const ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR: vk::AccelerationStructureBuildTypeKHR = vk::AccelerationStructureBuildTypeKHR::from_raw(1_i64 as _);
pub const ACCELERATION_STRUCTURE_BUILD_TYPE_HOST_KHR: vk::AccelerationStructureBuildTypeKHR = vk::AccelerationStructureBuildTypeKHR::from_raw(0_i64 as _);
pub const ACCELERATION_STRUCTURE_BUILD_TYPE_HOST_OR_DEVICE_KHR: vk::AccelerationStructureBuildTypeKHR = vk::AccelerationStructureBuildTypeKHR::from_raw(2_i64 as _);
pub const ACCELERATION_STRUCTURE_COMPATIBILITY_COMPATIBLE_KHR: vk::AccelerationStructureCompatibilityKHR = vk::AccelerationStructureCompatibilityKHR::from_raw(0_i64 as _);
pub const ACCELERATION_STRUCTURE_COMPATIBILITY_INCOMPATIBLE_KHR: vk::AccelerationStructureCompatibilityKHR = vk::AccelerationStructureCompatibilityKHR::from_raw(1_i64 as _);
pub const ACCELERATION_STRUCTURE_CREATE_DEVICE_ADDRESS_CAPTURE_REPLAY_BIT_KHR: vk::AccelerationStructureCreateFlagsKHR = vk::AccelerationStructureCreateFlagsKHR::from_raw(1_i64 as _);
pub const ACCELERATION_STRUCTURE_MEMORY_REQUIREMENTS_TYPE_BUILD_SCRATCH_NV: vk::AccelerationStructureMemoryRequirementsTypeNV = vk::AccelerationStructureMemoryRequirementsTypeNV::from_raw(1_i64 as _);
pub const ACCELERATION_STRUCTURE_MEMORY_REQUIREMENTS_TYPE_OBJECT_NV: vk::AccelerationStructureMemoryRequirementsTypeNV = vk::AccelerationStructureMemoryRequirementsTypeNV::from_raw(0_i64 as _);
pub const ACCELERATION_STRUCTURE_MEMORY_REQUIREMENTS_TYPE_UPDATE_SCRATCH_NV: vk::AccelerationStructureMemoryRequirementsTypeNV = vk::AccelerationStructureMemoryRequirementsTypeNV::from_raw(2_i64 as _);
pub const ACCELERATION_STRUCTURE_MOTION_INSTANCE_TYPE_MATRIX_MOTION_NV: vk::AccelerationStructureMotionInstanceTypeNV = vk::AccelerationStructureMotionInstanceTypeNV::from_raw(1_i64 as _);
pub const ACCELERATION_STRUCTURE_MOTION_INSTANCE_TYPE_SRT_MOTION_NV: vk::AccelerationStructureMotionInstanceTypeNV = vk::AccelerationStructureMotionInstanceTypeNV::from_raw(2_i64 as _);
pub const ACCELERATION_STRUCTURE_MOTION_INSTANCE_TYPE_STATIC_NV: vk::AccelerationStructureMotionInstanceTypeNV = vk::AccelerationStructureMotionInstanceTypeNV::from_raw(0_i64 as _);
pub const ACCELERATION_STRUCTURE_SERIALIZED_BLOCK_TYPE_OPACITY_MICROMAP_KHR: i32 = 0_i64 as _;
pub const ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR: vk::AccelerationStructureTypeKHR = vk::AccelerationStructureTypeKHR::from_raw(1_i64 as _);
pub const ACCELERATION_STRUCTURE_TYPE_GENERIC_KHR: vk::AccelerationStructureTypeKHR = vk::AccelerationStructureTypeKHR::from_raw(2_i64 as _);
pub const ACCELERATION_STRUCTURE_TYPE_OPACITY_MICROMAP_KHR: vk::AccelerationStructureTypeKHR = vk::AccelerationStructureTypeKHR::from_raw(1000623000_i64 as _);
pub const ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR: vk::AccelerationStructureTypeKHR = vk::AccelerationStructureTypeKHR::from_raw(0_i64 as _);
pub const ACCESS_2_COMMAND_PREPROCESS_READ_BIT_EXT: vk::AccessFlags2 = vk::AccessFlags2::from_raw(131072_i64 as _);
pub const ACCESS_2_COMMAND_PREPROCESS_WRITE_BIT_EXT: vk::AccessFlags2 = vk::AccessFlags2::from_raw(262144_i64 as _);
pub const ACCESS_2_DATA_GRAPH_READ_BIT_ARM: vk::AccessFlags2 = vk::AccessFlags2::from_raw(140737488355328_i64 as _);
pub const ACCESS_2_DATA_GRAPH_WRITE_BIT_ARM: vk::AccessFlags2 = vk::AccessFlags2::from_raw(281474976710656_i64 as _);
pub const ACCESS_2_MEMORY_DECOMPRESSION_READ_BIT_EXT: vk::AccessFlags2 = vk::AccessFlags2::from_raw(36028797018963968_i64 as _);
pub const ACCESS_2_MEMORY_DECOMPRESSION_WRITE_BIT_EXT: vk::AccessFlags2 = vk::AccessFlags2::from_raw(72057594037927936_i64 as _);
pub const ACCESS_2_RESOURCE_HEAP_READ_BIT_EXT: vk::AccessFlags2 = vk::AccessFlags2::from_raw(288230376151711744_i64 as _);
pub const ACCESS_2_SAMPLER_HEAP_READ_BIT_EXT: vk::AccessFlags2 = vk::AccessFlags2::from_raw(144115188075855872_i64 as _);
pub const ACCESS_2_SHADER_TILE_ATTACHMENT_READ_BIT_QCOM: vk::AccessFlags2 = vk::AccessFlags2::from_raw(2251799813685248_i64 as _);
pub const ACCESS_2_SHADER_TILE_ATTACHMENT_WRITE_BIT_QCOM: vk::AccessFlags2 = vk::AccessFlags2::from_raw(4503599627370496_i64 as _);
pub const ACCESS_3_NONE_KHR: u64 = 0_i64 as _;
pub const ACCESS_COMMAND_PREPROCESS_READ_BIT_EXT: vk::AccessFlags = vk::AccessFlags::from_raw(131072_i64 as _);
pub const ACCESS_COMMAND_PREPROCESS_WRITE_BIT_EXT: vk::AccessFlags = vk::AccessFlags::from_raw(262144_i64 as _);
pub const ADDRESS_COMMAND_FULLY_BOUND_BIT_KHR: u32 = 2_i64 as _;
pub const ADDRESS_COMMAND_PROTECTED_BIT_KHR: u32 = 1_i64 as _;
pub const ADDRESS_COMMAND_STORAGE_BUFFER_USAGE_BIT_KHR: u32 = 4_i64 as _;
pub const ADDRESS_COMMAND_TRANSFORM_FEEDBACK_BUFFER_USAGE_BIT_KHR: u32 = 16_i64 as _;
pub const ADDRESS_COMMAND_UNKNOWN_STORAGE_BUFFER_USAGE_BIT_KHR: u32 = 8_i64 as _;
pub const ADDRESS_COMMAND_UNKNOWN_TRANSFORM_FEEDBACK_BUFFER_USAGE_BIT_KHR: u32 = 32_i64 as _;
pub const ADDRESS_COPY_DEVICE_LOCAL_BIT_KHR: u32 = 1_i64 as _;
pub const ADDRESS_COPY_PROTECTED_BIT_KHR: u32 = 4_i64 as _;
pub const ADDRESS_COPY_SPARSE_BIT_KHR: u32 = 2_i64 as _;
pub const ANTI_LAG_MODE_DRIVER_CONTROL_AMD: i32 = 0_i64 as _;
pub const ANTI_LAG_MODE_OFF_AMD: i32 = 2_i64 as _;
pub const ANTI_LAG_MODE_ON_AMD: i32 = 1_i64 as _;
pub const ANTI_LAG_STAGE_INPUT_AMD: i32 = 0_i64 as _;
pub const ANTI_LAG_STAGE_PRESENT_AMD: i32 = 1_i64 as _;
pub const ATTACHMENT_DESCRIPTION_RESOLVE_ENABLE_TRANSFER_FUNCTION_BIT_KHR: vk::AttachmentDescriptionFlags = vk::AttachmentDescriptionFlags::from_raw(4_i64 as _);
pub const ATTACHMENT_DESCRIPTION_RESOLVE_SKIP_TRANSFER_FUNCTION_BIT_KHR: vk::AttachmentDescriptionFlags = vk::AttachmentDescriptionFlags::from_raw(2_i64 as _);
pub const ATTACHMENT_LOAD_OP_NONE: vk::AttachmentLoadOp = vk::AttachmentLoadOp::from_raw(1000400000_i64 as _);
pub const BLEND_OVERLAP_CONJOINT_EXT: vk::BlendOverlapEXT = vk::BlendOverlapEXT::from_raw(2_i64 as _);
pub const BLEND_OVERLAP_DISJOINT_EXT: vk::BlendOverlapEXT = vk::BlendOverlapEXT::from_raw(1_i64 as _);
pub const BLEND_OVERLAP_UNCORRELATED_EXT: vk::BlendOverlapEXT = vk::BlendOverlapEXT::from_raw(0_i64 as _);
pub const BLOCK_MATCH_WINDOW_COMPARE_MODE_MAX_QCOM: vk::BlockMatchWindowCompareModeQCOM = vk::BlockMatchWindowCompareModeQCOM::from_raw(1_i64 as _);
pub const BLOCK_MATCH_WINDOW_COMPARE_MODE_MIN_QCOM: vk::BlockMatchWindowCompareModeQCOM = vk::BlockMatchWindowCompareModeQCOM::from_raw(0_i64 as _);
pub const BUFFER_USAGE_2_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(524288_i64 as _);
pub const BUFFER_USAGE_2_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(1048576_i64 as _);
pub const BUFFER_USAGE_2_COMPRESSED_DATA_DGF1_BIT_AMDX: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(8589934592_i64 as _);
pub const BUFFER_USAGE_2_DATA_GRAPH_FOREIGN_DESCRIPTOR_BIT_ARM: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(536870912_i64 as _);
pub const BUFFER_USAGE_2_DESCRIPTOR_HEAP_BIT_EXT: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(268435456_i64 as _);
pub const BUFFER_USAGE_2_MEMORY_DECOMPRESSION_BIT_EXT: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(4294967296_i64 as _);
pub const BUFFER_USAGE_2_PREPROCESS_BUFFER_BIT_EXT: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(2147483648_i64 as _);
pub const BUFFER_USAGE_2_SHADER_BINDING_TABLE_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(1024_i64 as _);
pub const BUFFER_USAGE_2_TILE_MEMORY_BIT_QCOM: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(134217728_i64 as _);
pub const BUFFER_USAGE_2_VIDEO_DECODE_DST_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(16384_i64 as _);
pub const BUFFER_USAGE_2_VIDEO_DECODE_SRC_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(8192_i64 as _);
pub const BUFFER_USAGE_2_VIDEO_ENCODE_DST_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(32768_i64 as _);
pub const BUFFER_USAGE_2_VIDEO_ENCODE_SRC_BIT_KHR: vk::BufferUsageFlags2KHR = vk::BufferUsageFlags2KHR::from_raw(65536_i64 as _);
pub const BUFFER_USAGE_DESCRIPTOR_HEAP_BIT_EXT: vk::BufferUsageFlags = vk::BufferUsageFlags::from_raw(268435456_i64 as _);
pub const BUFFER_USAGE_TILE_MEMORY_BIT_QCOM: vk::BufferUsageFlags = vk::BufferUsageFlags::from_raw(134217728_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_ALLOW_CLUSTER_OPACITY_MICROMAPS_BIT_NV: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(4096_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_ALLOW_COMPACTION_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(2_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(2048_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_ALLOW_DISABLE_OPACITY_MICROMAPS_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(128_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_ALLOW_OPACITY_MICROMAP_UPDATE_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(64_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_ALLOW_UPDATE_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(1_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_LOW_MEMORY_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(16_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_MICROMAP_LOSSY_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(1024_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_MODE_BUILD_KHR: vk::BuildAccelerationStructureModeKHR = vk::BuildAccelerationStructureModeKHR::from_raw(0_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_MODE_UPDATE_KHR: vk::BuildAccelerationStructureModeKHR = vk::BuildAccelerationStructureModeKHR::from_raw(1_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_BUILD_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(8_i64 as _);
pub const BUILD_ACCELERATION_STRUCTURE_PREFER_FAST_TRACE_BIT_KHR: vk::BuildAccelerationStructureFlagsKHR = vk::BuildAccelerationStructureFlagsKHR::from_raw(4_i64 as _);
pub const BUILD_MICROMAP_ALLOW_COMPACTION_BIT_EXT: vk::BuildMicromapFlagsEXT = vk::BuildMicromapFlagsEXT::from_raw(4_i64 as _);
pub const BUILD_MICROMAP_MODE_BUILD_EXT: vk::BuildMicromapModeEXT = vk::BuildMicromapModeEXT::from_raw(0_i64 as _);
pub const BUILD_MICROMAP_PREFER_FAST_BUILD_BIT_EXT: vk::BuildMicromapFlagsEXT = vk::BuildMicromapFlagsEXT::from_raw(2_i64 as _);
pub const BUILD_MICROMAP_PREFER_FAST_TRACE_BIT_EXT: vk::BuildMicromapFlagsEXT = vk::BuildMicromapFlagsEXT::from_raw(1_i64 as _);
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_INDIRECTED_DST_ADDRESS_ARRAY_BIT_NV: u32 = 4_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_INDIRECTED_DST_IMPLICIT_DATA_BIT_NV: u32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_INDIRECTED_DST_SIZES_ARRAY_BIT_NV: u32 = 8_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_INDIRECTED_SCRATCH_DATA_BIT_NV: u32 = 2_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_INDIRECTED_SRC_INFOS_ARRAY_BIT_NV: u32 = 16_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_INDIRECTED_SRC_INFOS_COUNT_BIT_NV: u32 = 32_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_ADDRESS_RESOLUTION_NONE_NV: u32 = 0_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_CLUSTER_ALLOW_DISABLE_OPACITY_MICROMAPS_NV: u32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_GEOMETRY_CULL_DISABLE_BIT_NV: u32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_GEOMETRY_NO_DUPLICATE_ANYHIT_INVOCATION_BIT_NV: u32 = 2_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_GEOMETRY_OPAQUE_BIT_NV: u32 = 4_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_INDEX_FORMAT_16BIT_NV: u32 = 2_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_INDEX_FORMAT_32BIT_NV: u32 = 4_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_INDEX_FORMAT_8BIT_NV: u32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_MODE_COMPUTE_SIZES_NV: i32 = 2_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_MODE_EXPLICIT_DESTINATIONS_NV: i32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_MODE_IMPLICIT_DESTINATIONS_NV: i32 = 0_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_TYPE_BUILD_CLUSTERS_BOTTOM_LEVEL_NV: i32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_TYPE_BUILD_TRIANGLE_CLUSTER_NV: i32 = 2_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_TYPE_BUILD_TRIANGLE_CLUSTER_TEMPLATE_NV: i32 = 3_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_TYPE_GET_CLUSTER_TEMPLATE_INDICES_NV: i32 = 5_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_TYPE_INSTANTIATE_TRIANGLE_CLUSTER_NV: i32 = 4_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_OP_TYPE_MOVE_OBJECTS_NV: i32 = 0_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_TYPE_CLUSTERS_BOTTOM_LEVEL_NV: i32 = 0_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_TYPE_TRIANGLE_CLUSTER_NV: i32 = 1_i64 as _;
pub const CLUSTER_ACCELERATION_STRUCTURE_TYPE_TRIANGLE_CLUSTER_TEMPLATE_NV: i32 = 2_i64 as _;
pub const COARSE_SAMPLE_ORDER_TYPE_CUSTOM_NV: vk::CoarseSampleOrderTypeNV = vk::CoarseSampleOrderTypeNV::from_raw(1_i64 as _);
pub const COARSE_SAMPLE_ORDER_TYPE_DEFAULT_NV: vk::CoarseSampleOrderTypeNV = vk::CoarseSampleOrderTypeNV::from_raw(0_i64 as _);
pub const COARSE_SAMPLE_ORDER_TYPE_PIXEL_MAJOR_NV: vk::CoarseSampleOrderTypeNV = vk::CoarseSampleOrderTypeNV::from_raw(2_i64 as _);
pub const COARSE_SAMPLE_ORDER_TYPE_SAMPLE_MAJOR_NV: vk::CoarseSampleOrderTypeNV = vk::CoarseSampleOrderTypeNV::from_raw(3_i64 as _);
pub const COLOR_SPACE_SRGB_NONLINEAR_KHR: vk::ColorSpaceKHR = vk::ColorSpaceKHR::from_raw(0_i64 as _);
pub const COMPONENT_TYPE_BFLOAT16_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000141000_i64 as _);
pub const COMPONENT_TYPE_FLOAT16_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(0_i64 as _);
pub const COMPONENT_TYPE_FLOAT32_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1_i64 as _);
pub const COMPONENT_TYPE_FLOAT4_E2M1_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000672002_i64 as _);
pub const COMPONENT_TYPE_FLOAT64_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(2_i64 as _);
pub const COMPONENT_TYPE_FLOAT6_E2M3_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000672000_i64 as _);
pub const COMPONENT_TYPE_FLOAT6_E3M2_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000672001_i64 as _);
pub const COMPONENT_TYPE_FLOAT8_E4M3_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000491002_i64 as _);
pub const COMPONENT_TYPE_FLOAT8_E5M2_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000491003_i64 as _);
pub const COMPONENT_TYPE_FLOAT8_UNSIGNED_E8M0_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000672003_i64 as _);
pub const COMPONENT_TYPE_MXINT8_EXT: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000672004_i64 as _);
pub const COMPONENT_TYPE_SINT16_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(4_i64 as _);
pub const COMPONENT_TYPE_SINT32_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(5_i64 as _);
pub const COMPONENT_TYPE_SINT64_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(6_i64 as _);
pub const COMPONENT_TYPE_SINT8_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(3_i64 as _);
pub const COMPONENT_TYPE_SINT8_PACKED_NV: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000491000_i64 as _);
pub const COMPONENT_TYPE_UINT16_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(8_i64 as _);
pub const COMPONENT_TYPE_UINT32_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(9_i64 as _);
pub const COMPONENT_TYPE_UINT64_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(10_i64 as _);
pub const COMPONENT_TYPE_UINT8_KHR: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(7_i64 as _);
pub const COMPONENT_TYPE_UINT8_PACKED_NV: vk::ComponentTypeKHR = vk::ComponentTypeKHR::from_raw(1000491001_i64 as _);
pub const COMPOSITE_ALPHA_INHERIT_BIT_KHR: vk::CompositeAlphaFlagsKHR = vk::CompositeAlphaFlagsKHR::from_raw(8_i64 as _);
pub const COMPOSITE_ALPHA_OPAQUE_BIT_KHR: vk::CompositeAlphaFlagsKHR = vk::CompositeAlphaFlagsKHR::from_raw(1_i64 as _);
pub const COMPOSITE_ALPHA_POST_MULTIPLIED_BIT_KHR: vk::CompositeAlphaFlagsKHR = vk::CompositeAlphaFlagsKHR::from_raw(4_i64 as _);
pub const COMPOSITE_ALPHA_PRE_MULTIPLIED_BIT_KHR: vk::CompositeAlphaFlagsKHR = vk::CompositeAlphaFlagsKHR::from_raw(2_i64 as _);
pub const COMPRESSED_TRIANGLE_FORMAT_DGF1_AMDX: i32 = 0_i64 as _;
pub const CONDITIONAL_RENDERING_INVERTED_BIT_EXT: vk::ConditionalRenderingFlagsEXT = vk::ConditionalRenderingFlagsEXT::from_raw(1_i64 as _);
pub const CONSERVATIVE_RASTERIZATION_MODE_DISABLED_EXT: vk::ConservativeRasterizationModeEXT = vk::ConservativeRasterizationModeEXT::from_raw(0_i64 as _);
pub const CONSERVATIVE_RASTERIZATION_MODE_OVERESTIMATE_EXT: vk::ConservativeRasterizationModeEXT = vk::ConservativeRasterizationModeEXT::from_raw(1_i64 as _);
pub const CONSERVATIVE_RASTERIZATION_MODE_UNDERESTIMATE_EXT: vk::ConservativeRasterizationModeEXT = vk::ConservativeRasterizationModeEXT::from_raw(2_i64 as _);
pub const COOPERATIVE_MATRIX_SATURATING_ACCUMULATION_BIT_EXT: u32 = 1_i64 as _;
pub const COOPERATIVE_VECTOR_MATRIX_LAYOUT_COLUMN_MAJOR_NV: i32 = 1_i64 as _;
pub const COOPERATIVE_VECTOR_MATRIX_LAYOUT_INFERENCING_OPTIMAL_NV: i32 = 2_i64 as _;
pub const COOPERATIVE_VECTOR_MATRIX_LAYOUT_ROW_MAJOR_NV: i32 = 0_i64 as _;
pub const COOPERATIVE_VECTOR_MATRIX_LAYOUT_TRAINING_OPTIMAL_NV: i32 = 3_i64 as _;
pub const COPY_ACCELERATION_STRUCTURE_MODE_CLONE_KHR: vk::CopyAccelerationStructureModeKHR = vk::CopyAccelerationStructureModeKHR::from_raw(0_i64 as _);
pub const COPY_ACCELERATION_STRUCTURE_MODE_COMPACT_KHR: vk::CopyAccelerationStructureModeKHR = vk::CopyAccelerationStructureModeKHR::from_raw(1_i64 as _);
pub const COPY_ACCELERATION_STRUCTURE_MODE_DESERIALIZE_KHR: vk::CopyAccelerationStructureModeKHR = vk::CopyAccelerationStructureModeKHR::from_raw(3_i64 as _);
pub const COPY_ACCELERATION_STRUCTURE_MODE_SERIALIZE_KHR: vk::CopyAccelerationStructureModeKHR = vk::CopyAccelerationStructureModeKHR::from_raw(2_i64 as _);
pub const COPY_MICROMAP_MODE_CLONE_EXT: vk::CopyMicromapModeEXT = vk::CopyMicromapModeEXT::from_raw(0_i64 as _);
pub const COPY_MICROMAP_MODE_COMPACT_EXT: vk::CopyMicromapModeEXT = vk::CopyMicromapModeEXT::from_raw(3_i64 as _);
pub const COPY_MICROMAP_MODE_DESERIALIZE_EXT: vk::CopyMicromapModeEXT = vk::CopyMicromapModeEXT::from_raw(2_i64 as _);
pub const COPY_MICROMAP_MODE_SERIALIZE_EXT: vk::CopyMicromapModeEXT = vk::CopyMicromapModeEXT::from_raw(1_i64 as _);
pub const COVERAGE_MODULATION_MODE_ALPHA_NV: vk::CoverageModulationModeNV = vk::CoverageModulationModeNV::from_raw(2_i64 as _);
pub const COVERAGE_MODULATION_MODE_NONE_NV: vk::CoverageModulationModeNV = vk::CoverageModulationModeNV::from_raw(0_i64 as _);
pub const COVERAGE_MODULATION_MODE_RGBA_NV: vk::CoverageModulationModeNV = vk::CoverageModulationModeNV::from_raw(3_i64 as _);
pub const COVERAGE_MODULATION_MODE_RGB_NV: vk::CoverageModulationModeNV = vk::CoverageModulationModeNV::from_raw(1_i64 as _);
pub const COVERAGE_REDUCTION_MODE_MERGE_NV: vk::CoverageReductionModeNV = vk::CoverageReductionModeNV::from_raw(0_i64 as _);
pub const COVERAGE_REDUCTION_MODE_TRUNCATE_NV: vk::CoverageReductionModeNV = vk::CoverageReductionModeNV::from_raw(1_i64 as _);
pub const CUBIC_FILTER_WEIGHTS_B_SPLINE_QCOM: vk::CubicFilterWeightsQCOM = vk::CubicFilterWeightsQCOM::from_raw(2_i64 as _);
pub const CUBIC_FILTER_WEIGHTS_CATMULL_ROM_QCOM: vk::CubicFilterWeightsQCOM = vk::CubicFilterWeightsQCOM::from_raw(0_i64 as _);
pub const CUBIC_FILTER_WEIGHTS_MITCHELL_NETRAVALI_QCOM: vk::CubicFilterWeightsQCOM = vk::CubicFilterWeightsQCOM::from_raw(3_i64 as _);
pub const CUBIC_FILTER_WEIGHTS_ZERO_TANGENT_CARDINAL_QCOM: vk::CubicFilterWeightsQCOM = vk::CubicFilterWeightsQCOM::from_raw(1_i64 as _);
pub const DATA_GRAPH_MODEL_CACHE_TYPE_GENERIC_BINARY_QCOM: i32 = 0_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_CREATE_ENABLE_COST_BIT_ARM: u32 = 2_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_CREATE_ENABLE_HINT_BIT_ARM: u32 = 1_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_CREATE_RESERVED_30_BIT_ARM: u32 = 1073741824_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_EXECUTE_DISABLE_TEMPORAL_HINTS_BIT_ARM: u32 = 1_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_EXECUTE_INPUT_IS_PREVIOUS_REFERENCE_BIT_ARM: u32 = 8_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_EXECUTE_INPUT_UNCHANGED_BIT_ARM: u32 = 2_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_EXECUTE_REFERENCE_IS_PREVIOUS_INPUT_BIT_ARM: u32 = 16_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_EXECUTE_REFERENCE_UNCHANGED_BIT_ARM: u32 = 4_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_GRID_SIZE_1X1_BIT_ARM: u32 = 1_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_GRID_SIZE_2X2_BIT_ARM: u32 = 2_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_GRID_SIZE_4X4_BIT_ARM: u32 = 4_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_GRID_SIZE_8X8_BIT_ARM: u32 = 8_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_GRID_SIZE_UNKNOWN_ARM: u32 = 0_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_IMAGE_USAGE_COST_BIT_ARM: u32 = 8_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_IMAGE_USAGE_HINT_BIT_ARM: u32 = 4_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_IMAGE_USAGE_INPUT_BIT_ARM: u32 = 1_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_IMAGE_USAGE_OUTPUT_BIT_ARM: u32 = 2_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_IMAGE_USAGE_UNKNOWN_ARM: u32 = 0_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_PERFORMANCE_LEVEL_FAST_ARM: i32 = 3_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_PERFORMANCE_LEVEL_MEDIUM_ARM: i32 = 2_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_PERFORMANCE_LEVEL_SLOW_ARM: i32 = 1_i64 as _;
pub const DATA_GRAPH_OPTICAL_FLOW_PERFORMANCE_LEVEL_UNKNOWN_ARM: i32 = 0_i64 as _;
pub const DATA_GRAPH_PIPELINE_NODE_CONNECTION_TYPE_OPTICAL_FLOW_COST_ARM: i32 = 1000631004_i64 as _;
pub const DATA_GRAPH_PIPELINE_NODE_CONNECTION_TYPE_OPTICAL_FLOW_FLOW_VECTOR_ARM: i32 = 1000631003_i64 as _;
pub const DATA_GRAPH_PIPELINE_NODE_CONNECTION_TYPE_OPTICAL_FLOW_HINT_ARM: i32 = 1000631002_i64 as _;
pub const DATA_GRAPH_PIPELINE_NODE_CONNECTION_TYPE_OPTICAL_FLOW_INPUT_ARM: i32 = 1000631000_i64 as _;
pub const DATA_GRAPH_PIPELINE_NODE_CONNECTION_TYPE_OPTICAL_FLOW_REFERENCE_ARM: i32 = 1000631001_i64 as _;
pub const DATA_GRAPH_PIPELINE_NODE_TYPE_OPTICAL_FLOW_ARM: i32 = 1000631000_i64 as _;
pub const DATA_GRAPH_PIPELINE_PROPERTY_CREATION_LOG_ARM: i32 = 0_i64 as _;
pub const DATA_GRAPH_PIPELINE_PROPERTY_IDENTIFIER_ARM: i32 = 1_i64 as _;
pub const DATA_GRAPH_PIPELINE_PROPERTY_NEURAL_ACCELERATOR_DEBUG_DATABASE_ARM: i32 = 1000676000_i64 as _;
pub const DATA_GRAPH_PIPELINE_PROPERTY_NEURAL_ACCELERATOR_STATISTICS_INFO_ARM: i32 = 1000676001_i64 as _;
pub const DATA_GRAPH_PIPELINE_SESSION_BIND_POINT_NEURAL_ACCELERATOR_STATISTICS_ARM: i32 = 1000676000_i64 as _;
pub const DATA_GRAPH_PIPELINE_SESSION_BIND_POINT_OPTICAL_FLOW_CACHE_ARM: i32 = 1000631001_i64 as _;
pub const DATA_GRAPH_PIPELINE_SESSION_BIND_POINT_TRANSIENT_ARM: i32 = 0_i64 as _;
pub const DATA_GRAPH_PIPELINE_SESSION_BIND_POINT_TYPE_MEMORY_ARM: i32 = 0_i64 as _;
pub const DATA_GRAPH_PIPELINE_SESSION_CREATE_OPTICAL_FLOW_CACHE_BIT_ARM: u64 = 2_i64 as _;
pub const DATA_GRAPH_PIPELINE_SESSION_CREATE_PROTECTED_BIT_ARM: u64 = 1_i64 as _;
pub const DATA_GRAPH_TOSA_LEVEL_8K_ARM: i32 = 1_i64 as _;
pub const DATA_GRAPH_TOSA_LEVEL_NONE_ARM: i32 = 0_i64 as _;
pub const DATA_GRAPH_TOSA_QUALITY_ACCELERATED_ARM: u32 = 1_i64 as _;
pub const DATA_GRAPH_TOSA_QUALITY_CONFORMANT_ARM: u32 = 2_i64 as _;
pub const DATA_GRAPH_TOSA_QUALITY_DEPRECATED_ARM: u32 = 8_i64 as _;
pub const DATA_GRAPH_TOSA_QUALITY_EXPERIMENTAL_ARM: u32 = 4_i64 as _;
pub const DEBUG_REPORT_DEBUG_BIT_EXT: vk::DebugReportFlagsEXT = vk::DebugReportFlagsEXT::from_raw(16_i64 as _);
pub const DEBUG_REPORT_ERROR_BIT_EXT: vk::DebugReportFlagsEXT = vk::DebugReportFlagsEXT::from_raw(8_i64 as _);
pub const DEBUG_REPORT_INFORMATION_BIT_EXT: vk::DebugReportFlagsEXT = vk::DebugReportFlagsEXT::from_raw(1_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_ACCELERATION_STRUCTURE_KHR_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000150000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_ACCELERATION_STRUCTURE_NV_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000165000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_BUFFER_COLLECTION_FUCHSIA_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000366000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_BUFFER_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(9_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_BUFFER_VIEW_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(13_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_COMMAND_BUFFER_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(6_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_COMMAND_POOL_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(25_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_CUDA_FUNCTION_NV_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000307001_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_CUDA_MODULE_NV_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000307000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_CU_FUNCTION_NVX_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000029001_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_CU_MODULE_NVX_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000029000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DEBUG_REPORT_CALLBACK_EXT_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(28_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DESCRIPTOR_POOL_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(22_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DESCRIPTOR_SET_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(23_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(20_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DESCRIPTOR_UPDATE_TEMPLATE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000085000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DEVICE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(3_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DEVICE_MEMORY_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(8_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DISPLAY_KHR_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(29_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_DISPLAY_MODE_KHR_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(30_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_EVENT_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(11_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_FENCE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(7_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_FRAMEBUFFER_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(24_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_IMAGE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(10_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_IMAGE_VIEW_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(14_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_INSTANCE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_PHYSICAL_DEVICE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(2_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_PIPELINE_CACHE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(16_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_PIPELINE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(19_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_PIPELINE_LAYOUT_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(17_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_QUERY_POOL_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(12_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_QUEUE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(4_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_RENDER_PASS_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(18_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_SAMPLER_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(21_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_SAMPLER_YCBCR_CONVERSION_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(1000156000_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_SEMAPHORE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(5_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_SHADER_MODULE_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(15_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_SURFACE_KHR_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(26_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_SWAPCHAIN_KHR_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(27_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_UNKNOWN_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(0_i64 as _);
pub const DEBUG_REPORT_OBJECT_TYPE_VALIDATION_CACHE_EXT_EXT: vk::DebugReportObjectTypeEXT = vk::DebugReportObjectTypeEXT::from_raw(33_i64 as _);
pub const DEBUG_REPORT_PERFORMANCE_WARNING_BIT_EXT: vk::DebugReportFlagsEXT = vk::DebugReportFlagsEXT::from_raw(4_i64 as _);
pub const DEBUG_REPORT_WARNING_BIT_EXT: vk::DebugReportFlagsEXT = vk::DebugReportFlagsEXT::from_raw(2_i64 as _);
pub const DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT: vk::DebugUtilsMessageSeverityFlagsEXT = vk::DebugUtilsMessageSeverityFlagsEXT::from_raw(4096_i64 as _);
pub const DEBUG_UTILS_MESSAGE_SEVERITY_INFO_BIT_EXT: vk::DebugUtilsMessageSeverityFlagsEXT = vk::DebugUtilsMessageSeverityFlagsEXT::from_raw(16_i64 as _);
pub const DEBUG_UTILS_MESSAGE_SEVERITY_VERBOSE_BIT_EXT: vk::DebugUtilsMessageSeverityFlagsEXT = vk::DebugUtilsMessageSeverityFlagsEXT::from_raw(1_i64 as _);
pub const DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT: vk::DebugUtilsMessageSeverityFlagsEXT = vk::DebugUtilsMessageSeverityFlagsEXT::from_raw(256_i64 as _);
pub const DEBUG_UTILS_MESSAGE_TYPE_DEVICE_ADDRESS_BINDING_BIT_EXT: vk::DebugUtilsMessageTypeFlagsEXT = vk::DebugUtilsMessageTypeFlagsEXT::from_raw(8_i64 as _);
pub const DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT: vk::DebugUtilsMessageTypeFlagsEXT = vk::DebugUtilsMessageTypeFlagsEXT::from_raw(1_i64 as _);
pub const DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT: vk::DebugUtilsMessageTypeFlagsEXT = vk::DebugUtilsMessageTypeFlagsEXT::from_raw(4_i64 as _);
pub const DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT: vk::DebugUtilsMessageTypeFlagsEXT = vk::DebugUtilsMessageTypeFlagsEXT::from_raw(2_i64 as _);
pub const DEFAULT_VERTEX_ATTRIBUTE_VALUE_ZERO_ZERO_ZERO_ONE_KHR: i32 = 1_i64 as _;
pub const DEFAULT_VERTEX_ATTRIBUTE_VALUE_ZERO_ZERO_ZERO_ZERO_KHR: i32 = 0_i64 as _;
pub const DEPENDENCY_ASYMMETRIC_EVENT_BIT_KHR: vk::DependencyFlags = vk::DependencyFlags::from_raw(64_i64 as _);
pub const DEPENDENCY_QUEUE_FAMILY_OWNERSHIP_TRANSFER_USE_ALL_STAGES_BIT_KHR: vk::DependencyFlags = vk::DependencyFlags::from_raw(32_i64 as _);
pub const DEPTH_BIAS_REPRESENTATION_FLOAT_EXT: vk::DepthBiasRepresentationEXT = vk::DepthBiasRepresentationEXT::from_raw(2_i64 as _);
pub const DEPTH_BIAS_REPRESENTATION_LEAST_REPRESENTABLE_VALUE_FORCE_UNORM_EXT: vk::DepthBiasRepresentationEXT = vk::DepthBiasRepresentationEXT::from_raw(1_i64 as _);
pub const DEPTH_BIAS_REPRESENTATION_LEAST_REPRESENTABLE_VALUE_FORMAT_EXT: vk::DepthBiasRepresentationEXT = vk::DepthBiasRepresentationEXT::from_raw(0_i64 as _);
pub const DEPTH_CLAMP_MODE_USER_DEFINED_RANGE_EXT: i32 = 1_i64 as _;
pub const DEPTH_CLAMP_MODE_VIEWPORT_RANGE_EXT: i32 = 0_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_CONSTANT_OFFSET_EXT: i32 = 0_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT: i32 = 3_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_INDIRECT_INDEX_EXT: i32 = 2_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_PUSH_INDEX_EXT: i32 = 1_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_HEAP_WITH_SHADER_RECORD_INDEX_EXT: i32 = 8_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_INDIRECT_ADDRESS_EXT: i32 = 7_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_PUSH_ADDRESS_EXT: i32 = 6_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_PUSH_DATA_EXT: i32 = 5_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_RESOURCE_HEAP_DATA_EXT: i32 = 4_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_SHADER_RECORD_ADDRESS_EXT: i32 = 10_i64 as _;
pub const DESCRIPTOR_MAPPING_SOURCE_SHADER_RECORD_DATA_EXT: i32 = 9_i64 as _;
pub const DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT: vk::DescriptorSetLayoutCreateFlags = vk::DescriptorSetLayoutCreateFlags::from_raw(1_i64 as _);
pub const DESCRIPTOR_TYPE_TENSOR_ARM: vk::DescriptorType = vk::DescriptorType::from_raw(1000460000_i64 as _);
pub const DESCRIPTOR_UPDATE_TEMPLATE_TYPE_PUSH_DESCRIPTORS: vk::DescriptorUpdateTemplateType = vk::DescriptorUpdateTemplateType::from_raw(1_i64 as _);
pub const DEVICE_ADDRESS_BINDING_INTERNAL_OBJECT_BIT_EXT: vk::DeviceAddressBindingFlagsEXT = vk::DeviceAddressBindingFlagsEXT::from_raw(1_i64 as _);
pub const DEVICE_ADDRESS_BINDING_TYPE_BIND_EXT: vk::DeviceAddressBindingTypeEXT = vk::DeviceAddressBindingTypeEXT::from_raw(0_i64 as _);
pub const DEVICE_ADDRESS_BINDING_TYPE_UNBIND_EXT: vk::DeviceAddressBindingTypeEXT = vk::DeviceAddressBindingTypeEXT::from_raw(1_i64 as _);
pub const DEVICE_DIAGNOSTICS_CONFIG_ENABLE_AUTOMATIC_CHECKPOINTS_BIT_NV: vk::DeviceDiagnosticsConfigFlagsNV = vk::DeviceDiagnosticsConfigFlagsNV::from_raw(4_i64 as _);
pub const DEVICE_DIAGNOSTICS_CONFIG_ENABLE_RESOURCE_TRACKING_BIT_NV: vk::DeviceDiagnosticsConfigFlagsNV = vk::DeviceDiagnosticsConfigFlagsNV::from_raw(2_i64 as _);
pub const DEVICE_DIAGNOSTICS_CONFIG_ENABLE_SHADER_DEBUG_INFO_BIT_NV: vk::DeviceDiagnosticsConfigFlagsNV = vk::DeviceDiagnosticsConfigFlagsNV::from_raw(1_i64 as _);
pub const DEVICE_DIAGNOSTICS_CONFIG_ENABLE_SHADER_ERROR_REPORTING_BIT_NV: vk::DeviceDiagnosticsConfigFlagsNV = vk::DeviceDiagnosticsConfigFlagsNV::from_raw(8_i64 as _);
pub const DEVICE_EVENT_TYPE_DISPLAY_HOTPLUG_EXT: vk::DeviceEventTypeEXT = vk::DeviceEventTypeEXT::from_raw(0_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_EXECUTE_INVALID_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(3_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_INSTRUCTION_POINTER_FAULT_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(6_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_INSTRUCTION_POINTER_INVALID_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(5_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_INSTRUCTION_POINTER_UNKNOWN_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(4_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_NONE_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(0_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_READ_INVALID_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(1_i64 as _);
pub const DEVICE_FAULT_ADDRESS_TYPE_WRITE_INVALID_KHR: vk::DeviceFaultAddressTypeEXT = vk::DeviceFaultAddressTypeEXT::from_raw(2_i64 as _);
pub const DEVICE_FAULT_FLAG_DEVICE_LOST_KHR: u32 = 1_i64 as _;
pub const DEVICE_FAULT_FLAG_INSTRUCTION_ADDRESS_KHR: u32 = 4_i64 as _;
pub const DEVICE_FAULT_FLAG_MEMORY_ADDRESS_KHR: u32 = 2_i64 as _;
pub const DEVICE_FAULT_FLAG_OVERFLOW_KHR: u32 = 32_i64 as _;
pub const DEVICE_FAULT_FLAG_VENDOR_KHR: u32 = 8_i64 as _;
pub const DEVICE_FAULT_FLAG_WATCHDOG_TIMEOUT_KHR: u32 = 16_i64 as _;
pub const DEVICE_FAULT_VENDOR_BINARY_HEADER_VERSION_ONE_KHR: vk::DeviceFaultVendorBinaryHeaderVersionEXT = vk::DeviceFaultVendorBinaryHeaderVersionEXT::from_raw(1_i64 as _);
pub const DEVICE_GROUP_PRESENT_MODE_LOCAL_BIT_KHR: vk::DeviceGroupPresentModeFlagsKHR = vk::DeviceGroupPresentModeFlagsKHR::from_raw(1_i64 as _);
pub const DEVICE_GROUP_PRESENT_MODE_LOCAL_MULTI_DEVICE_BIT_KHR: vk::DeviceGroupPresentModeFlagsKHR = vk::DeviceGroupPresentModeFlagsKHR::from_raw(8_i64 as _);
pub const DEVICE_GROUP_PRESENT_MODE_REMOTE_BIT_KHR: vk::DeviceGroupPresentModeFlagsKHR = vk::DeviceGroupPresentModeFlagsKHR::from_raw(2_i64 as _);
pub const DEVICE_GROUP_PRESENT_MODE_SUM_BIT_KHR: vk::DeviceGroupPresentModeFlagsKHR = vk::DeviceGroupPresentModeFlagsKHR::from_raw(4_i64 as _);
pub const DEVICE_MEMORY_REPORT_EVENT_TYPE_ALLOCATE_EXT: vk::DeviceMemoryReportEventTypeEXT = vk::DeviceMemoryReportEventTypeEXT::from_raw(0_i64 as _);
pub const DEVICE_MEMORY_REPORT_EVENT_TYPE_ALLOCATION_FAILED_EXT: vk::DeviceMemoryReportEventTypeEXT = vk::DeviceMemoryReportEventTypeEXT::from_raw(4_i64 as _);
pub const DEVICE_MEMORY_REPORT_EVENT_TYPE_FREE_EXT: vk::DeviceMemoryReportEventTypeEXT = vk::DeviceMemoryReportEventTypeEXT::from_raw(1_i64 as _);
pub const DEVICE_MEMORY_REPORT_EVENT_TYPE_IMPORT_EXT: vk::DeviceMemoryReportEventTypeEXT = vk::DeviceMemoryReportEventTypeEXT::from_raw(2_i64 as _);
pub const DEVICE_MEMORY_REPORT_EVENT_TYPE_UNIMPORT_EXT: vk::DeviceMemoryReportEventTypeEXT = vk::DeviceMemoryReportEventTypeEXT::from_raw(3_i64 as _);
pub const DEVICE_QUEUE_CREATE_INTERNALLY_SYNCHRONIZED_BIT_KHR: vk::DeviceQueueCreateFlags = vk::DeviceQueueCreateFlags::from_raw(4_i64 as _);
pub const DIRECT_DRIVER_LOADING_MODE_EXCLUSIVE_LUNARG: vk::DirectDriverLoadingModeLUNARG = vk::DirectDriverLoadingModeLUNARG::from_raw(0_i64 as _);
pub const DIRECT_DRIVER_LOADING_MODE_INCLUSIVE_LUNARG: vk::DirectDriverLoadingModeLUNARG = vk::DirectDriverLoadingModeLUNARG::from_raw(1_i64 as _);
pub const DISCARD_RECTANGLE_MODE_EXCLUSIVE_EXT: vk::DiscardRectangleModeEXT = vk::DiscardRectangleModeEXT::from_raw(1_i64 as _);
pub const DISCARD_RECTANGLE_MODE_INCLUSIVE_EXT: vk::DiscardRectangleModeEXT = vk::DiscardRectangleModeEXT::from_raw(0_i64 as _);
pub const DISPLACEMENT_MICROMAP_FORMAT_1024_TRIANGLES_128_BYTES_NV: vk::DisplacementMicromapFormatNV = vk::DisplacementMicromapFormatNV::from_raw(3_i64 as _);
pub const DISPLACEMENT_MICROMAP_FORMAT_256_TRIANGLES_128_BYTES_NV: vk::DisplacementMicromapFormatNV = vk::DisplacementMicromapFormatNV::from_raw(2_i64 as _);
pub const DISPLACEMENT_MICROMAP_FORMAT_64_TRIANGLES_64_BYTES_NV: vk::DisplacementMicromapFormatNV = vk::DisplacementMicromapFormatNV::from_raw(1_i64 as _);
pub const DISPLAY_EVENT_TYPE_FIRST_PIXEL_OUT_EXT: vk::DisplayEventTypeEXT = vk::DisplayEventTypeEXT::from_raw(0_i64 as _);
pub const DISPLAY_PLANE_ALPHA_GLOBAL_BIT_KHR: vk::DisplayPlaneAlphaFlagsKHR = vk::DisplayPlaneAlphaFlagsKHR::from_raw(2_i64 as _);
pub const DISPLAY_PLANE_ALPHA_OPAQUE_BIT_KHR: vk::DisplayPlaneAlphaFlagsKHR = vk::DisplayPlaneAlphaFlagsKHR::from_raw(1_i64 as _);
pub const DISPLAY_PLANE_ALPHA_PER_PIXEL_BIT_KHR: vk::DisplayPlaneAlphaFlagsKHR = vk::DisplayPlaneAlphaFlagsKHR::from_raw(4_i64 as _);
pub const DISPLAY_PLANE_ALPHA_PER_PIXEL_PREMULTIPLIED_BIT_KHR: vk::DisplayPlaneAlphaFlagsKHR = vk::DisplayPlaneAlphaFlagsKHR::from_raw(8_i64 as _);
pub const DISPLAY_POWER_STATE_OFF_EXT: vk::DisplayPowerStateEXT = vk::DisplayPowerStateEXT::from_raw(0_i64 as _);
pub const DISPLAY_POWER_STATE_ON_EXT: vk::DisplayPowerStateEXT = vk::DisplayPowerStateEXT::from_raw(2_i64 as _);
pub const DISPLAY_POWER_STATE_SUSPEND_EXT: vk::DisplayPowerStateEXT = vk::DisplayPowerStateEXT::from_raw(1_i64 as _);
pub const DISPLAY_SURFACE_STEREO_TYPE_HDMI_3D_NV: i32 = 2_i64 as _;
pub const DISPLAY_SURFACE_STEREO_TYPE_INBAND_DISPLAYPORT_NV: i32 = 3_i64 as _;
pub const DISPLAY_SURFACE_STEREO_TYPE_NONE_NV: i32 = 0_i64 as _;
pub const DISPLAY_SURFACE_STEREO_TYPE_ONBOARD_DIN_NV: i32 = 1_i64 as _;
pub const DRIVER_ID_APE_SOFT: vk::DriverId = vk::DriverId::from_raw(30_i64 as _);
pub const DRIVER_ID_MESA_GFXSTREAM: vk::DriverId = vk::DriverId::from_raw(29_i64 as _);
pub const DRIVER_ID_MESA_HONEYKRISP: vk::DriverId = vk::DriverId::from_raw(26_i64 as _);
pub const DRIVER_ID_MESA_KOSMICKRISP: vk::DriverId = vk::DriverId::from_raw(28_i64 as _);
pub const DRIVER_ID_RESERVED_31: vk::DriverId = vk::DriverId::from_raw(31_i64 as _);
pub const DRIVER_ID_VULKAN_SC_EMULATION_ON_VULKAN: vk::DriverId = vk::DriverId::from_raw(27_i64 as _);
pub const DYNAMIC_STATE_DEPTH_CLAMP_RANGE_EXT: vk::DynamicState = vk::DynamicState::from_raw(1000582000_i64 as _);
pub const DYNAMIC_STATE_LINE_STIPPLE: vk::DynamicState = vk::DynamicState::from_raw(1000259000_i64 as _);
pub const ERROR_NOT_ENOUGH_SPACE_KHR: vk::Result = vk::Result::from_raw(-1000483000_i64 as _);
pub const ERROR_NOT_PERMITTED: vk::Result = vk::Result::from_raw(-1000174001_i64 as _);
pub const ERROR_PRESENT_TIMING_QUEUE_FULL_EXT: vk::Result = vk::Result::from_raw(-1000208000_i64 as _);
pub const ERROR_VALIDATION_FAILED: vk::Result = vk::Result::from_raw(-1000011001_i64 as _);
pub const EXPORT_METAL_OBJECT_TYPE_METAL_BUFFER_BIT_EXT: vk::ExportMetalObjectTypeFlagsEXT = vk::ExportMetalObjectTypeFlagsEXT::from_raw(4_i64 as _);
pub const EXPORT_METAL_OBJECT_TYPE_METAL_COMMAND_QUEUE_BIT_EXT: vk::ExportMetalObjectTypeFlagsEXT = vk::ExportMetalObjectTypeFlagsEXT::from_raw(2_i64 as _);
pub const EXPORT_METAL_OBJECT_TYPE_METAL_DEVICE_BIT_EXT: vk::ExportMetalObjectTypeFlagsEXT = vk::ExportMetalObjectTypeFlagsEXT::from_raw(1_i64 as _);
pub const EXPORT_METAL_OBJECT_TYPE_METAL_IOSURFACE_BIT_EXT: vk::ExportMetalObjectTypeFlagsEXT = vk::ExportMetalObjectTypeFlagsEXT::from_raw(16_i64 as _);
pub const EXPORT_METAL_OBJECT_TYPE_METAL_SHARED_EVENT_BIT_EXT: vk::ExportMetalObjectTypeFlagsEXT = vk::ExportMetalObjectTypeFlagsEXT::from_raw(32_i64 as _);
pub const EXPORT_METAL_OBJECT_TYPE_METAL_TEXTURE_BIT_EXT: vk::ExportMetalObjectTypeFlagsEXT = vk::ExportMetalObjectTypeFlagsEXT::from_raw(8_i64 as _);
pub const EXTERNAL_MEMORY_FEATURE_DEDICATED_ONLY_BIT_NV: vk::ExternalMemoryFeatureFlagsNV = vk::ExternalMemoryFeatureFlagsNV::from_raw(1_i64 as _);
pub const EXTERNAL_MEMORY_FEATURE_EXPORTABLE_BIT_NV: vk::ExternalMemoryFeatureFlagsNV = vk::ExternalMemoryFeatureFlagsNV::from_raw(2_i64 as _);
pub const EXTERNAL_MEMORY_FEATURE_IMPORTABLE_BIT_NV: vk::ExternalMemoryFeatureFlagsNV = vk::ExternalMemoryFeatureFlagsNV::from_raw(4_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_IMAGE_BIT_NV: vk::ExternalMemoryHandleTypeFlagsNV = vk::ExternalMemoryHandleTypeFlagsNV::from_raw(4_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_IMAGE_KMT_BIT_NV: vk::ExternalMemoryHandleTypeFlagsNV = vk::ExternalMemoryHandleTypeFlagsNV::from_raw(8_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_MTLBUFFER_BIT_EXT: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::from_raw(65536_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_MTLHEAP_BIT_EXT: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::from_raw(262144_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_MTLTEXTURE_BIT_EXT: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::from_raw(131072_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_OH_NATIVE_BUFFER_BIT_OHOS: vk::ExternalMemoryHandleTypeFlags = vk::ExternalMemoryHandleTypeFlags::from_raw(32768_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_BIT_NV: vk::ExternalMemoryHandleTypeFlagsNV = vk::ExternalMemoryHandleTypeFlagsNV::from_raw(1_i64 as _);
pub const EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT_BIT_NV: vk::ExternalMemoryHandleTypeFlagsNV = vk::ExternalMemoryHandleTypeFlagsNV::from_raw(2_i64 as _);
pub const FAULT_LEVEL_CRITICAL: i32 = 1_i64 as _;
pub const FAULT_LEVEL_RECOVERABLE: i32 = 2_i64 as _;
pub const FAULT_LEVEL_UNASSIGNED: i32 = 0_i64 as _;
pub const FAULT_LEVEL_WARNING: i32 = 3_i64 as _;
pub const FAULT_QUERY_BEHAVIOR_GET_AND_CLEAR_ALL_FAULTS: i32 = 0_i64 as _;
pub const FAULT_TYPE_COMMAND_BUFFER_FULL: i32 = 5_i64 as _;
pub const FAULT_TYPE_IMPLEMENTATION: i32 = 2_i64 as _;
pub const FAULT_TYPE_INVALID: i32 = 0_i64 as _;
pub const FAULT_TYPE_INVALID_API_USAGE: i32 = 6_i64 as _;
pub const FAULT_TYPE_PHYSICAL_DEVICE: i32 = 4_i64 as _;
pub const FAULT_TYPE_SYSTEM: i32 = 3_i64 as _;
pub const FAULT_TYPE_UNASSIGNED: i32 = 1_i64 as _;
pub const FORMAT_FEATURE_2_ACCELERATION_STRUCTURE_RADIUS_BUFFER_BIT_NV: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(2251799813685248_i64 as _);
pub const FORMAT_FEATURE_2_BLOCK_MATCHING_SXD_BIT_QCOM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(17592186044416_i64 as _);
pub const FORMAT_FEATURE_2_COPY_IMAGE_INDIRECT_DST_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(576460752303423488_i64 as _);
pub const FORMAT_FEATURE_2_DATA_GRAPH_OPTICAL_FLOW_COST_BIT_ARM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(288230376151711744_i64 as _);
pub const FORMAT_FEATURE_2_DATA_GRAPH_OPTICAL_FLOW_IMAGE_BIT_ARM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(72057594037927936_i64 as _);
pub const FORMAT_FEATURE_2_DATA_GRAPH_OPTICAL_FLOW_VECTOR_BIT_ARM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(144115188075855872_i64 as _);
pub const FORMAT_FEATURE_2_DEPTH_COPY_ON_COMPUTE_QUEUE_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(4503599627370496_i64 as _);
pub const FORMAT_FEATURE_2_DEPTH_COPY_ON_TRANSFER_QUEUE_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(9007199254740992_i64 as _);
pub const FORMAT_FEATURE_2_HOST_IMAGE_TRANSFER_BIT: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(70368744177664_i64 as _);
pub const FORMAT_FEATURE_2_SAMPLED_IMAGE_FILTER_LINEAR_2D_BIT_IMG: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(35184372088832_i64 as _);
pub const FORMAT_FEATURE_2_STENCIL_COPY_ON_COMPUTE_QUEUE_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(18014398509481984_i64 as _);
pub const FORMAT_FEATURE_2_STENCIL_COPY_ON_TRANSFER_QUEUE_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(36028797018963968_i64 as _);
pub const FORMAT_FEATURE_2_TENSOR_DATA_GRAPH_BIT_ARM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(281474976710656_i64 as _);
pub const FORMAT_FEATURE_2_TENSOR_IMAGE_ALIASING_BIT_ARM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(8796093022208_i64 as _);
pub const FORMAT_FEATURE_2_TENSOR_SHADER_BIT_ARM: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(549755813888_i64 as _);
pub const FORMAT_FEATURE_2_VIDEO_ENCODE_EMPHASIS_MAP_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(1125899906842624_i64 as _);
pub const FORMAT_FEATURE_2_VIDEO_ENCODE_QUANTIZATION_DELTA_MAP_BIT_KHR: vk::FormatFeatureFlags2 = vk::FormatFeatureFlags2::from_raw(562949953421312_i64 as _);
pub const FRAGMENT_SHADING_RATE_16_INVOCATIONS_PER_PIXEL_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(14_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_1X2_PIXELS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(1_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_2X1_PIXELS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(4_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_2X2_PIXELS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(5_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_2X4_PIXELS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(6_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_4X2_PIXELS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(9_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_4X4_PIXELS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(10_i64 as _);
pub const FRAGMENT_SHADING_RATE_1_INVOCATION_PER_PIXEL_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(0_i64 as _);
pub const FRAGMENT_SHADING_RATE_2_INVOCATIONS_PER_PIXEL_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(11_i64 as _);
pub const FRAGMENT_SHADING_RATE_4_INVOCATIONS_PER_PIXEL_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(12_i64 as _);
pub const FRAGMENT_SHADING_RATE_8_INVOCATIONS_PER_PIXEL_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(13_i64 as _);
pub const FRAGMENT_SHADING_RATE_COMBINER_OP_KEEP_KHR: vk::FragmentShadingRateCombinerOpKHR = vk::FragmentShadingRateCombinerOpKHR::from_raw(0_i64 as _);
pub const FRAGMENT_SHADING_RATE_COMBINER_OP_MAX_KHR: vk::FragmentShadingRateCombinerOpKHR = vk::FragmentShadingRateCombinerOpKHR::from_raw(3_i64 as _);
pub const FRAGMENT_SHADING_RATE_COMBINER_OP_MIN_KHR: vk::FragmentShadingRateCombinerOpKHR = vk::FragmentShadingRateCombinerOpKHR::from_raw(2_i64 as _);
pub const FRAGMENT_SHADING_RATE_COMBINER_OP_MUL_KHR: vk::FragmentShadingRateCombinerOpKHR = vk::FragmentShadingRateCombinerOpKHR::from_raw(4_i64 as _);
pub const FRAGMENT_SHADING_RATE_COMBINER_OP_REPLACE_KHR: vk::FragmentShadingRateCombinerOpKHR = vk::FragmentShadingRateCombinerOpKHR::from_raw(1_i64 as _);
pub const FRAGMENT_SHADING_RATE_NO_INVOCATIONS_NV: vk::FragmentShadingRateNV = vk::FragmentShadingRateNV::from_raw(15_i64 as _);
pub const FRAGMENT_SHADING_RATE_TYPE_ENUMS_NV: vk::FragmentShadingRateTypeNV = vk::FragmentShadingRateTypeNV::from_raw(1_i64 as _);
pub const FRAGMENT_SHADING_RATE_TYPE_FRAGMENT_SIZE_NV: vk::FragmentShadingRateTypeNV = vk::FragmentShadingRateTypeNV::from_raw(0_i64 as _);
pub const FRAME_BOUNDARY_FRAME_END_BIT_EXT: vk::FrameBoundaryFlagsEXT = vk::FrameBoundaryFlagsEXT::from_raw(1_i64 as _);
pub const FULL_SCREEN_EXCLUSIVE_ALLOWED_EXT: vk::FullScreenExclusiveEXT = vk::FullScreenExclusiveEXT::from_raw(1_i64 as _);
pub const FULL_SCREEN_EXCLUSIVE_APPLICATION_CONTROLLED_EXT: vk::FullScreenExclusiveEXT = vk::FullScreenExclusiveEXT::from_raw(3_i64 as _);
pub const FULL_SCREEN_EXCLUSIVE_DEFAULT_EXT: vk::FullScreenExclusiveEXT = vk::FullScreenExclusiveEXT::from_raw(0_i64 as _);
pub const FULL_SCREEN_EXCLUSIVE_DISALLOWED_EXT: vk::FullScreenExclusiveEXT = vk::FullScreenExclusiveEXT::from_raw(2_i64 as _);
pub const GEOMETRY_INSTANCE_DISABLE_OPACITY_MICROMAPS_BIT_KHR: vk::GeometryInstanceFlagsKHR = vk::GeometryInstanceFlagsKHR::from_raw(32_i64 as _);
pub const GEOMETRY_INSTANCE_FORCE_NO_OPAQUE_BIT_KHR: vk::GeometryInstanceFlagsKHR = vk::GeometryInstanceFlagsKHR::from_raw(8_i64 as _);
pub const GEOMETRY_INSTANCE_FORCE_OPACITY_MICROMAP_2_STATE_BIT_KHR: vk::GeometryInstanceFlagsKHR = vk::GeometryInstanceFlagsKHR::from_raw(16_i64 as _);
pub const GEOMETRY_INSTANCE_FORCE_OPAQUE_BIT_KHR: vk::GeometryInstanceFlagsKHR = vk::GeometryInstanceFlagsKHR::from_raw(4_i64 as _);
pub const GEOMETRY_INSTANCE_TRIANGLE_FACING_CULL_DISABLE_BIT_KHR: vk::GeometryInstanceFlagsKHR = vk::GeometryInstanceFlagsKHR::from_raw(1_i64 as _);
pub const GEOMETRY_INSTANCE_TRIANGLE_FLIP_FACING_BIT_KHR: vk::GeometryInstanceFlagsKHR = vk::GeometryInstanceFlagsKHR::from_raw(2_i64 as _);
pub const GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR: vk::GeometryFlagsKHR = vk::GeometryFlagsKHR::from_raw(2_i64 as _);
pub const GEOMETRY_OPAQUE_BIT_KHR: vk::GeometryFlagsKHR = vk::GeometryFlagsKHR::from_raw(1_i64 as _);
pub const GEOMETRY_TYPE_AABBS_KHR: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(1_i64 as _);
pub const GEOMETRY_TYPE_DENSE_GEOMETRY_FORMAT_TRIANGLES_AMDX: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(1000478000_i64 as _);
pub const GEOMETRY_TYPE_INSTANCES_KHR: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(2_i64 as _);
pub const GEOMETRY_TYPE_LINEAR_SWEPT_SPHERES_NV: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(1000429005_i64 as _);
pub const GEOMETRY_TYPE_MICROMAP_KHR: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(1000623000_i64 as _);
pub const GEOMETRY_TYPE_SPHERES_NV: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(1000429004_i64 as _);
pub const GEOMETRY_TYPE_TRIANGLES_KHR: vk::GeometryTypeKHR = vk::GeometryTypeKHR::from_raw(0_i64 as _);
pub const GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD: i32 = 0_i64 as _;
pub const GPA_DEVICE_CLOCK_MODE_MIN_ENGINE_AMD: i32 = 4_i64 as _;
pub const GPA_DEVICE_CLOCK_MODE_MIN_MEMORY_AMD: i32 = 3_i64 as _;
pub const GPA_DEVICE_CLOCK_MODE_PEAK_AMD: i32 = 5_i64 as _;
pub const GPA_DEVICE_CLOCK_MODE_PROFILING_AMD: i32 = 2_i64 as _;
pub const GPA_DEVICE_CLOCK_MODE_QUERY_AMD: i32 = 1_i64 as _;
pub const GPA_PERF_BLOCK_ATC_AMD: i32 = 26_i64 as _;
pub const GPA_PERF_BLOCK_ATC_L2_AMD: i32 = 27_i64 as _;
pub const GPA_PERF_BLOCK_CB_AMD: i32 = 14_i64 as _;
pub const GPA_PERF_BLOCK_CHA_AMD: i32 = 39_i64 as _;
pub const GPA_PERF_BLOCK_CHCG_AMD: i32 = 41_i64 as _;
pub const GPA_PERF_BLOCK_CHC_AMD: i32 = 40_i64 as _;
pub const GPA_PERF_BLOCK_CPC_AMD: i32 = 23_i64 as _;
pub const GPA_PERF_BLOCK_CPF_AMD: i32 = 0_i64 as _;
pub const GPA_PERF_BLOCK_CPG_AMD: i32 = 22_i64 as _;
pub const GPA_PERF_BLOCK_DB_AMD: i32 = 13_i64 as _;
pub const GPA_PERF_BLOCK_DF_MALL_AMD: i32 = 48_i64 as _;
pub const GPA_PERF_BLOCK_DMA_AMD: i32 = 20_i64 as _;
pub const GPA_PERF_BLOCK_EACPWD_AMD: i32 = 54_i64 as _;
pub const GPA_PERF_BLOCK_EASE_AMD: i32 = 55_i64 as _;
pub const GPA_PERF_BLOCK_EA_AMD: i32 = 29_i64 as _;
pub const GPA_PERF_BLOCK_GCR_AMD: i32 = 43_i64 as _;
pub const GPA_PERF_BLOCK_GDS_AMD: i32 = 15_i64 as _;
pub const GPA_PERF_BLOCK_GE_AMD: i32 = 33_i64 as _;
pub const GPA_PERF_BLOCK_GE_DIST_AMD: i32 = 46_i64 as _;
pub const GPA_PERF_BLOCK_GE_SE_AMD: i32 = 47_i64 as _;
pub const GPA_PERF_BLOCK_GL1A_AMD: i32 = 34_i64 as _;
pub const GPA_PERF_BLOCK_GL1CG_AMD: i32 = 36_i64 as _;
pub const GPA_PERF_BLOCK_GL1C_AMD: i32 = 35_i64 as _;
pub const GPA_PERF_BLOCK_GL1XA_AMD: i32 = 51_i64 as _;
pub const GPA_PERF_BLOCK_GL1XC_AMD: i32 = 52_i64 as _;
pub const GPA_PERF_BLOCK_GL2A_AMD: i32 = 37_i64 as _;
pub const GPA_PERF_BLOCK_GL2C_AMD: i32 = 38_i64 as _;
pub const GPA_PERF_BLOCK_GRBM_AMD: i32 = 17_i64 as _;
pub const GPA_PERF_BLOCK_GRBM_SE_AMD: i32 = 18_i64 as _;
pub const GPA_PERF_BLOCK_GUS_AMD: i32 = 42_i64 as _;
pub const GPA_PERF_BLOCK_IA_AMD: i32 = 1_i64 as _;
pub const GPA_PERF_BLOCK_MC_AMD: i32 = 21_i64 as _;
pub const GPA_PERF_BLOCK_MC_VM_L2_AMD: i32 = 28_i64 as _;
pub const GPA_PERF_BLOCK_PA_AMD: i32 = 3_i64 as _;
pub const GPA_PERF_BLOCK_PC_AMD: i32 = 50_i64 as _;
pub const GPA_PERF_BLOCK_PH_AMD: i32 = 44_i64 as _;
pub const GPA_PERF_BLOCK_RLCUSER_AMD: i32 = 56_i64 as _;
pub const GPA_PERF_BLOCK_RLC_AMD: i32 = 19_i64 as _;
pub const GPA_PERF_BLOCK_RMI_AMD: i32 = 31_i64 as _;
pub const GPA_PERF_BLOCK_RPB_AMD: i32 = 30_i64 as _;
pub const GPA_PERF_BLOCK_SC_AMD: i32 = 4_i64 as _;
pub const GPA_PERF_BLOCK_SPI_AMD: i32 = 5_i64 as _;
pub const GPA_PERF_BLOCK_SQ_AMD: i32 = 6_i64 as _;
pub const GPA_PERF_BLOCK_SQ_WGP_AMD: i32 = 49_i64 as _;
pub const GPA_PERF_BLOCK_SRBM_AMD: i32 = 16_i64 as _;
pub const GPA_PERF_BLOCK_SX_AMD: i32 = 7_i64 as _;
pub const GPA_PERF_BLOCK_TA_AMD: i32 = 8_i64 as _;
pub const GPA_PERF_BLOCK_TCA_AMD: i32 = 12_i64 as _;
pub const GPA_PERF_BLOCK_TCC_AMD: i32 = 11_i64 as _;
pub const GPA_PERF_BLOCK_TCP_AMD: i32 = 10_i64 as _;
pub const GPA_PERF_BLOCK_TCS_AMD: i32 = 25_i64 as _;
pub const GPA_PERF_BLOCK_TD_AMD: i32 = 9_i64 as _;
pub const GPA_PERF_BLOCK_UMCCH_AMD: i32 = 32_i64 as _;
pub const GPA_PERF_BLOCK_UTCL1_AMD: i32 = 45_i64 as _;
pub const GPA_PERF_BLOCK_VGT_AMD: i32 = 2_i64 as _;
pub const GPA_PERF_BLOCK_WD_AMD: i32 = 24_i64 as _;
pub const GPA_PERF_BLOCK_WGS_AMD: i32 = 53_i64 as _;
pub const GPA_SAMPLE_TYPE_CUMULATIVE_AMD: i32 = 0_i64 as _;
pub const GPA_SAMPLE_TYPE_TIMING_AMD: i32 = 2_i64 as _;
pub const GPA_SAMPLE_TYPE_TRACE_AMD: i32 = 1_i64 as _;
pub const GPA_SQ_SHADER_STAGE_CS_BIT_AMD: u32 = 64_i64 as _;
pub const GPA_SQ_SHADER_STAGE_ES_BIT_AMD: u32 = 8_i64 as _;
pub const GPA_SQ_SHADER_STAGE_GS_BIT_AMD: u32 = 4_i64 as _;
pub const GPA_SQ_SHADER_STAGE_HS_BIT_AMD: u32 = 16_i64 as _;
pub const GPA_SQ_SHADER_STAGE_LS_BIT_AMD: u32 = 32_i64 as _;
pub const GPA_SQ_SHADER_STAGE_PS_BIT_AMD: u32 = 1_i64 as _;
pub const GPA_SQ_SHADER_STAGE_VS_BIT_AMD: u32 = 2_i64 as _;
pub const GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_OUTPUT_INTERFACE_BIT_EXT: vk::GraphicsPipelineLibraryFlagsEXT = vk::GraphicsPipelineLibraryFlagsEXT::from_raw(8_i64 as _);
pub const GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT: vk::GraphicsPipelineLibraryFlagsEXT = vk::GraphicsPipelineLibraryFlagsEXT::from_raw(4_i64 as _);
pub const GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT: vk::GraphicsPipelineLibraryFlagsEXT = vk::GraphicsPipelineLibraryFlagsEXT::from_raw(2_i64 as _);
pub const GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT: vk::GraphicsPipelineLibraryFlagsEXT = vk::GraphicsPipelineLibraryFlagsEXT::from_raw(1_i64 as _);
pub const IMAGE_COMPRESSION_DEFAULT_EXT: vk::ImageCompressionFlagsEXT = vk::ImageCompressionFlagsEXT::from_raw(0_i64 as _);
pub const IMAGE_COMPRESSION_DISABLED_EXT: vk::ImageCompressionFlagsEXT = vk::ImageCompressionFlagsEXT::from_raw(4_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_10BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(512_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_11BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(1024_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_12BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(2048_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_13BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(4096_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_14BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(8192_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_15BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(16384_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_16BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(32768_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_17BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(65536_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_18BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(131072_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_19BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(262144_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_1BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(1_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_20BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(524288_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_21BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(1048576_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_22BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(2097152_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_23BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(4194304_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_24BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(8388608_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_2BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(2_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_3BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(4_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_4BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(8_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_5BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(16_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_6BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(32_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_7BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(64_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_8BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(128_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_9BPC_BIT_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(256_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_DEFAULT_EXT: vk::ImageCompressionFlagsEXT = vk::ImageCompressionFlagsEXT::from_raw(1_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_EXPLICIT_EXT: vk::ImageCompressionFlagsEXT = vk::ImageCompressionFlagsEXT::from_raw(2_i64 as _);
pub const IMAGE_COMPRESSION_FIXED_RATE_NONE_EXT: vk::ImageCompressionFixedRateFlagsEXT = vk::ImageCompressionFixedRateFlagsEXT::from_raw(0_i64 as _);
pub const IMAGE_CONSTRAINTS_INFO_CPU_READ_OFTEN_FUCHSIA: vk::ImageConstraintsInfoFlagsFUCHSIA = vk::ImageConstraintsInfoFlagsFUCHSIA::from_raw(2_i64 as _);
pub const IMAGE_CONSTRAINTS_INFO_CPU_READ_RARELY_FUCHSIA: vk::ImageConstraintsInfoFlagsFUCHSIA = vk::ImageConstraintsInfoFlagsFUCHSIA::from_raw(1_i64 as _);
pub const IMAGE_CONSTRAINTS_INFO_CPU_WRITE_OFTEN_FUCHSIA: vk::ImageConstraintsInfoFlagsFUCHSIA = vk::ImageConstraintsInfoFlagsFUCHSIA::from_raw(8_i64 as _);
pub const IMAGE_CONSTRAINTS_INFO_CPU_WRITE_RARELY_FUCHSIA: vk::ImageConstraintsInfoFlagsFUCHSIA = vk::ImageConstraintsInfoFlagsFUCHSIA::from_raw(4_i64 as _);
pub const IMAGE_CONSTRAINTS_INFO_PROTECTED_OPTIONAL_FUCHSIA: vk::ImageConstraintsInfoFlagsFUCHSIA = vk::ImageConstraintsInfoFlagsFUCHSIA::from_raw(16_i64 as _);
pub const IMAGE_CREATE_2D_ARRAY_COMPATIBLE_BIT: vk::ImageCreateFlags = vk::ImageCreateFlags::from_raw(32_i64 as _);
pub const IMAGE_CREATE_2D_VIEW_COMPATIBLE_BIT_EXT: vk::ImageCreateFlags = vk::ImageCreateFlags::from_raw(131072_i64 as _);
pub const IMAGE_CREATE_2_2D_ARRAY_COMPATIBLE_BIT_KHR: u64 = 32_i64 as _;
pub const IMAGE_CREATE_2_2D_VIEW_COMPATIBLE_BIT_EXT: u64 = 131072_i64 as _;
pub const IMAGE_CREATE_2_ALIAS_BIT_KHR: u64 = 1024_i64 as _;
pub const IMAGE_CREATE_2_ALIAS_SINGLE_LAYER_DESCRIPTOR_BIT_KHR: u64 = 4194304_i64 as _;
pub const IMAGE_CREATE_2_BLOCK_TEXEL_VIEW_COMPATIBLE_BIT_KHR: u64 = 128_i64 as _;
pub const IMAGE_CREATE_2_CORNER_SAMPLED_BIT_NV: u64 = 8192_i64 as _;
pub const IMAGE_CREATE_2_CUBE_COMPATIBLE_BIT_KHR: u64 = 16_i64 as _;
pub const IMAGE_CREATE_2_DESCRIPTOR_BUFFER_CAPTURE_REPLAY_BIT_EXT: u64 = 65536_i64 as _;
pub const IMAGE_CREATE_2_DISJOINT_BIT_KHR: u64 = 512_i64 as _;
pub const IMAGE_CREATE_2_EXTENDED_USAGE_BIT_KHR: u64 = 256_i64 as _;
pub const IMAGE_CREATE_2_FRAGMENT_DENSITY_MAP_OFFSET_BIT_EXT: u64 = 32768_i64 as _;
pub const IMAGE_CREATE_2_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_BIT_EXT: u64 = 262144_i64 as _;
pub const IMAGE_CREATE_2_MUTABLE_FORMAT_BIT_KHR: u64 = 8_i64 as _;
pub const IMAGE_CREATE_2_PROTECTED_BIT_KHR: u64 = 2048_i64 as _;
pub const IMAGE_CREATE_2_SAMPLE_LOCATIONS_COMPATIBLE_DEPTH_BIT_EXT: u64 = 4096_i64 as _;
pub const IMAGE_CREATE_2_SPARSE_ALIASED_BIT_KHR: u64 = 4_i64 as _;
pub const IMAGE_CREATE_2_SPARSE_BINDING_BIT_KHR: u64 = 1_i64 as _;
pub const IMAGE_CREATE_2_SPARSE_RESIDENCY_BIT_KHR: u64 = 2_i64 as _;
pub const IMAGE_CREATE_2_SPLIT_INSTANCE_BIND_REGIONS_BIT_KHR: u64 = 64_i64 as _;
pub const IMAGE_CREATE_2_SUBSAMPLED_BIT_EXT: u64 = 16384_i64 as _;
pub const IMAGE_CREATE_2_VIDEO_PROFILE_INDEPENDENT_BIT_KHR: u64 = 1048576_i64 as _;
pub const IMAGE_CREATE_ALIAS_SINGLE_LAYER_DESCRIPTOR_BIT_KHR: vk::ImageCreateFlags = vk::ImageCreateFlags::from_raw(4194304_i64 as _);
pub const IMAGE_CREATE_DESCRIPTOR_HEAP_CAPTURE_REPLAY_BIT_EXT: vk::ImageCreateFlags = vk::ImageCreateFlags::from_raw(65536_i64 as _);
pub const IMAGE_CREATE_FRAGMENT_DENSITY_MAP_OFFSET_BIT_EXT: vk::ImageCreateFlags = vk::ImageCreateFlags::from_raw(32768_i64 as _);
pub const IMAGE_LAYOUT_RENDERING_LOCAL_READ: vk::ImageLayout = vk::ImageLayout::from_raw(1000232000_i64 as _);
pub const IMAGE_LAYOUT_TENSOR_ALIASING_ARM: vk::ImageLayout = vk::ImageLayout::from_raw(1000460000_i64 as _);
pub const IMAGE_LAYOUT_VIDEO_ENCODE_QUANTIZATION_MAP_KHR: vk::ImageLayout = vk::ImageLayout::from_raw(1000553000_i64 as _);
pub const IMAGE_LAYOUT_ZERO_INITIALIZED_EXT: vk::ImageLayout = vk::ImageLayout::from_raw(1000620000_i64 as _);
pub const IMAGE_TILING_CONTROL_DEFAULT_EXT: i32 = 0_i64 as _;
pub const IMAGE_TILING_CONTROL_MAX_PERFORMANCE_EXT: i32 = 2_i64 as _;
pub const IMAGE_TILING_CONTROL_MIN_SIZE_EXT: i32 = 1_i64 as _;
pub const IMAGE_USAGE_2_ATTACHMENT_FEEDBACK_LOOP_BIT_EXT: u64 = 524288_i64 as _;
pub const IMAGE_USAGE_2_COLOR_ATTACHMENT_BIT_KHR: u64 = 16_i64 as _;
pub const IMAGE_USAGE_2_DEPTH_STENCIL_ATTACHMENT_BIT_KHR: u64 = 32_i64 as _;
pub const IMAGE_USAGE_2_FRAGMENT_DENSITY_MAP_BIT_EXT: u64 = 512_i64 as _;
pub const IMAGE_USAGE_2_FRAGMENT_SHADING_RATE_ATTACHMENT_BIT_KHR: u64 = 256_i64 as _;
pub const IMAGE_USAGE_2_HOST_TRANSFER_BIT_KHR: u64 = 4194304_i64 as _;
pub const IMAGE_USAGE_2_INPUT_ATTACHMENT_BIT_KHR: u64 = 128_i64 as _;
pub const IMAGE_USAGE_2_INVOCATION_MASK_BIT_HUAWEI: u64 = 262144_i64 as _;
pub const IMAGE_USAGE_2_SAMPLED_BIT_KHR: u64 = 4_i64 as _;
pub const IMAGE_USAGE_2_SAMPLE_BLOCK_MATCH_BIT_QCOM: u64 = 2097152_i64 as _;
pub const IMAGE_USAGE_2_SAMPLE_WEIGHT_BIT_QCOM: u64 = 1048576_i64 as _;
pub const IMAGE_USAGE_2_STORAGE_BIT_KHR: u64 = 8_i64 as _;
pub const IMAGE_USAGE_2_TENSOR_ALIASING_BIT_ARM: u64 = 8388608_i64 as _;
pub const IMAGE_USAGE_2_TILE_MEMORY_BIT_QCOM: u64 = 134217728_i64 as _;
pub const IMAGE_USAGE_2_TRANSFER_DST_BIT_KHR: u64 = 2_i64 as _;
pub const IMAGE_USAGE_2_TRANSFER_SRC_BIT_KHR: u64 = 1_i64 as _;
pub const IMAGE_USAGE_2_TRANSIENT_ATTACHMENT_BIT_KHR: u64 = 64_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_DECODE_DPB_BIT_KHR: u64 = 4096_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_DECODE_DST_BIT_KHR: u64 = 1024_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_DECODE_SRC_BIT_KHR: u64 = 2048_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_ENCODE_DPB_BIT_KHR: u64 = 32768_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_ENCODE_DST_BIT_KHR: u64 = 8192_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_ENCODE_EMPHASIS_MAP_BIT_KHR: u64 = 67108864_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_ENCODE_QUANTIZATION_DELTA_MAP_BIT_KHR: u64 = 33554432_i64 as _;
pub const IMAGE_USAGE_2_VIDEO_ENCODE_SRC_BIT_KHR: u64 = 16384_i64 as _;
pub const IMAGE_USAGE_HOST_TRANSFER_BIT: vk::ImageUsageFlags = vk::ImageUsageFlags::from_raw(4194304_i64 as _);
pub const IMAGE_USAGE_TENSOR_ALIASING_BIT_ARM: vk::ImageUsageFlags = vk::ImageUsageFlags::from_raw(8388608_i64 as _);
pub const IMAGE_USAGE_TILE_MEMORY_BIT_QCOM: vk::ImageUsageFlags = vk::ImageUsageFlags::from_raw(134217728_i64 as _);
pub const IMAGE_USAGE_VIDEO_ENCODE_EMPHASIS_MAP_BIT_KHR: vk::ImageUsageFlags = vk::ImageUsageFlags::from_raw(67108864_i64 as _);
pub const IMAGE_USAGE_VIDEO_ENCODE_QUANTIZATION_DELTA_MAP_BIT_KHR: vk::ImageUsageFlags = vk::ImageUsageFlags::from_raw(33554432_i64 as _);
pub const INDEX_TYPE_UINT8: vk::IndexType = vk::IndexType::from_raw(1000265000_i64 as _);
pub const INDIRECT_COMMANDS_INPUT_MODE_DXGI_INDEX_BUFFER_EXT: u32 = 2_i64 as _;
pub const INDIRECT_COMMANDS_INPUT_MODE_VULKAN_INDEX_BUFFER_EXT: u32 = 1_i64 as _;
pub const INDIRECT_COMMANDS_LAYOUT_USAGE_EXPLICIT_PREPROCESS_BIT_EXT: u32 = 1_i64 as _;
pub const INDIRECT_COMMANDS_LAYOUT_USAGE_EXPLICIT_PREPROCESS_BIT_NV: vk::IndirectCommandsLayoutUsageFlagsNV = vk::IndirectCommandsLayoutUsageFlagsNV::from_raw(1_i64 as _);
pub const INDIRECT_COMMANDS_LAYOUT_USAGE_INDEXED_SEQUENCES_BIT_NV: vk::IndirectCommandsLayoutUsageFlagsNV = vk::IndirectCommandsLayoutUsageFlagsNV::from_raw(2_i64 as _);
pub const INDIRECT_COMMANDS_LAYOUT_USAGE_UNORDERED_SEQUENCES_BIT_EXT: u32 = 2_i64 as _;
pub const INDIRECT_COMMANDS_LAYOUT_USAGE_UNORDERED_SEQUENCES_BIT_NV: vk::IndirectCommandsLayoutUsageFlagsNV = vk::IndirectCommandsLayoutUsageFlagsNV::from_raw(4_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DISPATCH_EXT: i32 = 9_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DISPATCH_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(1000428004_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_COUNT_EXT: i32 = 8_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_EXT: i32 = 6_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_INDEXED_COUNT_EXT: i32 = 7_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_INDEXED_EXT: i32 = 5_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_INDEXED_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(5_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_COUNT_EXT: i32 = 1000328001_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_COUNT_NV_EXT: i32 = 1000202003_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_EXT: i32 = 1000328000_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(1000328000_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_NV_EXT: i32 = 1000202002_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(6_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_TASKS_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(7_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_EXECUTION_SET_EXT: i32 = 0_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_INDEX_BUFFER_EXT: i32 = 3_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_INDEX_BUFFER_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(2_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_PIPELINE_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(1000428003_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_CONSTANT_EXT: i32 = 1_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_CONSTANT_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(4_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_EXT: i32 = 1000135000_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(1000135000_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_SEQUENCE_INDEX_EXT: i32 = 1000135001_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_SEQUENCE_INDEX_EXT: i32 = 2_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_SHADER_GROUP_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(0_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_STATE_FLAGS_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(1_i64 as _);
pub const INDIRECT_COMMANDS_TOKEN_TYPE_TRACE_RAYS2_EXT: i32 = 1000386004_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_VERTEX_BUFFER_EXT: i32 = 4_i64 as _;
pub const INDIRECT_COMMANDS_TOKEN_TYPE_VERTEX_BUFFER_NV: vk::IndirectCommandsTokenTypeNV = vk::IndirectCommandsTokenTypeNV::from_raw(3_i64 as _);
pub const INDIRECT_EXECUTION_SET_INFO_TYPE_PIPELINES_EXT: i32 = 0_i64 as _;
pub const INDIRECT_EXECUTION_SET_INFO_TYPE_SHADER_OBJECTS_EXT: i32 = 1_i64 as _;
pub const INDIRECT_STATE_FLAG_FRONTFACE_BIT_NV: vk::IndirectStateFlagsNV = vk::IndirectStateFlagsNV::from_raw(1_i64 as _);
pub const LATENCY_MARKER_INPUT_SAMPLE_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(6_i64 as _);
pub const LATENCY_MARKER_OUT_OF_BAND_PRESENT_END_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(11_i64 as _);
pub const LATENCY_MARKER_OUT_OF_BAND_PRESENT_START_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(10_i64 as _);
pub const LATENCY_MARKER_OUT_OF_BAND_RENDERSUBMIT_END_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(9_i64 as _);
pub const LATENCY_MARKER_OUT_OF_BAND_RENDERSUBMIT_START_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(8_i64 as _);
pub const LATENCY_MARKER_PRESENT_END_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(5_i64 as _);
pub const LATENCY_MARKER_PRESENT_START_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(4_i64 as _);
pub const LATENCY_MARKER_RENDERSUBMIT_END_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(3_i64 as _);
pub const LATENCY_MARKER_RENDERSUBMIT_START_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(2_i64 as _);
pub const LATENCY_MARKER_SIMULATION_END_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(1_i64 as _);
pub const LATENCY_MARKER_SIMULATION_START_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(0_i64 as _);
pub const LATENCY_MARKER_TRIGGER_FLASH_NV: vk::LatencyMarkerNV = vk::LatencyMarkerNV::from_raw(7_i64 as _);
pub const LAYERED_DRIVER_UNDERLYING_API_D3D12_MSFT: vk::LayeredDriverUnderlyingApiMSFT = vk::LayeredDriverUnderlyingApiMSFT::from_raw(1_i64 as _);
pub const LAYERED_DRIVER_UNDERLYING_API_NONE_MSFT: vk::LayeredDriverUnderlyingApiMSFT = vk::LayeredDriverUnderlyingApiMSFT::from_raw(0_i64 as _);
pub const LAYER_SETTING_TYPE_BOOL32_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(0_i64 as _);
pub const LAYER_SETTING_TYPE_FLOAT32_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(5_i64 as _);
pub const LAYER_SETTING_TYPE_FLOAT64_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(6_i64 as _);
pub const LAYER_SETTING_TYPE_INT32_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(1_i64 as _);
pub const LAYER_SETTING_TYPE_INT64_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(2_i64 as _);
pub const LAYER_SETTING_TYPE_STRING_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(7_i64 as _);
pub const LAYER_SETTING_TYPE_UINT32_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(3_i64 as _);
pub const LAYER_SETTING_TYPE_UINT64_EXT: vk::LayerSettingTypeEXT = vk::LayerSettingTypeEXT::from_raw(4_i64 as _);
pub const MEMORY_ALLOCATE_ZERO_INITIALIZE_BIT_EXT: vk::MemoryAllocateFlags = vk::MemoryAllocateFlags::from_raw(8_i64 as _);
pub const MEMORY_DECOMPRESSION_METHOD_GDEFLATE_1_0_BIT_EXT: vk::MemoryDecompressionMethodFlagsNV = vk::MemoryDecompressionMethodFlagsNV::from_raw(1_i64 as _);
pub const MEMORY_HEAP_TILE_MEMORY_BIT_QCOM: vk::MemoryHeapFlags = vk::MemoryHeapFlags::from_raw(8_i64 as _);
pub const MEMORY_OVERALLOCATION_BEHAVIOR_ALLOWED_AMD: vk::MemoryOverallocationBehaviorAMD = vk::MemoryOverallocationBehaviorAMD::from_raw(1_i64 as _);
pub const MEMORY_OVERALLOCATION_BEHAVIOR_DEFAULT_AMD: vk::MemoryOverallocationBehaviorAMD = vk::MemoryOverallocationBehaviorAMD::from_raw(0_i64 as _);
pub const MEMORY_OVERALLOCATION_BEHAVIOR_DISALLOWED_AMD: vk::MemoryOverallocationBehaviorAMD = vk::MemoryOverallocationBehaviorAMD::from_raw(2_i64 as _);
pub const MICROMAP_CREATE_DEVICE_ADDRESS_CAPTURE_REPLAY_BIT_EXT: vk::MicromapCreateFlagsEXT = vk::MicromapCreateFlagsEXT::from_raw(1_i64 as _);
pub const MICROMAP_TYPE_OPACITY_MICROMAP_EXT: vk::MicromapTypeEXT = vk::MicromapTypeEXT::from_raw(0_i64 as _);
pub const NEURAL_ACCELERATOR_STATISTICS_MODE_DISABLED_ARM: i32 = 0_i64 as _;
pub const NEURAL_ACCELERATOR_STATISTICS_MODE_STATISTICS0_ARM: i32 = 1_i64 as _;
pub const NEURAL_ACCELERATOR_STATISTICS_MODE_STATISTICS1_ARM: i32 = 2_i64 as _;
pub const OBJECT_TYPE_DATA_GRAPH_PIPELINE_SESSION_ARM: vk::ObjectType = vk::ObjectType::from_raw(1000507000_i64 as _);
pub const OBJECT_TYPE_EXTERNAL_COMPUTE_QUEUE_NV: vk::ObjectType = vk::ObjectType::from_raw(1000556000_i64 as _);
pub const OBJECT_TYPE_GPA_SESSION_AMD: vk::ObjectType = vk::ObjectType::from_raw(1000133000_i64 as _);
pub const OBJECT_TYPE_INDIRECT_COMMANDS_LAYOUT_EXT: vk::ObjectType = vk::ObjectType::from_raw(1000572000_i64 as _);
pub const OBJECT_TYPE_INDIRECT_EXECUTION_SET_EXT: vk::ObjectType = vk::ObjectType::from_raw(1000572001_i64 as _);
pub const OBJECT_TYPE_PIPELINE_BINARY_KHR: vk::ObjectType = vk::ObjectType::from_raw(1000483000_i64 as _);
pub const OBJECT_TYPE_SHADER_INSTRUMENTATION_ARM: vk::ObjectType = vk::ObjectType::from_raw(1000607000_i64 as _);
pub const OBJECT_TYPE_TENSOR_ARM: vk::ObjectType = vk::ObjectType::from_raw(1000460000_i64 as _);
pub const OBJECT_TYPE_TENSOR_VIEW_ARM: vk::ObjectType = vk::ObjectType::from_raw(1000460001_i64 as _);
pub const OPACITY_MICROMAP_FORMAT_2_STATE_KHR: vk::OpacityMicromapFormatEXT = vk::OpacityMicromapFormatEXT::from_raw(1_i64 as _);
pub const OPACITY_MICROMAP_FORMAT_4_STATE_KHR: vk::OpacityMicromapFormatEXT = vk::OpacityMicromapFormatEXT::from_raw(2_i64 as _);
pub const OPACITY_MICROMAP_SPECIAL_INDEX_CLUSTER_GEOMETRY_DISABLE_OPACITY_MICROMAP_NV: vk::OpacityMicromapSpecialIndexEXT = vk::OpacityMicromapSpecialIndexEXT::from_raw(-5_i64 as _);
pub const OPACITY_MICROMAP_SPECIAL_INDEX_FULLY_OPAQUE_KHR: vk::OpacityMicromapSpecialIndexEXT = vk::OpacityMicromapSpecialIndexEXT::from_raw(-2_i64 as _);
pub const OPACITY_MICROMAP_SPECIAL_INDEX_FULLY_TRANSPARENT_KHR: vk::OpacityMicromapSpecialIndexEXT = vk::OpacityMicromapSpecialIndexEXT::from_raw(-1_i64 as _);
pub const OPACITY_MICROMAP_SPECIAL_INDEX_FULLY_UNKNOWN_OPAQUE_KHR: vk::OpacityMicromapSpecialIndexEXT = vk::OpacityMicromapSpecialIndexEXT::from_raw(-4_i64 as _);
pub const OPACITY_MICROMAP_SPECIAL_INDEX_FULLY_UNKNOWN_TRANSPARENT_KHR: vk::OpacityMicromapSpecialIndexEXT = vk::OpacityMicromapSpecialIndexEXT::from_raw(-3_i64 as _);
pub const OPTICAL_FLOW_EXECUTE_DISABLE_TEMPORAL_HINTS_BIT_NV: vk::OpticalFlowExecuteFlagsNV = vk::OpticalFlowExecuteFlagsNV::from_raw(1_i64 as _);
pub const OPTICAL_FLOW_GRID_SIZE_1X1_BIT_NV: vk::OpticalFlowGridSizeFlagsNV = vk::OpticalFlowGridSizeFlagsNV::from_raw(1_i64 as _);
pub const OPTICAL_FLOW_GRID_SIZE_2X2_BIT_NV: vk::OpticalFlowGridSizeFlagsNV = vk::OpticalFlowGridSizeFlagsNV::from_raw(2_i64 as _);
pub const OPTICAL_FLOW_GRID_SIZE_4X4_BIT_NV: vk::OpticalFlowGridSizeFlagsNV = vk::OpticalFlowGridSizeFlagsNV::from_raw(4_i64 as _);
pub const OPTICAL_FLOW_GRID_SIZE_8X8_BIT_NV: vk::OpticalFlowGridSizeFlagsNV = vk::OpticalFlowGridSizeFlagsNV::from_raw(8_i64 as _);
pub const OPTICAL_FLOW_GRID_SIZE_UNKNOWN_NV: vk::OpticalFlowGridSizeFlagsNV = vk::OpticalFlowGridSizeFlagsNV::from_raw(0_i64 as _);
pub const OPTICAL_FLOW_PERFORMANCE_LEVEL_FAST_NV: vk::OpticalFlowPerformanceLevelNV = vk::OpticalFlowPerformanceLevelNV::from_raw(3_i64 as _);
pub const OPTICAL_FLOW_PERFORMANCE_LEVEL_MEDIUM_NV: vk::OpticalFlowPerformanceLevelNV = vk::OpticalFlowPerformanceLevelNV::from_raw(2_i64 as _);
pub const OPTICAL_FLOW_PERFORMANCE_LEVEL_SLOW_NV: vk::OpticalFlowPerformanceLevelNV = vk::OpticalFlowPerformanceLevelNV::from_raw(1_i64 as _);
pub const OPTICAL_FLOW_PERFORMANCE_LEVEL_UNKNOWN_NV: vk::OpticalFlowPerformanceLevelNV = vk::OpticalFlowPerformanceLevelNV::from_raw(0_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_BACKWARD_COST_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(7_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_BACKWARD_FLOW_VECTOR_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(5_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_COST_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(6_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_FLOW_VECTOR_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(4_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_GLOBAL_FLOW_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(8_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_HINT_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(3_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_INPUT_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(1_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_REFERENCE_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(2_i64 as _);
pub const OPTICAL_FLOW_SESSION_BINDING_POINT_UNKNOWN_NV: vk::OpticalFlowSessionBindingPointNV = vk::OpticalFlowSessionBindingPointNV::from_raw(0_i64 as _);
pub const OPTICAL_FLOW_SESSION_CREATE_ALLOW_REGIONS_BIT_NV: vk::OpticalFlowSessionCreateFlagsNV = vk::OpticalFlowSessionCreateFlagsNV::from_raw(8_i64 as _);
pub const OPTICAL_FLOW_SESSION_CREATE_BOTH_DIRECTIONS_BIT_NV: vk::OpticalFlowSessionCreateFlagsNV = vk::OpticalFlowSessionCreateFlagsNV::from_raw(16_i64 as _);
pub const OPTICAL_FLOW_SESSION_CREATE_ENABLE_COST_BIT_NV: vk::OpticalFlowSessionCreateFlagsNV = vk::OpticalFlowSessionCreateFlagsNV::from_raw(2_i64 as _);
pub const OPTICAL_FLOW_SESSION_CREATE_ENABLE_GLOBAL_FLOW_BIT_NV: vk::OpticalFlowSessionCreateFlagsNV = vk::OpticalFlowSessionCreateFlagsNV::from_raw(4_i64 as _);
pub const OPTICAL_FLOW_SESSION_CREATE_ENABLE_HINT_BIT_NV: vk::OpticalFlowSessionCreateFlagsNV = vk::OpticalFlowSessionCreateFlagsNV::from_raw(1_i64 as _);
pub const OPTICAL_FLOW_USAGE_COST_BIT_NV: vk::OpticalFlowUsageFlagsNV = vk::OpticalFlowUsageFlagsNV::from_raw(8_i64 as _);
pub const OPTICAL_FLOW_USAGE_GLOBAL_FLOW_BIT_NV: vk::OpticalFlowUsageFlagsNV = vk::OpticalFlowUsageFlagsNV::from_raw(16_i64 as _);
pub const OPTICAL_FLOW_USAGE_HINT_BIT_NV: vk::OpticalFlowUsageFlagsNV = vk::OpticalFlowUsageFlagsNV::from_raw(4_i64 as _);
pub const OPTICAL_FLOW_USAGE_INPUT_BIT_NV: vk::OpticalFlowUsageFlagsNV = vk::OpticalFlowUsageFlagsNV::from_raw(1_i64 as _);
pub const OPTICAL_FLOW_USAGE_OUTPUT_BIT_NV: vk::OpticalFlowUsageFlagsNV = vk::OpticalFlowUsageFlagsNV::from_raw(2_i64 as _);
pub const OPTICAL_FLOW_USAGE_UNKNOWN_NV: vk::OpticalFlowUsageFlagsNV = vk::OpticalFlowUsageFlagsNV::from_raw(0_i64 as _);
pub const OUT_OF_BAND_QUEUE_TYPE_PRESENT_NV: vk::OutOfBandQueueTypeNV = vk::OutOfBandQueueTypeNV::from_raw(1_i64 as _);
pub const OUT_OF_BAND_QUEUE_TYPE_RENDER_NV: vk::OutOfBandQueueTypeNV = vk::OutOfBandQueueTypeNV::from_raw(0_i64 as _);
pub const PARTITIONED_ACCELERATION_STRUCTURE_INSTANCE_FLAG_ENABLE_EXPLICIT_BOUNDING_BOX_NV: u32 = 16_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_INSTANCE_FLAG_FORCE_NO_OPAQUE_BIT_NV: u32 = 8_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_INSTANCE_FLAG_FORCE_OPAQUE_BIT_NV: u32 = 4_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_INSTANCE_FLAG_TRIANGLE_FACING_CULL_DISABLE_BIT_NV: u32 = 1_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_INSTANCE_FLAG_TRIANGLE_FLIP_FACING_BIT_NV: u32 = 2_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_OP_TYPE_UPDATE_INSTANCE_NV: i32 = 1_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_OP_TYPE_WRITE_INSTANCE_NV: i32 = 0_i64 as _;
pub const PARTITIONED_ACCELERATION_STRUCTURE_OP_TYPE_WRITE_PARTITION_TRANSLATION_NV: i32 = 2_i64 as _;
pub const PAST_PRESENTATION_TIMING_ALLOW_OUT_OF_ORDER_RESULTS_BIT_EXT: u32 = 2_i64 as _;
pub const PAST_PRESENTATION_TIMING_ALLOW_PARTIAL_RESULTS_BIT_EXT: u32 = 1_i64 as _;
pub const PERFORMANCE_CONFIGURATION_TYPE_COMMAND_QUEUE_METRICS_DISCOVERY_ACTIVATED_INTEL: vk::PerformanceConfigurationTypeINTEL = vk::PerformanceConfigurationTypeINTEL::from_raw(0_i64 as _);
pub const PERFORMANCE_COUNTER_DESCRIPTION_CONCURRENTLY_IMPACTED_BIT_KHR: vk::PerformanceCounterDescriptionFlagsKHR = vk::PerformanceCounterDescriptionFlagsKHR::from_raw(2_i64 as _);
pub const PERFORMANCE_COUNTER_DESCRIPTION_PERFORMANCE_IMPACTING_BIT_KHR: vk::PerformanceCounterDescriptionFlagsKHR = vk::PerformanceCounterDescriptionFlagsKHR::from_raw(1_i64 as _);
pub const PERFORMANCE_COUNTER_SCOPE_COMMAND_BUFFER_KHR: vk::PerformanceCounterScopeKHR = vk::PerformanceCounterScopeKHR::from_raw(0_i64 as _);
pub const PERFORMANCE_COUNTER_SCOPE_COMMAND_KHR: vk::PerformanceCounterScopeKHR = vk::PerformanceCounterScopeKHR::from_raw(2_i64 as _);
pub const PERFORMANCE_COUNTER_SCOPE_RENDER_PASS_KHR: vk::PerformanceCounterScopeKHR = vk::PerformanceCounterScopeKHR::from_raw(1_i64 as _);
pub const PERFORMANCE_COUNTER_STORAGE_FLOAT32_KHR: vk::PerformanceCounterStorageKHR = vk::PerformanceCounterStorageKHR::from_raw(4_i64 as _);
pub const PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR: vk::PerformanceCounterStorageKHR = vk::PerformanceCounterStorageKHR::from_raw(5_i64 as _);
pub const PERFORMANCE_COUNTER_STORAGE_INT32_KHR: vk::PerformanceCounterStorageKHR = vk::PerformanceCounterStorageKHR::from_raw(0_i64 as _);
pub const PERFORMANCE_COUNTER_STORAGE_INT64_KHR: vk::PerformanceCounterStorageKHR = vk::PerformanceCounterStorageKHR::from_raw(1_i64 as _);
pub const PERFORMANCE_COUNTER_STORAGE_UINT32_KHR: vk::PerformanceCounterStorageKHR = vk::PerformanceCounterStorageKHR::from_raw(2_i64 as _);
pub const PERFORMANCE_COUNTER_STORAGE_UINT64_KHR: vk::PerformanceCounterStorageKHR = vk::PerformanceCounterStorageKHR::from_raw(3_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_AMPS_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(8_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_BYTES_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(3_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_BYTES_PER_SECOND_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(4_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_CYCLES_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(10_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_GENERIC_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(0_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_HERTZ_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(9_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_KELVIN_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(5_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_NANOSECONDS_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(2_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_PERCENTAGE_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(1_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_VOLTS_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(7_i64 as _);
pub const PERFORMANCE_COUNTER_UNIT_WATTS_KHR: vk::PerformanceCounterUnitKHR = vk::PerformanceCounterUnitKHR::from_raw(6_i64 as _);
pub const PERFORMANCE_OVERRIDE_TYPE_FLUSH_GPU_CACHES_INTEL: vk::PerformanceOverrideTypeINTEL = vk::PerformanceOverrideTypeINTEL::from_raw(1_i64 as _);
pub const PERFORMANCE_OVERRIDE_TYPE_NULL_HARDWARE_INTEL: vk::PerformanceOverrideTypeINTEL = vk::PerformanceOverrideTypeINTEL::from_raw(0_i64 as _);
pub const PERFORMANCE_PARAMETER_TYPE_HW_COUNTERS_SUPPORTED_INTEL: vk::PerformanceParameterTypeINTEL = vk::PerformanceParameterTypeINTEL::from_raw(0_i64 as _);
pub const PERFORMANCE_PARAMETER_TYPE_STREAM_MARKER_VALID_BITS_INTEL: vk::PerformanceParameterTypeINTEL = vk::PerformanceParameterTypeINTEL::from_raw(1_i64 as _);
pub const PERFORMANCE_VALUE_TYPE_BOOL_INTEL: vk::PerformanceValueTypeINTEL = vk::PerformanceValueTypeINTEL::from_raw(3_i64 as _);
pub const PERFORMANCE_VALUE_TYPE_FLOAT_INTEL: vk::PerformanceValueTypeINTEL = vk::PerformanceValueTypeINTEL::from_raw(2_i64 as _);
pub const PERFORMANCE_VALUE_TYPE_STRING_INTEL: vk::PerformanceValueTypeINTEL = vk::PerformanceValueTypeINTEL::from_raw(4_i64 as _);
pub const PERFORMANCE_VALUE_TYPE_UINT32_INTEL: vk::PerformanceValueTypeINTEL = vk::PerformanceValueTypeINTEL::from_raw(0_i64 as _);
pub const PERFORMANCE_VALUE_TYPE_UINT64_INTEL: vk::PerformanceValueTypeINTEL = vk::PerformanceValueTypeINTEL::from_raw(1_i64 as _);
pub const PERF_HINT_TYPE_DEFAULT_QCOM: i32 = 0_i64 as _;
pub const PERF_HINT_TYPE_FREQUENCY_MAX_QCOM: i32 = 2_i64 as _;
pub const PERF_HINT_TYPE_FREQUENCY_MIN_QCOM: i32 = 1_i64 as _;
pub const PERF_HINT_TYPE_FREQUENCY_SCALED_QCOM: i32 = 3_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_OPERATION_TYPE_BUILTIN_MODEL_QCOM: i32 = 1000629001_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_OPERATION_TYPE_NEURAL_MODEL_QCOM: i32 = 1000629000_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_OPERATION_TYPE_OPTICAL_FLOW_ARM: i32 = 1000631000_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_OPERATION_TYPE_SPIRV_EXTENDED_INSTRUCTION_SET_ARM: i32 = 0_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_PROCESSING_ENGINE_TYPE_COMPUTE_QCOM: i32 = 1000629001_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_PROCESSING_ENGINE_TYPE_DEFAULT_ARM: i32 = 0_i64 as _;
pub const PHYSICAL_DEVICE_DATA_GRAPH_PROCESSING_ENGINE_TYPE_NEURAL_QCOM: i32 = 1000629000_i64 as _;
pub const PHYSICAL_DEVICE_LAYERED_API_D3D12_KHR: i32 = 1_i64 as _;
pub const PHYSICAL_DEVICE_LAYERED_API_METAL_KHR: i32 = 2_i64 as _;
pub const PHYSICAL_DEVICE_LAYERED_API_OPENGLES_KHR: i32 = 4_i64 as _;
pub const PHYSICAL_DEVICE_LAYERED_API_OPENGL_KHR: i32 = 3_i64 as _;
pub const PHYSICAL_DEVICE_LAYERED_API_VULKAN_KHR: i32 = 0_i64 as _;
pub const PHYSICAL_DEVICE_SCHEDULING_CONTROLS_DISPATCH_PARAMETERS_ARM: vk::PhysicalDeviceSchedulingControlsFlagsARM = vk::PhysicalDeviceSchedulingControlsFlagsARM::from_raw(2_i64 as _);
pub const PHYSICAL_DEVICE_SCHEDULING_CONTROLS_SHADER_CORE_COUNT_ARM: vk::PhysicalDeviceSchedulingControlsFlagsARM = vk::PhysicalDeviceSchedulingControlsFlagsARM::from_raw(1_i64 as _);
pub const PIPELINE_BINARY_MISSING_KHR: vk::Result = vk::Result::from_raw(1000483000_i64 as _);
pub const PIPELINE_BIND_POINT_DATA_GRAPH_ARM: vk::PipelineBindPoint = vk::PipelineBindPoint::from_raw(1000507000_i64 as _);
pub const PIPELINE_CACHE_CREATE_INTERNALLY_SYNCHRONIZED_MERGE_BIT_KHR: vk::PipelineCacheCreateFlags = vk::PipelineCacheCreateFlags::from_raw(8_i64 as _);
pub const PIPELINE_CACHE_HEADER_VERSION_DATA_GRAPH_QCOM: vk::PipelineCacheHeaderVersion = vk::PipelineCacheHeaderVersion::from_raw(1000629000_i64 as _);
pub const PIPELINE_CACHE_VALIDATION_VERSION_SAFETY_CRITICAL_ONE: i32 = 1_i64 as _;
pub const PIPELINE_CREATE_2_64_BIT_INDEXING_BIT_EXT: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(8796093022208_i64 as _);
pub const PIPELINE_CREATE_2_CAPTURE_DATA_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(2147483648_i64 as _);
pub const PIPELINE_CREATE_2_CAPTURE_INTERNAL_REPRESENTATIONS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(128_i64 as _);
pub const PIPELINE_CREATE_2_CAPTURE_STATISTICS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(64_i64 as _);
pub const PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(68719476736_i64 as _);
pub const PIPELINE_CREATE_2_DISALLOW_OPACITY_MICROMAP_BIT_ARM: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(137438953472_i64 as _);
pub const PIPELINE_CREATE_2_ENABLE_LEGACY_DITHERING_BIT_EXT: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(17179869184_i64 as _);
pub const PIPELINE_CREATE_2_EXECUTION_GRAPH_BIT_AMDX: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(4294967296_i64 as _);
pub const PIPELINE_CREATE_2_INDIRECT_BINDABLE_BIT_EXT: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(274877906944_i64 as _);
pub const PIPELINE_CREATE_2_INSTRUMENT_SHADERS_BIT_ARM: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(549755813888_i64 as _);
pub const PIPELINE_CREATE_2_LIBRARY_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(2048_i64 as _);
pub const PIPELINE_CREATE_2_NO_PROTECTED_ACCESS_BIT: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(134217728_i64 as _);
pub const PIPELINE_CREATE_2_OPACITY_MICROMAP_DISALLOW_MIXED_SPECIAL_INDEX_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(2199023255552_i64 as _);
pub const PIPELINE_CREATE_2_PER_LAYER_FRAGMENT_DENSITY_BIT_VALVE: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(1099511627776_i64 as _);
pub const PIPELINE_CREATE_2_PROTECTED_ACCESS_ONLY_BIT: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(1073741824_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_ALLOW_SPHERES_AND_LINEAR_SWEPT_SPHERES_BIT_NV: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(8589934592_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_NO_NULL_ANY_HIT_SHADERS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(16384_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_NO_NULL_CLOSEST_HIT_SHADERS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(32768_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_NO_NULL_INTERSECTION_SHADERS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(131072_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_NO_NULL_MISS_SHADERS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(65536_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_OPACITY_MICROMAP_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(16777216_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_SHADER_GROUP_HANDLE_CAPTURE_REPLAY_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(524288_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_SKIP_AABBS_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(8192_i64 as _);
pub const PIPELINE_CREATE_2_RAY_TRACING_SKIP_TRIANGLES_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(4096_i64 as _);
pub const PIPELINE_CREATE_2_RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_BIT_KHR: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(2097152_i64 as _);
pub const PIPELINE_CREATE_NO_PROTECTED_ACCESS_BIT: vk::PipelineCreateFlags = vk::PipelineCreateFlags::from_raw(134217728_i64 as _);
pub const PIPELINE_CREATE_PROTECTED_ACCESS_ONLY_BIT: vk::PipelineCreateFlags = vk::PipelineCreateFlags::from_raw(1073741824_i64 as _);
pub const PIPELINE_CREATE_RAY_TRACING_OPACITY_MICROMAP_BIT_KHR: vk::PipelineCreateFlags = vk::PipelineCreateFlags::from_raw(16777216_i64 as _);
pub const PIPELINE_EXECUTABLE_STATISTIC_FORMAT_BOOL32_KHR: vk::PipelineExecutableStatisticFormatKHR = vk::PipelineExecutableStatisticFormatKHR::from_raw(0_i64 as _);
pub const PIPELINE_EXECUTABLE_STATISTIC_FORMAT_FLOAT64_KHR: vk::PipelineExecutableStatisticFormatKHR = vk::PipelineExecutableStatisticFormatKHR::from_raw(3_i64 as _);
pub const PIPELINE_EXECUTABLE_STATISTIC_FORMAT_INT64_KHR: vk::PipelineExecutableStatisticFormatKHR = vk::PipelineExecutableStatisticFormatKHR::from_raw(1_i64 as _);
pub const PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR: vk::PipelineExecutableStatisticFormatKHR = vk::PipelineExecutableStatisticFormatKHR::from_raw(2_i64 as _);
pub const PIPELINE_LAYOUT_CREATE_NO_TASK_SHADER_BIT_KHR: vk::PipelineLayoutCreateFlags = vk::PipelineLayoutCreateFlags::from_raw(4_i64 as _);
pub const PIPELINE_MATCH_CONTROL_APPLICATION_UUID_EXACT_MATCH: i32 = 0_i64 as _;
pub const PIPELINE_STAGE_2_COMMAND_PREPROCESS_BIT_EXT: vk::PipelineStageFlags2 = vk::PipelineStageFlags2::from_raw(131072_i64 as _);
pub const PIPELINE_STAGE_2_CONVERT_COOPERATIVE_VECTOR_MATRIX_BIT_NV: vk::PipelineStageFlags2 = vk::PipelineStageFlags2::from_raw(17592186044416_i64 as _);
pub const PIPELINE_STAGE_2_COPY_INDIRECT_BIT_KHR: vk::PipelineStageFlags2 = vk::PipelineStageFlags2::from_raw(70368744177664_i64 as _);
pub const PIPELINE_STAGE_2_DATA_GRAPH_BIT_ARM: vk::PipelineStageFlags2 = vk::PipelineStageFlags2::from_raw(4398046511104_i64 as _);
pub const PIPELINE_STAGE_2_MEMORY_DECOMPRESSION_BIT_EXT: vk::PipelineStageFlags2 = vk::PipelineStageFlags2::from_raw(35184372088832_i64 as _);
pub const PIPELINE_STAGE_COMMAND_PREPROCESS_BIT_EXT: vk::PipelineStageFlags = vk::PipelineStageFlags::from_raw(131072_i64 as _);
pub const PRESENT_GRAVITY_CENTERED_BIT_KHR: vk::PresentGravityFlagsEXT = vk::PresentGravityFlagsEXT::from_raw(4_i64 as _);
pub const PRESENT_GRAVITY_MAX_BIT_KHR: vk::PresentGravityFlagsEXT = vk::PresentGravityFlagsEXT::from_raw(2_i64 as _);
pub const PRESENT_GRAVITY_MIN_BIT_KHR: vk::PresentGravityFlagsEXT = vk::PresentGravityFlagsEXT::from_raw(1_i64 as _);
pub const PRESENT_MODE_FIFO_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(2_i64 as _);
pub const PRESENT_MODE_FIFO_LATEST_READY_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(1000361000_i64 as _);
pub const PRESENT_MODE_FIFO_RELAXED_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(3_i64 as _);
pub const PRESENT_MODE_IMMEDIATE_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(0_i64 as _);
pub const PRESENT_MODE_MAILBOX_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(1_i64 as _);
pub const PRESENT_MODE_SHARED_CONTINUOUS_REFRESH_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(1000111001_i64 as _);
pub const PRESENT_MODE_SHARED_DEMAND_REFRESH_KHR: vk::PresentModeKHR = vk::PresentModeKHR::from_raw(1000111000_i64 as _);
pub const PRESENT_SCALING_ASPECT_RATIO_STRETCH_BIT_KHR: vk::PresentScalingFlagsEXT = vk::PresentScalingFlagsEXT::from_raw(2_i64 as _);
pub const PRESENT_SCALING_ONE_TO_ONE_BIT_KHR: vk::PresentScalingFlagsEXT = vk::PresentScalingFlagsEXT::from_raw(1_i64 as _);
pub const PRESENT_SCALING_STRETCH_BIT_KHR: vk::PresentScalingFlagsEXT = vk::PresentScalingFlagsEXT::from_raw(4_i64 as _);
pub const PRESENT_STAGE_IMAGE_FIRST_PIXEL_OUT_BIT_EXT: u32 = 4_i64 as _;
pub const PRESENT_STAGE_IMAGE_FIRST_PIXEL_VISIBLE_BIT_EXT: u32 = 8_i64 as _;
pub const PRESENT_STAGE_QUEUE_OPERATIONS_END_BIT_EXT: u32 = 1_i64 as _;
pub const PRESENT_STAGE_REQUEST_DEQUEUED_BIT_EXT: u32 = 2_i64 as _;
pub const PRESENT_TIMING_INFO_PRESENT_AT_NEAREST_REFRESH_CYCLE_BIT_EXT: u32 = 2_i64 as _;
pub const PRESENT_TIMING_INFO_PRESENT_AT_RELATIVE_TIME_BIT_EXT: u32 = 1_i64 as _;
pub const PROVOKING_VERTEX_MODE_FIRST_VERTEX_EXT: vk::ProvokingVertexModeEXT = vk::ProvokingVertexModeEXT::from_raw(0_i64 as _);
pub const PROVOKING_VERTEX_MODE_LAST_VERTEX_EXT: vk::ProvokingVertexModeEXT = vk::ProvokingVertexModeEXT::from_raw(1_i64 as _);
pub const QUERY_POOL_CREATE_RESET_BIT_KHR: vk::QueryPoolCreateFlags = vk::QueryPoolCreateFlags::from_raw(1_i64 as _);
pub const QUERY_POOL_SAMPLING_MODE_MANUAL_INTEL: vk::QueryPoolSamplingModeINTEL = vk::QueryPoolSamplingModeINTEL::from_raw(0_i64 as _);
pub const QUERY_RESULT_64_BIT: vk::QueryResultFlags = vk::QueryResultFlags::from_raw(1_i64 as _);
pub const QUERY_RESULT_STATUS_COMPLETE_KHR: vk::QueryResultStatusKHR = vk::QueryResultStatusKHR::from_raw(1_i64 as _);
pub const QUERY_RESULT_STATUS_ERROR_KHR: vk::QueryResultStatusKHR = vk::QueryResultStatusKHR::from_raw(-1_i64 as _);
pub const QUERY_RESULT_STATUS_INSUFFICIENT_BITSTREAM_BUFFER_RANGE_KHR: vk::QueryResultStatusKHR = vk::QueryResultStatusKHR::from_raw(-1000299000_i64 as _);
pub const QUERY_RESULT_STATUS_NOT_READY_KHR: vk::QueryResultStatusKHR = vk::QueryResultStatusKHR::from_raw(0_i64 as _);
pub const QUERY_TYPE_TIME_ELAPSED_QCOM: vk::QueryType = vk::QueryType::from_raw(1000173000_i64 as _);
pub const QUEUE_DATA_GRAPH_BIT_ARM: vk::QueueFlags = vk::QueueFlags::from_raw(1024_i64 as _);
pub const RASTERIZATION_ORDER_RELAXED_AMD: vk::RasterizationOrderAMD = vk::RasterizationOrderAMD::from_raw(1_i64 as _);
pub const RASTERIZATION_ORDER_STRICT_AMD: vk::RasterizationOrderAMD = vk::RasterizationOrderAMD::from_raw(0_i64 as _);
pub const RAY_TRACING_INVOCATION_REORDER_MODE_NONE_EXT: vk::RayTracingInvocationReorderModeNV = vk::RayTracingInvocationReorderModeNV::from_raw(0_i64 as _);
pub const RAY_TRACING_INVOCATION_REORDER_MODE_REORDER_EXT: vk::RayTracingInvocationReorderModeNV = vk::RayTracingInvocationReorderModeNV::from_raw(1_i64 as _);
pub const RAY_TRACING_LSS_INDEXING_MODE_LIST_NV: i32 = 0_i64 as _;
pub const RAY_TRACING_LSS_INDEXING_MODE_SUCCESSIVE_NV: i32 = 1_i64 as _;
pub const RAY_TRACING_LSS_PRIMITIVE_END_CAPS_MODE_CHAINED_NV: i32 = 1_i64 as _;
pub const RAY_TRACING_LSS_PRIMITIVE_END_CAPS_MODE_NONE_NV: i32 = 0_i64 as _;
pub const RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR: vk::RayTracingShaderGroupTypeKHR = vk::RayTracingShaderGroupTypeKHR::from_raw(0_i64 as _);
pub const RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR: vk::RayTracingShaderGroupTypeKHR = vk::RayTracingShaderGroupTypeKHR::from_raw(2_i64 as _);
pub const RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR: vk::RayTracingShaderGroupTypeKHR = vk::RayTracingShaderGroupTypeKHR::from_raw(1_i64 as _);
pub const RENDERING_ATTACHMENT_INPUT_ATTACHMENT_FEEDBACK_BIT_KHR: u32 = 1_i64 as _;
pub const RENDERING_ATTACHMENT_RESOLVE_ENABLE_TRANSFER_FUNCTION_BIT_KHR: u32 = 4_i64 as _;
pub const RENDERING_ATTACHMENT_RESOLVE_SKIP_TRANSFER_FUNCTION_BIT_KHR: u32 = 2_i64 as _;
pub const RENDERING_CONTENTS_INLINE_BIT_KHR: vk::RenderingFlags = vk::RenderingFlags::from_raw(16_i64 as _);
pub const RENDERING_CUSTOM_RESOLVE_BIT_EXT: vk::RenderingFlags = vk::RenderingFlags::from_raw(128_i64 as _);
pub const RENDERING_FRAGMENT_REGION_BIT_EXT: vk::RenderingFlags = vk::RenderingFlags::from_raw(64_i64 as _);
pub const RENDERING_LOCAL_READ_CONCURRENT_ACCESS_CONTROL_BIT_KHR: vk::RenderingFlags = vk::RenderingFlags::from_raw(256_i64 as _);
pub const RENDERING_PER_LAYER_FRAGMENT_DENSITY_BIT_VALVE: vk::RenderingFlags = vk::RenderingFlags::from_raw(32_i64 as _);
pub const RENDER_PASS_CREATE_PER_LAYER_FRAGMENT_DENSITY_BIT_VALVE: vk::RenderPassCreateFlags = vk::RenderPassCreateFlags::from_raw(4_i64 as _);
pub const RESOLVE_IMAGE_ENABLE_TRANSFER_FUNCTION_BIT_KHR: u32 = 2_i64 as _;
pub const RESOLVE_IMAGE_SKIP_TRANSFER_FUNCTION_BIT_KHR: u32 = 1_i64 as _;
pub const RESOLVE_MODE_CUSTOM_BIT_EXT: vk::ResolveModeFlags = vk::ResolveModeFlags::from_raw(32_i64 as _);
pub const SAMPLE_COUNT_16_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(16_i64 as _);
pub const SAMPLE_COUNT_1_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(1_i64 as _);
pub const SAMPLE_COUNT_2_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(2_i64 as _);
pub const SAMPLE_COUNT_32_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(32_i64 as _);
pub const SAMPLE_COUNT_4_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(4_i64 as _);
pub const SAMPLE_COUNT_64_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(64_i64 as _);
pub const SAMPLE_COUNT_8_BIT: vk::SampleCountFlags = vk::SampleCountFlags::from_raw(8_i64 as _);
pub const SCI_SYNC_CLIENT_TYPE_SIGNALER_NV: i32 = 0_i64 as _;
pub const SCI_SYNC_CLIENT_TYPE_SIGNALER_WAITER_NV: i32 = 2_i64 as _;
pub const SCI_SYNC_CLIENT_TYPE_WAITER_NV: i32 = 1_i64 as _;
pub const SCI_SYNC_PRIMITIVE_TYPE_FENCE_NV: i32 = 0_i64 as _;
pub const SCI_SYNC_PRIMITIVE_TYPE_SEMAPHORE_NV: i32 = 1_i64 as _;
pub const SCOPE_DEVICE_KHR: vk::ScopeKHR = vk::ScopeKHR::from_raw(1_i64 as _);
pub const SCOPE_QUEUE_FAMILY_KHR: vk::ScopeKHR = vk::ScopeKHR::from_raw(5_i64 as _);
pub const SCOPE_SUBGROUP_KHR: vk::ScopeKHR = vk::ScopeKHR::from_raw(3_i64 as _);
pub const SCOPE_WORKGROUP_KHR: vk::ScopeKHR = vk::ScopeKHR::from_raw(2_i64 as _);
pub const SHADER_CODE_TYPE_BINARY_EXT: vk::ShaderCodeTypeEXT = vk::ShaderCodeTypeEXT::from_raw(0_i64 as _);
pub const SHADER_CODE_TYPE_SPIRV_EXT: vk::ShaderCodeTypeEXT = vk::ShaderCodeTypeEXT::from_raw(1_i64 as _);
pub const SHADER_CREATE_64_BIT_INDEXING_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(32768_i64 as _);
pub const SHADER_CREATE_ALLOW_VARYING_SUBGROUP_SIZE_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(2_i64 as _);
pub const SHADER_CREATE_DESCRIPTOR_HEAP_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(1024_i64 as _);
pub const SHADER_CREATE_DISPATCH_BASE_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(16_i64 as _);
pub const SHADER_CREATE_FRAGMENT_DENSITY_MAP_ATTACHMENT_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(64_i64 as _);
pub const SHADER_CREATE_FRAGMENT_SHADING_RATE_ATTACHMENT_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(32_i64 as _);
pub const SHADER_CREATE_INDEPENDENT_SETS_BIT_KHR: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(262144_i64 as _);
pub const SHADER_CREATE_INDIRECT_BINDABLE_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(128_i64 as _);
pub const SHADER_CREATE_INSTRUMENT_SHADER_BIT_ARM: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(2048_i64 as _);
pub const SHADER_CREATE_LINK_STAGE_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(1_i64 as _);
pub const SHADER_CREATE_NO_TASK_SHADER_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(8_i64 as _);
pub const SHADER_CREATE_OPACITY_MICROMAP_DISALLOW_MIXED_SPECIAL_INDEX_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(4096_i64 as _);
pub const SHADER_CREATE_REQUIRE_FULL_SUBGROUPS_BIT_EXT: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(4_i64 as _);
pub const SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY: vk::ShaderFloatControlsIndependence = vk::ShaderFloatControlsIndependence::from_raw(0_i64 as _);
pub const SHADER_GROUP_SHADER_ANY_HIT_KHR: vk::ShaderGroupShaderKHR = vk::ShaderGroupShaderKHR::from_raw(2_i64 as _);
pub const SHADER_GROUP_SHADER_CLOSEST_HIT_KHR: vk::ShaderGroupShaderKHR = vk::ShaderGroupShaderKHR::from_raw(1_i64 as _);
pub const SHADER_GROUP_SHADER_GENERAL_KHR: vk::ShaderGroupShaderKHR = vk::ShaderGroupShaderKHR::from_raw(0_i64 as _);
pub const SHADER_GROUP_SHADER_INTERSECTION_KHR: vk::ShaderGroupShaderKHR = vk::ShaderGroupShaderKHR::from_raw(3_i64 as _);
pub const SHADER_INFO_TYPE_BINARY_AMD: vk::ShaderInfoTypeAMD = vk::ShaderInfoTypeAMD::from_raw(1_i64 as _);
pub const SHADER_INFO_TYPE_DISASSEMBLY_AMD: vk::ShaderInfoTypeAMD = vk::ShaderInfoTypeAMD::from_raw(2_i64 as _);
pub const SHADER_INFO_TYPE_STATISTICS_AMD: vk::ShaderInfoTypeAMD = vk::ShaderInfoTypeAMD::from_raw(0_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_16_INVOCATIONS_PER_PIXEL_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(1_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_1X2_PIXELS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(7_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_2X1_PIXELS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(6_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_2X2_PIXELS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(8_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_2X4_PIXELS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(10_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_4X2_PIXELS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(9_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_4X4_PIXELS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(11_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_1_INVOCATION_PER_PIXEL_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(5_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_2_INVOCATIONS_PER_PIXEL_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(4_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_4_INVOCATIONS_PER_PIXEL_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(3_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_8_INVOCATIONS_PER_PIXEL_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(2_i64 as _);
pub const SHADING_RATE_PALETTE_ENTRY_NO_INVOCATIONS_NV: vk::ShadingRatePaletteEntryNV = vk::ShadingRatePaletteEntryNV::from_raw(0_i64 as _);
pub const SPIRV_RESOURCE_TYPE_ACCELERATION_STRUCTURE_BIT_EXT: u32 = 256_i64 as _;
pub const SPIRV_RESOURCE_TYPE_ALL_EXT: u32 = 2147483647_i64 as _;
pub const SPIRV_RESOURCE_TYPE_COMBINED_SAMPLED_IMAGE_BIT_EXT: u32 = 16_i64 as _;
pub const SPIRV_RESOURCE_TYPE_READ_ONLY_IMAGE_BIT_EXT: u32 = 4_i64 as _;
pub const SPIRV_RESOURCE_TYPE_READ_ONLY_STORAGE_BUFFER_BIT_EXT: u32 = 64_i64 as _;
pub const SPIRV_RESOURCE_TYPE_READ_WRITE_IMAGE_BIT_EXT: u32 = 8_i64 as _;
pub const SPIRV_RESOURCE_TYPE_READ_WRITE_STORAGE_BUFFER_BIT_EXT: u32 = 128_i64 as _;
pub const SPIRV_RESOURCE_TYPE_SAMPLED_IMAGE_BIT_EXT: u32 = 2_i64 as _;
pub const SPIRV_RESOURCE_TYPE_SAMPLER_BIT_EXT: u32 = 1_i64 as _;
pub const SPIRV_RESOURCE_TYPE_TENSOR_BIT_ARM: u32 = 512_i64 as _;
pub const SPIRV_RESOURCE_TYPE_UNIFORM_BUFFER_BIT_EXT: u32 = 32_i64 as _;
pub const SUBGROUP_FEATURE_PARTITIONED_BIT_EXT: vk::SubgroupFeatureFlags = vk::SubgroupFeatureFlags::from_raw(256_i64 as _);
pub const SUBGROUP_FEATURE_ROTATE_BIT: vk::SubgroupFeatureFlags = vk::SubgroupFeatureFlags::from_raw(512_i64 as _);
pub const SUBPASS_CONTENTS_INLINE_AND_SECONDARY_COMMAND_BUFFERS_KHR: vk::SubpassContents = vk::SubpassContents::from_raw(1000451000_i64 as _);
pub const SUBPASS_DESCRIPTION_CUSTOM_RESOLVE_BIT_EXT: vk::SubpassDescriptionFlags = vk::SubpassDescriptionFlags::from_raw(8_i64 as _);
pub const SUBPASS_DESCRIPTION_FRAGMENT_REGION_BIT_EXT: vk::SubpassDescriptionFlags = vk::SubpassDescriptionFlags::from_raw(4_i64 as _);
pub const SUBPASS_DESCRIPTION_TILE_SHADING_APRON_BIT_QCOM: vk::SubpassDescriptionFlags = vk::SubpassDescriptionFlags::from_raw(256_i64 as _);
pub const SUBPASS_MERGE_STATUS_DISALLOWED_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(1_i64 as _);
pub const SUBPASS_MERGE_STATUS_MERGED_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(0_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_ALIASING_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(5_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_DEPENDENCIES_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(6_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_DEPTH_STENCIL_COUNT_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(10_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_INCOMPATIBLE_INPUT_ATTACHMENT_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(7_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_INSUFFICIENT_STORAGE_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(9_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_RESOLVE_ATTACHMENT_REUSE_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(11_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_SAMPLES_MISMATCH_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(3_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_SIDE_EFFECTS_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(2_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_SINGLE_SUBPASS_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(12_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_TOO_MANY_ATTACHMENTS_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(8_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_UNSPECIFIED_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(13_i64 as _);
pub const SUBPASS_MERGE_STATUS_NOT_MERGED_VIEWS_MISMATCH_EXT: vk::SubpassMergeStatusEXT = vk::SubpassMergeStatusEXT::from_raw(4_i64 as _);
pub const SURFACE_COUNTER_VBLANK_BIT_EXT: vk::SurfaceCounterFlagsEXT = vk::SurfaceCounterFlagsEXT::from_raw(1_i64 as _);
pub const SURFACE_TRANSFORM_HORIZONTAL_MIRROR_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(16_i64 as _);
pub const SURFACE_TRANSFORM_HORIZONTAL_MIRROR_ROTATE_180_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(64_i64 as _);
pub const SURFACE_TRANSFORM_HORIZONTAL_MIRROR_ROTATE_270_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(128_i64 as _);
pub const SURFACE_TRANSFORM_HORIZONTAL_MIRROR_ROTATE_90_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(32_i64 as _);
pub const SURFACE_TRANSFORM_IDENTITY_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(1_i64 as _);
pub const SURFACE_TRANSFORM_INHERIT_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(256_i64 as _);
pub const SURFACE_TRANSFORM_ROTATE_180_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(4_i64 as _);
pub const SURFACE_TRANSFORM_ROTATE_270_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(8_i64 as _);
pub const SURFACE_TRANSFORM_ROTATE_90_BIT_KHR: vk::SurfaceTransformFlagsKHR = vk::SurfaceTransformFlagsKHR::from_raw(2_i64 as _);
pub const SWAPCHAIN_CREATE_DEFERRED_MEMORY_ALLOCATION_BIT_KHR: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(8_i64 as _);
pub const SWAPCHAIN_CREATE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_BIT_EXT: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(256_i64 as _);
pub const SWAPCHAIN_CREATE_MUTABLE_FORMAT_BIT_KHR: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(4_i64 as _);
pub const SWAPCHAIN_CREATE_PRESENT_ID_2_BIT_KHR: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(64_i64 as _);
pub const SWAPCHAIN_CREATE_PRESENT_TIMING_BIT_EXT: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(512_i64 as _);
pub const SWAPCHAIN_CREATE_PRESENT_WAIT_2_BIT_KHR: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(128_i64 as _);
pub const SWAPCHAIN_CREATE_PROTECTED_BIT_KHR: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(2_i64 as _);
pub const SWAPCHAIN_CREATE_SPLIT_INSTANCE_BIND_REGIONS_BIT_KHR: vk::SwapchainCreateFlagsKHR = vk::SwapchainCreateFlagsKHR::from_raw(1_i64 as _);
pub const SWAPCHAIN_IMAGE_USAGE_SHARED_BIT_ANDROID: vk::SwapchainImageUsageFlagsANDROID = vk::SwapchainImageUsageFlagsANDROID::from_raw(1_i64 as _);
pub const SWAPCHAIN_IMAGE_USAGE_SHARED_BIT_OHOS: u32 = 1_i64 as _;
pub const TENSOR_CREATE_DESCRIPTOR_BUFFER_CAPTURE_REPLAY_BIT_ARM: u64 = 4_i64 as _;
pub const TENSOR_CREATE_DESCRIPTOR_HEAP_CAPTURE_REPLAY_BIT_ARM: u64 = 8_i64 as _;
pub const TENSOR_CREATE_MUTABLE_FORMAT_BIT_ARM: u64 = 1_i64 as _;
pub const TENSOR_CREATE_PROTECTED_BIT_ARM: u64 = 2_i64 as _;
pub const TENSOR_TILING_BLOCK_U_INTERLEAVED_64K_ARM: i32 = 1000565004_i64 as _;
pub const TENSOR_TILING_BLOCK_U_INTERLEAVED_ARM: i32 = 1000565003_i64 as _;
pub const TENSOR_TILING_BRICK_16_WIDE_ARM: i32 = 1000565000_i64 as _;
pub const TENSOR_TILING_BRICK_4_WIDE_ARM: i32 = 1000565002_i64 as _;
pub const TENSOR_TILING_BRICK_8_WIDE_ARM: i32 = 1000565001_i64 as _;
pub const TENSOR_TILING_LINEAR_ARM: i32 = 1_i64 as _;
pub const TENSOR_TILING_OPTIMAL_ARM: i32 = 0_i64 as _;
pub const TENSOR_USAGE_DATA_GRAPH_BIT_ARM: u64 = 32_i64 as _;
pub const TENSOR_USAGE_IMAGE_ALIASING_BIT_ARM: u64 = 16_i64 as _;
pub const TENSOR_USAGE_SHADER_BIT_ARM: u64 = 2_i64 as _;
pub const TENSOR_USAGE_TRANSFER_DST_BIT_ARM: u64 = 8_i64 as _;
pub const TENSOR_USAGE_TRANSFER_SRC_BIT_ARM: u64 = 4_i64 as _;
pub const TENSOR_VIEW_CREATE_DESCRIPTOR_BUFFER_CAPTURE_REPLAY_BIT_ARM: u64 = 1_i64 as _;
pub const THROTTLE_HINT_TYPE_DEFAULT_SEC: i32 = 0_i64 as _;
pub const THROTTLE_HINT_TYPE_HIGH_SEC: i32 = 2_i64 as _;
pub const THROTTLE_HINT_TYPE_LOW_SEC: i32 = 1_i64 as _;
pub const TILE_SHADING_RENDER_PASS_ENABLE_BIT_QCOM: u32 = 1_i64 as _;
pub const TILE_SHADING_RENDER_PASS_PER_TILE_EXECUTION_BIT_QCOM: u32 = 2_i64 as _;
pub const TIME_DOMAIN_CLOCK_MONOTONIC_KHR: vk::TimeDomainKHR = vk::TimeDomainKHR::from_raw(1_i64 as _);
pub const TIME_DOMAIN_CLOCK_MONOTONIC_RAW_KHR: vk::TimeDomainKHR = vk::TimeDomainKHR::from_raw(2_i64 as _);
pub const TIME_DOMAIN_DEVICE_KHR: vk::TimeDomainKHR = vk::TimeDomainKHR::from_raw(0_i64 as _);
pub const TIME_DOMAIN_PRESENT_STAGE_LOCAL_EXT: vk::TimeDomainKHR = vk::TimeDomainKHR::from_raw(1000208000_i64 as _);
pub const TIME_DOMAIN_QUERY_PERFORMANCE_COUNTER_KHR: vk::TimeDomainKHR = vk::TimeDomainKHR::from_raw(3_i64 as _);
pub const TIME_DOMAIN_SWAPCHAIN_LOCAL_EXT: vk::TimeDomainKHR = vk::TimeDomainKHR::from_raw(1000208001_i64 as _);
pub const VALIDATION_CACHE_HEADER_VERSION_ONE_EXT: vk::ValidationCacheHeaderVersionEXT = vk::ValidationCacheHeaderVersionEXT::from_raw(1_i64 as _);
pub const VALIDATION_CHECK_ALL_EXT: vk::ValidationCheckEXT = vk::ValidationCheckEXT::from_raw(0_i64 as _);
pub const VALIDATION_CHECK_SHADERS_EXT: vk::ValidationCheckEXT = vk::ValidationCheckEXT::from_raw(1_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_ALL_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(0_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_API_PARAMETERS_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(3_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_CORE_CHECKS_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(5_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_OBJECT_LIFETIMES_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(4_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_SHADERS_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(1_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_SHADER_VALIDATION_CACHE_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(7_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_THREAD_SAFETY_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(2_i64 as _);
pub const VALIDATION_FEATURE_DISABLE_UNIQUE_HANDLES_EXT: vk::ValidationFeatureDisableEXT = vk::ValidationFeatureDisableEXT::from_raw(6_i64 as _);
pub const VALIDATION_FEATURE_ENABLE_BEST_PRACTICES_EXT: vk::ValidationFeatureEnableEXT = vk::ValidationFeatureEnableEXT::from_raw(2_i64 as _);
pub const VALIDATION_FEATURE_ENABLE_DEBUG_PRINTF_EXT: vk::ValidationFeatureEnableEXT = vk::ValidationFeatureEnableEXT::from_raw(3_i64 as _);
pub const VALIDATION_FEATURE_ENABLE_GPU_ASSISTED_EXT: vk::ValidationFeatureEnableEXT = vk::ValidationFeatureEnableEXT::from_raw(0_i64 as _);
pub const VALIDATION_FEATURE_ENABLE_GPU_ASSISTED_RESERVE_BINDING_SLOT_EXT: vk::ValidationFeatureEnableEXT = vk::ValidationFeatureEnableEXT::from_raw(1_i64 as _);
pub const VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT: vk::ValidationFeatureEnableEXT = vk::ValidationFeatureEnableEXT::from_raw(4_i64 as _);
pub const VENDOR_ID_APE: vk::VendorId = vk::VendorId::from_raw(65544_i64 as _);
pub const VENDOR_ID_KHRONOS: vk::VendorId = vk::VendorId::from_raw(65536_i64 as _);
pub const VIDEO_CAPABILITY_PROTECTED_CONTENT_BIT_KHR: vk::VideoCapabilityFlagsKHR = vk::VideoCapabilityFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_CAPABILITY_SEPARATE_REFERENCE_IMAGES_BIT_KHR: vk::VideoCapabilityFlagsKHR = vk::VideoCapabilityFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_CHROMA_SUBSAMPLING_420_BIT_KHR: vk::VideoChromaSubsamplingFlagsKHR = vk::VideoChromaSubsamplingFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_CHROMA_SUBSAMPLING_422_BIT_KHR: vk::VideoChromaSubsamplingFlagsKHR = vk::VideoChromaSubsamplingFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_CHROMA_SUBSAMPLING_444_BIT_KHR: vk::VideoChromaSubsamplingFlagsKHR = vk::VideoChromaSubsamplingFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_CHROMA_SUBSAMPLING_INVALID_KHR: vk::VideoChromaSubsamplingFlagsKHR = vk::VideoChromaSubsamplingFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_CHROMA_SUBSAMPLING_MONOCHROME_BIT_KHR: vk::VideoChromaSubsamplingFlagsKHR = vk::VideoChromaSubsamplingFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_CODEC_OPERATION_DECODE_AV1_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_CODEC_OPERATION_DECODE_H264_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_CODEC_OPERATION_DECODE_H265_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_CODEC_OPERATION_DECODE_VP9_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_CODEC_OPERATION_ENCODE_AV1_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(262144_i64 as _);
pub const VIDEO_CODEC_OPERATION_ENCODE_H264_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(65536_i64 as _);
pub const VIDEO_CODEC_OPERATION_ENCODE_H265_BIT_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(131072_i64 as _);
pub const VIDEO_CODEC_OPERATION_NONE_KHR: vk::VideoCodecOperationFlagsKHR = vk::VideoCodecOperationFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_CODING_CONTROL_ENCODE_QUALITY_LEVEL_BIT_KHR: vk::VideoCodingControlFlagsKHR = vk::VideoCodingControlFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_CODING_CONTROL_ENCODE_RATE_CONTROL_BIT_KHR: vk::VideoCodingControlFlagsKHR = vk::VideoCodingControlFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_CODING_CONTROL_RESET_BIT_KHR: vk::VideoCodingControlFlagsKHR = vk::VideoCodingControlFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_COMPONENT_BIT_DEPTH_10_BIT_KHR: vk::VideoComponentBitDepthFlagsKHR = vk::VideoComponentBitDepthFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_COMPONENT_BIT_DEPTH_12_BIT_KHR: vk::VideoComponentBitDepthFlagsKHR = vk::VideoComponentBitDepthFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_COMPONENT_BIT_DEPTH_8_BIT_KHR: vk::VideoComponentBitDepthFlagsKHR = vk::VideoComponentBitDepthFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_COMPONENT_BIT_DEPTH_INVALID_KHR: vk::VideoComponentBitDepthFlagsKHR = vk::VideoComponentBitDepthFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_DECODE_CAPABILITY_DPB_AND_OUTPUT_COINCIDE_BIT_KHR: vk::VideoDecodeCapabilityFlagsKHR = vk::VideoDecodeCapabilityFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_DECODE_CAPABILITY_DPB_AND_OUTPUT_DISTINCT_BIT_KHR: vk::VideoDecodeCapabilityFlagsKHR = vk::VideoDecodeCapabilityFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_DECODE_H264_PICTURE_LAYOUT_INTERLACED_INTERLEAVED_LINES_BIT_KHR: vk::VideoDecodeH264PictureLayoutFlagsKHR = vk::VideoDecodeH264PictureLayoutFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_DECODE_H264_PICTURE_LAYOUT_INTERLACED_SEPARATE_PLANES_BIT_KHR: vk::VideoDecodeH264PictureLayoutFlagsKHR = vk::VideoDecodeH264PictureLayoutFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_DECODE_H264_PICTURE_LAYOUT_PROGRESSIVE_KHR: vk::VideoDecodeH264PictureLayoutFlagsKHR = vk::VideoDecodeH264PictureLayoutFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_DECODE_USAGE_DEFAULT_KHR: vk::VideoDecodeUsageFlagsKHR = vk::VideoDecodeUsageFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_DECODE_USAGE_OFFLINE_BIT_KHR: vk::VideoDecodeUsageFlagsKHR = vk::VideoDecodeUsageFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_DECODE_USAGE_STREAMING_BIT_KHR: vk::VideoDecodeUsageFlagsKHR = vk::VideoDecodeUsageFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_DECODE_USAGE_TRANSCODING_BIT_KHR: vk::VideoDecodeUsageFlagsKHR = vk::VideoDecodeUsageFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_AV1_CAPABILITY_COMPOUND_PREDICTION_INTRA_REFRESH_BIT_KHR: u32 = 32_i64 as _;
pub const VIDEO_ENCODE_AV1_CAPABILITY_FRAME_SIZE_OVERRIDE_BIT_KHR: u32 = 8_i64 as _;
pub const VIDEO_ENCODE_AV1_CAPABILITY_GENERATE_OBU_EXTENSION_HEADER_BIT_KHR: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_AV1_CAPABILITY_MOTION_VECTOR_SCALING_BIT_KHR: u32 = 16_i64 as _;
pub const VIDEO_ENCODE_AV1_CAPABILITY_PER_RATE_CONTROL_GROUP_MIN_MAX_Q_INDEX_BIT_KHR: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_AV1_CAPABILITY_PRIMARY_REFERENCE_CDF_ONLY_BIT_KHR: u32 = 4_i64 as _;
pub const VIDEO_ENCODE_AV1_PREDICTION_MODE_BIDIRECTIONAL_COMPOUND_KHR: i32 = 3_i64 as _;
pub const VIDEO_ENCODE_AV1_PREDICTION_MODE_INTRA_ONLY_KHR: i32 = 0_i64 as _;
pub const VIDEO_ENCODE_AV1_PREDICTION_MODE_SINGLE_REFERENCE_KHR: i32 = 1_i64 as _;
pub const VIDEO_ENCODE_AV1_PREDICTION_MODE_UNIDIRECTIONAL_COMPOUND_KHR: i32 = 2_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_GROUP_BIPREDICTIVE_KHR: i32 = 2_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_GROUP_INTRA_KHR: i32 = 0_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_GROUP_PREDICTIVE_KHR: i32 = 1_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_REFERENCE_PATTERN_DYADIC_BIT_KHR: u32 = 8_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_REFERENCE_PATTERN_FLAT_BIT_KHR: u32 = 4_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_REGULAR_GOP_BIT_KHR: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_AV1_RATE_CONTROL_TEMPORAL_LAYER_PATTERN_DYADIC_BIT_KHR: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_AV1_STD_DELTA_Q_BIT_KHR: u32 = 8_i64 as _;
pub const VIDEO_ENCODE_AV1_STD_PRIMARY_REF_FRAME_BIT_KHR: u32 = 4_i64 as _;
pub const VIDEO_ENCODE_AV1_STD_SKIP_MODE_PRESENT_UNSET_BIT_KHR: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_AV1_STD_UNIFORM_TILE_SPACING_FLAG_SET_BIT_KHR: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_AV1_SUPERBLOCK_SIZE_128_BIT_KHR: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_AV1_SUPERBLOCK_SIZE_64_BIT_KHR: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_CAPABILITY_EMPHASIS_MAP_BIT_KHR: vk::VideoEncodeCapabilityFlagsKHR = vk::VideoEncodeCapabilityFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_CAPABILITY_INSUFFICIENT_BITSTREAM_BUFFER_RANGE_DETECTION_BIT_KHR: vk::VideoEncodeCapabilityFlagsKHR = vk::VideoEncodeCapabilityFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_CAPABILITY_PRECEDING_EXTERNALLY_ENCODED_BYTES_BIT_KHR: vk::VideoEncodeCapabilityFlagsKHR = vk::VideoEncodeCapabilityFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_CAPABILITY_QUANTIZATION_DELTA_MAP_BIT_KHR: vk::VideoEncodeCapabilityFlagsKHR = vk::VideoEncodeCapabilityFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_CONTENT_CAMERA_BIT_KHR: vk::VideoEncodeContentFlagsKHR = vk::VideoEncodeContentFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_CONTENT_DEFAULT_KHR: vk::VideoEncodeContentFlagsKHR = vk::VideoEncodeContentFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_ENCODE_CONTENT_DESKTOP_BIT_KHR: vk::VideoEncodeContentFlagsKHR = vk::VideoEncodeContentFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_CONTENT_RENDERED_BIT_KHR: vk::VideoEncodeContentFlagsKHR = vk::VideoEncodeContentFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_AVERAGE_QUANTIZATION_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_BITSTREAM_BUFFER_OFFSET_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_BITSTREAM_BYTES_WRITTEN_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_BITSTREAM_HAS_OVERRIDES_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_INTER_PIXELS_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(128_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_INTRA_PIXELS_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(64_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_MAX_QUANTIZATION_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(32_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_MIN_QUANTIZATION_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_PICTURE_PARTITION_COUNT_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(512_i64 as _);
pub const VIDEO_ENCODE_FEEDBACK_SKIPPED_PIXELS_BIT_KHR: vk::VideoEncodeFeedbackFlagsKHR = vk::VideoEncodeFeedbackFlagsKHR::from_raw(256_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_B_FRAME_IN_L0_LIST_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_B_FRAME_IN_L1_LIST_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(32_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_B_PICTURE_INTRA_REFRESH_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(1024_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_DIFFERENT_SLICE_TYPE_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_GENERATE_PREFIX_NALU_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(256_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_HRD_COMPLIANCE_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_MB_QP_DIFF_WRAPAROUND_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(512_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_PER_PICTURE_TYPE_MIN_MAX_QP_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(64_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_PER_SLICE_CONSTANT_QP_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(128_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_PREDICTION_WEIGHT_TABLE_GENERATED_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H264_CAPABILITY_ROW_UNALIGNED_SLICE_BIT_KHR: vk::VideoEncodeH264CapabilityFlagsKHR = vk::VideoEncodeH264CapabilityFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H264_RATE_CONTROL_ATTEMPT_HRD_COMPLIANCE_BIT_KHR: vk::VideoEncodeH264RateControlFlagsKHR = vk::VideoEncodeH264RateControlFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H264_RATE_CONTROL_REFERENCE_PATTERN_DYADIC_BIT_KHR: vk::VideoEncodeH264RateControlFlagsKHR = vk::VideoEncodeH264RateControlFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H264_RATE_CONTROL_REFERENCE_PATTERN_FLAT_BIT_KHR: vk::VideoEncodeH264RateControlFlagsKHR = vk::VideoEncodeH264RateControlFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H264_RATE_CONTROL_REGULAR_GOP_BIT_KHR: vk::VideoEncodeH264RateControlFlagsKHR = vk::VideoEncodeH264RateControlFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H264_RATE_CONTROL_TEMPORAL_LAYER_PATTERN_DYADIC_BIT_KHR: vk::VideoEncodeH264RateControlFlagsKHR = vk::VideoEncodeH264RateControlFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_H264_STD_CHROMA_QP_INDEX_OFFSET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H264_STD_CONSTRAINED_INTRA_PRED_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(16384_i64 as _);
pub const VIDEO_ENCODE_H264_STD_DEBLOCKING_FILTER_DISABLED_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(32768_i64 as _);
pub const VIDEO_ENCODE_H264_STD_DEBLOCKING_FILTER_ENABLED_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(65536_i64 as _);
pub const VIDEO_ENCODE_H264_STD_DEBLOCKING_FILTER_PARTIAL_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(131072_i64 as _);
pub const VIDEO_ENCODE_H264_STD_DIFFERENT_SLICE_QP_DELTA_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(1048576_i64 as _);
pub const VIDEO_ENCODE_H264_STD_DIRECT_8X8_INFERENCE_FLAG_UNSET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(8192_i64 as _);
pub const VIDEO_ENCODE_H264_STD_DIRECT_SPATIAL_MV_PRED_FLAG_UNSET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(1024_i64 as _);
pub const VIDEO_ENCODE_H264_STD_ENTROPY_CODING_MODE_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(4096_i64 as _);
pub const VIDEO_ENCODE_H264_STD_ENTROPY_CODING_MODE_FLAG_UNSET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(2048_i64 as _);
pub const VIDEO_ENCODE_H264_STD_PIC_INIT_QP_MINUS26_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(32_i64 as _);
pub const VIDEO_ENCODE_H264_STD_QPPRIME_Y_ZERO_TRANSFORM_BYPASS_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H264_STD_SCALING_MATRIX_PRESENT_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H264_STD_SECOND_CHROMA_QP_INDEX_OFFSET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_H264_STD_SEPARATE_COLOR_PLANE_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H264_STD_SLICE_QP_DELTA_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(524288_i64 as _);
pub const VIDEO_ENCODE_H264_STD_TRANSFORM_8X8_MODE_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(512_i64 as _);
pub const VIDEO_ENCODE_H264_STD_WEIGHTED_BIPRED_IDC_EXPLICIT_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(128_i64 as _);
pub const VIDEO_ENCODE_H264_STD_WEIGHTED_BIPRED_IDC_IMPLICIT_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(256_i64 as _);
pub const VIDEO_ENCODE_H264_STD_WEIGHTED_PRED_FLAG_SET_BIT_KHR: vk::VideoEncodeH264StdFlagsKHR = vk::VideoEncodeH264StdFlagsKHR::from_raw(64_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_B_FRAME_IN_L0_LIST_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_B_FRAME_IN_L1_LIST_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(32_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_B_PICTURE_INTRA_REFRESH_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(2048_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_CU_QP_DIFF_WRAPAROUND_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(1024_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_DIFFERENT_SLICE_SEGMENT_TYPE_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_HRD_COMPLIANCE_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_MULTIPLE_SLICE_SEGMENTS_PER_TILE_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(512_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_MULTIPLE_TILES_PER_SLICE_SEGMENT_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(256_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_PER_PICTURE_TYPE_MIN_MAX_QP_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(64_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_PER_SLICE_SEGMENT_CONSTANT_QP_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(128_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_PREDICTION_WEIGHT_TABLE_GENERATED_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H265_CAPABILITY_ROW_UNALIGNED_SLICE_SEGMENT_BIT_KHR: vk::VideoEncodeH265CapabilityFlagsKHR = vk::VideoEncodeH265CapabilityFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H265_CTB_SIZE_16_BIT_KHR: vk::VideoEncodeH265CtbSizeFlagsKHR = vk::VideoEncodeH265CtbSizeFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H265_CTB_SIZE_32_BIT_KHR: vk::VideoEncodeH265CtbSizeFlagsKHR = vk::VideoEncodeH265CtbSizeFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H265_CTB_SIZE_64_BIT_KHR: vk::VideoEncodeH265CtbSizeFlagsKHR = vk::VideoEncodeH265CtbSizeFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H265_RATE_CONTROL_ATTEMPT_HRD_COMPLIANCE_BIT_KHR: vk::VideoEncodeH265RateControlFlagsKHR = vk::VideoEncodeH265RateControlFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H265_RATE_CONTROL_REFERENCE_PATTERN_DYADIC_BIT_KHR: vk::VideoEncodeH265RateControlFlagsKHR = vk::VideoEncodeH265RateControlFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H265_RATE_CONTROL_REFERENCE_PATTERN_FLAT_BIT_KHR: vk::VideoEncodeH265RateControlFlagsKHR = vk::VideoEncodeH265RateControlFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H265_RATE_CONTROL_REGULAR_GOP_BIT_KHR: vk::VideoEncodeH265RateControlFlagsKHR = vk::VideoEncodeH265RateControlFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H265_RATE_CONTROL_TEMPORAL_SUB_LAYER_PATTERN_DYADIC_BIT_KHR: vk::VideoEncodeH265RateControlFlagsKHR = vk::VideoEncodeH265RateControlFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_H265_STD_CONSTRAINED_INTRA_PRED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(16384_i64 as _);
pub const VIDEO_ENCODE_H265_STD_DEBLOCKING_FILTER_OVERRIDE_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(65536_i64 as _);
pub const VIDEO_ENCODE_H265_STD_DEPENDENT_SLICE_SEGMENTS_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(131072_i64 as _);
pub const VIDEO_ENCODE_H265_STD_DEPENDENT_SLICE_SEGMENT_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(262144_i64 as _);
pub const VIDEO_ENCODE_H265_STD_DIFFERENT_SLICE_QP_DELTA_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(1048576_i64 as _);
pub const VIDEO_ENCODE_H265_STD_ENTROPY_CODING_SYNC_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(32768_i64 as _);
pub const VIDEO_ENCODE_H265_STD_INIT_QP_MINUS26_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(32_i64 as _);
pub const VIDEO_ENCODE_H265_STD_LOG2_PARALLEL_MERGE_LEVEL_MINUS2_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(256_i64 as _);
pub const VIDEO_ENCODE_H265_STD_PCM_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H265_STD_PPS_SLICE_CHROMA_QP_OFFSETS_PRESENT_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(4096_i64 as _);
pub const VIDEO_ENCODE_H265_STD_SAMPLE_ADAPTIVE_OFFSET_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_H265_STD_SCALING_LIST_DATA_PRESENT_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H265_STD_SEPARATE_COLOR_PLANE_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H265_STD_SIGN_DATA_HIDING_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(512_i64 as _);
pub const VIDEO_ENCODE_H265_STD_SLICE_QP_DELTA_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(524288_i64 as _);
pub const VIDEO_ENCODE_H265_STD_SPS_TEMPORAL_MVP_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_ENCODE_H265_STD_TRANSFORM_SKIP_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(1024_i64 as _);
pub const VIDEO_ENCODE_H265_STD_TRANSFORM_SKIP_ENABLED_FLAG_UNSET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(2048_i64 as _);
pub const VIDEO_ENCODE_H265_STD_TRANSQUANT_BYPASS_ENABLED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(8192_i64 as _);
pub const VIDEO_ENCODE_H265_STD_WEIGHTED_BIPRED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(128_i64 as _);
pub const VIDEO_ENCODE_H265_STD_WEIGHTED_PRED_FLAG_SET_BIT_KHR: vk::VideoEncodeH265StdFlagsKHR = vk::VideoEncodeH265StdFlagsKHR::from_raw(64_i64 as _);
pub const VIDEO_ENCODE_H265_TRANSFORM_BLOCK_SIZE_16_BIT_KHR: vk::VideoEncodeH265TransformBlockSizeFlagsKHR = vk::VideoEncodeH265TransformBlockSizeFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_H265_TRANSFORM_BLOCK_SIZE_32_BIT_KHR: vk::VideoEncodeH265TransformBlockSizeFlagsKHR = vk::VideoEncodeH265TransformBlockSizeFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_H265_TRANSFORM_BLOCK_SIZE_4_BIT_KHR: vk::VideoEncodeH265TransformBlockSizeFlagsKHR = vk::VideoEncodeH265TransformBlockSizeFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_H265_TRANSFORM_BLOCK_SIZE_8_BIT_KHR: vk::VideoEncodeH265TransformBlockSizeFlagsKHR = vk::VideoEncodeH265TransformBlockSizeFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_INTRA_REFRESH_BIT_KHR: vk::VideoEncodeFlagsKHR = vk::VideoEncodeFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_INTRA_REFRESH_MODE_BLOCK_BASED_BIT_KHR: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_INTRA_REFRESH_MODE_BLOCK_COLUMN_BASED_BIT_KHR: u32 = 8_i64 as _;
pub const VIDEO_ENCODE_INTRA_REFRESH_MODE_BLOCK_ROW_BASED_BIT_KHR: u32 = 4_i64 as _;
pub const VIDEO_ENCODE_INTRA_REFRESH_MODE_NONE_KHR: u32 = 0_i64 as _;
pub const VIDEO_ENCODE_INTRA_REFRESH_MODE_PER_PICTURE_PARTITION_BIT_KHR: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_PER_PARTITION_FEEDBACK_BITSTREAM_BUFFER_OFFSET_BIT_KHR: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_PER_PARTITION_FEEDBACK_BITSTREAM_BYTES_WRITTEN_BIT_KHR: u32 = 4_i64 as _;
pub const VIDEO_ENCODE_PER_PARTITION_FEEDBACK_STATUS_BIT_KHR: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_RATE_CONTROL_MODE_CBR_BIT_KHR: vk::VideoEncodeRateControlModeFlagsKHR = vk::VideoEncodeRateControlModeFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_RATE_CONTROL_MODE_DEFAULT_KHR: vk::VideoEncodeRateControlModeFlagsKHR = vk::VideoEncodeRateControlModeFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_ENCODE_RATE_CONTROL_MODE_DISABLED_BIT_KHR: vk::VideoEncodeRateControlModeFlagsKHR = vk::VideoEncodeRateControlModeFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_RATE_CONTROL_MODE_VBR_BIT_KHR: vk::VideoEncodeRateControlModeFlagsKHR = vk::VideoEncodeRateControlModeFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_RGB_CHROMA_OFFSET_COSITED_EVEN_BIT_VALVE: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_RGB_CHROMA_OFFSET_MIDPOINT_BIT_VALVE: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_RGB_MODEL_CONVERSION_RGB_IDENTITY_BIT_VALVE: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_RGB_MODEL_CONVERSION_YCBCR_2020_BIT_VALVE: u32 = 16_i64 as _;
pub const VIDEO_ENCODE_RGB_MODEL_CONVERSION_YCBCR_601_BIT_VALVE: u32 = 8_i64 as _;
pub const VIDEO_ENCODE_RGB_MODEL_CONVERSION_YCBCR_709_BIT_VALVE: u32 = 4_i64 as _;
pub const VIDEO_ENCODE_RGB_MODEL_CONVERSION_YCBCR_IDENTITY_BIT_VALVE: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_RGB_RANGE_COMPRESSION_FULL_RANGE_BIT_VALVE: u32 = 1_i64 as _;
pub const VIDEO_ENCODE_RGB_RANGE_COMPRESSION_NARROW_RANGE_BIT_VALVE: u32 = 2_i64 as _;
pub const VIDEO_ENCODE_TUNING_MODE_DEFAULT_KHR: vk::VideoEncodeTuningModeKHR = vk::VideoEncodeTuningModeKHR::from_raw(0_i64 as _);
pub const VIDEO_ENCODE_TUNING_MODE_HIGH_QUALITY_KHR: vk::VideoEncodeTuningModeKHR = vk::VideoEncodeTuningModeKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_TUNING_MODE_LOSSLESS_KHR: vk::VideoEncodeTuningModeKHR = vk::VideoEncodeTuningModeKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_TUNING_MODE_LOW_LATENCY_KHR: vk::VideoEncodeTuningModeKHR = vk::VideoEncodeTuningModeKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_TUNING_MODE_ULTRA_LOW_LATENCY_KHR: vk::VideoEncodeTuningModeKHR = vk::VideoEncodeTuningModeKHR::from_raw(3_i64 as _);
pub const VIDEO_ENCODE_USAGE_CONFERENCING_BIT_KHR: vk::VideoEncodeUsageFlagsKHR = vk::VideoEncodeUsageFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_ENCODE_USAGE_DEFAULT_KHR: vk::VideoEncodeUsageFlagsKHR = vk::VideoEncodeUsageFlagsKHR::from_raw(0_i64 as _);
pub const VIDEO_ENCODE_USAGE_RECORDING_BIT_KHR: vk::VideoEncodeUsageFlagsKHR = vk::VideoEncodeUsageFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_ENCODE_USAGE_STREAMING_BIT_KHR: vk::VideoEncodeUsageFlagsKHR = vk::VideoEncodeUsageFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_USAGE_TRANSCODING_BIT_KHR: vk::VideoEncodeUsageFlagsKHR = vk::VideoEncodeUsageFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_ENCODE_WITH_EMPHASIS_MAP_BIT_KHR: vk::VideoEncodeFlagsKHR = vk::VideoEncodeFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_ENCODE_WITH_QUANTIZATION_DELTA_MAP_BIT_KHR: vk::VideoEncodeFlagsKHR = vk::VideoEncodeFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_SESSION_CREATE_ALLOW_ENCODE_EMPHASIS_MAP_BIT_KHR: vk::VideoSessionCreateFlagsKHR = vk::VideoSessionCreateFlagsKHR::from_raw(16_i64 as _);
pub const VIDEO_SESSION_CREATE_ALLOW_ENCODE_PARAMETER_OPTIMIZATIONS_BIT_KHR: vk::VideoSessionCreateFlagsKHR = vk::VideoSessionCreateFlagsKHR::from_raw(2_i64 as _);
pub const VIDEO_SESSION_CREATE_ALLOW_ENCODE_QUANTIZATION_DELTA_MAP_BIT_KHR: vk::VideoSessionCreateFlagsKHR = vk::VideoSessionCreateFlagsKHR::from_raw(8_i64 as _);
pub const VIDEO_SESSION_CREATE_INLINE_QUERIES_BIT_KHR: vk::VideoSessionCreateFlagsKHR = vk::VideoSessionCreateFlagsKHR::from_raw(4_i64 as _);
pub const VIDEO_SESSION_CREATE_INLINE_SESSION_PARAMETERS_BIT_KHR: vk::VideoSessionCreateFlagsKHR = vk::VideoSessionCreateFlagsKHR::from_raw(32_i64 as _);
pub const VIDEO_SESSION_CREATE_PROTECTED_CONTENT_BIT_KHR: vk::VideoSessionCreateFlagsKHR = vk::VideoSessionCreateFlagsKHR::from_raw(1_i64 as _);
pub const VIDEO_SESSION_PARAMETERS_CREATE_QUANTIZATION_MAP_COMPATIBLE_BIT_KHR: vk::VideoSessionParametersCreateFlagsKHR = vk::VideoSessionParametersCreateFlagsKHR::from_raw(1_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_NEGATIVE_W_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(7_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_NEGATIVE_X_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(1_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_NEGATIVE_Y_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(3_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_NEGATIVE_Z_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(5_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_POSITIVE_W_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(6_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_POSITIVE_X_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(0_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_POSITIVE_Y_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(2_i64 as _);
pub const VIEWPORT_COORDINATE_SWIZZLE_POSITIVE_Z_NV: vk::ViewportCoordinateSwizzleNV = vk::ViewportCoordinateSwizzleNV::from_raw(4_i64 as _);
