//! A full-screen pass in which each tile's material names 16 textures of a bindless array.

use vksan_tests::feature::{ARRAY_INDEXING, BINDLESS, Feature};
use vksan_tests::vk::{self, Format, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Commands, Gpu, Pipeline, Set, Target, storage, texture};

use super::numbers::indices;
use super::textures::Atlas;
use crate::trial::{STORAGE_OVERRUN, Trial};

pub const FEATURES: &[Feature] = &[ARRAY_INDEXING, BINDLESS];
const TEXTURES: u32 = 4_096;
const LAYERS: u32 = 16;
const TILE: u32 = 32;

pub struct Materials<'g> {
    gpu: &'g Gpu,
    pub images: Vec<vk::Image>,
    table: Buffer,
    set: Set,
    pipeline: Pipeline,
    target: Target,
}

impl<'g> Materials<'g> {
    /// A screen of `side` pixels square.
    pub fn new(trial: &Trial, gpu: &'g Gpu, side: u32) -> Self {
        let atlas = Atlas::new(gpu, TEXTURES as usize);
        let textures = atlas.paint(gpu);
        let used_slots = indices(4, ((side / TILE).pow(2) * LAYERS) as usize, TEXTURES);
        let table = gpu.buffer(&used_slots);
        let set_layout = gpu.set_layout(&[storage(0), texture(1).count(TEXTURES).bindless()]);
        let set = gpu.set(&set_layout, &[table.whole()]);
        gpu.write(&set, 1, 0, &textures);

        let target = gpu.target_of(Format::R8G8B8A8_UNORM, side, side);
        let vertex = trial.shader(Stage::VERTEX, include_str!("../../shaders/full_screen.vert"));
        let fragment = trial.shader(Stage::FRAGMENT, include_str!("../../shaders/materials.frag"));
        let pipeline = gpu.graphics(gpu.layout(&[&set_layout]), &target, &[&vertex, &fragment]);
        Self { gpu, images: atlas.images, table, set, pipeline, target }
    }

    pub fn draw<'c, 'd>(&self, commands: &'c Commands<'d>) -> &'c Commands<'d> {
        let tiles_across = self.target.image.extent.width / TILE;
        commands.render(&self.target, |pass| {
            pass.bind(&self.pipeline, &[&self.set]).push(&[tiles_across]).draw(3)
        })
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.gpu.pixels(&self.target.image)
    }

    pub fn confirm_checked(&self, trial: &Trial) {
        trial.confirm_checked(self.gpu, STORAGE_OVERRUN, || {
            self.gpu.write(&self.set, 0, 0, &[self.table.range(0, self.table.size - 4)]);
            self.gpu.run(|commands| self.draw(commands));
        });
    }
}
