//! What is particular to descriptor heaps. `models` runs the tests of each check with them too.

mod addresses;
mod direct;
mod mappings;
mod switching;

use vksan_tests::heaps::{Mapping, MappingInfo, source};
use vksan_tests::vk::{DescriptorType as Type, PipelineBindPoint as Point};
use vksan_tests::*;

use crate::probe::*;

/// The size of each heap, without its reserved range.
const SIZE: u32 = 4096;
/// Where the probe's `data` and `result` are. Any descriptor fits in [`SLOT`] bytes, and is aligned there.
const DATA: u32 = 256;
const RESULT: u32 = 0;
const SLOT: u32 = 256;

const UNIFORM_READER: &str = "layout(binding = 0) uniform Data { uvec4 v[64]; } data;
    void main() { result.v[0] = data.v[p.i].w; }";

fn setup() -> Setup {
    Setup::default()
        .features(Model::Heaps.features())
        .features(&[feature::ARRAY_INDEXING, feature::BINDLESS])
}

fn rule(number: &str) -> Expected {
    error(format!("VUID-vkCmdDispatch-None-{number}"))
}

fn overrun() -> Expected {
    rule("11373").says("read bytes 16..20").says("but 16 are bound")
}

fn no_descriptor() -> Expected {
    rule("12472").says("never written")
}

/// A binding of set 0 at a constant offset.
fn constant(binding: u32, heap_offset: u32) -> Mapping {
    let mut mapping = Mapping::of(0, binding, source::CONSTANT_OFFSET);
    mapping.data.constant =
        heaps::ConstantOffset { heap_offset, array_stride: SLOT, ..Default::default() };
    mapping
}

/// Binding 0 from a `source` that is described by two numbers.
fn at(source: i32, pair: [u32; 2]) -> Mapping {
    let mut mapping = Mapping::of(0, 0, source);
    mapping.data.pair = pair;
    mapping
}

/// Both heaps, with the probe's buffers in them.
struct Heaps<'p> {
    probe: &'p Probe<'p>,
    api: HeapApi,
    resources: Buffer,
    samplers: Buffer,
}

impl<'p> Heaps<'p> {
    fn new(probe: &'p Probe) -> Self {
        let (gpu, api) = (probe.gpu, probe.gpu.heap_api());
        let words = vec![0; (2 * SIZE as usize + api.reserved() as usize) / 4];
        let [resources, samplers] = [(); 2].map(|()| gpu.buffer_for(heaps::BUFFER_USAGE, &words));
        let heaps = Self { probe, api, resources, samplers };
        heaps.put_buffer(DATA, &probe.data, 16);
        heaps.put_buffer(RESULT, &probe.result, 64);
        heaps
    }

    fn put(&self, offset: u32, ty: Type, made: Made) {
        self.resources.write_bytes(offset as usize, &self.api.descriptor(ty, made));
    }

    fn put_buffer(&self, offset: u32, buffer: &Buffer, size: u64) {
        self.put(
            offset,
            Type::STORAGE_BUFFER,
            Made::Span(self.probe.gpu.address(buffer), size, vk::Format::UNDEFINED),
        );
    }

    fn put_image(&self, offset: u32, ty: Type, image: &Image) {
        let view = vk::ImageViewCreateInfo::default()
            .image(image.handle)
            .view_type(vk::ImageViewType::TYPE_2D);
        self.put(
            offset,
            ty,
            Made::View(
                view.format(image.format).subresource_range(Image::COLOUR),
                vk::ImageLayout::GENERAL,
            ),
        );
    }

    /// One whose bytes are not all zero.
    fn put_sampler(&self, offset: u32) {
        let info = vk::SamplerCreateInfo::default().min_lod(1.0).max_lod(3.0);
        self.samplers.write_bytes(offset as usize, &self.api.sampler(&info));
    }

    /// Lends `consume` the chain of `mappings`, to which that of `result` is added.
    fn with_mappings<R>(
        mappings: &[Mapping],
        consume: impl FnOnce(*const std::ffi::c_void) -> R,
    ) -> R {
        let all = [mappings, &[constant(1, RESULT)]].concat();
        let info = MappingInfo {
            mapping_count: all.len() as u32,
            p_mappings: all.as_ptr(),
            ..Default::default()
        };
        consume((&raw const info).cast())
    }

    fn flags() -> vk::PipelineCreateFlags2CreateInfoKHR<'static> {
        vk::PipelineCreateFlags2CreateInfoKHR::default()
            .flags(vk::PipelineCreateFlags2KHR::from_raw(heaps::PIPELINE_FLAG))
    }

    fn pipeline(&self, shader: &Shader, mappings: &[Mapping]) -> Pipeline {
        let gpu = self.probe.gpu;
        gpu.describe_compute(Layout { handle: Default::default() }, shader, |mut info| {
            Self::with_mappings(mappings, |chain| {
                info.stage.p_next = chain;
                gpu.compute_from(Default::default(), info.push_next(&mut Self::flags()))
            })
        })
    }

    fn described(&self) -> [heaps::BindHeapInfo; 2] {
        [self.resources, self.samplers]
            .map(|heap| self.api.describe(self.probe.gpu.address(&heap), SIZE.into()))
    }

    fn bind<'c, 'g>(&self, c: &'c Commands<'g>, pushed: &[u32]) -> &'c Commands<'g> {
        self.api.bind(c.handle, &self.described());
        self.push(c, 0, pushed)
    }

    fn push<'c, 'g>(&self, c: &'c Commands<'g>, offset: u32, words: &[u32]) -> &'c Commands<'g> {
        c.raw(|cb| self.api.push(cb, offset, words))
    }

    #[track_caller]
    fn run(&self, pipeline: &Pipeline, pushed: &[u32], findings: &[Expected]) -> Vec<u32> {
        assert_eq!(pipeline.bind_point, Point::COMPUTE);
        self.probe.observe(findings, |c| self.bind(c.bind(pipeline, &[]), pushed).dispatch(1))
    }

    /// The twins of a pipeline that acts like the reader, with `more` pushed from byte 8 on.
    #[track_caller]
    fn twins(&self, pipeline: &Pipeline, more: &[u32], finding: Expected) {
        self.probe.twins(finding, |c, index| {
            self.bind(c.bind(pipeline, &[]), &[&[index, 0], more].concat()).dispatch(1)
        });
    }
}

fn halves(address: u64) -> [u32; 2] {
    [address as u32, (address >> 32) as u32]
}
