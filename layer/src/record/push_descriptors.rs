//! The descriptors that were pushed at one bind point. Pushes add up until one
//! comes through a layout that is not compatible.

use std::sync::Arc;

use ash::vk::{self, DescriptorType as Type};
use vksan_glsl_helpers::layout::{SET_SLOTS, SET_UNTRACKED};

use super::judged::{Judged, Pushed};
use super::recording::{Recording, SetSource};
use crate::context::debug_output::ObjectId;
use crate::context::driver::Driver;
use crate::descriptors::descriptor::{Contents, DescriptorInfo, Run};
use crate::descriptors::set_layout::SetLayout;
use crate::resources::resource::Resource;

#[derive(Default)]
pub struct PushDescriptors {
    layout: Option<Arc<SetLayout>>,
    descriptors: Vec<(Type, DescriptorInfo)>,
    slots: Vec<Pushed>,
    first_bits: Vec<u32>,
    /// The place in [`Judged::pushed`] of the copy that commands use until the next push.
    copy: Option<u32>,
    /// The place of the same in the tables.
    table: Option<u32>,
}

impl PushDescriptors {
    pub fn restart(&mut self, layout: &Arc<SetLayout>) {
        self.slots.clear();
        for binding in &layout.bindings {
            let slot = |word| Pushed { word, contents: Contents::initial(binding, 0) };
            self.slots.extend(Contents::initial_words(layout, binding, 0).map(slot));
        }
        self.first_bits.clear();
        self.first_bits.resize(SET_SLOTS as usize + self.slots.len(), 0);
        self.descriptors.clear();
        self.descriptors.resize(self.slots.len(), Default::default());
        (self.layout, self.copy, self.table) = (Some(layout.clone()), None, None);
    }

    pub fn push(&mut self, run: Run<'_>, find: impl Fn(ObjectId) -> Option<Arc<Resource>>) {
        let Some(layout) = &self.layout else { return };
        let Some(binding) = layout.binding_from(run.binding) else { return };
        let first = (binding.first_slot - SET_SLOTS) as usize + run.element as usize;
        for (slot, written) in (first..self.slots.len()).zip(run.descriptors()) {
            let (contents, place) =
                (Contents::of(written, run.ty, binding, &find), SET_SLOTS + slot as u32);
            let word = layout
                .with_sampler(place, contents.claimed_word(true), || contents.detail().refuses());
            self.first_bits[place as usize] = contents.first_written_bit(binding);
            (self.slots[slot], self.descriptors[slot]) =
                (Pushed { word, contents }, (run.ty, written));
        }
        (self.copy, self.table) = (None, None);
    }

    /// The place in [`Judged::pushed`] of the slots for a command, which later pushes leave alone.
    pub fn source(&mut self, judged: &mut Judged) -> u32 {
        *self.copy.get_or_insert_with(|| {
            judged.pushed.extend_from_slice(&self.slots);
            (judged.pushed.len() - self.slots.len()) as u32
        })
    }

    /// The same, after the table that shaders read.
    pub fn snapshot(&mut self, recording: &mut Recording) -> (u32, SetSource) {
        let first = self.source(&mut recording.judged);
        let slots = first as usize..first as usize + self.slots.len();
        let table = self.table.get_or_insert_with(|| {
            let formats = self.layout.as_ref().map_or(0, |layout| layout.format_words(0));
            recording.add_table(slots, formats, &self.first_bits).unwrap_or(SET_UNTRACKED)
        });
        (*table, SetSource::Pushed(first))
    }

    /// Pushes them all again, but for those whose resources have gone.
    pub fn replay(
        &self,
        driver: &Driver,
        commands: vk::CommandBuffer,
        point: vk::PipelineBindPoint,
        layout: vk::PipelineLayout,
        set: u32,
    ) {
        for binding in self.layout.iter().flat_map(|layout| &layout.bindings) {
            let descriptors = self
                .descriptors
                .iter()
                .zip(&self.slots)
                .skip((binding.first_slot - SET_SLOTS) as usize);
            for (element, ((ty, written), slot)) in (0..binding.count).zip(descriptors) {
                let mut structures = vk::WriteDescriptorSetAccelerationStructureKHR::default();
                let write = vk::WriteDescriptorSet::default()
                    .dst_binding(binding.number)
                    .dst_array_element(element)
                    .descriptor_type(*ty);
                let write = match written {
                    DescriptorInfo::Nothing | DescriptorInfo::Opaque => continue,
                    _ if slot.contents.lost().is_some() => continue,
                    DescriptorInfo::Image(info) => write.image_info(std::slice::from_ref(info)),
                    DescriptorInfo::Buffer(info) => write.buffer_info(std::slice::from_ref(info)),
                    DescriptorInfo::Texels(view) => {
                        write.texel_buffer_view(std::slice::from_ref(view))
                    }
                    DescriptorInfo::Structure(structure) => {
                        structures =
                            structures.acceleration_structures(std::slice::from_ref(structure));
                        write.descriptor_count(1).push_next(&mut structures)
                    }
                };
                // SAFETY: the application pushed this through a compatible layout.
                unsafe {
                    driver.next.cmd_push_descriptor_set(
                        commands,
                        point,
                        layout,
                        set,
                        1,
                        (&raw const write).cast(),
                    )
                };
            }
        }
    }
}
