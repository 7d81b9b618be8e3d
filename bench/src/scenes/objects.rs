//! 8,000 small objects, each drawn with descriptors of its own.

use std::ops::Range;

use vksan_tests::ash::khr::push_descriptor;
use vksan_tests::feature::{Feature, PUSH_DESCRIPTORS};
use vksan_tests::vk::{self, ShaderStageFlags as Stage};
use vksan_tests::{Buffer, Commands, Descriptor, Gpu, Set, SetLayout, Target, raw};
use vksan_tests::{storage, texture, uniform};

use super::numbers::{fractions, placement};
use super::program::{Interface, Program, Recipe};
use super::textures::textures;
use crate::trial::Trial;

const OBJECTS: u32 = 8_000;
/// Bytes from one object's uniforms to the next: the greatest alignment that a device may ask for.
const STRIDE: u64 = 256;
const TRIANGLE: [f32; 12] = [0., 0., 0., 0., 0.03, 0., 1., 0., 0., 0.03, 0., 1.];
const GRAPHICS: vk::PipelineBindPoint = vk::PipelineBindPoint::GRAPHICS;

/// How the objects are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// With one pipeline, and a set for each.
    Sets,
    /// With pushed descriptors.
    Pushed,
    /// With sets, and another of 16 pipelines after every fourth.
    Pipelines,
    /// The same with shader objects, and all of their state each time.
    ShaderObjects,
    /// With sets, 20 to each secondary command buffer.
    Secondaries,
}

impl Style {
    fn interface(self) -> Interface {
        if self == Self::ShaderObjects { Interface::Objects } else { Interface::Pipelines }
    }

    pub fn features(self) -> &'static [Feature] {
        match self {
            Self::Pushed => &[PUSH_DESCRIPTORS],
            Self::ShaderObjects => self.interface().features(),
            _ => &[],
        }
    }

    /// How many programs take turns, and how many draws a turn has.
    fn turns(self) -> (usize, usize) {
        match self {
            Self::Sets | Self::Pushed => (1, usize::MAX),
            Self::Pipelines | Self::ShaderObjects => (16, 4),
            Self::Secondaries => (1, 20),
        }
    }
}

pub struct Objects<'g> {
    gpu: &'g Gpu,
    style: Style,
    mesh: Buffer,
    shared: Set,
    /// The layout of each object's descriptors, and those.
    pub each: SetLayout,
    pub descriptors: Vec<[Descriptor; 2]>,
    /// Empty if the descriptors are pushed.
    pub sets: Vec<vk::DescriptorSet>,
    pushing: push_descriptor::Device,
    recipe: Recipe,
    programs: Vec<Program>,
    target: Target,
}

/// The command buffers of one frame.
pub struct Frame<'g> {
    pub primary: Commands<'g>,
    secondaries: Vec<Commands<'g>>,
}

impl<'g> Objects<'g> {
    pub fn new(trial: &Trial, gpu: &'g Gpu, style: Style) -> Self {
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
        let each = match style {
            Style::Pushed => gpu.push_set_layout(&[uniform(0), texture(1)]),
            _ => gpu.set_layout(&[uniform(0), texture(1)]),
        };

        let mut target = gpu.target_of(vk::Format::R8G8B8A8_UNORM, 256, 256);
        if style == Style::ShaderObjects {
            target = target.dynamic();
        }
        let shaders = vec![
            trial.shader(Stage::VERTEX, include_str!("../../shaders/object.vert")),
            trial.shader(Stage::FRAGMENT, include_str!("../../shaders/object.frag")),
        ];
        let recipe = Recipe {
            shaders,
            set_layouts: vec![shared.layout.handle, each.handle],
            push_constants: &[],
            layout: gpu.layout_with(&[&shared.layout, &each], &[]),
            target: Some(target),
            attributes: &[],
        };
        let programs = (0..style.turns().0).map(|_| recipe.create(gpu, style.interface()));
        let mut scene = Self {
            descriptors: descriptors.collect(),
            sets: vec![],
            pushing: gpu.load(push_descriptor::Device::new),
            programs: programs.collect(),
            gpu,
            style,
            mesh,
            shared,
            each,
            recipe,
            target,
        };
        if style != Style::Pushed {
            scene.make_sets(gpu.pool(&scene.each, count));
        }
        scene
    }

    /// Allocates and writes a new set for each object.
    pub fn make_sets(&mut self, pool: vk::DescriptorPool) {
        let sets = self.descriptors.iter().map(|descriptors| {
            let set = self.gpu.set_in(pool, &self.each, None);
            self.gpu.fill(&set, descriptors);
            set.handle
        });
        self.sets = sets.collect();
    }

    pub fn frame(&self) -> Frame<'g> {
        use vk::CommandBufferLevel as Level;
        let count = self.descriptors.len().div_ceil(self.style.turns().1);
        let count = if self.style == Style::Secondaries { count } else { 0 };
        let secondaries = (0..count).map(|_| self.gpu.commands(Level::SECONDARY)).collect();
        Frame { primary: self.gpu.commands(Level::PRIMARY), secondaries }
    }

    /// Records `frame` anew, to draw every object.
    pub fn record(&self, frame: &Frame) {
        self.record_some(frame, self.descriptors.len());
    }

    fn record_some(&self, frame: &Frame, count: usize) {
        use vk::CommandBufferUsageFlags as Usage;
        let length = self.style.turns().1.min(count);
        let turns = (0..count).step_by(length).map(|first| first..count.min(first + length));
        let primary = frame.primary.begin(Usage::ONE_TIME_SUBMIT);
        if let (Style::Secondaries, Some(pass)) = (self.style, self.target.pass) {
            let inherited = vk::CommandBufferInheritanceInfo::default().render_pass(pass.handle);
            let info = vk::CommandBufferBeginInfo::default()
                .flags(Usage::ONE_TIME_SUBMIT | Usage::RENDER_PASS_CONTINUE)
                .inheritance_info(&inherited);
            let recorded = frame.secondaries.iter().zip(turns).map(|(secondary, objects)| {
                raw!(self.gpu.begin_command_buffer(secondary.handle, &info)).unwrap();
                self.draw(secondary, &self.programs[0], objects, true).end()
            });
            let recorded = Vec::from_iter(recorded);
            let contents = vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS;
            primary.render_with(&self.target, contents, |pass| pass.execute(&recorded));
        } else {
            primary.render(&self.target, |pass| {
                pass.each(turns.zip(self.programs.iter().cycle()), |pass, (objects, program)| {
                    let is_first = objects.start == 0;
                    self.draw(pass, program, objects, is_first)
                })
            });
        }
        primary.barrier().end();
    }

    /// It does without the kit's words for binding, whose allocations would be timed.
    fn draw<'c, 'd>(
        &self,
        commands: &'c Commands<'d>,
        program: &Program,
        objects: Range<usize>,
        is_first: bool,
    ) -> &'c Commands<'d> {
        let (cb, layout) = (commands.handle, self.recipe.layout.handle);
        let bind = |slot, set| {
            raw!(self.gpu.cmd_bind_descriptor_sets(cb, GRAPHICS, layout, slot, &[set], &[]))
        };
        self.recipe.bind(commands, program);
        if is_first {
            bind(0, self.shared.handle);
        }
        commands.each(objects, |commands, object| {
            match self.descriptors[object] {
                [Descriptor::Buffer(buffer), Descriptor::Image(image)] if self.sets.is_empty() => {
                    let (buffers, images) = ([buffer], [image]);
                    let writes = [
                        self.each.write_at(0, 0).buffer_info(&buffers),
                        self.each.write_at(1, 0).image_info(&images),
                    ];
                    raw!(self.pushing.cmd_push_descriptor_set(cb, GRAPHICS, layout, 1, &writes));
                }
                _ => bind(1, self.sets[object]),
            }
            commands.draw(3)
        })
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.gpu.pixels(&self.target.image)
    }

    pub fn confirm_checked(&self, trial: &Trial) {
        trial.confirm_checked(self.gpu, self.programs[0].storage_overrun(), || {
            self.gpu.write(&self.shared, 1, 0, &[self.mesh.range(0, self.mesh.size - 4)]);
            let frame = self.frame();
            self.record_some(&frame, 1);
            self.gpu.finish(&[&frame.primary]);
        });
    }
}
