//! Indirect draws of vertices, with and without indices and counts.

use vksan_tests::vk::{IndexType, ShaderStageFlags as Stage};
use vksan_tests::*;

use super::LOW_LIMITS;

/// Vertices `3n` to `3n + 2` cover pixel `n` of eight.
const VERTEX: &str = "#version 450
void main() {
    int corner = gl_VertexIndex % 3;
    gl_Position = vec4((gl_VertexIndex / 3 + corner * 0.5) / 4 - 1, corner == 1 ? 5 : -1, 0, 1);
}";
const FRAGMENT: &str = "#version 450
layout(location = 0) out uint colour; void main() { colour = 1; }";

const NOTHING: [usize; 0] = [];

/// A row of pixels that shows which draws have run.
pub struct Row<'g> {
    pub gpu: &'g Gpu,
    pub target: Target,
    pub pipeline: Pipeline,
}

/// A `VkDrawIndirectCommand` that covers `pixel`.
pub fn covering(pixel: u32, first_instance: u32) -> [u32; 4] {
    [3, 1, 3 * pixel, first_instance]
}

pub fn not_zero() -> Expected {
    error("VUID-VkDrawIndirectCommand-firstInstance-00501")
        .says("firstInstance is 1, but the feature drawIndirectFirstInstance is not enabled")
}

pub fn draw<'c, 'g>(c: &'c Commands<'g>, draws: &Buffer, offset: u64) -> &'c Commands<'g> {
    c.raw(|cb| raw!(c.gpu.cmd_draw_indirect(cb, draws.handle, offset, 1, 0)))
}

impl<'g> Row<'g> {
    pub fn new(gpu: &'g Gpu) -> Self {
        Self::with(gpu, gpu.target(8, 1), |info| gpu.graphics_from(info))
    }

    pub fn with(
        gpu: &'g Gpu,
        target: Target,
        create: impl FnOnce(vk::GraphicsPipelineCreateInfo) -> Pipeline,
    ) -> Self {
        let shaders = [(Stage::VERTEX, VERTEX), (Stage::FRAGMENT, FRAGMENT)]
            .map(|(stage, source)| Flavour::Bare.glsl(stage, source));
        let pipeline = gpu.describe_graphics(gpu.layout(&[]), &target, &shaders.each_ref(), create);
        Self { gpu, target, pipeline }
    }

    /// The pixels that are covered.
    pub fn covered(&self) -> Vec<usize> {
        let pixels = self.gpu.pixels(&self.target.image);
        (0..pixels.len()).filter(|&pixel| pixels[pixel] != 0).collect()
    }

    /// Runs a pass of `draw`, and returns what it covered.
    #[track_caller]
    pub fn run(&self, findings: &[Expected], draw: impl Fn(vk::CommandBuffer)) -> Vec<usize> {
        self.gpu.run(|c| c.render(&self.target, |c| c.bind(&self.pipeline, &[]).raw(&draw)));
        self.gpu.expect(findings);
        self.covered()
    }

    /// Binds the indices 0 to 5, after eight bytes.
    fn bind_indices(&self, cb: vk::CommandBuffer) {
        let indices = self.gpu.buffer(&[!0, !0, 1 << 16, 3 << 16 | 2, 5 << 16 | 4]);
        self.gpu.name(indices.handle, "Indices");
        raw!(self.gpu.cmd_bind_index_buffer(cb, indices.handle, 8, IndexType::UINT16));
    }
}

#[test]
fn a_first_instance_needs_its_feature_even_in_vulkan_1_0() {
    let gpu = gpu!(Setup::default().vulkan(0));
    if gpu.is_swiftshader() {
        return skip(super::ADDRESS_EXTENSION);
    }
    let (row, draws) = (Row::new(&gpu), gpu.zeros(6));
    for (first, findings, covered) in [(0, &[][..], &[2][..]), (1, &[not_zero()], &[])] {
        draws.write(1, &covering(2, first));
        // A single draw may have any stride.
        for stride in [0, 3, u32::MAX] {
            let draw = |cb| raw!(gpu.cmd_draw_indirect(cb, draws.handle, 4, 1, stride));
            assert_eq!(row.run(findings, draw), covered);
        }
        assert_eq!(draws.words()[1..5], covering(2, first));
    }

    if gpu.is_lavapipe_22() {
        return skip(super::INDEXED_DRAWS);
    }
    let indexed = error("VUID-VkDrawIndexedIndirectCommand-firstInstance-00554");
    for (first, findings, covered) in [(0, &[][..], &[1][..]), (1, &[indexed], &[])] {
        draws.write(0, &[3, 1, 3, 0, first]);
        let draw = |cb| {
            row.bind_indices(cb);
            raw!(gpu.cmd_draw_indexed_indirect(cb, draws.handle, 0, 1, 0))
        };
        assert_eq!(row.run(findings, draw), covered);
    }

    let gpu = gpu!(FIRST_INSTANCE);
    let (row, draws) = (Row::new(&gpu), gpu.buffer(&covering(2, 1)));
    assert_eq!(row.run(&[], |cb| raw!(gpu.cmd_draw_indirect(cb, draws.handle, 0, 1, 0))), [2]);
}

#[test]
fn only_the_bad_ones_of_many_padded_draws_are_skipped() {
    let gpu = gpu!(MULTI_DRAW_INDIRECT);
    let (row, count) = (Row::new(&gpu), gpu.limits.max_draw_indirect_count.min(300_000) as usize);
    // The padding is not a first instance, and the last draw has none.
    let mut words = [0, 0, 0, 0, 1, 1, 1].repeat(count);
    words.truncate(words.len() - 3);
    let draws = gpu.buffer(&[&[1], &words[..]].concat());
    gpu.name(draws.handle, "Draws");
    let place = |draw: usize, pixel, first| draws.write(1 + 7 * draw, &covering(pixel, first));
    let draw = |cb| raw!(gpu.cmd_draw_indirect(cb, draws.handle, 4, count as u32, 28));
    place(0, 0, 0);
    place(5_000, 1, 0);
    place(count - 1, 2, 0);
    assert_eq!(row.run(&[], draw), [0, 1, 2]);
    place(5_000, 1, 1);
    let finding = not_zero().says("command 5000 is at offset 140004 of buffer \"Draws\"");
    assert_eq!(row.run(&[finding.omits("more")], draw), [0, 2]);
    place(count - 1, 2, 1);
    assert_eq!(row.run(&[not_zero().says("and 1 more")], draw), [0]);
}

#[test]
fn each_of_many_commands_in_many_passes_is_named() {
    let gpu = gpu!();
    let (row, draws) = (Row::new(&gpu), gpu.zeros(4 * 3_000));
    let commands = gpu.record(|c| {
        c.bind(&row.pipeline, &[]).each([0..1, 1..1, 1..3_000], |c, some| {
            c.begin_label("Pass");
            c.render(&row.target, |c| c.each(some, |c, at| draw(c, &draws, 16 * at)));
            c.end_label().barrier()
        })
    });
    let bad = [0, 1, 1_777, 2_999];
    bad.iter().for_each(|at| draws.write(4 * at, &covering(0, 1)));
    draws.write(4 * 2_998, &covering(5, 0));
    gpu.finish(&[&commands]);
    let named = |at| not_zero().says(format!("vkCmdDrawIndirect {} of", at + 1)).says("in Pass");
    gpu.expect(&bad.map(named));
    assert_eq!(row.covered(), [5]);
}

#[test]
fn indices_stay_in_their_buffer_unless_robustness_2_is_on() {
    let past = error("VUID-VkDrawIndexedIndirectCommand-robustBufferAccess2-08798");
    let run = |row: &Row, [count, first]: [u32; 2], findings: &[Expected]| {
        row.run(findings, |cb| {
            row.bind_indices(cb);
            let draws = row.gpu.buffer(&[count, 1, first, 0, 0]);
            raw!(row.gpu.cmd_draw_indexed_indirect(cb, draws.handle, 0, 1, 0))
        })
    };
    let gpu = gpu!(ROBUST_BUFFERS, MAINTENANCE5);
    let row = Row::new(&gpu);
    assert_eq!(run(&row, [3, 3], &[]), [1]);
    let finding = (past.clone().says("reads indices 3..7, but 6 of 16 bits are bound"))
        .says("buffer \"Indices\" has 20 bytes, of which 12 are bound from offset 8");
    assert_eq!(run(&row, [4, 3], &[finding]), NOTHING);
    assert_eq!(run(&row, [3, u32::MAX], &[past.clone().says("4294967295..4294967298")]), NOTHING);

    let (api, indices) = (gpu.load(ash::khr::maintenance5::Device::new), gpu.buffer(&[0, 1, 2, 3]));
    for (size, findings, covered) in [(12, &[][..], &[0][..]), (8, &[past], &[])] {
        let draw = |cb| {
            raw!(api.cmd_bind_index_buffer2(cb, indices.handle, 0, size, IndexType::UINT32));
            raw!(gpu.cmd_draw_indexed_indirect(cb, gpu.buffer(&[3, 1, 0, 0, 0]).handle, 0, 1, 0))
        };
        assert_eq!(row.run(findings, draw), covered);
    }

    let gpu = gpu!(ROBUST_BUFFERS, ROBUST_BUFFERS2);
    assert_eq!(run(&Row::new(&gpu), [4, 3], &[]), [1]);
}

#[test]
fn a_divisor_may_need_a_first_instance_of_zero() {
    let setup = Setup::default().extensions(&[ash::khr::vertex_attribute_divisor::NAME]);
    let features = [feature::DIVISORS, feature::FIRST_INSTANCE, feature::DYNAMIC_VERTEX_INPUT];
    let gpu = gpu!(setup.features(&features));
    let limits = gpu.properties::<vk::PhysicalDeviceVertexAttributeDivisorPropertiesKHR>();
    if limits.supports_non_zero_first_instance != 0 {
        return skip("the limit that a draw with a divisor begins at instance zero");
    }
    let input_rate = vk::VertexInputRate::INSTANCE;
    for (is_dynamic, rule) in [(false, "pNext-09461"), (true, "None-09462")] {
        let row = Row::with(&gpu, gpu.target(8, 1), |info| {
            let divisors = [vk::VertexInputBindingDivisorDescriptionKHR { binding: 0, divisor: 2 }];
            let mut divisors = vk::PipelineVertexInputDivisorStateCreateInfoKHR::default()
                .vertex_binding_divisors(&divisors);
            let bindings =
                [vk::VertexInputBindingDescription { binding: 0, stride: 4, input_rate }];
            let input = vk::PipelineVertexInputStateCreateInfo::default();
            let input = input.vertex_binding_descriptions(&bindings).push_next(&mut divisors);
            let states = &[vk::DynamicState::VERTEX_INPUT_EXT][..is_dynamic.into()];
            let dynamic = vk::PipelineDynamicStateCreateInfo::default().dynamic_states(states);
            gpu.graphics_from(info.vertex_input_state(&input).dynamic_state(&dynamic))
        });
        let draws = |cb, first| {
            if is_dynamic {
                let binding = vk::VertexInputBindingDescription2EXT::default().divisor(2);
                let api = gpu.load(ash::ext::shader_object::Device::new);
                raw!(api.cmd_set_vertex_input(cb, &[binding.input_rate(input_rate)], &[]));
            }
            raw!(gpu.cmd_bind_vertex_buffers(cb, 0, &[gpu.zeros(4).handle], &[0]));
            row.bind_indices(cb);
            raw!(gpu.cmd_draw_indirect(cb, gpu.buffer(&covering(4, first)).handle, 0, 1, 0));
            raw!(gpu.cmd_draw_indexed_indirect(
                cb,
                gpu.buffer(&[3, 1, 0, 0, first]).handle,
                0,
                1,
                0
            ));
        };
        assert_eq!(row.run(&[], |cb| draws(cb, 0)), [0, 4]);
        let findings = ["VkDrawIndirectCommand", "VkDrawIndexedIndirectCommand"]
            .map(|structure| error(format!("VUID-{structure}-{rule}")).says("firstInstance is 1"));
        assert_eq!(row.run(&findings, |cb| draws(cb, 1)), NOTHING);
    }
}

#[test]
fn a_count_decides_which_draws_are_judged_and_is_cut_to_the_maximum() {
    let gpu = gpu!(DRAW_INDIRECT_COUNT);
    let row = Row::new(&gpu);
    let draws = gpu.buffer([covering(0, 0), covering(1, 0), covering(2, 1)].as_flattened());
    let counts = gpu.buffer(&[9, 9, 0]);
    gpu.name(counts.handle, "Counts");
    let run = |count, most, findings: &[Expected]| {
        counts.write(2, &[count]);
        let (draws, counts) = (draws.handle, counts.handle);
        row.run(findings, |cb| raw!(gpu.cmd_draw_indirect_count(cb, draws, 0, counts, 8, most, 16)))
    };
    assert_eq!(run(0, 3, &[]), NOTHING);
    assert_eq!(run(2, 3, &[]), [0, 1]);
    assert_eq!(run(3, 3, &[not_zero().says("vkCmdDrawIndirectCount 1 of")]), [0, 1]);
    assert_eq!(run(1, 1, &[]), [0]);
    let cut = warning("VKSAN-indirect")
        .says("the count is 2, but only 1 can be drawn")
        .says("offset 8 of buffer \"Counts\"");
    assert_eq!(run(2, 1, &[cut]), [0]);
    assert_eq!(counts.words(), [9, 9, 2]);
}

#[test]
fn a_count_has_the_limit_of_the_device() {
    in_own_process(LOW_LIMITS, || {
        let gpu = gpu!(Setup::default().disguised().features(&[feature::DRAW_INDIRECT_COUNT]));
        if gpu.is_lavapipe_22() {
            return skip(super::INDEXED_DRAWS);
        }
        let row = Row::new(&gpu);
        let plain = gpu.buffer([0, 1, 2, 3, 4].map(|pixel| covering(pixel, 0)).as_flattened());
        let indexed =
            gpu.buffer([0, 3, 6, 9, 12].map(|offset| [3, 1, 0, offset, 0]).as_flattened());
        for count in [4, 5] {
            let counts = gpu.buffer(&[count]).handle;
            let past = |command| {
                let finding = error(format!("VUID-{command}-countBuffer-02717"));
                (count > 4).then(|| finding.says("is 5, but maxDrawIndirectCount is 4"))
            };
            let draw =
                |cb| raw!(gpu.cmd_draw_indirect_count(cb, plain.handle, 0, counts, 0, 5, 16));
            assert_eq!(row.run(past("vkCmdDrawIndirectCount").as_slice(), draw), [0, 1, 2, 3]);
            let draw = |cb| {
                row.bind_indices(cb);
                raw!(gpu.cmd_draw_indexed_indirect_count(cb, indexed.handle, 0, counts, 0, 5, 20))
            };
            let finding = past("vkCmdDrawIndexedIndirectCount");
            assert_eq!(row.run(finding.as_slice(), draw), [0, 1, 2, 3]);
        }
    });
}

#[test]
fn without_safe_mode_a_bad_draw_is_reported_and_happens() {
    let gpu = gpu!(Setup::default().setting(Setting::flag("safe_mode", false)));
    let (row, draws) = (Row::new(&gpu), gpu.buffer(&covering(6, 1)));
    let draw = |cb| raw!(gpu.cmd_draw_indirect(cb, draws.handle, 0, 1, 0));
    assert_eq!(row.run(&[not_zero().omits("skipped")], draw), [6]);
}

#[test]
fn the_older_mesh_draw_has_a_limit_on_tasks_and_on_its_count() {
    in_own_process(super::LOW_LIMITS, || {
        // The draw is a disguise, which core validation would see through.
        let setup = Setup::default().layers(Layers::Vksan).disguised();
        let setup = setup.features(&[feature::MULTI_DRAW_INDIRECT, feature::DRAW_INDIRECT_COUNT]);
        let gpu = gpu!(setup.extensions(&[vk::NV_MESH_SHADER_NAME]));
        let (row, api) = (Row::new(&gpu), gpu.load(ash::nv::mesh_shader::Device::new));
        let run = |tasks, findings: &[Expected]| {
            let draws = gpu.buffer(&[tasks, 1, 3, 0]);
            row.run(findings, |cb| {
                raw!(api.cmd_draw_mesh_tasks_indirect(cb, draws.handle, 0, 2, 8))
            })
        };
        assert_eq!(run(3, &[]), [1]);
        let finding = error("VUID-VkDrawMeshTasksIndirectCommandNV-taskCount-02175");
        assert_eq!(
            run(4, &[finding.says("taskCount is 4, but maxDrawMeshTasksCount is 3")]),
            NOTHING
        );

        let past = error("VUID-vkCmdDrawMeshTasksIndirectCountNV-countBuffer-02717");
        for (count, findings) in [(4, &[][..]), (5, &[past])] {
            let draws = gpu.buffer(&[3, 1, 3, 0, 0, 0, 0, 0, 0, 0]).handle;
            let counts = gpu.buffer(&[count]).handle;
            let draw =
                |cb| raw!(api.cmd_draw_mesh_tasks_indirect_count(cb, draws, 0, counts, 0, 5, 8));
            assert_eq!(row.run(findings, draw), [1]);
        }
    });
}

#[test]
fn the_one_draw_of_a_count_must_be_in_its_buffer() {
    // Core validation judges `maxDrawCount`, whatever the count turns out to be.
    let gpu =
        gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::DRAW_INDIRECT_COUNT]));
    let (row, draws) =
        (Row::new(&gpu), gpu.buffer([covering(0, 0), covering(1, 0)].as_flattened()));
    let run = |offset, count, most, findings: &[Expected]| {
        let counts = gpu.buffer(&[count]).handle;
        row.run(findings, |cb| {
            raw!(gpu.cmd_draw_indirect_count(cb, draws.handle, offset, counts, 0, most, 16))
        })
    };
    let past = |says| [error("VUID-vkCmdDrawIndirectCount-maxDrawCount-03111").says(says)];
    assert_eq!(run(16, 1, 1, &[]), [1]);
    assert_eq!(run(20, 0, 1, &[]), NOTHING);
    assert_eq!(run(20, 1, 1, &past("only 0 fit")), NOTHING);
    assert_eq!(run(16, 2, 2, &past("only 1 fit")), [1]);
    assert_eq!(run(0, 1, 0, &[warning("VKSAN-indirect")]), NOTHING);
}
