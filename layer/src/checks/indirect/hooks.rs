//! Hooks each command that takes its parameters from device memory, and points it at their copy.

use std::sync::atomic::Ordering;

use vksan_instrument::Check;

use super::commands::{ParameterSource, Parameters};
use super::draws::{Draw, judge_draw};
use super::groups::{Groups, groups};
use super::image_copies::image_copies;
use super::limits::Limits;
use super::memory::memory_copies;
use super::trace::trace;
use crate::command_buffer::CommandBuffer;
use crate::context::driver::Scope;
use crate::device::Device;
use crate::ffi::vk::{
    BufferUsageFlags as Usage, DeviceAddressRangeKHR as Range,
    StridedDeviceAddressRangeKHR as StridedRange,
};
use crate::ffi::*;
use crate::hooks::addresses::usage_of;
use crate::host_check::HostCheck;
use crate::kernels::{CheckedCommand, KernelDispatcher, Kernels};

const READS: Usage =
    Usage::from_raw(Usage::INDIRECT_BUFFER.as_raw() | Usage::CONDITIONAL_RENDERING_EXT.as_raw());
/// The `VkAddressCommandFlagsKHR` of the layer's own buffers.
const OWN_FLAGS: u32 =
    vk::ADDRESS_COMMAND_FULLY_BOUND_BIT_KHR | vk::ADDRESS_COMMAND_STORAGE_BUFFER_USAGE_BIT_KHR;

inventory::submit!(HostCheck { serves: &[Check::Indirect], reads: READS, add });

fn add(device: &mut Device, info: &Valid<vk::DeviceCreateInfo<'_>>) {
    device.add_plugin(Limits::new(&device.driver, info));
    let capabilities = &device.driver.capabilities;
    if capabilities.has(vk::KHR_RAY_TRACING_MAINTENANCE1_NAME) {
        device.asked_usage |= Usage::SHADER_BINDING_TABLE_KHR;
    }
    if capabilities.has(c"VK_KHR_copy_memory_indirect")
        || capabilities.has(vk::NV_COPY_MEMORY_INDIRECT_NAME)
    {
        device.asked_usage |= Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
    }
    device.follows_addresses |= !device.asked_usage.is_empty();
    device.hooks.after(|device, call: &Done<CreateBuffer>| {
        if usage_of(call.create_info())
            .intersects(device.driver.capabilities.read_usage & Usage::INDIRECT_BUFFER)
        {
            device.has_indirect_buffers.store(true, Ordering::Relaxed);
            device.plugin::<Kernels>().gate_demand.raise(vksan_glsl_helpers::indirect::COMMANDS);
        }
    });
    add_dispatches_and_traces(&mut device.command_hooks);
    add_copies(&mut device.command_hooks);
    add_draws(&mut device.command_hooks);
    device.command_hooks.around(super::streams::execute);
}

/// Hooks a command with a body that changes a copy of its arguments, or of the one structure that it points to.
macro_rules! redirect {
    ($hooks:ident, $command:ident, |$cmd:ident, $copy:ident| $body:block) => {
        $hooks.around(|$cmd, call: &Call<$command>| {
            let mut $copy = call.raw();
            $body
            // SAFETY: it reads a copy of its parameters that is as valid, or the originals.
            unsafe { call.down_with($cmd, $copy) }
        });
    };
    ($hooks:ident, $command:ident.$member:ident, $given:ident, |$cmd:ident, $copy:ident| $body:block) => {
        $hooks.around(|$cmd, call: &Call<$command>| {
            let mut $copy = call.$given().raw();
            $body
            // SAFETY: as above.
            unsafe { call.down_with($cmd, $command { $member: &$copy }) }
        });
    };
}

fn add_dispatches_and_traces(hooks: &mut Hooks<CommandBufferLevel>) {
    redirect!(hooks, CmdDispatchIndirect, |cmd, call| {
        let (command, given) = (
            CheckedCommand::Dispatch(CmdDispatchIndirect::NAME),
            ParameterSource::Buffer(call.buffer, call.offset),
        );
        (call.buffer, call.offset) =
            groups(cmd, command, Groups::Dispatch, Parameters::one(given)).commands.in_buffer();
    });
    redirect!(hooks, CmdDispatchIndirect2KHR.p_info, info, |cmd, info| {
        let (command, given) = (
            CheckedCommand::Dispatch(CmdDispatchIndirect2KHR::NAME),
            ParameterSource::Range(info.address_range),
        );
        let checked = groups(cmd, command, Groups::Dispatch, Parameters::one(given));
        if let ParameterSource::Address(address) = checked.commands {
            (info.address_range, info.address_flags) =
                (Range { address, size: checked.stride.into() }, OWN_FLAGS);
        }
    });
    redirect!(hooks, CmdTraceRaysIndirectKHR, |cmd, call| {
        let (command, address) = (
            CheckedCommand::Trace(CmdTraceRaysIndirectKHR::NAME),
            &mut call.indirect_device_address,
        );
        *address = groups(
            cmd,
            command,
            Groups::Trace,
            Parameters::one(ParameterSource::Address(*address)),
        )
        .commands
        .address();
    });
    redirect!(hooks, CmdTraceRaysIndirect2KHR, |cmd, call| {
        let (command, address) = (
            CheckedCommand::Trace(CmdTraceRaysIndirect2KHR::NAME),
            &mut call.indirect_device_address,
        );
        *address = trace(cmd, command, Parameters::one(ParameterSource::Address(*address)))
            .commands
            .address();
    });
}

fn add_copies(hooks: &mut Hooks<CommandBufferLevel>) {
    redirect!(
        hooks,
        CmdCopyMemoryIndirectKHR.p_copy_memory_indirect_info,
        copy_memory_indirect_info,
        |cmd, info| {
            copies(
                cmd,
                CmdCopyMemoryIndirectKHR::NAME,
                (info.copy_count, &mut info.copy_address_range),
                None,
            );
        }
    );
    redirect!(
        hooks,
        CmdCopyMemoryToImageIndirectKHR.p_copy_memory_to_image_indirect_info,
        copy_memory_to_image_indirect_info,
        |cmd, info| {
            // SAFETY: nothing in it has been changed yet.
            let image =
                (info.dst_image, unsafe { Valid::new(&info) }.image_subresources().to_vec());
            copies(
                cmd,
                CmdCopyMemoryToImageIndirectKHR::NAME,
                (info.copy_count, &mut info.copy_address_range),
                Some(image),
            );
        }
    );
    redirect!(hooks, CmdCopyMemoryIndirectNV, |cmd, call| {
        let mut range =
            StridedRange { address: call.copy_buffer_address, size: 0, stride: call.stride.into() };
        copies(cmd, CmdCopyMemoryIndirectNV::NAME, (call.copy_count, &mut range), None);
        (call.copy_buffer_address, call.stride) = (range.address, range.stride as u32);
    });
    redirect!(hooks, CmdCopyMemoryToImageIndirectNV, |cmd, call| {
        let mut range =
            StridedRange { address: call.copy_buffer_address, size: 0, stride: call.stride.into() };
        // SAFETY: nothing in it has been changed yet.
        let image = (call.dst_image, unsafe { Valid::new(&call) }.image_subresources().to_vec());
        copies(
            cmd,
            CmdCopyMemoryToImageIndirectNV::NAME,
            (call.copy_count, &mut range),
            Some(image),
        );
        (call.copy_buffer_address, call.stride) = (range.address, range.stride as u32);
    });
}

/// Has `count` copies judged, which go to `image` if there is one, and makes `range` where they are to be read.
fn copies(
    cmd: &mut CommandBuffer,
    name: &'static str,
    (count, range): (u32, &mut StridedRange),
    image: Option<(vk::Image, Vec<vk::ImageSubresourceLayers>)>,
) {
    let command = CheckedCommand::Other(
        name,
        Scope(
            vk::PipelineStageFlags::ALL_COMMANDS,
            vk::AccessFlags::INDIRECT_COMMAND_READ | vk::AccessFlags::TRANSFER_READ,
        ),
    );
    let Ok(stride) = u32::try_from(range.stride) else {
        return KernelDispatcher::new(cmd).give_up(command, "its stride does not fit in 32 bits");
    };
    let given = Parameters {
        commands: ParameterSource::Address(range.address),
        count: None,
        most: count,
        stride,
    };
    let checked = match image {
        Some((image, subresources)) => image_copies(cmd, command, given, (image, &subresources)),
        None => memory_copies(cmd, command, given),
    };
    let (address, stride) = (checked.commands.address(), u64::from(checked.stride));
    if address != range.address {
        *range = StridedRange { address, size: u64::from(count) * stride, stride };
    }
}

fn add_draws(hooks: &mut Hooks<CommandBufferLevel>) {
    // Each kind of draw without a count in memory and with one, in buffers and in ranges of addresses.
    macro_rules! draws {
        ($($kind:ident: $plain:ident $counted:ident $(, $plain2:ident $counted2:ident)?;)+) => {$(
            redirect!(hooks, $plain, |cmd, call| {
                let commands = ParameterSource::Buffer(call.buffer, call.offset);
                let given = Parameters { commands, count: None, most: call.draw_count, stride: call.stride };
                let Parameters { commands, most, stride, .. } = judge_draw(cmd, (Draw::$kind, $plain::NAME), given);
                ((call.buffer, call.offset), call.draw_count, call.stride) = (commands.in_buffer(), most, stride);
            });
            redirect!(hooks, $counted, |cmd, call| {
                let commands = ParameterSource::Buffer(call.buffer, call.offset);
                let count = ParameterSource::Buffer(call.count_buffer, call.count_buffer_offset);
                let given = Parameters { commands, count: Some(count), most: call.max_draw_count, stride: call.stride };
                let checked = judge_draw(cmd, (Draw::$kind, $counted::NAME), given);
                (call.buffer, call.offset) = checked.commands.in_buffer();
                (call.count_buffer, call.count_buffer_offset) = checked.count.unwrap_or(count).in_buffer();
                (call.max_draw_count, call.stride) = (checked.most, checked.stride);
            });
            $(redirect!(hooks, $plain2.p_info, info, |cmd, info| {
                let array = (&mut info.address_range, &mut info.address_flags, &mut info.draw_count);
                draw_range(cmd, (Draw::$kind, $plain2::NAME), array, None);
            });
            redirect!(hooks, $counted2.p_info, info, |cmd, info| {
                let array = (&mut info.address_range, &mut info.address_flags, &mut info.max_draw_count);
                let count = Some(ParameterSource::Range(info.count_address_range));
                if let Some(ParameterSource::Address(address)) = draw_range(cmd, (Draw::$kind, $counted2::NAME), array, count) {
                    (info.count_address_range, info.count_address_flags) = (Range { address, size: 4 }, OWN_FLAGS);
                }
            });)?
        )+};
    }
    draws! {
        Plain: CmdDrawIndirect CmdDrawIndirectCount, CmdDrawIndirect2KHR CmdDrawIndirectCount2KHR;
        Indexed: CmdDrawIndexedIndirect CmdDrawIndexedIndirectCount,
            CmdDrawIndexedIndirect2KHR CmdDrawIndexedIndirectCount2KHR;
        Mesh: CmdDrawMeshTasksIndirectEXT CmdDrawMeshTasksIndirectCountEXT,
            CmdDrawMeshTasksIndirect2EXT CmdDrawMeshTasksIndirectCount2EXT;
        OlderMesh: CmdDrawMeshTasksIndirectNV CmdDrawMeshTasksIndirectCountNV;
    }
}

/// Judges draws that are given by a range and its flags, and points those at the copy. Returns where the count is.
fn draw_range(
    cmd: &mut CommandBuffer,
    command: (Draw, &'static str),
    (range, flags, most): (&mut StridedRange, &mut u32, &mut u32),
    count: Option<ParameterSource>,
) -> Option<ParameterSource> {
    let commands = ParameterSource::Range(Range { address: range.address, size: range.size });
    // The stride of a single draw may be anything.
    let stride = range.stride.try_into().unwrap_or(u32::MAX);
    let checked = judge_draw(cmd, command, Parameters { commands, count, most: *most, stride });
    if let ParameterSource::Address(address) = checked.commands {
        let stride = u64::from(checked.stride);
        *range = StridedRange { address, size: u64::from(checked.most.max(1)) * stride, stride };
        (*flags, *most) = (OWN_FLAGS, checked.most);
    }
    checked.count
}
