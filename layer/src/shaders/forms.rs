//! The forms of a pipeline or a shader object, which differ in what they leave to the host.
//!
//! The application gets the one that it is most likely to run. Another is made when a command first
//! needs it, from a copy of the create info, and is bound for that command.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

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
}

/// What one shader leaves to the host.
pub struct Assumed {
    pub assumptions: Assumptions,
    /// The word of a record that says where its limits are.
    pub stage_word: u32,
    /// Whether they have turned out false at a submit. That is costly, so the shader is not used again.
    pub is_doubted: AtomicBool,
}

/// Makes a form of a pipeline, or of each of some linked shader objects.
pub type Recipe<P> = Box<dyn Fn(Form) -> Option<Vec<Arc<P>>> + Send + Sync>;

/// The other forms of some programs `P`.
pub struct Forms<P> {
    recipe: Recipe<P>,
    assumes_slots: bool,
    assumes_fetches: bool,
    /// The indexed form, and the full one.
    made: [OnceLock<Option<Vec<Arc<P>>>>; 2],
}

impl<P> Forms<P> {
    /// `None` if nothing is `assumed`, so that no other form can be needed.
    pub fn new<'a>(
        assumed: impl Iterator<Item = &'a Arc<Assumed>> + Clone,
        recipe: impl FnOnce() -> Option<Recipe<P>>,
    ) -> Option<Arc<Self>> {
        let assumes_slots = assumed.clone().any(|one| !one.assumptions.slots.is_empty());
        let assumes_fetches = assumed.clone().any(|one| one.assumptions.vertex_locations != 0);
        let recipe = (assumes_slots || assumes_fetches).then(recipe)??;
        Some(Arc::new(Self { recipe, assumes_slots, assumes_fetches, made: Default::default() }))
    }

    /// `Ok(None)` if the programs are in that form themselves, and an error if it cannot be made.
    pub fn get(&self, form: Form) -> Result<Option<&[Arc<P>]>, NotMade> {
        let (form, made) = match form {
            Form::Full if self.assumes_slots => (Form::Full, &self.made[1]),
            Form::Full | Form::Indexed if self.assumes_fetches => (Form::Indexed, &self.made[0]),
            _ => return Ok(None),
        };
        made.get_or_init(|| (self.recipe)(form)).as_deref().map(Some).ok_or(NotMade)
    }
}

/// The driver has refused a form, or had no memory for it.
pub struct NotMade;
