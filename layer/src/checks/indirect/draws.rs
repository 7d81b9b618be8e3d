//! Draws: of vertices, with and without indices, and of meshes.

use std::sync::Arc;

use smallvec::SmallVec;
use vksan_glsl_helpers::indirect::{
    COMMANDS_DIVIDED, COMMANDS_LIMITS, COMMANDS_SIZE, DIVIDED_WORDS, LIMIT_DIVIDED, LIMIT_INDICES,
    RULE_DIVIDED_INSTANCE, RULE_FIRST_INSTANCE, RULE_INDICES, UNLIMITED,
};
use vksan_report::Finding;

use super::commands::{COMMANDS, Parameters, Rules, error, explain_count, notes, whereabouts};
use super::groups::{Groups, groups};
use super::limits::Limits;
use crate::checks::vertices::{BoundRange, DrawState, Supply, VertexBinding};
use crate::command_buffer::CommandBuffer;
use crate::context::gpu_buffer::halves;
use crate::kernels::{CheckedCommand, Context, JobFault};

const PLAIN_WORDS: u32 = 4;
const INDEXED_WORDS: u32 = 5;

#[derive(Clone, Copy)]
pub enum Draw {
    Plain,
    Indexed,
    Mesh,
    OlderMesh,
}

/// Returns the parameters that the command is to be recorded with.
pub fn judge_draw(
    cmd: &mut CommandBuffer,
    (kind, name): (Draw, &'static str),
    given: Parameters,
) -> Parameters {
    let kind = match kind {
        Draw::Plain | Draw::Indexed => {
            return vertices(cmd, name, matches!(kind, Draw::Indexed), given);
        }
        Draw::Mesh if cmd.states.get_mut::<DrawState>().has_task_shader() => Groups::Task,
        Draw::Mesh => Groups::Mesh,
        Draw::OlderMesh => Groups::OlderMesh,
    };
    groups(cmd, CheckedCommand::Draw(name), kind, given)
}

fn vertices(
    cmd: &mut CommandBuffer,
    name: &'static str,
    is_indexed: bool,
    parameters: Parameters,
) -> Parameters {
    let (features, state) = (cmd.device.plugin::<Limits>(), cmd.states.get_mut::<DrawState>());
    let (is_divided, is_dynamic) = state.input().map_or((false, false), |(input, is_dynamic)| {
        (input.bindings.iter().any(VertexBinding::is_divided), is_dynamic)
    });
    let indices = state
        .indices
        .filter(|_| is_indexed && !features.robust_indices && !state.has_robust_indices());
    let held = indices.and_then(|(range, bytes)| (range.size / u64::from(bytes)).try_into().ok());
    // Other shaders may read other inputs.
    let knows_inputs = parameters.commands.stream().is_none_or(|stream| !stream.chooses_shaders);
    let locations = if is_divided && knows_inputs { cmd.recorder.vertex_locations() } else { 0 };
    let divided = Vec::from_iter(state.supplies(locations).filter(|own| own.binding.is_divided()));

    let zero_if = |condition| if condition { 0 } else { UNLIMITED };
    let mut limits = SmallVec::<[u32; 12]>::from_slice(&[
        zero_if(!features.first_instance),
        zero_if(is_divided && features.divisors_need_zero),
        held.unwrap_or(UNLIMITED),
        divided.len() as u32,
    ]);
    limits.extend(divided.iter().flat_map(|one| [one.elements, one.binding.divisor.unwrap_or(1)]));
    // Only findings read what follows.
    limits.push(is_dynamic.into());
    if let Some((range, bytes)) = indices {
        limits.push(bytes);
        limits.extend([range.buffer_size, range.offset, range.size].into_iter().flat_map(halves));
    }
    let has_limits = indices.is_some() || !divided.is_empty() || limits[..2] != [UNLIMITED; 2];
    if !has_limits && parameters.count.is_none() {
        return parameters;
    }
    let subject =
        indices.filter(|(range, _)| range.buffer_size != 0).map(|(range, _)| range.buffer.into());
    let rules = Rules {
        kernel: COMMANDS,
        size: if is_indexed { INDEXED_WORDS } else { PLAIN_WORDS },
        limits: &limits,
        subjects: subject.as_slice(),
        explain: |fault| explain_count(fault).unwrap_or_else(|| explain(fault)),
        context: (!divided.is_empty()).then(|| Arc::new(divided) as Context),
    };
    parameters.judge(cmd, CheckedCommand::Draw(name), rules)
}

fn explain(fault: &JobFault<'_>) -> Finding {
    let is_indexed = fault.argument(COMMANDS_SIZE) == INDEXED_WORDS;
    let structure = ["VkDrawIndirectCommand", "VkDrawIndexedIndirectCommand"];
    let id = |rule| format!("VUID-{}-{rule}", structure[usize::from(is_indexed)]);
    let [_, count, instances, first, _, first_instance, binding, _] = fault.values;
    let rest = COMMANDS_DIVIDED + fault.argument(COMMANDS_LIMITS + LIMIT_DIVIDED) * DIVIDED_WORDS;
    let not_zero = |rule, why| {
        let note = format!("firstInstance is {first_instance}, but {why}");
        error(id(rule), "indirect draw whose first instance is not zero", notes(fault, [note]))
    };
    match fault.rule {
        RULE_FIRST_INSTANCE => not_zero(
            if is_indexed { "firstInstance-00554" } else { "firstInstance-00501" },
            "the feature drawIndirectFirstInstance is not enabled",
        ),
        RULE_DIVIDED_INSTANCE => not_zero(
            if fault.argument(rest) == 0 { "pNext-09461" } else { "None-09462" },
            "a vertex binding has a divisor, and the device lacks supportsNonZeroFirstInstance",
        ),
        RULE_INDICES => {
            let [buffer_size, offset, size] = [2, 4, 6].map(|at| fault.wide_argument(rest + at));
            let range = BoundRange { buffer: Default::default(), buffer_size, offset, size };
            let (end, bits) = (u64::from(first) + u64::from(count), fault.argument(rest + 1) * 8);
            let held = fault.argument(COMMANDS_LIMITS + LIMIT_INDICES);
            let own = [
                format!("it reads indices {first}..{end}, but {held} of {bits} bits are bound"),
                range.describe(fault.subjects.last().map_or("", String::as_str)),
            ];
            let title = "indirect draw past the end of an index buffer";
            error(id("robustBufferAccess2-08798"), title, notes(fault, own))
        }
        _ => {
            let supplies = fault.context.and_then(|context| context.downcast_ref::<Vec<Supply>>());
            let supply = supplies.and_then(|all| all.get(binding as usize));
            let last = first_instance.wrapping_add(instances).wrapping_sub(1);
            let mut finding = supply
                .map(|supply| {
                    supply.overrun((fault.command, fault.debug), None, last, first_instance)
                })
                .unwrap_or_default();
            finding.notes.push(whereabouts(fault));
            finding
        }
    }
}
