//! The layer takes little memory, none that the program is short of, and reads only what is cached.

use vksan_tests::vk::{BufferUsageFlags as Usage, MemoryPropertyFlags as Memory};
use vksan_tests::*;

use crate::findings::*;
use crate::printf::printer;
use crate::probe::*;
use crate::races::checking;

const DISCRETE: &[(&str, &str)] = &[Profile::Discrete.variable()];
const MIB: u64 = 1 << 20;

/// Its shadow goes to the pool unless `arrays` is on.
const SHARER: &str = "layout(local_size_x = 4) in; shared uint words[4];
    void main() { words[gl_LocalInvocationIndex] = 1; barrier(); result.v[0] = words[p.i]; }";

/// Allocates so many bytes of the first type of memory, which the host need not be able to map.
fn occupy(gpu: &Gpu, mut bytes: u64) {
    while bytes > 0 {
        let size = bytes.min(1024 * MIB);
        gpu.allocate(
            vk::MemoryRequirements { size, alignment: 1, memory_type_bits: 1 },
            Memory::empty(),
        );
        bytes -= size;
    }
}

#[test]
fn the_window_is_left_to_the_program_and_little_else_is_taken() {
    in_own_process(DISCRETE, || {
        for checks in ["default", "all"] {
            let gpu =
                gpu!(checking(checks).features(&[feature::ARRAY_INDEXING, feature::BINDLESS]));
            let probe = Probe::new(&gpu);
            probe.pipeline(&printer());
            probe.dispatch_twins(probe.reader());
            assert_eq!([Heap::Window, Heap::Device].map(|heap| gpu.heap_usage(heap).peak), [0, 0]);
            assert!(gpu.heap_usage(Heap::Host).peak < 9 * MIB, "{:?}", gpu.heap_usage(Heap::Host));
            gpu.unwritten_in(Placement::Window, Usage::UNIFORM_BUFFER, 256 * MIB);
        }
    });
}

#[test]
fn there_is_a_print_buffer_for_each_submission_that_prints_at_once() {
    in_own_process(DISCRETE, || {
        let gpu = gpu!(Setup::default().hearing_info().features(&[feature::TIMELINE]));
        let (pipeline, timeline) = (gpu.compute(gpu.layout(&[]), &printer()), gpu.timeline());
        let [first, second] =
            [1, 2].map(|n| gpu.record(|c| c.bind(&pipeline, &[]).push(&[n, 0]).dispatch(1)));
        let buffers = || gpu.heap_usage(Heap::Host).peak / (16 * MIB);
        [&first, &second].into_iter().for_each(|own| gpu.finish(&[own]));
        assert_eq!(buffers(), 1);
        gpu.submit_between(timeline, 1, &[&first], 2);
        gpu.submit_between(timeline, 2, &[&second], 3);
        gpu.signal(timeline, 1);
        gpu.wait_until(timeline, 3);
        assert_eq!(buffers(), 2);
        assert_eq!(gpu.lines(), ["line 1", "line 2", "line 1", "line 2"]);
    });
}

#[test]
fn command_buffers_that_print_in_turn_settle_on_buffers_of_their_own() {
    in_own_process(super::TRACED, || {
        let gpu = gpu!(Setup::default().disguised().hearing_info().features(&[feature::TIMELINE]));
        let (pipeline, timeline) = (gpu.compute(gpu.layout(&[]), &printer()), gpu.timeline());
        let groups = gpu.buffer(&[1, 1, 1]);
        let frames = [0, 1, 2].map(|n| {
            gpu.record(|c| {
                c.bind(&pipeline, &[])
                    .push(&[n, 0])
                    .raw(|cb| raw!(gpu.cmd_dispatch_indirect(cb, groups.handle, 0)))
            })
        });
        // Two are pending at each submit.
        for frame in 0..12 {
            gpu.submit_between(
                timeline,
                2 * frame + 1,
                &[&frames[frame as usize % 3]],
                2 * frame + 2,
            );
            if frame > 0 {
                gpu.signal(timeline, 2 * frame - 1);
                gpu.wait_until(timeline, 2 * frame);
            }
            let is_recorded = super::trace(&gpu).contains(&"dispatch".into());
            assert!(frame < 4 || !is_recorded, "frame {frame}");
        }
        gpu.signal(timeline, 23);
        gpu.wait_until(timeline, 24);
        assert_eq!(gpu.lines(), Vec::from_iter((0..12).map(|frame| format!("line {}", frame % 3))));
    });
}

#[test]
fn device_memory_is_used_only_while_its_budget_has_room() {
    in_own_process(DISCRETE, || {
        for taken in [0, 7800 * MIB] {
            let gpu = gpu!(checking("races"));
            let probe = Probe::new(&gpu);
            occupy(&gpu, taken);
            probe.run(&probe.pipeline(&kernel(SHARER)), 3, &[]);
            let pools = [gpu.heap_usage(Heap::Device).now - taken, gpu.heap_usage(Heap::Host).now];
            assert_eq!(
                pools.map(|bytes| bytes / (16 * MIB)),
                if taken == 0 { [1, 0] } else { [0, 1] }
            );
        }
    });
}

#[test]
fn memory_in_stock_is_given_up_when_the_program_runs_out() {
    in_own_process(&[Profile::Tiler.variable()], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan));
        let probe = Probe::new(&gpu);
        gpu.destroy(gpu.record(|c| c.each(0..100_000, |c, _| probe.read(c, 3))).pool);
        let held = gpu.heap_usage(Heap::Device).now;
        assert!(held > 48 * MIB, "{held}");
        occupy(&gpu, 8192 * MIB - 32 * MIB);
        probe.dispatch_twins(probe.reader());
    });
}

#[test]
fn faults_among_many_commands_are_found_and_cleared_without_reading_uncached_memory() {
    in_own_process(DISCRETE, || {
        let gpu = gpu!();
        let (probe, faulty) = (Probe::new(&gpu), [0, 15, 16, 777, 2999]);
        let index = |number| 3 + u32::from(faulty.contains(&number));
        let commands = gpu.record(|c| c.each(0..3000, |c, number| probe.read(c, index(number))));
        let findings = faulty.map(|number| {
            DISPATCH.overrun().says(format!("vkCmdDispatch {} of", number + 1)).omits("more")
        });
        for _ in 0..2 {
            gpu.finish(&[&commands]);
            gpu.expect(&findings);
        }
    });
}

#[test]
fn descriptors_that_are_written_to_a_mapped_heap_are_not_read_back() {
    in_own_process(DISCRETE, || {
        let gpu = gpu!(Setup::default().features(Model::Heaps.features()));
        let (api, data) = (gpu.heap_api(), gpu.zeros(4));
        let (ty, range) = (
            vk::DescriptorType::STORAGE_BUFFER,
            heaps::AddressRange { address: gpu.address(&data), size: 16 },
        );
        let expected = api.descriptor(ty, Made::Span(range.address, 16, vk::Format::UNDEFINED));
        let heap = gpu.unwritten_in(Placement::Window, Usage::TRANSFER_SRC, 1024);
        heap.write(0, &[7; 256]);
        let info = heaps::ResourceDescriptorInfo {
            ty,
            data: (&raw const range).cast(),
            ..Default::default()
        };
        let write: heaps::PfnWriteResources = gpu.command(c"vkWriteResourceDescriptorsEXT");
        let place = heaps::HostRange { address: heap.mapping(), size: 1024 };
        raw!(write(gpu.handle(), 1, &info, &place)).result().unwrap();

        let (copy, region) = (gpu.zeros(256), vk::BufferCopy::default().size(1024));
        gpu.run(|c| c.raw(|cb| raw!(gpu.cmd_copy_buffer(cb, heap.handle, copy.handle, &[region]))));
        let (words, count) = (copy.words(), expected.len() / 4);
        assert_eq!(
            Vec::from_iter(words[..count].iter().flat_map(|word| word.to_ne_bytes())),
            expected
        );
        assert_eq!(words[count..], vec![7; 256 - count]);
    });
}
