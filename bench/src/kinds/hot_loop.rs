//! A matrix product over storage buffers: the cost of checks in a shader's innermost loop.
//! Other work over the same matrices shows the cost of following shared memory and writes.

use vksan_tests::{Descriptor, Gpu, raw, storage, vk};

use crate::scenes::numbers::fractions;
use crate::trial::{STORAGE_OVERRUN, Sample, Trial, repeat};

const SIDE: u32 = 384;

const PLAIN: &str = include_str!("../../shaders/matrix_product.comp");

pub fn run(trial: &Trial) -> Sample {
    time(trial, PLAIN, mapped)
}

/// The same from buffers that the host has never mapped, whose words `uninitialised` follows.
pub fn from_unmapped(trial: &Trial) -> Sample {
    time(trial, PLAIN, unmapped)
}

pub fn tiled(trial: &Trial) -> Sample {
    time(trial, include_str!("../../shaders/tiled_product.comp"), mapped)
}

/// Here every access to shared memory may race.
pub fn reduction(trial: &Trial) -> Sample {
    time(trial, include_str!("../../shaders/reduction.comp"), mapped)
}

fn mapped(gpu: &Gpu, words: &[u32]) -> Descriptor {
    gpu.buffer(words).whole()
}

fn unmapped(gpu: &Gpu, words: &[u32]) -> Descriptor {
    use vk::BufferUsageFlags as Usage;
    let staged = gpu.buffer(words);
    let info = vk::BufferCreateInfo::default().usage(Usage::STORAGE_BUFFER | Usage::TRANSFER_DST);
    let buffer = gpu.own(raw!(gpu.create_buffer(&info.size(staged.size), None)));
    let needs = raw!(gpu.get_buffer_memory_requirements(buffer));
    let memory = gpu.allocate(needs, vk::MemoryPropertyFlags::DEVICE_LOCAL);
    raw!(gpu.bind_buffer_memory(buffer, memory, 0)).unwrap();
    let descriptor = vk::DescriptorBufferInfo { buffer, offset: 0, range: staged.size };
    // In two parts, since a buffer that one transfer fills is no longer followed.
    let parts = [(0, 4), (4, staged.size - 4)].map(|(at, size)| vk::BufferCopy {
        src_offset: at,
        dst_offset: at,
        size,
    });
    gpu.run(|c| c.raw(|cb| raw!(gpu.cmd_copy_buffer(cb, staged.handle, buffer, &parts))));
    Descriptor::Buffer(descriptor)
}

fn time(trial: &Trial, source: &str, input: fn(&Gpu, &[u32]) -> Descriptor) -> Sample {
    let gpu = trial.gpu(&[]);
    let count = (SIDE * SIDE) as usize;
    let [left, right] = [1, 2].map(|seed| input(&gpu, &fractions(seed, count)));
    let product = gpu.zeros(count);
    let set_layout = gpu.set_layout(&[storage(0), storage(1), storage(2)]);
    let shader = trial.compute(source);
    let pipeline = gpu.compute(gpu.layout(&[&set_layout]), &shader.specialised(&[SIDE]));
    let record = |output| {
        let set = gpu.set(&set_layout, &[left, right, output]);
        gpu.record(|commands| {
            let dispatch = |cb| raw!(gpu.cmd_dispatch(cb, SIDE / 16, SIDE / 16, 1));
            commands.bind(&pipeline, &[&set]).raw(dispatch)
        })
    };

    let commands = record(product.whole());
    let sample = Sample::new(repeat(|| gpu.finish(&[&commands])), &product.words());
    let short = product.range(0, product.size - 4);
    trial.confirm_checked(&gpu, STORAGE_OVERRUN, || gpu.finish(&[&record(short)]));
    sample
}
