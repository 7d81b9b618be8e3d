//! What a finding says, and who gets it.

use std::sync::{Mutex, mpsc};
use std::time::Duration;

use vksan_tests::ash::ext::debug_utils;
use vksan_tests::vk::{Handle, ShaderStageFlags as Stage};
use vksan_tests::*;
use xxhash_rust::xxh32::xxh32;

use crate::findings::*;
use crate::probe::*;

const ID: &str = "VUID-vkCmdDispatch-storageBuffers-06936";

const PARTICLES: &str = "#version 450
struct Particle { vec4 position; vec3 velocity; };
layout(local_size_x = 64) in;
layout(binding = 2) buffer Pool { Particle particles[]; };
void main() {
    uint i = gl_GlobalInvocationID.x;
    vec3 v = vec3(1);
    particles[i].velocity = v;
}
";

#[test]
fn a_finding_reads_like_a_compilers_error() {
    let gpu = gpu!();
    let pool = gpu.zeros(16384);
    gpu.name(pool.handle, "Particle pool");
    let set = gpu.set(&gpu.set_layout(&[storage(2)]), &[pool.range(0, 32768)]);
    for flavour in [Flavour::Lines, Flavour::DebugInfo, Flavour::Optimised] {
        let pipeline = gpu.compute(gpu.layout(&[&set.layout]), &flavour.compute(PARTICLES));
        let frame = gpu.record(|c| {
            c.bind(&pipeline, &[&set]).begin_label("Simulate").dispatch(16).barrier().dispatch(1);
            c.barrier().begin_label("Integrate").dispatch(17).end_label().end_label()
        });
        gpu.name(frame.handle, "Frame");
        gpu.finish(&[&frame]);
        gpu.expect(&[error(ID)
            .says(format!("error: store past the end of a storage buffer [{ID}]"))
            .says("--> shader.comp:8")
            .says("8 |     particles[i].velocity = v;")
            .says("wrote bytes 32784..32796 of `particles` (set 0, binding 2), but 32768 are bound")
            .says(r#"buffer "Particle pool" has 65536 bytes, bound from offset 0"#)
            .says("compute invocation (1024, 0, 0), and 63 more")
            .says(r#"vkCmdDispatch 3 of command buffer "Frame", in Simulate > Integrate"#)]);
        assert!(pool.words()[8192..].iter().all(|&word| word == 0));
    }
}

#[test]
fn without_source_the_instruction_is_shown() {
    let gpu = gpu!(MAINTENANCE4);
    let probe = Probe::new(&gpu);
    for flavour in [Flavour::Bare, Flavour::Stripped] {
        let pipeline = probe.pipeline(&flavour.compute(&source(Stage::COMPUTE, READER)));
        assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
        let finding =
            DISPATCH.overrun().says("OpLoad").says("(set 0, binding 0)").omits("shader.comp");
        assert_eq!(probe.run(&pipeline, 4, &[finding]), [0]);
    }
}

#[test]
fn a_callback_gets_the_ids_number_and_the_objects() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let commands = probe.reading(4);
    gpu.name(commands.handle, "Frame");
    gpu.name(probe.reader().handle, "Reader");
    gpu.finish(&[&commands]);
    let message = &gpu.expect(&[DISPATCH.overrun()])[0];
    assert_eq!(message.id_number, xxh32(ID.as_bytes(), 8) as i32);
    let objects = [
        (vk::ObjectType::COMMAND_BUFFER, commands.handle.as_raw(), "Frame"),
        (vk::ObjectType::PIPELINE, probe.reader().handle.as_raw(), "Reader"),
    ];
    for (kind, handle, name) in objects {
        let object = Object { kind, handle, name: name.into() };
        assert!(message.objects.contains(&object), "{object:?} is not in {:?}", message.objects);
    }
}

#[test]
fn a_callback_gets_every_repeat() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let commands = probe.reading(4);
    for _ in 0..20 {
        gpu.finish(&[&commands]);
        gpu.expect(&[DISPATCH.overrun().omits("more")]);
    }
}

#[test]
fn a_debug_report_callback_gets_findings() {
    let gpu = gpu!(Setup::default().listener(Listener::DebugReport));
    let probe = Probe::new(&gpu);
    assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
    assert_eq!(probe.run(probe.reader(), 4, &[error("").says(ID).says("read bytes 16..20")]), [0]);
}

#[test]
fn without_a_callback_findings_go_to_standard_error() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!(Setup::default().listener(Listener::Nobody));
        let probe = Probe::new(&gpu);
        assert_eq!(probe.run(probe.reader(), 3, &[]), [103]);
        eprintln!("so far valid");
        assert_eq!(probe.run(probe.reader(), 4, &[]), [0]);
    });
    let (valid, faulty) = outcome.stderr.split_once("so far valid").unwrap();
    assert_eq!((valid, &*outcome.stdout), ("", ""));
    assert_eq!(faulty.matches(ID).count(), 1, "{faulty}");
}

#[test]
fn with_a_callback_nothing_is_printed() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!();
        let probe = Probe::new(&gpu);
        probe.dispatch_twins(probe.reader());
    });
    assert_eq!((&*outcome.stdout, &*outcome.stderr), ("", ""));
}

#[test]
fn a_label_may_begin_in_an_earlier_command_buffer() {
    let gpu = gpu!();
    let driver = gpu.properties::<vk::PhysicalDeviceDriverProperties>();
    if driver.driver_info_as_c_str().unwrap().to_bytes().starts_with(b"Mesa 22.") {
        return skip("labels that end in another command buffer, on which it crashes");
    }
    let probe = Probe::new(&gpu);
    let opening = gpu.record(|c| c.begin_label("Frame").begin_label("Upload"));
    let working = gpu.record(|c| probe.read(c.end_label().begin_label("Cull"), 4).end_label());
    let closing = gpu.record(|c| probe.read(c.end_label(), 4));
    gpu.finish(&[&opening]);
    gpu.finish(&[&working, &closing]);
    gpu.expect(&[DISPATCH.overrun().says("in Frame > Cull"), DISPATCH.overrun().omits("Frame")]);
}

#[test]
fn a_secondary_is_inside_the_labels_of_its_primary() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let secondary = gpu.secondary(None, |c| probe.read(c.begin_label("Cull"), 4).end_label());
    gpu.run(|c| c.begin_label("Frame").execute(&[&secondary]).end_label());
    gpu.expect(&[DISPATCH.overrun().says("in Frame > Cull")]);
}

#[test]
fn a_callback_that_waits_for_a_lock_stops_no_other_thread() {
    static LOCK: Mutex<()> = Mutex::new(());
    static ENTERED: Mutex<Option<mpsc::Sender<()>>> = Mutex::new(None);
    unsafe extern "system" fn callback(
        _: vk::DebugUtilsMessageSeverityFlagsEXT,
        _: vk::DebugUtilsMessageTypeFlagsEXT,
        _: *const vk::DebugUtilsMessengerCallbackDataEXT,
        _: *mut std::ffi::c_void,
    ) -> vk::Bool32 {
        ENTERED.lock().unwrap().take().map(|sender| sender.send(()));
        drop(LOCK.lock());
        vk::FALSE
    }
    let gpu = gpu!(Setup::default().layers(Layers::Vksan));
    let (probe, sampler) = (Probe::new(&gpu), gpu.sampler());
    let api = debug_utils::Instance::new(entry(), &gpu.instance);
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::ERROR)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(Some(callback));
    let messenger = raw!(api.create_debug_utils_messenger(&info, None)).unwrap();
    let ((enter, entered), (finish, finished)) = (mpsc::channel(), mpsc::channel());
    *ENTERED.lock().unwrap() = Some(enter);
    let returned = std::thread::scope(|scope| {
        let held = LOCK.lock();
        scope.spawn(|| gpu.run(|c| probe.read(c, 4)));
        entered.recv_timeout(Duration::from_secs(60)).unwrap();
        scope.spawn(|| (gpu.destroy(sampler), finish.send(())));
        let returned = finished.recv_timeout(Duration::from_secs(10)).is_ok();
        drop(held);
        returned
    });
    raw!(api.destroy_debug_utils_messenger(messenger, None));
    gpu.expect(&[DISPATCH.overrun()]);
    assert!(returned, "vkDestroySampler waited for another thread's callback");
}

/// Adds a callback for errors and warnings, which is never destroyed.
pub fn listen_with(gpu: &Gpu, callback: vk::PFN_vkDebugUtilsMessengerCallbackEXT) {
    use vk::DebugUtilsMessageSeverityFlagsEXT as Severity;
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::ERROR | Severity::WARNING)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(callback);
    let api = debug_utils::Instance::new(entry(), &gpu.instance);
    raw!(api.create_debug_utils_messenger(&info, None)).unwrap();
}

#[test]
fn a_callback_may_exit_and_the_rest_goes_to_standard_error() {
    let outcome = in_own_process(&[], || {
        unsafe extern "system" fn callback(
            _: vk::DebugUtilsMessageSeverityFlagsEXT,
            _: vk::DebugUtilsMessageTypeFlagsEXT,
            _: *const vk::DebugUtilsMessengerCallbackDataEXT,
            _: *mut std::ffi::c_void,
        ) -> vk::Bool32 {
            unsafe extern "C" {
                safe fn exit(status: i32) -> !;
            }
            eprintln!("called");
            exit(0)
        }
        let gpu = gpu!(Setup::default().layers(Layers::Vksan));
        listen_with(&gpu, Some(callback));
        let probe = Probe::new(&gpu);
        gpu.run(|c| probe.read(probe.read(c, 4).barrier(), 5));
    });
    let Outcome { stderr, .. } = outcome;
    assert!(stderr.starts_with("called\nerror: "), "{stderr}");
    assert!(stderr.contains("bytes 20..24") && !stderr.contains("bytes 16..20"), "{stderr}");
}
