//! The one table of the functions that the layer hooks or calls.
//!
//! Each is listed with all of its names. A name from an extension comes before
//! the core one, since the next layer offers it only when it may be called.

use std::ffi::CStr;

use ash::vk;

use super::{by_address, heaps};

/// Gives `$callback` the instance functions that are hooked.
macro_rules! instance_functions {
    ($callback:ident) => {
        $callback! {
            destroy_instance: vk::PFN_vkDestroyInstance = c"vkDestroyInstance";
            create_device: vk::PFN_vkCreateDevice = c"vkCreateDevice";
            get_properties: vk::PFN_vkGetPhysicalDeviceProperties = c"vkGetPhysicalDeviceProperties";
            get_properties2: vk::PFN_vkGetPhysicalDeviceProperties2 =
                c"vkGetPhysicalDeviceProperties2KHR" c"vkGetPhysicalDeviceProperties2";
            create_messenger: vk::PFN_vkCreateDebugUtilsMessengerEXT = c"vkCreateDebugUtilsMessengerEXT";
            destroy_messenger: vk::PFN_vkDestroyDebugUtilsMessengerEXT = c"vkDestroyDebugUtilsMessengerEXT";
            create_report_callback: vk::PFN_vkCreateDebugReportCallbackEXT = c"vkCreateDebugReportCallbackEXT";
            destroy_report_callback: vk::PFN_vkDestroyDebugReportCallbackEXT = c"vkDestroyDebugReportCallbackEXT";
        }
    };
}

/// Gives `$callback` the device functions that have a hook of their own.
macro_rules! device_functions {
    ($callback:ident) => {
        $callback! {
            destroy_device: vk::PFN_vkDestroyDevice = c"vkDestroyDevice";
            get_queue: vk::PFN_vkGetDeviceQueue = c"vkGetDeviceQueue";
            get_queue2: vk::PFN_vkGetDeviceQueue2 = c"vkGetDeviceQueue2";
            submit: vk::PFN_vkQueueSubmit = c"vkQueueSubmit";
            submit2: vk::PFN_vkQueueSubmit2 = c"vkQueueSubmit2KHR" c"vkQueueSubmit2";

            free_memory: vk::PFN_vkFreeMemory = c"vkFreeMemory";
            map_memory: vk::PFN_vkMapMemory = c"vkMapMemory";
            map_memory2: vk::PFN_vkMapMemory2KHR = c"vkMapMemory2KHR" c"vkMapMemory2";
            fill_buffer: vk::PFN_vkCmdFillBuffer = c"vkCmdFillBuffer";
            update_buffer: vk::PFN_vkCmdUpdateBuffer = c"vkCmdUpdateBuffer";
            copy_buffer: vk::PFN_vkCmdCopyBuffer = c"vkCmdCopyBuffer";
            copy_buffer2: vk::PFN_vkCmdCopyBuffer2 = c"vkCmdCopyBuffer2KHR" c"vkCmdCopyBuffer2";
            copy_image_to_buffer: vk::PFN_vkCmdCopyImageToBuffer = c"vkCmdCopyImageToBuffer";
            copy_image_to_buffer2: vk::PFN_vkCmdCopyImageToBuffer2 = c"vkCmdCopyImageToBuffer2KHR" c"vkCmdCopyImageToBuffer2";
            copy_query_results: vk::PFN_vkCmdCopyQueryPoolResults = c"vkCmdCopyQueryPoolResults";
            write_marker: vk::PFN_vkCmdWriteBufferMarkerAMD = c"vkCmdWriteBufferMarkerAMD";
            write_marker2: vk::PFN_vkCmdWriteBufferMarker2AMD = c"vkCmdWriteBufferMarker2AMD";
            create_buffer: vk::PFN_vkCreateBuffer = c"vkCreateBuffer";
            destroy_buffer: vk::PFN_vkDestroyBuffer = c"vkDestroyBuffer";
            bind_buffer_memory: vk::PFN_vkBindBufferMemory = c"vkBindBufferMemory";
            bind_buffer_memory2: vk::PFN_vkBindBufferMemory2 = c"vkBindBufferMemory2KHR" c"vkBindBufferMemory2";
            get_buffer_address: vk::PFN_vkGetBufferDeviceAddress =
                c"vkGetBufferDeviceAddressKHR" c"vkGetBufferDeviceAddressEXT" c"vkGetBufferDeviceAddress";
            create_buffer_view: vk::PFN_vkCreateBufferView = c"vkCreateBufferView";
            destroy_buffer_view: vk::PFN_vkDestroyBufferView = c"vkDestroyBufferView";
            destroy_image: vk::PFN_vkDestroyImage = c"vkDestroyImage";
            bind_image_memory: vk::PFN_vkBindImageMemory = c"vkBindImageMemory";
            bind_image_memory2: vk::PFN_vkBindImageMemory2 = c"vkBindImageMemory2KHR" c"vkBindImageMemory2";
            create_image: vk::PFN_vkCreateImage = c"vkCreateImage";
            allocate_memory: vk::PFN_vkAllocateMemory = c"vkAllocateMemory";
            create_image_view: vk::PFN_vkCreateImageView = c"vkCreateImageView";
            destroy_image_view: vk::PFN_vkDestroyImageView = c"vkDestroyImageView";
            create_sampler: vk::PFN_vkCreateSampler = c"vkCreateSampler";
            destroy_sampler: vk::PFN_vkDestroySampler = c"vkDestroySampler";
            create_conversion: vk::PFN_vkCreateSamplerYcbcrConversion =
                c"vkCreateSamplerYcbcrConversionKHR" c"vkCreateSamplerYcbcrConversion";
            destroy_conversion: vk::PFN_vkDestroySamplerYcbcrConversion =
                c"vkDestroySamplerYcbcrConversionKHR" c"vkDestroySamplerYcbcrConversion";
            create_structure: vk::PFN_vkCreateAccelerationStructureKHR = c"vkCreateAccelerationStructureKHR";
            destroy_structure: vk::PFN_vkDestroyAccelerationStructureKHR = c"vkDestroyAccelerationStructureKHR";
            get_structure_address: vk::PFN_vkGetAccelerationStructureDeviceAddressKHR = c"vkGetAccelerationStructureDeviceAddressKHR";
            build_structures: vk::PFN_vkCmdBuildAccelerationStructuresKHR = c"vkCmdBuildAccelerationStructuresKHR";
            build_structures_indirect: vk::PFN_vkCmdBuildAccelerationStructuresIndirectKHR = c"vkCmdBuildAccelerationStructuresIndirectKHR";
            copy_structure: vk::PFN_vkCmdCopyAccelerationStructureKHR = c"vkCmdCopyAccelerationStructureKHR";
            load_structure: vk::PFN_vkCmdCopyMemoryToAccelerationStructureKHR = c"vkCmdCopyMemoryToAccelerationStructureKHR";
            copy_to_image: vk::PFN_vkCmdCopyBufferToImage = c"vkCmdCopyBufferToImage";
            copy_to_image2: vk::PFN_vkCmdCopyBufferToImage2 = c"vkCmdCopyBufferToImage2KHR" c"vkCmdCopyBufferToImage2";

            get_swapchain_images: vk::PFN_vkGetSwapchainImagesKHR = c"vkGetSwapchainImagesKHR";
            create_semaphore: vk::PFN_vkCreateSemaphore = c"vkCreateSemaphore";
            destroy_semaphore: vk::PFN_vkDestroySemaphore = c"vkDestroySemaphore";
            signal_semaphore: vk::PFN_vkSignalSemaphore = c"vkSignalSemaphoreKHR" c"vkSignalSemaphore";
            create_swapchain: vk::PFN_vkCreateSwapchainKHR = c"vkCreateSwapchainKHR";
            destroy_swapchain: vk::PFN_vkDestroySwapchainKHR = c"vkDestroySwapchainKHR";

            create_set_layout: vk::PFN_vkCreateDescriptorSetLayout = c"vkCreateDescriptorSetLayout";
            destroy_set_layout: vk::PFN_vkDestroyDescriptorSetLayout = c"vkDestroyDescriptorSetLayout";
            allocate_sets: vk::PFN_vkAllocateDescriptorSets = c"vkAllocateDescriptorSets";
            free_sets: vk::PFN_vkFreeDescriptorSets = c"vkFreeDescriptorSets";
            reset_descriptor_pool: vk::PFN_vkResetDescriptorPool = c"vkResetDescriptorPool";
            destroy_descriptor_pool: vk::PFN_vkDestroyDescriptorPool = c"vkDestroyDescriptorPool";
            update_sets: vk::PFN_vkUpdateDescriptorSets = c"vkUpdateDescriptorSets";
            create_template: vk::PFN_vkCreateDescriptorUpdateTemplate =
                c"vkCreateDescriptorUpdateTemplateKHR" c"vkCreateDescriptorUpdateTemplate";
            destroy_template: vk::PFN_vkDestroyDescriptorUpdateTemplate =
                c"vkDestroyDescriptorUpdateTemplateKHR" c"vkDestroyDescriptorUpdateTemplate";
            update_with_template: vk::PFN_vkUpdateDescriptorSetWithTemplate =
                c"vkUpdateDescriptorSetWithTemplateKHR" c"vkUpdateDescriptorSetWithTemplate";

            create_pipeline_layout: vk::PFN_vkCreatePipelineLayout = c"vkCreatePipelineLayout";
            destroy_pipeline_layout: vk::PFN_vkDestroyPipelineLayout = c"vkDestroyPipelineLayout";
            create_module: vk::PFN_vkCreateShaderModule = c"vkCreateShaderModule";
            destroy_module: vk::PFN_vkDestroyShaderModule = c"vkDestroyShaderModule";
            create_compute_pipelines: vk::PFN_vkCreateComputePipelines = c"vkCreateComputePipelines";
            create_graphics_pipelines: vk::PFN_vkCreateGraphicsPipelines = c"vkCreateGraphicsPipelines";
            create_ray_pipelines: vk::PFN_vkCreateRayTracingPipelinesKHR = c"vkCreateRayTracingPipelinesKHR";
            create_ray_pipelines_nv: vk::PFN_vkCreateRayTracingPipelinesNV = c"vkCreateRayTracingPipelinesNV";
            create_execution_graphs: crate::vulkan::newer::PfnCreateExecutionGraphs = c"vkCreateExecutionGraphPipelinesAMDX";
            create_data_graphs: crate::vulkan::newer::PfnCreateDataGraphs = c"vkCreateDataGraphPipelinesARM";
            destroy_pipeline: vk::PFN_vkDestroyPipeline = c"vkDestroyPipeline";
            get_pipeline_key: crate::vulkan::newer::PfnGetPipelineKey = c"vkGetPipelineKeyKHR";
            create_shaders: vk::PFN_vkCreateShadersEXT = c"vkCreateShadersEXT";
            destroy_shader: vk::PFN_vkDestroyShaderEXT = c"vkDestroyShaderEXT";
            get_shader_binary: vk::PFN_vkGetShaderBinaryDataEXT = c"vkGetShaderBinaryDataEXT";

            allocate_command_buffers: vk::PFN_vkAllocateCommandBuffers = c"vkAllocateCommandBuffers";
            free_command_buffers: vk::PFN_vkFreeCommandBuffers = c"vkFreeCommandBuffers";
            destroy_command_pool: vk::PFN_vkDestroyCommandPool = c"vkDestroyCommandPool";
            begin_commands: vk::PFN_vkBeginCommandBuffer = c"vkBeginCommandBuffer";
            end_commands: vk::PFN_vkEndCommandBuffer = c"vkEndCommandBuffer";
            execute_commands: vk::PFN_vkCmdExecuteCommands = c"vkCmdExecuteCommands";
            execute_generated: crate::vulkan::generated::PfnExecute = c"vkCmdExecuteGeneratedCommandsEXT";
            preprocess_generated: crate::vulkan::generated::PfnPreprocess = c"vkCmdPreprocessGeneratedCommandsEXT";
            create_commands_layout: crate::vulkan::generated::PfnCreate<crate::vulkan::generated::LayoutInfo> = c"vkCreateIndirectCommandsLayoutEXT";
            destroy_commands_layout: crate::vulkan::generated::PfnDestroy = c"vkDestroyIndirectCommandsLayoutEXT";
            get_generated_needs: crate::vulkan::generated::PfnGetNeeds = c"vkGetGeneratedCommandsMemoryRequirementsEXT";
            create_execution_set: crate::vulkan::generated::PfnCreate<crate::vulkan::generated::SetInfo> = c"vkCreateIndirectExecutionSetEXT";
            destroy_execution_set: crate::vulkan::generated::PfnDestroy = c"vkDestroyIndirectExecutionSetEXT";
            update_set_pipelines: crate::vulkan::generated::PfnUpdate<crate::vulkan::generated::PipelineWrite> = c"vkUpdateIndirectExecutionSetPipelineEXT";
            update_set_shaders: crate::vulkan::generated::PfnUpdate<crate::vulkan::generated::ShaderWrite> = c"vkUpdateIndirectExecutionSetShaderEXT";
            execute_generated_nv: vk::PFN_vkCmdExecuteGeneratedCommandsNV = c"vkCmdExecuteGeneratedCommandsNV";
            bind_pipeline: vk::PFN_vkCmdBindPipeline = c"vkCmdBindPipeline";
            bind_shaders: vk::PFN_vkCmdBindShadersEXT = c"vkCmdBindShadersEXT";
            bind_sets: vk::PFN_vkCmdBindDescriptorSets = c"vkCmdBindDescriptorSets";
            set_offsets: vk::PFN_vkCmdSetDescriptorBufferOffsetsEXT = c"vkCmdSetDescriptorBufferOffsetsEXT";
            set_offsets2: vk::PFN_vkCmdSetDescriptorBufferOffsets2EXT = c"vkCmdSetDescriptorBufferOffsets2EXT";
            embed_samplers: vk::PFN_vkCmdBindDescriptorBufferEmbeddedSamplersEXT = c"vkCmdBindDescriptorBufferEmbeddedSamplersEXT";
            embed_samplers2: vk::PFN_vkCmdBindDescriptorBufferEmbeddedSamplers2EXT = c"vkCmdBindDescriptorBufferEmbeddedSamplers2EXT";
            get_descriptor: vk::PFN_vkGetDescriptorEXT = c"vkGetDescriptorEXT";
            bind_descriptor_buffers: vk::PFN_vkCmdBindDescriptorBuffersEXT = c"vkCmdBindDescriptorBuffersEXT";
            write_samplers: heaps::PfnWriteSamplers = c"vkWriteSamplerDescriptorsEXT";
            write_resources: heaps::PfnWriteResources = c"vkWriteResourceDescriptorsEXT";
            bind_sampler_heap: heaps::PfnBindHeap = c"vkCmdBindSamplerHeapEXT";
            bind_resource_heap: heaps::PfnBindHeap = c"vkCmdBindResourceHeapEXT";
            push_data: heaps::PfnPushData = c"vkCmdPushDataEXT";
            set_event2: vk::PFN_vkCmdSetEvent2 = c"vkCmdSetEvent2KHR" c"vkCmdSetEvent2";
            bind_sets2: vk::PFN_vkCmdBindDescriptorSets2KHR = c"vkCmdBindDescriptorSets2KHR" c"vkCmdBindDescriptorSets2";
            push_constants: vk::PFN_vkCmdPushConstants = c"vkCmdPushConstants";
            push_constants2: vk::PFN_vkCmdPushConstants2KHR = c"vkCmdPushConstants2KHR" c"vkCmdPushConstants2";
            push_set: vk::PFN_vkCmdPushDescriptorSetKHR = c"vkCmdPushDescriptorSetKHR" c"vkCmdPushDescriptorSet";
            push_set2: vk::PFN_vkCmdPushDescriptorSet2KHR = c"vkCmdPushDescriptorSet2KHR" c"vkCmdPushDescriptorSet2";
            push_with_template: vk::PFN_vkCmdPushDescriptorSetWithTemplateKHR =
                c"vkCmdPushDescriptorSetWithTemplateKHR" c"vkCmdPushDescriptorSetWithTemplate";
            push_with_template2: vk::PFN_vkCmdPushDescriptorSetWithTemplate2KHR =
                c"vkCmdPushDescriptorSetWithTemplate2KHR" c"vkCmdPushDescriptorSetWithTemplate2";

            create_render_pass: vk::PFN_vkCreateRenderPass = c"vkCreateRenderPass";
            create_render_pass2: vk::PFN_vkCreateRenderPass2 = c"vkCreateRenderPass2KHR" c"vkCreateRenderPass2";
            destroy_render_pass: vk::PFN_vkDestroyRenderPass = c"vkDestroyRenderPass";
            create_framebuffer: vk::PFN_vkCreateFramebuffer = c"vkCreateFramebuffer";
            destroy_framebuffer: vk::PFN_vkDestroyFramebuffer = c"vkDestroyFramebuffer";
            begin_render_pass: vk::PFN_vkCmdBeginRenderPass = c"vkCmdBeginRenderPass";
            begin_render_pass2: vk::PFN_vkCmdBeginRenderPass2 = c"vkCmdBeginRenderPass2KHR" c"vkCmdBeginRenderPass2";
            next_subpass: vk::PFN_vkCmdNextSubpass = c"vkCmdNextSubpass";
            next_subpass2: vk::PFN_vkCmdNextSubpass2 = c"vkCmdNextSubpass2KHR" c"vkCmdNextSubpass2";
            begin_rendering: vk::PFN_vkCmdBeginRendering = c"vkCmdBeginRenderingKHR" c"vkCmdBeginRendering";
            end_rendering: vk::PFN_vkCmdEndRendering = c"vkCmdEndRenderingKHR" c"vkCmdEndRendering";
            end_rendering2: crate::vulkan::newer::PfnEndRendering2 = c"vkCmdEndRendering2KHR" c"vkCmdEndRendering2EXT";
            end_render_pass: vk::PFN_vkCmdEndRenderPass = c"vkCmdEndRenderPass";
            end_render_pass2: vk::PFN_vkCmdEndRenderPass2 = c"vkCmdEndRenderPass2KHR" c"vkCmdEndRenderPass2";
            barrier: vk::PFN_vkCmdPipelineBarrier = c"vkCmdPipelineBarrier";
            barrier2: vk::PFN_vkCmdPipelineBarrier2 = c"vkCmdPipelineBarrier2KHR" c"vkCmdPipelineBarrier2";
            wait_events: vk::PFN_vkCmdWaitEvents = c"vkCmdWaitEvents";
            wait_events2: vk::PFN_vkCmdWaitEvents2 = c"vkCmdWaitEvents2KHR" c"vkCmdWaitEvents2";
            transition_on_host: vk::PFN_vkTransitionImageLayoutEXT = c"vkTransitionImageLayoutEXT" c"vkTransitionImageLayout";

            get_buffer_requirements: vk::PFN_vkGetDeviceBufferMemoryRequirements =
                c"vkGetDeviceBufferMemoryRequirementsKHR" c"vkGetDeviceBufferMemoryRequirements";
            create_command_pool: vk::PFN_vkCreateCommandPool = c"vkCreateCommandPool";
            create_query_pool: vk::PFN_vkCreateQueryPool = c"vkCreateQueryPool";
            destroy_query_pool: vk::PFN_vkDestroyQueryPool = c"vkDestroyQueryPool";
            begin_query: vk::PFN_vkCmdBeginQuery = c"vkCmdBeginQuery";
            end_query: vk::PFN_vkCmdEndQuery = c"vkCmdEndQuery";
            begin_indexed_query: vk::PFN_vkCmdBeginQueryIndexedEXT = c"vkCmdBeginQueryIndexedEXT";
            end_indexed_query: vk::PFN_vkCmdEndQueryIndexedEXT = c"vkCmdEndQueryIndexedEXT";
            begin_condition: vk::PFN_vkCmdBeginConditionalRenderingEXT = c"vkCmdBeginConditionalRenderingEXT";
            end_condition: vk::PFN_vkCmdEndConditionalRenderingEXT = c"vkCmdEndConditionalRenderingEXT";

            set_vertex_input: vk::PFN_vkCmdSetVertexInputEXT = c"vkCmdSetVertexInputEXT";
            bind_vertices: vk::PFN_vkCmdBindVertexBuffers = c"vkCmdBindVertexBuffers";
            bind_vertices2: vk::PFN_vkCmdBindVertexBuffers2 = c"vkCmdBindVertexBuffers2EXT" c"vkCmdBindVertexBuffers2";
            bind_indices: vk::PFN_vkCmdBindIndexBuffer = c"vkCmdBindIndexBuffer";
            bind_indices2: vk::PFN_vkCmdBindIndexBuffer2KHR = c"vkCmdBindIndexBuffer2KHR" c"vkCmdBindIndexBuffer2";

            dispatch_indirect: vk::PFN_vkCmdDispatchIndirect = c"vkCmdDispatchIndirect";
            draw_indirect: vk::PFN_vkCmdDrawIndirect = c"vkCmdDrawIndirect";
            draw_indexed_indirect: vk::PFN_vkCmdDrawIndexedIndirect = c"vkCmdDrawIndexedIndirect";
            draw_count: vk::PFN_vkCmdDrawIndirectCount =
                c"vkCmdDrawIndirectCountKHR" c"vkCmdDrawIndirectCountAMD" c"vkCmdDrawIndirectCount";
            draw_indexed_count: vk::PFN_vkCmdDrawIndexedIndirectCount =
                c"vkCmdDrawIndexedIndirectCountKHR" c"vkCmdDrawIndexedIndirectCountAMD" c"vkCmdDrawIndexedIndirectCount";
            draw_mesh_indirect: vk::PFN_vkCmdDrawMeshTasksIndirectEXT = c"vkCmdDrawMeshTasksIndirectEXT";
            draw_mesh_count: vk::PFN_vkCmdDrawMeshTasksIndirectCountEXT = c"vkCmdDrawMeshTasksIndirectCountEXT";
            draw_mesh_indirect_nv: vk::PFN_vkCmdDrawMeshTasksIndirectNV = c"vkCmdDrawMeshTasksIndirectNV";
            draw_mesh_count_nv: vk::PFN_vkCmdDrawMeshTasksIndirectCountNV = c"vkCmdDrawMeshTasksIndirectCountNV";
            trace_indirect: vk::PFN_vkCmdTraceRaysIndirectKHR = c"vkCmdTraceRaysIndirectKHR";
            trace_indirect2: vk::PFN_vkCmdTraceRaysIndirect2KHR = c"vkCmdTraceRaysIndirect2KHR";
            copy_memory_indirect: crate::vulkan::newer::PfnCopyMemory = c"vkCmdCopyMemoryIndirectKHR";
            copy_memory_indirect_nv: vk::PFN_vkCmdCopyMemoryIndirectNV = c"vkCmdCopyMemoryIndirectNV";
            copy_to_image_indirect: crate::vulkan::newer::PfnCopyToImage = c"vkCmdCopyMemoryToImageIndirectKHR";
            copy_to_image_indirect_nv: vk::PFN_vkCmdCopyMemoryToImageIndirectNV = c"vkCmdCopyMemoryToImageIndirectNV";

            bind_vertices3: by_address::PfnBindVertices = c"vkCmdBindVertexBuffers3KHR";
            bind_indices3: by_address::Pfn<by_address::IndexInfo> = c"vkCmdBindIndexBuffer3KHR";
            dispatch_indirect2: by_address::Pfn<by_address::DispatchInfo> = c"vkCmdDispatchIndirect2KHR";
            draw_indirect2: by_address::Pfn<by_address::DrawInfo> = c"vkCmdDrawIndirect2KHR";
            draw_indexed_indirect2: by_address::Pfn<by_address::DrawInfo> = c"vkCmdDrawIndexedIndirect2KHR";
            draw_mesh_indirect2: by_address::Pfn<by_address::DrawInfo> = c"vkCmdDrawMeshTasksIndirect2EXT";
            draw_count2: by_address::Pfn<by_address::CountInfo> = c"vkCmdDrawIndirectCount2KHR";
            draw_indexed_count2: by_address::Pfn<by_address::CountInfo> = c"vkCmdDrawIndexedIndirectCount2KHR";
            draw_mesh_count2: by_address::Pfn<by_address::CountInfo> = c"vkCmdDrawMeshTasksIndirectCount2EXT";
            begin_condition2: by_address::Pfn<by_address::ConditionInfo> = c"vkCmdBeginConditionalRendering2EXT";
            copy_memory_to_image: by_address::Pfn<by_address::ImageCopyInfo> = c"vkCmdCopyMemoryToImageKHR";
            create_structure2: by_address::PfnCreateStructure = c"vkCreateAccelerationStructure2KHR";

            set_name: vk::PFN_vkSetDebugUtilsObjectNameEXT = c"vkSetDebugUtilsObjectNameEXT";
            set_marker_name: vk::PFN_vkDebugMarkerSetObjectNameEXT = c"vkDebugMarkerSetObjectNameEXT";
            begin_label: vk::PFN_vkCmdBeginDebugUtilsLabelEXT = c"vkCmdBeginDebugUtilsLabelEXT";
            end_label: vk::PFN_vkCmdEndDebugUtilsLabelEXT = c"vkCmdEndDebugUtilsLabelEXT";
            begin_marker: vk::PFN_vkCmdDebugMarkerBeginEXT = c"vkCmdDebugMarkerBeginEXT";
            end_marker: vk::PFN_vkCmdDebugMarkerEndEXT = c"vkCmdDebugMarkerEndEXT";
            begin_queue_label: vk::PFN_vkQueueBeginDebugUtilsLabelEXT = c"vkQueueBeginDebugUtilsLabelEXT";
            end_queue_label: vk::PFN_vkQueueEndDebugUtilsLabelEXT = c"vkQueueEndDebugUtilsLabelEXT";
        }
    };
}

/// Gives `$callback` the commands that run shaders: the bind point, the name in
/// Vulkan's rules, any other names, the parameters after the command buffer,
/// and which of them are the first and the count of its vertices and instances.
macro_rules! action_functions {
    ($callback:ident) => {
        $callback! {
            dispatch: COMPUTE c"vkCmdDispatch" [] (x: u32, y: u32, z: u32);
            dispatch_base: COMPUTE c"vkCmdDispatchBase" [c"vkCmdDispatchBaseKHR"] (a: u32, b: u32, c: u32, x: u32, y: u32, z: u32);
            dispatch_tile: COMPUTE c"vkCmdDispatchTileQCOM" [] (info: usize);

            draw: GRAPHICS c"vkCmdDraw" [] (vertices: u32, instances: u32, vertex: u32, instance: u32)
                from vertices vertex vertices, instances instance instances;
            draw_indexed: GRAPHICS c"vkCmdDrawIndexed" [] (indices: u32, instances: u32, index: u32, offset: i32, instance: u32) from instances instance instances;
            draw_multi: GRAPHICS c"vkCmdDrawMultiEXT" [] (draws: u32, infos: usize, instances: u32, instance: u32, stride: u32) from instances instance instances;
            draw_multi_indexed: GRAPHICS c"vkCmdDrawMultiIndexedEXT" []
                (draws: u32, infos: usize, instances: u32, instance: u32, stride: u32, offset: usize) from instances instance instances;
            draw_byte_count: GRAPHICS c"vkCmdDrawIndirectByteCountEXT" []
                (instances: u32, instance: u32, counter: u64, offset: u64, counter_offset: u32, stride: u32) from instances instance instances;
            draw_byte_count2: GRAPHICS c"vkCmdDrawIndirectByteCount2EXT" []
                (instances: u32, instance: u32, info: usize, counter_offset: u32, stride: u32) from instances instance instances;
            draw_mesh: GRAPHICS c"vkCmdDrawMeshTasksEXT" [] (x: u32, y: u32, z: u32);
            draw_mesh_nv: GRAPHICS c"vkCmdDrawMeshTasksNV" [] (tasks: u32, first: u32);
            draw_cluster: GRAPHICS c"vkCmdDrawClusterHUAWEI" [] (x: u32, y: u32, z: u32);
            draw_cluster_indirect: GRAPHICS c"vkCmdDrawClusterIndirectHUAWEI" [] (buffer: u64, offset: u64);

            trace: RAY_TRACING_KHR c"vkCmdTraceRaysKHR" []
                (generate: usize, miss: usize, hit: usize, callable: usize, x: u32, y: u32, z: u32);
            trace_nv: RAY_TRACING_KHR c"vkCmdTraceRaysNV" [] (
                generate: u64, generate_offset: u64, miss: u64, miss_offset: u64, miss_stride: u64,
                hit: u64, hit_offset: u64, hit_stride: u64, callable: u64, callable_offset: u64,
                callable_stride: u64, x: u32, y: u32, z: u32
            );
        }
    };
}

/// Gives `$callback` the calls by which an application can learn that work is
/// done or that the device is lost, or that come round regularly in one that never asks.
/// The flag is true of those whose success says that work is done.
macro_rules! observer_functions {
    ($callback:ident) => {
        $callback! {
            wait_for_fences: true [c"vkWaitForFences"] (count: u32, fences: usize, all: u32, timeout: u64);
            get_fence_status: true [c"vkGetFenceStatus"] (fence: u64);
            reset_fences: false [c"vkResetFences"] (count: u32, fences: usize);
            wait_semaphores: true [c"vkWaitSemaphoresKHR" c"vkWaitSemaphores"] (info: usize, timeout: u64);
            get_semaphore_value: true [c"vkGetSemaphoreCounterValueKHR" c"vkGetSemaphoreCounterValue"] (semaphore: u64, value: usize);
            get_event_status: false [c"vkGetEventStatus"] (event: u64);
            get_query_results: false [c"vkGetQueryPoolResults"]
                (pool: u64, first: u32, count: u32, size: usize, data: usize, stride: u64, flags: u32);
            queue_wait_idle: true [c"vkQueueWaitIdle"] ();
            device_wait_idle: true [c"vkDeviceWaitIdle"] ();
            present: false [c"vkQueuePresentKHR"] (info: usize);
            wait_for_present: true [c"vkWaitForPresentKHR"] (swapchain: u64, id: u64, timeout: u64);
            wait_for_present2: true [c"vkWaitForPresent2KHR"] (swapchain: u64, info: usize);
            reset_command_pool: false [c"vkResetCommandPool"] (pool: u64, flags: u32);
            reset_command_buffer: false [c"vkResetCommandBuffer"] (flags: u32);
            bind_sparse: false [c"vkQueueBindSparse"] (count: u32, infos: usize, fence: u64);
            create_swapchains: false [c"vkCreateSharedSwapchainsKHR"] (count: u32, infos: usize, allocator: usize, out: usize);
            acquire_image: false [c"vkAcquireNextImageKHR"] (swapchain: u64, timeout: u64, semaphore: u64, fence: u64, out: usize);
            acquire_image2: false [c"vkAcquireNextImage2KHR"] (info: usize, out: usize);
            get_swapchain_status: false [c"vkGetSwapchainStatusKHR"] (swapchain: u64);
            get_swapchain_counter: false [c"vkGetSwapchainCounterEXT"] (swapchain: u64, counter: u32, out: usize);
            get_refresh_cycle: false [c"vkGetRefreshCycleDurationGOOGLE"] (swapchain: u64, out: usize);
            get_past_timing_google: false [c"vkGetPastPresentationTimingGOOGLE"] (swapchain: u64, count: usize, out: usize);
            get_past_timing: false [c"vkGetPastPresentationTimingEXT"] (info: usize, out: usize);
        }
    };
}

pub(crate) use {action_functions, device_functions, instance_functions, observer_functions};

/// Stands for a function that the next layer lacks, and which is therefore never called.
extern "system" fn missing() {
    eprintln!("vksan: a Vulkan function was called that is not enabled");
    std::process::abort();
}

/// The first of `names` that `lookup` has, as the function type `F`.
///
/// # Safety
/// `F` is the type of the function with these names.
pub unsafe fn resolve<F: Copy>(
    names: &[&CStr],
    lookup: &impl Fn(&CStr) -> vk::PFN_vkVoidFunction,
) -> F {
    let function = names.iter().find_map(|name| lookup(name)).unwrap_or(missing);
    // SAFETY: all function pointers have one size, and the caller gives the right type.
    unsafe { std::mem::transmute_copy(&function) }
}

macro_rules! table {
    ($name:ident { $($field:ident: $ty:ty = $($alias:literal)+;)+ }) => {
        /// The next layer's functions.
        #[allow(dead_code, reason = "some hooks never call down")]
        pub struct $name {
            $(pub $field: $ty,)+
        }

        impl $name {
            pub fn load(lookup: impl Fn(&CStr) -> vk::PFN_vkVoidFunction) -> Self {
                // SAFETY: the table pairs each name with its type.
                unsafe { Self { $($field: resolve(&[$($alias),+], &lookup),)+ } }
            }
        }
    };
}

macro_rules! instance_table {
    ($($rows:tt)+) => { table! { NextInstance { $($rows)+ } } };
}
macro_rules! device_table {
    ($($rows:tt)+) => { table! { NextDevice { $($rows)+ } } };
}
macro_rules! action_table {
    ($($field:ident: $point:ident $name:literal [$($alias:literal)*] ($($_:ident: $ty:ty),*) $(from $($rate:ident $first:ident $count:ident),+)?;)+) => {
        table! { NextActions { $($field: unsafe extern "system" fn(vk::CommandBuffer, $($ty),*) = $($alias)* $name;)+ } }
    };
}
macro_rules! observer_table {
    ($($field:ident: $waits:literal [$($alias:literal)+] ($($_:ident: $ty:ty),*);)+) => {
        table! { NextObservers { $($field: unsafe extern "system" fn(vk::Device, $($ty),*) -> vk::Result = $($alias)+;)+ } }
    };
}

table! {
    NextQueries {
        get_features2: vk::PFN_vkGetPhysicalDeviceFeatures2 =
            c"vkGetPhysicalDeviceFeatures2KHR" c"vkGetPhysicalDeviceFeatures2";
    }
}
table! {
    NextLoss {
        write_marker: vk::PFN_vkCmdWriteBufferMarkerAMD = c"vkCmdWriteBufferMarkerAMD";
        get_fault_info: vk::PFN_vkGetDeviceFaultInfoEXT = c"vkGetDeviceFaultInfoEXT";
    }
}
table! {
    NextStructures {
        get_build_sizes: vk::PFN_vkGetAccelerationStructureBuildSizesKHR =
            c"vkGetAccelerationStructureBuildSizesKHR";
    }
}
instance_functions!(instance_table);
device_functions!(device_table);
action_functions!(action_table);
observer_functions!(observer_table);
