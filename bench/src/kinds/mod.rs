//! The table of the kinds of work. Each file says what its kind times.

mod buffers;
mod compiling;
mod effects;
mod frame;
mod gpu_driven;
mod hot_loop;
mod large_mesh;
mod pointers;
mod printf;
mod ray_tracing;
mod recording;
mod shading;
mod start_up;
mod streaming;
mod submits;

use vksan_tests::Model;

use crate::scenes::effects::{characters, particles, resolve};
use crate::scenes::materials::Samplers;
use crate::scenes::program::Interface::{Libraries, Objects, Pipelines};
use crate::trial::{Sample, Trial};

pub struct Kind {
    pub name: &'static str,
    pub run: fn(&Trial) -> Sample,
    /// Whether the driver must run without its cache of compiled shaders.
    pub cold: bool,
    /// Whether the C library must keep freed memory. Otherwise lavapipe's page faults double the time in some processes.
    pub keeps_heap: bool,
    /// Whether the Khronos layer finishes it in a bearable time.
    pub with_peer: bool,
    /// What its descriptor sets are translated to, with and without a layer.
    pub model: Model,
}

const fn kind(name: &'static str, run: fn(&Trial) -> Sample) -> Kind {
    Kind { name, run, cold: false, keeps_heap: false, with_peer: true, model: Model::Sets }
}

const fn cold(name: &'static str, run: fn(&Trial) -> Sample) -> Kind {
    Kind { cold: true, ..kind(name, run) }
}

/// The Khronos layer has no shader checks for descriptor buffers and heaps.
const fn under(model: Model, name: &'static str, run: fn(&Trial) -> Sample) -> Kind {
    Kind { with_peer: false, model, ..kind(name, run) }
}

pub const KINDS: &[Kind] = &[
    kind("hot-loop", hot_loop::run),
    kind("unmapped", hot_loop::from_unmapped),
    kind("tiled", hot_loop::tiled),
    kind("reduction", hot_loop::reduction),
    kind("shading", |trial| shading::run(trial, Samplers::Each)),
    under(Model::Buffers, "shading-buffers", |trial| shading::run(trial, Samplers::Each)),
    under(Model::Heaps, "shading-heaps", |trial| shading::run(trial, Samplers::One)),
    under(Model::Heaps, "shading-samplers", |trial| shading::run(trial, Samplers::Each)),
    kind("characters", |trial| effects::run(trial, characters)),
    kind("resolve", |trial| effects::run(trial, resolve)),
    kind("particles", |trial| effects::run(trial, particles)),
    cold("compiling", compiling::scalars),
    cold("compiling-vec4", compiling::vectors),
    cold("compiling-small", compiling::small),
    cold("compiling-characters", |trial| effects::compile(trial, characters, Pipelines)),
    cold("compiling-libraries", |trial| effects::compile(trial, characters, Libraries)),
    cold("compiling-objects", |trial| effects::compile(trial, characters, Objects)),
    cold("compiling-resolve", |trial| effects::compile(trial, resolve, Pipelines)),
    cold("compiling-particles", |trial| effects::compile(trial, particles, Pipelines)),
    kind("recording", |trial| recording::run(trial, 1)),
    kind("frame", frame::run),
    under(Model::Buffers, "frame-buffers", frame::run),
    under(Model::Heaps, "frame-heaps", frame::run),
    kind("streaming", streaming::run),
    kind("submits", submits::run),
    kind("pointers", |trial| pointers::run(trial, 1_000)),
    Kind { with_peer: false, ..kind("pointers-100k", |trial| pointers::run(trial, 100_000)) },
    kind("buffers", |trial| buffers::run(trial, 100)),
    kind("buffers-100k", |trial| buffers::run(trial, 100_000)),
    Kind { keeps_heap: true, ..kind("gpu-driven", gpu_driven::run) },
    Kind { keeps_heap: true, ..kind("large-mesh", large_mesh::run) },
    kind("ray-tracing", ray_tracing::run),
    kind("printf", printf::run),
    kind("recording-2", |trial| recording::run(trial, 2)),
    kind("start-up", start_up::run),
];
