//! Indirect copies between addresses, and the message for any bad address that a command reads from memory.

use vksan_glsl_helpers::indirect::{
    MEMORY_COPIES, MEMORY_OVERRUN, MEMORY_RULES, MEMORY_UNKNOWN, MEMORY_USAGE, MOVE_SIZE_RULE,
};
use vksan_report::Finding;

use super::commands::{Parameters, Rules, error, notes};
use crate::command_buffer::CommandBuffer;
use crate::kernels::{CheckedCommand, JobFault};

/// One address in a command.
pub(super) struct AddressMember<'a> {
    pub name: &'a str,
    pub address: u64,
    pub bytes: u64,
    pub usage: &'a str,
    pub alignment: u32,
}

impl AddressMember<'_> {
    /// What is wrong with it, by one of the `MEMORY_*` rules.
    pub fn problem(&self, fault: &JobFault<'_>, rule: u32) -> String {
        let Self { name, address, bytes, usage, alignment } = *self;
        let problem = match rule {
            MEMORY_UNKNOWN => "is in no live buffer".into(),
            MEMORY_OVERRUN => format!("leaves no room for {bytes} bytes"),
            MEMORY_USAGE => format!("is in a buffer without VK_BUFFER_USAGE_{usage}"),
            _ => format!("is not a multiple of {alignment}"),
        };
        format!("{name} {} {problem}", fault.locate(address))
    }
}

/// Returns the parameters that the command is to be recorded with.
pub fn memory_copies(
    cmd: &mut CommandBuffer,
    command: CheckedCommand,
    parameters: Parameters,
) -> Parameters {
    let kernel = (MEMORY_COPIES, MOVE_SIZE_RULE + 1);
    let rules = Rules { kernel, size: 6, limits: &[], subjects: &[], explain, context: None };
    parameters.judge(cmd, command, rules)
}

fn explain(fault: &JobFault<'_>) -> Finding {
    let (end, rule, bytes) =
        (fault.rule / MEMORY_RULES, fault.rule % MEMORY_RULES, fault.wide_value(6));
    let ends = [
        ("srcAddress", 1, "TRANSFER_SRC_BIT", ["parameter", "10961", "12211", "10958"]),
        ("dstAddress", 4, "TRANSFER_DST_BIT", ["parameter", "10962", "12212", "10959"]),
    ];
    let (id, note) = match ends.get(end as usize) {
        Some(&(name, at, usage, ids)) => {
            let member =
                AddressMember { name, address: fault.wide_value(at), bytes, usage, alignment: 4 };
            (format!("{name}-{}", ids[rule as usize]), member.problem(fault, rule))
        }
        None => ("size-10960".into(), format!("size {bytes} is not a multiple of 4")),
    };
    let id = format!("VUID-VkCopyMemoryIndirectCommandKHR-{id}");
    error(id, "indirect copy with a bad range of memory", notes(fault, [note]))
}
