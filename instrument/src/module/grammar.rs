//! What the grammar says about the words of an instruction.
//!
//! An instruction that [`Op`] has no name for is kept as an `OpNop` whose first operand is its opcode.

mod newer;

use std::sync::LazyLock;

use rspirv::grammar::{INSTRUCTION_TABLE, LogicalOperand, OperandKind, OperandQuantifier};
use spirv::{MemoryAccess, Op};

use super::{Id, Instruction, string_words};

/// The grammar of one opcode.
#[derive(Clone, Copy)]
pub(crate) struct Syntax {
    pub op: Op,
    pub has_type: bool,
    pub has_result: bool,
    /// The operands after the type and the result.
    operands: &'static [LogicalOperand],
}

/// rspirv searches its table from the top for every instruction; this is indexed.
static BY_OPCODE: LazyLock<Vec<Option<Syntax>>> = LazyLock::new(|| {
    let named = INSTRUCTION_TABLE.iter().map(|it| (it.opcode as u32, it.opcode, it.operands));
    let newer = newer::INSTRUCTIONS.iter().map(|&(opcode, _, all)| (opcode, Op::Nop, all));
    let mut table = Vec::new();
    for (opcode, op, all) in newer.chain(named) {
        let has = |kind| all.iter().any(|operand| operand.kind == kind);
        let (has_type, has_result) = (has(OperandKind::IdResultType), has(OperandKind::IdResult));
        let operands = &all[usize::from(has_type) + usize::from(has_result)..];
        table.resize(table.len().max(opcode as usize + 1), None);
        table[opcode as usize] = Some(Syntax { op, has_type, has_result, operands });
    }
    table
});

pub(crate) fn syntax(opcode: u32) -> Option<Syntax> {
    *BY_OPCODE.get(opcode as usize)?
}

impl Syntax {
    /// That of an opcode which is in no grammar. Any operand may be an id.
    pub fn unknown(has_result: bool) -> Self {
        const ANY: &[LogicalOperand] = &[LogicalOperand {
            kind: OperandKind::IdRef,
            quantifier: OperandQuantifier::ZeroOrMore,
        }];
        Self { op: Op::Nop, has_type: has_result, has_result, operands: ANY }
    }
}

/// The words of an instruction ran out before its operands did.
pub(crate) struct MissingOperand;

/// Calls `visit` with the kind and the index of each operand's first word.
///
/// The cases of an `OpSwitch` are left out, because their width depends on the
/// selector's type: see [`crate::analysis::Context::successors`].
pub(crate) fn walk(
    op: Op,
    words: &[u32],
    mut visit: impl FnMut(OperandKind, usize),
) -> Result<(), MissingOperand> {
    let (opcode, at) = match (op, words) {
        (Op::Nop, &[opcode, ..]) => (opcode, 1),
        _ => (op as u32, 0),
    };
    let Syntax { operands, .. } = syntax(opcode).unwrap_or(Syntax::unknown(false));
    walk_from(op, operands, words, at, &mut visit)
}

fn walk_from(
    op: Op,
    operands: &[LogicalOperand],
    words: &[u32],
    mut at: usize,
    visit: &mut impl FnMut(OperandKind, usize),
) -> Result<(), MissingOperand> {
    use OperandKind as Kind;
    for operand in operands {
        if at >= words.len() && operand.quantifier == OperandQuantifier::One {
            return Err(MissingOperand);
        }
        while let Some(&word) = words.get(at) {
            let rest = words.len() - at - 1;
            // How many literal words, and then ids, belong to this operand.
            let (kind, literals, ids) = match operand.kind {
                Kind::IdScope | Kind::IdMemorySemantics => (Kind::IdRef, 0, 0),
                Kind::LiteralString => {
                    (operand.kind, string_words(&words[at..]).ok_or(MissingOperand)? - 1, 0)
                }
                Kind::PairIdRefIdRef => (Kind::IdRef, 0, 1),
                Kind::PairIdRefLiteralInteger => (Kind::IdRef, 1, 0),
                Kind::PairLiteralIntegerIdRef => return Ok(()),
                Kind::LiteralSpecConstantOpInteger => {
                    visit(operand.kind, at);
                    let inner =
                        syntax(word).filter(|inner| inner.op != op).ok_or(MissingOperand)?;
                    return walk_from(inner.op, inner.operands, words, at + 1, visit);
                }
                Kind::ImageOperands => (operand.kind, 0, rest),
                Kind::MemoryAccess => {
                    let (literals, ids) = memory_access_parameters(word);
                    (operand.kind, literals, ids)
                }
                Kind::TensorAddressingOperands => (operand.kind, 0, word.count_ones() as usize),
                Kind::Decoration | Kind::ExecutionMode if takes_ids(op) => (operand.kind, 0, rest),
                kind => (kind, 0, 0),
            };
            if literals + ids > rest {
                return Err(MissingOperand);
            }
            visit(kind, at);
            at += 1 + literals;
            (at..at + ids).for_each(|index| visit(Kind::IdRef, index));
            at += ids;
            if operand.quantifier != OperandQuantifier::ZeroOrMore {
                break;
            }
        }
    }
    Ok(())
}

/// How many literals, and then ids, follow a memory access mask.
pub(crate) fn memory_access_parameters(mask: u32) -> (usize, usize) {
    let with_id = MemoryAccess::MAKE_POINTER_AVAILABLE
        | MemoryAccess::MAKE_POINTER_VISIBLE
        | MemoryAccess::ALIAS_SCOPE_INTEL_MASK
        | MemoryAccess::NO_ALIAS_INTEL_MASK;
    let count = |flags: MemoryAccess| (mask & flags.bits()).count_ones() as usize;
    (count(MemoryAccess::ALIGNED), count(with_id))
}

impl Instruction {
    /// Whether it ends a block.
    pub fn is_terminator(&self) -> bool {
        rspirv::grammar::reflect::is_block_terminator(self.op) || self.is_abort()
    }

    /// Whether it is a control barrier, or a half of a split one: other invocations wait for this one.
    pub fn is_barrier(&self) -> bool {
        self.op == Op::ControlBarrier || self.is_split_barrier()
    }

    /// Whether it is the half of a barrier that arrives, or the half that waits.
    pub fn is_split_barrier(&self) -> bool {
        matches!(self.op, Op::ControlBarrierArriveINTEL | Op::ControlBarrierWaitINTEL)
    }

    /// Whether it is `OpAbortKHR`.
    pub fn is_abort(&self) -> bool {
        self.newer_name() == Some("OpAbortKHR")
    }

    /// Its opcode, if [`Op`] has no name for that.
    pub fn newer_opcode(&self) -> Option<u32> {
        self.operands.first().copied().filter(|_| self.op == Op::Nop)
    }

    /// The name of such an opcode, if the grammar has it.
    pub fn newer_name(&self) -> Option<&'static str> {
        let opcode = self.newer_opcode()?;
        newer::INSTRUCTIONS.iter().find(|entry| entry.0 == opcode).map(|entry| entry.1)
    }

    /// Calls `visit` with the index and the value of each operand that is an id.
    pub fn for_each_id(&self, mut visit: impl FnMut(usize, Id)) {
        // The loader has refused instructions that lack an operand.
        let _ = walk(self.op, &self.operands, |kind, index| {
            if kind == OperandKind::IdRef {
                visit(index, Id(self.operands[index]));
            }
        });
    }

    /// Whether any operand that is an id passes `test`.
    pub fn any_id(&self, mut test: impl FnMut(Id) -> bool) -> bool {
        let mut found = false;
        self.for_each_id(|_, id| found = found || test(id));
        found
    }

    /// A copy in which `map` has replaced each operand that is an id.
    pub fn map_ids(&self, mut map: impl FnMut(Id) -> Id) -> Self {
        let mut copy = self.clone();
        self.for_each_id(|index, id| copy.operands[index] = map(id).0);
        copy
    }
}

/// Whether `op` is a decoration or an execution mode whose operands are ids.
pub(crate) fn takes_ids(op: Op) -> bool {
    matches!(op, Op::DecorateId | Op::MemberDecorateIdEXT | Op::ExecutionModeId)
}

/// Whether the opcode of `op` is from that of `first` to that of `last`.
pub(crate) fn is_between(op: Op, first: Op, last: Op) -> bool {
    (first as u32..=last as u32).contains(&(op as u32))
}

/// Whether `op` is an instruction of an extended set.
pub(crate) fn is_extended(op: Op) -> bool {
    matches!(op, Op::ExtInst | Op::ExtInstWithForwardRefsKHR)
}

/// The index of the first operand of a kind, where those before it take one word each.
pub(crate) fn position_of(op: Op, kind: OperandKind) -> Option<usize> {
    syntax(op as u32)?.operands.iter().position(|operand| operand.kind == kind)
}
