//! The device's buffers that are written into a recording's commands, and so cannot change for it.
//!
//! The device replaces them as the application's needs grow. A recording that has older ones is **outgrown**, and is
//! recorded again at its next submit.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;

use super::chunk::SetContents;
use super::print_buffer::PrintBuffer;
use super::route::RouteWords;
use super::storage::Storage;
use crate::context::tables::Arena;
use crate::descriptors::descriptor_index::DescriptorIndex;

/// Each is `None` until a command needs it.
#[derive(Default)]
pub struct SharedBuffers {
    arena: Option<Arc<Arena>>,
    pub index: Option<Arc<DescriptorIndex>>,
    pub print: Option<Arc<PrintBuffer>>,
}

impl SharedBuffers {
    #[inline]
    pub fn arena(&mut self, storage: &Storage) -> Option<&Arena> {
        if self.arena.is_none() {
            self.arena = storage.tables.arena();
        }
        self.arena.as_deref()
    }

    /// What the reserved set of a command must have. `None` if memory has run out.
    #[inline]
    pub(super) fn provide(&mut self, storage: &Storage, prints: bool) -> Option<SetContents> {
        if prints && self.print.is_none() {
            self.print = Some(storage.print_buffers.choose(&storage.driver)?);
        }
        let print = self.print.as_ref().map_or(vk::Buffer::null(), |own| own.buffer.handle);
        Some((self.arena(storage)?.words, print))
    }

    /// The tables and the print buffer, once they are provided.
    pub(super) fn descriptors(&self) -> Option<[vk::DescriptorBufferInfo; 2]> {
        let tables = self.arena.as_ref()?.buffer.descriptor(0);
        Some([tables, self.print.as_ref().map_or(tables, |own| own.buffer.descriptor(0))])
    }

    /// A route that has no places yet.
    pub(super) fn route(&mut self, storage: &Storage, prints: bool) -> Option<RouteWords> {
        // It may make the tables grow, so it comes first.
        let index = self.index.get_or_insert_with(|| storage.descriptor_indices.newest()).place();
        self.provide(storage, prints)?;
        let print = self.print.as_ref().map_or(0, |own| own.buffer.address);
        Some(RouteWords::new([self.arena(storage)?.buffer.address, print], index))
    }

    /// Whether the device has tables that these lack.
    pub fn are_outgrown(&self, storage: &Storage) -> bool {
        self.arena.as_ref().is_some_and(|own| !storage.tables.is_newest(own))
            || self.index.as_ref().is_some_and(|own| !storage.descriptor_indices.is_newest(own))
    }

    /// Whether pending work prints to its print buffer, and another is to be had.
    pub fn print_is_taken(&self, storage: &Storage) -> bool {
        let is_taken = self.print.as_ref().is_some_and(|own| !own.is_idle());
        if is_taken {
            storage.print_buffers.are_contended.store(true, Ordering::Relaxed);
        }
        is_taken
            && storage.print_buffers.choose(&storage.driver).is_some_and(|other| other.is_idle())
    }

    /// Whether they have come to pass what they have no room to know of.
    pub fn have_overflowed(&self) -> bool {
        self.arena.as_ref().is_some_and(|own| own.lacks_addresses())
            || self.index.as_ref().is_some_and(|own| own.has_overflowed())
    }
}
