//! Has the commands in a stream of generated ones judged, as the indirect commands that they are.

use std::ffi::CStr;

use vksan_instrument::Check;

use super::indirect::{Draw, judge_draw};
use crate::command::{Occasion, Recorder};
use crate::device::{CommandsLayout, Device};
use crate::indirect::{self, Groups, Parameters, Source, Stream};
use crate::vulkan::generated::*;

/// Comes before the command `name`, and makes `info` name the checked copy if there is one.
pub fn judge(
    device: &Device,
    recorder: &mut Recorder,
    name: &'static CStr,
    layout: CommandsLayout,
    info: &mut CommandsInfo,
) {
    if !device.driver.settings().checks.contains(Check::Indirect) {
        return;
    }
    let reporter = &device.driver.voice.instance.reporter;
    if layout.binds_buffers || info.execution_set != 0 {
        reporter.leave_out("the buffers and shaders that device-generated commands choose");
    }
    let stream = Stream {
        address: info.address,
        size: info.size,
        offset: layout.action_offset,
        chooses_shaders: info.execution_set != 0,
    };
    let given = Parameters {
        commands: Source::Stream(stream),
        count: (info.count_address != 0).then_some(Source::Address(info.count_address)),
        most: info.sequences,
        stride: layout.stride,
    };
    let occasion = Occasion::Stream(name);
    let mut draw = |kind| judge_draw(device, recorder, (kind, name), given);
    let checked = match layout.action {
        TOKEN_DRAW => draw(Draw::Plain),
        TOKEN_DRAW_INDEXED => draw(Draw::Indexed),
        TOKEN_MESH_TASKS => draw(Draw::Mesh),
        TOKEN_MESH_TASKS_NV => draw(Draw::OlderMesh),
        TOKEN_DISPATCH => {
            indirect::groups(device, &mut recorder.inspector(), occasion, Groups::Dispatch, given)
        }
        TOKEN_TRACE_RAYS => indirect::trace(device, &mut recorder.inspector(), occasion, given),
        _ => return reporter.leave_out("the arrays of draws that device-generated commands name"),
    };
    if checked.commands.address() != info.address {
        (info.address, info.sequences) = (checked.commands.address(), checked.most);
        info.size = u64::from(checked.most) * u64::from(checked.stride);
        info.count_address = checked.count.map_or(0, Source::address);
    }
}
