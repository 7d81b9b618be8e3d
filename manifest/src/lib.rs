//! The settings of the vksan layer, and the manifest that describes it to the loader.
//!
//! One table defines the settings. The parser, the manifest and the reference in `docs/` all
//! come from it.

#![forbid(unsafe_code)]

mod khronos;
mod layer_json;
mod load;
pub mod reference;
mod settings;
mod sources;
mod spelling;
mod value;

pub use layer_json::{INSTANCE_EXTENSIONS, json};
pub use settings::Settings;
pub use sources::{Sources, settings_file, variable};

/// The name by which applications and the loader know the layer.
pub const LAYER_NAME: &str = "VK_LAYER_VKSAN_sanitizer";
