//! Written by `cargo xtask registry` from version 359 of `vk.xml`. Do not edit.

macro_rules! structures { ($callback:ident) => { $callback! {
AccelerationStructureBuildGeometryInfoKHR = 1000150000 [80 64 56] {
    p_next [8 4 4] = Chain;
    src_acceleration_structure [32 24 20] = Inline(Handle(1000150000)), DOUBTFUL;
    dst_acceleration_structure [40 32 28] = Inline(Handle(1000150000)), DOUBTFUL;
    p_geometries [56 44 40] by geometry_count [48 40 36] as AccelerationStructureBuildGeometryInfoKHR_pGeometries = array(Of(&AccelerationStructureGeometryKHR), By32);
    pp_geometries [64 48 44] by geometry_count [48 40 36] as AccelerationStructureBuildGeometryInfoKHR_ppGeometries = pointers(Of(&AccelerationStructureGeometryKHR), By32);
    scratch_data [72 56 48] = Inline(Of(&DeviceOrHostAddressKHR));
}
AccelerationStructureDenseGeometryFormatTrianglesDataAMDX = 1000478001 [56 48 44] {
    p_next [8 4 4] = Chain;
    compressed_data [16 8 8] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureGeometryAabbsDataKHR = 1000150003 [32 24 24] {
    p_next [8 4 4] = Chain;
    data [16 8 8] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureGeometryInstancesDataKHR = 1000150004 [32 24 20] {
    p_next [8 4 4] = Chain;
    data [24 16 12] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureGeometryKHR = 1000150006 [96 80 68] {
    p_next [8 4 4] = Chain;
    geometry [24 16 12] by geometry_type [16 8 8] = Union(&[(0, Of(&AccelerationStructureGeometryTrianglesDataKHR)), (1, Of(&AccelerationStructureGeometryAabbsDataKHR)), (2, Of(&AccelerationStructureGeometryInstancesDataKHR))]);
}
AccelerationStructureGeometryLinearSweptSpheresDataNV = 1000429009 [96 88 76] {
    p_next [8 4 4] = Chain;
    vertex_data [24 16 12] = Inline(Of(&DeviceOrHostAddressConstKHR));
    radius_data [48 40 32] = Inline(Of(&DeviceOrHostAddressConstKHR));
    index_data [72 64 52] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureGeometryMicromapDataKHR = 1000623002 [64 48 44] {
    p_next [8 4 4] = Chain;
    p_usage_counts [24 12 12] by usage_counts_count [16 8 8] as AccelerationStructureGeometryMicromapDataKHR_pUsageCounts = array(Plain(12), By32);
    pp_usage_counts [32 16 16] by usage_counts_count [16 8 8] as AccelerationStructureGeometryMicromapDataKHR_ppUsageCounts = pointers(Plain(12), By32);
}
AccelerationStructureGeometryMotionTrianglesDataNV = 1000327000 [24 16 16] {
    p_next [8 4 4] = Chain;
    vertex_data [16 8 8] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureGeometrySpheresDataNV = 1000429010 [88 80 68] {
    p_next [8 4 4] = Chain;
    vertex_data [24 16 12] = Inline(Of(&DeviceOrHostAddressConstKHR));
    radius_data [48 40 32] = Inline(Of(&DeviceOrHostAddressConstKHR));
    index_data [72 64 52] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureGeometryTrianglesDataKHR = 1000150005 [64 56 52] {
    p_next [8 4 4] = Chain;
    vertex_data [24 16 12] = Inline(Of(&DeviceOrHostAddressConstKHR));
    index_data [48 40 36] = Inline(Of(&DeviceOrHostAddressConstKHR));
    transform_data [56 48 44] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
AccelerationStructureInfoNV = 1000165012 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_geometries [32 24 24] by geometry_count [28 20 20] as AccelerationStructureInfoNV_pGeometries = array(Of(&GeometryNV), By32);
}
AccelerationStructureTrianglesDisplacementMicromapNV = 1000397002 [128 112 108] {
    p_next [8 4 4] = Chain;
    displacement_bias_and_scale_buffer [24 16 16] = Inline(Of(&DeviceOrHostAddressConstKHR));
    displacement_vector_buffer [40 32 32] = Inline(Of(&DeviceOrHostAddressConstKHR));
    displaced_micromap_primitive_flags [56 48 48] = Inline(Of(&DeviceOrHostAddressConstKHR));
    index_buffer [80 72 68] = Inline(Of(&DeviceOrHostAddressConstKHR));
    p_usage_counts [104 96 92] by usage_counts_count [100 92 88] as AccelerationStructureTrianglesDisplacementMicromapNV_pUsageCounts = array(Plain(12), By32);
    pp_usage_counts [112 100 96] by usage_counts_count [100 92 88] as AccelerationStructureTrianglesDisplacementMicromapNV_ppUsageCounts = pointers(Plain(12), By32);
    micromap [120 104 100] = Inline(Handle(1000396000));
}
AccelerationStructureTrianglesOpacityMicromapEXT = 1000396009 [72 56 52] {
    p_next [8 4 4] = Chain;
    index_buffer [24 16 12] = Inline(Of(&DeviceOrHostAddressConstKHR));
    p_usage_counts [48 40 36] by usage_counts_count [44 36 32] as AccelerationStructureTrianglesOpacityMicromapEXT_pUsageCounts = array(Plain(12), By32);
    pp_usage_counts [56 44 40] by usage_counts_count [44 36 32] as AccelerationStructureTrianglesOpacityMicromapEXT_ppUsageCounts = pointers(Plain(12), By32);
    micromap [64 48 44] = Inline(Handle(1000396000));
}
AccelerationStructureTrianglesOpacityMicromapKHR = 1000623003 [56 48 40] {
    p_next [8 4 4] = Chain;
    micromap [48 40 32] = Inline(Handle(1000150000));
}
AttachmentFeedbackLoopInfoEXT = 1000527001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
AttachmentSampleCountInfoAMD = 1000044008 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_color_attachment_samples [24 12 12] by color_attachment_count [16 8 8] as AttachmentSampleCountInfoAMD_pColorAttachmentSamples = array(Plain(4), By32), DOUBTFUL;
}
AttachmentSampleLocationsEXT [48 32 32] {
    sample_locations_info [8 4 4] = Inline(Of(&SampleLocationsInfoEXT));
}
BeginCustomResolveInfoEXT = 1000628001 [16 8 8] {
    p_next [8 4 4] = Chain;
}
BindDescriptorBufferEmbeddedSamplersInfoEXT = 1000545008 [40 32 24] {
    p_next [8 4 4] = Chain;
    layout [24 16 12] = Inline(Handle(17));
}
BindDescriptorSetsInfo = 1000545003 [64 48 40] {
    p_next [8 4 4] = Chain;
    layout [24 16 12] = Inline(Handle(17));
    p_descriptor_sets [40 32 28] by descriptor_set_count [36 28 24] as BindDescriptorSetsInfo_pDescriptorSets = array(Handle(23), By32);
    p_dynamic_offsets [56 40 36] by dynamic_offset_count [48 36 32] as BindDescriptorSetsInfo_pDynamicOffsets = array(Plain(4), By32);
}
BindHeapInfoEXT = 1000135003 [48 40 40] {
    p_next [8 4 4] = Chain;
}
BindIndexBuffer3InfoKHR = 1000318007 [40 32 32] {
    p_next [8 4 4] = Chain;
}
BindTransformFeedbackBuffer2InfoEXT = 1000318013 [40 32 28] {
    p_next [8 4 4] = Chain;
}
BindVertexBuffer3InfoKHR = 1000318008 [56 48 40] {
    p_next [8 4 4] = Chain;
}
BlitImageCubicWeightsInfoQCOM = 1000519002 [24 12 12] {
    p_next [8 4 4] = Chain;
}
BlitImageInfo2 = 1000337004 [64 48 44] {
    p_next [8 4 4] = Chain;
    src_image [16 8 8] = Inline(Handle(10));
    dst_image [32 24 20] = Inline(Handle(10));
    p_regions [48 40 36] by region_count [44 36 32] as BlitImageInfo2_pRegions = array(Of(&ImageBlit2), By32);
}
BufferCopy2 = 1000337006 [40 32 32] {
    p_next [8 4 4] = Chain;
}
BufferImageCopy2 = 1000337009 [72 64 64] {
    p_next [8 4 4] = Chain;
}
BufferMemoryBarrier = 44 [56 48 48] {
    p_next [8 4 4] = Chain;
    buffer [32 24 24] = Inline(Handle(9));
}
BufferMemoryBarrier2 = 1000314001 [80 72 72] {
    p_next [8 4 4] = Chain;
    buffer [56 48 48] = Inline(Handle(9));
}
BufferUsageFlags2CreateInfo = 1000470006 [24 16 16] {
    p_next [8 4 4] = Chain;
}
BuildPartitionedAccelerationStructureInfoNV = 1000570004 [96 80 76] {
    p_next [8 4 4] = Chain;
    input [16 8 8] = Inline(Of(&PartitionedAccelerationStructureInstancesInputNV));
}
ClusterAccelerationStructureCommandsInfoNV = 1000569006 [160 144 136] {
    p_next [8 4 4] = Chain;
    input [16 8 8] = Inline(Of(&ClusterAccelerationStructureInputInfoNV));
}
ClusterAccelerationStructureInputInfoNV = 1000569005 [40 28 28] {
    p_next [8 4 4] = Chain;
    op_input [32 24 24] by op_type [24 16 16] = Union(&[]);
}
CoarseSampleOrderCustomNV [24 16 16] {
    p_sample_locations [16 12 12] by sample_location_count [8 8 8] as CoarseSampleOrderCustomNV_pSampleLocations = array(Plain(12), By32);
}
CommandBufferBeginInfo = 42 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_inheritance_info [24 12 12] as CommandBufferBeginInfo_pInheritanceInfo = array(Of(&CommandBufferInheritanceInfo), Fixed(1)), DOUBTFUL;
}
CommandBufferInheritanceConditionalRenderingInfoEXT = 1000081000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
CommandBufferInheritanceDescriptorHeapInfoEXT = 1000135010 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_sampler_heap_bind_info [16 8 8] as CommandBufferInheritanceDescriptorHeapInfoEXT_pSamplerHeapBindInfo = array(Of(&BindHeapInfoEXT), Fixed(1));
    p_resource_heap_bind_info [24 12 12] as CommandBufferInheritanceDescriptorHeapInfoEXT_pResourceHeapBindInfo = array(Of(&BindHeapInfoEXT), Fixed(1));
}
CommandBufferInheritanceInfo = 41 [56 48 40] {
    p_next [8 4 4] = Chain;
    render_pass [16 8 8] = Inline(Handle(18)), DOUBTFUL;
    framebuffer [32 24 20] = Inline(Handle(24)), DOUBTFUL;
}
CommandBufferInheritanceRenderPassTransformInfoQCOM = 1000282000 [40 28 28] {
    p_next [8 4 4] = Chain;
}
CommandBufferInheritanceRenderingInfo = 1000044004 [56 36 36] {
    p_next [8 4 4] = Chain;
    p_color_attachment_formats [32 20 20] by color_attachment_count [24 16 16] as CommandBufferInheritanceRenderingInfo_pColorAttachmentFormats = array(Plain(4), By32);
}
CommandBufferInheritanceViewportScissorInfoNV = 1000278001 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_viewport_depths [24 16 16] as CommandBufferInheritanceViewportScissorInfoNV_pViewportDepths = array(Plain(24), Fixed(1)), DOUBTFUL;
}
ComputeOccupancyPriorityParametersNV = 1000645000 [24 16 16] {
    p_next [8 4 4] = Chain;
}
ComputePipelineCreateInfo = 29 [96 72 64] {
    p_next [8 4 4] = Chain;
    stage [24 16 12] = Inline(Of(&PipelineShaderStageCreateInfo));
    layout [72 48 44] = Inline(Handle(17));
    base_pipeline_handle [80 56 52] = Inline(Handle(19)), DOUBTFUL;
}
ComputePipelineIndirectBufferInfoNV = 1000428001 [40 32 32] {
    p_next [8 4 4] = Chain;
}
ConditionalRenderingBeginInfo2EXT = 1000318012 [40 32 32] {
    p_next [8 4 4] = Chain;
}
ConditionalRenderingBeginInfoEXT = 1000081002 [40 32 28] {
    p_next [8 4 4] = Chain;
    buffer [16 8 8] = Inline(Handle(9));
}
ConvertCooperativeVectorMatrixInfoNV = 1000491004 [96 72 64] {
    p_next [8 4 4] = Chain;
    src_data [24 16 12] = Inline(Of(&DeviceOrHostAddressConstKHR));
    p_dst_size [32 24 20] as ConvertCooperativeVectorMatrixInfoNV_pDstSize = array(Plain(pick([8, 4, 4])), Fixed(1)), DOUBTFUL;
    dst_data [40 32 24] = Inline(Of(&DeviceOrHostAddressKHR));
}
CopyAccelerationStructureInfoKHR = 1000150010 [40 32 28] {
    p_next [8 4 4] = Chain;
    src [16 8 8] = Inline(Handle(1000150000));
    dst [24 16 16] = Inline(Handle(1000150000));
}
CopyAccelerationStructureToMemoryInfoKHR = 1000150011 [40 32 28] {
    p_next [8 4 4] = Chain;
    src [16 8 8] = Inline(Handle(1000150000));
    dst [24 16 16] = Inline(Of(&DeviceOrHostAddressKHR));
}
CopyBufferInfo2 = 1000337000 [48 32 32] {
    p_next [8 4 4] = Chain;
    src_buffer [16 8 8] = Inline(Handle(9));
    dst_buffer [24 16 16] = Inline(Handle(9));
    p_regions [40 28 28] by region_count [32 24 24] as CopyBufferInfo2_pRegions = array(Of(&BufferCopy2), By32);
}
CopyBufferToImageInfo2 = 1000337002 [48 40 36] {
    p_next [8 4 4] = Chain;
    src_buffer [16 8 8] = Inline(Handle(9));
    dst_image [24 16 16] = Inline(Handle(10));
    p_regions [40 32 32] by region_count [36 28 28] as CopyBufferToImageInfo2_pRegions = array(Of(&BufferImageCopy2), By32);
}
CopyCommandTransformInfoQCOM = 1000333000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
CopyDeviceMemoryImageInfoKHR = 1000318003 [40 24 24] {
    p_next [8 4 4] = Chain;
    image [16 8 8] = Inline(Handle(10));
    p_regions [32 20 20] by region_count [24 16 16] as CopyDeviceMemoryImageInfoKHR_pRegions = array(Of(&DeviceMemoryImageCopyKHR), By32);
}
CopyDeviceMemoryInfoKHR = 1000318001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_regions [24 12 12] by region_count [16 8 8] as CopyDeviceMemoryInfoKHR_pRegions = array(Of(&DeviceMemoryCopyKHR), By32);
}
CopyImageInfo2 = 1000337001 [56 48 40] {
    p_next [8 4 4] = Chain;
    src_image [16 8 8] = Inline(Handle(10));
    dst_image [32 24 20] = Inline(Handle(10));
    p_regions [48 40 36] by region_count [44 36 32] as CopyImageInfo2_pRegions = array(Of(&ImageCopy2), By32);
}
CopyImageToBufferInfo2 = 1000337003 [56 40 36] {
    p_next [8 4 4] = Chain;
    src_image [16 8 8] = Inline(Handle(10));
    dst_buffer [32 24 20] = Inline(Handle(9));
    p_regions [48 36 32] by region_count [40 32 28] as CopyImageToBufferInfo2_pRegions = array(Of(&BufferImageCopy2), By32);
}
CopyMemoryIndirectInfoKHR = 1000549002 [56 48 44] {
    p_next [8 4 4] = Chain;
}
CopyMemoryToAccelerationStructureInfoKHR = 1000150012 [40 32 28] {
    p_next [8 4 4] = Chain;
    src [16 8 8] = Inline(Of(&DeviceOrHostAddressConstKHR));
    dst [24 16 16] = Inline(Handle(1000150000));
}
CopyMemoryToImageIndirectInfoKHR = 1000549003 [72 56 56] {
    p_next [8 4 4] = Chain;
    dst_image [48 40 40] = Inline(Handle(10));
    p_image_subresources [64 52 52] by copy_count [20 12 12] as CopyMemoryToImageIndirectInfoKHR_pImageSubresources = array(Plain(16), By32);
}
CopyMemoryToMicromapInfoEXT = 1000396004 [40 32 28] {
    p_next [8 4 4] = Chain;
    src [16 8 8] = Inline(Of(&DeviceOrHostAddressConstKHR));
    dst [24 16 16] = Inline(Handle(1000396000));
}
CopyMicromapInfoEXT = 1000396002 [40 32 28] {
    p_next [8 4 4] = Chain;
    src [16 8 8] = Inline(Handle(1000396000));
    dst [24 16 16] = Inline(Handle(1000396000));
}
CopyMicromapToMemoryInfoEXT = 1000396003 [40 32 28] {
    p_next [8 4 4] = Chain;
    src [16 8 8] = Inline(Handle(1000396000));
    dst [24 16 16] = Inline(Of(&DeviceOrHostAddressKHR));
}
CopyTensorInfoARM = 1000460011 [48 32 32] {
    p_next [8 4 4] = Chain;
    src_tensor [16 8 8] = Inline(Handle(1000460000));
    dst_tensor [24 16 16] = Inline(Handle(1000460000));
    p_regions [40 28 28] by region_count [32 24 24] as CopyTensorInfoARM_pRegions = array(Of(&TensorCopyARM), By32);
}
CuLaunchInfoNVX = 1000029002 [88 64 60] {
    p_next [8 4 4] = Chain;
    function [16 8 8] = Inline(Handle(1000029001));
    p_params [64 48 48] by param_count [56 44 44] as CuLaunchInfoNVX_pParams = pointers(Plain(1), BySize), DOUBTFUL;
    p_extras [80 56 56] by extra_count [72 52 52] as CuLaunchInfoNVX_pExtras = pointers(Plain(1), BySize), DOUBTFUL;
}
CudaLaunchInfoNV = 1000307002 [88 64 60] {
    p_next [8 4 4] = Chain;
    function [16 8 8] = Inline(Handle(1000307001));
    p_params [64 48 48] by param_count [56 44 44] as CudaLaunchInfoNV_pParams = pointers(Plain(1), BySize), DOUBTFUL;
    p_extras [80 56 56] by extra_count [72 52 52] as CudaLaunchInfoNV_pExtras = pointers(Plain(1), BySize), DOUBTFUL;
}
CustomResolveCreateInfoEXT = 1000628002 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_color_attachment_formats [24 16 16] by color_attachment_count [20 12 12] as CustomResolveCreateInfoEXT_pColorAttachmentFormats = array(Plain(4), By32), DOUBTFUL;
}
DataGraphPipelineDispatchInfoARM = 1000507014 [24 16 16] {
    p_next [8 4 4] = Chain;
}
DataGraphPipelineOpticalFlowDispatchInfoARM = 1000631005 [24 16 16] {
    p_next [8 4 4] = Chain;
}
DebugMarkerMarkerInfoEXT = 1000022002 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_marker_name [16 8 8] as DebugMarkerMarkerInfoEXT_pMarkerName = array(Plain(1), Terminated);
}
DebugUtilsLabelEXT = 1000128002 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_label_name [16 8 8] as DebugUtilsLabelEXT_pLabelName = array(Plain(1), Terminated);
}
DebugUtilsObjectNameInfoEXT = 1000128000 [40 32 24] {
    p_next [8 4 4] = Chain;
    p_object_name [32 24 20] as DebugUtilsObjectNameInfoEXT_pObjectName = array(Plain(1), Terminated);
}
DecompressMemoryInfoEXT = 1000550002 [40 24 24] {
    p_next [8 4 4] = Chain;
    p_regions [32 20 20] by region_count [24 16 16] as DecompressMemoryInfoEXT_pRegions = array(Plain(32), By32);
}
DependencyInfo = 1000314003 [64 36 36] {
    p_next [8 4 4] = Chain;
    p_memory_barriers [24 16 16] by memory_barrier_count [20 12 12] as DependencyInfo_pMemoryBarriers = array(Of(&MemoryBarrier2), By32);
    p_buffer_memory_barriers [40 24 24] by buffer_memory_barrier_count [32 20 20] as DependencyInfo_pBufferMemoryBarriers = array(Of(&BufferMemoryBarrier2), By32);
    p_image_memory_barriers [56 32 32] by image_memory_barrier_count [48 28 28] as DependencyInfo_pImageMemoryBarriers = array(Of(&ImageMemoryBarrier2), By32);
}
DepthBiasInfoEXT = 1000283001 [32 20 20] {
    p_next [8 4 4] = Chain;
}
DepthBiasRepresentationInfoEXT = 1000283002 [24 16 16] {
    p_next [8 4 4] = Chain;
}
DescriptorBufferBindingInfoEXT = 1000316011 [32 24 20] {
    p_next [8 4 4] = Chain;
}
DescriptorBufferBindingPushDescriptorBufferHandleEXT = 1000316012 [24 16 16] {
    p_next [8 4 4] = Chain;
    buffer [16 8 8] = Inline(Handle(9));
}
DescriptorBufferInfo [24 24 24] {
    buffer [0 0 0] = Inline(Handle(9));
}
DescriptorImageInfo [24 24 20] {
    sampler [0 0 0] = Inline(Handle(21)), DOUBTFUL;
    image_view [8 8 8] = Inline(Handle(14)), DOUBTFUL;
}
DescriptorMappingSourceConstantOffsetEXT [24 20 20] {
    p_embedded_sampler [8 8 8] as DescriptorMappingSourceConstantOffsetEXT_pEmbeddedSampler = array(Of(&SamplerCreateInfo), Fixed(1));
}
DescriptorMappingSourceIndirectIndexArrayEXT [48 40 40] {
    p_embedded_sampler [16 16 16] as DescriptorMappingSourceIndirectIndexArrayEXT_pEmbeddedSampler = array(Of(&SamplerCreateInfo), Fixed(1));
}
DescriptorMappingSourceIndirectIndexEXT [56 48 48] {
    p_embedded_sampler [24 20 20] as DescriptorMappingSourceIndirectIndexEXT_pEmbeddedSampler = array(Of(&SamplerCreateInfo), Fixed(1));
}
DescriptorMappingSourcePushIndexEXT [48 40 40] {
    p_embedded_sampler [16 16 16] as DescriptorMappingSourcePushIndexEXT_pEmbeddedSampler = array(Of(&SamplerCreateInfo), Fixed(1));
}
DescriptorMappingSourceShaderRecordIndexEXT [48 40 40] {
    p_embedded_sampler [16 16 16] as DescriptorMappingSourceShaderRecordIndexEXT_pEmbeddedSampler = array(Of(&SamplerCreateInfo), Fixed(1));
}
DescriptorSetAndBindingMappingEXT = 1000135005 [96 76 76] {
    p_next [8 4 4] = Chain;
    source_data [40 28 28] by source [32 24 24] = Union(&[(0, Of(&DescriptorMappingSourceConstantOffsetEXT)), (1, Of(&DescriptorMappingSourcePushIndexEXT)), (2, Of(&DescriptorMappingSourceIndirectIndexEXT)), (3, Of(&DescriptorMappingSourceIndirectIndexArrayEXT)), (4, Plain(8)), (5, Plain(4)), (6, Plain(4)), (7, Plain(8)), (8, Of(&DescriptorMappingSourceShaderRecordIndexEXT)), (9, Plain(4)), (10, Plain(4))]);
}
DeviceGroupCommandBufferBeginInfo = 1000060004 [24 12 12] {
    p_next [8 4 4] = Chain;
}
DeviceGroupRenderPassBeginInfo = 1000060003 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_device_render_areas [24 16 16] by device_render_area_count [20 12 12] as DeviceGroupRenderPassBeginInfo_pDeviceRenderAreas = array(Plain(16), By32);
}
DeviceMemoryCopyKHR = 1000318000 [64 56 48] {
    p_next [8 4 4] = Chain;
}
DeviceMemoryImageCopyKHR = 1000318002 [88 80 80] {
    p_next [8 4 4] = Chain;
}
DeviceOrHostAddressConstAMDX [8 8 8] {
    host_address [0 0 0] as DeviceOrHostAddressConstAMDX_hostAddress = array(Plain(1), Unknown), DOUBTFUL;
}
DeviceOrHostAddressConstKHR [8 8 8] {
    host_address [0 0 0] as DeviceOrHostAddressConstKHR_hostAddress = array(Plain(1), Unknown), DOUBTFUL;
}
DeviceOrHostAddressKHR [8 8 8] {
    host_address [0 0 0] as DeviceOrHostAddressKHR_hostAddress = array(Plain(1), Unknown), DOUBTFUL;
}
DispatchGraphCountInfoAMDX [24 24 20] {
    infos [8 8 4] = Inline(Of(&DeviceOrHostAddressConstAMDX));
}
DispatchIndirect2InfoKHR = 1000318011 [40 32 28] {
    p_next [8 4 4] = Chain;
}
DispatchParametersARM = 1000417003 [32 20 20] {
    p_next [8 4 4] = Chain;
}
DispatchTileInfoQCOM = 1000309005 [16 8 8] {
    p_next [8 4 4] = Chain;
}
DrawIndirect2InfoKHR = 1000318009 [48 40 40] {
    p_next [8 4 4] = Chain;
}
DrawIndirectCount2InfoKHR = 1000318010 [72 64 60] {
    p_next [8 4 4] = Chain;
}
ExternalFormatANDROID = 1000129005 [24 16 16] {
    p_next [8 4 4] = Chain;
}
ExternalFormatOHOS = 1000452005 [24 16 16] {
    p_next [8 4 4] = Chain;
}
ExternalMemoryAcquireUnmodifiedEXT = 1000453000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
GeneratedCommandsInfoEXT = 1000572004 [96 88 76] {
    p_next [8 4 4] = Chain;
    indirect_execution_set [24 16 12] = Inline(Handle(1000572001));
    indirect_commands_layout [32 24 20] = Inline(Handle(1000572000));
}
GeneratedCommandsInfoNV = 1000277005 [120 104 96] {
    p_next [8 4 4] = Chain;
    pipeline [24 16 12] = Inline(Handle(19));
    indirect_commands_layout [32 24 20] = Inline(Handle(1000277000));
    p_streams [48 36 32] by stream_count [40 32 28] as GeneratedCommandsInfoNV_pStreams = array(Of(&IndirectCommandsStreamNV), By32);
    preprocess_buffer [64 48 40] = Inline(Handle(9));
    sequences_count_buffer [88 72 64] = Inline(Handle(9));
    sequences_index_buffer [104 88 80] = Inline(Handle(9));
}
GeneratedCommandsPipelineInfoEXT = 1000572013 [24 16 16] {
    p_next [8 4 4] = Chain;
    pipeline [16 8 8] = Inline(Handle(19));
}
GeneratedCommandsShaderInfoEXT = 1000572014 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_shaders [24 12 12] by shader_count [16 8 8] as GeneratedCommandsShaderInfoEXT_pShaders = array(Handle(1000482000), By32);
}
GeometryAABBNV = 1000165005 [40 32 32] {
    p_next [8 4 4] = Chain;
    aabb_data [16 8 8] = Inline(Handle(9));
}
GeometryDataNV [136 120 112] {
    triangles [0 0 0] = Inline(Of(&GeometryTrianglesNV));
    aabbs [96 88 80] = Inline(Of(&GeometryAABBNV));
}
GeometryNV = 1000165003 [168 144 128] {
    p_next [8 4 4] = Chain;
    geometry [24 16 12] = Inline(Of(&GeometryDataNV));
}
GeometryTrianglesNV = 1000165004 [96 88 80] {
    p_next [8 4 4] = Chain;
    vertex_data [16 8 8] = Inline(Handle(9));
    index_data [56 48 40] = Inline(Handle(9));
    transform_data [80 72 64] = Inline(Handle(9));
}
GpaSampleBeginInfoAMD = 1000133002 [88 72 72] {
    p_next [8 4 4] = Chain;
    p_perf_counters [40 32 32] by perf_counter_count [36 28 28] as GpaSampleBeginInfoAMD_pPerfCounters = array(Plain(12), By32);
}
GraphicsPipelineCreateInfo = 28 [144 96 88] {
    p_next [8 4 4] = Chain;
    p_stages [24 16 16] by stage_count [20 12 12] as GraphicsPipelineCreateInfo_pStages = array(Of(&PipelineShaderStageCreateInfo), By32), DOUBTFUL;
    p_vertex_input_state [32 20 20] as GraphicsPipelineCreateInfo_pVertexInputState = array(Of(&PipelineVertexInputStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_input_assembly_state [40 24 24] as GraphicsPipelineCreateInfo_pInputAssemblyState = array(Of(&PipelineInputAssemblyStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_tessellation_state [48 28 28] as GraphicsPipelineCreateInfo_pTessellationState = array(Of(&PipelineTessellationStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_viewport_state [56 32 32] as GraphicsPipelineCreateInfo_pViewportState = array(Of(&PipelineViewportStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_rasterization_state [64 36 36] as GraphicsPipelineCreateInfo_pRasterizationState = array(Of(&PipelineRasterizationStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_multisample_state [72 40 40] as GraphicsPipelineCreateInfo_pMultisampleState = array(Of(&PipelineMultisampleStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_depth_stencil_state [80 44 44] as GraphicsPipelineCreateInfo_pDepthStencilState = array(Of(&PipelineDepthStencilStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_color_blend_state [88 48 48] as GraphicsPipelineCreateInfo_pColorBlendState = array(Of(&PipelineColorBlendStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_dynamic_state [96 52 52] as GraphicsPipelineCreateInfo_pDynamicState = array(Of(&PipelineDynamicStateCreateInfo), Fixed(1));
    layout [104 56 56] = Inline(Handle(17)), DOUBTFUL;
    render_pass [112 64 64] = Inline(Handle(18)), DOUBTFUL;
    base_pipeline_handle [128 80 76] = Inline(Handle(19)), DOUBTFUL;
}
GraphicsPipelineLibraryCreateInfoEXT = 1000320002 [24 12 12] {
    p_next [8 4 4] = Chain;
}
GraphicsPipelineShaderGroupsCreateInfoNV = 1000277002 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_groups [24 12 12] by group_count [16 8 8] as GraphicsPipelineShaderGroupsCreateInfoNV_pGroups = array(Of(&GraphicsShaderGroupCreateInfoNV), By32);
    p_pipelines [40 20 20] by pipeline_count [32 16 16] as GraphicsPipelineShaderGroupsCreateInfoNV_pPipelines = array(Handle(19), By32);
}
GraphicsShaderGroupCreateInfoNV = 1000277001 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_stages [24 12 12] by stage_count [16 8 8] as GraphicsShaderGroupCreateInfoNV_pStages = array(Of(&PipelineShaderStageCreateInfo), By32);
    p_vertex_input_state [32 16 16] as GraphicsShaderGroupCreateInfoNV_pVertexInputState = array(Of(&PipelineVertexInputStateCreateInfo), Fixed(1)), DOUBTFUL;
    p_tessellation_state [40 20 20] as GraphicsShaderGroupCreateInfoNV_pTessellationState = array(Of(&PipelineTessellationStateCreateInfo), Fixed(1)), DOUBTFUL;
}
HostAddressRangeConstEXT [16 8 8] {
    address [0 0 0] by size [8 4 4] as HostAddressRangeConstEXT_address = array(Plain(1), BySize);
}
ImageBlit2 = 1000337008 [96 88 88] {
    p_next [8 4 4] = Chain;
}
ImageCopy2 = 1000337007 [88 76 76] {
    p_next [8 4 4] = Chain;
}
ImageMemoryBarrier = 45 [72 64 60] {
    p_next [8 4 4] = Chain;
    image [40 32 32] = Inline(Handle(10));
}
ImageMemoryBarrier2 = 1000314002 [96 88 84] {
    p_next [8 4 4] = Chain;
    image [64 56 56] = Inline(Handle(10));
}
ImageResolve2 = 1000337010 [88 76 76] {
    p_next [8 4 4] = Chain;
}
IndirectCommandsStreamNV [16 16 16] {
    buffer [0 0 0] = Inline(Handle(9));
}
MemoryBarrier = 46 [24 16 16] {
    p_next [8 4 4] = Chain;
}
MemoryBarrier2 = 1000314000 [48 40 40] {
    p_next [8 4 4] = Chain;
}
MemoryBarrierAccessFlags3KHR = 1000574002 [32 24 24] {
    p_next [8 4 4] = Chain;
}
MemoryMarkerInfoAMD = 1000318014 [48 40 40] {
    p_next [8 4 4] = Chain;
}
MemoryRangeBarrierKHR = 1000318005 [80 72 68] {
    p_next [8 4 4] = Chain;
}
MemoryRangeBarriersInfoKHR = 1000318004 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_memory_range_barriers [24 12 12] by memory_range_barrier_count [16 8 8] as MemoryRangeBarriersInfoKHR_pMemoryRangeBarriers = array(Of(&MemoryRangeBarrierKHR), By32);
}
MicromapBuildInfoEXT = 1000396000 [96 80 72] {
    p_next [8 4 4] = Chain;
    dst_micromap [32 24 20] = Inline(Handle(1000396000)), DOUBTFUL;
    p_usage_counts [48 36 32] by usage_counts_count [40 32 28] as MicromapBuildInfoEXT_pUsageCounts = array(Plain(12), By32);
    pp_usage_counts [56 40 36] by usage_counts_count [40 32 28] as MicromapBuildInfoEXT_ppUsageCounts = pointers(Plain(12), By32);
    data [64 48 40] = Inline(Of(&DeviceOrHostAddressConstKHR));
    scratch_data [72 56 48] = Inline(Of(&DeviceOrHostAddressKHR));
    triangle_array [80 64 56] = Inline(Of(&DeviceOrHostAddressConstKHR));
}
MultisampledRenderToSingleSampledInfoEXT = 1000376002 [24 16 16] {
    p_next [8 4 4] = Chain;
}
MultiviewPerViewAttributesInfoNVX = 1000044009 [24 16 16] {
    p_next [8 4 4] = Chain;
}
MultiviewPerViewRenderAreasRenderPassBeginInfoQCOM = 1000510001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_per_view_render_areas [24 12 12] by per_view_render_area_count [16 8 8] as MultiviewPerViewRenderAreasRenderPassBeginInfoQCOM_pPerViewRenderAreas = array(Plain(16), By32);
}
OpaqueCaptureDescriptorDataCreateInfoEXT = 1000316010 [24 12 12] {
    p_next [8 4 4] = Chain;
    opaque_capture_descriptor_data [16 8 8] as OpaqueCaptureDescriptorDataCreateInfoEXT_opaqueCaptureDescriptorData = array(Plain(1), Unknown);
}
OpticalFlowExecuteInfoNV = 1000464005 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_regions [24 16 16] by region_count [20 12 12] as OpticalFlowExecuteInfoNV_pRegions = array(Plain(16), By32);
}
PartitionedAccelerationStructureFlagsNV = 1000570005 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PartitionedAccelerationStructureInstancesInputNV = 1000570003 [40 28 28] {
    p_next [8 4 4] = Chain;
}
PerTileBeginInfoQCOM = 1000309003 [16 8 8] {
    p_next [8 4 4] = Chain;
}
PerTileEndInfoQCOM = 1000309004 [16 8 8] {
    p_next [8 4 4] = Chain;
}
PerformanceMarkerInfoINTEL = 1000210002 [24 16 16] {
    p_next [8 4 4] = Chain;
}
PerformanceOverrideInfoINTEL = 1000210004 [32 24 24] {
    p_next [8 4 4] = Chain;
}
PerformanceStreamMarkerInfoINTEL = 1000210003 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineBinaryInfoKHR = 1000483002 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_pipeline_binaries [24 12 12] by binary_count [16 8 8] as PipelineBinaryInfoKHR_pPipelineBinaries = array(Handle(1000483000), By32);
}
PipelineColorBlendAdvancedStateCreateInfoEXT = 1000148002 [32 20 20] {
    p_next [8 4 4] = Chain;
}
PipelineColorBlendStateCreateInfo = 26 [56 44 44] {
    p_next [8 4 4] = Chain;
    p_attachments [32 24 24] by attachment_count [28 20 20] as PipelineColorBlendStateCreateInfo_pAttachments = array(Plain(32), By32);
}
PipelineColorWriteCreateInfoEXT = 1000381001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_color_write_enables [24 12 12] by attachment_count [16 8 8] as PipelineColorWriteCreateInfoEXT_pColorWriteEnables = array(Plain(4), By32);
}
PipelineCompilerControlCreateInfoAMD = 1000183000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineCoverageModulationStateCreateInfoNV = 1000152000 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_coverage_modulation_table [32 24 24] by coverage_modulation_table_count [28 20 20] as PipelineCoverageModulationStateCreateInfoNV_pCoverageModulationTable = array(Plain(4), By32), DOUBTFUL;
}
PipelineCoverageReductionStateCreateInfoNV = 1000250001 [24 16 16] {
    p_next [8 4 4] = Chain;
}
PipelineCoverageToColorStateCreateInfoNV = 1000149000 [32 20 20] {
    p_next [8 4 4] = Chain;
}
PipelineCreateFlags2CreateInfo = 1000470005 [24 16 16] {
    p_next [8 4 4] = Chain;
}
PipelineCreationFeedbackCreateInfo = 1000192000 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_pipeline_creation_feedback [16 8 8] as PipelineCreationFeedbackCreateInfo_pPipelineCreationFeedback = array(Plain(pick([16, 16, 12])), Fixed(1)), DOUBTFUL;
    p_pipeline_stage_creation_feedbacks [32 16 16] by pipeline_stage_creation_feedback_count [24 12 12] as PipelineCreationFeedbackCreateInfo_pPipelineStageCreationFeedbacks = array(Plain(pick([16, 16, 12])), By32), DOUBTFUL;
}
PipelineDepthStencilStateCreateInfo = 25 [104 96 96] {
    p_next [8 4 4] = Chain;
}
PipelineDiscardRectangleStateCreateInfoEXT = 1000099001 [40 24 24] {
    p_next [8 4 4] = Chain;
    p_discard_rectangles [32 20 20] by discard_rectangle_count [24 16 16] as PipelineDiscardRectangleStateCreateInfoEXT_pDiscardRectangles = array(Plain(16), By32), DOUBTFUL;
}
PipelineDynamicStateCreateInfo = 27 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_dynamic_states [24 16 16] by dynamic_state_count [20 12 12] as PipelineDynamicStateCreateInfo_pDynamicStates = array(Plain(4), By32);
}
PipelineFragmentDensityMapLayeredCreateInfoVALVE = 1000611002 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineFragmentShadingRateEnumStateCreateInfoNV = 1000326002 [32 24 24] {
    p_next [8 4 4] = Chain;
}
PipelineFragmentShadingRateStateCreateInfoKHR = 1000226001 [32 24 24] {
    p_next [8 4 4] = Chain;
}
PipelineInputAssemblyStateCreateInfo = 20 [32 20 20] {
    p_next [8 4 4] = Chain;
}
PipelineLayoutCreateInfo = 30 [48 28 28] {
    p_next [8 4 4] = Chain;
    p_set_layouts [24 16 16] by set_layout_count [20 12 12] as PipelineLayoutCreateInfo_pSetLayouts = array(Handle(20), By32);
    p_push_constant_ranges [40 24 24] by push_constant_range_count [32 20 20] as PipelineLayoutCreateInfo_pPushConstantRanges = array(Plain(12), By32);
}
PipelineLibraryCreateInfoKHR = 1000290000 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_libraries [24 12 12] by library_count [16 8 8] as PipelineLibraryCreateInfoKHR_pLibraries = array(Handle(19), By32);
}
PipelineMultisampleStateCreateInfo = 24 [48 36 36] {
    p_next [8 4 4] = Chain;
    p_sample_mask [32 24 24] as PipelineMultisampleStateCreateInfo_pSampleMask = array(Plain(4), Unknown), DOUBTFUL;
}
PipelineRasterizationConservativeStateCreateInfoEXT = 1000101001 [32 20 20] {
    p_next [8 4 4] = Chain;
}
PipelineRasterizationDepthClipStateCreateInfoEXT = 1000102001 [24 16 16] {
    p_next [8 4 4] = Chain;
}
PipelineRasterizationLineStateCreateInfo = 1000259001 [32 24 24] {
    p_next [8 4 4] = Chain;
}
PipelineRasterizationProvokingVertexStateCreateInfoEXT = 1000254001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineRasterizationStateCreateInfo = 23 [64 52 52] {
    p_next [8 4 4] = Chain;
}
PipelineRasterizationStateRasterizationOrderAMD = 1000018000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineRasterizationStateStreamCreateInfoEXT = 1000028002 [24 16 16] {
    p_next [8 4 4] = Chain;
}
PipelineRenderingCreateInfo = 1000044002 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_color_attachment_formats [24 16 16] by color_attachment_count [20 12 12] as PipelineRenderingCreateInfo_pColorAttachmentFormats = array(Plain(4), By32), DOUBTFUL;
}
PipelineRepresentativeFragmentTestStateCreateInfoNV = 1000166001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineRobustnessCreateInfo = 1000068000 [32 24 24] {
    p_next [8 4 4] = Chain;
}
PipelineSampleLocationsStateCreateInfoEXT = 1000143002 [64 40 40] {
    p_next [8 4 4] = Chain;
    sample_locations_info [24 12 12] = Inline(Of(&SampleLocationsInfoEXT));
}
PipelineShaderStageCreateInfo = 18 [48 32 32] {
    p_next [8 4 4] = Chain;
    module [24 16 16] = Inline(Handle(15));
    p_name [32 24 24] as PipelineShaderStageCreateInfo_pName = array(Plain(1), Terminated);
    p_specialization_info [40 28 28] as PipelineShaderStageCreateInfo_pSpecializationInfo = array(Of(&SpecializationInfo), Fixed(1));
}
PipelineShaderStageModuleIdentifierCreateInfoEXT = 1000462002 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_identifier [24 12 12] by identifier_size [16 8 8] as PipelineShaderStageModuleIdentifierCreateInfoEXT_pIdentifier = array(Plain(1), By32);
}
PipelineShaderStageNodeCreateInfoAMDX = 1000134004 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_name [16 8 8] as PipelineShaderStageNodeCreateInfoAMDX_pName = array(Plain(1), Terminated);
}
PipelineShaderStageRequiredSubgroupSizeCreateInfo = 1000225001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineTessellationDomainOriginStateCreateInfo = 1000117003 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineTessellationStateCreateInfo = 21 [24 16 16] {
    p_next [8 4 4] = Chain;
}
PipelineVertexInputDivisorStateCreateInfo = 1000190001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_vertex_binding_divisors [24 12 12] by vertex_binding_divisor_count [16 8 8] as PipelineVertexInputDivisorStateCreateInfo_pVertexBindingDivisors = array(Plain(8), By32);
}
PipelineVertexInputStateCreateInfo = 19 [48 28 28] {
    p_next [8 4 4] = Chain;
    p_vertex_binding_descriptions [24 16 16] by vertex_binding_description_count [20 12 12] as PipelineVertexInputStateCreateInfo_pVertexBindingDescriptions = array(Plain(12), By32);
    p_vertex_attribute_descriptions [40 24 24] by vertex_attribute_description_count [32 20 20] as PipelineVertexInputStateCreateInfo_pVertexAttributeDescriptions = array(Plain(16), By32);
}
PipelineViewportCoarseSampleOrderStateCreateInfoNV = 1000164005 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_custom_sample_orders [24 16 16] by custom_sample_order_count [20 12 12] as PipelineViewportCoarseSampleOrderStateCreateInfoNV_pCustomSampleOrders = array(Of(&CoarseSampleOrderCustomNV), By32);
}
PipelineViewportDepthClampControlCreateInfoEXT = 1000582001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_depth_clamp_range [24 12 12] as PipelineViewportDepthClampControlCreateInfoEXT_pDepthClampRange = array(Plain(8), Fixed(1));
}
PipelineViewportDepthClipControlCreateInfoEXT = 1000355001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PipelineViewportExclusiveScissorStateCreateInfoNV = 1000205000 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_exclusive_scissors [24 12 12] by exclusive_scissor_count [16 8 8] as PipelineViewportExclusiveScissorStateCreateInfoNV_pExclusiveScissors = array(Plain(16), By32), DOUBTFUL;
}
PipelineViewportShadingRateImageStateCreateInfoNV = 1000164000 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_shading_rate_palettes [24 16 16] by viewport_count [20 12 12] as PipelineViewportShadingRateImageStateCreateInfoNV_pShadingRatePalettes = array(Of(&ShadingRatePaletteNV), By32), DOUBTFUL;
}
PipelineViewportStateCreateInfo = 22 [48 28 28] {
    p_next [8 4 4] = Chain;
    p_viewports [24 16 16] by viewport_count [20 12 12] as PipelineViewportStateCreateInfo_pViewports = array(Plain(24), By32), DOUBTFUL;
    p_scissors [40 24 24] by scissor_count [32 20 20] as PipelineViewportStateCreateInfo_pScissors = array(Plain(16), By32), DOUBTFUL;
}
PipelineViewportSwizzleStateCreateInfoNV = 1000098000 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_viewport_swizzles [24 16 16] by viewport_count [20 12 12] as PipelineViewportSwizzleStateCreateInfoNV_pViewportSwizzles = array(Plain(16), By32);
}
PipelineViewportWScalingStateCreateInfoNV = 1000087000 [32 20 20] {
    p_next [8 4 4] = Chain;
    p_viewport_w_scalings [24 16 16] by viewport_count [20 12 12] as PipelineViewportWScalingStateCreateInfoNV_pViewportWScalings = array(Plain(8), By32), DOUBTFUL;
}
PushConstantBankInfoNV = 1000580000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
PushConstantsInfo = 1000545004 [48 32 32] {
    p_next [8 4 4] = Chain;
    layout [16 8 8] = Inline(Handle(17));
    p_values [40 28 28] by size [32 24 24] as PushConstantsInfo_pValues = array(Plain(1), By32);
}
PushDataInfoEXT = 1000135004 [40 20 20] {
    p_next [8 4 4] = Chain;
    data [24 12 12] = Inline(Of(&HostAddressRangeConstEXT));
}
PushDescriptorSetInfo = 1000545005 [48 40 32] {
    p_next [8 4 4] = Chain;
    layout [24 16 12] = Inline(Handle(17));
    p_descriptor_writes [40 32 28] by descriptor_write_count [36 28 24] as PushDescriptorSetInfo_pDescriptorWrites = array(Of(&WriteDescriptorSet), By32);
}
PushDescriptorSetWithTemplateInfo = 1000545006 [48 32 32] {
    p_next [8 4 4] = Chain;
    descriptor_update_template [16 8 8] = Inline(Handle(1000085000));
    layout [24 16 16] = Inline(Handle(17));
    p_data [40 28 28] as PushDescriptorSetWithTemplateInfo_pData = array(Plain(1), Unknown);
}
RayTracingPipelineClusterAccelerationStructureCreateInfoNV = 1000569007 [24 12 12] {
    p_next [8 4 4] = Chain;
}
RayTracingPipelineCreateInfoKHR = 1000150015 [104 72 64] {
    p_next [8 4 4] = Chain;
    p_stages [24 16 16] by stage_count [20 12 12] as RayTracingPipelineCreateInfoKHR_pStages = array(Of(&PipelineShaderStageCreateInfo), By32);
    p_groups [40 24 24] by group_count [32 20 20] as RayTracingPipelineCreateInfoKHR_pGroups = array(Of(&RayTracingShaderGroupCreateInfoKHR), By32);
    p_library_info [56 32 32] as RayTracingPipelineCreateInfoKHR_pLibraryInfo = array(Of(&PipelineLibraryCreateInfoKHR), Fixed(1));
    p_library_interface [64 36 36] as RayTracingPipelineCreateInfoKHR_pLibraryInterface = array(Of(&RayTracingPipelineInterfaceCreateInfoKHR), Fixed(1));
    p_dynamic_state [72 40 40] as RayTracingPipelineCreateInfoKHR_pDynamicState = array(Of(&PipelineDynamicStateCreateInfo), Fixed(1));
    layout [80 48 44] = Inline(Handle(17));
    base_pipeline_handle [88 56 52] = Inline(Handle(19)), DOUBTFUL;
}
RayTracingPipelineInterfaceCreateInfoKHR = 1000150018 [24 16 16] {
    p_next [8 4 4] = Chain;
}
RayTracingShaderGroupCreateInfoKHR = 1000150016 [48 32 32] {
    p_next [8 4 4] = Chain;
    p_shader_group_capture_replay_handle [40 28 28] as RayTracingShaderGroupCreateInfoKHR_pShaderGroupCaptureReplayHandle = array(Plain(1), Unknown);
}
RenderPassAttachmentBeginInfo = 1000108003 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_attachments [24 12 12] by attachment_count [16 8 8] as RenderPassAttachmentBeginInfo_pAttachments = array(Handle(14), By32);
}
RenderPassBeginInfo = 43 [64 48 48] {
    p_next [8 4 4] = Chain;
    render_pass [16 8 8] = Inline(Handle(18));
    framebuffer [24 16 16] = Inline(Handle(24));
    p_clear_values [56 44 44] by clear_value_count [48 40 40] as RenderPassBeginInfo_pClearValues = array(Plain(16), By32), DOUBTFUL;
}
RenderPassFragmentDensityMapOffsetEndInfoEXT = 1000425002 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_fragment_density_offsets [24 12 12] by fragment_density_offset_count [16 8 8] as RenderPassFragmentDensityMapOffsetEndInfoEXT_pFragmentDensityOffsets = array(Plain(8), By32);
}
RenderPassPerformanceCountersByRegionBeginInfoARM = 1000605004 [48 28 28] {
    p_next [8 4 4] = Chain;
    p_counter_addresses [24 12 12] by counter_address_count [16 8 8] as RenderPassPerformanceCountersByRegionBeginInfoARM_pCounterAddresses = array(Plain(8), By32);
    p_counter_indices [40 24 24] by counter_index_count [36 20 20] as RenderPassPerformanceCountersByRegionBeginInfoARM_pCounterIndices = array(Plain(4), By32), DOUBTFUL;
}
RenderPassSampleLocationsBeginInfoEXT = 1000143001 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_attachment_initial_sample_locations [24 12 12] by attachment_initial_sample_locations_count [16 8 8] as RenderPassSampleLocationsBeginInfoEXT_pAttachmentInitialSampleLocations = array(Of(&AttachmentSampleLocationsEXT), By32);
    p_post_subpass_sample_locations [40 20 20] by post_subpass_sample_locations_count [32 16 16] as RenderPassSampleLocationsBeginInfoEXT_pPostSubpassSampleLocations = array(Of(&SubpassSampleLocationsEXT), By32);
}
RenderPassStripeBeginInfoARM = 1000424002 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_stripe_infos [24 12 12] by stripe_info_count [16 8 8] as RenderPassStripeBeginInfoARM_pStripeInfos = array(Of(&RenderPassStripeInfoARM), By32);
}
RenderPassStripeInfoARM = 1000424003 [32 24 24] {
    p_next [8 4 4] = Chain;
}
RenderPassTileShadingCreateInfoQCOM = 1000309002 [32 20 20] {
    p_next [8 4 4] = Chain;
}
RenderPassTransformBeginInfoQCOM = 1000282001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
RenderingAttachmentFlagsInfoKHR = 1000630002 [24 12 12] {
    p_next [8 4 4] = Chain;
}
RenderingAttachmentInfo = 1000044001 [72 64 60] {
    p_next [8 4 4] = Chain;
    image_view [16 8 8] = Inline(Handle(14));
    resolve_image_view [32 24 24] = Inline(Handle(14));
}
RenderingAttachmentLocationInfo = 1000232001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_color_attachment_locations [24 12 12] by color_attachment_count [16 8 8] as RenderingAttachmentLocationInfo_pColorAttachmentLocations = array(Plain(4), By32), DOUBTFUL;
}
RenderingEndInfoKHR = 1000619003 [16 8 8] {
    p_next [8 4 4] = Chain;
}
RenderingFragmentDensityMapAttachmentInfoEXT = 1000044007 [32 24 20] {
    p_next [8 4 4] = Chain;
    image_view [16 8 8] = Inline(Handle(14));
}
RenderingFragmentShadingRateAttachmentInfoKHR = 1000044006 [40 32 28] {
    p_next [8 4 4] = Chain;
    image_view [16 8 8] = Inline(Handle(14));
}
RenderingInfo = 1000044000 [72 52 52] {
    p_next [8 4 4] = Chain;
    p_color_attachments [48 40 40] by color_attachment_count [44 36 36] as RenderingInfo_pColorAttachments = array(Of(&RenderingAttachmentInfo), By32);
    p_depth_attachment [56 44 44] as RenderingInfo_pDepthAttachment = array(Of(&RenderingAttachmentInfo), Fixed(1));
    p_stencil_attachment [64 48 48] as RenderingInfo_pStencilAttachment = array(Of(&RenderingAttachmentInfo), Fixed(1));
}
RenderingInputAttachmentIndexInfo = 1000232002 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_color_attachment_input_indices [24 12 12] by color_attachment_count [16 8 8] as RenderingInputAttachmentIndexInfo_pColorAttachmentInputIndices = array(Plain(4), By32);
    p_depth_input_attachment_index [32 16 16] as RenderingInputAttachmentIndexInfo_pDepthInputAttachmentIndex = array(Plain(4), Fixed(1));
    p_stencil_input_attachment_index [40 20 20] as RenderingInputAttachmentIndexInfo_pStencilInputAttachmentIndex = array(Plain(4), Fixed(1));
}
ResolveImageInfo2 = 1000337005 [56 48 40] {
    p_next [8 4 4] = Chain;
    src_image [16 8 8] = Inline(Handle(10));
    dst_image [32 24 20] = Inline(Handle(10));
    p_regions [48 40 36] by region_count [44 36 32] as ResolveImageInfo2_pRegions = array(Of(&ImageResolve2), By32);
}
ResolveImageModeInfoKHR = 1000630004 [32 20 20] {
    p_next [8 4 4] = Chain;
}
SampleLocationsInfoEXT = 1000143000 [40 28 28] {
    p_next [8 4 4] = Chain;
    p_sample_locations [32 24 24] by sample_locations_count [28 20 20] as SampleLocationsInfoEXT_pSampleLocations = array(Plain(8), By32);
}
SamplerBlockMatchWindowCreateInfoQCOM = 1000518002 [32 20 20] {
    p_next [8 4 4] = Chain;
}
SamplerBorderColorComponentMappingCreateInfoEXT = 1000411001 [40 28 28] {
    p_next [8 4 4] = Chain;
}
SamplerCreateInfo = 31 [80 72 72] {
    p_next [8 4 4] = Chain;
}
SamplerCubicWeightsCreateInfoQCOM = 1000519000 [24 12 12] {
    p_next [8 4 4] = Chain;
}
SamplerCustomBorderColorCreateInfoEXT = 1000287000 [40 28 28] {
    p_next [8 4 4] = Chain;
}
SamplerCustomBorderColorIndexCreateInfoEXT = 1000135011 [24 12 12] {
    p_next [8 4 4] = Chain;
}
SamplerReductionModeCreateInfo = 1000130001 [24 12 12] {
    p_next [8 4 4] = Chain;
}
SamplerYcbcrConversionInfo = 1000156001 [24 16 16] {
    p_next [8 4 4] = Chain;
    conversion [16 8 8] = Inline(Handle(1000156000));
}
SetDescriptorBufferOffsetsInfoEXT = 1000545007 [56 40 36] {
    p_next [8 4 4] = Chain;
    layout [24 16 12] = Inline(Handle(17));
    p_buffer_indices [40 32 28] by set_count [36 28 24] as SetDescriptorBufferOffsetsInfoEXT_pBufferIndices = array(Plain(4), By32);
    p_offsets [48 36 32] by set_count [36 28 24] as SetDescriptorBufferOffsetsInfoEXT_pOffsets = array(Plain(8), By32);
}
ShaderCreateInfoEXT = 1000482002 [96 56 56] {
    p_next [8 4 4] = Chain;
    p_code [40 28 28] by code_size [32 24 24] as ShaderCreateInfoEXT_pCode = array(Plain(1), BySize);
    p_name [48 32 32] as ShaderCreateInfoEXT_pName = array(Plain(1), Terminated);
    p_set_layouts [64 40 40] by set_layout_count [56 36 36] as ShaderCreateInfoEXT_pSetLayouts = array(Handle(20), By32), DOUBTFUL;
    p_push_constant_ranges [80 48 48] by push_constant_range_count [72 44 44] as ShaderCreateInfoEXT_pPushConstantRanges = array(Plain(12), By32);
    p_specialization_info [88 52 52] as ShaderCreateInfoEXT_pSpecializationInfo = array(Of(&SpecializationInfo), Fixed(1));
}
ShaderDescriptorSetAndBindingMappingInfoEXT = 1000135006 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_mappings [24 12 12] by mapping_count [16 8 8] as ShaderDescriptorSetAndBindingMappingInfoEXT_pMappings = array(Of(&DescriptorSetAndBindingMappingEXT), By32);
}
ShaderModuleCreateInfo = 16 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_code [32 16 16] as ShaderModuleCreateInfo_pCode = array(Plain(4), Unknown);
}
ShaderModuleValidationCacheCreateInfoEXT = 1000160001 [24 16 16] {
    p_next [8 4 4] = Chain;
    validation_cache [16 8 8] = Inline(Handle(1000160000));
}
ShadingRatePaletteNV [16 8 8] {
    p_shading_rate_palette_entries [8 4 4] by shading_rate_palette_entry_count [0 0 0] as ShadingRatePaletteNV_pShadingRatePaletteEntries = array(Plain(4), By32);
}
SpecializationInfo [32 16 16] {
    p_map_entries [8 4 4] by map_entry_count [0 0 0] as SpecializationInfo_pMapEntries = array(Plain(pick([16, 12, 12])), By32);
    p_data [24 12 12] by data_size [16 8 8] as SpecializationInfo_pData = array(Plain(1), BySize);
}
SubpassBeginInfo = 1000109005 [24 12 12] {
    p_next [8 4 4] = Chain;
}
SubpassEndInfo = 1000109006 [16 8 8] {
    p_next [8 4 4] = Chain;
}
SubpassSampleLocationsEXT [48 32 32] {
    sample_locations_info [8 4 4] = Inline(Of(&SampleLocationsInfoEXT));
}
SubpassShadingPipelineCreateInfoHUAWEI = 1000369000 [32 24 20] {
    p_next [8 4 4] = Chain;
    render_pass [16 8 8] = Inline(Handle(18));
}
TensorCopyARM = 1000460012 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_src_offset [24 12 12] by dimension_count [16 8 8] as TensorCopyARM_pSrcOffset = array(Plain(8), By32);
    p_dst_offset [32 16 16] by dimension_count [16 8 8] as TensorCopyARM_pDstOffset = array(Plain(8), By32);
    p_extent [40 20 20] by dimension_count [16 8 8] as TensorCopyARM_pExtent = array(Plain(8), By32);
}
TensorDependencyInfoARM = 1000460013 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_tensor_memory_barriers [24 12 12] by tensor_memory_barrier_count [16 8 8] as TensorDependencyInfoARM_pTensorMemoryBarriers = array(Of(&TensorMemoryBarrierARM), By32);
}
TensorMemoryBarrierARM = 1000460008 [64 56 56] {
    p_next [8 4 4] = Chain;
    tensor [56 48 48] = Inline(Handle(1000460000));
}
TileMemoryBindInfoQCOM = 1000547003 [24 16 16] {
    p_next [8 4 4] = Chain;
    memory [16 8 8] = Inline(Handle(8));
}
TileMemorySizeInfoQCOM = 1000547004 [24 16 16] {
    p_next [8 4 4] = Chain;
}
ValidationFeaturesEXT = 1000247000 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_enabled_validation_features [24 12 12] by enabled_validation_feature_count [16 8 8] as ValidationFeaturesEXT_pEnabledValidationFeatures = array(Plain(4), By32);
    p_disabled_validation_features [40 20 20] by disabled_validation_feature_count [32 16 16] as ValidationFeaturesEXT_pDisabledValidationFeatures = array(Plain(4), By32);
}
VertexInputAttributeDescription2EXT = 1000352002 [32 24 24] {
    p_next [8 4 4] = Chain;
}
VertexInputBindingDescription2EXT = 1000352001 [32 24 24] {
    p_next [8 4 4] = Chain;
}
VideoBeginCodingInfoKHR = 1000023008 [56 40 36] {
    p_next [8 4 4] = Chain;
    video_session [24 16 12] = Inline(Handle(1000023000));
    video_session_parameters [32 24 20] = Inline(Handle(1000023001));
    p_reference_slots [48 36 32] by reference_slot_count [40 32 28] as VideoBeginCodingInfoKHR_pReferenceSlots = array(Of(&VideoReferenceSlotInfoKHR), By32);
}
VideoCodingControlInfoKHR = 1000023010 [24 12 12] {
    p_next [8 4 4] = Chain;
}
VideoDecodeAV1DpbSlotInfoKHR = 1000512005 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_reference_info [16 8 8] as VideoDecodeAV1DpbSlotInfoKHR_pStdReferenceInfo = array(Foreign, Fixed(1));
}
VideoDecodeAV1InlineSessionParametersInfoKHR = 1000586003 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_sequence_header [16 8 8] as VideoDecodeAV1InlineSessionParametersInfoKHR_pStdSequenceHeader = array(Foreign, Fixed(1));
}
VideoDecodeAV1PictureInfoKHR = 1000512001 [80 56 56] {
    p_next [8 4 4] = Chain;
    p_std_picture_info [16 8 8] as VideoDecodeAV1PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
    p_tile_offsets [64 48 48] by tile_count [56 44 44] as VideoDecodeAV1PictureInfoKHR_pTileOffsets = array(Plain(4), By32);
    p_tile_sizes [72 52 52] by tile_count [56 44 44] as VideoDecodeAV1PictureInfoKHR_pTileSizes = array(Plain(4), By32);
}
VideoDecodeH264DpbSlotInfoKHR = 1000040006 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_reference_info [16 8 8] as VideoDecodeH264DpbSlotInfoKHR_pStdReferenceInfo = array(Foreign, Fixed(1));
}
VideoDecodeH264InlineSessionParametersInfoKHR = 1000586001 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_std_sps [16 8 8] as VideoDecodeH264InlineSessionParametersInfoKHR_pStdSPS = array(Foreign, Fixed(1));
    p_std_pps [24 12 12] as VideoDecodeH264InlineSessionParametersInfoKHR_pStdPPS = array(Foreign, Fixed(1));
}
VideoDecodeH264PictureInfoKHR = 1000040001 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_std_picture_info [16 8 8] as VideoDecodeH264PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
    p_slice_offsets [32 16 16] by slice_count [24 12 12] as VideoDecodeH264PictureInfoKHR_pSliceOffsets = array(Plain(4), By32);
}
VideoDecodeH265DpbSlotInfoKHR = 1000187005 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_reference_info [16 8 8] as VideoDecodeH265DpbSlotInfoKHR_pStdReferenceInfo = array(Foreign, Fixed(1));
}
VideoDecodeH265InlineSessionParametersInfoKHR = 1000586002 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_std_vps [16 8 8] as VideoDecodeH265InlineSessionParametersInfoKHR_pStdVPS = array(Foreign, Fixed(1));
    p_std_sps [24 12 12] as VideoDecodeH265InlineSessionParametersInfoKHR_pStdSPS = array(Foreign, Fixed(1));
    p_std_pps [32 16 16] as VideoDecodeH265InlineSessionParametersInfoKHR_pStdPPS = array(Foreign, Fixed(1));
}
VideoDecodeH265PictureInfoKHR = 1000187004 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_std_picture_info [16 8 8] as VideoDecodeH265PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
    p_slice_segment_offsets [32 16 16] by slice_segment_count [24 12 12] as VideoDecodeH265PictureInfoKHR_pSliceSegmentOffsets = array(Plain(4), By32);
}
VideoDecodeInfoKHR = 1000024000 [120 96 84] {
    p_next [8 4 4] = Chain;
    src_buffer [24 16 12] = Inline(Handle(9));
    dst_picture_resource [48 40 36] = Inline(Of(&VideoPictureResourceInfoKHR));
    p_setup_reference_slot [96 80 72] as VideoDecodeInfoKHR_pSetupReferenceSlot = array(Of(&VideoReferenceSlotInfoKHR), Fixed(1));
    p_reference_slots [112 88 80] by reference_slot_count [104 84 76] as VideoDecodeInfoKHR_pReferenceSlots = array(Of(&VideoReferenceSlotInfoKHR), By32);
}
VideoDecodeVP9PictureInfoKHR = 1000514002 [48 36 36] {
    p_next [8 4 4] = Chain;
    p_std_picture_info [16 8 8] as VideoDecodeVP9PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
}
VideoEncodeAV1DpbSlotInfoKHR = 1000513003 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_reference_info [16 8 8] as VideoEncodeAV1DpbSlotInfoKHR_pStdReferenceInfo = array(Foreign, Fixed(1));
}
VideoEncodeAV1GopRemainingFrameInfoKHR = 1000513010 [32 24 24] {
    p_next [8 4 4] = Chain;
}
VideoEncodeAV1PictureInfoKHR = 1000513002 [80 60 60] {
    p_next [8 4 4] = Chain;
    p_std_picture_info [32 20 20] as VideoEncodeAV1PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
}
VideoEncodeAV1RateControlInfoKHR = 1000513006 [40 28 28] {
    p_next [8 4 4] = Chain;
}
VideoEncodeAV1RateControlLayerInfoKHR = 1000513007 [64 56 56] {
    p_next [8 4 4] = Chain;
}
VideoEncodeH264DpbSlotInfoKHR = 1000038004 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_reference_info [16 8 8] as VideoEncodeH264DpbSlotInfoKHR_pStdReferenceInfo = array(Foreign, Fixed(1));
}
VideoEncodeH264GopRemainingFrameInfoKHR = 1000038006 [32 24 24] {
    p_next [8 4 4] = Chain;
}
VideoEncodeH264NaluSliceInfoKHR = 1000038005 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_std_slice_header [24 12 12] as VideoEncodeH264NaluSliceInfoKHR_pStdSliceHeader = array(Foreign, Fixed(1));
}
VideoEncodeH264PictureInfoKHR = 1000038003 [48 24 24] {
    p_next [8 4 4] = Chain;
    p_nalu_slice_entries [24 12 12] by nalu_slice_entry_count [16 8 8] as VideoEncodeH264PictureInfoKHR_pNaluSliceEntries = array(Of(&VideoEncodeH264NaluSliceInfoKHR), By32);
    p_std_picture_info [32 16 16] as VideoEncodeH264PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
}
VideoEncodeH264RateControlInfoKHR = 1000038008 [40 28 28] {
    p_next [8 4 4] = Chain;
}
VideoEncodeH264RateControlLayerInfoKHR = 1000038009 [64 56 56] {
    p_next [8 4 4] = Chain;
}
VideoEncodeH265DpbSlotInfoKHR = 1000039004 [24 12 12] {
    p_next [8 4 4] = Chain;
    p_std_reference_info [16 8 8] as VideoEncodeH265DpbSlotInfoKHR_pStdReferenceInfo = array(Foreign, Fixed(1));
}
VideoEncodeH265GopRemainingFrameInfoKHR = 1000039006 [32 24 24] {
    p_next [8 4 4] = Chain;
}
VideoEncodeH265NaluSliceSegmentInfoKHR = 1000039005 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_std_slice_segment_header [24 12 12] as VideoEncodeH265NaluSliceSegmentInfoKHR_pStdSliceSegmentHeader = array(Foreign, Fixed(1));
}
VideoEncodeH265PictureInfoKHR = 1000039003 [40 20 20] {
    p_next [8 4 4] = Chain;
    p_nalu_slice_segment_entries [24 12 12] by nalu_slice_segment_entry_count [16 8 8] as VideoEncodeH265PictureInfoKHR_pNaluSliceSegmentEntries = array(Of(&VideoEncodeH265NaluSliceSegmentInfoKHR), By32);
    p_std_picture_info [32 16 16] as VideoEncodeH265PictureInfoKHR_pStdPictureInfo = array(Foreign, Fixed(1));
}
VideoEncodeH265RateControlInfoKHR = 1000039009 [40 28 28] {
    p_next [8 4 4] = Chain;
}
VideoEncodeH265RateControlLayerInfoKHR = 1000039010 [64 56 56] {
    p_next [8 4 4] = Chain;
}
VideoEncodeInfoKHR = 1000299000 [128 96 88] {
    p_next [8 4 4] = Chain;
    dst_buffer [24 16 12] = Inline(Handle(9));
    src_picture_resource [48 40 36] = Inline(Of(&VideoPictureResourceInfoKHR));
    p_setup_reference_slot [96 80 72] as VideoEncodeInfoKHR_pSetupReferenceSlot = array(Of(&VideoReferenceSlotInfoKHR), Fixed(1));
    p_reference_slots [112 88 80] by reference_slot_count [104 84 76] as VideoEncodeInfoKHR_pReferenceSlots = array(Of(&VideoReferenceSlotInfoKHR), By32);
}
VideoEncodeIntraRefreshInfoKHR = 1000552002 [24 16 16] {
    p_next [8 4 4] = Chain;
}
VideoEncodeQualityLevelInfoKHR = 1000299008 [24 12 12] {
    p_next [8 4 4] = Chain;
}
VideoEncodeQuantizationMapInfoKHR = 1000553002 [32 24 24] {
    p_next [8 4 4] = Chain;
    quantization_map [16 8 8] = Inline(Handle(14));
}
VideoEncodeRateControlInfoKHR = 1000299001 [48 32 32] {
    p_next [8 4 4] = Chain;
    p_layers [32 20 20] by layer_count [24 16 16] as VideoEncodeRateControlInfoKHR_pLayers = array(Of(&VideoEncodeRateControlLayerInfoKHR), By32);
}
VideoEncodeRateControlLayerInfoKHR = 1000299002 [40 32 32] {
    p_next [8 4 4] = Chain;
}
VideoEndCodingInfoKHR = 1000023009 [24 12 12] {
    p_next [8 4 4] = Chain;
}
VideoInlineQueryInfoKHR = 1000515001 [32 24 24] {
    p_next [8 4 4] = Chain;
    query_pool [16 8 8] = Inline(Handle(12));
}
VideoPictureResourceInfoKHR = 1000023002 [48 40 36] {
    p_next [8 4 4] = Chain;
    image_view_binding [40 32 28] = Inline(Handle(14));
}
VideoReferenceIntraRefreshInfoKHR = 1000552003 [24 12 12] {
    p_next [8 4 4] = Chain;
}
VideoReferenceSlotInfoKHR = 1000023011 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_picture_resource [24 12 12] as VideoReferenceSlotInfoKHR_pPictureResource = array(Of(&VideoPictureResourceInfoKHR), Fixed(1));
}
WriteDescriptorSet = 35 [64 48 44] {
    p_next [8 4 4] = Chain;
    dst_set [16 8 8] = Inline(Handle(23)), DOUBTFUL;
    p_image_info [40 32 32] by descriptor_count [32 24 24] as WriteDescriptorSet_pImageInfo = array(Of(&DescriptorImageInfo), By32), DOUBTFUL;
    p_buffer_info [48 36 36] by descriptor_count [32 24 24] as WriteDescriptorSet_pBufferInfo = array(Of(&DescriptorBufferInfo), By32), DOUBTFUL;
    p_texel_buffer_view [56 40 40] by descriptor_count [32 24 24] as WriteDescriptorSet_pTexelBufferView = array(Handle(13), By32), DOUBTFUL;
}
WriteDescriptorSetAccelerationStructureKHR = 1000150007 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_acceleration_structures [24 12 12] by acceleration_structure_count [16 8 8] as WriteDescriptorSetAccelerationStructureKHR_pAccelerationStructures = array(Handle(1000150000), By32);
}
WriteDescriptorSetAccelerationStructureNV = 1000165007 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_acceleration_structures [24 12 12] by acceleration_structure_count [16 8 8] as WriteDescriptorSetAccelerationStructureNV_pAccelerationStructures = array(Handle(1000165000), By32);
}
WriteDescriptorSetInlineUniformBlock = 1000138002 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_data [24 12 12] by data_size [16 8 8] as WriteDescriptorSetInlineUniformBlock_pData = array(Plain(1), By32);
}
WriteDescriptorSetPartitionedAccelerationStructureNV = 1000570002 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_acceleration_structures [24 12 12] by acceleration_structure_count [16 8 8] as WriteDescriptorSetPartitionedAccelerationStructureNV_pAccelerationStructures = array(Plain(8), By32);
}
WriteDescriptorSetTensorARM = 1000460003 [32 16 16] {
    p_next [8 4 4] = Chain;
    p_tensor_views [24 12 12] by tensor_view_count [16 8 8] as WriteDescriptorSetTensorARM_pTensorViews = array(Handle(1000460001), By32);
}
BeginCommandBuffer [8 4 4] {
    p_begin_info [0 0 0] as BeginCommandBuffer_pBeginInfo = array(Of(&CommandBufferBeginInfo), Fixed(1));
}
CmdBeginConditionalRendering2EXT [8 4 4] {
    p_conditional_rendering_begin [0 0 0] as CmdBeginConditionalRendering2EXT_pConditionalRenderingBegin = array(Of(&ConditionalRenderingBeginInfo2EXT), Fixed(1));
}
CmdBeginConditionalRenderingEXT [8 4 4] {
    p_conditional_rendering_begin [0 0 0] as CmdBeginConditionalRenderingEXT_pConditionalRenderingBegin = array(Of(&ConditionalRenderingBeginInfoEXT), Fixed(1));
}
CmdBeginCustomResolveEXT [8 4 4] {
    p_begin_custom_resolve_info [0 0 0] as CmdBeginCustomResolveEXT_pBeginCustomResolveInfo = array(Of(&BeginCustomResolveInfoEXT), Fixed(1));
}
CmdBeginDebugUtilsLabelEXT [8 4 4] {
    p_label_info [0 0 0] as CmdBeginDebugUtilsLabelEXT_pLabelInfo = array(Of(&DebugUtilsLabelEXT), Fixed(1));
}
CmdBeginGpaSampleAMD [24 16 16] {
    gpa_session [0 0 0] = Inline(Handle(1000133000));
    p_gpa_sample_begin_info [8 8 8] as CmdBeginGpaSampleAMD_pGpaSampleBeginInfo = array(Of(&GpaSampleBeginInfoAMD), Fixed(1));
    p_sample_id [16 12 12] as CmdBeginGpaSampleAMD_pSampleID = array(Plain(4), Fixed(1)), DOUBTFUL;
}
CmdBeginGpaSessionAMD [8 8 8] {
    gpa_session [0 0 0] = Inline(Handle(1000133000));
}
CmdBeginPerTileExecutionQCOM [8 4 4] {
    p_per_tile_begin_info [0 0 0] as CmdBeginPerTileExecutionQCOM_pPerTileBeginInfo = array(Of(&PerTileBeginInfoQCOM), Fixed(1));
}
CmdBeginQuery [16 16 16] {
    query_pool [0 0 0] = Inline(Handle(12));
}
CmdBeginQueryIndexedEXT [24 24 20] {
    query_pool [0 0 0] = Inline(Handle(12));
}
CmdBeginRenderPass [16 8 8] {
    p_render_pass_begin [0 0 0] as CmdBeginRenderPass_pRenderPassBegin = array(Of(&RenderPassBeginInfo), Fixed(1));
}
CmdBeginRenderPass2 [16 8 8] {
    p_render_pass_begin [0 0 0] as CmdBeginRenderPass2_pRenderPassBegin = array(Of(&RenderPassBeginInfo), Fixed(1));
    p_subpass_begin_info [8 4 4] as CmdBeginRenderPass2_pSubpassBeginInfo = array(Of(&SubpassBeginInfo), Fixed(1));
}
CmdBeginRendering [8 4 4] {
    p_rendering_info [0 0 0] as CmdBeginRendering_pRenderingInfo = array(Of(&RenderingInfo), Fixed(1));
}
CmdBeginShaderInstrumentationARM [8 8 8] {
    instrumentation [0 0 0] = Inline(Handle(1000607000));
}
CmdBeginTransformFeedback2EXT [16 12 12] {
    p_counter_infos [8 8 8] by counter_range_count [4 4 4] as CmdBeginTransformFeedback2EXT_pCounterInfos = array(Of(&BindTransformFeedbackBuffer2InfoEXT), By32);
}
CmdBeginTransformFeedbackEXT [24 16 16] {
    p_counter_buffers [8 8 8] by counter_buffer_count [4 4 4] as CmdBeginTransformFeedbackEXT_pCounterBuffers = array(Handle(9), By32), DOUBTFUL;
    p_counter_buffer_offsets [16 12 12] by counter_buffer_count [4 4 4] as CmdBeginTransformFeedbackEXT_pCounterBufferOffsets = array(Plain(8), By32);
}
CmdBeginVideoCodingKHR [8 4 4] {
    p_begin_info [0 0 0] as CmdBeginVideoCodingKHR_pBeginInfo = array(Of(&VideoBeginCodingInfoKHR), Fixed(1));
}
CmdBindDescriptorBufferEmbeddedSamplers2EXT [8 4 4] {
    p_bind_descriptor_buffer_embedded_samplers_info [0 0 0] as CmdBindDescriptorBufferEmbeddedSamplers2EXT_pBindDescriptorBufferEmbeddedSamplersInfo = array(Of(&BindDescriptorBufferEmbeddedSamplersInfoEXT), Fixed(1));
}
CmdBindDescriptorBufferEmbeddedSamplersEXT [24 24 16] {
    layout [8 8 4] = Inline(Handle(17));
}
CmdBindDescriptorBuffersEXT [16 8 8] {
    p_binding_infos [8 4 4] by buffer_count [0 0 0] as CmdBindDescriptorBuffersEXT_pBindingInfos = array(Of(&DescriptorBufferBindingInfoEXT), By32);
}
CmdBindDescriptorSets [48 40 32] {
    layout [8 8 4] = Inline(Handle(17));
    p_descriptor_sets [24 24 20] by descriptor_set_count [20 20 16] as CmdBindDescriptorSets_pDescriptorSets = array(Handle(23), By32);
    p_dynamic_offsets [40 32 28] by dynamic_offset_count [32 28 24] as CmdBindDescriptorSets_pDynamicOffsets = array(Plain(4), By32);
}
CmdBindDescriptorSets2 [8 4 4] {
    p_bind_descriptor_sets_info [0 0 0] as CmdBindDescriptorSets2_pBindDescriptorSetsInfo = array(Of(&BindDescriptorSetsInfo), Fixed(1));
}
CmdBindIndexBuffer [24 24 20] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdBindIndexBuffer2 [32 32 28] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdBindIndexBuffer3KHR [8 4 4] {
    p_info [0 0 0] as CmdBindIndexBuffer3KHR_pInfo = array(Of(&BindIndexBuffer3InfoKHR), Fixed(1));
}
CmdBindInvocationMaskHUAWEI [16 16 12] {
    image_view [0 0 0] = Inline(Handle(14));
}
CmdBindPipeline [16 16 12] {
    pipeline [8 8 4] = Inline(Handle(19));
}
CmdBindPipelineShaderGroupNV [24 24 16] {
    pipeline [8 8 4] = Inline(Handle(19));
}
CmdBindResourceHeapEXT [8 4 4] {
    p_bind_info [0 0 0] as CmdBindResourceHeapEXT_pBindInfo = array(Of(&BindHeapInfoEXT), Fixed(1));
}
CmdBindSamplerHeapEXT [8 4 4] {
    p_bind_info [0 0 0] as CmdBindSamplerHeapEXT_pBindInfo = array(Of(&BindHeapInfoEXT), Fixed(1));
}
CmdBindShadersEXT [24 12 12] {
    p_stages [8 4 4] by stage_count [0 0 0] as CmdBindShadersEXT_pStages = array(Plain(4), By32);
    p_shaders [16 8 8] by stage_count [0 0 0] as CmdBindShadersEXT_pShaders = array(Handle(1000482000), By32);
}
CmdBindShadingRateImageNV [16 16 12] {
    image_view [0 0 0] = Inline(Handle(14));
}
CmdBindTileMemoryQCOM [8 4 4] {
    p_tile_memory_bind_info [0 0 0] as CmdBindTileMemoryQCOM_pTileMemoryBindInfo = array(Of(&TileMemoryBindInfoQCOM), Fixed(1));
}
CmdBindTransformFeedbackBuffers2EXT [16 12 12] {
    p_binding_infos [8 8 8] by binding_count [4 4 4] as CmdBindTransformFeedbackBuffers2EXT_pBindingInfos = array(Of(&BindTransformFeedbackBuffer2InfoEXT), By32);
}
CmdBindTransformFeedbackBuffersEXT [32 20 20] {
    p_buffers [8 8 8] by binding_count [4 4 4] as CmdBindTransformFeedbackBuffersEXT_pBuffers = array(Handle(9), By32);
    p_offsets [16 12 12] by binding_count [4 4 4] as CmdBindTransformFeedbackBuffersEXT_pOffsets = array(Plain(8), By32);
    p_sizes [24 16 16] by binding_count [4 4 4] as CmdBindTransformFeedbackBuffersEXT_pSizes = array(Plain(8), By32), DOUBTFUL;
}
CmdBindVertexBuffers [24 16 16] {
    p_buffers [8 8 8] by binding_count [4 4 4] as CmdBindVertexBuffers_pBuffers = array(Handle(9), By32);
    p_offsets [16 12 12] by binding_count [4 4 4] as CmdBindVertexBuffers_pOffsets = array(Plain(8), By32);
}
CmdBindVertexBuffers2 [40 24 24] {
    p_buffers [8 8 8] by binding_count [4 4 4] as CmdBindVertexBuffers2_pBuffers = array(Handle(9), By32);
    p_offsets [16 12 12] by binding_count [4 4 4] as CmdBindVertexBuffers2_pOffsets = array(Plain(8), By32);
    p_sizes [24 16 16] by binding_count [4 4 4] as CmdBindVertexBuffers2_pSizes = array(Plain(8), By32);
    p_strides [32 20 20] by binding_count [4 4 4] as CmdBindVertexBuffers2_pStrides = array(Plain(8), By32);
}
CmdBindVertexBuffers3KHR [16 12 12] {
    p_binding_infos [8 8 8] by binding_count [4 4 4] as CmdBindVertexBuffers3KHR_pBindingInfos = array(Of(&BindVertexBuffer3InfoKHR), By32);
}
CmdBlitImage [48 40 36] {
    src_image [0 0 0] = Inline(Handle(10));
    dst_image [16 16 12] = Inline(Handle(10));
    p_regions [32 32 28] by region_count [28 28 24] as CmdBlitImage_pRegions = array(Plain(80), By32);
}
CmdBlitImage2 [8 4 4] {
    p_blit_image_info [0 0 0] as CmdBlitImage2_pBlitImageInfo = array(Of(&BlitImageInfo2), Fixed(1));
}
CmdBuildAccelerationStructureNV [64 64 56] {
    p_info [0 0 0] as CmdBuildAccelerationStructureNV_pInfo = array(Of(&AccelerationStructureInfoNV), Fixed(1));
    instance_data [8 8 4] = Inline(Handle(9));
    dst [32 32 24] = Inline(Handle(1000165000));
    src [40 40 32] = Inline(Handle(1000165000));
    scratch [48 48 40] = Inline(Handle(9));
}
CmdBuildAccelerationStructuresIndirectKHR [40 20 20] {
    p_infos [8 4 4] by info_count [0 0 0] as CmdBuildAccelerationStructuresIndirectKHR_pInfos = array(Of(&AccelerationStructureBuildGeometryInfoKHR), By32);
    p_indirect_device_addresses [16 8 8] by info_count [0 0 0] as CmdBuildAccelerationStructuresIndirectKHR_pIndirectDeviceAddresses = array(Plain(8), By32);
    p_indirect_strides [24 12 12] by info_count [0 0 0] as CmdBuildAccelerationStructuresIndirectKHR_pIndirectStrides = array(Plain(4), By32);
    pp_max_primitive_counts [32 16 16] by info_count [0 0 0] as CmdBuildAccelerationStructuresIndirectKHR_ppMaxPrimitiveCounts = pointers(Plain(4), By32), DOUBTFUL;
}
CmdBuildAccelerationStructuresKHR [24 12 12] {
    p_infos [8 4 4] by info_count [0 0 0] as CmdBuildAccelerationStructuresKHR_pInfos = array(Of(&AccelerationStructureBuildGeometryInfoKHR), By32);
    pp_build_range_infos [16 8 8] by info_count [0 0 0] as CmdBuildAccelerationStructuresKHR_ppBuildRangeInfos = pointers(Plain(16), By32), DOUBTFUL;
}
CmdBuildClusterAccelerationStructureIndirectNV [8 4 4] {
    p_command_infos [0 0 0] as CmdBuildClusterAccelerationStructureIndirectNV_pCommandInfos = array(Of(&ClusterAccelerationStructureCommandsInfoNV), Fixed(1));
}
CmdBuildMicromapsEXT [16 8 8] {
    p_infos [8 4 4] by info_count [0 0 0] as CmdBuildMicromapsEXT_pInfos = array(Of(&MicromapBuildInfoEXT), By32);
}
CmdBuildPartitionedAccelerationStructuresNV [8 4 4] {
    p_build_info [0 0 0] as CmdBuildPartitionedAccelerationStructuresNV_pBuildInfo = array(Of(&BuildPartitionedAccelerationStructureInfoNV), Fixed(1));
}
CmdClearAttachments [32 16 16] {
    p_attachments [8 4 4] by attachment_count [0 0 0] as CmdClearAttachments_pAttachments = array(Plain(24), By32);
    p_rects [24 12 12] by rect_count [16 8 8] as CmdClearAttachments_pRects = array(Plain(24), By32);
}
CmdClearColorImage [40 24 24] {
    image [0 0 0] = Inline(Handle(10));
    p_color [16 12 12] as CmdClearColorImage_pColor = array(Plain(16), Fixed(1)), DOUBTFUL;
    p_ranges [32 20 20] by range_count [24 16 16] as CmdClearColorImage_pRanges = array(Plain(20), By32);
}
CmdClearDepthStencilImage [40 24 24] {
    image [0 0 0] = Inline(Handle(10));
    p_depth_stencil [16 12 12] as CmdClearDepthStencilImage_pDepthStencil = array(Plain(8), Fixed(1));
    p_ranges [32 20 20] by range_count [24 16 16] as CmdClearDepthStencilImage_pRanges = array(Plain(20), By32);
}
CmdControlVideoCodingKHR [8 4 4] {
    p_coding_control_info [0 0 0] as CmdControlVideoCodingKHR_pCodingControlInfo = array(Of(&VideoCodingControlInfoKHR), Fixed(1));
}
CmdConvertCooperativeVectorMatrixNV [16 8 8] {
    p_infos [8 4 4] by info_count [0 0 0] as CmdConvertCooperativeVectorMatrixNV_pInfos = array(Of(&ConvertCooperativeVectorMatrixInfoNV), By32);
}
CmdCopyAccelerationStructureKHR [8 4 4] {
    p_info [0 0 0] as CmdCopyAccelerationStructureKHR_pInfo = array(Of(&CopyAccelerationStructureInfoKHR), Fixed(1));
}
CmdCopyAccelerationStructureNV [24 24 20] {
    dst [0 0 0] = Inline(Handle(1000165000));
    src [8 8 8] = Inline(Handle(1000165000));
}
CmdCopyAccelerationStructureToMemoryKHR [8 4 4] {
    p_info [0 0 0] as CmdCopyAccelerationStructureToMemoryKHR_pInfo = array(Of(&CopyAccelerationStructureToMemoryInfoKHR), Fixed(1));
}
CmdCopyBuffer [32 24 24] {
    src_buffer [0 0 0] = Inline(Handle(9));
    dst_buffer [8 8 8] = Inline(Handle(9));
    p_regions [24 20 20] by region_count [16 16 16] as CmdCopyBuffer_pRegions = array(Plain(24), By32);
}
CmdCopyBuffer2 [8 4 4] {
    p_copy_buffer_info [0 0 0] as CmdCopyBuffer2_pCopyBufferInfo = array(Of(&CopyBufferInfo2), Fixed(1));
}
CmdCopyBufferToImage [32 32 28] {
    src_buffer [0 0 0] = Inline(Handle(9));
    dst_image [8 8 8] = Inline(Handle(10));
    p_regions [24 24 24] by region_count [20 20 20] as CmdCopyBufferToImage_pRegions = array(Plain(56), By32);
}
CmdCopyBufferToImage2 [8 4 4] {
    p_copy_buffer_to_image_info [0 0 0] as CmdCopyBufferToImage2_pCopyBufferToImageInfo = array(Of(&CopyBufferToImageInfo2), Fixed(1));
}
CmdCopyGpaSessionResultsAMD [8 8 8] {
    gpa_session [0 0 0] = Inline(Handle(1000133000));
}
CmdCopyImage [40 40 32] {
    src_image [0 0 0] = Inline(Handle(10));
    dst_image [16 16 12] = Inline(Handle(10));
    p_regions [32 32 28] by region_count [28 28 24] as CmdCopyImage_pRegions = array(Plain(68), By32);
}
CmdCopyImage2 [8 4 4] {
    p_copy_image_info [0 0 0] as CmdCopyImage2_pCopyImageInfo = array(Of(&CopyImageInfo2), Fixed(1));
}
CmdCopyImageToBuffer [40 32 28] {
    src_image [0 0 0] = Inline(Handle(10));
    dst_buffer [16 16 12] = Inline(Handle(9));
    p_regions [32 28 24] by region_count [24 24 20] as CmdCopyImageToBuffer_pRegions = array(Plain(56), By32);
}
CmdCopyImageToBuffer2 [8 4 4] {
    p_copy_image_to_buffer_info [0 0 0] as CmdCopyImageToBuffer2_pCopyImageToBufferInfo = array(Of(&CopyImageToBufferInfo2), Fixed(1));
}
CmdCopyImageToMemoryKHR [8 4 4] {
    p_copy_memory_info [0 0 0] as CmdCopyImageToMemoryKHR_pCopyMemoryInfo = array(Of(&CopyDeviceMemoryImageInfoKHR), Fixed(1));
}
CmdCopyMemoryIndirectKHR [8 4 4] {
    p_copy_memory_indirect_info [0 0 0] as CmdCopyMemoryIndirectKHR_pCopyMemoryIndirectInfo = array(Of(&CopyMemoryIndirectInfoKHR), Fixed(1));
}
CmdCopyMemoryIndirectNV [16 16 16] {}
CmdCopyMemoryKHR [8 4 4] {
    p_copy_memory_info [0 0 0] as CmdCopyMemoryKHR_pCopyMemoryInfo = array(Of(&CopyDeviceMemoryInfoKHR), Fixed(1));
}
CmdCopyMemoryToAccelerationStructureKHR [8 4 4] {
    p_info [0 0 0] as CmdCopyMemoryToAccelerationStructureKHR_pInfo = array(Of(&CopyMemoryToAccelerationStructureInfoKHR), Fixed(1));
}
CmdCopyMemoryToImageIndirectKHR [8 4 4] {
    p_copy_memory_to_image_indirect_info [0 0 0] as CmdCopyMemoryToImageIndirectKHR_pCopyMemoryToImageIndirectInfo = array(Of(&CopyMemoryToImageIndirectInfoKHR), Fixed(1));
}
CmdCopyMemoryToImageIndirectNV [40 32 32] {
    dst_image [16 16 16] = Inline(Handle(10));
    p_image_subresources [32 28 28] by copy_count [8 8 8] as CmdCopyMemoryToImageIndirectNV_pImageSubresources = array(Plain(16), By32);
}
CmdCopyMemoryToImageKHR [8 4 4] {
    p_copy_memory_info [0 0 0] as CmdCopyMemoryToImageKHR_pCopyMemoryInfo = array(Of(&CopyDeviceMemoryImageInfoKHR), Fixed(1));
}
CmdCopyMemoryToMicromapEXT [8 4 4] {
    p_info [0 0 0] as CmdCopyMemoryToMicromapEXT_pInfo = array(Of(&CopyMemoryToMicromapInfoEXT), Fixed(1));
}
CmdCopyMicromapEXT [8 4 4] {
    p_info [0 0 0] as CmdCopyMicromapEXT_pInfo = array(Of(&CopyMicromapInfoEXT), Fixed(1));
}
CmdCopyMicromapToMemoryEXT [8 4 4] {
    p_info [0 0 0] as CmdCopyMicromapToMemoryEXT_pInfo = array(Of(&CopyMicromapToMemoryInfoEXT), Fixed(1));
}
CmdCopyQueryPoolResults [48 48 44] {
    query_pool [0 0 0] = Inline(Handle(12));
    dst_buffer [16 16 16] = Inline(Handle(9));
}
CmdCopyQueryPoolResultsToMemoryKHR [32 32 28] {
    query_pool [0 0 0] = Inline(Handle(12));
    p_dst_range [16 16 16] as CmdCopyQueryPoolResultsToMemoryKHR_pDstRange = array(Plain(24), Fixed(1));
}
CmdCopyTensorARM [8 4 4] {
    p_copy_tensor_info [0 0 0] as CmdCopyTensorARM_pCopyTensorInfo = array(Of(&CopyTensorInfoARM), Fixed(1));
}
CmdCuLaunchKernelNVX [8 4 4] {
    p_launch_info [0 0 0] as CmdCuLaunchKernelNVX_pLaunchInfo = array(Of(&CuLaunchInfoNVX), Fixed(1));
}
CmdCudaLaunchKernelNV [8 4 4] {
    p_launch_info [0 0 0] as CmdCudaLaunchKernelNV_pLaunchInfo = array(Of(&CudaLaunchInfoNV), Fixed(1));
}
CmdDebugMarkerBeginEXT [8 4 4] {
    p_marker_info [0 0 0] as CmdDebugMarkerBeginEXT_pMarkerInfo = array(Of(&DebugMarkerMarkerInfoEXT), Fixed(1));
}
CmdDebugMarkerEndEXT [0 0 0] {}
CmdDebugMarkerInsertEXT [8 4 4] {
    p_marker_info [0 0 0] as CmdDebugMarkerInsertEXT_pMarkerInfo = array(Of(&DebugMarkerMarkerInfoEXT), Fixed(1));
}
CmdDecodeVideoKHR [8 4 4] {
    p_decode_info [0 0 0] as CmdDecodeVideoKHR_pDecodeInfo = array(Of(&VideoDecodeInfoKHR), Fixed(1));
}
CmdDecompressMemoryEXT [8 4 4] {
    p_decompress_memory_info_ext [0 0 0] as CmdDecompressMemoryEXT_pDecompressMemoryInfoEXT = array(Of(&DecompressMemoryInfoEXT), Fixed(1));
}
CmdDecompressMemoryIndirectCountEXT [32 32 32] {}
CmdDecompressMemoryIndirectCountNV [24 24 20] {}
CmdDecompressMemoryNV [16 8 8] {
    p_decompress_memory_regions [8 4 4] by decompress_region_count [0 0 0] as CmdDecompressMemoryNV_pDecompressMemoryRegions = array(Plain(40), By32);
}
CmdDispatch [12 12 12] {}
CmdDispatchBase [24 24 24] {}
CmdDispatchDataGraphARM [16 16 12] {
    session [0 0 0] = Inline(Handle(1000507000));
    p_info [8 8 8] as CmdDispatchDataGraphARM_pInfo = array(Of(&DataGraphPipelineDispatchInfoARM), Fixed(1));
}
CmdDispatchGraphAMDX [24 24 20] {
    p_count_info [16 16 16] as CmdDispatchGraphAMDX_pCountInfo = array(Of(&DispatchGraphCountInfoAMDX), Fixed(1));
}
CmdDispatchGraphIndirectAMDX [24 24 20] {
    p_count_info [16 16 16] as CmdDispatchGraphIndirectAMDX_pCountInfo = array(Of(&DispatchGraphCountInfoAMDX), Fixed(1));
}
CmdDispatchGraphIndirectCountAMDX [24 24 24] {}
CmdDispatchIndirect [16 16 16] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdDispatchIndirect2KHR [8 4 4] {
    p_info [0 0 0] as CmdDispatchIndirect2KHR_pInfo = array(Of(&DispatchIndirect2InfoKHR), Fixed(1));
}
CmdDispatchTileQCOM [8 4 4] {
    p_dispatch_tile_info [0 0 0] as CmdDispatchTileQCOM_pDispatchTileInfo = array(Of(&DispatchTileInfoQCOM), Fixed(1));
}
CmdDraw [16 16 16] {}
CmdDrawClusterHUAWEI [12 12 12] {}
CmdDrawClusterIndirectHUAWEI [16 16 16] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdDrawIndexed [20 20 20] {}
CmdDrawIndexedIndirect [24 24 24] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdDrawIndexedIndirect2KHR [8 4 4] {
    p_info [0 0 0] as CmdDrawIndexedIndirect2KHR_pInfo = array(Of(&DrawIndirect2InfoKHR), Fixed(1));
}
CmdDrawIndexedIndirectCount [40 40 40] {
    buffer [0 0 0] = Inline(Handle(9));
    count_buffer [16 16 16] = Inline(Handle(9));
}
CmdDrawIndexedIndirectCount2KHR [8 4 4] {
    p_info [0 0 0] as CmdDrawIndexedIndirectCount2KHR_pInfo = array(Of(&DrawIndirectCount2InfoKHR), Fixed(1));
}
CmdDrawIndirect [24 24 24] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdDrawIndirect2KHR [8 4 4] {
    p_info [0 0 0] as CmdDrawIndirect2KHR_pInfo = array(Of(&DrawIndirect2InfoKHR), Fixed(1));
}
CmdDrawIndirectByteCount2EXT [24 20 20] {
    p_counter_info [8 8 8] as CmdDrawIndirectByteCount2EXT_pCounterInfo = array(Of(&BindTransformFeedbackBuffer2InfoEXT), Fixed(1));
}
CmdDrawIndirectByteCountEXT [32 32 32] {
    counter_buffer [8 8 8] = Inline(Handle(9));
}
CmdDrawIndirectCount [40 40 40] {
    buffer [0 0 0] = Inline(Handle(9));
    count_buffer [16 16 16] = Inline(Handle(9));
}
CmdDrawIndirectCount2KHR [8 4 4] {
    p_info [0 0 0] as CmdDrawIndirectCount2KHR_pInfo = array(Of(&DrawIndirectCount2InfoKHR), Fixed(1));
}
CmdDrawMeshTasksEXT [12 12 12] {}
CmdDrawMeshTasksIndirect2EXT [8 4 4] {
    p_info [0 0 0] as CmdDrawMeshTasksIndirect2EXT_pInfo = array(Of(&DrawIndirect2InfoKHR), Fixed(1));
}
CmdDrawMeshTasksIndirectCount2EXT [8 4 4] {
    p_info [0 0 0] as CmdDrawMeshTasksIndirectCount2EXT_pInfo = array(Of(&DrawIndirectCount2InfoKHR), Fixed(1));
}
CmdDrawMeshTasksIndirectCountEXT [40 40 40] {
    buffer [0 0 0] = Inline(Handle(9));
    count_buffer [16 16 16] = Inline(Handle(9));
}
CmdDrawMeshTasksIndirectCountNV [40 40 40] {
    buffer [0 0 0] = Inline(Handle(9));
    count_buffer [16 16 16] = Inline(Handle(9));
}
CmdDrawMeshTasksIndirectEXT [24 24 24] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdDrawMeshTasksIndirectNV [24 24 24] {
    buffer [0 0 0] = Inline(Handle(9));
}
CmdDrawMeshTasksNV [8 8 8] {}
CmdDrawMultiEXT [32 20 20] {
    p_vertex_info [8 4 4] by draw_count [0 0 0] as CmdDrawMultiEXT_pVertexInfo = array(Plain(8), By32), DOUBTFUL;
}
CmdDrawMultiIndexedEXT [40 24 24] {
    p_index_info [8 4 4] by draw_count [0 0 0] as CmdDrawMultiIndexedEXT_pIndexInfo = array(Plain(12), By32), DOUBTFUL;
    p_vertex_offset [32 20 20] as CmdDrawMultiIndexedEXT_pVertexOffset = array(Plain(4), Fixed(1));
}
CmdEncodeVideoKHR [8 4 4] {
    p_encode_info [0 0 0] as CmdEncodeVideoKHR_pEncodeInfo = array(Of(&VideoEncodeInfoKHR), Fixed(1));
}
CmdEndConditionalRenderingEXT [0 0 0] {}
CmdEndDebugUtilsLabelEXT [0 0 0] {}
CmdEndGpaSampleAMD [16 16 12] {
    gpa_session [0 0 0] = Inline(Handle(1000133000));
}
CmdEndGpaSessionAMD [8 8 8] {
    gpa_session [0 0 0] = Inline(Handle(1000133000));
}
CmdEndPerTileExecutionQCOM [8 4 4] {
    p_per_tile_end_info [0 0 0] as CmdEndPerTileExecutionQCOM_pPerTileEndInfo = array(Of(&PerTileEndInfoQCOM), Fixed(1));
}
CmdEndQuery [16 16 12] {
    query_pool [0 0 0] = Inline(Handle(12));
}
CmdEndQueryIndexedEXT [16 16 16] {
    query_pool [0 0 0] = Inline(Handle(12));
}
CmdEndRenderPass [0 0 0] {}
CmdEndRenderPass2 [8 4 4] {
    p_subpass_end_info [0 0 0] as CmdEndRenderPass2_pSubpassEndInfo = array(Of(&SubpassEndInfo), Fixed(1));
}
CmdEndRendering [0 0 0] {}
CmdEndRendering2KHR [8 4 4] {
    p_rendering_end_info [0 0 0] as CmdEndRendering2KHR_pRenderingEndInfo = array(Of(&RenderingEndInfoKHR), Fixed(1));
}
CmdEndShaderInstrumentationARM [0 0 0] {}
CmdEndTransformFeedback2EXT [16 12 12] {
    p_counter_infos [8 8 8] by counter_range_count [4 4 4] as CmdEndTransformFeedback2EXT_pCounterInfos = array(Of(&BindTransformFeedbackBuffer2InfoEXT), By32);
}
CmdEndTransformFeedbackEXT [24 16 16] {
    p_counter_buffers [8 8 8] by counter_buffer_count [4 4 4] as CmdEndTransformFeedbackEXT_pCounterBuffers = array(Handle(9), By32), DOUBTFUL;
    p_counter_buffer_offsets [16 12 12] by counter_buffer_count [4 4 4] as CmdEndTransformFeedbackEXT_pCounterBufferOffsets = array(Plain(8), By32);
}
CmdEndVideoCodingKHR [8 4 4] {
    p_end_coding_info [0 0 0] as CmdEndVideoCodingKHR_pEndCodingInfo = array(Of(&VideoEndCodingInfoKHR), Fixed(1));
}
CmdExecuteCommands [16 8 8] {
    p_command_buffers [8 4 4] by command_buffer_count [0 0 0] as CmdExecuteCommands_pCommandBuffers = array(Handle(6), By32);
}
CmdExecuteGeneratedCommandsEXT [16 8 8] {
    p_generated_commands_info [8 4 4] as CmdExecuteGeneratedCommandsEXT_pGeneratedCommandsInfo = array(Of(&GeneratedCommandsInfoEXT), Fixed(1));
}
CmdExecuteGeneratedCommandsNV [16 8 8] {
    p_generated_commands_info [8 4 4] as CmdExecuteGeneratedCommandsNV_pGeneratedCommandsInfo = array(Of(&GeneratedCommandsInfoNV), Fixed(1));
}
CmdFillBuffer [32 32 28] {
    dst_buffer [0 0 0] = Inline(Handle(9));
}
CmdFillMemoryKHR [16 12 12] {
    p_dst_range [0 0 0] as CmdFillMemoryKHR_pDstRange = array(Plain(16), Fixed(1));
}
CmdInitializeGraphScratchMemoryAMDX [24 24 24] {
    execution_graph [0 0 0] = Inline(Handle(19));
}
CmdInsertDebugUtilsLabelEXT [8 4 4] {
    p_label_info [0 0 0] as CmdInsertDebugUtilsLabelEXT_pLabelInfo = array(Of(&DebugUtilsLabelEXT), Fixed(1));
}
CmdNextSubpass [4 4 4] {}
CmdNextSubpass2 [16 8 8] {
    p_subpass_begin_info [0 0 0] as CmdNextSubpass2_pSubpassBeginInfo = array(Of(&SubpassBeginInfo), Fixed(1));
    p_subpass_end_info [8 4 4] as CmdNextSubpass2_pSubpassEndInfo = array(Of(&SubpassEndInfo), Fixed(1));
}
CmdOpticalFlowExecuteNV [16 16 12] {
    session [0 0 0] = Inline(Handle(1000464000));
    p_execute_info [8 8 8] as CmdOpticalFlowExecuteNV_pExecuteInfo = array(Of(&OpticalFlowExecuteInfoNV), Fixed(1));
}
CmdPipelineBarrier [56 36 36] {
    p_memory_barriers [16 16 16] by memory_barrier_count [12 12 12] as CmdPipelineBarrier_pMemoryBarriers = array(Of(&MemoryBarrier), By32);
    p_buffer_memory_barriers [32 24 24] by buffer_memory_barrier_count [24 20 20] as CmdPipelineBarrier_pBufferMemoryBarriers = array(Of(&BufferMemoryBarrier), By32);
    p_image_memory_barriers [48 32 32] by image_memory_barrier_count [40 28 28] as CmdPipelineBarrier_pImageMemoryBarriers = array(Of(&ImageMemoryBarrier), By32);
}
CmdPipelineBarrier2 [8 4 4] {
    p_dependency_info [0 0 0] as CmdPipelineBarrier2_pDependencyInfo = array(Of(&DependencyInfo), Fixed(1));
}
CmdPreprocessGeneratedCommandsEXT [16 8 8] {
    p_generated_commands_info [0 0 0] as CmdPreprocessGeneratedCommandsEXT_pGeneratedCommandsInfo = array(Of(&GeneratedCommandsInfoEXT), Fixed(1));
    state_command_buffer [8 4 4] = Inline(Handle(6));
}
CmdPreprocessGeneratedCommandsNV [8 4 4] {
    p_generated_commands_info [0 0 0] as CmdPreprocessGeneratedCommandsNV_pGeneratedCommandsInfo = array(Of(&GeneratedCommandsInfoNV), Fixed(1));
}
CmdPushConstants [32 24 24] {
    layout [0 0 0] = Inline(Handle(17));
    p_values [24 20 20] by size [16 16 16] as CmdPushConstants_pValues = array(Plain(1), By32);
}
CmdPushConstants2 [8 4 4] {
    p_push_constants_info [0 0 0] as CmdPushConstants2_pPushConstantsInfo = array(Of(&PushConstantsInfo), Fixed(1));
}
CmdPushDataEXT [8 4 4] {
    p_push_data_info [0 0 0] as CmdPushDataEXT_pPushDataInfo = array(Of(&PushDataInfoEXT), Fixed(1));
}
CmdPushDescriptorSet [32 32 24] {
    layout [8 8 4] = Inline(Handle(17));
    p_descriptor_writes [24 24 20] by descriptor_write_count [20 20 16] as CmdPushDescriptorSet_pDescriptorWrites = array(Of(&WriteDescriptorSet), By32);
}
CmdPushDescriptorSet2 [8 4 4] {
    p_push_descriptor_set_info [0 0 0] as CmdPushDescriptorSet2_pPushDescriptorSetInfo = array(Of(&PushDescriptorSetInfo), Fixed(1));
}
CmdPushDescriptorSetWithTemplate [32 24 24] {
    descriptor_update_template [0 0 0] = Inline(Handle(1000085000));
    layout [8 8 8] = Inline(Handle(17));
    p_data [24 20 20] as CmdPushDescriptorSetWithTemplate_pData = array(Plain(1), Unknown), DOUBTFUL;
}
CmdPushDescriptorSetWithTemplate2 [8 4 4] {
    p_push_descriptor_set_with_template_info [0 0 0] as CmdPushDescriptorSetWithTemplate2_pPushDescriptorSetWithTemplateInfo = array(Of(&PushDescriptorSetWithTemplateInfo), Fixed(1));
}
CmdResetEvent [16 16 12] {
    event [0 0 0] = Inline(Handle(11));
}
CmdResetEvent2 [16 16 16] {
    event [0 0 0] = Inline(Handle(11));
}
CmdResetQueryPool [16 16 16] {
    query_pool [0 0 0] = Inline(Handle(12));
}
CmdResolveImage [40 40 32] {
    src_image [0 0 0] = Inline(Handle(10));
    dst_image [16 16 12] = Inline(Handle(10));
    p_regions [32 32 28] by region_count [28 28 24] as CmdResolveImage_pRegions = array(Plain(68), By32);
}
CmdResolveImage2 [8 4 4] {
    p_resolve_image_info [0 0 0] as CmdResolveImage2_pResolveImageInfo = array(Of(&ResolveImageInfo2), Fixed(1));
}
CmdSetAlphaToCoverageEnableEXT [4 4 4] {}
CmdSetAlphaToOneEnableEXT [4 4 4] {}
CmdSetAttachmentFeedbackLoopEnableEXT [4 4 4] {}
CmdSetBlendConstants [8 4 4] {
    blend_constants [0 0 0] as CmdSetBlendConstants_blendConstants = array(Plain(4), Fixed(4));
}
CmdSetCheckpointNV [8 4 4] {
    p_checkpoint_marker [0 0 0] as CmdSetCheckpointNV_pCheckpointMarker = array(Plain(1), Unknown), DOUBTFUL;
}
CmdSetCoarseSampleOrderNV [16 12 12] {
    p_custom_sample_orders [8 8 8] by custom_sample_order_count [4 4 4] as CmdSetCoarseSampleOrderNV_pCustomSampleOrders = array(Of(&CoarseSampleOrderCustomNV), By32);
}
CmdSetColorBlendAdvancedEXT [16 12 12] {
    p_color_blend_advanced [8 8 8] by attachment_count [4 4 4] as CmdSetColorBlendAdvancedEXT_pColorBlendAdvanced = array(Plain(20), By32);
}
CmdSetColorBlendEnableEXT [16 12 12] {
    p_color_blend_enables [8 8 8] by attachment_count [4 4 4] as CmdSetColorBlendEnableEXT_pColorBlendEnables = array(Plain(4), By32);
}
CmdSetColorBlendEquationEXT [16 12 12] {
    p_color_blend_equations [8 8 8] by attachment_count [4 4 4] as CmdSetColorBlendEquationEXT_pColorBlendEquations = array(Plain(24), By32);
}
CmdSetColorWriteEnableEXT [16 8 8] {
    p_color_write_enables [8 4 4] by attachment_count [0 0 0] as CmdSetColorWriteEnableEXT_pColorWriteEnables = array(Plain(4), By32);
}
CmdSetColorWriteMaskEXT [16 12 12] {
    p_color_write_masks [8 8 8] by attachment_count [4 4 4] as CmdSetColorWriteMaskEXT_pColorWriteMasks = array(Plain(4), By32);
}
CmdSetComputeOccupancyPriorityNV [8 4 4] {
    p_parameters [0 0 0] as CmdSetComputeOccupancyPriorityNV_pParameters = array(Of(&ComputeOccupancyPriorityParametersNV), Fixed(1));
}
CmdSetConservativeRasterizationModeEXT [4 4 4] {}
CmdSetCoverageModulationModeNV [4 4 4] {}
CmdSetCoverageModulationTableEnableNV [4 4 4] {}
CmdSetCoverageModulationTableNV [16 8 8] {
    p_coverage_modulation_table [8 4 4] by coverage_modulation_table_count [0 0 0] as CmdSetCoverageModulationTableNV_pCoverageModulationTable = array(Plain(4), By32);
}
CmdSetCoverageReductionModeNV [4 4 4] {}
CmdSetCoverageToColorEnableNV [4 4 4] {}
CmdSetCoverageToColorLocationNV [4 4 4] {}
CmdSetCullMode [4 4 4] {}
CmdSetDepthBias [12 12 12] {}
CmdSetDepthBias2EXT [8 4 4] {
    p_depth_bias_info [0 0 0] as CmdSetDepthBias2EXT_pDepthBiasInfo = array(Of(&DepthBiasInfoEXT), Fixed(1));
}
CmdSetDepthBiasEnable [4 4 4] {}
CmdSetDepthBounds [8 8 8] {}
CmdSetDepthBoundsTestEnable [4 4 4] {}
CmdSetDepthClampEnableEXT [4 4 4] {}
CmdSetDepthClampRangeEXT [16 8 8] {
    p_depth_clamp_range [8 4 4] as CmdSetDepthClampRangeEXT_pDepthClampRange = array(Plain(8), Fixed(1));
}
CmdSetDepthClipEnableEXT [4 4 4] {}
CmdSetDepthClipNegativeOneToOneEXT [4 4 4] {}
CmdSetDepthCompareOp [4 4 4] {}
CmdSetDepthTestEnable [4 4 4] {}
CmdSetDepthWriteEnable [4 4 4] {}
CmdSetDescriptorBufferOffsets2EXT [8 4 4] {
    p_set_descriptor_buffer_offsets_info [0 0 0] as CmdSetDescriptorBufferOffsets2EXT_pSetDescriptorBufferOffsetsInfo = array(Of(&SetDescriptorBufferOffsetsInfoEXT), Fixed(1));
}
CmdSetDescriptorBufferOffsetsEXT [40 32 28] {
    layout [8 8 4] = Inline(Handle(17));
    p_buffer_indices [24 24 20] by set_count [20 20 16] as CmdSetDescriptorBufferOffsetsEXT_pBufferIndices = array(Plain(4), By32);
    p_offsets [32 28 24] by set_count [20 20 16] as CmdSetDescriptorBufferOffsetsEXT_pOffsets = array(Plain(8), By32);
}
CmdSetDeviceMask [4 4 4] {}
CmdSetDiscardRectangleEXT [16 12 12] {
    p_discard_rectangles [8 8 8] by discard_rectangle_count [4 4 4] as CmdSetDiscardRectangleEXT_pDiscardRectangles = array(Plain(16), By32);
}
CmdSetDiscardRectangleEnableEXT [4 4 4] {}
CmdSetDiscardRectangleModeEXT [4 4 4] {}
CmdSetDispatchParametersARM [8 4 4] {
    p_dispatch_parameters [0 0 0] as CmdSetDispatchParametersARM_pDispatchParameters = array(Of(&DispatchParametersARM), Fixed(1));
}
CmdSetEvent [16 16 12] {
    event [0 0 0] = Inline(Handle(11));
}
CmdSetEvent2 [16 16 12] {
    event [0 0 0] = Inline(Handle(11));
    p_dependency_info [8 8 8] as CmdSetEvent2_pDependencyInfo = array(Of(&DependencyInfo), Fixed(1));
}
CmdSetExclusiveScissorEnableNV [16 12 12] {
    p_exclusive_scissor_enables [8 8 8] by exclusive_scissor_count [4 4 4] as CmdSetExclusiveScissorEnableNV_pExclusiveScissorEnables = array(Plain(4), By32);
}
CmdSetExclusiveScissorNV [16 12 12] {
    p_exclusive_scissors [8 8 8] by exclusive_scissor_count [4 4 4] as CmdSetExclusiveScissorNV_pExclusiveScissors = array(Plain(16), By32);
}
CmdSetExtraPrimitiveOverestimationSizeEXT [4 4 4] {}
CmdSetFragmentShadingRateEnumNV [16 8 8] {
    combiner_ops [8 4 4] as CmdSetFragmentShadingRateEnumNV_combinerOps = array(Plain(4), Fixed(2));
}
CmdSetFragmentShadingRateKHR [16 8 8] {
    p_fragment_size [0 0 0] as CmdSetFragmentShadingRateKHR_pFragmentSize = array(Plain(8), Fixed(1));
    combiner_ops [8 4 4] as CmdSetFragmentShadingRateKHR_combinerOps = array(Plain(4), Fixed(2));
}
CmdSetFrontFace [4 4 4] {}
CmdSetLineRasterizationModeEXT [4 4 4] {}
CmdSetLineStipple [8 8 8] {}
CmdSetLineStippleEnableEXT [4 4 4] {}
CmdSetLineWidth [4 4 4] {}
CmdSetLogicOpEXT [4 4 4] {}
CmdSetLogicOpEnableEXT [4 4 4] {}
CmdSetPatchControlPointsEXT [4 4 4] {}
CmdSetPerformanceMarkerINTEL [8 4 4] {
    p_marker_info [0 0 0] as CmdSetPerformanceMarkerINTEL_pMarkerInfo = array(Of(&PerformanceMarkerInfoINTEL), Fixed(1));
}
CmdSetPerformanceOverrideINTEL [8 4 4] {
    p_override_info [0 0 0] as CmdSetPerformanceOverrideINTEL_pOverrideInfo = array(Of(&PerformanceOverrideInfoINTEL), Fixed(1));
}
CmdSetPerformanceStreamMarkerINTEL [8 4 4] {
    p_marker_info [0 0 0] as CmdSetPerformanceStreamMarkerINTEL_pMarkerInfo = array(Of(&PerformanceStreamMarkerInfoINTEL), Fixed(1));
}
CmdSetPolygonModeEXT [4 4 4] {}
CmdSetPrimitiveRestartEnable [4 4 4] {}
CmdSetPrimitiveRestartIndexEXT [4 4 4] {}
CmdSetPrimitiveTopology [4 4 4] {}
CmdSetProvokingVertexModeEXT [4 4 4] {}
CmdSetRasterizationSamplesEXT [4 4 4] {}
CmdSetRasterizationStreamEXT [4 4 4] {}
CmdSetRasterizerDiscardEnable [4 4 4] {}
CmdSetRayTracingPipelineStackSizeKHR [4 4 4] {}
CmdSetRenderingAttachmentLocations [8 4 4] {
    p_location_info [0 0 0] as CmdSetRenderingAttachmentLocations_pLocationInfo = array(Of(&RenderingAttachmentLocationInfo), Fixed(1));
}
CmdSetRenderingInputAttachmentIndices [8 4 4] {
    p_input_attachment_index_info [0 0 0] as CmdSetRenderingInputAttachmentIndices_pInputAttachmentIndexInfo = array(Of(&RenderingInputAttachmentIndexInfo), Fixed(1));
}
CmdSetRepresentativeFragmentTestEnableNV [4 4 4] {}
CmdSetSampleLocationsEXT [8 4 4] {
    p_sample_locations_info [0 0 0] as CmdSetSampleLocationsEXT_pSampleLocationsInfo = array(Of(&SampleLocationsInfoEXT), Fixed(1));
}
CmdSetSampleLocationsEnableEXT [4 4 4] {}
CmdSetSampleMaskEXT [16 8 8] {
    p_sample_mask [8 4 4] as CmdSetSampleMaskEXT_pSampleMask = array(Plain(4), Unknown);
}
CmdSetScissor [16 12 12] {
    p_scissors [8 8 8] by scissor_count [4 4 4] as CmdSetScissor_pScissors = array(Plain(16), By32);
}
CmdSetScissorWithCount [16 8 8] {
    p_scissors [8 4 4] by scissor_count [0 0 0] as CmdSetScissorWithCount_pScissors = array(Plain(16), By32);
}
CmdSetShadingRateImageEnableNV [4 4 4] {}
CmdSetStencilCompareMask [8 8 8] {}
CmdSetStencilOp [20 20 20] {}
CmdSetStencilReference [8 8 8] {}
CmdSetStencilTestEnable [4 4 4] {}
CmdSetStencilWriteMask [8 8 8] {}
CmdSetTessellationDomainOriginEXT [4 4 4] {}
CmdSetVertexInputEXT [32 16 16] {
    p_vertex_binding_descriptions [8 4 4] by vertex_binding_description_count [0 0 0] as CmdSetVertexInputEXT_pVertexBindingDescriptions = array(Of(&VertexInputBindingDescription2EXT), By32);
    p_vertex_attribute_descriptions [24 12 12] by vertex_attribute_description_count [16 8 8] as CmdSetVertexInputEXT_pVertexAttributeDescriptions = array(Of(&VertexInputAttributeDescription2EXT), By32);
}
CmdSetViewport [16 12 12] {
    p_viewports [8 8 8] by viewport_count [4 4 4] as CmdSetViewport_pViewports = array(Plain(24), By32);
}
CmdSetViewportShadingRatePaletteNV [16 12 12] {
    p_shading_rate_palettes [8 8 8] by viewport_count [4 4 4] as CmdSetViewportShadingRatePaletteNV_pShadingRatePalettes = array(Of(&ShadingRatePaletteNV), By32);
}
CmdSetViewportSwizzleNV [16 12 12] {
    p_viewport_swizzles [8 8 8] by viewport_count [4 4 4] as CmdSetViewportSwizzleNV_pViewportSwizzles = array(Plain(16), By32);
}
CmdSetViewportWScalingEnableNV [4 4 4] {}
CmdSetViewportWScalingNV [16 12 12] {
    p_viewport_w_scalings [8 8 8] by viewport_count [4 4 4] as CmdSetViewportWScalingNV_pViewportWScalings = array(Plain(8), By32);
}
CmdSetViewportWithCount [16 8 8] {
    p_viewports [8 4 4] by viewport_count [0 0 0] as CmdSetViewportWithCount_pViewports = array(Plain(24), By32);
}
CmdSubpassShadingHUAWEI [0 0 0] {}
CmdTraceRaysIndirect2KHR [8 8 8] {}
CmdTraceRaysIndirectKHR [40 24 24] {
    p_raygen_shader_binding_table [0 0 0] as CmdTraceRaysIndirectKHR_pRaygenShaderBindingTable = array(Plain(24), Fixed(1));
    p_miss_shader_binding_table [8 4 4] as CmdTraceRaysIndirectKHR_pMissShaderBindingTable = array(Plain(24), Fixed(1));
    p_hit_shader_binding_table [16 8 8] as CmdTraceRaysIndirectKHR_pHitShaderBindingTable = array(Plain(24), Fixed(1));
    p_callable_shader_binding_table [24 12 12] as CmdTraceRaysIndirectKHR_pCallableShaderBindingTable = array(Plain(24), Fixed(1));
}
CmdTraceRaysKHR [48 28 28] {
    p_raygen_shader_binding_table [0 0 0] as CmdTraceRaysKHR_pRaygenShaderBindingTable = array(Plain(24), Fixed(1));
    p_miss_shader_binding_table [8 4 4] as CmdTraceRaysKHR_pMissShaderBindingTable = array(Plain(24), Fixed(1));
    p_hit_shader_binding_table [16 8 8] as CmdTraceRaysKHR_pHitShaderBindingTable = array(Plain(24), Fixed(1));
    p_callable_shader_binding_table [24 12 12] as CmdTraceRaysKHR_pCallableShaderBindingTable = array(Plain(24), Fixed(1));
}
CmdTraceRaysNV [104 104 100] {
    raygen_shader_binding_table_buffer [0 0 0] = Inline(Handle(9));
    miss_shader_binding_table_buffer [16 16 16] = Inline(Handle(9));
    hit_shader_binding_table_buffer [40 40 40] = Inline(Handle(9));
    callable_shader_binding_table_buffer [64 64 64] = Inline(Handle(9));
}
CmdUpdateBuffer [32 32 28] {
    dst_buffer [0 0 0] = Inline(Handle(9));
    p_data [24 24 24] by data_size [16 16 16] as CmdUpdateBuffer_pData = array(Plain(1), By64);
}
CmdUpdateMemoryKHR [32 24 20] {
    p_dst_range [0 0 0] as CmdUpdateMemoryKHR_pDstRange = array(Plain(16), Fixed(1));
    p_data [24 16 16] by data_size [16 8 8] as CmdUpdateMemoryKHR_pData = array(Plain(1), By64);
}
CmdUpdatePipelineIndirectBufferNV [16 16 12] {
    pipeline [8 8 4] = Inline(Handle(19));
}
CmdWaitEvents [72 40 40] {
    p_events [8 4 4] by event_count [0 0 0] as CmdWaitEvents_pEvents = array(Handle(11), By32);
    p_memory_barriers [32 20 20] by memory_barrier_count [24 16 16] as CmdWaitEvents_pMemoryBarriers = array(Of(&MemoryBarrier), By32);
    p_buffer_memory_barriers [48 28 28] by buffer_memory_barrier_count [40 24 24] as CmdWaitEvents_pBufferMemoryBarriers = array(Of(&BufferMemoryBarrier), By32);
    p_image_memory_barriers [64 36 36] by image_memory_barrier_count [56 32 32] as CmdWaitEvents_pImageMemoryBarriers = array(Of(&ImageMemoryBarrier), By32);
}
CmdWaitEvents2 [24 12 12] {
    p_events [8 4 4] by event_count [0 0 0] as CmdWaitEvents2_pEvents = array(Handle(11), By32);
    p_dependency_infos [16 8 8] by event_count [0 0 0] as CmdWaitEvents2_pDependencyInfos = array(Of(&DependencyInfo), By32);
}
CmdWriteAccelerationStructuresPropertiesKHR [40 32 24] {
    p_acceleration_structures [8 4 4] by acceleration_structure_count [0 0 0] as CmdWriteAccelerationStructuresPropertiesKHR_pAccelerationStructures = array(Handle(1000150000), By32);
    query_pool [24 16 12] = Inline(Handle(12));
}
CmdWriteAccelerationStructuresPropertiesNV [40 32 24] {
    p_acceleration_structures [8 4 4] by acceleration_structure_count [0 0 0] as CmdWriteAccelerationStructuresPropertiesNV_pAccelerationStructures = array(Handle(1000165000), By32);
    query_pool [24 16 12] = Inline(Handle(12));
}
CmdWriteBufferMarker2AMD [32 32 28] {
    dst_buffer [8 8 8] = Inline(Handle(9));
}
CmdWriteBufferMarkerAMD [32 32 24] {
    dst_buffer [8 8 4] = Inline(Handle(9));
}
CmdWriteMarkerToMemoryAMD [8 4 4] {
    p_info [0 0 0] as CmdWriteMarkerToMemoryAMD_pInfo = array(Of(&MemoryMarkerInfoAMD), Fixed(1));
}
CmdWriteMicromapsPropertiesEXT [40 32 24] {
    p_micromaps [8 4 4] by micromap_count [0 0 0] as CmdWriteMicromapsPropertiesEXT_pMicromaps = array(Handle(1000396000), By32);
    query_pool [24 16 12] = Inline(Handle(12));
}
CmdWriteTimestamp [24 24 16] {
    query_pool [8 8 4] = Inline(Handle(12));
}
CmdWriteTimestamp2 [24 24 20] {
    query_pool [8 8 8] = Inline(Handle(12));
}
EndCommandBuffer [0 0 0] {}
ResetCommandBuffer [4 4 4] {}
}}}

macro_rules! other_structures { ($callback:ident) => { $callback! {
AccelerationStructureBuildSizesInfoKHR = 1000150020 [40 32 32]
AccelerationStructureCaptureDescriptorDataInfoEXT = 1000316009 [32 24 24]
AccelerationStructureCreateInfo2KHR = 1000318015 [48 40 36]
AccelerationStructureCreateInfoKHR = 1000150017 [64 56 48]
AccelerationStructureCreateInfoNV = 1000165001 [64 48 44]
AccelerationStructureDeviceAddressInfoKHR = 1000150002 [24 16 16]
AccelerationStructureMemoryRequirementsInfoNV = 1000165008 [32 24 20]
AccelerationStructureMotionInfoNV = 1000327002 [24 16 16]
AccelerationStructureVersionInfoKHR = 1000150009 [24 12 12]
AcquireNextImageInfoKHR = 1000060010 [56 48 44]
AcquireProfilingLockInfoKHR = 1000116004 [32 24 20]
AmigoProfilingSubmitInfoSEC = 1000485001 [32 24 24]
AndroidHardwareBufferFormatProperties2ANDROID = 1000129006 [72 64 60]
AndroidHardwareBufferFormatPropertiesANDROID = 1000129002 [72 64 56]
AndroidHardwareBufferFormatResolvePropertiesANDROID = 1000468002 [24 12 12]
AndroidHardwareBufferPropertiesANDROID = 1000129001 [32 24 20]
AndroidHardwareBufferUsageANDROID = 1000129000 [24 16 16]
AndroidSurfaceCreateInfoKHR = 1000008000 [32 16 16]
AntiLagDataAMD = 1000476001 [32 20 20]
AntiLagPresentationInfoAMD = 1000476002 [32 24 20]
ApplicationInfo = 0 [48 28 28]
AttachmentDescription2 = 1000109000 [56 44 44]
AttachmentDescriptionStencilLayout = 1000241002 [24 16 16]
AttachmentReference2 = 1000109001 [32 20 20]
AttachmentReferenceStencilLayout = 1000241001 [24 12 12]
BindAccelerationStructureMemoryInfoNV = 1000165006 [56 40 40]
BindBufferMemoryDeviceGroupInfo = 1000060013 [32 16 16]
BindBufferMemoryInfo = 1000157000 [40 32 32]
BindDataGraphPipelineSessionMemoryInfoARM = 1000507005 [48 40 40]
BindImageMemoryDeviceGroupInfo = 1000060014 [48 24 24]
BindImageMemoryInfo = 1000157001 [40 32 32]
BindImageMemorySwapchainInfoKHR = 1000060009 [32 24 20]
BindImagePlaneMemoryInfo = 1000156002 [24 12 12]
BindMemoryStatus = 1000545002 [24 12 12]
BindSparseInfo = 7 [96 48 48]
BindTensorMemoryInfoARM = 1000460002 [40 32 32]
BindVideoSessionMemoryInfoKHR = 1000023004 [48 40 36]
BufferCaptureDescriptorDataInfoEXT = 1000316005 [24 16 16]
BufferCollectionBufferCreateInfoFUCHSIA = 1000366005 [32 24 20]
BufferCollectionConstraintsInfoFUCHSIA = 1000366009 [40 28 28]
BufferCollectionImageCreateInfoFUCHSIA = 1000366002 [32 24 20]
BufferCollectionPropertiesFUCHSIA = 1000366003 [104 80 76]
BufferConstraintsInfoFUCHSIA = 1000366004 [120 80 76]
BufferCreateInfo = 12 [56 40 36]
BufferDeviceAddressCreateInfoEXT = 1000244002 [24 16 16]
BufferDeviceAddressInfo = 1000244001 [24 16 16]
BufferMemoryRequirementsInfo2 = 1000146000 [24 16 16]
BufferOpaqueCaptureAddressCreateInfo = 1000257002 [24 16 16]
BufferViewCreateInfo = 13 [56 48 40]
CalibratedTimestampInfoKHR = 1000184000 [24 12 12]
CheckpointData2NV = 1000314009 [32 24 20]
CheckpointDataNV = 1000206000 [32 16 16]
ClusterAccelerationStructureClustersBottomLevelInputNV = 1000569002 [24 16 16]
ClusterAccelerationStructureMoveObjectsInputNV = 1000569004 [32 24 24]
ClusterAccelerationStructureTriangleClusterInputNV = 1000569003 [48 40 40]
CommandBufferAllocateInfo = 40 [32 24 24]
CommandBufferSubmitInfo = 1000314006 [32 16 16]
CommandPoolCreateInfo = 39 [24 16 16]
CooperativeMatrixFlexibleDimensionsPropertiesNV = 1000593001 [56 48 48]
CooperativeMatrixProperties2EXT = 1000659002 [48 36 36]
CooperativeMatrixPropertiesKHR = 1000506001 [56 44 44]
CooperativeMatrixPropertiesNV = 1000249001 [48 40 40]
CooperativeVectorPropertiesNV = 1000491002 [40 32 32]
CopyDescriptorSet = 36 [56 48 44]
CopyImageToImageInfo = 1000270007 [64 56 44]
CopyImageToMemoryInfo = 1000270004 [48 40 32]
CopyMemoryToImageInfo = 1000270005 [48 40 32]
CuFunctionCreateInfoNVX = 1000029001 [32 24 20]
CuModuleCreateInfoNVX = 1000029000 [32 16 16]
CuModuleTexturingModeCreateInfoNVX = 1000029004 [24 12 12]
CudaFunctionCreateInfoNV = 1000307001 [32 24 20]
CudaModuleCreateInfoNV = 1000307000 [32 16 16]
D3D12FenceSubmitInfoKHR = 1000078002 [48 24 24]
DataGraphOpticalFlowImageFormatInfoARM = 1000631003 [24 12 12]
DataGraphOpticalFlowImageFormatPropertiesARM = 1000631004 [24 12 12]
DataGraphPipelineBuiltinModelCreateInfoQCOM = 1000629001 [24 12 12]
DataGraphPipelineCompilerControlCreateInfoARM = 1000507010 [24 12 12]
DataGraphPipelineConstantARM = 1000507003 [32 16 16]
DataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM = 1000507015 [32 20 20]
DataGraphPipelineCreateInfoARM = 1000507000 [48 32 32]
DataGraphPipelineIdentifierCreateInfoARM = 1000507013 [32 16 16]
DataGraphPipelineInfoARM = 1000507009 [24 16 16]
DataGraphPipelineNeuralStatisticsCreateInfoARM = 1000676000 [24 12 12]
DataGraphPipelineOpticalFlowCreateInfoARM = 1000631002 [56 44 44]
DataGraphPipelinePropertyQueryResultARM = 1000507008 [40 24 24]
DataGraphPipelineResourceInfoARM = 1000507002 [32 20 20]
DataGraphPipelineResourceInfoImageLayoutARM = 1000631006 [24 12 12]
DataGraphPipelineSessionBindPointRequirementARM = 1000507012 [32 20 20]
DataGraphPipelineSessionBindPointRequirementsInfoARM = 1000507011 [24 16 16]
DataGraphPipelineSessionCreateInfoARM = 1000507001 [32 24 24]
DataGraphPipelineSessionMemoryRequirementsInfoARM = 1000507004 [32 24 24]
DataGraphPipelineSessionNeuralStatisticsCreateInfoARM = 1000676001 [24 12 12]
DataGraphPipelineShaderModuleCreateInfoARM = 1000507007 [56 32 32]
DataGraphPipelineSingleNodeConnectionARM = 1000631008 [32 20 20]
DataGraphPipelineSingleNodeCreateInfoARM = 1000631007 [32 20 20]
DataGraphProcessingEngineCreateInfoARM = 1000507016 [32 16 16]
DebugMarkerObjectNameInfoEXT = 1000022000 [40 32 24]
DebugMarkerObjectTagInfoEXT = 1000022001 [56 40 36]
DebugReportCallbackCreateInfoEXT = 1000011000 [40 20 20]
DebugUtilsMessengerCallbackDataEXT = 1000128003 [96 48 48]
DebugUtilsMessengerCreateInfoEXT = 1000128004 [48 28 28]
DebugUtilsObjectTagInfoEXT = 1000128001 [56 40 36]
DedicatedAllocationBufferCreateInfoNV = 1000026001 [24 12 12]
DedicatedAllocationImageCreateInfoNV = 1000026000 [24 12 12]
DedicatedAllocationMemoryAllocateInfoNV = 1000026002 [32 24 24]
DescriptorAddressInfoEXT = 1000316003 [40 32 28]
DescriptorGetInfoEXT = 1000316004 [32 24 20]
DescriptorGetTensorInfoARM = 1000460020 [24 16 16]
DescriptorPoolCreateInfo = 33 [40 24 24]
DescriptorPoolInlineUniformBlockCreateInfo = 1000138003 [24 12 12]
DescriptorSetAllocateInfo = 34 [40 24 24]
DescriptorSetBindingReferenceVALVE = 1000420001 [32 24 20]
DescriptorSetLayoutBindingFlagsCreateInfo = 1000161000 [32 16 16]
DescriptorSetLayoutCreateInfo = 32 [32 20 20]
DescriptorSetLayoutHostMappingInfoVALVE = 1000420002 [32 16 16]
DescriptorSetLayoutSupport = 1000168001 [24 12 12]
DescriptorSetVariableDescriptorCountAllocateInfo = 1000161003 [32 16 16]
DescriptorSetVariableDescriptorCountLayoutSupport = 1000161004 [24 12 12]
DescriptorUpdateTemplateCreateInfo = 1000085000 [72 56 48]
DeviceAddressBindingCallbackDataEXT = 1000354001 [48 40 32]
DeviceBufferMemoryRequirements = 1000413002 [24 12 12]
DeviceCreateInfo = 3 [72 40 40]
DeviceDeviceMemoryReportCreateInfoEXT = 1000284001 [40 20 20]
DeviceDiagnosticsConfigCreateInfoNV = 1000300001 [24 12 12]
DeviceEventInfoEXT = 1000091001 [24 12 12]
DeviceFaultCountsEXT = 1000341001 [32 24 24]
DeviceFaultDebugInfoKHR = 1000573003 [32 16 16]
DeviceFaultInfoEXT = 1000341002 [296 276 276]
DeviceFaultInfoKHR = 1000573002 [608 600 588]
DeviceFaultShaderAbortMessageInfoKHR = 1000233001 [32 24 20]
DeviceGroupBindSparseInfo = 1000060006 [24 16 16]
DeviceGroupDeviceCreateInfo = 1000070001 [32 16 16]
DeviceGroupPresentCapabilitiesKHR = 1000060007 [152 140 140]
DeviceGroupPresentInfoKHR = 1000060011 [40 20 20]
DeviceGroupSubmitInfo = 1000060005 [64 32 32]
DeviceGroupSwapchainCreateInfoKHR = 1000060012 [24 12 12]
DeviceImageMemoryRequirements = 1000413003 [32 16 16]
DeviceImageSubresourceInfo = 1000470004 [32 16 16]
DeviceMemoryOpaqueCaptureAddressInfo = 1000257004 [24 16 16]
DeviceMemoryOverallocationCreateInfoAMD = 1000189000 [24 12 12]
DeviceMemoryReportCallbackDataEXT = 1000284002 [64 56 48]
DevicePipelineBinaryInternalCacheControlKHR = 1000483008 [24 12 12]
DevicePrivateDataCreateInfo = 1000295001 [24 12 12]
DeviceQueueCreateInfo = 2 [40 24 24]
DeviceQueueGlobalPriorityCreateInfo = 1000174000 [24 12 12]
DeviceQueueInfo2 = 1000145003 [32 20 20]
DeviceQueueShaderCoreControlCreateInfoARM = 1000417000 [24 12 12]
DeviceTensorMemoryRequirementsARM = 1000460010 [24 12 12]
DirectDriverLoadingInfoLUNARG = 1000459000 [32 16 16]
DirectDriverLoadingListLUNARG = 1000459001 [32 20 20]
DirectFBSurfaceCreateInfoEXT = 1000346000 [40 20 20]
DisplayEventInfoEXT = 1000091002 [24 12 12]
DisplayModeCreateInfoKHR = 1000002000 [32 24 24]
DisplayModeProperties2KHR = 1000121002 [40 32 28]
DisplayModeStereoPropertiesNV = 1000551001 [24 12 12]
DisplayNativeHdrSurfaceCapabilitiesAMD = 1000213000 [24 12 12]
DisplayPlaneCapabilities2KHR = 1000121004 [88 76 76]
DisplayPlaneInfo2KHR = 1000121003 [32 24 20]
DisplayPlaneProperties2KHR = 1000121001 [32 24 20]
DisplayPowerInfoEXT = 1000091000 [24 12 12]
DisplayPresentInfoKHR = 1000003000 [56 44 44]
DisplayProperties2KHR = 1000121000 [64 48 48]
DisplaySurfaceCreateInfoKHR = 1000002001 [64 56 48]
DisplaySurfaceStereoCreateInfoNV = 1000551000 [24 12 12]
DrmFormatModifierPropertiesList2EXT = 1000158006 [32 16 16]
DrmFormatModifierPropertiesListEXT = 1000158000 [32 16 16]
EventCreateInfo = 10 [24 12 12]
ExecutionGraphPipelineCreateInfoAMDX = 1000134003 [64 48 44]
ExecutionGraphPipelineScratchSizeAMDX = 1000134002 [40 32 32]
ExportFenceCreateInfo = 1000113000 [24 12 12]
ExportMemoryAllocateInfo = 1000072002 [24 12 12]
ExportMemoryAllocateInfoNV = 1000056001 [24 12 12]
ExportMetalObjectCreateInfoEXT = 1000311000 [24 12 12]
ExportMetalObjectsInfoEXT = 1000311001 [16 8 8]
ExportSemaphoreCreateInfo = 1000077000 [24 12 12]
ExternalBufferProperties = 1000071003 [32 20 20]
ExternalComputeQueueCreateInfoNV = 1000556001 [24 12 12]
ExternalComputeQueueDataParamsNV = 1000556002 [24 12 12]
ExternalComputeQueueDeviceCreateInfoNV = 1000556000 [24 12 12]
ExternalFenceProperties = 1000112001 [32 20 20]
ExternalFormatQNX = 1000529003 [24 16 16]
ExternalImageFormatProperties = 1000071001 [32 20 20]
ExternalMemoryBufferCreateInfo = 1000072000 [24 12 12]
ExternalMemoryImageCreateInfo = 1000072001 [24 12 12]
ExternalMemoryImageCreateInfoNV = 1000056000 [24 12 12]
ExternalMemoryTensorCreateInfoARM = 1000460017 [24 12 12]
ExternalSemaphoreProperties = 1000076001 [32 20 20]
ExternalTensorPropertiesARM = 1000460016 [32 20 20]
FenceCreateInfo = 8 [24 12 12]
FenceGetFdInfoKHR = 1000115001 [32 24 20]
FenceGetWin32HandleInfoKHR = 1000114002 [32 24 20]
FilterCubicImageViewImageFormatPropertiesEXT = 1000170001 [24 16 16]
FormatProperties2 = 1000059002 [32 20 20]
FormatProperties3 = 1000360000 [40 32 32]
FormatProperties4KHR = 1000668000 [40 32 32]
FragmentShadingRateAttachmentInfoKHR = 1000226000 [32 20 20]
FrameBoundaryEXT = 1000375001 [88 56 52]
FrameBoundaryTensorsARM = 1000460023 [32 16 16]
FramebufferAttachmentImageInfo = 1000108002 [48 36 36]
FramebufferAttachmentsCreateInfo = 1000108001 [32 16 16]
FramebufferCreateInfo = 37 [64 48 40]
FramebufferMixedSamplesCombinationNV = 1000250002 [32 24 24]
GeneratedCommandsMemoryRequirementsInfoEXT = 1000572002 [40 32 32]
GeneratedCommandsMemoryRequirementsInfoNV = 1000277006 [48 40 32]
GetLatencyMarkerInfoNV = 1000505003 [32 16 16]
GpaDeviceClockModeInfoAMD = 1000133004 [32 20 20]
GpaDeviceGetClockInfoAMD = 1000133006 [32 24 24]
GpaSessionCreateInfoAMD = 1000133003 [24 16 16]
HdrMetadataEXT = 1000105000 [64 56 56]
HdrVividDynamicMetadataHUAWEI = 1000590001 [32 16 16]
HeadlessSurfaceCreateInfoEXT = 1000256000 [24 12 12]
HostImageCopyDevicePerformanceQuery = 1000270009 [24 16 16]
HostImageLayoutTransitionInfo = 1000270006 [56 48 44]
IOSSurfaceCreateInfoMVK = 1000122000 [32 16 16]
ImageAlignmentControlCreateInfoMESA = 1000575002 [24 12 12]
ImageCaptureDescriptorDataInfoEXT = 1000316006 [24 16 16]
ImageCompressionControlEXT = 1000338001 [32 20 20]
ImageCompressionPropertiesEXT = 1000338004 [24 16 16]
ImageConstraintsInfoFUCHSIA = 1000366006 [80 48 48]
ImageCreateFlags2CreateInfoKHR = 1000668001 [24 16 16]
ImageCreateInfo = 14 [88 68 68]
ImageDescriptorInfoEXT = 1000135001 [32 16 16]
ImageDrmFormatModifierExplicitCreateInfoEXT = 1000158004 [40 24 24]
ImageDrmFormatModifierListCreateInfoEXT = 1000158003 [32 16 16]
ImageDrmFormatModifierPropertiesEXT = 1000158005 [24 16 16]
ImageFormatConstraintsInfoFUCHSIA = 1000366007 [136 104 100]
ImageFormatListCreateInfo = 1000147000 [32 16 16]
ImageFormatProperties2 = 1000059003 [48 40 40]
ImageMemoryRequirementsInfo2 = 1000146001 [24 16 16]
ImagePlaneMemoryRequirementsInfo = 1000156003 [24 12 12]
ImageSparseMemoryRequirementsInfo2 = 1000146002 [24 16 16]
ImageStencilUsage2CreateInfoKHR = 1000668005 [24 16 16]
ImageStencilUsageCreateInfo = 1000246000 [24 12 12]
ImageSubresource2 = 1000338003 [32 20 20]
ImageSwapchainCreateInfoKHR = 1000060008 [24 16 16]
ImageTilingControlCreateInfoEXT = 1000687001 [24 12 12]
ImageToMemoryCopy = 1000270003 [72 60 60]
ImageUsageFlags2CreateInfoKHR = 1000668002 [24 16 16]
ImageViewASTCDecodeModeEXT = 1000067000 [24 12 12]
ImageViewAddressPropertiesNVX = 1000030001 [32 24 24]
ImageViewCaptureDescriptorDataInfoEXT = 1000316007 [24 16 16]
ImageViewCreateInfo = 15 [80 72 64]
ImageViewHandleInfoNVX = 1000030000 [40 32 28]
ImageViewMinLodCreateInfoEXT = 1000391001 [24 12 12]
ImageViewSampleWeightCreateInfoQCOM = 1000440002 [40 28 28]
ImageViewSlicedCreateInfoEXT = 1000418001 [24 16 16]
ImageViewUsage2CreateInfoKHR = 1000668003 [24 16 16]
ImageViewUsageCreateInfo = 1000117002 [24 12 12]
ImportAndroidHardwareBufferInfoANDROID = 1000129003 [24 12 12]
ImportFenceFdInfoKHR = 1000115000 [40 32 28]
ImportMemoryBufferCollectionFUCHSIA = 1000366001 [32 24 20]
ImportMemoryFdInfoKHR = 1000074000 [24 16 16]
ImportMemoryHostPointerInfoEXT = 1000178000 [32 16 16]
ImportMemoryMetalHandleInfoEXT = 1000602000 [32 16 16]
ImportNativeBufferInfoOHOS = 1000452003 [24 12 12]
ImportScreenBufferInfoQNX = 1000529002 [24 12 12]
ImportSemaphoreFdInfoKHR = 1000079000 [40 32 28]
IndirectCommandsLayoutCreateInfoEXT = 1000572006 [56 40 36]
IndirectCommandsLayoutCreateInfoNV = 1000277004 [56 32 32]
IndirectCommandsLayoutPushDataTokenNV = 1000135012 [24 16 16]
IndirectCommandsLayoutTokenEXT = 1000572007 [40 20 20]
IndirectCommandsLayoutTokenNV = 1000277003 [88 72 64]
IndirectExecutionSetCreateInfoEXT = 1000572003 [32 16 16]
IndirectExecutionSetPipelineInfoEXT = 1000572010 [32 24 20]
IndirectExecutionSetShaderInfoEXT = 1000572011 [56 32 32]
IndirectExecutionSetShaderLayoutInfoEXT = 1000572012 [32 16 16]
InitializePerformanceApiInfoINTEL = 1000210001 [24 12 12]
InstanceCreateInfo = 1 [64 32 32]
LatencySleepInfoNV = 1000505001 [32 24 24]
LatencySleepModeInfoNV = 1000505000 [32 20 20]
LatencySubmissionPresentIdNV = 1000505005 [24 16 16]
LatencySurfaceCapabilitiesNV = 1000505008 [32 16 16]
LatencyTimingsFrameReportNV = 1000505004 [128 120 120]
LayerSettingsCreateInfoEXT = 1000496000 [32 16 16]
MacOSSurfaceCreateInfoMVK = 1000123000 [32 16 16]
MappedMemoryRange = 6 [40 32 32]
MemoryAllocateFlagsInfo = 1000060000 [24 16 16]
MemoryAllocateInfo = 5 [32 24 20]
MemoryDedicatedAllocateInfo = 1000127001 [32 24 24]
MemoryDedicatedAllocateInfoTensorARM = 1000460014 [24 16 16]
MemoryDedicatedRequirements = 1000127000 [24 16 16]
MemoryFdPropertiesKHR = 1000074001 [24 12 12]
MemoryGetAndroidHardwareBufferInfoANDROID = 1000129004 [24 16 16]
MemoryGetFdInfoKHR = 1000074002 [32 24 20]
MemoryGetMetalHandleInfoEXT = 1000602002 [32 24 20]
MemoryGetNativeBufferInfoOHOS = 1000452004 [24 16 16]
MemoryGetRemoteAddressInfoNV = 1000371000 [32 24 20]
MemoryGetWin32HandleInfoKHR = 1000073003 [32 24 20]
MemoryGetZirconHandleInfoFUCHSIA = 1000364002 [32 24 20]
MemoryHostPointerPropertiesEXT = 1000178001 [24 12 12]
MemoryMapInfo = 1000271000 [48 40 36]
MemoryMapPlacedInfoEXT = 1000272002 [24 12 12]
MemoryMetalHandlePropertiesEXT = 1000602001 [24 12 12]
MemoryOpaqueCaptureAddressAllocateInfo = 1000257003 [24 16 16]
MemoryPriorityAllocateInfoEXT = 1000238001 [24 12 12]
MemoryRequirements2 = 1000146003 [40 32 28]
MemoryToImageCopy = 1000270002 [72 60 60]
MemoryUnmapInfo = 1000271001 [32 24 20]
MemoryWin32HandlePropertiesKHR = 1000073002 [24 12 12]
MemoryZirconHandlePropertiesFUCHSIA = 1000364001 [24 12 12]
MetalSurfaceCreateInfoEXT = 1000217000 [32 16 16]
MicromapBuildSizesInfoEXT = 1000396008 [40 32 28]
MicromapCreateInfoEXT = 1000396007 [64 56 48]
MicromapVersionInfoEXT = 1000396001 [24 12 12]
MultisamplePropertiesEXT = 1000143004 [24 16 16]
MutableDescriptorTypeCreateInfoEXT = 1000351002 [32 16 16]
NativeBufferFormatPropertiesOHOS = 1000452002 [72 64 56]
NativeBufferPropertiesOHOS = 1000452001 [32 24 20]
NativeBufferUsageOHOS = 1000452000 [24 16 16]
OpaqueCaptureDataCreateInfoEXT = 1000135007 [24 12 12]
OpticalFlowImageFormatInfoNV = 1000464002 [24 12 12]
OpticalFlowImageFormatPropertiesNV = 1000464003 [24 12 12]
OpticalFlowSessionCreateInfoNV = 1000464004 [56 44 44]
OpticalFlowSessionCreatePrivateDataInfoNV = 1000464010 [32 20 20]
OutOfBandQueueTypeInfoNV = 1000505006 [24 12 12]
PastPresentationTimingEXT = 1000208007 [72 56 48]
PastPresentationTimingInfoEXT = 1000208005 [32 24 20]
PastPresentationTimingPropertiesEXT = 1000208006 [48 32 32]
PerfHintInfoQCOM = 1000302000 [24 16 16]
PerformanceConfigurationAcquireInfoINTEL = 1000210005 [24 12 12]
PerformanceCounterARM = 1000605002 [24 12 12]
PerformanceCounterDescriptionARM = 1000605003 [280 268 268]
PerformanceCounterDescriptionKHR = 1000116006 [792 780 780]
PerformanceCounterKHR = 1000116005 [48 36 36]
PerformanceQuerySubmitInfoKHR = 1000116003 [24 12 12]
PhysicalDevice16BitStorageFeatures = 1000083000 [32 24 24]
PhysicalDevice4444FormatsFeaturesEXT = 1000340000 [24 16 16]
PhysicalDevice8BitStorageFeatures = 1000177000 [32 20 20]
PhysicalDeviceASTCDecodeFeaturesEXT = 1000067001 [24 12 12]
PhysicalDeviceAccelerationStructureFeaturesKHR = 1000150013 [40 28 28]
PhysicalDeviceAccelerationStructurePropertiesKHR = 1000150014 [64 56 52]
PhysicalDeviceAddressBindingReportFeaturesEXT = 1000354000 [24 12 12]
PhysicalDeviceAmigoProfilingFeaturesSEC = 1000485000 [24 12 12]
PhysicalDeviceAntiLagFeaturesAMD = 1000476000 [24 12 12]
PhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT = 1000524000 [24 12 12]
PhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT = 1000339000 [24 12 12]
PhysicalDeviceBlendOperationAdvancedFeaturesEXT = 1000148000 [24 12 12]
PhysicalDeviceBlendOperationAdvancedPropertiesEXT = 1000148001 [40 32 32]
PhysicalDeviceBorderColorSwizzleFeaturesEXT = 1000411000 [24 16 16]
PhysicalDeviceBufferDeviceAddressFeatures = 1000257000 [32 20 20]
PhysicalDeviceBufferDeviceAddressFeaturesEXT = 1000244000 [32 20 20]
PhysicalDeviceClusterAccelerationStructureFeaturesNV = 1000569000 [24 12 12]
PhysicalDeviceClusterAccelerationStructurePropertiesNV = 1000569001 [48 40 40]
PhysicalDeviceClusterCullingShaderFeaturesHUAWEI = 1000404000 [24 16 16]
PhysicalDeviceClusterCullingShaderPropertiesHUAWEI = 1000404001 [56 48 44]
PhysicalDeviceClusterCullingShaderVrsFeaturesHUAWEI = 1000404002 [24 12 12]
PhysicalDeviceCoherentMemoryFeaturesAMD = 1000229000 [24 12 12]
PhysicalDeviceColorWriteEnableFeaturesEXT = 1000381000 [24 12 12]
PhysicalDeviceCommandBufferInheritanceFeaturesNV = 1000559000 [24 12 12]
PhysicalDeviceComputeOccupancyPriorityFeaturesNV = 1000645001 [24 12 12]
PhysicalDeviceComputeShaderDerivativesFeaturesKHR = 1000201000 [24 16 16]
PhysicalDeviceComputeShaderDerivativesPropertiesKHR = 1000511000 [24 12 12]
PhysicalDeviceConditionalRenderingFeaturesEXT = 1000081001 [24 16 16]
PhysicalDeviceConservativeRasterizationPropertiesEXT = 1000101000 [56 44 44]
PhysicalDeviceCooperativeMatrix2FeaturesNV = 1000593000 [48 36 36]
PhysicalDeviceCooperativeMatrix2PropertiesNV = 1000593002 [32 20 20]
PhysicalDeviceCooperativeMatrixConversionFeaturesQCOM = 1000172000 [24 12 12]
PhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV = 1000689000 [24 12 12]
PhysicalDeviceCooperativeMatrixFeaturesKHR = 1000506000 [24 16 16]
PhysicalDeviceCooperativeMatrixFeaturesNV = 1000249000 [24 16 16]
PhysicalDeviceCooperativeMatrixInfo2EXT = 1000659001 [32 24 24]
PhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT = 1000659000 [40 28 28]
PhysicalDeviceCooperativeMatrixPropertiesKHR = 1000506002 [24 12 12]
PhysicalDeviceCooperativeMatrixPropertiesNV = 1000249002 [24 12 12]
PhysicalDeviceCooperativeVectorFeaturesNV = 1000491000 [24 16 16]
PhysicalDeviceCooperativeVectorPropertiesNV = 1000491001 [32 24 24]
PhysicalDeviceCopyMemoryIndirectFeaturesKHR = 1000549000 [24 16 16]
PhysicalDeviceCopyMemoryIndirectFeaturesNV = 1000426000 [24 12 12]
PhysicalDeviceCopyMemoryIndirectPropertiesKHR = 1000426001 [24 12 12]
PhysicalDeviceCornerSampledImageFeaturesNV = 1000050000 [24 12 12]
PhysicalDeviceCoverageReductionModeFeaturesNV = 1000250000 [24 12 12]
PhysicalDeviceCubicClampFeaturesQCOM = 1000521000 [24 12 12]
PhysicalDeviceCubicWeightsFeaturesQCOM = 1000519001 [24 12 12]
PhysicalDeviceCudaKernelLaunchFeaturesNV = 1000307003 [24 12 12]
PhysicalDeviceCudaKernelLaunchPropertiesNV = 1000307004 [24 16 16]
PhysicalDeviceCustomBorderColorFeaturesEXT = 1000287002 [24 16 16]
PhysicalDeviceCustomBorderColorPropertiesEXT = 1000287001 [24 12 12]
PhysicalDeviceCustomResolveFeaturesEXT = 1000628000 [24 12 12]
PhysicalDeviceDataGraphFeaturesARM = 1000507006 [40 28 28]
PhysicalDeviceDataGraphModelFeaturesQCOM = 1000629000 [24 12 12]
PhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM = 1000676002 [24 12 12]
PhysicalDeviceDataGraphOpticalFlowFeaturesARM = 1000631000 [24 12 12]
PhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV = 1000240000 [24 12 12]
PhysicalDeviceDenseGeometryFormatFeaturesAMDX = 1000478000 [24 12 12]
PhysicalDeviceDepthBiasControlFeaturesEXT = 1000283000 [32 24 24]
PhysicalDeviceDepthClampControlFeaturesEXT = 1000582000 [24 12 12]
PhysicalDeviceDepthClampZeroOneFeaturesKHR = 1000421000 [24 12 12]
PhysicalDeviceDepthClipControlFeaturesEXT = 1000355000 [24 12 12]
PhysicalDeviceDepthClipEnableFeaturesEXT = 1000102000 [24 12 12]
PhysicalDeviceDepthStencilResolveProperties = 1000199000 [32 24 24]
PhysicalDeviceDescriptorBufferDensityMapPropertiesEXT = 1000316001 [24 12 12]
PhysicalDeviceDescriptorBufferFeaturesEXT = 1000316002 [32 24 24]
PhysicalDeviceDescriptorBufferPropertiesEXT = 1000316000 [256 168 164]
PhysicalDeviceDescriptorBufferTensorFeaturesARM = 1000460018 [24 12 12]
PhysicalDeviceDescriptorBufferTensorPropertiesARM = 1000460019 [40 20 20]
PhysicalDeviceDescriptorHeapFeaturesEXT = 1000135009 [24 16 16]
PhysicalDeviceDescriptorHeapPropertiesEXT = 1000135008 [152 144 140]
PhysicalDeviceDescriptorHeapTensorPropertiesARM = 1000135014 [40 32 28]
PhysicalDeviceDescriptorIndexingFeatures = 1000161001 [96 88 88]
PhysicalDeviceDescriptorIndexingProperties = 1000161002 [112 100 100]
PhysicalDeviceDescriptorPoolOverallocationFeaturesNV = 1000546000 [24 12 12]
PhysicalDeviceDescriptorSetHostMappingFeaturesVALVE = 1000420000 [24 12 12]
PhysicalDeviceDeviceAddressCommandsFeaturesKHR = 1000318006 [24 12 12]
PhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV = 1000428000 [32 20 20]
PhysicalDeviceDeviceGeneratedCommandsFeaturesEXT = 1000572000 [24 16 16]
PhysicalDeviceDeviceGeneratedCommandsFeaturesNV = 1000277007 [24 12 12]
PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT = 1000572001 [64 56 56]
PhysicalDeviceDeviceGeneratedCommandsPropertiesNV = 1000277000 [56 44 44]
PhysicalDeviceDeviceMemoryReportFeaturesEXT = 1000284000 [24 12 12]
PhysicalDeviceDiagnosticsConfigFeaturesNV = 1000300000 [24 12 12]
PhysicalDeviceDiscardRectanglePropertiesEXT = 1000099000 [24 12 12]
PhysicalDeviceDisplacementMicromapFeaturesNV = 1000397000 [24 12 12]
PhysicalDeviceDisplacementMicromapPropertiesNV = 1000397001 [24 12 12]
PhysicalDeviceDriverProperties = 1000196000 [536 528 528]
PhysicalDeviceDrmPropertiesEXT = 1000353000 [56 48 48]
PhysicalDeviceDynamicRenderingFeatures = 1000044003 [24 12 12]
PhysicalDeviceDynamicRenderingLocalReadFeatures = 1000232000 [24 12 12]
PhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT = 1000499000 [24 12 12]
PhysicalDeviceElapsedTimerQueryFeaturesQCOM = 1000173000 [24 12 12]
PhysicalDeviceExclusiveScissorFeaturesNV = 1000205002 [24 12 12]
PhysicalDeviceExtendedDynamicState2FeaturesEXT = 1000377000 [32 20 20]
PhysicalDeviceExtendedDynamicState3FeaturesEXT = 1000455000 [144 132 132]
PhysicalDeviceExtendedDynamicState3PropertiesEXT = 1000455001 [24 12 12]
PhysicalDeviceExtendedDynamicStateFeaturesEXT = 1000267000 [24 12 12]
PhysicalDeviceExtendedFlagsFeaturesKHR = 1000668004 [24 12 12]
PhysicalDeviceExtendedSparseAddressSpaceFeaturesNV = 1000492000 [24 12 12]
PhysicalDeviceExtendedSparseAddressSpacePropertiesNV = 1000492001 [32 24 24]
PhysicalDeviceExternalBufferInfo = 1000071002 [32 20 20]
PhysicalDeviceExternalComputeQueuePropertiesNV = 1000556003 [24 16 16]
PhysicalDeviceExternalFenceInfo = 1000112000 [24 12 12]
PhysicalDeviceExternalFormatResolveFeaturesANDROID = 1000468000 [24 12 12]
PhysicalDeviceExternalFormatResolvePropertiesANDROID = 1000468001 [32 20 20]
PhysicalDeviceExternalImageFormatInfo = 1000071000 [24 12 12]
PhysicalDeviceExternalMemoryHostPropertiesEXT = 1000178002 [24 16 16]
PhysicalDeviceExternalMemoryRDMAFeaturesNV = 1000371001 [24 12 12]
PhysicalDeviceExternalMemoryScreenBufferFeaturesQNX = 1000529004 [24 12 12]
PhysicalDeviceExternalSemaphoreInfo = 1000076000 [24 12 12]
PhysicalDeviceExternalTensorInfoARM = 1000460015 [40 24 24]
PhysicalDeviceFaultFeaturesEXT = 1000341000 [24 16 16]
PhysicalDeviceFaultFeaturesKHR = 1000573000 [32 24 24]
PhysicalDeviceFaultPropertiesKHR = 1000573001 [24 12 12]
PhysicalDeviceFeatures2 = 1000059000 [240 228 228]
PhysicalDeviceFloatControlsProperties = 1000197000 [88 76 76]
PhysicalDeviceFormatPackFeaturesARM = 1000609000 [24 12 12]
PhysicalDeviceFragmentDensityMap2FeaturesEXT = 1000332000 [24 12 12]
PhysicalDeviceFragmentDensityMap2PropertiesEXT = 1000332001 [32 24 24]
PhysicalDeviceFragmentDensityMapFeaturesEXT = 1000218000 [32 20 20]
PhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE = 1000611000 [24 12 12]
PhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE = 1000611001 [24 12 12]
PhysicalDeviceFragmentDensityMapOffsetFeaturesEXT = 1000425000 [24 12 12]
PhysicalDeviceFragmentDensityMapOffsetPropertiesEXT = 1000425001 [24 16 16]
PhysicalDeviceFragmentDensityMapPropertiesEXT = 1000218001 [40 28 28]
PhysicalDeviceFragmentShaderBarycentricFeaturesKHR = 1000203000 [24 12 12]
PhysicalDeviceFragmentShaderBarycentricPropertiesKHR = 1000322000 [24 12 12]
PhysicalDeviceFragmentShaderInterlockFeaturesEXT = 1000251000 [32 20 20]
PhysicalDeviceFragmentShadingRateEnumsFeaturesNV = 1000326001 [32 20 20]
PhysicalDeviceFragmentShadingRateEnumsPropertiesNV = 1000326000 [24 12 12]
PhysicalDeviceFragmentShadingRateFeaturesKHR = 1000226003 [32 20 20]
PhysicalDeviceFragmentShadingRateKHR = 1000226004 [32 20 20]
PhysicalDeviceFragmentShadingRatePropertiesKHR = 1000226002 [96 88 88]
PhysicalDeviceFrameBoundaryFeaturesEXT = 1000375000 [24 12 12]
PhysicalDeviceGlobalPriorityQueryFeatures = 1000388000 [24 12 12]
PhysicalDeviceGpaFeaturesAMD = 1000133000 [32 24 24]
PhysicalDeviceGpaProperties2AMD = 1000133005 [24 12 12]
PhysicalDeviceGpaPropertiesAMD = 1000133001 [48 40 32]
PhysicalDeviceGraphicsPipelineLibraryFeaturesEXT = 1000320000 [24 12 12]
PhysicalDeviceGraphicsPipelineLibraryPropertiesEXT = 1000320001 [24 16 16]
PhysicalDeviceGroupProperties = 1000070000 [288 144 144]
PhysicalDeviceHdrVividFeaturesHUAWEI = 1000590000 [24 12 12]
PhysicalDeviceHostImageCopyFeatures = 1000270000 [24 12 12]
PhysicalDeviceHostImageCopyProperties = 1000270001 [72 44 44]
PhysicalDeviceHostQueryResetFeatures = 1000261000 [24 12 12]
PhysicalDeviceIDProperties = 1000071004 [64 56 56]
PhysicalDeviceImage2DViewOf3DFeaturesEXT = 1000393000 [24 16 16]
PhysicalDeviceImageAlignmentControlFeaturesMESA = 1000575000 [24 12 12]
PhysicalDeviceImageAlignmentControlPropertiesMESA = 1000575001 [24 12 12]
PhysicalDeviceImageCompressionControlFeaturesEXT = 1000338000 [24 12 12]
PhysicalDeviceImageCompressionControlSwapchainFeaturesEXT = 1000437000 [24 12 12]
PhysicalDeviceImageDrmFormatModifierInfoEXT = 1000158002 [40 32 28]
PhysicalDeviceImageFormatInfo2 = 1000059004 [40 28 28]
PhysicalDeviceImageProcessing2FeaturesQCOM = 1000518000 [24 12 12]
PhysicalDeviceImageProcessing2PropertiesQCOM = 1000518001 [24 16 16]
PhysicalDeviceImageProcessing3FeaturesQCOM = 1000303000 [32 20 20]
PhysicalDeviceImageProcessingFeaturesQCOM = 1000440000 [32 20 20]
PhysicalDeviceImageProcessingPropertiesQCOM = 1000440001 [48 36 36]
PhysicalDeviceImageRobustnessFeatures = 1000335000 [24 12 12]
PhysicalDeviceImageSlicedViewOf3DFeaturesEXT = 1000418000 [24 12 12]
PhysicalDeviceImageTilingControlFeaturesEXT = 1000687000 [24 12 12]
PhysicalDeviceImageViewImageFormatInfoEXT = 1000170000 [24 12 12]
PhysicalDeviceImageViewMinLodFeaturesEXT = 1000391000 [24 12 12]
PhysicalDeviceImagelessFramebufferFeatures = 1000108000 [24 12 12]
PhysicalDeviceIndexTypeUint8Features = 1000265000 [24 12 12]
PhysicalDeviceInheritedViewportScissorFeaturesNV = 1000278000 [24 12 12]
PhysicalDeviceInlineUniformBlockFeatures = 1000138000 [24 16 16]
PhysicalDeviceInlineUniformBlockProperties = 1000138001 [40 28 28]
PhysicalDeviceInternallySynchronizedQueuesFeaturesKHR = 1000504000 [24 12 12]
PhysicalDeviceInvocationMaskFeaturesHUAWEI = 1000370000 [24 12 12]
PhysicalDeviceLayeredApiPropertiesKHR = 1000562003 [288 276 276]
PhysicalDeviceLayeredApiPropertiesListKHR = 1000562002 [32 16 16]
PhysicalDeviceLayeredApiVulkanPropertiesKHR = 1000562004 [856 832 816]
PhysicalDeviceLayeredDriverPropertiesMSFT = 1000530000 [24 12 12]
PhysicalDeviceLegacyDitheringFeaturesEXT = 1000465000 [24 12 12]
PhysicalDeviceLegacyVertexAttributesFeaturesEXT = 1000495000 [24 12 12]
PhysicalDeviceLegacyVertexAttributesPropertiesEXT = 1000495001 [24 12 12]
PhysicalDeviceLineRasterizationFeatures = 1000259000 [40 32 32]
PhysicalDeviceLineRasterizationProperties = 1000259002 [24 12 12]
PhysicalDeviceLinearColorAttachmentFeaturesNV = 1000430000 [24 12 12]
PhysicalDeviceMaintenance10FeaturesKHR = 1000630000 [24 12 12]
PhysicalDeviceMaintenance10PropertiesKHR = 1000630001 [32 20 20]
PhysicalDeviceMaintenance11FeaturesKHR = 1000657000 [24 12 12]
PhysicalDeviceMaintenance3Properties = 1000168000 [32 24 20]
PhysicalDeviceMaintenance4Features = 1000413000 [24 12 12]
PhysicalDeviceMaintenance4Properties = 1000413001 [24 16 16]
PhysicalDeviceMaintenance5Features = 1000470000 [24 12 12]
PhysicalDeviceMaintenance5Properties = 1000470001 [40 32 32]
PhysicalDeviceMaintenance6Features = 1000545000 [24 12 12]
PhysicalDeviceMaintenance6Properties = 1000545001 [32 20 20]
PhysicalDeviceMaintenance7FeaturesKHR = 1000562000 [24 12 12]
PhysicalDeviceMaintenance7PropertiesKHR = 1000562001 [48 40 40]
PhysicalDeviceMaintenance8FeaturesKHR = 1000574000 [24 12 12]
PhysicalDeviceMaintenance9FeaturesKHR = 1000584000 [24 12 12]
PhysicalDeviceMaintenance9PropertiesKHR = 1000584001 [24 16 16]
PhysicalDeviceMapMemoryPlacedFeaturesEXT = 1000272000 [32 20 20]
PhysicalDeviceMapMemoryPlacedPropertiesEXT = 1000272001 [24 16 16]
PhysicalDeviceMemoryBudgetPropertiesEXT = 1000237000 [272 264 264]
PhysicalDeviceMemoryDecompressionFeaturesEXT = 1000427000 [24 12 12]
PhysicalDeviceMemoryDecompressionPropertiesEXT = 1000427001 [32 24 24]
PhysicalDeviceMemoryPriorityFeaturesEXT = 1000238000 [24 12 12]
PhysicalDeviceMemoryProperties2 = 1000059006 [536 528 464]
PhysicalDeviceMeshShaderFeaturesEXT = 1000328000 [40 28 28]
PhysicalDeviceMeshShaderFeaturesNV = 1000202000 [24 16 16]
PhysicalDeviceMeshShaderPropertiesEXT = 1000328001 [160 152 152]
PhysicalDeviceMeshShaderPropertiesNV = 1000202001 [88 76 76]
PhysicalDeviceMultiDrawFeaturesEXT = 1000392000 [24 12 12]
PhysicalDeviceMultiDrawPropertiesEXT = 1000392001 [24 12 12]
PhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT = 1000376000 [24 12 12]
PhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT = 1000616000 [24 12 12]
PhysicalDeviceMultiviewFeatures = 1000053001 [32 20 20]
PhysicalDeviceMultiviewPerViewAttributesPropertiesNVX = 1000097000 [24 12 12]
PhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM = 1000510000 [24 12 12]
PhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM = 1000488000 [24 12 12]
PhysicalDeviceMultiviewProperties = 1000053002 [24 16 16]
PhysicalDeviceMutableDescriptorTypeFeaturesEXT = 1000351000 [24 12 12]
PhysicalDeviceNestedCommandBufferFeaturesEXT = 1000451000 [32 20 20]
PhysicalDeviceNestedCommandBufferPropertiesEXT = 1000451001 [24 12 12]
PhysicalDeviceNonSeamlessCubeMapFeaturesEXT = 1000422000 [24 12 12]
PhysicalDeviceOpacityMicromapFeaturesEXT = 1000396005 [32 20 20]
PhysicalDeviceOpacityMicromapFeaturesKHR = 1000623000 [24 12 12]
PhysicalDeviceOpacityMicromapPropertiesEXT = 1000396006 [24 16 16]
PhysicalDeviceOpacityMicromapPropertiesKHR = 1000623001 [40 32 28]
PhysicalDeviceOpticalFlowFeaturesNV = 1000464000 [24 12 12]
PhysicalDeviceOpticalFlowPropertiesNV = 1000464001 [64 52 52]
PhysicalDevicePCIBusInfoPropertiesEXT = 1000212000 [32 24 24]
PhysicalDevicePageableDeviceLocalMemoryFeaturesEXT = 1000412000 [24 12 12]
PhysicalDevicePartitionedAccelerationStructureFeaturesNV = 1000570000 [24 12 12]
PhysicalDevicePartitionedAccelerationStructurePropertiesNV = 1000570001 [24 12 12]
PhysicalDevicePerStageDescriptorSetFeaturesNV = 1000516000 [24 16 16]
PhysicalDevicePerformanceCountersByRegionFeaturesARM = 1000605000 [24 12 12]
PhysicalDevicePerformanceCountersByRegionPropertiesARM = 1000605001 [40 32 32]
PhysicalDevicePerformanceQueryFeaturesKHR = 1000116000 [24 16 16]
PhysicalDevicePerformanceQueryPropertiesKHR = 1000116001 [24 12 12]
PhysicalDevicePipelineBinaryFeaturesKHR = 1000483000 [24 12 12]
PhysicalDevicePipelineBinaryPropertiesKHR = 1000483004 [40 28 28]
PhysicalDevicePipelineCacheIncrementalModeFeaturesSEC = 1000637000 [24 12 12]
PhysicalDevicePipelineCreationCacheControlFeatures = 1000297000 [24 12 12]
PhysicalDevicePipelineExecutablePropertiesFeaturesKHR = 1000269000 [24 12 12]
PhysicalDevicePipelineLibraryGroupHandlesFeaturesEXT = 1000498000 [24 12 12]
PhysicalDevicePipelineOpacityMicromapFeaturesARM = 1000596000 [24 12 12]
PhysicalDevicePipelinePropertiesFeaturesEXT = 1000372001 [24 12 12]
PhysicalDevicePipelineProtectedAccessFeatures = 1000466000 [24 12 12]
PhysicalDevicePipelineRobustnessFeatures = 1000068001 [24 12 12]
PhysicalDevicePipelineRobustnessProperties = 1000068002 [32 24 24]
PhysicalDevicePointClippingProperties = 1000117000 [24 12 12]
PhysicalDevicePortabilitySubsetFeaturesKHR = 1000163000 [80 68 68]
PhysicalDevicePortabilitySubsetPropertiesKHR = 1000163001 [24 12 12]
PhysicalDevicePresentBarrierFeaturesNV = 1000292000 [24 12 12]
PhysicalDevicePresentId2FeaturesKHR = 1000479002 [24 12 12]
PhysicalDevicePresentIdFeaturesKHR = 1000294001 [24 12 12]
PhysicalDevicePresentMeteringFeaturesNV = 1000613001 [24 12 12]
PhysicalDevicePresentModeFifoLatestReadyFeaturesKHR = 1000361000 [24 12 12]
PhysicalDevicePresentTimingFeaturesEXT = 1000208000 [32 20 20]
PhysicalDevicePresentWait2FeaturesKHR = 1000480001 [24 12 12]
PhysicalDevicePresentWaitFeaturesKHR = 1000248000 [24 12 12]
PhysicalDevicePrimitiveRestartIndexFeaturesEXT = 1000678000 [24 12 12]
PhysicalDevicePrimitiveTopologyListRestartFeaturesEXT = 1000356000 [24 16 16]
PhysicalDevicePrimitivesGeneratedQueryFeaturesEXT = 1000382000 [32 20 20]
PhysicalDevicePrivateDataFeatures = 1000295000 [24 12 12]
PhysicalDeviceProperties2 = 1000059001 [840 824 808]
PhysicalDeviceProtectedMemoryFeatures = 1000145001 [24 12 12]
PhysicalDeviceProtectedMemoryProperties = 1000145002 [24 12 12]
PhysicalDeviceProvokingVertexFeaturesEXT = 1000254000 [24 16 16]
PhysicalDeviceProvokingVertexPropertiesEXT = 1000254002 [24 16 16]
PhysicalDevicePushConstantBankFeaturesNV = 1000580001 [24 12 12]
PhysicalDevicePushConstantBankPropertiesNV = 1000580002 [32 24 24]
PhysicalDevicePushDescriptorProperties = 1000080000 [24 12 12]
PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM = 1000507019 [24 16 16]
PhysicalDeviceQueuePerfHintFeaturesQCOM = 1000302001 [24 12 12]
PhysicalDeviceQueuePerfHintPropertiesQCOM = 1000302002 [24 12 12]
PhysicalDeviceRGBA10X6FormatsFeaturesEXT = 1000344000 [24 12 12]
PhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT = 1000342000 [32 20 20]
PhysicalDeviceRawAccessChainsFeaturesNV = 1000555000 [24 12 12]
PhysicalDeviceRayQueryFeaturesKHR = 1000348013 [24 12 12]
PhysicalDeviceRayTracingInvocationReorderFeaturesEXT = 1000581000 [24 12 12]
PhysicalDeviceRayTracingInvocationReorderFeaturesNV = 1000490000 [24 12 12]
PhysicalDeviceRayTracingInvocationReorderPropertiesEXT = 1000581001 [24 16 16]
PhysicalDeviceRayTracingInvocationReorderPropertiesNV = 1000490001 [24 12 12]
PhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV = 1000429008 [24 16 16]
PhysicalDeviceRayTracingMaintenance1FeaturesKHR = 1000386000 [24 16 16]
PhysicalDeviceRayTracingMotionBlurFeaturesNV = 1000327001 [24 16 16]
PhysicalDeviceRayTracingPipelineFeaturesKHR = 1000347000 [40 28 28]
PhysicalDeviceRayTracingPipelinePropertiesKHR = 1000347001 [48 40 40]
PhysicalDeviceRayTracingPositionFetchFeaturesKHR = 1000481000 [24 12 12]
PhysicalDeviceRayTracingPropertiesNV = 1000165009 [64 56 52]
PhysicalDeviceRayTracingValidationFeaturesNV = 1000568000 [24 12 12]
PhysicalDeviceRelaxedLineRasterizationFeaturesIMG = 1000110000 [24 12 12]
PhysicalDeviceRenderPassStripedFeaturesARM = 1000424000 [24 12 12]
PhysicalDeviceRenderPassStripedPropertiesARM = 1000424001 [32 20 20]
PhysicalDeviceRepresentativeFragmentTestFeaturesNV = 1000166000 [24 12 12]
PhysicalDeviceRobustness2FeaturesKHR = 1000286000 [32 20 20]
PhysicalDeviceRobustness2PropertiesKHR = 1000286001 [32 24 24]
PhysicalDeviceSampleLocationsPropertiesEXT = 1000143003 [48 36 36]
PhysicalDeviceSamplerFilterMinmaxProperties = 1000130000 [24 16 16]
PhysicalDeviceSamplerYcbcrConversionFeatures = 1000156004 [24 12 12]
PhysicalDeviceScalarBlockLayoutFeatures = 1000221000 [24 12 12]
PhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM = 1000417004 [32 20 20]
PhysicalDeviceSchedulingControlsFeaturesARM = 1000417001 [24 12 12]
PhysicalDeviceSchedulingControlsPropertiesARM = 1000417002 [24 16 16]
PhysicalDeviceSeparateDepthStencilLayoutsFeatures = 1000241000 [24 12 12]
PhysicalDeviceShader64BitIndexingFeaturesEXT = 1000627000 [24 12 12]
PhysicalDeviceShaderAbortFeaturesKHR = 1000233000 [24 12 12]
PhysicalDeviceShaderAbortPropertiesKHR = 1000233002 [24 16 16]
PhysicalDeviceShaderAtomicFloat16VectorFeaturesNV = 1000563000 [24 12 12]
PhysicalDeviceShaderAtomicFloat2FeaturesEXT = 1000273000 [64 56 56]
PhysicalDeviceShaderAtomicFloatFeaturesEXT = 1000260000 [64 56 56]
PhysicalDeviceShaderAtomicInt64Features = 1000180000 [24 16 16]
PhysicalDeviceShaderBfloat16FeaturesKHR = 1000141000 [32 20 20]
PhysicalDeviceShaderClockFeaturesKHR = 1000181000 [24 16 16]
PhysicalDeviceShaderConstantDataFeaturesKHR = 1000231000 [24 12 12]
PhysicalDeviceShaderCoreBuiltinsFeaturesARM = 1000497000 [24 12 12]
PhysicalDeviceShaderCoreBuiltinsPropertiesARM = 1000497001 [32 24 24]
PhysicalDeviceShaderCoreProperties2AMD = 1000227000 [24 16 16]
PhysicalDeviceShaderCorePropertiesAMD = 1000185000 [72 64 64]
PhysicalDeviceShaderCorePropertiesARM = 1000415000 [32 20 20]
PhysicalDeviceShaderDemoteToHelperInvocationFeatures = 1000276000 [24 12 12]
PhysicalDeviceShaderDrawParametersFeatures = 1000063000 [24 12 12]
PhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD = 1000321000 [24 12 12]
PhysicalDeviceShaderEnqueueFeaturesAMDX = 1000134000 [24 16 16]
PhysicalDeviceShaderEnqueuePropertiesAMDX = 1000134001 [56 44 44]
PhysicalDeviceShaderExpectAssumeFeatures = 1000544000 [24 12 12]
PhysicalDeviceShaderFloat16Int8Features = 1000082000 [24 16 16]
PhysicalDeviceShaderFloat8FeaturesEXT = 1000567000 [24 16 16]
PhysicalDeviceShaderFloatControls2Features = 1000528000 [24 12 12]
PhysicalDeviceShaderFmaFeaturesKHR = 1000579000 [32 20 20]
PhysicalDeviceShaderImageAtomicInt64FeaturesEXT = 1000234000 [24 16 16]
PhysicalDeviceShaderImageFootprintFeaturesNV = 1000204000 [24 12 12]
PhysicalDeviceShaderInstrumentationFeaturesARM = 1000607000 [24 12 12]
PhysicalDeviceShaderInstrumentationPropertiesARM = 1000607001 [24 16 16]
PhysicalDeviceShaderIntegerDotProductFeatures = 1000280000 [24 12 12]
PhysicalDeviceShaderIntegerDotProductProperties = 1000280001 [136 128 128]
PhysicalDeviceShaderIntegerFunctions2FeaturesINTEL = 1000209000 [24 12 12]
PhysicalDeviceShaderLongVectorFeaturesEXT = 1000635000 [24 12 12]
PhysicalDeviceShaderLongVectorPropertiesEXT = 1000635001 [24 12 12]
PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR = 1000434000 [24 12 12]
PhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE = 1000673000 [32 24 24]
PhysicalDeviceShaderModuleIdentifierFeaturesEXT = 1000462000 [24 12 12]
PhysicalDeviceShaderModuleIdentifierPropertiesEXT = 1000462001 [32 24 24]
PhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM = 1000304000 [24 12 12]
PhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM = 1000304001 [24 12 12]
PhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT = 1000672000 [32 24 24]
PhysicalDeviceShaderObjectFeaturesEXT = 1000482000 [24 12 12]
PhysicalDeviceShaderObjectPropertiesEXT = 1000482001 [40 28 28]
PhysicalDeviceShaderQuadControlFeaturesKHR = 1000235000 [24 12 12]
PhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR = 1000558000 [24 12 12]
PhysicalDeviceShaderReplicatedCompositesFeaturesEXT = 1000564000 [24 12 12]
PhysicalDeviceShaderSMBuiltinsFeaturesNV = 1000154000 [24 12 12]
PhysicalDeviceShaderSMBuiltinsPropertiesNV = 1000154001 [24 16 16]
PhysicalDeviceShaderSplitBarrierFeaturesEXT = 1000305000 [24 12 12]
PhysicalDeviceShaderSplitBarrierPropertiesEXT = 1000305001 [24 12 12]
PhysicalDeviceShaderSubgroupExtendedTypesFeatures = 1000175000 [24 12 12]
PhysicalDeviceShaderSubgroupPartitionedFeaturesEXT = 1000662000 [24 12 12]
PhysicalDeviceShaderSubgroupRotateFeatures = 1000416000 [24 16 16]
PhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR = 1000323000 [24 12 12]
PhysicalDeviceShaderTerminateInvocationFeatures = 1000215000 [24 12 12]
PhysicalDeviceShaderTileImageFeaturesEXT = 1000395000 [32 20 20]
PhysicalDeviceShaderTileImagePropertiesEXT = 1000395001 [32 20 20]
PhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT = 1000642000 [24 12 12]
PhysicalDeviceShaderUntypedPointersFeaturesKHR = 1000387000 [24 12 12]
PhysicalDeviceShadingRateImageFeaturesNV = 1000164001 [24 16 16]
PhysicalDeviceShadingRateImagePropertiesNV = 1000164002 [32 24 24]
PhysicalDeviceSparseImageFormatInfo2 = 1000059008 [40 28 28]
PhysicalDeviceSubgroupProperties = 1000094000 [32 24 24]
PhysicalDeviceSubgroupSizeControlFeatures = 1000225002 [24 16 16]
PhysicalDeviceSubgroupSizeControlProperties = 1000225000 [32 24 24]
PhysicalDeviceSubpassMergeFeedbackFeaturesEXT = 1000458000 [24 12 12]
PhysicalDeviceSubpassShadingFeaturesHUAWEI = 1000369001 [24 12 12]
PhysicalDeviceSubpassShadingPropertiesHUAWEI = 1000369002 [24 12 12]
PhysicalDeviceSurfaceInfo2KHR = 1000119000 [24 16 16]
PhysicalDeviceSwapchainMaintenance1FeaturesKHR = 1000275000 [24 12 12]
PhysicalDeviceSynchronization2Features = 1000314007 [24 12 12]
PhysicalDeviceTensorFeaturesARM = 1000460009 [40 32 32]
PhysicalDeviceTensorPropertiesARM = 1000460004 [88 80 76]
PhysicalDeviceTexelBufferAlignmentFeaturesEXT = 1000281000 [24 12 12]
PhysicalDeviceTexelBufferAlignmentProperties = 1000281001 [48 40 32]
PhysicalDeviceTextureCompressionASTC3DFeaturesEXT = 1000288000 [24 12 12]
PhysicalDeviceTextureCompressionASTCHDRFeatures = 1000066000 [24 12 12]
PhysicalDeviceThrottleHintFeaturesSEC = 1000674000 [24 12 12]
PhysicalDeviceTileMemoryHeapFeaturesQCOM = 1000547000 [24 12 12]
PhysicalDeviceTileMemoryHeapPropertiesQCOM = 1000547001 [24 16 16]
PhysicalDeviceTilePropertiesFeaturesQCOM = 1000484000 [24 12 12]
PhysicalDeviceTileShadingFeaturesQCOM = 1000309000 [72 64 64]
PhysicalDeviceTileShadingPropertiesQCOM = 1000309001 [40 32 32]
PhysicalDeviceTimelineSemaphoreFeatures = 1000207000 [24 12 12]
PhysicalDeviceTimelineSemaphoreProperties = 1000207001 [24 16 16]
PhysicalDeviceToolProperties = 1000245000 [1048 1036 1036]
PhysicalDeviceTransformFeedbackFeaturesEXT = 1000028000 [24 16 16]
PhysicalDeviceTransformFeedbackPropertiesEXT = 1000028001 [64 56 52]
PhysicalDeviceUnifiedImageLayoutsFeaturesKHR = 1000527000 [24 16 16]
PhysicalDeviceUniformBufferStandardLayoutFeatures = 1000253000 [24 12 12]
PhysicalDeviceVariablePointersFeatures = 1000120000 [24 16 16]
PhysicalDeviceVertexAttributeDivisorFeatures = 1000190002 [24 16 16]
PhysicalDeviceVertexAttributeDivisorProperties = 1000525000 [24 16 16]
PhysicalDeviceVertexAttributeDivisorPropertiesEXT = 1000190000 [24 12 12]
PhysicalDeviceVertexAttributeRobustnessFeaturesEXT = 1000608000 [24 12 12]
PhysicalDeviceVertexInputDynamicStateFeaturesEXT = 1000352000 [24 12 12]
PhysicalDeviceVideoDecodeVP9FeaturesKHR = 1000514000 [24 12 12]
PhysicalDeviceVideoEncodeAV1FeaturesKHR = 1000513004 [24 12 12]
PhysicalDeviceVideoEncodeFeedback2FeaturesKHR = 1000598000 [24 12 12]
PhysicalDeviceVideoEncodeIntraRefreshFeaturesKHR = 1000552004 [24 12 12]
PhysicalDeviceVideoEncodeQualityLevelInfoKHR = 1000299006 [32 16 16]
PhysicalDeviceVideoEncodeQuantizationMapFeaturesKHR = 1000553009 [24 12 12]
PhysicalDeviceVideoEncodeRgbConversionFeaturesVALVE = 1000390000 [24 12 12]
PhysicalDeviceVideoFormatInfoKHR = 1000023014 [24 12 12]
PhysicalDeviceVideoMaintenance1FeaturesKHR = 1000515000 [24 12 12]
PhysicalDeviceVideoMaintenance2FeaturesKHR = 1000586000 [24 12 12]
PhysicalDeviceVulkan11Features = 49 [64 56 56]
PhysicalDeviceVulkan11Properties = 50 [112 104 100]
PhysicalDeviceVulkan12Features = 51 [208 196 196]
PhysicalDeviceVulkan12Properties = 52 [736 728 724]
PhysicalDeviceVulkan13Features = 53 [80 68 68]
PhysicalDeviceVulkan13Properties = 54 [216 208 200]
PhysicalDeviceVulkan14Features = 55 [104 92 92]
PhysicalDeviceVulkan14Properties = 56 [144 120 120]
PhysicalDeviceVulkanMemoryModelFeatures = 1000211000 [32 20 20]
PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR = 1000336000 [32 24 24]
PhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT = 1000330000 [24 12 12]
PhysicalDeviceYcbcrDegammaFeaturesQCOM = 1000520000 [24 12 12]
PhysicalDeviceYcbcrImageArraysFeaturesEXT = 1000252000 [24 12 12]
PhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT = 1000620000 [24 12 12]
PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures = 1000325000 [24 12 12]
PipelineBinaryCreateInfoKHR = 1000483001 [40 32 24]
PipelineBinaryDataInfoKHR = 1000483006 [24 16 16]
PipelineBinaryHandlesInfoKHR = 1000483009 [32 16 16]
PipelineBinaryKeyKHR = 1000483003 [56 44 44]
PipelineCacheCreateInfo = 17 [40 20 20]
PipelineCreateInfoKHR = 1000483007 [16 8 8]
PipelineExecutableInfoKHR = 1000269003 [32 24 20]
PipelineExecutableInternalRepresentationKHR = 1000269005 [552 532 532]
PipelineExecutablePropertiesKHR = 1000269002 [536 528 528]
PipelineExecutableStatisticKHR = 1000269004 [544 536 532]
PipelineIndirectDeviceAddressInfoNV = 1000428002 [32 24 20]
PipelineInfoKHR = 1000269001 [24 16 16]
PipelinePropertiesIdentifierEXT = 1000372000 [32 24 24]
PresentId2KHR = 1000479001 [32 16 16]
PresentIdKHR = 1000294000 [32 16 16]
PresentInfoKHR = 1000001001 [64 32 32]
PresentRegionsKHR = 1000084000 [32 16 16]
PresentTimesInfoGOOGLE = 1000092000 [32 16 16]
PresentTimingInfoEXT = 1000208004 [48 40 36]
PresentTimingSurfaceCapabilitiesEXT = 1000208008 [32 24 24]
PresentTimingsInfoEXT = 1000208003 [32 16 16]
PresentWait2InfoKHR = 1000480002 [32 24 24]
PrivateDataSlotCreateInfo = 1000295002 [24 12 12]
ProtectedSubmitInfo = 1000145000 [24 12 12]
QueryLowLatencySupportNV = 1000310000 [24 12 12]
QueryPoolCreateInfo = 11 [32 24 24]
QueryPoolPerformanceCreateInfoKHR = 1000116002 [32 20 20]
QueryPoolPerformanceQueryCreateInfoINTEL = 1000210000 [24 12 12]
QueryPoolVideoEncodeFeedbackCreateInfoKHR = 1000299005 [24 12 12]
QueryPoolVideoEncodePerPartitionFeedbackCreateInfoKHR = 1000598002 [24 16 16]
QueueFamilyCheckpointProperties2NV = 1000314008 [24 16 16]
QueueFamilyCheckpointPropertiesNV = 1000206001 [24 12 12]
QueueFamilyDataGraphOpticalFlowPropertiesARM = 1000631001 [48 40 40]
QueueFamilyDataGraphProcessingEnginePropertiesARM = 1000507017 [24 16 16]
QueueFamilyDataGraphPropertiesARM = 1000507018 [160 152 152]
QueueFamilyDataGraphTOSAPropertiesARM = 1000508000 [56 28 28]
QueueFamilyGlobalPriorityProperties = 1000388001 [88 76 76]
QueueFamilyOptimalImageTransferGranularityPropertiesKHR = 1000657001 [32 20 20]
QueueFamilyOwnershipTransferPropertiesKHR = 1000584002 [24 12 12]
QueueFamilyProperties2 = 1000059005 [40 32 32]
QueueFamilyQueryResultStatusPropertiesKHR = 1000023016 [24 12 12]
QueueFamilyVideoPropertiesKHR = 1000023012 [24 12 12]
RayTracingPipelineCreateInfoNV = 1000165000 [80 56 52]
RayTracingShaderGroupCreateInfoNV = 1000165011 [40 28 28]
ReleaseCapturedPipelineDataInfoKHR = 1000483005 [24 16 16]
ReleaseSwapchainImagesInfoKHR = 1000275005 [40 24 24]
RenderPassCreateInfo = 38 [64 36 36]
RenderPassCreateInfo2 = 1000109004 [80 44 44]
RenderPassCreationControlEXT = 1000458001 [24 12 12]
RenderPassCreationFeedbackCreateInfoEXT = 1000458002 [24 12 12]
RenderPassFragmentDensityMapCreateInfoEXT = 1000218002 [24 16 16]
RenderPassInputAttachmentAspectCreateInfo = 1000117001 [32 16 16]
RenderPassMultiviewCreateInfo = 1000053000 [64 32 32]
RenderPassStripeSubmitInfoARM = 1000424004 [32 16 16]
RenderPassSubpassFeedbackCreateInfoEXT = 1000458003 [24 12 12]
RenderingAreaInfo = 1000470003 [40 28 28]
ResourceDescriptorInfoEXT = 1000135002 [32 16 16]
SamplerCaptureDescriptorDataInfoEXT = 1000316008 [24 16 16]
SamplerYcbcrConversionCreateInfo = 1000156000 [64 52 52]
SamplerYcbcrConversionImageFormatProperties = 1000156005 [24 12 12]
SamplerYcbcrConversionYcbcrDegammaCreateInfoQCOM = 1000520001 [24 16 16]
ScreenBufferFormatPropertiesQNX = 1000529001 [80 72 64]
ScreenBufferPropertiesQNX = 1000529000 [32 24 20]
ScreenSurfaceCreateInfoQNX = 1000378000 [40 20 20]
SemaphoreCreateInfo = 9 [24 12 12]
SemaphoreGetFdInfoKHR = 1000079001 [32 24 20]
SemaphoreGetWin32HandleInfoKHR = 1000078003 [32 24 20]
SemaphoreGetZirconHandleInfoFUCHSIA = 1000365001 [32 24 20]
SemaphoreSignalInfo = 1000207005 [32 24 24]
SemaphoreSubmitInfo = 1000314005 [48 40 36]
SemaphoreTypeCreateInfo = 1000207002 [32 24 20]
SemaphoreWaitInfo = 1000207004 [40 24 24]
SetLatencyMarkerInfoNV = 1000505002 [32 24 20]
SetPresentConfigNV = 1000613000 [24 16 16]
ShaderInstrumentationCreateInfoARM = 1000607002 [16 8 8]
ShaderInstrumentationMetricDescriptionARM = 1000607003 [528 520 520]
ShaderModuleIdentifierEXT = 1000462003 [56 44 44]
SharedPresentSurfaceCapabilities2KHR = 1000668006 [24 16 16]
SharedPresentSurfaceCapabilitiesKHR = 1000111000 [24 12 12]
SparseImageFormatProperties2 = 1000059007 [40 28 28]
SparseImageMemoryRequirements2 = 1000146004 [64 56 56]
SubmitInfo = 4 [72 36 36]
SubmitInfo2 = 1000314004 [64 36 36]
SubpassDependency2 = 1000109003 [48 40 40]
SubpassDescription2 = 1000109002 [88 52 52]
SubpassDescriptionDepthStencilResolve = 1000199001 [32 20 20]
SubpassResolvePerformanceQueryEXT = 1000376001 [24 12 12]
SubresourceHostMemcpySize = 1000270008 [24 16 16]
SubresourceLayout2 = 1000338002 [56 48 48]
SubsampledImageFormatPropertiesEXT = 1000135013 [24 12 12]
SurfaceCapabilities2EXT = 1000090000 [72 64 64]
SurfaceCapabilities2KHR = 1000119001 [72 60 60]
SurfaceCapabilitiesFullScreenExclusiveEXT = 1000255002 [24 12 12]
SurfaceCapabilitiesPresentBarrierNV = 1000292001 [24 12 12]
SurfaceCapabilitiesPresentId2KHR = 1000479000 [24 12 12]
SurfaceCapabilitiesPresentWait2KHR = 1000480000 [24 12 12]
SurfaceCreateInfoOHOS = 1000685000 [32 16 16]
SurfaceFormat2KHR = 1000119002 [24 16 16]
SurfaceFullScreenExclusiveInfoEXT = 1000255000 [24 12 12]
SurfacePresentModeCompatibilityKHR = 1000274002 [32 16 16]
SurfacePresentModeKHR = 1000274000 [24 12 12]
SurfacePresentScalingCapabilitiesKHR = 1000274001 [48 36 36]
SurfaceProtectedCapabilitiesKHR = 1000239000 [24 12 12]
SwapchainCalibratedTimestampInfoEXT = 1000208009 [40 32 28]
SwapchainCounterCreateInfoEXT = 1000091003 [24 12 12]
SwapchainCreateInfoKHR = 1000001000 [104 88 84]
SwapchainDisplayNativeHdrCreateInfoAMD = 1000213001 [24 12 12]
SwapchainFlagsSurfaceCapabilitiesEXT = 1000616001 [24 12 12]
SwapchainLatencyCreateInfoNV = 1000505007 [24 12 12]
SwapchainPresentBarrierCreateInfoNV = 1000292002 [24 12 12]
SwapchainPresentFenceInfoKHR = 1000275001 [32 16 16]
SwapchainPresentModeInfoKHR = 1000275003 [32 16 16]
SwapchainPresentModesCreateInfoKHR = 1000275002 [32 16 16]
SwapchainPresentScalingCreateInfoKHR = 1000275004 [32 20 20]
SwapchainTimeDomainPropertiesEXT = 1000208002 [40 20 20]
SwapchainTimingPropertiesEXT = 1000208001 [32 24 24]
SysmemColorSpaceFUCHSIA = 1000366008 [24 12 12]
TensorCaptureDescriptorDataInfoARM = 1000460021 [24 16 16]
TensorCreateInfoARM = 1000460000 [48 32 32]
TensorDescriptionARM = 1000460006 [56 40 36]
TensorExplicitTilingFormatPropertiesARM = 1000565000 [56 48 48]
TensorFormatPropertiesARM = 1000460005 [32 24 24]
TensorMemoryRequirementsInfoARM = 1000460007 [24 16 16]
TensorRollingBackingCreateInfoARM = 1000565001 [32 24 24]
TensorViewCaptureDescriptorDataInfoARM = 1000460022 [24 16 16]
TensorViewCreateInfoARM = 1000460001 [40 32 28]
TexelBufferDescriptorInfoEXT = 1000135000 [40 32 28]
TextureLODGatherFormatPropertiesAMD = 1000041000 [24 12 12]
ThrottleHintSubmitInfoSEC = 1000674001 [24 12 12]
TileMemoryRequirementsQCOM = 1000547002 [32 24 24]
TilePropertiesQCOM = 1000484001 [48 36 36]
TimelineSemaphoreSubmitInfo = 1000207003 [48 24 24]
UbmSurfaceCreateInfoSEC = 1000664000 [40 20 20]
ValidationCacheCreateInfoEXT = 1000160000 [40 20 20]
ValidationFlagsEXT = 1000061000 [32 16 16]
ViSurfaceCreateInfoNN = 1000062000 [32 16 16]
VideoCapabilitiesKHR = 1000023001 [336 328 320]
VideoDecodeAV1SessionParametersCreateInfoKHR = 1000512004 [24 12 12]
VideoDecodeCapabilitiesKHR = 1000024001 [24 12 12]
VideoDecodeH264SessionParametersAddInfoKHR = 1000040005 [48 24 24]
VideoDecodeH264SessionParametersCreateInfoKHR = 1000040004 [32 20 20]
VideoDecodeH265SessionParametersAddInfoKHR = 1000187002 [64 32 32]
VideoDecodeH265SessionParametersCreateInfoKHR = 1000187001 [40 24 24]
VideoDecodeUsageInfoKHR = 1000024002 [24 12 12]
VideoEncodeAV1QualityLevelPropertiesKHR = 1000513008 [88 76 76]
VideoEncodeAV1QuantizationMapCapabilitiesKHR = 1000553007 [24 16 16]
VideoEncodeAV1SessionParametersCreateInfoKHR = 1000513001 [48 24 24]
VideoEncodeCapabilitiesKHR = 1000299003 [56 48 44]
VideoEncodeFeedback2CapabilitiesKHR = 1000598001 [24 16 16]
VideoEncodeH264QualityLevelPropertiesKHR = 1000038011 [64 52 52]
VideoEncodeH264QuantizationMapCapabilitiesKHR = 1000553003 [24 16 16]
VideoEncodeH264SessionParametersAddInfoKHR = 1000038002 [48 24 24]
VideoEncodeH264SessionParametersCreateInfoKHR = 1000038001 [32 20 20]
VideoEncodeH264SessionParametersFeedbackInfoKHR = 1000038013 [24 16 16]
VideoEncodeH264SessionParametersGetInfoKHR = 1000038012 [32 24 24]
VideoEncodeH265QualityLevelPropertiesKHR = 1000039012 [56 48 48]
VideoEncodeH265QuantizationMapCapabilitiesKHR = 1000553004 [24 16 16]
VideoEncodeH265SessionParametersAddInfoKHR = 1000039002 [64 32 32]
VideoEncodeH265SessionParametersCreateInfoKHR = 1000039001 [40 24 24]
VideoEncodeH265SessionParametersFeedbackInfoKHR = 1000039014 [32 20 20]
VideoEncodeH265SessionParametersGetInfoKHR = 1000039013 [40 32 32]
VideoEncodeIntraRefreshCapabilitiesKHR = 1000552000 [40 28 28]
VideoEncodeProfileRgbConversionInfoVALVE = 1000390002 [24 12 12]
VideoEncodeQualityLevelPropertiesKHR = 1000299007 [24 16 16]
VideoEncodeQuantizationMapCapabilitiesKHR = 1000553000 [24 16 16]
VideoEncodeQuantizationMapSessionParametersCreateInfoKHR = 1000553005 [24 16 16]
VideoEncodeRgbConversionCapabilitiesVALVE = 1000390001 [32 24 24]
VideoEncodeSessionIntraRefreshCreateInfoKHR = 1000552001 [24 12 12]
VideoEncodeSessionParametersFeedbackInfoKHR = 1000299010 [24 12 12]
VideoEncodeSessionParametersGetInfoKHR = 1000299009 [24 16 16]
VideoEncodeSessionRgbConversionCreateInfoVALVE = 1000390003 [32 24 24]
VideoEncodeUsageInfoKHR = 1000299004 [32 20 20]
VideoFormatAV1QuantizationMapPropertiesKHR = 1000553008 [24 12 12]
VideoFormatH265QuantizationMapPropertiesKHR = 1000553006 [24 12 12]
VideoFormatPropertiesKHR = 1000023015 [56 44 44]
VideoFormatQuantizationMapPropertiesKHR = 1000553001 [24 16 16]
VideoProfileInfoKHR = 1000023000 [32 24 24]
VideoProfileListInfoKHR = 1000023013 [32 16 16]
VideoSessionCreateInfoKHR = 1000023005 [64 48 48]
VideoSessionMemoryRequirementsKHR = 1000023003 [48 40 32]
VideoSessionParametersCreateInfoKHR = 1000023006 [40 32 28]
VideoSessionParametersUpdateInfoKHR = 1000023007 [24 12 12]
WaylandSurfaceCreateInfoKHR = 1000006000 [40 20 20]
Win32KeyedMutexAcquireReleaseInfoKHR = 1000075000 [72 36 36]
Win32KeyedMutexAcquireReleaseInfoNV = 1000058000 [72 36 36]
WriteIndirectExecutionSetPipelineEXT = 1000572008 [32 24 20]
WriteIndirectExecutionSetShaderEXT = 1000572009 [32 24 20]
}}}

pub(crate) use {other_structures, structures};
