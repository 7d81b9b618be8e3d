//! The compute shaders that the layer runs beside the application's commands.

use crate::{indirect, inputs, jobs, layout};

/// Declares [`Kernel`] from rows of a variant, its name, and the files of `glsl/` that it is made of.
macro_rules! kernels {
    ($($(#[doc = $doc:literal])+ $variant:ident $name:literal [$($file:literal),+];)+) => {
        /// One compute shader, which runs a list of [jobs].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kernel {
            $($(#[doc = $doc])+ $variant,)+
        }

        impl Kernel {
            /// Every kernel.
            pub const ALL: &[Kernel] = &[$(Kernel::$variant),+];

            /// The stem of its files in `spirv/`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Kernel::$variant => $name,)+
                }
            }

            /// Its SPIR-V 1.0, in little-endian bytes.
            pub fn spirv(self) -> &'static [u8] {
                match self {
                    $(Kernel::$variant => include_bytes!(concat!("../spirv/", $name, ".spv")),)+
                }
            }

            fn parts(self) -> &'static [&'static str] {
                match self {
                    $(Kernel::$variant => &[$(include_str!(concat!("../glsl/", $file, ".glsl"))),+],)+
                }
            }
        }
    };
}

kernels! {
    /// The geometries of acceleration structures.
    Builds "builds" ["kernels/grids", "addresses", "kernels/builds"];
    /// Transfers to buffers whose written words are followed.
    Marks "marks" ["kernels/marks"];
    /// Copies to depth images.
    Depths "depths" ["kernels/depths"];
    /// Indirect dispatches, draws and traces.
    Commands "commands" ["kernels/groups", "kernels/arrays", "kernels/commands"];
    /// Indirect traces that have their shader binding tables in memory too.
    Trace "trace" ["addresses", "kernels/usage", "kernels/groups", "kernels/arrays", "kernels/trace"];
    /// Indirect copies between addresses.
    MemoryCopies "memory_copies" ["addresses", "kernels/usage", "kernels/memory_copies"];
    /// Indirect copies to an image.
    ImageCopies "image_copies" ["addresses", "kernels/usage", "kernels/image_copies"];
}

const PREAMBLE: &str = "#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_control_flow_attributes : require
";

impl Kernel {
    /// Its GLSL. Only the constants that it names are defined, so that others can change freely.
    pub fn source(self) -> String {
        let code = include_str!("../glsl/kernels/job.glsl").to_owned()
            + &self.parts().concat()
            + include_str!("../glsl/kernels/main.glsl");
        let constants =
            [layout::DEFINES, jobs::DEFINES, indirect::DEFINES, inputs::DEFINES].concat();
        let named = constants.iter().filter(|(name, _)| code.contains(name));
        format!("{PREAMBLE}{}{}", crate::defines(named), code.replace('\r', ""))
    }
}
