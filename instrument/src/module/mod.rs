//! A SPIR-V module in the sections of its logical layout.
//!
//! Loading and writing a valid module gives back the same words. Debug lines
//! and scopes are ordinary instructions that keep their place in the stream.

mod definitions;
mod dense_map;
mod disassemble;
mod error;
mod extended_set;
mod function;
mod globals;
pub(crate) mod grammar;
mod instruction;
mod link;
mod load;
mod section;
mod strip;
mod whole;

pub use self::{
    definitions::*, error::*, extended_set::*, function::*, globals::*, instruction::*, section::*,
    whole::*,
};
pub(crate) use self::{dense_map::*, link::*};
