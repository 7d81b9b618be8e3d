//! From a queue submission to findings.

mod decode;
mod device_fault;
mod facts;
mod fit;
mod full_forms;
mod jobs;
mod layouts;
mod lines;
mod progress;
mod queues;

pub use decode::Decoder;
pub use queues::Queues;
