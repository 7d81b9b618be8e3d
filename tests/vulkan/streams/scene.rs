//! The random layouts, sets and pipelines of a stream, and the updates between its frames.

use fastrand::Rng;
use vksan_tests::vk::{
    DescriptorType as Type, PipelineBindPoint as Point, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::probe::{COVER, shader};

/// The words from one place where a range may start to the next: 256 bytes suit every device.
pub const PAGE: u32 = 64;
/// Ranges start in the first half of the memory, and dynamic offsets move them by less than half.
pub const HALF: u32 = 8;
const SLOTS: usize = 3;
/// The set layout that is for pushing, among [`Scene::kinds`].
pub const PUSHED: usize = 0;

/// The words that a descriptor covers.
#[derive(Clone, Copy)]
pub struct Window {
    pub first: u32,
    pub count: u32,
}

impl Window {
    pub fn random(rng: &mut Rng) -> Self {
        Self { first: PAGE * rng.u32(..HALF), count: rng.u32(1..PAGE) }
    }
}

/// A set with what its first binding holds. Shaders use no other.
pub struct Filled {
    pub set: Set,
    pub windows: Vec<Window>,
}

/// A pipeline layout.
pub struct Shape {
    pub layout: Layout,
    /// The set layout in each slot, as an index into [`Scene::kinds`].
    pub kinds: Vec<usize>,
    push_size: u32,
}

impl Shape {
    /// Vulkan's "compatible for set N".
    pub fn compatible(&self, other: &Shape, slot: usize) -> bool {
        self.push_size == other.push_size && self.kinds.get(..=slot) == other.kinds.get(..=slot)
    }
}

/// For each slot that it uses, its shader adds to one word that the slot's push constant chooses.
pub struct Program {
    pub pipeline: Pipeline,
    pub shape: usize,
    pub slots: Vec<usize>,
}

pub struct Scene<'g> {
    pub gpu: &'g Gpu,
    pub memory: Buffer,
    pub target: Target,
    pub kinds: Vec<SetLayout>,
    /// The sets of each kind.
    pub sets: Vec<Vec<Filled>>,
    pub shapes: Vec<Shape>,
    pub programs: Vec<Program>,
}

impl<'g> Scene<'g> {
    pub fn new(gpu: &'g Gpu, rng: &mut Rng) -> Self {
        let (memory, target) = (gpu.zeros((2 * HALF * PAGE) as usize), gpu.target(1, 1));
        let mut scene = Self {
            gpu,
            memory,
            target,
            kinds: vec![],
            sets: vec![],
            shapes: vec![],
            programs: vec![],
        };
        (0..4).for_each(|_| scene.add_kind(rng));
        (0..5).for_each(|_| scene.add_shape(rng));
        (0..5).for_each(|shape| scene.add_program(rng, shape));
        scene
    }

    pub fn descriptors(&self, windows: &[Window]) -> Vec<Descriptor> {
        windows
            .iter()
            .map(|w| self.memory.range(4 * u64::from(w.first), 4 * u64::from(w.count)))
            .collect()
    }

    /// Rewrites some descriptors, and copies others.
    pub fn update(&mut self, rng: &mut Rng) {
        for _ in 0..6 {
            let kind = rng.usize(PUSHED + 1..self.kinds.len());
            let Binding { number, count, .. } = self.kinds[kind].bindings[0];
            let (to, from, element) = (rng.usize(..3), rng.usize(..3), rng.u32(..count));
            let window = if to == from {
                let window = Window::random(rng);
                self.gpu.write(
                    &self.sets[kind][to].set,
                    number,
                    element,
                    &self.descriptors(&[window]),
                );
                window
            } else {
                let copy = vk::CopyDescriptorSet::default().descriptor_count(1);
                let copy = copy.src_set(self.sets[kind][from].set.handle).src_binding(number);
                let copy = copy.dst_set(self.sets[kind][to].set.handle).dst_binding(number);
                raw!(self.gpu.update_descriptor_sets(&[], &[copy.dst_array_element(element)]));
                self.sets[kind][from].windows[0]
            };
            self.sets[kind][to].windows[element as usize] = window;
        }
    }

    fn add_kind(&mut self, rng: &mut Rng) {
        let pushed = self.kinds.len() == PUSHED;
        let (kind, count) = match !pushed && rng.bool() {
            true => (Type::STORAGE_BUFFER_DYNAMIC, 1),
            false => (Type::STORAGE_BUFFER, rng.u32(1..=3)),
        };
        let used = Binding::new(rng.u32(..4), kind).count(count);
        let bindings = [used, uniform((used.number + rng.u32(1..5)) % 5).count(rng.u32(..3))];
        let layout = if pushed {
            self.gpu.push_set_layout(&bindings)
        } else {
            self.gpu.set_layout(&bindings)
        };
        let sets = (0..if pushed { 0 } else { 3 }).map(|_| {
            let windows = Vec::from_iter((0..count).map(|_| Window::random(rng)));
            Filled { set: self.gpu.set(&layout, &self.descriptors(&windows)), windows }
        });
        self.sets.push(sets.collect());
        self.kinds.push(layout);
    }

    /// Most shapes begin like the one before, so that sets survive a switch between them.
    fn add_shape(&mut self, rng: &mut Rng) {
        let mut kinds = self.shapes.last().map_or(vec![], |shape| shape.kinds.clone());
        kinds.truncate(rng.usize(..=SLOTS));
        let length = rng.usize(1..=SLOTS);
        while kinds.len() < length {
            kinds.push(rng.usize(usize::from(kinds.contains(&PUSHED))..self.kinds.len()));
        }
        let push_size = if rng.u32(..5) == 0 { 32 } else { 16 };
        let sets = Vec::from_iter(kinds.iter().map(|&kind| &self.kinds[kind]));
        let layout = self.gpu.layout_with(&sets, &[Layout::PUSH_CONSTANTS.size(push_size)]);
        self.shapes.push(Shape { layout, kinds, push_size });
    }

    fn add_program(&mut self, rng: &mut Rng, shape: usize) {
        let Shape { layout, kinds, .. } = &self.shapes[shape];
        let slots =
            Vec::from_iter((0..kinds.len()).filter(|&slot| slot + 1 == kinds.len() || rng.bool()));
        let mut globals =
            format!("layout(push_constant) uniform Push {{ uint of[{SLOTS}]; }} p;\n");
        let mut main = String::new();
        for &slot in &slots {
            let Binding { number, count, .. } = self.kinds[kinds[slot]].bindings[0];
            globals += &format!(
                "layout(set = {slot}, binding = {number}) buffer B{slot} {{ uint v[]; }} s{slot}[{count}];\n"
            );
            main += &format!(
                "atomicAdd(s{slot}[p.of[{slot}] & 255].v[p.of[{slot}] >> 8 & 255], p.of[{slot}] >> 16);\n"
            );
        }
        let (source, flavour) =
            (format!("{globals}void main() {{\n{main}}}"), Flavour::ALL[rng.usize(..4)]);
        let pipeline = match rng.choice([Point::COMPUTE, Point::GRAPHICS]).unwrap() {
            Point::COMPUTE => self.gpu.compute(*layout, &flavour.compute(&source)),
            _ => {
                let shaders =
                    [&shader(Stage::VERTEX, COVER), &flavour.glsl(Stage::FRAGMENT, &source)];
                self.gpu.graphics(*layout, &self.target, &shaders)
            }
        };
        self.programs.push(Program { pipeline, shape, slots });
    }
}
