//! Chooses the form in which a command runs: the leanest whose assumptions it meets.

use std::sync::Arc;

use super::state::Recorder;
use crate::record::action::BindPoint;
use crate::shaders::forms::{Form, NotMade};
use crate::shaders::program::Program;

impl Recorder {
    /// The form for the next command, and its program unless that is `own`.
    #[inline]
    pub(super) fn choose_form(
        &mut self,
        point: BindPoint,
        own: &Arc<Program>,
    ) -> Result<(Form, Option<Arc<Program>>), NotMade> {
        let bound = &self.points[point.0];
        if bound.is_selected_by_name(own) {
            let selected = bound.in_form(own, Form::Selected, &mut self.combinations)?;
            return Ok((Form::Selected, Some(selected)));
        }
        if own.object.assumed.is_empty() {
            return Ok((Form::Lean, None));
        }
        // Without a transcript, an assumption that a submit finds false could not be put right.
        let may_assume = self.can_be_recorded_again();
        if own.assumed_locations == 0 || self.fetch_limits.is_within {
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

    /// A bit for each location of a vertex input that some form of the next draw checks.
    #[inline]
    pub fn vertex_locations(&mut self) -> u64 {
        let bound = &mut self.points[BindPoint::GRAPHICS.0];
        bound.combine(&mut self.combinations);
        let Some(own) = &bound.program else { return 0 };
        let selected = bound.is_selected_by_name(own);
        let selected =
            selected.then(|| bound.in_form(own, Form::Selected, &mut self.combinations).ok());
        let program = selected.as_ref().and_then(Option::as_ref).unwrap_or(own);
        program.vertex_locations | program.assumed_locations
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
        let sets = (&*recording.storage.descriptor_sets, &*self.sources);
        recording.judged.admit((program, place), sets, self.actions)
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
