//! The application's push constants, kept so that they can be pushed again.
//!
//! The layer pushes through the layout of each pipeline that it checks. That
//! disturbs what the application pushed through a layout with other ranges,
//! which it may still count on.

use std::sync::Arc;

use ash::vk;
use smallvec::SmallVec;

use crate::context::driver::Driver;
use crate::descriptors::pipeline_layout::PipelineLayout;

struct Push {
    layout: Arc<PipelineLayout>,
    stages: vk::ShaderStageFlags,
    offset: u32,
    bytes: SmallVec<[u8; 128]>,
    is_disturbed: bool,
}

/// Oldest first, without those that a later one has overwritten.
#[derive(Default)]
pub struct PushConstants(Vec<Push>);

impl PushConstants {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn keep(
        &mut self,
        layout: &Arc<PipelineLayout>,
        stages: vk::ShaderStageFlags,
        offset: u32,
        bytes: &[u8],
    ) {
        // Most programs push the same range again and again.
        if let Some(last) = self.0.last_mut()
            && (last.layout.handle, last.stages, last.offset, last.bytes.len())
                == (layout.handle, stages, offset, bytes.len())
        {
            last.bytes.copy_from_slice(bytes);
            last.is_disturbed = false;
            return;
        }
        let end = offset as usize + bytes.len();
        self.0.retain(|old| {
            !(stages.contains(old.stages)
                && offset <= old.offset
                && old.offset as usize + old.bytes.len() <= end)
        });
        self.0.push(Push {
            layout: layout.clone(),
            stages,
            offset,
            bytes: bytes.into(),
            is_disturbed: false,
        });
    }

    /// Notes that the layer has pushed through `layout`.
    pub fn disturb(&mut self, layout: &PipelineLayout) {
        self.0
            .iter_mut()
            .for_each(|push| push.is_disturbed |= push.layout.push_id != layout.push_id);
    }

    /// Notes that the layer has replaced the bytes from `offset` on.
    pub fn overwrite(&mut self, offset: u32) {
        for push in &mut self.0 {
            push.is_disturbed |= push.offset as usize + push.bytes.len() > offset as usize;
        }
    }

    /// The bytes that a pipeline with `layout` would read.
    pub fn bytes(&self, layout: &PipelineLayout) -> SmallVec<[u8; 256]> {
        let mut bytes = SmallVec::new();
        for push in self.0.iter().filter(|push| push.layout.push_id == layout.push_id) {
            let (start, end) = (push.offset as usize, push.offset as usize + push.bytes.len());
            bytes.resize(bytes.len().max(end), 0);
            bytes[start..end].copy_from_slice(&push.bytes);
        }
        bytes
    }

    /// Pushes everything again, in order, if a pipeline with `layout` may need what was disturbed.
    pub fn restore(
        &mut self,
        driver: &Driver,
        commands: vk::CommandBuffer,
        layout: &PipelineLayout,
    ) {
        if !self.0.iter().any(|push| push.is_disturbed && push.layout.push_id == layout.push_id) {
            return;
        }
        self.replay(driver, commands);
    }

    pub fn replay(&mut self, driver: &Driver, commands: vk::CommandBuffer) {
        for push in &mut self.0 {
            // SAFETY: this is a call that the application made, and its layout is kept alive.
            unsafe {
                driver.vk.cmd_push_constants(
                    commands,
                    push.layout.handle,
                    push.stages,
                    push.offset,
                    &push.bytes,
                )
            };
            push.is_disturbed = false;
        }
    }
}
