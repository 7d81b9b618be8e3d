//! Indirect mesh draws and traces, on a device that seems to allow 64 workgroups or rays in all.

use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::{GraphicsPipelineLibraryFlagsEXT as Part, ShaderStageFlags as Stage};
use vksan_tests::*;

use super::LOW_LIMITS;
use crate::addresses::halves;
use crate::pipeline_libraries::{library, link};
use crate::probe::*;
use crate::{ray_tracing, shader_objects};

const MESH: &str = "\n#extension GL_EXT_mesh_shader : require
layout(max_vertices = 1, max_primitives = 1, points) out;
void main() { atomicAdd(result.v[0], 1); SetMeshOutputsEXT(0, 0); }";
const TASK: &str = "\n#extension GL_EXT_mesh_shader : require
void main() { EmitMeshTasksEXT(1, 1, 1); }";
const RAYS: &str = "\n#extension GL_EXT_ray_tracing : require
void main() { atomicAdd(result.v[0], 1); }";

/// How many invocations `record` ran.
#[track_caller]
fn invocations(
    probe: &Probe,
    findings: &[Expected],
    record: impl for<'c, 'g> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
) -> u32 {
    probe.result.write(0, &[0]);
    probe.gpu.run(record);
    probe.gpu.expect(findings);
    probe.result.words()[0]
}

/// Takes each count, and their product, to its limit and one further. `run` gives the invocations.
#[track_caller]
fn each_limit(ids: [String; 4], limits: [u32; 3], run: impl Fn([u32; 3], &[Expected]) -> u32) {
    for (axis, most) in limits.into_iter().enumerate() {
        let mut counts = [0; 3];
        counts[axis] = most;
        run(counts, &[]);
        counts[axis] += 1;
        let finding = error(&ids[axis]).says(format!("is {}, but", most + 1));
        run(counts, &[finding.says(format!("[{axis}] is {most}"))]);
    }
    assert_eq!(run([8, 4, 2], &[]), 64);
    assert_eq!(run([13, 1, 5], &[error(&ids[3]).says("13 × 1 × 5 = 65, but").says("is 64")]), 0);
    assert_eq!(run([1 << 15, 1 << 15, 4], &[error(&ids[3]).says("= 4294967296")]), 0);
}

#[test]
fn mesh_draws_with_and_without_a_task_shader() {
    in_own_process(LOW_LIMITS, || {
        let features = [feature::MESH, feature::DRAW_INDIRECT_COUNT];
        let gpu = gpu!(Setup::default().disguised().features(&features));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1));
        let api = gpu.load(ext::mesh_shader::Device::new);
        let limits = gpu.properties::<vk::PhysicalDeviceMeshShaderPropertiesEXT>();
        let (task, mesh) = (shader(Stage::TASK_EXT, TASK), shader(Stage::MESH_EXT, MESH));
        for (shaders, first, limits) in [
            (&[&task, &mesh][..], 7322, limits.max_task_work_group_count),
            (&[&mesh], 7326, limits.max_mesh_work_group_count),
        ] {
            let pipeline = gpu.graphics(probe.layout, &target, shaders);
            let run = |findings: &[Expected], draw: &dyn Fn(vk::CommandBuffer)| {
                invocations(&probe, findings, |c| {
                    c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).raw(draw))
                })
            };
            let id = |at| format!("VUID-VkDrawMeshTasksIndirectCommandEXT-TaskEXT-0{}", first + at);
            each_limit([0, 1, 2, 3].map(id), limits, |counts, findings| {
                let draws = gpu.buffer(&counts).handle;
                run(findings, &|cb| raw!(api.cmd_draw_mesh_tasks_indirect(cb, draws, 0, 1, 0)))
            });

            let past = error("VUID-vkCmdDrawMeshTasksIndirectCountEXT-countBuffer-02717");
            for (count, findings) in [(4, &[][..]), (5, &[past])] {
                let (draws, counts) = (gpu.buffer(&[1; 19]).handle, gpu.buffer(&[count]).handle);
                let draw = |cb| {
                    raw!(api.cmd_draw_mesh_tasks_indirect_count(cb, draws, 0, counts, 0, 5, 16))
                };
                assert_eq!(run(findings, &draw), 4);
            }
        }
    });
}

#[test]
fn a_task_shader_in_a_library_or_an_object_decides_the_rule() {
    in_own_process(LOW_LIMITS, || {
        use feature::{DYNAMIC_RENDERING, PIPELINE_LIBRARIES, SHADER_OBJECTS};
        let features = [feature::MESH, PIPELINE_LIBRARIES, SHADER_OBJECTS, DYNAMIC_RENDERING];
        let gpu = gpu!(Setup::default().disguised().features(&features));
        let (probe, target) = (Probe::new(&gpu), gpu.target(1, 1).dynamic());
        let (api, objects) =
            (gpu.load(ext::mesh_shader::Device::new), gpu.load(ext::shader_object::Device::new));
        let twins = |number: &str, bind: &dyn Fn(&Commands)| {
            let past = error(format!("VUID-VkDrawMeshTasksIndirectCommandEXT-TaskEXT-{number}"));
            for (groups, findings, expected) in [([8, 8, 1], &[][..], 64), ([13, 5, 1], &[past], 0)]
            {
                let draws = gpu.buffer(&groups).handle;
                let draw = |cb| raw!(api.cmd_draw_mesh_tasks_indirect(cb, draws, 0, 1, 0));
                let counted = invocations(&probe, findings, |c| {
                    c.render(&target, |c| c.raw(|_| bind(c)).raw(draw))
                });
                assert_eq!(counted, expected);
            }
        };
        let (task, mesh) = (shader(Stage::TASK_EXT, TASK), shader(Stage::MESH_EXT, MESH));
        let part = |part, shaders: &[&Shader]| library(&gpu, probe.layout, &target, part, shaders);
        let parts = [
            part(Part::PRE_RASTERIZATION_SHADERS, &[&task, &mesh]),
            part(Part::FRAGMENT_SHADER | Part::FRAGMENT_OUTPUT_INTERFACE, &[]),
        ];
        let linked = link(&gpu, probe.layout, Default::default(), &parts);
        twins("07325", &|c| _ = c.bind(&linked, &[&probe.set]));

        let none = vk::ShaderEXT::null();
        let both = shader_objects::compile(&probe, Default::default(), &[task, mesh.clone()]);
        let alone =
            shader_objects::compile(&probe, vk::ShaderCreateFlagsEXT::NO_TASK_SHADER, &[mesh]);
        for (number, [task, mesh]) in [("07325", [both[0], both[1]]), ("07329", [none, alone[0]])] {
            twins(number, &|c| {
                let stages = [Stage::VERTEX, Stage::FRAGMENT, Stage::TASK_EXT, Stage::MESH_EXT];
                raw!(objects.cmd_bind_shaders(c.handle, &stages, &[none, none, task, mesh]));
                set_plain_state(&objects, c.handle, &target);
                c.through(vk::PipelineBindPoint::GRAPHICS, probe.layout).sets(
                    0,
                    &[&probe.set],
                    &[],
                );
            });
        }
    });
}

/// A pipeline that counts its rays.
struct Tracer<'g> {
    probe: Probe<'g>,
    pipeline: Pipeline,
    table: Buffer,
}

impl<'g> Tracer<'g> {
    fn setup() -> Setup {
        ray_tracing::setup().features(&[feature::RAY_TRACING_INDIRECT2])
    }

    fn new(gpu: &'g Gpu) -> Self {
        let (probe, groups) = (Probe::new(gpu), ray_tracing::groups());
        let pipeline = gpu.with_stages(&[&shader(Stage::RAYGEN_KHR, RAYS)], |stages| {
            let info = vk::RayTracingPipelineCreateInfoKHR::default().stages(stages);
            ray_tracing::create(&probe, Default::default(), info.groups(&groups[..1]))
        });
        let table = gpu.buffer_for(vk::BufferUsageFlags::SHADER_BINDING_TABLE_KHR, &[0; 64]);
        let api = gpu.load(khr::ray_tracing_pipeline::Device::new);
        let handle = raw!(api.get_ray_tracing_shader_group_handles(pipeline.handle, 0, 1, 32));
        table.write_bytes(0, &handle.unwrap());
        gpu.name(table.handle, "Table");
        Self { probe, pipeline, table }
    }

    /// The regions of a command that has only a ray generation record.
    fn regions(&self) -> [u64; 11] {
        [self.probe.gpu.address(&self.table), 64, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    }

    #[track_caller]
    fn run(&self, findings: &[Expected], trace: impl Fn(vk::CommandBuffer)) -> u32 {
        invocations(&self.probe, findings, |c| {
            c.bind(&self.pipeline, &[&self.probe.set]).raw(trace)
        })
    }

    #[track_caller]
    fn run2(&self, regions: [u64; 11], counts: [u32; 3], findings: &[Expected]) -> u32 {
        let gpu = self.probe.gpu;
        let words = regions.iter().flat_map(|&value| halves(value)).chain(counts).chain([0]);
        let command = gpu.address(&gpu.buffer(&Vec::from_iter(words)));
        let api = gpu.load(khr::ray_tracing_maintenance1::Device::new);
        self.run(findings, |cb| raw!(api.cmd_trace_rays_indirect2(cb, command)))
    }
}

#[test]
fn the_size_of_both_kinds_of_trace() {
    in_own_process(LOW_LIMITS, || {
        let gpu = gpu!(Tracer::setup().disguised());
        let (tracer, api) = (Tracer::new(&gpu), gpu.load(khr::ray_tracing_pipeline::Device::new));
        let vk::PhysicalDeviceLimits {
            max_compute_work_group_count: groups,
            max_compute_work_group_size: size,
            ..
        } = gpu.limits;
        let limits = [0, 1, 2].map(|axis| groups[axis] * size[axis]);
        let ids = |structure| {
            ["width-03638", "height-03639", "depth-03640", "width-03641"]
                .map(|rule| format!("VUID-{structure}-{rule}"))
        };
        each_limit(ids("VkTraceRaysIndirectCommandKHR"), limits, |counts, findings| {
            let (none, command) = (Default::default(), gpu.address(&gpu.buffer(&counts)));
            let device_address = tracer.regions()[0];
            let own = vk::StridedDeviceAddressRegionKHR { device_address, stride: 64, size: 64 };
            tracer.run(findings, |cb| {
                raw!(api.cmd_trace_rays_indirect(cb, &own, &none, &none, &none, command))
            })
        });
        each_limit(ids("VkTraceRaysIndirectCommand2KHR"), limits, |counts, findings| {
            tracer.run2(tracer.regions(), counts, findings)
        });
    });
}

#[test]
fn the_tables_of_a_trace() {
    let gpu = gpu!(Tracer::setup());
    let tracer = Tracer::new(&gpu);
    let limits = gpu.properties::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>();
    let (table, other) = (gpu.address(&tracer.table), gpu.address(&gpu.zeros(64)));
    let (base, step) = (limits.shader_group_base_alignment, limits.shader_group_handle_alignment);
    let [base, step, most] = [base, step, limits.max_shader_group_stride].map(u64::from);
    let id = |rule| error(format!("VUID-VkTraceRaysIndirectCommand2KHR-{rule}"));
    for (at, member, known_as, [usage, aligned], strides) in [
        (0, "raygenShaderRecord", "pRayGen", ["03681", "03682"], None),
        (2, "missShaderBindingTable", "pMiss", ["03684", "03685"], Some(["03686", "04029"])),
        (5, "hitShaderBindingTable", "pHit", ["03688", "03689"], Some(["03690", "04035"])),
        (
            8,
            "callableShaderBindingTable",
            "pCallable",
            ["03692", "03693"],
            Some(["03694", "04041"]),
        ),
    ] {
        let run = |address, stride, finding: Option<Expected>| {
            let mut regions = tracer.regions();
            regions[at..at + 3].copy_from_slice(&[address, 64, stride]);
            let rays = tracer.run2(regions, [3, 1, 1], finding.as_slice());
            assert_eq!(rays, if finding.is_some() { 0 } else { 3 });
        };
        let of_table = |number| id(format!("{known_as}ShaderBindingTable-{number}"));
        run(table, 0, None);
        run(0, 0, Some(id(format!("{member}Address-parameter")).says("0x0 is in no live buffer")));
        run(other, 0, Some(of_table(usage).says("without VK_BUFFER_USAGE_SHADER_BINDING_TABLE")));
        let offset = format!("offset {} of buffer \"Table\"", base / 2);
        run(table + base / 2, 0, Some(of_table(aligned).says(offset)));
        if let Some([uneven, large]) = strides.map(|all| all.map(|one| id(format!("stride-{one}"))))
        {
            run(table + base, most, None);
            run(table, step / 2, Some(uneven));
            run(table, most + step, Some(large.says(format!("{member}Stride {}", most + step))));
        }
    }
}
