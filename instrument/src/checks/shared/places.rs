//! Follows pointers into shared memory back to their variables.
//!
//! Variables that alias, or whose pointers meet in a parameter, a phi or a select, are one
//! *region*, so that a single number says where such a pointer is.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::{Decoration, Op, StorageClass};

use super::naming::Selector;
use crate::analysis::chain::Chain;
use crate::analysis::joins::{Source, flows_of, is_holder};
use crate::analysis::{Context, Elements, Placed};
use crate::checks::footprint::Ruler;
use crate::module::{Function, Globals, Id, Instruction, Section};

/// Chains on chains that add up to more indices than this are not followed.
const MAX_SELECTORS: usize = 64;

/// An index that is only known when the shader runs, or that is out of range.
#[derive(Clone, Copy)]
pub(super) struct Index {
    pub value: Id,
    pub stride: u32,
    /// `None` for pointer arithmetic.
    pub length: Option<u32>,
}

/// Where a pointer leads, in the units of the ruler.
#[derive(Clone)]
pub(super) struct Place {
    /// A variable, or a join.
    pub root: Id,
    pub offset: u32,
    pub indices: SmallVec<[Index; 2]>,
    pub pointee: Placed,
    /// The way from the root as the source has it; `None` after a cast or pointer arithmetic.
    pub selectors: Option<Vec<Selector>>,
}

pub(super) struct Places<'a> {
    pub ruler: Ruler<'a>,
    /// Whether the variables are blocks, which all begin at the same byte.
    pub is_explicit: bool,
    /// The pointers that flow into joins.
    pub joined: Vec<Id>,
    /// Whether one of those could not be followed.
    pub has_strays: bool,
    places: FxHashMap<Id, Place>,
    /// For a root, another of its region, and so on to the one that names the region.
    leaders: FxHashMap<Id, Id>,
}

/// The module's variables in `class`.
pub(super) fn variables(
    globals: &Globals,
    class: StorageClass,
) -> impl Iterator<Item = &Instruction> {
    globals.section(Section::Declarations).iter().filter(move |variable| {
        matches!(variable.op, Op::Variable | Op::UntypedVariableKHR)
            && variable.word(0) == class as u32
    })
}

impl<'a> Places<'a> {
    pub fn new(context: Context<'a>, functions: &[&Function]) -> Self {
        let globals = context.globals;
        let shared: Vec<_> = variables(globals, StorageClass::Workgroup).collect();
        let is_explicit = shared
            .iter()
            .any(|v| globals.is_decorated(globals.variable_type(v), Decoration::Block));
        let ruler = if is_explicit { Ruler::in_bytes(context) } else { Ruler::in_scalars(context) };
        let (joined, has_strays, places, leaders) = Default::default();
        let mut all = Self { ruler, is_explicit, joined, has_strays, places, leaders };
        for variable in &shared {
            all.places.insert(variable.id, Place::at(variable.id, globals.variable_type(variable)));
            all.unite(variable.id, if is_explicit { shared[0].id } else { variable.id });
        }

        let is_shared = |ty| globals.storage_class(ty) == Some(StorageClass::Workgroup);
        let by_id = functions.iter().map(|&function| (function.id, function)).collect();
        let mut flows = Vec::new();
        for function in functions {
            for instruction in function.parameters().chain(function.instructions()) {
                if is_shared(instruction.ty)
                    && let Some(place) = all.follow(context, instruction)
                {
                    all.places.insert(instruction.id, place);
                }
                flows_of(context, function.id, instruction, &by_id, |join, source| match source {
                    Source::Value(value) if !is_shared(context.type_of(value)) => {}
                    Source::Join(_) if !is_shared(instruction.ty) => {}
                    _ => flows.push((join, source)),
                });
            }
        }
        for (join, source) in flows {
            let root = match source {
                Source::Join(root) => root,
                Source::Value(value) => match all.places.get(&value) {
                    Some(place) => {
                        all.joined.push(value);
                        place.root
                    }
                    None => {
                        let definition = context.definitions.get(value).or(globals.get(value));
                        all.has_strays |= !definition
                            .is_some_and(|d| matches!(d.op, Op::Undef | Op::ConstantNull));
                        join
                    }
                },
            };
            all.unite(join, root);
        }
        let roots: Vec<_> = all.leaders.keys().copied().collect();
        for root in roots {
            all.leader(root);
        }
        all
    }

    pub fn get(&self, pointer: Id) -> Option<&Place> {
        self.places.get(&pointer)
    }

    /// The name of the region of a variable or a join.
    pub fn region(&self, root: Id) -> Option<Id> {
        self.leaders.get(&root).copied()
    }

    /// Points all on the way from `root` straight at the last, and returns that.
    fn leader(&mut self, root: Id) -> Id {
        let mut way = vec![root];
        while let Some(&last) = way.last() {
            let next = *self.leaders.entry(last).or_insert(last);
            if next == last {
                self.leaders.extend(way.into_iter().map(|id| (id, last)));
                return last;
            }
            way.push(next);
        }
        root
    }

    fn unite(&mut self, a: Id, b: Id) {
        let (a, b) = (self.leader(a), self.leader(b));
        self.leaders.insert(a, b);
    }

    fn follow(&self, context: Context<'_>, instruction: &Instruction) -> Option<Place> {
        let from = |operand| self.places.get(&instruction.id_at(operand)).cloned();
        let pointee = context.globals.pointee(instruction.ty);
        if let Some(chain) = Chain::of(instruction) {
            let mut place = from(chain.base)?;
            if chain.base == 1 {
                self.cast(&mut place, instruction.id_at(0))?;
            }
            let mut indices = instruction.words_from(chain.base + 1).iter().map(|&id| Id(id));
            if chain.steps {
                let pointer_type = context.type_of(instruction.id_at(chain.base));
                let stride = match self.is_explicit {
                    true => context.globals.decoration(pointer_type, Decoration::ArrayStride),
                    false => self.ruler.size(place.pointee),
                };
                place.indices.push(Index { value: indices.next()?, stride: stride?, length: None });
                place.selectors = None;
            }
            indices.try_for_each(|index| self.select(context, &mut place, index))?;
            let length = place.selectors.as_ref().map_or(place.indices.len(), Vec::len);
            return (length <= MAX_SELECTORS).then_some(place);
        }
        match instruction.op {
            Op::CopyObject => from(0),
            Op::Bitcast => {
                let mut place = from(0)?;
                self.cast(&mut place, pointee).map(|()| place)
            }
            Op::Load if !is_holder(context, instruction.id_at(0)) => None,
            Op::Load | Op::FunctionParameter | Op::Phi | Op::Select | Op::FunctionCall => {
                Some(Place::at(instruction.id, pointee))
            }
            _ => None,
        }
    }

    fn cast(&self, place: &mut Place, ty: Id) -> Option<()> {
        if place.pointee.ty != ty {
            (place.pointee, place.selectors) = (self.is_explicit.then_some(ty)?.into(), None);
        }
        Some(())
    }

    fn select(&self, context: Context<'_>, place: &mut Place, index: Id) -> Option<()> {
        let (known, outer) = (context.layouts.constants.u32(index), place.pointee);
        let (selector, part) = match self.ruler.elements(outer) {
            Some(Elements { element, stride, count }) => {
                let is_inside = known.is_some_and(|known| Some(known) < count);
                if !is_inside {
                    place.indices.push(Index { value: index, stride, length: Some(count?) });
                }
                let part = known
                    .filter(|_| is_inside)
                    .map_or(Some((element, 0)), |known| self.ruler.part(outer, known));
                (Selector::Element { stride }, part?)
            }
            None => {
                let (member, offset) = self.ruler.part(outer, known?)?;
                let name = context.globals.name((outer.ty, known?));
                let name = name.unwrap_or(format!("_{}", known?));
                (Selector::Member { name, offset }, (member, offset))
            }
        };
        (place.pointee, place.offset) = (part.0, place.offset.checked_add(part.1)?);
        place.selectors.iter_mut().for_each(|selectors| selectors.push(selector.clone()));
        Some(())
    }
}

impl Place {
    fn at(root: Id, pointee: Id) -> Self {
        let (offset, indices) = Default::default();
        Self { root, offset, indices, pointee: pointee.into(), selectors: Some(Vec::new()) }
    }
}
