//! The library on real compilers' output. Needs glslang and SPIRV-Tools, as `cargo xtask test` has.

mod constants;
mod corpus;
mod loading;
mod locations;
mod reflection;
mod reflection_peer;
mod tools;
