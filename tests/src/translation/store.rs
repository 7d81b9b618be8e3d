//! The descriptors of one translated device, and what they are made from.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use ash::vk::{self, BufferUsageFlags as Usage, DescriptorType as Type, Handle};
use ash::{ext, khr};

use crate::{Buffer, BufferApi, Gpu, HeapApi, Made, Model, Placement, heaps, raw};

/// Enough for the largest tests and benchmarks. Pages that are never written cost nothing.
const BYTES: u64 = 32 << 20;
/// Under heaps each descriptor has a slot of this size in both.
pub const SLOT: u32 = 64;
/// Push data from here on holds the offset of each set of each bind point.
const SET_INDICES: u32 = 128;

pub enum Api {
    Buffers(Box<BufferApi>),
    Heaps(HeapApi),
}

#[derive(Clone, Copy)]
pub struct Binding {
    pub number: u32,
    pub ty: Type,
    pub count: u32,
    pub offset: u64,
    pub stride: u64,
    pub sampler: vk::Sampler,
}

#[derive(Default)]
pub struct Layout {
    pub bindings: Vec<Binding>,
    pub size: u64,
}

#[derive(Default)]
pub struct Known {
    pub buffer_sizes: HashMap<vk::Buffer, u64>,
    pub buffer_views: HashMap<vk::BufferView, vk::BufferViewCreateInfo<'static>>,
    pub image_views: HashMap<vk::ImageView, vk::ImageViewCreateInfo<'static>>,
    pub samplers: HashMap<vk::Sampler, vk::SamplerCreateInfo<'static>>,
    pub set_layouts: HashMap<vk::DescriptorSetLayout, Arc<Layout>>,
    pub pipeline_layouts: HashMap<vk::PipelineLayout, Vec<Arc<Layout>>>,
    /// A set's handle is one more than its offset.
    pub sets: HashMap<vk::DescriptorSet, Arc<Layout>>,
    pub used: u64,
    /// The command buffers in which the descriptors are bound.
    bound: HashSet<vk::CommandBuffer>,
    /// Those that have had push data.
    pub pushed: HashSet<vk::CommandBuffer>,
}

pub struct Store {
    pub next: ash::Device,
    pub rays: khr::ray_tracing_pipeline::Device,
    pub shaders: ext::shader_object::Device,
    structures: khr::acceleration_structure::Device,
    pub api: Api,
    /// The descriptor buffer or the resource heap, and the sampler heap.
    memory: Vec<(Buffer, vk::DeviceAddress)>,
    /// What was written to each. They are in the window, as a real program's are, and cannot be read.
    written: Mutex<[Vec<u8>; 2]>,
    pub known: Mutex<Known>,
}

const USAGE: Usage = Usage::from_raw(
    Usage::RESOURCE_DESCRIPTOR_BUFFER_EXT.as_raw() | Usage::SAMPLER_DESCRIPTOR_BUFFER_EXT.as_raw(),
);

pub fn index_offset(point: vk::PipelineBindPoint, set: u32) -> u32 {
    SET_INDICES + 4 * (8 * point.as_raw().min(2) as u32 + set)
}

impl Store {
    pub fn new(gpu: &Gpu, model: Model) -> Self {
        let (api, usages) = match model {
            Model::Heaps => (Api::Heaps(gpu.heap_api()), &[heaps::BUFFER_USAGE; 2][..]),
            _ => (Api::Buffers(gpu.buffer_api().into()), &[USAGE][..]),
        };
        let reserved = if let Api::Heaps(api) = &api { api.reserved() } else { 0 };
        let memory = usages.iter().map(|&usage| {
            gpu.unwritten_in(
                Placement::Window,
                usage | Usage::SHADER_DEVICE_ADDRESS,
                BYTES + reserved,
            )
        });
        Self {
            next: (**gpu).clone(),
            rays: gpu.load(khr::ray_tracing_pipeline::Device::new),
            shaders: gpu.load(ext::shader_object::Device::new),
            structures: gpu.load(khr::acceleration_structure::Device::new),
            api,
            memory: memory.map(|buffer| (buffer, gpu.address(&buffer))).collect(),
            written: Mutex::default(),
            known: Mutex::default(),
        }
    }

    fn put(&self, heap: usize, offset: usize, bytes: &[u8]) {
        let (written, end) = (&mut self.written.lock().unwrap()[heap], offset + bytes.len());
        written.resize(written.len().max(end), 0);
        written[offset..end].copy_from_slice(bytes);
        self.memory[heap].0.write_bytes(offset, bytes);
    }

    pub fn allocate(&self, layout: vk::DescriptorSetLayout) -> vk::DescriptorSet {
        let known = &mut *self.known.lock().unwrap();
        let (layout, offset) = (known.set_layouts[&layout].clone(), known.used);
        let size = layout.size.max(1).next_multiple_of(256);
        (0..self.memory.len())
            .for_each(|heap| self.put(heap, offset as usize, &vec![0; size as usize]));
        known.used += size;
        known.sets.insert(vk::DescriptorSet::from_raw(offset + 1), layout);
        vk::DescriptorSet::from_raw(offset + 1)
    }

    /// Each descriptor of a set from one on, with its offset.
    fn places(
        &self,
        set: vk::DescriptorSet,
        binding: u32,
        element: u32,
    ) -> impl Iterator<Item = (Binding, usize)> + use<> {
        let bindings = self.known.lock().unwrap().sets[&set].bindings.clone();
        let start = set.as_raw() - 1;
        let places = move |own: Binding| {
            (0..own.count.into())
                .map(move |at: u64| (own, (start + own.offset + at * own.stride) as usize))
        };
        bindings
            .into_iter()
            .filter(move |own| own.number >= binding)
            .flat_map(places)
            .skip(element as usize)
    }

    /// # Safety
    /// `write` is valid.
    pub unsafe fn write(&self, write: &vk::WriteDescriptorSet) {
        let places = self.places(write.dst_set, write.dst_binding, write.dst_array_element);
        for (at, (binding, offset)) in places.take(write.descriptor_count as usize).enumerate() {
            // SAFETY: the type says which array the write has.
            let (made, sampler) = unsafe { self.read(write, at, binding.sampler) };
            let (ty, put) =
                (write.descriptor_type, |heap: usize, bytes: &[u8]| self.put(heap, offset, bytes));
            match &self.api {
                _ if ty == Type::INLINE_UNIFORM_BLOCK => {
                    let block = write.p_next.cast::<vk::WriteDescriptorSetInlineUniformBlock>();
                    put(0, &[raw!(*(*block).p_data.cast::<u8>().add(at))]);
                }
                Api::Buffers(api) => put(0, &api.descriptor(ty, made)),
                Api::Heaps(api) => {
                    if let Some(sampler) = &sampler {
                        put(1, &api.sampler(sampler));
                    }
                    match ty {
                        Type::SAMPLER => {}
                        Type::COMBINED_IMAGE_SAMPLER => {
                            put(0, &api.descriptor(Type::SAMPLED_IMAGE, made))
                        }
                        _ => put(0, &api.descriptor(ty, made)),
                    }
                }
            }
        }
    }

    unsafe fn read(
        &self,
        write: &vk::WriteDescriptorSet,
        at: usize,
        immutable: vk::Sampler,
    ) -> (Made, Option<vk::SamplerCreateInfo<'static>>) {
        let known = self.known.lock().unwrap();
        let span = |buffer: vk::Buffer, offset: u64, range: u64, format| match known
            .buffer_sizes
            .get(&buffer)
        {
            None => Made::Null,
            Some(size) => {
                let address = raw!(self.next.get_buffer_device_address(
                    &vk::BufferDeviceAddressInfo::default().buffer(buffer)
                ));
                Made::Span(address + offset, range.min(size - offset), format)
            }
        };
        let made = match write.descriptor_type {
            Type::INLINE_UNIFORM_BLOCK => Made::Null,
            Type::UNIFORM_BUFFER | Type::STORAGE_BUFFER => {
                let info = raw!(*write.p_buffer_info.add(at));
                span(info.buffer, info.offset, info.range, vk::Format::UNDEFINED)
            }
            Type::UNIFORM_TEXEL_BUFFER | Type::STORAGE_TEXEL_BUFFER => {
                let view = known.buffer_views.get(&raw!(*write.p_texel_buffer_view.add(at)));
                view.map_or(Made::Null, |view| {
                    span(view.buffer, view.offset, view.range, view.format)
                })
            }
            Type::ACCELERATION_STRUCTURE_KHR => {
                let all = write.p_next.cast::<vk::WriteDescriptorSetAccelerationStructureKHR>();
                let structure = raw!(*(*all).p_acceleration_structures.add(at));
                let info = vk::AccelerationStructureDeviceAddressInfoKHR::default()
                    .acceleration_structure(structure);
                match structure.is_null() {
                    true => Made::Null,
                    false => Made::Span(
                        raw!(self.structures.get_acceleration_structure_device_address(&info)),
                        0,
                        vk::Format::UNDEFINED,
                    ),
                }
            }
            ty => {
                let mut info = raw!(*write.p_image_info.add(at));
                info.sampler = if immutable.is_null() { info.sampler } else { immutable };
                let has_sampler = matches!(ty, Type::SAMPLER | Type::COMBINED_IMAGE_SAMPLER);
                let made = match (&self.api, known.image_views.get(&info.image_view)) {
                    (Api::Heaps(_), Some(&view)) => Made::View(view, info.image_layout),
                    (Api::Buffers(_), view) if has_sampler || view.is_some() => Made::Image(info),
                    _ => Made::Null,
                };
                return (made, known.samplers.get(&info.sampler).copied().filter(|_| has_sampler));
            }
        };
        (made, None)
    }

    pub fn copy(&self, copy: &vk::CopyDescriptorSet) {
        let from = self.places(copy.src_set, copy.src_binding, copy.src_array_element);
        let to = self.places(copy.dst_set, copy.dst_binding, copy.dst_array_element);
        for ((source, from), (target, to)) in from.zip(to).take(copy.descriptor_count as usize) {
            for heap in 0..self.memory.len() {
                let size = source.stride.min(target.stride) as usize;
                let bytes = self.written.lock().unwrap()[heap][from..][..size].to_vec();
                self.put(heap, to, &bytes);
            }
        }
    }

    /// Writes the samplers that need no write in a descriptor set.
    pub fn write_immutable_samplers(&self, set: vk::DescriptorSet) {
        let layout = self.known.lock().unwrap().sets[&set].clone();
        for binding in
            layout.bindings.iter().filter(|own| own.ty == Type::SAMPLER && !own.sampler.is_null())
        {
            let infos = vec![vk::DescriptorImageInfo::default(); binding.count as usize];
            let write = vk::WriteDescriptorSet::default().dst_set(set).dst_binding(binding.number);
            raw!(self.write(&write.descriptor_type(Type::SAMPLER).image_info(&infos)));
        }
    }

    pub fn forget_state(&self, commands: vk::CommandBuffer) {
        let known = &mut *self.known.lock().unwrap();
        known.bound.remove(&commands);
        known.pushed.remove(&commands);
    }

    pub fn bind(
        &self,
        commands: vk::CommandBuffer,
        point: vk::PipelineBindPoint,
        layout: vk::PipelineLayout,
        set: u32,
        handle: vk::DescriptorSet,
    ) {
        let (is_first, offset) =
            (self.known.lock().unwrap().bound.insert(commands), handle.as_raw() - 1);
        match &self.api {
            Api::Buffers(api) => {
                if is_first {
                    let info = vk::DescriptorBufferBindingInfoEXT::default()
                        .address(self.memory[0].1)
                        .usage(USAGE);
                    raw!(api.calls.cmd_bind_descriptor_buffers(commands, &[info]));
                }
                raw!(api.calls.cmd_set_descriptor_buffer_offsets(
                    commands,
                    point,
                    layout,
                    set,
                    &[0],
                    &[offset]
                ));
            }
            Api::Heaps(api) => {
                if is_first {
                    api.bind(
                        commands,
                        &[0, 1].map(|heap| api.describe(self.memory[heap].1, BYTES)),
                    );
                }
                api.push(commands, index_offset(point, set), &[offset as u32]);
            }
        }
    }
}
