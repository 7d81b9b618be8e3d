//! What is bound at one bind point: a pipeline or shader objects, and descriptor sets.

use std::sync::Arc;

use ash::vk::{self, Handle, ShaderStageFlags as Stages};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::bound_sets::{BoundSets, Target};
use super::recording::Recording;
use crate::context::capabilities::RAY_STAGES;
use crate::shaders::program::Program;
use crate::shaders::twin::Part;

/// A bind point whose shaders can be checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BindPoint(pub(super) usize);

impl BindPoint {
    pub const GRAPHICS: Self = Self(0);
    pub const COMPUTE: Self = Self(1);
    pub const RAY_TRACING_KHR: Self = Self(2);
    pub(super) const ALL: [vk::PipelineBindPoint; 3] = [
        vk::PipelineBindPoint::GRAPHICS,
        vk::PipelineBindPoint::COMPUTE,
        vk::PipelineBindPoint::RAY_TRACING_KHR,
    ];

    pub fn of(point: vk::PipelineBindPoint) -> Option<Self> {
        Self::ALL.iter().position(|&known| known == point).map(Self)
    }

    pub(super) fn target(self, recording: &Recording) -> Target<'_> {
        Target {
            driver: &recording.storage.driver,
            commands: recording.handle,
            point: Self::ALL[self.0],
        }
    }

    /// The bind points that have any of `stages`.
    pub fn with(stages: Stages) -> impl Iterator<Item = Self> {
        let graphics = Stages::ALL_GRAPHICS | Stages::TASK_EXT | Stages::MESH_EXT;
        let owned = [graphics, Stages::COMPUTE, RAY_STAGES];
        (0..owned.len()).filter(move |&point| owned[point].intersects(stages)).map(Self)
    }
}

#[derive(Default)]
pub(super) struct Bound {
    /// The pipeline. With shader objects, what they make together, once a command has needed it.
    pub program: Option<Arc<Program>>,
    /// Its place in the recording, once a command has run it.
    pub recorded_as: Option<u32>,
    pub shader_objects: Vec<(Stages, Arc<Program>)>,
    pub sets: BoundSets,
    /// Whether the driver may have unchecked twins bound in their place.
    pub has_twins: bool,
}

/// The programs of shader objects that were bound together, by the addresses of their own.
pub(super) type Combinations = FxHashMap<SmallVec<[usize; 4]>, Arc<Program>>;

impl Bound {
    pub fn set_program(&mut self, program: Option<Arc<Program>>) {
        (self.program, self.recorded_as) = (program, None);
    }

    /// Makes one program of the shader objects, unless there is one. Their layouts are all alike.
    #[inline]
    pub fn combine(&mut self, known: &mut Combinations) {
        if self.program.is_some() {
            return;
        }
        let mut programs = self.shader_objects.iter().map(|(_, program)| program);
        if self.shader_objects.len() < 2 {
            self.program = programs.next().cloned();
            return;
        }
        let key = programs.clone().map(|program| Arc::as_ptr(program).addr()).collect();
        let program = known.entry(key).or_insert_with(|| {
            let blocks_address = programs.clone().any(|program| program.part.blocks_address);
            let shaders = programs.flat_map(|program| program.shaders.iter().cloned());
            let layout = self.shader_objects[0].1.layout.clone();
            Program::of_part(layout, shaders, Part { blocks_address, twins: None })
        });
        self.program = Some(program.clone());
    }

    /// Binds the unchecked twins of what the application has bound, or else takes them away again.
    pub fn bind_twins(&mut self, Target { driver, commands, point }: Target<'_>, is_plain: bool) {
        if !(std::mem::replace(&mut self.has_twins, is_plain) || is_plain) {
            return;
        }
        let chosen = |program: &Program| {
            program.part.twins.map(|twins| if is_plain { twins.plain } else { twins.checked })
        };
        // SAFETY: the application has bound each of these, or its twin, which is made as it is.
        unsafe {
            for (stage, shader) in
                self.shader_objects.iter().filter_map(|(stage, own)| Some((stage, chosen(own)?)))
            {
                (driver.next.bind_shaders)(commands, 1, stage, &Handle::from_raw(shader));
            }
            let pipeline = self.program.as_deref().filter(|_| self.shader_objects.is_empty());
            if let Some(pipeline) = pipeline.and_then(chosen) {
                (driver.next.bind_pipeline)(commands, point, Handle::from_raw(pipeline));
            }
        }
    }
}
