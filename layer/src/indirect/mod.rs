//! The check `indirect`: the jobs that judge the parameters of indirect commands, and the words of their findings.

mod commands;
mod draws;
mod groups;
mod image_copies;
mod memory;
mod trace;

use vksan_report::Finding;

pub use commands::{Parameters, Source, Stream};
pub use draws::draw;
pub use groups::{Groups, groups};
pub use image_copies::image_copies;
pub use memory::memory_copies;
pub use trace::trace;

fn error(id: String, title: &str, notes: Vec<String>) -> Finding {
    Finding { id, title: title.into(), notes, ..Finding::default() }
}
