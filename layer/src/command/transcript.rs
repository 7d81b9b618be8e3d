//! The calls that the application recorded into a command buffer, kept so that they can be made again.
//!
//! Its memory is reused by the next recording.

use std::ptr::from_mut;
use std::sync::Arc;

use ash::vk;
use backtrace::Backtrace;
use bumpalo::Bump;

use crate::resources::resource::Epoch;
use crate::vulkan::deep_copy::{Circumstances, Copier, NotUnderstood};
use crate::vulkan::registry::commands::{Cmd, arguments};

#[derive(Clone, Copy)]
pub struct Call {
    pub command: Cmd,
    /// A deep copy of the command's structure in [`arguments`].
    pub arguments: *const u8,
}

#[derive(Default)]
pub struct Transcript {
    memory: Bump,
    pub calls: Vec<Call>,
    /// In order, each with the place of its call.
    pub backtraces: Vec<(usize, Arc<Backtrace>)>,
    /// `None` while it is recorded.
    pub ended: Option<Epoch>,
}

impl Transcript {
    pub fn clear(&mut self) {
        self.memory.reset();
        self.calls.clear();
        self.backtraces.clear();
        self.ended = None;
    }

    /// # Safety
    /// `arguments` are those of a valid call of `command`.
    #[inline(always)]
    pub unsafe fn append<Arguments>(
        &mut self,
        command: Cmd,
        arguments: Arguments,
        is_secondary: bool,
    ) -> Result<(), NotUnderstood> {
        let (copy, structure) =
            (from_mut(self.memory.alloc(arguments)).cast(), command.structure());
        self.calls.push(Call { command, arguments: copy });
        if !structure.has_pointers {
            return Ok(());
        }
        let circumstances = Circumstances { is_secondary, ..Circumstances::default() };
        // SAFETY: as the caller promises.
        unsafe {
            Copier { memory: &self.memory, circumstances, visit: None }.deepen(structure, copy)
        }
    }

    /// Keeps a push through a template as the writes that it stands for, since the template may go.
    ///
    /// # Safety
    /// `push` is valid, and `entries` are those of its template.
    pub unsafe fn append_template(
        &mut self,
        push: arguments::CmdPushDescriptorSetWithTemplate,
        point: vk::PipelineBindPoint,
        entries: &[vk::DescriptorUpdateTemplateEntry],
    ) -> Result<(), NotUnderstood> {
        let memory = &self.memory;
        let mut copier = Copier { memory, circumstances: Circumstances::default(), visit: None };
        let writes = memory.alloc_slice_fill_default(entries.len());
        for (write, entry) in writes.iter_mut().zip(entries) {
            // SAFETY: as the caller promises.
            *write = unsafe { copier.write_of(entry, push.p_data) }?;
        }
        let copy = memory.alloc(arguments::CmdPushDescriptorSet {
            pipeline_bind_point: point.as_raw(),
            layout: push.layout,
            set: push.set,
            descriptor_write_count: writes.len() as u32,
            p_descriptor_writes: writes.as_ptr().cast(),
        });
        let arguments = from_mut(copy).cast();
        self.calls.push(Call { command: Cmd::CmdPushDescriptorSet, arguments });
        Ok(())
    }
}
