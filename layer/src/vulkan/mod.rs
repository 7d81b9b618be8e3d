//! The C side of Vulkan: pointers, structure chains, and tables of functions.

pub mod by_address;
pub mod chain;
pub mod copies;
pub mod deep_copy;
pub mod functions;
pub mod generated;
pub mod heaps;
pub mod loader;
pub mod newer;
pub mod registry;
pub mod texel;
pub mod texel_block;

use std::ffi::{CStr, c_char};

/// An array of Vulkan's. Its pointer may be anything when its count is zero.
///
/// # Safety
/// `pointer` is null, or points to `count` values that outlive `'a`.
pub unsafe fn slice<'a, T>(pointer: *const T, count: u32) -> &'a [T] {
    if count == 0 || pointer.is_null() {
        return &[];
    }
    // SAFETY: as the caller promises.
    unsafe { std::slice::from_raw_parts(pointer, count as usize) }
}

/// A string of Vulkan's; empty for null.
///
/// # Safety
/// `pointer` is null, or points to a terminated string that outlives `'a`.
pub unsafe fn text<'a>(pointer: *const c_char) -> std::borrow::Cow<'a, str> {
    if pointer.is_null() {
        return "".into();
    }
    // SAFETY: as the caller promises.
    unsafe { CStr::from_ptr(pointer) }.to_string_lossy()
}
