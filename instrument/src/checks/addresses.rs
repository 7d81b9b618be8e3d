//! `addresses`: an access through a physical pointer lies in one live buffer, and is aligned.

use rspirv::grammar::OperandKind;
use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{MemoryAccess, Op};

use super::buffers;
use crate::analysis::{Access, AccessKind, Chain, Extent, LaidOut, Path, Root, Term};
use crate::guard::{Expr, Node};
use crate::host::{AddressRange, Explanation, Host};
use crate::module::{Id, Instruction, grammar};
use crate::plan::{
    Fault, Inspection, MatrixStart, NO_LAYOUT, Outcome, Remedy, ShaderCheck, ShaderState, counted,
    matrix_accesses,
};

/// How many ranges an invocation remembers. Each takes three registers.
const CACHES: u32 = 4;

/// Addresses below this are taken for a null pointer and an offset.
const NULL_PAGE: u64 = 1 << 16;

/// The rules of `addresses`. A fault's values are the address, low half first, and the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// One buffer holds every byte.
    Inside {
        /// Whether the value is a struct, an array or a matrix.
        is_aggregate: bool,
    },
    /// The address is a multiple of what the shader promised.
    Aligned {
        /// That promise, in bytes.
        alignment: u32,
    },
    /// A cooperative matrix, in any memory, is aligned. A fault's values are the remainders of its pointer and its stride.
    Matrix {
        /// What both must be multiples of, in bytes.
        alignment: u32,
    },
}

#[derive(Default)]
pub(crate) struct Addresses {
    /// The cache of the last range for the pointers that come from each place. With one for all, a
    /// loop over two buffers would search for each in turn.
    caches: FxHashMap<(Id, Id), u32>,
}

impl Addresses {
    fn cache_of(&mut self, shader: &ShaderState<'_>, base: Id) -> u32 {
        let definitions = shader.context.definitions;
        let source = definitions.get_as(base, Op::Load).map(|load| load.id_at(0));
        let member = source
            .and_then(|source| definitions.get(source))
            .filter(|source| Chain::of(source).is_some());
        let origin = match (member, source) {
            (Some(chain), _) => (shader.context.type_of(chain.id_at(0)), chain.id_at(1)),
            (None, source) => (source.unwrap_or(base), Id::NONE),
        };
        let next = self.caches.len() as u32 % CACHES;
        *self.caches.entry(origin).or_insert(next)
    }
}

impl ShaderCheck for Addresses {
    type Rule = Rule;

    fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
        let Some(Path { root: Root::Address(base), .. }) = access.path else { return Ok(()) };
        let (shader, instruction) = (&mut *at.shader, at.instruction);
        let (size, pointer) = (shader.size(access.extent)?, shader.earliest(access.through));
        let cache = self.cache_of(shader, base);
        let value =
            if let Extent::Value(value) = access.extent { value } else { LaidOut::default() };
        let is_aggregate = at.context.globals.is_aggregate(value.ty);
        let exprs = shader.exprs;
        let alignment = match access.kind {
            AccessKind::Atomic => exprs.as_number(size),
            // glslang promises for a column of a row-major matrix what is only true of the matrix.
            _ if value.row_major && !is_aggregate => None,
            _ => promised_alignment(instruction, access.kind),
        };
        let alignment = alignment.filter(|alignment| alignment.is_power_of_two()).unwrap_or(1);

        let [low, high] = [0, 1].map(|half| exprs.make(Node::AddressHalf(pointer, half)));

        let room = exprs.make(Node::Room { pointer, size, cache });
        let is_inside = exprs.at_most(size, room);
        let misalignment = exprs.mask(low, alignment - 1);
        let holds = exprs.or(exprs.not(is_inside), exprs.less(misalignment, 1));
        let values = [low, high, size];
        at.require(Rule::Inside { is_aggregate }, is_inside, &values).remedy = Remedy::Trim(room);
        // Most devices perform it as the programmer meant, and programs count on that.
        at.require(Rule::Aligned { alignment }, holds, &values);
        Ok(())
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        require_aligned_matrices(at)
    }
}

/// The `Aligned` operand. A copy may have two masks, and the second is then for its source.
fn promised_alignment(instruction: &Instruction, kind: AccessKind) -> Option<u32> {
    let mut mask = None;
    let _ = grammar::walk(instruction.op, &instruction.operands, |operand, index| {
        if operand == OperandKind::MemoryAccess && (mask.is_none() || kind == AccessKind::Read) {
            mask = Some(index);
        }
    });
    mask.filter(|&mask| instruction.word(mask) & MemoryAccess::ALIGNED.bits() != 0)
        .map(|mask| instruction.word(mask + 1))
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let (noun, verb) = fault.access.words();
    let id = |number| format!("VUID-RuntimeSpirv-PhysicalStorageBuffer64-{number}");
    let (id, mut title) = match rule {
        Rule::Matrix { alignment } => return explain_alignment(alignment, fault),
        Rule::Inside { .. } => {
            (id("11819"), format!("{noun} through a pointer outside every buffer"))
        }
        Rule::Aligned { .. } => (id("06315"), format!("{noun} through a misaligned pointer")),
    };
    let [low, high, size, _] = fault.values;
    let (address, size) = (u64::from(high) << 32 | u64::from(low), u64::from(size));
    let mut notes = vec![format!("{verb} {} at {address:#x}", counted(size, "byte"))];
    let buffer = (address >= NULL_PAGE).then(|| host.buffer_near(address)).flatten();
    match (rule, buffer) {
        (Rule::Aligned { alignment }, buffer) => {
            notes[0] +=
                &format!(", which is not a multiple of the {alignment} that the shader declares");
            notes.extend(buffer.map(|buffer| {
                format!("that is byte {} of {}", address.wrapping_sub(buffer.start), buffer.name)
            }));
        }
        (_, None) if address < NULL_PAGE => {
            title = format!("{noun} through a null pointer");
            notes.push(if address == 0 {
                "null pointer".into()
            } else {
                format!("null pointer plus {}", counted(address, "byte"))
            });
        }
        (_, None) => notes.push("no buffer is near that address".into()),
        (_, Some(buffer)) => {
            if buffer.fate.is_some() {
                title = format!("{noun} through a dangling pointer");
            }
            notes.push(relative_to(&buffer, address, size));
        }
    }
    if let (Rule::Inside { is_aggregate: true }, AccessKind::Read) = (rule, fault.access) {
        notes.push(buffers::WHOLE_VALUE.into());
    }
    Explanation::error(id, title, notes)
}

fn relative_to(buffer: &AddressRange, address: u64, size: u64) -> String {
    let AddressRange { start, name, fate, .. } = buffer;
    let (end, sized) =
        (start.saturating_add(buffer.size), format!("{name} ({})", counted(buffer.size, "byte")));
    let last = address.saturating_add(size);
    match fate {
        Some(fate) => format!(
            "inside {name}, {fate} (byte {} of {})",
            address.wrapping_sub(*start),
            buffer.size
        ),
        None if address < *start => {
            format!("{} before the start of {sized}", counted(start - address, "byte"))
        }
        None if address > end => {
            format!("{} past the end of {sized}", counted(address - end, "byte"))
        }
        None if last > end => {
            format!("reaching {} past the end of {sized}", counted(last - end, "byte"))
        }
        None => format!("inside {sized}, which did not have that address yet when the command ran"),
    }
}

/// No row needs a greater alignment.
const MOST_ALIGNMENT: u64 = 16;

const LOOSE_DESCRIPTORS: &str =
    "the alignment of a cooperative matrix in a buffer, beyond minStorageBufferOffsetAlignment";

/// What `constant` and `terms` add up to, less a multiple of `alignment`.
fn remainder(shader: &mut ShaderState<'_>, constant: u32, terms: &[Term], alignment: u32) -> Expr {
    let mut zeros =
        |term: &Term| shader.ranges().low_zeros(term.index) + term.stride.trailing_zeros();
    let odd = Vec::from_iter(terms.iter().filter(|term| zeros(term) < alignment.trailing_zeros()));
    shader.exprs.mask(shader.sum(shader.exprs.number(constant), odd), alignment - 1)
}

/// A variable in shared memory is taken to be aligned itself, since a program cannot know more.
fn require_aligned_matrices(at: &mut Inspection<'_, '_, Rule>) -> Outcome {
    let (shared, mut outcome, exprs) = (matrix_accesses(at), Ok(()), at.exprs);
    for access in at.accesses.iter().chain(&shared) {
        let (Extent::CooperativeMatrix { rows, size, unit }, Some(path)) =
            (access.extent, &access.path)
        else {
            continue;
        };
        let (shader, alignment) = (&mut *at.shader, 1 << (size | MOST_ALIGNMENT).trailing_zeros());
        // Where a descriptor may begin less aligned, an offset into it proves no more than that.
        let known = alignment.min(at.options.buffer_alignments[1].max(1));
        if known < alignment && shared.is_empty() && !matches!(path.root, Root::Address(_)) {
            shader.leave_out(LOOSE_DESCRIPTORS);
        }
        let first = if !shared.is_empty() {
            let element = MatrixStart::of(shader.context, access.through);
            element.and_then(|it| Some(remainder(shader, it.start?, &it.terms, alignment)))
        } else if let Root::Resource(_) = path.root {
            let offset = path.offset.as_ref();
            offset.map(|it| remainder(shader, it.constant as u32, &it.terms, known))
        } else if let Root::Address(_) = path.root {
            Some(exprs.mask(exprs.make(Node::AddressHalf(access.through, 0)), alignment - 1))
        } else {
            shader.distance(path).map(|distance| {
                let (total, _) = shader.total(&distance, exprs.number(u32::MAX));
                exprs.mask(total, known - 1)
            })
        };
        outcome = outcome.and(first.map(drop).ok_or(NO_LAYOUT));
        let first = first.unwrap_or(Expr::ZERO);
        let step = remainder(shader, 0, &[Term { stride: unit, ..rows }], alignment);
        let holds = at.unless_faulty(exprs.less(exprs.apply(Op::BitwiseOr, first, step), 1));
        at.require(Rule::Matrix { alignment }, holds, &[first, step]).access = access.kind;
    }
    outcome
}

fn explain_alignment(alignment: u32, fault: &Fault<'_>) -> Explanation {
    let wrong =
        ["first element", "stride"].into_iter().zip(fault.values).filter(|&(_, rest)| rest != 0);
    let note = |(what, rest): (_, u32)| {
        format!("its {what} is {} past a multiple of {alignment}", counted(rest.into(), "byte"))
    };
    Explanation::error(
        "VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986",
        format!("{} of a misaligned cooperative matrix", fault.access.words().0),
        Vec::from_iter(wrong.map(note)),
    )
}
