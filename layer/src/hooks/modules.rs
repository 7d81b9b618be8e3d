//! Shader modules. Their code is kept, and instrumented when a pipeline takes it.

use ash::vk;

use super::lifetime::{Allocator, destruction};
use super::{live, stages};

pub unsafe extern "system" fn create_module(
    handle: vk::Device,
    info: *const vk::ShaderModuleCreateInfo<'_>,
    allocator: Allocator<'_>,
    out: *mut vk::ShaderModule,
) -> vk::Result {
    // SAFETY: a valid call. The handle is read only if it was written.
    unsafe {
        let (device, mut info) = (live::device(handle), *info);
        let code = stages::keep_code(info.p_code, info.code_size, info.p_next);
        let stripped = (!device.driver.capabilities.non_semantic_info)
            .then(|| code.without_non_semantic())
            .flatten();
        if let Some(words) = &stripped {
            (info.p_code, info.code_size) = (words.as_ptr(), words.len() * 4);
        }
        let result = (device.driver.next.create_module)(handle, &info, allocator, out);
        if result == vk::Result::SUCCESS {
            device.modules.insert(*out, code);
        }
        result
    }
}

destruction!(destroy_module, ShaderModule, |device, module| {
    device.modules.remove(module);
    device.driver.voice.forget(module);
});
