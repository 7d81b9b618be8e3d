//! Command buffers: the state while one is recorded, and what it leaves for decoding.
//!
//! Recording takes no lock that other command buffers need, and reuses the
//! memory of the last recording.

mod action;
mod bind_point;
mod bound_buffers;
mod bound_heaps;
mod bound_sets;
mod chunk;
mod draw_state;
mod gate;
mod inspector;
mod job;
mod judged;
mod labels;
mod layout_rows;
mod marks;
mod objects;
mod one_shot;
mod opener;
mod output;
mod own_pool;
mod print_buffer;
mod push_constants;
mod push_descriptors;
mod recorder;
mod recording;
mod route;
mod run;
mod scratch;
mod storage;
mod surroundings;
mod transcript;
mod transfer_jobs;
mod transfers;
mod transitions;

pub use action::Command;
pub use bind_point::BindPoint;
pub use bound_buffers::DescriptorBuffer;
pub use bound_heaps::Heap;
pub use draw_state::{BoundRange, Supply};
pub use inspector::{Inspector, Occasion};
pub use job::{Context, Job, JobFault, halves};
pub use labels::{LabelCursor, LabelStack, Labels};
pub use layout_rows::RowWriter;
pub use marks::Mark;
pub use objects::Objects;
pub use one_shot::OneShot;
pub use opener::Opener;
pub use output::{ChunkOutput, Execution};
pub use own_pool::OwnPool;
pub use recorder::{Generated, Recorder};
pub use recording::{Recording, SetSource};
pub use route::Place as DescriptorPlace;
pub use run::Run;
pub use scratch::Place;
pub use storage::Storage;
pub use surroundings::{Compute, Condition, Inherited, Predicate};
pub use transcript::{Call, Transcript};
pub use transitions::{Transition, Transitions};
