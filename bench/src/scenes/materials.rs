//! A full-screen pass in which each tile's material names 16 textures of a bindless array.

use vksan_tests::feature::{ARRAY_INDEXING, BINDLESS, Feature};
use vksan_tests::vk::{self, Format, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Commands, Descriptor, Gpu, Pipeline, Set, Target, storage, texture};

use super::numbers::indices;
use super::textures::Atlas;
use crate::trial::{STORAGE_OVERRUN, Trial};

pub const FEATURES: &[Feature] = &[ARRAY_INDEXING, BINDLESS];
pub const TEXTURES: usize = 4_096;
const LAYERS: u32 = 16;
const TILE: u32 = 32;

/// How the textures get their sampler, which is the same for all.
#[derive(Clone, Copy)]
pub enum Samplers {
    /// It is written with each. A sampler heap then has a copy for each texture.
    Each,
    /// The binding has it. A sampler heap then has it once.
    One,
}

pub struct Materials<'g> {
    gpu: &'g Gpu,
    pub images: Vec<vk::Image>,
    pub textures: Vec<Descriptor>,
    /// The slots of the array that the pass samples.
    pub used_slots: Vec<u32>,
    table: Buffer,
    set: Set,
    pipeline: Pipeline,
    target: Target,
}

impl<'g> Materials<'g> {
    /// A screen of `side` pixels square, and an array of `slots` filled with the textures in turn.
    pub fn new(trial: &Trial, gpu: &'g Gpu, side: u32, slots: u32, samplers: Samplers) -> Self {
        let atlas = Atlas::new(gpu, TEXTURES);
        let (textures, sampler) = atlas.paint(gpu);
        let array = match samplers {
            Samplers::Each => texture(1),
            Samplers::One => texture(1).immutable(sampler),
        };
        let used_slots = indices(4, ((side / TILE).pow(2) * LAYERS) as usize, slots);
        let table = gpu.buffer(&used_slots);
        let set_layout = gpu.set_layout(&[storage(0), array.count(slots).bindless()]);
        let set = gpu.set(&set_layout, &[table.whole()]);
        let array: Vec<_> = textures.iter().copied().cycle().take(slots as usize).collect();
        gpu.write(&set, 1, 0, &array);

        let target = gpu.target_of(Format::R8G8B8A8_UNORM, side, side);
        let vertex = trial.shader(Stage::VERTEX, include_str!("../../shaders/full_screen.vert"));
        let fragment = trial.shader(Stage::FRAGMENT, include_str!("../../shaders/materials.frag"));
        let pipeline = gpu.graphics(gpu.layout(&[&set_layout]), &target, &[&vertex, &fragment]);
        Self { gpu, images: atlas.images, textures, used_slots, table, set, pipeline, target }
    }

    pub fn replace(&self, slot: u32, textures: &[Descriptor]) {
        self.gpu.write(&self.set, 1, slot, textures);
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
