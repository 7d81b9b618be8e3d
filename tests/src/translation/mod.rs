//! Runs a program that was written for descriptor sets with descriptor buffers or heaps instead.
//!
//! It stands between ash and the loader, so the layers see only the other model. Each set is a part of
//! one large buffer. Dynamic offsets, templates, and pushed descriptors under heaps are not translated.

mod calls;
mod pipelines;
mod pointers;
mod store;

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::sync::{Arc, OnceLock, RwLock};

use ash::vk::{self, Handle};

use self::store::Store;
use crate::{Gpu, Model, raw};

/// The loader's own function, which is the same for every device.
static NEXT: OnceLock<vk::PFN_vkGetDeviceProcAddr> = OnceLock::new();
/// By the loader's dispatch table, which a device shares with its command buffers.
static STORES: RwLock<BTreeMap<usize, Arc<Store>>> = RwLock::new(BTreeMap::new());

fn key(handle: impl Handle) -> usize {
    // SAFETY: a dispatchable handle points to the address of its table.
    unsafe { *(handle.as_raw() as *const usize) }
}

fn store(handle: impl Handle) -> Arc<Store> {
    STORES.read().unwrap()[&key(handle)].clone()
}

/// `instance` again, with devices whose calls can be translated.
pub(crate) fn interposed(instance: &ash::Instance) -> ash::Instance {
    NEXT.get_or_init(|| instance.fp_v1_0().get_device_proc_addr);
    let functions = ash::InstanceFnV1_0 { get_device_proc_addr, ..instance.fp_v1_0().clone() };
    ash::Instance::from_parts_1_3(
        instance.handle(),
        functions,
        instance.fp_v1_1().clone(),
        instance.fp_v1_3().clone(),
    )
}

unsafe extern "system" fn get_device_proc_addr(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    let next = raw!(NEXT.get()?(device, name))?;
    let is_translated = STORES.read().unwrap().contains_key(&key(device));
    calls::find(raw!(CStr::from_ptr(name))).filter(|_| is_translated).or(Some(next))
}

/// Translates the calls of `gpu` from now on, and returns the functions that do so.
pub(crate) fn begin(gpu: &Gpu, model: Model) -> ash::Device {
    let store = Arc::new(Store::new(gpu, model));
    STORES.write().unwrap().insert(key(gpu.handle()), store);
    raw!(ash::Device::load(gpu.instance.fp_v1_0(), gpu.handle()))
}

pub(crate) fn end(gpu: &Gpu) {
    STORES.write().unwrap().remove(&key(gpu.handle()));
}
