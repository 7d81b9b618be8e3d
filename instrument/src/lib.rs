//! Adds vksan's checks to SPIR-V.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod check_set;
pub mod module;
pub mod reflect;
pub mod source;

pub use check_set::{Check, CheckSet, UnknownCheck};
pub use spirv;
