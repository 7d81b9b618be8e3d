//! Gives pipelines and shader objects the flag of their model, and under heaps mappings for their layout.

use std::any::Any;
use std::ffi::c_void;
use std::sync::Arc;

use ash::vk::{self, PipelineBindPoint as Point, PipelineCreateFlags2KHR as Flags};

use super::pointers::{Allocator, array, chained};
use super::store;
use super::store::{Api, Layout, SLOT, Store, index_offset};
use crate::heaps::{self, Mapping, MappingInfo, source};
use crate::raw;

/// Owns what the changed create infos point to.
#[derive(Default)]
struct Kept(Vec<Box<dyn Any>>);

impl Kept {
    fn keep<T: 'static>(&mut self, values: Vec<T>) -> *const T {
        let first = values.as_ptr();
        self.0.push(Box::new(values));
        first
    }

    /// Puts the mappings of `sets` at the start of the chain `next`.
    fn map(&mut self, next: &mut *const c_void, point: Point, sets: &[Arc<Layout>]) {
        let bindings = (0..)
            .zip(sets)
            .flat_map(|(set, layout)| layout.bindings.iter().map(move |own| (set, own)));
        let mappings = bindings.map(|(set, binding)| {
            let (heap_offset, word_offset) = (binding.offset as u32, index_offset(point, set));
            let mut mapping = Mapping::of(set, binding.number, source::PUSH_INDEX);
            mapping.data.word_index = heaps::WordIndex {
                heap_offset,
                word_offset,
                index_stride: 1,
                array_stride: SLOT,
                sampler_heap_offset: heap_offset,
                sampler_word_offset: word_offset,
                sampler_index_stride: 1,
                // The kit gives all of a binding one immutable sampler.
                sampler_array_stride: if binding.sampler == vk::Sampler::null() { SLOT } else { 0 },
                ..Default::default()
            };
            if binding.ty == vk::DescriptorType::INLINE_UNIFORM_BLOCK {
                (mapping.source, mapping.data.pair) =
                    (source::HEAP_DATA, [heap_offset, word_offset]);
            }
            mapping
        });
        let mappings: Vec<_> = mappings.collect();
        let mapping_count = mappings.len() as u32;
        let info = MappingInfo {
            p_next: *next,
            mapping_count,
            p_mappings: self.keep(mappings),
            ..Default::default()
        };
        *next = self.keep(vec![info]).cast();
    }

    /// Changes what all kinds of pipeline have, and returns their new stages.
    fn pipeline(
        &mut self,
        store: &Store,
        point: Point,
        (next, flags, layout): (
            &mut *const c_void,
            &mut vk::PipelineCreateFlags,
            &mut vk::PipelineLayout,
        ),
        stages: &[vk::PipelineShaderStageCreateInfo<'static>],
    ) -> *const vk::PipelineShaderStageCreateInfo<'static> {
        let (mut stages, wide) =
            (stages.to_vec(), chained::<vk::PipelineCreateFlags2CreateInfoKHR>(*next));
        let heap_flag = Flags::from_raw(heaps::PIPELINE_FLAG);
        match (&store.api, wide) {
            (Api::Buffers(_), Some(wide)) => wide.flags |= Flags::DESCRIPTOR_BUFFER_EXT,
            (Api::Buffers(_), None) => *flags |= vk::PipelineCreateFlags::DESCRIPTOR_BUFFER_EXT,
            (Api::Heaps(_), Some(wide)) => wide.flags |= heap_flag,
            (Api::Heaps(_), None) => {
                let flags = Flags::from_raw(std::mem::take(flags).as_raw().into()) | heap_flag;
                *next = self
                    .keep(vec![vk::PipelineCreateFlags2CreateInfoKHR {
                        p_next: *next,
                        flags,
                        ..Default::default()
                    }])
                    .cast();
            }
        }
        if let Api::Heaps(_) = store.api {
            let sets = store
                .known
                .lock()
                .unwrap()
                .pipeline_layouts
                .get(&std::mem::take(layout))
                .cloned()
                .unwrap_or_default();
            stages.iter_mut().for_each(|stage| self.map(&mut stage.p_next, point, &sets));
        }
        self.keep(stages)
    }
}

pub extern "system" fn compute(
    device: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::ComputePipelineCreateInfo<'static>,
    allocator: Allocator,
    out: *mut vk::Pipeline,
) -> vk::Result {
    let (store, mut kept, mut infos) =
        (store(device), Kept::default(), array(infos, count).to_vec());
    for info in &mut infos {
        let common = (&mut info.p_next, &mut info.flags, &mut info.layout);
        info.stage = array(kept.pipeline(&store, Point::COMPUTE, common, &[info.stage]), 1)[0];
    }
    raw!((store.next.fp_v1_0().create_compute_pipelines)(
        device,
        cache,
        count,
        infos.as_ptr(),
        allocator,
        out
    ))
}

/// Copies of create infos that have an array of stages, translated.
macro_rules! translated {
    ($store:ident, $kept:ident, $point:ident, $infos:expr) => {{
        let mut infos = $infos.to_vec();
        for info in &mut infos {
            let common = (&mut info.p_next, &mut info.flags, &mut info.layout);
            info.p_stages = $kept.pipeline(
                &$store,
                Point::$point,
                common,
                array(info.p_stages, info.stage_count),
            );
        }
        infos
    }};
}

pub extern "system" fn graphics(
    device: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::GraphicsPipelineCreateInfo<'static>,
    allocator: Allocator,
    out: *mut vk::Pipeline,
) -> vk::Result {
    let (store, mut kept) = (store(device), Kept::default());
    let infos = translated!(store, kept, GRAPHICS, array(infos, count));
    raw!((store.next.fp_v1_0().create_graphics_pipelines)(
        device,
        cache,
        count,
        infos.as_ptr(),
        allocator,
        out
    ))
}

pub extern "system" fn rays(
    device: vk::Device,
    deferred: vk::DeferredOperationKHR,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::RayTracingPipelineCreateInfoKHR<'static>,
    allocator: Allocator,
    out: *mut vk::Pipeline,
) -> vk::Result {
    let (store, mut kept) = (store(device), Kept::default());
    let infos = translated!(store, kept, RAY_TRACING_KHR, array(infos, count));
    raw!((store.rays.fp().create_ray_tracing_pipelines_khr)(
        device,
        deferred,
        cache,
        count,
        infos.as_ptr(),
        allocator,
        out
    ))
}

pub extern "system" fn shaders(
    device: vk::Device,
    count: u32,
    infos: *const vk::ShaderCreateInfoEXT<'static>,
    allocator: Allocator,
    out: *mut vk::ShaderEXT,
) -> vk::Result {
    let (store, mut kept, mut infos) =
        (store(device), Kept::default(), array(infos, count).to_vec());
    for info in infos.iter_mut().filter(|_| matches!(store.api, Api::Heaps(_))) {
        let known = store.known.lock().unwrap();
        let sets: Vec<_> = array(info.p_set_layouts, info.set_layout_count)
            .iter()
            .map(|set| known.set_layouts[set].clone())
            .collect();
        let point = if info.stage == vk::ShaderStageFlags::COMPUTE {
            Point::COMPUTE
        } else {
            Point::GRAPHICS
        };
        if info.code_type == vk::ShaderCodeTypeEXT::SPIRV {
            kept.map(&mut info.p_next, point, &sets);
        }
        info.flags |= vk::ShaderCreateFlagsEXT::from_raw(heaps::SHADER_FLAG);
        (info.set_layout_count, info.p_set_layouts) = (0, std::ptr::null());
        (info.push_constant_range_count, info.p_push_constant_ranges) = (0, std::ptr::null());
    }
    raw!((store.shaders.fp().create_shaders_ext)(device, count, infos.as_ptr(), allocator, out))
}
