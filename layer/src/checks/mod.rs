//! The checks that need the host, one file or folder each.
//!
//! Each registers a [`HostCheck`], which says what it adds to a device, so only the `mod` lines here name them.
//! A check that is off has no hooks, and costs nothing.

mod builds;
mod copies;
mod indirect;
mod layouts;
mod printf;
pub mod shader_faults;
mod uninitialised;
mod vertices;

use ash::vk::{self, BufferUsageFlags as Usage};
use vksan_instrument::{Check, CheckSet};

use crate::device::Device;
use crate::ffi::Valid;
use crate::host_check::HostCheck;

fn chosen(checks: CheckSet) -> Vec<&'static HostCheck> {
    let all = inventory::iter::<HostCheck>.into_iter();
    let mut chosen =
        Vec::from_iter(all.filter(|own| own.serves.iter().any(|&check| checks.contains(check))));
    chosen.sort_by_key(|own| own.serves[0] as u32);
    chosen
}

/// The usages of the buffers that kernels read.
pub fn read_usage(checks: CheckSet) -> Usage {
    chosen(checks).iter().fold(Usage::empty(), |all, own| all | own.reads)
}

/// Whether kernels or shaders reach anything by its address.
pub fn need_addresses(checks: CheckSet) -> bool {
    !read_usage(checks).is_empty()
        || checks.contains(Check::Races)
        || checks.contains(Check::Uninitialised)
}

/// Adds them in the order of the table of checks, so a later one gets a call first.
pub fn add(device: &mut Device, info: &Valid<vk::DeviceCreateInfo<'_>>) {
    chosen(device.driver.settings().checks).iter().for_each(|own| (own.add)(device, info));
}
