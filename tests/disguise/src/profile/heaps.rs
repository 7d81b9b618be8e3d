//! A profile's memory: what is allocated from each heap, and how it is mapped.
//!
//! Each instance has heaps of its own, so that tests in one process do not crowd each other.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::mem::transmute;
use std::sync::{Mutex, MutexGuard};

use ash::vk::{self, MemoryPropertyFlags as Memory, StructureType as Type};

use super::{profile, uncached};
use crate::chain::driver_command;
use crate::{find, hooks};

struct Device {
    physical: vk::PhysicalDevice,
    allocations: BTreeMap<vk::DeviceMemory, Allocation>,
    /// For each heap, the bytes that are allocated and the most that ever were.
    usage: [[u64; 2]; vk::MAX_MEMORY_HEAPS],
}

struct Allocation {
    kind: vk::MemoryType,
    size: u64,
    view: Option<uncached::View>,
}

type Devices = BTreeMap<vk::Device, Device>;

fn devices() -> MutexGuard<'static, Devices> {
    static DEVICES: Mutex<Devices> = Mutex::new(BTreeMap::new());
    DEVICES.lock().unwrap()
}

pub fn add_device(device: vk::Device, physical: vk::PhysicalDevice) {
    let new = Device { physical, allocations: BTreeMap::new(), usage: Default::default() };
    devices().insert(device, new);
}

fn used(devices: &Devices, physical: vk::PhysicalDevice, heap: usize) -> u64 {
    devices.values().filter(|it| it.physical == physical).map(|it| it.usage[heap][0]).sum()
}

fn with_allocation<R>(
    device: vk::Device,
    memory: vk::DeviceMemory,
    body: impl FnOnce(&mut Allocation) -> R,
) -> R {
    body(devices().get_mut(&device).unwrap().allocations.get_mut(&memory).unwrap())
}

/// Fills the start of new memory with junk, as a GPU's may be. Lavapipe's would be zero.
///
/// # Safety
/// `memory` has `size` bytes, and is not mapped.
unsafe fn soil(device: vk::Device, memory: vk::DeviceMemory, size: u64) {
    const MOST_BYTES: u64 = 64 << 20;
    let mut start = std::ptr::null_mut();
    // SAFETY: the caller's promise.
    unsafe {
        let map: vk::PFN_vkMapMemory = driver_command(device, c"vkMapMemory");
        map(device, memory, 0, size, Default::default(), &mut start).result().unwrap();
        start.write_bytes(0xa5, size.min(MOST_BYTES) as usize);
        driver_command::<vk::PFN_vkUnmapMemory>(device, c"vkUnmapMemory")(device, memory);
    }
}

hooks! {
    fn vkDisguiseHeapUsage(device: vk::Device, heap: u32, now_and_peak: *mut [u64; 2]) {
        *now_and_peak = devices()[&device].usage[heap as usize];
    }

    fn vkGetPhysicalDeviceMemoryProperties(_physical: vk::PhysicalDevice, memory: *mut vk::PhysicalDeviceMemoryProperties) {
        *memory = vk::PhysicalDeviceMemoryProperties::default().memory_heaps(profile().heaps).memory_types(profile().types);
    }

    fn vkGetPhysicalDeviceMemoryProperties2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceMemoryProperties2) {
        vkGetPhysicalDeviceMemoryProperties(physical, &mut (*all).memory_properties);
        let wanted = Type::PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT;
        for budget in find::<vk::PhysicalDeviceMemoryBudgetPropertiesEXT>((*all).p_next, wanted) {
            (*budget).heap_budget = (*all).memory_properties.memory_heaps.map(|heap| heap.size);
            (*budget).heap_usage = std::array::from_fn(|heap| used(&devices(), physical, heap));
        }
    }

    fn vkAllocateMemory(
        device: vk::Device,
        info: *const vk::MemoryAllocateInfo,
        allocator: *const vk::AllocationCallbacks,
        memory: *mut vk::DeviceMemory,
    ) -> vk::Result {
        let (kind, size) = (profile().types[(*info).memory_type_index as usize], (*info).allocation_size);
        let (heap, mut devices) = (kind.heap_index as usize, devices());
        if size > profile().heaps[heap].size - used(&devices, devices[&device].physical, heap) {
            return vk::Result::ERROR_OUT_OF_DEVICE_MEMORY;
        }
        let allocate: vk::PFN_vkAllocateMemory = driver_command(device, c"vkAllocateMemory");
        let result = allocate(device, &(*info).memory_type_index(0), allocator, memory);
        if result == vk::Result::SUCCESS {
            if find::<c_void>((*info).p_next, Type::IMPORT_MEMORY_HOST_POINTER_INFO_EXT).next().is_none() {
                soil(device, *memory, size);
            }
            let device = devices.get_mut(&device).unwrap();
            device.allocations.insert(*memory, Allocation { kind, size, view: None });
            let [now, peak] = device.usage[heap];
            device.usage[heap] = [now + size, peak.max(now + size)];
        }
        result
    }

    fn vkFreeMemory(device: vk::Device, memory: vk::DeviceMemory, allocator: *const vk::AllocationCallbacks) {
        if let Some(device) = devices().get_mut(&device) && let Some(freed) = device.allocations.remove(&memory) {
            device.usage[freed.kind.heap_index as usize][0] -= freed.size;
        }
        driver_command::<vk::PFN_vkFreeMemory>(device, c"vkFreeMemory")(device, memory, allocator)
    }

    fn vkMapMemory(
        device: vk::Device,
        memory: vk::DeviceMemory,
        offset: u64,
        size: u64,
        flags: vk::MemoryMapFlags,
        pointer: *mut *mut c_void,
    ) -> vk::Result {
        with_allocation(device, memory, |allocation| {
            let properties = allocation.kind.property_flags;
            if !properties.contains(Memory::HOST_VISIBLE) {
                return vk::Result::ERROR_MEMORY_MAP_FAILED;
            }
            let map: vk::PFN_vkMapMemory = driver_command(device, c"vkMapMemory");
            let result = map(device, memory, offset, size, flags, pointer);
            if result == vk::Result::SUCCESS && !properties.contains(Memory::HOST_CACHED) {
                let view = uncached::View::new(*pointer, size.min(allocation.size - offset) as usize);
                *pointer = allocation.view.insert(view).start();
            }
            result
        })
    }

    fn vkMapMemory2(device: vk::Device, info: *const vk::MemoryMapInfoKHR, pointer: *mut *mut c_void) -> vk::Result {
        vkMapMemory(device, (*info).memory, (*info).offset, (*info).size, (*info).flags, pointer)
    }

    fn vkUnmapMemory(device: vk::Device, memory: vk::DeviceMemory) {
        with_allocation(device, memory, |allocation| allocation.view = None);
        driver_command::<vk::PFN_vkUnmapMemory>(device, c"vkUnmapMemory")(device, memory)
    }

    fn vkUnmapMemory2(device: vk::Device, info: *const vk::MemoryUnmapInfoKHR) -> vk::Result {
        vkUnmapMemory(device, (*info).memory);
        vk::Result::SUCCESS
    }

    fn vkQueueSubmit(queue: vk::Queue, count: u32, batches: *const c_void, fence: vk::Fence) -> vk::Result {
        submit(c"vkQueueSubmit", queue, count, batches, fence)
    }

    fn vkQueueSubmit2(queue: vk::Queue, count: u32, batches: *const c_void, fence: vk::Fence) -> vk::Result {
        submit(c"vkQueueSubmit2", queue, count, batches, fence)
    }

    fn vkDestroyDevice(device: vk::Device, allocator: *const vk::AllocationCallbacks) {
        if devices().remove(&device).is_some() {
            driver_command::<vk::PFN_vkDestroyDevice>(device, c"vkDestroyDevice")(device, allocator)
        }
    }
}

/// What the device writes from here on must not lie in a page that was left open.
///
/// # Safety
/// The arguments are valid for the command `name`.
unsafe fn submit(
    name: &CStr,
    queue: vk::Queue,
    count: u32,
    batches: *const c_void,
    fence: vk::Fence,
) -> vk::Result {
    type Submit = unsafe extern "system" fn(vk::Queue, u32, *const c_void, vk::Fence) -> vk::Result;
    uncached::close();
    // SAFETY: the caller's promise.
    unsafe { driver_command::<Submit>(queue, name)(queue, count, batches, fence) }
}
