//! `vkCmdTraceRaysIndirect2KHR`, which reads the addresses of its shader binding tables from memory too.

use vksan_glsl_helpers::indirect::{
    MEMORY_USAGE, TABLE_RULES, TABLE_STRIDE, TABLE_STRIDE_ALIGNMENT, TRACE_BASE_ALIGNMENT,
    TRACE_COUNTS, TRACE_FIRST_TABLE_RULE, TRACE_MOST_STRIDE, TRACE_STRIDE_ALIGNMENT, TRACE_TABLES,
};
use vksan_report::Finding;

use super::commands::{Parameters, Rules, error, explain_count, notes};
use super::groups::{TRACE, Terms};
use super::limits::Limits;
use super::memory::AddressMember;
use crate::command_buffer::CommandBuffer;
use crate::kernels::{CheckedCommand, JobFault};

const STRUCTURE: &str = "VkTraceRaysIndirectCommand2KHR";
/// Without the padding at its end, which a stream need not have.
const TRACE_WORDS: u32 = TRACE_COUNTS + 3;

/// The start of each table's members, its name in ids, and the numbers of its rules from `MEMORY_USAGE` on.
const TABLES: [(&str, &str, [&str; 4]); TRACE_TABLES as usize] = [
    ("raygenShaderRecord", "pRayGen", ["03681", "03682", "", ""]),
    ("missShaderBindingTable", "pMiss", ["03684", "03685", "03686", "04029"]),
    ("hitShaderBindingTable", "pHit", ["03688", "03689", "03690", "04035"]),
    ("callableShaderBindingTable", "pCallable", ["03692", "03693", "03694", "04041"]),
];

/// Returns the parameters that the command is to be recorded with.
pub fn trace(
    cmd: &mut CommandBuffer,
    command: CheckedCommand,
    parameters: Parameters,
) -> Parameters {
    let what = "the entries of shader binding tables that indirect traces reach";
    cmd.device.driver.leave_out(vksan_instrument::Check::Indirect, what);
    let all = cmd.device.plugin::<Limits>();
    let rules = Rules {
        kernel: (
            vksan_glsl_helpers::indirect::TRACE,
            TRACE_FIRST_TABLE_RULE + TRACE_TABLES * TABLE_RULES,
        ),
        size: TRACE_WORDS,
        limits: &[&all.trace[..], &all.tables].concat(),
        subjects: &[],
        explain: |fault| explain_count(fault).unwrap_or_else(|| explain(fault)),
        context: None,
    };
    parameters.judge(cmd, command, rules)
}

fn explain(fault: &JobFault<'_>) -> Finding {
    let Some(rule) = fault.rule.checked_sub(TRACE_FIRST_TABLE_RULE) else {
        return Terms { structure: STRUCTURE, ..TRACE }.explain_groups(fault);
    };
    let ((table, known_as, numbers), rule) =
        (TABLES[(rule / TABLE_RULES) as usize], rule % TABLE_RULES);
    let number = rule.checked_sub(MEMORY_USAGE).map(|at| numbers[at as usize]);
    let of_stride = |problem: &str, limit| {
        let (stride, limit) = (fault.wide_value(4), fault.argument(limit));
        let note = format!("{table}Stride {stride} is {problem}, which is {limit}");
        (format!("stride-{}", number.unwrap_or_default()), note)
    };
    let (id, note) = match rule {
        TABLE_STRIDE_ALIGNMENT => {
            of_stride("not a multiple of shaderGroupHandleAlignment", TRACE_STRIDE_ALIGNMENT)
        }
        TABLE_STRIDE => of_stride("more than maxShaderGroupStride", TRACE_MOST_STRIDE),
        _ => {
            let member = AddressMember {
                name: &format!("{table}Address"),
                address: fault.wide_value(1),
                bytes: 1,
                usage: "SHADER_BINDING_TABLE_BIT_KHR",
                alignment: fault.argument(TRACE_BASE_ALIGNMENT),
            };
            let id = number.map_or(format!("{}-parameter", member.name), |number| {
                format!("{known_as}ShaderBindingTable-{number}")
            });
            (id, member.problem(fault, rule))
        }
    };
    let title = "indirect trace with a bad shader binding table";
    error(format!("VUID-{STRUCTURE}-{id}"), title, notes(fault, [note]))
}
