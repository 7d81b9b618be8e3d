//! Adds vksan's checks to SPIR-V.

#![forbid(unsafe_code)]

mod check_set;

pub use check_set::{Check, CheckSet, UnknownCheck};
