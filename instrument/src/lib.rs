//! Adds vksan's checks to SPIR-V, and reflects on it. It needs no device.
//!
//! [`instrument()`] takes a module and gives back one that checks its own
//! accesses, with a [`SiteTable`] that turns what that writes into words.
//!
//! ```
//! use vksan_instrument::module::Module;
//! use vksan_instrument::analysis::{Reflection, Specialization};
//! use vksan_instrument::source::SourceMap;
//! use vksan_instrument::{Options, instrument};
//!
//! let bytes = std::fs::read("tests/shaders/slang/stages.source.spv")?;
//! let words: Vec<u32> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
//!
//! // What does it use?
//! let module = Module::load(&words)?;
//! let reflection = Reflection::new(&module, &Specialization::new());
//! assert_eq!(reflection.entry_points[0].resources[0].resource.name, "instances");
//!
//! // Add the checks, with their buffers in descriptor set 3.
//! let options = Options { descriptor_set: 3, ..Options::default() };
//! let result = instrument(&words, &options, &mut |notice| eprintln!("{notice}"))?;
//! assert!(result.code.is_some());
//!
//! // Where is the first check?
//! let location = SourceMap::new(&module).locate(result.table.sites[0].word_offset).unwrap();
//! assert!(location.line_text.unwrap().contains("instances[instance]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod analysis;
mod assumptions;
mod check_set;
pub mod checks;

mod error;
mod guard;
pub mod host;
mod instrument;
pub mod model;
pub mod module;
mod notice;
mod options;
mod plan;
pub mod source;
mod table;

/// The path that programs written for 0.1 use.
#[doc(no_inline)]
pub use analysis as reflect;
pub use assumptions::{Assumptions, Limit, SlotNeed};
pub use check_set::UnknownCheck;
pub use checks::Check;
pub use error::Error;
pub use guard::{Invocation, LOOP_BUDGET};
pub use instrument::{Instrumented, instrument};
pub use notice::Notice;
pub use options::{
    Binding, Bindings, CheckSet, Judged, NumberTypes, Options, Robustness, SkippedGeometry,
};
pub use plan::{Backing, Indexed, Site, TableHeader};
pub use spirv;
pub use table::SiteTable;
