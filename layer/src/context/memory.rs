//! Chooses the memory of the layer's own buffers, so that the application keeps what it needs.
//!
//! A discrete GPU without resizable BAR lets the host map only a small **window** of its memory. Applications fill
//! that to the brim, so the layer takes none of it. Other device memory is used while its budget has room to spare.

use std::sync::Arc;

use ash::vk::{self, MemoryPropertyFlags as Flags};
use gpu_allocator::vulkan::{
    Allocation, AllocationCreateDesc, AllocationScheme, Allocator, AllocatorCreateDesc,
};
use gpu_allocator::{AllocationSizes, AllocatorDebugSettings, MemoryLocation};
use parking_lot::Mutex;

use super::capabilities::Capabilities;
use super::instance::Instance;

/// Memory is allocated in blocks of the least size that the allocator takes. A larger buffer has its own.
const BLOCK_BYTES: u64 = 4 << 20;
/// The part of a heap's budget that is left to the application.
const SPARED_SHARE: u64 = 8;
/// The usual size of a window. An integrated GPU may have one beside a heap that is no larger.
const WINDOW_BYTES: u64 = 256 << 20;

pub struct Memory {
    instance: Arc<Instance>,
    /// `None` if the device cannot tell its budget.
    budgeted: Option<vk::PhysicalDevice>,
    properties: vk::PhysicalDeviceMemoryProperties,
    /// A bit for each type that is not in a window.
    usable_types: u32,
    allocator: Mutex<Allocator>,
}

/// A bit for each type of memory that `is_such`, which is also given its heap.
fn types(
    all: &vk::PhysicalDeviceMemoryProperties,
    is_such: impl Fn(&vk::MemoryType, &vk::MemoryHeap) -> bool,
) -> u32 {
    let types = all.memory_types_as_slice().iter().zip(0..);
    let such = types.filter(|(ty, _)| is_such(ty, &all.memory_heaps[ty.heap_index as usize]));
    such.fold(0, |bits, (_, number)| bits | 1 << number)
}

fn is_local(heap: &vk::MemoryHeap) -> bool {
    heap.flags.contains(vk::MemoryHeapFlags::DEVICE_LOCAL)
}

fn window_types(all: &vk::PhysicalDeviceMemoryProperties) -> u32 {
    let is_mapped = |ty: &vk::MemoryType| ty.property_flags.contains(Flags::HOST_VISIBLE);
    let local = all.memory_heaps_as_slice().iter().filter(|heap| is_local(heap));
    let largest = local.map(|heap| heap.size).max().unwrap_or(0);
    let is_small = |heap: &vk::MemoryHeap| heap.size < largest || heap.size <= WINDOW_BYTES;
    let has_host_heap = types(all, |ty, heap| is_mapped(ty) && !is_local(heap)) != 0;
    types(all, |ty, heap| has_host_heap && is_mapped(ty) && is_local(heap) && is_small(heap))
}

impl Memory {
    pub fn new(instance: &Arc<Instance>, vk: &ash::Device, capabilities: &Capabilities) -> Self {
        let physical_device = capabilities.physical_device;
        let mut debug_settings = AllocatorDebugSettings::default();
        debug_settings.log_leaks_on_shutdown = false;
        let allocator = Allocator::new(&AllocatorCreateDesc {
            instance: instance.vk.clone(),
            device: vk.clone(),
            physical_device,
            debug_settings,
            buffer_device_address: capabilities.memory_needs_address_flag,
            allocation_sizes: AllocationSizes::new(BLOCK_BYTES, BLOCK_BYTES),
        });
        // SAFETY: the physical device is live.
        let properties =
            unsafe { instance.vk.get_physical_device_memory_properties(physical_device) };
        Self {
            instance: instance.clone(),
            budgeted: capabilities.has_memory_budget.then_some(physical_device),
            usable_types: !window_types(&properties),
            properties,
            allocator: Mutex::new(allocator.expect("it fails only for a null physical device")),
        }
    }

    /// The types of device memory that would leave the application too little after `bytes` more.
    fn scarce_types(&self, bytes: u64) -> u32 {
        let Some(device) = self.budgeted else { return 0 };
        let mut budget = vk::PhysicalDeviceMemoryBudgetPropertiesEXT::default();
        let mut all = vk::PhysicalDeviceMemoryProperties2 {
            p_next: (&raw mut budget).cast(),
            ..Default::default()
        };
        // SAFETY: the device has the extension, and the instance has the query.
        unsafe { self.instance.next.get_physical_device_memory_properties2(device, &mut all) };
        types(&self.properties, |ty, heap| {
            let [allowed, used] =
                [budget.heap_budget, budget.heap_usage].map(|own| own[ty.heap_index as usize]);
            is_local(heap) && used + bytes.max(BLOCK_BYTES) > allowed - allowed / SPARED_SHARE
        })
    }

    /// `location` says what is best. Host memory stands in for device memory that is scarce.
    pub fn allocate(
        &self,
        requirements: vk::MemoryRequirements,
        location: MemoryLocation,
    ) -> Option<Allocation> {
        let allocate = |types: u32, location| {
            let memory_type_bits = requirements.memory_type_bits & self.usable_types & types;
            let description = AllocationCreateDesc {
                name: "vksan",
                requirements: vk::MemoryRequirements { memory_type_bits, ..requirements },
                location,
                linear: true,
                allocation_scheme: AllocationScheme::GpuAllocatorManaged,
            };
            self.allocator.lock().allocate(&description).ok()
        };
        let on_host = types(&self.properties, |_, heap| !is_local(heap));
        if location == MemoryLocation::GpuToCpu || on_host == 0 {
            return allocate(!0, location);
        }
        let plentiful = !self.scarce_types(requirements.size);
        allocate(plentiful, location)
            .or_else(|| allocate(on_host, MemoryLocation::CpuToGpu))
            .or_else(|| allocate(!0, location))
    }

    pub fn free(&self, allocation: Allocation) {
        // It can only fail for an allocation that is not this allocator's.
        let _ = self.allocator.lock().free(allocation);
    }
}
