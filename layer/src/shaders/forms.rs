//! The forms of a pipeline or a shader object, which differ in what they leave to the host.
//!
//! The application's handle is the lean form, or the indexed one once there is an index buffer, so a valid program
//! seldom compiles twice. Another is made when a command first needs it, from a deep copy of the create info, and is
//! bound for that command.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use vksan_instrument::Assumptions;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// The host judges its descriptors and its vertex fetches.
    #[default]
    Lean,
    /// Its vertex shader checks its own fetches, as a draw with indices needs.
    Indexed,
    /// It assumes nothing.
    Full,
    /// The same, with checks in the shaders that the settings did not select when it was created.
    Selected,
}

/// What one shader leaves to the host.
pub struct Assumed {
    pub assumptions: Assumptions,
    /// The word of a record that says where its limits are.
    pub stage_word: u32,
    /// Whether they have turned out false at a submit. Recording again is costly, so the full form runs from then on.
    pub is_disproved: AtomicBool,
}

/// Makes a form of a pipeline, or of each of some linked shader objects. The number has a bit for each
/// descriptor set that a fragment library must [leave](crate::descriptors::pipeline_layout::PipelineLayout::leaving) to its other half.
pub type Recipe<P> = Box<dyn Fn(Form, u32) -> Option<Vec<Arc<P>>> + Send + Sync>;

/// The other forms of some programs `P`.
pub struct Forms<P> {
    recipe: Recipe<P>,
    assumes_slots: bool,
    assumes_fetches: bool,
    /// Whether the settings select it by a name that it was given after it was created.
    pub is_selected: AtomicBool,
    /// Each form but the lean one, once it is made.
    made: [OnceLock<Option<Vec<Arc<P>>>>; 3],
    /// The variants of a fragment library whose layouts have some sets null.
    leaving: Mutex<Vec<(Form, u32, Arc<P>)>>,
}

impl<P> Forms<P> {
    /// `None` if no other form can be needed: nothing is `assumed`, and there is no other reason.
    pub fn new<'a>(
        assumed: impl Iterator<Item = &'a Arc<Assumed>> + Clone,
        has_other_reason: bool,
        recipe: impl FnOnce() -> Option<Recipe<P>>,
    ) -> Option<Arc<Self>> {
        let assumes_slots = assumed.clone().any(|one| !one.assumptions.slots.is_empty());
        let assumes_fetches = assumed.clone().any(|one| one.assumptions.vertex_locations != 0);
        let recipe = (assumes_slots || assumes_fetches || has_other_reason).then(recipe)??;
        let (is_selected, made, leaving) = Default::default();
        Some(Arc::new(Self { recipe, assumes_slots, assumes_fetches, is_selected, made, leaving }))
    }

    /// `Ok(None)` if the programs are in that form themselves, and an error if it cannot be made.
    pub fn get(&self, form: Form) -> Result<Option<&[Arc<P>]>, NotMade> {
        let form = match form {
            Form::Selected => form,
            Form::Full if self.assumes_slots => form,
            Form::Full | Form::Indexed if self.assumes_fetches => Form::Indexed,
            _ => return Ok(None),
        };
        let made = self.made[form as usize - 1].get_or_init(|| (self.recipe)(form, 0));
        made.as_deref().map(Some).ok_or(NotMade)
    }

    /// A fragment library in `form` whose layout leaves `sets`.
    pub fn leaving(&self, form: Form, sets: u32) -> Option<Arc<P>> {
        let mut all = self.leaving.lock();
        if let Some((.., known)) = all.iter().find(|made| (made.0, made.1) == (form, sets)) {
            return Some(known.clone());
        }
        let library = (self.recipe)(form, sets)?.pop()?;
        all.push((form, sets, library.clone()));
        Some(library)
    }
}

/// The driver has refused a form, or had no memory for it.
pub struct NotMade;
