//! The hooks that every device needs, whichever checks are on.
//!
//! A hook reads its call, tells the state that owns the concept, and lets the call go down.

mod actions;
pub mod addresses;
mod barriers;
mod binds;
mod command_buffers;
mod debug;
mod descriptor_bytes;
mod descriptors;
mod execution_sets;
mod generated;
mod images;
mod kept;
mod layouts;
pub mod memory;
mod models;
pub mod pipelines;
mod queues;
mod render_passes;
mod shader_objects;
mod stages;
mod structures;
mod swapchains;
mod waits;

use crate::device::Device;

pub fn add(device: &mut Device) {
    // These come first and so are nearest to the driver, since they keep calls from it.
    kept::add(&mut device.hooks);
    actions::add(&mut device.command_hooks);
    addresses::add(&mut device.hooks);
    barriers::add(&mut device.command_hooks);
    binds::add(&mut device.command_hooks);
    command_buffers::add(device);
    debug::add(device);
    descriptor_bytes::add(&mut device.hooks);
    descriptors::add(&mut device.hooks);
    execution_sets::add(&mut device.hooks);
    generated::add(device);
    images::add(&mut device.hooks);
    layouts::add(&mut device.hooks);
    memory::add(&mut device.hooks);
    models::add(&mut device.command_hooks);
    pipelines::add(&mut device.hooks);
    queues::add(&mut device.hooks);
    render_passes::add(device);
    shader_objects::add(&mut device.hooks);
    structures::add(device);
    swapchains::add(&mut device.hooks);
    waits::add(device);
}
