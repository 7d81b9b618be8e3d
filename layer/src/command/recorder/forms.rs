//! Chooses the form in which a command runs: the leanest whose assumptions it meets.

use std::sync::Arc;

use super::Recorder;
use crate::command::bind_point::BindPoint;
use crate::command::draw_state::Reach;
use crate::shaders::forms::{Form, NotMade};
use crate::shaders::program::Program;

impl Recorder {
    /// The form for the next command, and its program unless that is `own`.
    #[inline]
    pub(super) fn choose_form(
        &mut self,
        point: BindPoint,
        own: &Arc<Program>,
        reach: Reach,
    ) -> Result<(Form, Option<Arc<Program>>), NotMade> {
        let bound = &self.points[point.0];
        if own.is_selected_by_name()
            || bound.shader_objects.iter().any(|(_, one)| one.is_selected_by_name())
        {
            return Ok((
                Form::Selected,
                Some(bound.in_form(own, Form::Selected, &mut self.combinations)?),
            ));
        }
        if own.object.assumed.is_empty() {
            return Ok((Form::Lean, None));
        }
        // What a submit finds to be false could not be put right.
        let may_assume = self.can_be_recorded_again();
        if self.fetches_are_within(own, reach) {
            if may_assume && self.admit(point, own, Form::Lean) {
                return Ok((Form::Lean, None));
            }
        } else if may_assume {
            let indexed =
                self.points[point.0].in_form(own, Form::Indexed, &mut self.combinations)?;
            if self.admit(point, &indexed, Form::Indexed) {
                return Ok((Form::Indexed, Some(indexed)));
            }
        }
        let full = self.points[point.0].in_form(own, Form::Full, &mut self.combinations)?;
        Ok((Form::Full, Some(full)))
    }

    fn fetches_are_within(&mut self, program: &Program, reach: Reach) -> bool {
        program.assumed_locations == 0 || {
            let fetches = &mut self.recording.fetches;
            self.draws.note_fetch(
                program.assumed_locations,
                reach.first_instance(),
                (fetches, self.actions),
            );
            fetches.last().is_some_and(|(_, fetch)| reach.is_within(fetch))
        }
    }

    /// Whether the bound descriptors are as `program` assumes.
    #[inline]
    fn admit(&mut self, point: BindPoint, program: &Arc<Program>, form: Form) -> bool {
        let place = self.place_of(point, program, form);
        let recording = &mut self.recording;
        self.sources.clear();
        self.points[point.0].sets.sources(
            &program.layout,
            &mut recording.judged,
            &mut self.sources,
        );
        let (sets, transitions) =
            (&*recording.storage.descriptor_sets, recording.transitions.list.len());
        recording.judged.admit((program, place), (sets, &self.sources), transitions as u32)
    }

    /// The place in the recording of `program`, which is `form` of what is bound.
    #[inline]
    pub(super) fn place_of(&mut self, point: BindPoint, program: &Arc<Program>, form: Form) -> u32 {
        *self.points[point.0].recorded_as[form as usize].get_or_insert_with(|| {
            self.recording.programs.push(program.clone());
            self.recording.programs.len() as u32 - 1
        })
    }
}
