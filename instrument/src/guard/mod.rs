//! Carries out a [`Plan`]: guards, assertions, and the code around the entry points.
//!
//! It knows nothing of any one check. A check that needs code of its own gives it a [`Custom`] value,
//! a [`Rewrite`] of an instruction, or an [`Extension`].
//!
//! All drivers get the same code. It depends on features and limits, never on the vendor.

mod addressed;
mod apply;
mod assertion;
mod batch_variables;
mod bits;
mod builder;
mod by_address;
mod contain;
mod displacement;
mod early_tests;
mod emitter;
mod expr;
mod extension;
mod faults;
mod function;
mod invocation;
mod narrow;
mod node;
mod plan;
mod push_constant;
mod transfer;

pub(crate) use self::{
    addressed::*, apply::*, assertion::*, batch_variables::*, builder::*, by_address::*,
    contain::*, displacement::*, early_tests::*, emitter::*, expr::*, extension::*, function::*,
    narrow::*, node::*, plan::*, push_constant::*,
};
pub use self::{faults::*, invocation::*};
