//! From a queue submission to findings.

mod decode;
mod facts;
mod fit;
mod layouts;
mod lines;
mod queues;

pub use decode::Decoder;
pub use queues::Queues;
