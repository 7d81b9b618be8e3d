//! Vulkan applications that load vksan through the real loader.

// What the topics share.
mod assembly;
mod findings;
mod probe;
mod slang;

mod action_commands;
mod addresses;
mod arithmetic;
mod block_layouts;
mod buffer_accesses;
mod builds;
mod command_buffers;
mod control_flow;
mod depth_copies;
mod descriptor_arrays;
mod descriptor_updates;
mod descriptor_use;
mod devices;
mod edge_cases;
mod failures;
mod generated_commands;
mod indirect;
mod layer_stack;
mod lost_device;
mod mesh_outputs;
mod messages;
mod pipeline_layouts;
mod pipelines;
mod pointers;
mod printf;
mod push_descriptors;
mod races;
mod ray_tracing;
mod rays;
mod robustness;
mod settings;
mod shader_objects;
mod soak;
mod stages;
mod streams;
mod synchronisation;
mod threads;
mod uninitialised;
mod vertices;
