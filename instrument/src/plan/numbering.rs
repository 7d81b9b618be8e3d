//! Finds the values of a block that repeat earlier ones, so that their checks are shared.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op};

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
        let is_local =
            |id| definitions.get(id).is_some_and(|definition| definition.op == Op::Variable);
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
                    *computed
                        .entry((instruction.op, instruction.ty, operands))
                        .or_insert(instruction.id)
                }
                op if is_inert(op) => continue,
                // Anything else that is given a pointer to a variable may write to it.
                op => {
                    let only_reads = matches!(
                        op,
                        Op::SampledImage
                            | Op::ImageSampleImplicitLod
                            | Op::ImageSampleExplicitLod
                            | Op::ImageFetch
                    ) || Chain::of(instruction).is_some()
                        || (op == Op::Store
                            && self.context.globals.storage_class(self.context.type_of(first))
                                == Some(spirv::StorageClass::Function))
                        || (op == Op::ExtInst
                            && self.trace.accesses(self.context, instruction).is_empty());
                    if !only_reads
                        && !loaded.is_empty()
                        && (op != Op::Load || instruction.operands.len() > 1)
                    {
                        loaded = FxHashMap::default();
                    }
                    let is_local_pointer = |id| {
                        self.context.globals.storage_class(self.context.type_of(id))
                            == Some(spirv::StorageClass::Function)
                    };
                    if !held.is_empty()
                        && instruction.op != Op::Load
                        && !self.context.globals.is_debug(instruction)
                    {
                        instruction.for_each_id(|_, id| {
                            if is_local_pointer(id) {
                                held = FxHashMap::default();
                            }
                        });
                    }
                    continue;
                }
            };
            if earlier != instruction.id {
                self.equals.insert(instruction.id.0, earlier);
            }
        }
    }

    /// Whether a driver may take the result of `load` from an earlier one through the same pointer.
    fn is_repeatable(&self, load: &Instruction) -> bool {
        use spirv::StorageClass::{PhysicalStorageBuffer, PushConstant, StorageBuffer, Uniform};
        let (globals, pointer) = (self.context.globals, load.id_at(0));
        let is_shared = |id| {
            [Decoration::Coherent, Decoration::Volatile]
                .iter()
                .any(|&qualifier| globals.is_decorated(id, qualifier))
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
                && !path.pointee.coherent
                && !path.pointee.volatile
                && !matches!(globals.op_of(load.ty), Op::TypeStruct | Op::TypeArray)
        };
        load.word(1) & !spirv::MemoryAccess::ALIGNED.bits() == 0
            && match globals.storage_class(self.context.type_of(pointer)) {
                Some(PushConstant) => true,
                Some(Uniform | StorageBuffer | PhysicalStorageBuffer) => self
                    .trace
                    .path(pointer)
                    .is_some_and(|path| is_plain(path) && path.pointee.ty == load.ty),
                _ => false,
            }
    }
}
