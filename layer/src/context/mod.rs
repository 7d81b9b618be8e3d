//! What every other part works with: the instance, the driver, the layer's own memory, and the way to the user.

pub mod capabilities;
pub mod debug_output;
pub mod dispatchables;
pub mod driver;
pub mod gpu_buffer;
pub mod instance;
pub mod kept;
pub mod memory;
pub mod messenger;
pub mod models;
pub mod registry;
pub mod tables;

/// For state at which threads seldom meet. These take half the atomic instructions of locks that park a
/// thread, and those are much of what the benchmarks `buffers` and `templates` measure.
pub type BriefLock<T> = spin::mutex::SpinMutex<T, spin::Yield>;
pub type SetOnce<T> = spin::once::Once<T, spin::Yield>;
