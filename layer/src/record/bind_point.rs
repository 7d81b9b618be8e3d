//! What is bound at one bind point: a pipeline or shader objects, and descriptor sets.

use std::sync::Arc;

use ash::vk::{self, Handle, ShaderStageFlags as Stages};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::bound_sets::{BoundSets, Target};
use crate::shaders::fallback::Fallback;
use crate::shaders::forms::{Form, NotMade};
use crate::shaders::program::{Program, ProgramObject};

#[derive(Default)]
pub(super) struct Bound {
    /// The pipeline. With shader objects, what they make together, once a command has needed it.
    pub program: Option<Arc<Program>>,
    /// The place in the recording of each of its forms, once a command has needed that.
    pub recorded_as: [Option<u32>; 4],
    pub shader_objects: Vec<(Stages, Arc<Program>)>,
    pub sets: BoundSets,
    /// What the driver has bound in their place. `None` if it differs between the stages.
    pub choice: Option<Choice>,
}

/// What runs for the objects that the application has bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// One of their forms. [`Form::Lean`] means the application's own handles.
    Form(Form),
    Unchecked,
}

impl Choice {
    pub const OWN: Self = Self::Form(Form::Lean);
}

/// The programs of shader objects that were bound together, by the addresses of their own.
pub(super) type Combinations = FxHashMap<SmallVec<[usize; 4]>, Arc<Program>>;

impl Bound {
    pub fn set_program(&mut self, program: Option<Arc<Program>>) {
        (self.program, self.recorded_as) = (program, [None; 4]);
    }

    /// Makes one program of the shader objects, unless there is one. Their layouts are all alike.
    #[inline]
    pub fn combine(&mut self, known: &mut Combinations) {
        if self.program.is_none() {
            self.program = combined(self.shader_objects.iter().map(|(_, program)| program), known);
        }
    }

    /// Whether a name selects some shader of `own`, which is what is bound.
    #[inline]
    pub fn is_selected_by_name(&self, own: &Program) -> bool {
        own.is_selected_by_name()
            || self.shader_objects.iter().any(|(_, one)| one.is_selected_by_name())
    }

    /// `own`, which is what is bound, in another form.
    pub fn in_form(
        &self,
        own: &Arc<Program>,
        form: Form,
        known: &mut Combinations,
    ) -> Result<Arc<Program>, NotMade> {
        let objects = self.shader_objects.iter().map(|(_, program)| program.in_form(form));
        let objects: SmallVec<[_; 4]> = objects.collect::<Result<_, _>>()?;
        combined(objects.into_iter(), known).map_or_else(|| own.in_form(form).cloned(), Ok)
    }

    /// Has the driver bind `choice` for `own`, unless it has. Its forms must have been made.
    #[inline]
    pub fn bind(&mut self, target: Target<'_>, own: &Arc<Program>, choice: Choice) {
        // A kernel puts back the application's own compute pipeline.
        let may_be_undone = choice != Choice::OWN && target.point == vk::PipelineBindPoint::COMPUTE;
        if self.choice.replace(choice) != Some(choice) || may_be_undone {
            self.bind_again(target, own, choice);
        }
    }

    fn bind_again(
        &self,
        Target { driver, commands, point }: Target<'_>,
        own: &Arc<Program>,
        choice: Choice,
    ) {
        let chosen = |program: &Arc<Program>| {
            let ProgramObject { handle, fallback, forms, .. } = &program.object;
            (fallback.unchecked_handle.is_some() || forms.is_some()).then(|| match choice {
                Choice::Form(form) => program.in_form(form).map_or(*handle, |it| it.object.handle),
                Choice::Unchecked => fallback.unchecked_handle.unwrap_or(*handle),
            })
        };
        // SAFETY: the application has bound each of these, or one that it stands for and is made like.
        unsafe {
            for (stage, shader) in
                self.shader_objects.iter().filter_map(|(stage, own)| Some((stage, chosen(own)?)))
            {
                driver.next.cmd_bind_shaders_ext(commands, 1, stage, &Handle::from_raw(shader));
            }
            if let Some(pipeline) = chosen(own).filter(|_| self.shader_objects.is_empty()) {
                driver.next.cmd_bind_pipeline(commands, point, Handle::from_raw(pipeline));
            }
        }
    }
}

/// The one program of some shader objects. Their layouts are all alike.
#[inline]
fn combined<'p>(
    programs: impl ExactSizeIterator<Item = &'p Arc<Program>> + Clone,
    known: &mut Combinations,
) -> Option<Arc<Program>> {
    let first = programs.clone().next()?;
    if programs.len() == 1 {
        return Some(first.clone());
    }
    let key = programs.clone().map(|program| Arc::as_ptr(program).addr()).collect();
    let program = known.entry(key).or_insert_with(|| {
        let objects = programs.clone().map(|program| &program.object);
        let fallback = Fallback {
            blocks_address: objects.clone().any(|it| it.fallback.blocks_address),
            unchecked_handle: None,
        };
        let assumed = objects.flat_map(|object| object.assumed.iter().cloned()).collect();
        let shaders = programs.flat_map(|program| program.shaders.iter().cloned());
        Program::of_object(
            first.layout.clone(),
            shaders,
            ProgramObject { assumed, fallback, ..ProgramObject::default() },
        )
    });
    Some(program.clone())
}
