//! The least work that still needs checks: one workgroup steps 64 counters.

use vksan_tests::{Buffer, Commands, Gpu, Pipeline, Set, Shader, storage};

use crate::trial::{STORAGE_OVERRUN, Trial};

pub struct Counters<'g> {
    gpu: &'g Gpu,
    pub buffer: Buffer,
    set: Set,
    pub pipeline: Pipeline,
}

impl<'g> Counters<'g> {
    pub fn new(trial: &Trial, gpu: &'g Gpu) -> Self {
        Self::with(gpu, &Self::shader(trial, 31))
    }

    /// Does what a process does once, at its first shader, which is not a later shader's cost.
    pub fn warm_up(trial: &Trial, gpu: &'g Gpu) {
        let first = Self::new(trial, gpu);
        gpu.run(|commands| first.step(commands, 0));
    }

    /// The shader that multiplies by `factor` at each step.
    pub fn shader(trial: &Trial, factor: u32) -> Shader {
        trial.compute(
            &include_str!("../../shaders/counters.comp").replace("31", &factor.to_string()),
        )
    }

    pub fn with(gpu: &'g Gpu, shader: &Shader) -> Self {
        let buffer = gpu.zeros(64);
        let set = gpu.set(&gpu.set_layout(&[storage(0)]), &[buffer.whole()]);
        let pipeline = gpu.compute(gpu.layout(&[&set.layout]), shader);
        Self { gpu, buffer, set, pipeline }
    }

    /// Step 0 starts again.
    pub fn step<'c, 'd>(&self, commands: &'c Commands<'d>, step: u32) -> &'c Commands<'d> {
        commands.bind(&self.pipeline, &[&self.set]).push(&[step]).dispatch(1)
    }

    pub fn confirm_checked(&self, trial: &Trial) {
        trial.confirm_checked(self.gpu, STORAGE_OVERRUN, || {
            self.gpu.fill(&self.set, &[self.buffer.range(0, self.buffer.size - 4)]);
            self.gpu.run(|commands| self.step(commands, 0));
        });
    }
}
