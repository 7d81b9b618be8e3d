//! `vertices`: each vertex and instance that is shaded has an element in the buffers that its inputs come from.
//!
//! The host works out how many there are, for each draw. Comparing them with the built-in indices
//! covers index buffers, offsets, restarts and indirect draws at once, and reads none of them.

use serde::Serialize;
use vksan_glsl_helpers::layout::{RECORD_INSTANCES, RECORD_VERTICES};

use super::fault::{Explanation, Fault, Host, Remedy, Requirement};
use super::translator::Translator;
use crate::analysis::{Stage, UsedInput};
use crate::guard::expr::Node;
use crate::module::Function;

/// One input of the shader. All share one condition, whose values are the vertex and the instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// Its first location.
    pub location: u32,
    /// How many locations it takes.
    pub locations: u32,
}

impl Rule {
    /// A bit for each of its locations. No device has more than 64.
    pub fn bits(self) -> u64 {
        let below = |count: u32| 1u64.checked_shl(count).map_or(u64::MAX, |bit| bit - 1);
        below(self.location.saturating_add(self.locations)) & !below(self.location)
    }
}

/// The inputs that vertex shaders among the entry points read, each with what it requires.
pub(crate) fn require(
    translator: &mut Translator<'_>,
    functions: &[&Function],
) -> Vec<(UsedInput, Requirement<Rule>)> {
    let Translator { context, entry_points, exprs, .. } = translator;
    let shaders = entry_points.iter().filter(|entry_point| entry_point.stage == Stage::Vertex);
    let inputs = shaders.flat_map(|entry_point| UsedInput::all(*context, entry_point, functions));
    let require = |input: UsedInput| {
        let [vertex, instance] = [0, 1].map(|word| exprs.make(Node::Invocation(word)));
        let [vertices, instances] =
            [RECORD_VERTICES, RECORD_INSTANCES].map(|at| exprs.make(Node::Record(at)));
        let both = (exprs.less(vertex, vertices), exprs.less(instance, instances));
        let (holds, zero) = (exprs.and(both.0, both.1), exprs.number(0));
        let rule = Rule { location: input.location, locations: input.locations };
        let values = [vertex, instance, zero, zero];
        (input, Requirement { rule, holds, values, is_contained: false, remedy: Remedy::Skip })
    };
    inputs.map(require).collect()
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Vec<Explanation> {
    host.vertex_overruns(rule.bits(), fault.name, [fault.values[0], fault.values[1]])
}
