//! A device's descriptor sets, by handle.

use std::sync::Arc;

use ash::vk::{self, Handle};

use super::descriptor_set::DescriptorSet;
use crate::context::handles::{Handles, Named};

/// What a command needs to know of a set.
#[derive(Clone, Copy)]
pub struct Outline {
    /// The place of its table.
    pub table: u32,
    /// Those of its layout.
    pub dynamic_count: u32,
    pub shape: u64,
}

#[derive(Default)]
pub struct Sets(Handles<DescriptorSet, 2>);

impl Sets {
    pub fn insert(&self, handle: vk::DescriptorSet, set: DescriptorSet) {
        let counts = u64::from(set.layout.dynamic_count) << 32 | u64::from(set.table());
        let summary = [counts, set.layout.shape];
        self.0.insert(handle.as_raw(), Arc::new(set), summary);
    }

    pub fn remove(&self, handle: vk::DescriptorSet) {
        self.0.remove(handle.as_raw());
    }

    #[inline]
    pub fn outline(&self, handle: vk::DescriptorSet) -> Option<Outline> {
        let [counts, shape] = self.0.summary(handle.as_raw())?;
        Some(Outline { table: counts as u32, dynamic_count: (counts >> 32) as u32, shape })
    }

    pub fn get(&self, handle: vk::DescriptorSet) -> Option<Arc<DescriptorSet>> {
        self.0.get(handle.as_raw())
    }

    /// # Safety
    /// The running call names it.
    pub unsafe fn named(&self, handle: vk::DescriptorSet) -> Option<Named<'_, DescriptorSet>> {
        // SAFETY: as the caller promises.
        unsafe { self.0.named(handle.as_raw()) }
    }
}
