//! `indirect`: judges the parameters that commands read from device memory.
//!
//! Each such command is recorded with a copy of them, which a kernel writes, leaving out what is bad.

mod commands;
mod draws;
mod groups;
mod hooks;
mod image_copies;
mod limits;
mod memory;
mod streams;
mod trace;
