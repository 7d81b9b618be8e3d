//! Adds vksan's checks to SPIR-V, and reflects on it. It needs no device.
//!
//! [`instrument`] takes a module and gives back one that checks its own
//! accesses, with a [`SiteTable`] that turns what that writes into words.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod check_set;
pub mod checks;
mod guard;
mod instrument;
pub mod module;
mod notice;
mod options;
pub mod reflect;
pub mod source;

pub use check_set::{Check, CheckSet, UnknownCheck};
pub use checks::SiteTable;
pub use guard::{Invocation, LOOP_BUDGET};
pub use instrument::{Error, Instrumented, instrument};
pub use notice::Notice;
pub use options::{Binding, Bindings, Options, Robustness};
pub use spirv;
