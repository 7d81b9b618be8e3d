//! A kit for small Vulkan applications that load vksan through the real loader.
//!
//! A [`Gpu`] owns everything made through it, so the other types are plain handles. Any message
//! that a test did not [expect](Gpu::expect) fails it, whether from vksan or from the Khronos
//! layer's core validation. Vulkan errors panic.

mod buffer;
mod commands;
mod descriptor;
mod descriptor_bytes;
pub mod feature;
mod gpu;
pub mod heaps;
mod idle;
mod image;
mod instance;
mod layers;
mod message;
mod model;
mod objects;
mod pipeline;
mod process;
mod profile;
mod queue;
mod render_target;
mod shader;
mod statistic;
mod structure;
mod translation;

pub use ash::{self, vk};
pub use buffer::{Buffer, Placement};
pub use commands::Commands;
pub use descriptor::{Binding, Descriptor, Set, SetLayout, storage, texture, uniform};
pub use descriptor_bytes::{BufferApi, HeapApi, Made};
pub use gpu::{Gpu, Setup, skip};
pub use idle::{NOTHING_RUNS, lacks_results, nothing_runs};
pub use image::Image;
pub use instance::{DEVICE, Instance};
pub use layers::{
    FEW_FEATURES, KHRONOS, Layers, Setting, VKSAN, entry, has_few_features, without_vksan,
};
pub use message::{Expected, Listener, Message, Object, PRINTF, error, warning};
pub use model::Model;
pub use pipeline::{Layout, Pipeline, set_plain_state};
pub use process::{Outcome, RERUN, fails_in_own_process, in_own_process, rerun, this_program};
pub use profile::{Heap, HeapUsage, Profile};
pub use render_target::{Pass, Target};
pub use shader::{Flavour, Shader};
pub use statistic::Statistic;
pub use structure::{Build, Geometry, Structure};

/// Makes a Vulkan call for which the kit has no word.
#[macro_export]
macro_rules! raw {
    ($call:expr) => {{
        #[allow(clippy::macro_metavars_in_unsafe)]
        // SAFETY: Vulkan's rules of valid usage are the contract. Tests run over the Khronos
        // layer's core validation, and fail when it finds one broken.
        let result = unsafe { $call };
        result
    }};
}

/// The default [`Gpu`] with the named [features](feature). Leaves the test if there is none.
#[macro_export]
macro_rules! gpu {
    ($($feature:ident),* $(,)?) => {
        $crate::gpu!($crate::Setup::default().features(&[$($crate::feature::$feature),*]))
    };
    ($setup:expr) => {
        match $setup.create() {
            Ok(gpu) => gpu,
            Err(lack) => return $crate::skip(&lack),
        }
    };
}
