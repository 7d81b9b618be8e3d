//! What is bound in a command buffer, and the recording that it is making.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use backtrace::Backtrace;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::context::driver::Driver;
use crate::context::kept::KeptObject;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::ffi::deep_copy::NotUnderstood;
use crate::record::action::{BindPoint, FetchLimits};
use crate::record::bind_point::{Bound, Choice, Combinations};
use crate::record::bound_buffers::BoundBuffers;
use crate::record::bound_heaps::BoundHeaps;
use crate::record::judged::SlotSource;
use crate::record::pass_contents::PassContents;
use crate::record::plugin_states::PluginStates;
use crate::record::push_constants::PushConstants;
use crate::record::recording::{Executed, Recording};
use crate::record::storage::Storage;

/// What the application has bound for compute work.
#[derive(Clone, Copy, Default)]
pub(super) enum Compute {
    #[default]
    Nothing,
    Pipeline(vk::Pipeline),
    Shader(vk::ShaderEXT),
}

pub struct Recorder {
    /// Empty between the end of one recording and the beginning of the next.
    pub recording: Recording,
    finished: Option<Arc<Recording>>,
    /// An empty recording that nobody shares, to change places with this one at its end.
    spare: Option<Arc<Recording>>,
    /// How many draws, dispatches and traces there have been.
    pub actions: u32,
    /// For the next draw.
    pub fetch_limits: FetchLimits,
    /// The contents of the render pass that begins next, if they are known.
    pub next_pass: Option<PassContents>,
    pub(super) points: [Bound; BindPoint::ALL.len()],
    pub(super) compute: Compute,
    pub(super) push_constants: PushConstants,
    pub(super) buffers: BoundBuffers,
    pub(super) heaps: BoundHeaps,
    /// The layouts that it has used, so that threads do not contend for the device's entry for a common one. A layout
    /// that is held keeps its handle, so the transcript can name it.
    pub layouts: FxHashMap<vk::PipelineLayout, Arc<PipelineLayout>>,
    /// The same for the render pass of a secondary, which need not be the one that it runs in.
    pub inherited_pass: Option<Arc<KeptObject>>,
    executed: FxHashSet<vk::CommandBuffer>,
    pub(super) combinations: Combinations,
    /// Room for the tables or the route of one command.
    pub(super) tables: Vec<u32>,
    /// The same for where the host finds its sets.
    pub(super) sources: Vec<SlotSource>,
    /// The first structure of which the transcript has no full copy.
    pub not_understood: Option<NotUnderstood>,
}

impl Recorder {
    pub fn new(storage: &Arc<Storage>, handle: vk::CommandBuffer) -> Self {
        Self {
            recording: Recording::new(storage, handle),
            finished: None,
            spare: None,
            actions: 0,
            fetch_limits: FetchLimits::default(),
            next_pass: None,
            points: Default::default(),
            compute: Compute::Nothing,
            push_constants: PushConstants::default(),
            buffers: BoundBuffers::default(),
            heaps: BoundHeaps::default(),
            layouts: FxHashMap::default(),
            inherited_pass: None,
            executed: FxHashSet::default(),
            combinations: Combinations::default(),
            tables: Vec::new(),
            sources: Vec::new(),
            not_understood: None,
        }
    }

    pub fn driver(&self) -> &Arc<Driver> {
        &self.recording.storage.driver
    }

    /// `states` get the memory of the last recording's, unless that is still in use.
    pub fn begin(&mut self, states: &mut PluginStates, is_simultaneous: bool) {
        if let Some(mut last) = self.finished.take()
            && let Some(unshared) = Arc::get_mut(&mut last)
        {
            std::mem::swap(&mut self.recording, unshared);
            *states = std::mem::take(&mut self.recording.states);
            self.spare = Some(last);
        }
        states.clear();
        self.recording.clear();
        self.recording.is_simultaneous = is_simultaneous;
        self.actions = 0;
        self.executed.clear();
        self.combinations.clear();
        self.heaps.clear();
        self.forget_state();
    }

    pub fn end(&mut self, states: &mut PluginStates) {
        self.recording.states = std::mem::take(states);
        let empty = || Arc::new(Recording::new(&self.recording.storage, self.recording.handle));
        let finished = self.finished.insert(self.spare.take().unwrap_or_else(empty));
        std::mem::swap(&mut self.recording, Arc::get_mut(finished).expect("nobody has seen it"));
        self.forget_state();
    }

    pub fn finished(&self) -> Option<&Arc<Recording>> {
        self.finished.as_ref()
    }

    fn forget_state(&mut self) {
        for bound in &mut self.points {
            bound.set_program(None);
            bound.choice = Some(Choice::OWN);
            bound.shader_objects.clear();
            bound.sets.clear();
        }
        self.push_constants.clear();
        self.buffers.bind([]);
        self.heaps.outlast_secondaries();
        self.compute = Compute::Nothing;
    }

    /// Notes a secondary command buffer, after which all bound state is undefined.
    pub fn execute(&mut self, secondary: &Arc<Recording>) {
        let (base, recording) = (self.recording.labels.position(), &mut self.recording);
        for (nested, labels) in secondary.checked() {
            if self.executed.insert(nested.handle) {
                recording
                    .secondaries
                    .push(Executed { recording: nested.clone(), labels: base + labels });
            }
        }
        recording.labels.append(&secondary.labels);
        let judged = secondary.judged_runs().filter(|own| !own.judged.is_empty());
        recording.judged_secondaries.extend(judged.cloned());
        self.forget_state();
    }

    /// Whether its transcript has every command so far.
    #[inline]
    pub fn can_be_recorded_again(&self) -> bool {
        self.not_understood.is_none() && !self.driver().has_unknown_commands.load(Ordering::Relaxed)
    }

    /// Says where the application called the command that is recorded next.
    pub fn set_backtrace(&mut self, backtrace: &Arc<Backtrace>) {
        self.recording.next_backtrace = Some(backtrace.clone());
    }
}
