//! Calls that fail, memory that runs out, and null handles that are destroyed.

use std::alloc::{self, Layout as Block};
use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};

use vksan_tests::*;

use crate::probe::*;

/// The room before each allocation, which holds its size, and the alignment of them all.
const HEADER: usize = 4096;

/// An allocator that fails while `exhausted` is set.
fn allocator(exhausted: &'static AtomicBool) -> vk::AllocationCallbacks<'static> {
    vk::AllocationCallbacks::default()
        .user_data((&raw const *exhausted).cast_mut().cast())
        .pfn_allocation(Some(allocate))
        .pfn_reallocation(Some(reallocate))
        .pfn_free(Some(free))
}

unsafe extern "system" fn allocate(
    flag: *mut c_void,
    size: usize,
    _: usize,
    _: vk::SystemAllocationScope,
) -> *mut c_void {
    // SAFETY: the user data is the static flag, and the block has room for its header.
    unsafe {
        if (*flag.cast::<AtomicBool>()).load(Ordering::SeqCst) {
            return ptr::null_mut();
        }
        let block = alloc::alloc(Block::from_size_align_unchecked(HEADER + size, HEADER));
        block.cast::<usize>().write(size);
        block.add(HEADER).cast()
    }
}

unsafe extern "system" fn reallocate(
    flag: *mut c_void,
    old: *mut c_void,
    size: usize,
    alignment: usize,
    scope: vk::SystemAllocationScope,
) -> *mut c_void {
    // SAFETY: `old` is null or came from `allocate`, and no more is copied than both blocks hold.
    unsafe {
        let new = allocate(flag, size, alignment, scope);
        if !new.is_null() && !old.is_null() {
            new.copy_from(old, size.min(old.byte_sub(HEADER).cast::<usize>().read()));
            free(flag, old);
        }
        new
    }
}

unsafe extern "system" fn free(_: *mut c_void, memory: *mut c_void) {
    if !memory.is_null() {
        // SAFETY: `memory` came from `allocate`, which wrote its size before it.
        unsafe {
            let block = memory.byte_sub(HEADER).cast::<usize>();
            alloc::dealloc(
                block.cast(),
                Block::from_size_align_unchecked(HEADER + block.read(), HEADER),
            );
        }
    }
}

/// Takes the messages, less those with which the driver and core validation explain a failure.
pub fn unexplained(gpu: &Gpu) -> Vec<Message> {
    let says_result =
        |m: &Message| m.text.contains("VK_ERROR_") || m.text.starts_with("VK_INCOMPATIBLE_");
    let explains = |message: &Message| {
        message.id == "WARNING-vkCreateDevice-FeatureNotPresent"
            || (says_result(message) && !message.id.starts_with("VKSAN"))
    };
    gpu.messages().into_iter().filter(|message| !explains(message)).collect()
}

/// The layer's own allocations fail too while memory is exhausted, and it may say so once.
#[track_caller]
fn at_most_says_unchecked(gpu: &Gpu) {
    let messages = unexplained(gpu);
    assert!(
        messages.len() <= 1 && messages.iter().all(|m| m.id == "VKSAN-unchecked"),
        "{messages:?}"
    );
}

#[test]
fn a_failed_creation_gives_the_drivers_error_and_leaves_nothing_behind() {
    static EXHAUSTED: AtomicBool = AtomicBool::new(false);
    let gpu = gpu!(Setup { allocator: Some(allocator(&EXHAUSTED)), ..Setup::default() });
    let (probe, shader) = (Probe::new(&gpu), kernel(READER));
    let pipeline =
        vk::ComputePipelineCreateInfo::default().stage(shader.stage_info(gpu.module(&shader)));
    let buffer =
        vk::BufferCreateInfo::default().size(4).usage(vk::BufferUsageFlags::STORAGE_BUFFER);

    EXHAUSTED.store(true, Ordering::SeqCst);
    let callbacks = allocator(&EXHAUSTED);
    let failing = Some(&callbacks);
    let errors = raw!([
        gpu.create_buffer(&buffer, failing).err(),
        gpu.create_sampler(&Default::default(), failing).err(),
        gpu.create_shader_module(&shader.module_info(), failing).err(),
        gpu.create_command_pool(&Default::default(), failing).err(),
        gpu.create_descriptor_set_layout(&Default::default(), failing).err(),
        gpu.create_compute_pipelines(
            Default::default(),
            &[pipeline.layout(probe.layout.handle)],
            failing
        )
        .err()
        .map(|e| e.1),
    ]);
    EXHAUSTED.store(false, Ordering::SeqCst);
    assert_eq!(errors, [Some(vk::Result::ERROR_OUT_OF_HOST_MEMORY); 6]);
    at_most_says_unchecked(&gpu);
    probe.dispatch_twins(probe.reader());
}

#[test]
fn a_command_that_the_layer_has_no_memory_for_runs_unchecked_or_fails_its_recording() {
    static EXHAUSTED: AtomicBool = AtomicBool::new(false);
    let gpu = gpu!(Setup { allocator: Some(allocator(&EXHAUSTED)), ..Setup::default() });
    let probe = Probe::new(&gpu);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    commands.begin(Default::default()).bind(probe.reader(), &[&probe.set]).push(&[3]);

    EXHAUSTED.store(true, Ordering::SeqCst);
    commands.each(0..20_000, |c, _| c.dispatch(1));
    EXHAUSTED.store(false, Ordering::SeqCst);
    match raw!(gpu.end_command_buffer(commands.barrier().handle)) {
        Ok(()) => {
            gpu.finish(&[&commands]);
            assert_eq!(probe.results(), [103]);
        }
        Err(error) => assert!(format!("{error:?}").starts_with("ERROR_OUT_OF"), "{error:?}"),
    }
    at_most_says_unchecked(&gpu);
    probe.dispatch_twins(probe.reader());
}

#[test]
fn a_device_that_cannot_be_made_gives_the_drivers_error() {
    let gpu = gpu!();
    let physical = gpu.instance.physical_device;
    let mut offered = vk::PhysicalDeviceProtectedMemoryFeatures::default();
    raw!(gpu.instance.get_physical_device_features2(
        physical,
        &mut vk::PhysicalDeviceFeatures2::default().push_next(&mut offered)
    ));
    if offered.protected_memory == vk::TRUE {
        return skip("a device without protected memory");
    }
    let (queues, mut wanted) = (
        [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])],
        offered.protected_memory(true),
    );
    let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(&mut wanted);
    let created = raw!(gpu.instance.create_device(physical, &info, None));
    assert_eq!(created.err(), Some(vk::Result::ERROR_FEATURE_NOT_PRESENT));
    assert_eq!(unexplained(&gpu), []);
    let probe = Probe::new(&gpu);
    probe.dispatch_twins(probe.reader());
}

#[test]
fn destroying_null_does_nothing() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    raw!({
        gpu.destroy_buffer(Default::default(), None);
        gpu.destroy_buffer_view(Default::default(), None);
        gpu.destroy_command_pool(Default::default(), None);
        gpu.destroy_descriptor_pool(Default::default(), None);
        gpu.destroy_descriptor_set_layout(Default::default(), None);
        gpu.destroy_descriptor_update_template(Default::default(), None);
        gpu.destroy_fence(Default::default(), None);
        gpu.destroy_image(Default::default(), None);
        gpu.destroy_image_view(Default::default(), None);
        gpu.destroy_pipeline(Default::default(), None);
        gpu.destroy_pipeline_layout(Default::default(), None);
        gpu.destroy_sampler(Default::default(), None);
        gpu.destroy_semaphore(Default::default(), None);
        gpu.destroy_shader_module(Default::default(), None);
        gpu.free_memory(Default::default(), None);
        (gpu.fp_v1_0().destroy_device)(Default::default(), ptr::null());
    });
    probe.dispatch_twins(probe.reader());
}
