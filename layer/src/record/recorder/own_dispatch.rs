//! Runs a compute shader of the layer's own, and puts back all that this takes from the application.

use ash::vk::{self, PipelineBindPoint as Point, ShaderStageFlags as Stages};

use super::state::{Compute, Recorder};

impl Recorder {
    /// Whether such a shader needs push data, since push constants would undo the heaps.
    pub fn has_heaps(&self) -> bool {
        !self.heaps.is_empty()
    }

    /// Records an indirect dispatch from `parameters`, with `push` at offset zero.
    ///
    /// # Safety
    /// The command buffer can compute here, and `pipeline` takes just those bytes, as [`Self::has_heaps`] says.
    pub unsafe fn dispatch_own(
        &mut self,
        (pipeline, layout): (vk::Pipeline, vk::PipelineLayout),
        push: &[u8],
        (buffer, offset): (vk::Buffer, u64),
    ) {
        let (driver, commands) = (&*self.recording.storage.driver, self.recording.handle);
        let has_heaps = self.has_heaps();
        // SAFETY: as the caller promises.
        unsafe {
            driver.vk.cmd_bind_pipeline(commands, Point::COMPUTE, pipeline);
            match has_heaps {
                true => self.heaps.push_over(driver, commands, 0, push),
                false => driver.vk.cmd_push_constants(commands, layout, Stages::COMPUTE, 0, push),
            }
            driver.vk.cmd_dispatch_indirect(commands, buffer, offset);
        }
        self.bind_compute_again();
        if has_heaps {
            self.heaps.restore(driver, commands);
            self.heaps.restore_data(driver, commands);
        } else {
            self.push_constants.replay(driver, commands);
        }
    }

    /// Binds the application's own compute pipeline or shader.
    pub fn bind_compute_again(&self) {
        let (next, commands) = (&self.driver().next, self.recording.handle);
        // SAFETY: the application has bound it in this command buffer.
        unsafe {
            match self.compute {
                Compute::Nothing => {}
                Compute::Pipeline(bound) => next.cmd_bind_pipeline(commands, Point::COMPUTE, bound),
                Compute::Shader(bound) => {
                    next.cmd_bind_shaders_ext(commands, 1, &Stages::COMPUTE, &bound)
                }
            }
        }
    }
}
