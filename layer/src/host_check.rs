//! How a check that needs the host makes itself known, with `inventory::submit!`.

use ash::vk;
use vksan_instrument::Check;

use crate::device::Device;
use crate::ffi::Valid;

pub struct HostCheck {
    /// It is added if any of these is on. The first is its own.
    pub serves: &'static [Check],
    /// Buffers with any of this usage are given an address, for its kernel to read them by.
    pub reads: vk::BufferUsageFlags,
    /// Adds its state and its hooks to a device that has been created with this info.
    pub add: fn(&mut Device, &Valid<vk::DeviceCreateInfo<'_>>),
}

inventory::collect!(HostCheck);
