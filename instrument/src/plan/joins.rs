//! Where several pointers or handles can meet (a parameter, a phi, a select), the facts of the
//! descriptor travel beside them in private variables. This plans where those are filled and read.

use smallvec::SmallVec;
use spirv::Op;

use super::{ShaderState, UNTRACEABLE};
use crate::analysis::{Inflow, Root, flows_of};
use crate::guard::{Carried, Node, Step};
use crate::module::{Id, Instruction};

impl ShaderState<'_> {
    /// Makes `fields` follow a pointer or a handle through the calls, phis, selects and variables
    /// whose joins are live.
    pub fn carry(
        &mut self,
        (instruction, step): (&Instruction, &mut Step),
        is_live: impl Fn(Id) -> bool,
        fields: impl Fn(&mut Self, Id) -> Carried,
    ) {
        let Self { context, function, functions_by_id: ref functions, .. } = *self;
        let mut values = SmallVec::<[(Id, Id); 2]>::new();
        flows_of(context, function, instruction, functions, |join, source| match source {
            _ if !is_live(join) => {}
            Inflow::Value(value) => values.push((join, value)),
            Inflow::Join(from) => step.takes = Some(from),
        });
        if matches!(instruction.op, Op::FunctionParameter | Op::Phi | Op::Select)
            && is_live(instruction.id)
        {
            step.takes = Some(instruction.id);
        }
        let carried: Vec<_> =
            values.into_iter().map(|(join, value)| (join, fields(self, value))).collect();
        match (instruction.op, &carried[..]) {
            (Op::Phi, _) => {
                for (carry, [_, parent]) in
                    carried.into_iter().zip(instruction.operands.as_chunks().0)
                {
                    self.plan.edges.entry(Id(*parent)).or_default().push(carry);
                }
            }
            (Op::Select, &[(join, first), (_, second)]) => {
                let exprs = self.exprs;
                let condition = exprs.make(Node::Plain(instruction.id_at(0)));
                let chosen = |field: usize| exprs.select(condition, first[field], second[field]);
                step.carries.push((join, std::array::from_fn(chosen)));
            }
            _ => step.carries.extend(carried),
        }
    }

    /// The same for the facts of descriptors.
    pub(super) fn carry_descriptors(&mut self, instruction: &Instruction, step: &mut Step) {
        let trace = self.trace;
        let is_live = |join| !trace.candidates(&Root::Join(join)).is_empty();
        self.carry((instruction, step), is_live, |it, value| it.fields_of(instruction, value));
    }

    fn fields_of(&mut self, instruction: &Instruction, value: Id) -> Carried {
        let Self { context, trace, .. } = *self;
        let path = trace.path(value).ok_or(UNTRACEABLE);
        path.and_then(|path| self.carried(path)).unwrap_or_else(|reason| {
            if !matches!(context.op_of(value), Op::Undef | Op::ConstantNull) {
                self.unchecked(instruction, reason);
            }
            self.carried_unknown()
        })
    }
}
