//! The commands that run shaders.

use crate::ffi::*;
use crate::record::{Action, BindPoint};

/// Hooks a command. `ranges` gives its vertices and its instances, where those are its arguments.
fn hook<C: Command<Level = CommandBufferLevel>>(
    hooks: &mut Hooks<CommandBufferLevel>,
    point: BindPoint,
    ranges: impl Fn(&C) -> [Option<(u32, u32)>; 2] + Send + Sync + 'static,
) {
    hooks.before(move |cmd, call: &Valid<C>| {
        let [vertices, instances] = ranges(call);
        cmd.announce(&Action { name: C::NAME, point, vertices, instances });
        cmd.recorder.act(point, C::NAME);
    });
}

pub fn add(hooks: &mut Hooks<CommandBufferLevel>) {
    macro_rules! actions {
        ($point:ident: $($command:ident)+) => {
            $(hook::<$command>(hooks, BindPoint::$point, |_| [None; 2]);)+
        };
        (instances of $($command:ident)+) => {
            $(hook::<$command>(hooks, BindPoint::GRAPHICS, |draw| {
                [None, Some((draw.first_instance, draw.instance_count))]
            });)+
        };
    }
    hook::<CmdDraw>(hooks, BindPoint::GRAPHICS, |draw| {
        [(draw.first_vertex, draw.vertex_count), (draw.first_instance, draw.instance_count)]
            .map(Some)
    });
    actions! { instances of
        CmdDrawIndexed CmdDrawMultiEXT CmdDrawMultiIndexedEXT
        CmdDrawIndirectByteCountEXT CmdDrawIndirectByteCount2EXT
    }
    actions! { GRAPHICS:
        CmdDrawIndirect CmdDrawIndirectCount CmdDrawIndirect2KHR CmdDrawIndirectCount2KHR
        CmdDrawIndexedIndirect CmdDrawIndexedIndirectCount
        CmdDrawIndexedIndirect2KHR CmdDrawIndexedIndirectCount2KHR
        CmdDrawMeshTasksEXT CmdDrawMeshTasksIndirectEXT CmdDrawMeshTasksIndirectCountEXT
        CmdDrawMeshTasksIndirect2EXT CmdDrawMeshTasksIndirectCount2EXT
        CmdDrawMeshTasksNV CmdDrawMeshTasksIndirectNV CmdDrawMeshTasksIndirectCountNV
        CmdDrawClusterHUAWEI CmdDrawClusterIndirectHUAWEI
    }
    actions! { COMPUTE:
        CmdDispatch CmdDispatchBase CmdDispatchTileQCOM CmdDispatchIndirect CmdDispatchIndirect2KHR
    }
    actions! { RAY_TRACING_KHR:
        CmdTraceRaysKHR CmdTraceRaysNV CmdTraceRaysIndirectKHR CmdTraceRaysIndirect2KHR
    }
    hooks.before(|cmd, call: &Valid<CmdExecuteGeneratedCommandsNV>| {
        if let Some(point) = BindPoint::of(call.generated_commands_info().pipeline_bind_point) {
            cmd.announce(&Action::new(CmdExecuteGeneratedCommandsNV::NAME, point));
            cmd.recorder.act(point, CmdExecuteGeneratedCommandsNV::NAME);
        }
    });
}
