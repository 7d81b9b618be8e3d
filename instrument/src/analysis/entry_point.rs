//! Entry points, and the functions that each can reach.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op};

use super::Constants;
use crate::module::{Function, Globals, Id, Instruction, Section};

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
                interface: entry
                    .words_from(entry.after_string(2))
                    .iter()
                    .map(|&id| Id(id))
                    .collect(),
            })
        })
    }

    /// Its `OpExecutionMode` and `OpExecutionModeId` instructions.
    pub fn modes<'g>(&self, globals: &'g Globals) -> impl Iterator<Item = &'g Instruction> {
        let function = self.function;
        globals
            .section(Section::ExecutionModes)
            .iter()
            .filter(move |mode| mode.id_at(0) == function)
    }

    /// Whether it has an execution mode.
    pub fn has_mode(&self, globals: &Globals, mode: ExecutionMode) -> bool {
        self.modes(globals).any(|instruction| instruction.word(1) == mode as u32)
    }

    /// Its workgroup size, if its stage has one and `constants` has the values.
    pub fn workgroup_size(&self, globals: &Globals, constants: &Constants) -> Option<[u32; 3]> {
        if !self.stage.has_workgroups() {
            return None;
        }
        // A constant that is decorated as the built-in overrules the execution mode.
        let built_in = globals.section(Section::Declarations).iter().find(|constant| {
            constant.op.is_constant()
                && globals.decoration(constant.id, Decoration::BuiltIn)
                    == Some(BuiltIn::WorkgroupSize as u32)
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

/// Which function calls which.
pub struct CallGraph {
    callees: FxHashMap<Id, Vec<Id>>,
    callers: FxHashMap<Id, Vec<Id>>,
}

impl CallGraph {
    /// Reads the calls in `functions`.
    pub fn new(functions: &[Function]) -> Self {
        let mut graph = Self { callees: FxHashMap::default(), callers: FxHashMap::default() };
        for function in functions {
            for instruction in function.instructions() {
                let Some(callee) = Self::callee(instruction) else { continue };
                graph.callees.entry(function.id).or_default().push(callee);
                graph.callers.entry(callee).or_default().push(function.id);
            }
        }
        graph
    }

    /// The function that `instruction` may call.
    pub fn callee(instruction: &Instruction) -> Option<Id> {
        Some(instruction.id_at(match instruction.op {
            Op::FunctionCall => 0,
            Op::CooperativeMatrixPerElementOpNV => 1,
            Op::CooperativeMatrixReduceNV => 2,
            // The decode function, if there is one, comes last.
            Op::CooperativeMatrixLoadTensorNV => instruction.operands.len().saturating_sub(1),
            _ => return None,
        }))
    }

    /// `roots` and all that they call, directly or not.
    pub fn reachable_from(&self, roots: impl IntoIterator<Item = Id>) -> FxHashSet<Id> {
        closure(&self.callees, roots)
    }

    /// `targets` and all that call them, directly or not.
    pub fn reaching(&self, targets: impl IntoIterator<Item = Id>) -> FxHashSet<Id> {
        closure(&self.callers, targets)
    }
}

fn closure(edges: &FxHashMap<Id, Vec<Id>>, start: impl IntoIterator<Item = Id>) -> FxHashSet<Id> {
    let mut found = FxHashSet::default();
    let mut work: Vec<Id> = start.into_iter().collect();
    while let Some(id) = work.pop() {
        if found.insert(id) {
            work.extend(edges.get(&id).into_iter().flatten());
        }
    }
    found
}
