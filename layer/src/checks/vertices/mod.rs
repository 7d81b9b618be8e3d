//! `vertices`: works out how many vertices and instances the bound vertex buffers hold.
//!
//! A draw whose arguments stay within that needs no check. Any other has the two limits in its
//! record, and its vertex shader compares its built-in indices with them. So no index buffer is read,
//! and offsets, restarts, indirect draws and secondaries need nothing of their own.

mod draw_state;
mod input;

use std::sync::Arc;

use vksan_instrument::Check;
use vksan_report::Finding;

pub use self::draw_state::{BoundRange, DrawState, Supply};
pub use self::input::VertexBinding;
use self::input::{Attribute, GraphicsState};
use crate::command_buffer::CommandBuffer;
use crate::context::registry::Registry;
use crate::device::Device;
use crate::ffi::*;
use crate::host_check::HostCheck;
use crate::record::{self, Action, BindPoint, PluginStates, Recorder, Recording};
use crate::resources::resource::Detail;
use crate::submit::Plugin;

// `indirect` judges draws by the same state. It comes earlier in the table, so these hooks get a call first.
inventory::submit!(HostCheck {
    serves: &[Check::Vertices, Check::Indirect],
    reads: vk::BufferUsageFlags::empty(),
    add
});

#[derive(Default)]
struct Vertices {
    pipelines: Registry<vk::Pipeline, Arc<GraphicsState>>,
}

impl Plugin for Vertices {
    fn act(&self, recorder: &mut Recorder, states: &mut PluginStates, action: &Action) {
        let locations =
            if action.point == BindPoint::GRAPHICS { recorder.vertex_locations() } else { 0 };
        // A kernel of `indirect` judges the bindings with a divisor where the first instance is in memory.
        let driver = recorder.driver();
        if locations != 0
            && action.instances.is_none()
            && !driver.settings().checks.contains(Check::Indirect)
            && states.get_mut::<DrawState>().supplies(locations).any(|own| own.binding.is_divided())
        {
            let what = "vertex buffers with a divisor are not checked in indirect draws";
            driver.debug.unchecked(what, "that needs the check `indirect` too");
        }
        recorder.fetch_limits = match locations {
            0 => Default::default(),
            _ => states.get_mut::<DrawState>().limits(
                recorder.actions + 1,
                locations,
                [action.vertices, action.instances],
            ),
        };
    }

    fn execute(&self, _: &mut Recorder, states: &mut PluginStates, _: &Arc<Recording>) {
        states.get_mut::<DrawState>().forget();
    }
}

/// The findings for a vertex and an instance of `command` that its shader found past a limit, at the
/// `locations` of an input with that `name`.
pub fn overruns(
    (recording, command): (&Recording, &record::RecordedCommand),
    (locations, name): (u64, Option<&str>),
    who: [u32; 2],
) -> Vec<Finding> {
    let fetches = recording.states.get::<DrawState>().map_or(&[][..], |own| &own.fetches);
    let later = fetches.partition_point(|&(from, _)| from <= command.number);
    let Some((_, fetch)) = fetches[..later].last() else { return Vec::new() };
    let overrun = |rate: usize| {
        let supply =
            fetch.shortest[rate].filter(|own| locations & 1 << own.attribute.location != 0)?;
        let speaker = (command.name, &recording.storage.driver.debug);
        (who[rate] >= fetch.limits[rate])
            .then(|| supply.overrun(speaker, name, who[rate], fetch.first_instance))
    };
    (0..2).filter_map(overrun).collect()
}

fn state(cmd: &mut CommandBuffer) -> &mut DrawState {
    cmd.states.get_mut()
}

fn add(device: &mut Device, _: &Valid<vk::DeviceCreateInfo<'_>>) {
    device.add_plugin(Vertices::default());
    device.hooks.around(create_pipelines);
    device.hooks.before(|device, call: &Valid<DestroyPipeline>| {
        drop(device.plugin::<Vertices>().pipelines.remove(call.pipeline))
    });
    let hooks = &mut device.command_hooks;
    hooks.before(|cmd, call: &Valid<CmdBindPipeline>| {
        if call.pipeline_bind_point == vk::PipelineBindPoint::GRAPHICS {
            let pipeline = cmd.device.plugin::<Vertices>().pipelines.get(call.pipeline);
            state(cmd).bind_pipeline(pipeline);
        }
    });
    hooks.before(|cmd, call: &Valid<CmdBindShadersEXT>| {
        let stages = call
            .stages()
            .iter()
            .enumerate()
            .filter(|&(_, &stage)| stage != vk::ShaderStageFlags::COMPUTE);
        let is_present =
            |place| call.shaders().get(place).is_some_and(|&own| own != vk::ShaderEXT::null());
        stages.for_each(|(place, &stage)| state(cmd).bind_shader(stage, is_present(place)));
    });
    hooks.before(|cmd, call: &Valid<CmdSetVertexInputEXT>| {
        let (bindings, attributes) =
            (call.vertex_binding_descriptions(), call.vertex_attribute_descriptions());
        state(cmd).set_input(
            bindings.iter().map(|one| {
                VertexBinding::new(one.binding, one.stride, one.input_rate, one.divisor)
            }),
            attributes
                .iter()
                .map(|one| Attribute::new(one.location, one.binding, one.format, one.offset)),
        );
    });
    hooks.before(|cmd, call: &Valid<CmdBindVertexBuffers>| {
        bind_vertices(cmd, call.first_binding, call.buffers(), [call.offsets(), &[], &[]]);
    });
    hooks.before(|cmd, call: &Valid<CmdBindVertexBuffers2>| {
        bind_vertices(
            cmd,
            call.first_binding,
            call.buffers(),
            [call.offsets(), call.sizes(), call.strides()],
        );
    });
    hooks.before(|cmd, call: &Valid<CmdBindVertexBuffers3KHR>| {
        for (binding, info) in (call.first_binding..).zip(call.binding_infos()) {
            let (range, has_stride) = (info.address_range, info.set_stride != vk::FALSE);
            state(cmd).bind_vertices(
                binding,
                BoundRange::at(range.address, range.size),
                has_stride.then_some(range.stride as u32),
            );
        }
    });
    hooks.before(|cmd, call: &Valid<CmdBindIndexBuffer>| {
        bind_indices(
            &mut cmd.states,
            range(&cmd.device, call.buffer, call.offset, vk::WHOLE_SIZE),
            call.index_type,
        );
    });
    hooks.before(|cmd, call: &Valid<CmdBindIndexBuffer2>| {
        bind_indices(
            &mut cmd.states,
            range(&cmd.device, call.buffer, call.offset, call.size),
            call.index_type,
        );
    });
    hooks.before(|cmd, call: &Valid<CmdBindIndexBuffer3KHR>| {
        let range = call.info().address_range;
        bind_indices(
            &mut cmd.states,
            BoundRange::at(range.address, range.size),
            call.info().index_type,
        );
    });
    hooks.before(|cmd, _: &Valid<CmdExecuteGeneratedCommandsNV>| state(cmd).forget_buffers());
    hooks.before(|cmd, call: &Valid<CmdExecuteGeneratedCommandsEXT>| {
        let layout = cmd
            .device
            .commands_layouts
            .get(call.generated_commands_info().indirect_commands_layout);
        layout.filter(|own| own.binds_buffers).inspect(|_| state(cmd).forget_buffers());
    });
}

fn create_pipelines(device: &Device, call: &Call<CreateGraphicsPipelines>) -> vk::Result {
    let (result, all) = (call.down(device), &device.plugin::<Vertices>().pipelines);
    // SAFETY: each handle is written, if only as null, whatever the result.
    let created = unsafe { Done::new(call) }.pipelines().iter().zip(call.create_infos());
    for (&pipeline, info) in created.filter(|&(&own, _)| own != vk::Pipeline::null()) {
        all.insert(pipeline, Arc::new(GraphicsState::of(info, |library| all.get(library))));
    }
    result
}

#[inline]
fn range(device: &Device, buffer: vk::Buffer, offset: u64, size: u64) -> Option<BoundRange> {
    let Detail::Buffer { size: whole, .. } = device.objects.resources.detail(buffer) else {
        return None;
    };
    Some(BoundRange::new(buffer, whole, offset, size))
}

/// `sizes` and `strides` may be empty.
fn bind_vertices(
    cmd: &mut CommandBuffer,
    first: u32,
    buffers: &[vk::Buffer],
    [offsets, sizes, strides]: [&[u64]; 3],
) {
    let state = cmd.states.get_mut::<DrawState>();
    for (at, (&buffer, &offset)) in buffers.iter().zip(offsets).enumerate() {
        let range =
            range(&cmd.device, buffer, offset, sizes.get(at).copied().unwrap_or(vk::WHOLE_SIZE));
        state.bind_vertices(
            first.saturating_add(at as u32),
            range,
            strides.get(at).map(|&stride| stride as u32),
        );
    }
}

fn bind_indices(states: &mut PluginStates, range: Option<BoundRange>, ty: vk::IndexType) {
    let bytes = match ty {
        vk::IndexType::UINT32 => 4,
        vk::IndexType::UINT16 => 2,
        _ => 1,
    };
    states.get_mut::<DrawState>().indices = range.map(|range| (range, bytes));
}
