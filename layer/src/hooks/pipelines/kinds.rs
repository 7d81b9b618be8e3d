//! What differs between the kinds of pipeline: how a create info is read, copied and passed down.

use ash::vk::{self, PipelineCreateFlags2KHR as Flags};

use super::description::{self, Description, Stage};
use crate::device::Device;
use crate::hooks::lifetime::Allocator;
use crate::hooks::vertices;
use crate::vulkan::copies::Copies;
use crate::vulkan::deep_copy::DeepCopy;

/// The parts of a call to create a pipeline that the layer replaces.
#[derive(Clone, Copy)]
pub struct Replacement<'a> {
    pub cache: vk::PipelineCache,
    pub allocator: Allocator<'a>,
    pub stages: &'a [Stage<'a>],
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

/// A create info. Each method needs it to be valid.
pub trait Kind {
    unsafe fn describe(&self) -> Description<'_>;

    unsafe fn create(
        &self,
        device: &Device,
        new: Replacement<'_>,
        out: &mut vk::Pipeline,
    ) -> vk::Result;

    /// `None` if it cannot be kept, or no other pipeline can be bound in its place. The application's
    /// shader binding tables hold the handles of one ray-tracing pipeline's groups.
    unsafe fn keep(&self, _: &Device) -> Option<KeptInfo> {
        None
    }

    /// Notes the pipeline that the application gets.
    unsafe fn created(&self, _: &Device, _: vk::Pipeline) {}
}

/// A copy of a create info with the replacement. `$copies` owns what is changed in its chain.
macro_rules! replaced {
    ($info:ident, $new:ident, $copies:ident) => {{
        let mut info = *$info;
        info.layout = $new.layout;
        (info.base_pipeline_handle, info.base_pipeline_index) = $new.base;
        info.flags &= !vk::PipelineCreateFlags::from_raw($new.cleared.as_raw() as u32);
        if !$new.cleared.is_empty()
            && let Some(wide) =
                $copies.edit::<vk::PipelineCreateFlags2CreateInfoKHR<'_>>(&mut info.p_next)
        {
            wide.flags &= !$new.cleared;
        }
        info
    }};
    ($info:ident, $new:ident, $copies:ident, with_stages) => {{
        let mut info = replaced!($info, $new, $copies);
        if !$new.stages.is_empty() {
            info.p_stages = $new.stages.as_ptr().cast();
        }
        info
    }};
}

impl Kind for vk::ComputePipelineCreateInfo<'_> {
    unsafe fn describe(&self) -> Description<'_> {
        // SAFETY: it is valid.
        unsafe { description::compute(self) }
    }

    unsafe fn create(
        &self,
        device: &Device,
        new: Replacement<'_>,
        out: &mut vk::Pipeline,
    ) -> vk::Result {
        let (driver, mut copies) = (&device.driver, Copies::default());
        // SAFETY: it is valid, and so are the parts that replace its own.
        unsafe {
            let info = vk::ComputePipelineCreateInfo {
                stage: new.stages[0],
                ..replaced!(self, new, copies)
            };
            (driver.next.create_compute_pipelines)(
                driver.handle,
                new.cache,
                1,
                &info,
                new.allocator,
                out,
            )
        }
    }

    unsafe fn keep(&self, _: &Device) -> Option<KeptInfo> {
        // SAFETY: it is valid.
        unsafe { DeepCopy::of(self) }.map(KeptInfo::Compute)
    }
}

impl Kind for vk::GraphicsPipelineCreateInfo<'_> {
    unsafe fn describe(&self) -> Description<'_> {
        // SAFETY: it is valid.
        unsafe { description::graphics(self) }
    }

    unsafe fn create(
        &self,
        device: &Device,
        new: Replacement<'_>,
        out: &mut vk::Pipeline,
    ) -> vk::Result {
        let (driver, mut copies) = (&device.driver, Copies::default());
        // SAFETY: it is valid, and so are the parts that replace its own.
        unsafe {
            let mut info = replaced!(self, new, copies, with_stages);
            if let Some(libraries) = new.libraries
                && let Some(linked) =
                    copies.edit::<vk::PipelineLibraryCreateInfoKHR<'_>>(&mut info.p_next)
            {
                linked.p_libraries = libraries.as_ptr();
            }
            (driver.next.create_graphics_pipelines)(
                driver.handle,
                new.cache,
                1,
                &info,
                new.allocator,
                out,
            )
        }
    }

    unsafe fn keep(&self, device: &Device) -> Option<KeptInfo> {
        let passes = &device.objects.render_passes;
        let subpass =
            |pass, number| passes.with(pass, |own| own.subpasses.get(number as usize).copied())?;
        // SAFETY: it is valid.
        unsafe { DeepCopy::of_graphics(self, subpass) }.map(KeptInfo::Graphics)
    }

    unsafe fn created(&self, device: &Device, pipeline: vk::Pipeline) {
        // SAFETY: it is valid.
        unsafe {
            let Description { parts, stages, libraries, .. } = self.describe();
            vertices::graphics_created(device, self, (parts, stages, libraries), pipeline);
        }
    }
}

impl Kind for vk::RayTracingPipelineCreateInfoKHR<'_> {
    unsafe fn describe(&self) -> Description<'_> {
        // SAFETY: it is valid.
        unsafe { description::rays(self) }
    }

    unsafe fn create(
        &self,
        device: &Device,
        new: Replacement<'_>,
        out: &mut vk::Pipeline,
    ) -> vk::Result {
        let (driver, mut copies) = (&device.driver, Copies::default());
        let linked =
            new.libraries.map(|own| vk::PipelineLibraryCreateInfoKHR::default().libraries(own));
        // SAFETY: it is valid, and so are the parts that replace its own.
        unsafe {
            let mut info = replaced!(self, new, copies, with_stages);
            if let Some(linked) = &linked {
                info.p_library_info = std::ptr::from_ref(linked).cast();
            }
            (driver.next.create_ray_pipelines)(
                driver.handle,
                Default::default(),
                new.cache,
                1,
                &info,
                new.allocator,
                out,
            )
        }
    }
}

impl Kind for vk::RayTracingPipelineCreateInfoNV<'_> {
    unsafe fn describe(&self) -> Description<'_> {
        // SAFETY: it is valid.
        unsafe { description::older_rays(self) }
    }

    unsafe fn create(
        &self,
        device: &Device,
        new: Replacement<'_>,
        out: &mut vk::Pipeline,
    ) -> vk::Result {
        let (driver, mut copies) = (&device.driver, Copies::default());
        // SAFETY: it is valid, and so are the parts that replace its own.
        unsafe {
            let info = replaced!(self, new, copies, with_stages);
            (driver.next.create_ray_pipelines_nv)(
                driver.handle,
                new.cache,
                1,
                &info,
                new.allocator,
                out,
            )
        }
    }
}
