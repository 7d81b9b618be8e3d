//! Whether a fragment shader can be given `EarlyFragmentTests`.
//!
//! A driver usually tests depth before it runs the shader, but not if the shader has stores, and those that
//! report faults count. So vksan asks for early tests wherever that cannot change the result.

use spirv::ExecutionMode::{EarlyAndLateFragmentTestsAMD, EarlyFragmentTests};
use spirv::{Decoration, Op, StorageClass};

use super::needs_flush;
use crate::analysis::{Context, EntryPoint, ResourceKind, Stage, Trace};
use crate::module::Instruction;
use crate::module::grammar::is_between;

/// Whether a shader that writes no memory also reads no attachment, and decides no coverage, depth or stencil.
pub(crate) fn may_test_early(
    context: Context<'_>,
    trace: &Trace,
    entry_point: &EntryPoint,
) -> bool {
    let globals = context.globals;
    let decides = |instruction: &Instruction| {
        needs_flush(instruction)
            || instruction.op == Op::BeginInvocationInterlockEXT
            || is_between(instruction.op, Op::ColorAttachmentReadEXT, Op::StencilAttachmentReadEXT)
    };
    // A block without a location is one of built-ins.
    let is_built_in =
        |id| globals.built_in(id).is_some() || !globals.is_decorated(id, Decoration::Location);
    let mut outputs = globals.variables(StorageClass::Output).map(|variable| variable.id);
    entry_point.stage == Stage::Fragment
        && [EarlyFragmentTests, EarlyAndLateFragmentTestsAMD]
            .iter()
            .all(|&it| entry_point.mode(globals, it).is_none())
        && !outputs.any(|id| entry_point.interface.contains(&id) && is_built_in(id))
        && !trace.resources.iter().any(|it| it.kind == ResourceKind::InputAttachment)
        && !context.code().any(decides)
}
