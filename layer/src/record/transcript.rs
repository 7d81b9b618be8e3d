//! The calls that the application recorded into a command buffer, kept so that they can be made again.
//!
//! Its memory is reused by the next recording.

use std::ptr::from_mut;
use std::sync::Arc;

use backtrace::Backtrace;
use bumpalo::Bump;

use super::pass_contents::PassContents;
use crate::descriptors::descriptor::Template;
use crate::ffi::deep_copy::{Circumstances, Copier, NotUnderstood};
use crate::ffi::*;
use crate::resources::resource::Epoch;

#[derive(Clone, Copy)]
pub struct KeptCall {
    pub command: CommandId,
    /// A deep copy of the command's structure.
    pub arguments: *const u8,
}

#[derive(Default)]
pub struct Transcript {
    memory: Bump,
    pub calls: Vec<KeptCall>,
    /// In order, each with the place of its call.
    pub backtraces: Vec<(usize, Arc<Backtrace>)>,
    /// The render passes that were held, likewise.
    pub passes: Vec<(usize, PassContents)>,
    /// Those of the pass that is held or, for a secondary in a pass, of all its calls.
    pub contents: PassContents,
    /// `None` while it is recorded.
    pub ended: Option<Epoch>,
}

// SAFETY: it owns all that it points to.
unsafe impl Send for Transcript {}

impl Transcript {
    pub fn clear(&mut self) {
        self.memory.reset();
        self.calls.clear();
        self.backtraces.clear();
        self.passes.clear();
        (self.contents, self.ended) = Default::default();
    }

    #[inline]
    pub fn append<C: Command>(
        &mut self,
        call: &Valid<C>,
        is_secondary: bool,
    ) -> Result<(), NotUnderstood> {
        let copy = from_mut(self.memory.alloc(call.raw())).cast();
        self.calls.push(KeptCall { command: C::ID, arguments: copy });
        self.contents.add(const { PassContents::of::<C>() });
        let Some(structure) = C::STRUCTURE.filter(|own| own.has_pointers) else { return Ok(()) };
        let circumstances = Circumstances { is_secondary, ..Circumstances::default() };
        // SAFETY: the copy has the bytes of a valid call.
        unsafe {
            Copier { memory: &self.memory, circumstances, visit: None }.deepen(structure, copy)
        }
    }

    /// Keeps a push through a template as the writes that it stands for, since the template may go.
    ///
    /// # Safety
    /// `data` is what `template` describes.
    pub unsafe fn append_template(
        &mut self,
        template: &Template,
        (layout, set, data): (vk::PipelineLayout, u32, *const std::ffi::c_void),
    ) -> Result<(), NotUnderstood> {
        let memory = &self.memory;
        let mut copier = Copier { memory, circumstances: Circumstances::default(), visit: None };
        let writes = memory.alloc_slice_fill_default(template.entries.len());
        for (write, entry) in writes.iter_mut().zip(&template.entries) {
            // SAFETY: as the caller promises.
            *write = unsafe { copier.write_of(entry, data.cast()) }?;
        }
        let copy = memory.alloc(CmdPushDescriptorSet {
            pipeline_bind_point: template.bind_point,
            layout,
            set,
            descriptor_write_count: writes.len() as u32,
            p_descriptor_writes: writes.as_ptr(),
        });
        self.calls
            .push(KeptCall { command: CmdPushDescriptorSet::ID, arguments: from_mut(copy).cast() });
        Ok(())
    }
}
