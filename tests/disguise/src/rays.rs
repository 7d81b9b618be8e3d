//! Runs traces with motion and through hit objects as plain ones, where `VKSAN_TESTS_RAYS` is set.

use std::ffi::CStr;
use std::mem::transmute;

use ash::vk;
use spirv::{Capability, Op};

use crate::hooks;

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

/// What takes the place of an instruction, if anything does.
fn replace(op: Op, operands: &[u32]) -> Option<(Op, Vec<u32>)> {
    let trace = |ray: &[u32]| [&ray[..RAY_OPERANDS], &ray[ray.len() - 1..]].concat();
    Some(match op {
        Op::Capability if CAPABILITIES.map(|one| one as u32).contains(&operands[0]) => return None,
        Op::TypeHitObjectNV | Op::TypeHitObjectEXT => (Op::TypeBool, operands.to_vec()),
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
