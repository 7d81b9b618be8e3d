//! Tells a test which code each submitted draw and dispatch runs, and disguises nothing.
//!
//! The test asks through the `vkTake…VKSAN` commands, which the layers above do not know and pass down.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{CStr, c_void};
use std::mem::{take, transmute};
use std::sync::{LazyLock, Mutex, MutexGuard};

use ash::vk::{self, PipelineBindPoint as Point, ShaderStageFlags as Stage, StructureType as Type};
use xxhash_rust::xxh3::xxh3_64;

use crate::{array, command, device, find, hooks};

/// The hash of each stage's SPIR-V.
type Code = BTreeMap<Stage, u64>;

/// Takes the stages of one command and their hashes, with the pointer that was passed along with it.
type Receiver = unsafe extern "system" fn(*mut c_void, *const Stage, *const u64, count: usize);

#[derive(Default)]
struct Recording {
    bound: Code,
    commands: Vec<Code>,
}

#[derive(Default)]
struct Runs {
    modules: BTreeMap<vk::ShaderModule, u64>,
    pipelines: BTreeMap<vk::Pipeline, Code>,
    shader_objects: BTreeMap<vk::ShaderEXT, u64>,
    recordings: BTreeMap<vk::CommandBuffer, Recording>,
    submitted: Vec<Code>,
    /// How many pipelines and shader objects were created for each bind point.
    compiled: BTreeMap<Point, u32>,
    /// How many modules ask for early fragment tests.
    with_early_tests: u32,
}

pub fn is_on() -> bool {
    env::var_os("VKSAN_TESTS_RUNS").is_some()
}

fn runs() -> MutexGuard<'static, Runs> {
    static RUNS: LazyLock<Mutex<Runs>> = LazyLock::new(Mutex::default);
    RUNS.lock().unwrap()
}

fn point_of(stage: Stage) -> Point {
    if stage == Stage::COMPUTE { Point::COMPUTE } else { Point::GRAPHICS }
}

fn has_early_tests(code: &[u32]) -> bool {
    const EXECUTION_MODE: u32 = 3 << 16 | 16;
    const EARLY_FRAGMENT_TESTS: u32 = 9;
    code.windows(3).any(|words| matches!(words, [EXECUTION_MODE, _, EARLY_FRAGMENT_TESTS]))
}

impl Runs {
    fn create(
        &mut self,
        (point, pipeline): (Point, vk::Pipeline),
        stages: &[vk::PipelineShaderStageCreateInfo],
        libraries: &[vk::Pipeline],
    ) {
        let mut code =
            Code::from_iter(stages.iter().map(|it| (it.stage, self.modules[&it.module])));
        code.extend(libraries.iter().flat_map(|library| &self.pipelines[library]));
        *self.compiled.entry(point).or_default() += 1;
        self.pipelines.insert(pipeline, code);
    }

    fn recording(&mut self, commands: vk::CommandBuffer) -> &mut Recording {
        self.recordings.entry(commands).or_default()
    }

    fn act(&mut self, commands: vk::CommandBuffer, point: Point) {
        let Recording { bound, commands } = self.recording(commands);
        commands.push(bound.clone().into_iter().filter(|it| point_of(it.0) == point).collect());
    }

    fn submit(&mut self, commands: vk::CommandBuffer) {
        self.submitted.extend_from_slice(&self.recordings[&commands].commands);
    }
}

hooks! {
    fn vkTakeRunsVKSAN(receive: Receiver, user: *mut c_void) {
        for code in take(&mut runs().submitted) {
            let (stages, hashes): (Vec<_>, Vec<_>) = code.into_iter().unzip();
            receive(user, stages.as_ptr(), hashes.as_ptr(), stages.len());
        }
    }

    fn vkTakeCompileCountVKSAN(point: Point) -> u32 {
        runs().compiled.remove(&point).unwrap_or(0)
    }

    fn vkTakeEarlyTestCountVKSAN() -> u32 {
        take(&mut runs().with_early_tests)
    }

    fn vkCreateShaderModule(
        handle: vk::Device,
        info: *const vk::ShaderModuleCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        module: *mut vk::ShaderModule,
    ) -> vk::Result {
        let result = (device().fp_v1_0().create_shader_module)(handle, info, allocator, module);
        let (code, bytes, mut runs) = ((*info).p_code, (*info).code_size as u32, runs());
        runs.modules.insert(*module, xxh3_64(array(code.cast(), bytes)));
        runs.with_early_tests += u32::from(has_early_tests(array(code, bytes / 4)));
        result
    }

    fn vkCreateComputePipelines(
        handle: vk::Device,
        cache: vk::PipelineCache,
        count: u32,
        infos: *const vk::ComputePipelineCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        pipelines: *mut vk::Pipeline,
    ) -> vk::Result {
        let result = (device().fp_v1_0().create_compute_pipelines)(handle, cache, count, infos, allocator, pipelines);
        for (info, &pipeline) in array(infos, count).iter().zip(array(pipelines, count)) {
            runs().create((Point::COMPUTE, pipeline), &[info.stage], &[]);
        }
        result
    }

    fn vkCreateGraphicsPipelines(
        handle: vk::Device,
        cache: vk::PipelineCache,
        count: u32,
        infos: *const vk::GraphicsPipelineCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        pipelines: *mut vk::Pipeline,
    ) -> vk::Result {
        let result = (device().fp_v1_0().create_graphics_pipelines)(handle, cache, count, infos, allocator, pipelines);
        for (info, &pipeline) in array(infos, count).iter().zip(array(pipelines, count)) {
            let linked = find::<vk::PipelineLibraryCreateInfoKHR>(info.p_next, Type::PIPELINE_LIBRARY_CREATE_INFO_KHR).next();
            let libraries = linked.map_or(&[][..], |it| array((*it).p_libraries, (*it).library_count));
            runs().create((Point::GRAPHICS, pipeline), array(info.p_stages, info.stage_count), libraries);
        }
        result
    }

    fn vkCreateShadersEXT(
        handle: vk::Device,
        count: u32,
        infos: *const vk::ShaderCreateInfoEXT,
        allocator: *const vk::AllocationCallbacks,
        shaders: *mut vk::ShaderEXT,
    ) -> vk::Result {
        let result = command::<vk::PFN_vkCreateShadersEXT>(c"vkCreateShadersEXT")(handle, count, infos, allocator, shaders);
        let mut runs = runs();
        for (info, &shader) in array(infos, count).iter().zip(array(shaders, count)) {
            runs.shader_objects.insert(shader, xxh3_64(array(info.p_code.cast(), info.code_size as u32)));
            *runs.compiled.entry(point_of(info.stage)).or_default() += 1;
        }
        result
    }

    fn vkBeginCommandBuffer(commands: vk::CommandBuffer, info: *const vk::CommandBufferBeginInfo) -> vk::Result {
        *runs().recording(commands) = Recording::default();
        (device().fp_v1_0().begin_command_buffer)(commands, info)
    }

    fn vkCmdBindPipeline(commands: vk::CommandBuffer, point: Point, pipeline: vk::Pipeline) {
        let mut runs = runs();
        let code = runs.pipelines[&pipeline].clone();
        let bound = &mut runs.recording(commands).bound;
        bound.retain(|&stage, _| point_of(stage) != point);
        bound.extend(code);
        device().cmd_bind_pipeline(commands, point, pipeline);
    }

    fn vkCmdBindShadersEXT(commands: vk::CommandBuffer, count: u32, stages: *const Stage, shaders: *const vk::ShaderEXT) {
        let mut runs = runs();
        for (&stage, shader) in array(stages, count).iter().zip(array(shaders, count)) {
            match runs.shader_objects.get(shader).copied() {
                Some(hash) => runs.recording(commands).bound.insert(stage, hash),
                None => runs.recording(commands).bound.remove(&stage),
            };
        }
        command::<vk::PFN_vkCmdBindShadersEXT>(c"vkCmdBindShadersEXT")(commands, count, stages, shaders);
    }

    fn vkCmdDispatch(commands: vk::CommandBuffer, x: u32, y: u32, z: u32) {
        runs().act(commands, Point::COMPUTE);
        device().cmd_dispatch(commands, x, y, z);
    }

    fn vkCmdDraw(commands: vk::CommandBuffer, vertices: u32, instances: u32, first_vertex: u32, first_instance: u32) {
        runs().act(commands, Point::GRAPHICS);
        device().cmd_draw(commands, vertices, instances, first_vertex, first_instance);
    }

    fn vkCmdDrawIndexed(
        commands: vk::CommandBuffer,
        indices: u32,
        instances: u32,
        first_index: u32,
        vertex_offset: i32,
        first_instance: u32,
    ) {
        runs().act(commands, Point::GRAPHICS);
        device().cmd_draw_indexed(commands, indices, instances, first_index, vertex_offset, first_instance);
    }

    fn vkCmdExecuteCommands(commands: vk::CommandBuffer, count: u32, secondaries: *const vk::CommandBuffer) {
        let mut runs = runs();
        for secondary in array(secondaries, count) {
            let inner = runs.recordings[secondary].commands.clone();
            runs.recording(commands).commands.extend(inner);
        }
        device().cmd_execute_commands(commands, array(secondaries, count));
    }

    fn vkQueueSubmit(queue: vk::Queue, count: u32, batches: *const vk::SubmitInfo, fence: vk::Fence) -> vk::Result {
        for batch in array(batches, count) {
            array(batch.p_command_buffers, batch.command_buffer_count).iter().for_each(|&it| runs().submit(it));
        }
        (device().fp_v1_0().queue_submit)(queue, count, batches, fence)
    }

    fn vkQueueSubmit2(queue: vk::Queue, count: u32, batches: *const vk::SubmitInfo2, fence: vk::Fence) -> vk::Result {
        for batch in array(batches, count) {
            let infos = array(batch.p_command_buffer_infos, batch.command_buffer_info_count);
            infos.iter().for_each(|info| runs().submit(info.command_buffer));
        }
        (device().fp_v1_3().queue_submit2)(queue, count, batches, fence)
    }
}
