//! The state of a command buffer while it is recorded, and what each kind of command does to it.

mod actions;
mod binds;
mod forms;
mod own_dispatch;
mod state;

pub use self::actions::Generated;
pub use self::state::Recorder;
