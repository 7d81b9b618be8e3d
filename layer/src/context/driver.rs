//! The device as the next layer offers it: its functions, its limits, and what the application enabled.
//! Everything that owns a Vulkan object holds this, so it is dropped last.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ash::vk;
use gpu_allocator::vulkan::Allocator;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{BINDING_CHUNK, BINDING_PRINT, BINDING_TABLES};
use vksan_instrument::Check;
use vksan_manifest::Settings;

use crate::context::capabilities::Capabilities;
use crate::context::debug_output::DebugOutput;
use crate::ffi::Next;
use crate::ffi::loader::SetDeviceLoaderData;

pub struct Driver {
    pub handle: vk::Device,
    pub set_loader_data: SetDeviceLoaderData,
    pub next: Arc<Next>,
    /// For the layer's own calls.
    pub vk: ash::Device,
    pub capabilities: Capabilities,
    pub reserved_set: u32,
    pub allocator: Mutex<Allocator>,
    pub debug: DebugOutput,
    /// The application has got a command that is newer than the registry, which transcripts would miss.
    pub has_unknown_commands: AtomicBool,
}

impl Driver {
    /// Has the summary list `what` as not checked, if `check` is on. It is for what a valid program may do.
    pub fn leave_out(&self, check: vksan_instrument::Check, what: &'static str) {
        if self.settings().checks.contains(check) {
            self.debug.instance.reporter.leave_out(what);
        }
    }

    pub fn properties<T: vk::TaggedStructure + Default>(&self) -> T {
        self.debug.instance.properties(self.capabilities.physical_device)
    }

    pub fn settings(&self) -> &Settings {
        &self.debug.instance.settings
    }

    /// # Safety
    /// `buffer` has the usage for an address, and is bound or sparse.
    pub unsafe fn address_of(&self, buffer: vk::Buffer) -> u64 {
        let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
        // SAFETY: as the caller promises; only with the feature does a buffer have that usage.
        unsafe { self.next.get_buffer_device_address(self.handle, &info) }
    }

    /// Records a barrier that makes all writes of the stages `from` visible to the stages `to`.
    ///
    /// # Safety
    /// `commands` is recording outside any render pass, for a queue that has those stages.
    pub unsafe fn barrier(
        &self,
        commands: vk::CommandBuffer,
        from: vk::PipelineStageFlags,
        to: vk::PipelineStageFlags,
    ) {
        use vk::AccessFlags as Access;
        let memory = vk::MemoryBarrier::default()
            .src_access_mask(Access::MEMORY_WRITE)
            .dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE);
        // SAFETY: as the caller promises.
        unsafe {
            self.vk.cmd_pipeline_barrier(
                commands,
                from,
                to,
                Default::default(),
                &[memory],
                &[],
                &[],
            )
        }
    }

    /// The bindings of the reserved set, each of which is one storage buffer.
    pub fn reserved_bindings(&self) -> &'static [u32] {
        let all = &[BINDING_CHUNK, BINDING_TABLES, BINDING_PRINT];
        if self.settings().checks.contains(Check::Printf) { all } else { &all[..2] }
    }
}
