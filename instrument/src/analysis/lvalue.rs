//! The way from a variable to what a pointer points to: members, and indices with their lengths.

use serde::Serialize;
use smallvec::SmallVec;
use spirv::Op;

use super::{Chain, Context};
use crate::module::{Id, Instruction};

/// Chains on chains are followed this far.
pub(crate) const MAX_LINKS: usize = 32;

/// What an index chooses from.
#[allow(missing_docs, reason = "named as the types")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Container {
    Array,
    Matrix,
    Vector,
}

/// How many parts a container is declared with.
#[derive(Clone, Copy)]
pub(crate) enum Length {
    Literal(u32),
    /// A constant, which may wait for specialisation.
    Constant(Id),
}

/// One index of an access chain.
#[derive(Clone, Copy)]
pub(crate) struct Subscript {
    /// The chain, and the place of the index among its operands.
    pub operand: (Id, usize),
    pub index: Id,
    /// The type that it chooses from.
    pub ty: Id,
}

pub(crate) struct Lvalue {
    /// The variable, or the pointer that is not followed further.
    pub root: Id,
    /// Outermost first.
    pub subscripts: SmallVec<[Subscript; 4]>,
    /// Whether pointer arithmetic moved it, so that it may have left its array.
    pub has_stepped: bool,
}

impl Container {
    /// `None` for a struct, and where the declaration gives no length.
    pub(crate) fn of(context: Context<'_>, ty: Id) -> Option<(Self, Length)> {
        let ty = context.globals.get(ty)?;
        Some(match ty.op {
            Op::TypeArray => (Self::Array, Length::Constant(ty.id_at(1))),
            Op::TypeVectorIdEXT => (Self::Vector, Length::Constant(ty.id_at(1))),
            Op::TypeVector => (Self::Vector, Length::Literal(ty.word(1))),
            Op::TypeMatrix => (Self::Matrix, Length::Literal(ty.word(1))),
            _ => return None,
        })
    }
}

/// The number of elements of an array, a matrix or a vector, if that is known.
pub(crate) fn length(context: Context<'_>, ty: Id) -> Option<u32> {
    match Container::of(context, ty)?.1 {
        Length::Literal(length) => Some(length),
        Length::Constant(id) => context.constant(id),
    }
}

impl Lvalue {
    pub fn of(context: Context<'_>, pointer: Id) -> Self {
        let mut lvalue = Self { root: pointer, subscripts: SmallVec::new(), has_stepped: false };
        let mut chains = SmallVec::<[(&Instruction, Chain); 2]>::new();
        for _ in 0..MAX_LINKS {
            let Some(link) = context.definitions.get(lvalue.root) else { break };
            let Some(base) = Chain::base_of(link) else { break };
            lvalue.root = base;
            chains.extend(Chain::of(link).map(|chain| (link, chain)));
        }
        chains.into_iter().rev().for_each(|(link, chain)| lvalue.extend(context, link, chain));
        lvalue
    }

    fn extend(&mut self, context: Context<'_>, link: &Instruction, chain: Chain) {
        let (globals, constants) = (context.globals, &context.layouts.constants);
        let mut ty = match chain.base {
            0 => globals.pointee(context.type_of(link.id_at(0))),
            _ => link.id_at(0),
        };
        self.has_stepped |=
            chain.steps && constants.unsigned(link.id_at(chain.base + 1)) != Some(0);
        for at in chain.base + 1 + usize::from(chain.steps)..link.operands.len() {
            let (index, Some(outer)) = (link.id_at(at), globals.get(ty)) else { return };
            self.subscripts.push(Subscript { operand: (link.id, at), index, ty });
            ty = outer.part_type(constants.u32(index).unwrap_or(0));
        }
    }

    /// What the first `depth` subscripts lead to, such as `lights[].colour`. `None` if that has no names.
    pub fn name(&self, context: Context<'_>, depth: usize) -> Option<String> {
        let globals = context.globals;
        let mut name = globals.name(self.root).unwrap_or_default();
        for &Subscript { index, ty, .. } in &self.subscripts[..depth] {
            let member = context.constant(index);
            match member.filter(|_| globals.op_of(ty) == Op::TypeStruct) {
                Some(member) if name.is_empty() => name = globals.name((ty, member))?,
                Some(member) => {
                    name += ".";
                    name += &globals.name((ty, member)).unwrap_or_else(|| member.to_string());
                }
                None if name.is_empty() => {}
                None => name += "[]",
            }
        }
        Some(name).filter(|name| !name.is_empty())
    }
}

/// How many members, elements, columns or components `ty` has.
pub(crate) fn part_count(context: Context<'_>, ty: Id) -> Option<u32> {
    let members = context.globals.get_as(ty, Op::TypeStruct);
    members.map(|ty| ty.operands.len() as u32).or_else(|| length(context, ty))
}
