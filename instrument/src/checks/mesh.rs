//! `mesh`: a mesh shader sets no more vertices or primitives than it declares.

use serde::Serialize;
use spirv::{ExecutionMode, Op};

use super::fault::{Explanation, Fault, Host};
use super::operands::Inspection;
use super::translator::Translator;
use crate::module::Instruction;

/// The rules of `mesh`. A fault's value is the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The count of vertices is at most `declared`.
    Vertices {
        /// `max_vertices`.
        declared: u32,
    },
    /// The count of primitives is at most `declared`.
    Primitives {
        /// `max_primitives`.
        declared: u32,
    },
}

/// The most vertices and primitives. Entry points that share an instruction may differ; only what
/// is wrong for all of them is reported.
fn declared(translator: &Translator<'_>) -> [u32; 2] {
    let globals = translator.context.globals;
    [ExecutionMode::OutputVertices, ExecutionMode::OutputPrimitivesEXT].map(|mode| {
        let modes =
            translator.entry_points.iter().flat_map(|entry_point| entry_point.modes(globals));
        let given =
            modes.filter(|given| given.op == Op::ExecutionMode && given.word(1) == mode as u32);
        given.map(|given| given.word(2)).max().unwrap_or(u32::MAX)
    })
}

/// Whether the counts of an `OpSetMeshOutputsEXT` are not known to be right.
pub(crate) fn may_exceed(translator: &Translator<'_>, instruction: &Instruction) -> bool {
    let counts = [0, 1].map(|at| translator.context.layouts.constants.u32(instruction.id_at(at)));
    counts
        .iter()
        .zip(declared(translator))
        .any(|(count, most)| count.is_none_or(|count| count > most))
}

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    if at.instruction.op != Op::SetMeshOutputsEXT {
        return Ok(());
    }
    let [vertices, primitives] = declared(at.translator);
    let rules = [
        (Rule::Vertices { declared: vertices }, vertices),
        (Rule::Primitives { declared: primitives }, primitives),
    ];
    for (operand, (rule, most)) in rules.into_iter().enumerate() {
        let count = at.translator.value(at.instruction.id_at(operand));
        let holds = at.translator.exprs.at_most(count, most);
        at.require(rule, holds, &[count]).requirement.is_contained = true;
    }
    Ok(())
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let (number, things, declared) = match rule {
        Rule::Vertices { declared } => ("07332", "vertices", declared),
        Rule::Primitives { declared } => ("07333", "primitives", declared),
    };
    let count = fault.values[0];
    Explanation {
        id: format!("VUID-RuntimeSpirv-MeshEXT-{number}"),
        title: format!("more mesh {things} than the shader declares"),
        notes: vec![format!("set {count} {things}, but max_{things} is {declared}")],
    }
}
