//! Stages and entry points.

use serde::Serialize;
use spirv::{BuiltIn, ExecutionMode, ExecutionModel};

use super::Constants;
use crate::module::{Globals, Id, Instruction, Section};

/// A shader stage.
#[allow(missing_docs, reason = "named as in Vulkan")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Vertex,
    TessellationControl,
    TessellationEvaluation,
    Geometry,
    Fragment,
    Compute,
    Task,
    Mesh,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
}

impl Stage {
    fn of(model: u32) -> Option<Self> {
        use ExecutionModel as Model;
        Some(match Model::from_u32(model)? {
            Model::Vertex => Self::Vertex,
            Model::TessellationControl => Self::TessellationControl,
            Model::TessellationEvaluation => Self::TessellationEvaluation,
            Model::Geometry => Self::Geometry,
            Model::Fragment => Self::Fragment,
            Model::GLCompute => Self::Compute,
            Model::TaskEXT | Model::TaskNV => Self::Task,
            Model::MeshEXT | Model::MeshNV => Self::Mesh,
            Model::RayGenerationKHR => Self::RayGeneration,
            Model::IntersectionKHR => Self::Intersection,
            Model::AnyHitKHR => Self::AnyHit,
            Model::ClosestHitKHR => Self::ClosestHit,
            Model::MissKHR => Self::Miss,
            Model::CallableKHR => Self::Callable,
            Model::Kernel => return None,
        })
    }

    /// Whether its invocations run in workgroups.
    pub fn has_workgroups(self) -> bool {
        matches!(self, Self::Compute | Self::Task | Self::Mesh)
    }

    /// The stage in words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Vertex => "vertex",
            Self::TessellationControl => "tessellation control",
            Self::TessellationEvaluation => "tessellation evaluation",
            Self::Geometry => "geometry",
            Self::Fragment => "fragment",
            Self::Compute => "compute",
            Self::Task => "task",
            Self::Mesh => "mesh",
            Self::RayGeneration => "ray generation",
            Self::Intersection => "intersection",
            Self::AnyHit => "any-hit",
            Self::ClosestHit => "closest-hit",
            Self::Miss => "miss",
            Self::Callable => "callable",
        }
    }
}

/// One `OpEntryPoint` of a Vulkan stage.
#[derive(Clone, Debug)]
pub struct EntryPoint {
    /// Its place among the module's `OpEntryPoint` instructions.
    pub position: usize,
    /// Its name.
    pub name: String,
    /// Its stage.
    pub stage: Stage,
    /// The function that it starts in.
    pub function: Id,
    /// The variables that it lists: before SPIR-V 1.4, only inputs and outputs.
    pub interface: Vec<Id>,
}

impl EntryPoint {
    /// The entry points of a module.
    pub fn all(globals: &Globals) -> impl Iterator<Item = Self> {
        globals.section(Section::EntryPoints).iter().enumerate().filter_map(|(position, entry)| {
            Some(Self {
                position,
                name: entry.string_at(2),
                stage: Stage::of(entry.word(0))?,
                function: entry.id_at(1),
                interface: entry.ids_from(entry.after_string(2)).collect(),
            })
        })
    }

    /// Its `OpExecutionMode` and `OpExecutionModeId` instructions.
    pub fn modes<'g>(&self, globals: &'g Globals) -> impl Iterator<Item = &'g Instruction> {
        let (function, all) = (self.function, globals.section(Section::ExecutionModes));
        all.iter().filter(move |mode| mode.id_at(0) == function)
    }

    /// The first operand of an execution mode that it has.
    pub fn mode(&self, globals: &Globals, mode: ExecutionMode) -> Option<u32> {
        self.modes(globals).find(|given| given.word(1) == mode as u32).map(|given| given.word(2))
    }

    /// Its workgroup size, if its stage has one and `constants` has the values.
    pub fn workgroup_size(&self, globals: &Globals, constants: &Constants) -> Option<[u32; 3]> {
        if !self.stage.has_workgroups() {
            return None;
        }
        // A constant that is decorated as the built-in overrules the execution mode.
        let built_in = globals.declarations().find(|constant| {
            constant.op.is_constant()
                && globals.built_in(constant.id) == Some(BuiltIn::WorkgroupSize)
        });
        if let Some(constant) = built_in {
            let size: [u64; 3] = constants.components(constant.id)?.try_into().ok()?;
            return Some(size.map(|length| length as u32));
        }
        self.modes(globals).find_map(|mode| {
            let &[x, y, z] = mode.words_from(2) else { return None };
            let value = |id| constants.u32(Id(id));
            match ExecutionMode::from_u32(mode.word(1))? {
                ExecutionMode::LocalSize => Some([x, y, z]),
                ExecutionMode::LocalSizeId => Some([value(x)?, value(y)?, value(z)?]),
                _ => None,
            }
        })
    }
}
