//! From a queue submission to findings.

mod batch;
mod decode;
mod early_waits;
mod feature;
mod outbox;
mod queues;
mod submission;
mod watcher;

pub use decode::{Decoder, Decoding, Finality};
pub use early_waits::{EarlyWaits, Window};
pub use feature::Feature;
pub use queues::{Ending, Occasion, Queues, Ticket};
pub use submission::{RecordAgain, Submission};
pub use watcher::Watcher;
