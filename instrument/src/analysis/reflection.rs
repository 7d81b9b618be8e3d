//! All that is known of a module, as one value that can be printed or stored.

use serde::Serialize;
use spirv::{Capability, Decoration, ExecutionMode, Op, StorageClass};

use super::{
    Attribute, CallGraph, Constants, Context, EntryPoint, Interface, Layouts, Literal,
    LocationCounts, Mentions, PushConstants, Specialization, Stage, StructLayout, Trace,
    UsedResource, enumerant,
};
use crate::module::{Definitions, Instruction, Module, Section, Version};

/// What a module declares, and what each of its entry points uses.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reflection {
    /// The version of the serialised form. Adding a field does not change it.
    pub version: u32,
    /// The version of SPIR-V, such as `1.3`.
    pub spirv_version: String,
    /// The capabilities that it declares.
    pub capabilities: Vec<String>,
    /// The extensions that it declares.
    pub extensions: Vec<String>,
    /// Those that an application can set, and the named ones that are computed from them.
    pub specialization_constants: Vec<SpecializationConstant>,
    /// The entry points, in order.
    pub entry_points: Vec<EntryPointReflection>,
    /// Every struct type.
    pub structs: Vec<StructLayout>,
}

/// A scalar specialisation constant.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SpecializationConstant {
    /// Its name, else its id.
    pub name: String,
    /// The number by which an application sets it. `None` if it is computed.
    pub constant_id: Option<u32>,
    /// Its type.
    #[serde(rename = "type")]
    pub ty: String,
    /// Its value under the given specialisation, unless that cannot be folded.
    pub value: Option<Literal>,
}

/// One entry point, with what it and the functions that it calls use.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EntryPointReflection {
    /// Its name.
    pub name: String,
    /// Its stage.
    pub stage: Stage,
    /// Its execution modes.
    pub modes: Vec<Attribute>,
    /// Its workgroup size, in the stages that have one.
    pub workgroup_size: Option<[u32; 3]>,
    /// The resources that it reaches, by set and binding.
    pub resources: Vec<UsedResource>,
    /// False if some accesses are missing, past [`MAX_CANDIDATES`](super::MAX_CANDIDATES).
    pub accesses_are_complete: bool,
    /// Its push constants.
    pub push_constants: Option<PushConstants>,
    /// What it takes from the stage before.
    pub inputs: Interface,
    /// What it hands to the stage after.
    pub outputs: Interface,
}

impl Reflection {
    /// Reflects on `module` as it is under `specialization`.
    pub fn new(module: &Module, specialization: &Specialization) -> Self {
        let globals = &module.globals;
        let definitions = Definitions::new(globals, &module.functions);
        let layouts = Layouts::new(globals, Constants::new(globals, Some(specialization)));
        let context =
            Context { globals, definitions: &definitions, layouts: &layouts, functions: &[] };
        let (calls, counts) = (CallGraph::new(&module.functions), LocationCounts::new(context));

        let entry_point = |entry: EntryPoint| {
            let reached = calls.reachable_from([entry.function]);
            let functions: Vec<_> =
                module.functions.iter().filter(|function| reached.contains(&function.id)).collect();
            let context = Context { functions: &functions, ..context };
            let (mentions, trace) = (Mentions::new(context), Trace::new(context));
            let interface = |class| Interface::new(context, &entry, class, &mentions, &counts);
            let mode = |mode: &Instruction| Attribute {
                name: enumerant(ExecutionMode::from_u32, mode.word(1)),
                operands: context.operands(mode.op, mode.words_from(2)),
            };
            EntryPointReflection {
                stage: entry.stage,
                modes: entry.modes(globals).map(mode).collect(),
                workgroup_size: entry.workgroup_size(globals, &layouts.constants),
                accesses_are_complete: trace.is_complete,
                resources: UsedResource::all(context, trace, &mentions),
                push_constants: PushConstants::new(context, &mentions),
                inputs: interface(StorageClass::Input),
                outputs: interface(StorageClass::Output),
                name: entry.name,
            }
        };
        let Version(major, minor) = globals.version();
        let all = |section| globals.section(section).iter();
        Self {
            version: 1,
            spirv_version: format!("{major}.{minor}"),
            capabilities: all(Section::Capabilities)
                .map(|capability| enumerant(Capability::from_u32, capability.word(0)))
                .collect(),
            extensions: all(Section::Extensions).map(|extension| extension.string_at(0)).collect(),
            specialization_constants: all(Section::Declarations)
                .filter_map(|declaration| SpecializationConstant::of(context, declaration))
                .collect(),
            entry_points: EntryPoint::all(globals).map(entry_point).collect(),
            structs: all(Section::Declarations)
                .filter(|declaration| declaration.op == Op::TypeStruct)
                .map(|structure| context.struct_layout(structure))
                .collect(),
        }
    }
}

impl SpecializationConstant {
    fn of(context: Context<'_>, declaration: &Instruction) -> Option<Self> {
        let id = declaration.id;
        let constant_id = match declaration.op {
            Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse => {
                context.globals.decoration(id, Decoration::SpecId)
            }
            Op::SpecConstantOp if context.globals.name(id).is_some() => None,
            _ => return None,
        };
        let ty = context.type_name(declaration.ty).name;
        Some(Self { name: context.name(id), constant_id, ty, value: context.literal(id) })
    }
}
