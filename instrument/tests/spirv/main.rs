//! The library on real compilers' output. Needs glslang and SPIRV-Tools, as `cargo xtask test` has.

mod constants;
mod corpus;
mod damage;
mod devices;
mod instrumenting;
mod limits;
mod loading;
mod locations;
mod newer;
mod properties;
mod ranges;
mod rays;
mod reflection;
mod reflection_peer;
mod snapshots;
mod tools;
