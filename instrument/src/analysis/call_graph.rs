//! Which function calls which.

use petgraph::graphmap::DiGraphMap;
use petgraph::visit::{Dfs, Reversed, Visitable, Walker};
use rspirv::grammar::OperandKind;
use rustc_hash::FxHashSet;
use spirv::{Op, TensorAddressingOperands};

use crate::module::{Function, Id, Instruction, grammar};

/// The calls among some functions.
pub struct CallGraph(DiGraphMap<Id, ()>);

impl CallGraph {
    /// Reads the calls in `functions`.
    pub fn new(functions: &[Function]) -> Self {
        let calls = functions.iter().flat_map(|function| {
            function.instructions().flat_map(Self::callees).map(|callee| (function.id, callee))
        });
        Self(calls.collect())
    }

    /// The functions that `instruction` may call.
    pub fn callees(instruction: &Instruction) -> impl Iterator<Item = Id> {
        let end = instruction.operands.len();
        let operands = match instruction.op {
            Op::FunctionCall => 0..1,
            Op::CooperativeMatrixPerElementOpNV => 1..2,
            Op::CooperativeMatrixReduceNV => 2..3,
            // A decode function for scalars and one for vectors, if there are any, come last.
            Op::CooperativeMatrixLoadTensorNV => end.saturating_sub(decoders(instruction))..end,
            _ => 0..0,
        };
        operands.map(|at| instruction.id_at(at))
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

/// How many decode functions a tensor load names: one for each bit of its mask but the view's.
fn decoders(load: &Instruction) -> usize {
    let mut functions = 0;
    // The loader has refused instructions that lack an operand.
    let _ = grammar::walk(load.op, &load.operands, |kind, at| {
        if kind == OperandKind::TensorAddressingOperands {
            functions = load.word(at) & !TensorAddressingOperands::TENSOR_VIEW.bits();
        }
    });
    functions.count_ones() as usize
}
