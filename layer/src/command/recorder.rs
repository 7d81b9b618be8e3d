//! The state of a command buffer while it is recorded.

use std::ffi::CStr;
use std::sync::Arc;

use ash::vk::{self, Handle, ShaderStageFlags as Stages};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::bound_buffers::{BoundBuffers, DescriptorBuffer};
use super::bound_heaps::BoundHeaps;
use super::bound_sets::{BoundSets, Target};
use super::draw_state::{DrawState, Supply};
use super::inspector::{Compute, Inspector, Surroundings};
use super::labels::Labels;
use super::push_constants::PushConstants;
use super::recording::{Command, Executed, Recording, Route, SetSource};
use super::route::RouteWords;
use super::storage::Storage;
use super::transitions::Transitions;
use crate::context::registry::Registry;
use crate::descriptors::descriptor::Run;
use crate::descriptors::descriptor_set::DescriptorSet;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::resources::render_pass::{Framebuffer, RenderPass};
use crate::resources::resource::Resources;
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::program::Program;
use crate::shaders::twin::{BYTES_ARE_TAKEN, Part};

/// The device's objects that commands name.
#[derive(Default)]
pub struct Objects {
    pub resources: Resources,
    pub sets: Registry<vk::DescriptorSet, Arc<DescriptorSet>>,
    pub layouts: Registry<vk::PipelineLayout, Arc<PipelineLayout>>,
    pub render_passes: Registry<vk::RenderPass, Arc<RenderPass>>,
    pub framebuffers: Registry<vk::Framebuffer, Arc<Framebuffer>>,
}

/// A bind point whose shaders can be checked.
#[derive(Clone, Copy)]
pub struct BindPoint(usize);

impl BindPoint {
    pub const GRAPHICS: Self = Self(0);
    pub const COMPUTE: Self = Self(1);
    pub const RAY_TRACING_KHR: Self = Self(2);
    const ALL: [vk::PipelineBindPoint; 3] = [
        vk::PipelineBindPoint::GRAPHICS,
        vk::PipelineBindPoint::COMPUTE,
        vk::PipelineBindPoint::RAY_TRACING_KHR,
    ];

    pub fn of(point: vk::PipelineBindPoint) -> Option<Self> {
        Self::ALL.iter().position(|&known| known == point).map(Self)
    }

    /// The bind points that have any of `stages`.
    pub fn with(stages: Stages) -> impl Iterator<Item = Self> {
        let graphics = Stages::ALL_GRAPHICS | Stages::TASK_EXT | Stages::MESH_EXT;
        let owned = [graphics, Stages::COMPUTE, crate::context::driver::RAY_STAGES];
        (0..owned.len()).filter(move |&point| owned[point].intersects(stages)).map(Self)
    }
}

#[derive(Default)]
struct Bound {
    /// The pipeline. With shader objects, what they make together, once a command has needed it.
    program: Option<Arc<Program>>,
    /// Its place in the recording, once a command has run it.
    recorded_as: Option<u32>,
    shader_objects: Vec<(Stages, Arc<Program>)>,
    sets: BoundSets,
    /// Whether the driver may have unchecked twins bound in their place.
    has_twins: bool,
}

/// What generated commands are to run.
pub enum Generated {
    Checked,
    /// The application's own objects, which have no checks.
    AsGiven,
    Twins,
}

impl Bound {
    /// Binds the unchecked twins of what the application has bound, or else takes them away again.
    fn bind_twins(&mut self, Target { driver, commands, point }: Target<'_>, is_plain: bool) {
        if !(std::mem::replace(&mut self.has_twins, is_plain) || is_plain) {
            return;
        }
        let chosen = |program: &Program| {
            program.part.twins.map(|twins| if is_plain { twins.plain } else { twins.checked })
        };
        // SAFETY: the application has bound each of these, or its twin, which is made as it is.
        unsafe {
            for (stage, shader) in
                self.shader_objects.iter().filter_map(|(stage, own)| Some((stage, chosen(own)?)))
            {
                (driver.next.bind_shaders)(commands, 1, stage, &Handle::from_raw(shader));
            }
            let pipeline = self.program.as_deref().filter(|_| self.shader_objects.is_empty());
            if let Some(pipeline) = pipeline.and_then(chosen) {
                (driver.next.bind_pipeline)(commands, point, Handle::from_raw(pipeline));
            }
        }
    }
}

pub struct Recorder {
    /// Empty between the end of one recording and the beginning of the next.
    recording: Recording,
    finished: Option<Arc<Recording>>,
    actions: u32,
    points: [Bound; BindPoint::ALL.len()],
    push_constants: PushConstants,
    buffers: BoundBuffers,
    heaps: BoundHeaps,
    /// Saves threads from meeting at the device's entry for a layout that all of them use.
    /// A layout that is held keeps its handle.
    layouts: FxHashMap<vk::PipelineLayout, Arc<PipelineLayout>>,
    executed: FxHashSet<vk::CommandBuffer>,
    combinations: Combinations,
    pub around: Surroundings,
    pub draws: DrawState,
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
            finished,
            actions,
            points,
            push_constants,
            layouts,
            executed,
            combinations,
        }
    }

    pub fn begin(&mut self, is_simultaneous: bool) {
        if let Some(unshared) = self.finished.take().and_then(Arc::into_inner) {
            self.recording = unshared;
        }
        self.recording.clear();
        self.recording.is_simultaneous = is_simultaneous;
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
        let empty = Recording::new(&self.recording.storage, self.recording.handle);
        self.finished = Some(Arc::new(std::mem::replace(&mut self.recording, empty)));
        self.forget_state();
        is_whole
    }

    pub fn finished(&self) -> Option<&Arc<Recording>> {
        self.finished.as_ref()
    }

    fn forget_state(&mut self) {
        for bound in &mut self.points {
            (bound.program, bound.recorded_as, bound.has_twins) = (None, None, false);
            bound.shader_objects.clear();
            bound.sets.clear();
        }
        self.push_constants.clear();
        self.buffers.bind([]);
        self.heaps.outlast_secondaries();
        self.layouts.clear();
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
        let locations = programs.fold(0, |bits, program| bits | program.vertex_locations);
        self.draws.supplies(locations).filter(|supply| supply.binding.is_divided()).collect()
    }

    /// Comes before the application binds a heap or pushes data, which undoes the other models' state.
    pub fn heaps(&mut self) -> &mut BoundHeaps {
        self.points.iter_mut().for_each(|bound| bound.sets.clear());
        self.push_constants.clear();
        self.buffers.bind([]);
        &mut self.heaps
    }

    /// Comes before the application changes that other state, which undoes the heaps.
    fn leave_heaps(&mut self) {
        self.heaps.clear();
        self.buffers.restore(&self.recording.storage.driver, self.recording.handle);
    }

    pub fn bind_buffers(&mut self, buffers: impl Iterator<Item = DescriptorBuffer>) {
        self.heaps.clear();
        self.buffers.bind(buffers);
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
        self.recording.mark(name, None, false);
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
            self.recording.marks.append(&secondary, base);
            self.recording.labels.append(&secondary.labels);
            self.around.execute(&mut self.recording, &secondary);
            self.recording.transfers.append(&secondary.transfers);
            self.recording.follow_layouts(self.actions, &secondary);
        }
        self.forget_state();
    }

    pub fn bind_pipeline(&mut self, point: BindPoint, program: Option<Arc<Program>>) {
        let bound = &mut self.points[point.0];
        (bound.program, bound.recorded_as, bound.has_twins) = (program, None, false);
        bound.shader_objects.clear();
    }

    pub fn bind_shader(&mut self, stage: Stages, program: Option<Arc<Program>>) {
        for point in BindPoint::with(stage) {
            let bound = &mut self.points[point.0];
            (bound.program, bound.recorded_as) = (None, None);
            bound.shader_objects.retain(|(other, _)| *other != stage);
            bound.shader_objects.extend(program.clone().map(|program| (stage, program)));
        }
    }

    pub fn bind_sets(
        &mut self,
        objects: &Objects,
        point: BindPoint,
        layout: vk::PipelineLayout,
        first: u32,
        sets: &[vk::DescriptorSet],
        offsets: &[u32],
    ) {
        self.leave_heaps();
        let Some(layout) = cached(&mut self.layouts, objects, layout) else { return };
        let (bound, kept) = (&mut self.points[point.0].sets, &mut self.recording.dynamic_offsets);
        let mut from = kept.len() as u32;
        kept.extend_from_slice(offsets);
        for (number, &handle) in (first..).zip(sets) {
            let known = objects.sets.with(handle, |set| {
                let to = from.saturating_add(set.layout.dynamic_count).min(kept.len() as u32);
                bound.bind(layout, number, handle, set, (std::mem::replace(&mut from, to), to));
            });
            if known.is_none() {
                bound.unbind(layout, number);
            }
        }
    }

    pub fn bind_descriptor_buffers(
        &mut self,
        objects: &Objects,
        point: BindPoint,
        layout: vk::PipelineLayout,
        sets: impl Iterator<Item = (u32, Option<(u32, u64)>)>,
    ) {
        self.leave_heaps();
        if let Some(layout) = cached(&mut self.layouts, objects, layout) {
            sets.for_each(|(number, place)| {
                self.points[point.0].sets.bind_buffer(layout, number, place)
            });
        }
    }

    /// Comes before the application's push is passed on.
    pub fn push_descriptors(
        &mut self,
        objects: &Objects,
        point: BindPoint,
        layout: vk::PipelineLayout,
        set: u32,
        runs: impl Iterator<Item = Run>,
    ) {
        self.leave_heaps();
        if let Some(layout) = cached(&mut self.layouts, objects, layout) {
            self.points[point.0].sets.push(
                target(&self.recording, point),
                layout,
                set,
                runs,
                &objects.resources,
            );
        }
    }

    /// Returns the stages that the push must name in the extended layout.
    pub fn push_constants(
        &mut self,
        objects: &Objects,
        layout: vk::PipelineLayout,
        stages: Stages,
        offset: u32,
        bytes: &[u8],
    ) -> Stages {
        self.leave_heaps();
        let Some(layout) = cached(&mut self.layouts, objects, layout) else { return stages };
        let stages = layout.stages_to_push(stages, offset);
        self.push_constants.keep(layout, stages, offset, bytes);
        stages
    }

    /// Comes before generated commands, which may run any member of `set`.
    /// `pushes_last_bytes` says that their tokens push to where the address of a record goes.
    pub fn act_generated(
        &mut self,
        point: BindPoint,
        name: &'static CStr,
        set: Option<Arc<ExecutionSet>>,
        pushes_last_bytes: bool,
    ) -> Generated {
        let bound = &mut self.points[point.0];
        let own = bound
            .program
            .clone()
            .or_else(|| combined(&mut self.combinations, &bound.shader_objects));
        let Some(own) = own else {
            self.act(point, name);
            return Generated::AsGiven;
        };
        // A member that needs those bytes may be written to a set after this.
        let may_clash = set.as_ref().map_or(own.clashes(), |set| set.twin.is_some());
        if may_clash && (pushes_last_bytes || self.heaps.fills(&own.layout)) {
            self.act_with(point, name, Some(BYTES_ARE_TAKEN));
            return Generated::Twins;
        }
        let Some(set) = set else {
            self.act(point, name);
            return match self.points[point.0].has_twins {
                true => Generated::Twins,
                false if own.is_checked() => Generated::Checked,
                false => Generated::AsGiven,
            };
        };
        bound.bind_twins(target(&self.recording, point), false);
        (bound.program, bound.recorded_as) = (Some(set.program(&own)), None);
        let place = self.recording.commands.len();
        self.act(point, name);
        if place < self.recording.commands.len() {
            self.recording.generated.push((place, set));
        }
        let bound = &mut self.points[point.0];
        (bound.program, bound.recorded_as) = (Some(own), None);
        Generated::Checked
    }

    /// Comes before a draw, a dispatch or a trace: puts back what the layer has
    /// disturbed, and if the shaders are checked, gives them a record.
    pub fn act(&mut self, point: BindPoint, name: &'static CStr) {
        self.act_with(point, name, None);
    }

    /// `why_plain` is a reason to run the unchecked twins.
    fn act_with(&mut self, point: BindPoint, name: &'static CStr, why_plain: Option<&'static str>) {
        self.actions += 1;
        let first_instance = self.draws.first_instance.take();
        self.recording.mark(name, Some(self.actions), point.0 == BindPoint::GRAPHICS.0);
        let Self { recording, push_constants, points, combinations, buffers, heaps, .. } = self;
        let bound = &mut points[point.0];
        if bound.program.is_none() {
            bound.program = combined(combinations, &bound.shader_objects);
        }
        let clashes = |own: &Program| own.clashes() && heaps.fills(&own.layout);
        let why_plain =
            why_plain.or(bound.program.as_deref().is_some_and(clashes).then_some(BYTES_ARE_TAKEN));
        let is_plain = why_plain.is_some();
        why_plain.inspect(|why| {
            recording.storage.driver.voice.unchecked("some commands run without checks", why)
        });
        bound.bind_twins(target(recording, point), is_plain);
        let Bound { program, recorded_as, sets, .. } = bound;
        let Some(program) = program else { return };
        let layout = &*program.layout;
        let Target { driver, commands, .. } = target(recording, point);
        if layout.is_for_heaps {
            heaps.restore(driver, commands);
        } else {
            buffers.restore(driver, commands);
            sets.restore(target(recording, point), layout, &recording.dynamic_offsets);
            push_constants.restore(driver, commands, layout);
        }
        if is_plain || !program.is_checked() || !(layout.has_reserved_set || program.is_addressed) {
            return if layout.is_for_heaps {
                heaps.restore_data(driver, commands)
            };
        }

        let recorded_as = *recorded_as.get_or_insert_with(|| {
            recording.programs.push(program.clone());
            recording.programs.len() as u32 - 1
        });
        let command = Command { program: recorded_as, ..recording.command(name, self.actions) };
        if program.vertex_locations != 0 || program.is_open() {
            let fetch = self.draws.changed_fetch(program.vertex_locations, first_instance);
            recording.fetches.extend(fetch.map(|fetch| (self.actions, fetch)));
        }
        let route = if program.is_addressed {
            let mut route = RouteWords::new(&recording.storage);
            if layout.is_for_heaps {
                for place in heaps.places() {
                    route.add_place(place);
                    recording.sets.push(SetSource::Stored(place));
                }
            } else {
                sets.places(program, buffers, recording, &mut route);
            }
            match program.is_displaced {
                true if layout.is_for_heaps => route.add_pushed(&heaps.data, layout.push_bytes),
                true => route.add_pushed(&push_constants.bytes(layout), layout.push_bytes),
                false => {}
            }
            recording.add(command, program, &route.words)
        } else {
            let tables = sets.tables(program, recording);
            recording.add(command, program, &tables)
        };
        let route = route.or_else(|| {
            let storage = &recording.storage;
            storage.driver.voice.unchecked(
                "some commands run without checks",
                "there is no memory or descriptor set left for their records",
            );
            let set = storage.idle_set(program.prints)?;
            Some(Route {
                set,
                place: 0,
                address: if program.is_addressed { storage.idle_address()? } else { 0 },
            })
        });
        let (Some(route), target) = (route, target(recording, point)) else { return };
        let Target { driver, commands, .. } = target;
        if let Some(push) = layout.address_push.filter(|_| layout.is_for_heaps) {
            heaps.push_over(driver, commands, push.offset, &route.address.to_ne_bytes());
            points.iter_mut().for_each(|bound| bound.sets.disturb_all());
            push_constants.overwrite(0);
            return buffers.disturb();
        }
        if heaps.are_in_place() {
            sets.disturb_all();
        }
        heaps.disturb();
        if let Some(push) = layout.address_push.filter(|_| program.is_addressed) {
            let address = route.address.to_ne_bytes();
            // SAFETY: the layout has these bytes for these stages.
            unsafe {
                driver.vk.cmd_push_constants(
                    commands,
                    layout.handle,
                    push.stages,
                    push.offset,
                    &address,
                )
            };
            push_constants.overwrite(push.offset);
            return push_constants.disturb(layout);
        }
        sets.bind_reserved(target, layout, route.set);
        if let Some(push) = layout.record_push.filter(|_| program.any_reads_push_constant) {
            // SAFETY: the layout has this word for these stages.
            unsafe {
                target.driver.vk.cmd_push_constants(
                    target.commands,
                    layout.handle,
                    push.stages,
                    push.offset,
                    &route.place.to_ne_bytes(),
                )
            };
            push_constants.disturb(layout);
        }
    }
}

fn target(recording: &Recording, point: BindPoint) -> Target<'_> {
    Target {
        driver: &recording.storage.driver,
        commands: recording.handle,
        point: BindPoint::ALL[point.0],
    }
}

fn cached<'a>(
    cache: &'a mut FxHashMap<vk::PipelineLayout, Arc<PipelineLayout>>,
    objects: &Objects,
    handle: vk::PipelineLayout,
) -> Option<&'a Arc<PipelineLayout>> {
    Some(match cache.entry(handle) {
        std::collections::hash_map::Entry::Occupied(entry) => entry.into_mut(),
        std::collections::hash_map::Entry::Vacant(entry) => {
            entry.insert(objects.layouts.get(handle)?)
        }
    })
}

/// The programs of shader objects that were bound together, by the addresses of their own.
type Combinations = FxHashMap<SmallVec<[usize; 4]>, Arc<Program>>;

/// The program of shader objects that are bound together. Their layouts are all alike.
fn combined(
    known: &mut Combinations,
    shader_objects: &[(Stages, Arc<Program>)],
) -> Option<Arc<Program>> {
    let mut programs = shader_objects.iter().map(|(_, program)| program);
    if shader_objects.len() < 2 {
        return programs.next().cloned();
    }
    let key = programs.clone().map(|program| Arc::as_ptr(program).addr()).collect();
    let blocks_address = programs.clone().any(|program| program.part.blocks_address);
    let part = Part { blocks_address, twins: None };
    let shaders = programs.flat_map(|program| program.shaders.iter().cloned());
    Some(
        known
            .entry(key)
            .or_insert_with(|| Program::of_part(shader_objects[0].1.layout.clone(), shaders, part))
            .clone(),
    )
}
