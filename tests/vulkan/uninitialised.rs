//! Reads of shared memory and of storage buffers that nothing wrote.

use fastrand::Rng;
use vksan_tests::vk::{BufferUsageFlags as Usage, ShaderStageFlags as Stage};
use vksan_tests::*;

use crate::probe::*;
use crate::races::{HOMES, checking};

const WORDS: u64 = 256;
const BYTES: u64 = 4 * WORDS;

fn unwritten() -> Expected {
    warning("VKSAN-uninitialised")
}

#[test]
fn shared_memory_is_followed_to_the_component() {
    let body = "layout(local_size_x = 16) in;
        shared uvec2 pairs[16];
        void main() {
            uint i = gl_LocalInvocationIndex;
            pairs[i].x = i;
            if (i != p.i) pairs[i].y = 1;
            barrier();
            result.v[i] = pairs[15 - i].x;
            if (i == 3) { uvec2 both = pairs[9]; result.v[i] += (both.x + both.y) & p.j; }
        }";
    for checks in HOMES {
        let gpu = gpu!(checking(checks));
        let probe = Probe::new(&gpu);
        for pipeline in probe.kernels(body) {
            let finding = unwritten().says("read `pairs[9][1]`").says("invocation (3, 0, 0)");
            assert_eq!(probe.run(&pipeline, 8, &[]), Vec::from_iter((0..16).rev()));
            assert_eq!(probe.run(&pipeline, 9, &[finding]), Vec::from_iter((0..16).rev()));
        }
    }
}

#[test]
fn shared_memory_may_begin_as_zeros() {
    let body = "\n#extension GL_EXT_null_initializer : require
        layout(local_size_x = 16) in;
        shared uint counts[2] = {};
        void main() {
            atomicAdd(counts[gl_LocalInvocationIndex % 2], 1);
            barrier();
            if (gl_LocalInvocationIndex < 2) result.v[gl_LocalInvocationIndex] = counts[gl_LocalInvocationIndex];
        }";
    for checks in HOMES {
        let gpu = gpu!(checking(checks).features(&[feature::ZERO_SHARED]));
        let probe = Probe::new(&gpu);
        assert_eq!(probe.run(&probe.pipeline(&kernel(body)), 0, &[]), [8, 8]);
        let pipeline = probe.pipeline(&kernel(&body.replace(" = {}", "")));
        probe.run(&pipeline, 0, &[unwritten().says("atomic on uninitialised shared memory")]);
    }
}

/// A probe whose `data` is a buffer that was never mapped.
struct Scene<'g> {
    probe: Probe<'g>,
    buffer: vk::Buffer,
    memory: vk::DeviceMemory,
}

impl<'g> Scene<'g> {
    fn new(gpu: &'g Gpu, usage: Usage) -> Self {
        Self::of(gpu, create(gpu, usage))
    }

    fn of(gpu: &'g Gpu, buffer: vk::Buffer) -> Self {
        let needs = raw!(gpu.get_buffer_memory_requirements(buffer));
        let memory =
            gpu.allocate(needs.size(2 * needs.size), vk::MemoryPropertyFlags::HOST_VISIBLE);
        raw!(gpu.bind_buffer_memory(buffer, memory, 0)).unwrap();
        let scene = Self { probe: Probe::new(gpu), buffer, memory };
        scene.probe.write(0, &[scene.from(0)]);
        scene
    }

    fn from(&self, offset: u64) -> Descriptor {
        Descriptor::Buffer(vk::DescriptorBufferInfo {
            buffer: self.buffer,
            offset,
            range: vk::WHOLE_SIZE,
        })
    }

    fn fill<'c>(&self, c: &'c Commands<'g>, offset: u64, size: u64) -> &'c Commands<'g> {
        c.raw(|cb| raw!(c.gpu.cmd_fill_buffer(cb, self.buffer, offset, size, 7))).barrier()
    }

    /// Reads the word at `index`, and expects a finding if it `is_unwritten`.
    #[track_caller]
    fn read(&self, index: u32, is_unwritten: bool) {
        let finding =
            unwritten().says(format!("read bytes {}..{} of `data`", 4 * index, 4 * index + 4));
        self.probe
            .observe(is_unwritten.then_some(finding).as_slice(), |c| self.probe.read(c, index));
    }
}

fn create(gpu: &Gpu, usage: Usage) -> vk::Buffer {
    let usage = usage | Usage::STORAGE_BUFFER | Usage::TRANSFER_DST;
    gpu.own(raw!(
        gpu.create_buffer(&vk::BufferCreateInfo::default().size(BYTES).usage(usage), None)
    ))
}

#[test]
fn a_buffer_is_written_by_stores_and_not_by_their_neighbours() {
    for checks in [HOMES[0], "uninitialised"] {
        let gpu = gpu!(checking(checks));
        for writer in flavours(Stage::COMPUTE, "void main() { data.v[p.i] = 5; }") {
            let scene = Scene::new(&gpu, Usage::empty());
            let (probe, writer) = (&scene.probe, scene.probe.pipeline(&writer));
            scene.read(33, true);
            let write_and_read = probe.observe(&[], |c| {
                probe.read(c.bind(&writer, &[&probe.set]).push(&[33]).dispatch(1).barrier(), 33)
            });
            assert_eq!(write_and_read, [5]);
            [32, 34].into_iter().for_each(|index| scene.read(index, true));
        }
    }
}

#[test]
fn the_bits_of_a_large_buffer_span_several_pages() {
    const LARGE: u32 = 12 << 20;
    let gpu = gpu!(checking("uninitialised"));
    let info = vk::BufferCreateInfo::default().size(4 * u64::from(LARGE));
    let info = info.usage(Usage::STORAGE_BUFFER | Usage::TRANSFER_DST);
    let scene = Scene::of(&gpu, gpu.own(raw!(gpu.create_buffer(&info, None))));
    let (probe, filled) = (&scene.probe, (4 << 20) - 3..(8 << 20) + 3);
    let writer = probe.pipeline(&kernel("void main() { data.v[p.i] = 5; }"));
    probe.run(&writer, LARGE as i32 - 1, &[]);
    gpu.run(|c| scene.fill(c, 4 * u64::from(filled.start), 4 * filled.len() as u64));
    for index in
        [filled.start - 1, filled.start, 6 << 20, filled.end - 1, filled.end, LARGE - 2, LARGE - 1]
    {
        scene.read(index, !filled.contains(&index) && index != LARGE - 1);
    }
}

#[test]
fn padding_and_unused_components_need_not_be_written() {
    let gpu = gpu!(checking(HOMES[0]));
    let body = "struct Ball { vec3 centre; vec4 colour; };
        layout(binding = 0) buffer Data { Ball balls[]; } data;
        void main() {
            data.balls[0].centre = vec3(1);
            data.balls[0].colour = vec4(2);
            data.balls[1].colour.zw = vec2(3);
            data.balls[2] = data.balls[p.i];
            result.v[0] = uint(data.balls[1 + p.j].colour.wz[p.j]);
        }";
    for shader in flavours(Stage::COMPUTE, body) {
        let scene = Scene::new(&gpu, Usage::empty());
        let pipeline = scene.probe.pipeline(&shader);
        assert_eq!(scene.probe.run(&pipeline, 0, &[]), [3]);
        scene.probe.run(&pipeline, 1, &[unwritten().says("bytes 32..36")]);
    }
}

#[test]
fn a_vector_is_followed_wherever_it_begins() {
    let gpu = gpu!(checking(HOMES[0]));
    let body = "layout(binding = 0) buffer Data { uint words[]; } data;
        layout(binding = 0) buffer Quads { uvec4 quads[]; } same;
        void main() {
            for (uint i = 0; i < 40; i++) if (i != p.i) data.words[i] = 1;
            memoryBarrierBuffer();
            uint sum = 0;
            for (uint i = 0; i < 9; i++) { uvec4 q = same.quads[i]; sum += q.x + q.y + q.z + q.w; }
            result.v[0] = sum;
        }";
    for hole in [0, 3, 30, 31, 32, 35, 36] {
        let scene = Scene::new(&gpu, Usage::empty());
        let finding = unwritten().says(format!("bytes {}..", 4 * hole));
        let findings = Vec::from_iter((hole < 36).then_some(finding));
        scene.probe.run(&scene.probe.pipeline(&kernel(body)), hole, &findings);
    }
}

#[test]
fn a_read_that_repeats_another_is_reported_until_a_write_comes_between() {
    let gpu = gpu!(checking(HOMES[0]));
    let body = "layout(local_size_x = 1) in;
        shared uint cells[4];
        void main() {
            result.v[0] = cells[2];
            result.v[1] = cells[2];
            cells[p.i] = 1;
            result.v[2] = cells[2];
        }";
    let (probe, at) = (Probe::new(&gpu), |line| unwritten().says("`cells[2]`").says(line));
    let pipeline = probe.pipeline(&kernel(body));
    probe.run(&pipeline, 2, &[at("v[0] = cells"), at("v[1] = cells")]);
    probe.run(&pipeline, 1, &[at("v[0] = cells"), at("v[1] = cells"), at("v[2] = cells")]);
}

#[test]
fn a_member_that_is_only_carried_along_is_not_read() {
    let gpu = gpu!(checking(HOMES[0]));
    let body = "struct Ball { uvec3 centre; uint spare; uvec2 speed; uint mass, age; };
        layout(binding = 0) buffer Data { Ball balls[]; } data;
        uint momentum(Ball ball) { return ball.speed.x * ball.mass; }
        void main() {
            uint i = gl_GlobalInvocationID.x + p.j;
            data.balls[i].centre = uvec3(1);
            data.balls[i].speed.x = 2;
            if (p.i != 1) data.balls[i].mass = 3;
            Ball ball = data.balls[i];
            ball.centre += momentum(ball);
            data.balls[i] = ball;
            result.v[0] = data.balls[i].centre.y;
        }";
    for shader in flavours(Stage::COMPUTE, body) {
        let scene = Scene::new(&gpu, Usage::empty());
        assert_eq!(scene.probe.run(&scene.probe.pipeline(&shader), 0, &[]), [7]);
        let scene = Scene::new(&gpu, Usage::empty());
        scene.probe.run(&scene.probe.pipeline(&shader), 1, &[unwritten().says("bytes 24..28")]);
    }
}

/// DXC writes `a[i].xy = b` as a load, a shuffle and a store of the whole vector.
#[test]
fn components_that_are_put_back_are_not_read() {
    let gpu = gpu!(checking(HOMES[0]));
    let probe = Probe::new(&gpu);
    let body = "shared uvec4 a[2];
        void main() {
            uint i = p.j;
            a[i] = uvec4(5, 6, a[i].zw);
            result.v[0] = a[p.j].y;
        }";
    probe.kernels(body).for_each(|kept| assert_eq!(probe.run(&kept, 0, &[]), [6]));
    for moved in probe.kernels(&body.replace(".zw", ".wz")) {
        assert_eq!(probe.run(&moved, 0, &[unwritten().says("`a[0][2]`")]), [6]);
    }
}

#[test]
fn an_exchange_reads_only_if_its_result_is_used() {
    let gpu = gpu!(checking(HOMES[0]));
    let probe = Probe::new(&gpu);
    let body =
        "shared uint lock; void main() { uint old = atomicExchange(lock, 1); result.v[0] = lock; }";
    probe.kernels(body).for_each(|store| assert_eq!(probe.run(&store, 0, &[]), [1]));
    for exchange in probe.kernels(&body.replace("= lock;", "= lock + (old & p.j);")) {
        assert_eq!(probe.run(&exchange, 0, &[unwritten().says("`lock`")]), [1]);
    }
}

#[test]
fn a_transfer_counts_once_it_is_submitted() {
    let gpu = gpu!(checking(HOMES[0]));
    let scene = Scene::new(&gpu, Usage::empty());
    let secondary = gpu.secondary(None, |c| scene.fill(c, 8, 4));
    let primary = gpu.record(|c| c.execute(&[&secondary]));
    scene.read(2, true);
    gpu.finish(&[&primary]);
    scene.read(2, false);
    scene.read(3, true);
}

#[test]
fn a_transfer_does_not_excuse_an_earlier_read() {
    let gpu = gpu!(checking(HOMES[0]));
    let scene = Scene::new(&gpu, Usage::empty());
    let probe = &scene.probe;
    let findings = ["vkCmdDispatch 1", "vkCmdDispatch 2", "vkCmdDispatch 5"];
    probe.observe(&findings.map(|command| unwritten().says(command)), |c| {
        let read = |index| probe.read(c, index).barrier();
        read(30);
        scene.fill(c, 4 * 30, 4 * 70);
        [29, 30, 99, 100].map(read)[0]
    });
    scene.read(64, false);
}

#[test]
fn pushed_descriptors_and_arrays_of_them() {
    let gpu =
        gpu!(checking(HOMES[0]).features(&[feature::PUSH_DESCRIPTORS, feature::ARRAY_INDEXING]));
    let scene = Scene::new(&gpu, Usage::empty());
    let pushed = gpu.push_set_layout(&[storage(0).count(2)]);
    let body = "layout(set = 1, binding = 0) buffer Data { uint v[]; } pair[2];
        void main() { result.v[0] = pair[p.i].v[1]; }";
    let pipeline = gpu.compute(gpu.layout(&[&scene.probe.set.layout, &pushed]), &kernel(body));
    gpu.run(|c| scene.fill(c, 260, 4));
    for (index, findings) in [(0, vec![unwritten().says("bytes 4..8 of `pair[0]`")]), (1, vec![])] {
        scene.probe.observe(&findings, |c| {
            c.bind(&pipeline, &[&scene.probe.set]).push(&[index]);
            c.push_descriptors(1, &pushed, 0, &[scene.from(0), scene.from(256)]).dispatch(1)
        });
    }
}

#[test]
fn doubt_is_silence() {
    let gpu = gpu!(checking(HOMES[0]).features(&[feature::DEVICE_ADDRESS]));
    let map = |scene: &Scene, offset| {
        raw!(gpu.map_memory(scene.memory, offset, vk::WHOLE_SIZE, Default::default())).unwrap();
    };
    let bind = |scene: &Scene, offset| {
        raw!(gpu.bind_buffer_memory(create(&gpu, Usage::empty()), scene.memory, offset)).unwrap()
    };
    let address = |scene: &Scene| {
        raw!(gpu.get_buffer_device_address(
            &vk::BufferDeviceAddressInfo::default().buffer(scene.buffer)
        ));
    };
    let view = |scene: &Scene| {
        let info = vk::BufferViewCreateInfo::default().format(vk::Format::R32_UINT);
        gpu.own(raw!(gpu.create_buffer_view(&info.buffer(scene.buffer).range(16), None)));
    };
    let dynamic = |scene: &Scene| {
        let layout = gpu.set_layout(&[Binding::new(0, vk::DescriptorType::STORAGE_BUFFER_DYNAMIC)]);
        gpu.set(&layout, &[scene.from(0)]);
    };
    type Deed<'a> = &'a dyn Fn(&Scene);
    let deeds: [(Deed, bool); 7] = [
        (&|scene| map(scene, BYTES), true),
        (&|scene| map(scene, BYTES - 64), false),
        (&|scene| bind(scene, BYTES), true),
        (&|scene| bind(scene, BYTES - 256), false),
        (&address, false),
        (&view, false),
        (&dynamic, false),
    ];
    for (number, (deed, is_still_found)) in deeds.into_iter().enumerate() {
        println!("deed {number}");
        let scene = Scene::new(&gpu, Usage::SHADER_DEVICE_ADDRESS | Usage::STORAGE_TEXEL_BUFFER);
        scene.read(9, true);
        deed(&scene);
        scene.read(9, is_still_found);
    }
}

#[test]
fn memory_that_another_buffer_had_may_hold_its_words() {
    let gpu = gpu!(checking(HOMES[0]));
    let mut scene = Scene::new(&gpu, Usage::empty());
    gpu.run(|c| scene.fill(c, 0, BYTES));
    gpu.destroy(scene.buffer);
    scene.buffer = create(&gpu, Usage::empty());
    raw!(gpu.bind_buffer_memory(scene.buffer, scene.memory, 0)).unwrap();
    scene.probe.write(0, &[scene.from(0)]);
    scene.read(9, false);
}

#[test]
fn an_unchecked_shader_may_have_written_anything() {
    let gpu = gpu!(checking(HOMES[0]).setting(Setting::number("descriptor_set", 1)));
    let scene = Scene::new(&gpu, Usage::empty());
    scene.read(9, true);
    let (probe, set) = (&scene.probe, &scene.probe.set);
    let writer = gpu.compute(
        gpu.layout(&[&set.layout, &set.layout]),
        &kernel("void main() { data.v[9] = 1; }"),
    );
    probe.observe(&[warning("VKSAN-unchecked")], |c| c.bind(&writer, &[set]).dispatch(1));
    scene.read(9, false);
}

#[test]
fn random_histories_of_a_buffer_are_the_models() {
    let gpu = gpu!(checking(HOMES[0]));
    let writer = kernel("void main() { data.v[p.i + gl_WorkGroupID.x] = 1; }");
    let reader = kernel("void main() { result.v[0] = data.v[p.i + gl_WorkGroupID.x]; }");
    for seed in crate::streams::seeds() {
        let (scene, mut rng) = (Scene::new(&gpu, Usage::empty()), Rng::with_seed(seed));
        let (probe, buffer) = (&scene.probe, scene.buffer);
        let [writer, reader] = [&writer, &reader].map(|shader| probe.pipeline(shader));
        let mut model = [false; WORDS as usize];
        for _ in 0..40 {
            let first = rng.u64(..WORDS);
            let count = rng.u64(1..=(WORDS - first).min(40));
            let (offset, size, base) = (4 * first, 4 * count, rng.u64(..=first / 64) * 64);
            let words = &mut model[first as usize..][..count as usize];
            probe.write(0, &[scene.from(4 * base)]);
            let (deed, pushed) = (rng.usize(..12), [(first - base) as u32]);
            let missing =
                if deed > 3 { words.iter().filter(|&&is_written| !is_written).count() } else { 0 };
            let finding = match missing {
                0 => None,
                1 => Some(unwritten().omits(" more")),
                _ => Some(unwritten().says(format!("and {} more", missing - 1))),
            };
            let region = [vk::BufferCopy { src_offset: 0, dst_offset: offset, size }];
            probe.observe(finding.as_slice(), |c| match deed {
                0 => scene.fill(c, offset, size),
                1 => c.raw(|cb| {
                    raw!(gpu.cmd_update_buffer(cb, buffer, offset, &vec![1; size as usize]))
                }),
                2 => c.raw(|cb| raw!(gpu.cmd_copy_buffer(cb, probe.data.handle, buffer, &region))),
                3 => c.bind(&writer, &[&probe.set]).push(&pushed).dispatch(count as u32),
                _ => c.bind(&reader, &[&probe.set]).push(&pushed).dispatch(count as u32),
            });
            words.iter_mut().for_each(|is_written| *is_written |= deed <= 3);
        }
    }
}

/// Lavapipe runs the rest of a loop's body after the last invocation has left it.
#[test]
fn a_word_that_is_read_in_an_inner_loop_and_after_it() {
    for (checks, word) in HOMES.into_iter().zip(["data.v[2]", "count"]) {
        let body = format!(
            "layout(local_size_x = 16) in; shared uint count;
            void main() {{
                uint i = gl_LocalInvocationIndex, sum = 0;
                if (i == 0) count = 7;
                barrier();
                for (int turn = 0; turn < p.i; turn++) {{
                    uint x = i;
                    while (x < {word}) x++;
                    sum += x + {word};
                }}
                if (i == 0) result.v[0] = sum;
            }}"
        );
        let gpu = gpu!(checking(checks));
        let scene = Scene::new(&gpu, Usage::empty());
        gpu.run(|c| scene.fill(c, 8, 4));
        for pipeline in scene.probe.kernels(&body) {
            for turns in [0, 2] {
                assert_eq!(scene.probe.run(&pipeline, turns, &[]), [14 * turns as u32]);
            }
        }
    }
}
