//! Pipelines on the drivers of real GPUs, over a kernel that does nothing.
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
mod pipeline;
mod render_pass;
mod resources;
pub mod survey;
pub mod worker;
