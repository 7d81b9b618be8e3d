//! 8,000 small objects, each drawn with a descriptor set of its own.

use vksan_tests::vk::{self, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Commands, Gpu, Pipeline, Set, Target, raw, storage, texture, uniform};

use super::numbers::{fractions, placement};
use super::textures::textures;
use crate::trial::{STORAGE_OVERRUN, Trial};

const OBJECTS: u32 = 8_000;
/// Bytes from one object's uniforms to the next: the greatest alignment that a device may ask for.
const STRIDE: u64 = 256;
const TRIANGLE: [f32; 12] = [0., 0., 0., 0., 0.03, 0., 1., 0., 0., 0.03, 0., 1.];

pub struct Objects<'g> {
    gpu: &'g Gpu,
    mesh: Buffer,
    shared: Set,
    sets: Vec<vk::DescriptorSet>,
    pipeline: Pipeline,
    target: Target,
}

impl<'g> Objects<'g> {
    pub fn new(trial: &Trial, gpu: &'g Gpu) -> Self {
        let camera = gpu.buffer(&placement(0.0, 0.0, 1.0));
        let mesh = gpu.buffer(&TRIANGLE.map(f32::to_bits));
        let shared =
            gpu.set(&gpu.set_layout(&[uniform(0), storage(1)]), &[camera.whole(), mesh.whole()]);

        let uniforms = gpu.buffer(&fractions(5, OBJECTS as usize * STRIDE as usize / 4));
        let each = gpu.set_layout(&[uniform(0), texture(1)]);
        let pool = gpu.pool(&each, OBJECTS);
        let (textures, _) = textures(gpu, 64);
        let sets =
            (0..OBJECTS.into()).zip(textures.iter().cycle()).map(|(object, &texture): (u64, _)| {
                let set = gpu.set_in(pool, &each, None);
                gpu.fill(&set, &[uniforms.range(object * STRIDE, 32), texture]);
                set.handle
            });
        let sets = sets.collect();

        let target = gpu.target_of(vk::Format::R8G8B8A8_UNORM, 256, 256);
        let vertex = trial.shader(Stage::VERTEX, include_str!("../../shaders/object.vert"));
        let fragment = trial.shader(Stage::FRAGMENT, include_str!("../../shaders/object.frag"));
        let layout = gpu.layout_with(&[&shared.layout, &each], &[]);
        let pipeline = gpu.graphics(layout, &target, &[&vertex, &fragment]);
        Self { gpu, mesh, shared, sets, pipeline, target }
    }

    /// Records `commands` anew, to draw every object.
    pub fn record(&self, commands: &Commands) {
        self.record_some(commands, &self.sets);
    }

    fn record_some(&self, commands: &Commands, sets: &[vk::DescriptorSet]) {
        let Pipeline { bind_point, layout, .. } = self.pipeline;
        // Not `Commands::sets`, whose allocation would be timed.
        let bind = |cb, set| {
            raw!(self.gpu.cmd_bind_descriptor_sets(cb, bind_point, layout.handle, 1, &[set], &[]))
        };
        commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT).render(&self.target, |pass| {
            pass.bind(&self.pipeline, &[&self.shared]);
            pass.each(sets, |pass, &set| pass.raw(|cb| bind(cb, set)).draw(3))
        });
        commands.barrier().end();
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.gpu.pixels(&self.target.image)
    }

    pub fn confirm_checked(&self, trial: &Trial) {
        trial.confirm_checked(self.gpu, STORAGE_OVERRUN, || {
            self.gpu.write(&self.shared, 1, 0, &[self.mesh.range(0, self.mesh.size - 4)]);
            let commands = self.gpu.commands(vk::CommandBufferLevel::PRIMARY);
            self.record_some(&commands, &self.sets[..1]);
            self.gpu.finish(&[&commands]);
        });
    }
}
