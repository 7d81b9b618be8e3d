//! The ranges that a recording's transfers write, in the buffers that `uninitialised` follows.
//!
//! The host marks them as written when the recording is submitted. That would hide a read that comes before the
//! transfer in the same recording. So if there may be one, a kernel marks the range beside the transfer, and
//! the host does so only when the work is done.

use std::ops::Range;
use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::uninitialised::MARKS;
use vksan_report::Finding;

use super::written::Bitmap;
use crate::command_buffer::CommandBuffer;
use crate::context::driver::Scope;
use crate::kernels::{CheckedCommand, Job, KernelDispatcher};
use crate::record::PluginState;

#[derive(Default)]
pub struct Transfers {
    early: Vec<(Arc<Bitmap>, Range<u64>)>,
    late: Vec<(Arc<Bitmap>, Range<u64>)>,
}

impl PluginState for Transfers {
    fn clear(&mut self) {
        self.early.clear();
        self.late.clear();
    }
}

impl Transfers {
    /// For a command that writes `parts` of the buffer of `bitmap`. No kernel can run in a render pass.
    pub fn add(
        cmd: &mut CommandBuffer,
        bitmap: &Arc<Bitmap>,
        parts: Vec<Range<u64>>,
        may_be_in_pass: bool,
    ) {
        let recording = &cmd.recorder.recording;
        let may_have_read = !recording.commands.is_empty() || !recording.secondaries.is_empty();
        let is_late = may_have_read
            && !may_be_in_pass
            && mark_on_device(KernelDispatcher::new(cmd), bitmap, &parts);
        let Self { early, late } = cmd.states.get_mut();
        if is_late { late } else { early }
            .extend(parts.into_iter().map(|bytes| (bitmap.clone(), bytes)));
    }

    /// Adds the early transfers of a secondary. Its late ones are marked when its own output is decoded.
    pub fn append(&mut self, secondary: &Self) {
        self.early.extend_from_slice(&secondary.early);
    }

    pub fn submitted(&self) {
        self.early.iter().for_each(|(bitmap, bytes)| bitmap.mark(bytes.clone()));
    }

    /// Marks the late transfers on the host too, so that later recordings need no kernel for them.
    pub fn done(&self) {
        self.late.iter().for_each(|(bitmap, bytes)| bitmap.mark(bytes.clone()));
    }
}

/// Returns whether a kernel will mark them.
fn mark_on_device(
    mut dispatcher: KernelDispatcher<'_>,
    bitmap: &Bitmap,
    parts: &[Range<u64>],
) -> bool {
    // Any shader may use the bits.
    let reader = Scope(
        vk::PipelineStageFlags::ALL_COMMANDS,
        vk::AccessFlags::SHADER_READ | vk::AccessFlags::SHADER_WRITE,
    );
    let command = CheckedCommand::Other("a transfer", reader);
    if dispatcher.obstacle(command).is_some()
        || parts.iter().all(|bytes| bitmap.has_ends(bytes.clone()))
    {
        return false;
    }
    let bits = parts.iter().map(|bytes| bitmap.bits(bytes.clone())).filter(|bits| !bits.is_empty());
    let arguments = Vec::from_iter(bits.map(|bits| [bits.start, bits.end]));
    let jobs = arguments.iter().map(|arguments @ &[first, end]| Job {
        items: end.div_ceil(32) - first / 32,
        rules: 0,
        arguments,
        subjects: &[],
        explain: |_| Finding::default(),
        context: None,
    });
    dispatcher.run(MARKS, command, jobs)
}
