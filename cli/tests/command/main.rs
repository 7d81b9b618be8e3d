//! Tests of the `vksan` program, run as users run it. `cargo xtask test` builds and installs what
//! they need.

mod installation;
mod layer_output;
mod page;
mod reports;
mod run;
mod sandbox;
mod spirv;
mod suppressions;
#[cfg(windows)]
mod windows;
mod with_vulkan;
