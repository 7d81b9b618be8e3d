//! Follows pointers into shared memory back to their variables.
//!
//! Variables that alias, or whose pointers meet in a parameter, a phi or a select, are one
//! *region*, so that a single number says where such a pointer is.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{Decoration, Op, StorageClass};

use super::naming::Selector;
use crate::analysis::{
    Chain, Context, Elements, Inflow, LaidOut, Ruler, flows_of, is_holder, scalar_counts,
};
use crate::module::{Id, Instruction, functions_by_id};

/// Chains on chains that add up to more indices than this are not followed.
const MAX_SELECTORS: usize = 64;

/// An index that is only known when the shader runs, or that is out of range.
#[derive(Clone, Copy)]
pub(super) struct VaryingIndex {
    pub value: Id,
    pub stride: u32,
    /// `None` for pointer arithmetic.
    pub length: Option<u32>,
}

/// Where a pointer leads, in the units of the ruler.
#[derive(Clone)]
pub(super) struct Position {
    /// A variable, or a join.
    pub root: Id,
    pub offset: u32,
    pub indices: SmallVec<[VaryingIndex; 2]>,
    pub pointee: LaidOut,
    /// The way from the root as the source has it; `None` after a cast or pointer arithmetic.
    pub selectors: Option<Vec<Selector>>,
}

#[derive(Default)]
pub(super) struct Positions {
    /// For the ruler, unless the variables have a layout.
    scalars: Option<FxHashMap<Id, u32>>,
    /// Whether the variables are blocks, which all begin at the same byte.
    pub is_explicit: bool,
    /// The pointers that flow into joins.
    pub joined: Vec<Id>,
    /// Whether one of those could not be followed.
    pub has_strays: bool,
    positions: FxHashMap<Id, Position>,
    /// For a root, the one that names its region.
    leaders: FxHashMap<Id, Id>,
}

impl Positions {
    pub fn new(context: Context<'_>) -> Self {
        let globals = context.globals;
        let shared: Vec<_> = globals.variables(StorageClass::Workgroup).collect();
        let is_block = |it: &&_| globals.is_decorated(globals.variable_type(it), Decoration::Block);
        let is_explicit = shared.iter().any(is_block);
        let scalars = (!is_explicit).then(|| scalar_counts(context));
        let mut all = Self { scalars, is_explicit, ..Self::default() };
        let (mut regions, mut roots) = (UnionFind::new(globals.bound() as usize), Vec::new());
        let mut unite = |a: Id, b: Id| {
            regions.union(b.0, a.0);
            roots.extend([a, b]);
        };
        for variable in &shared {
            all.positions
                .insert(variable.id, Position::at(variable.id, globals.variable_type(variable)));
            unite(variable.id, if is_explicit { shared[0].id } else { variable.id });
        }

        let is_shared = |ty| globals.storage_class(ty) == Some(StorageClass::Workgroup);
        let by_id = functions_by_id(context.functions);
        let mut flows = Vec::new();
        for function in context.functions {
            for instruction in function.parameters().chain(function.instructions()) {
                if is_shared(instruction.ty)
                    && let Some(position) = all.follow(context, instruction)
                {
                    all.positions.insert(instruction.id, position);
                }
                flows_of(context, function.id, instruction, &by_id, |join, source| match source {
                    Inflow::Value(value) if !is_shared(context.type_of(value)) => {}
                    Inflow::Join(_) if !is_shared(instruction.ty) => {}
                    _ => flows.push((join, source)),
                });
            }
        }
        for (join, source) in flows {
            let root = match source {
                Inflow::Join(root) => root,
                Inflow::Value(value) => match all.positions.get(&value) {
                    Some(position) => {
                        all.joined.push(value);
                        position.root
                    }
                    None => {
                        all.has_strays |=
                            !matches!(context.op_of(value), Op::Undef | Op::ConstantNull);
                        join
                    }
                },
            };
            unite(join, root);
        }
        let leader = |root: Id| (root, Id(regions.find_mut(root.0)));
        all.leaders = roots.into_iter().map(leader).collect();
        all
    }

    pub fn ruler<'a>(&'a self, context: Context<'a>) -> Ruler<'a> {
        Ruler { context, scalars: self.scalars.as_ref() }
    }

    pub fn get(&self, pointer: Id) -> Option<&Position> {
        self.positions.get(&pointer)
    }

    /// The name of the region of a variable or a join.
    pub fn region(&self, root: Id) -> Option<Id> {
        self.leaders.get(&root).copied()
    }

    fn follow(&self, context: Context<'_>, instruction: &Instruction) -> Option<Position> {
        let from = |operand| self.positions.get(&instruction.id_at(operand)).cloned();
        let pointee = context.globals.pointee(instruction.ty);
        if let Some(chain) = Chain::of(instruction) {
            let mut position = from(chain.base)?;
            if chain.base == 1 {
                self.cast(&mut position, instruction.id_at(0))?;
            }
            let mut indices = instruction.ids_from(chain.base + 1);
            if chain.steps {
                let pointer_type = context.type_of(instruction.id_at(chain.base));
                let stride = match self.is_explicit {
                    true => context.globals.decoration(pointer_type, Decoration::ArrayStride),
                    false => self.ruler(context).size(position.pointee),
                };
                let (value, stride) = (indices.next()?, stride?);
                position.indices.push(VaryingIndex { value, stride, length: None });
                position.selectors = None;
            }
            indices.try_for_each(|index| self.select(context, &mut position, index))?;
            let length = position.selectors.as_ref().map_or(position.indices.len(), Vec::len);
            return (length <= MAX_SELECTORS).then_some(position);
        }
        match instruction.op {
            Op::CopyObject => from(0),
            Op::Bitcast => {
                let mut position = from(0)?;
                self.cast(&mut position, pointee).map(|()| position)
            }
            Op::Load if !is_holder(context, instruction.id_at(0)) => None,
            Op::Load | Op::FunctionParameter | Op::Phi | Op::Select | Op::FunctionCall => {
                Some(Position::at(instruction.id, pointee))
            }
            _ => None,
        }
    }

    fn cast(&self, position: &mut Position, ty: Id) -> Option<()> {
        if position.pointee.ty != ty {
            (position.pointee, position.selectors) = (self.is_explicit.then_some(ty)?.into(), None);
        }
        Some(())
    }

    fn select(&self, context: Context<'_>, position: &mut Position, index: Id) -> Option<()> {
        let (known, outer) = (context.constant(index), position.pointee);
        let (selector, part) = match self.ruler(context).elements(outer) {
            Some(Elements { element, stride, count }) => {
                let is_inside = known.is_some_and(|known| Some(known) < count);
                let part = match known.filter(|_| is_inside) {
                    Some(known) => self.ruler(context).part(outer, known)?,
                    None => {
                        let length = Some(count?);
                        position.indices.push(VaryingIndex { value: index, stride, length });
                        (element, 0)
                    }
                };
                (Selector::Element { stride }, part)
            }
            None => {
                let (member, offset) = self.ruler(context).part(outer, known?)?;
                let name = context.globals.name((outer.ty, known?));
                let name = name.unwrap_or(format!("_{}", known?));
                (Selector::Member { name, offset }, (member, offset))
            }
        };
        (position.pointee, position.offset) = (part.0, position.offset.checked_add(part.1)?);
        position.selectors.iter_mut().for_each(|selectors| selectors.push(selector.clone()));
        Some(())
    }
}

impl Position {
    fn at(root: Id, pointee: Id) -> Self {
        let (offset, indices) = Default::default();
        Self { root, offset, indices, pointee: pointee.into(), selectors: Some(Vec::new()) }
    }
}
