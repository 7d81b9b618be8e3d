//! The vksan layer.
//!
//! Imports run one way: `hooks` → `indirect` → `device` → `submit` → `command` → the state
//! of single Vulkan concepts → `vulkan`. No handle is wrapped, so whatever the
//! layer does not know passes through untouched.

#![allow(non_snake_case, reason = "the loader's convention names the library")]

mod address_grid;
mod address_map;
mod baseline;
mod command;
mod descriptor;
mod descriptor_set;
mod device;
mod driver;
mod execution_set;
mod format;
mod gpu_buffer;
mod hooks;
mod image_layout;
mod indirect;
mod inputs;
mod instance;
mod kernels;
mod made;
mod mappings;
mod messenger;
mod models;
mod on_demand;
mod pipeline_layout;
mod program;
mod registry;
mod render_pass;
mod resource;
mod saved_mappings;
mod set_layout;
mod shader;
mod shader_binary;
mod structure;
mod submit;
mod tables;
mod twin;
mod vertex_input;
mod voice;
mod vulkan;
mod written;
