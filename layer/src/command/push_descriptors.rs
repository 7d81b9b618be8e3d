//! The descriptors that were pushed at one bind point. Pushes add up until one
//! comes through a layout that is not compatible.

use std::sync::Arc;

use ash::vk::{self, DescriptorType as Type};
use vksan_glsl_helpers::layout::{SET_SLOTS, SET_UNTRACKED};

use super::judged::{Judged, Source};
use super::recording::{Recording, SetSource};
use crate::context::driver::Driver;
use crate::descriptors::descriptor::{Contents, Run, Written};
use crate::descriptors::set_layout::SetLayout;
use crate::resources::resource::Resources;

#[derive(Default)]
pub struct PushDescriptors {
    layout: Option<Arc<SetLayout>>,
    descriptors: Vec<(Type, Written)>,
    table: Vec<u32>,
    twins: Vec<u32>,
    /// The copy that commands use until the next push.
    copy: Option<(u32, SetSource)>,
    /// The same for the host.
    judged: Option<Source>,
}

impl PushDescriptors {
    pub fn restart(&mut self, layout: &Arc<SetLayout>) {
        self.table.clear();
        self.table.resize(SET_SLOTS as usize, 0);
        for binding in &layout.bindings {
            self.table.extend(Contents::initial_words(layout, binding, 0));
        }
        self.twins.clear();
        self.twins.resize(self.table.len(), 0);
        self.descriptors.clear();
        self.descriptors.resize(self.table.len() - SET_SLOTS as usize, Default::default());
        (self.layout, self.copy, self.judged) = (Some(layout.clone()), None, None);
    }

    pub fn push(&mut self, run: Run, resources: &Resources) {
        let Some(layout) = &self.layout else { return };
        let Some(binding) = layout.binding_from(run.binding) else { return };
        for (slot, written) in (binding.first_slot as usize + run.element as usize
            ..self.table.len())
            .zip(run.descriptors())
        {
            let contents = run.contents(written, binding, resources);
            let word = contents.live_word(true);
            self.twins[slot] = contents.twin(binding);
            self.table[slot] =
                layout.with_sampler(slot as u32, word, || contents.detail().refuses());
            self.descriptors[slot - SET_SLOTS as usize] = (run.ty, written);
        }
        (self.copy, self.judged) = (None, None);
    }

    /// Where the host finds the slots for a command, which later pushes leave alone.
    pub fn source(&mut self, judged: &mut Judged) -> Source {
        *self.judged.get_or_insert_with(|| {
            let source = Source::Pushed(judged.pushed.len() as u32);
            judged.pushed.extend_from_slice(&self.table);
            source
        })
    }

    /// The table and the source for a command, which later pushes leave alone.
    pub fn snapshot(&mut self, recording: &mut Recording) -> (u32, SetSource) {
        *self.copy.get_or_insert_with(|| {
            let source = SetSource::Pushed(recording.pushed.len() as u32);
            recording.pushed.extend_from_slice(&self.descriptors);
            (recording.add_table(&self.table, &self.twins).unwrap_or(SET_UNTRACKED), source)
        })
    }

    /// Pushes them all again.
    pub fn replay(
        &self,
        driver: &Driver,
        commands: vk::CommandBuffer,
        point: vk::PipelineBindPoint,
        layout: vk::PipelineLayout,
        set: u32,
    ) {
        for binding in self.layout.iter().flat_map(|layout| &layout.bindings) {
            let descriptors =
                self.descriptors.iter().skip((binding.first_slot - SET_SLOTS) as usize);
            for (element, (ty, written)) in (0..binding.count).zip(descriptors) {
                let mut structures = vk::WriteDescriptorSetAccelerationStructureKHR::default();
                let write = vk::WriteDescriptorSet::default()
                    .dst_binding(binding.number)
                    .dst_array_element(element)
                    .descriptor_type(*ty);
                let write = match written {
                    Written::Nothing | Written::Opaque => continue,
                    Written::Image(info) => write.image_info(std::slice::from_ref(info)),
                    Written::Buffer(info) => write.buffer_info(std::slice::from_ref(info)),
                    Written::Texels(view) => write.texel_buffer_view(std::slice::from_ref(view)),
                    Written::Structure(structure) => {
                        structures =
                            structures.acceleration_structures(std::slice::from_ref(structure));
                        write.descriptor_count(1).push_next(&mut structures)
                    }
                };
                // SAFETY: the application pushed this through a compatible layout.
                unsafe { (driver.next.push_set)(commands, point, layout, set, 1, &write) };
            }
        }
    }
}
