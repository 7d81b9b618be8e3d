//! Counts device memory for the benchmark, and disguises nothing.
//!
//! The file that `VKSAN_TESTS_METER` names always holds the most bytes that were allocated at once.

use std::collections::BTreeMap;
use std::ffi::CStr;
use std::mem::transmute;
use std::sync::Mutex;
use std::{env, fs};

use ash::vk;

use crate::{device, hooks};

const VARIABLE: &str = "VKSAN_TESTS_METER";

struct Meter {
    sizes: BTreeMap<vk::DeviceMemory, u64>,
    now: u64,
    peak: u64,
}

static METER: Mutex<Meter> = Mutex::new(Meter { sizes: BTreeMap::new(), now: 0, peak: 0 });

pub fn is_on() -> bool {
    env::var_os(VARIABLE).is_some()
}

pub fn allocated() -> u64 {
    METER.lock().unwrap().now
}

hooks! {
    fn vkAllocateMemory(
        _device: vk::Device,
        info: *const vk::MemoryAllocateInfo,
        allocator: *const vk::AllocationCallbacks,
        memory: *mut vk::DeviceMemory,
    ) -> vk::Result {
        *memory = match device().allocate_memory(&*info, allocator.as_ref()) {
            Ok(allocated) => allocated,
            Err(result) => return result,
        };
        let mut meter = METER.lock().unwrap();
        meter.sizes.insert(*memory, (*info).allocation_size);
        meter.now += (*info).allocation_size;
        if meter.now > meter.peak {
            meter.peak = meter.now;
            if let Some(file) = env::var_os(VARIABLE) {
                fs::write(file, meter.peak.to_string()).unwrap();
            }
        }
        vk::Result::SUCCESS
    }

    fn vkFreeMemory(_device: vk::Device, memory: vk::DeviceMemory, allocator: *const vk::AllocationCallbacks) {
        let mut meter = METER.lock().unwrap();
        meter.now -= meter.sizes.remove(&memory).unwrap_or(0);
        device().free_memory(memory, allocator.as_ref());
    }
}
