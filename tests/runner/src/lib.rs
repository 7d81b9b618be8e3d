//! What the programs share that run each test in a process of its own.

pub mod process;
pub mod test_program;
