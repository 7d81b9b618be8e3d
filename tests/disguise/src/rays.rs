//! Runs traces with motion and through hit objects as plain ones, where `VKSAN_TESTS_RAYS` is set.
//!
//! The device then offers `VK_EXT_ray_tracing_invocation_reorder`, with [`LAST_RECORD`] as its limit.

use std::ffi::CStr;
use std::mem::transmute;

use ash::vk;
use spirv::{Capability, Op};

use crate::{find, hooks, instance};

const LAST_RECORD: u32 = 1000;
const REORDER_PROPERTIES: vk::StructureType = vk::StructureType::from_raw(1_000_581_001);
const HEADER_WORDS: usize = 5;
/// The operands of a plain trace before its payload, which is where a time goes.
const RAY_OPERANDS: usize = 10;
const CAPABILITIES: [Capability; 3] = [
    Capability::RayTracingMotionBlurNV,
    Capability::ShaderInvocationReorderNV,
    Capability::ShaderInvocationReorderEXT,
];

pub fn is_on() -> bool {
    std::env::var_os("VKSAN_TESTS_RAYS").is_some()
}

pub fn offered() -> Option<&'static CStr> {
    is_on().then_some(c"VK_EXT_ray_tracing_invocation_reorder")
}

/// What takes the place of an instruction, if anything does.
fn replace(op: Op, operands: &[u32]) -> Option<(Op, Vec<u32>)> {
    let trace = |ray: &[u32]| [&ray[..RAY_OPERANDS], &ray[ray.len() - 1..]].concat();
    Some(match op {
        Op::Capability if CAPABILITIES.map(|one| one as u32).contains(&operands[0]) => return None,
        Op::TypeHitObjectNV | Op::TypeHitObjectEXT => (Op::TypeBool, operands.to_vec()),
        Op::HitObjectSetShaderBindingTableRecordIndexEXT => return None,
        Op::TraceRayMotionNV => (Op::TraceRayKHR, trace(operands)),
        Op::HitObjectTraceRayNV
        | Op::HitObjectTraceRayMotionNV
        | Op::HitObjectTraceRayEXT
        | Op::HitObjectTraceRayMotionEXT
        | Op::HitObjectTraceReorderExecuteEXT
        | Op::HitObjectTraceMotionReorderExecuteEXT => (Op::TraceRayKHR, trace(&operands[1..])),
        _ => (op, operands.to_vec()),
    })
}

fn with_plain_traces(code: &[u32]) -> Vec<u32> {
    let (header, mut rest) = code.split_at(HEADER_WORDS);
    let mut plain = header.to_vec();
    while let Some(&first) = rest.first() {
        let instruction = rest.split_off(..first as usize >> 16).unwrap();
        let op = Op::from_u32(first & 0xffff).unwrap();
        if let Some((op, operands)) = replace(op, &instruction[1..]) {
            plain.push((operands.len() as u32 + 1) << 16 | op as u32);
            plain.extend(operands);
        }
    }
    plain
}

hooks! {
    fn vkGetPhysicalDeviceProperties2(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceProperties2) {
        instance().get_physical_device_properties2(physical, &mut *all);
        // The limit follows the header and a hint.
        for reorder in find::<vk::BaseOutStructure>((*all).p_next, REORDER_PROPERTIES) {
            reorder.add(1).cast::<[u32; 2]>().write([0, LAST_RECORD]);
        }
    }

    fn vkGetPhysicalDeviceProperties2KHR(physical: vk::PhysicalDevice, all: *mut vk::PhysicalDeviceProperties2) {
        vkGetPhysicalDeviceProperties2(physical, all)
    }

    fn vkCreateShaderModule(
        device: vk::Device,
        info: *const vk::ShaderModuleCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        module: *mut vk::ShaderModule,
    ) -> vk::Result {
        let code = with_plain_traces(std::slice::from_raw_parts((*info).p_code, (*info).code_size / 4));
        (crate::device().fp_v1_0().create_shader_module)(device, &(*info).code(&code), allocator, module)
    }
}
