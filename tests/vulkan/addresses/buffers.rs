//! Which buffers have an address, and from when until when.

use vksan_tests::vk::{BufferCreateFlags as Flags, BufferUsageFlags as Usage};

use super::*;
use crate::host_memory::import;

fn create(gpu: &Gpu, info: vk::BufferCreateInfo) -> vk::Buffer {
    gpu.own(raw!(gpu.create_buffer(&info, None)))
}

fn addressable(size: u64) -> vk::BufferCreateInfo<'static> {
    vk::BufferCreateInfo::default().size(size).usage(Usage::SHADER_DEVICE_ADDRESS)
}

fn address(gpu: &Gpu, buffer: vk::Buffer) -> u64 {
    raw!(gpu.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(buffer)))
}

#[test]
fn a_destroyed_buffer() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let writer = scene.pipeline(&kernel(&with_pointers("void main() { root.at.v[p.i] = 7; }")));
    assert_eq!(scene.read(3, &[]), 103);
    gpu.destroy(scene.nodes.handle);
    let inside = r#"inside buffer "Nodes", which was destroyed (byte 12 of 16)"#;
    assert_eq!(scene.read(3, &[dangling("load").says(inside)]), 0);
    scene.run(&writer, 3, &[dangling("store").says(inside)]);
    assert_eq!(scene.changes(), []);
}

#[test]
fn freed_memory() {
    let gpu = gpu!(setup());
    let (scene, leaves) = (Scene::new(&gpu), gpu.buffer(&[5, 6]));
    gpu.name(leaves.handle, "Leaves");
    scene.aim(gpu.address(&leaves));
    let commands = gpu.record(|c| c.bind(&scene.reader, &[&scene.set]).push(&[1]).dispatch(1));
    gpu.finish(&[&commands]);
    assert_eq!(scene.results(), [6]);
    gpu.destroy(leaves.memory);
    gpu.finish(&[&commands]);
    gpu.expect(&[dangling("load").says(r#"inside buffer "Leaves", whose memory was freed"#)]);
    assert_eq!(scene.results(), [0]);
}

#[test]
fn the_last_4096_dead_buffers_are_remembered() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let churn = || gpu.destroy(gpu.place(&scene.data, 256, 16).handle);
    gpu.destroy(scene.nodes.handle);
    (1..4096).for_each(|_| churn());
    assert_eq!(scene.read(3, &[dangling("load").says("Nodes")]), 0);
    churn();
    assert_eq!(scene.read(3, &[outside("load").omits("Nodes")]), 0);
}

#[test]
fn an_address_recurs_with_another_size() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    gpu.destroy(scene.nodes.handle);
    for (name, words) in [("Larger", 100), ("Smaller", 2), ("Same", 2), ("Again", 4)] {
        let buffer = scene.place(name, 0, 4 * words as u64);
        assert_eq!(gpu.address(&buffer), scene.start);
        assert_eq!(scene.read(words - 1, &[]), 99 + words as u32);
        let finding = outside("load").says(format!("past the end of buffer {name:?}"));
        assert_eq!(scene.read(words, &[finding]), 0);
        gpu.destroy(buffer.handle);
    }
}

#[test]
fn an_alias_outlives_the_others() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let [twin, all, inner] = [("Twin", 0, 16), ("All", 0, 400), ("Inner", 256, 16)]
        .map(|(name, offset, size)| scene.place(name, offset, size));
    assert_eq!([3, 4, 67, 68, 99].map(|index| scene.read(index, &[])), [103, 104, 167, 168, 199]);
    assert_eq!(scene.read(100, &[outside("load").says(r#"end of buffer "All""#)]), 0);

    gpu.destroy(all.handle);
    gpu.destroy(scene.nodes.handle);
    assert_eq!([3, 67].map(|index| scene.read(index, &[])), [103, 167]);
    assert_eq!(scene.read(68, &[dangling("load").says("All")]), 0);

    gpu.destroy(twin.handle);
    assert_eq!(scene.read(3, &[dangling("load").says("Twin")]), 0);
    assert_eq!(scene.read(64, &[]), inner.words()[0]);
}

#[test]
fn a_buffer_made_after_recording() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let commands = gpu.record(|c| c.bind(&scene.reader, &[&scene.set]).push(&[64]).dispatch(1));
    gpu.finish(&[&commands]);
    gpu.expect(&[outside("load")]);
    assert_eq!(scene.results(), [0]);
    // Its address is worked out, and never asked for.
    scene.place("Late", 256, 4);
    gpu.finish(&[&commands]);
    assert_eq!(scene.results(), [164]);
}

#[test]
fn buffers_come_and_go_while_a_submission_waits() {
    let gpu = gpu!(setup().features(&[feature::TIMELINE]));
    let (scene, timeline) = (Scene::new(&gpu), gpu.timeline());
    let commands = gpu.record(|c| c.bind(&scene.reader, &[&scene.set]).push(&[1]).dispatch(1));
    let run = |time, meanwhile: &dyn Fn()| {
        gpu.submit_between(timeline, time, &[&commands], time + 1);
        meanwhile();
        gpu.signal(timeline, time);
        gpu.wait_until(timeline, time + 1);
        scene.results()
    };
    assert_eq!(run(1, &|| scene.aim(gpu.address(&gpu.buffer(&[5, 6])))), [6]);
    gpu.expect(&[]);
    scene.aim(scene.start);
    assert_eq!(run(3, &|| gpu.destroy(scene.nodes.handle)), [0]);
    gpu.expect(&[dangling("load").says("Nodes")]);
}

#[test]
fn usage_in_64_bit_flags_and_the_second_bind_command() {
    let gpu = gpu!(setup().features(&[feature::MAINTENANCE5, feature::DYNAMIC_RENDERING]));
    let scene = Scene::new(&gpu);
    let bind = |old, usage| {
        let mut wide = vk::BufferUsageFlags2CreateInfoKHR::default().usage(usage);
        let buffer = create(&gpu, addressable(16).usage(old).push_next(&mut wide));
        let info = vk::BindBufferMemoryInfo::default().buffer(buffer).memory(scene.data.memory);
        raw!(gpu.bind_buffer_memory2(&[info.memory_offset(256)])).unwrap();
    };
    // The old field is ignored.
    bind(Usage::SHADER_DEVICE_ADDRESS, vk::BufferUsageFlags2KHR::STORAGE_BUFFER);
    assert_eq!(scene.read(67, &[outside("load")]), 0);
    bind(Usage::empty(), vk::BufferUsageFlags2KHR::SHADER_DEVICE_ADDRESS);
    assert_eq!(scene.read(67, &[]), 167);
    assert_eq!(scene.read(68, &[outside("load").says("(16 bytes)")]), 0);
}

#[test]
fn a_sparse_buffer_counts_where_nothing_is_bound() {
    const PAGE: u64 = 1 << 16;
    let gpu = gpu!(setup().features(&[feature::SPARSE_BUFFERS]));
    let scene = Scene::new(&gpu);
    let sparse =
        create(&gpu, addressable(2 * PAGE).flags(Flags::SPARSE_BINDING | Flags::SPARSE_RESIDENCY));
    scene.aim(address(&gpu, sparse));
    let last = (2 * PAGE / 4 - 1) as i32;
    scene.read(last, &[]);

    let needs = raw!(gpu.get_buffer_memory_requirements(sparse)).size(PAGE);
    let memory = gpu.allocate(needs, Default::default());
    let pages = [vk::SparseMemoryBind::default().size(PAGE).memory(memory)];
    let binds = [vk::SparseBufferMemoryBindInfo::default().buffer(sparse).binds(&pages)];
    let (info, bound) = (vk::BindSparseInfo::default().buffer_binds(&binds), gpu.fence());
    raw!(gpu.queue_bind_sparse(*gpu.queue.lock().unwrap(), &[info], bound)).unwrap();
    gpu.wait(bound);
    let writer = scene.pipeline(&kernel(&with_pointers("void main() { root.at.v[p.i] = 7; }")));
    scene.run(&writer, 5, &[]);
    assert_eq!(scene.read(5, &[]), 7);
    scene.read(last, &[]);

    // What follows the buffer may be another, so it is the address that goes.
    gpu.destroy(sparse);
    assert_eq!(scene.read(5, &[dangling("load").says("(byte 20 of 131072)")]), 0);
}

#[test]
fn imported_host_memory() {
    #[repr(align(65536))]
    struct Page([u32; 16384]);
    let mut page = Box::new(Page([0; 16384]));
    let words = page.0.as_mut_ptr();
    let gpu = gpu!(setup().features(&[feature::HOST_MEMORY]));
    let scene = Scene::new(&gpu);

    let Some(start) = import(&gpu, words.cast(), size_of::<Page>() as u64, 16) else { return };
    scene.aim(start);
    // SAFETY: the page has these words, and no shader is running.
    unsafe { words.add(3).copy_from([103, 104].as_ptr(), 2) };
    scene.reads(&scene.reader, outside("load").says("reaching 4 bytes past the end"));
}
