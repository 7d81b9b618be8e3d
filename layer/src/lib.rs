//! The vksan layer.
//!
//! Imports run one way, in the order of this list. No handle is wrapped, so whatever the layer does
//! not know passes through untouched.
//!
//! | module | what it has |
//! |---|---|
//! | `loader` | what the loader calls, and the creation of instances and devices |
//! | `checks`, `host_check` | one file or folder for each check that needs the host |
//! | `kernels`, `device_lost` | compute work beside commands; marks that explain a lost device |
//! | `hooks`, `replay` | the hooks that every device needs; recording a command buffer again |
//! | `command_buffer`, `device` | the state that hooks are given |
//! | `submit`, `record` | pending batches; what is kept while a command buffer is recorded |
//! | `shaders`, `descriptors`, `resources` | the application's objects |
//! | `context` | the driver, the layer's own memory, and the way to the user |
//! | `ffi` | the C side of Vulkan |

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
