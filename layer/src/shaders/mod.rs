//! The application's shaders with their checks, what they make together, and the layer's own.

pub mod execution_set;
pub mod forms;
pub mod kernels;
pub mod mappings;
pub mod preparation;
pub mod program;
pub mod saved_mappings;
pub mod shader;
pub mod shader_binary;
pub mod twin;
pub mod vertex_input;
