//! Shaders that device-generated commands run.

mod api;
mod last_bytes;
mod parameters;

use vksan_tests::ash::ext::shader_object;
use vksan_tests::vk::{PipelineBindPoint as Point, ShaderStageFlags as Stage};
use vksan_tests::*;

use self::api::*;
use crate::findings::*;
use crate::probe::*;
use crate::{ray_tracing, shader_objects};

const EXECUTE: During = during("vkCmdExecuteGeneratedCommandsEXT");
const PLAIN: &str = "layout(location = 0) out uint colour; void main() { colour = 1; }";
const IDLE: &str = "void main() {}";
const DRAWN: Stage = Stage::from_raw(Stage::VERTEX.as_raw() | Stage::FRAGMENT.as_raw());
const BINDABLE: vk::ShaderCreateFlagsEXT = vk::ShaderCreateFlagsEXT::from_raw(0x80);

fn setup() -> Setup {
    use feature::*;
    Setup::default().features(&[
        GENERATED_COMMANDS,
        DEVICE_ADDRESS,
        MAINTENANCE5,
        DYNAMIC_RENDERING,
    ])
}

fn dispatches(index: Index) -> Tokens<'static> {
    Tokens { stages: Stage::COMPUTE, index, action: DISPATCH_TOKEN, ..Tokens::default() }
}

fn draws() -> Tokens<'static> {
    Tokens { stages: DRAWN, index: Index::Token, action: DRAW_TOKEN, ..Tokens::default() }
}

fn bindable_flag() -> vk::PipelineCreateFlags2CreateInfoKHR<'static> {
    let flags = vk::PipelineCreateFlags2KHR::from_raw(0x40_0000_0000);
    vk::PipelineCreateFlags2CreateInfoKHR::default().flags(flags)
}

fn bindable(probe: &Probe, shader: &Shader) -> Pipeline {
    probe.gpu.describe_compute(probe.layout, shader, |info| {
        probe.gpu.compute_from(Default::default(), info.push_next(&mut bindable_flag()))
    })
}

#[test]
fn an_index_that_is_pushed_or_comes_from_a_token() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels(READER) {
        let generator = |index| {
            Generator::new(&gpu, probe.layout, Code::Pipeline(pipeline.handle), dispatches(index))
        };
        let (pushed, token) = (generator(Index::Pushed), generator(Index::Token));
        let finding = EXECUTE.overrun().says("vkCmdExecuteGeneratedCommandsEXT 1 of");
        probe.twins(finding.clone(), |c, index| {
            pushed.stream(&[[1, 1, 1]]).execute(c.bind(&pipeline, &[&probe.set]).push(&[index]))
        });
        probe.twins(finding, |c, index| {
            token
                .stream(&[[index, 1, 1, 1]])
                .execute(c.bind(&pipeline, &[&probe.set]).push(&[0; 4]))
        });
    }
}

#[test]
fn a_sequence_number_beside_pushed_constants_and_between_other_commands() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let pipeline = probe.pipeline(&kernel("void main() { data.v[p.i] = p.j; }"));
    let tokens = dispatches(Index::SequenceNumber);
    let generator = Generator::new(&gpu, probe.layout, Code::Pipeline(pipeline.handle), tokens);
    for (count, findings) in [(4, vec![]), (5, vec![EXECUTE.store(16..20, 16).says("EXT 2 of")])] {
        let stream = generator.stream(&vec![[1, 1, 1]; count]);
        let read = probe.observe(&findings, |c| {
            probe.read(c, 0).barrier().bind(&pipeline, &[]).push(&[0, 7]);
            probe.read(stream.execute(c).barrier(), 3)
        });
        assert_eq!((read, probe.changes()), (vec![7], vec![(0, 7), (1, 7), (2, 7), (3, 7)]));
    }
}

#[test]
fn a_pipeline_layout_that_is_only_described() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (sets, first) = ([probe.set.layout.handle], bindable(&probe, &kernel(READER)));
    let layout = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets);
    let layout = layout.push_constant_ranges(&[Layout::PUSH_CONSTANTS]);
    let set = ExecutionSet::of_pipelines(&gpu, &first);
    let tokens = Tokens { chained: Some(&layout), ..dispatches(Index::Token) };
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), tokens);
    probe.twins(EXECUTE.overrun(), |c, index| {
        generator
            .stream(&[[0, index, 1, 1, 1]])
            .execute(c.bind(&first, &[&probe.set]).push(&[0; 4]))
    });
}

#[test]
fn preprocessing_with_a_state_command_buffer_that_is_gone() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let tokens = Tokens { is_preprocessed: true, ..dispatches(Index::Pushed) };
    let generator =
        Generator::new(&gpu, probe.layout, Code::Pipeline(probe.reader().handle), tokens);
    probe.twins(EXECUTE.overrun(), |c, index| {
        let (stream, state) =
            (generator.stream(&[[1, 1, 1]]), gpu.commands(vk::CommandBufferLevel::PRIMARY));
        state.begin(Default::default()).bind(probe.reader(), &[&probe.set]).push(&[index]);
        gpu.run(|early| stream.preprocess(early, &state));
        gpu.destroy(state.pool);
        stream.execute(c.bind(probe.reader(), &[&probe.set]).push(&[index]))
    });
}

#[test]
fn each_pipeline_of_an_execution_set_has_its_own_findings() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let bodies = [IDLE, READER, "void main() { data.v[p.i + 1] = 7; }"];
    let [idle, reader, writer] = bodies.map(|body| bindable(&probe, &kernel(body)));
    let set = ExecutionSet::of_pipelines(&gpu, &idle);
    for (index, pipeline, name) in [(1, reader, "Reader"), (9, writer, "Writer")] {
        gpu.name(pipeline.handle, name);
        set.write(index, pipeline.handle);
    }
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), dispatches(Index::Token));
    let run = |read, written, findings: &[Expected]| {
        let stream =
            generator.stream(&[[1, read, 1, 1, 1], [0, 0, 1, 1, 1], [9, written, 1, 1, 1]]);
        let results =
            probe.observe(findings, |c| stream.execute(c.bind(&idle, &[&probe.set]).push(&[0; 4])));
        (results, probe.changes())
    };
    assert_eq!(run(2, 2, &[]), (vec![102], vec![(3, 7)]));
    let findings =
        [EXECUTE.overrun().says("\"Reader\""), EXECUTE.store(24..28, 16).says("\"Writer\"")];
    assert_eq!(run(4, 5, &findings), (vec![0], vec![]));
}

#[test]
fn a_member_that_is_written_after_recording_reports_and_prints() {
    let gpu = gpu!(setup().hearing_info());
    let probe = Probe::new(&gpu);
    let idle = bindable(&probe, &kernel(IDLE));
    let set = ExecutionSet::of_pipelines(&gpu, &idle);
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), dispatches(Index::Token));
    let stream = generator.stream(&[[1, 4, 1, 1, 1]]);
    let commands = gpu.record(|c| stream.execute(c.bind(&idle, &[&probe.set]).push(&[0; 4])));

    set.write(1, bindable(&probe, &kernel(READER)).handle);
    gpu.finish(&[&commands]);
    gpu.expect(&[EXECUTE.overrun()]);
    assert_eq!(probe.results(), [0]);

    set.write(1, bindable(&probe, &crate::printf::printer()).handle);
    gpu.finish(&[&commands]);
    assert_eq!(gpu.lines(), ["line 4"]);
}

#[test]
fn more_late_members_than_a_command_has_room_for_are_contained_with_a_warning() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let idle = bindable(&probe, &kernel(IDLE));
    let set = ExecutionSet::of_pipelines(&gpu, &idle);
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), dispatches(Index::Token));
    let stream = generator.stream(&[[130, 4, 1, 1, 1]]);
    let record = || gpu.record(|c| stream.execute(c.bind(&idle, &[&probe.set]).push(&[0; 4])));
    let (early, mut shader) = (record(), kernel(READER));
    for index in 1..=130 {
        // Another bound on its ids makes it another shader.
        shader.code[3] += 1;
        set.write(index, bindable(&probe, &shader).handle);
    }
    for (commands, message) in
        [(early, unchecked().says("record it again")), (record(), EXECUTE.overrun())]
    {
        probe.reset();
        gpu.finish(&[&commands]);
        gpu.expect(&[message]);
        assert_eq!(probe.results(), [0]);
    }
}

#[test]
fn draws_from_a_set_of_pipelines_that_share_a_shader() {
    let gpu = gpu!(setup());
    if !has_graphics_sets(&gpu) {
        return;
    }
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    let [first, second] = [(); 2].map(|()| {
        gpu.describe_graphics(probe.layout, &target, &painters().each_ref(), |info| {
            gpu.graphics_from(info.push_next(&mut bindable_flag()))
        })
    });
    gpu.name(first.handle, "First");
    let set = ExecutionSet::of_pipelines(&gpu, &first);
    set.write(1, second.handle);
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), draws());
    probe.twins(EXECUTE.overrun().omits("First"), |c, index| {
        let stream = generator.stream(&[[1, index, 3, 1, 0, 0]]);
        probe.paint(c, &target, |c| stream.execute(c.bind(&first, &[&probe.set]).push(&[0; 4])))
    });
}

#[test]
fn compute_shader_objects_with_and_without_a_set() {
    let gpu = gpu!(setup().features(&[feature::SHADER_OBJECTS]));
    let (probe, api) = (Probe::new(&gpu), gpu.load(shader_object::Device::new));
    let shaders = shader_objects::compile(&probe, BINDABLE, &[kernel(READER)]);
    let set = ExecutionSet::of_shaders(&gpu, &shaders, &probe.set.layout);
    for (code, choice) in [(Code::Set(&set), &[0][..]), (Code::Shaders(&shaders), &[])] {
        let generator = Generator::new(&gpu, probe.layout, code, dispatches(Index::Token));
        probe.twins(EXECUTE.with_shader_objects().overrun(), |c, index| {
            raw!(api.cmd_bind_shaders(c.handle, &[Stage::COMPUTE], &shaders));
            c.through(Point::COMPUTE, probe.layout).sets(0, &[&probe.set], &[]).push(&[0; 4]);
            generator.stream(&[[choice, &[index, 1, 1, 1]].concat()]).execute(c)
        });
    }
}

/// Draws with the reader as the set's first fragment shader, or as one that is written to it.
fn draw_from_shader_objects(setup: Setup, is_written: bool) {
    let gpu = gpu!(setup.features(&[feature::SHADER_OBJECTS]));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    if !has_graphics_sets(&gpu) {
        return;
    }
    let (api, [vertex, reader]) = (gpu.load(shader_object::Device::new), painters());
    let shaders = shader_objects::compile(
        &probe,
        BINDABLE,
        &[vertex, reader, shader(Stage::FRAGMENT, PLAIN)],
    );
    let (first, choice) =
        ([shaders[0], shaders[1 + usize::from(is_written)]], 1 + u32::from(is_written));
    let set = ExecutionSet::of_shaders(&gpu, &first, &probe.set.layout);
    if is_written {
        set.write(choice, shaders[1]);
    }
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), draws());
    probe.twins(EXECUTE.with_shader_objects().overrun(), |c, index| {
        raw!(api.cmd_bind_shaders(c.handle, &[Stage::VERTEX, Stage::FRAGMENT], &first));
        c.through(Point::GRAPHICS, probe.layout).sets(0, &[&probe.set], &[]).push(&[0; 4]);
        let stream = generator.stream(&[[0, choice, index, 3, 1, 0, 0]]);
        probe.paint(c, &target, |c| {
            stream.execute(c.raw(|cb| shader_objects::set_state(&api, cb, &target)))
        })
    });
}

#[test]
fn draws_from_a_set_of_shader_objects() {
    draw_from_shader_objects(setup(), false);
}

#[test]
fn a_shader_object_that_is_written_to_a_set() {
    // Core validation 1.4.341 crashes in that write, with or without vksan.
    draw_from_shader_objects(setup().layers(Layers::Vksan), true);
}

#[test]
fn a_token_may_push_the_last_bytes_of_push_data() {
    in_own_process(&[(Model::VARIABLE, "heaps")], || {
        let gpu = gpu!(setup());
        let probe = Probe::new(&gpu);
        let tokens = Tokens { fills_push_data: true, ..dispatches(Index::Token) };
        let generator =
            Generator::new(&gpu, probe.layout, Code::Pipeline(probe.reader().handle), tokens);
        probe.twins(EXECUTE.overrun(), |c, index| {
            let stream = generator.stream(&[[index, 8, 8, 8, 8, 1, 1, 1]]);
            stream.execute(c.bind(probe.reader(), &[&probe.set]).push(&[0; 4]))
        });
    });
}

#[test]
fn a_set_that_has_descriptor_buffers_and_every_push_constant_keeps_them() {
    in_own_process(&[(Model::VARIABLE, "buffers")], || {
        let gpu = gpu!(setup());
        let (mut probe, bytes) = (Probe::new(&gpu), gpu.limits.max_push_constants_size);
        probe.layout = gpu.layout_with(&[&probe.set.layout], &[Layout::PUSH_CONSTANTS.size(bytes)]);
        let block = format!(
            "layout(push_constant) uniform Push {{ layout(offset = {}) int i; }} p;",
            bytes - 4
        );
        let pipeline = bindable(&probe, &kernel(&(block + READER)));
        gpu.expect(&[unchecked()]);
        let set = ExecutionSet::of_pipelines(&gpu, &pipeline);
        let generator =
            Generator::new(&gpu, probe.layout, Code::Set(&set), dispatches(Index::Pushed));
        let (stream, pushed) = (generator.stream(&[[0, 1, 1, 1]]), vec![3; bytes as usize / 4]);
        let read =
            probe.observe(&[], |c| stream.execute(c.bind(&pipeline, &[&probe.set]).push(&pushed)));
        assert_eq!(read, [103]);
    });
}

#[test]
fn fetches_from_the_bound_vertex_buffer_are_checked_unless_there_is_a_set() {
    let gpu = gpu!(setup());
    let (probe, target, buffer) = (Probe::new(&gpu), gpu.target(1, 1).dynamic(), gpu.zeros(3));
    let bindings = [vk::VertexInputBindingDescription::default().stride(4)];
    let attributes =
        [vk::VertexInputAttributeDescription::default().format(vk::Format::R32_SFLOAT)];
    let input = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&bindings)
        .vertex_attribute_descriptions(&attributes);
    let fetcher = "layout(location = 0) in float x; void main() { gl_Position = vec4(x); }";
    let [cover, fetcher] = [COVER, fetcher].map(|body| {
        let shaders = [&shader(Stage::VERTEX, body), &shader(Stage::FRAGMENT, PLAIN)];
        gpu.describe_graphics(probe.layout, &target, &shaders, |info| {
            gpu.graphics_from(info.vertex_input_state(&input).push_next(&mut bindable_flag()))
        })
    });
    let record = |pipeline, stream: Stream| {
        gpu.record(|c| {
            raw!(gpu.cmd_bind_vertex_buffers(c.handle, 0, &[buffer.handle], &[0]));
            c.render(&target, |c| stream.execute(c.bind(pipeline, &[&probe.set])))
        })
    };
    let tokens = Tokens { index: Index::Pushed, ..draws() };
    let plain = Generator::new(&gpu, probe.layout, Code::Pipeline(fetcher.handle), tokens);
    let fault = error("VKSAN-vertex-buffer").says("vertex 3 fetches");
    for (first, findings) in [(0, vec![]), (1, vec![fault])] {
        gpu.finish(&[&record(&fetcher, plain.stream(&[[3, 1, first, 0]]))]);
        gpu.expect(&findings);
    }

    if !has_graphics_sets(&gpu) {
        return;
    }
    // A member that comes late, and is the first to fetch, must not meet a limit of zero.
    let set = ExecutionSet::of_pipelines(&gpu, &cover);
    let choosing = Generator::new(&gpu, probe.layout, Code::Set(&set), tokens);
    let commands = record(&cover, choosing.stream(&[[1, 3, 1, 0, 0]]));
    set.write(1, fetcher.handle);
    gpu.finish(&[&commands]);
}

#[test]
fn mesh_tasks() {
    let gpu = gpu!(setup().features(&[feature::MESH]));
    let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
    let mesh = "\n#extension GL_EXT_mesh_shader : require
        layout(triangles, max_vertices = 3, max_primitives = 1) out;
        void main() { SetMeshOutputsEXT(0, 0); result.v[0] = data.v[p.i]; }";
    let shaders = [shader(Stage::MESH_EXT, mesh), shader(Stage::FRAGMENT, PLAIN)];
    let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
    let tokens =
        Tokens { stages: Stage::MESH_EXT | Stage::FRAGMENT, action: MESH_TOKEN, ..draws() };
    let generator = Generator::new(&gpu, probe.layout, Code::Pipeline(pipeline.handle), tokens);
    probe.twins(EXECUTE.overrun().says("mesh"), |c, index| {
        let stream = generator.stream(&[[index, 1, 1, 1]]);
        c.render(&target, |c| stream.execute(c.bind(&pipeline, &[&probe.set]).push(&[0; 4])))
    });
}

#[test]
fn traced_rays() {
    let features = [ray_tracing::setup().features, vec![feature::RAY_TRACING_INDIRECT2]].concat();
    let gpu = gpu!(setup().features(&features));
    let (probe, shaders) =
        (ray_tracing::probe_with_scene(&gpu), ray_tracing::shaders(Flavour::Lines));
    let pipeline = ray_tracing::whole_of(&probe, &shaders, Default::default());
    let sequence = ray_tracing::indirect_trace(&gpu, &pipeline, [2, 1, 1]);

    let stages = shaders.iter().fold(Stage::empty(), |all, shader| all | shader.stage);
    let tokens = Tokens { stages, action: TRACE_TOKEN, ..Tokens::default() };
    let generator = Generator::new(&gpu, probe.layout, Code::Pipeline(pipeline.handle), tokens);
    for stage in [0, 5] {
        probe.twins(EXECUTE.overrun().says("ray launch (1, 0, 0)"), |c, index| {
            generator
                .stream(&[&sequence])
                .execute(c.bind(&pipeline, &[&probe.set]).push(&[index, stage]))
        });
    }
}

#[test]
fn a_stream_that_picks_its_pipeline_may_be_discarded_by_a_condition() {
    let gpu = gpu!(setup().features(&[feature::CONDITIONAL_RENDERING]));
    let probe = Probe::new(&gpu);
    let first = bindable(&probe, &kernel(READER));
    let set = ExecutionSet::of_pipelines(&gpu, &first);
    let generator = Generator::new(&gpu, probe.layout, Code::Set(&set), dispatches(Index::Token));
    let api = gpu.load(ash::ext::conditional_rendering::Device::new);
    let run = |condition, index, findings: &[Expected]| {
        let condition =
            gpu.buffer_for(vk::BufferUsageFlags::CONDITIONAL_RENDERING_EXT, &[condition]);
        let info = vk::ConditionalRenderingBeginInfoEXT::default().buffer(condition.handle);
        probe.observe(findings, |c| {
            raw!((api.fp().cmd_begin_conditional_rendering_ext)(c.handle, &info));
            generator
                .stream(&[[0, index, 1, 1, 1]])
                .execute(c.bind(&first, &[&probe.set]).push(&[0; 4]));
            c.raw(|cb| raw!((api.fp().cmd_end_conditional_rendering_ext)(cb)))
        })
    };
    // These leave words in the layer's memory that are no index of the set.
    let other =
        Generator::new(&gpu, probe.layout, Code::Pipeline(first.handle), dispatches(Index::Token));
    for _ in 0..4 {
        gpu.run(|c| {
            other
                .stream(&[[0x7654_3210, 0, 0, 0]])
                .execute(c.bind(&first, &[&probe.set]).push(&[0; 4]))
        });
    }
    assert!(run(0, 4, &[]).is_empty());
    assert_eq!(run(1, 3, &[]), [103]);
    assert_eq!(run(1, 4, &[EXECUTE.overrun()]), [0]);
}
