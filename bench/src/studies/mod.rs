//! The questions that the benchmark answers. Each prints one table.

pub mod command;
pub mod costs;
pub mod growth;
pub mod instrumenting;
pub mod memory;
pub mod speed;
