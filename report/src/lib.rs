//! What a finding is, and the forms it takes.

#![forbid(unsafe_code)]

mod finding;

pub use finding::*;
