//! What a finding is, the forms it takes, and its way from the layer to the user.

mod debugger;
mod elevation;
mod finding;
mod former_ids;
pub mod journal;
mod khronos_ids;
mod khronos_library;
mod printable;
mod reporter;
mod site;
mod source_path;
pub mod summary;
mod suppressions;
mod text;
mod text_file;

pub use elevation::is_elevated;
pub use finding::*;
pub use journal::{Checked, Provisional, Scope};
pub use printable::printable;
pub use reporter::{Log, Recorded, Reporter, ReporterOptions};
pub use site::Site;
pub use suppressions::{Suppressions, SuppressionsError};
pub use text_file::read_text_file;
