//! Finds the render passes that can write the parameters, or the predicates, of their own draws.

use ash::vk::{self, AccessFlags2 as Access, PipelineStageFlags2 as Stage};

use crate::device::Device;
use crate::vulkan::{chain, slice};

/// A subpass dependency of either form.
struct Dependency {
    subpasses: [u32; 2],
    written: Access,
    stages: Stage,
    read: Access,
}

macro_rules! narrow_dependency {
    ($given:ident) => {
        Dependency {
            subpasses: [$given.src_subpass, $given.dst_subpass],
            written: Access::from_raw($given.src_access_mask.as_raw().into()),
            stages: Stage::from_raw($given.dst_stage_mask.as_raw().into()),
            read: Access::from_raw($given.dst_access_mask.as_raw().into()),
        }
    };
}

/// # Safety
/// `info` is valid, and `pass` was made from it.
pub unsafe fn note_pass(
    device: &Device,
    pass: vk::RenderPass,
    info: &vk::RenderPassCreateInfo<'_>,
) {
    // SAFETY: as the caller promises.
    let all = unsafe { slice(info.p_dependencies, info.dependency_count) };
    note_dependencies(device, pass, all.iter().map(|given| narrow_dependency!(given)));
}

/// # Safety
/// As for [`note_pass`].
pub unsafe fn note_pass2(
    device: &Device,
    pass: vk::RenderPass,
    info: &vk::RenderPassCreateInfo2<'_>,
) {
    // SAFETY: as the caller promises.
    unsafe {
        let all = slice(info.p_dependencies, info.dependency_count).iter().map(|given| {
            let narrow = narrow_dependency!(given);
            match chain::find::<vk::MemoryBarrier2<'_>>(given.p_next) {
                Some(wide) => Dependency {
                    written: wide.src_access_mask,
                    stages: wide.dst_stage_mask,
                    read: wide.dst_access_mask,
                    ..narrow
                },
                None => narrow,
            }
        });
        note_dependencies(device, pass, all);
    }
}

/// A job before a pass would miss parameters or a predicate that the pass itself writes. Only its
/// dependencies let it read those; barriers inside dynamic rendering never reach these stages.
fn note_dependencies(
    device: &Device,
    pass: vk::RenderPass,
    all: impl Iterator<Item = Dependency> + Clone,
) {
    let mut inner = all.filter(|one| !one.subpasses.contains(&vk::SUBPASS_EXTERNAL));
    let writes = Access::MEMORY_WRITE
        | Access::SHADER_WRITE
        | Access::SHADER_STORAGE_WRITE
        | Access::TRANSFORM_FEEDBACK_WRITE_EXT
        | Access::TRANSFORM_FEEDBACK_COUNTER_WRITE_EXT;
    let stages = Stage::TOP_OF_PIPE
        | Stage::DRAW_INDIRECT
        | Stage::CONDITIONAL_RENDERING_EXT
        | Stage::ALL_GRAPHICS
        | Stage::ALL_COMMANDS;
    let reads = Access::MEMORY_READ
        | Access::INDIRECT_COMMAND_READ
        | Access::CONDITIONAL_RENDERING_READ_EXT;
    if inner.clone().any(|one| one.written.intersects(writes))
        && inner.any(|one| one.stages.intersects(stages) && one.read.intersects(reads))
    {
        device.self_feeding_passes.insert(pass, ());
    }
}
