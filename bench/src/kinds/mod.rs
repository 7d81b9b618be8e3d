//! The table of the kinds of work. Each file says what its kind times.

mod buffers;
mod compiling;
mod effects;
mod faults;
mod frame;
mod gpu_driven;
mod hot_loop;
mod images;
mod large_mesh;
mod meshes;
mod pipelines;
mod pointers;
mod printf;
mod ray_tracing;
mod recording;
mod shading;
mod start_up;
mod streaming;
mod submits;
mod templates;

use vksan_tests::Model;

use crate::scenes::effects::{characters, particles, resolve};
use crate::scenes::materials::Samplers;
use crate::scenes::objects::Style;
use crate::scenes::program::Interface::{Libraries, Objects, Pipelines};
use crate::trial::{Sample, Trial};

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub run: fn(&Trial) -> Sample,
    /// Whether the driver must run without its cache of compiled shaders.
    pub cold: bool,
    /// Whether the C library must keep freed memory. Otherwise lavapipe's page faults double the time in some processes.
    pub keeps_heap: bool,
    /// Whether it runs on one core. On more, where a process's threads land matters more than any layer.
    pub on_one_core: bool,
    /// Whether the Khronos layer checks it, and finishes it in a bearable time.
    pub with_peer: bool,
    /// Whether the Khronos layer's shaders crash the pinned lavapipe.
    pub needs_older_driver: bool,
    /// Whether it is quick enough to be timed when no kind is named.
    pub is_usual: bool,
    /// What it has a tenth as many of at its smaller size, if it has one.
    pub grows: Option<&'static str>,
    /// What its descriptor sets are translated to, with and without a layer.
    pub model: Model,
}

const fn kind(name: &'static str, run: fn(&Trial) -> Sample) -> Kind {
    Kind {
        name,
        run,
        cold: false,
        keeps_heap: false,
        on_one_core: false,
        with_peer: true,
        needs_older_driver: false,
        is_usual: true,
        grows: None,
        model: Model::Sets,
    }
}

impl Kind {
    /// Takes `trial` in this process, which must not have started the driver's threads yet.
    pub fn take(&self, trial: Trial) -> Sample {
        if self.on_one_core {
            let core = core_affinity::get_core_ids().and_then(|mut cores| cores.pop());
            assert!(core.is_some_and(core_affinity::set_for_current), "cannot keep to one core");
        }
        (self.run)(&Trial { model: self.model, ..trial })
    }

    const fn cold(self) -> Self {
        Self { cold: true, ..self }
    }

    const fn keeping_heap(self) -> Self {
        Self { keeps_heap: true, ..self }
    }

    const fn pinned(self) -> Self {
        Self { on_one_core: true, ..self }
    }

    const fn alone(self) -> Self {
        Self { with_peer: false, ..self }
    }

    const fn older(self) -> Self {
        Self { needs_older_driver: true, ..self }
    }

    const fn slow(self) -> Self {
        Self { is_usual: false, ..self }
    }

    const fn growing(self, what: &'static str) -> Self {
        Self { grows: Some(what), ..self }
    }

    /// The Khronos layer has no shader checks for descriptor buffers and heaps.
    const fn under(self, model: Model) -> Self {
        Self { model, ..self.alone() }
    }
}

pub const KINDS: &[Kind] = &[
    kind("hot-loop", hot_loop::run),
    kind("unmapped", hot_loop::from_unmapped),
    kind("tiled", hot_loop::tiled),
    kind("reduction", hot_loop::reduction),
    kind("shading", |t| shading::run(t, Samplers::Each)),
    kind("shading-buffers", |t| shading::run(t, Samplers::Each)).under(Model::Buffers),
    kind("shading-heaps", |t| shading::run(t, Samplers::One)).under(Model::Heaps),
    kind("shading-samplers", |t| shading::run(t, Samplers::Each)).under(Model::Heaps),
    kind("characters", |t| effects::run(t, characters)).older(),
    kind("resolve", |t| effects::run(t, resolve)),
    kind("particles", |t| effects::run(t, particles)).older(),
    kind("compiling", compiling::scalars).cold(),
    kind("compiling-vec4", compiling::vectors).cold(),
    kind("compiling-small", compiling::small).cold(),
    kind("compiling-large", compiling::large).cold().slow().growing("sites in a shader"),
    kind("compiling-characters", |t| effects::compile(t, characters, Pipelines)).cold().older(),
    kind("compiling-libraries", |t| effects::compile(t, characters, Libraries)).cold().older(),
    kind("compiling-objects", |t| effects::compile(t, characters, Objects)).cold().older(),
    kind("compiling-resolve", |t| effects::compile(t, resolve, Pipelines)).cold(),
    kind("compiling-particles", |t| effects::compile(t, particles, Pipelines)).cold().older(),
    kind("pipelines", pipelines::run).older().growing("pipelines"),
    kind("pipelines-small", pipelines::small).growing("pipelines"),
    kind("recording", |t| recording::run(t, Style::Sets, 1)).growing("draws"),
    kind("recording-2", |t| recording::run(t, Style::Sets, 2)),
    kind("recording-4", |t| recording::run(t, Style::Sets, 4)),
    kind("recording-pushed", |t| recording::run(t, Style::Pushed, 1)).growing("draws"),
    kind("recording-pipelines", |t| recording::run(t, Style::Pipelines, 1)),
    kind("recording-objects", |t| recording::run(t, Style::ShaderObjects, 1)),
    kind("recording-secondaries", |t| recording::run(t, Style::Secondaries, 1)),
    kind("recording-meshes", meshes::run),
    kind("frame", |t| frame::run(t, Style::Sets)).growing("draws"),
    kind("frame-secondaries", |t| frame::run(t, Style::Secondaries)).growing("command buffers"),
    kind("frame-new-sets", frame::with_new_sets).growing("descriptor sets"),
    kind("frame-buffers", |t| frame::run(t, Style::Sets)).under(Model::Buffers),
    kind("frame-heaps", |t| frame::run(t, Style::Sets)).under(Model::Heaps),
    kind("streaming", streaming::run).growing("descriptors alive"),
    kind("descriptors", |t| images::descriptors(t, &[0])),
    kind("descriptors-moving", |t| images::descriptors(t, &[7, 0])).growing("descriptors written"),
    kind("templates", templates::run).growing("sets written"),
    kind("images", images::lives).growing("images"),
    kind("transitions", images::transitions).growing("barriers"),
    kind("submits", submits::run),
    kind("pointers", |t| pointers::run(t, 1_000)),
    kind("pointers-100k", |t| pointers::run(t, t.scaled(100_000))).alone().growing("buffers"),
    kind("buffers", |t| buffers::run(t, 100)).pinned(),
    kind("buffers-100k", |t| buffers::run(t, t.scaled(100_000))).growing("buffers alive"),
    kind("gpu-driven", gpu_driven::run).keeping_heap(),
    kind("large-mesh", large_mesh::run).keeping_heap().pinned(),
    kind("ray-tracing", ray_tracing::run),
    kind("printf", printf::run),
    kind("faults", faults::run).pinned().growing("findings"),
    kind("start-up", start_up::run),
    kind("short-life", start_up::whole_life),
];
