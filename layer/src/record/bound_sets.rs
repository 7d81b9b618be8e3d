//! The descriptor sets at one bind point, as the application believes them to be.
//!
//! Binding the reserved set disturbs each set that was bound through a layout
//! that is not compatible, such as a longer one. Those are bound again before the
//! next command that could use them. The application's binds disturb the
//! reserved set in turn.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::SET_UNTRACKED;

use super::action::BindPoint;
use super::bound_buffers::BoundBuffers;
use super::judged::{Judged, SlotSource};
use super::push_descriptors::PushDescriptors;
use super::recording::{Recording, SetSource};
use super::route::RouteWords;
use crate::context::debug_output::ObjectId;
use crate::context::driver::Driver;
use crate::descriptors::descriptor::Run;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::descriptors::sets::SetSummary;
use crate::resources::resource::Resource;
use crate::shaders::program::Program;

#[derive(Clone, Copy)]
enum SetBinding {
    /// A set, its table, and its range of the recording's dynamic offsets.
    Set {
        handle: vk::DescriptorSet,
        table: u32,
        offsets: (u32, u32),
    },
    Pushed,
    /// A descriptor buffer and an offset into it, or `None` for embedded samplers.
    Buffer(Option<(u32, u64)>),
}

#[derive(Clone, Copy)]
struct BoundSet {
    holding: SetBinding,
    /// Hashes of the pipeline layout that it was bound through, and of the shape of its table.
    compatibility: u64,
    shape: u64,
    is_disturbed: bool,
}

/// Where commands are recorded.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub driver: &'a Driver,
    pub commands: vk::CommandBuffer,
    pub point: vk::PipelineBindPoint,
}

#[derive(Default)]
pub struct BoundSets {
    slots: Vec<Option<BoundSet>>,
    pushed: PushDescriptors,
    /// The reserved set, if it is still bound, and the id of the layout that it was bound through.
    reserved: Option<(vk::DescriptorSet, u64)>,
}

impl<'a> Target<'a> {
    pub fn new(point: BindPoint, recording: &'a Recording) -> Self {
        let point = BindPoint::ALL[point.0];
        Self { driver: &recording.storage.driver, commands: recording.handle, point }
    }
}

impl BoundSets {
    pub fn clear(&mut self) {
        self.slots.clear();
        self.reserved = None;
    }

    /// Notes a set that the application binds. `offsets` is where its dynamic offsets were kept.
    #[inline]
    pub fn bind(
        &mut self,
        layout: &PipelineLayout,
        number: u32,
        handle: vk::DescriptorSet,
        SetSummary { table, shape, .. }: SetSummary,
        offsets: (u32, u32),
    ) {
        self.place(layout, number, Some((SetBinding::Set { handle, table, offsets }, shape)));
    }

    pub fn bind_buffer(&mut self, layout: &PipelineLayout, number: u32, place: Option<(u32, u64)>) {
        self.place(layout, number, Some((SetBinding::Buffer(place), 0)));
    }

    /// Notes that the application binds a null set.
    pub fn unbind(&mut self, layout: &PipelineLayout, number: u32) {
        self.place(layout, number, None);
    }

    pub fn push<'r>(
        &mut self,
        target: Target<'_>,
        layout: &PipelineLayout,
        number: u32,
        runs: impl Iterator<Item = Run<'r>>,
        find: impl Fn(ObjectId) -> Option<Arc<Resource>>,
    ) {
        let Some(Some(set_layout)) = layout.sets.get(number as usize) else { return };
        let earlier = self.slots.get(number as usize).copied().flatten();
        match earlier.filter(|slot| {
            matches!(slot.holding, SetBinding::Pushed) && is_compatible(slot, layout, number)
        }) {
            // This push adds to those before it, so they must be there.
            Some(slot) if slot.is_disturbed => self.push_again(target, layout, number),
            Some(_) => {}
            None => {
                for slot in &mut self.slots {
                    slot.take_if(|slot| matches!(slot.holding, SetBinding::Pushed));
                }
                self.pushed.restart(set_layout);
            }
        }
        runs.for_each(|run| self.pushed.push(run, &find));
        self.place(layout, number, Some((SetBinding::Pushed, set_layout.shape)));
    }

    /// Gives the driver what was pushed to the set `number`.
    pub fn push_again(&self, target: Target<'_>, layout: &PipelineLayout, number: u32) {
        self.pushed.replay(target.driver, target.commands, target.point, layout.handle, number);
    }

    #[inline(always)]
    fn place(&mut self, layout: &PipelineLayout, number: u32, holding: Option<(SetBinding, u64)>) {
        let Some(&compatibility) = layout.compatibility.get(number as usize) else { return };
        let number = number as usize;
        if self.slots.len() <= number {
            self.slots.resize(number + 1, None);
        }
        let slot = holding.map(|(holding, shape)| BoundSet {
            holding,
            compatibility,
            shape,
            is_disturbed: false,
        });
        // The application replaces a set that it believes is there; the driver may see that as a change of layout.
        if std::mem::replace(&mut self.slots[number], slot).is_some_and(|old| old.is_disturbed) {
            self.slots[number + 1..]
                .iter_mut()
                .flatten()
                .for_each(|later| later.is_disturbed = true);
        }
        self.reserved.take_if(|(_, id)| *id != layout.id);
    }

    /// Binds again what the layer disturbed and a pipeline with `layout` may need.
    #[inline]
    pub fn restore(
        &mut self,
        target: Target<'_>,
        layout: &PipelineLayout,
        dynamic_offsets: &[u32],
    ) {
        if self.slots.iter().flatten().any(|slot| slot.is_disturbed) {
            self.bind_again(target, layout, dynamic_offsets);
        }
    }

    fn bind_again(&mut self, target: Target<'_>, layout: &PipelineLayout, dynamic_offsets: &[u32]) {
        let usable =
            (0..).zip(&self.slots).filter_map(|(number, slot)| Some((number, slot.as_ref()?)));
        let needed = usable
            .filter(|(number, slot)| is_compatible(slot, layout, *number))
            .skip_while(|(_, slot)| !slot.is_disturbed);
        let mut has_bound = false;
        for (number, slot) in needed {
            let Target { driver, commands, point } = target;
            match slot.holding {
                SetBinding::Pushed => self.push_again(target, layout, number),
                // SAFETY: the application made this call, or its newer form, through a compatible layout.
                SetBinding::Buffer(place) => unsafe {
                    match place {
                        Some((buffer, offset)) => {
                            driver.next.cmd_set_descriptor_buffer_offsets_ext(
                                commands,
                                point,
                                layout.handle,
                                number,
                                1,
                                &buffer,
                                &offset,
                            )
                        }
                        None => driver.next.cmd_bind_descriptor_buffer_embedded_samplers_ext(
                            commands,
                            point,
                            layout.handle,
                            number,
                        ),
                    }
                },
                SetBinding::Set { handle, offsets: (from, to), .. } => {
                    let offsets = &dynamic_offsets[from as usize..to as usize];
                    // SAFETY: the application bound this set through a compatible layout.
                    unsafe {
                        driver.vk.cmd_bind_descriptor_sets(
                            commands,
                            point,
                            layout.handle,
                            number,
                            &[handle],
                            offsets,
                        )
                    };
                }
            }
            has_bound = true;
        }
        if has_bound {
            self.reserved = None;
            self.disturb(layout);
        }
    }

    /// Notes that the layer has bound through `layout`, with all that is compatible in place.
    fn disturb(&mut self, layout: &PipelineLayout) {
        for (number, slot) in (0..).zip(&mut self.slots) {
            slot.iter_mut()
                .for_each(|slot| slot.is_disturbed = !is_compatible(slot, layout, number));
        }
    }

    /// With multiview, each subpass begins with nothing bound.
    pub fn forget_reserved(&mut self) {
        self.reserved = None;
    }

    /// Notes that the layer has pushed data, which undoes every set.
    pub fn disturb_all(&mut self) {
        self.reserved = None;
        self.slots.iter_mut().flatten().for_each(|slot| slot.is_disturbed = true);
    }

    pub fn bind_reserved(
        &mut self,
        target: Target<'_>,
        layout: &PipelineLayout,
        set: vk::DescriptorSet,
    ) {
        let Target { driver, commands, point } = target;
        if self.reserved.replace((set, layout.id)) != Some((set, layout.id)) {
            // SAFETY: the layout of a checked program has the reserved set.
            unsafe {
                driver.vk.cmd_bind_descriptor_sets(
                    commands,
                    point,
                    layout.handle,
                    driver.reserved_set,
                    &[set],
                    &[],
                )
            };
            self.disturb(layout);
        }
    }

    /// What is bound as the set `number` of `layout`.
    #[inline]
    fn holding(&self, layout: &PipelineLayout, number: usize) -> Option<SetBinding> {
        let (slot, own) = (self.slots.get(number)?.as_ref()?, layout.sets[number].as_ref()?);
        (own.shape == slot.shape).then_some(slot.holding)
    }

    /// Adds to `sources` where the host finds each set of `layout`.
    #[inline]
    pub fn sources(
        &mut self,
        layout: &PipelineLayout,
        judged: &mut Judged,
        sources: &mut Vec<SlotSource>,
    ) {
        sources.extend((0..layout.sets.len()).map(|number| match self.holding(layout, number) {
            Some(SetBinding::Set { handle, .. }) => SlotSource::Set(handle),
            Some(SetBinding::Pushed) => SlotSource::Pushed(self.pushed.source(judged)),
            Some(SetBinding::Buffer(_)) | None => SlotSource::Unknown,
        }));
    }

    /// Adds the table of each set of `program` to `tables`, and where they came from to `recording`.
    pub fn tables(&mut self, program: &Program, recording: &mut Recording, tables: &mut Vec<u32>) {
        for number in 0..program.layout.sets.len() {
            let (table, source) = match self.holding(&program.layout, number) {
                _ if program.checked_sets & 1 << number == 0 => (SET_UNTRACKED, SetSource::Unknown),
                Some(SetBinding::Set { handle, table, offsets }) => {
                    tables.push(table);
                    recording.sets.push(SetSource::Bound(handle, offsets.0));
                    continue;
                }
                Some(SetBinding::Pushed) => self.pushed.snapshot(recording),
                Some(SetBinding::Buffer(_)) | None => unknown(program, recording, number),
            };
            tables.push(table);
            recording.sets.push(source);
        }
    }

    /// Adds the place of each set of `program`, which uses descriptor buffers, to `route`.
    pub fn places(
        &mut self,
        program: &Program,
        buffers: &BoundBuffers,
        recording: &mut Recording,
        route: &mut RouteWords,
    ) {
        let model = recording.storage.driver.capabilities.descriptor_buffers.as_ref();
        let alignment = model.map_or(4, |model| model.offset_alignment);
        for (number, layout) in program.layout.sets.iter().enumerate() {
            let slot = self.slots.get(number).copied().flatten();
            let (table, source) = match slot.map(|slot| (slot.holding, slot.shape)) {
                _ if program.checked_sets & 1 << number == 0 => (SET_UNTRACKED, SetSource::Unknown),
                Some((SetBinding::Buffer(None), _)) => (SET_UNTRACKED, SetSource::Unknown),
                Some((SetBinding::Buffer(Some((index, offset))), _))
                    if let Some(place) = buffers.place(index, offset, alignment) =>
                {
                    (SET_UNTRACKED, SetSource::Stored(place))
                }
                Some((SetBinding::Pushed, shape))
                    if layout.as_ref().is_some_and(|own| own.shape == shape) =>
                {
                    self.pushed.snapshot(recording)
                }
                _ => unknown(program, recording, number),
            };
            match source {
                SetSource::Stored(place) => route.add_place(place),
                _ => route.add_table(table),
            }
            recording.sets.push(source);
        }
    }
}

#[cold]
fn unknown(program: &Program, recording: &Recording, number: usize) -> (u32, SetSource) {
    // It is not known which sets the members of an execution set use.
    if program.is_open() {
        return (SET_UNTRACKED, SetSource::Unknown);
    }
    let why =
        format!("a shader uses set {number}, and no set with its pipeline's layout is bound there");
    recording.storage.driver.debug.unchecked("accesses to a descriptor set pass every check", &why);
    (SET_UNTRACKED, SetSource::Unknown)
}

fn is_compatible(slot: &BoundSet, layout: &PipelineLayout, number: u32) -> bool {
    layout.compatibility.get(number as usize) == Some(&slot.compatibility)
}
