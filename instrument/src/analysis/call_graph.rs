//! Which function calls which.

use petgraph::graphmap::DiGraphMap;
use petgraph::visit::{Dfs, Reversed, Visitable, Walker};
use rustc_hash::FxHashSet;
use spirv::Op;

use crate::module::{Function, Id, Instruction};

/// The calls among some functions.
pub struct CallGraph(DiGraphMap<Id, ()>);

impl CallGraph {
    /// Reads the calls in `functions`.
    pub fn new(functions: &[Function]) -> Self {
        let calls = functions.iter().flat_map(|function| {
            function.instructions().filter_map(Self::callee).map(|callee| (function.id, callee))
        });
        Self(calls.collect())
    }

    /// The function that `instruction` may call.
    pub fn callee(instruction: &Instruction) -> Option<Id> {
        Some(instruction.id_at(match instruction.op {
            Op::FunctionCall => 0,
            Op::CooperativeMatrixPerElementOpNV => 1,
            Op::CooperativeMatrixReduceNV => 2,
            // The decode function, if there is one, comes last.
            Op::CooperativeMatrixLoadTensorNV => instruction.operands.len().saturating_sub(1),
            _ => return None,
        }))
    }

    /// `roots` and all that they call, directly or not.
    pub fn reachable_from(&self, roots: impl IntoIterator<Item = Id>) -> FxHashSet<Id> {
        Dfs::from_parts(Vec::from_iter(roots), self.0.visit_map()).iter(&self.0).collect()
    }

    /// `targets` and all that call them, directly or not.
    pub fn reaching(&self, targets: impl IntoIterator<Item = Id>) -> FxHashSet<Id> {
        Dfs::from_parts(Vec::from_iter(targets), self.0.visit_map())
            .iter(Reversed(&self.0))
            .collect()
    }

    /// Those of `functions` that have an instruction which passes `test`, and all that call them.
    pub(crate) fn reaching_any(
        &self,
        functions: &[&Function],
        test: impl Fn(&Instruction) -> bool,
    ) -> FxHashSet<Id> {
        self.reaching(functions.iter().filter(|it| it.instructions().any(&test)).map(|it| it.id))
    }
}
