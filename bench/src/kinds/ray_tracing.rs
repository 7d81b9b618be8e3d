//! A frame of a ray-traced scene: some meshes are built and some updated, then the structure of
//! their instances is built, and each pixel casts two rays. The cost of `builds` and `rays`.

use fastrand::Rng;
use vksan_tests::feature::{ACCELERATION_STRUCTURES, DEVICE_ADDRESS, RAY_QUERY};
use vksan_tests::{Binding, Build, Geometry, Gpu, storage, vk};

use crate::trial::{Sample, Trial, repeat};

const MESHES: usize = 256;
/// How many of them a frame builds anew, and how many it updates.
const CHANGED: usize = 4;
/// A mesh is a height field of this many squares each way.
const SQUARES: u32 = 16;
/// The instances are a grid of this many each way.
const TILES: u32 = 32;
const SIDE: u32 = 128;

fn mesh(gpu: &Gpu, random: &mut Rng) -> Build {
    let row = SQUARES + 1;
    let vertex = |n| {
        [(n % row) as f32, (n / row) as f32, random.f32() * 2.0]
            .map(|x| (x / SQUARES as f32).to_bits())
    };
    let (_, vertices) = gpu.build_input(&Vec::from_iter((0..row * row).flat_map(vertex)));
    let square = |n| [0, 1, row, 1, row + 1, row].map(|corner| n + n / SQUARES + corner);
    let (_, indices) = gpu.build_input(&Vec::from_iter((0..SQUARES * SQUARES).flat_map(square)));
    let vertices = (vertices, vk::Format::R32G32B32_SFLOAT, row * row - 1);
    gpu.plan_build(&[Geometry::triangles(
        vertices,
        (indices, vk::IndexType::UINT32),
        2 * SQUARES * SQUARES,
    )])
}

pub fn run(trial: &Trial) -> Sample {
    let gpu = trial.gpu(&[ACCELERATION_STRUCTURES, RAY_QUERY, DEVICE_ADDRESS]);
    let mut random = Rng::with_seed(4);
    let meshes = Vec::from_iter((0..MESHES).map(|_| mesh(&gpu, &mut random)));
    gpu.run(|commands| commands.build(&Vec::from_iter(&meshes)));
    let updates = meshes[CHANGED..2 * CHANGED].iter().map(Build::update);
    let changes = Vec::from_iter(meshes[..CHANGED].iter().cloned().chain(updates));
    let tile = |n| {
        Geometry::instance(
            meshes[random.usize(..MESHES)].target.address,
            [(n % TILES) as f32, (n / TILES) as f32, 0.0],
        )
    };
    let (instances, address) = gpu.build_input(&Vec::from_iter((0..TILES * TILES).flat_map(tile)));
    let scene = gpu.plan_build(&[Geometry::instances(address, false, TILES * TILES)]);

    let pixels = gpu.zeros((SIDE * SIDE) as usize);
    let colours = gpu.buffer(&Vec::from_iter((0..TILES * TILES).map(|_| random.u32(..))));
    let structure = Binding::new(2, vk::DescriptorType::ACCELERATION_STRUCTURE_KHR);
    let set = gpu.set(
        &gpu.set_layout(&[storage(0), storage(1), structure]),
        &[pixels.whole(), colours.whole()],
    );
    gpu.write_structure(&set, 2, &scene.target);
    let shader = trial.compute(include_str!("../../shaders/rays.comp"));
    let pipeline = gpu.compute(gpu.layout(&[&set.layout]), &shader);
    let commands = gpu.commands(vk::CommandBufferLevel::PRIMARY);
    let frame = |near: f32| {
        commands.begin(vk::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
        commands.build(&Vec::from_iter(&changes)).barrier().build(&[&scene]).barrier();
        commands.bind(&pipeline, &[&set]).push(&[SIDE, (TILES as f32).to_bits(), near.to_bits()]);
        gpu.finish(&[commands.dispatch(SIDE * SIDE / 64).barrier().end()]);
    };
    let sample = Sample::new(repeat(|| frame(0.0)), &pixels.words());
    trial.confirm_checked(&gpu, "OpRayQueryInitializeKHR-06349", || frame(-1.0));
    trial.confirm_checked(&gpu, "pInfos-12281", || {
        let zeros = gpu.address(&gpu.zeros(1024));
        instances.write(0, &Geometry::instance(zeros, [0.0; 3]));
        gpu.run(|commands| commands.build(&[&scene]));
    });
    sample
}
