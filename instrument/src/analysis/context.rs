//! What every analysis of a function's values needs to know of its module.

use super::layout::Layouts;
use crate::module::{Definitions, Globals, Id};

/// A module, with what has been worked out of it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Its types and variables.
    pub globals: &'a Globals,
    /// Its local results.
    pub definitions: &'a Definitions<'a>,
    /// Its sizes and constants.
    pub layouts: &'a Layouts,
}

impl Context<'_> {
    /// The type of a value.
    pub fn type_of(&self, id: Id) -> Id {
        self.definitions.type_of(self.globals, id)
    }
}
