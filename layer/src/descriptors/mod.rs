//! Descriptors, the sets and bytes that hold them, and the layouts that lead shaders to them.

pub mod descriptor;
pub mod descriptor_index;
pub mod descriptor_indices;
pub mod descriptor_set;
pub mod pipeline_layout;
pub mod reserved_layouts;
pub mod set_layout;
pub mod sets;
mod slots;
