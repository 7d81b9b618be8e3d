//! Asks the checks what must hold in a shader, and makes a plan for the guard of their answers.
//!
//! A check is a [`ShaderCheck`]. It is shown each instruction as an [`Inspection`], and builds
//! expressions with what [`ShaderState`] knows of values, descriptors and offsets.

mod access_guard;
mod backing;
mod batches;
mod bounds;
mod check;
mod check_table;
mod deferral;
mod descriptor;
mod descriptor_memory;
mod distance;
mod fault;
mod floats;
mod heaps;
mod inspection;
mod joins;
mod judged;
mod lookup;
mod loop_exits;
mod matrices;
mod numbering;
mod planner;
mod ray_queries;
mod requirement;
mod samplers;
mod shader_state;
mod site;
mod target;
mod unrolling;

pub(crate) use self::{
    access_guard::*, batches::*, check::*, check_table::*, deferral::*, descriptor::*, distance::*,
    fault::*, floats::*, inspection::*, lookup::*, loop_exits::*, matrices::*, planner::*,
    ray_queries::*, requirement::*, samplers::*, shader_state::*, unrolling::*,
};
pub use self::{backing::*, bounds::*, site::*};
