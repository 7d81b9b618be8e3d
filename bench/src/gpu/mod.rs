//! Pipelines on the drivers of real GPUs, over a kernel that does nothing.
//!
//! `cargo xtask bench --gpu` unpacks Debian's Mesa drivers into `target/gpu-drivers`, and runs them
//! over drm-shim. Only RADV has ray tracing, and it runs without culling in the shader (`nonggc`).
//!
//! Shaders with the same stem become one pipeline. Each gets one valid dispatch, draw or trace, with
//! uniform buffers of 64 KiB, storage buffers of 1 MiB, images that fit, and 16 descriptors in each
//! runtime array. All core features are on but robustness.
//!
//! A [`corpus`] of shaders becomes [`job`]s. A [`worker`] hands them to an [`application`] in a
//! process of its own, on one [`driver`] and under one stack of layers. A [`survey`] collects what
//! comes back, and [`figures`] compares it.

pub mod application;
mod command;
#[path = "../../../tests/disguise/src/compiled.rs"]
pub mod compiled;
pub mod corpus;
mod device;
pub mod driver;
pub mod figures;
mod grouping;
pub mod job;
#[expect(dead_code, reason = "the benchmark does not use every driver")]
#[path = "../../../xtask/src/drivers/mesa.rs"]
mod mesa;
mod pipeline;
mod render_pass;
mod resources;
pub mod survey;
pub mod worker;
