//! The application's shaders with their checks, and the programs that they are combined into.

pub mod execution_set;
pub mod fallback;
pub mod forms;
pub mod mappings;
pub mod preparation;
pub mod program;
pub mod saved_mappings;
pub mod shader;
pub mod shader_binary;
