//! The questions that the benchmark answers. Each prints its tables.

pub mod command;
pub mod costs;
pub mod gpu;
pub mod growth;
pub mod instrumenting;
pub mod memory;
pub mod speed;
