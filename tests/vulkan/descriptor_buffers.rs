//! What is particular to descriptor buffers. `models` runs the tests of each check with them too.

use vksan_tests::vk::{
    BufferUsageFlags as Usage, DescriptorSetLayoutCreateFlags as SetFlags, DescriptorType as Type,
    PipelineBindPoint as Point, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::addresses::halves;
use crate::findings::*;
use crate::probe::*;

const USAGE: Usage = Usage::from_raw(
    Usage::RESOURCE_DESCRIPTOR_BUFFER_EXT.as_raw() | Usage::SAMPLER_DESCRIPTOR_BUFFER_EXT.as_raw(),
);
const INDEXER: &str = "layout(binding = 2) buffer Data { uint v[]; } all[];
    void main() { result.v[0] = all[p.i].v[3]; }";

pub fn invalid(title: &str) -> Expected {
    error("VUID-vkCmdDispatch-None-08116").says(title)
}

/// A set in a descriptor buffer of its own, with the probe's `data` and `result` at bindings 0 and 1.
pub struct Stored<'p> {
    probe: &'p Probe<'p>,
    api: BufferApi,
    pub set: SetLayout,
    pub buffer: Buffer,
}

impl<'p> Stored<'p> {
    pub fn new(probe: &'p Probe, more: &[Binding]) -> Self {
        let (gpu, api) = (probe.gpu, probe.gpu.buffer_api());
        let set = gpu.set_layout_with(
            SetFlags::DESCRIPTOR_BUFFER_EXT,
            &[&[storage(0), storage(1)], more].concat(),
        );
        let stored = Self { probe, api, set, buffer: gpu.buffer_for(USAGE, &[0; 1024]) };
        stored.write(0, 0, &stored.window());
        stored.write(1, 0, &stored.range(&probe.result, 64));
        stored
    }

    fn range(&self, buffer: &Buffer, size: u64) -> Vec<u8> {
        let span = Made::Span(self.probe.gpu.address(buffer), size, vk::Format::UNDEFINED);
        self.api.descriptor(Type::STORAGE_BUFFER, span)
    }

    fn window(&self) -> Vec<u8> {
        self.range(&self.probe.data, 16)
    }

    fn offset(&self, binding: u32) -> usize {
        raw!(self.api.calls.get_descriptor_set_layout_binding_offset(self.set.handle, binding))
            as usize
    }

    fn write(&self, binding: u32, element: usize, bytes: &[u8]) {
        self.buffer.write_bytes(self.offset(binding) + element * bytes.len(), bytes);
    }

    pub fn pipeline(&self, layout: Layout, shader: &Shader) -> Pipeline {
        let (gpu, flags) = (self.probe.gpu, vk::PipelineCreateFlags::DESCRIPTOR_BUFFER_EXT);
        gpu.describe_compute(layout, shader, |info| {
            gpu.compute_from(Default::default(), info.flags(flags))
        })
    }

    pub fn kernel(&self, body: &str) -> Pipeline {
        self.pipeline(self.probe.gpu.layout(&[&self.set]), &kernel(body))
    }

    /// Binds the buffer in every slot that the device has, and set 0 to the last.
    pub fn bind<'c, 'g>(
        &self,
        c: &'c Commands<'g>,
        point: Point,
        layout: Layout,
    ) -> &'c Commands<'g> {
        let count = self
            .api
            .properties
            .max_sampler_descriptor_buffer_bindings
            .min(self.api.properties.max_resource_descriptor_buffer_bindings);
        let info = vk::DescriptorBufferBindingInfoEXT::default()
            .address(c.gpu.address(&self.buffer))
            .usage(USAGE);
        raw!(self.api.calls.cmd_bind_descriptor_buffers(c.handle, &vec![info; count as usize]));
        raw!(self.api.calls.cmd_set_descriptor_buffer_offsets(
            c.handle,
            point,
            layout.handle,
            0,
            &[count - 1],
            &[0]
        ));
        c.through(point, layout)
    }

    pub fn dispatch<'c, 'g>(
        &self,
        c: &'c Commands<'g>,
        pipeline: &Pipeline,
        index: u32,
    ) -> &'c Commands<'g> {
        self.bind(c.bind(pipeline, &[]), Point::COMPUTE, pipeline.layout)
            .push(&[index, 0])
            .dispatch(1)
    }

    #[track_caller]
    fn run(&self, pipeline: &Pipeline, index: u32, findings: &[Expected]) -> Vec<u32> {
        self.probe.observe(findings, |c| self.dispatch(c, pipeline, index))
    }
}

#[test]
fn an_overrun_names_its_buffer_in_every_flavour() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    gpu.name(probe.data.handle, "Numbers");
    for shader in flavours(Stage::COMPUTE, READER) {
        let pipeline = stored.pipeline(gpu.layout(&[&stored.set]), &shader);
        let finding =
            DISPATCH.overrun().says("buffer \"Numbers\" has 512 bytes, bound from offset 0");
        probe.twins(finding, |c, index| stored.dispatch(c, &pipeline, index));
    }
}

#[test]
fn bytes_that_are_no_descriptor_of_that_type() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let (pipeline, good) = (stored.kernel(READER), stored.window());
    let mut damaged = good.clone();
    *damaged.last_mut().unwrap() ^= 1;
    let span = Made::Span(gpu.address(&probe.data), 32, vk::Format::UNDEFINED);
    let mut uniform = stored.api.descriptor(Type::UNIFORM_BUFFER, span);
    uniform.resize(good.len(), 0);
    for bytes in [vec![0; good.len()], vec![0xff; good.len()], damaged, uniform] {
        stored.write(0, 0, &bytes);
        assert_eq!(
            stored.run(&pipeline, 3, &[invalid("not those of any storage buffer descriptor")]),
            [0]
        );
    }
    stored.write(0, 0, &good);
    assert_eq!(stored.run(&pipeline, 3, &[]), [103]);
}

#[test]
fn descriptors_that_the_device_copies_are_judged_as_each_command_finds_them() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS, SYNCHRONIZATION2);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let (pipeline, staging, wide) =
        (stored.kernel(READER), gpu.zeros(64), stored.range(&probe.data, 20));
    staging.write_bytes(0, &wide);
    let region =
        vk::BufferCopy::default().dst_offset(stored.offset(0) as u64).size(wide.len() as u64);
    let barrier = [vk::MemoryBarrier2::default()
        .src_stage_mask(vk::PipelineStageFlags2::COPY)
        .src_access_mask(vk::AccessFlags2::TRANSFER_WRITE)
        .dst_stage_mask(vk::PipelineStageFlags2::COMPUTE_SHADER)
        .dst_access_mask(vk::AccessFlags2::DESCRIPTOR_BUFFER_READ_EXT)];
    let read = probe.observe(&[DISPATCH.overrun().says("vkCmdDispatch 1 of")], |c| {
        stored.dispatch(c, &pipeline, 4).barrier();
        raw!(gpu.cmd_copy_buffer(c.handle, staging.handle, stored.buffer.handle, &[region]));
        raw!(gpu.cmd_pipeline_barrier2(
            c.handle,
            &vk::DependencyInfo::default().memory_barriers(&barrier)
        ));
        c.dispatch(1)
    });
    assert_eq!(read, [104]);
}

#[test]
fn an_index_past_the_end_of_the_descriptor_buffer() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS, ARRAY_INDEXING, BINDLESS);
    let probe = Probe::new(&gpu);
    let stored =
        Stored::new(&probe, &[storage(2).count(100_000).partially_bound().variable_count()]);
    let (pipeline, window) = (stored.kernel(INDEXER), stored.window());
    let last = (stored.buffer.size as usize - stored.offset(2)) / window.len() - 1;
    stored.write(2, last, &window);
    gpu.name(stored.buffer.handle, "Descriptors");
    assert_eq!(stored.run(&pipeline, last as u32, &[]), [103]);
    for index in [last as u32 + 1, 99_999] {
        let finding = invalid("outside its descriptor buffer")
            .says("4096 bytes, from offset 0 of buffer \"Descriptors\"");
        assert_eq!(stored.run(&pipeline, index, &[finding]), [0]);
    }
    assert_eq!(stored.run(&pipeline, 100_000, &[DISPATCH.index(100_000, 100_000)]), [0]);
}

#[test]
fn a_set_at_a_misaligned_offset() {
    let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(Model::Buffers.features()));
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let pipeline = stored.kernel("void main() { data.v[0] = 7; }");
    probe.observe(
        &[error("VUID-vkCmdSetDescriptorBufferOffsetsEXT-pOffsets-08061").says("at offset 2,")],
        |c| {
            stored.bind(c.bind(&pipeline, &[]), Point::COMPUTE, pipeline.layout);
            raw!(stored.api.calls.cmd_set_descriptor_buffer_offsets(
                c.handle,
                Point::COMPUTE,
                pipeline.layout.handle,
                0,
                &[0],
                &[2]
            ));
            c.dispatch(1)
        },
    );
    assert_eq!(probe.changes(), []);
}

#[test]
fn a_descriptor_lives_while_any_buffer_has_its_addresses() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let arena = gpu.buffer(&[7; 256]);
    let info = vk::BufferCreateInfo::default()
        .size(512)
        .usage(Usage::STORAGE_BUFFER | Usage::SHADER_DEVICE_ADDRESS);
    let alias = gpu.own(raw!(gpu.create_buffer(&info, None)));
    raw!(gpu.bind_buffer_memory(alias, arena.memory, 0)).unwrap();
    gpu.name(arena.handle, "Arena");
    stored.write(0, 0, &stored.range(&arena, 16));
    let pipeline = stored.kernel(READER);
    gpu.destroy(alias);
    assert_eq!(stored.run(&pipeline, 3, &[]), [7]);
    gpu.destroy(arena.handle);
    assert_eq!(stored.run(&pipeline, 3, &[invalid("buffer \"Arena\" was destroyed")]), [0]);
}

#[test]
fn pushed_descriptors_beside_a_descriptor_buffer() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DESCRIPTOR_BUFFER_PUSHES, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let pushed = gpu.set_layout_with(
        SetFlags::DESCRIPTOR_BUFFER_EXT | SetFlags::PUSH_DESCRIPTOR_KHR,
        &[storage(0)],
    );
    let body = format!("layout(set = 1, binding = 0) buffer Data {{ uint v[]; }} data; {READER}");
    let pipeline = stored.pipeline(gpu.layout(&[&stored.set, &pushed]), &kernel(&body));
    probe.twins(DISPATCH.overrun().says("(set 1, binding 0)"), |c, index| {
        stored.bind(c.bind(&pipeline, &[]), Point::COMPUTE, pipeline.layout);
        c.push_descriptors(1, &pushed, 0, &[probe.window()]).push(&[index]).dispatch(1)
    });
}

#[test]
fn an_embedded_sampler_needs_no_descriptor() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[Binding::new(2, Type::SAMPLED_IMAGE)]);
    let Descriptor::Image(image) = gpu.texture(1000).alone() else { unreachable!() };
    stored.write(2, 0, &stored.api.descriptor(Type::SAMPLED_IMAGE, Made::Image(image)));
    let flags = SetFlags::DESCRIPTOR_BUFFER_EXT | SetFlags::EMBEDDED_IMMUTABLE_SAMPLERS_EXT;
    let samplers =
        gpu.set_layout_with(flags, &[Binding::new(0, Type::SAMPLER).immutable(gpu.sampler())]);
    let body = "layout(binding = 2) uniform utexture2D image; layout(set = 1, binding = 0) uniform sampler nearest;
        void main() { result.v[0] = data.v[p.i] + textureLod(usampler2D(image, nearest), vec2(0), 0).x - 1000; }";
    let pipeline = stored.pipeline(gpu.layout(&[&stored.set, &samplers]), &kernel(body));
    probe.twins(DISPATCH.overrun(), |c, index| {
        // Lavapipe 26.2 crashes if these come after the buffers.
        raw!(stored.api.calls.cmd_bind_descriptor_buffer_embedded_samplers(
            c.handle,
            Point::COMPUTE,
            pipeline.layout.handle,
            1
        ));
        stored.bind(c.bind(&pipeline, &[]), Point::COMPUTE, pipeline.layout);
        c.push(&[index]).dispatch(1)
    });
}

#[test]
fn a_program_that_uses_every_byte_of_push_constants_keeps_them() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let size = gpu.limits.max_push_constants_size;
    let (count, range) =
        (size / 4, vk::PushConstantRange { stage_flags: Stage::COMPUTE, offset: 0, size });
    let layout = gpu.layout_with(&[&stored.set], &[range]);
    let block = format!("layout(push_constant) uniform Push {{ uint words[{count}]; }} p;");
    let body = format!(
        "{block} void main() {{ result.v[0] = data.v[p.words[p.words[0]]] + p.words[{count} - 2] - 9; }}"
    );
    // This one has nothing to check, and reads the same words after the first has run.
    let store = "layout(binding = 1) buffer Result { uint v[16]; } result;";
    let quiet = format!(
        "{block} {store} void main() {{ result.v[1] = p.words[{count} - 1] + p.words[{count} - 2]; }}"
    );
    let quiet = stored.pipeline(layout, &kernel(&quiet));
    for shader in flavours(Stage::COMPUTE, &body) {
        let pipeline = stored.pipeline(layout, &shader);
        for (index, findings, read) in [(3, vec![], 103), (4, vec![DISPATCH.overrun()], 0)] {
            let words = [&[count - 1], &vec![9; count as usize - 2][..], &[index]].concat();
            let results = probe.observe(&findings, |c| {
                stored.bind(c.bind(&pipeline, &[]), Point::COMPUTE, layout).push_at(
                    Stage::COMPUTE,
                    0,
                    &words,
                );
                c.dispatch(1).bind(&quiet, &[]).dispatch(1)
            });
            assert_eq!(results, [read, index + 9]);
        }
    }
}

/// The vertex shader makes the fragment shader's `index` from the last push constant.
fn index_from_the_last_push_constant(index: &str, warnings: &[Expected]) {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
    let (stored, last) = (Stored::new(&probe, &[]), gpu.limits.max_push_constants_size - 4);
    let layout = gpu.layout_with(
        &[&stored.set],
        &[vk::PushConstantRange { stage_flags: Stage::VERTEX, offset: 0, size: last + 4 }],
    );
    let vertex = format!(
        "layout(push_constant) uniform Push {{ layout(offset = {last}) int i; }} p; layout(location = 0) out int i; {}",
        COVER.replace("{", &format!("{{ i = {index};"))
    );
    let fragment = "layout(location = 0) flat in int i; layout(location = 0) out uint colour; void main() { colour = data.v[i]; }";
    let shaders = [shader(Stage::VERTEX, &vertex), shader(Stage::FRAGMENT, fragment)];
    let flags = vk::PipelineCreateFlags::DESCRIPTOR_BUFFER_EXT;
    let pipeline = gpu.describe_graphics(layout, &target, &shaders.each_ref(), |info| {
        gpu.graphics_from(info.flags(flags))
    });
    gpu.expect(warnings);
    probe.twins(DRAW.overrun(), |c, index| {
        stored.bind(c.bind(&pipeline, &[]), Point::GRAPHICS, layout).push_at(
            Stage::VERTEX,
            last,
            &[index],
        );
        probe.paint(c, &target, |c| c.draw(3))
    });
}

#[test]
fn the_index_of_descriptors_grows_and_keeps_the_living_and_the_dead() {
    let gpu =
        gpu!(Setup::default().features(Model::Buffers.features()).features(&[feature::TIMELINE]));
    let (probe, large, dead) = (Probe::new(&gpu), gpu.buffer(&[7; 20_000]), gpu.zeros(4));
    let (stored, timeline) = (Stored::new(&probe, &[]), gpu.timeline());
    let (pipeline, stale) = (stored.kernel(READER), stored.range(&dead, 16));
    gpu.name(probe.data.handle, "Numbers");
    gpu.name(dead.handle, "Dead");
    gpu.destroy(dead.handle);
    let [pending, recorded] =
        [4, 19_998].map(|index| gpu.record(|c| stored.dispatch(c, &pipeline, index)));
    gpu.submit_between(timeline, 1, &[&pending], 2);
    let all = Vec::from_iter((4..20_000).map(|words| stored.range(&large, 4 * words)));
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 2);
    gpu.expect(&[DISPATCH.overrun().says("Numbers")]);

    stored.write(0, 0, &all[all.len() - 1]);
    gpu.finish(&[&recorded]);
    assert_eq!(probe.results(), [7]);
    stored.write(0, 0, &all[all.len() - 2]);
    gpu.finish(&[&recorded]);
    gpu.expect(&[DISPATCH.load(79_992..79_996, 79_992)]);
    stored.write(0, 0, &stale);
    assert_eq!(stored.run(&pipeline, 3, &[invalid("Dead")]), [0]);
}

#[test]
fn a_stage_without_checks_still_reads_the_last_push_constants() {
    index_from_the_last_push_constant("p.i", &[]);
}

#[test]
fn a_vertex_stage_that_cannot_store_does_not_cost_the_fragment_stage_its_checks() {
    in_own_process(&[Profile::Tiler.variable()], || {
        index_from_the_last_push_constant("p.i", &[]);
        let lost = unchecked().says("cannot write to memory from vertex shaders");
        index_from_the_last_push_constant("p.i + int(data.v[p.i % 4] / 1000)", &[lost]);
    });
}

fn with_small_tables() -> Setup {
    Setup::default()
        .features(Model::Buffers.features())
        .setting(Setting::text("table_size", "65536"))
}

#[test]
fn descriptors_past_the_size_of_the_table_pass_with_one_warning() {
    let gpu = gpu!(with_small_tables());
    let (probe, large) = (Probe::new(&gpu), gpu.buffer(&[7; 4096]));
    let stored = Stored::new(&probe, &[]);
    let (pipeline, all) = (
        stored.kernel(READER),
        Vec::from_iter((4..4096).map(|words| stored.range(&large, 4 * words))),
    );
    gpu.expect(&[unchecked().says("table_size")]);
    stored.write(0, 0, &all[all.len() - 1]);
    assert_eq!(stored.run(&pipeline, 3, &[]), [7]);
    stored.write(0, 0, &all[0]);
    assert_eq!(stored.run(&pipeline, 4, &[DISPATCH.overrun()]), [0]);
}

#[test]
fn dead_descriptors_make_room_for_new_ones() {
    let gpu = gpu!(with_small_tables());
    let probe = Probe::new(&gpu);
    let stored = Stored::new(&probe, &[]);
    let pipeline = stored.kernel(READER);
    for round in 0..60 {
        let buffer = gpu.buffer(&[round; 8192]);
        let all = Vec::from_iter(
            (0..100).map(|more| stored.range(&buffer, 16 + 4 * u64::from(100 * round + more))),
        );
        stored.write(0, 0, &all[round as usize]);
        assert_eq!(stored.run(&pipeline, 3, &[]), [round]);
        gpu.discard_buffer(buffer);
    }
    assert_eq!(stored.run(&pipeline, 3, &[invalid("was destroyed")]), [0]);
}

#[test]
fn descriptor_buffer_offsets_outlive_a_pipeline_without_sets() {
    let gpu = gpu!(DESCRIPTOR_BUFFER, DEVICE_ADDRESS);
    let probe = Probe::new(&gpu);
    let stored = crate::descriptor_buffers::Stored::new(&probe, &[]);
    let pipeline = stored.kernel(READER);
    let bare = gpu.compute(
        gpu.layout(&[]),
        &Shader::compute(
            "#extension GL_EXT_buffer_reference : require
            layout(buffer_reference) buffer Block { uint word; };
            layout(push_constant) uniform Push { Block to; } p;
            void main() { p.to.word = 7; }",
        ),
    );
    let address = gpu.address(&probe.data);
    gpu.messages();
    gpu.run(|c| {
        stored.bind(c, pipeline.bind_point, pipeline.layout);
        c.bind(&bare, &[]).push(&halves(address)).dispatch(1).barrier();
        c.bind(&pipeline, &[]).push(&[0]).dispatch(1)
    });
    // Core validation takes a bind of sets to unbind the buffers too, which Vulkan does not say.
    let ids: Vec<_> = gpu.messages().into_iter().map(|message| message.id).collect();
    assert!(ids.iter().all(|id| id.ends_with("pBufferIndices-08065")), "{ids:?}");
    assert_eq!(probe.results(), [7]);
}
