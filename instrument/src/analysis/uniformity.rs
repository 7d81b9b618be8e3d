//! Whether a value is the same in all invocations of a workgroup. What is not proved is taken to differ.

use spirv::BuiltIn::{
    DrawIndex, NumSubgroups, NumWorkgroups, SubgroupSize, ViewIndex, WorkgroupId,
};
use spirv::{BuiltIn, Op, StorageClass};

use super::{Chain, Context, Lvalue, is_inert};
use crate::module::{Id, Instruction};

/// Through how many values one question is followed, and how many variables it searches the code for.
const MAX_STEPS: u32 = 256;
const STEPS_OF_A_SEARCH: u32 = 16;

/// The built-ins that are the same throughout a workgroup.
const UNIFORM: [BuiltIn; 6] =
    [DrawIndex, NumSubgroups, NumWorkgroups, SubgroupSize, ViewIndex, WorkgroupId];

struct Question<'a> {
    context: Context<'a>,
    steps: u32,
}

/// Whether `id` is, at an instruction that the whole workgroup comes to.
pub(crate) fn is_uniform(context: Context<'_>, id: Id) -> bool {
    Question { context, steps: 0 }.is_uniform(id)
}

impl Question<'_> {
    fn is_uniform(&mut self, id: Id) -> bool {
        let globals = self.context.globals;
        let Some(definition) = self.context.definitions.get(id) else { return true };
        self.steps += 1;
        let follows_operands = match definition.op {
            _ if self.steps > MAX_STEPS => false,
            Op::Load => self.holds_one_value(definition),
            Op::Select | Op::CopyLogical => true,
            op => {
                is_inert(op)
                    || Chain::of(definition).is_some()
                    || globals.glsl_op(definition).is_some()
            }
        };
        follows_operands && !definition.any_id(|operand| !self.is_uniform(operand))
    }

    /// Whether `load` gives one value to all invocations that have the same pointer.
    fn holds_one_value(&mut self, load: &Instruction) -> bool {
        let (context, globals) = (self.context, self.context.globals);
        let root = Lvalue::of(context, load.id_at(0)).root;
        match context.class_of(load.id_at(0)) {
            Some(StorageClass::Input) => {
                globals.built_in(root).is_some_and(|it| UNIFORM.contains(&it))
            }
            Some(StorageClass::Function) => self.is_written_alike(root, load),
            Some(StorageClass::Private | StorageClass::Output) | None => false,
            Some(_) => true,
        }
    }

    /// Whether all writes to `variable` are of uniform values, in blocks that every way to `load` passes.
    fn is_written_alike(&mut self, variable: Id, load: &Instruction) -> bool {
        let context = self.context;
        self.steps += STEPS_OF_A_SEARCH;
        for (position, block) in
            self.context.functions.iter().flat_map(|it| it.blocks.iter().enumerate())
        {
            let writes = block.body.iter().filter(|instruction| {
                instruction.op != Op::Load
                    && Chain::base_of(instruction).is_none()
                    && !context.globals.is_debug(instruction)
                    && instruction.any_id(|id| Lvalue::of(context, id).root == variable)
            });
            for write in writes {
                let is_passed = position == 0 || block.body.iter().any(|other| other.id == load.id);
                if !(is_passed
                    && write.op == Op::Store
                    && [0, 1].iter().all(|&at| self.is_uniform(write.id_at(at))))
                {
                    return false;
                }
            }
        }
        true
    }
}
