//! The commands of `VK_KHR_device_address_commands`, which take ranges of addresses for buffers.

use std::ffi::CStr;

use vksan_tests::*;

use crate::indirect::Counter;
use crate::indirect::draws::{Row, covering, not_zero};

/// The `VkAddressCommandFlagsKHR` of the kit's buffers: fully bound, and with storage usage.
pub const FLAGS: u64 = 0x2 | 0x4;

// The types of the structures.
pub const IMAGE_COPY: u64 = 1_000_318_002;
pub const IMAGE_COPY_INFO: u64 = 1_000_318_003;
const INDICES: u64 = 1_000_318_007;
pub const VERTICES: u64 = 1_000_318_008;
const DRAW: u64 = 1_000_318_009;
const COUNT: u64 = 1_000_318_010;
const DISPATCH: u64 = 1_000_318_011;
const CONDITION: u64 = 1_000_318_012;
const STRUCTURE: u64 = 1_000_318_015;

pub fn setup() -> Setup {
    // Core validation is older than the extension.
    let setup = Setup::default().layers(Layers::Vksan);
    setup.features(&[feature::DEVICE_ADDRESS, feature::ADDRESS_COMMANDS])
}

/// Two 32-bit members that follow each other.
pub fn pair(first: u64, second: u64) -> u64 {
    first | second << 32
}

/// Records a command that takes one structure, whose type and other `members` are given.
pub fn record(gpu: &Gpu, cb: vk::CommandBuffer, name: &CStr, ty: u64, members: &[u64]) {
    let command: unsafe extern "system" fn(vk::CommandBuffer, *const u64) = gpu.command(name);
    raw!(command(cb, [&[ty, 0], members].concat().as_ptr()))
}

fn at(gpu: &Gpu, words: &[u32]) -> u64 {
    gpu.address(&gpu.buffer(words))
}

fn dispatch(gpu: &Gpu, cb: vk::CommandBuffer, groups: u32) {
    record(gpu, cb, c"vkCmdDispatchIndirect2KHR", DISPATCH, &[at(gpu, &[groups, 1, 1]), 12, FLAGS])
}

fn too_many() -> Expected {
    error("VUID-VkDispatchIndirectCommand-x-00417").says("vkCmdDispatchIndirect2KHR 1 of")
}

#[test]
fn a_bad_dispatch_is_skipped() {
    let gpu = gpu!(setup());
    let counter = Counter::new(&gpu);
    for (groups, findings, count) in [(3, &[][..], 3), (u32::MAX, &[too_many()], 0)] {
        gpu.run(|c| counter.bind(c, 0).raw(|cb| dispatch(&gpu, cb, groups)));
        gpu.expect(findings);
        assert_eq!(counter.take(), [count, 0]);
    }
}

#[test]
fn a_bad_draw_is_skipped_with_and_without_a_count() {
    let gpu = gpu!(setup().features(&[feature::MULTI_DRAW_INDIRECT, feature::DRAW_INDIRECT_COUNT]));
    let row = Row::new(&gpu);
    let draws = at(&gpu, [covering(0, 0), covering(1, 1), covering(2, 0)].as_flattened());
    let plain = |count, findings: &[Expected]| {
        let members = [draws, 48, 16, pair(FLAGS, count)];
        row.run(findings, |cb| record(&gpu, cb, c"vkCmdDrawIndirect2KHR", DRAW, &members))
    };
    let counted = |count, findings: &[Expected]| {
        let members = [draws, 48, 16, FLAGS, at(&gpu, &[count]), 4, pair(FLAGS, 3)];
        row.run(findings, |cb| record(&gpu, cb, c"vkCmdDrawIndirectCount2KHR", COUNT, &members))
    };
    assert_eq!((plain(1, &[]), counted(1, &[])), (vec![0], vec![0]));
    assert_eq!(plain(3, &[not_zero().says("vkCmdDrawIndirect2KHR 1 of")]), [0, 2]);
    assert_eq!(counted(3, &[not_zero().says("vkCmdDrawIndirectCount2KHR 1 of")]), [0, 2]);
}

#[test]
fn indices_end_with_their_range() {
    let gpu = gpu!(setup());
    let (row, indices) = (Row::new(&gpu), at(&gpu, &[0, 1, 2, 3, 4, 5]));
    let past = error("VUID-VkDrawIndexedIndirectCommand-robustBufferAccess2-08798");
    for (size, findings, covered) in
        [(24, &[][..], &[1][..]), (20, &[past.says("20 bytes are bound at")], &[])]
    {
        let draw = |cb| {
            let ty = vk::IndexType::UINT32.as_raw() as u64;
            record(
                &gpu,
                cb,
                c"vkCmdBindIndexBuffer3KHR",
                INDICES,
                &[indices, size, pair(FLAGS, ty)],
            );
            let members = [at(&gpu, &[3, 1, 3, 0, 0]), 20, 20, pair(FLAGS, 1)];
            record(&gpu, cb, c"vkCmdDrawIndexedIndirect2KHR", DRAW, &members)
        };
        assert_eq!(row.run(findings, draw), covered);
    }
}

#[test]
fn a_condition_skips_a_command_and_its_check() {
    let gpu = gpu!(setup().features(&[feature::CONDITIONAL_RENDERING]));
    let (counter, api) =
        (Counter::new(&gpu), gpu.load(ash::ext::conditional_rendering::Device::new));
    for (value, findings, count) in [(0, &[][..], 0), (1, &[too_many()], 2)] {
        let condition = gpu.buffer_for(vk::BufferUsageFlags::CONDITIONAL_RENDERING_EXT, &[value]);
        gpu.run(|c| {
            counter.bind(c, 0).raw(|cb| {
                let members = [gpu.address(&condition), 4, FLAGS];
                record(&gpu, cb, c"vkCmdBeginConditionalRendering2EXT", CONDITION, &members);
                dispatch(&gpu, cb, u32::MAX);
                dispatch(&gpu, cb, 2);
                raw!((api.fp().cmd_end_conditional_rendering_ext)(cb))
            })
        });
        gpu.expect(findings);
        assert_eq!(counter.take(), [count, 0]);
    }
}

#[test]
fn an_instance_may_refer_to_a_structure_that_was_made_at_an_address() {
    let gpu = gpu!(setup().features(&[feature::ACCELERATION_STRUCTURES]));
    let (_, corners) = gpu.build_input(&[0.0, 0.0, 0.0, 1.0, 1.0, 1.0].map(f32::to_bits));
    let mut bottom = gpu.plan_build(&[Geometry::boxes(corners, 24, 1)]);
    let size = gpu.build_sizes(&bottom.geometries).acceleration_structure_size;
    let level = vk::AccelerationStructureTypeKHR::BOTTOM_LEVEL.as_raw() as u64;
    let start = gpu.address(&gpu.structure_storage(size + 256)).next_multiple_of(256);
    let create: unsafe extern "system" fn(
        vk::Device,
        *const u64,
        usize,
        *mut vk::AccelerationStructureKHR,
    ) -> vk::Result = gpu.command(c"vkCreateAccelerationStructure2KHR");
    let info = [STRUCTURE, 0, 0, start, size, pair(FLAGS, level)];
    let result = raw!(create(gpu.handle(), info.as_ptr(), 0, &mut bottom.target.handle));
    let handle = gpu.own(result.result_with_success(bottom.target.handle));
    let info =
        vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(handle);
    let api = gpu.load(ash::khr::acceleration_structure::Device::new);
    let reference = raw!(api.get_acceleration_structure_device_address(&info));
    let (_, instance) = gpu.build_input(&Geometry::instance(reference, [0.0; 3]));
    let top = gpu.plan_build(&[Geometry::instances(instance, false, 1)]);
    gpu.run(|c| c.build(&[&bottom]).barrier().build(&[&top]));
    gpu.expect(&[]);
    gpu.destroy(handle);
    gpu.run(|c| c.build(&[&top]));
    gpu.expect(&[
        error("VUID-vkCmdBuildAccelerationStructuresKHR-pInfos-12281").says("was destroyed")
    ]);
}
