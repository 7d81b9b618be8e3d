//! Commands that are three counts: dispatches, mesh tasks and traces.

use vksan_glsl_helpers::indirect::{COMMANDS_LIMITS, RULE_AXES, RULE_PRODUCT};
use vksan_report::Finding;

use super::commands::{COMMANDS, Parameters, Rules, error, explain_count, notes};
use super::limits::Limits;
use crate::command_buffer::CommandBuffer;
use crate::kernels::{CheckedCommand, JobFault};

#[derive(Clone, Copy)]
pub enum Groups {
    Dispatch,
    /// Mesh tasks with a task shader, and without one.
    Task,
    Mesh,
    OlderMesh,
    Trace,
}

/// How Vulkan speaks of one kind. A `#` stands for the axis.
pub(super) struct Terms {
    pub structure: &'static str,
    pub title: &'static str,
    pub members: [&'static str; 3],
    /// Of each axis, and of their product.
    pub rules: [&'static str; 4],
    pub limits: [&'static str; 2],
}

const DISPATCH: Terms = Terms {
    structure: "VkDispatchIndirectCommand",
    title: "indirect dispatch with too many workgroups",
    members: ["x", "y", "z"],
    rules: ["x-00417", "y-00418", "z-00419", ""],
    limits: ["maxComputeWorkGroupCount[#]", ""],
};

const TASK: Terms = Terms {
    structure: "VkDrawMeshTasksIndirectCommandEXT",
    title: "indirect mesh draw with too many workgroups",
    members: ["groupCountX", "groupCountY", "groupCountZ"],
    rules: ["TaskEXT-07322", "TaskEXT-07323", "TaskEXT-07324", "TaskEXT-07325"],
    limits: ["maxTaskWorkGroupCount[#]", "maxTaskWorkGroupTotalCount"],
};

const MESH: Terms = Terms {
    rules: ["TaskEXT-07326", "TaskEXT-07327", "TaskEXT-07328", "TaskEXT-07329"],
    limits: ["maxMeshWorkGroupCount[#]", "maxMeshWorkGroupTotalCount"],
    ..TASK
};

const OLDER_MESH: Terms = Terms {
    structure: "VkDrawMeshTasksIndirectCommandNV",
    members: ["taskCount", "", ""],
    rules: ["taskCount-02175", "", "", ""],
    limits: ["maxDrawMeshTasksCount", ""],
    ..TASK
};

pub(super) const TRACE: Terms = Terms {
    structure: "VkTraceRaysIndirectCommandKHR",
    title: "indirect trace with too many rays",
    members: ["width", "height", "depth"],
    rules: ["width-03638", "height-03639", "depth-03640", "width-03641"],
    limits: [
        "maxComputeWorkGroupCount[#] × maxComputeWorkGroupSize[#]",
        "maxRayDispatchInvocationCount",
    ],
};

/// Returns the parameters that the command is to be recorded with.
pub fn groups(
    cmd: &mut CommandBuffer,
    command: CheckedCommand,
    kind: Groups,
    parameters: Parameters,
) -> Parameters {
    let all = cmd.device.plugin::<Limits>();
    let (size, limits, explain): (_, _, fn(&JobFault<'_>) -> Finding) = match kind {
        Groups::Dispatch => (3, all.dispatch, |fault| DISPATCH.explain(fault)),
        Groups::Task => (3, all.task, |fault| TASK.explain(fault)),
        Groups::Mesh => (3, all.mesh, |fault| MESH.explain(fault)),
        Groups::OlderMesh => (2, all.older_mesh, |fault| OLDER_MESH.explain(fault)),
        Groups::Trace => (3, all.trace, |fault| TRACE.explain(fault)),
    };
    let rules =
        Rules { kernel: COMMANDS, size, limits: &limits, subjects: &[], explain, context: None };
    parameters.judge(cmd, command, rules)
}

impl Terms {
    fn explain(&self, fault: &JobFault<'_>) -> Finding {
        explain_count(fault).unwrap_or_else(|| self.explain_groups(fault))
    }

    pub fn explain_groups(&self, fault: &JobFault<'_>) -> Finding {
        let which = fault.rule - RULE_AXES;
        let (most, at) = (fault.argument(COMMANDS_LIMITS + which), which as usize);
        let [_, x, y, z, ..] = fault.values;
        let note = if fault.rule == RULE_PRODUCT {
            let product: u128 = [x, y, z].map(u128::from).iter().product();
            let (members, limit) = (self.members.join(" × "), self.limits[1]);
            format!("{members} is {x} × {y} × {z} = {product}, but {limit} is {most}")
        } else {
            let limit = self.limits[0].replace('#', &which.to_string());
            format!("{} is {}, but {limit} is {most}", self.members[at], [x, y, z][at])
        };
        let id = format!("VUID-{}-{}", self.structure, self.rules[at]);
        error(id, self.title, notes(fault, [note]))
    }
}
