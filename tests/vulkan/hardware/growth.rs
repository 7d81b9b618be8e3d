//! The tables grow with the program, and commands that are recorded or pending by then lose nothing.

use vksan_tests::*;

use crate::descriptor_arrays::BUFFERS;
use crate::findings::*;
use crate::probe::*;

fn setup() -> Setup {
    Setup::default().features(&[feature::ARRAY_INDEXING, feature::BINDLESS, feature::TIMELINE])
}

fn large_set(gpu: &Gpu, count: u32) -> Probe<'_> {
    Probe::with(gpu, &[storage(0).count(count).bindless()])
}

#[test]
fn sets_past_the_first_size_of_the_tables_are_checked() {
    let gpu = gpu!(setup());
    let small = Probe::new(&gpu);
    for count in [200_000, 900_000] {
        let large = large_set(&gpu, count);
        large.write(count - 1, &[large.window()]);
        let pipeline = large.pipeline(&kernel(BUFFERS));
        assert_eq!(large.run(&pipeline, count as i32 - 1, &[]), [103]);
        assert_eq!(large.run(&pipeline, count as i32 - 2, &[DISPATCH.unwritten()]), [0]);
        small.dispatch_twins(small.reader());
    }
}

#[test]
fn commands_from_before_the_growth_see_later_updates() {
    let gpu = gpu!(setup());
    let (probe, timeline) = (large_set(&gpu, 100), gpu.timeline());
    let pipeline = probe.pipeline(&kernel(BUFFERS));
    let reading =
        |index| gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[index, 0]).dispatch(1));
    let [pending, recorded, unwritten] = [1, 2, 3].map(reading);
    gpu.submit_between(timeline, 1, &[&unwritten, &pending], 2);
    large_set(&gpu, 200_000);
    probe.write(1, &[probe.window(); 2]);
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 2);
    gpu.expect(&[DISPATCH.unwritten()]);
    assert_eq!(probe.results(), [103]);
    probe.reset();
    gpu.finish(&[&recorded]);
    assert_eq!(probe.results(), [103]);
    gpu.finish(&[&unwritten]);
    gpu.expect(&[DISPATCH.unwritten()]);
}

#[test]
fn the_tables_may_grow_in_the_middle_of_a_recording_and_older_ones_are_freed() {
    in_own_process(&[Profile::Discrete.variable()], || {
        let gpu = gpu!(setup());
        let small = Probe::new(&gpu);
        let _older = large_set(&gpu, 600_000);
        let commands = gpu.record(|c| {
            small.read(c, 4);
            let large = [(); 3].map(|()| large_set(&gpu, 600_000));
            let pipeline = large[2].pipeline(&kernel(BUFFERS));
            c.bind(&pipeline, &[&large[2].set]).push(&[599_999, 0]).dispatch(1)
        });
        gpu.finish(&[&commands]);
        gpu.expect(&[DISPATCH.overrun(), DISPATCH.unwritten()]);
        let before = gpu.heap_usage(Heap::Host).now;
        gpu.destroy(commands.pool);
        small.dispatch_twins(small.reader());
        assert!(gpu.heap_usage(Heap::Host).now + (4 << 20) <= before);
    });
}
