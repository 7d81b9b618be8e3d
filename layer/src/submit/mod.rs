//! From a queue submission to findings.

mod batch;
mod completion;
mod decode;
mod early_waits;
mod frames;
mod outbox;
mod plugin;
mod queues;
mod submission;
mod watcher;

pub use decode::{Decoder, Decoding, Finality};
pub use early_waits::{EarlyWaits, Window};
pub use plugin::Plugin;
pub use queues::{Ending, LookReason, Queues, Ticket};
pub use submission::{RecordAgain, Submission};
pub use watcher::Watcher;
