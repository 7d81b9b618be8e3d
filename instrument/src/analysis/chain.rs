//! The instructions that index a pointer (`OpAccessChain` and its relatives): their bases and indices.

use std::ops::Range;

use spirv::{Decoration, Op};

use super::{Context, LaidOut, Path, Root, Term, is_block, is_descriptor_array};
use crate::module::{Id, Instruction};

/// The operands of the forms of access chain.
pub(crate) struct Chain {
    /// The operand that is the base pointer.
    pub base: usize,
    /// Whether the first index steps over whole pointees.
    pub steps: bool,
}

impl Chain {
    pub fn of(instruction: &Instruction) -> Option<Self> {
        let (base, steps) = match instruction.op {
            Op::AccessChain | Op::InBoundsAccessChain | Op::RawAccessChainNV => (0, false),
            Op::PtrAccessChain | Op::InBoundsPtrAccessChain => (0, true),
            Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR => (1, false),
            Op::UntypedPtrAccessChainKHR | Op::UntypedInBoundsPtrAccessChainKHR => (1, true),
            _ => return None,
        };
        Some(Self { base, steps })
    }

    /// The `OpRawAccessChainNV` that gives `pointer`: a base, a stride, an index, an offset and a mask.
    pub fn raw<'c>(context: Context<'c>, pointer: Id) -> Option<&'c Instruction> {
        context.definitions.get_as(pointer, Op::RawAccessChainNV)
    }

    /// The operands of `chain` that are indices.
    pub fn indices(&self, chain: &Instruction) -> Range<usize> {
        if chain.op == Op::RawAccessChainNV { 2..4 } else { self.base + 1..chain.operands.len() }
    }

    /// The pointer that `instruction` makes another from, if it is a chain of indices or a copy.
    pub fn base_of(instruction: &Instruction) -> Option<Id> {
        match instruction.op {
            Op::RawAccessChainNV => None,
            Op::CopyObject => Some(instruction.id_at(0)),
            _ => Self::of(instruction).map(|chain| instruction.id_at(chain.base)),
        }
    }

    pub(super) fn extend(&self, context: Context<'_>, chain: &Instruction, mut path: Path) -> Path {
        let globals = context.globals;
        if self.base == 1 && path.pointee.ty != chain.id_at(0) {
            path.pointee = chain.id_at(0).into();
        }
        let mut indices = chain.ids_from(self.base + 1);
        if chain.op == Op::RawAccessChainNV {
            return extend_raw(context, chain, path);
        }
        if self.steps
            && let Some(step) = indices.next()
        {
            let pointer_type = context.type_of(chain.id_at(self.base));
            let stride = globals.decoration(pointer_type, Decoration::ArrayStride);
            match stride.filter(|_| {
                !is_block(globals, path.pointee.ty) || matches!(path.root, Root::Address(_))
            }) {
                Some(stride) => path.add(context, Term { index: step, stride, is_step: true }),
                None if context.layouts.constants.unsigned(step) == Some(0) => {}
                // A step from one descriptor to another.
                None => path = Path::at(Root::Join(chain.id), path.pointee.ty),
            }
        }
        indices.for_each(|index| path.index(context, index));
        path
    }
}

fn extend_raw(context: Context<'_>, chain: &Instruction, mut path: Path) -> Path {
    let globals = context.globals;
    let is_of_many =
        globals.get(path.pointee.ty).is_some_and(|ty| is_descriptor_array(globals, ty));
    match context.constant(chain.id_at(1)).filter(|_| !is_of_many) {
        Some(stride) => {
            path.add(context, Term { index: chain.id_at(2), stride, is_step: false });
            path.add(context, Term { index: chain.id_at(3), stride: 1, is_step: false });
        }
        None => path.offset = None,
    }
    path.pointee = LaidOut {
        coherent: globals.is_decorated(chain.id, Decoration::Coherent),
        volatile: globals.is_decorated(chain.id, Decoration::Volatile),
        ..globals.pointee(chain.ty).into()
    };
    path
}
