//! What the host knows of one command, for the messages of its findings.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{SET_SLOTS, SLOT_INVALID};
use vksan_instrument::host::{self, AddressRange, Descriptor, Explanation, Fit, Host};
use vksan_report::{Finding, Object};

use crate::checks::layouts::Timeline;
use crate::checks::vertices;
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::descriptors::descriptor::Contents;
use crate::descriptors::set_layout::{Binding, sampler_fits};
use crate::record::{DescriptorMemory, Objects, RecordedCommand, Recording, SetSource};
use crate::resources::address_map::AddressMap;
use crate::resources::resource::{Detail, Resource};
use crate::shaders::shader::Shader;

pub struct Facts<'a> {
    pub debug: &'a DebugOutput,
    pub objects: &'a Objects,
    pub addresses: &'a AddressMap,
    pub timeline: Option<&'a Timeline>,
    pub recording: &'a Recording,
    pub command: &'a RecordedCommand,
    pub shader: &'a Shader,
    /// The pipeline or the shader object.
    pub owner: ObjectId,
    /// The objects that the answers have named.
    pub mentioned: Vec<Object>,
}

impl<'a> Facts<'a> {
    fn binding(&self, set: u32, binding: u32) -> Option<(SetSource, &'a Binding)> {
        let layout =
            self.recording.program_of(self.command).layout.sets.get(set as usize)?.as_ref()?;
        Some((
            self.recording.sets[(self.command.first_set + set) as usize],
            layout.binding(binding)?,
        ))
    }

    pub(super) fn mention(&mut self, resource: &Resource) -> String {
        self.mentioned.push(resource.id.with_name(resource.name(self.debug)));
        resource.describe(self.debug)
    }

    /// What a descriptor holds, and its dynamic offset.
    fn contents(
        &mut self,
        source: SetSource,
        binding: &Binding,
        index: u32,
    ) -> Option<(Contents, u32)> {
        match source {
            SetSource::Unknown | SetSource::Stored(_) => None,
            SetSource::Pushed(first) => {
                let slot = (first + binding.first_slot - SET_SLOTS) as usize + index as usize;
                Some((self.recording.judged.pushed.get(slot)?.contents.clone(), 0))
            }
            SetSource::Bound(handle, first) => {
                let set = self.objects.sets.get(handle)?;
                let contents = set.contents(set.layout.binding(binding.number)?, index);
                self.mentioned.push(ObjectId::from(handle).with_name(self.debug.name(handle)));
                let dynamic = self
                    .recording
                    .dynamic_offsets
                    .get((first + binding.first_dynamic) as usize + index as usize);
                Some((contents, dynamic.copied().filter(|_| binding.is_dynamic()).unwrap_or(0)))
            }
        }
    }

    fn describe(&mut self, contents: &Contents, dynamic: u32, is_inline: bool) -> Descriptor {
        let size = contents.size();
        match (contents.lost(), &contents.resources[0]) {
            _ if contents.word == SLOT_INVALID => Descriptor::Unwritten,
            _ if contents.is_null => Descriptor::Null,
            (Some(lost), _) => Descriptor::Dead(self.destruction(lost)),
            (None, Some(resource)) => {
                Descriptor::Bound { size, about: self.about(resource, contents.offset, dynamic) }
            }
            (None, None) if is_inline => {
                Descriptor::Bound { size, about: "the binding is an inline uniform block".into() }
            }
            (None, None) => Descriptor::Unknown,
        }
    }

    fn destruction(&mut self, resource: &Resource) -> String {
        let subject = self.mention(resource);
        match resource.destruction().filter(|destruction| destruction.cause != resource.id) {
            None => format!("{subject} was destroyed"),
            Some(destruction) => {
                let how = if destruction.cause.0 == vk::ObjectType::DEVICE_MEMORY {
                    "freed"
                } else {
                    "destroyed"
                };
                format!(
                    "{subject} is gone, because {} was {how}",
                    destruction.cause.describe(destruction.cause_name.as_deref())
                )
            }
        }
    }

    fn about(&mut self, resource: &Arc<Resource>, offset: u64, dynamic: u32) -> String {
        let subject = self.mention(resource);
        match resource.detail {
            Detail::Buffer { size, .. } => {
                let moved = if dynamic == 0 {
                    String::new()
                } else {
                    format!(" ({offset} and a dynamic offset of {dynamic})")
                };
                format!(
                    "{subject} has {size} bytes, bound from offset {}{moved}",
                    offset + u64::from(dynamic)
                )
            }
            Detail::BufferView { buffer, offset, .. } => match self.objects.resources.get(buffer) {
                // One that was made from an address has no object of its own.
                Some(buffer) if buffer.id == resource.id => self.about(&buffer, offset, 0),
                Some(buffer) => format!("through {subject}: {}", self.about(&buffer, offset, 0)),
                None => format!("through {subject}"),
            },
            _ => subject,
        }
    }
}

impl Host for Facts<'_> {
    fn command(&self) -> &str {
        self.command.name
    }

    fn uses_shader_objects(&self) -> bool {
        self.owner.0 == vk::ObjectType::SHADER_EXT
    }

    fn source_of(&self, word_offset: u32) -> String {
        self.shader.place_of(word_offset)
    }

    fn descriptor_count(&mut self, set: u32, binding: u32) -> Option<u32> {
        let sets = &self.recording.program_of(self.command).layout.sets;
        if sets.get(set as usize)?.as_ref()?.empty.contains(&binding) {
            return Some(0);
        }
        match self.binding(set, binding)? {
            (SetSource::Bound(handle, _), binding) => {
                self.mentioned.push(ObjectId::from(handle).with_name(self.debug.name(handle)));
                let variable_count = self.objects.sets.get(handle).map(|set| set.variable_count);
                variable_count
                    .or((!binding.is_variable()).then_some(0))
                    .map(|count| binding.slots_in(count))
            }
            (_, binding) => Some(binding.slots_in(binding.count)),
        }
    }

    fn descriptor(&mut self, set: u32, binding: u32, index: u32) -> Descriptor {
        let Some((source, binding)) = self.binding(set, binding) else {
            return Descriptor::Unknown;
        };
        let Some((contents, dynamic)) = self.contents(source, binding, index) else {
            return Descriptor::Unknown;
        };
        self.describe(&contents, dynamic, binding.is_inline())
    }

    fn descriptor_of_entry(&mut self, entry: u32) -> Descriptor {
        let contents = self.recording.shared.index.as_ref().and_then(|own| own.contents(entry));
        contents.map_or(Descriptor::Unknown, |contents| self.describe(&contents, 0, false))
    }

    fn fit_of_entry(&mut self, entry: u32) -> Option<Fit> {
        self.fit_of(&self.recording.shared.index.as_ref().and_then(|own| own.contents(entry))?)
    }

    fn descriptor_memory(&mut self, place: u32) -> Option<host::DescriptorMemory> {
        let layout = &self.recording.program_of(self.command).layout;
        let count = if layout.is_for_heaps { 2 } else { layout.sets.len() };
        let SetSource::Stored(place) =
            self.recording.sets[self.command.first_set as usize..][..count].get(place as usize)?
        else {
            return None;
        };
        Some(match *place {
            DescriptorMemory::Unbound => host::DescriptorMemory::Unbound,
            DescriptorMemory::Misaligned { offset, alignment } => {
                host::DescriptorMemory::Misaligned(format!(
                    "its set is at offset {offset}, which is not a multiple of descriptorBufferOffsetAlignment, {alignment}"
                ))
            }
            DescriptorMemory::Bound { address, size, reserved: [from, to] } => {
                let mut text = format!(
                    "the {} has {size} bytes",
                    if layout.is_for_heaps { "heap" } else { "set" }
                );
                if let Some(range) = self.addresses.holder(address, 1) {
                    text += &format!(
                        ", from offset {} of {}",
                        address - range.start,
                        self.mention(&range.buffer)
                    );
                }
                text.extend((from < to).then(|| format!(", of which {from}..{to} are reserved")));
                host::DescriptorMemory::Bound(text)
            }
        })
    }

    fn fit(&mut self, set: u32, binding: u32, index: u32) -> Option<Fit> {
        let (source, binding) = self.binding(set, binding)?;
        let (mut contents, _) = self.contents(source, binding, index)?;
        let Some(&asks) = binding.asks.get(index as usize) else { return self.fit_of(&contents) };
        let refuses = contents.detail().refuses();
        contents.word &= sampler_fits(asks, refuses);
        Some(Fit { refused: asks & refuses, ..self.fit_of(&contents)? })
    }

    fn may_be_top_level(&mut self, set: u32, binding: u32, index: u32) -> bool {
        let contents = self
            .binding(set, binding)
            .and_then(|(source, binding)| self.contents(source, binding, index));
        contents.is_some_and(|(contents, _)| !matches!(contents.detail(), Detail::BottomLevel))
    }

    fn is_sure_of_layouts(&self) -> bool {
        self.timeline.is_none_or(Timeline::is_sure)
    }

    fn vertex_overruns(
        &mut self,
        locations: u64,
        name: Option<&str>,
        who: [u32; 2],
    ) -> Vec<Explanation> {
        let overruns = vertices::overruns((self.recording, self.command), (locations, name), who);
        let explain = |Finding { id, title, notes, objects, .. }| {
            self.mentioned.extend(objects);
            Explanation::error(id, title, notes)
        };
        overruns.into_iter().map(explain).collect()
    }

    fn buffer_near(&mut self, address: u64) -> Option<AddressRange> {
        let range = self.addresses.near(address)?;
        Some(AddressRange {
            start: range.start,
            size: range.size,
            name: self.mention(&range.buffer),
            fate: range.destruction(),
        })
    }
}
