//! Vulkan applications that load vksan through the real loader, by topic.

mod layer_stack;
