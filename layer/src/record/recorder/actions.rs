//! What goes before a draw, a dispatch or a trace: its state is put back, and its shaders get a record.

use std::sync::Arc;

use vksan_glsl_helpers::layout::RECORD_SETS;

use super::state::Recorder;
use crate::descriptors::pipeline_layout::{LINEAR_STOPPER, PipelineLayout, RecordPush};
use crate::record::action::{BindPoint, RecordedCommand};
use crate::record::bind_point::Choice;
use crate::record::bound_sets::Target;
use crate::record::recording::{Recording, SetSource};
use crate::record::route::RouteWords;
use crate::record::storage::RecordAccess;
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::fallback::BYTES_ARE_TAKEN;
use crate::shaders::forms::{Form, NotMade};
use crate::shaders::program::Program;

const UNCHECKED: &str = "some commands run without checks";

/// What generated commands are to run.
pub enum Generated {
    Checked,
    /// The application's own objects, which have no checks.
    AsGiven,
    Unchecked,
}

impl Recorder {
    /// Comes before generated commands, which may run any member of `set`.
    /// `pushes_last_bytes` says that their tokens push to where the address of a record goes.
    pub fn act_generated(
        &mut self,
        point: BindPoint,
        name: &'static str,
        set: Option<Arc<ExecutionSet>>,
        pushes_last_bytes: bool,
    ) -> Generated {
        let bound = &mut self.points[point.0];
        bound.combine(&mut self.combinations);
        let Some(own) = bound.program.clone() else {
            self.act(point, name);
            return Generated::AsGiven;
        };
        // A member that needs those bytes may be written to a set after this.
        let may_clash = set.as_ref().map_or(own.clashes(), |set| set.unchecked_handle.is_some());
        if may_clash && (pushes_last_bytes || self.heaps.fills(&own.layout)) {
            self.act_with(point, name, true);
            return Generated::Unchecked;
        }
        let Some(set) = set else {
            self.act(point, name);
            return match self.points[point.0].choice == Some(Choice::Unchecked) {
                true => Generated::Unchecked,
                false if own.is_checked() => Generated::Checked,
                false => Generated::AsGiven,
            };
        };
        bound.bind(Target::new(point, &self.recording), &own, Choice::OWN);
        bound.set_program(Some(set.program(&own)));
        let place = self.recording.commands.len();
        self.act(point, name);
        if place < self.recording.commands.len() {
            self.recording.generated.push((place, RECORD_SETS + self.tables.len() as u32, set));
        }
        self.points[point.0].set_program(Some(own));
        Generated::Checked
    }

    /// Comes before a draw, a dispatch or a trace.
    pub fn act(&mut self, point: BindPoint, name: &'static str) {
        self.act_with(point, name, false);
    }

    /// `wants_unchecked` asks for the unchecked fallbacks of what is bound.
    fn act_with(&mut self, point: BindPoint, name: &'static str, wants_unchecked: bool) {
        self.actions += 1;
        let bound = &mut self.points[point.0];
        bound.combine(&mut self.combinations);
        let Some(own) = bound.program.clone() else { return };
        let give_up = |recorder: &Self, why| recorder.driver().debug.unchecked(UNCHECKED, why);
        let (choice, other, is_judged) = if wants_unchecked
            || (own.clashes() && self.heaps.fills(&own.layout))
        {
            give_up(self, BYTES_ARE_TAKEN);
            (Choice::Unchecked, None, false)
        } else if self.driver().debug.has_failed() {
            (Choice::OWN, None, false)
        } else {
            match self.choose_form(point, &own) {
                Ok((form, other)) => (Choice::Form(form), other, true),
                Err(NotMade) => {
                    give_up(
                        self,
                        "their descriptors need another form of their shaders, which the driver did not make",
                    );
                    (Choice::OWN, None, false)
                }
            }
        };
        self.points[point.0].bind(Target::new(point, &self.recording), &own, choice);
        let program = other.as_ref().unwrap_or(&own);
        let is_checked = choice != Choice::Unchecked
            && program.is_checked()
            && (program.layout.has_reserved_set || program.is_addressed);
        self.restore(point, program, is_checked);
        if point == BindPoint::GRAPHICS && self.driver().capabilities.is_lavapipe {
            self.stop_linear_rasteriser(&program.layout);
        }
        match choice {
            Choice::Form(form) if is_checked => {
                let route = is_judged.then(|| self.record(point, name, (program, form)));
                if let Some(route) = route.flatten().or_else(|| self.recording.storage.idle_route())
                {
                    self.announce(point, program, route);
                }
            }
            _ => {
                self.recording.judged.unrecorded +=
                    u64::from(is_judged && !own.object.assumed.is_empty())
            }
        }
    }

    /// Puts back what the layer has disturbed and `program` may need.
    fn restore(&mut self, point: BindPoint, program: &Program, is_checked: bool) {
        let (target, layout) = (Target::new(point, &self.recording), &*program.layout);
        let Target { driver, commands, .. } = target;
        if layout.is_for_heaps {
            self.heaps.restore(driver, commands);
            if !is_checked {
                self.heaps.restore_data(driver, commands);
            }
        } else {
            self.buffers.restore(driver, commands);
            self.points[point.0].sets.restore(target, layout, &self.recording.dynamic_offsets);
            self.push_constants.restore(driver, commands, layout);
        }
    }

    /// See [`LINEAR_STOPPER`].
    fn stop_linear_rasteriser(&mut self, layout: &PipelineLayout) {
        let Target { driver, commands, .. } = Target::new(BindPoint::GRAPHICS, &self.recording);
        let (offset, bytes) = LINEAR_STOPPER;
        let has_objects = !self.points[BindPoint::GRAPHICS.0].shader_objects.is_empty();
        if has_objects && layout.is_for_heaps && self.heaps.data.len() <= offset as usize {
            self.heaps.push_over(driver, commands, offset, &bytes);
        } else if let Some(stages) = layout.stopper_stages
            && (has_objects || layout.has_independent_sets())
        {
            // SAFETY: the layout has these bytes for these stages.
            unsafe {
                driver.vk.cmd_push_constants(commands, layout.handle, stages, offset, &bytes)
            };
            self.push_constants.disturb(layout);
            self.heaps.disturb();
        }
    }

    /// Gives the command a record. Warns if it cannot.
    fn record(
        &mut self,
        point: BindPoint,
        name: &'static str,
        (program, form): (&Arc<Program>, Form),
    ) -> Option<RecordAccess> {
        let recorded_as = self.place_of(point, program, form);
        let (recording, sets) = (&mut self.recording, &mut self.points[point.0].sets);
        let command =
            RecordedCommand { program: recorded_as, ..recording.command(name, self.actions) };
        // The members of an execution set read different attributes, so no one limit is right for all.
        let fetches = if program.is_open() { Default::default() } else { self.fetch_limits };
        self.tables.clear();
        let has_tables = if program.is_addressed {
            self.route_words(point, program).map(|own| self.tables.extend_from_slice(&own.words))
        } else {
            sets.tables(program, recording, &mut self.tables);
            Some(())
        };
        let route = has_tables
            .and_then(|()| self.recording.add(command, program, &self.tables, fetches.limits));
        if route.is_none() {
            let why = "there is no memory or descriptor set left for their records";
            self.driver().debug.unchecked(UNCHECKED, why);
        }
        route
    }

    /// The part of a record that stands in for sets, under descriptor buffers and heaps.
    fn route_words(&mut self, point: BindPoint, program: &Program) -> Option<RouteWords> {
        let (layout, Recording { shared, storage, .. }) = (&program.layout, &mut self.recording);
        let mut route = shared.route(storage, program.prints)?;
        if layout.is_for_heaps {
            for place in self.heaps.places() {
                route.add_place(place);
                self.recording.sets.push(SetSource::Stored(place));
            }
        } else {
            self.points[point.0].sets.places(
                program,
                &self.buffers,
                &mut self.recording,
                &mut route,
            );
        }
        match program.is_displaced {
            true if layout.is_for_heaps => route.add_pushed(&self.heaps.data, layout.push_bytes),
            true => route.add_pushed(&self.push_constants.bytes(layout), layout.push_bytes),
            false => {}
        }
        Some(route)
    }

    /// Tells the shaders where their record is, and notes what that disturbs.
    fn announce(&mut self, point: BindPoint, program: &Program, route: RecordAccess) {
        let (target, layout) = (Target::new(point, &self.recording), &*program.layout);
        let Target { driver, commands, .. } = target;
        if let Some(push) = layout.address_push.filter(|_| layout.is_for_heaps) {
            self.heaps.push_over(driver, commands, push.offset, &route.address.to_ne_bytes());
            self.points.iter_mut().for_each(|bound| bound.sets.disturb_all());
            self.push_constants.overwrite(0);
            return self.buffers.disturb();
        }
        if self.heaps.are_in_place() {
            self.points.iter_mut().for_each(|bound| bound.sets.disturb_all());
        }
        self.heaps.disturb();
        let mut push = |RecordPush { stages, offset, .. }, bytes: &[u8]| {
            // SAFETY: the layout has these bytes for these stages.
            unsafe { driver.vk.cmd_push_constants(commands, layout.handle, stages, offset, bytes) };
            self.push_constants.disturb(layout);
        };
        if let Some(address) = layout.address_push.filter(|_| program.is_addressed) {
            push(address, &route.address.to_ne_bytes());
            return self.push_constants.overwrite(address.offset);
        }
        self.points[point.0].sets.bind_reserved(target, layout, route.set);
        if let Some(word) = layout.record_push.filter(|_| program.any_reads_push_constant) {
            push(word, &route.place.to_ne_bytes());
        }
    }
}
