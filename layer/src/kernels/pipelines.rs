//! The pipelines of the layer's own compute shaders. Each is made when a command first needs it.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use vksan_glsl_helpers::{KERNELS, Kernel};

use crate::context::driver::Driver;
use crate::ffi::vk;

/// The words that a kernel is pushed: the addresses of its list and of the tables.
pub const PUSH_WORDS: usize = 4;

pub struct Pipelines {
    driver: Arc<Driver>,
    layout: OnceCell<vk::PipelineLayout>,
    /// Each for push constants, and for the push data that comes with descriptor heaps.
    pipelines: [[OnceCell<vk::Pipeline>; 2]; KERNELS.len()],
}

impl Pipelines {
    pub fn new(driver: &Arc<Driver>) -> Self {
        let pipelines = std::array::from_fn(|_| Default::default());
        Self { driver: driver.clone(), layout: OnceCell::default(), pipelines }
    }

    /// `None` if the driver cannot make it. One `for_heaps` has no layout.
    pub fn get(
        &self,
        kernel: &Kernel,
        for_heaps: bool,
    ) -> Option<(vk::Pipeline, vk::PipelineLayout)> {
        let layout = if for_heaps {
            Default::default()
        } else {
            *self.layout.get_or_try_init(|| self.create_layout().ok_or(())).ok()?
        };
        let pipeline = &self.pipelines[kernel.index][usize::from(for_heaps)];
        Some((*pipeline.get_or_try_init(|| self.create(kernel, layout).ok_or(())).ok()?, layout))
    }

    fn create_layout(&self) -> Option<vk::PipelineLayout> {
        let ranges = [vk::PushConstantRange::default()
            .stage_flags(vk::ShaderStageFlags::COMPUTE)
            .size(PUSH_WORDS as u32 * 4)];
        let info = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&ranges);
        // SAFETY: the device is live, and any has room for these constants.
        unsafe { self.driver.vk.create_pipeline_layout(&info, None) }.ok()
    }

    fn create(&self, kernel: &Kernel, layout: vk::PipelineLayout) -> Option<vk::Pipeline> {
        let (vk, words) = (&self.driver.vk, kernel.spirv.as_chunks().0);
        let code: Vec<_> = words.iter().map(|&word| u32::from_le_bytes(word)).collect();
        // SAFETY: kernels are asked for only on a device with addresses, and need nothing else.
        unsafe {
            let info = vk::ShaderModuleCreateInfo::default().code(&code);
            let module = vk.create_shader_module(&info, None).ok()?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(module)
                .name(c"main");
            let mut info = vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout);
            let mut for_heaps = vk::PipelineCreateFlags2CreateInfoKHR::default()
                .flags(vk::PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT);
            if layout == vk::PipelineLayout::null() {
                info = info.push_next(&mut for_heaps);
            }
            let created = vk.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            vk.destroy_shader_module(module, None);
            created.ok()?.pop()
        }
    }
}

impl Drop for Pipelines {
    fn drop(&mut self) {
        let vk = &self.driver.vk;
        // SAFETY: they go with the device, whose work is done.
        unsafe {
            for &pipeline in self.pipelines.iter().flatten().filter_map(OnceCell::get) {
                vk.destroy_pipeline(pipeline, None);
            }
            if let Some(&layout) = self.layout.get() {
                vk.destroy_pipeline_layout(layout, None);
            }
        }
    }
}
