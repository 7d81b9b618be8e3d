//! From a queue submission to findings.

mod batch;
mod decode;
mod device_fault;
mod early_waits;
mod facts;
mod fit;
mod full_forms;
mod jobs;
mod layouts;
mod lines;
mod outbox;
mod progress;
mod queues;
mod watcher;

pub use decode::Decoder;
pub use queues::{Ending, Occasion, Queues};
pub use watcher::Watcher;
