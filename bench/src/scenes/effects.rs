//! Two passes as an engine has them: skinned characters with physically based, clustered
//! lighting, and a step of a particle system.

use fastrand::Rng;
use vksan_tests::feature::{ARRAY_INDEXING, BINDLESS, Feature};
use vksan_tests::vk::{self, Format, ShaderStageFlags as Stage};
use vksan_tests::{Binding, Buffer, Commands, Descriptor, Gpu, Layout, Pipeline, Set, Shader};
use vksan_tests::{Target, raw, storage, texture, uniform};

use super::grid::squares;
use super::numbers::{fractions, indices, placement};
use super::textures::textures;
use crate::trial::{STORAGE_OVERRUN, Trial};

pub const FEATURES: &[Feature] = &[ARRAY_INDEXING, BINDLESS];

/// The attributes of a character's vertex, which follow each other in one buffer.
const ATTRIBUTES: [Format; 6] = [FLOATS, FLOATS, FLOATS, FLOATS, Format::R32G32B32A32_UINT, FLOATS];
const ATTRIBUTE_BYTES: u32 = 16;
const FLOATS: Format = Format::R32G32B32A32_SFLOAT;

/// All that a pass needs but its pipeline, whose creation is what is timed.
pub struct Effect {
    pub layout: Layout,
    /// A compute shader, or a vertex and a fragment shader.
    shaders: Vec<Shader>,
    set: Set,
    /// The one push constant.
    size: u32,
    work: Work,
    /// A storage buffer that is read beyond its first 16 bytes, and its binding.
    table: (u32, Buffer),
}

enum Work {
    Mesh { target: Box<Target>, vertices: Buffer, indices: Buffer, instances: u32 },
    Dispatch { results: Buffer },
}

impl Effect {
    pub fn pipeline(&self, gpu: &Gpu) -> Pipeline {
        let Work::Mesh { target, .. } = &self.work else {
            return gpu.compute(self.layout, &self.shaders[0]);
        };
        let stride = ATTRIBUTE_BYTES * ATTRIBUTES.len() as u32;
        let bindings = [vk::VertexInputBindingDescription::default().stride(stride)];
        let attributes = Vec::from_iter((0..).zip(ATTRIBUTES).map(|(location, format)| {
            let offset = ATTRIBUTE_BYTES * location;
            vk::VertexInputAttributeDescription { location, binding: 0, format, offset }
        }));
        let input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        gpu.describe_graphics(self.layout, target, &Vec::from_iter(&self.shaders), |info| {
            gpu.graphics_from(info.vertex_input_state(&input))
        })
    }

    pub fn record<'c, 'g>(
        &self,
        commands: &'c Commands<'g>,
        pipeline: &Pipeline,
    ) -> &'c Commands<'g> {
        let (gpu, cb) = (commands.gpu, commands.handle);
        commands.bind(pipeline, &[&self.set]).push(&[self.size]);
        match &self.work {
            Work::Dispatch { .. } => commands.dispatch(self.size.div_ceil(64)),
            Work::Mesh { target, vertices, indices, instances } => {
                commands.render(target, |pass| {
                    raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[vertices.handle], &[0]));
                    raw!(gpu.cmd_bind_index_buffer(cb, indices.handle, 0, vk::IndexType::UINT32));
                    let count = indices.size as u32 / 4;
                    pass.raw(|cb| raw!(gpu.cmd_draw_indexed(cb, count, *instances, 0, 0, 0)))
                })
            }
        }
    }

    pub fn result(&self, gpu: &Gpu) -> Vec<u32> {
        match &self.work {
            Work::Dispatch { results } => results.words(),
            Work::Mesh { target, .. } => gpu.pixels(&target.image),
        }
    }

    pub fn confirm_checked(&self, trial: &Trial, gpu: &Gpu, pipeline: &Pipeline) {
        trial.confirm_checked(gpu, STORAGE_OVERRUN, || {
            let (binding, table) = self.table;
            gpu.write(&self.set, binding, 0, &[table.range(0, 16)]);
            gpu.run(|commands| self.record(commands, pipeline));
        });
    }
}

/// A set that holds `descriptors`, and a pipeline layout for it.
fn bound(gpu: &Gpu, bindings: &[Binding], descriptors: &[Descriptor]) -> (Set, Layout) {
    let set_layout = gpu.set_layout(bindings);
    (gpu.set(&set_layout, descriptors), gpu.layout(&[&set_layout]))
}

/// A grid of characters that fills the screen, each 64 pixels across.
pub fn characters(trial: &Trial, gpu: &Gpu, side: u32) -> Effect {
    const SQUARES: u32 = 12;
    const JOINTS: u32 = 32;
    const MATERIALS: u32 = 32;
    const MAPS: u32 = 128;
    const LIGHTS: u32 = 256;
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
    let (set, layout) = bound(gpu, &bindings, &Vec::from_iter(descriptors));
    let shaders = vec![
        trial.shader(Stage::VERTEX, include_str!("../../shaders/character.vert")),
        trial.shader(Stage::FRAGMENT, include_str!("../../shaders/character.frag")),
    ];
    let target = Box::new(gpu.target_of(Format::R8G8B8A8_UNORM, side, side).dynamic());
    let (vertices, indices) = (gpu.buffer(&vertices), gpu.buffer(&squares(SQUARES)));
    let work = Work::Mesh { target, vertices, indices, instances: across * across };
    Effect { layout, shaders, set, size: side, work, table: (6, buffers[6]) }
}

/// A step of `side` by `side` particles with forces, a vector field, collisions and sort keys.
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
    let (set, layout) = bound(gpu, &bindings, &buffers.map(|buffer| buffer.whole()));
    let (shaders, work) = (particle_variants(trial, 1), Work::Dispatch { results: buffers[6] });
    Effect { layout, shaders, set, size: side * side, work, table: (3, buffers[3]) }
}

/// Shaders for [`particles`] that differ in a constant, and so in any cache.
pub fn particle_variants(trial: &Trial, count: u32) -> Vec<Shader> {
    variants(&trial.compute(include_str!("../../shaders/particles.comp")), 0x7feb_352d, count)
}

/// Copies of `shader` that differ in the odd `constant`, and so in any cache.
pub fn variants(shader: &Shader, constant: u32, count: u32) -> Vec<Shader> {
    let at = shader.code.iter().position(|&word| word == constant).expect("it has the constant");
    let variant = |number| {
        let mut variant = shader.clone();
        variant.code[at] += 2 * number;
        variant
    };
    (0..count).map(variant).collect()
}
