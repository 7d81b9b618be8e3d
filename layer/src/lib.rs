//! The vksan layer.
//!
//! `docs/architecture.md` has a map of its modules, and a glossary.

#![allow(non_snake_case, reason = "the loader's convention names the library")]

mod checks;
mod command_buffer;
mod context;
mod descriptors;
mod device;
mod device_lost;
mod ffi;
mod hooks;
mod host_check;
mod kernels;
mod loader;
mod record;
mod replay;
mod resources;
mod shaders;
mod submit;
