//! Lets a shader read the place of its command's record from a push constant.
//!
//! An entry point may use only one block of push constants. So the shader's
//! variable is replaced with one that has the same members and ours at the end.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op, StorageClass};

use super::Builder;
use crate::analysis::Context;
use crate::module::{Globals, Id, Instruction};

/// The greatest alignment that a member can need, and so the most padding after one.
const MAX_ALIGNMENT: u64 = 32;

pub(crate) struct PushBlock {
    /// The shader's own variable, if it uses one.
    old: Id,
    pub variable: Id,
    /// The types of the shader's own members.
    members: Vec<Id>,
}

/// The one push-constant variable that `functions` use, or [`Id::NONE`].
/// `None` if it cannot be given a member at `offset`.
pub(crate) fn replaceable(context: Context<'_>, offset: u32) -> Option<Id> {
    let globals = context.globals;
    let candidates: FxHashMap<Id, &Instruction> =
        globals.variables(StorageClass::PushConstant).map(|v| (v.id, v)).collect();
    if candidates.is_empty() {
        return Some(Id::NONE);
    }
    let mut used: Option<&Instruction> = None;
    let mut is_simple = true;
    for instruction in context.semantic_code() {
        instruction.for_each_id(|index, id| {
            let Some(&variable) = candidates.get(&id) else { return };
            let picks_member = matches!(instruction.op, Op::AccessChain | Op::InBoundsAccessChain)
                && instruction.operands.len() > 1;
            is_simple &= used.replace(variable).is_none_or(|other| other.id == id)
                && variable.op == Op::Variable
                && index == 0
                && (picks_member || instruction.op == Op::Load);
        });
    }
    let Some(variable) = used else { return Some(Id::NONE) };
    let block = globals.variable_type(variable);
    let size = context.size_of(block).filter(|_| globals.op_of(block) == Op::TypeStruct)?;
    let ends_before = size.checked_next_multiple_of(MAX_ALIGNMENT)? <= offset.into();
    (is_simple && ends_before).then_some(variable.id)
}

impl PushBlock {
    /// Declares the variable that replaces `old`, with `words` more from `offset` on.
    pub fn new(globals: &mut Globals, old: Id, offset: u32, words: u32) -> Self {
        let old_block =
            globals.get(old).map_or(Id::NONE, |variable| globals.variable_type(variable));
        let mut operands =
            globals.get(old_block).map_or(Vec::new(), |block| block.operands.to_vec());
        let members: Vec<_> = operands.iter().map(|&member| Id(member)).collect();
        operands.resize(members.len() + words as usize, globals.uint_type().0);
        let block = globals.declare(Op::TypeStruct, Id::NONE, &operands);
        globals.decorate(block, Decoration::Block, &[]);
        for index in 0..members.len() as u32 {
            globals.copy_decorations((old_block, index), (block, index));
        }
        for (index, word) in (members.len() as u32..).zip(0..words) {
            globals.decorate((block, index), Decoration::Offset, &[offset + 4 * word]);
        }
        let variable = globals.variable(StorageClass::PushConstant, block);
        globals.copy_decorations(old, variable);
        Self { old, variable, members }
    }

    /// Whether `instruction` uses the shader's own variable.
    pub fn is_used_by(&self, instruction: &Instruction) -> bool {
        matches!(instruction.op, Op::AccessChain | Op::InBoundsAccessChain | Op::Load)
            && instruction.id_at(0) == self.old
    }

    /// Emits an instruction that uses the shader's own variable, with the new one.
    pub fn redirect(&self, code: &mut Builder<'_>, instruction: &Instruction) {
        let mut copy = instruction.clone();
        if instruction.op == Op::Load {
            copy.op = Op::CompositeConstruct;
            let members = self.members.iter().enumerate();
            copy.operands = members.map(|(index, &ty)| self.load(code, index, ty).0).collect();
        } else {
            copy.operands[0] = self.variable.0;
        }
        code.append(&copy);
    }

    /// Loads a word of the place, or of the address, of the command's record.
    pub fn load_word(&self, code: &mut Builder<'_>, word: usize) -> Id {
        self.load(code, self.members.len() + word, code.uint)
    }

    fn load(&self, code: &mut Builder<'_>, index: usize, ty: Id) -> Id {
        let pointer = code.member((StorageClass::PushConstant, ty), self.variable, index as u32);
        code.load(ty, pointer)
    }
}
