//! 8,000 small objects, each drawn with descriptors of its own.

use vksan_tests::vk::{self, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Commands, Descriptor, Gpu, Pipeline, Set, SetLayout, Target, raw};
use vksan_tests::{storage, texture, uniform};

use super::numbers::{fractions, placement};
use super::textures::textures;
use crate::trial::{STORAGE_OVERRUN, Trial};

const OBJECTS: u32 = 8_000;
/// Bytes from one object's uniforms to the next: the greatest alignment that a device may ask for.
const STRIDE: u64 = 256;
const TRIANGLE: [f32; 12] = [0., 0., 0., 0., 0.03, 0., 1., 0., 0., 0.03, 0., 1.];
const GRAPHICS: vk::PipelineBindPoint = vk::PipelineBindPoint::GRAPHICS;

pub struct Objects<'g> {
    gpu: &'g Gpu,
    mesh: Buffer,
    shared: Set,
    /// The layout of each object's descriptors, and those.
    pub each: SetLayout,
    pub descriptors: Vec<[Descriptor; 2]>,
    pub sets: Vec<vk::DescriptorSet>,
    pipeline: Pipeline,
    target: Target,
}

impl<'g> Objects<'g> {
    pub fn new(trial: &Trial, gpu: &'g Gpu) -> Self {
        let camera = gpu.buffer(&placement(0.0, 0.0, 1.0));
        let mesh = gpu.buffer(&TRIANGLE.map(f32::to_bits));
        let shared =
            gpu.set(&gpu.set_layout(&[uniform(0), storage(1)]), &[camera.whole(), mesh.whole()]);

        let count = trial.scaled(OBJECTS);
        let uniforms = gpu.buffer(&fractions(5, count as usize * STRIDE as usize / 4));
        let textures = textures(gpu, 64);
        let descriptors = (0..count.into()).zip(textures.iter().cycle());
        let descriptors = descriptors
            .map(|(object, &texture): (u64, _)| [uniforms.range(object * STRIDE, 32), texture]);
        let descriptors = Vec::from_iter(descriptors);
        let each = gpu.set_layout(&[uniform(0), texture(1)]);

        let target = gpu.target_of(vk::Format::R8G8B8A8_UNORM, 256, 256);
        let vertex = trial.shader(Stage::VERTEX, include_str!("../../shaders/object.vert"));
        let fragment = trial.shader(Stage::FRAGMENT, include_str!("../../shaders/object.frag"));
        let layout = gpu.layout_with(&[&shared.layout, &each], &[]);
        let pipeline = gpu.graphics(layout, &target, &[&vertex, &fragment]);

        let pool = gpu.pool(&each, count);
        let sets = Vec::from_iter(descriptors.iter().map(|descriptors| {
            let set = gpu.set_in(pool, &each, None);
            gpu.fill(&set, descriptors);
            set.handle
        }));
        Self { gpu, mesh, shared, each, descriptors, sets, pipeline, target }
    }

    /// A command buffer for [`Self::record`].
    pub fn commands(&self) -> Commands<'g> {
        self.gpu.commands(vk::CommandBufferLevel::PRIMARY)
    }

    /// Records `commands` anew, to draw every object.
    pub fn record(&self, commands: &Commands) {
        self.record_with(commands, &self.sets);
    }

    /// It does without the kit's words for binding sets, whose allocations would be timed.
    fn record_with(&self, commands: &Commands, sets: &[vk::DescriptorSet]) {
        let (cb, layout) = (commands.handle, self.pipeline.layout.handle);
        let bind = |slot, set| {
            raw!(self.gpu.cmd_bind_descriptor_sets(cb, GRAPHICS, layout, slot, &[set], &[]))
        };
        commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        commands.render(&self.target, |pass| {
            pass.bind(&self.pipeline, &[]);
            bind(0, self.shared.handle);
            pass.each(sets, |pass, &set| {
                bind(1, set);
                pass.draw(3)
            })
        });
        commands.barrier().end();
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.gpu.pixels(&self.target.image)
    }

    pub fn confirm_checked(&self, trial: &Trial) {
        trial.confirm_checked(self.gpu, STORAGE_OVERRUN, || {
            self.gpu.write(&self.shared, 1, 0, &[self.mesh.range(0, self.mesh.size - 4)]);
            let commands = self.commands();
            self.record_with(&commands, &self.sets[..1]);
            self.gpu.finish(&[&commands]);
        });
    }
}
