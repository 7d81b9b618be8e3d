//! Creates and destroys devices, and gives each its hooks.

use std::sync::Arc;

use super::capabilities;
use super::device_features::Amended;
use super::live::{self, DEVICES, INSTANCES, NEXT_DEVICES};
use crate::command_buffer::COMMAND_BUFFERS;
use crate::context::capabilities::Capabilities;
use crate::context::debug_output::DebugOutput;
use crate::context::driver::Driver;
use crate::context::instance::Instance;
use crate::context::memory::Memory;
use crate::device::Device;
use crate::ffi::hook::attempt;
use crate::ffi::loader::{DeviceCreateInfo, DispatchKey, SetDeviceLoaderData};
use crate::ffi::*;
use crate::submit::Ending;
use crate::{checks, device_lost, hooks, kernels};

/// If the layer cannot make its state, the device works without it.
pub unsafe extern "system" fn create_device(
    physical_device: vk::PhysicalDevice,
    info: *const vk::DeviceCreateInfo<'static>,
    allocator: *const vk::AllocationCallbacks<'static>,
    out: *mut vk::Device,
) -> vk::Result {
    let _presence = Presence::enter();
    // SAFETY: the call is valid, and comes from the loader.
    let (key, link, asked) = unsafe {
        (
            DispatchKey::of(physical_device),
            DeviceCreateInfo::take_link(Chain::new((*info).p_next)),
            Valid::new(&*info),
        )
    };
    let (lookup, loader_data) = (
        link.and_then(|link| link.get_device_proc_addr),
        DeviceCreateInfo::data_callback(asked.chain()),
    );
    let (Some(instance), Some(lookup), Some(loader_data)) =
        (INSTANCES.get(key), lookup, loader_data)
    else {
        return vk::Result::ERROR_INITIALIZATION_FAILED;
    };
    let create = |info: &Valid<vk::DeviceCreateInfo<'static>>| {
        // SAFETY: the info is valid, and the handle is read only once it has been written.
        let (handle, key, next) = unsafe {
            instance.next.create_device(physical_device, &**info, allocator, out).result()?;
            let handle = *out;
            (
                handle,
                DispatchKey::of(handle),
                Arc::new(Next::new(false, move |name| lookup(handle, name.as_ptr()))),
            )
        };
        NEXT_DEVICES.insert(key, next.clone());
        let make = |instance: &Arc<Instance>| {
            let capabilities = capabilities::read(instance, physical_device, info, asked);
            DEVICES.insert(
                key,
                new_device(new_driver(instance, (handle, &next, loader_data), capabilities), info),
            );
        };
        attempt::<InstanceLevel, _>(&mut &instance, CreateDevice::NAME, make, || true);
        Ok(vk::Result::SUCCESS)
    };
    let amend = |_: &_| Amended::new(&instance, physical_device, asked);
    let created =
        match attempt::<InstanceLevel, _>(&mut &instance, CreateDevice::NAME, amend, || true) {
            Some(mut amended) => amended.with_info(create),
            None => create(asked),
        };
    created.unwrap_or_else(|error| error)
}

fn new_driver(
    instance: &Arc<Instance>,
    (handle, next, set_loader_data): (vk::Device, &Arc<Next>, SetDeviceLoaderData),
    capabilities: Capabilities,
) -> Driver {
    // SAFETY: those are the device's functions.
    let vk = unsafe { ash::Device::load_with(|name| next.address(name), handle) };
    let memory = Memory::new(instance, &vk, &capabilities);
    Driver {
        handle,
        set_loader_data,
        next: next.clone(),
        vk,
        reserved_set: instance.settings.reserved_set(capabilities.limits.max_bound_descriptor_sets),
        capabilities,
        memory,
        debug: DebugOutput::new(instance.clone()),
        has_unknown_commands: false.into(),
    }
}

/// What is added last gets a call first.
fn new_device(driver: Driver, info: &Valid<vk::DeviceCreateInfo<'_>>) -> Arc<Device> {
    let device = Arc::new_cyclic(|this| {
        let mut device = Device::new(this, driver);
        hooks::add(&mut device);
        checks::shader_faults::add(&mut device);
        device_lost::add(&mut device, info);
        kernels::add(&mut device);
        checks::add(&mut device, info);
        device_lost::mark_builds(&mut device);
        // Handlers run in reverse, so this one must be registered after those that the driver has.
        device.hooks.before(|_, _: &Valid<QueueSubmit>| live::drain_at_exit());
        device.hooks.before(|_, _: &Valid<QueueSubmit2>| live::drain_at_exit());
        device
    });
    device.watch();
    device.driver.debug.announce_warnings();
    device
}

/// All of the layer's objects go first.
pub unsafe extern "system" fn destroy_device(
    handle: vk::Device,
    allocator: *const vk::AllocationCallbacks<'static>,
) {
    let _presence = Presence::enter();
    // SAFETY: the loader does not pass on a null device.
    let key = unsafe { DispatchKey::of(handle) };
    if let Some(device) = DEVICES.get(key) {
        let finish = |device: &Device| {
            // If a callback exits, the exit handler must still find the device.
            device.finish(Ending::Destroyed);
            let leaked = device
                .command_pools
                .pools()
                .into_iter()
                .flat_map(|pool| device.command_pools.take(pool));
            leaked.for_each(|handle| drop(COMMAND_BUFFERS.remove(handle)));
        };
        attempt::<DeviceLevel, _>(&mut &*device, DestroyDevice::NAME, finish, || true);
        device.driver.debug.announce_warnings();
        let instance = device.driver.debug.instance.clone();
        let mut last = Some((DEVICES.remove(key), device));
        attempt::<InstanceLevel, _>(
            &mut &instance,
            DestroyDevice::NAME,
            |_| drop(last.take()),
            || true,
        );
    }
    if let Some(next) = NEXT_DEVICES.remove(key) {
        // SAFETY: the call is valid.
        unsafe { next.destroy_device(handle, allocator) };
    }
}
