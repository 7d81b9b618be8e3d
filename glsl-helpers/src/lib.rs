//! The GLSL that vksan links into shaders, and the layout of what it reads and writes.
//!
//! The SPIR-V is checked in, so building needs no shader compiler. After a
//! change to `glsl/`, `kernels/` or [`layout`], run `cargo xtask helpers`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[macro_use]
pub mod layout;

pub mod jobs;
mod kernel;

pub use kernel::Kernel;

include!(concat!(env!("OUT_DIR"), "/kernels.rs"));

/// The helpers as SPIR-V 1.0, in little-endian bytes. Functions and variables are found by name.
pub const SPIRV: &[u8] = include_bytes!("../spirv/helpers.spv");

/// The helpers as one GLSL shader, with the layout defined.
pub fn source() -> String {
    let parts = [
        include_str!("../glsl/buffers.glsl"),
        include_str!("../glsl/faults.glsl"),
        include_str!("../glsl/addresses.glsl"),
        include_str!("../glsl/printf.glsl"),
        include_str!("../glsl/shadow.glsl"),
        include_str!("../glsl/races.glsl"),
        include_str!("../glsl/written.glsl"),
        include_str!("../glsl/descriptors.glsl"),
        include_str!("../glsl/matrices.glsl"),
    ];
    let (defines, parts) = (defines(layout::DEFINES), parts.concat().replace('\r', ""));
    format!(
        "#version 450\n#extension GL_EXT_control_flow_attributes : require\n{defines}{parts}void main() {{}}\n"
    )
}

fn defines<'a>(constants: impl IntoIterator<Item = &'a (&'a str, u32)>) -> String {
    constants.into_iter().map(|(name, value)| format!("#define {name} {value}u\n")).collect()
}

/// The stem in `spirv/`, the GLSL and the checked-in SPIR-V of the helpers and of each kernel.
pub fn modules() -> impl Iterator<Item = (&'static str, String, &'static [u8])> {
    let kernels = KERNELS.iter().map(|kernel| (kernel.name, kernel.source(), kernel.spirv));
    [("helpers", source(), SPIRV)].into_iter().chain(kernels)
}

/// What a module's `.digest` file holds when its SPIR-V was compiled from `source`.
pub fn digest(source: &str, spirv: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&[source.as_bytes(), spirv].concat()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_spirv_is_not_stale() {
        for (name, source, spirv) in super::modules() {
            let path = format!("{}/spirv/{name}.digest", env!("CARGO_MANIFEST_DIR"));
            let recorded = std::fs::read_to_string(path).unwrap();
            assert_eq!(recorded.trim(), super::digest(&source, spirv), "run `cargo xtask helpers`");
        }
    }
}
