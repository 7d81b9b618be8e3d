//! The device as the next layer offers it: its functions, its limits, and what the application enabled.
//! Everything that owns a Vulkan object holds this, so it is dropped last.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ash::vk;
use vksan_glsl_helpers::layout::{
    BINDING_COUNTERS, BINDING_PRINT, BINDING_RECORDS, BINDING_TABLES,
};
use vksan_instrument::Check;
use vksan_manifest::Settings;

use crate::context::capabilities::Capabilities;
use crate::context::debug_output::DebugOutput;
use crate::context::memory::Memory;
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
    pub memory: Memory,
    pub debug: DebugOutput,
    /// The application has got a command that is newer than the registry, which transcripts would miss.
    pub has_unknown_commands: AtomicBool,
}

/// One side of a barrier.
#[derive(Clone, Copy, Default)]
pub struct Scope(pub vk::PipelineStageFlags, pub vk::AccessFlags);

impl std::ops::BitOr for Scope {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl Scope {
    pub const ALL_WRITES: Self =
        Self(vk::PipelineStageFlags::ALL_COMMANDS, vk::AccessFlags::MEMORY_WRITE);
    pub const ALL_ACCESSES: Self = Self(
        vk::PipelineStageFlags::ALL_COMMANDS,
        vk::AccessFlags::from_raw(
            vk::AccessFlags::MEMORY_READ.as_raw() | vk::AccessFlags::MEMORY_WRITE.as_raw(),
        ),
    );
    pub const TRANSFERS: Self = Self(
        vk::PipelineStageFlags::TRANSFER,
        vk::AccessFlags::from_raw(
            vk::AccessFlags::TRANSFER_READ.as_raw() | vk::AccessFlags::TRANSFER_WRITE.as_raw(),
        ),
    );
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

    /// Records a barrier for all memory.
    ///
    /// # Safety
    /// `commands` is recording outside any render pass, for a queue that has those stages.
    pub unsafe fn barrier(&self, commands: vk::CommandBuffer, from: Scope, to: Scope) {
        let memory = [vk::MemoryBarrier::default().src_access_mask(from.1).dst_access_mask(to.1)];
        let flags = vk::DependencyFlags::empty();
        // SAFETY: as the caller promises.
        unsafe { self.vk.cmd_pipeline_barrier(commands, from.0, to.0, flags, &memory, &[], &[]) }
    }

    /// Records a barrier for `buffers` alone.
    ///
    /// # Safety
    /// As for [`Self::barrier`], and the buffers are the layer's own.
    pub unsafe fn buffer_barrier(
        &self,
        commands: vk::CommandBuffer,
        buffers: &[vk::Buffer],
        from: Scope,
        to: Scope,
    ) {
        let whole = vk::BufferMemoryBarrier::default().size(vk::WHOLE_SIZE);
        let whole = whole
            .src_queue_family_index(vk::QUEUE_FAMILY_IGNORED)
            .dst_queue_family_index(vk::QUEUE_FAMILY_IGNORED);
        let whole = whole.src_access_mask(from.1).dst_access_mask(to.1);
        let (buffers, flags) = (
            Vec::from_iter(buffers.iter().map(|&own| whole.buffer(own))),
            vk::DependencyFlags::empty(),
        );
        // SAFETY: as the caller promises.
        unsafe { self.vk.cmd_pipeline_barrier(commands, from.0, to.0, flags, &[], &buffers, &[]) }
    }

    /// The bindings of the reserved set, each of which is one storage buffer.
    pub fn reserved_bindings(&self) -> &'static [u32] {
        let all = &[BINDING_RECORDS, BINDING_TABLES, BINDING_COUNTERS, BINDING_PRINT];
        if self.settings().checks.contains(Check::Printf) { all } else { &all[..3] }
    }
}
