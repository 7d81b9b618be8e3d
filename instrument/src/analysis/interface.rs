//! What a stage takes in and hands on: variables by location, built-ins and push constants.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use spirv::{BuiltIn, Decoration, Op, StorageClass};

use super::{Attribute, Chain, Context, EntryPoint, Stage, TypeName, enumerant};
use crate::module::{Decorated, Id, Instruction};

/// The inputs or the outputs of a stage.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Interface {
    /// Those that the entry point lists, by location and component. A block gives one a member.
    pub variables: Vec<StageVariable>,
    /// The built-ins that its code uses, by their names in SPIR-V.
    pub built_ins: Vec<String>,
}

/// An input or an output with a location.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StageVariable {
    /// Its name, else its id.
    pub name: String,
    /// Its first location.
    pub location: u32,
    /// Its first component in that location.
    pub component: u32,
    /// How many locations it takes.
    pub locations: u32,
    /// Its type, for one vertex or primitive.
    #[serde(rename = "type")]
    pub ty: TypeName,
    /// Its decorations.
    pub decorations: Vec<Attribute>,
}

/// The block of push constants that an entry point uses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PushConstants {
    /// The variable's name, else its block's.
    pub name: String,
    /// Where its first member starts, in bytes.
    pub offset: u32,
    /// Bytes from there to the end of its last member.
    pub size: Option<u64>,
    /// The block.
    #[serde(rename = "type")]
    pub ty: TypeName,
}

/// The global variables that some functions name: Vulkan's *static use*.
#[derive(Default)]
pub(crate) struct Mentions {
    any: FxHashSet<Id>,
    /// The blocks that are used as a whole, and the members that are used on their own.
    parts: FxHashSet<Decorated>,
}

impl Mentions {
    pub fn new(context: Context<'_>) -> Self {
        let globals = context.globals;
        let mut mentions = Self::default();
        for instruction in context.semantic_code() {
            instruction.for_each_id(|at, id| {
                let Some(variable) = globals.get(id).filter(|global| global.is_variable()) else {
                    return;
                };
                let is_array = globals.op_of(globals.variable_type(variable)) == Op::TypeArray;
                let index = instruction.id_at(at + 1 + usize::from(is_array));
                let is_base = Chain::of(instruction).is_some_and(|chain| chain.base == at);
                let member = context.constant(index).filter(|_| is_base);
                mentions.any.insert(id);
                mentions.parts.insert(Decorated(id, member));
            });
        }
        mentions
    }

    pub fn has(&self, variable: Id) -> bool {
        self.any.contains(&variable)
    }

    fn has_member(&self, variable: Id, member: u32) -> bool {
        self.parts.contains(&variable.into()) || self.parts.contains(&(variable, member).into())
    }
}

/// How many locations each type takes.
pub(crate) struct LocationCounts(FxHashMap<Id, u32>);

impl LocationCounts {
    pub fn new(context: Context<'_>) -> Self {
        let mut counts = Self(FxHashMap::default());
        for ty in context.globals.declarations() {
            let times = |count: u32| counts.of(ty.id_at(0)).saturating_mul(count);
            let is_wide = || context.globals.get(ty.id_at(0)).is_some_and(|s| s.word(0) == 64);
            let count = match ty.op {
                Op::TypeVector if ty.word(1) > 2 && is_wide() => 2,
                Op::TypeMatrix => times(ty.word(1)),
                Op::TypeArray => times(context.constant(ty.id_at(1)).unwrap_or(1)),
                Op::TypeStruct => {
                    ty.operands.iter().map(|&m| counts.of(Id(m))).fold(0, u32::saturating_add)
                }
                _ => continue,
            };
            counts.0.insert(ty.id, count);
        }
        counts
    }

    fn of(&self, ty: Id) -> u32 {
        self.0.get(&ty).copied().unwrap_or(1)
    }
}

impl Interface {
    /// The variables of `entry` in `class`, which is `Input` or `Output`.
    pub(super) fn new(
        context: Context<'_>,
        entry: &EntryPoint,
        class: StorageClass,
        mentions: &Mentions,
        counts: &LocationCounts,
    ) -> Self {
        let globals = context.globals;
        let mut interface = Self::default();
        // Before SPIR-V 1.4 a variable may be listed twice.
        let mut seen = FxHashSet::default();
        let listed = entry.interface.iter().filter(|&&id| seen.insert(id));
        for variable in listed.filter_map(|&id| globals.get(id)) {
            if globals.storage_class(variable.ty) != Some(class) {
                continue;
            }
            let (id, ty) = (variable.id, type_for_one(context, entry.stage, class, variable));
            let mut location = globals.decoration(id, Decoration::Location);
            let mut add = |target: Decorated, name: String, ty: Id, is_used: bool| {
                if let Some(built_in) = globals.decoration(target, Decoration::BuiltIn) {
                    let name = enumerant(BuiltIn::from_u32, built_in);
                    return interface.built_ins.extend(is_used.then_some(name));
                }
                let Some(first) = globals.decoration(target, Decoration::Location).or(location)
                else {
                    return;
                };
                location = first.checked_add(counts.of(ty));
                interface.variables.push(StageVariable {
                    name,
                    location: first,
                    component: globals.decoration(target, Decoration::Component).unwrap_or(0),
                    locations: counts.of(ty),
                    ty: context.type_name(ty),
                    decorations: context.decorations(target),
                });
            };
            match globals.get(ty).filter(|_| globals.is_decorated(ty, Decoration::Block)) {
                Some(block) => {
                    let prefix = globals.name(id).map_or(String::new(), |name| name + ".");
                    for (index, &member) in (0..).zip(&block.operands) {
                        let name = prefix.clone() + &context.member_name(ty, index);
                        add((ty, index).into(), name, Id(member), mentions.has_member(id, index));
                    }
                }
                None => add(id.into(), context.name(id), ty, mentions.has(id)),
            }
        }
        interface.variables.sort_by_key(|variable| (variable.location, variable.component));
        interface.built_ins.sort();
        interface.built_ins.dedup();
        interface
    }
}

/// The type of `variable` without the array that holds one element for each vertex or primitive.
fn type_for_one(
    context: Context<'_>,
    stage: Stage,
    class: StorageClass,
    variable: &Instruction,
) -> Id {
    let globals = context.globals;
    let ty = globals.variable_type(variable);
    let Some(array) = globals.get_as(ty, Op::TypeArray) else { return ty };
    let element = array.id_at(0);
    let has = |which| {
        globals.is_decorated(variable.id, which) || globals.is_decorated((element, 0), which)
    };
    let is_arrayed = match (stage, class) {
        (Stage::TessellationControl, _) | (Stage::TessellationEvaluation, StorageClass::Input) => {
            !has(Decoration::Patch)
        }
        (Stage::Geometry, StorageClass::Input) | (Stage::Mesh, StorageClass::Output) => true,
        (Stage::Fragment, StorageClass::Input) => has(Decoration::PerVertexKHR),
        _ => false,
    };
    if is_arrayed { element } else { ty }
}

impl PushConstants {
    pub(super) fn new(context: Context<'_>, mentions: &Mentions) -> Option<Self> {
        let globals = context.globals;
        let variables = globals.variables(StorageClass::PushConstant);
        let variable = variables.filter(|it| mentions.has(it.id)).min_by_key(|it| it.id)?;
        let block = globals.get(globals.variable_type(variable))?;
        let layout = context.struct_layout(block);
        let offset = layout.members.iter().filter_map(|member| member.offset).min()?;
        Some(Self {
            name: globals.name(variable.id).unwrap_or(layout.name),
            offset,
            size: layout.size.map(|end| end - u64::from(offset)),
            ty: context.type_name(block.id),
        })
    }
}

/// An input with a location that the code names.
pub(crate) struct UsedInput {
    pub variable: Id,
    pub location: u32,
    pub locations: u32,
    /// Of the first instruction that names it.
    pub word_offset: u32,
}

impl UsedInput {
    /// Those of a vertex shader, whose inputs are never blocks.
    pub fn all(context: Context<'_>, entry: &EntryPoint) -> Vec<Self> {
        let globals = context.globals;
        let listed = entry.interface.iter().filter_map(|&id| globals.get(id));
        let mut unseen: FxHashMap<_, _> = listed
            .filter(|variable| globals.storage_class(variable.ty) == Some(StorageClass::Input))
            .filter_map(|one| {
                Some((one.id, (one, globals.decoration(one.id, Decoration::Location)?)))
            })
            .collect();
        if unseen.is_empty() {
            return Vec::new();
        }
        let (counts, mut used) = (LocationCounts::new(context), Vec::new());
        for instruction in context.semantic_code() {
            instruction.for_each_id(|_, id| {
                used.extend(unseen.remove(&id).map(|(variable, location)| Self {
                    variable: id,
                    location,
                    locations: counts.of(globals.variable_type(variable)),
                    word_offset: instruction.word_offset,
                }))
            });
            if unseen.is_empty() {
                break;
            }
        }
        used
    }
}
