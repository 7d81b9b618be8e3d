//! What a recording's transfers write to buffers that `uninitialised` follows.
//!
//! The host marks it when the recording is submitted. That would hide a read that comes earlier in
//! the same recording, so after one a kernel marks it instead, and the host only when the work is done.

use std::ops::Range;
use std::sync::Arc;

use crate::resources::written::Bitmap;

#[derive(Default)]
pub struct Transfers {
    pub(super) early: Vec<(Arc<Bitmap>, Range<u64>)>,
    pub(super) late: Vec<(Arc<Bitmap>, Range<u64>)>,
}

impl Transfers {
    pub(super) fn clear(&mut self) {
        self.early.clear();
        self.late.clear();
    }

    /// Adds those of a secondary, which is decoded by itself.
    pub(super) fn append(&mut self, secondary: &Self) {
        self.early.extend_from_slice(&secondary.early);
    }

    pub fn submitted(&self) {
        self.early.iter().for_each(|(bitmap, bytes)| bitmap.mark(bytes.clone()));
    }

    /// This spares later recordings their kernels.
    pub fn done(&self) {
        self.late.iter().for_each(|(bitmap, bytes)| bitmap.mark(bytes.clone()));
    }
}
