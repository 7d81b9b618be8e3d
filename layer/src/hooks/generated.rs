//! Device-generated commands, and their layouts.
//!
//! Explicit preprocessing would fix the descriptor sets and the push constants, and with them the
//! command's record, in a command buffer that knows nothing of the one that executes it. Vulkan
//! requires the same state and the same input at both. So the layer leaves the preprocessing to
//! the execution, as a program may.

use super::layouts::{extend, known};
use crate::command_buffer::CommandBuffer;
use crate::context::driver::Scope;
use crate::device::{CommandsLayout, Device};
use crate::ffi::*;
use crate::record::{Action, BindPoint, Generated};

pub fn add(Device { hooks, command_hooks, .. }: &mut Device) {
    hooks.around(create_layout);
    hooks.before(|device, call: &Valid<DestroyIndirectCommandsLayoutEXT>| {
        if let Some(trimmed) = device
            .commands_layouts
            .remove(call.indirect_commands_layout)
            .and_then(|own| own.trimmed)
        {
            // SAFETY: it is used only where the application's is.
            unsafe {
                device.driver.next.destroy_indirect_commands_layout_ext(
                    call.device,
                    trimmed,
                    std::ptr::null(),
                )
            };
        }
    });
    hooks.after(widen_requirements);
    // The preprocessing becomes a barrier, so that input which was synchronised for it is visible to the execution.
    command_hooks.around(|cmd, _: &Call<CmdPreprocessGeneratedCommandsEXT>| {
        // SAFETY: the application's command is an action outside a render pass, so a barrier is legal here.
        unsafe {
            cmd.device.driver.barrier(
                cmd.recorder.recording.handle,
                Scope::ALL_WRITES,
                Scope::ALL_ACCESSES,
            )
        }
    });
    command_hooks.around(execute);
}

fn create_layout(device: &Device, call: &Call<CreateIndirectCommandsLayoutEXT>) -> vk::Result {
    let (given, next) = (call.create_info(), &device.driver.next);
    let extended;
    let (mut info, mut chain) = (given.raw(), ChainCopy::of(given.chain()));
    info.flags &= !vk::INDIRECT_COMMANDS_LAYOUT_USAGE_EXPLICIT_PREPROCESS_BIT_EXT;
    if info.pipeline_layout == vk::PipelineLayout::null()
        && let Some(own) = given.find::<vk::PipelineLayoutCreateInfo>()
    {
        // Ranges only grow, so they still hold those of the tokens.
        extended =
            extend(device, own.flags, known(device, own.set_layouts()), own.push_constant_ranges());
        *chain.edit_or_add() =
            own.raw().set_layouts(&extended.handles).push_constant_ranges(&extended.ranges);
    }
    info.p_next = chain.head();
    let create = |info: &vk::IndirectCommandsLayoutCreateInfoEXT, allocator| {
        let mut layout = 0;
        // SAFETY: it asks for no more than the call's own, with the layout that its shaders have.
        unsafe {
            next.create_indirect_commands_layout_ext(call.device, info, allocator, &mut layout)
        }
        .result_with_success(layout)
    };
    let created = create(&info, call.p_allocator).and_then(|layout| {
        let trimmed = trimmed_tokens(device, given.tokens()).map(|(tokens, _ranges)| {
            (info.p_tokens, info.token_count) = (tokens.as_ptr(), tokens.len() as u32);
            create(&info, std::ptr::null())
        });
        // SAFETY: it is new, and the application has not seen it.
        let destroy = |_: &_| unsafe {
            next.destroy_indirect_commands_layout_ext(call.device, layout, call.p_allocator)
        };
        Ok((layout, trimmed.transpose().inspect_err(destroy)?))
    });
    let (handle, trimmed) = match created {
        Ok(both) => both,
        Err(error) => return error,
    };
    // The layout's stages may be `ALL`, so the bind point is taken from the last token, which is the action.
    let (action, action_offset) =
        given.tokens().last().map_or((0, 0), |last| (last.ty, last.offset));
    let point = match action {
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_DISPATCH_EXT => BindPoint::COMPUTE,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_TRACE_RAYS2_EXT => BindPoint::RAY_TRACING_KHR,
        _ => BindPoint::GRAPHICS,
    };
    let binds = [
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_INDEX_BUFFER_EXT,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_VERTEX_BUFFER_EXT,
    ];
    let (binds_buffers, stride) =
        (given.tokens().iter().any(|token| binds.contains(&token.ty)), info.indirect_stride);
    device.commands_layouts.insert(
        handle,
        CommandsLayout { point, binds_buffers, action, action_offset, stride, trimmed },
    );
    // SAFETY: it is the call's output.
    unsafe { call.p_indirect_commands_layout.write(handle) };
    vk::Result::SUCCESS
}

type Token = vk::IndirectCommandsLayoutTokenEXT;

/// Tokens that leave the address of the record in push data, if those `given` do not, and the ranges
/// that they point to. Shaders that read those bytes are not checked.
fn trimmed_tokens(
    device: &Device,
    given: &[Valid<Token>],
) -> Option<(Vec<Token>, Vec<Option<vk::PushConstantRange>>)> {
    let end = device.driver.capabilities.descriptor_heaps.as_ref()?.address_offset();
    let pushes = [
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_EXT,
        vk::INDIRECT_COMMANDS_TOKEN_TYPE_PUSH_DATA_SEQUENCE_INDEX_EXT,
    ];
    let ranges = Vec::from_iter(given.iter().map(|token| {
        // SAFETY: a token's type says what its data is.
        let range = pushes
            .contains(&token.ty)
            .then(|| unsafe { (*token.data.p_push_constant).update_range })?;
        (range.offset + range.size > end).then(|| range.size(end.saturating_sub(range.offset)))
    }));
    ranges.iter().find(|range| range.is_some())?;
    let tokens = given.iter().zip(&ranges).filter_map(|(token, range)| {
        let Some(range) = range else { return Some(token.raw()) };
        let data =
            vk::IndirectCommandsTokenDataEXT { p_push_constant: std::ptr::from_ref(range).cast() };
        (range.size > 0).then_some(Token { data, ..token.raw() })
    });
    Some((tokens.collect(), ranges))
}

/// Replaces what commands run, which is `set` or is in `chain`, by its unchecked fallbacks. Returns the new chain, and
/// the array that it points to.
fn with_unchecked<'a>(
    device: &Device,
    set: &mut u64,
    chain: Chain<'a>,
) -> (ChainCopy<'a>, Vec<vk::ShaderEXT>) {
    *set = device.execution_sets.get(*set).and_then(|own| own.unchecked_handle).unwrap_or(*set);
    let given =
        chain.find::<vk::GeneratedCommandsShaderInfoEXT>().map_or(&[][..], |own| own.shaders());
    let (mut chain, unchecked_handles) = (ChainCopy::of(chain), device.unchecked_shaders(given));
    if let Some(info) = chain.edit::<vk::GeneratedCommandsShaderInfoEXT>() {
        info.p_shaders = unchecked_handles.as_ptr();
    }
    (chain, unchecked_handles)
}

/// The memory must do for a trimmed layout too, and for unchecked fallbacks.
fn widen_requirements(device: &Device, call: &Done<GetGeneratedCommandsMemoryRequirementsEXT>) {
    if device.driver.capabilities.descriptor_heaps.is_none() {
        return;
    }
    let widen = |info| {
        let mut other = vk::MemoryRequirements2::default();
        // SAFETY: what takes an object's place is made as that is, and the call's output has been written.
        let all = unsafe {
            device.driver.next.get_generated_commands_memory_requirements_ext(
                call.device,
                &info,
                &mut other,
            );
            &mut (*call.p_memory_requirements).memory_requirements
        };
        let other = other.memory_requirements;
        (all.size, all.alignment) = (all.size.max(other.size), all.alignment.max(other.alignment));
    };
    let [mut trimmed, mut plain] = [call.info().raw(); 2];
    let layout = &mut trimmed.indirect_commands_layout;
    *layout = device.commands_layouts.get(*layout).and_then(|own| own.trimmed).unwrap_or(*layout);
    widen(trimmed);
    let (mut chain, _unchecked) =
        with_unchecked(device, &mut plain.indirect_execution_set, call.info().chain());
    plain.p_next = chain.head() as _;
    widen(plain);
}

fn execute(cmd: &mut CommandBuffer, call: &Call<CmdExecuteGeneratedCommandsEXT>) {
    let (given, name) = (call.generated_commands_info(), CmdExecuteGeneratedCommandsEXT::NAME);
    let (mut info, mut unchecked_handles) = (given.raw(), None);
    if let Some(layout) = cmd.device.commands_layouts.get(info.indirect_commands_layout) {
        let set = cmd.device.execution_sets.get(info.indirect_execution_set);
        cmd.announce(&Action::new(name, layout.point));
        match cmd.recorder.act_generated(layout.point, name, set, layout.trimmed.is_some()) {
            Generated::Checked => {
                info.indirect_commands_layout =
                    layout.trimmed.unwrap_or(info.indirect_commands_layout)
            }
            Generated::Unchecked => {
                let (chain, _) = unchecked_handles.insert(with_unchecked(
                    &cmd.device,
                    &mut info.indirect_execution_set,
                    given.chain(),
                ));
                info.p_next = chain.head();
            }
            Generated::AsGiven => {}
        }
    }
    let changed = CmdExecuteGeneratedCommandsEXT {
        is_preprocessed: vk::FALSE,
        p_generated_commands_info: &info,
    };
    // SAFETY: the layout was created without explicit preprocessing, and the rest is made as the call's own is.
    unsafe { call.down_with(cmd, changed) }
}
