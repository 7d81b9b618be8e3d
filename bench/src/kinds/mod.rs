//! The table of the kinds of work. Each shows a cost that no other does, and its file says what it times.

mod buffers;
mod compiling;
mod faults;
mod frame;
mod gpu_driven;
mod hot_loop;
mod images;
mod meshes;
mod pipelines;
mod pointers;
mod printf;
mod recording;
mod shading;
mod short_life;
mod submits;
mod templates;

use vksan_tests::Model;

use crate::trial::{Sample, Trial};

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub run: fn(&Trial) -> Sample,
    /// Whether it is one of those that a bundle times, which has only a few minutes.
    pub is_main: bool,
    /// Whether the driver must run without its cache of compiled shaders.
    pub cold: bool,
    /// Whether the C library must keep freed memory. Otherwise lavapipe's page faults double the time in some processes.
    pub keeps_heap: bool,
    /// Whether it runs on one core. On more, where a process's threads land matters more than any layer.
    pub on_one_core: bool,
    /// Whether the Khronos layer checks it.
    pub with_peer: bool,
    /// Whether the Khronos layer's shaders crash the pinned lavapipe.
    pub needs_older_driver: bool,
    /// What it has a tenth as many of at its smaller size, if it has one.
    pub grows: Option<&'static str>,
    /// What its descriptor sets are translated to, with and without a layer.
    pub model: Model,
}

const fn kind(name: &'static str, run: fn(&Trial) -> Sample) -> Kind {
    Kind {
        name,
        run,
        is_main: false,
        cold: false,
        keeps_heap: false,
        on_one_core: false,
        with_peer: true,
        needs_older_driver: false,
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

    const fn main(self) -> Self {
        Self { is_main: true, ..self }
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

    const fn older(self) -> Self {
        Self { needs_older_driver: true, ..self }
    }

    const fn growing(self, what: &'static str) -> Self {
        Self { grows: Some(what), ..self }
    }

    /// The Khronos layer has no shader checks for descriptor buffers and heaps.
    const fn under(self, model: Model) -> Self {
        Self { model, with_peer: false, ..self }
    }
}

pub const KINDS: &[Kind] = &[
    kind("hot-loop", hot_loop::run).main(),
    kind("tiled", hot_loop::tiled).main(),
    kind("shading", shading::run).main(),
    kind("shading-samplers", shading::run).under(Model::Heaps),
    kind("compiling", compiling::scalars).cold().main(),
    kind("compiling-small", compiling::small).cold().main(),
    kind("compiling-characters", compiling::characters).cold().older(),
    kind("pipelines", pipelines::run).older().growing("pipelines"),
    kind("pipelines-small", pipelines::small).growing("pipelines"),
    kind("recording", |t| recording::run(t, 1)).growing("draws").main(),
    kind("recording-2", |t| recording::run(t, 2)),
    kind("recording-meshes", meshes::run),
    kind("frame", frame::run).growing("draws").main(),
    kind("templates", templates::run).growing("sets written"),
    kind("images", images::lives).growing("images"),
    kind("transitions", images::transitions).growing("barriers"),
    kind("submits", submits::run).main(),
    kind("pointers", pointers::run).main(),
    kind("buffers", buffers::run).pinned(),
    kind("gpu-driven", gpu_driven::run).keeping_heap().main(),
    kind("printf", printf::run).main(),
    kind("faults", faults::run).pinned().growing("findings").main(),
    kind("short-life", short_life::run).main(),
];
