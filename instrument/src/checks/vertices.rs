//! `vertices`: each vertex and instance that is shaded has an element in the buffers that its inputs come from.
//!
//! The host works out how many there are, for each draw. Comparing them with the built-in indices
//! covers index buffers, offsets, restarts and indirect draws at once, and reads none of them.

use serde::Serialize;
use vksan_glsl_helpers::layout::{RECORD_INSTANCES, RECORD_VERTICES};

use crate::analysis::{AccessKind, Stage, UsedInput};
use crate::guard::{Assertion, Emitter, Extension, Faults, Node};
use crate::host::{Explanation, Host};
use crate::module::Id;
use crate::plan::{Fault, ShaderCheck, ShaderState, Site};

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

#[derive(Default)]
pub(crate) struct Vertices;

impl ShaderCheck for Vertices {
    type Rule = Rule;

    /// Gives each input a site, at the first instruction that names it.
    fn end(&mut self, shader: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
        let ShaderState { context, entry_points, options, .. } = *shader;
        let stages =
            entry_points.iter().filter(|it| it.stage == Stage::Vertex && !options.robust.vertices);
        let inputs = Vec::from_iter(stages.flat_map(|it| UsedInput::all(context, it)));
        if inputs.is_empty() || shader.is_full() {
            return Vec::new();
        }
        shader.table.accesses += 1;
        let rule =
            |input: &UsedInput| Rule { location: input.location, locations: input.locations };
        if shader.judged.is_some_and(|judged| judged.vertex_fetches) {
            shader.assumed.vertex_locations =
                inputs.iter().fold(0, |all, it| all | rule(it).bits());
            return Vec::new();
        }
        let exprs = shader.exprs;
        let [vertex, instance] = [0, 1].map(|word| exprs.make(Node::Invocation(word)));
        let [vertices, instances] =
            [RECORD_VERTICES, RECORD_INSTANCES].map(|at| exprs.make(Node::Record(at)));
        let both = (exprs.less(vertex, vertices), exprs.less(instance, instances));
        let assertion = shader.assertion(exprs.and(both.0, both.1), &[vertex, instance], false);
        shader.counting.of_extensions.push(assertion);
        shader.plan.extensions.push(Box::new(FetchTest { assertion, function: Id::NONE }));
        let site = |input: &UsedInput| Site {
            access: AccessKind::Read,
            name: context.globals.name(input.variable),
            constants: [None, None, Some(0), Some(0)],
            ..Site::new(Some(assertion.number), input.word_offset, rule(input))
        };
        inputs.iter().map(site).collect()
    }
}

/// Makes the test as the shader ends, in a function that all entry points share.
struct FetchTest {
    assertion: Assertion,
    function: Id,
}

impl Extension for FetchTest {
    fn define_functions(&mut self, emitter: &mut Emitter<'_>, faults: &mut Faults) {
        self.function = emitter.code.globals.fresh_id();
        emitter.code.begin_procedure(self.function, "vksan_check_fetch");
        emitter.forget_values();
        faults.assert_now(emitter, self.assertion);
        emitter.code.end_procedure();
    }

    fn leave(&self, emitter: &mut Emitter<'_>, stage: Stage) {
        if stage == Stage::Vertex {
            emitter.code.call_procedure(self.function, &[]);
        }
    }
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Vec<Explanation> {
    host.vertex_overruns(rule.bits(), fault.name, [fault.values[0], fault.values[1]])
}
