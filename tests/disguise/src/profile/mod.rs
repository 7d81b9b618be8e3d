//! Makes the driver look like a class of real device, which `VKSAN_TESTS_PROFILE` names.
//!
//! `discrete` is a graphics card without resizable BAR. `tiler` is a phone's GPU. Both have the
//! least push constants that Vulkan 1.3 allows. A process may have many devices at once.

mod heaps;
mod requirements;
#[cfg_attr(not(all(target_os = "linux", target_arch = "x86_64")), path = "unwatched.rs")]
mod uncached;

use std::ffi::CStr;
use std::mem::transmute;
use std::sync::LazyLock;

use ash::vk::{self, MemoryHeapFlags as Heap, MemoryPropertyFlags as Memory};

use crate::chain::driver_instance;
use crate::{core_features, hooks};

struct Profile {
    sets: u32,
    has_vertex_stores: bool,
    heaps: &'static [vk::MemoryHeap],
    types: &'static [vk::MemoryType],
}

const PUSH_CONSTANT_BYTES: u32 = 128;

const fn memory_type(heap_index: u32, is_local: bool, host: Memory) -> vk::MemoryType {
    let local = if is_local { Memory::DEVICE_LOCAL.as_raw() } else { 0 };
    vk::MemoryType { property_flags: Memory::from_raw(local | host.as_raw()), heap_index }
}

const UNCACHED: Memory =
    Memory::from_raw(Memory::HOST_VISIBLE.as_raw() | Memory::HOST_COHERENT.as_raw());
const CACHED: Memory = Memory::from_raw(UNCACHED.as_raw() | Memory::HOST_CACHED.as_raw());

const DISCRETE: Profile = Profile {
    sets: 7,
    has_vertex_stores: true,
    heaps: &[
        vk::MemoryHeap { size: 8 << 30, flags: Heap::DEVICE_LOCAL },
        vk::MemoryHeap { size: 16 << 30, flags: Heap::empty() },
        vk::MemoryHeap { size: 256 << 20, flags: Heap::DEVICE_LOCAL },
    ],
    types: &[
        memory_type(0, true, Memory::empty()),
        memory_type(1, false, UNCACHED),
        memory_type(1, false, CACHED),
        memory_type(2, true, UNCACHED),
    ],
};

const TILER: Profile = Profile {
    sets: 4,
    has_vertex_stores: false,
    heaps: &[vk::MemoryHeap { size: 8 << 30, flags: Heap::DEVICE_LOCAL }],
    types: &[memory_type(0, true, CACHED)],
};

static CHOSEN: LazyLock<Option<&Profile>> =
    LazyLock::new(|| match std::env::var("VKSAN_TESTS_PROFILE").ok()?.as_str() {
        "discrete" => Some(&DISCRETE),
        "tiler" => Some(&TILER),
        other => panic!("there is no profile {other}"),
    });

fn profile() -> &'static Profile {
    CHOSEN.unwrap()
}

pub fn any_hook(name: &CStr) -> vk::PFN_vkVoidFunction {
    CHOSEN.as_ref()?;
    hook(name).or_else(|| heaps::hook(name)).or_else(|| requirements::hook(name))
}

hooks! {
    fn vkGetPhysicalDeviceProperties(physical: vk::PhysicalDevice, properties: *mut vk::PhysicalDeviceProperties) {
        *properties = driver_instance().get_physical_device_properties(physical);
        (*properties).limits.max_bound_descriptor_sets = profile().sets;
        (*properties).limits.max_push_constants_size = PUSH_CONSTANT_BYTES;
    }

    fn vkGetPhysicalDeviceProperties2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceProperties2) {
        driver_instance().get_physical_device_properties2(physical, &mut *all);
        vkGetPhysicalDeviceProperties(physical, &mut (*all).properties);
    }

    fn vkGetPhysicalDeviceFeatures(physical: vk::PhysicalDevice, features: *mut vk::PhysicalDeviceFeatures) {
        *features = driver_instance().get_physical_device_features(physical);
        (*features).vertex_pipeline_stores_and_atomics &= u32::from(profile().has_vertex_stores);
    }

    fn vkGetPhysicalDeviceFeatures2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceFeatures2) {
        driver_instance().get_physical_device_features2(physical, &mut *all);
        vkGetPhysicalDeviceFeatures(physical, &mut (*all).features);
    }

    fn vkCreateDevice(
        physical: vk::PhysicalDevice,
        info: *const vk::DeviceCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        device: *mut vk::Device,
    ) -> vk::Result {
        if !profile().has_vertex_stores && core_features(&*info).any(|core| core.vertex_pipeline_stores_and_atomics != 0) {
            return vk::Result::ERROR_FEATURE_NOT_PRESENT;
        }
        let result = (driver_instance().fp_v1_0().create_device)(physical, info, allocator, device);
        if result == vk::Result::SUCCESS {
            heaps::add_device(*device, physical);
        }
        result
    }
}
