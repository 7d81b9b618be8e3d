//! Many buffers at once: long chases, a full table, other threads, and random histories.

use std::thread;

use fastrand::Rng;

use super::*;

/// Follows a list for `p.i` hops.
const CHASE: &str = "layout(buffer_reference) buffer Node;
    layout(buffer_reference, buffer_reference_align = 8) buffer Node { Node next; uint value; };
    void main() {
        Node node = Node(root.at);
        uint sum = 0;
        for (int hop = 0; hop < p.i; hop += 4) {
            sum += node.value; node = node.next;
            sum += node.value; node = node.next;
            sum += node.value; node = node.next;
            sum += node.value; node = node.next;
        }
        result.v[0] = sum;
    }";

/// Fills `arena` with buffers 256 bytes apart that point to each other. Node `n` has the value `n`.
fn ring(scene: &Scene, arena: &Buffer) -> Vec<Buffer> {
    let (gpu, count) = (scene.gpu, arena.size as usize / 256);
    let nodes = Vec::from_iter((0..count as u64).map(|n| gpu.place(arena, 256 * n, 12)));
    for (n, node) in nodes.iter().enumerate() {
        node.write(0, &halves(gpu.address(&nodes[(n + 1) % count])));
        node.write(2, &[n as u32]);
    }
    scene.aim(gpu.address(&nodes[0]));
    nodes
}

fn chaser(scene: &Scene) -> Pipeline {
    scene.pipeline(&kernel(&with_pointers(CHASE)))
}

#[test]
fn a_long_chase_gives_the_native_result() {
    for layers in [Layers::Native, Setup::default().layers] {
        let gpu = gpu!(setup().layers(layers));
        if gpu.is_swiftshader() {
            return skip(POINTER_CASTS);
        }
        let scene = Scene::new(&gpu);
        if scene.limits_loops() {
            return skip(UNLIMITED_LOOPS);
        }
        ring(&scene, &arena(&gpu, 1000 * 64));
        assert_eq!(scene.run(&chaser(&scene), 120_000, &[]), [120 * (0..1000).sum::<u32>()]);
    }
}

#[test]
fn a_list_that_leads_to_a_dead_node_ends_there() {
    let gpu = gpu!(setup());
    if gpu.is_swiftshader() {
        return skip(POINTER_CASTS);
    }
    let scene = Scene::new(&gpu);
    let nodes = ring(&scene, &arena(&gpu, 1000 * 64));
    nodes[999].write(0, &[0, 0]);
    let body = CHASE.replace("hop < p.i", "uvec2(node) != uvec2(0)");
    let pipeline = scene.pipeline(&kernel(&with_pointers(&body)));
    assert_eq!(scene.run(&pipeline, 0, &[]), [(0..1000).sum::<u32>()]);
    gpu.destroy(nodes[503].handle);
    assert_eq!(
        scene.run(&pipeline, 0, &[dangling("load"), dangling("load")]),
        [(0..503).sum::<u32>()]
    );
}

#[test]
fn two_hundred_thousand_live_buffers() {
    let gpu = gpu!(setup().layers(Layers::Vksan));
    let (scene, arena) = (Scene::new(&gpu), arena(&gpu, 200_000 * 64));
    let buffers = Vec::from_iter((0..200_000).map(|n| gpu.place(&arena, n * 256, 16)));
    for buffer in [0, 77_777, 199_999].map(|n| buffers[n]) {
        buffer.write(3, &[103]);
        scene.aim(gpu.address(&buffer));
        scene.reads(&scene.reader, outside("load").says("reaching 4 bytes past the end"));
    }
}

#[test]
fn commands_from_before_the_tables_grew_reach_later_buffers() {
    let gpu = gpu!(setup().features(&[feature::TIMELINE]).layers(Layers::Vksan));
    let (scene, arena, timeline) = (Scene::new(&gpu), arena(&gpu, 200_000 * 64), gpu.timeline());
    let reading =
        |index| gpu.record(|c| c.bind(&scene.reader, &[&scene.set]).push(&[index, 0]).dispatch(1));
    let [pending, valid, faulty] = [3, 3, 4].map(reading);
    gpu.submit_between(timeline, 1, &[&pending], 2);
    let last = (0..200_000).map(|n| gpu.place(&arena, n * 256, 16)).fold(arena, |_, last| last);
    last.write(3, &[103]);
    scene.aim(gpu.address(&last));
    gpu.signal(timeline, 1);
    gpu.wait_until(timeline, 2);
    assert_eq!(scene.results(), [103]);
    for (commands, result) in [(&valid, 103), (&faulty, 0)] {
        scene.reset();
        gpu.finish(&[commands]);
        assert_eq!(scene.results(), [result]);
    }
    gpu.expect(&[outside("load").says("reaching 4 bytes past the end")]);
}

#[test]
fn a_full_table_passes_every_address_until_there_is_room() {
    let gpu = gpu!(setup().setting(Setting::text("table_size", "16K")));
    if gpu.is_swiftshader() {
        return skip(POINTER_CASTS);
    }
    let scene = Scene::new(&gpu);
    scene.reads(&scene.reader, overrun("load"));
    let nodes = ring(&scene, &arena(&gpu, 2000 * 64));
    let sum = scene.run(&chaser(&scene), 2000, &[unchecked().says("table_size")]);
    assert_eq!(sum, [(0..2000).sum::<u32>()]);
    nodes.iter().for_each(|node| gpu.destroy(node.handle));
    scene.aim(scene.start);
    scene.reads(&scene.reader, overrun("load"));
}

#[test]
fn other_threads_create_and_destroy_while_shaders_run() {
    let gpu = gpu!(setup());
    if gpu.is_swiftshader() {
        return skip(POINTER_CASTS);
    }
    let scene = Scene::new(&gpu);
    let (arena, chaser) = (arena(&gpu, 4 * 64), chaser(&scene));
    let chase = gpu.record(|c| c.bind(&chaser, &[&scene.set]).push(&[2000]).dispatch(4));
    for _ in 0..100 {
        // Older than the nodes and too short for a pointer, so each search walks past them.
        let stubs = [0, 256, 512, 768]
            .map(|offset| Vec::from_iter((1..8).map(|size| gpu.place(&arena, offset, size))));
        let nodes = ring(&scene, &arena);
        let fence = gpu.submit(&[&chase]);
        thread::scope(|scope| {
            for stubs in &stubs {
                scope.spawn(|| {
                    for stub in stubs.iter() {
                        gpu.destroy(stub.handle);
                        gpu.destroy(gpu.place(&scene.data, 256, stub.size).handle);
                    }
                });
            }
        });
        gpu.wait(fence);
        gpu.expect(&[]);
        assert_eq!(scene.results(), [500 * (1 + 2 + 3)]);
        nodes.iter().for_each(|node| gpu.destroy(node.handle));
    }
    scene.aim(scene.start);
    scene.reads(&scene.reader, overrun("load"));
}

/// After each few changes, words at the edges of live and dead buffers are read. The model says
/// that a word is there exactly if one live buffer holds all of it.
#[test]
fn random_histories_match_a_model() {
    const SIZE: u64 = 1 << 20;
    const EACH: usize = 8;
    const READS: usize = 16 * EACH;
    let gpu = gpu!(setup());
    let (scene, arena) = (Scene::new(&gpu), arena(&gpu, SIZE as usize / 4));
    arena.write(0, &Vec::from_iter(1..=SIZE as u32 / 4));
    let first = gpu.place(&arena, 0, 4);
    let (start, reads) = (gpu.address(&first), gpu.zeros(2 * READS));
    gpu.destroy(first.handle);
    scene.write(0, &[reads.whole()]);
    let body = "layout(local_size_x = 16) in;
        layout(binding = 0) buffer Root { uvec2 at[]; } root;
        void main() {
            for (uint k = gl_LocalInvocationIndex * p.i, n = 0; n < p.i; k++, n++)
                root.at[k].x = Word(root.at[k]).x;
        }";
    let pipeline = scene.pipeline(&kernel(&with_pointers(body)));
    for seed in crate::streams::seeds() {
        let (mut rng, mut live, mut edges) = (Rng::with_seed(seed), vec![], vec![]);
        for round in 0..20 {
            for _ in 0..8 {
                if live.is_empty() || rng.u8(..5) < 3 {
                    let [spread, longest] = [rng.u32(..=12), rng.u32(2..=19)];
                    let offset = 256 * rng.u64(..1 << spread);
                    let size = rng.u64(1..=1 << longest).min(SIZE - offset);
                    live.push((offset..offset + size, gpu.place(&arena, offset, size).handle));
                    edges.extend([offset, offset + size / 2, offset + size]);
                } else {
                    gpu.destroy(live.swap_remove(rng.usize(..live.len())).1);
                }
            }
            let is_there =
                |at: u64| live.iter().any(|(range, _)| range.start <= at && at + 4 <= range.end);
            let near_edge = |_| {
                (edges[rng.usize(..edges.len())] + rng.u64(..8)).saturating_sub(4).min(SIZE - 4)
                    & !3
            };
            let mut offsets = Vec::from_iter((0..READS).map(near_edge));
            // Every other round is valid, if it can be.
            if let Some(&valid) = offsets.iter().find(|&&at| round % 2 == 0 && is_there(at)) {
                offsets.iter_mut().filter(|at| !is_there(**at)).for_each(|at| *at = valid);
            }
            reads.write(0, &Vec::from_iter(offsets.iter().flat_map(|at| halves(start + at))));
            let findings = match offsets
                .chunks(EACH)
                .filter(|own| !own.iter().all(|&at| is_there(at)))
                .count()
            {
                0 => vec![],
                1 => vec![bad_address("load").omits("more")],
                count => vec![bad_address("load").says(format!("and {} more", count - 1))],
            };
            scene.run(&pipeline, EACH as i32, &findings);
            let model = offsets.iter().map(|&at| if is_there(at) { at as u32 / 4 + 1 } else { 0 });
            assert_eq!(Vec::from_iter(reads.words().into_iter().step_by(2)), Vec::from_iter(model));
        }
        live.into_iter().for_each(|(_, handle)| gpu.destroy(handle));
    }
}
