//! The compute shaders that the layer runs beside the application's commands.

use crate::{jobs, layout};

/// One compute shader, which runs a list of [jobs]. `build.rs` makes one of each `kernels/*/*.comp`.
pub struct Kernel {
    /// Its index in [`KERNELS`](crate::KERNELS).
    pub index: usize,
    /// The stem of its files in `spirv/`.
    pub name: &'static str,
    /// Its SPIR-V 1.0, in little-endian bytes.
    pub spirv: &'static [u8],
    pub(crate) code: &'static str,
    pub(crate) constants: &'static [(&'static str, u32)],
}

const PREAMBLE: &str = "#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_control_flow_attributes : require
";

impl Kernel {
    /// Its GLSL. Only the constants that it names are defined, so that others can change freely.
    pub fn source(&self) -> String {
        let code = include_str!("../kernels/job.glsl").to_owned()
            + self.code
            + include_str!("../kernels/main.glsl");
        let constants = [layout::DEFINES, jobs::DEFINES, self.constants].concat();
        let named = constants.iter().filter(|(name, _)| code.contains(name));
        format!("{PREAMBLE}{}{}", crate::defines(named), code.replace('\r', ""))
    }
}
