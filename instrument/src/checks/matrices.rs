//! Cooperative matrices: their alignment for `addresses`, and their end in shared memory for `arrays`.

use smallvec::SmallVec;
use spirv::{Decoration, Op};

use super::fault::{Explanation, Fault, counted};
use super::operands::Inspection;
use super::translator::Translator;
use super::{addresses, arrays};
use crate::analysis::place::{Place, length};
use crate::analysis::{Access, Container, Context, Extent, Root, Term};
use crate::guard::expr::{Expr, Node};
use crate::module::Id;

/// No row needs a greater alignment.
const MOST_ALIGNMENT: u64 = 16;

const LOOSE_DESCRIPTORS: &str =
    "the alignment of a cooperative matrix in a buffer, beyond minStorageBufferOffsetAlignment";

const NO_LAYOUT: &str = "the place of a cooperative matrix cannot be worked out";

/// A pointer into the arrays that end a variable in shared memory, or a member of one.
struct Element {
    /// Its distance from the start of the outermost array, in bytes.
    terms: SmallVec<[Term; 2]>,
    /// The size of that array.
    bytes: u32,
    /// Its distance from the start of the variable, where a layout says.
    start: Option<u32>,
}

impl Element {
    fn of(context: Context<'_>, pointer: Id) -> Option<Self> {
        let Context { globals, layouts, .. } = context;
        let place = Some(Place::of(context, pointer)).filter(|place| !place.has_stepped)?;
        let arrays =
            place.subscripts.iter().rev().take_while(|it| globals.op_of(it.ty) == Op::TypeArray);
        let element = globals.get(place.subscripts.last()?.ty)?.id_at(0);
        let mut bytes = u32::try_from(layouts.size(globals, element.into())?).ok()?;
        let mut terms = SmallVec::new();
        for array in arrays {
            let stride = globals.decoration(array.ty, Decoration::ArrayStride).unwrap_or(bytes);
            terms.push(Term { index: array.index, stride, is_step: false });
            bytes = stride.checked_mul(length(context, array.ty)?)?;
        }
        let start = place.subscripts[..place.subscripts.len() - terms.len()].iter().try_fold(
            0,
            |sum, it| {
                layouts.member(globals, it.ty, layouts.constants.u32(it.index)?)?.1.checked_add(sum)
            },
        );
        (!terms.is_empty()).then_some(Self { terms, bytes, start })
    }
}

/// The accesses of a load or a store of a cooperative matrix to shared memory.
fn shared_accesses<R>(at: &Inspection<'_, '_, R>) -> SmallVec<[Access; 2]> {
    match at.instruction.op {
        Op::CooperativeMatrixLoadKHR | Op::CooperativeMatrixStoreKHR => {
            at.translator.trace.shared_accesses(at.translator.context, at.instruction)
        }
        _ => SmallVec::new(),
    }
}

/// What `constant` and `terms` add up to, less a multiple of `alignment`.
fn remainder(
    translator: &mut Translator<'_>,
    constant: u32,
    terms: &[Term],
    alignment: u32,
) -> Expr {
    let mut sum = translator.exprs.number(constant);
    for term in terms {
        let zeros = translator.ranges().low_zeros(term.index) + term.stride.trailing_zeros();
        if zeros < alignment.trailing_zeros() {
            let index = translator.value(term.index);
            let bytes = translator.exprs.multiply(index, term.stride);
            sum = translator.exprs.add(sum, bytes);
        }
    }
    translator.exprs.mask(sum, alignment - 1)
}

/// A variable in shared memory is taken to be aligned itself, since a program cannot know more.
pub(super) fn inspect_alignment(
    at: &mut Inspection<'_, '_, addresses::Rule>,
) -> Result<(), &'static str> {
    let (shared, mut outcome) = (shared_accesses(at), Ok(()));
    for access in at.accesses.iter().chain(&shared) {
        let (Extent::CooperativeMatrix { rows, size, unit }, Some(path)) =
            (access.extent, &access.path)
        else {
            continue;
        };
        let (translator, alignment) =
            (&mut *at.translator, 1 << (size | MOST_ALIGNMENT).trailing_zeros());
        // Where a descriptor may begin less aligned, an offset into it proves no more than that.
        let known = alignment.min(at.options.buffer_alignments[1].max(1));
        if known < alignment && shared.is_empty() && !matches!(path.root, Root::Address(_)) {
            translator.left_out.insert(LOOSE_DESCRIPTORS);
        }
        let first = if !shared.is_empty() {
            let element = Element::of(translator.context, access.through);
            element.and_then(|it| Some(remainder(translator, it.start?, &it.terms, alignment)))
        } else if let Root::Resource(_) = path.root {
            let offset = path.offset.as_ref();
            offset.map(|it| remainder(translator, it.constant as u32, &it.terms, known))
        } else if let Root::Address(_) = path.root {
            let low = translator.exprs.make(Node::AddressHalf(access.through, 0));
            Some(translator.exprs.mask(low, alignment - 1))
        } else {
            translator.distance(path).map(|distance| {
                let reach = translator.exprs.number(u32::MAX);
                let (total, _) = translator.total(&distance, reach);
                translator.exprs.mask(total, known - 1)
            })
        };
        outcome = outcome.and(first.map(drop).ok_or(NO_LAYOUT));
        let first = first.unwrap_or(translator.exprs.number(0));
        let step = remainder(translator, 0, &[Term { stride: unit, ..rows }], alignment);
        let either = translator.exprs.apply(Op::BitwiseOr, first, step);
        let is_aligned = translator.exprs.less(either, 1);
        let holds = at.unless_faulty(is_aligned);
        at.require(addresses::Rule::Matrix { alignment }, holds, &[first, step]).access =
            access.kind;
    }
    outcome
}

pub(super) fn explain_alignment(alignment: u32, fault: &Fault<'_>) -> Explanation {
    let wrong =
        ["first element", "stride"].into_iter().zip(fault.values).filter(|&(_, rest)| rest != 0);
    let note = |(what, rest): (_, u32)| {
        format!("its {what} is {} past a multiple of {alignment}", counted(rest.into(), "byte"))
    };
    Explanation::error(
        "VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986",
        format!("{} of a misaligned cooperative matrix", fault.action().0),
        Vec::from_iter(wrong.map(note)),
    )
}

/// Requires that the last row ends inside its array, where the indices of the first element are right.
pub(super) fn inspect_end(at: &mut Inspection<'_, '_, arrays::Rule>) -> Result<(), &'static str> {
    let Some(access) = shared_accesses(at).pop() else { return Ok(()) };
    let (context, translator) = (at.translator.context, &mut *at.translator);
    let Extent::CooperativeMatrix { rows, size, unit } = access.extent else {
        return Err(NO_LAYOUT);
    };
    let Element { terms, bytes, .. } = Element::of(context, access.through).ok_or(NO_LAYOUT)?;
    let furthest = terms.iter().chain([&rows]).try_fold(i128::from(size), |sum, term| {
        let range = Some(translator.range(term.index, 0)).filter(|range| range.low >= 0)?;
        Some(sum + range.high * i128::from(term.stride))
    });
    if furthest.is_some_and(|end| end <= bytes.into()) {
        return Ok(());
    }
    let (mut start, extent) = (translator.exprs.number(0), translator.size(access.extent)?);
    for term in &terms {
        let index = translator.value(term.index);
        let distance = translator.exprs.multiply(index, term.stride);
        start = translator.exprs.add(start, distance);
    }
    let exprs = &mut translator.exprs;
    let (whole, beyond) = (exprs.number(bytes), exprs.subtract(extent, 1));
    let (room, last) = (exprs.excess(whole, start), exprs.add(start, beyond));
    let fits = exprs.at_most(extent, room);
    let holds = at.demands.iter().fold(fits, |holds, earlier| {
        let has_failed = exprs.not(earlier.requirement.holds);
        exprs.or(has_failed, holds)
    });
    let values = [last, whole].map(|bytes| exprs.divide(bytes, unit.max(1)));
    let indexed = super::Indexed { container: Container::Array, is_signed: false };
    let place = Place::of(context, access.through);
    let demand =
        at.require(arrays::Rule { memory: arrays::Memory::Shared, indexed }, holds, &values);
    (demand.access, demand.requirement.is_contained) = (access.kind, true);
    demand.name = place.name(context, place.subscripts.len() - terms.len());
    Ok(())
}
