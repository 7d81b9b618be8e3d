//! What the lowest layer tells the benchmark of the driver's pipelines. Both compile this file.

use std::collections::BTreeMap;
use std::ffi::c_void;

use serde::{Deserialize, Serialize};

/// Makes the lowest layer a witness of pipelines.
pub const VARIABLE: &str = "VKSAN_TESTS_WITNESS";

/// Takes the JSON of a [`Compiled`], with the pointer that was passed along with this function.
pub type Receiver = unsafe extern "system" fn(*mut c_void, json: *const u8, length: usize);

/// What reached the driver since the layer was last asked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Compiled {
    /// All pipelines, the layers' own too.
    pub pipelines: u32,
    /// Those that capture statistics, which makes them forms of the application's pipeline.
    pub forms: u32,
    /// Of the form that the latest draw, dispatch or trace was recorded with.
    pub executables: Option<Vec<Executable>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Executable {
    pub name: String,
    /// `VkShaderStageFlags`.
    pub stages: u32,
    /// Hashes of the SPIR-V that the driver got for those stages.
    pub code: Vec<u64>,
    pub statistics: BTreeMap<String, f64>,
    /// Its internal representations, if the pipeline captures them.
    pub listing: String,
}
