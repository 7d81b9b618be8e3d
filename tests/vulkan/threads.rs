//! Threads that create, record, submit, wait and destroy at once.

use std::thread;

use vksan_tests::*;

use crate::descriptor_arrays::BUFFERS;
use crate::findings::*;
use crate::probe::*;

const THREADS: u32 = 6;

fn on_each_thread(work: impl Fn(u32) + Sync) {
    let work = &work;
    thread::scope(|scope| (0..THREADS).for_each(|number| drop(scope.spawn(move || work(number)))));
}

#[test]
fn on_one_device_each_finding_arrives_once_and_names_its_own_objects() {
    const ROUNDS: u32 = 20;
    let gpu = gpu!();
    on_each_thread(|thread| {
        for round in 0..ROUNDS {
            let probe = Probe::new(&gpu);
            gpu.name(probe.data.handle, &format!("Data {thread}.{round}"));
            let commands = probe.reading(3 + round % 2);
            gpu.name(commands.handle, &format!("Commands {thread}.{round}"));
            gpu.finish(&[&commands]);
            assert_eq!(probe.results(), [if round % 2 == 0 { 103 } else { 0 }]);
            gpu.destroy(commands.pool);
            gpu.destroy(probe.reader().handle);
            gpu.destroy(probe.layout.handle);
            gpu.destroy(probe.set.pool);
            gpu.discard_buffer(probe.data);
        }
    });
    let faulty = (0..THREADS)
        .flat_map(|thread| (1..ROUNDS).step_by(2).map(move |round| format!("{thread}.{round}")));
    gpu.expect(&Vec::from_iter(faulty.map(|name| {
        DISPATCH.overrun().says(format!("Data {name}")).says(format!("Commands {name}"))
    })));
}

#[test]
fn a_finding_has_arrived_when_its_own_thread_stops_waiting() {
    let gpu = gpu!();
    let seen = std::sync::Mutex::new(Vec::new());
    on_each_thread(|thread| {
        let probe = Probe::new(&gpu);
        let (commands, bytes) =
            (probe.reading(4 + thread), format!("read bytes {}..", 16 + 4 * thread));
        for round in 1..=100 {
            gpu.finish(&[&commands]);
            let mut seen = seen.lock().unwrap();
            seen.extend(gpu.messages());
            assert_eq!(seen.iter().filter(|message| message.text.contains(&bytes)).count(), round);
        }
    });
    assert_eq!(seen.into_inner().unwrap().len(), 100 * THREADS as usize);
}

#[test]
fn in_one_bindless_set_each_thread_fills_uses_and_empties_its_own_slot() {
    let gpu = gpu!(ARRAY_INDEXING, BINDLESS);
    let probe = Probe::with(&gpu, &[storage(0).count(THREADS).bindless()]);
    let pipeline = probe.pipeline(&kernel(&BUFFERS.replace("result.v[0]", "result.v[p.i]")));
    // Core validation wants one writer of a set at a time, though Vulkan does not for such a binding.
    let writing = std::sync::Mutex::new(());
    on_each_thread(|thread| {
        for round in 0..50 {
            let buffer = gpu.buffer(&[0, 0, 0, round]);
            let commands = {
                let _alone = writing.lock().unwrap();
                probe.write(thread, &[buffer.whole()]);
                gpu.record(|c| c.bind(&pipeline, &[&probe.set]).push(&[thread]).dispatch(1))
            };
            gpu.finish(&[&commands]);
            assert_eq!(probe.result.words()[thread as usize], round);
            gpu.discard_buffer(buffer);
        }
    });
}

#[test]
fn each_thread_has_an_instance_of_its_own() {
    on_each_thread(|_| {
        let gpu = gpu!();
        let probe = Probe::new(&gpu);
        probe.dispatch_twins(probe.reader());
    });
}

#[test]
fn submissions_may_overtake_each_other_on_an_internally_synchronised_queue() {
    in_own_process(&[("VKSAN_TESTS_LOSE_DEVICE", "never")], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan).disguised());
        let (probe, queue) = (Probe::new(&gpu), *gpu.queue.lock().unwrap());
        let slow = [gpu.record(|c| probe.read(c, 3).insert_label("dawdle")).handle];
        let faulty = probe.reading(4);
        thread::scope(|scope| {
            scope.spawn(|| {
                let batch = vk::SubmitInfo::default().command_buffers(&slow);
                raw!(gpu.queue_submit(queue, &[batch], vk::Fence::null())).unwrap();
            });
            thread::sleep(std::time::Duration::from_millis(100));
            gpu.finish(&[&faulty]);
            gpu.expect(&[DISPATCH.overrun()]);
        });
    });
}
