//! The vertex input and the vertex and index buffers of a command buffer, and how much they hold.

use std::sync::Arc;

use ash::vk;
use vksan_report::Finding;

use super::input::{Attribute, GraphicsState, VertexBinding, VertexInput};
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::record::{FetchLimits, PluginState};

/// No device has more vertex bindings.
const MOST_BINDINGS: u32 = 256;

/// A bound range of a buffer. One that was given by its address has a null buffer of no size, and that as its offset.
#[derive(Clone, Copy)]
pub struct BoundRange {
    pub buffer: vk::Buffer,
    pub buffer_size: u64,
    pub offset: u64,
    pub size: u64,
}

#[derive(Clone, Copy, Default)]
struct VertexBuffer {
    /// `None` for a null buffer too, from which anything may be fetched.
    range: Option<BoundRange>,
    stride: u32,
}

#[derive(Default)]
pub struct DrawState {
    /// `None` with shader objects.
    pipeline: Option<Arc<GraphicsState>>,
    has_task_object: bool,
    dynamic_input: VertexInput,
    slots: Vec<VertexBuffer>,
    /// The index buffer, and the bytes of one index.
    pub indices: Option<(BoundRange, u32)>,
    /// What draws can fetch, from the command with each number on.
    pub(super) fetches: Vec<(u32, Fetch)>,
    /// The locations that the latest [`Fetch`] is for, while it holds for any first instance.
    settled_for: Option<u64>,
}

impl PluginState for DrawState {
    fn clear(&mut self) {
        self.fetches.clear();
        self.forget();
    }
}

/// What a draw can fetch. Each pair is for vertices, and for instances.
#[derive(Clone, Copy)]
pub struct Fetch {
    /// The first index that has no element, and the binding that has none for it.
    pub limits: [u32; 2],
    pub shortest: [Option<Supply>; 2],
    pub first_instance: u32,
}

/// What one binding can give to the attribute that reaches furthest into its elements.
#[derive(Clone, Copy)]
pub struct Supply {
    pub binding: VertexBinding,
    pub attribute: Attribute,
    pub range: BoundRange,
    pub elements: u32,
}

impl BoundRange {
    /// `size` may be `VK_WHOLE_SIZE`.
    pub fn new(buffer: vk::Buffer, buffer_size: u64, offset: u64, size: u64) -> Self {
        Self { buffer, buffer_size, offset, size: size.min(buffer_size.saturating_sub(offset)) }
    }

    /// `None` for the empty range, which stands for a null buffer.
    pub fn at(address: u64, size: u64) -> Option<Self> {
        (size != 0).then_some(Self {
            buffer: vk::Buffer::null(),
            buffer_size: 0,
            offset: address,
            size,
        })
    }

    /// `about` is how the buffer is known.
    pub fn describe(&self, about: &str) -> String {
        let Self { buffer_size, offset, size, .. } = self;
        if *buffer_size == 0 {
            return format!("{size} bytes are bound at {offset:#x}");
        }
        format!("{about} has {buffer_size} bytes, of which {size} are bound from offset {offset}")
    }
}

impl DrawState {
    /// Makes all that is bound undefined.
    pub(super) fn forget(&mut self) {
        (self.pipeline, self.has_task_object) = (None, false);
        self.dynamic_input.bindings.clear();
        self.forget_buffers();
    }

    /// For commands that bind buffers which the layer does not see.
    pub fn forget_buffers(&mut self) {
        self.slots.clear();
        (self.indices, self.settled_for) = (None, None);
    }

    pub fn bind_pipeline(&mut self, state: Option<Arc<GraphicsState>>) {
        (self.pipeline, self.has_task_object) = (Some(state.unwrap_or_default()), false);
        self.settled_for = None;
    }

    pub fn bind_shader(&mut self, stage: vk::ShaderStageFlags, is_present: bool) {
        (self.pipeline, self.settled_for) = (None, None);
        if stage == vk::ShaderStageFlags::TASK_EXT {
            self.has_task_object = is_present;
        }
    }

    fn slot(&mut self, binding: u32) -> Option<&mut VertexBuffer> {
        self.settled_for = None;
        if (self.slots.len() as u32..MOST_BINDINGS).contains(&binding) {
            self.slots.resize(binding as usize + 1, VertexBuffer::default());
        }
        self.slots.get_mut(binding as usize)
    }

    pub fn bind_vertices(&mut self, binding: u32, range: Option<BoundRange>, stride: Option<u32>) {
        if let Some(slot) = self.slot(binding) {
            *slot = VertexBuffer { range, stride: stride.unwrap_or(slot.stride) };
        }
    }

    pub fn set_input(
        &mut self,
        bindings: impl Iterator<Item = VertexBinding>,
        attributes: impl Iterator<Item = Attribute>,
    ) {
        self.dynamic_input.bindings.clear();
        self.dynamic_input.attributes.clear();
        self.settled_for = None;
        self.dynamic_input.attributes.extend(attributes);
        for binding in bindings {
            if let Some(slot) = self.slot(binding.number) {
                slot.stride = binding.stride;
            }
            self.dynamic_input.bindings.push(binding);
        }
    }

    pub fn has_task_shader(&self) -> bool {
        self.pipeline.as_ref().map_or(self.has_task_object, |state| state.has_task_shader)
    }

    pub fn has_robust_indices(&self) -> bool {
        self.pipeline.as_ref().is_some_and(|state| state.has_robust_indices)
    }

    /// The vertex input in force, and whether it is dynamic.
    pub fn input(&self) -> Option<(&VertexInput, bool)> {
        match self.pipeline.as_deref() {
            Some(GraphicsState { input: Some(input), .. }) => Some((input, false)),
            Some(GraphicsState { has_dynamic_input: false, .. }) => None,
            _ => Some((&self.dynamic_input, true)),
        }
    }

    /// The limits of the draw `number`, which reads `locations`. `ranges` are its vertices and its instances.
    #[inline]
    pub(super) fn limits(
        &mut self,
        number: u32,
        locations: u64,
        ranges: [Option<(u32, u32)>; 2],
    ) -> FetchLimits {
        if self.settled_for != Some(locations) {
            self.add_fetch(number, locations, ranges[1].map(|(first, _)| first));
        }
        let limits = self.fetches.last().map_or([u32::MAX; 2], |(_, fetch)| fetch.limits);
        let fits = |(range, limit): (Option<(u32, u32)>, u32)| {
            limit == u32::MAX
                || range.is_some_and(|(first, count)| first.saturating_add(count) <= limit)
        };
        FetchLimits { limits, is_within: ranges.into_iter().zip(limits).all(fits) }
    }

    /// Without `first_instance`, bindings with a divisor are left to the kernel that reads it.
    fn add_fetch(&mut self, number: u32, locations: u64, first_instance: Option<u32>) {
        let first = first_instance.unwrap_or(0);
        let mut fetch = Fetch { limits: [u32::MAX; 2], shortest: [None; 2], first_instance: first };
        let mut is_settled = true;
        for supply in self.supplies(locations) {
            is_settled &= !supply.binding.is_divided();
            let limit = match (supply.binding.divisor, supply.elements.saturating_sub(first)) {
                (None | Some(1), _) => supply.elements,
                _ if first_instance.is_none() => u32::MAX,
                (_, 0) => 0,
                (Some(0), _) => u32::MAX,
                (Some(divisor), left) => first.saturating_add(left.saturating_mul(divisor)),
            };
            let rate = usize::from(supply.binding.divisor.is_some());
            if limit < fetch.limits[rate] {
                (fetch.limits[rate], fetch.shortest[rate]) = (limit, Some(supply));
            }
        }
        self.fetches.push((number, fetch));
        self.settled_for = is_settled.then_some(locations);
    }

    /// The bindings that can run out, for a shader that reads the `locations` whose bits are set.
    pub fn supplies(&self, locations: u64) -> impl Iterator<Item = Supply> {
        let state = self.pipeline.as_deref();
        let is_robust = state.is_some_and(|state| state.has_robust_vertices);
        let input = self.input().filter(|_| !is_robust).map(|(input, _)| input);
        let supply = move |&(mut binding): &VertexBinding| {
            let slot = self.slots.get(binding.number as usize)?;
            let is_read = |attribute: &&Attribute| {
                attribute.binding == binding.number
                    && locations.checked_shr(attribute.location).is_some_and(|bits| bits & 1 != 0)
            };
            let read = input?.attributes.iter().filter(is_read);
            let (&attribute, range) = (read.max_by_key(|one| one.bytes.1)?, slot.range?);
            if state.is_none_or(|state| state.has_dynamic_strides) {
                binding.stride = slot.stride;
            }
            let elements = match range.size.checked_sub(attribute.bytes.1.into()) {
                None => 0,
                Some(room) => u32::try_from(room.checked_div(binding.stride.into())? + 1).ok()?,
            };
            Some(Supply { binding, attribute, range, elements })
        };
        input.into_iter().flat_map(|input| &input.bindings).filter_map(supply)
    }
}

impl Supply {
    /// The finding for a vertex or an instance that it has no element for. `input` is the attribute's name.
    pub fn overrun(
        &self,
        (command, debug): (&str, &DebugOutput),
        input: Option<&str>,
        index: u32,
        first_instance: u32,
    ) -> Finding {
        let Self { binding, attribute: Attribute { location, bytes, .. }, range, .. } = *self;
        // An index with a negative offset has wrapped.
        let (who, element) = match binding.divisor {
            None => (format!("vertex {}", index.cast_signed()), i64::from(index.cast_signed())),
            Some(1) => (format!("instance {index}"), index.into()),
            Some(divisor) => {
                let steps = index.wrapping_sub(first_instance).checked_div(divisor).unwrap_or(0);
                let element = i64::from(first_instance) + i64::from(steps);
                (format!("instance {index}, with a divisor of {divisor},"), element)
            }
        };
        let [from, to] =
            [bytes.0, bytes.1].map(|at| element * i64::from(binding.stride) + i64::from(at));
        let (buffer, name) = (ObjectId::from(range.buffer), debug.name(range.buffer));
        let input = input.map_or(format!("location {location}"), |name| {
            format!("`{name}` (location {location})")
        });
        let notes = vec![
            format!(
                "{who} fetches bytes {from}..{to} of binding {} for {input}, but {} are bound",
                binding.number, range.size
            ),
            range.describe(&buffer.describe(name.as_deref())),
        ];
        Finding {
            id: match command {
                // Vulkan gives the rule no id for this one.
                "vkCmdExecuteGeneratedCommandsEXT" => "VKSAN-vertex-buffer".into(),
                _ => format!("VUID-{command}-None-02721"),
            },
            title: "fetch outside a vertex buffer".into(),
            notes,
            objects: Vec::from_iter((range.buffer_size != 0).then(|| buffer.with_name(name))),
            ..Finding::default()
        }
    }
}
