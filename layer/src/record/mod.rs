//! Command buffers: the state while one is recorded, and what it leaves for decoding.
//!
//! Recording reuses the memory of the last recording. What only one feature needs is in [`Notes`].

mod action;
mod bind_point;
mod bound_buffers;
mod bound_heaps;
mod bound_sets;
mod chunk;
mod judged;
mod labels;
mod notes;
mod objects;
mod one_shot;
mod output;
mod own_pool;
mod print_buffer;
mod push_constants;
mod push_descriptors;
mod recorder;
mod recording;
mod route;
mod storage;
mod transcript;

pub use action::{Action, BindPoint, Command, FetchLimits};
pub use bound_buffers::DescriptorBuffer;
pub use bound_heaps::Heap;
pub use labels::{LabelCursor, LabelStack, Labels};
pub use notes::{Note, Notes};
pub use objects::Objects;
pub use one_shot::OneShot;
pub use output::{ChunkOutput, Execution};
pub use own_pool::OwnPool;
pub use print_buffer::Page;
pub use recorder::{Generated, Recorder};
pub use recording::{Recording, SetSource};
pub use route::Place as DescriptorPlace;
pub use storage::Storage;
pub use transcript::{KeptCall, Transcript};
