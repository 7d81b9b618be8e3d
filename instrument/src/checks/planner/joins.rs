//! Plans how the facts of a descriptor travel beside its pointer or handle.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use spirv::Op;

use super::Planner;
use crate::analysis::Root;
use crate::analysis::joins::{Source, flows_of};
use crate::checks::target::UNTRACEABLE;
use crate::checks::translator::Translator;
use crate::guard::expr::Node;
use crate::guard::plan::{Carried, Step};
use crate::module::{Function, Id, Instruction};

impl Planner<'_> {
    /// Makes the facts of a pointer or a handle follow it through calls, phis, selects and variables.
    pub(super) fn joins(
        &mut self,
        function: Id,
        instruction: &Instruction,
        functions: &FxHashMap<Id, &Function>,
        step: &mut Step,
    ) {
        let (context, trace) = (self.translator.context, self.translator.trace);
        let is_live = |join| {
            !trace.candidates(&Root::Join(join)).is_empty()
                || self.translator.shared.as_ref().is_some_and(|memory| memory.has_join(join))
        };
        let mut values = SmallVec::<[(Id, Id); 2]>::new();
        flows_of(context, function, instruction, functions, |join, source| match source {
            _ if !is_live(join) => {}
            Source::Value(value) => values.push((join, value)),
            Source::Join(from) => step.takes = Some(from),
        });
        if matches!(instruction.op, Op::FunctionParameter | Op::Phi | Op::Select)
            && is_live(instruction.id)
        {
            step.takes = Some(instruction.id);
        }
        let carried: Vec<_> = values
            .into_iter()
            .map(|(join, value)| (join, self.carried(instruction, value)))
            .collect();
        match (instruction.op, &carried[..]) {
            (Op::Phi, _) => {
                for (carry, [_, parent]) in
                    carried.into_iter().zip(instruction.operands.as_chunks().0)
                {
                    self.planned.plan.edges.entry(Id(*parent)).or_default().push(carry);
                }
            }
            (Op::Select, &[(join, first), (_, second)]) => {
                let exprs = &mut self.translator.exprs;
                let condition = exprs.make(Node::Plain(instruction.id_at(0)));
                step.carries.push((
                    join,
                    std::array::from_fn(|field| {
                        exprs.select(condition, first[field], second[field])
                    }),
                ));
            }
            _ => step.carries = carried,
        }
    }

    fn carried(&mut self, instruction: &Instruction, value: Id) -> Carried {
        let Translator { context, trace, .. } = self.translator;
        if context.globals.storage_class(context.type_of(value))
            == Some(spirv::StorageClass::Workgroup)
        {
            return self.translator.carried_cell(value);
        }
        let path = trace.path(value).ok_or(UNTRACEABLE);
        path.and_then(|path| self.translator.carried(path)).unwrap_or_else(|reason| {
            let op = context
                .definitions
                .get(value)
                .map_or(context.globals.op_of(value), |definition| definition.op);
            if !matches!(op, Op::Undef | Op::ConstantNull) {
                self.unchecked(instruction, reason);
            }
            self.translator.carried_unknown()
        })
    }
}
