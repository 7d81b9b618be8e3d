//! What lavapipe hides and real GPUs do not: kinds of memory, caches, and work that overlaps.

mod barriers;
mod growth;
mod memory;

use std::ffi::c_void;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use vksan_tests::ash::{ext, khr};
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

/// See `tests/disguise`.
const TRACE: &str = "VKSAN_TESTS_TRACE";
const TRACED: &[(&str, &str)] = &[(TRACE, "on")];

/// What has reached the driver since this was last called.
fn trace(gpu: &Gpu) -> Vec<String> {
    let mut calls = Vec::new();
    gpu.command::<extern "system" fn(&mut Vec<String>)>(c"vkDisguiseTakeTrace")(&mut calls);
    calls
}

#[test]
fn findings_are_not_read_before_the_device_has_signalled() {
    in_own_process(&[(TRACE, "early-word")], || {
        let gpu = gpu!(Setup::default().disguised().features(&[feature::TIMELINE]));
        let (probe, timeline) = (Probe::new(&gpu), gpu.timeline());
        let faulty = probe.reading(4);
        gpu.finish(&[&faulty]);
        gpu.expect(&[DISPATCH.overrun()]);
        gpu.submit_between(timeline, 1, &[&faulty], 2);
        thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(Duration::from_millis(100));
                gpu.signal(timeline, 1);
            });
            while raw!(gpu.get_semaphore_counter_value(timeline)) != Ok(2) {}
        });
        gpu.expect(&[DISPATCH.overrun()]);
    });
}

/// A callback that takes the program's lock, and first says that it is about to.
struct Logger {
    lock: Mutex<u32>,
    is_waiting: mpsc::Sender<()>,
}

extern "system" fn log(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    _: *const vk::DebugUtilsMessengerCallbackDataEXT,
    logger: *mut c_void,
) -> vk::Bool32 {
    let logger: &Logger = raw!(&*logger.cast());
    _ = logger.is_waiting.send(());
    *logger.lock.lock().unwrap() += 1;
    vk::FALSE
}

/// Runs `other` with the program's lock held, once the callback of `first` waits for that on another thread.
/// Returns how often the callback ran.
fn while_a_callback_waits(gpu: &Gpu, first: impl FnOnce() + Send, other: impl FnOnce()) -> u32 {
    use vk::DebugUtilsMessageSeverityFlagsEXT as Severity;
    let (is_waiting, waiting) = mpsc::channel();
    let logger = Logger { lock: Mutex::new(0), is_waiting };
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::ERROR | Severity::WARNING)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(Some(log))
        .user_data((&raw const logger).cast_mut().cast());
    let api = ext::debug_utils::Instance::new(entry(), &gpu.instance);
    let messenger = raw!(api.create_debug_utils_messenger(&info, None)).unwrap();
    let held = logger.lock.lock().unwrap();
    thread::scope(|scope| {
        scope.spawn(first);
        waiting.recv().unwrap();
        other();
        drop(held);
    });
    raw!(api.destroy_debug_utils_messenger(messenger, None));
    logger.lock.into_inner().unwrap()
}

#[test]
fn a_callback_may_wait_for_a_lock_that_is_held_round_a_wait() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let [first, second] = [4, 4].map(|index| probe.reading(index));
    let fence = gpu.submit(&[&first]);
    let other = || {
        gpu.wait(fence);
        assert_eq!(raw!(gpu.get_fence_status(fence)), Ok(true));
        gpu.finish(&[&second]);
    };
    assert_eq!(while_a_callback_waits(&gpu, || gpu.wait(fence), other), 2);
    gpu.expect(&[DISPATCH.overrun(), DISPATCH.overrun()]);
}

#[test]
fn a_warning_reaches_its_callback_outside_the_layers_locks() {
    let setup = Setup::default().features(&[feature::DEVICE_ADDRESS]);
    let gpu = gpu!(setup.setting(Setting::text("table_size", "16K")));
    let arena = crate::addresses::arena(&gpu, 2000 * 64);
    let fill = || (0..2000).for_each(|n| _ = gpu.place(&arena, 256 * n, 12));
    assert_eq!(while_a_callback_waits(&gpu, fill, || _ = gpu.place(&arena, 0, 4)), 1);
    gpu.expect(&[unchecked().says("table_size")]);
}

#[test]
fn shared_memory_is_allocated_as_the_program_asks() {
    in_own_process(TRACED, || {
        let gpu = gpu!(Setup::default().disguised().extensions(&[khr::external_memory_fd::NAME]));
        let (kind, plain) = (
            vk::ExternalMemoryHandleTypeFlags::OPAQUE_FD,
            vk::MemoryAllocateInfo::default().allocation_size(1 << 16),
        );
        let allocate = |info| gpu.own(raw!(gpu.allocate_memory(&info, None)));
        allocate(plain);
        let mut export = vk::ExportMemoryAllocateInfo::default().handle_types(kind);
        let memory = allocate(plain.push_next(&mut export));
        let wanted = vk::MemoryGetFdInfoKHR::default().memory(memory).handle_type(kind);
        let fd = raw!(gpu.load(khr::external_memory_fd::Device::new).get_memory_fd(&wanted));
        let mut import = vk::ImportMemoryFdInfoKHR::default().handle_type(kind).fd(fd.unwrap());
        allocate(plain.push_next(&mut import));
        assert_eq!(trace(&gpu), ["allocate DEVICE_ADDRESS", "allocate ", "allocate "]);
    });
}

#[test]
fn buffer_markers_are_not_used_where_they_stall_unless_progress_must_be_exact() {
    in_own_process(
        &[(TRACE, "intel"), ("VKSAN_TESTS_LOSE_DEVICE", "VK_AMD_buffer_marker")],
        || {
            for is_exact in [false, true] {
                let setup = Setup::default().disguised();
                let gpu = gpu!(setup.setting(Setting::flag("exact_progress", is_exact)));
                let row = crate::indirect::draws::Row::new(&gpu);
                gpu.record(|c| {
                    c.render(&row.target, |c| {
                        c.region("Sky", |c| c.bind(&row.pipeline, &[]).draw(3))
                    })
                });
                assert_eq!(trace(&gpu).contains(&"marker".into()), is_exact);
            }
        },
    );
}

#[test]
fn a_subgroup_adds_its_faults_at_once_and_each_invocation_is_counted() {
    in_own_process(TRACED, || {
        let gpu = gpu!(Setup::default().disguised());
        let probe = Probe::new(&gpu);
        let body = "layout(local_size_x = 50) in;
            void main() { result.v[0] = data.v[gl_GlobalInvocationID.x % 3 == 1 ? p.i : 0]; }";
        let pipeline = probe.pipeline(&kernel(body));
        assert!(trace(&gpu).contains(&"module with ballots".into()));
        let finding = DISPATCH.overrun().says("and 999 more");
        probe.observe(&[finding], |c| c.bind(&pipeline, &[&probe.set]).push(&[4]).dispatch(60));
    });
}

#[test]
fn fragments_are_counted_without_their_helpers() {
    let gpu = gpu!();
    let (probe, target) = (Probe::new(&gpu), gpu.target(3, 5));
    // Pixels on the edges share their quads with helpers, and the first of each quad does not fault.
    let body = "layout(location = 0) out uint colour; void main() {
        colour = data.v[gl_FragCoord.x < 1 ? 0 : p.i] + uint(dFdx(gl_FragCoord.y));
    }";
    let shaders = [shader(Stage::VERTEX, COVER), shader(Stage::FRAGMENT, body)];
    let pipeline = gpu.graphics(probe.layout, &target, &shaders.each_ref());
    gpu.run(|c| c.render(&target, |c| c.bind(&pipeline, &[&probe.set]).push(&[4]).draw(3)));
    gpu.expect(&[DRAW.overrun().says("and 9 more")]);
}
