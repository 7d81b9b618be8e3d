//! Uncached memory where faults cannot be decoded: it may be read like any other.

use std::ffi::c_void;

pub struct View(usize);

impl View {
    /// # Safety
    /// None is needed here.
    pub unsafe fn new(mapped: *mut c_void, _size: usize) -> Self {
        Self(mapped as usize)
    }

    pub fn start(&self) -> *mut c_void {
        self.0 as *mut c_void
    }
}

pub fn close() {}
