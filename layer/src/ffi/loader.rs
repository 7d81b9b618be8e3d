//! The loader's interface to layers, version 2, as `vk_layer.h` declares it.

use std::ffi::c_void;

use ash::vk::{self, Handle, TaggedStructure};

use super::valid::Chain;

pub const INTERFACE_VERSION: u32 = 2;

const LINK_INFO: u32 = 0;
const DATA_CALLBACK: u32 = 1;

/// Makes a dispatchable object that a layer created usable through the loader's chain.
pub type SetDeviceLoaderData = unsafe extern "system" fn(vk::Device, *mut c_void) -> vk::Result;

#[repr(C)]
pub struct Negotiation {
    s_type: u32,
    p_next: *mut c_void,
    pub version: u32,
    pub get_instance_proc_addr: Option<vk::PFN_vkGetInstanceProcAddr>,
    pub get_device_proc_addr: Option<vk::PFN_vkGetDeviceProcAddr>,
    pub get_physical_device_proc_addr: Option<vk::PFN_vkGetInstanceProcAddr>,
}

/// One layer's way to the next. The last field is only a device function in a device's chain.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Link {
    next: *mut Link,
    pub get_instance_proc_addr: vk::PFN_vkGetInstanceProcAddr,
    pub get_device_proc_addr: Option<vk::PFN_vkGetDeviceProcAddr>,
}

/// `VkLayerInstanceCreateInfo` or `VkLayerDeviceCreateInfo`, by its structure type.
#[repr(C)]
pub struct CreateInfo<const TYPE: i32> {
    s_type: vk::StructureType,
    p_next: *const c_void,
    function: u32,
    /// A [`Link`] or a callback, as `function` says.
    value: *mut c_void,
}

pub type InstanceCreateInfo =
    CreateInfo<{ vk::StructureType::LOADER_INSTANCE_CREATE_INFO.as_raw() }>;
pub type DeviceCreateInfo = CreateInfo<{ vk::StructureType::LOADER_DEVICE_CREATE_INFO.as_raw() }>;

// SAFETY: the structure begins with this tag and a `pNext`.
unsafe impl<const TYPE: i32> TaggedStructure for CreateInfo<TYPE> {
    const STRUCTURE_TYPE: vk::StructureType = vk::StructureType::from_raw(TYPE);
}

impl<const TYPE: i32> CreateInfo<TYPE> {
    /// This layer's link, which is taken off the chain for the next layer.
    ///
    /// # Safety
    /// `chain` is that of a create call that came from the loader.
    pub unsafe fn take_link(chain: Chain<'_>) -> Option<Link> {
        let mut own = chain.nodes().filter(|&(ty, _)| ty == Self::STRUCTURE_TYPE);
        // SAFETY: the loader owns these nodes, and asks each layer to advance the link.
        unsafe {
            let is_link = |info: &*mut Self| (**info).function == LINK_INFO;
            let info =
                own.find_map(|(_, node)| Some(node.head().cast_mut().cast()).filter(is_link))?;
            let link = *(*info).value.cast::<Link>().as_ref()?;
            (*info).value = link.next.cast();
            Some(link)
        }
    }
}

impl DeviceCreateInfo {
    pub fn data_callback(chain: Chain<'_>) -> Option<SetDeviceLoaderData> {
        let info = chain.find_all::<Self>().find(|info| info.function == DATA_CALLBACK)?;
        // SAFETY: `function` says what `value` is.
        unsafe { std::mem::transmute::<*mut c_void, Option<SetDeviceLoaderData>>(info.value) }
    }
}

/// The loader's dispatch table for an object, which an instance shares with its
/// physical devices, and a device with its queues and command buffers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DispatchKey(usize);

impl DispatchKey {
    /// # Safety
    /// `handle` is a live dispatchable object.
    pub unsafe fn of(handle: impl Handle) -> Self {
        // SAFETY: such an object begins with a pointer to its table.
        Self(unsafe { *(handle.as_raw() as usize as *const usize) })
    }
}
