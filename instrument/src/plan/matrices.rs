//! Where in shared memory a cooperative matrix begins.

use smallvec::SmallVec;
use spirv::{Decoration, Op};

use super::Inspection;
use crate::analysis::{Access, Context, Lvalue, Term, length};
use crate::module::Id;

pub(crate) const NO_LAYOUT: &str = "the place of a cooperative matrix cannot be worked out";

/// A pointer into the arrays that end a variable in shared memory, or a member of one.
pub(crate) struct MatrixStart {
    /// Its distance from the start of the outermost array, in bytes.
    pub terms: SmallVec<[Term; 2]>,
    /// The size of that array.
    pub bytes: u32,
    /// Its distance from the start of the variable, where a layout says.
    pub start: Option<u32>,
}

impl MatrixStart {
    pub fn of(context: Context<'_>, pointer: Id) -> Option<Self> {
        let Context { globals, layouts, .. } = context;
        let lvalue = Some(Lvalue::of(context, pointer)).filter(|lvalue| !lvalue.has_stepped)?;
        let arrays =
            lvalue.subscripts.iter().rev().take_while(|it| globals.op_of(it.ty) == Op::TypeArray);
        let element = globals.get(lvalue.subscripts.last()?.ty)?.id_at(0);
        let mut bytes = u32::try_from(layouts.size(globals, element.into())?).ok()?;
        let mut terms = SmallVec::new();
        for array in arrays {
            let stride = globals.decoration(array.ty, Decoration::ArrayStride).unwrap_or(bytes);
            terms.push(Term { index: array.index, stride, is_step: false });
            bytes = stride.checked_mul(length(context, array.ty)?)?;
        }
        let mut members = lvalue.subscripts[..lvalue.subscripts.len() - terms.len()].iter();
        let start = members.try_fold(0, |sum, it| {
            layouts.member(globals, it.ty, context.constant(it.index)?)?.1.checked_add(sum)
        });
        (!terms.is_empty()).then_some(Self { terms, bytes, start })
    }
}

/// The accesses of a load or a store of a cooperative matrix to shared memory.
pub(crate) fn matrix_accesses<R>(at: &Inspection<'_, '_, R>) -> SmallVec<[Access; 2]> {
    match at.instruction.op {
        Op::CooperativeMatrixLoadKHR | Op::CooperativeMatrixStoreKHR => {
            at.shader.trace.shared_accesses(at.context, at.instruction)
        }
        _ => SmallVec::new(),
    }
}
