//! The descriptor heaps and the push data of a command buffer, as the application believes them to be.
//!
//! Binding a descriptor set or pushing constants undoes them all, and the address of a record takes
//! eight bytes of push data. What the layer disturbs is put back before it is next needed.
//!
//! A secondary that inherits heaps could bind no descriptor set. So the driver is not told of the inheritance,
//! and the layer binds the heaps in the secondary.

use super::route::DescriptorMemory;
use crate::context::driver::Driver;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::ffi::Next;
use crate::ffi::vk::{self, BindHeapInfoEXT as BindHeapInfo};

/// A heap, by its place in a record.
#[derive(Clone, Copy)]
pub enum Heap {
    Resources,
    Samplers,
}

#[derive(Default)]
pub struct BoundHeaps {
    /// The range of each, and the offset and the size of its reserved part.
    heaps: [Option<(vk::DeviceAddressRangeKHR, u64, u64)>; 2],
    /// Up to the last byte that was pushed.
    pub data: Vec<u8>,

    is_disturbed: bool,
    /// Where the layer has pushed over the application's data.
    overwritten: Option<u32>,
}

impl BoundHeaps {
    pub fn clear(&mut self) {
        self.data.clear();

        (self.heaps, self.is_disturbed, self.overwritten) = ([None; 2], false, None);
    }

    /// After secondary command buffers. To the application, those that inherit the heaps leave them bound.
    pub fn outlast_secondaries(&mut self) {
        self.data.clear();
        self.disturb();
    }

    pub fn is_empty(&self) -> bool {
        self.data.is_empty() && self.heaps.iter().all(Option::is_none)
    }

    /// Whether the application may have pushed to where `layout` has the address of a record.
    pub fn fills(&self, layout: &PipelineLayout) -> bool {
        !layout.is_for_heaps
            || layout.address_push.is_some_and(|push| self.data.len() > push.offset as usize)
    }

    pub fn bind(&mut self, heap: Heap, info: &BindHeapInfo) {
        self.heaps[heap as usize] =
            Some((info.heap_range, info.reserved_range_offset, info.reserved_range_size));
    }

    /// The driver is not told of the inheritance, so the heap is still to be bound.
    pub fn inherit(&mut self, heap: Heap, info: &BindHeapInfo) {
        self.bind(heap, info);
        self.disturb();
    }

    pub fn push(&mut self, offset: u32, bytes: &[u8]) {
        let end = offset as usize + bytes.len();
        self.data.resize(self.data.len().max(end), 0);
        self.data[offset as usize..end].copy_from_slice(bytes);
    }

    /// Whether the driver has them bound, and so has no descriptor set.
    pub fn are_in_place(&self) -> bool {
        !self.is_disturbed && !self.is_empty()
    }

    /// Notes that the layer has bound a descriptor set, or pushed constants.
    pub fn disturb(&mut self) {
        self.is_disturbed = !self.is_empty();
    }

    pub fn restore(&mut self, driver: &Driver, commands: vk::CommandBuffer) {
        if !std::mem::take(&mut self.is_disturbed) {
            return;
        }
        let binds = [Next::cmd_bind_resource_heap_ext, Next::cmd_bind_sampler_heap_ext];
        for (heap, bind) in self.heaps.into_iter().zip(binds) {
            let Some((heap_range, reserved_range_offset, reserved_range_size)) = heap else {
                continue;
            };
            let info = BindHeapInfo {
                heap_range,
                reserved_range_offset,
                reserved_range_size,
                ..Default::default()
            };
            // SAFETY: the application made this call.
            unsafe { bind(&driver.next, commands, &info) };
        }
        push_data(driver, commands, 0, &self.data);
        self.overwritten = None;
    }

    /// Puts back the bytes that the layer has pushed over.
    pub fn restore_data(&mut self, driver: &Driver, commands: vk::CommandBuffer) {
        if let Some(offset) = self.overwritten.take() {
            push_data(
                driver,
                commands,
                offset,
                self.data.get(offset as usize..).unwrap_or_default(),
            );
        }
    }

    /// Pushes the layer's own data.
    pub fn push_over(
        &mut self,
        driver: &Driver,
        commands: vk::CommandBuffer,
        offset: u32,
        bytes: &[u8],
    ) {
        push_data(driver, commands, offset, bytes);
        self.overwritten = Some(self.overwritten.map_or(offset, |earlier| earlier.min(offset)));
    }

    pub fn places(&self) -> [DescriptorMemory; 2] {
        self.heaps.map(|heap| match heap {
            None => DescriptorMemory::Unbound,
            Some((range, offset, size)) => DescriptorMemory::new(
                range.address,
                range.size,
                offset..offset.saturating_add(size),
            ),
        })
    }
}

fn push_data(driver: &Driver, commands: vk::CommandBuffer, offset: u32, bytes: &[u8]) {
    let data = vk::HostAddressRangeConstEXT { address: bytes.as_ptr().cast(), size: bytes.len() };
    let info = vk::PushDataInfoEXT { offset, data, ..Default::default() };
    if !bytes.is_empty() {
        // SAFETY: the device has heaps, and the bytes are whole words within its push data.
        unsafe { driver.next.cmd_push_data_ext(commands, &info) };
    }
}
