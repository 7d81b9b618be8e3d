//! Frames that create and destroy resources leave the process's memory flat.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use vksan_tests::*;

use crate::descriptor_arrays::TEXTURES;
use crate::findings::*;
use crate::probe::*;

/// How far the heap may grow after the first half of the frames.
const HEAP_SLACK: usize = 32 << 10;
/// Lavapipe 26.2.3 keeps about 340 bytes of each pipeline that it compiled, with no layer loaded.
const DRIVER_LEAK: usize = 350;
/// How far resident memory may grow. It also counts mapped device memory, and is noisier.
const RESIDENT_SLACK: usize = 4 << 20;

fn heap_bytes() -> usize {
    #[repr(C)]
    struct Statistics([usize; 10]);
    unsafe extern "C" {
        safe fn mallinfo2() -> Statistics;
    }
    let Statistics([_, _, _, _, mapped, _, _, allocated, ..]) = mallinfo2();
    mapped + allocated
}

fn resident_bytes() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    1024 * line.trim_end_matches("kB").trim().parse::<usize>().unwrap()
}

/// Every frame makes and destroys a named buffer, an image, a set, command buffers and a fence.
/// Every tenth has a fault, and every hundredth makes a pipeline.
fn soak(frames: u32) {
    let gpu = gpu!(
        Setup::default()
            .layers(Layers::Vksan)
            .features(&[feature::ARRAY_INDEXING, feature::BINDLESS])
    );
    let (probe, bindless) =
        (Probe::new(&gpu), Probe::with(&gpu, &[texture(0).count(64).bindless()]));
    let (sampler, sampling) = (gpu.sampler(), bindless.pipeline(&kernel(TEXTURES)));
    let (shader, mut halfway) = (kernel(READER), (0, 0));
    let mut reader = probe.pipeline(&shader);
    for frame in 0..frames {
        if frame % 100 == 0 {
            gpu.destroy(std::mem::replace(&mut reader, probe.pipeline(&shader)).handle);
        }
        let (buffer, image, faulty) =
            (gpu.buffer(&[0, 0, 0, frame]), gpu.texture(frame), frame % 10 == 9);
        gpu.name(buffer.handle, &format!("Buffer {frame}"));
        let set = gpu.set(&probe.set.layout, &[probe.result.whole(), buffer.whole()]);
        bindless.write(frame % 64, &[image.with(sampler)]);
        let secondary = gpu.secondary(None, |c| {
            c.bind(&sampling, &[&bindless.set]).push(&[frame % 64]).dispatch(1)
        });
        gpu.run(|c| {
            c.begin_label(&format!("Frame {frame}")).execute(&[&secondary]);
            c.bind(&reader, &[&set]).push(&[3 + u32::from(faulty)]).dispatch(1).end_label()
        });
        gpu.expect(faulty.then(|| DISPATCH.overrun()).as_slice());
        assert_eq!(
            [probe.results(), bindless.results()],
            [[if faulty { 0 } else { frame }], [frame]]
        );

        gpu.destroy(secondary.pool);
        gpu.destroy(set.pool);
        gpu.discard_image(image);
        gpu.discard_buffer(buffer);
        if frame + 1 == frames / 2 {
            halfway = (heap_bytes(), resident_bytes());
        }
    }
    let end = (heap_bytes(), resident_bytes());
    println!(
        "{frames} frames: bytes of (heap, resident) memory went from {halfway:?} halfway to {end:?}"
    );
    let heap_slack = HEAP_SLACK + DRIVER_LEAK * (frames as usize / 2 / 100);
    assert!(end.0 <= halfway.0 + heap_slack && end.1 <= halfway.1 + RESIDENT_SLACK);
}

#[test]
fn short() {
    print!("{}", in_own_process(&[], || soak(6000)).stdout);
}

#[test]
#[ignore = "takes a minute or more"]
fn long() {
    print!("{}", in_own_process(&[], || soak(100_000)).stdout);
}
