//! The checks of what builds and copies read from buffers.
//!
//! Each turns a command into jobs for its kernel, and puts their faults into words.

mod build_findings;
pub mod builds;
pub mod depths;
