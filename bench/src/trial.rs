//! One timing of one kind of work under one subject, and the proof that its shaders were checked.
//!
//! vksan has its default settings, so it contains faults. The Khronos layer has GPU-assisted
//! validation on in its default mode, which lets faults happen, and has core, thread-safety,
//! parameter and object-lifetime validation and handle wrapping off. glslang compiles the shaders
//! with `-g`, and without optimisation unless `--optimised` is given.
//!
//! Work is timed with [`repeat`], or with [`once`] if it can happen only once in a process, as
//! compiling can. A trial then plants a fault in the pipeline that it timed, and fails unless the
//! layer reports it. `printf` compares the text of all lines instead, and `faults` counts findings.

use std::time::Instant;

use serde::{Deserialize, Serialize};
use vksan_instrument::CheckSet;
use vksan_tests::feature::Feature;
use vksan_tests::{Flavour, Gpu, Layers, Model, Setting, Setup, Shader, vk};
use xxhash_rust::xxh3::Xxh3;

use crate::memory::Memory;
use crate::statistics::quantile;
use crate::turns::give_way;

/// For how many seconds [`repeat`] goes on, and for how many before other subjects have a turn.
const BUDGET: f64 = 0.3;
const TURN: f64 = 0.015;

/// The ends of the ids that both layers give to the planted faults.
pub const STORAGE_OVERRUN: &str = "storageBuffers-06936";
const HEAP_OVERRUN: &str = "None-11373";
pub const BAD_ADDRESS: &str = "PhysicalStorageBuffer64-11819";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Subject {
    Native,
    Khronos,
    Vksan,
}

impl Subject {
    pub const ALL: [Self; 3] = [Self::Native, Self::Khronos, Self::Vksan];

    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Khronos => "khronos",
            Self::Vksan => "vksan",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Sample {
    pub seconds: f64,
    /// A hash of what the work computed.
    pub result: u64,
    /// At the end of the work, in a metered trial.
    pub memory: Option<Memory>,
}

impl Sample {
    pub fn new(seconds: f64, result: &[u32]) -> Self {
        assert!(result.iter().any(|&word| word != result[0]), "the work computed nothing");
        let mut hash = Xxh3::new();
        result.iter().for_each(|word| hash.update(&word.to_le_bytes()));
        Self { seconds, result: hash.digest(), memory: Memory::now() }
    }
}

#[derive(Clone, Copy)]
pub struct Trial {
    pub subject: Subject,
    pub optimised: bool,
    /// `None` for the default ones.
    pub checks: Option<CheckSet>,
    pub model: Model,
    pub is_tenth: bool,
    /// Whether a layer below the subject counts device memory.
    pub is_metered: bool,
}

impl Trial {
    /// How many there are of what grows, in a kind that has two sizes.
    pub fn scaled(&self, count: u32) -> u32 {
        if self.is_tenth { count / 10 } else { count }
    }

    pub fn setup(&self) -> Setup {
        let chosen = self.checks.map(|checks| Setting::text("checks", &checks.to_string()));
        let setup = Setup { disguised: self.is_metered, ..Setup::default() }.model(self.model);
        chosen.into_iter().fold(setup, Setup::setting).layers(match self.subject {
            Subject::Native => Layers::Native,
            Subject::Khronos => Layers::GpuAssisted,
            Subject::Vksan => Layers::Vksan,
        })
    }

    pub fn gpu(&self, features: &[Feature]) -> Gpu {
        create(&self.setup().features(features))
    }

    pub fn shader(&self, stage: vk::ShaderStageFlags, source: &str) -> Shader {
        if self.optimised { Flavour::Optimised } else { Flavour::Lines }.glsl(stage, source)
    }

    pub fn compute(&self, source: &str) -> Shader {
        self.shader(vk::ShaderStageFlags::COMPUTE, source)
    }

    /// Requires that the timed work gave no message, and that `faulty` work gives an error
    /// unless some default checks are off.
    ///
    /// `faulty` must use the timed pipeline, and stay inside memory that it owns, because the
    /// Khronos layer lets the access happen.
    pub fn confirm_checked(&self, gpu: &Gpu, id_end: &str, faulty: impl FnOnce()) {
        gpu.expect(&[]);
        let checks = self.checks.unwrap_or_default();
        let can_tell = CheckSet::default().iter().all(|check| checks.contains(check));
        if self.subject != Subject::Native && can_tell {
            faulty();
            let id_end = if self.model == Model::Heaps { HEAP_OVERRUN } else { id_end };
            let messages = gpu.messages();
            let reported = messages.iter().any(|message| message.id.ends_with(id_end));
            assert!(reported, "a planted fault was not reported as {id_end}: {messages:#?}");
        }
    }
}

pub fn create(setup: &Setup) -> Gpu {
    setup.create().unwrap_or_else(|lack| panic!("the driver lacks {lack}"))
}

/// The seconds that `work` takes, and its result.
pub fn once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// The seconds of `work`, after a first run in which drivers compile and pools grow.
///
/// It is the first decile, since disturbances only add time, and can last for most of a trial:
/// the scheduler often leaves both of lavapipe's threads on one core.
pub fn repeat(mut work: impl FnMut()) -> f64 {
    work();
    let (mut seconds, mut spent) = (vec![], 0.0);
    while spent < BUDGET {
        give_way();
        let end = spent + TURN;
        while spent < end {
            let (time, ()) = once(&mut work);
            seconds.push(time);
            spent += time;
        }
    }
    quantile(&seconds, 0.1)
}
