//! What differs between the kinds of pipeline: how a create info is read, copied and passed down.

use super::description::{self, Description, Stage};
use crate::device::Device;
use crate::ffi::deep_copy::DeepCopy;
use crate::ffi::vk::PipelineCreateFlags2KHR as Flags;
use crate::ffi::*;

pub type Allocator = *const vk::AllocationCallbacks<'static>;

/// The parts of a call to create a pipeline that the layer replaces.
#[derive(Clone, Copy)]
pub struct Replacement<'a> {
    pub cache: vk::PipelineCache,
    pub allocator: Allocator,
    pub stages: &'a [Stage],
    /// Only if they are not the application's.
    pub libraries: Option<&'a [vk::Pipeline]>,
    pub base: (vk::Pipeline, i32),
    /// The flags to leave out. All are among the first 32.
    pub cleared: Flags,
    pub layout: vk::PipelineLayout,
}

/// A create info that outlives its call.
pub enum KeptInfo {
    Compute(DeepCopy<vk::ComputePipelineCreateInfo<'static>>),
    Graphics(DeepCopy<vk::GraphicsPipelineCreateInfo<'static>>),
}

/// A valid create info.
pub trait PipelineInfo {
    fn describe(&self) -> Description<'_>;

    /// # Safety
    /// The parts that replace its own are as valid.
    unsafe fn create(
        &self,
        device: &Device,
        new: Replacement<'_>,
        out: &mut vk::Pipeline,
    ) -> vk::Result;

    /// `None` if it cannot be kept, or no other pipeline can be bound in its place. The application's
    /// shader binding tables hold the handles of one ray-tracing pipeline's groups.
    fn keep(&self, _: &Device) -> Option<KeptInfo> {
        None
    }
}

/// Implements [`PipelineInfo`] but for `keep`. `$replace` puts the stages and the libraries in a copy of the create info.
macro_rules! kind {
    ($describe:ident, $create:ident($($deferred:expr)?), |$info:ident, $new:ident, $chain:ident| $replace:block) => {
        fn describe(&self) -> Description<'_> {
            description::$describe(self)
        }

        unsafe fn create(&self, device: &Device, $new: Replacement<'_>, out: &mut vk::Pipeline) -> vk::Result {
            let (driver, mut $info, mut $chain) = (&device.driver, self.raw(), ChainCopy::of(self.chain()));
            ($info.layout, ($info.base_pipeline_handle, $info.base_pipeline_index)) = ($new.layout, $new.base);
            $info.flags &= !vk::PipelineCreateFlags::from_raw($new.cleared.as_raw() as u32);
            if !$new.cleared.is_empty() && let Some(wide) = $chain.edit::<vk::PipelineCreateFlags2CreateInfoKHR>() {
                wide.flags &= !$new.cleared;
            }
            let _pointed_to = $replace;
            $info.p_next = $chain.head();
            // SAFETY: as the caller promises.
            unsafe { driver.next.$create(driver.handle, $($deferred,)? $new.cache, 1, &$info, $new.allocator, out) }
        }
    };
}

impl Replacement<'_> {
    /// A pipeline with no stages of its own keeps its pointer, which is ignored.
    fn stages_or(&self, given: *const Stage) -> *const Stage {
        if self.stages.is_empty() { given } else { self.stages.as_ptr() }
    }
}

impl PipelineInfo for Valid<vk::ComputePipelineCreateInfo<'static>> {
    kind!(compute, create_compute_pipelines(), |info, new, chain| { info.stage = new.stages[0] });

    fn keep(&self, _: &Device) -> Option<KeptInfo> {
        DeepCopy::of(self).map(KeptInfo::Compute)
    }
}

impl PipelineInfo for Valid<vk::GraphicsPipelineCreateInfo<'static>> {
    kind!(graphics, create_graphics_pipelines(), |info, new, chain| {
        info.p_stages = new.stages_or(info.p_stages);
        if let Some(libraries) = new.libraries
            && let Some(linked) = chain.edit::<vk::PipelineLibraryCreateInfoKHR>()
        {
            linked.p_libraries = libraries.as_ptr();
        }
    });

    fn keep(&self, device: &Device) -> Option<KeptInfo> {
        let passes = &device.objects.render_passes;
        let subpass =
            |pass, number| passes.with(pass, |own| own.subpasses.get(number as usize).copied())?;
        DeepCopy::of_graphics(self, subpass).map(KeptInfo::Graphics)
    }
}

impl PipelineInfo for Valid<vk::RayTracingPipelineCreateInfoKHR<'static>> {
    kind!(rays, create_ray_tracing_pipelines_khr(Default::default()), |info, new, chain| {
        info.p_stages = new.stages_or(info.p_stages);
        let linked = new
            .libraries
            .map(|own| vec![vk::PipelineLibraryCreateInfoKHR::default().libraries(own)]);
        linked.inspect(|linked| info.p_library_info = linked.as_ptr().cast())
    });
}

impl PipelineInfo for Valid<vk::RayTracingPipelineCreateInfoNV<'static>> {
    kind!(older_rays, create_ray_tracing_pipelines_nv(), |info, new, chain| {
        info.p_stages = new.stages_or(info.p_stages)
    });
}
