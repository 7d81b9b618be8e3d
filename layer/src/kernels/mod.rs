//! Compute shaders of the layer's own, which judge what a command reads from device memory.
//!
//! A check gives [`KernelDispatcher::run`] its jobs, each with arguments, a count of items and a function
//! that words its faults. They run in one dispatch before the command, and count faults in the
//! command buffer's chunk as shaders do. Kernels reach everything by device address, so they need no
//! descriptor set.

mod active_state;
mod dispatcher;
mod faults;
mod gate;
mod gate_writer;
mod hooks;
mod job;
mod passes;
mod pipelines;
mod scratch;
mod state;

pub use self::dispatcher::{CheckedCommand, KernelDispatcher};
pub use self::hooks::add;
pub use self::job::{Context, Job, JobFault};
pub use self::scratch::ScratchRange;
pub use self::state::Kernels;
