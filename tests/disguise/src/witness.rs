//! Tells the benchmark which pipeline a command really gets, and disguises nothing.
//!
//! The layers above may bind another pipeline than the application did, in a command buffer of
//! their own too. The application asks through `vkTakeCompiledVKSAN`, which those layers do not
//! know and so pass down. The driver is queried only then, outside the time that is measured.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_void};
use std::fmt::Write;
use std::mem::{take, transmute};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::{env, ptr, slice};

use ash::khr::pipeline_executable_properties::Device as Executables;
use ash::vk::{self, PipelineBindPoint as Point, StructureType as Type};
use xxhash_rust::xxh3::xxh3_64;

use crate::compiled::{Compiled, Executable, Receiver, VARIABLE};
use crate::{chain, command, device, find, hooks, instance};

#[derive(Default)]
struct Witness {
    modules: BTreeMap<vk::ShaderModule, u64>,
    forms: BTreeMap<vk::Pipeline, Form>,
    bound: BTreeMap<(vk::CommandBuffer, Point), vk::Pipeline>,
    /// The form of the latest command that had one.
    used: Option<vk::Pipeline>,
    compiled: Compiled,
}

/// A pipeline that captures statistics.
struct Form {
    code: Vec<(vk::ShaderStageFlags, u64)>,
    has_listings: bool,
}

pub fn is_on() -> bool {
    env::var_os(VARIABLE).is_some()
}

fn witness() -> MutexGuard<'static, Witness> {
    static WITNESS: LazyLock<Mutex<Witness>> = LazyLock::new(Mutex::default);
    WITNESS.lock().unwrap()
}

/// # Safety
/// `info` is valid.
unsafe fn hash(info: *const vk::ShaderModuleCreateInfo) -> u64 {
    // SAFETY: the caller's promise.
    xxh3_64(unsafe { slice::from_raw_parts((*info).p_code.cast(), (*info).code_size) })
}

/// # Safety
/// The arguments are those of a valid create info.
unsafe fn note_pipeline(
    pipeline: vk::Pipeline,
    (flags, chain): (vk::PipelineCreateFlags, *const c_void),
    (stages, count): (*const vk::PipelineShaderStageCreateInfo, u32),
) {
    let mut witness = witness();
    witness.compiled.pipelines += 1;
    witness.forms.remove(&pipeline);
    // SAFETY: the caller's promise.
    unsafe {
        let wanted = Type::PIPELINE_CREATE_FLAGS_2_CREATE_INFO_KHR;
        let flags = find::<vk::PipelineCreateFlags2CreateInfoKHR>(chain, wanted)
            .next()
            .map_or(flags, |wide| vk::PipelineCreateFlags::from_raw((*wide).flags.as_raw() as u32));
        if !flags.contains(vk::PipelineCreateFlags::CAPTURE_STATISTICS_KHR) {
            return;
        }
        let code = Vec::from_iter((0..count as usize).map(|at| &*stages.add(at)).map(|stage| {
            let inline = find(stage.p_next, Type::SHADER_MODULE_CREATE_INFO).next();
            let code =
                witness.modules.get(&stage.module).copied().or(inline.map(|info| hash(info)));
            (stage.stage, code.unwrap_or(0))
        }));
        let has_listings =
            flags.contains(vk::PipelineCreateFlags::CAPTURE_INTERNAL_REPRESENTATIONS_KHR);
        witness.compiled.forms += 1;
        witness.forms.insert(pipeline, Form { code, has_listings });
    }
}

fn note_command(commands: vk::CommandBuffer, point: Point) {
    let mut witness = witness();
    let bound = witness.bound.get(&(commands, point)).copied();
    witness.used = bound.filter(|bound| witness.forms.contains_key(bound)).or(witness.used);
}

fn text(name: Result<&CStr, impl std::fmt::Debug>) -> String {
    name.unwrap().to_string_lossy().into()
}

/// # Safety
/// `pipeline` is alive, and was created as `form` says.
unsafe fn executables(pipeline: vk::Pipeline, form: &Form) -> Vec<Executable> {
    use vk::PipelineExecutableStatisticFormatKHR as Format;
    // SAFETY: the caller's promise. The format of a statistic names the member that holds it.
    unsafe {
        // The instance's own `vkGetDeviceProcAddr` would lead to the top of the chain.
        let below = chain::device_command as *const c_void;
        let load = |name: &CStr| if name == c"vkGetDeviceProcAddr" { below } else { ptr::null() };
        let api = Executables::new(&ash::Instance::load_with(load, instance().handle()), device());
        let info = vk::PipelineInfoKHR::default().pipeline(pipeline);
        let all = api.get_pipeline_executable_properties(&info).unwrap();
        Vec::from_iter((0..).zip(all).map(|(index, properties)| {
            let info =
                vk::PipelineExecutableInfoKHR::default().pipeline(pipeline).executable_index(index);
            let statistics = api.get_pipeline_executable_statistics(&info).unwrap();
            let statistics = statistics.iter().map(|statistic| {
                let value = match statistic.format {
                    Format::BOOL32 => statistic.value.b32.into(),
                    Format::INT64 => statistic.value.i64 as f64,
                    Format::UINT64 => statistic.value.u64 as f64,
                    _ => statistic.value.f64,
                };
                (text(statistic.name_as_c_str()), value)
            });
            let code = form.code.iter().filter(|(stage, _)| properties.stages.contains(*stage));
            Executable {
                name: text(properties.name_as_c_str()),
                stages: properties.stages.as_raw(),
                code: code.map(|&(_, hash)| hash).collect(),
                statistics: statistics.filter(|(_, value)| value.is_finite()).collect(),
                listing: if form.has_listings { listing(&api, &info) } else { String::new() },
            }
        }))
    }
}

/// # Safety
/// `info` names an executable whose internal representations were captured.
unsafe fn listing(api: &Executables, info: &vk::PipelineExecutableInfoKHR) -> String {
    // SAFETY: the caller's promise. ash asks only for the sizes, so this asks again with room.
    unsafe {
        let mut all = api.get_pipeline_executable_internal_representations(info).unwrap();
        let mut texts = Vec::from_iter(all.iter().map(|one| vec![0_u8; one.data_size]));
        for (one, text) in all.iter_mut().zip(&mut texts) {
            one.p_data = text.as_mut_ptr().cast();
        }
        let get = api.fp().get_pipeline_executable_internal_representations_khr;
        let _ = get(api.device(), info, &mut (all.len() as u32), all.as_mut_ptr());
        let mut listing = String::new();
        for (one, bytes) in all.iter().zip(&texts).filter(|(one, _)| one.is_text != 0) {
            let (name, body) = (text(one.name_as_c_str()), String::from_utf8_lossy(bytes));
            writeln!(listing, "## {name}\n{}", body.trim_end_matches('\0')).unwrap();
        }
        listing
    }
}

hooks! {
    fn vkTakeCompiledVKSAN(receive: Receiver, user: *mut c_void) {
        let mut witness = witness();
        let mut compiled = take(&mut witness.compiled);
        compiled.executables = witness.used.take().map(|used| executables(used, &witness.forms[&used]));
        let json = serde_json::to_vec(&compiled).unwrap();
        receive(user, json.as_ptr(), json.len());
    }

    fn vkCreateShaderModule(
        handle: vk::Device,
        info: *const vk::ShaderModuleCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        module: *mut vk::ShaderModule,
    ) -> vk::Result {
        let result = (device().fp_v1_0().create_shader_module)(handle, info, allocator, module);
        if result == vk::Result::SUCCESS {
            witness().modules.insert(*module, hash(info));
        }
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
        for (at, info) in slice::from_raw_parts(infos, count as usize).iter().enumerate() {
            note_pipeline(*pipelines.add(at), (info.flags, info.p_next), (&info.stage, 1));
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
        for (at, info) in slice::from_raw_parts(infos, count as usize).iter().enumerate() {
            note_pipeline(*pipelines.add(at), (info.flags, info.p_next), (info.p_stages, info.stage_count));
        }
        result
    }

    fn vkCreateRayTracingPipelinesKHR(
        handle: vk::Device,
        deferred: vk::DeferredOperationKHR,
        cache: vk::PipelineCache,
        count: u32,
        infos: *const vk::RayTracingPipelineCreateInfoKHR,
        allocator: *const vk::AllocationCallbacks,
        pipelines: *mut vk::Pipeline,
    ) -> vk::Result {
        let create: vk::PFN_vkCreateRayTracingPipelinesKHR = command(c"vkCreateRayTracingPipelinesKHR");
        let result = create(handle, deferred, cache, count, infos, allocator, pipelines);
        for (at, info) in slice::from_raw_parts(infos, count as usize).iter().enumerate() {
            note_pipeline(*pipelines.add(at), (info.flags, info.p_next), (info.p_stages, info.stage_count));
        }
        result
    }

    fn vkCmdBindPipeline(commands: vk::CommandBuffer, point: Point, pipeline: vk::Pipeline) {
        witness().bound.insert((commands, point), pipeline);
        device().cmd_bind_pipeline(commands, point, pipeline);
    }

    fn vkCmdDispatch(commands: vk::CommandBuffer, x: u32, y: u32, z: u32) {
        note_command(commands, Point::COMPUTE);
        device().cmd_dispatch(commands, x, y, z);
    }

    fn vkCmdDraw(commands: vk::CommandBuffer, vertices: u32, instances: u32, first_vertex: u32, first_instance: u32) {
        note_command(commands, Point::GRAPHICS);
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
        note_command(commands, Point::GRAPHICS);
        device().cmd_draw_indexed(commands, indices, instances, first_index, vertex_offset, first_instance);
    }

    fn vkCmdDrawMeshTasksEXT(commands: vk::CommandBuffer, x: u32, y: u32, z: u32) {
        note_command(commands, Point::GRAPHICS);
        command::<vk::PFN_vkCmdDrawMeshTasksEXT>(c"vkCmdDrawMeshTasksEXT")(commands, x, y, z);
    }

    fn vkCmdTraceRaysKHR(
        commands: vk::CommandBuffer,
        generation: *const vk::StridedDeviceAddressRegionKHR,
        miss: *const vk::StridedDeviceAddressRegionKHR,
        hit: *const vk::StridedDeviceAddressRegionKHR,
        callable: *const vk::StridedDeviceAddressRegionKHR,
        width: u32,
        height: u32,
        depth: u32,
    ) {
        note_command(commands, Point::RAY_TRACING_KHR);
        let trace: vk::PFN_vkCmdTraceRaysKHR = command(c"vkCmdTraceRaysKHR");
        trace(commands, generation, miss, hit, callable, width, height, depth);
    }
}
