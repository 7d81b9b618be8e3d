//! Command buffers: the state while one is recorded, and what it leaves for decoding.
//!
//! Recording reuses the memory of the last recording. What only one plugin needs is in [`PluginStates`].

mod action;
mod added_commands;
mod bind_point;
mod bound_buffers;
mod bound_heaps;
mod bound_sets;
mod chunk;
mod judged;
mod labels;
mod objects;
mod output;
mod own_pool;
mod pass_contents;
mod plugin_states;
mod print_buffer;
mod push_constants;
mod push_descriptors;
mod recorder;
mod recording;
mod route;
mod shared_buffers;
mod storage;
mod transcript;

pub use action::{Action, BindPoint, FetchLimits, RecordedCommand};
pub use added_commands::AddedCommands;
pub use bound_buffers::DescriptorBuffer;
pub use bound_heaps::Heap;
pub use chunk::Places;
pub use labels::{LabelCursor, LabelStack, Labels};
pub use objects::Objects;
pub use output::{ChunkOutput, Execution};
pub use own_pool::OwnPool;
pub use pass_contents::PassContents;
pub use plugin_states::{PluginState, PluginStates};
pub use print_buffer::PrintUse;
pub use recorder::{Generated, Recorder};
pub use recording::{Recording, SetSource};
pub use route::DescriptorMemory;
pub use storage::Storage;
pub use transcript::{KeptCall, Transcript};
