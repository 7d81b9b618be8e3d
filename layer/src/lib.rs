//! The vksan layer.
//!
//! Imports run one way: `hooks` → `indirect`, `inputs` → `device` → `submit` → `command` →
//! `shaders` → `descriptors` → `resources` → `context` → `vulkan`. No handle is wrapped, so
//! whatever the layer does not know passes through untouched.

#![allow(non_snake_case, reason = "the loader's convention names the library")]

mod command;
mod context;
mod descriptors;
mod device;
mod hooks;
mod indirect;
mod inputs;
mod resources;
mod shaders;
mod submit;
mod vulkan;
