//! One submission that prints 100,000 lines, until the last has reached the application's callback.

use std::ffi::{CStr, c_void};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use vksan_tests::ash::ext::debug_utils;
use vksan_tests::{KHRONOS, Setting, entry, raw, storage, vk};
use xxhash_rust::xxh3::xxh3_64;

use crate::trial::{Sample, Subject, Trial, create, repeat};

const LINES: u32 = 100_000;
const BUFFER_BYTES: u32 = 16 << 20;

/// The sum of the hashes of the lines so far, in whatever order they came.
static RECEIVED: AtomicU64 = AtomicU64::new(0);

pub fn run(trial: &Trial) -> Sample {
    let size = Setting::number("printf_buffer_size", BUFFER_BYTES);
    let gpu = create(&match trial.subject {
        Subject::Native => trial.setup(),
        Subject::Vksan => trial.setup().setting(size),
        Subject::Khronos => trial
            .setup()
            .setting(size.of(KHRONOS))
            .setting(Setting::flag("printf_enable", true).of(KHRONOS)),
    });
    let api = debug_utils::Instance::new(entry(), &gpu.instance);
    let info = vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(vk::DebugUtilsMessageSeverityFlagsEXT::INFO)
        .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
        .pfn_user_callback(Some(receive));
    let messenger = raw!(api.create_debug_utils_messenger(&info, None)).unwrap();

    let speeds = gpu.zeros(LINES as usize);
    let set = gpu.set(&gpu.set_layout(&[storage(0)]), &[speeds.whole()]);
    let shader = trial.compute(include_str!("../../shaders/printing.comp"));
    let pipeline = gpu.compute(gpu.layout(&[&set.layout]), &shader);
    let commands = gpu.record(|commands| commands.bind(&pipeline, &[&set]).dispatch(LINES / 100));
    let expected = if trial.subject == Subject::Native { 0 } else { hash_of_all_lines() };
    let seconds = repeat(|| {
        RECEIVED.store(0, Relaxed);
        gpu.finish(&[&commands]);
        assert_eq!(RECEIVED.load(Relaxed), expected, "lines are missing or wrong");
    });
    raw!(api.destroy_debug_utils_messenger(messenger, None));
    Sample::new(seconds, &speeds.words())
}

fn hash_of_all_lines() -> u64 {
    let line = |i: i32| {
        format!("particle {i} in cell {} has speed {:.2}", i % 64 - 32, f64::from(i) * 0.25)
    };
    (0..LINES as i32).map(|i| xxh3_64(line(i).as_bytes())).fold(0, u64::wrapping_add)
}

unsafe extern "system" fn receive(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    _: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes valid callback data, whose message is a C string.
    let text = unsafe { CStr::from_ptr((*data).p_message) }.to_string_lossy();
    // The Khronos layer puts words of its own before the line.
    if let Some(start) = text.find("particle") {
        RECEIVED.fetch_add(xxh3_64(text[start..].trim_end().as_bytes()), Relaxed);
    }
    vk::FALSE
}
