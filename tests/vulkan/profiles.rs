//! The profiles of real devices are what they claim to be. `cargo xtask drivers` runs the suite under them.

use vksan_tests::vk::{BufferUsageFlags as Usage, MemoryPropertyFlags as Memory};
use vksan_tests::*;

const DISCRETE: (&str, &str) = Profile::Discrete.variable();
const MIB: u64 = 1 << 20;

fn without_layer() -> Setup {
    Setup::default().layers(Layers::Core)
}

fn in_window(gpu: &Gpu, size: u64) -> Buffer {
    gpu.unwritten_in(Placement::Window, Usage::TRANSFER_SRC, size)
}

#[test]
fn the_window_runs_out_and_the_budget_says_how_full_it_is() {
    in_own_process(&[DISCRETE, ("VKSAN_TESTS_MEMORY", "1")], || {
        let gpu = gpu!(without_layer().extensions(&[vk::EXT_MEMORY_BUDGET_NAME]));
        let first = in_window(&gpu, 200 * MIB);
        let needs = vk::MemoryRequirements::default().memory_type_bits(!0);
        let window = gpu.memory_type(needs, Memory::DEVICE_LOCAL | Memory::HOST_VISIBLE).unwrap();
        let info = vk::MemoryAllocateInfo::default().memory_type_index(window);
        let refused = raw!(gpu.allocate_memory(&info.allocation_size(56 * MIB + 1), None));
        assert_eq!(refused, Err(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY));
        in_window(&gpu, 56 * MIB);
        gpu.discard_buffer(first);
        let fresh = gpu.unwritten(Usage::TRANSFER_SRC, MIB);
        assert!(!fresh.words().contains(&0));

        let mut budget = vk::PhysicalDeviceMemoryBudgetPropertiesEXT::default();
        let mut all = vk::PhysicalDeviceMemoryProperties2::default().push_next(&mut budget);
        let physical = gpu.instance.physical_device;
        raw!(gpu.instance.get_physical_device_memory_properties2(physical, &mut all));
        assert_eq!(budget.heap_usage[..3], [0, MIB, 56 * MIB]);
        assert_eq!(budget.heap_budget[Heap::Window as usize], 256 * MIB);
        assert_eq!(gpu.heap_usage(Heap::Window), HeapUsage { now: 56 * MIB, peak: 256 * MIB });
        let allocated: extern "system" fn() -> u64 = gpu.command(c"vkDisguiseAllocatedBytes");
        assert_eq!(allocated(), 57 * MIB);
    });
}

#[test]
fn a_tiler_stores_only_from_fragments_and_has_the_least_limits() {
    in_own_process(&[Profile::Tiler.variable()], || {
        let gpu = gpu!();
        let has = raw!(gpu.instance.get_physical_device_features(gpu.instance.physical_device));
        assert_eq!(
            [has.vertex_pipeline_stores_and_atomics, has.fragment_stores_and_atomics],
            [0, 1]
        );
        let limits = gpu.limits;
        assert_eq!([limits.max_bound_descriptor_sets, limits.max_push_constants_size], [4, 128]);
    });
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod uncached {
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
    use std::thread;

    use super::*;

    fn mapped_words(gpu: &Gpu, buffer: &Buffer) -> &'static [AtomicU32] {
        raw!(gpu.unmap_memory(buffer.memory));
        let start = raw!(gpu.map_memory(buffer.memory, 0, buffer.size, Default::default()));
        // SAFETY: the mapping has these words, and the test ends before the buffer does.
        unsafe { std::slice::from_raw_parts(start.unwrap().cast(), buffer.size as usize / 4) }
    }

    #[track_caller]
    fn names_the_read(outcome: Outcome, byte: u32) {
        let said = format!("the host read uncached memory, at byte {byte} of");
        assert!(outcome.stderr.contains(&said), "{}", outcome.stderr);
        assert!(outcome.stderr.contains("profiles.rs"), "no backtrace: {}", outcome.stderr);
    }

    #[test]
    fn a_read_fails_even_of_a_word_that_was_just_written() {
        let outcome = fails_in_own_process(&[DISCRETE], || {
            let gpu = gpu!(without_layer());
            let words = mapped_words(&gpu, &in_window(&gpu, 64));
            words[3].store(1, Relaxed);
            words[3].load(Relaxed);
        });
        names_the_read(outcome, 12);
    }

    #[test]
    fn an_atomic_is_a_read() {
        let outcome = fails_in_own_process(&[DISCRETE], || {
            let gpu = gpu!(without_layer());
            mapped_words(&gpu, &in_window(&gpu, 64))[5].fetch_or(1, Relaxed);
        });
        names_the_read(outcome, 20);
    }

    #[test]
    fn a_block_that_was_copied_cannot_be_read_after_a_submit() {
        let outcome = fails_in_own_process(&[DISCRETE], || {
            let gpu = gpu!(without_layer());
            let words = mapped_words(&gpu, &in_window(&gpu, 4096));
            // SAFETY: they are mapped, and nothing else uses them.
            unsafe { words.as_ptr().cast_mut().write_bytes(1, words.len()) };
            gpu.run(|c| c);
            words[7].load(Relaxed);
        });
        names_the_read(outcome, 28);
    }

    #[test]
    fn all_kinds_of_write_from_many_threads_reach_the_device() {
        const PART: usize = 50_001;
        in_own_process(&[DISCRETE], || {
            let gpu = gpu!(without_layer());
            let wanted = Vec::from_iter((0..4 * PART as u32).map(|n| n.wrapping_mul(0x9e37_79b9)));
            let [single, blocks] = [(); 2].map(|()| in_window(&gpu, 16 * PART as u64));
            let words = mapped_words(&gpu, &single);
            let store = |at: usize| words[at].store(wanted[at], Relaxed);
            let bytes = Vec::from_iter(wanted.iter().flat_map(|word| word.to_le_bytes()));
            thread::scope(|scope| {
                scope.spawn(|| (0..3 * PART).for_each(store));
                scope.spawn(|| (3 * PART..4 * PART).rev().for_each(store));
                scope.spawn(|| blocks.write_bytes(12 * PART, &bytes[12 * PART..]));
                let mut at = 0;
                for size in (1..200).cycle() {
                    let end = (at + size).min(12 * PART);
                    blocks.write_bytes(at, &bytes[at..end]);
                    at = end;
                    if at == 12 * PART {
                        break;
                    }
                }
            });
            for written in [single, blocks] {
                let (copy, all) =
                    (gpu.zeros(4 * PART), [vk::BufferCopy::default().size(written.size)]);
                gpu.run(|c| {
                    raw!(gpu.cmd_copy_buffer(c.handle, written.handle, copy.handle, &all));
                    c
                });
                assert!(copy.words() == wanted);
            }
        });
    }
}
