//! Action commands, which run shaders: each as it is recorded, and what is kept of it to say where a fault was.

use ash::vk::{self, ShaderStageFlags as Stages};

use crate::context::capabilities::RAY_STAGES;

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

    /// The bind points that have any of `stages`.
    pub fn with(stages: Stages) -> impl Iterator<Item = Self> {
        let graphics = Stages::ALL_GRAPHICS | Stages::TASK_EXT | Stages::MESH_EXT;
        let owned = [graphics, Stages::COMPUTE, RAY_STAGES];
        (0..owned.len()).filter(move |&point| owned[point].intersects(stages)).map(Self)
    }
}

/// A draw, a dispatch or a trace that is about to be recorded.
#[derive(Clone, Copy)]
pub struct Action {
    pub name: &'static str,
    pub point: BindPoint,
    /// The first vertex and the first instance, each with a count, where those are its arguments.
    pub vertices: Option<(u32, u32)>,
    pub instances: Option<(u32, u32)>,
}

/// What a draw's record says of its vertex buffers.
#[derive(Clone, Copy)]
pub struct FetchLimits {
    /// The first vertex, and the first instance, that has no element.
    pub limits: [u32; 2],
    /// Whether the draw is sure to stay below both, so that its shader need not look.
    pub is_within: bool,
}

impl Action {
    pub fn new(name: &'static str, point: BindPoint) -> Self {
        Self { name, point, vertices: None, instances: None }
    }
}

impl Default for FetchLimits {
    fn default() -> Self {
        Self { limits: [u32::MAX; 2], is_within: true }
    }
}

/// A draw, a dispatch or a trace that ran checks.
#[derive(Clone, Copy)]
pub struct RecordedCommand {
    pub name: &'static str,
    /// Its number among the command buffer's draws, dispatches and traces, from 1.
    pub number: u32,
    /// Places in `Recording::programs`, `Recording::sets` and `Recording::labels`.
    pub program: u32,
    pub first_set: u32,
    pub labels: u32,
    /// Its chunk, and the places in that of its record and its counters.
    pub chunk: u32,
    pub record: u32,
    pub counters: u32,
    /// Its place in `Recording::backtraces`, if those are kept.
    pub backtrace: u32,
}
