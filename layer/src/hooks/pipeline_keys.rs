//! The keys of `VK_KHR_pipeline_binary`.
//!
//! A binary is compiled for its pipeline's layout, which the layer extends. So one that was stored
//! with the layer does not fit without it, nor the other way round, and the global key must say so.

use std::ffi::c_void;

use ash::vk;

use super::live;
use crate::descriptors::set_layout::hash_of;
use crate::vulkan::newer::PipelineBinaryKey;

pub unsafe extern "system" fn get_pipeline_key(
    handle: vk::Device,
    info: *const c_void,
    out: *mut PipelineBinaryKey,
) -> vk::Result {
    // SAFETY: a valid call. The key is changed only if it was written.
    unsafe {
        let driver = &live::device(handle).driver;
        let result = (driver.next.get_pipeline_key)(handle, info, out);
        if result == vk::Result::SUCCESS && info.is_null() {
            let extension =
                (env!("CARGO_PKG_VERSION"), driver.reserved_set, driver.reserved_bindings());
            let bytes = (*out).key.iter_mut().take((*out).size as usize);
            bytes.zip(hash_of(extension).to_le_bytes()).for_each(|(byte, mask)| *byte ^= mask);
        }
        result
    }
}
