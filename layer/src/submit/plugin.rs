//! A plugin: the state of a check for one device, and its part in recording, submitting and decoding.

use std::any::Any;
use std::sync::Arc;

use ash::vk;
use vksan_report::Finding;

use super::decode::{Decoder, Decoding};
use super::submission::{RecordAgain, Submission};
use crate::record::{Action, PluginStates, Recorder, Recording};
use crate::resources::resource::Resources;

/// The steps are in the order in which a command meets them. At each, the plugin that was added last comes first, as
/// its hooks do.
#[allow(unused_variables, reason = "the names are for those who implement it")]
pub trait Plugin: Any + Send + Sync {
    /// Makes the memory that instrumented shaders cannot run without, and returns whether there is enough.
    fn provide_for_shaders(&self) -> bool {
        true
    }

    /// Comes before a draw, a dispatch or a trace is recorded.
    fn act(&self, recorder: &mut Recorder, states: &mut PluginStates, action: &Action) {}

    /// Comes before a secondary command buffer is added to a recording.
    fn execute(
        &self,
        recorder: &mut Recorder,
        states: &mut PluginStates,
        secondary: &Arc<Recording>,
    ) {
    }

    /// Follows what a batch changes, before the assumptions of its shaders are judged.
    fn prepare(&self, primaries: &[Arc<Recording>]) {}

    /// May [judge](Submission::judge) them, if it knows more than the descriptors do.
    fn judge(&self, submission: &mut Submission, resources: &Resources, again: RecordAgain<'_>) {}

    /// Comes before the driver gets the batch, once its command buffers are settled.
    fn submit(&self, submission: &mut Submission) -> Result<(), vk::Result> {
        Ok(())
    }

    /// Comes after the driver has refused a submit.
    fn refused(&self, queue: vk::Queue, primaries: &[Arc<Recording>], resources: &Resources) {}

    /// Reports what the device wrote to one chunk.
    fn decode(&self, decoding: &mut Decoding<'_>) {}

    /// Comes after the last of a batch has been decoded.
    fn finish(&self, submission: &Submission, decoder: Decoder<'_>) {}

    /// Frees device memory that it keeps in stock, since the application has run out.
    fn release_memory(&self) {}

    /// Says how far a batch has come that has `later` ones behind it.
    fn explain_unfinished(&self, submission: &Submission, later: usize, finding: &mut Finding) {}

    /// Adds what it knows of a lost device.
    fn explain_loss(&self, decoder: Decoder<'_>, finding: &mut Finding) {}
}
