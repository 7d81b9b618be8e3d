//! Notes some of the calls that reach the driver, where `VKSAN_TESTS_TRACE` is set, for the test to take.
//!
//! The variable may list `intel`, which makes that the vendor, and `early-word`. With that, the last command buffer of
//! a batch runs before the rest, as if what it writes had left the GPU's caches first.

use std::ffi::CStr;
use std::mem::{take, transmute};
use std::slice::from_raw_parts;
use std::sync::Mutex;

use ash::vk::{self, StructureType as Type};

use crate::{device, find, hooks, instance};

static CALLS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn list() -> Option<String> {
    std::env::var("VKSAN_TESTS_TRACE").ok()
}

pub fn is_on() -> bool {
    list().is_some()
}

fn lists(word: &str) -> bool {
    list().is_some_and(|list| list.contains(word))
}

fn note(call: impl Into<String>) {
    CALLS.lock().unwrap().push(call.into());
}

hooks! {
    // The test is built by the same compiler, and has the same allocator.
    fn vkDisguiseTakeTrace(calls: *mut Vec<String>) {
        *calls = take(&mut CALLS.lock().unwrap());
    }

    fn vkGetPhysicalDeviceProperties(physical: vk::PhysicalDevice, properties: *mut vk::PhysicalDeviceProperties) {
        *properties = instance().get_physical_device_properties(physical);
        if lists("intel") {
            (*properties).vendor_id = 0x8086;
        }
    }

    fn vkAllocateMemory(
        handle: vk::Device,
        info: *const vk::MemoryAllocateInfo,
        allocator: *const vk::AllocationCallbacks,
        memory: *mut vk::DeviceMemory,
    ) -> vk::Result {
        let flags = find::<vk::MemoryAllocateFlagsInfo>((*info).p_next, Type::MEMORY_ALLOCATE_FLAGS_INFO).next();
        note(format!("allocate {:?}", flags.map_or_else(Default::default, |own| (*own).flags)));
        (device().fp_v1_0().allocate_memory)(handle, info, allocator, memory)
    }

    fn vkCreateShaderModule(
        handle: vk::Device,
        info: *const vk::ShaderModuleCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        module: *mut vk::ShaderModule,
    ) -> vk::Result {
        const BALLOTS: [u32; 2] = [2 << 16 | 17, 64];
        if from_raw_parts((*info).p_code, (*info).code_size / 4).windows(2).any(|words| words == BALLOTS) {
            note("module with ballots");
        }
        (device().fp_v1_0().create_shader_module)(handle, info, allocator, module)
    }

    fn vkCmdPipelineBarrier(
        commands: vk::CommandBuffer,
        from: vk::PipelineStageFlags,
        to: vk::PipelineStageFlags,
        flags: vk::DependencyFlags,
        count: u32,
        memory: *const vk::MemoryBarrier,
        buffer_count: u32,
        buffers: *const vk::BufferMemoryBarrier,
        image_count: u32,
        images: *const vk::ImageMemoryBarrier,
    ) {
        // The layer's buffers are shared by all families, where a device has several.
        let families = (0..buffer_count as usize).map(|at| *buffers.add(at));
        assert!(families.flat_map(|own| [own.src_queue_family_index, own.dst_queue_family_index]).all(|own| own == vk::QUEUE_FAMILY_IGNORED));
        let own = if count == 0 { Default::default() } else { *memory };
        note(format!("barrier {from:?} [{:?}] to {to:?} [{:?}]", own.src_access_mask, own.dst_access_mask));
        (device().fp_v1_0().cmd_pipeline_barrier)(commands, from, to, flags, count, memory, buffer_count, buffers, image_count, images)
    }

    fn vkCmdDispatchIndirect(commands: vk::CommandBuffer, buffer: vk::Buffer, offset: u64) {
        note("dispatch");
        device().cmd_dispatch_indirect(commands, buffer, offset)
    }

    fn vkCmdWriteBufferMarkerAMD(_commands: vk::CommandBuffer, _stage: u32, _buffer: vk::Buffer, _offset: u64, _word: u32) {
        note("marker");
    }

    fn vkQueueSubmit(queue: vk::Queue, count: u32, batches: *const vk::SubmitInfo, fence: vk::Fence) -> vk::Result {
        let mut all = Vec::new();
        for mut batch in (0..count as usize).map(|at| *batches.add(at)) {
            if lists("early-word") && batch.command_buffer_count > 1 {
                batch.command_buffer_count -= 1;
                let last = from_raw_parts(batch.p_command_buffers.add(batch.command_buffer_count as usize), 1);
                all.push(vk::SubmitInfo::default().command_buffers(last));
            }
            all.push(batch);
        }
        (device().fp_v1_0().queue_submit)(queue, all.len() as u32, all.as_ptr(), fence)
    }
}
