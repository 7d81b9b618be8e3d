//! Gives kernels the addresses of the buffers that they read, whether or not the application uses addresses.

use std::ffi::{CStr, c_char};

use ash::vk::{self, BufferUsageFlags as Usage};
use vksan_instrument::Check;

use super::live;
use crate::context::driver::Driver;
use crate::context::instance::Instance;
use crate::vulkan::chain;
use crate::vulkan::copies::Copies;

/// The buffers that each check's kernels read.
const READ_USAGE: &[(Check, Usage)] = &[
    (Check::Indirect, Usage::INDIRECT_BUFFER),
    (Check::Indirect, Usage::CONDITIONAL_RENDERING_EXT),
    (Check::Copies, Usage::TRANSFER_SRC),
];

/// What device addresses need of an instance of Vulkan 1.0.
pub const INSTANCE_EXTENSIONS: [&CStr; 2] =
    [vk::KHR_GET_PHYSICAL_DEVICE_PROPERTIES2_NAME, vk::KHR_DEVICE_GROUP_CREATION_NAME];

/// What a changed create info points to.
#[derive(Default)]
pub struct Amendments {
    copies: Copies,
    flags: vk::MemoryAllocateFlagsInfo<'static>,
    feature: vk::PhysicalDeviceBufferDeviceAddressFeatures<'static>,
}

pub fn read_usage(instance: &Instance) -> Usage {
    let wanted = READ_USAGE.iter().filter(|&&(check, _)| instance.settings.checks.contains(check));
    wanted.fold(Usage::empty(), |all, &(_, usage)| all | usage)
}

/// Adds those of `wanted` that `names` lacks.
///
/// # Safety
/// `names` are valid strings.
pub unsafe fn add_extensions(names: &mut Vec<*const c_char>, wanted: &[&'static CStr]) {
    for &name in wanted {
        // SAFETY: as the caller promises.
        if !names.iter().any(|&known| unsafe { CStr::from_ptr(known) } == name) {
            names.push(name.as_ptr());
        }
    }
}

/// # Safety
/// `info` is valid.
pub unsafe fn usage_of(info: &vk::BufferCreateInfo<'_>) -> Usage {
    // SAFETY: as the caller promises.
    let wide = unsafe { chain::find::<vk::BufferUsageFlags2CreateInfoKHR<'_>>(info.p_next) };
    wide.map_or(info.usage, |wide| Usage::from_raw(wide.usage.as_raw() as u32))
}

/// Whether the layer adds an address to a buffer. More usage could make a shared one unfit for its memory.
///
/// # Safety
/// `info` is valid.
pub unsafe fn gains_address(driver: &Driver, info: &vk::BufferCreateInfo<'_>) -> bool {
    // SAFETY: as the caller promises.
    unsafe {
        let external = chain::find::<vk::ExternalMemoryBufferCreateInfo<'_>>(info.p_next);
        usage_of(info).intersects(driver.capabilities.read_usage)
            && !info.flags.contains(vk::BufferCreateFlags::PROTECTED)
            && external.is_none_or(|external| {
                let host = vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT;
                host.contains(external.handle_types)
            })
    }
}

/// What a device of `version` must enable for kernels to have addresses. `None` if they are to have none.
///
/// # Safety
/// `enabled` are valid strings.
pub unsafe fn extensions(
    instance: &Instance,
    version: u32,
    enabled: &[*const c_char],
) -> Option<&'static [&'static CStr]> {
    const BOTH: &[&CStr] = &[vk::KHR_DEVICE_GROUP_NAME, vk::KHR_BUFFER_DEVICE_ADDRESS_NAME];
    // SAFETY: as the caller promises.
    let is_older = |&name| unsafe { CStr::from_ptr(name) } == vk::EXT_BUFFER_DEVICE_ADDRESS_NAME;
    match (instance.api_version, version) {
        _ if enabled.iter().any(is_older) || read_usage(instance).is_empty() => None,
        // The feature is part of Vulkan 1.2. Devices of 1.3 must have it, and so must those with the extension.
        (vk::API_VERSION_1_2.., vk::API_VERSION_1_3..) => Some(&[]),
        (vk::API_VERSION_1_1.., vk::API_VERSION_1_1..) => Some(&BOTH[1..]),
        (vk::API_VERSION_1_1.., _) => None,
        _ => Some(BOTH),
    }
}

impl Amendments {
    /// Makes `info` enable the feature.
    ///
    /// # Safety
    /// `info` is a copy of a valid one. It is not used after `self` moves.
    pub unsafe fn device(&mut self, info: &mut vk::DeviceCreateInfo<'_>) {
        // SAFETY: as the caller promises.
        unsafe {
            type Own<'a> = vk::PhysicalDeviceBufferDeviceAddressFeatures<'a>;
            let next = &mut info.p_next;
            if let Some(core) = self.copies.edit::<vk::PhysicalDeviceVulkan12Features<'_>>(next) {
                core.buffer_device_address = vk::TRUE;
            } else if let Some(own) = self.copies.edit::<Own<'_>>(next) {
                own.buffer_device_address = vk::TRUE;
            } else {
                (self.feature.buffer_device_address, self.feature.p_next) =
                    (vk::TRUE, next.cast_mut());
                *next = (&raw const self.feature).cast();
            }
        }
    }

    /// # Safety
    /// `info` is a copy of a valid one. It is not used after `self` moves.
    pub unsafe fn buffer(&mut self, driver: &Driver, info: &mut vk::BufferCreateInfo<'_>) {
        // SAFETY: as the caller promises.
        unsafe {
            if gains_address(driver, info) {
                match self.copies.edit::<vk::BufferUsageFlags2CreateInfoKHR<'_>>(&mut info.p_next) {
                    Some(wide) => wide.usage |= vk::BufferUsageFlags2KHR::SHADER_DEVICE_ADDRESS,
                    None => info.usage |= Usage::SHADER_DEVICE_ADDRESS,
                }
            }
        }
    }

    /// Any memory that is not an image's own may come to hold such a buffer.
    ///
    /// # Safety
    /// As for [`Self::buffer`].
    pub unsafe fn memory(&mut self, driver: &Driver, info: &mut vk::MemoryAllocateInfo<'_>) {
        // SAFETY: as the caller promises.
        unsafe {
            let dedicated = chain::find::<vk::MemoryDedicatedAllocateInfo<'_>>(info.p_next);
            if driver.capabilities.read_usage.is_empty()
                || dedicated.is_some_and(|dedicated| dedicated.image != vk::Image::null())
            {
                return;
            }
            let flag = vk::MemoryAllocateFlags::DEVICE_ADDRESS;
            match self.copies.edit::<vk::MemoryAllocateFlagsInfo<'_>>(&mut info.p_next) {
                Some(given) => given.flags |= flag,
                None => {
                    (self.flags.flags, self.flags.p_next) = (flag, info.p_next);
                    info.p_next = (&raw const self.flags).cast();
                }
            }
        }
    }
}

/// The answer must be that for the buffer which the layer would create.
pub unsafe extern "system" fn get_buffer_requirements(
    handle: vk::Device,
    info: *const vk::DeviceBufferMemoryRequirements<'_>,
    out: *mut vk::MemoryRequirements2<'_>,
) {
    // SAFETY: a valid call.
    unsafe {
        let (device, mut amendments) = (live::device(handle), Amendments::default());
        let mut buffer = *(*info).p_create_info;
        amendments.buffer(&device.driver, &mut buffer);
        let info = vk::DeviceBufferMemoryRequirements { p_create_info: &buffer, ..*info };
        (device.driver.next.get_buffer_requirements)(handle, &info, out);
    }
}
