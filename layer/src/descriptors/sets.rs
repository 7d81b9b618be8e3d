//! A device's descriptor sets, by handle.

use std::sync::Arc;

use ash::vk;

use super::descriptor_set::DescriptorSet;
use crate::context::registry::Registry;

/// What a command needs to know of a set.
#[derive(Clone, Copy)]
pub struct SetSummary {
    /// The place of its table.
    pub table: u32,
    /// Copied from its layout.
    pub dynamic_count: u32,
    pub shape: u64,
}

#[derive(Default)]
pub struct Sets(Registry<vk::DescriptorSet, (SetSummary, Arc<DescriptorSet>)>);

impl Sets {
    pub fn insert(&self, handle: vk::DescriptorSet, set: DescriptorSet) {
        let (dynamic_count, shape) = (set.layout.dynamic_count, set.layout.shape);
        self.0.insert(
            handle,
            (SetSummary { table: set.table(), dynamic_count, shape }, Arc::new(set)),
        );
    }

    pub fn remove(&self, handle: vk::DescriptorSet) {
        self.0.remove(handle);
    }

    #[inline]
    pub fn summary(&self, handle: vk::DescriptorSet) -> Option<SetSummary> {
        self.0.with(handle, |&(summary, _)| summary)
    }

    /// Looks at a set. `read` must not look for another.
    #[inline]
    pub fn with<R>(
        &self,
        handle: vk::DescriptorSet,
        read: impl FnOnce(&Arc<DescriptorSet>) -> R,
    ) -> Option<R> {
        self.0.with(handle, |(_, set)| read(set))
    }

    pub fn get(&self, handle: vk::DescriptorSet) -> Option<Arc<DescriptorSet>> {
        self.with(handle, Arc::clone)
    }
}
