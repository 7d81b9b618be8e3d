//! Finds the values of a block that repeat earlier ones, so that their checks are shared.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op, StorageClass};

use super::ShaderState;
use crate::analysis::{Chain, Path, Root, is_inert};
use crate::module::{Block, Id, Instruction};

/// An access chain with more operands than this is not compared with others.
const MAX_NUMBERED_OPERANDS: usize = 6;

impl<'a> ShaderState<'a> {
    /// Finds the values of `block` that repeat earlier ones. Unoptimised code loads an
    /// index anew for each use, and its checks would not be seen to be the same.
    pub fn number_values(&mut self, block: &'a Block) {
        self.block = Some(block);
        let mut held: FxHashMap<Id, Id> = FxHashMap::default();
        let mut computed: FxHashMap<(Op, Id, [Id; MAX_NUMBERED_OPERANDS]), Id> =
            FxHashMap::default();
        // What was loaded through each pointer since anything could have written to memory.
        let mut loaded: FxHashMap<Id, Id> = FxHashMap::default();
        let definitions = self.context.definitions;
        let is_local = |id| definitions.get_as(id, Op::Variable).is_some();
        for instruction in &block.body {
            let first = instruction.id_at(0);
            let earlier = match instruction.op {
                Op::Load if is_local(first) => *held.entry(first).or_insert(instruction.id),
                Op::Store if is_local(first) => {
                    held.insert(first, self.earliest(instruction.id_at(1)));
                    continue;
                }
                Op::Load if self.is_repeatable(instruction) => {
                    *loaded.entry(self.earliest(first)).or_insert(instruction.id)
                }
                Op::IAdd
                | Op::ISub
                | Op::IMul
                | Op::Bitcast
                | Op::ShiftLeftLogical
                | Op::ShiftRightLogical
                | Op::BitwiseAnd
                | Op::UMod
                | Op::AccessChain
                | Op::CopyObject
                    if instruction.operands.len() <= MAX_NUMBERED_OPERANDS =>
                {
                    let operands = std::array::from_fn(|at| self.earliest(instruction.id_at(at)));
                    let key = (instruction.op, instruction.ty, operands);
                    *computed.entry(key).or_insert(instruction.id)
                }
                op if is_inert(op) => continue,
                // Anything else that is given a pointer to a variable may write to it.
                op => {
                    if !loaded.is_empty() && self.may_change_loads(instruction) {
                        loaded = FxHashMap::default();
                    }
                    let is_local = |id| self.context.class_of(id) == Some(StorageClass::Function);
                    if !held.is_empty()
                        && op != Op::Load
                        && !self.context.globals.is_debug(instruction)
                        && instruction.any_id(is_local)
                    {
                        held = FxHashMap::default();
                    }
                    continue;
                }
            };
            if earlier != instruction.id {
                self.equals.insert(instruction.id.0, earlier);
            }
        }
    }

    /// Whether a load after `instruction` may give another value than one before it.
    fn may_change_loads(&self, instruction: &Instruction) -> bool {
        match instruction.op {
            Op::ImageSampleImplicitLod | Op::ImageSampleExplicitLod | Op::ImageFetch => false,
            Op::Load => instruction.operands.len() > 1,
            Op::Store => {
                self.context.class_of(instruction.id_at(0)) != Some(StorageClass::Function)
            }
            Op::ExtInst => !self.trace.accesses(self.context, instruction).is_empty(),
            _ => Chain::of(instruction).is_none(),
        }
    }

    /// Whether a driver may take the result of `load` from an earlier one through the same pointer.
    fn is_repeatable(&self, load: &Instruction) -> bool {
        use spirv::StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
        let (globals, pointer) = (self.context.globals, load.id_at(0));
        let is_shared = |id| {
            globals.is_decorated(id, Decoration::Coherent)
                || globals.is_decorated(id, Decoration::Volatile)
        };
        let is_plain = |path: &Path| {
            let is_plain_root = match path.root {
                Root::Resource(number) => {
                    !is_shared(self.trace.resources[number as usize].variable)
                }
                Root::Address(_) => true,
                Root::Join(_) => false,
            };
            // A whole struct may have such members.
            is_plain_root
                && path.pointee.ty == load.ty
                && !path.pointee.coherent
                && !path.pointee.volatile
                && !matches!(globals.op_of(load.ty), Op::TypeStruct | Op::TypeArray)
        };
        load.word(1) & !spirv::MemoryAccess::ALIGNED.bits() == 0
            && match self.context.class_of(pointer) {
                Some(PushConstant) => true,
                Some(Uniform | StorageBuffer | PhysicalStorageBuffer) => {
                    self.trace.path(pointer).is_some_and(is_plain)
                }
                _ => false,
            }
    }
}
