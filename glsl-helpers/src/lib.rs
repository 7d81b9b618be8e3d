//! The GLSL that vksan links into shaders, and the layout of what it reads and writes.
//!
//! The SPIR-V is checked in, so building needs no shader compiler. After a
//! change to `glsl/` or to [`layout`], run `cargo xtask helpers`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod layout;

/// The helpers as SPIR-V 1.0, in little-endian bytes. Functions and variables are found by name.
pub const SPIRV: &[u8] = include_bytes!("../spirv/helpers.spv");

/// The helpers as one GLSL shader, with the layout defined.
pub fn source() -> String {
    let defines = layout::DEFINES.iter().map(|(name, value)| format!("#define {name} {value}u\n"));
    let parts = [
        include_str!("../glsl/buffers.glsl"),
        include_str!("../glsl/faults.glsl"),
        include_str!("../glsl/addresses.glsl"),
        include_str!("../glsl/printf.glsl"),
    ];
    let (defines, parts) = (defines.collect::<String>(), parts.concat().replace('\r', ""));
    format!("#version 450\n{defines}{parts}void main() {{}}\n")
}

/// What `spirv/helpers.digest` holds when [`SPIRV`] was compiled from today's [`source`].
pub fn digest(spirv: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&[source().as_bytes(), spirv].concat()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_spirv_is_not_stale() {
        let recorded = include_str!("../spirv/helpers.digest").trim();
        assert_eq!(recorded, super::digest(super::SPIRV), "run `cargo xtask helpers`");
    }
}
