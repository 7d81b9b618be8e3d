//! What a shader's barriers, fences and atomics say about the order of shared memory.

use spirv::{MemorySemantics, Op, Scope};

use crate::analysis::Context;
use crate::module::{Function, Instruction};

/// A control barrier, or a half of a split one.
#[derive(Clone, Copy)]
pub(super) struct Barrier {
    /// Otherwise it is a subgroup's.
    pub is_workgroup: bool,
    /// Whether it orders shared memory by itself, and whether it does in any way.
    pub has_semantics: bool,
    pub orders: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Barriers<'a> {
    context: Context<'a>,
    has_fences: bool,
}

impl<'a> Barriers<'a> {
    pub fn new(context: Context<'a>) -> Self {
        let barriers = Self { context, has_fences: false };
        let mut all = context.code();
        Self { has_fences: all.any(|instruction| barriers.is_fence(instruction)), ..barriers }
    }

    fn number(self, instruction: &Instruction, operand: usize) -> u32 {
        self.context.constant(instruction.id_at(operand)).unwrap_or(0)
    }

    fn covers_shared(self, instruction: &Instruction, semantics: usize) -> bool {
        use MemorySemantics as Semantics;
        let order = Semantics::ACQUIRE
            | Semantics::RELEASE
            | Semantics::ACQUIRE_RELEASE
            | Semantics::SEQUENTIALLY_CONSISTENT;
        let semantics = Semantics::from_bits_truncate(self.number(instruction, semantics));
        semantics.contains(Semantics::WORKGROUP_MEMORY) && semantics.intersects(order)
    }

    pub fn of(self, instruction: &Instruction) -> Option<Barrier> {
        if !instruction.is_barrier() {
            return None;
        }
        let is_workgroup = match Scope::from_u32(self.number(instruction, 0))? {
            Scope::Workgroup => true,
            Scope::Subgroup => false,
            _ => return None,
        };
        // Older compilers leave the semantics to a fence beside the barrier, or leave them out.
        let has_semantics = self.covers_shared(instruction, 2);
        let orders = has_semantics || self.has_fences || self.number(instruction, 2) == 0;
        Some(Barrier { is_workgroup, has_semantics, orders })
    }

    pub fn is_fence(self, instruction: &Instruction) -> bool {
        instruction.op == Op::MemoryBarrier && self.covers_shared(instruction, 1)
    }

    /// Whether an atomic instruction releases or acquires shared memory.
    pub fn hands_over(self, atomic: &Instruction) -> bool {
        self.covers_shared(atomic, 2)
    }

    /// The fences that no control barrier stands beside. They can only be meant for atomics.
    pub fn lone_fences(
        self,
        function: &Function,
        is_access: impl Fn(&Instruction) -> bool + Copy,
    ) -> impl Iterator<Item = &Instruction> {
        (function.blocks.iter().flat_map(move |block| block.body.split(is_access)))
            .filter(|between| !between.iter().any(Instruction::is_barrier))
            .flatten()
            .filter(move |instruction| self.is_fence(instruction))
    }
}
