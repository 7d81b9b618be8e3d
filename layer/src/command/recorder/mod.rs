//! The state of a command buffer while it is recorded.

mod actions;
mod again;
mod binds;
mod forms;

use std::ffi::CStr;
use std::sync::Arc;

use ash::vk;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::actions::Generated;
use super::bind_point::{BindPoint, Bound, Choice, Combinations};
use super::bound_buffers::BoundBuffers;
use super::bound_heaps::BoundHeaps;
use super::draw_state::{DrawState, Supply};
use super::inspector::Inspector;
use super::judged::Source;
use super::labels::Labels;
use super::marks::{Milestone, Runs};
use super::push_constants::PushConstants;
use super::recording::{Executed, Recording};
use super::storage::Storage;
use super::surroundings::{Compute, Surroundings};
use super::transitions::Transitions;
use crate::context::kept::Kept;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::resources::resource::Resource;
use crate::vulkan::deep_copy::NotUnderstood;

pub struct Recorder {
    /// Empty between the end of one recording and the beginning of the next.
    recording: Recording,
    finished: Option<Arc<Recording>>,
    /// An empty recording that nobody shares, to change places with this one at its end.
    spare: Option<Arc<Recording>>,
    actions: u32,
    points: [Bound; BindPoint::ALL.len()],
    push_constants: PushConstants,
    buffers: BoundBuffers,
    heaps: BoundHeaps,
    /// Saves threads from meeting at the device's entry for a layout that all of them use.
    /// A layout that is held keeps its handle, so the transcript can name it.
    layouts: FxHashMap<vk::PipelineLayout, Arc<PipelineLayout>>,
    /// The same for the render pass of a secondary, which need not be the one that it runs in.
    pub inherited_pass: Option<Arc<Kept>>,
    executed: FxHashSet<vk::CommandBuffer>,
    combinations: Combinations,
    /// Room for the tables or the route of one command.
    tables: Vec<u32>,
    /// The same for where the host finds its sets.
    sources: Vec<Source>,
    pub around: Surroundings,
    pub draws: DrawState,
    /// The first structure of which the transcript has no full copy.
    pub not_understood: Option<NotUnderstood>,
}

impl Recorder {
    pub fn new(storage: &Arc<Storage>, handle: vk::CommandBuffer) -> Self {
        let (finished, actions, points, push_constants, layouts, executed, combinations) =
            Default::default();
        Self {
            recording: Recording::new(storage, handle),
            around: Surroundings::default(),
            draws: DrawState::default(),
            buffers: BoundBuffers::default(),
            heaps: BoundHeaps::default(),
            tables: Vec::new(),
            sources: Vec::new(),
            spare: None,
            inherited_pass: None,
            not_understood: None,
            finished,
            actions,
            points,
            push_constants,
            layouts,
            executed,
            combinations,
        }
    }

    pub fn begin(&mut self, is_secondary: bool, is_simultaneous: bool) {
        if let Some(mut last) = self.finished.take()
            && let Some(unshared) = Arc::get_mut(&mut last)
        {
            std::mem::swap(&mut self.recording, unshared);
            self.spare = Some(last);
        }
        self.recording.clear();
        self.recording.is_simultaneous = is_simultaneous;
        self.recording.marks.runs = match (is_simultaneous, is_secondary) {
            (false, _) => Runs::OneAtATime,
            (true, false) => Runs::Repeatedly,
            (true, true) => Runs::Untold,
        };
        self.actions = 0;
        self.executed.clear();
        self.combinations.clear();
        self.around.begin();
        self.heaps.clear();
        self.forget_state();
    }

    /// Returns whether the recording does all that the application asked.
    pub fn end(&mut self) -> bool {
        self.around.end(&mut self.recording);
        let is_whole = !self.recording.lacks_memory;
        let empty = || Arc::new(Recording::new(&self.recording.storage, self.recording.handle));
        let finished = self.finished.insert(self.spare.take().unwrap_or_else(empty));
        std::mem::swap(&mut self.recording, Arc::get_mut(finished).expect("nobody has seen it"));
        self.forget_state();
        is_whole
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
        self.around.compute = Compute::Nothing;
        self.draws.clear();
    }

    /// For work beside the command that is recorded next.
    pub fn inspector(&mut self) -> Inspector<'_> {
        let Self { around, recording, push_constants, heaps, actions, .. } = self;
        Inspector {
            around,
            recording,
            push_constants,
            heaps,
            next_action: *actions + 1,
            has_copy: false,
        }
    }

    /// The vertex bindings that have a divisor and can run out in the next draw.
    pub fn divided_supplies(&self) -> Vec<Supply> {
        let Bound { program, shader_objects, .. } = &self.points[BindPoint::GRAPHICS.0];
        let programs = program.iter().chain(shader_objects.iter().map(|(_, program)| program));
        let locations = programs
            .fold(0, |bits, program| bits | program.vertex_locations | program.assumed_locations);
        self.draws.supplies(locations).filter(|supply| supply.binding.is_divided()).collect()
    }

    /// Notes a command that makes `structure` one of `level`, which is generic if it is not known.
    pub fn build(&mut self, structure: Arc<Resource>, level: vk::AccelerationStructureTypeKHR) {
        self.recording.built.push((structure, level));
    }

    pub fn labels(&mut self) -> &mut Labels {
        &mut self.recording.labels
    }

    /// The layout transitions, and how many commands the next one comes after.
    pub fn transitions(&mut self) -> (&mut Transitions, u32) {
        (&mut self.recording.transitions, self.actions)
    }

    /// Comes before work that has no number: a build, or a render pass that is not resumed.
    pub fn mark(&mut self, name: &'static CStr) {
        self.mark_numbered(name, None, false);
    }

    #[inline]
    fn mark_numbered(&mut self, name: &'static CStr, number: Option<u32>, is_draw: bool) {
        let Recording { storage, handle, application_handle, labels, marks, .. } =
            &mut self.recording;
        let before =
            Milestone { commands: *application_handle, name, number, labels: labels.position() };
        marks.mark((&storage.driver, &storage.marks), *handle, before, is_draw);
    }

    /// Notes secondary command buffers, after which all bound state is undefined.
    pub fn execute(&mut self, secondaries: impl Iterator<Item = Arc<Recording>>) {
        for secondary in secondaries {
            let base = self.recording.labels.position();
            let nested =
                secondary.secondaries.iter().map(|nested| (&nested.recording, nested.labels));
            for (recording, labels) in std::iter::once((&secondary, 0)).chain(nested) {
                if recording.has_checks() && self.executed.insert(recording.handle) {
                    self.recording
                        .secondaries
                        .push(Executed { recording: recording.clone(), labels: base + labels });
                }
            }
            self.recording.marks.append(&secondary.marks, base);
            self.recording.labels.append(&secondary.labels);
            self.around.execute(&mut self.recording, &secondary);
            self.recording.transfers.append(&secondary.transfers);
            self.recording.built.extend_from_slice(&secondary.built);
            self.recording.follow_secondary(self.actions, &secondary);
        }
        self.forget_state();
    }
}
