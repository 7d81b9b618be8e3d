//! Fetches from vertex buffers. Each draw is run to the last element, and then one further.

use vksan_tests::ash::ext;
use vksan_tests::vk::{
    DynamicState as Dynamic, GraphicsPipelineLibraryFlagsEXT as Part, IndexType,
    PipelineCreateFlags as Flags, ShaderStageFlags as Stage,
};
use vksan_tests::*;

use crate::pipeline_libraries::{library, link};
use crate::shader_objects::set_state;

const VERTEX: &str = "#version 450
layout(location = 0) in vec2 position;
layout(location = 1) in float weight;
layout(location = 2) in float unread;
void main() {
    gl_PointSize = 1;
    gl_Position = vec4(position, 0, 1);
    gl_Position.z = weight;
}";
const FRAGMENT: &str = "#version 450
layout(location = 0) out uint colour; void main() { colour = 7; }";

/// Binding, stride and whether it steps by instance; binding 2 has nothing that is read.
const BINDINGS: [(u32, u32, bool); 3] = [(0, 12, false), (1, 4, true), (2, 400, false)];
const ATTRIBUTES: [(u32, vk::Format, u32); 3] = [
    (0, vk::Format::R32G32_SFLOAT, 4),
    (1, vk::Format::R32_SFLOAT, 0),
    (2, vk::Format::R32_SFLOAT, 0),
];

#[derive(Clone, Copy, Default)]
struct Choices<'a> {
    divisor: Option<u32>,
    dynamic: &'a [Dynamic],
    restarts: bool,
    flavour: Option<Flavour>,
}

/// Buffers with exactly four vertices and two instances.
struct Scene<'g> {
    gpu: &'g Gpu,
    target: Target,
    layout: Layout,
    positions: Buffer,
    weights: Buffer,
}

fn rate(by_instance: bool) -> vk::VertexInputRate {
    if by_instance { vk::VertexInputRate::INSTANCE } else { vk::VertexInputRate::VERTEX }
}

fn outside(command: &str) -> Expected {
    error(format!("VUID-{command}-None-02721")).says("fetch outside a vertex buffer")
}

fn fifth_vertex(command: &str) -> Expected {
    outside(command).says("vertex 4 fetches bytes 52..60 of binding 0").says("but 48 are bound")
}

fn third_element(command: &str) -> Expected {
    outside(command).says("fetches bytes 8..12 of binding 1").says("buffer \"Weights\" has 8 bytes")
}

impl<'g> Scene<'g> {
    fn new(gpu: &'g Gpu) -> Self {
        // First, or synchronisation validation takes a fetch past a buffer for a read of the image.
        let target = gpu.target(1, 1);
        let (positions, weights) = (gpu.zeros(16), gpu.zeros(2));
        gpu.name(positions.handle, "Positions");
        gpu.name(weights.handle, "Weights");
        Self { gpu, target, layout: gpu.layout(&[]), positions, weights }
    }

    fn describe<R>(
        &self,
        choices: Choices,
        stages: Stage,
        consume: impl FnOnce(vk::GraphicsPipelineCreateInfo) -> R,
    ) -> R {
        let bindings = BINDINGS.map(|(binding, stride, by_instance)| {
            vk::VertexInputBindingDescription { binding, stride, input_rate: rate(by_instance) }
        });
        let attributes = ATTRIBUTES.map(|(location, format, offset)| {
            vk::VertexInputAttributeDescription { location, binding: location, format, offset }
        });
        let divisor = choices.divisor.unwrap_or(1);
        let divisors = [vk::VertexInputBindingDivisorDescriptionKHR { binding: 1, divisor }];
        let mut divisors = vk::PipelineVertexInputDivisorStateCreateInfoKHR::default()
            .vertex_binding_divisors(&divisors);
        let mut input = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&bindings)
            .vertex_attribute_descriptions(&attributes);
        if choices.divisor.is_some() {
            input = input.push_next(&mut divisors);
        }
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default()
            .primitive_restart_enable(choices.restarts)
            .topology(match choices.restarts {
                true => vk::PrimitiveTopology::LINE_STRIP,
                false => vk::PrimitiveTopology::POINT_LIST,
            });
        let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(choices.dynamic);
        let shaders = shaders(choices.flavour.unwrap_or(Flavour::Lines));
        let shaders = Vec::from_iter(shaders.iter().filter(|one| stages.contains(one.stage)));
        self.gpu.describe_graphics(self.layout, &self.target, &shaders, |info| {
            let info = info.vertex_input_state(&input).input_assembly_state(&assembly);
            consume(info.dynamic_state(&dynamic))
        })
    }

    fn pipeline(&self, choices: Choices) -> Pipeline {
        self.describe(choices, Stage::ALL, |info| self.gpu.graphics_from(info))
    }

    fn bind_buffers(&self, cb: vk::CommandBuffer) {
        let buffers = [self.positions.handle, self.weights.handle, self.weights.handle];
        raw!(self.gpu.cmd_bind_vertex_buffers(cb, 0, &buffers, &[16, 0, 0]));
    }

    fn bind_indices(&self, cb: vk::CommandBuffer, ty: IndexType, words: &[u32]) {
        raw!(self.gpu.cmd_bind_index_buffer(cb, self.gpu.buffer(words).handle, 0, ty));
    }

    #[track_caller]
    fn run(&self, pipeline: &Pipeline, findings: &[Expected], draw: impl Fn(vk::CommandBuffer)) {
        self.gpu.run(|c| {
            c.render(&self.target, |c| {
                c.bind(pipeline, &[]).raw(|cb| self.bind_buffers(cb)).raw(&draw)
            })
        });
        self.gpu.expect(findings);
    }

    /// `draw` is valid when given 0, and goes one too far when given 1.
    #[track_caller]
    fn twins(&self, pipeline: &Pipeline, finding: Expected, draw: impl Fn(vk::CommandBuffer, u32)) {
        self.run(pipeline, &[], |cb| draw(cb, 0));
        self.run(pipeline, &[finding], |cb| draw(cb, 1));
    }

    #[track_caller]
    fn direct_twins(&self, pipeline: &Pipeline) {
        let (gpu, command) = (self.gpu, "vkCmdDraw");
        self.twins(pipeline, fifth_vertex(command), |cb, more| {
            raw!(gpu.cmd_draw(cb, 3 + more, 2, 1, 0))
        });
        self.twins(pipeline, third_element(command), |cb, more| {
            raw!(gpu.cmd_draw(cb, 4, 1, 0, 1 + more))
        });
    }

    fn set_input(&self, cb: vk::CommandBuffer, divisor: u32) {
        let bindings = BINDINGS.map(|(binding, stride, by_instance)| {
            let one = vk::VertexInputBindingDescription2EXT::default().binding(binding);
            let one = one.stride(stride).input_rate(rate(by_instance));
            one.divisor(if by_instance { divisor } else { 1 })
        });
        let attributes = ATTRIBUTES.map(|(location, format, offset)| {
            let one = vk::VertexInputAttributeDescription2EXT::default().location(location);
            one.binding(location).format(format).offset(offset)
        });
        let api = self.gpu.load(ext::shader_object::Device::new);
        raw!(api.cmd_set_vertex_input(cb, &bindings, &attributes));
    }
}

fn shaders(flavour: Flavour) -> [Shader; 2] {
    [flavour.glsl(Stage::VERTEX, VERTEX), flavour.glsl(Stage::FRAGMENT, FRAGMENT)]
}

#[test]
fn vertices_and_instances_of_direct_draws_in_each_flavour() {
    for flavour in Flavour::ALL {
        let gpu = gpu!(Setup::default().vulkan(if flavour == Flavour::Bare { 0 } else { 3 }));
        let scene = Scene::new(&gpu);
        scene.direct_twins(
            &scene.pipeline(Choices { flavour: Some(flavour), ..Choices::default() }),
        );
    }
}

#[test]
fn a_finding_leads_to_the_input_and_the_draw_still_happens() {
    let gpu = gpu!();
    let scene = Scene::new(&gpu);
    let position = fifth_vertex("vkCmdDraw")
        .says("for `position` (location 0)")
        .says("shader.vert:7")
        .says("buffer \"Positions\" has 64 bytes, of which 48 are bound from offset 16")
        .says("vkCmdDraw 2 of");
    let weight = third_element("vkCmdDraw").says("shader.vert:8").says("vkCmdDraw 2 of");
    scene.run(&scene.pipeline(Choices::default()), &[position, weight], |cb| {
        raw!(gpu.cmd_draw(cb, 0, 9, 9, 9));
        raw!(gpu.cmd_draw(cb, 1, 1, 4, 2));
    });
    assert_eq!(gpu.pixels(&scene.target.image), [7]);
}

#[test]
fn indices_of_each_width_with_offsets_and_restarts() {
    let gpu = gpu!(BYTE_INDICES);
    let scene = Scene::new(&gpu);
    let (points, strips) = (Choices::default(), Choices { restarts: true, ..Choices::default() });
    let (points, strips) = (scene.pipeline(points), scene.pipeline(strips));
    let command = "vkCmdDrawIndexed";
    for (ty, bits) in [(IndexType::UINT8_EXT, 8), (IndexType::UINT16, 16), (IndexType::UINT32, 32)]
    {
        let restart = u32::MAX >> (32 - bits);
        let draw = |cb, indices: [u32; 8], count, offset| {
            let pack = |some: &[u32]| (0..).zip(some).map(|(at, index)| index << (at * bits)).sum();
            scene.bind_indices(cb, ty, &Vec::from_iter(indices.chunks(32 / bits).map(pack)));
            raw!(gpu.cmd_draw_indexed(cb, count, 1, 1, offset, 0));
        };
        scene.twins(&points, fifth_vertex(command), |cb, more| {
            draw(cb, [99, 0, 3 + more, 1, 99, 99, 99, 99], 3, 0)
        });
        scene.twins(&points, fifth_vertex(command), |cb, more| {
            draw(cb, [0, 50, 53 + more, 0, 0, 0, 0, 0], 2, -50)
        });
        let before = outside(command).says("vertex -1 fetches bytes -8..0");
        // The fault is only reported, and SwiftShader crashes when it fetches that vertex.
        if gpu.is_swiftshader() {
            skip("a fetch before the start of a vertex buffer");
        } else {
            scene.twins(&points, before, |cb, more| {
                draw(cb, [0, 53, 50 - more, 0, 0, 0, 0, 0], 2, -50)
            });
        }
        scene.twins(&strips, fifth_vertex(command), |cb, more| {
            draw(cb, [0, 0, 1, restart, 2, 3 + more, restart, restart], 7, 0)
        });
    }
}

#[test]
fn multi_draws() {
    let gpu = gpu!(MULTI_DRAW);
    let (scene, api) = (Scene::new(&gpu), gpu.load(ext::multi_draw::Device::new));
    let pipeline = scene.pipeline(Choices::default());
    scene.twins(&pipeline, fifth_vertex("vkCmdDrawMultiEXT"), |cb, more| {
        let draws = [[0, 2], [2, 2 + more]];
        raw!((api.fp().cmd_draw_multi_ext)(cb, 2, draws.as_ptr().cast(), 2, 0, 8))
    });
    scene.twins(&pipeline, fifth_vertex("vkCmdDrawMultiIndexedEXT"), |cb, more| {
        scene.bind_indices(cb, IndexType::UINT32, &[0, 1]);
        let (draws, draw) = ([[0, 2, 0], [0, 2, 2 + more]], api.fp().cmd_draw_multi_indexed_ext);
        raw!(draw(cb, 2, draws.as_ptr().cast(), 2, 0, 12, std::ptr::null()))
    });
}

#[test]
fn indirect_draws() {
    let gpu = gpu!(MULTI_DRAW_INDIRECT);
    let scene = Scene::new(&gpu);
    let pipeline = scene.pipeline(Choices::default());
    scene.twins(&pipeline, fifth_vertex("vkCmdDrawIndirect"), |cb, more| {
        let draws = gpu.buffer(&[9, 0, 9, 0, 4 + more, 2, 0, 0]);
        raw!(gpu.cmd_draw_indirect(cb, draws.handle, 0, 2, 16))
    });
    scene.twins(&pipeline, third_element("vkCmdDrawIndexedIndirect"), |cb, more| {
        scene.bind_indices(cb, IndexType::UINT32, &[3]);
        let draws = gpu.buffer(&[1, 2 + more, 0, 0, 0]);
        raw!(gpu.cmd_draw_indexed_indirect(cb, draws.handle, 0, 1, 0))
    });
}

#[test]
fn draws_with_a_count_in_memory() {
    let gpu = gpu!(DRAW_INDIRECT_COUNT, TRANSFORM_FEEDBACK);
    let (scene, api) = (Scene::new(&gpu), gpu.load(ext::transform_feedback::Device::new));
    let pipeline = scene.pipeline(Choices::default());
    let count = |count: u32| gpu.buffer(&[count]).handle;
    scene.twins(&pipeline, fifth_vertex("vkCmdDrawIndirectCount"), |cb, more| {
        let draws = gpu.buffer(&[4, 1, 0, 0, 1, 1, 4, 0]).handle;
        raw!(gpu.cmd_draw_indirect_count(cb, draws, 0, count(1 + more), 0, 2, 16))
    });
    scene.twins(&pipeline, fifth_vertex("vkCmdDrawIndexedIndirectCount"), |cb, more| {
        scene.bind_indices(cb, IndexType::UINT32, &[3]);
        let draws = gpu.buffer(&[1, 1, 0, 0, 0, 1, 1, 0, 1, 0]).handle;
        raw!(gpu.cmd_draw_indexed_indirect_count(cb, draws, 0, count(1 + more), 0, 2, 20))
    });
    scene.twins(&pipeline, fifth_vertex("vkCmdDrawIndirectByteCountEXT"), |cb, more| {
        raw!((api.fp().cmd_draw_indirect_byte_count_ext)(cb, 2, 0, count(48 + 12 * more), 0, 0, 12))
    });
}

#[test]
fn divisors_in_direct_and_indirect_draws() {
    let gpu = gpu!(DIVISORS, FIRST_INSTANCE);
    let scene = Scene::new(&gpu);
    // The divisor, the last draw that is valid, and the first that is not: instances and the first of them.
    for (divisor, draws) in [(3, [[6, 0], [7, 0]]), (3, [[3, 1], [4, 1]]), (0, [[9, 1], [1, 2]])] {
        let pipeline = scene.pipeline(Choices { divisor: Some(divisor), ..Choices::default() });
        let finding = |command| third_element(command).says(format!("a divisor of {divisor}"));
        scene.twins(&pipeline, finding("vkCmdDraw"), |cb, more| {
            let [instances, first] = draws[more as usize];
            raw!(gpu.cmd_draw(cb, 1, 1, 0, 0));
            raw!(gpu.cmd_draw(cb, 1, instances, 0, first))
        });
        scene.twins(&pipeline, finding("vkCmdDrawIndirect").omits("skipped"), |cb, more| {
            let [instances, first] = draws[more as usize];
            raw!(gpu.cmd_draw_indirect(cb, gpu.buffer(&[1, instances, 0, first]).handle, 0, 1, 0))
        });
        assert_eq!(gpu.pixels(&scene.target.image), [7]);
    }
}

#[test]
fn dynamic_sizes_and_strides() {
    let gpu = gpu!();
    let scene = Scene::new(&gpu);
    let dynamic = &[Dynamic::VERTEX_INPUT_BINDING_STRIDE];
    let pipeline = scene.pipeline(Choices { dynamic, ..Choices::default() });
    let draw = |cb, size, stride, vertices| {
        let buffers = [scene.positions.handle, scene.weights.handle, scene.weights.handle];
        let (sizes, strides) = (Some(&[size, 8, 8][..]), Some(&[stride, 4, 4][..]));
        raw!(gpu.cmd_bind_vertex_buffers2(cb, 0, &buffers, &[0; 3], sizes, strides));
        raw!(gpu.cmd_draw(cb, vertices, 1, 0, 0));
    };
    let short = |bytes| outside("vkCmdDraw").says(format!("fetches bytes {bytes} of binding 0"));
    // The last element need not have its padding.
    scene.twins(&pipeline, short("44..52"), |cb, more| draw(cb, 52 - u64::from(more), 20, 3));
    scene.twins(&pipeline, short("4..12"), |cb, more| draw(cb, 12 - u64::from(more), 0, 500));
}

#[test]
fn dynamic_vertex_input_takes_turns_with_static() {
    let gpu = gpu!(DYNAMIC_VERTEX_INPUT, DIVISORS);
    let scene = Scene::new(&gpu);
    let dynamic = Choices { dynamic: &[Dynamic::VERTEX_INPUT_EXT], ..Choices::default() };
    let (dynamic, fixed) = (scene.pipeline(dynamic), scene.pipeline(Choices::default()));
    scene.twins(&dynamic, third_element("vkCmdDraw").says("vkCmdDraw 2 of"), |cb, more| {
        scene.set_input(cb, 5);
        raw!(gpu.cmd_draw(cb, 4, 10, 0, 0));
        scene.set_input(cb, 2);
        raw!(gpu.cmd_draw(cb, 4, 4 + more, 0, 0));
        raw!(gpu.cmd_bind_pipeline(cb, fixed.bind_point, fixed.handle));
        raw!(gpu.cmd_draw(cb, 4, 2, 0, 0));
    });
}

#[test]
fn vertex_input_from_a_library() {
    let gpu = gpu!(PIPELINE_LIBRARIES);
    let scene = Scene::new(&gpu);
    let input = scene.describe(Choices::default(), Stage::empty(), |info| {
        let mut part =
            vk::GraphicsPipelineLibraryCreateInfoEXT::default().flags(Part::VERTEX_INPUT_INTERFACE);
        gpu.graphics_from(info.flags(Flags::LIBRARY_KHR).push_next(&mut part)).handle
    });
    let ([vertex, fragment], layout) = (shaders(Flavour::Lines), scene.layout);
    let parts = [
        link(&gpu, layout, Flags::LIBRARY_KHR, &[input]).handle,
        library(&gpu, layout, &scene.target, Part::PRE_RASTERIZATION_SHADERS, &[&vertex]),
        library(&gpu, layout, &scene.target, Part::FRAGMENT_SHADER, &[&fragment]),
        library(&gpu, layout, &scene.target, Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
    ];
    scene.direct_twins(&link(&gpu, layout, Flags::empty(), &parts));
}

#[test]
fn shader_objects() {
    let gpu = gpu!(SHADER_OBJECTS, DYNAMIC_RENDERING);
    let (scene, api) = (Scene::new(&gpu), gpu.load(ext::shader_object::Device::new));
    let objects = shaders(Flavour::Lines).map(|shader| {
        let next = if shader.stage == Stage::VERTEX { Stage::FRAGMENT } else { Stage::empty() };
        let (info, code) = (vk::ShaderCreateInfoEXT::default(), shader.bytes());
        let info = info.stage(shader.stage).next_stage(next).name(c"main").code(&code);
        let created =
            raw!(api.create_shaders(&[info.code_type(vk::ShaderCodeTypeEXT::SPIRV)], None));
        gpu.own(Ok(created.unwrap()[0]))
    });
    for (vertices, finding) in [(4, None), (5, Some(fifth_vertex("vkCmdDraw")))] {
        gpu.run(|c| {
            c.render(&scene.target.dynamic(), |c| {
                raw!(api.cmd_bind_shaders(c.handle, &[Stage::VERTEX, Stage::FRAGMENT], &objects));
                set_state(&api, c.handle, &scene.target);
                raw!(api.cmd_set_primitive_topology(c.handle, vk::PrimitiveTopology::POINT_LIST));
                scene.bind_buffers(c.handle);
                scene.set_input(c.handle, 1);
                c.draw(vertices)
            })
        });
        gpu.expect(finding.as_slice());
    }
}

#[test]
fn robustness_of_the_device_or_of_the_pipeline_makes_it_legal() {
    let gpu = gpu!(ROBUST_BUFFERS);
    let scene = Scene::new(&gpu);
    scene.run(&scene.pipeline(Choices::default()), &[], |cb| raw!(gpu.cmd_draw(cb, 5, 3, 0, 0)));

    let gpu = gpu!(PIPELINE_ROBUSTNESS);
    let scene = Scene::new(&gpu);
    let (none, on) = (
        vk::PipelineRobustnessCreateInfoEXT::default(),
        vk::PipelineRobustnessBufferBehaviorEXT::ROBUST_BUFFER_ACCESS,
    );
    let [inputs, others] = [none.vertex_inputs(on), none.storage_buffers(on)].map(|mut chosen| {
        scene.describe(Choices::default(), Stage::ALL, |info| {
            gpu.graphics_from(info.push_next(&mut chosen))
        })
    });
    scene.run(&inputs, &[], |cb| raw!(gpu.cmd_draw(cb, 5, 3, 0, 0)));
    scene.direct_twins(&others);
}

#[test]
fn a_null_buffer_has_no_end() {
    let gpu = gpu!(NULL_DESCRIPTORS);
    let scene = Scene::new(&gpu);
    scene.twins(&scene.pipeline(Choices::default()), third_element("vkCmdDraw"), |cb, more| {
        raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[vk::Buffer::null()], &[0]));
        raw!(gpu.cmd_draw(cb, 50, 2 + more, 0, 0));
    });
}

#[test]
fn each_draw_has_the_buffers_that_were_bound_last() {
    let gpu = gpu!(NULL_DESCRIPTORS, MULTI_DRAW);
    let (scene, api) = (Scene::new(&gpu), gpu.load(ext::multi_draw::Device::new));
    let dynamic = [Dynamic::VERTEX_INPUT_BINDING_STRIDE];
    let pipelines = [&dynamic[..], &[]]
        .map(|dynamic| scene.pipeline(Choices { dynamic, ..Choices::default() }));
    let (large, null, small) = (gpu.zeros(300).handle, vk::Buffer::null(), scene.positions.handle);
    for (more, findings) in [(0, &[][..]), (1, &[fifth_vertex("vkCmdDraw").says("vkCmdDraw 7 of")])]
    {
        let draws = gpu.secondary(Some(&scene.target), |c| {
            c.bind(&pipelines[0], &[]).raw(|cb| {
                let bind = |first, buffer, offset, size, stride| {
                    let (sizes, strides) = (Some(&[size][..]), Some(&[stride][..]));
                    raw!(gpu.cmd_bind_vertex_buffers2(
                        cb,
                        first,
                        &[buffer],
                        &[offset],
                        sizes,
                        strides
                    ))
                };
                bind(1, large, 0, 4, 0);
                // Nothing reads this one.
                bind(2, large, 0, 0, 0);
                for (buffer, size, stride, vertices) in [
                    (large, 1200, 12, 100),
                    (null, 0, 0, 50),
                    (large, 0, 12, 0),
                    (small, 12, 0, 70),
                    (small, 48, 12, 4),
                ] {
                    bind(0, buffer, 0, size, stride);
                    raw!(gpu.cmd_draw(cb, vertices, 3, 0, 1000));
                }
                raw!((api.fp().cmd_draw_multi_ext)(cb, 0, std::ptr::null(), 1, 0, 8));
                bind(0, large, 0, 1200, 300);
            });
            // Its own strides hold, and a bind without a size has the whole buffer.
            c.bind(&pipelines[1], &[]).raw(|cb| scene.bind_buffers(cb)).draw(4 + more)
        });
        let flags = vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS;
        gpu.run(|c| c.render_with(&scene.target, flags, |c| c.execute(&[&draws])));
        gpu.expect(findings);
    }
}

#[test]
fn a_vertex_buffer_that_is_bound_by_address() {
    use crate::by_address::{self, FLAGS, VERTICES};
    let gpu = gpu!(by_address::setup());
    let scene = Scene::new(&gpu);
    let bind: unsafe extern "system" fn(vk::CommandBuffer, u32, u32, *const u64) =
        gpu.command(c"vkCmdBindVertexBuffers3KHR");
    let info = [VERTICES, 0, 0, gpu.address(&scene.positions), 36, 0, FLAGS];
    let finding =
        outside("vkCmdDraw").says("vertex 3 fetches bytes 40..48").says("but 36 are bound");
    scene.twins(&scene.pipeline(Choices::default()), finding, |cb, more| {
        raw!(bind(cb, 0, 1, info.as_ptr()));
        raw!(gpu.cmd_draw(cb, 3 + more, 1, 0, 0))
    });
}
