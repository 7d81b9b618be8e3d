//! Three passes as an engine has them: skinned characters with physically based, clustered
//! lighting; the resolve at the end of a frame; and a step of a particle system.

use fastrand::Rng;
use vksan_tests::feature::{ARRAY_INDEXING, BINDLESS, Feature};
use vksan_tests::vk::{self, Format, ShaderStageFlags as Stage};
use vksan_tests::{Binding, Buffer, Commands, Descriptor, Gpu, Layout, Set, Shader, raw};
use vksan_tests::{storage, texture, uniform};

use super::grid::squares;
use super::numbers::{fractions, indices, placement};
use super::program::{Program, Recipe, variants};
use super::textures::textures;
use crate::trial::Trial;

pub const FEATURES: &[Feature] = &[ARRAY_INDEXING, BINDLESS];

/// Makes an effect whose screen, or square of particles, has a side of so many.
pub type Make = fn(&Trial, &Gpu, u32) -> Effect;

pub struct Effect {
    pub recipe: Recipe,
    set: Set,
    /// The one push constant.
    size: u32,
    work: Work,
    /// A storage buffer that is read beyond its first 16 bytes, and its binding.
    table: (u32, Buffer),
}

enum Work {
    Mesh { vertices: Buffer, indices: Buffer, instances: u32 },
    FullScreen,
    Dispatch { results: Buffer },
}

impl Effect {
    pub fn record<'c, 'g>(
        &self,
        commands: &'c Commands<'g>,
        program: &Program,
    ) -> &'c Commands<'g> {
        let (gpu, cb) = (commands.gpu, commands.handle);
        self.recipe.bind(commands, program).sets(0, &[&self.set], &[]).push(&[self.size]);
        let target = || self.recipe.target.as_ref().expect("a draw has a target");
        match &self.work {
            Work::Dispatch { .. } => commands.dispatch(self.size.div_ceil(64)),
            Work::FullScreen => commands.render(target(), |pass| pass.draw(3)),
            Work::Mesh { vertices, indices, instances } => commands.render(target(), |pass| {
                raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[vertices.handle], &[0]));
                raw!(gpu.cmd_bind_index_buffer(cb, indices.handle, 0, vk::IndexType::UINT32));
                let count = indices.size as u32 / 4;
                pass.raw(|cb| raw!(gpu.cmd_draw_indexed(cb, count, *instances, 0, 0, 0)))
            }),
        }
    }

    pub fn result(&self, gpu: &Gpu) -> Vec<u32> {
        match (&self.work, &self.recipe.target) {
            (Work::Dispatch { results }, _) => results.words(),
            (_, target) => gpu.pixels(&target.expect("a draw has a target").image),
        }
    }

    pub fn confirm_checked(&self, trial: &Trial, gpu: &Gpu, program: &Program) {
        trial.confirm_checked(gpu, program.storage_overrun(), || {
            let (binding, table) = self.table;
            gpu.write(&self.set, binding, 0, &[table.range(0, 16)]);
            gpu.run(|commands| self.record(commands, program));
        });
    }
}

/// A recipe without shaders, and a set that holds `descriptors`.
fn bound(gpu: &Gpu, bindings: &[Binding], descriptors: &[Descriptor]) -> (Recipe, Set) {
    let set_layout = gpu.set_layout(bindings);
    let (set, layout) = (gpu.set(&set_layout, descriptors), gpu.layout(&[&set_layout]));
    let (set_layouts, push_constants) = (vec![set_layout.handle], &[Layout::PUSH_CONSTANTS]);
    (
        Recipe {
            shaders: vec![],
            set_layouts,
            push_constants,
            layout,
            target: None,
            attributes: &[],
        },
        set,
    )
}

fn drawing(trial: &Trial, gpu: &Gpu, side: u32, sources: [&str; 2], recipe: Recipe) -> Recipe {
    let shaders =
        vec![trial.shader(Stage::VERTEX, sources[0]), trial.shader(Stage::FRAGMENT, sources[1])];
    let target = Some(gpu.target_of(Format::R8G8B8A8_UNORM, side, side).dynamic());
    Recipe { shaders, target, ..recipe }
}

/// A grid of characters that fills the screen, each 64 pixels across.
pub fn characters(trial: &Trial, gpu: &Gpu, side: u32) -> Effect {
    const SQUARES: u32 = 12;
    const JOINTS: u32 = 32;
    const MATERIALS: u32 = 32;
    const MAPS: u32 = 128;
    const LIGHTS: u32 = 256;
    const FLOATS: Format = Format::R32G32B32A32_SFLOAT;
    let mut random = Rng::with_seed(20);
    let (row, across) = (SQUARES + 1, side / 64);

    let vertices = Vec::from_iter((0..row * row).flat_map(|at| {
        let [u, v] = [at % row, at / row].map(|step| step as f32 / SQUARES as f32);
        let floats =
            [[u, v, 0.5, 1.], [u - 0.5, v - 0.5, 1., 0.], [1., 0., 0., 1.], [u, v, 0., 0.]];
        let joints = [0; 4].map(|_| random.u32(..JOINTS));
        let bits = |floats: [f32; 4]| floats.map(f32::to_bits);
        [floats.map(bits).as_flattened(), &joints, &bits([0.4, 0.3, 0.2, 0.1])].concat()
    }));
    let instances = Vec::from_iter((0..across * across).flat_map(|at| {
        let size = 2.0 / across as f32;
        let [x, y] = [at % across, at / across].map(|step| step as f32 * size - 1.0);
        let rest = [at * JOINTS, at % MATERIALS, ((at % 2) as f32).to_bits(), 0];
        [&placement(x, y, size)[..], &rest].concat()
    }));
    let joints = (0..across * across * JOINTS)
        .flat_map(|_| placement(random.f32() * 0.02, random.f32() * 0.02, 1.0));
    let joints = Vec::from_iter(joints);
    let material = |n| [fractions(n, 12), indices(n, 4, MAPS)].concat();
    let clusters = Vec::from_iter((0..64).flat_map(|cluster| [cluster * 8, 2 + cluster % 6]));
    let view = [&placement(0.0, 0.0, 1.0)[..], &[0.0, 0.0, 3.0, 1.0].map(f32::to_bits)].concat();
    let buffers = [
        view,
        instances,
        joints,
        fractions(21, 4 * (row * row) as usize),
        fractions(22, 128),
        (100..100 + u64::from(MATERIALS)).flat_map(material).collect(),
        fractions(23, 12 * LIGHTS as usize),
        clusters,
        indices(24, 64 * 8, LIGHTS),
    ];
    let buffers = buffers.map(|words| gpu.buffer(&words));

    let mut bindings = Vec::from_iter((0..9).map(storage));
    [bindings[0], bindings[4]] = [uniform(0), uniform(4)];
    bindings.extend([texture(9), texture(10), texture(11), texture(12).count(MAPS).bindless()]);
    let descriptors = buffers.iter().map(Buffer::whole).chain(textures(gpu, 3 + MAPS as usize));
    let (recipe, set) = bound(gpu, &bindings, &Vec::from_iter(descriptors));
    let attributes = &[FLOATS, FLOATS, FLOATS, FLOATS, Format::R32G32B32A32_UINT, FLOATS];
    let sources = [
        include_str!("../../shaders/character.vert"),
        include_str!("../../shaders/character.frag"),
    ];
    let recipe = drawing(trial, gpu, side, sources, Recipe { attributes, ..recipe });
    let (vertices, indices) = (gpu.buffer(&vertices), gpu.buffer(&squares(SQUARES)));
    let work = Work::Mesh { vertices, indices, instances: across * across };
    Effect { recipe, set, size: side, work, table: (6, buffers[6]) }
}

pub fn resolve(trial: &Trial, gpu: &Gpu, side: u32) -> Effect {
    let [lens, curve] = [(30, 100), (31, 66)].map(|(seed, n)| gpu.buffer(&fractions(seed, n)));
    let images = (2..6).map(texture).chain([texture(6).count(5)]);
    let bindings = Vec::from_iter([uniform(0), storage(1)].into_iter().chain(images));
    let descriptors = [vec![lens.whole(), curve.whole()], textures(gpu, 9)].concat();
    let (recipe, set) = bound(gpu, &bindings, &descriptors);
    let sources = [
        include_str!("../../shaders/full_screen.vert"),
        include_str!("../../shaders/resolve.frag"),
    ];
    let recipe = drawing(trial, gpu, side, sources, recipe);
    Effect { recipe, set, size: side, work: Work::FullScreen, table: (1, curve) }
}

pub fn particles(trial: &Trial, gpu: &Gpu, side: u32) -> Effect {
    const EMITTERS: u32 = 16;
    let count = (side * side) as usize;
    let buffers = [
        fractions(40, 40),
        fractions(41, 24 * EMITTERS as usize),
        fractions(42, 4 * 12),
        fractions(43, 4 * 16 * 16 * 16),
        indices(44, count, EMITTERS),
        fractions(45, 12 * count),
        vec![0; 12 * count],
        vec![0; 2 * count],
        vec![0; 17],
    ];
    let buffers = buffers.map(|words| gpu.buffer(&words));
    let bindings = Vec::from_iter([uniform(0)].into_iter().chain((1..9).map(storage)));
    let (recipe, set) = bound(gpu, &bindings, &buffers.map(|buffer| buffer.whole()));
    let shaders = particle_variants(trial, 1);
    let (recipe, work) = (Recipe { shaders, ..recipe }, Work::Dispatch { results: buffers[6] });
    Effect { recipe, set, size: side * side, work, table: (3, buffers[3]) }
}

/// Shaders for [`particles`] that differ in a constant, and so in any cache.
pub fn particle_variants(trial: &Trial, count: u32) -> Vec<Shader> {
    variants(&trial.compute(include_str!("../../shaders/particles.comp")), 0x7feb_352d, count)
}
