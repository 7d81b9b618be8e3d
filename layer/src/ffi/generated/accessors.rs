//! Written by `cargo xtask registry` from version 359 of `vk.xml`. Do not edit.

use std::ffi::{CStr, c_char};

use crate::ffi::commands::*;
use crate::ffi::valid::{Done, Valid, required, slice, text};
use crate::ffi::vk;

impl Valid<vk::AccelerationStructureBuildGeometryInfoKHR<'_>> {
    #[inline] pub fn geometries(&self) -> &[Valid<vk::AccelerationStructureGeometryKHR<'static>>] { unsafe { slice(self.p_geometries.cast(), self.geometry_count as usize) } }
}

impl Valid<vk::AccelerationStructureCreateInfoNV<'_>> {
    #[inline] pub fn info(&self) -> &Valid<vk::AccelerationStructureInfoNV<'static>> { unsafe { required((&raw const self.info).cast()) } }
}

impl Valid<vk::AccelerationStructureGeometryMicromapDataKHR> {
    #[inline] pub fn usage_counts(&self) -> &[vk::MicromapUsageKHR] { unsafe { slice(self.p_usage_counts.cast(), self.usage_counts_count as usize) } }
}

impl Valid<vk::AccelerationStructureInfoNV<'_>> {
    #[inline] pub fn geometries(&self) -> &[Valid<vk::GeometryNV<'static>>] { unsafe { slice(self.p_geometries.cast(), self.geometry_count as usize) } }
}

impl Valid<vk::AccelerationStructureTrianglesDisplacementMicromapNV<'_>> {
    #[inline] pub fn usage_counts(&self) -> &[vk::MicromapUsageEXT] { unsafe { slice(self.p_usage_counts.cast(), self.usage_counts_count as usize) } }
}

impl Valid<vk::AccelerationStructureTrianglesOpacityMicromapEXT<'_>> {
    #[inline] pub fn usage_counts(&self) -> &[vk::MicromapUsageEXT] { unsafe { slice(self.p_usage_counts.cast(), self.usage_counts_count as usize) } }
}

impl Valid<vk::AntiLagDataAMD> {
    #[inline] pub fn presentation_info(&self) -> Option<&Valid<vk::AntiLagPresentationInfoAMD>> { unsafe { self.p_presentation_info.cast::<Valid<vk::AntiLagPresentationInfoAMD>>().as_ref() } }
}

impl Valid<vk::ApplicationInfo<'_>> {
    #[inline] pub fn application_name(&self) -> &CStr { unsafe { text(self.p_application_name.cast()) } }
    #[inline] pub fn engine_name(&self) -> &CStr { unsafe { text(self.p_engine_name.cast()) } }
}

impl Valid<vk::AttachmentSampleCountInfoAMD<'_>> {
    #[inline] pub unsafe fn color_attachment_samples(&self) -> &[vk::SampleCountFlags] { unsafe { slice(self.p_color_attachment_samples.cast(), self.color_attachment_count as usize) } }
}

impl Valid<vk::AttachmentSampleLocationsEXT<'_>> {
    #[inline] pub fn sample_locations_info(&self) -> &Valid<vk::SampleLocationsInfoEXT<'static>> { unsafe { required((&raw const self.sample_locations_info).cast()) } }
}

impl Valid<vk::BaseInStructure<'_>> {
    #[inline] pub fn next(&self) -> Option<&Valid<vk::BaseInStructure<'static>>> { unsafe { self.p_next.cast::<Valid<vk::BaseInStructure<'static>>>().as_ref() } }
}

impl Valid<vk::BindAccelerationStructureMemoryInfoNV<'_>> {
    #[inline] pub fn device_indices(&self) -> &[u32] { unsafe { slice(self.p_device_indices.cast(), self.device_index_count as usize) } }
}

impl Valid<vk::BindBufferMemoryDeviceGroupInfo<'_>> {
    #[inline] pub fn device_indices(&self) -> &[u32] { unsafe { slice(self.p_device_indices.cast(), self.device_index_count as usize) } }
}

impl Valid<vk::BindDescriptorSetsInfoKHR<'_>> {
    #[inline] pub fn descriptor_sets(&self) -> &[vk::DescriptorSet] { unsafe { slice(self.p_descriptor_sets.cast(), self.descriptor_set_count as usize) } }
    #[inline] pub fn dynamic_offsets(&self) -> &[u32] { unsafe { slice(self.p_dynamic_offsets.cast(), self.dynamic_offset_count as usize) } }
}

impl Valid<vk::BindImageMemoryDeviceGroupInfo<'_>> {
    #[inline] pub fn device_indices(&self) -> &[u32] { unsafe { slice(self.p_device_indices.cast(), self.device_index_count as usize) } }
    #[inline] pub fn split_instance_bind_regions(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_split_instance_bind_regions.cast(), self.split_instance_bind_region_count as usize) } }
}

impl Valid<vk::BindSparseInfo<'_>> {
    #[inline] pub fn wait_semaphores(&self) -> &[vk::Semaphore] { unsafe { slice(self.p_wait_semaphores.cast(), self.wait_semaphore_count as usize) } }
    #[inline] pub fn buffer_binds(&self) -> &[Valid<vk::SparseBufferMemoryBindInfo<'static>>] { unsafe { slice(self.p_buffer_binds.cast(), self.buffer_bind_count as usize) } }
    #[inline] pub fn image_opaque_binds(&self) -> &[Valid<vk::SparseImageOpaqueMemoryBindInfo<'static>>] { unsafe { slice(self.p_image_opaque_binds.cast(), self.image_opaque_bind_count as usize) } }
    #[inline] pub fn image_binds(&self) -> &[Valid<vk::SparseImageMemoryBindInfo<'static>>] { unsafe { slice(self.p_image_binds.cast(), self.image_bind_count as usize) } }
    #[inline] pub fn signal_semaphores(&self) -> &[vk::Semaphore] { unsafe { slice(self.p_signal_semaphores.cast(), self.signal_semaphore_count as usize) } }
}

impl Valid<vk::BlitImageInfo2<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::ImageBlit2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::BufferCollectionPropertiesFUCHSIA<'_>> {
    #[inline] pub fn sysmem_color_space_index(&self) -> &Valid<vk::SysmemColorSpaceFUCHSIA<'static>> { unsafe { required((&raw const self.sysmem_color_space_index).cast()) } }
}

impl Valid<vk::BufferConstraintsInfoFUCHSIA<'_>> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::BufferCreateInfo<'static>> { unsafe { required((&raw const self.create_info).cast()) } }
    #[inline] pub fn buffer_collection_constraints(&self) -> &Valid<vk::BufferCollectionConstraintsInfoFUCHSIA<'static>> { unsafe { required((&raw const self.buffer_collection_constraints).cast()) } }
}

impl Valid<vk::BufferCreateInfo<'_>> {
    #[inline] pub unsafe fn queue_family_indices(&self) -> &[u32] { unsafe { slice(self.p_queue_family_indices.cast(), self.queue_family_index_count as usize) } }
}

impl Valid<vk::BuildPartitionedAccelerationStructureInfoNV> {
    #[inline] pub fn input(&self) -> &Valid<vk::PartitionedAccelerationStructureInstancesInputNV> { unsafe { required((&raw const self.input).cast()) } }
}

impl Valid<vk::ClusterAccelerationStructureCommandsInfoNV> {
    #[inline] pub fn input(&self) -> &Valid<vk::ClusterAccelerationStructureInputInfoNV> { unsafe { required((&raw const self.input).cast()) } }
}

impl Valid<vk::CoarseSampleOrderCustomNV<'_>> {
    #[inline] pub fn sample_locations(&self) -> &[vk::CoarseSampleLocationNV] { unsafe { slice(self.p_sample_locations.cast(), self.sample_location_count as usize) } }
}

impl Valid<vk::CommandBufferBeginInfo<'_>> {
    #[inline] pub unsafe fn inheritance_info(&self) -> Option<&Valid<vk::CommandBufferInheritanceInfo<'static>>> { unsafe { self.p_inheritance_info.cast::<Valid<vk::CommandBufferInheritanceInfo<'static>>>().as_ref() } }
}

impl Valid<vk::CommandBufferInheritanceDescriptorHeapInfoEXT> {
    #[inline] pub fn sampler_heap_bind_info(&self) -> Option<&Valid<vk::BindHeapInfoEXT>> { unsafe { self.p_sampler_heap_bind_info.cast::<Valid<vk::BindHeapInfoEXT>>().as_ref() } }
    #[inline] pub fn resource_heap_bind_info(&self) -> Option<&Valid<vk::BindHeapInfoEXT>> { unsafe { self.p_resource_heap_bind_info.cast::<Valid<vk::BindHeapInfoEXT>>().as_ref() } }
}

impl Valid<vk::CommandBufferInheritanceRenderingInfo<'_>> {
    #[inline] pub fn color_attachment_formats(&self) -> &[vk::Format] { unsafe { slice(self.p_color_attachment_formats.cast(), self.color_attachment_count as usize) } }
}

impl Valid<vk::CommandBufferInheritanceViewportScissorInfoNV<'_>> {
    #[inline] pub unsafe fn viewport_depths(&self) -> Option<&vk::Viewport> { unsafe { self.p_viewport_depths.cast::<vk::Viewport>().as_ref() } }
}

impl Valid<vk::ComputePipelineCreateInfo<'_>> {
    #[inline] pub fn stage(&self) -> &Valid<vk::PipelineShaderStageCreateInfo<'static>> { unsafe { required((&raw const self.stage).cast()) } }
}

impl Valid<vk::CopyBufferInfo2<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::BufferCopy2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyBufferToImageInfo2<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::BufferImageCopy2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyDeviceMemoryImageInfoKHR> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::DeviceMemoryImageCopyKHR>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyDeviceMemoryInfoKHR> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::DeviceMemoryCopyKHR>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyImageInfo2<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::ImageCopy2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyImageToBufferInfo2<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::BufferImageCopy2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyImageToImageInfoEXT<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::ImageCopy2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyImageToMemoryInfoEXT<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::ImageToMemoryCopyEXT<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyMemoryToImageIndirectInfoKHR> {
    #[inline] pub fn image_subresources(&self) -> &[vk::ImageSubresourceLayers] { unsafe { slice(self.p_image_subresources.cast(), self.copy_count as usize) } }
}

impl Valid<vk::CopyMemoryToImageInfoEXT<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::MemoryToImageCopyEXT<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CopyTensorInfoARM> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::TensorCopyARM>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::CuFunctionCreateInfoNVX<'_>> {
    #[inline] pub fn name(&self) -> &CStr { unsafe { text(self.p_name.cast()) } }
}

impl Valid<vk::CuModuleCreateInfoNVX<'_>> {
    #[inline] pub fn data(&self) -> &[u8] { unsafe { slice(self.p_data.cast(), self.data_size as usize) } }
}

impl Valid<vk::CudaFunctionCreateInfoNV<'_>> {
    #[inline] pub fn name(&self) -> &CStr { unsafe { text(self.p_name.cast()) } }
}

impl Valid<vk::CudaModuleCreateInfoNV<'_>> {
    #[inline] pub fn data(&self) -> &[u8] { unsafe { slice(self.p_data.cast(), self.data_size as usize) } }
}

impl Valid<vk::CustomResolveCreateInfoEXT> {
    #[inline] pub unsafe fn color_attachment_formats(&self) -> &[vk::Format] { unsafe { slice(self.p_color_attachment_formats.cast(), self.color_attachment_count as usize) } }
}

impl Valid<vk::D3D12FenceSubmitInfoKHR<'_>> {
    #[inline] pub fn wait_semaphore_values(&self) -> &[u64] { unsafe { slice(self.p_wait_semaphore_values.cast(), self.wait_semaphore_values_count as usize) } }
    #[inline] pub fn signal_semaphore_values(&self) -> &[u64] { unsafe { slice(self.p_signal_semaphore_values.cast(), self.signal_semaphore_values_count as usize) } }
}

impl Valid<vk::DataGraphPipelineBuiltinModelCreateInfoQCOM> {
    #[inline] pub fn operation(&self) -> &vk::PhysicalDeviceDataGraphOperationSupportARM { unsafe { required(self.p_operation.cast()) } }
}

impl Valid<vk::DataGraphPipelineCompilerControlCreateInfoARM> {
    #[inline] pub fn vendor_options(&self) -> &CStr { unsafe { text(self.p_vendor_options.cast()) } }
}

impl Valid<vk::DataGraphPipelineCreateInfoARM> {
    #[inline] pub fn resource_infos(&self) -> &[Valid<vk::DataGraphPipelineResourceInfoARM>] { unsafe { slice(self.p_resource_infos.cast(), self.resource_info_count as usize) } }
}

impl Valid<vk::DataGraphPipelineIdentifierCreateInfoARM> {
    #[inline] pub fn identifier(&self) -> &[u8] { unsafe { slice(self.p_identifier.cast(), self.identifier_size as usize) } }
}

impl Valid<vk::DataGraphPipelineShaderModuleCreateInfoARM> {
    #[inline] pub fn name(&self) -> &CStr { unsafe { text(self.p_name.cast()) } }
    #[inline] pub fn specialization_info(&self) -> Option<&Valid<vk::SpecializationInfo<'static>>> { unsafe { self.p_specialization_info.cast::<Valid<vk::SpecializationInfo<'static>>>().as_ref() } }
    #[inline] pub fn constants(&self) -> &[Valid<vk::DataGraphPipelineConstantARM>] { unsafe { slice(self.p_constants.cast(), self.constant_count as usize) } }
}

impl Valid<vk::DataGraphPipelineSingleNodeCreateInfoARM> {
    #[inline] pub fn connections(&self) -> &[Valid<vk::DataGraphPipelineSingleNodeConnectionARM>] { unsafe { slice(self.p_connections.cast(), self.connection_count as usize) } }
}

impl Valid<vk::DebugMarkerMarkerInfoEXT<'_>> {
    #[inline] pub fn marker_name(&self) -> &CStr { unsafe { text(self.p_marker_name.cast()) } }
}

impl Valid<vk::DebugMarkerObjectNameInfoEXT<'_>> {
    #[inline] pub fn object_name(&self) -> &CStr { unsafe { text(self.p_object_name.cast()) } }
}

impl Valid<vk::DebugMarkerObjectTagInfoEXT<'_>> {
    #[inline] pub fn tag(&self) -> &[u8] { unsafe { slice(self.p_tag.cast(), self.tag_size as usize) } }
}

impl Valid<vk::DebugUtilsLabelEXT<'_>> {
    #[inline] pub fn label_name(&self) -> &CStr { unsafe { text(self.p_label_name.cast()) } }
}

impl Valid<vk::DebugUtilsMessengerCallbackDataEXT<'_>> {
    #[inline] pub fn message_id_name(&self) -> &CStr { unsafe { text(self.p_message_id_name.cast()) } }
    #[inline] pub fn message(&self) -> &CStr { unsafe { text(self.p_message.cast()) } }
    #[inline] pub fn queue_labels(&self) -> &[Valid<vk::DebugUtilsLabelEXT<'static>>] { unsafe { slice(self.p_queue_labels.cast(), self.queue_label_count as usize) } }
    #[inline] pub fn cmd_buf_labels(&self) -> &[Valid<vk::DebugUtilsLabelEXT<'static>>] { unsafe { slice(self.p_cmd_buf_labels.cast(), self.cmd_buf_label_count as usize) } }
    #[inline] pub fn objects(&self) -> &[Valid<vk::DebugUtilsObjectNameInfoEXT<'static>>] { unsafe { slice(self.p_objects.cast(), self.object_count as usize) } }
}

impl Valid<vk::DebugUtilsObjectNameInfoEXT<'_>> {
    #[inline] pub fn object_name(&self) -> &CStr { unsafe { text(self.p_object_name.cast()) } }
}

impl Valid<vk::DebugUtilsObjectTagInfoEXT<'_>> {
    #[inline] pub fn tag(&self) -> &[u8] { unsafe { slice(self.p_tag.cast(), self.tag_size as usize) } }
}

impl Valid<vk::DecompressMemoryInfoEXT> {
    #[inline] pub fn regions(&self) -> &[vk::DecompressMemoryRegionEXT] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::DependencyInfo<'_>> {
    #[inline] pub fn memory_barriers(&self) -> &[Valid<vk::MemoryBarrier2<'static>>] { unsafe { slice(self.p_memory_barriers.cast(), self.memory_barrier_count as usize) } }
    #[inline] pub fn buffer_memory_barriers(&self) -> &[Valid<vk::BufferMemoryBarrier2<'static>>] { unsafe { slice(self.p_buffer_memory_barriers.cast(), self.buffer_memory_barrier_count as usize) } }
    #[inline] pub fn image_memory_barriers(&self) -> &[Valid<vk::ImageMemoryBarrier2<'static>>] { unsafe { slice(self.p_image_memory_barriers.cast(), self.image_memory_barrier_count as usize) } }
}

impl Valid<vk::DescriptorMappingSourceConstantOffsetEXT> {
    #[inline] pub fn embedded_sampler(&self) -> Option<&Valid<vk::SamplerCreateInfo<'static>>> { unsafe { self.p_embedded_sampler.cast::<Valid<vk::SamplerCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::DescriptorMappingSourceIndirectIndexArrayEXT> {
    #[inline] pub fn embedded_sampler(&self) -> Option<&Valid<vk::SamplerCreateInfo<'static>>> { unsafe { self.p_embedded_sampler.cast::<Valid<vk::SamplerCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::DescriptorMappingSourceIndirectIndexEXT> {
    #[inline] pub fn embedded_sampler(&self) -> Option<&Valid<vk::SamplerCreateInfo<'static>>> { unsafe { self.p_embedded_sampler.cast::<Valid<vk::SamplerCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::DescriptorMappingSourcePushIndexEXT> {
    #[inline] pub fn embedded_sampler(&self) -> Option<&Valid<vk::SamplerCreateInfo<'static>>> { unsafe { self.p_embedded_sampler.cast::<Valid<vk::SamplerCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::DescriptorMappingSourceShaderRecordIndexEXT> {
    #[inline] pub fn embedded_sampler(&self) -> Option<&Valid<vk::SamplerCreateInfo<'static>>> { unsafe { self.p_embedded_sampler.cast::<Valid<vk::SamplerCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::DescriptorPoolCreateInfo<'_>> {
    #[inline] pub fn pool_sizes(&self) -> &[vk::DescriptorPoolSize] { unsafe { slice(self.p_pool_sizes.cast(), self.pool_size_count as usize) } }
}

impl Valid<vk::DescriptorSetAllocateInfo<'_>> {
    #[inline] pub fn set_layouts(&self) -> &[vk::DescriptorSetLayout] { unsafe { slice(self.p_set_layouts.cast(), self.descriptor_set_count as usize) } }
}

impl Valid<vk::DescriptorSetLayoutBinding<'_>> {
    #[inline] pub unsafe fn immutable_samplers(&self) -> &[vk::Sampler] { unsafe { slice(self.p_immutable_samplers.cast(), self.descriptor_count as usize) } }
}

impl Valid<vk::DescriptorSetLayoutBindingFlagsCreateInfo<'_>> {
    #[inline] pub fn binding_flags(&self) -> &[vk::DescriptorBindingFlags] { unsafe { slice(self.p_binding_flags.cast(), self.binding_count as usize) } }
}

impl Valid<vk::DescriptorSetLayoutCreateInfo<'_>> {
    #[inline] pub fn bindings(&self) -> &[Valid<vk::DescriptorSetLayoutBinding<'static>>] { unsafe { slice(self.p_bindings.cast(), self.binding_count as usize) } }
}

impl Valid<vk::DescriptorSetVariableDescriptorCountAllocateInfo<'_>> {
    #[inline] pub fn descriptor_counts(&self) -> &[u32] { unsafe { slice(self.p_descriptor_counts.cast(), self.descriptor_set_count as usize) } }
}

impl Valid<vk::DescriptorUpdateTemplateCreateInfo<'_>> {
    #[inline] pub fn descriptor_update_entries(&self) -> &[vk::DescriptorUpdateTemplateEntry] { unsafe { slice(self.p_descriptor_update_entries.cast(), self.descriptor_update_entry_count as usize) } }
}

impl Valid<vk::DeviceBufferMemoryRequirements<'_>> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::BufferCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
}

impl Valid<vk::DeviceCreateInfo<'_>> {
    #[inline] pub fn queue_create_infos(&self) -> &[Valid<vk::DeviceQueueCreateInfo<'static>>] { unsafe { slice(self.p_queue_create_infos.cast(), self.queue_create_info_count as usize) } }
    #[inline] pub unsafe fn enabled_layer_names(&self) -> &[Valid<*const c_char>] { unsafe { slice(self.pp_enabled_layer_names.cast(), self.enabled_layer_count as usize) } }
    #[inline] pub fn enabled_extension_names(&self) -> &[Valid<*const c_char>] { unsafe { slice(self.pp_enabled_extension_names.cast(), self.enabled_extension_count as usize) } }
    #[inline] pub fn enabled_features(&self) -> Option<&vk::PhysicalDeviceFeatures> { unsafe { self.p_enabled_features.cast::<vk::PhysicalDeviceFeatures>().as_ref() } }
}

impl Valid<vk::DeviceGroupDeviceCreateInfo<'_>> {
    #[inline] pub fn physical_devices(&self) -> &[vk::PhysicalDevice] { unsafe { slice(self.p_physical_devices.cast(), self.physical_device_count as usize) } }
}

impl Valid<vk::DeviceGroupPresentInfoKHR<'_>> {
    #[inline] pub fn device_masks(&self) -> &[u32] { unsafe { slice(self.p_device_masks.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::DeviceGroupRenderPassBeginInfo<'_>> {
    #[inline] pub fn device_render_areas(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_device_render_areas.cast(), self.device_render_area_count as usize) } }
}

impl Valid<vk::DeviceGroupSubmitInfo<'_>> {
    #[inline] pub fn wait_semaphore_device_indices(&self) -> &[u32] { unsafe { slice(self.p_wait_semaphore_device_indices.cast(), self.wait_semaphore_count as usize) } }
    #[inline] pub fn command_buffer_device_masks(&self) -> &[u32] { unsafe { slice(self.p_command_buffer_device_masks.cast(), self.command_buffer_count as usize) } }
    #[inline] pub fn signal_semaphore_device_indices(&self) -> &[u32] { unsafe { slice(self.p_signal_semaphore_device_indices.cast(), self.signal_semaphore_count as usize) } }
}

impl Valid<vk::DeviceImageMemoryRequirements<'_>> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ImageCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
}

impl Valid<vk::DeviceImageSubresourceInfoKHR<'_>> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ImageCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn subresource(&self) -> &Valid<vk::ImageSubresource2KHR<'static>> { unsafe { required(self.p_subresource.cast()) } }
}

impl Valid<vk::DeviceQueueCreateInfo<'_>> {
    #[inline] pub fn queue_priorities(&self) -> &[f32] { unsafe { slice(self.p_queue_priorities.cast(), self.queue_count as usize) } }
}

impl Valid<vk::DeviceTensorMemoryRequirementsARM> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::TensorCreateInfoARM> { unsafe { required(self.p_create_info.cast()) } }
}

impl Valid<vk::DirectDriverLoadingListLUNARG<'_>> {
    #[inline] pub fn drivers(&self) -> &[Valid<vk::DirectDriverLoadingInfoLUNARG<'static>>] { unsafe { slice(self.p_drivers.cast(), self.driver_count as usize) } }
}

impl Valid<vk::DisplayProperties2KHR<'_>> {
    #[inline] pub fn display_properties(&self) -> &Valid<vk::DisplayPropertiesKHR<'static>> { unsafe { required((&raw const self.display_properties).cast()) } }
}

impl Valid<vk::DisplayPropertiesKHR<'_>> {
    #[inline] pub fn display_name(&self) -> &CStr { unsafe { text(self.display_name.cast()) } }
}

impl Valid<vk::ExecutionGraphPipelineCreateInfoAMDX<'_>> {
    #[inline] pub fn stages(&self) -> &[Valid<vk::PipelineShaderStageCreateInfo<'static>>] { unsafe { slice(self.p_stages.cast(), self.stage_count as usize) } }
    #[inline] pub fn library_info(&self) -> Option<&Valid<vk::PipelineLibraryCreateInfoKHR<'static>>> { unsafe { self.p_library_info.cast::<Valid<vk::PipelineLibraryCreateInfoKHR<'static>>>().as_ref() } }
}

impl Valid<vk::FragmentShadingRateAttachmentInfoKHR<'_>> {
    #[inline] pub fn fragment_shading_rate_attachment(&self) -> Option<&Valid<vk::AttachmentReference2<'static>>> { unsafe { self.p_fragment_shading_rate_attachment.cast::<Valid<vk::AttachmentReference2<'static>>>().as_ref() } }
}

impl Valid<vk::FrameBoundaryEXT<'_>> {
    #[inline] pub fn images(&self) -> &[vk::Image] { unsafe { slice(self.p_images.cast(), self.image_count as usize) } }
    #[inline] pub fn buffers(&self) -> &[vk::Buffer] { unsafe { slice(self.p_buffers.cast(), self.buffer_count as usize) } }
    #[inline] pub fn tag(&self) -> &[u8] { unsafe { slice(self.p_tag.cast(), self.tag_size as usize) } }
}

impl Valid<vk::FrameBoundaryTensorsARM> {
    #[inline] pub fn tensors(&self) -> &[u64] { unsafe { slice(self.p_tensors.cast(), self.tensor_count as usize) } }
}

impl Valid<vk::FramebufferAttachmentImageInfo<'_>> {
    #[inline] pub fn view_formats(&self) -> &[vk::Format] { unsafe { slice(self.p_view_formats.cast(), self.view_format_count as usize) } }
}

impl Valid<vk::FramebufferAttachmentsCreateInfo<'_>> {
    #[inline] pub fn attachment_image_infos(&self) -> &[Valid<vk::FramebufferAttachmentImageInfo<'static>>] { unsafe { slice(self.p_attachment_image_infos.cast(), self.attachment_image_info_count as usize) } }
}

impl Valid<vk::FramebufferCreateInfo<'_>> {
    #[inline] pub unsafe fn attachments(&self) -> &[vk::ImageView] { unsafe { slice(self.p_attachments.cast(), self.attachment_count as usize) } }
}

impl Valid<vk::GeneratedCommandsInfoNV<'_>> {
    #[inline] pub fn streams(&self) -> &[vk::IndirectCommandsStreamNV] { unsafe { slice(self.p_streams.cast(), self.stream_count as usize) } }
}

impl Valid<vk::GeneratedCommandsShaderInfoEXT> {
    #[inline] pub fn shaders(&self) -> &[vk::ShaderEXT] { unsafe { slice(self.p_shaders.cast(), self.shader_count as usize) } }
}

impl Valid<vk::GeometryDataNV<'_>> {
    #[inline] pub fn triangles(&self) -> &Valid<vk::GeometryTrianglesNV<'static>> { unsafe { required((&raw const self.triangles).cast()) } }
    #[inline] pub fn aabbs(&self) -> &Valid<vk::GeometryAABBNV<'static>> { unsafe { required((&raw const self.aabbs).cast()) } }
}

impl Valid<vk::GeometryNV<'_>> {
    #[inline] pub fn geometry(&self) -> &Valid<vk::GeometryDataNV<'static>> { unsafe { required((&raw const self.geometry).cast()) } }
}

impl Valid<vk::GpaSampleBeginInfoAMD> {
    #[inline] pub fn perf_counters(&self) -> &[vk::GpaPerfCounterAMD] { unsafe { slice(self.p_perf_counters.cast(), self.perf_counter_count as usize) } }
}

impl Valid<vk::GraphicsPipelineCreateInfo<'_>> {
    #[inline] pub unsafe fn stages(&self) -> &[Valid<vk::PipelineShaderStageCreateInfo<'static>>] { unsafe { slice(self.p_stages.cast(), self.stage_count as usize) } }
    #[inline] pub unsafe fn vertex_input_state(&self) -> Option<&Valid<vk::PipelineVertexInputStateCreateInfo<'static>>> { unsafe { self.p_vertex_input_state.cast::<Valid<vk::PipelineVertexInputStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn input_assembly_state(&self) -> Option<&Valid<vk::PipelineInputAssemblyStateCreateInfo<'static>>> { unsafe { self.p_input_assembly_state.cast::<Valid<vk::PipelineInputAssemblyStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn tessellation_state(&self) -> Option<&Valid<vk::PipelineTessellationStateCreateInfo<'static>>> { unsafe { self.p_tessellation_state.cast::<Valid<vk::PipelineTessellationStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn viewport_state(&self) -> Option<&Valid<vk::PipelineViewportStateCreateInfo<'static>>> { unsafe { self.p_viewport_state.cast::<Valid<vk::PipelineViewportStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn rasterization_state(&self) -> Option<&Valid<vk::PipelineRasterizationStateCreateInfo<'static>>> { unsafe { self.p_rasterization_state.cast::<Valid<vk::PipelineRasterizationStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn multisample_state(&self) -> Option<&Valid<vk::PipelineMultisampleStateCreateInfo<'static>>> { unsafe { self.p_multisample_state.cast::<Valid<vk::PipelineMultisampleStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn depth_stencil_state(&self) -> Option<&Valid<vk::PipelineDepthStencilStateCreateInfo<'static>>> { unsafe { self.p_depth_stencil_state.cast::<Valid<vk::PipelineDepthStencilStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn color_blend_state(&self) -> Option<&Valid<vk::PipelineColorBlendStateCreateInfo<'static>>> { unsafe { self.p_color_blend_state.cast::<Valid<vk::PipelineColorBlendStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub fn dynamic_state(&self) -> Option<&Valid<vk::PipelineDynamicStateCreateInfo<'static>>> { unsafe { self.p_dynamic_state.cast::<Valid<vk::PipelineDynamicStateCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::GraphicsPipelineShaderGroupsCreateInfoNV<'_>> {
    #[inline] pub fn groups(&self) -> &[Valid<vk::GraphicsShaderGroupCreateInfoNV<'static>>] { unsafe { slice(self.p_groups.cast(), self.group_count as usize) } }
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines.cast(), self.pipeline_count as usize) } }
}

impl Valid<vk::GraphicsShaderGroupCreateInfoNV<'_>> {
    #[inline] pub fn stages(&self) -> &[Valid<vk::PipelineShaderStageCreateInfo<'static>>] { unsafe { slice(self.p_stages.cast(), self.stage_count as usize) } }
    #[inline] pub unsafe fn vertex_input_state(&self) -> Option<&Valid<vk::PipelineVertexInputStateCreateInfo<'static>>> { unsafe { self.p_vertex_input_state.cast::<Valid<vk::PipelineVertexInputStateCreateInfo<'static>>>().as_ref() } }
    #[inline] pub unsafe fn tessellation_state(&self) -> Option<&Valid<vk::PipelineTessellationStateCreateInfo<'static>>> { unsafe { self.p_tessellation_state.cast::<Valid<vk::PipelineTessellationStateCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::HdrVividDynamicMetadataHUAWEI> {
    #[inline] pub fn dynamic_metadata(&self) -> &[u8] { unsafe { slice(self.p_dynamic_metadata.cast(), self.dynamic_metadata_size as usize) } }
}

impl Valid<vk::HostAddressRangeConstEXT> {
    #[inline] pub fn address(&self) -> &[u8] { unsafe { slice(self.address.cast(), self.size as usize) } }
}

impl Valid<vk::ImageConstraintsInfoFUCHSIA<'_>> {
    #[inline] pub fn format_constraints(&self) -> &[Valid<vk::ImageFormatConstraintsInfoFUCHSIA<'static>>] { unsafe { slice(self.p_format_constraints.cast(), self.format_constraints_count as usize) } }
    #[inline] pub fn buffer_collection_constraints(&self) -> &Valid<vk::BufferCollectionConstraintsInfoFUCHSIA<'static>> { unsafe { required((&raw const self.buffer_collection_constraints).cast()) } }
}

impl Valid<vk::ImageCreateInfo<'_>> {
    #[inline] pub unsafe fn queue_family_indices(&self) -> &[u32] { unsafe { slice(self.p_queue_family_indices.cast(), self.queue_family_index_count as usize) } }
}

impl Valid<vk::ImageDescriptorInfoEXT> {
    #[inline] pub fn view(&self) -> &Valid<vk::ImageViewCreateInfo<'static>> { unsafe { required(self.p_view.cast()) } }
}

impl Valid<vk::ImageDrmFormatModifierExplicitCreateInfoEXT<'_>> {
    #[inline] pub fn plane_layouts(&self) -> &[vk::SubresourceLayout] { unsafe { slice(self.p_plane_layouts.cast(), self.drm_format_modifier_plane_count as usize) } }
}

impl Valid<vk::ImageDrmFormatModifierListCreateInfoEXT<'_>> {
    #[inline] pub fn drm_format_modifiers(&self) -> &[u64] { unsafe { slice(self.p_drm_format_modifiers.cast(), self.drm_format_modifier_count as usize) } }
}

impl Valid<vk::ImageFormatConstraintsInfoFUCHSIA<'_>> {
    #[inline] pub fn image_create_info(&self) -> &Valid<vk::ImageCreateInfo<'static>> { unsafe { required((&raw const self.image_create_info).cast()) } }
    #[inline] pub fn color_spaces(&self) -> &[Valid<vk::SysmemColorSpaceFUCHSIA<'static>>] { unsafe { slice(self.p_color_spaces.cast(), self.color_space_count as usize) } }
}

impl Valid<vk::ImageFormatListCreateInfo<'_>> {
    #[inline] pub fn view_formats(&self) -> &[vk::Format] { unsafe { slice(self.p_view_formats.cast(), self.view_format_count as usize) } }
}

impl Valid<vk::IndirectCommandsLayoutCreateInfoEXT> {
    #[inline] pub fn tokens(&self) -> &[Valid<vk::IndirectCommandsLayoutTokenEXT>] { unsafe { slice(self.p_tokens.cast(), self.token_count as usize) } }
}

impl Valid<vk::IndirectCommandsLayoutCreateInfoNV<'_>> {
    #[inline] pub fn tokens(&self) -> &[Valid<vk::IndirectCommandsLayoutTokenNV<'static>>] { unsafe { slice(self.p_tokens.cast(), self.token_count as usize) } }
    #[inline] pub fn stream_strides(&self) -> &[u32] { unsafe { slice(self.p_stream_strides.cast(), self.stream_count as usize) } }
}

impl Valid<vk::IndirectCommandsLayoutTokenNV<'_>> {
    #[inline] pub fn index_types(&self) -> &[vk::IndexType] { unsafe { slice(self.p_index_types.cast(), self.index_type_count as usize) } }
    #[inline] pub fn index_type_values(&self) -> &[u32] { unsafe { slice(self.p_index_type_values.cast(), self.index_type_count as usize) } }
}

impl Valid<vk::IndirectExecutionSetShaderInfoEXT> {
    #[inline] pub fn initial_shaders(&self) -> &[vk::ShaderEXT] { unsafe { slice(self.p_initial_shaders.cast(), self.shader_count as usize) } }
    #[inline] pub fn set_layout_infos(&self) -> &[Valid<vk::IndirectExecutionSetShaderLayoutInfoEXT>] { unsafe { slice(self.p_set_layout_infos.cast(), self.shader_count as usize) } }
    #[inline] pub fn push_constant_ranges(&self) -> &[vk::PushConstantRange] { unsafe { slice(self.p_push_constant_ranges.cast(), self.push_constant_range_count as usize) } }
}

impl Valid<vk::IndirectExecutionSetShaderLayoutInfoEXT> {
    #[inline] pub fn set_layouts(&self) -> &[vk::DescriptorSetLayout] { unsafe { slice(self.p_set_layouts.cast(), self.set_layout_count as usize) } }
}

impl Valid<vk::InstanceCreateInfo<'_>> {
    #[inline] pub fn application_info(&self) -> Option<&Valid<vk::ApplicationInfo<'static>>> { unsafe { self.p_application_info.cast::<Valid<vk::ApplicationInfo<'static>>>().as_ref() } }
    #[inline] pub fn enabled_layer_names(&self) -> &[Valid<*const c_char>] { unsafe { slice(self.pp_enabled_layer_names.cast(), self.enabled_layer_count as usize) } }
    #[inline] pub fn enabled_extension_names(&self) -> &[Valid<*const c_char>] { unsafe { slice(self.pp_enabled_extension_names.cast(), self.enabled_extension_count as usize) } }
}

impl Valid<vk::LayerSettingEXT<'_>> {
    #[inline] pub fn layer_name(&self) -> &CStr { unsafe { text(self.p_layer_name.cast()) } }
    #[inline] pub fn setting_name(&self) -> &CStr { unsafe { text(self.p_setting_name.cast()) } }
    #[inline] pub unsafe fn values(&self) -> &[u8] { unsafe { slice(self.p_values.cast(), self.value_count as usize) } }
}

impl Valid<vk::LayerSettingsCreateInfoEXT<'_>> {
    #[inline] pub fn settings(&self) -> &[Valid<vk::LayerSettingEXT<'static>>] { unsafe { slice(self.p_settings.cast(), self.setting_count as usize) } }
}

impl Valid<vk::MemoryRangeBarriersInfoKHR> {
    #[inline] pub fn memory_range_barriers(&self) -> &[Valid<vk::MemoryRangeBarrierKHR>] { unsafe { slice(self.p_memory_range_barriers.cast(), self.memory_range_barrier_count as usize) } }
}

impl Valid<vk::MicromapBuildInfoEXT<'_>> {
    #[inline] pub fn usage_counts(&self) -> &[vk::MicromapUsageEXT] { unsafe { slice(self.p_usage_counts.cast(), self.usage_counts_count as usize) } }
}

impl Valid<vk::MultiviewPerViewRenderAreasRenderPassBeginInfoQCOM<'_>> {
    #[inline] pub fn per_view_render_areas(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_per_view_render_areas.cast(), self.per_view_render_area_count as usize) } }
}

impl Valid<vk::MutableDescriptorTypeCreateInfoEXT<'_>> {
    #[inline] pub fn mutable_descriptor_type_lists(&self) -> &[Valid<vk::MutableDescriptorTypeListEXT<'static>>] { unsafe { slice(self.p_mutable_descriptor_type_lists.cast(), self.mutable_descriptor_type_list_count as usize) } }
}

impl Valid<vk::MutableDescriptorTypeListEXT<'_>> {
    #[inline] pub fn descriptor_types(&self) -> &[vk::DescriptorType] { unsafe { slice(self.p_descriptor_types.cast(), self.descriptor_type_count as usize) } }
}

impl Valid<vk::OpaqueCaptureDataCreateInfoEXT> {
    #[inline] pub fn data(&self) -> Option<&Valid<vk::HostAddressRangeConstEXT>> { unsafe { self.p_data.cast::<Valid<vk::HostAddressRangeConstEXT>>().as_ref() } }
}

impl Valid<vk::OpticalFlowExecuteInfoNV<'_>> {
    #[inline] pub fn regions(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::PhysicalDeviceExternalTensorInfoARM> {
    #[inline] pub fn description(&self) -> &Valid<vk::TensorDescriptionARM> { unsafe { required(self.p_description.cast()) } }
}

impl Valid<vk::PhysicalDeviceImageDrmFormatModifierInfoEXT<'_>> {
    #[inline] pub unsafe fn queue_family_indices(&self) -> &[u32] { unsafe { slice(self.p_queue_family_indices.cast(), self.queue_family_index_count as usize) } }
}

impl Valid<vk::PhysicalDeviceLayeredApiVulkanPropertiesKHR> {
    #[inline] pub fn properties(&self) -> &Valid<vk::PhysicalDeviceProperties2<'static>> { unsafe { required((&raw const self.properties).cast()) } }
}

impl Valid<vk::PhysicalDeviceVideoEncodeQualityLevelInfoKHR<'_>> {
    #[inline] pub fn video_profile(&self) -> &Valid<vk::VideoProfileInfoKHR<'static>> { unsafe { required(self.p_video_profile.cast()) } }
}

impl Valid<vk::PipelineBinaryCreateInfoKHR> {
    #[inline] pub fn keys_and_data_info(&self) -> Option<&Valid<vk::PipelineBinaryKeysAndDataKHR>> { unsafe { self.p_keys_and_data_info.cast::<Valid<vk::PipelineBinaryKeysAndDataKHR>>().as_ref() } }
    #[inline] pub fn pipeline_create_info(&self) -> Option<&Valid<vk::PipelineCreateInfoKHR>> { unsafe { self.p_pipeline_create_info.cast::<Valid<vk::PipelineCreateInfoKHR>>().as_ref() } }
}

impl Valid<vk::PipelineBinaryInfoKHR> {
    #[inline] pub fn pipeline_binaries(&self) -> &[u64] { unsafe { slice(self.p_pipeline_binaries.cast(), self.binary_count as usize) } }
}

impl Valid<vk::PipelineBinaryKeysAndDataKHR> {
    #[inline] pub fn pipeline_binary_keys(&self) -> &[Valid<vk::PipelineBinaryKeyKHR>] { unsafe { slice(self.p_pipeline_binary_keys.cast(), self.binary_count as usize) } }
    #[inline] pub fn pipeline_binary_data(&self) -> &[Valid<vk::PipelineBinaryDataKHR>] { unsafe { slice(self.p_pipeline_binary_data.cast(), self.binary_count as usize) } }
}

impl Valid<vk::PipelineCacheCreateInfo<'_>> {
    #[inline] pub fn initial_data(&self) -> &[u8] { unsafe { slice(self.p_initial_data.cast(), self.initial_data_size as usize) } }
}

impl Valid<vk::PipelineColorBlendStateCreateInfo<'_>> {
    #[inline] pub fn attachments(&self) -> &[vk::PipelineColorBlendAttachmentState] { unsafe { slice(self.p_attachments.cast(), self.attachment_count as usize) } }
}

impl Valid<vk::PipelineColorWriteCreateInfoEXT<'_>> {
    #[inline] pub fn color_write_enables(&self) -> &[vk::Bool32] { unsafe { slice(self.p_color_write_enables.cast(), self.attachment_count as usize) } }
}

impl Valid<vk::PipelineCoverageModulationStateCreateInfoNV<'_>> {
    #[inline] pub unsafe fn coverage_modulation_table(&self) -> &[f32] { unsafe { slice(self.p_coverage_modulation_table.cast(), self.coverage_modulation_table_count as usize) } }
}

impl Valid<vk::PipelineDiscardRectangleStateCreateInfoEXT<'_>> {
    #[inline] pub unsafe fn discard_rectangles(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_discard_rectangles.cast(), self.discard_rectangle_count as usize) } }
}

impl Valid<vk::PipelineDynamicStateCreateInfo<'_>> {
    #[inline] pub fn dynamic_states(&self) -> &[vk::DynamicState] { unsafe { slice(self.p_dynamic_states.cast(), self.dynamic_state_count as usize) } }
}

impl Valid<vk::PipelineLayoutCreateInfo<'_>> {
    #[inline] pub fn set_layouts(&self) -> &[vk::DescriptorSetLayout] { unsafe { slice(self.p_set_layouts.cast(), self.set_layout_count as usize) } }
    #[inline] pub fn push_constant_ranges(&self) -> &[vk::PushConstantRange] { unsafe { slice(self.p_push_constant_ranges.cast(), self.push_constant_range_count as usize) } }
}

impl Valid<vk::PipelineLibraryCreateInfoKHR<'_>> {
    #[inline] pub fn libraries(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_libraries.cast(), self.library_count as usize) } }
}

impl Valid<vk::PipelineRenderingCreateInfo<'_>> {
    #[inline] pub unsafe fn color_attachment_formats(&self) -> &[vk::Format] { unsafe { slice(self.p_color_attachment_formats.cast(), self.color_attachment_count as usize) } }
}

impl Valid<vk::PipelineSampleLocationsStateCreateInfoEXT<'_>> {
    #[inline] pub fn sample_locations_info(&self) -> &Valid<vk::SampleLocationsInfoEXT<'static>> { unsafe { required((&raw const self.sample_locations_info).cast()) } }
}

impl Valid<vk::PipelineShaderStageCreateInfo<'_>> {
    #[inline] pub fn name(&self) -> &CStr { unsafe { text(self.p_name.cast()) } }
    #[inline] pub fn specialization_info(&self) -> Option<&Valid<vk::SpecializationInfo<'static>>> { unsafe { self.p_specialization_info.cast::<Valid<vk::SpecializationInfo<'static>>>().as_ref() } }
}

impl Valid<vk::PipelineShaderStageModuleIdentifierCreateInfoEXT<'_>> {
    #[inline] pub fn identifier(&self) -> &[u8] { unsafe { slice(self.p_identifier.cast(), self.identifier_size as usize) } }
}

impl Valid<vk::PipelineShaderStageNodeCreateInfoAMDX<'_>> {
    #[inline] pub fn name(&self) -> &CStr { unsafe { text(self.p_name.cast()) } }
}

impl Valid<vk::PipelineVertexInputDivisorStateCreateInfoKHR<'_>> {
    #[inline] pub fn vertex_binding_divisors(&self) -> &[vk::VertexInputBindingDivisorDescriptionKHR] { unsafe { slice(self.p_vertex_binding_divisors.cast(), self.vertex_binding_divisor_count as usize) } }
}

impl Valid<vk::PipelineVertexInputStateCreateInfo<'_>> {
    #[inline] pub fn vertex_binding_descriptions(&self) -> &[vk::VertexInputBindingDescription] { unsafe { slice(self.p_vertex_binding_descriptions.cast(), self.vertex_binding_description_count as usize) } }
    #[inline] pub fn vertex_attribute_descriptions(&self) -> &[vk::VertexInputAttributeDescription] { unsafe { slice(self.p_vertex_attribute_descriptions.cast(), self.vertex_attribute_description_count as usize) } }
}

impl Valid<vk::PipelineViewportCoarseSampleOrderStateCreateInfoNV<'_>> {
    #[inline] pub fn custom_sample_orders(&self) -> &[Valid<vk::CoarseSampleOrderCustomNV<'static>>] { unsafe { slice(self.p_custom_sample_orders.cast(), self.custom_sample_order_count as usize) } }
}

impl Valid<vk::PipelineViewportDepthClampControlCreateInfoEXT> {
    #[inline] pub fn depth_clamp_range(&self) -> Option<&vk::DepthClampRangeEXT> { unsafe { self.p_depth_clamp_range.cast::<vk::DepthClampRangeEXT>().as_ref() } }
}

impl Valid<vk::PipelineViewportExclusiveScissorStateCreateInfoNV<'_>> {
    #[inline] pub unsafe fn exclusive_scissors(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_exclusive_scissors.cast(), self.exclusive_scissor_count as usize) } }
}

impl Valid<vk::PipelineViewportShadingRateImageStateCreateInfoNV<'_>> {
    #[inline] pub unsafe fn shading_rate_palettes(&self) -> &[Valid<vk::ShadingRatePaletteNV<'static>>] { unsafe { slice(self.p_shading_rate_palettes.cast(), self.viewport_count as usize) } }
}

impl Valid<vk::PipelineViewportStateCreateInfo<'_>> {
    #[inline] pub unsafe fn viewports(&self) -> &[vk::Viewport] { unsafe { slice(self.p_viewports.cast(), self.viewport_count as usize) } }
    #[inline] pub unsafe fn scissors(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_scissors.cast(), self.scissor_count as usize) } }
}

impl Valid<vk::PipelineViewportSwizzleStateCreateInfoNV<'_>> {
    #[inline] pub fn viewport_swizzles(&self) -> &[vk::ViewportSwizzleNV] { unsafe { slice(self.p_viewport_swizzles.cast(), self.viewport_count as usize) } }
}

impl Valid<vk::PipelineViewportWScalingStateCreateInfoNV<'_>> {
    #[inline] pub unsafe fn viewport_w_scalings(&self) -> &[vk::ViewportWScalingNV] { unsafe { slice(self.p_viewport_w_scalings.cast(), self.viewport_count as usize) } }
}

impl Valid<vk::PresentId2KHR> {
    #[inline] pub fn present_ids(&self) -> &[u64] { unsafe { slice(self.p_present_ids.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::PresentIdKHR<'_>> {
    #[inline] pub fn present_ids(&self) -> &[u64] { unsafe { slice(self.p_present_ids.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::PresentInfoKHR<'_>> {
    #[inline] pub fn wait_semaphores(&self) -> &[vk::Semaphore] { unsafe { slice(self.p_wait_semaphores.cast(), self.wait_semaphore_count as usize) } }
    #[inline] pub fn swapchains(&self) -> &[vk::SwapchainKHR] { unsafe { slice(self.p_swapchains.cast(), self.swapchain_count as usize) } }
    #[inline] pub fn image_indices(&self) -> &[u32] { unsafe { slice(self.p_image_indices.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::PresentRegionKHR<'_>> {
    #[inline] pub fn rectangles(&self) -> &[vk::RectLayerKHR] { unsafe { slice(self.p_rectangles.cast(), self.rectangle_count as usize) } }
}

impl Valid<vk::PresentRegionsKHR<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::PresentRegionKHR<'static>>] { unsafe { slice(self.p_regions.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::PresentTimesInfoGOOGLE<'_>> {
    #[inline] pub fn times(&self) -> &[vk::PresentTimeGOOGLE] { unsafe { slice(self.p_times.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::PresentTimingsInfoEXT> {
    #[inline] pub fn timing_infos(&self) -> &[Valid<vk::PresentTimingInfoEXT>] { unsafe { slice(self.p_timing_infos.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::PushConstantsInfoKHR<'_>> {
    #[inline] pub fn values(&self) -> &[u8] { unsafe { slice(self.p_values.cast(), self.size as usize) } }
}

impl Valid<vk::PushDataInfoEXT> {
    #[inline] pub fn data(&self) -> &Valid<vk::HostAddressRangeConstEXT> { unsafe { required((&raw const self.data).cast()) } }
}

impl Valid<vk::PushDescriptorSetInfoKHR<'_>> {
    #[inline] pub fn descriptor_writes(&self) -> &[Valid<vk::WriteDescriptorSet<'static>>] { unsafe { slice(self.p_descriptor_writes.cast(), self.descriptor_write_count as usize) } }
}

impl Valid<vk::QueryPoolPerformanceCreateInfoKHR<'_>> {
    #[inline] pub fn counter_indices(&self) -> &[u32] { unsafe { slice(self.p_counter_indices.cast(), self.counter_index_count as usize) } }
}

impl Valid<vk::QueueFamilyDataGraphTOSAPropertiesARM> {
    #[inline] pub fn profiles(&self) -> &[vk::DataGraphTOSANameQualityARM] { unsafe { slice(self.p_profiles.cast(), self.profile_count as usize) } }
    #[inline] pub fn extensions(&self) -> &[vk::DataGraphTOSANameQualityARM] { unsafe { slice(self.p_extensions.cast(), self.extension_count as usize) } }
}

impl Valid<vk::RayTracingPipelineCreateInfoKHR<'_>> {
    #[inline] pub fn stages(&self) -> &[Valid<vk::PipelineShaderStageCreateInfo<'static>>] { unsafe { slice(self.p_stages.cast(), self.stage_count as usize) } }
    #[inline] pub fn groups(&self) -> &[Valid<vk::RayTracingShaderGroupCreateInfoKHR<'static>>] { unsafe { slice(self.p_groups.cast(), self.group_count as usize) } }
    #[inline] pub fn library_info(&self) -> Option<&Valid<vk::PipelineLibraryCreateInfoKHR<'static>>> { unsafe { self.p_library_info.cast::<Valid<vk::PipelineLibraryCreateInfoKHR<'static>>>().as_ref() } }
    #[inline] pub fn library_interface(&self) -> Option<&Valid<vk::RayTracingPipelineInterfaceCreateInfoKHR<'static>>> { unsafe { self.p_library_interface.cast::<Valid<vk::RayTracingPipelineInterfaceCreateInfoKHR<'static>>>().as_ref() } }
    #[inline] pub fn dynamic_state(&self) -> Option<&Valid<vk::PipelineDynamicStateCreateInfo<'static>>> { unsafe { self.p_dynamic_state.cast::<Valid<vk::PipelineDynamicStateCreateInfo<'static>>>().as_ref() } }
}

impl Valid<vk::RayTracingPipelineCreateInfoNV<'_>> {
    #[inline] pub fn stages(&self) -> &[Valid<vk::PipelineShaderStageCreateInfo<'static>>] { unsafe { slice(self.p_stages.cast(), self.stage_count as usize) } }
    #[inline] pub fn groups(&self) -> &[Valid<vk::RayTracingShaderGroupCreateInfoNV<'static>>] { unsafe { slice(self.p_groups.cast(), self.group_count as usize) } }
}

impl Valid<vk::ReleaseSwapchainImagesInfoEXT<'_>> {
    #[inline] pub fn image_indices(&self) -> &[u32] { unsafe { slice(self.p_image_indices.cast(), self.image_index_count as usize) } }
}

impl Valid<vk::RenderPassAttachmentBeginInfo<'_>> {
    #[inline] pub fn attachments(&self) -> &[vk::ImageView] { unsafe { slice(self.p_attachments.cast(), self.attachment_count as usize) } }
}

impl Valid<vk::RenderPassBeginInfo<'_>> {
    #[inline] pub unsafe fn clear_values(&self) -> &[vk::ClearValue] { unsafe { slice(self.p_clear_values.cast(), self.clear_value_count as usize) } }
}

impl Valid<vk::RenderPassCreateInfo<'_>> {
    #[inline] pub fn attachments(&self) -> &[vk::AttachmentDescription] { unsafe { slice(self.p_attachments.cast(), self.attachment_count as usize) } }
    #[inline] pub fn subpasses(&self) -> &[Valid<vk::SubpassDescription<'static>>] { unsafe { slice(self.p_subpasses.cast(), self.subpass_count as usize) } }
    #[inline] pub fn dependencies(&self) -> &[vk::SubpassDependency] { unsafe { slice(self.p_dependencies.cast(), self.dependency_count as usize) } }
}

impl Valid<vk::RenderPassCreateInfo2<'_>> {
    #[inline] pub fn attachments(&self) -> &[Valid<vk::AttachmentDescription2<'static>>] { unsafe { slice(self.p_attachments.cast(), self.attachment_count as usize) } }
    #[inline] pub fn subpasses(&self) -> &[Valid<vk::SubpassDescription2<'static>>] { unsafe { slice(self.p_subpasses.cast(), self.subpass_count as usize) } }
    #[inline] pub fn dependencies(&self) -> &[Valid<vk::SubpassDependency2<'static>>] { unsafe { slice(self.p_dependencies.cast(), self.dependency_count as usize) } }
    #[inline] pub fn correlated_view_masks(&self) -> &[u32] { unsafe { slice(self.p_correlated_view_masks.cast(), self.correlated_view_mask_count as usize) } }
}

impl Valid<vk::SubpassFragmentDensityMapOffsetEndInfoQCOM<'_>> {
    #[inline] pub fn fragment_density_offsets(&self) -> &[vk::Offset2D] { unsafe { slice(self.p_fragment_density_offsets.cast(), self.fragment_density_offset_count as usize) } }
}

impl Valid<vk::RenderPassInputAttachmentAspectCreateInfo<'_>> {
    #[inline] pub fn aspect_references(&self) -> &[vk::InputAttachmentAspectReference] { unsafe { slice(self.p_aspect_references.cast(), self.aspect_reference_count as usize) } }
}

impl Valid<vk::RenderPassMultiviewCreateInfo<'_>> {
    #[inline] pub fn view_masks(&self) -> &[u32] { unsafe { slice(self.p_view_masks.cast(), self.subpass_count as usize) } }
    #[inline] pub fn view_offsets(&self) -> &[i32] { unsafe { slice(self.p_view_offsets.cast(), self.dependency_count as usize) } }
    #[inline] pub fn correlation_masks(&self) -> &[u32] { unsafe { slice(self.p_correlation_masks.cast(), self.correlation_mask_count as usize) } }
}

impl Valid<vk::RenderPassPerformanceCountersByRegionBeginInfoARM> {
    #[inline] pub fn counter_addresses(&self) -> &[vk::DeviceAddress] { unsafe { slice(self.p_counter_addresses.cast(), self.counter_address_count as usize) } }
}

impl Valid<vk::RenderPassSampleLocationsBeginInfoEXT<'_>> {
    #[inline] pub fn attachment_initial_sample_locations(&self) -> &[Valid<vk::AttachmentSampleLocationsEXT<'static>>] { unsafe { slice(self.p_attachment_initial_sample_locations.cast(), self.attachment_initial_sample_locations_count as usize) } }
    #[inline] pub fn post_subpass_sample_locations(&self) -> &[Valid<vk::SubpassSampleLocationsEXT<'static>>] { unsafe { slice(self.p_post_subpass_sample_locations.cast(), self.post_subpass_sample_locations_count as usize) } }
}

impl Valid<vk::RenderPassStripeBeginInfoARM<'_>> {
    #[inline] pub fn stripe_infos(&self) -> &[Valid<vk::RenderPassStripeInfoARM<'static>>] { unsafe { slice(self.p_stripe_infos.cast(), self.stripe_info_count as usize) } }
}

impl Valid<vk::RenderPassStripeSubmitInfoARM<'_>> {
    #[inline] pub fn stripe_semaphore_infos(&self) -> &[Valid<vk::SemaphoreSubmitInfo<'static>>] { unsafe { slice(self.p_stripe_semaphore_infos.cast(), self.stripe_semaphore_info_count as usize) } }
}

impl Valid<vk::RenderingAreaInfoKHR<'_>> {
    #[inline] pub unsafe fn color_attachment_formats(&self) -> &[vk::Format] { unsafe { slice(self.p_color_attachment_formats.cast(), self.color_attachment_count as usize) } }
}

impl Valid<vk::RenderingAttachmentLocationInfoKHR<'_>> {
    #[inline] pub unsafe fn color_attachment_locations(&self) -> &[u32] { unsafe { slice(self.p_color_attachment_locations.cast(), self.color_attachment_count as usize) } }
}

impl Valid<vk::RenderingInfo<'_>> {
    #[inline] pub fn color_attachments(&self) -> &[Valid<vk::RenderingAttachmentInfo<'static>>] { unsafe { slice(self.p_color_attachments.cast(), self.color_attachment_count as usize) } }
    #[inline] pub fn depth_attachment(&self) -> Option<&Valid<vk::RenderingAttachmentInfo<'static>>> { unsafe { self.p_depth_attachment.cast::<Valid<vk::RenderingAttachmentInfo<'static>>>().as_ref() } }
    #[inline] pub fn stencil_attachment(&self) -> Option<&Valid<vk::RenderingAttachmentInfo<'static>>> { unsafe { self.p_stencil_attachment.cast::<Valid<vk::RenderingAttachmentInfo<'static>>>().as_ref() } }
}

impl Valid<vk::RenderingInputAttachmentIndexInfoKHR<'_>> {
    #[inline] pub fn color_attachment_input_indices(&self) -> &[u32] { unsafe { slice(self.p_color_attachment_input_indices.cast(), self.color_attachment_count as usize) } }
    #[inline] pub fn depth_input_attachment_index(&self) -> Option<&u32> { unsafe { self.p_depth_input_attachment_index.cast::<u32>().as_ref() } }
    #[inline] pub fn stencil_input_attachment_index(&self) -> Option<&u32> { unsafe { self.p_stencil_input_attachment_index.cast::<u32>().as_ref() } }
}

impl Valid<vk::ResolveImageInfo2<'_>> {
    #[inline] pub fn regions(&self) -> &[Valid<vk::ImageResolve2<'static>>] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<vk::SampleLocationsInfoEXT<'_>> {
    #[inline] pub fn sample_locations(&self) -> &[vk::SampleLocationEXT] { unsafe { slice(self.p_sample_locations.cast(), self.sample_locations_count as usize) } }
}

impl Valid<vk::SemaphoreWaitInfo<'_>> {
    #[inline] pub fn semaphores(&self) -> &[vk::Semaphore] { unsafe { slice(self.p_semaphores.cast(), self.semaphore_count as usize) } }
    #[inline] pub fn values(&self) -> &[u64] { unsafe { slice(self.p_values.cast(), self.semaphore_count as usize) } }
}

impl Valid<vk::SetDescriptorBufferOffsetsInfoEXT<'_>> {
    #[inline] pub fn buffer_indices(&self) -> &[u32] { unsafe { slice(self.p_buffer_indices.cast(), self.set_count as usize) } }
    #[inline] pub fn offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_offsets.cast(), self.set_count as usize) } }
}

impl Valid<vk::ShaderCreateInfoEXT<'_>> {
    #[inline] pub fn code(&self) -> &[u8] { unsafe { slice(self.p_code.cast(), self.code_size as usize) } }
    #[inline] pub fn name(&self) -> &CStr { unsafe { text(self.p_name.cast()) } }
    #[inline] pub unsafe fn set_layouts(&self) -> &[vk::DescriptorSetLayout] { unsafe { slice(self.p_set_layouts.cast(), self.set_layout_count as usize) } }
    #[inline] pub fn push_constant_ranges(&self) -> &[vk::PushConstantRange] { unsafe { slice(self.p_push_constant_ranges.cast(), self.push_constant_range_count as usize) } }
    #[inline] pub fn specialization_info(&self) -> Option<&Valid<vk::SpecializationInfo<'static>>> { unsafe { self.p_specialization_info.cast::<Valid<vk::SpecializationInfo<'static>>>().as_ref() } }
}

impl Valid<vk::ShaderDescriptorSetAndBindingMappingInfoEXT> {
    #[inline] pub fn mappings(&self) -> &[Valid<vk::DescriptorSetAndBindingMappingEXT>] { unsafe { slice(self.p_mappings.cast(), self.mapping_count as usize) } }
}

impl Valid<vk::ShaderModuleCreateInfo<'_>> {
    #[inline] pub fn code(&self) -> &[u32] { unsafe { slice(self.p_code.cast(), self.code_size as usize / 4) } }
}

impl Valid<vk::ShadingRatePaletteNV<'_>> {
    #[inline] pub fn shading_rate_palette_entries(&self) -> &[vk::ShadingRatePaletteEntryNV] { unsafe { slice(self.p_shading_rate_palette_entries.cast(), self.shading_rate_palette_entry_count as usize) } }
}

impl Valid<vk::SparseBufferMemoryBindInfo<'_>> {
    #[inline] pub fn binds(&self) -> &[vk::SparseMemoryBind] { unsafe { slice(self.p_binds.cast(), self.bind_count as usize) } }
}

impl Valid<vk::SparseImageMemoryBindInfo<'_>> {
    #[inline] pub fn binds(&self) -> &[vk::SparseImageMemoryBind] { unsafe { slice(self.p_binds.cast(), self.bind_count as usize) } }
}

impl Valid<vk::SparseImageOpaqueMemoryBindInfo<'_>> {
    #[inline] pub fn binds(&self) -> &[vk::SparseMemoryBind] { unsafe { slice(self.p_binds.cast(), self.bind_count as usize) } }
}

impl Valid<vk::SpecializationInfo<'_>> {
    #[inline] pub fn map_entries(&self) -> &[vk::SpecializationMapEntry] { unsafe { slice(self.p_map_entries.cast(), self.map_entry_count as usize) } }
    #[inline] pub fn data(&self) -> &[u8] { unsafe { slice(self.p_data.cast(), self.data_size as usize) } }
}

impl Valid<vk::SubmitInfo<'_>> {
    #[inline] pub fn wait_semaphores(&self) -> &[vk::Semaphore] { unsafe { slice(self.p_wait_semaphores.cast(), self.wait_semaphore_count as usize) } }
    #[inline] pub fn wait_dst_stage_mask(&self) -> &[vk::PipelineStageFlags] { unsafe { slice(self.p_wait_dst_stage_mask.cast(), self.wait_semaphore_count as usize) } }
    #[inline] pub fn command_buffers(&self) -> &[vk::CommandBuffer] { unsafe { slice(self.p_command_buffers.cast(), self.command_buffer_count as usize) } }
    #[inline] pub fn signal_semaphores(&self) -> &[vk::Semaphore] { unsafe { slice(self.p_signal_semaphores.cast(), self.signal_semaphore_count as usize) } }
}

impl Valid<vk::SubmitInfo2<'_>> {
    #[inline] pub fn wait_semaphore_infos(&self) -> &[Valid<vk::SemaphoreSubmitInfo<'static>>] { unsafe { slice(self.p_wait_semaphore_infos.cast(), self.wait_semaphore_info_count as usize) } }
    #[inline] pub fn command_buffer_infos(&self) -> &[Valid<vk::CommandBufferSubmitInfo<'static>>] { unsafe { slice(self.p_command_buffer_infos.cast(), self.command_buffer_info_count as usize) } }
    #[inline] pub fn signal_semaphore_infos(&self) -> &[Valid<vk::SemaphoreSubmitInfo<'static>>] { unsafe { slice(self.p_signal_semaphore_infos.cast(), self.signal_semaphore_info_count as usize) } }
}

impl Valid<vk::SubpassDescription<'_>> {
    #[inline] pub fn input_attachments(&self) -> &[vk::AttachmentReference] { unsafe { slice(self.p_input_attachments.cast(), self.input_attachment_count as usize) } }
    #[inline] pub fn color_attachments(&self) -> &[vk::AttachmentReference] { unsafe { slice(self.p_color_attachments.cast(), self.color_attachment_count as usize) } }
    #[inline] pub fn resolve_attachments(&self) -> &[vk::AttachmentReference] { unsafe { slice(self.p_resolve_attachments.cast(), self.color_attachment_count as usize) } }
    #[inline] pub fn depth_stencil_attachment(&self) -> Option<&vk::AttachmentReference> { unsafe { self.p_depth_stencil_attachment.cast::<vk::AttachmentReference>().as_ref() } }
    #[inline] pub fn preserve_attachments(&self) -> &[u32] { unsafe { slice(self.p_preserve_attachments.cast(), self.preserve_attachment_count as usize) } }
}

impl Valid<vk::SubpassDescription2<'_>> {
    #[inline] pub fn input_attachments(&self) -> &[Valid<vk::AttachmentReference2<'static>>] { unsafe { slice(self.p_input_attachments.cast(), self.input_attachment_count as usize) } }
    #[inline] pub fn color_attachments(&self) -> &[Valid<vk::AttachmentReference2<'static>>] { unsafe { slice(self.p_color_attachments.cast(), self.color_attachment_count as usize) } }
    #[inline] pub fn resolve_attachments(&self) -> &[Valid<vk::AttachmentReference2<'static>>] { unsafe { slice(self.p_resolve_attachments.cast(), self.color_attachment_count as usize) } }
    #[inline] pub fn depth_stencil_attachment(&self) -> Option<&Valid<vk::AttachmentReference2<'static>>> { unsafe { self.p_depth_stencil_attachment.cast::<Valid<vk::AttachmentReference2<'static>>>().as_ref() } }
    #[inline] pub fn preserve_attachments(&self) -> &[u32] { unsafe { slice(self.p_preserve_attachments.cast(), self.preserve_attachment_count as usize) } }
}

impl Valid<vk::SubpassDescriptionDepthStencilResolve<'_>> {
    #[inline] pub fn depth_stencil_resolve_attachment(&self) -> Option<&Valid<vk::AttachmentReference2<'static>>> { unsafe { self.p_depth_stencil_resolve_attachment.cast::<Valid<vk::AttachmentReference2<'static>>>().as_ref() } }
}

impl Valid<vk::SubpassSampleLocationsEXT<'_>> {
    #[inline] pub fn sample_locations_info(&self) -> &Valid<vk::SampleLocationsInfoEXT<'static>> { unsafe { required((&raw const self.sample_locations_info).cast()) } }
}

impl Valid<vk::SwapchainCreateInfoKHR<'_>> {
    #[inline] pub unsafe fn queue_family_indices(&self) -> &[u32] { unsafe { slice(self.p_queue_family_indices.cast(), self.queue_family_index_count as usize) } }
}

impl Valid<vk::SwapchainPresentFenceInfoEXT<'_>> {
    #[inline] pub fn fences(&self) -> &[vk::Fence] { unsafe { slice(self.p_fences.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::SwapchainPresentModeInfoEXT<'_>> {
    #[inline] pub fn present_modes(&self) -> &[vk::PresentModeKHR] { unsafe { slice(self.p_present_modes.cast(), self.swapchain_count as usize) } }
}

impl Valid<vk::SwapchainPresentModesCreateInfoEXT<'_>> {
    #[inline] pub fn present_modes(&self) -> &[vk::PresentModeKHR] { unsafe { slice(self.p_present_modes.cast(), self.present_mode_count as usize) } }
}

impl Valid<vk::TensorCopyARM> {
    #[inline] pub fn src_offset(&self) -> &[u64] { unsafe { slice(self.p_src_offset.cast(), self.dimension_count as usize) } }
    #[inline] pub fn dst_offset(&self) -> &[u64] { unsafe { slice(self.p_dst_offset.cast(), self.dimension_count as usize) } }
    #[inline] pub fn extent(&self) -> &[u64] { unsafe { slice(self.p_extent.cast(), self.dimension_count as usize) } }
}

impl Valid<vk::TensorCreateInfoARM> {
    #[inline] pub fn description(&self) -> &Valid<vk::TensorDescriptionARM> { unsafe { required(self.p_description.cast()) } }
    #[inline] pub unsafe fn queue_family_indices(&self) -> &[u32] { unsafe { slice(self.p_queue_family_indices.cast(), self.queue_family_index_count as usize) } }
}

impl Valid<vk::TensorDependencyInfoARM> {
    #[inline] pub fn tensor_memory_barriers(&self) -> &[Valid<vk::TensorMemoryBarrierARM>] { unsafe { slice(self.p_tensor_memory_barriers.cast(), self.tensor_memory_barrier_count as usize) } }
}

impl Valid<vk::TensorDescriptionARM> {
    #[inline] pub fn dimensions(&self) -> &[u64] { unsafe { slice(self.p_dimensions.cast(), self.dimension_count as usize) } }
    #[inline] pub fn strides(&self) -> &[u64] { unsafe { slice(self.p_strides.cast(), self.dimension_count as usize) } }
}

impl Valid<vk::TimelineSemaphoreSubmitInfo<'_>> {
    #[inline] pub fn wait_semaphore_values(&self) -> &[u64] { unsafe { slice(self.p_wait_semaphore_values.cast(), self.wait_semaphore_value_count as usize) } }
    #[inline] pub fn signal_semaphore_values(&self) -> &[u64] { unsafe { slice(self.p_signal_semaphore_values.cast(), self.signal_semaphore_value_count as usize) } }
}

impl Valid<vk::ValidationCacheCreateInfoEXT<'_>> {
    #[inline] pub fn initial_data(&self) -> &[u8] { unsafe { slice(self.p_initial_data.cast(), self.initial_data_size as usize) } }
}

impl Valid<vk::ValidationFeaturesEXT<'_>> {
    #[inline] pub fn enabled_validation_features(&self) -> &[vk::ValidationFeatureEnableEXT] { unsafe { slice(self.p_enabled_validation_features.cast(), self.enabled_validation_feature_count as usize) } }
    #[inline] pub fn disabled_validation_features(&self) -> &[vk::ValidationFeatureDisableEXT] { unsafe { slice(self.p_disabled_validation_features.cast(), self.disabled_validation_feature_count as usize) } }
}

impl Valid<vk::ValidationFlagsEXT<'_>> {
    #[inline] pub fn disabled_validation_checks(&self) -> &[vk::ValidationCheckEXT] { unsafe { slice(self.p_disabled_validation_checks.cast(), self.disabled_validation_check_count as usize) } }
}

impl Valid<vk::VideoBeginCodingInfoKHR<'_>> {
    #[inline] pub fn reference_slots(&self) -> &[Valid<vk::VideoReferenceSlotInfoKHR<'static>>] { unsafe { slice(self.p_reference_slots.cast(), self.reference_slot_count as usize) } }
}

impl Valid<vk::VideoDecodeAV1PictureInfoKHR<'_>> {
    #[inline] pub fn tile_offsets(&self) -> &[u32] { unsafe { slice(self.p_tile_offsets.cast(), self.tile_count as usize) } }
    #[inline] pub fn tile_sizes(&self) -> &[u32] { unsafe { slice(self.p_tile_sizes.cast(), self.tile_count as usize) } }
}

impl Valid<vk::VideoDecodeH264PictureInfoKHR<'_>> {
    #[inline] pub fn slice_offsets(&self) -> &[u32] { unsafe { slice(self.p_slice_offsets.cast(), self.slice_count as usize) } }
}

impl Valid<vk::VideoDecodeH264SessionParametersCreateInfoKHR<'_>> {
    #[inline] pub fn parameters_add_info(&self) -> Option<&Valid<vk::VideoDecodeH264SessionParametersAddInfoKHR<'static>>> { unsafe { self.p_parameters_add_info.cast::<Valid<vk::VideoDecodeH264SessionParametersAddInfoKHR<'static>>>().as_ref() } }
}

impl Valid<vk::VideoDecodeH265PictureInfoKHR<'_>> {
    #[inline] pub fn slice_segment_offsets(&self) -> &[u32] { unsafe { slice(self.p_slice_segment_offsets.cast(), self.slice_segment_count as usize) } }
}

impl Valid<vk::VideoDecodeH265SessionParametersCreateInfoKHR<'_>> {
    #[inline] pub fn parameters_add_info(&self) -> Option<&Valid<vk::VideoDecodeH265SessionParametersAddInfoKHR<'static>>> { unsafe { self.p_parameters_add_info.cast::<Valid<vk::VideoDecodeH265SessionParametersAddInfoKHR<'static>>>().as_ref() } }
}

impl Valid<vk::VideoDecodeInfoKHR<'_>> {
    #[inline] pub fn dst_picture_resource(&self) -> &Valid<vk::VideoPictureResourceInfoKHR<'static>> { unsafe { required((&raw const self.dst_picture_resource).cast()) } }
    #[inline] pub fn setup_reference_slot(&self) -> Option<&Valid<vk::VideoReferenceSlotInfoKHR<'static>>> { unsafe { self.p_setup_reference_slot.cast::<Valid<vk::VideoReferenceSlotInfoKHR<'static>>>().as_ref() } }
    #[inline] pub fn reference_slots(&self) -> &[Valid<vk::VideoReferenceSlotInfoKHR<'static>>] { unsafe { slice(self.p_reference_slots.cast(), self.reference_slot_count as usize) } }
}

impl Valid<vk::VideoEncodeH264PictureInfoKHR<'_>> {
    #[inline] pub fn nalu_slice_entries(&self) -> &[Valid<vk::VideoEncodeH264NaluSliceInfoKHR<'static>>] { unsafe { slice(self.p_nalu_slice_entries.cast(), self.nalu_slice_entry_count as usize) } }
}

impl Valid<vk::VideoEncodeH264SessionParametersCreateInfoKHR<'_>> {
    #[inline] pub fn parameters_add_info(&self) -> Option<&Valid<vk::VideoEncodeH264SessionParametersAddInfoKHR<'static>>> { unsafe { self.p_parameters_add_info.cast::<Valid<vk::VideoEncodeH264SessionParametersAddInfoKHR<'static>>>().as_ref() } }
}

impl Valid<vk::VideoEncodeH265PictureInfoKHR<'_>> {
    #[inline] pub fn nalu_slice_segment_entries(&self) -> &[Valid<vk::VideoEncodeH265NaluSliceSegmentInfoKHR<'static>>] { unsafe { slice(self.p_nalu_slice_segment_entries.cast(), self.nalu_slice_segment_entry_count as usize) } }
}

impl Valid<vk::VideoEncodeH265SessionParametersCreateInfoKHR<'_>> {
    #[inline] pub fn parameters_add_info(&self) -> Option<&Valid<vk::VideoEncodeH265SessionParametersAddInfoKHR<'static>>> { unsafe { self.p_parameters_add_info.cast::<Valid<vk::VideoEncodeH265SessionParametersAddInfoKHR<'static>>>().as_ref() } }
}

impl Valid<vk::VideoEncodeInfoKHR<'_>> {
    #[inline] pub fn src_picture_resource(&self) -> &Valid<vk::VideoPictureResourceInfoKHR<'static>> { unsafe { required((&raw const self.src_picture_resource).cast()) } }
    #[inline] pub fn setup_reference_slot(&self) -> Option<&Valid<vk::VideoReferenceSlotInfoKHR<'static>>> { unsafe { self.p_setup_reference_slot.cast::<Valid<vk::VideoReferenceSlotInfoKHR<'static>>>().as_ref() } }
    #[inline] pub fn reference_slots(&self) -> &[Valid<vk::VideoReferenceSlotInfoKHR<'static>>] { unsafe { slice(self.p_reference_slots.cast(), self.reference_slot_count as usize) } }
}

impl Valid<vk::VideoEncodeRateControlInfoKHR<'_>> {
    #[inline] pub fn layers(&self) -> &[Valid<vk::VideoEncodeRateControlLayerInfoKHR<'static>>] { unsafe { slice(self.p_layers.cast(), self.layer_count as usize) } }
}

impl Valid<vk::VideoProfileListInfoKHR<'_>> {
    #[inline] pub fn profiles(&self) -> &[Valid<vk::VideoProfileInfoKHR<'static>>] { unsafe { slice(self.p_profiles.cast(), self.profile_count as usize) } }
}

impl Valid<vk::VideoReferenceSlotInfoKHR<'_>> {
    #[inline] pub fn picture_resource(&self) -> Option<&Valid<vk::VideoPictureResourceInfoKHR<'static>>> { unsafe { self.p_picture_resource.cast::<Valid<vk::VideoPictureResourceInfoKHR<'static>>>().as_ref() } }
}

impl Valid<vk::VideoSessionCreateInfoKHR<'_>> {
    #[inline] pub fn video_profile(&self) -> &Valid<vk::VideoProfileInfoKHR<'static>> { unsafe { required(self.p_video_profile.cast()) } }
    #[inline] pub fn std_header_version(&self) -> &vk::ExtensionProperties { unsafe { required(self.p_std_header_version.cast()) } }
}

impl Valid<vk::Win32KeyedMutexAcquireReleaseInfoKHR<'_>> {
    #[inline] pub fn acquire_syncs(&self) -> &[vk::DeviceMemory] { unsafe { slice(self.p_acquire_syncs.cast(), self.acquire_count as usize) } }
    #[inline] pub fn acquire_keys(&self) -> &[u64] { unsafe { slice(self.p_acquire_keys.cast(), self.acquire_count as usize) } }
    #[inline] pub fn acquire_timeouts(&self) -> &[u32] { unsafe { slice(self.p_acquire_timeouts.cast(), self.acquire_count as usize) } }
    #[inline] pub fn release_syncs(&self) -> &[vk::DeviceMemory] { unsafe { slice(self.p_release_syncs.cast(), self.release_count as usize) } }
    #[inline] pub fn release_keys(&self) -> &[u64] { unsafe { slice(self.p_release_keys.cast(), self.release_count as usize) } }
}

impl Valid<vk::Win32KeyedMutexAcquireReleaseInfoNV<'_>> {
    #[inline] pub fn acquire_syncs(&self) -> &[vk::DeviceMemory] { unsafe { slice(self.p_acquire_syncs.cast(), self.acquire_count as usize) } }
    #[inline] pub fn acquire_keys(&self) -> &[u64] { unsafe { slice(self.p_acquire_keys.cast(), self.acquire_count as usize) } }
    #[inline] pub fn acquire_timeout_milliseconds(&self) -> &[u32] { unsafe { slice(self.p_acquire_timeout_milliseconds.cast(), self.acquire_count as usize) } }
    #[inline] pub fn release_syncs(&self) -> &[vk::DeviceMemory] { unsafe { slice(self.p_release_syncs.cast(), self.release_count as usize) } }
    #[inline] pub fn release_keys(&self) -> &[u64] { unsafe { slice(self.p_release_keys.cast(), self.release_count as usize) } }
}

impl Valid<vk::WriteDescriptorSet<'_>> {
    #[inline] pub unsafe fn image_info(&self) -> &[vk::DescriptorImageInfo] { unsafe { slice(self.p_image_info.cast(), self.descriptor_count as usize) } }
    #[inline] pub unsafe fn buffer_info(&self) -> &[vk::DescriptorBufferInfo] { unsafe { slice(self.p_buffer_info.cast(), self.descriptor_count as usize) } }
    #[inline] pub unsafe fn texel_buffer_view(&self) -> &[vk::BufferView] { unsafe { slice(self.p_texel_buffer_view.cast(), self.descriptor_count as usize) } }
}

impl Valid<vk::WriteDescriptorSetAccelerationStructureKHR<'_>> {
    #[inline] pub fn acceleration_structures(&self) -> &[vk::AccelerationStructureKHR] { unsafe { slice(self.p_acceleration_structures.cast(), self.acceleration_structure_count as usize) } }
}

impl Valid<vk::WriteDescriptorSetAccelerationStructureNV<'_>> {
    #[inline] pub fn acceleration_structures(&self) -> &[vk::AccelerationStructureNV] { unsafe { slice(self.p_acceleration_structures.cast(), self.acceleration_structure_count as usize) } }
}

impl Valid<vk::WriteDescriptorSetInlineUniformBlock<'_>> {
    #[inline] pub fn data(&self) -> &[u8] { unsafe { slice(self.p_data.cast(), self.data_size as usize) } }
}

impl Valid<vk::WriteDescriptorSetPartitionedAccelerationStructureNV> {
    #[inline] pub fn acceleration_structures(&self) -> &[vk::DeviceAddress] { unsafe { slice(self.p_acceleration_structures.cast(), self.acceleration_structure_count as usize) } }
}

impl Valid<vk::WriteDescriptorSetTensorARM> {
    #[inline] pub fn tensor_views(&self) -> &[u64] { unsafe { slice(self.p_tensor_views.cast(), self.tensor_view_count as usize) } }
}

impl Valid<AcquireNextImage2KHR> {
    #[inline] pub fn acquire_info(&self) -> &Valid<vk::AcquireNextImageInfoKHR<'static>> { unsafe { required(self.p_acquire_info.cast()) } }
}

impl Valid<AcquirePerformanceConfigurationINTEL> {
    #[inline] pub fn acquire_info(&self) -> &Valid<vk::PerformanceConfigurationAcquireInfoINTEL<'static>> { unsafe { required(self.p_acquire_info.cast()) } }
}

impl Done<AcquirePerformanceConfigurationINTEL> {
    #[inline] pub fn configuration(&self) -> vk::PerformanceConfigurationINTEL { unsafe { *self.p_configuration } }
}

impl Valid<AcquireProfilingLockKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::AcquireProfilingLockInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<AllocateCommandBuffers> {
    #[inline] pub fn allocate_info(&self) -> &Valid<vk::CommandBufferAllocateInfo<'static>> { unsafe { required(self.p_allocate_info.cast()) } }
}

impl Done<AllocateCommandBuffers> {
    #[inline] pub fn command_buffers(&self) -> &[vk::CommandBuffer] { unsafe { slice(self.p_command_buffers, (*self.p_allocate_info).command_buffer_count as usize) } }
}

impl Valid<AllocateDescriptorSets> {
    #[inline] pub fn allocate_info(&self) -> &Valid<vk::DescriptorSetAllocateInfo<'static>> { unsafe { required(self.p_allocate_info.cast()) } }
}

impl Done<AllocateDescriptorSets> {
    #[inline] pub fn descriptor_sets(&self) -> &[vk::DescriptorSet] { unsafe { slice(self.p_descriptor_sets, (*self.p_allocate_info).descriptor_set_count as usize) } }
}

impl Valid<AllocateMemory> {
    #[inline] pub fn allocate_info(&self) -> &Valid<vk::MemoryAllocateInfo<'static>> { unsafe { required(self.p_allocate_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<AllocateMemory> {
    #[inline] pub fn memory(&self) -> vk::DeviceMemory { unsafe { *self.p_memory } }
}

impl Valid<AntiLagUpdateAMD> {
    #[inline] pub fn data(&self) -> &Valid<vk::AntiLagDataAMD> { unsafe { required(self.p_data.cast()) } }
}

impl Valid<BeginCommandBuffer> {
    #[inline] pub fn begin_info(&self) -> &Valid<vk::CommandBufferBeginInfo<'static>> { unsafe { required(self.p_begin_info.cast()) } }
}

impl Valid<BindAccelerationStructureMemoryNV> {
    #[inline] pub fn bind_infos(&self) -> &[Valid<vk::BindAccelerationStructureMemoryInfoNV<'static>>] { unsafe { slice(self.p_bind_infos.cast(), self.bind_info_count as usize) } }
}

impl Valid<BindBufferMemory2> {
    #[inline] pub fn bind_infos(&self) -> &[Valid<vk::BindBufferMemoryInfo<'static>>] { unsafe { slice(self.p_bind_infos.cast(), self.bind_info_count as usize) } }
}

impl Valid<BindDataGraphPipelineSessionMemoryARM> {
    #[inline] pub fn bind_infos(&self) -> &[Valid<vk::BindDataGraphPipelineSessionMemoryInfoARM>] { unsafe { slice(self.p_bind_infos.cast(), self.bind_info_count as usize) } }
}

impl Valid<BindImageMemory2> {
    #[inline] pub fn bind_infos(&self) -> &[Valid<vk::BindImageMemoryInfo<'static>>] { unsafe { slice(self.p_bind_infos.cast(), self.bind_info_count as usize) } }
}

impl Valid<BindTensorMemoryARM> {
    #[inline] pub fn bind_infos(&self) -> &[Valid<vk::BindTensorMemoryInfoARM>] { unsafe { slice(self.p_bind_infos.cast(), self.bind_info_count as usize) } }
}

impl Valid<BindVideoSessionMemoryKHR> {
    #[inline] pub fn bind_session_memory_infos(&self) -> &[Valid<vk::BindVideoSessionMemoryInfoKHR<'static>>] { unsafe { slice(self.p_bind_session_memory_infos.cast(), self.bind_session_memory_info_count as usize) } }
}

impl Valid<BuildAccelerationStructuresKHR> {
    #[inline] pub fn infos(&self) -> &[Valid<vk::AccelerationStructureBuildGeometryInfoKHR<'static>>] { unsafe { slice(self.p_infos.cast(), self.info_count as usize) } }
}

impl Valid<BuildMicromapsEXT> {
    #[inline] pub fn infos(&self) -> &[Valid<vk::MicromapBuildInfoEXT<'static>>] { unsafe { slice(self.p_infos.cast(), self.info_count as usize) } }
}

impl Valid<CmdBeginConditionalRendering2EXT> {
    #[inline] pub fn conditional_rendering_begin(&self) -> &Valid<vk::ConditionalRenderingBeginInfo2EXT> { unsafe { required(self.p_conditional_rendering_begin.cast()) } }
}

impl Valid<CmdBeginConditionalRenderingEXT> {
    #[inline] pub fn conditional_rendering_begin(&self) -> &Valid<vk::ConditionalRenderingBeginInfoEXT<'static>> { unsafe { required(self.p_conditional_rendering_begin.cast()) } }
}

impl Valid<CmdBeginCustomResolveEXT> {
    #[inline] pub fn begin_custom_resolve_info(&self) -> Option<&Valid<vk::BeginCustomResolveInfoEXT>> { unsafe { self.p_begin_custom_resolve_info.cast::<Valid<vk::BeginCustomResolveInfoEXT>>().as_ref() } }
}

impl Valid<CmdBeginDebugUtilsLabelEXT> {
    #[inline] pub fn label_info(&self) -> &Valid<vk::DebugUtilsLabelEXT<'static>> { unsafe { required(self.p_label_info.cast()) } }
}

impl Valid<CmdBeginGpaSampleAMD> {
    #[inline] pub fn gpa_sample_begin_info(&self) -> &Valid<vk::GpaSampleBeginInfoAMD> { unsafe { required(self.p_gpa_sample_begin_info.cast()) } }
}

impl Valid<CmdBeginPerTileExecutionQCOM> {
    #[inline] pub fn per_tile_begin_info(&self) -> &Valid<vk::PerTileBeginInfoQCOM> { unsafe { required(self.p_per_tile_begin_info.cast()) } }
}

impl Valid<CmdBeginRenderPass> {
    #[inline] pub fn render_pass_begin(&self) -> &Valid<vk::RenderPassBeginInfo<'static>> { unsafe { required(self.p_render_pass_begin.cast()) } }
}

impl Valid<CmdBeginRenderPass2> {
    #[inline] pub fn render_pass_begin(&self) -> &Valid<vk::RenderPassBeginInfo<'static>> { unsafe { required(self.p_render_pass_begin.cast()) } }
    #[inline] pub fn subpass_begin_info(&self) -> &Valid<vk::SubpassBeginInfo<'static>> { unsafe { required(self.p_subpass_begin_info.cast()) } }
}

impl Valid<CmdBeginRendering> {
    #[inline] pub fn rendering_info(&self) -> &Valid<vk::RenderingInfo<'static>> { unsafe { required(self.p_rendering_info.cast()) } }
}

impl Valid<CmdBeginTransformFeedback2EXT> {
    #[inline] pub fn counter_infos(&self) -> &[Valid<vk::BindTransformFeedbackBuffer2InfoEXT>] { unsafe { slice(self.p_counter_infos.cast(), self.counter_range_count as usize) } }
}

impl Valid<CmdBeginTransformFeedbackEXT> {
    #[inline] pub unsafe fn counter_buffers(&self) -> &[vk::Buffer] { unsafe { slice(self.p_counter_buffers.cast(), self.counter_buffer_count as usize) } }
    #[inline] pub fn counter_buffer_offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_counter_buffer_offsets.cast(), self.counter_buffer_count as usize) } }
}

impl Valid<CmdBeginVideoCodingKHR> {
    #[inline] pub fn begin_info(&self) -> &Valid<vk::VideoBeginCodingInfoKHR<'static>> { unsafe { required(self.p_begin_info.cast()) } }
}

impl Valid<CmdBindDescriptorBufferEmbeddedSamplers2EXT> {
    #[inline] pub fn bind_descriptor_buffer_embedded_samplers_info(&self) -> &Valid<vk::BindDescriptorBufferEmbeddedSamplersInfoEXT<'static>> { unsafe { required(self.p_bind_descriptor_buffer_embedded_samplers_info.cast()) } }
}

impl Valid<CmdBindDescriptorBuffersEXT> {
    #[inline] pub fn binding_infos(&self) -> &[Valid<vk::DescriptorBufferBindingInfoEXT<'static>>] { unsafe { slice(self.p_binding_infos.cast(), self.buffer_count as usize) } }
}

impl Valid<CmdBindDescriptorSets> {
    #[inline] pub fn descriptor_sets(&self) -> &[vk::DescriptorSet] { unsafe { slice(self.p_descriptor_sets.cast(), self.descriptor_set_count as usize) } }
    #[inline] pub fn dynamic_offsets(&self) -> &[u32] { unsafe { slice(self.p_dynamic_offsets.cast(), self.dynamic_offset_count as usize) } }
}

impl Valid<CmdBindDescriptorSets2> {
    #[inline] pub fn bind_descriptor_sets_info(&self) -> &Valid<vk::BindDescriptorSetsInfoKHR<'static>> { unsafe { required(self.p_bind_descriptor_sets_info.cast()) } }
}

impl Valid<CmdBindIndexBuffer3KHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::BindIndexBuffer3InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdBindResourceHeapEXT> {
    #[inline] pub fn bind_info(&self) -> &Valid<vk::BindHeapInfoEXT> { unsafe { required(self.p_bind_info.cast()) } }
}

impl Valid<CmdBindSamplerHeapEXT> {
    #[inline] pub fn bind_info(&self) -> &Valid<vk::BindHeapInfoEXT> { unsafe { required(self.p_bind_info.cast()) } }
}

impl Valid<CmdBindShadersEXT> {
    #[inline] pub fn stages(&self) -> &[vk::ShaderStageFlags] { unsafe { slice(self.p_stages.cast(), self.stage_count as usize) } }
    #[inline] pub fn shaders(&self) -> &[vk::ShaderEXT] { unsafe { slice(self.p_shaders.cast(), self.stage_count as usize) } }
}

impl Valid<CmdBindTileMemoryQCOM> {
    #[inline] pub fn tile_memory_bind_info(&self) -> Option<&Valid<vk::TileMemoryBindInfoQCOM>> { unsafe { self.p_tile_memory_bind_info.cast::<Valid<vk::TileMemoryBindInfoQCOM>>().as_ref() } }
}

impl Valid<CmdBindTransformFeedbackBuffers2EXT> {
    #[inline] pub fn binding_infos(&self) -> &[Valid<vk::BindTransformFeedbackBuffer2InfoEXT>] { unsafe { slice(self.p_binding_infos.cast(), self.binding_count as usize) } }
}

impl Valid<CmdBindTransformFeedbackBuffersEXT> {
    #[inline] pub fn buffers(&self) -> &[vk::Buffer] { unsafe { slice(self.p_buffers.cast(), self.binding_count as usize) } }
    #[inline] pub fn offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_offsets.cast(), self.binding_count as usize) } }
    #[inline] pub unsafe fn sizes(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_sizes.cast(), self.binding_count as usize) } }
}

impl Valid<CmdBindVertexBuffers> {
    #[inline] pub fn buffers(&self) -> &[vk::Buffer] { unsafe { slice(self.p_buffers.cast(), self.binding_count as usize) } }
    #[inline] pub fn offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_offsets.cast(), self.binding_count as usize) } }
}

impl Valid<CmdBindVertexBuffers2> {
    #[inline] pub fn buffers(&self) -> &[vk::Buffer] { unsafe { slice(self.p_buffers.cast(), self.binding_count as usize) } }
    #[inline] pub fn offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_offsets.cast(), self.binding_count as usize) } }
    #[inline] pub fn sizes(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_sizes.cast(), self.binding_count as usize) } }
    #[inline] pub fn strides(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_strides.cast(), self.binding_count as usize) } }
}

impl Valid<CmdBindVertexBuffers3KHR> {
    #[inline] pub fn binding_infos(&self) -> &[Valid<vk::BindVertexBuffer3InfoKHR>] { unsafe { slice(self.p_binding_infos.cast(), self.binding_count as usize) } }
}

impl Valid<CmdBlitImage> {
    #[inline] pub fn regions(&self) -> &[vk::ImageBlit] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<CmdBlitImage2> {
    #[inline] pub fn blit_image_info(&self) -> &Valid<vk::BlitImageInfo2<'static>> { unsafe { required(self.p_blit_image_info.cast()) } }
}

impl Valid<CmdBuildAccelerationStructureNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::AccelerationStructureInfoNV<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdBuildAccelerationStructuresIndirectKHR> {
    #[inline] pub fn infos(&self) -> &[Valid<vk::AccelerationStructureBuildGeometryInfoKHR<'static>>] { unsafe { slice(self.p_infos.cast(), self.info_count as usize) } }
    #[inline] pub fn indirect_device_addresses(&self) -> &[vk::DeviceAddress] { unsafe { slice(self.p_indirect_device_addresses.cast(), self.info_count as usize) } }
    #[inline] pub fn indirect_strides(&self) -> &[u32] { unsafe { slice(self.p_indirect_strides.cast(), self.info_count as usize) } }
}

impl Valid<CmdBuildAccelerationStructuresKHR> {
    #[inline] pub fn infos(&self) -> &[Valid<vk::AccelerationStructureBuildGeometryInfoKHR<'static>>] { unsafe { slice(self.p_infos.cast(), self.info_count as usize) } }
}

impl Valid<CmdBuildClusterAccelerationStructureIndirectNV> {
    #[inline] pub fn command_infos(&self) -> &Valid<vk::ClusterAccelerationStructureCommandsInfoNV> { unsafe { required(self.p_command_infos.cast()) } }
}

impl Valid<CmdBuildMicromapsEXT> {
    #[inline] pub fn infos(&self) -> &[Valid<vk::MicromapBuildInfoEXT<'static>>] { unsafe { slice(self.p_infos.cast(), self.info_count as usize) } }
}

impl Valid<CmdBuildPartitionedAccelerationStructuresNV> {
    #[inline] pub fn build_info(&self) -> &Valid<vk::BuildPartitionedAccelerationStructureInfoNV> { unsafe { required(self.p_build_info.cast()) } }
}

impl Valid<CmdClearAttachments> {
    #[inline] pub fn attachments(&self) -> &[vk::ClearAttachment] { unsafe { slice(self.p_attachments.cast(), self.attachment_count as usize) } }
    #[inline] pub fn rects(&self) -> &[vk::ClearRect] { unsafe { slice(self.p_rects.cast(), self.rect_count as usize) } }
}

impl Valid<CmdClearColorImage> {
    #[inline] pub unsafe fn color(&self) -> Option<&vk::ClearColorValue> { unsafe { self.p_color.cast::<vk::ClearColorValue>().as_ref() } }
    #[inline] pub fn ranges(&self) -> &[vk::ImageSubresourceRange] { unsafe { slice(self.p_ranges.cast(), self.range_count as usize) } }
}

impl Valid<CmdClearDepthStencilImage> {
    #[inline] pub fn depth_stencil(&self) -> &vk::ClearDepthStencilValue { unsafe { required(self.p_depth_stencil.cast()) } }
    #[inline] pub fn ranges(&self) -> &[vk::ImageSubresourceRange] { unsafe { slice(self.p_ranges.cast(), self.range_count as usize) } }
}

impl Valid<CmdControlVideoCodingKHR> {
    #[inline] pub fn coding_control_info(&self) -> &Valid<vk::VideoCodingControlInfoKHR<'static>> { unsafe { required(self.p_coding_control_info.cast()) } }
}

impl Valid<CmdConvertCooperativeVectorMatrixNV> {
    #[inline] pub fn infos(&self) -> &[Valid<vk::ConvertCooperativeVectorMatrixInfoNV>] { unsafe { slice(self.p_infos.cast(), self.info_count as usize) } }
}

impl Valid<CmdCopyAccelerationStructureKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyAccelerationStructureInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdCopyAccelerationStructureToMemoryKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyAccelerationStructureToMemoryInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdCopyBuffer> {
    #[inline] pub fn regions(&self) -> &[vk::BufferCopy] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<CmdCopyBuffer2> {
    #[inline] pub fn copy_buffer_info(&self) -> &Valid<vk::CopyBufferInfo2<'static>> { unsafe { required(self.p_copy_buffer_info.cast()) } }
}

impl Valid<CmdCopyBufferToImage> {
    #[inline] pub fn regions(&self) -> &[vk::BufferImageCopy] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<CmdCopyBufferToImage2> {
    #[inline] pub fn copy_buffer_to_image_info(&self) -> &Valid<vk::CopyBufferToImageInfo2<'static>> { unsafe { required(self.p_copy_buffer_to_image_info.cast()) } }
}

impl Valid<CmdCopyImage> {
    #[inline] pub fn regions(&self) -> &[vk::ImageCopy] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<CmdCopyImage2> {
    #[inline] pub fn copy_image_info(&self) -> &Valid<vk::CopyImageInfo2<'static>> { unsafe { required(self.p_copy_image_info.cast()) } }
}

impl Valid<CmdCopyImageToBuffer> {
    #[inline] pub fn regions(&self) -> &[vk::BufferImageCopy] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<CmdCopyImageToBuffer2> {
    #[inline] pub fn copy_image_to_buffer_info(&self) -> &Valid<vk::CopyImageToBufferInfo2<'static>> { unsafe { required(self.p_copy_image_to_buffer_info.cast()) } }
}

impl Valid<CmdCopyImageToMemoryKHR> {
    #[inline] pub fn copy_memory_info(&self) -> Option<&Valid<vk::CopyDeviceMemoryImageInfoKHR>> { unsafe { self.p_copy_memory_info.cast::<Valid<vk::CopyDeviceMemoryImageInfoKHR>>().as_ref() } }
}

impl Valid<CmdCopyMemoryIndirectKHR> {
    #[inline] pub fn copy_memory_indirect_info(&self) -> &Valid<vk::CopyMemoryIndirectInfoKHR> { unsafe { required(self.p_copy_memory_indirect_info.cast()) } }
}

impl Valid<CmdCopyMemoryKHR> {
    #[inline] pub fn copy_memory_info(&self) -> Option<&Valid<vk::CopyDeviceMemoryInfoKHR>> { unsafe { self.p_copy_memory_info.cast::<Valid<vk::CopyDeviceMemoryInfoKHR>>().as_ref() } }
}

impl Valid<CmdCopyMemoryToAccelerationStructureKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMemoryToAccelerationStructureInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdCopyMemoryToImageIndirectKHR> {
    #[inline] pub fn copy_memory_to_image_indirect_info(&self) -> &Valid<vk::CopyMemoryToImageIndirectInfoKHR> { unsafe { required(self.p_copy_memory_to_image_indirect_info.cast()) } }
}

impl Valid<CmdCopyMemoryToImageIndirectNV> {
    #[inline] pub fn image_subresources(&self) -> &[vk::ImageSubresourceLayers] { unsafe { slice(self.p_image_subresources.cast(), self.copy_count as usize) } }
}

impl Valid<CmdCopyMemoryToImageKHR> {
    #[inline] pub fn copy_memory_info(&self) -> Option<&Valid<vk::CopyDeviceMemoryImageInfoKHR>> { unsafe { self.p_copy_memory_info.cast::<Valid<vk::CopyDeviceMemoryImageInfoKHR>>().as_ref() } }
}

impl Valid<CmdCopyMemoryToMicromapEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMemoryToMicromapInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdCopyMicromapEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMicromapInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdCopyMicromapToMemoryEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMicromapToMemoryInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdCopyQueryPoolResultsToMemoryKHR> {
    #[inline] pub fn dst_range(&self) -> &vk::StridedDeviceAddressRangeKHR { unsafe { required(self.p_dst_range.cast()) } }
}

impl Valid<CmdCopyTensorARM> {
    #[inline] pub fn copy_tensor_info(&self) -> &Valid<vk::CopyTensorInfoARM> { unsafe { required(self.p_copy_tensor_info.cast()) } }
}

impl Valid<CmdCuLaunchKernelNVX> {
    #[inline] pub fn launch_info(&self) -> &Valid<vk::CuLaunchInfoNVX<'static>> { unsafe { required(self.p_launch_info.cast()) } }
}

impl Valid<CmdCudaLaunchKernelNV> {
    #[inline] pub fn launch_info(&self) -> &Valid<vk::CudaLaunchInfoNV<'static>> { unsafe { required(self.p_launch_info.cast()) } }
}

impl Valid<CmdDebugMarkerBeginEXT> {
    #[inline] pub fn marker_info(&self) -> &Valid<vk::DebugMarkerMarkerInfoEXT<'static>> { unsafe { required(self.p_marker_info.cast()) } }
}

impl Valid<CmdDebugMarkerInsertEXT> {
    #[inline] pub fn marker_info(&self) -> &Valid<vk::DebugMarkerMarkerInfoEXT<'static>> { unsafe { required(self.p_marker_info.cast()) } }
}

impl Valid<CmdDecodeVideoKHR> {
    #[inline] pub fn decode_info(&self) -> &Valid<vk::VideoDecodeInfoKHR<'static>> { unsafe { required(self.p_decode_info.cast()) } }
}

impl Valid<CmdDecompressMemoryEXT> {
    #[inline] pub fn decompress_memory_info_ext(&self) -> &Valid<vk::DecompressMemoryInfoEXT> { unsafe { required(self.p_decompress_memory_info_ext.cast()) } }
}

impl Valid<CmdDecompressMemoryNV> {
    #[inline] pub fn decompress_memory_regions(&self) -> &[vk::DecompressMemoryRegionNV] { unsafe { slice(self.p_decompress_memory_regions.cast(), self.decompress_region_count as usize) } }
}

impl Valid<CmdDispatchDataGraphARM> {
    #[inline] pub fn info(&self) -> Option<&Valid<vk::DataGraphPipelineDispatchInfoARM>> { unsafe { self.p_info.cast::<Valid<vk::DataGraphPipelineDispatchInfoARM>>().as_ref() } }
}

impl Valid<CmdDispatchGraphAMDX> {
    #[inline] pub fn count_info(&self) -> &vk::DispatchGraphCountInfoAMDX { unsafe { required(self.p_count_info.cast()) } }
}

impl Valid<CmdDispatchGraphIndirectAMDX> {
    #[inline] pub fn count_info(&self) -> &vk::DispatchGraphCountInfoAMDX { unsafe { required(self.p_count_info.cast()) } }
}

impl Valid<CmdDispatchIndirect2KHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::DispatchIndirect2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDispatchTileQCOM> {
    #[inline] pub fn dispatch_tile_info(&self) -> &Valid<vk::DispatchTileInfoQCOM> { unsafe { required(self.p_dispatch_tile_info.cast()) } }
}

impl Valid<CmdDrawIndexedIndirect2KHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::DrawIndirect2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDrawIndexedIndirectCount2KHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::DrawIndirectCount2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDrawIndirect2KHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::DrawIndirect2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDrawIndirectByteCount2EXT> {
    #[inline] pub fn counter_info(&self) -> &Valid<vk::BindTransformFeedbackBuffer2InfoEXT> { unsafe { required(self.p_counter_info.cast()) } }
}

impl Valid<CmdDrawIndirectCount2KHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::DrawIndirectCount2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDrawMeshTasksIndirect2EXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::DrawIndirect2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDrawMeshTasksIndirectCount2EXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::DrawIndirectCount2InfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdDrawMultiIndexedEXT> {
    #[inline] pub fn vertex_offset(&self) -> Option<&i32> { unsafe { self.p_vertex_offset.cast::<i32>().as_ref() } }
}

impl Valid<CmdEncodeVideoKHR> {
    #[inline] pub fn encode_info(&self) -> &Valid<vk::VideoEncodeInfoKHR<'static>> { unsafe { required(self.p_encode_info.cast()) } }
}

impl Valid<CmdEndPerTileExecutionQCOM> {
    #[inline] pub fn per_tile_end_info(&self) -> &Valid<vk::PerTileEndInfoQCOM> { unsafe { required(self.p_per_tile_end_info.cast()) } }
}

impl Valid<CmdEndRenderPass2> {
    #[inline] pub fn subpass_end_info(&self) -> &Valid<vk::SubpassEndInfo<'static>> { unsafe { required(self.p_subpass_end_info.cast()) } }
}

impl Valid<CmdEndRendering2KHR> {
    #[inline] pub fn rendering_end_info(&self) -> Option<&Valid<vk::RenderingEndInfoKHR>> { unsafe { self.p_rendering_end_info.cast::<Valid<vk::RenderingEndInfoKHR>>().as_ref() } }
}

impl Valid<CmdEndTransformFeedback2EXT> {
    #[inline] pub fn counter_infos(&self) -> &[Valid<vk::BindTransformFeedbackBuffer2InfoEXT>] { unsafe { slice(self.p_counter_infos.cast(), self.counter_range_count as usize) } }
}

impl Valid<CmdEndTransformFeedbackEXT> {
    #[inline] pub unsafe fn counter_buffers(&self) -> &[vk::Buffer] { unsafe { slice(self.p_counter_buffers.cast(), self.counter_buffer_count as usize) } }
    #[inline] pub fn counter_buffer_offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_counter_buffer_offsets.cast(), self.counter_buffer_count as usize) } }
}

impl Valid<CmdEndVideoCodingKHR> {
    #[inline] pub fn end_coding_info(&self) -> &Valid<vk::VideoEndCodingInfoKHR<'static>> { unsafe { required(self.p_end_coding_info.cast()) } }
}

impl Valid<CmdExecuteCommands> {
    #[inline] pub fn command_buffers(&self) -> &[vk::CommandBuffer] { unsafe { slice(self.p_command_buffers.cast(), self.command_buffer_count as usize) } }
}

impl Valid<CmdExecuteGeneratedCommandsEXT> {
    #[inline] pub fn generated_commands_info(&self) -> &Valid<vk::GeneratedCommandsInfoEXT> { unsafe { required(self.p_generated_commands_info.cast()) } }
}

impl Valid<CmdExecuteGeneratedCommandsNV> {
    #[inline] pub fn generated_commands_info(&self) -> &Valid<vk::GeneratedCommandsInfoNV<'static>> { unsafe { required(self.p_generated_commands_info.cast()) } }
}

impl Valid<CmdFillMemoryKHR> {
    #[inline] pub fn dst_range(&self) -> &vk::DeviceAddressRangeKHR { unsafe { required(self.p_dst_range.cast()) } }
}

impl Valid<CmdInsertDebugUtilsLabelEXT> {
    #[inline] pub fn label_info(&self) -> &Valid<vk::DebugUtilsLabelEXT<'static>> { unsafe { required(self.p_label_info.cast()) } }
}

impl Valid<CmdNextSubpass2> {
    #[inline] pub fn subpass_begin_info(&self) -> &Valid<vk::SubpassBeginInfo<'static>> { unsafe { required(self.p_subpass_begin_info.cast()) } }
    #[inline] pub fn subpass_end_info(&self) -> &Valid<vk::SubpassEndInfo<'static>> { unsafe { required(self.p_subpass_end_info.cast()) } }
}

impl Valid<CmdOpticalFlowExecuteNV> {
    #[inline] pub fn execute_info(&self) -> &Valid<vk::OpticalFlowExecuteInfoNV<'static>> { unsafe { required(self.p_execute_info.cast()) } }
}

impl Valid<CmdPipelineBarrier> {
    #[inline] pub fn memory_barriers(&self) -> &[Valid<vk::MemoryBarrier<'static>>] { unsafe { slice(self.p_memory_barriers.cast(), self.memory_barrier_count as usize) } }
    #[inline] pub fn buffer_memory_barriers(&self) -> &[Valid<vk::BufferMemoryBarrier<'static>>] { unsafe { slice(self.p_buffer_memory_barriers.cast(), self.buffer_memory_barrier_count as usize) } }
    #[inline] pub fn image_memory_barriers(&self) -> &[Valid<vk::ImageMemoryBarrier<'static>>] { unsafe { slice(self.p_image_memory_barriers.cast(), self.image_memory_barrier_count as usize) } }
}

impl Valid<CmdPipelineBarrier2> {
    #[inline] pub fn dependency_info(&self) -> &Valid<vk::DependencyInfo<'static>> { unsafe { required(self.p_dependency_info.cast()) } }
}

impl Valid<CmdPreprocessGeneratedCommandsEXT> {
    #[inline] pub fn generated_commands_info(&self) -> &Valid<vk::GeneratedCommandsInfoEXT> { unsafe { required(self.p_generated_commands_info.cast()) } }
}

impl Valid<CmdPreprocessGeneratedCommandsNV> {
    #[inline] pub fn generated_commands_info(&self) -> &Valid<vk::GeneratedCommandsInfoNV<'static>> { unsafe { required(self.p_generated_commands_info.cast()) } }
}

impl Valid<CmdPushConstants> {
    #[inline] pub fn values(&self) -> &[u8] { unsafe { slice(self.p_values.cast(), self.size as usize) } }
}

impl Valid<CmdPushConstants2> {
    #[inline] pub fn push_constants_info(&self) -> &Valid<vk::PushConstantsInfoKHR<'static>> { unsafe { required(self.p_push_constants_info.cast()) } }
}

impl Valid<CmdPushDataEXT> {
    #[inline] pub fn push_data_info(&self) -> &Valid<vk::PushDataInfoEXT> { unsafe { required(self.p_push_data_info.cast()) } }
}

impl Valid<CmdPushDescriptorSet> {
    #[inline] pub fn descriptor_writes(&self) -> &[Valid<vk::WriteDescriptorSet<'static>>] { unsafe { slice(self.p_descriptor_writes.cast(), self.descriptor_write_count as usize) } }
}

impl Valid<CmdPushDescriptorSet2> {
    #[inline] pub fn push_descriptor_set_info(&self) -> &Valid<vk::PushDescriptorSetInfoKHR<'static>> { unsafe { required(self.p_push_descriptor_set_info.cast()) } }
}

impl Valid<CmdPushDescriptorSetWithTemplate2> {
    #[inline] pub fn push_descriptor_set_with_template_info(&self) -> &Valid<vk::PushDescriptorSetWithTemplateInfoKHR<'static>> { unsafe { required(self.p_push_descriptor_set_with_template_info.cast()) } }
}

impl Valid<CmdResolveImage> {
    #[inline] pub fn regions(&self) -> &[vk::ImageResolve] { unsafe { slice(self.p_regions.cast(), self.region_count as usize) } }
}

impl Valid<CmdResolveImage2> {
    #[inline] pub fn resolve_image_info(&self) -> &Valid<vk::ResolveImageInfo2<'static>> { unsafe { required(self.p_resolve_image_info.cast()) } }
}

impl Valid<CmdSetCoarseSampleOrderNV> {
    #[inline] pub fn custom_sample_orders(&self) -> &[Valid<vk::CoarseSampleOrderCustomNV<'static>>] { unsafe { slice(self.p_custom_sample_orders.cast(), self.custom_sample_order_count as usize) } }
}

impl Valid<CmdSetColorBlendAdvancedEXT> {
    #[inline] pub fn color_blend_advanced(&self) -> &[vk::ColorBlendAdvancedEXT] { unsafe { slice(self.p_color_blend_advanced.cast(), self.attachment_count as usize) } }
}

impl Valid<CmdSetColorBlendEnableEXT> {
    #[inline] pub fn color_blend_enables(&self) -> &[vk::Bool32] { unsafe { slice(self.p_color_blend_enables.cast(), self.attachment_count as usize) } }
}

impl Valid<CmdSetColorBlendEquationEXT> {
    #[inline] pub fn color_blend_equations(&self) -> &[vk::ColorBlendEquationEXT] { unsafe { slice(self.p_color_blend_equations.cast(), self.attachment_count as usize) } }
}

impl Valid<CmdSetColorWriteEnableEXT> {
    #[inline] pub fn color_write_enables(&self) -> &[vk::Bool32] { unsafe { slice(self.p_color_write_enables.cast(), self.attachment_count as usize) } }
}

impl Valid<CmdSetColorWriteMaskEXT> {
    #[inline] pub fn color_write_masks(&self) -> &[vk::ColorComponentFlags] { unsafe { slice(self.p_color_write_masks.cast(), self.attachment_count as usize) } }
}

impl Valid<CmdSetComputeOccupancyPriorityNV> {
    #[inline] pub fn parameters(&self) -> &Valid<vk::ComputeOccupancyPriorityParametersNV> { unsafe { required(self.p_parameters.cast()) } }
}

impl Valid<CmdSetCoverageModulationTableNV> {
    #[inline] pub fn coverage_modulation_table(&self) -> &[f32] { unsafe { slice(self.p_coverage_modulation_table.cast(), self.coverage_modulation_table_count as usize) } }
}

impl Valid<CmdSetDepthBias2EXT> {
    #[inline] pub fn depth_bias_info(&self) -> &Valid<vk::DepthBiasInfoEXT<'static>> { unsafe { required(self.p_depth_bias_info.cast()) } }
}

impl Valid<CmdSetDepthClampRangeEXT> {
    #[inline] pub fn depth_clamp_range(&self) -> Option<&vk::DepthClampRangeEXT> { unsafe { self.p_depth_clamp_range.cast::<vk::DepthClampRangeEXT>().as_ref() } }
}

impl Valid<CmdSetDescriptorBufferOffsets2EXT> {
    #[inline] pub fn set_descriptor_buffer_offsets_info(&self) -> &Valid<vk::SetDescriptorBufferOffsetsInfoEXT<'static>> { unsafe { required(self.p_set_descriptor_buffer_offsets_info.cast()) } }
}

impl Valid<CmdSetDescriptorBufferOffsetsEXT> {
    #[inline] pub fn buffer_indices(&self) -> &[u32] { unsafe { slice(self.p_buffer_indices.cast(), self.set_count as usize) } }
    #[inline] pub fn offsets(&self) -> &[vk::DeviceSize] { unsafe { slice(self.p_offsets.cast(), self.set_count as usize) } }
}

impl Valid<CmdSetDiscardRectangleEXT> {
    #[inline] pub fn discard_rectangles(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_discard_rectangles.cast(), self.discard_rectangle_count as usize) } }
}

impl Valid<CmdSetDispatchParametersARM> {
    #[inline] pub fn dispatch_parameters(&self) -> &Valid<vk::DispatchParametersARM> { unsafe { required(self.p_dispatch_parameters.cast()) } }
}

impl Valid<CmdSetEvent2> {
    #[inline] pub fn dependency_info(&self) -> &Valid<vk::DependencyInfo<'static>> { unsafe { required(self.p_dependency_info.cast()) } }
}

impl Valid<CmdSetExclusiveScissorEnableNV> {
    #[inline] pub fn exclusive_scissor_enables(&self) -> &[vk::Bool32] { unsafe { slice(self.p_exclusive_scissor_enables.cast(), self.exclusive_scissor_count as usize) } }
}

impl Valid<CmdSetExclusiveScissorNV> {
    #[inline] pub fn exclusive_scissors(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_exclusive_scissors.cast(), self.exclusive_scissor_count as usize) } }
}

impl Valid<CmdSetFragmentShadingRateKHR> {
    #[inline] pub fn fragment_size(&self) -> &vk::Extent2D { unsafe { required(self.p_fragment_size.cast()) } }
}

impl Valid<CmdSetPerformanceMarkerINTEL> {
    #[inline] pub fn marker_info(&self) -> &Valid<vk::PerformanceMarkerInfoINTEL<'static>> { unsafe { required(self.p_marker_info.cast()) } }
}

impl Valid<CmdSetPerformanceOverrideINTEL> {
    #[inline] pub fn override_info(&self) -> &Valid<vk::PerformanceOverrideInfoINTEL<'static>> { unsafe { required(self.p_override_info.cast()) } }
}

impl Valid<CmdSetPerformanceStreamMarkerINTEL> {
    #[inline] pub fn marker_info(&self) -> &Valid<vk::PerformanceStreamMarkerInfoINTEL<'static>> { unsafe { required(self.p_marker_info.cast()) } }
}

impl Valid<CmdSetRenderingAttachmentLocations> {
    #[inline] pub fn location_info(&self) -> &Valid<vk::RenderingAttachmentLocationInfoKHR<'static>> { unsafe { required(self.p_location_info.cast()) } }
}

impl Valid<CmdSetRenderingInputAttachmentIndices> {
    #[inline] pub fn input_attachment_index_info(&self) -> &Valid<vk::RenderingInputAttachmentIndexInfoKHR<'static>> { unsafe { required(self.p_input_attachment_index_info.cast()) } }
}

impl Valid<CmdSetSampleLocationsEXT> {
    #[inline] pub fn sample_locations_info(&self) -> &Valid<vk::SampleLocationsInfoEXT<'static>> { unsafe { required(self.p_sample_locations_info.cast()) } }
}

impl Valid<CmdSetScissor> {
    #[inline] pub fn scissors(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_scissors.cast(), self.scissor_count as usize) } }
}

impl Valid<CmdSetScissorWithCount> {
    #[inline] pub fn scissors(&self) -> &[vk::Rect2D] { unsafe { slice(self.p_scissors.cast(), self.scissor_count as usize) } }
}

impl Valid<CmdSetVertexInputEXT> {
    #[inline] pub fn vertex_binding_descriptions(&self) -> &[Valid<vk::VertexInputBindingDescription2EXT<'static>>] { unsafe { slice(self.p_vertex_binding_descriptions.cast(), self.vertex_binding_description_count as usize) } }
    #[inline] pub fn vertex_attribute_descriptions(&self) -> &[Valid<vk::VertexInputAttributeDescription2EXT<'static>>] { unsafe { slice(self.p_vertex_attribute_descriptions.cast(), self.vertex_attribute_description_count as usize) } }
}

impl Valid<CmdSetViewport> {
    #[inline] pub fn viewports(&self) -> &[vk::Viewport] { unsafe { slice(self.p_viewports.cast(), self.viewport_count as usize) } }
}

impl Valid<CmdSetViewportShadingRatePaletteNV> {
    #[inline] pub fn shading_rate_palettes(&self) -> &[Valid<vk::ShadingRatePaletteNV<'static>>] { unsafe { slice(self.p_shading_rate_palettes.cast(), self.viewport_count as usize) } }
}

impl Valid<CmdSetViewportSwizzleNV> {
    #[inline] pub fn viewport_swizzles(&self) -> &[vk::ViewportSwizzleNV] { unsafe { slice(self.p_viewport_swizzles.cast(), self.viewport_count as usize) } }
}

impl Valid<CmdSetViewportWScalingNV> {
    #[inline] pub fn viewport_w_scalings(&self) -> &[vk::ViewportWScalingNV] { unsafe { slice(self.p_viewport_w_scalings.cast(), self.viewport_count as usize) } }
}

impl Valid<CmdSetViewportWithCount> {
    #[inline] pub fn viewports(&self) -> &[vk::Viewport] { unsafe { slice(self.p_viewports.cast(), self.viewport_count as usize) } }
}

impl Valid<CmdTraceRaysIndirectKHR> {
    #[inline] pub fn raygen_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_raygen_shader_binding_table.cast()) } }
    #[inline] pub fn miss_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_miss_shader_binding_table.cast()) } }
    #[inline] pub fn hit_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_hit_shader_binding_table.cast()) } }
    #[inline] pub fn callable_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_callable_shader_binding_table.cast()) } }
}

impl Valid<CmdTraceRaysKHR> {
    #[inline] pub fn raygen_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_raygen_shader_binding_table.cast()) } }
    #[inline] pub fn miss_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_miss_shader_binding_table.cast()) } }
    #[inline] pub fn hit_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_hit_shader_binding_table.cast()) } }
    #[inline] pub fn callable_shader_binding_table(&self) -> &vk::StridedDeviceAddressRegionKHR { unsafe { required(self.p_callable_shader_binding_table.cast()) } }
}

impl Valid<CmdUpdateBuffer> {
    #[inline] pub fn data(&self) -> &[u8] { unsafe { slice(self.p_data.cast(), self.data_size as usize) } }
}

impl Valid<CmdUpdateMemoryKHR> {
    #[inline] pub fn dst_range(&self) -> &vk::DeviceAddressRangeKHR { unsafe { required(self.p_dst_range.cast()) } }
    #[inline] pub fn data(&self) -> &[u8] { unsafe { slice(self.p_data.cast(), self.data_size as usize) } }
}

impl Valid<CmdWaitEvents> {
    #[inline] pub fn events(&self) -> &[vk::Event] { unsafe { slice(self.p_events.cast(), self.event_count as usize) } }
    #[inline] pub fn memory_barriers(&self) -> &[Valid<vk::MemoryBarrier<'static>>] { unsafe { slice(self.p_memory_barriers.cast(), self.memory_barrier_count as usize) } }
    #[inline] pub fn buffer_memory_barriers(&self) -> &[Valid<vk::BufferMemoryBarrier<'static>>] { unsafe { slice(self.p_buffer_memory_barriers.cast(), self.buffer_memory_barrier_count as usize) } }
    #[inline] pub fn image_memory_barriers(&self) -> &[Valid<vk::ImageMemoryBarrier<'static>>] { unsafe { slice(self.p_image_memory_barriers.cast(), self.image_memory_barrier_count as usize) } }
}

impl Valid<CmdWaitEvents2> {
    #[inline] pub fn events(&self) -> &[vk::Event] { unsafe { slice(self.p_events.cast(), self.event_count as usize) } }
    #[inline] pub fn dependency_infos(&self) -> &[Valid<vk::DependencyInfo<'static>>] { unsafe { slice(self.p_dependency_infos.cast(), self.event_count as usize) } }
}

impl Valid<CmdWriteAccelerationStructuresPropertiesKHR> {
    #[inline] pub fn acceleration_structures(&self) -> &[vk::AccelerationStructureKHR] { unsafe { slice(self.p_acceleration_structures.cast(), self.acceleration_structure_count as usize) } }
}

impl Valid<CmdWriteAccelerationStructuresPropertiesNV> {
    #[inline] pub fn acceleration_structures(&self) -> &[vk::AccelerationStructureNV] { unsafe { slice(self.p_acceleration_structures.cast(), self.acceleration_structure_count as usize) } }
}

impl Valid<CmdWriteMarkerToMemoryAMD> {
    #[inline] pub fn info(&self) -> &Valid<vk::MemoryMarkerInfoAMD> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CmdWriteMicromapsPropertiesEXT> {
    #[inline] pub fn micromaps(&self) -> &[vk::MicromapEXT] { unsafe { slice(self.p_micromaps.cast(), self.micromap_count as usize) } }
}

impl Valid<ConvertCooperativeVectorMatrixNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::ConvertCooperativeVectorMatrixInfoNV> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CopyAccelerationStructureKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyAccelerationStructureInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CopyAccelerationStructureToMemoryKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyAccelerationStructureToMemoryInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CopyImageToImage> {
    #[inline] pub fn copy_image_to_image_info(&self) -> &Valid<vk::CopyImageToImageInfoEXT<'static>> { unsafe { required(self.p_copy_image_to_image_info.cast()) } }
}

impl Valid<CopyImageToMemory> {
    #[inline] pub fn copy_image_to_memory_info(&self) -> &Valid<vk::CopyImageToMemoryInfoEXT<'static>> { unsafe { required(self.p_copy_image_to_memory_info.cast()) } }
}

impl Valid<CopyMemoryToAccelerationStructureKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMemoryToAccelerationStructureInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CopyMemoryToImage> {
    #[inline] pub fn copy_memory_to_image_info(&self) -> &Valid<vk::CopyMemoryToImageInfoEXT<'static>> { unsafe { required(self.p_copy_memory_to_image_info.cast()) } }
}

impl Valid<CopyMemoryToMicromapEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMemoryToMicromapInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CopyMicromapEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMicromapInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CopyMicromapToMemoryEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::CopyMicromapToMemoryInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<CreateAccelerationStructure2KHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::AccelerationStructureCreateInfo2KHR> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateAccelerationStructure2KHR> {
    #[inline] pub fn acceleration_structure(&self) -> vk::AccelerationStructureKHR { unsafe { *self.p_acceleration_structure } }
}

impl Valid<CreateAccelerationStructureKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::AccelerationStructureCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateAccelerationStructureKHR> {
    #[inline] pub fn acceleration_structure(&self) -> vk::AccelerationStructureKHR { unsafe { *self.p_acceleration_structure } }
}

impl Valid<CreateAccelerationStructureNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::AccelerationStructureCreateInfoNV<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateAccelerationStructureNV> {
    #[inline] pub fn acceleration_structure(&self) -> vk::AccelerationStructureNV { unsafe { *self.p_acceleration_structure } }
}

impl Valid<CreateAndroidSurfaceKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::AndroidSurfaceCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateAndroidSurfaceKHR> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateBuffer> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::BufferCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateBuffer> {
    #[inline] pub fn buffer(&self) -> vk::Buffer { unsafe { *self.p_buffer } }
}

impl Valid<CreateBufferCollectionFUCHSIA> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::BufferCollectionCreateInfoFUCHSIA<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateBufferCollectionFUCHSIA> {
    #[inline] pub fn collection(&self) -> vk::BufferCollectionFUCHSIA { unsafe { *self.p_collection } }
}

impl Valid<CreateBufferView> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::BufferViewCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateBufferView> {
    #[inline] pub fn view(&self) -> vk::BufferView { unsafe { *self.p_view } }
}

impl Valid<CreateCommandPool> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::CommandPoolCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateCommandPool> {
    #[inline] pub fn command_pool(&self) -> vk::CommandPool { unsafe { *self.p_command_pool } }
}

impl Valid<CreateComputePipelines> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::ComputePipelineCreateInfo<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateComputePipelines> {
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines, self.create_info_count as usize) } }
}

impl Valid<CreateCuFunctionNVX> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::CuFunctionCreateInfoNVX<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateCuFunctionNVX> {
    #[inline] pub fn function(&self) -> vk::CuFunctionNVX { unsafe { *self.p_function } }
}

impl Valid<CreateCuModuleNVX> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::CuModuleCreateInfoNVX<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateCuModuleNVX> {
    #[inline] pub fn module(&self) -> vk::CuModuleNVX { unsafe { *self.p_module } }
}

impl Valid<CreateCudaFunctionNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::CudaFunctionCreateInfoNV<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateCudaFunctionNV> {
    #[inline] pub fn function(&self) -> vk::CudaFunctionNV { unsafe { *self.p_function } }
}

impl Valid<CreateCudaModuleNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::CudaModuleCreateInfoNV<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateCudaModuleNV> {
    #[inline] pub fn module(&self) -> vk::CudaModuleNV { unsafe { *self.p_module } }
}

impl Valid<CreateDataGraphPipelineSessionARM> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DataGraphPipelineSessionCreateInfoARM> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDataGraphPipelineSessionARM> {
    #[inline] pub fn session(&self) -> u64 { unsafe { *self.p_session } }
}

impl Valid<CreateDataGraphPipelinesARM> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::DataGraphPipelineCreateInfoARM>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDataGraphPipelinesARM> {
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines, self.create_info_count as usize) } }
}

impl Valid<CreateDebugReportCallbackEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DebugReportCallbackCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDebugReportCallbackEXT> {
    #[inline] pub fn callback(&self) -> vk::DebugReportCallbackEXT { unsafe { *self.p_callback } }
}

impl Valid<CreateDebugUtilsMessengerEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DebugUtilsMessengerCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDebugUtilsMessengerEXT> {
    #[inline] pub fn messenger(&self) -> vk::DebugUtilsMessengerEXT { unsafe { *self.p_messenger } }
}

impl Valid<CreateDeferredOperationKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDeferredOperationKHR> {
    #[inline] pub fn deferred_operation(&self) -> vk::DeferredOperationKHR { unsafe { *self.p_deferred_operation } }
}

impl Valid<CreateDescriptorPool> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DescriptorPoolCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDescriptorPool> {
    #[inline] pub fn descriptor_pool(&self) -> vk::DescriptorPool { unsafe { *self.p_descriptor_pool } }
}

impl Valid<CreateDescriptorSetLayout> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DescriptorSetLayoutCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDescriptorSetLayout> {
    #[inline] pub fn set_layout(&self) -> vk::DescriptorSetLayout { unsafe { *self.p_set_layout } }
}

impl Valid<CreateDescriptorUpdateTemplate> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DescriptorUpdateTemplateCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDescriptorUpdateTemplate> {
    #[inline] pub fn descriptor_update_template(&self) -> vk::DescriptorUpdateTemplate { unsafe { *self.p_descriptor_update_template } }
}

impl Valid<CreateDevice> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DeviceCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDevice> {
    #[inline] pub fn device(&self) -> vk::Device { unsafe { *self.p_device } }
}

impl Valid<CreateDirectFBSurfaceEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DirectFBSurfaceCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDirectFBSurfaceEXT> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateDisplayModeKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DisplayModeCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDisplayModeKHR> {
    #[inline] pub fn mode(&self) -> vk::DisplayModeKHR { unsafe { *self.p_mode } }
}

impl Valid<CreateDisplayPlaneSurfaceKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DisplaySurfaceCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateDisplayPlaneSurfaceKHR> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateEvent> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::EventCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateEvent> {
    #[inline] pub fn event(&self) -> vk::Event { unsafe { *self.p_event } }
}

impl Valid<CreateExecutionGraphPipelinesAMDX> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::ExecutionGraphPipelineCreateInfoAMDX<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateExecutionGraphPipelinesAMDX> {
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines, self.create_info_count as usize) } }
}

impl Valid<CreateExternalComputeQueueNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ExternalComputeQueueCreateInfoNV> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateExternalComputeQueueNV> {
    #[inline] pub fn external_queue(&self) -> usize { unsafe { *self.p_external_queue } }
}

impl Valid<CreateFence> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::FenceCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateFence> {
    #[inline] pub fn fence(&self) -> vk::Fence { unsafe { *self.p_fence } }
}

impl Valid<CreateFramebuffer> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::FramebufferCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateFramebuffer> {
    #[inline] pub fn framebuffer(&self) -> vk::Framebuffer { unsafe { *self.p_framebuffer } }
}

impl Valid<CreateGpaSessionAMD> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::GpaSessionCreateInfoAMD> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateGpaSessionAMD> {
    #[inline] pub fn gpa_session(&self) -> u64 { unsafe { *self.p_gpa_session } }
}

impl Valid<CreateGraphicsPipelines> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::GraphicsPipelineCreateInfo<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateGraphicsPipelines> {
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines, self.create_info_count as usize) } }
}

impl Valid<CreateHeadlessSurfaceEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::HeadlessSurfaceCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateHeadlessSurfaceEXT> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateIOSSurfaceMVK> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::IOSSurfaceCreateInfoMVK<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateIOSSurfaceMVK> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateImage> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ImageCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateImage> {
    #[inline] pub fn image(&self) -> vk::Image { unsafe { *self.p_image } }
}

impl Valid<CreateImagePipeSurfaceFUCHSIA> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ImagePipeSurfaceCreateInfoFUCHSIA<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateImagePipeSurfaceFUCHSIA> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateImageView> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ImageViewCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateImageView> {
    #[inline] pub fn view(&self) -> vk::ImageView { unsafe { *self.p_view } }
}

impl Valid<CreateIndirectCommandsLayoutEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::IndirectCommandsLayoutCreateInfoEXT> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateIndirectCommandsLayoutEXT> {
    #[inline] pub fn indirect_commands_layout(&self) -> u64 { unsafe { *self.p_indirect_commands_layout } }
}

impl Valid<CreateIndirectCommandsLayoutNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::IndirectCommandsLayoutCreateInfoNV<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateIndirectCommandsLayoutNV> {
    #[inline] pub fn indirect_commands_layout(&self) -> vk::IndirectCommandsLayoutNV { unsafe { *self.p_indirect_commands_layout } }
}

impl Valid<CreateIndirectExecutionSetEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::IndirectExecutionSetCreateInfoEXT> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateIndirectExecutionSetEXT> {
    #[inline] pub fn indirect_execution_set(&self) -> u64 { unsafe { *self.p_indirect_execution_set } }
}

impl Valid<CreateMacOSSurfaceMVK> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::MacOSSurfaceCreateInfoMVK<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateMacOSSurfaceMVK> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateMetalSurfaceEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::MetalSurfaceCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateMetalSurfaceEXT> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateMicromapEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::MicromapCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateMicromapEXT> {
    #[inline] pub fn micromap(&self) -> vk::MicromapEXT { unsafe { *self.p_micromap } }
}

impl Valid<CreateOpticalFlowSessionNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::OpticalFlowSessionCreateInfoNV<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateOpticalFlowSessionNV> {
    #[inline] pub fn session(&self) -> vk::OpticalFlowSessionNV { unsafe { *self.p_session } }
}

impl Valid<CreatePipelineBinariesKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::PipelineBinaryCreateInfoKHR> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<CreatePipelineCache> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::PipelineCacheCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreatePipelineCache> {
    #[inline] pub fn pipeline_cache(&self) -> vk::PipelineCache { unsafe { *self.p_pipeline_cache } }
}

impl Valid<CreatePipelineLayout> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::PipelineLayoutCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreatePipelineLayout> {
    #[inline] pub fn pipeline_layout(&self) -> vk::PipelineLayout { unsafe { *self.p_pipeline_layout } }
}

impl Valid<CreatePrivateDataSlot> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::PrivateDataSlotCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreatePrivateDataSlot> {
    #[inline] pub fn private_data_slot(&self) -> vk::PrivateDataSlot { unsafe { *self.p_private_data_slot } }
}

impl Valid<CreateQueryPool> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::QueryPoolCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateQueryPool> {
    #[inline] pub fn query_pool(&self) -> vk::QueryPool { unsafe { *self.p_query_pool } }
}

impl Valid<CreateRayTracingPipelinesKHR> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::RayTracingPipelineCreateInfoKHR<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateRayTracingPipelinesKHR> {
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines, self.create_info_count as usize) } }
}

impl Valid<CreateRayTracingPipelinesNV> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::RayTracingPipelineCreateInfoNV<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateRayTracingPipelinesNV> {
    #[inline] pub fn pipelines(&self) -> &[vk::Pipeline] { unsafe { slice(self.p_pipelines, self.create_info_count as usize) } }
}

impl Valid<CreateRenderPass> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::RenderPassCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateRenderPass> {
    #[inline] pub fn render_pass(&self) -> vk::RenderPass { unsafe { *self.p_render_pass } }
}

impl Valid<CreateRenderPass2> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::RenderPassCreateInfo2<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateRenderPass2> {
    #[inline] pub fn render_pass(&self) -> vk::RenderPass { unsafe { *self.p_render_pass } }
}

impl Valid<CreateSampler> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::SamplerCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateSampler> {
    #[inline] pub fn sampler(&self) -> vk::Sampler { unsafe { *self.p_sampler } }
}

impl Valid<CreateSamplerYcbcrConversion> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::SamplerYcbcrConversionCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateSamplerYcbcrConversion> {
    #[inline] pub fn ycbcr_conversion(&self) -> vk::SamplerYcbcrConversion { unsafe { *self.p_ycbcr_conversion } }
}

impl Valid<CreateScreenSurfaceQNX> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ScreenSurfaceCreateInfoQNX<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateScreenSurfaceQNX> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateSemaphore> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::SemaphoreCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateSemaphore> {
    #[inline] pub fn semaphore(&self) -> vk::Semaphore { unsafe { *self.p_semaphore } }
}

impl Valid<CreateShaderInstrumentationARM> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ShaderInstrumentationCreateInfoARM> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateShaderInstrumentationARM> {
    #[inline] pub fn instrumentation(&self) -> u64 { unsafe { *self.p_instrumentation } }
}

impl Valid<CreateShaderModule> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ShaderModuleCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateShaderModule> {
    #[inline] pub fn shader_module(&self) -> vk::ShaderModule { unsafe { *self.p_shader_module } }
}

impl Valid<CreateShadersEXT> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::ShaderCreateInfoEXT<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.create_info_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateShadersEXT> {
    #[inline] pub fn shaders(&self) -> &[vk::ShaderEXT] { unsafe { slice(self.p_shaders, self.create_info_count as usize) } }
}

impl Valid<CreateSharedSwapchainsKHR> {
    #[inline] pub fn create_infos(&self) -> &[Valid<vk::SwapchainCreateInfoKHR<'static>>] { unsafe { slice(self.p_create_infos.cast(), self.swapchain_count as usize) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateSharedSwapchainsKHR> {
    #[inline] pub fn swapchains(&self) -> &[vk::SwapchainKHR] { unsafe { slice(self.p_swapchains, self.swapchain_count as usize) } }
}

impl Valid<CreateStreamDescriptorSurfaceGGP> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::StreamDescriptorSurfaceCreateInfoGGP<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateStreamDescriptorSurfaceGGP> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateSurfaceOHOS> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::SurfaceCreateInfoOHOS> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateSurfaceOHOS> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateSwapchainKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::SwapchainCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateSwapchainKHR> {
    #[inline] pub fn swapchain(&self) -> vk::SwapchainKHR { unsafe { *self.p_swapchain } }
}

impl Valid<CreateTensorARM> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::TensorCreateInfoARM> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateTensorARM> {
    #[inline] pub fn tensor(&self) -> u64 { unsafe { *self.p_tensor } }
}

impl Valid<CreateTensorViewARM> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::TensorViewCreateInfoARM> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateTensorViewARM> {
    #[inline] pub fn view(&self) -> u64 { unsafe { *self.p_view } }
}

impl Valid<CreateUbmSurfaceSEC> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::UbmSurfaceCreateInfoSEC> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateUbmSurfaceSEC> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateValidationCacheEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ValidationCacheCreateInfoEXT<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateValidationCacheEXT> {
    #[inline] pub fn validation_cache(&self) -> vk::ValidationCacheEXT { unsafe { *self.p_validation_cache } }
}

impl Valid<CreateViSurfaceNN> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ViSurfaceCreateInfoNN<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateViSurfaceNN> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateVideoSessionKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::VideoSessionCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateVideoSessionKHR> {
    #[inline] pub fn video_session(&self) -> vk::VideoSessionKHR { unsafe { *self.p_video_session } }
}

impl Valid<CreateVideoSessionParametersKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::VideoSessionParametersCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateVideoSessionParametersKHR> {
    #[inline] pub fn video_session_parameters(&self) -> vk::VideoSessionParametersKHR { unsafe { *self.p_video_session_parameters } }
}

impl Valid<CreateWaylandSurfaceKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::WaylandSurfaceCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateWaylandSurfaceKHR> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateWin32SurfaceKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::Win32SurfaceCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateWin32SurfaceKHR> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateXcbSurfaceKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::XcbSurfaceCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateXcbSurfaceKHR> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<CreateXlibSurfaceKHR> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::XlibSurfaceCreateInfoKHR<'static>> { unsafe { required(self.p_create_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<CreateXlibSurfaceKHR> {
    #[inline] pub fn surface(&self) -> vk::SurfaceKHR { unsafe { *self.p_surface } }
}

impl Valid<DebugMarkerSetObjectNameEXT> {
    #[inline] pub fn name_info(&self) -> &Valid<vk::DebugMarkerObjectNameInfoEXT<'static>> { unsafe { required(self.p_name_info.cast()) } }
}

impl Valid<DebugMarkerSetObjectTagEXT> {
    #[inline] pub fn tag_info(&self) -> &Valid<vk::DebugMarkerObjectTagInfoEXT<'static>> { unsafe { required(self.p_tag_info.cast()) } }
}

impl Valid<DebugReportMessageEXT> {
    #[inline] pub fn layer_prefix(&self) -> &CStr { unsafe { text(self.p_layer_prefix.cast()) } }
    #[inline] pub fn message(&self) -> &CStr { unsafe { text(self.p_message.cast()) } }
}

impl Valid<DestroyAccelerationStructureKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyAccelerationStructureNV> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyBuffer> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyBufferCollectionFUCHSIA> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyBufferView> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyCommandPool> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyCuFunctionNVX> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyCuModuleNVX> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyCudaFunctionNV> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyCudaModuleNV> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDataGraphPipelineSessionARM> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDebugReportCallbackEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDebugUtilsMessengerEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDeferredOperationKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDescriptorPool> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDescriptorSetLayout> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDescriptorUpdateTemplate> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyDevice> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyEvent> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyExternalComputeQueueNV> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyFence> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyFramebuffer> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyGpaSessionAMD> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyImage> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyImageView> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyIndirectCommandsLayoutEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyIndirectCommandsLayoutNV> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyIndirectExecutionSetEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyInstance> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyMicromapEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyOpticalFlowSessionNV> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyPipeline> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyPipelineBinaryKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyPipelineCache> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyPipelineLayout> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyPrivateDataSlot> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyQueryPool> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyRenderPass> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroySampler> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroySamplerYcbcrConversion> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroySemaphore> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyShaderEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyShaderInstrumentationARM> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyShaderModule> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroySurfaceKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroySwapchainKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyTensorARM> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyTensorViewARM> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyValidationCacheEXT> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyVideoSessionKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DestroyVideoSessionParametersKHR> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<DisplayPowerControlEXT> {
    #[inline] pub fn display_power_info(&self) -> &Valid<vk::DisplayPowerInfoEXT<'static>> { unsafe { required(self.p_display_power_info.cast()) } }
}

impl Valid<EnumerateDeviceExtensionProperties> {
    #[inline] pub fn layer_name(&self) -> &CStr { unsafe { text(self.p_layer_name.cast()) } }
}

impl Done<EnumeratePhysicalDevices> {
    #[inline] pub fn physical_devices(&self) -> &[vk::PhysicalDevice] { unsafe { slice(self.p_physical_devices, *self.p_physical_device_count as usize) } }
}

impl Valid<FlushMappedMemoryRanges> {
    #[inline] pub fn memory_ranges(&self) -> &[Valid<vk::MappedMemoryRange<'static>>] { unsafe { slice(self.p_memory_ranges.cast(), self.memory_range_count as usize) } }
}

impl Valid<FreeCommandBuffers> {
    #[inline] pub unsafe fn command_buffers(&self) -> &[vk::CommandBuffer] { unsafe { slice(self.p_command_buffers.cast(), self.command_buffer_count as usize) } }
}

impl Valid<FreeDescriptorSets> {
    #[inline] pub unsafe fn descriptor_sets(&self) -> &[vk::DescriptorSet] { unsafe { slice(self.p_descriptor_sets.cast(), self.descriptor_set_count as usize) } }
}

impl Valid<FreeMemory> {
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<GetAccelerationStructureBuildSizesKHR> {
    #[inline] pub fn build_info(&self) -> &Valid<vk::AccelerationStructureBuildGeometryInfoKHR<'static>> { unsafe { required(self.p_build_info.cast()) } }
    #[inline] pub fn max_primitive_counts(&self) -> &[u32] { unsafe { slice(self.p_max_primitive_counts.cast(), (*self.p_build_info).geometry_count as usize) } }
}

impl Valid<GetAccelerationStructureDeviceAddressKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::AccelerationStructureDeviceAddressInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetAccelerationStructureMemoryRequirementsNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::AccelerationStructureMemoryRequirementsInfoNV<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetAccelerationStructureOpaqueCaptureDescriptorDataEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::AccelerationStructureCaptureDescriptorDataInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetBufferDeviceAddress> {
    #[inline] pub fn info(&self) -> &Valid<vk::BufferDeviceAddressInfo<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetBufferMemoryRequirements2> {
    #[inline] pub fn info(&self) -> &Valid<vk::BufferMemoryRequirementsInfo2<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetBufferOpaqueCaptureAddress> {
    #[inline] pub fn info(&self) -> &Valid<vk::BufferDeviceAddressInfo<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetBufferOpaqueCaptureDescriptorDataEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::BufferCaptureDescriptorDataInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetCalibratedTimestampsKHR> {
    #[inline] pub fn timestamp_infos(&self) -> &[Valid<vk::CalibratedTimestampInfoKHR<'static>>] { unsafe { slice(self.p_timestamp_infos.cast(), self.timestamp_count as usize) } }
}

impl Valid<GetClusterAccelerationStructureBuildSizesNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::ClusterAccelerationStructureInputInfoNV> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDataGraphPipelineAvailablePropertiesARM> {
    #[inline] pub fn pipeline_info(&self) -> &Valid<vk::DataGraphPipelineInfoARM> { unsafe { required(self.p_pipeline_info.cast()) } }
}

impl Valid<GetDataGraphPipelinePropertiesARM> {
    #[inline] pub fn pipeline_info(&self) -> &Valid<vk::DataGraphPipelineInfoARM> { unsafe { required(self.p_pipeline_info.cast()) } }
}

impl Valid<GetDataGraphPipelineSessionBindPointRequirementsARM> {
    #[inline] pub fn info(&self) -> &Valid<vk::DataGraphPipelineSessionBindPointRequirementsInfoARM> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDataGraphPipelineSessionMemoryRequirementsARM> {
    #[inline] pub fn info(&self) -> &Valid<vk::DataGraphPipelineSessionMemoryRequirementsInfoARM> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDescriptorEXT> {
    #[inline] pub fn descriptor_info(&self) -> &Valid<vk::DescriptorGetInfoEXT<'static>> { unsafe { required(self.p_descriptor_info.cast()) } }
}

impl Valid<GetDescriptorSetLayoutHostMappingInfoVALVE> {
    #[inline] pub fn binding_reference(&self) -> &Valid<vk::DescriptorSetBindingReferenceVALVE<'static>> { unsafe { required(self.p_binding_reference.cast()) } }
}

impl Valid<GetDescriptorSetLayoutSupport> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::DescriptorSetLayoutCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
}

impl Valid<GetDeviceAccelerationStructureCompatibilityKHR> {
    #[inline] pub fn version_info(&self) -> &Valid<vk::AccelerationStructureVersionInfoKHR<'static>> { unsafe { required(self.p_version_info.cast()) } }
}

impl Valid<GetDeviceBufferMemoryRequirements> {
    #[inline] pub fn info(&self) -> &Valid<vk::DeviceBufferMemoryRequirements<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDeviceGroupSurfacePresentModes2EXT> {
    #[inline] pub fn surface_info(&self) -> &Valid<vk::PhysicalDeviceSurfaceInfo2KHR<'static>> { unsafe { required(self.p_surface_info.cast()) } }
}

impl Valid<GetDeviceImageMemoryRequirements> {
    #[inline] pub fn info(&self) -> &Valid<vk::DeviceImageMemoryRequirements<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDeviceImageSparseMemoryRequirements> {
    #[inline] pub fn info(&self) -> &Valid<vk::DeviceImageMemoryRequirements<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDeviceImageSubresourceLayout> {
    #[inline] pub fn info(&self) -> &Valid<vk::DeviceImageSubresourceInfoKHR<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDeviceMemoryOpaqueCaptureAddress> {
    #[inline] pub fn info(&self) -> &Valid<vk::DeviceMemoryOpaqueCaptureAddressInfo<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDeviceMicromapCompatibilityEXT> {
    #[inline] pub fn version_info(&self) -> &Valid<vk::MicromapVersionInfoEXT<'static>> { unsafe { required(self.p_version_info.cast()) } }
}

impl Done<GetDeviceQueue> {
    #[inline] pub fn queue(&self) -> vk::Queue { unsafe { *self.p_queue } }
}

impl Valid<GetDeviceQueue2> {
    #[inline] pub fn queue_info(&self) -> &Valid<vk::DeviceQueueInfo2<'static>> { unsafe { required(self.p_queue_info.cast()) } }
}

impl Done<GetDeviceQueue2> {
    #[inline] pub fn queue(&self) -> vk::Queue { unsafe { *self.p_queue } }
}

impl Valid<GetDeviceTensorMemoryRequirementsARM> {
    #[inline] pub fn info(&self) -> &Valid<vk::DeviceTensorMemoryRequirementsARM> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetDisplayPlaneCapabilities2KHR> {
    #[inline] pub fn display_plane_info(&self) -> &Valid<vk::DisplayPlaneInfo2KHR<'static>> { unsafe { required(self.p_display_plane_info.cast()) } }
}

impl Done<GetDisplayPlaneSupportedDisplaysKHR> {
    #[inline] pub fn displays(&self) -> &[vk::DisplayKHR] { unsafe { slice(self.p_displays, *self.p_display_count as usize) } }
}

impl Done<GetDrmDisplayEXT> {
    #[inline] pub fn display(&self) -> vk::DisplayKHR { unsafe { *self.display } }
}

impl Valid<GetDynamicRenderingTilePropertiesQCOM> {
    #[inline] pub fn rendering_info(&self) -> &Valid<vk::RenderingInfo<'static>> { unsafe { required(self.p_rendering_info.cast()) } }
}

impl Valid<GetEncodedVideoSessionParametersKHR> {
    #[inline] pub fn video_session_parameters_info(&self) -> &Valid<vk::VideoEncodeSessionParametersGetInfoKHR<'static>> { unsafe { required(self.p_video_session_parameters_info.cast()) } }
}

impl Valid<GetExecutionGraphPipelineNodeIndexAMDX> {
    #[inline] pub fn node_info(&self) -> &Valid<vk::PipelineShaderStageNodeCreateInfoAMDX<'static>> { unsafe { required(self.p_node_info.cast()) } }
}

impl Valid<GetFenceFdKHR> {
    #[inline] pub fn get_fd_info(&self) -> &Valid<vk::FenceGetFdInfoKHR<'static>> { unsafe { required(self.p_get_fd_info.cast()) } }
}

impl Valid<GetFenceWin32HandleKHR> {
    #[inline] pub fn get_win32_handle_info(&self) -> &Valid<vk::FenceGetWin32HandleInfoKHR<'static>> { unsafe { required(self.p_get_win32_handle_info.cast()) } }
}

impl Valid<GetGeneratedCommandsMemoryRequirementsEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::GeneratedCommandsMemoryRequirementsInfoEXT> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetGeneratedCommandsMemoryRequirementsNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::GeneratedCommandsMemoryRequirementsInfoNV<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetImageMemoryRequirements2> {
    #[inline] pub fn info(&self) -> &Valid<vk::ImageMemoryRequirementsInfo2<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetImageOpaqueCaptureDataEXT> {
    #[inline] pub fn images(&self) -> &[vk::Image] { unsafe { slice(self.p_images.cast(), self.image_count as usize) } }
}

impl Valid<GetImageOpaqueCaptureDescriptorDataEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::ImageCaptureDescriptorDataInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetImageSparseMemoryRequirements2> {
    #[inline] pub fn info(&self) -> &Valid<vk::ImageSparseMemoryRequirementsInfo2<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetImageSubresourceLayout> {
    #[inline] pub fn subresource(&self) -> &vk::ImageSubresource { unsafe { required(self.p_subresource.cast()) } }
}

impl Valid<GetImageSubresourceLayout2> {
    #[inline] pub fn subresource(&self) -> &Valid<vk::ImageSubresource2KHR<'static>> { unsafe { required(self.p_subresource.cast()) } }
}

impl Valid<GetImageViewHandle64NVX> {
    #[inline] pub fn info(&self) -> &Valid<vk::ImageViewHandleInfoNVX<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetImageViewHandleNVX> {
    #[inline] pub fn info(&self) -> &Valid<vk::ImageViewHandleInfoNVX<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetImageViewOpaqueCaptureDescriptorDataEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::ImageViewCaptureDescriptorDataInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetMemoryAndroidHardwareBufferANDROID> {
    #[inline] pub fn info(&self) -> &Valid<vk::MemoryGetAndroidHardwareBufferInfoANDROID<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetMemoryFdKHR> {
    #[inline] pub fn get_fd_info(&self) -> &Valid<vk::MemoryGetFdInfoKHR<'static>> { unsafe { required(self.p_get_fd_info.cast()) } }
}

impl Valid<GetMemoryMetalHandleEXT> {
    #[inline] pub fn get_metal_handle_info(&self) -> &Valid<vk::MemoryGetMetalHandleInfoEXT> { unsafe { required(self.p_get_metal_handle_info.cast()) } }
}

impl Valid<GetMemoryNativeBufferOHOS> {
    #[inline] pub fn info(&self) -> &Valid<vk::MemoryGetNativeBufferInfoOHOS> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetMemoryRemoteAddressNV> {
    #[inline] pub fn memory_get_remote_address_info(&self) -> &Valid<vk::MemoryGetRemoteAddressInfoNV<'static>> { unsafe { required(self.p_memory_get_remote_address_info.cast()) } }
}

impl Valid<GetMemoryWin32HandleKHR> {
    #[inline] pub fn get_win32_handle_info(&self) -> &Valid<vk::MemoryGetWin32HandleInfoKHR<'static>> { unsafe { required(self.p_get_win32_handle_info.cast()) } }
}

impl Valid<GetMemoryZirconHandleFUCHSIA> {
    #[inline] pub fn get_zircon_handle_info(&self) -> &Valid<vk::MemoryGetZirconHandleInfoFUCHSIA<'static>> { unsafe { required(self.p_get_zircon_handle_info.cast()) } }
}

impl Valid<GetMicromapBuildSizesEXT> {
    #[inline] pub fn build_info(&self) -> &Valid<vk::MicromapBuildInfoEXT<'static>> { unsafe { required(self.p_build_info.cast()) } }
}

impl Valid<GetPartitionedAccelerationStructuresBuildSizesNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::PartitionedAccelerationStructureInstancesInputNV> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetPastPresentationTimingEXT> {
    #[inline] pub fn past_presentation_timing_info(&self) -> &Valid<vk::PastPresentationTimingInfoEXT> { unsafe { required(self.p_past_presentation_timing_info.cast()) } }
}

impl Valid<GetPhysicalDeviceCooperativeMatrixProperties2EXT> {
    #[inline] pub fn cooperative_matrix_info(&self) -> &Valid<vk::PhysicalDeviceCooperativeMatrixInfo2EXT> { unsafe { required(self.p_cooperative_matrix_info.cast()) } }
}

impl Valid<GetPhysicalDeviceExternalBufferProperties> {
    #[inline] pub fn external_buffer_info(&self) -> &Valid<vk::PhysicalDeviceExternalBufferInfo<'static>> { unsafe { required(self.p_external_buffer_info.cast()) } }
}

impl Valid<GetPhysicalDeviceExternalFenceProperties> {
    #[inline] pub fn external_fence_info(&self) -> &Valid<vk::PhysicalDeviceExternalFenceInfo<'static>> { unsafe { required(self.p_external_fence_info.cast()) } }
}

impl Valid<GetPhysicalDeviceExternalSemaphoreProperties> {
    #[inline] pub fn external_semaphore_info(&self) -> &Valid<vk::PhysicalDeviceExternalSemaphoreInfo<'static>> { unsafe { required(self.p_external_semaphore_info.cast()) } }
}

impl Valid<GetPhysicalDeviceExternalTensorPropertiesARM> {
    #[inline] pub fn external_tensor_info(&self) -> &Valid<vk::PhysicalDeviceExternalTensorInfoARM> { unsafe { required(self.p_external_tensor_info.cast()) } }
}

impl Valid<GetPhysicalDeviceImageFormatProperties2> {
    #[inline] pub fn image_format_info(&self) -> &Valid<vk::PhysicalDeviceImageFormatInfo2<'static>> { unsafe { required(self.p_image_format_info.cast()) } }
}

impl Valid<GetPhysicalDeviceOpticalFlowImageFormatsNV> {
    #[inline] pub fn optical_flow_image_format_info(&self) -> &Valid<vk::OpticalFlowImageFormatInfoNV<'static>> { unsafe { required(self.p_optical_flow_image_format_info.cast()) } }
}

impl Valid<GetPhysicalDeviceQueueFamilyDataGraphEngineOperationPropertiesARM> {
    #[inline] pub fn queue_family_data_graph_properties(&self) -> &Valid<vk::QueueFamilyDataGraphPropertiesARM> { unsafe { required(self.p_queue_family_data_graph_properties.cast()) } }
}

impl Valid<GetPhysicalDeviceQueueFamilyDataGraphOpticalFlowImageFormatsARM> {
    #[inline] pub fn queue_family_data_graph_properties(&self) -> &Valid<vk::QueueFamilyDataGraphPropertiesARM> { unsafe { required(self.p_queue_family_data_graph_properties.cast()) } }
    #[inline] pub fn optical_flow_image_format_info(&self) -> &Valid<vk::DataGraphOpticalFlowImageFormatInfoARM> { unsafe { required(self.p_optical_flow_image_format_info.cast()) } }
}

impl Valid<GetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM> {
    #[inline] pub fn queue_family_data_graph_processing_engine_info(&self) -> &Valid<vk::PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM> { unsafe { required(self.p_queue_family_data_graph_processing_engine_info.cast()) } }
}

impl Valid<GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR> {
    #[inline] pub fn performance_query_create_info(&self) -> &Valid<vk::QueryPoolPerformanceCreateInfoKHR<'static>> { unsafe { required(self.p_performance_query_create_info.cast()) } }
}

impl Valid<GetPhysicalDeviceSparseImageFormatProperties2> {
    #[inline] pub fn format_info(&self) -> &Valid<vk::PhysicalDeviceSparseImageFormatInfo2<'static>> { unsafe { required(self.p_format_info.cast()) } }
}

impl Valid<GetPhysicalDeviceSurfaceCapabilities2KHR> {
    #[inline] pub fn surface_info(&self) -> &Valid<vk::PhysicalDeviceSurfaceInfo2KHR<'static>> { unsafe { required(self.p_surface_info.cast()) } }
}

impl Valid<GetPhysicalDeviceSurfaceFormats2KHR> {
    #[inline] pub fn surface_info(&self) -> &Valid<vk::PhysicalDeviceSurfaceInfo2KHR<'static>> { unsafe { required(self.p_surface_info.cast()) } }
}

impl Valid<GetPhysicalDeviceSurfacePresentModes2EXT> {
    #[inline] pub fn surface_info(&self) -> &Valid<vk::PhysicalDeviceSurfaceInfo2KHR<'static>> { unsafe { required(self.p_surface_info.cast()) } }
}

impl Valid<GetPhysicalDeviceVideoCapabilitiesKHR> {
    #[inline] pub fn video_profile(&self) -> &Valid<vk::VideoProfileInfoKHR<'static>> { unsafe { required(self.p_video_profile.cast()) } }
}

impl Valid<GetPhysicalDeviceVideoEncodeQualityLevelPropertiesKHR> {
    #[inline] pub fn quality_level_info(&self) -> &Valid<vk::PhysicalDeviceVideoEncodeQualityLevelInfoKHR<'static>> { unsafe { required(self.p_quality_level_info.cast()) } }
}

impl Valid<GetPhysicalDeviceVideoFormatPropertiesKHR> {
    #[inline] pub fn video_format_info(&self) -> &Valid<vk::PhysicalDeviceVideoFormatInfoKHR<'static>> { unsafe { required(self.p_video_format_info.cast()) } }
}

impl Valid<GetPipelineBinaryDataKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::PipelineBinaryDataInfoKHR> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetPipelineExecutableInternalRepresentationsKHR> {
    #[inline] pub fn executable_info(&self) -> &Valid<vk::PipelineExecutableInfoKHR<'static>> { unsafe { required(self.p_executable_info.cast()) } }
}

impl Valid<GetPipelineExecutablePropertiesKHR> {
    #[inline] pub fn pipeline_info(&self) -> &Valid<vk::PipelineInfoKHR<'static>> { unsafe { required(self.p_pipeline_info.cast()) } }
}

impl Valid<GetPipelineExecutableStatisticsKHR> {
    #[inline] pub fn executable_info(&self) -> &Valid<vk::PipelineExecutableInfoKHR<'static>> { unsafe { required(self.p_executable_info.cast()) } }
}

impl Valid<GetPipelineIndirectDeviceAddressNV> {
    #[inline] pub fn info(&self) -> &Valid<vk::PipelineIndirectDeviceAddressInfoNV<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetPipelineIndirectMemoryRequirementsNV> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ComputePipelineCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
}

impl Valid<GetPipelineKeyKHR> {
    #[inline] pub fn pipeline_create_info(&self) -> Option<&Valid<vk::PipelineCreateInfoKHR>> { unsafe { self.p_pipeline_create_info.cast::<Valid<vk::PipelineCreateInfoKHR>>().as_ref() } }
}

impl Valid<GetPipelinePropertiesEXT> {
    #[inline] pub fn pipeline_info(&self) -> &Valid<vk::PipelineInfoKHR<'static>> { unsafe { required(self.p_pipeline_info.cast()) } }
}

impl Valid<GetRenderingAreaGranularity> {
    #[inline] pub fn rendering_area_info(&self) -> &Valid<vk::RenderingAreaInfoKHR<'static>> { unsafe { required(self.p_rendering_area_info.cast()) } }
}

impl Valid<GetSamplerOpaqueCaptureDescriptorDataEXT> {
    #[inline] pub fn info(&self) -> &Valid<vk::SamplerCaptureDescriptorDataInfoEXT<'static>> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetSemaphoreFdKHR> {
    #[inline] pub fn get_fd_info(&self) -> &Valid<vk::SemaphoreGetFdInfoKHR<'static>> { unsafe { required(self.p_get_fd_info.cast()) } }
}

impl Valid<GetSemaphoreWin32HandleKHR> {
    #[inline] pub fn get_win32_handle_info(&self) -> &Valid<vk::SemaphoreGetWin32HandleInfoKHR<'static>> { unsafe { required(self.p_get_win32_handle_info.cast()) } }
}

impl Valid<GetSemaphoreZirconHandleFUCHSIA> {
    #[inline] pub fn get_zircon_handle_info(&self) -> &Valid<vk::SemaphoreGetZirconHandleInfoFUCHSIA<'static>> { unsafe { required(self.p_get_zircon_handle_info.cast()) } }
}

impl Valid<GetShaderModuleCreateInfoIdentifierEXT> {
    #[inline] pub fn create_info(&self) -> &Valid<vk::ShaderModuleCreateInfo<'static>> { unsafe { required(self.p_create_info.cast()) } }
}

impl Done<GetSwapchainImagesKHR> {
    #[inline] pub fn swapchain_images(&self) -> &[vk::Image] { unsafe { slice(self.p_swapchain_images, *self.p_swapchain_image_count as usize) } }
}

impl Valid<GetTensorMemoryRequirementsARM> {
    #[inline] pub fn info(&self) -> &Valid<vk::TensorMemoryRequirementsInfoARM> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetTensorOpaqueCaptureDataARM> {
    #[inline] pub fn tensors(&self) -> &[u64] { unsafe { slice(self.p_tensors.cast(), self.tensor_count as usize) } }
}

impl Valid<GetTensorOpaqueCaptureDescriptorDataARM> {
    #[inline] pub fn info(&self) -> &Valid<vk::TensorCaptureDescriptorDataInfoARM> { unsafe { required(self.p_info.cast()) } }
}

impl Valid<GetTensorViewOpaqueCaptureDescriptorDataARM> {
    #[inline] pub fn info(&self) -> &Valid<vk::TensorViewCaptureDescriptorDataInfoARM> { unsafe { required(self.p_info.cast()) } }
}

impl Done<GetWinrtDisplayNV> {
    #[inline] pub fn display(&self) -> vk::DisplayKHR { unsafe { *self.p_display } }
}

impl Valid<ImportFenceFdKHR> {
    #[inline] pub fn import_fence_fd_info(&self) -> &Valid<vk::ImportFenceFdInfoKHR<'static>> { unsafe { required(self.p_import_fence_fd_info.cast()) } }
}

impl Valid<ImportFenceWin32HandleKHR> {
    #[inline] pub fn import_fence_win32_handle_info(&self) -> &Valid<vk::ImportFenceWin32HandleInfoKHR<'static>> { unsafe { required(self.p_import_fence_win32_handle_info.cast()) } }
}

impl Valid<ImportSemaphoreFdKHR> {
    #[inline] pub fn import_semaphore_fd_info(&self) -> &Valid<vk::ImportSemaphoreFdInfoKHR<'static>> { unsafe { required(self.p_import_semaphore_fd_info.cast()) } }
}

impl Valid<ImportSemaphoreWin32HandleKHR> {
    #[inline] pub fn import_semaphore_win32_handle_info(&self) -> &Valid<vk::ImportSemaphoreWin32HandleInfoKHR<'static>> { unsafe { required(self.p_import_semaphore_win32_handle_info.cast()) } }
}

impl Valid<ImportSemaphoreZirconHandleFUCHSIA> {
    #[inline] pub fn import_semaphore_zircon_handle_info(&self) -> &Valid<vk::ImportSemaphoreZirconHandleInfoFUCHSIA<'static>> { unsafe { required(self.p_import_semaphore_zircon_handle_info.cast()) } }
}

impl Valid<InitializePerformanceApiINTEL> {
    #[inline] pub fn initialize_info(&self) -> &Valid<vk::InitializePerformanceApiInfoINTEL<'static>> { unsafe { required(self.p_initialize_info.cast()) } }
}

impl Valid<InvalidateMappedMemoryRanges> {
    #[inline] pub fn memory_ranges(&self) -> &[Valid<vk::MappedMemoryRange<'static>>] { unsafe { slice(self.p_memory_ranges.cast(), self.memory_range_count as usize) } }
}

impl Valid<LatencySleepNV> {
    #[inline] pub fn sleep_info(&self) -> &Valid<vk::LatencySleepInfoNV<'static>> { unsafe { required(self.p_sleep_info.cast()) } }
}

impl Valid<MapMemory2> {
    #[inline] pub fn memory_map_info(&self) -> &Valid<vk::MemoryMapInfoKHR<'static>> { unsafe { required(self.p_memory_map_info.cast()) } }
}

impl Valid<MergePipelineCaches> {
    #[inline] pub fn src_caches(&self) -> &[vk::PipelineCache] { unsafe { slice(self.p_src_caches.cast(), self.src_cache_count as usize) } }
}

impl Valid<MergeValidationCachesEXT> {
    #[inline] pub fn src_caches(&self) -> &[vk::ValidationCacheEXT] { unsafe { slice(self.p_src_caches.cast(), self.src_cache_count as usize) } }
}

impl Valid<QueueBeginDebugUtilsLabelEXT> {
    #[inline] pub fn label_info(&self) -> &Valid<vk::DebugUtilsLabelEXT<'static>> { unsafe { required(self.p_label_info.cast()) } }
}

impl Valid<QueueBindSparse> {
    #[inline] pub fn bind_info(&self) -> &[Valid<vk::BindSparseInfo<'static>>] { unsafe { slice(self.p_bind_info.cast(), self.bind_info_count as usize) } }
}

impl Valid<QueueInsertDebugUtilsLabelEXT> {
    #[inline] pub fn label_info(&self) -> &Valid<vk::DebugUtilsLabelEXT<'static>> { unsafe { required(self.p_label_info.cast()) } }
}

impl Valid<QueueNotifyOutOfBandNV> {
    #[inline] pub fn queue_type_info(&self) -> &Valid<vk::OutOfBandQueueTypeInfoNV<'static>> { unsafe { required(self.p_queue_type_info.cast()) } }
}

impl Valid<QueuePresentKHR> {
    #[inline] pub fn present_info(&self) -> &Valid<vk::PresentInfoKHR<'static>> { unsafe { required(self.p_present_info.cast()) } }
}

impl Valid<QueueSetPerfHintQCOM> {
    #[inline] pub fn perf_hint_info(&self) -> &Valid<vk::PerfHintInfoQCOM> { unsafe { required(self.p_perf_hint_info.cast()) } }
}

impl Valid<QueueSubmit> {
    #[inline] pub fn submits(&self) -> &[Valid<vk::SubmitInfo<'static>>] { unsafe { slice(self.p_submits.cast(), self.submit_count as usize) } }
}

impl Valid<QueueSubmit2> {
    #[inline] pub fn submits(&self) -> &[Valid<vk::SubmitInfo2<'static>>] { unsafe { slice(self.p_submits.cast(), self.submit_count as usize) } }
}

impl Valid<RegisterCustomBorderColorEXT> {
    #[inline] pub fn border_color(&self) -> &Valid<vk::SamplerCustomBorderColorCreateInfoEXT<'static>> { unsafe { required(self.p_border_color.cast()) } }
}

impl Valid<RegisterDeviceEventEXT> {
    #[inline] pub fn device_event_info(&self) -> &Valid<vk::DeviceEventInfoEXT<'static>> { unsafe { required(self.p_device_event_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<RegisterDeviceEventEXT> {
    #[inline] pub fn fence(&self) -> vk::Fence { unsafe { *self.p_fence } }
}

impl Valid<RegisterDisplayEventEXT> {
    #[inline] pub fn display_event_info(&self) -> &Valid<vk::DisplayEventInfoEXT<'static>> { unsafe { required(self.p_display_event_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Done<RegisterDisplayEventEXT> {
    #[inline] pub fn fence(&self) -> vk::Fence { unsafe { *self.p_fence } }
}

impl Valid<ReleaseCapturedPipelineDataKHR> {
    #[inline] pub fn info(&self) -> &Valid<vk::ReleaseCapturedPipelineDataInfoKHR> { unsafe { required(self.p_info.cast()) } }
    #[inline] pub fn allocator(&self) -> Option<&Valid<vk::AllocationCallbacks<'static>>> { unsafe { self.p_allocator.cast::<Valid<vk::AllocationCallbacks<'static>>>().as_ref() } }
}

impl Valid<ReleaseSwapchainImagesKHR> {
    #[inline] pub fn release_info(&self) -> &Valid<vk::ReleaseSwapchainImagesInfoEXT<'static>> { unsafe { required(self.p_release_info.cast()) } }
}

impl Valid<ResetFences> {
    #[inline] pub fn fences(&self) -> &[vk::Fence] { unsafe { slice(self.p_fences.cast(), self.fence_count as usize) } }
}

impl Valid<SetBufferCollectionBufferConstraintsFUCHSIA> {
    #[inline] pub fn buffer_constraints_info(&self) -> &Valid<vk::BufferConstraintsInfoFUCHSIA<'static>> { unsafe { required(self.p_buffer_constraints_info.cast()) } }
}

impl Valid<SetBufferCollectionImageConstraintsFUCHSIA> {
    #[inline] pub fn image_constraints_info(&self) -> &Valid<vk::ImageConstraintsInfoFUCHSIA<'static>> { unsafe { required(self.p_image_constraints_info.cast()) } }
}

impl Valid<SetDebugUtilsObjectNameEXT> {
    #[inline] pub fn name_info(&self) -> &Valid<vk::DebugUtilsObjectNameInfoEXT<'static>> { unsafe { required(self.p_name_info.cast()) } }
}

impl Valid<SetDebugUtilsObjectTagEXT> {
    #[inline] pub fn tag_info(&self) -> &Valid<vk::DebugUtilsObjectTagInfoEXT<'static>> { unsafe { required(self.p_tag_info.cast()) } }
}

impl Valid<SetHdrMetadataEXT> {
    #[inline] pub fn swapchains(&self) -> &[vk::SwapchainKHR] { unsafe { slice(self.p_swapchains.cast(), self.swapchain_count as usize) } }
    #[inline] pub fn metadata(&self) -> &[Valid<vk::HdrMetadataEXT<'static>>] { unsafe { slice(self.p_metadata.cast(), self.swapchain_count as usize) } }
}

impl Valid<SetLatencyMarkerNV> {
    #[inline] pub fn latency_marker_info(&self) -> &Valid<vk::SetLatencyMarkerInfoNV<'static>> { unsafe { required(self.p_latency_marker_info.cast()) } }
}

impl Valid<SetLatencySleepModeNV> {
    #[inline] pub fn sleep_mode_info(&self) -> &Valid<vk::LatencySleepModeInfoNV<'static>> { unsafe { required(self.p_sleep_mode_info.cast()) } }
}

impl Valid<SignalSemaphore> {
    #[inline] pub fn signal_info(&self) -> &Valid<vk::SemaphoreSignalInfo<'static>> { unsafe { required(self.p_signal_info.cast()) } }
}

impl Valid<SubmitDebugUtilsMessageEXT> {
    #[inline] pub fn callback_data(&self) -> &Valid<vk::DebugUtilsMessengerCallbackDataEXT<'static>> { unsafe { required(self.p_callback_data.cast()) } }
}

impl Valid<TransitionImageLayout> {
    #[inline] pub fn transitions(&self) -> &[Valid<vk::HostImageLayoutTransitionInfoEXT<'static>>] { unsafe { slice(self.p_transitions.cast(), self.transition_count as usize) } }
}

impl Valid<UnmapMemory2> {
    #[inline] pub fn memory_unmap_info(&self) -> &Valid<vk::MemoryUnmapInfoKHR<'static>> { unsafe { required(self.p_memory_unmap_info.cast()) } }
}

impl Valid<UpdateDescriptorSets> {
    #[inline] pub fn descriptor_writes(&self) -> &[Valid<vk::WriteDescriptorSet<'static>>] { unsafe { slice(self.p_descriptor_writes.cast(), self.descriptor_write_count as usize) } }
    #[inline] pub fn descriptor_copies(&self) -> &[Valid<vk::CopyDescriptorSet<'static>>] { unsafe { slice(self.p_descriptor_copies.cast(), self.descriptor_copy_count as usize) } }
}

impl Valid<UpdateIndirectExecutionSetPipelineEXT> {
    #[inline] pub fn execution_set_writes(&self) -> &[Valid<vk::WriteIndirectExecutionSetPipelineEXT>] { unsafe { slice(self.p_execution_set_writes.cast(), self.execution_set_write_count as usize) } }
}

impl Valid<UpdateIndirectExecutionSetShaderEXT> {
    #[inline] pub fn execution_set_writes(&self) -> &[Valid<vk::WriteIndirectExecutionSetShaderEXT>] { unsafe { slice(self.p_execution_set_writes.cast(), self.execution_set_write_count as usize) } }
}

impl Valid<UpdateVideoSessionParametersKHR> {
    #[inline] pub fn update_info(&self) -> &Valid<vk::VideoSessionParametersUpdateInfoKHR<'static>> { unsafe { required(self.p_update_info.cast()) } }
}

impl Valid<WaitForFences> {
    #[inline] pub fn fences(&self) -> &[vk::Fence] { unsafe { slice(self.p_fences.cast(), self.fence_count as usize) } }
}

impl Valid<WaitForPresent2KHR> {
    #[inline] pub fn present_wait2_info(&self) -> &Valid<vk::PresentWait2InfoKHR> { unsafe { required(self.p_present_wait2_info.cast()) } }
}

impl Valid<WaitSemaphores> {
    #[inline] pub fn wait_info(&self) -> &Valid<vk::SemaphoreWaitInfo<'static>> { unsafe { required(self.p_wait_info.cast()) } }
}

impl Valid<WriteAccelerationStructuresPropertiesKHR> {
    #[inline] pub fn acceleration_structures(&self) -> &[vk::AccelerationStructureKHR] { unsafe { slice(self.p_acceleration_structures.cast(), self.acceleration_structure_count as usize) } }
}

impl Valid<WriteMicromapsPropertiesEXT> {
    #[inline] pub fn micromaps(&self) -> &[vk::MicromapEXT] { unsafe { slice(self.p_micromaps.cast(), self.micromap_count as usize) } }
}

impl Valid<WriteResourceDescriptorsEXT> {
    #[inline] pub fn resources(&self) -> &[Valid<vk::ResourceDescriptorInfoEXT>] { unsafe { slice(self.p_resources.cast(), self.resource_count as usize) } }
    #[inline] pub fn descriptors(&self) -> &[Valid<vk::HostAddressRangeEXT>] { unsafe { slice(self.p_descriptors.cast(), self.resource_count as usize) } }
}

impl Valid<WriteSamplerDescriptorsEXT> {
    #[inline] pub fn samplers(&self) -> &[Valid<vk::SamplerCreateInfo<'static>>] { unsafe { slice(self.p_samplers.cast(), self.sampler_count as usize) } }
    #[inline] pub fn descriptors(&self) -> &[Valid<vk::HostAddressRangeEXT>] { unsafe { slice(self.p_descriptors.cast(), self.sampler_count as usize) } }
}
