//! Explains a lost device, and work that does not finish: how far it had come, and what the driver says.

mod device_fault;
mod marks;
mod progress;

use std::sync::Arc;

use vksan_report::Finding;

use self::marks::{MarkedCommand, Marker, Marks, Runs};
use self::progress::Progress;
use crate::command_buffer::CommandBuffer;
use crate::device::Device;
use crate::ffi::*;
use crate::record::{Action, BindPoint, PluginStates, Recorder, Recording};
use crate::submit::{Decoder, Plugin, Submission};

struct DeviceLost {
    marker: Marker,
    takes_marks: bool,
    /// The queue families on which any batch can be followed by a fill.
    filling_families: Vec<u32>,
    /// Whether `VK_EXT_device_fault` is enabled.
    has_fault_reports: bool,
}

pub fn add(device: &mut Device, info: &Valid<vk::DeviceCreateInfo<'_>>) {
    let (driver, capabilities) = (&device.driver, &device.driver.capabilities);
    // Protected work cannot write the layer's memory, and a group has a copy of it on each GPU.
    let is_watched =
        driver.settings().mark_progress && !capabilities.protected_queues && !capabilities.is_group;
    let mut filling = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
    if capabilities.usable_version >= vk::API_VERSION_1_1 {
        filling |= vk::QueueFlags::TRANSFER;
    }
    let families = (0..)
        .zip(&capabilities.family_flags)
        .filter(|(_, flags)| is_watched && flags.intersects(filling));
    device.add_plugin(DeviceLost {
        marker: Marker::new(driver),
        // With tile shading a dispatch may be inside a render pass.
        takes_marks: is_watched && !capabilities.has(c"VK_QCOM_tile_shading"),
        filling_families: families.map(|(family, _)| family).collect(),
        has_fault_reports: capabilities.has(vk::EXT_DEVICE_FAULT_NAME)
            && info
                .find::<vk::PhysicalDeviceFaultFeaturesEXT>()
                .is_some_and(|own| own.device_fault != 0),
    });

    let hooks = &mut device.command_hooks;
    hooks.after(|cmd, _: &Done<BeginCommandBuffer>| {
        cmd.states.get_mut::<Marks>().runs =
            match (cmd.recorder.recording.is_simultaneous, cmd.is_secondary) {
                (false, _) => Runs::OneAtATime,
                (true, false) => Runs::Repeatedly,
                (true, true) => Runs::Untold,
            };
    });
    hooks.before(mark::<CmdBeginRenderPass>);
    hooks.before(mark::<CmdBeginRenderPass2>);
    hooks.before(|cmd, call: &Valid<CmdBeginRendering>| {
        if !call.rendering_info().flags.contains(vk::RenderingFlags::RESUMING) {
            mark(cmd, call);
        }
    });
}

/// Added after the checks, so that a loss in a kernel that reads a build's inputs is put down to that build.
pub fn mark_builds(device: &mut Device) {
    device.command_hooks.before(mark::<CmdBuildAccelerationStructuresKHR>);
}

/// Comes before work that has no number: a build, or a render pass that is not resumed.
fn mark<C: Command>(cmd: &mut CommandBuffer, _: &Valid<C>) {
    cmd.device.plugin::<DeviceLost>().mark(
        &cmd.recorder.recording,
        &mut cmd.states,
        (C::NAME, None),
        false,
    );
}

impl DeviceLost {
    #[inline]
    fn mark(
        &self,
        recording: &Recording,
        states: &mut PluginStates,
        (name, number): (&'static str, Option<u32>),
        is_draw: bool,
    ) {
        if self.takes_marks && (!is_draw || self.marker.has_buffer_markers) {
            let (commands, labels) = (recording.application_handle, recording.labels.position());
            let before = MarkedCommand { commands, name, number, labels };
            states.get_mut::<Marks>().mark(&self.marker, recording.handle, before, is_draw);
        }
    }
}

impl Plugin for DeviceLost {
    fn act(&self, recorder: &mut Recorder, states: &mut PluginStates, action: &Action) {
        let (command, is_draw) =
            ((action.name, Some(recorder.actions + 1)), action.point == BindPoint::GRAPHICS);
        self.mark(&recorder.recording, states, command, is_draw);
    }

    fn execute(
        &self,
        recorder: &mut Recorder,
        states: &mut PluginStates,
        secondary: &Arc<Recording>,
    ) {
        if let Some(marks) = secondary.states.get() {
            states.get_mut::<Marks>().append(marks, recorder.recording.labels.position());
        }
    }

    fn submit(&self, submission: &mut Submission) -> Result<(), vk::Result> {
        submission.must_be_followed |=
            !submission.primaries.is_empty() && self.filling_families.contains(&submission.family);
        submission.states.get_or_insert_with(|| Progress::begin(&submission.primaries));
        Ok(())
    }

    fn explain_unfinished(&self, submission: &Submission, later: usize, finding: &mut Finding) {
        if let Some(progress) = submission.states.get::<Progress>() {
            progress.explain(submission, later, &self.marker.driver.debug, finding);
        }
    }

    fn explain_loss(&self, decoder: Decoder<'_>, finding: &mut Finding) {
        if self.has_fault_reports {
            device_fault::explain(&self.marker.driver, decoder.addresses, finding);
        }
    }
}
