//! Judges each command in a stream of device-generated commands, with the kernel for that kind of indirect
//! command.
//!
//! A stream is copied whole, at its own stride, since the command in each sequence lies among other tokens.

use super::commands::{ParameterSource, Parameters, Stream};
use super::draws::{Draw, judge_draw};
use super::groups::{Groups, groups};
use super::trace::trace;
use crate::command_buffer::CommandBuffer;
use crate::ffi::*;
use crate::kernels::CheckedCommand;

const NAME: &str = CmdExecuteGeneratedCommandsEXT::NAME;

pub fn execute(cmd: &mut CommandBuffer, call: &Call<CmdExecuteGeneratedCommandsEXT>) {
    let mut info = call.generated_commands_info().raw();
    if let Some(checked) =
        judge(cmd, &info).filter(|own| own.commands.address() != info.indirect_address)
    {
        (info.indirect_address, info.max_sequence_count) =
            (checked.commands.address(), checked.most);
        info.indirect_address_size = u64::from(checked.most) * u64::from(checked.stride);
        info.sequence_count_address = checked.count.map_or(0, ParameterSource::address);
    }
    // SAFETY: it reads a copy of its stream that is as valid, or the original.
    unsafe {
        call.down_with(
            cmd,
            CmdExecuteGeneratedCommandsEXT { p_generated_commands_info: &info, ..call.raw() },
        )
    }
}

fn judge(cmd: &mut CommandBuffer, info: &vk::GeneratedCommandsInfoEXT) -> Option<Parameters> {
    let (layout, reporter) = (
        cmd.device.commands_layouts.get(info.indirect_commands_layout)?,
        &cmd.device.driver.debug.instance.reporter,
    );
    let (count, chooses_shaders) = (info.sequence_count_address, info.indirect_execution_set != 0);
    if layout.binds_buffers || chooses_shaders {
        reporter.leave_out("the buffers and shaders that device-generated commands choose");
    }
    let (address, size) = (info.indirect_address, info.indirect_address_size);
    let given = Parameters {
        commands: ParameterSource::Stream(Stream {
            address,
            size,
            offset: layout.action_offset,
            chooses_shaders,
        }),
        count: (count != 0).then_some(ParameterSource::Address(count)),
        most: info.max_sequence_count,
        stride: layout.stride,
    };
    let kind = match layout.action {
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_EXT => Draw::Plain,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_INDEXED_EXT => Draw::Indexed,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_EXT => Draw::Mesh,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_DRAW_MESH_TASKS_NV_EXT => Draw::OlderMesh,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_DISPATCH_EXT => {
            return Some(groups(cmd, CheckedCommand::Stream(NAME), Groups::Dispatch, given));
        }
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_TRACE_RAYS2_EXT => {
            return Some(trace(cmd, CheckedCommand::Stream(NAME), given));
        }
        _ => {
            reporter.leave_out("the arrays of draws that device-generated commands name");
            return None;
        }
    };
    Some(judge_draw(cmd, (kind, NAME), given))
}
