//! Every ray-tracing stage and trace command, with libraries and deferred creation.

use vksan_tests::ash::khr::deferred_host_operations;
use vksan_tests::ash::khr::{ray_tracing_maintenance1, ray_tracing_pipeline};
use vksan_tests::vk::BufferUsageFlags as Usage;
use vksan_tests::vk::{RayTracingShaderGroupTypeKHR as Group, ShaderStageFlags as Stage};
use vksan_tests::*;

use crate::addresses::halves;
use crate::findings::*;
use crate::probe::*;

const TRACE: During = during("vkCmdTraceRaysKHR");

/// Each stage's `main`, which reads first. Launch 1 hits a box, misses it, and calls a callable.
const STAGES: [(Stage, &str, &str); 6] = [
    (
        Stage::RAYGEN_KHR,
        "layout(binding = 2) uniform accelerationStructureEXT scene;
        layout(location = 0) rayPayloadEXT uint payload;
        layout(location = 0) callableDataEXT uint argument;",
        "if (gl_LaunchIDEXT.x == 0) return;
        traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(0.5, 0.5, -1), 0, vec3(0, 0, 1), 9, 0);
        traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(0.5, 0.5, -1), 0, vec3(0, 0, -1), 9, 0);
        executeCallableEXT(0, 0);",
    ),
    (Stage::MISS_KHR, "", ""),
    (Stage::CALLABLE_KHR, "", ""),
    (Stage::INTERSECTION_KHR, "", "reportIntersectionEXT(1, 0);"),
    (Stage::ANY_HIT_KHR, "", "terminateRayEXT;"),
    (Stage::CLOSEST_HIT_KHR, "", ""),
];

pub fn setup() -> Setup {
    use feature::*;
    Setup::default().features(&[ACCELERATION_STRUCTURES, RAY_TRACING, DEVICE_ADDRESS])
}

/// All stages. The one whose place in [`STAGES`] is `p.j` acts like the reader.
pub fn shaders(flavour: Flavour) -> Vec<Shader> {
    shaders_doing(flavour, "result.v[0] = data.v[p.i];")
}

fn shaders_doing(flavour: Flavour, statement: &str) -> Vec<Shader> {
    let stages = STAGES.iter().enumerate().map(|(place, &(stage, globals, rest))| {
        let body = format!(
            "\n#extension GL_EXT_ray_tracing : require
            #extension GL_EXT_debug_printf : enable
            {globals}
            void main() {{
                if (p.j == {place} && gl_LaunchIDEXT.x == 1) {statement}
                {rest}
            }}"
        );
        flavour.glsl(stage, &source(stage, &body))
    });
    stages.collect()
}

/// The ray generation, miss, callable and hit groups of [`STAGES`].
pub fn groups() -> [vk::RayTracingShaderGroupCreateInfoKHR<'static>; 4] {
    let none = vk::SHADER_UNUSED_KHR;
    let group = vk::RayTracingShaderGroupCreateInfoKHR::default().general_shader(none);
    let general = group.intersection_shader(none).any_hit_shader(none).closest_hit_shader(none);
    let hit = group
        .ty(Group::PROCEDURAL_HIT_GROUP)
        .intersection_shader(3)
        .any_hit_shader(4)
        .closest_hit_shader(5);
    [general.general_shader(0), general.general_shader(1), general.general_shader(2), hit]
}

/// A structure of one unit box.
pub fn unit_box(gpu: &Gpu) -> Structure {
    let (_, corners) = gpu.build_input(&[0.0, 0.0, 0.0, 1.0, 1.0, 1.0].map(f32::to_bits));
    gpu.structure(&[Geometry::boxes(corners, 24, 1)])
}

/// A probe whose binding 2 is a scene of one unit box.
pub fn probe_with_scene(gpu: &Gpu) -> Probe<'_> {
    let (_, instance) = gpu.build_input(&Geometry::instance(unit_box(gpu).address, [0.0; 3]));
    let probe = Probe::with(
        gpu,
        &[storage(0), Binding::new(2, vk::DescriptorType::ACCELERATION_STRUCTURE_KHR)],
    );
    probe.bind_range(0, 16);
    gpu.write_structure(&probe.set, 2, &gpu.structure(&[Geometry::instances(instance, false, 1)]));
    probe
}

pub fn create(
    probe: &Probe,
    deferred: vk::DeferredOperationKHR,
    info: vk::RayTracingPipelineCreateInfoKHR,
) -> Pipeline {
    let gpu = probe.gpu;
    let interface =
        vk::RayTracingPipelineInterfaceCreateInfoKHR::default().max_pipeline_ray_payload_size(4);
    let info = info
        .layout(probe.layout.handle)
        .max_pipeline_ray_recursion_depth(1)
        .library_interface(&interface);
    // Not ash's wrapper, which reads the handle before a deferred operation has written it.
    let create = gpu.load(ray_tracing_pipeline::Device::new).fp().create_ray_tracing_pipelines_khr;
    let mut handle = vk::Pipeline::null();
    let mut result = raw!(create(
        gpu.handle(),
        deferred,
        Default::default(),
        1,
        &info,
        std::ptr::null(),
        &mut handle
    ));
    if deferred != Default::default() {
        let api = gpu.load(deferred_host_operations::Device::new);
        while raw!(api.get_deferred_operation_result(deferred)) == Err(vk::Result::NOT_READY) {
            let _ = raw!(api.deferred_operation_join(deferred));
        }
        if [vk::Result::OPERATION_DEFERRED_KHR, vk::Result::OPERATION_NOT_DEFERRED_KHR]
            .contains(&result)
        {
            result = vk::Result::SUCCESS;
        }
    }
    let handle = gpu.own(result.result_with_success(handle));
    Pipeline { handle, layout: probe.layout, bind_point: vk::PipelineBindPoint::RAY_TRACING_KHR }
}

fn whole(probe: &Probe, flavour: Flavour, deferred: vk::DeferredOperationKHR) -> Pipeline {
    whole_of(probe, &shaders(flavour), deferred)
}

pub fn whole_of(probe: &Probe, shaders: &[Shader], deferred: vk::DeferredOperationKHR) -> Pipeline {
    probe.gpu.with_stages(&Vec::from_iter(shaders), |stages| {
        create(
            probe,
            deferred,
            vk::RayTracingPipelineCreateInfoKHR::default().stages(stages).groups(&groups()),
        )
    })
}

/// The shader binding table of each of the [`groups`].
pub fn tables(gpu: &Gpu, pipeline: &Pipeline) -> [vk::StridedDeviceAddressRegionKHR; 4] {
    [0, 1, 2, 3].map(|group| table(gpu, pipeline, group))
}

pub fn table(gpu: &Gpu, pipeline: &Pipeline, group: u32) -> vk::StridedDeviceAddressRegionKHR {
    let size = gpu
        .properties::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>()
        .shader_group_handle_size;
    let api = gpu.load(ray_tracing_pipeline::Device::new);
    let table = gpu.buffer_for(Usage::SHADER_BINDING_TABLE_KHR, &[0; 64]);
    let handle =
        raw!(api.get_ray_tracing_shader_group_handles(pipeline.handle, group, 1, size as usize));
    table.write_bytes(0, &handle.unwrap());
    vk::StridedDeviceAddressRegionKHR { device_address: gpu.address(&table), stride: 64, size: 64 }
}

/// The words of a `VkTraceRaysIndirectCommand2KHR` with the [`tables`] of `pipeline`.
pub fn indirect_trace(gpu: &Gpu, pipeline: &Pipeline, rays: [u32; 3]) -> Vec<u32> {
    let [generation, miss, callable, hit] = tables(gpu, pipeline);
    let regions =
        [miss, hit, callable].map(|table| [table.device_address, table.size, table.stride]);
    let wide = [&[generation.device_address, generation.size], regions.as_flattened()].concat();
    wide.into_iter().flat_map(halves).chain(rays).collect()
}

#[track_caller]
fn every_stage_is_checked(probe: &Probe, pipeline: &Pipeline) {
    let api = probe.gpu.load(ray_tracing_pipeline::Device::new);
    let [generation, miss, callable, hit] = tables(probe.gpu, pipeline);
    for (place, (stage, ..)) in (0..).zip(STAGES) {
        println!("{stage:?}");
        probe.twins(TRACE.overrun().says("ray launch (1, 0, 0)").omits("more"), |c, index| {
            c.bind(pipeline, &[&probe.set]).push(&[index, place]);
            c.raw(|cb| raw!(api.cmd_trace_rays(cb, &generation, &miss, &hit, &callable, 2, 1, 1)))
        });
    }
}

#[test]
fn each_stage_in_each_flavour() {
    let gpu = gpu!(setup());
    let probe = probe_with_scene(&gpu);
    for flavour in Flavour::ALL {
        println!("{flavour:?}");
        every_stage_is_checked(&probe, &whole(&probe, flavour, Default::default()));
    }
}

#[test]
fn printf_in_each_stage() {
    let gpu = gpu!(setup().hearing_info());
    let (probe, api) = (probe_with_scene(&gpu), gpu.load(ray_tracing_pipeline::Device::new));
    let shaders = shaders_doing(Flavour::Lines, r#"debugPrintfEXT("stage %d", p.j);"#);
    let pipeline = whole_of(&probe, &shaders, Default::default());
    let [generation, miss, callable, hit] = tables(&gpu, &pipeline);
    for place in 0..STAGES.len() as u32 {
        gpu.run(|c| {
            c.bind(&pipeline, &[&probe.set]).push(&[0, place]);
            c.raw(|cb| raw!(api.cmd_trace_rays(cb, &generation, &miss, &hit, &callable, 2, 1, 1)))
        });
        assert_eq!(gpu.lines(), [format!("stage {place}")]);
    }
}

#[test]
fn a_pipeline_whose_creation_is_deferred() {
    // `unique_handles` changes core validation for every instance of a process.
    in_own_process(&[], || {
        // With its own handles, core validation 1.4.341 loses a pipeline that the driver did not defer.
        let gpu = gpu!(setup().setting(Setting::flag("unique_handles", false).of(KHRONOS)));
        let probe = probe_with_scene(&gpu);
        let deferred = gpu.own(raw!(
            gpu.load(deferred_host_operations::Device::new).create_deferred_operation(None)
        ));
        every_stage_is_checked(&probe, &whole(&probe, Flavour::Lines, deferred));
    });
}

#[test]
fn a_pipeline_that_takes_all_but_one_stage_from_a_library() {
    let gpu = gpu!(setup());
    let probe = probe_with_scene(&gpu);
    let [generation, miss, callable, hit] = groups();
    let hit = hit.intersection_shader(2).any_hit_shader(3).closest_hit_shader(4);
    let (info, rest) = (
        vk::RayTracingPipelineCreateInfoKHR::default(),
        [miss.general_shader(0), callable.general_shader(1), hit],
    );
    let pipeline = gpu.with_stages(&Vec::from_iter(&shaders(Flavour::Lines)), |stages| {
        let library =
            info.flags(vk::PipelineCreateFlags::LIBRARY_KHR).stages(&stages[1..]).groups(&rest);
        let libraries = [create(&probe, Default::default(), library).handle];
        let libraries = vk::PipelineLibraryCreateInfoKHR::default().libraries(&libraries);
        create(
            &probe,
            Default::default(),
            info.stages(&stages[..1]).groups(&[generation]).library_info(&libraries),
        )
    });
    every_stage_is_checked(&probe, &pipeline);
}

#[test]
fn both_indirect_traces() {
    let gpu = gpu!(setup().features(&[feature::RAY_TRACING_INDIRECT2]));
    let probe = probe_with_scene(&gpu);
    let pipeline = whole(&probe, Flavour::Lines, Default::default());
    let [generation, miss, callable, hit] = tables(&gpu, &pipeline);
    let words = [indirect_trace(&gpu, &pipeline, [2, 1, 1]), vec![0]].concat();
    let (command, size) = (gpu.address(&gpu.buffer(&words)), gpu.address(&gpu.buffer(&[2, 1, 1])));

    let api = gpu.load(ray_tracing_pipeline::Device::new);
    probe.twins(during("vkCmdTraceRaysIndirectKHR").overrun(), |c, index| {
        c.bind(&pipeline, &[&probe.set]).push(&[index, 1]);
        c.raw(|cb| raw!(api.cmd_trace_rays_indirect(cb, &generation, &miss, &hit, &callable, size)))
    });
    let api = gpu.load(ray_tracing_maintenance1::Device::new);
    probe.twins(during("vkCmdTraceRaysIndirect2KHR").overrun(), |c, index| {
        c.bind(&pipeline, &[&probe.set])
            .push(&[index, 1])
            .raw(|cb| raw!(api.cmd_trace_rays_indirect2(cb, command)))
    });
}

#[test]
fn a_dispatch_after_a_build_needs_no_second_bind() {
    let gpu = gpu!(setup());
    let probe = Probe::new(&gpu);
    let (_, corners) = gpu.build_input(&[0.0, 0.0, 0.0, 1.0, 1.0, 1.0].map(f32::to_bits));
    let build = gpu.plan_build(&[Geometry::boxes(corners, 24, 1)]);
    probe.twins(DISPATCH.overrun().says("vkCmdDispatch 2 of"), |c, index| {
        probe.read(c, 0).barrier().build(&[&build]).barrier().push(&[index]).dispatch(1)
    });
}

#[test]
fn an_index_is_inside_its_array_in_a_shader_record() {
    let gpu = gpu!(setup());
    let (probe, api) = (Probe::new(&gpu), gpu.load(ray_tracing_pipeline::Device::new));
    let body = "\n#extension GL_EXT_ray_tracing : require
        layout(shaderRecordEXT) buffer Record { uint v[4]; uint next; } record;
        void main() { result.v[0] = record.v[p.i]; }";
    let pipeline = gpu.with_stages(&[&shader(Stage::RAYGEN_KHR, body)], |stages| {
        let info = vk::RayTracingPipelineCreateInfoKHR::default().stages(stages);
        create(&probe, Default::default(), info.groups(&groups()[..1]))
    });
    let size = gpu
        .properties::<vk::PhysicalDeviceRayTracingPipelinePropertiesKHR>()
        .shader_group_handle_size as usize;
    let table = gpu.buffer_for(vk::BufferUsageFlags::SHADER_BINDING_TABLE_KHR, &[0; 32]);
    table.write_bytes(
        0,
        &raw!(api.get_ray_tracing_shader_group_handles(pipeline.handle, 0, 1, size)).unwrap(),
    );
    table.write(size / 4, &[100, 101, 102, 103, 104]);
    let none = vk::StridedDeviceAddressRegionKHR::default();
    let region = none.device_address(gpu.address(&table)).stride(128).size(128);
    probe.twins(error("VKSAN-array-index").says("a shader-record array"), |c, index| {
        c.bind(&pipeline, &[&probe.set]).push(&[index]);
        c.raw(|cb| raw!(api.cmd_trace_rays(cb, &region, &none, &none, &none, 1, 1, 1)))
    });
}
