//! A plain Vulkan application that builds the pipelines it is asked for, and submits one command
//! with each. Requests and answers are lines of JSON.

use std::ffi::c_void;
use std::io;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::{self, DebugUtilsMessageSeverityFlagsEXT as Severity};
use vksan_tests::{Gpu, Layers, raw};

use super::command::Command;
use super::compiled::{Compiled, Executable, Receiver};
use super::device::Device;
use super::job::Job;
use super::pipeline::{Pipeline, Source};
use super::render_pass::RenderPass;
use super::resources::Resources;
use super::worker::Stack;
use crate::trial::Trial;

/// Stands before each answer on standard output.
pub const ANSWER: &str = "[answer] ";

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub job: Job,
    pub is_indexed: bool,
    pub wants_listings: bool,
}

pub type Answer = Result<Measurement, Failure>;

#[derive(Serialize, Deserialize)]
pub struct Measurement {
    /// The processor's time for all compiling up to the command.
    pub seconds: f64,
    /// How often the driver compiled the pipeline.
    pub forms: u32,
    /// Of the form that the command got.
    pub executables: Vec<Executable>,
    /// The ids of the warnings and errors that the layers gave while the pipeline was created,
    pub creation_messages: Vec<String>,
    /// and of those for its resources and its command.
    pub command_messages: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Failure {
    /// The driver lacks this extension.
    Unsupported(String),
    Failed(String),
}

pub fn serve(stack: Stack, trial: Trial) -> Result<()> {
    let device = Device::new(trial.setup().layers(match stack {
        Stack::Native => Layers::Native,
        Stack::Khronos => Layers::GpuAssisted,
        Stack::Vksan => Layers::Vksan,
        Stack::Core => Layers::Core,
    }))?;
    device.gpu.messages();
    let mut resources = Resources::new(&device.gpu);
    for line in io::stdin().lines() {
        let answer = measure(&device, stack, &mut resources, &serde_json::from_str(&line?)?);
        println!("{ANSWER}{}", serde_json::to_string(&answer)?);
    }
    Ok(())
}

fn measure(device: &Device, stack: Stack, resources: &mut Resources, request: &Request) -> Answer {
    let (gpu, job) = (&device.gpu, &request.job);
    require_extensions(device, job)?;
    // Core validation also warns of what is valid, such as an output that nothing reads.
    let messages = || {
        let all = gpu.messages().into_iter();
        let all = all.filter(|message| stack != Stack::Core || message.severity == Severity::ERROR);
        Vec::from_iter(all.map(|message| message.id))
    };
    messages();

    // Resources come before pipelines, as in engines. A layer may choose a form by what exists.
    let descriptors =
        Vec::from_iter(job.bindings.iter().map(|binding| resources.descriptor(binding)));
    let is_draw = job.bind_point() == vk::PipelineBindPoint::GRAPHICS;
    let pass = is_draw.then(|| RenderPass::new(resources, job));
    let inputs = resources.inputs(job, request.is_indexed);
    let source = Source::read(job, pass.as_ref(), request.wants_listings);
    let mut command_messages = messages();
    take_compiled(gpu);

    let (mut seconds, pipeline) = processor_time(|| Pipeline::new(gpu, &source));
    let pipeline = pipeline.map_err(|result| Failure::Failed(format!("{result:?}")))?;
    let (early, creation_messages) = (take_compiled(gpu), messages());

    let command = Command::new(gpu, job, &pipeline, pass.as_ref(), &descriptors, inputs);
    let (first, ()) = processor_time(|| command.submit());
    let late = take_compiled(gpu);
    if late.pipelines > 0 {
        // A layer's own work on the shaders counts too, and not only the driver's. It is the part
        // of the time that the same command does not take again.
        let (again, ()) = processor_time(|| command.submit());
        seconds += (first - again).max(0.0);
        take_compiled(gpu);
    }
    command_messages.extend(messages());

    command.destroy();
    pipeline.destroy(gpu);
    pass.inspect(|pass| pass.destroy(gpu));
    let lost = || Failure::Failed("its command did not reach the driver".into());
    let (forms, executables) = (early.forms + late.forms, late.executables.ok_or_else(lost)?);
    Ok(Measurement { seconds, forms, executables, creation_messages, command_messages })
}

fn require_extensions(device: &Device, job: &Job) -> Result<(), Failure> {
    let traces = job.stages().contains(vk::ShaderStageFlags::RAYGEN_KHR);
    let structure = vk::DescriptorType::ACCELERATION_STRUCTURE_KHR;
    let needs = [
        (traces, khr::ray_tracing_pipeline::NAME),
        (
            job.bindings.iter().any(|known| known.ty() == structure),
            khr::acceleration_structure::NAME,
        ),
        (job.stages().contains(vk::ShaderStageFlags::MESH_EXT), ext::mesh_shader::NAME),
    ];
    let lacking = needs.into_iter().find(|&(is_needed, name)| is_needed && !device.has(name));
    lacking.map_or(Ok(()), |(_, name)| Err(Failure::Unsupported(name.to_string_lossy().into())))
}

/// Asks the witness under all other layers.
fn take_compiled(gpu: &Gpu) -> Compiled {
    unsafe extern "system" fn receive(user: *mut c_void, json: *const u8, length: usize) {
        // SAFETY: `user` is the vector below, and the witness passes the parts of a slice.
        unsafe { *user.cast::<Vec<u8>>() = std::slice::from_raw_parts(json, length).to_vec() };
    }
    let take: unsafe extern "system" fn(Receiver, *mut c_void) =
        gpu.command(c"vkTakeCompiledVKSAN");
    let mut json = Vec::<u8>::new();
    raw!(take(receive, (&raw mut json).cast()));
    serde_json::from_slice(&json).expect("the witness was built with this program")
}

/// The seconds that all threads of this process spend during `work`, and its result.
#[cfg(unix)]
fn processor_time<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let now = || {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: it writes only to `time`.
        unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
        time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
    };
    let (start, result) = (now(), work());
    (now() - start, result)
}

// The drivers run only on Linux.
#[cfg(not(unix))]
use crate::trial::once as processor_time;
