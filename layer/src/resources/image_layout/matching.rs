//! Vulkan's image layout matching rules.

use ash::vk::ImageLayout as Layout;

/// Stands for a layout that the layer cannot know. It matches every other.
pub const UNKNOWN_LAYOUT: Layout = Layout::from_raw(i32::MAX);

/// What `layout` means for one aspect.
fn of_aspect(layout: Layout, is_stencil: bool) -> Layout {
    let is_read_only = match layout {
        Layout::DEPTH_STENCIL_READ_ONLY_OPTIMAL
        | Layout::DEPTH_READ_ONLY_OPTIMAL
        | Layout::STENCIL_READ_ONLY_OPTIMAL => true,
        Layout::DEPTH_READ_ONLY_STENCIL_ATTACHMENT_OPTIMAL => !is_stencil,
        Layout::DEPTH_ATTACHMENT_STENCIL_READ_ONLY_OPTIMAL => is_stencil,
        _ => return layout,
    };
    match is_read_only {
        true => Layout::DEPTH_STENCIL_READ_ONLY_OPTIMAL,
        false => Layout::DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
    }
}

/// Whether an aspect that is in `actual` may be used by a descriptor that says `claimed`.
pub fn matches(claimed: Layout, actual: Layout, is_stencil: bool) -> bool {
    if claimed == actual {
        return true;
    }
    let (claimed, actual) = (of_aspect(claimed, is_stencil), of_aspect(actual, is_stencil));
    let stands_for = |general, special| {
        general == Layout::READ_ONLY_OPTIMAL
            && [Layout::SHADER_READ_ONLY_OPTIMAL, Layout::DEPTH_STENCIL_READ_ONLY_OPTIMAL]
                .contains(&special)
    };
    claimed == actual
        || actual == UNKNOWN_LAYOUT
        || stands_for(claimed, actual)
        || stands_for(actual, claimed)
}
