//! Reads the arrays and chains that calls are given.

use std::ffi::c_void;
use std::slice;

use ash::vk;

use crate::raw;

pub type Allocator<'a> = *const vk::AllocationCallbacks<'a>;

/// An array of Vulkan's, whose pointer may be anything when its count is zero.
pub fn array<'a, T>(first: *const T, count: u32) -> &'a [T] {
    if count == 0 { &[] } else { raw!(slice::from_raw_parts(first, count as usize)) }
}

/// The structure of a type in a chain, which is the test's own memory.
pub fn chained<'a, T: vk::TaggedStructure>(mut next: *const c_void) -> Option<&'a mut T> {
    while raw!(next.cast::<vk::BaseInStructure>().as_ref())?.s_type != T::STRUCTURE_TYPE {
        next = raw!((*next.cast::<vk::BaseInStructure>()).p_next).cast();
    }
    raw!(next.cast::<T>().cast_mut().as_mut())
}
