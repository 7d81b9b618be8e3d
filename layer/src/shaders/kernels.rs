//! The pipelines of the layer's own compute shaders. Each is made when a command first needs it.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::Kernel;

use crate::context::driver::Driver;
use crate::context::on_demand::OnDemand;
use crate::vulkan::heaps;

/// The words that a kernel is pushed: the addresses of its list and of the tables, and their last word.
pub const PUSH_WORDS: usize = 5;

pub struct Kernels {
    driver: Arc<Driver>,
    layout: OnDemand<vk::PipelineLayout>,
    /// Each for push constants, and for the push data that comes with descriptor heaps.
    pipelines: [[OnDemand<vk::Pipeline>; 2]; Kernel::ALL.len()],
}

impl Kernels {
    pub fn new(driver: &Arc<Driver>) -> Self {
        let pipelines = std::array::from_fn(|_| Default::default());
        Self { driver: driver.clone(), layout: OnDemand::default(), pipelines }
    }

    /// `None` if the driver cannot make it. One `for_heaps` has no layout.
    pub fn get(
        &self,
        kernel: Kernel,
        for_heaps: bool,
    ) -> Option<(vk::Pipeline, vk::PipelineLayout)> {
        let layout = if for_heaps {
            Default::default()
        } else {
            *self.layout.get_or_make(|| self.create_layout())?
        };
        let pipeline = &self.pipelines[kernel as usize][usize::from(for_heaps)];
        Some((*pipeline.get_or_make(|| self.create(kernel, layout))?, layout))
    }

    fn create_layout(&self) -> Option<vk::PipelineLayout> {
        let ranges = [vk::PushConstantRange::default()
            .stage_flags(vk::ShaderStageFlags::COMPUTE)
            .size(PUSH_WORDS as u32 * 4)];
        let info = vk::PipelineLayoutCreateInfo::default().push_constant_ranges(&ranges);
        // SAFETY: the device is live, and any has room for these constants.
        unsafe { self.driver.vk.create_pipeline_layout(&info, None) }.ok()
    }

    fn create(&self, kernel: Kernel, layout: vk::PipelineLayout) -> Option<vk::Pipeline> {
        let (vk, words) = (&self.driver.vk, kernel.spirv().as_chunks().0);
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
                .flags(vk::PipelineCreateFlags2KHR::from_raw(heaps::PIPELINE_FLAG));
            if layout == vk::PipelineLayout::null() {
                info = info.push_next(&mut for_heaps);
            }
            let created = vk.create_compute_pipelines(vk::PipelineCache::null(), &[info], None);
            vk.destroy_shader_module(module, None);
            created.ok()?.pop()
        }
    }
}

impl Drop for Kernels {
    fn drop(&mut self) {
        let vk = &self.driver.vk;
        // SAFETY: every recording that used them held the storage that owns this.
        unsafe {
            for &pipeline in self.pipelines.iter().flatten().filter_map(OnDemand::get) {
                vk.destroy_pipeline(pipeline, None);
            }
            if let Some(&layout) = self.layout.get() {
                vk.destroy_pipeline_layout(layout, None);
            }
        }
    }
}
