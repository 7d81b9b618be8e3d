//! The ids and the messages of faults in descriptor buffers and heaps.

use vksan_glsl_helpers::layout::{
    MADE_BAD_INDEX_ADDRESS, MADE_FIRST, MADE_MISALIGNED, MADE_MISALIGNED_INDEX_ADDRESS,
    MADE_OF_SAMPLER, MADE_OUTSIDE,
};

use crate::analysis::{AccessKind, HeapOffset, ResourceKind};
use crate::host::{Descriptor, DescriptorMemory, Explanation, Host};
use crate::plan::{
    Backing, Fault, MISALIGNED_ADDRESS, RESOURCE_HEAP, SAMPLER_HEAP, UNREADABLE_ADDRESS, counted,
};

/// The rule that descriptors in heaps are valid.
const INVALID: &str = "12472";

/// A use of bytes that are no live descriptor, or of none at all.
pub(crate) fn explain_invalid(fault: &Fault<'_>, host: &mut dyn Host) -> Option<Explanation> {
    let resource = fault.resources.first().filter(|_| fault.backing != Backing::Set)?;
    if fault.backing == Backing::IndirectAddress {
        let (id, title) = (overrun_id(fault, host)?, "use of an address that cannot be read");
        let mut notes = vec![format!("used {}", fault.subject(true))];
        notes.extend(fault.about(host));
        return Some(Explanation::error(id, title, notes));
    }
    let cause = fault.entry.filter(|&entry| entry < MADE_FIRST);
    let is_of_sampler = cause.is_some_and(|cause| cause >= MADE_OF_SAMPLER);
    let kind = if is_of_sampler { ResourceKind::Sampler } else { resource.kind };
    let is_in_sampler_heap =
        resource.heap.as_ref().map_or(kind == ResourceKind::Sampler, |at| at.is_in_sampler_heap);
    let (place, holder) = match fault.backing {
        Backing::Buffer => (resource.set, "its descriptor buffer"),
        _ if is_in_sampler_heap => (SAMPLER_HEAP, "the sampler heap"),
        _ => (RESOURCE_HEAP, "the resource heap"),
    };
    let place = host.descriptor_memory(place);
    let of_command = |number| command_rule(host, number);
    let (misaligned, invalid) = match (fault.backing, &resource.heap) {
        (Backing::Buffer, _) => {
            (String::new(), of_command(if host.uses_shader_objects() { "08604" } else { "08116" }))
        }
        (_, None) => (of_command(mapped_alignment_rule(kind)), of_command(INVALID)),
        (_, Some(_)) => {
            let (aligned, typed) = direct_rules(kind, fault.access);
            let id = |rule| format!("VUID-RuntimeSpirv-{rule}");
            // Bytes that are known are of the right type.
            (id(aligned), typed.filter(|_| cause.is_some()).map_or(of_command(INVALID), id))
        }
    };
    let offset = Some(fault.values[2]).filter(|&offset| offset != u32::MAX);
    let part = if is_of_sampler { "the sampler of " } else { "" };
    let mut notes = vec![format!("used {part}{}", fault.subject(true))];
    let mut at_offset = || {
        let set = if fault.backing == Backing::Buffer { "its set" } else { holder };
        notes[0].extend(offset.map(|offset| format!(", at byte {offset} of {set}")));
    };
    let (id, title) = match (cause.map(|cause| cause % MADE_OF_SAMPLER), &place) {
        (_, Some(DescriptorMemory::Unbound)) if fault.backing != Backing::Buffer => {
            (of_command("11308"), format!("use of {holder}, which is not bound"))
        }
        (_, Some(DescriptorMemory::Misaligned(_))) => (
            "VUID-vkCmdSetDescriptorBufferOffsetsEXT-pOffsets-08061".into(),
            "use of a misaligned descriptor".into(),
        ),
        (Some(MADE_BAD_INDEX_ADDRESS), _) => {
            (of_command("11301"), "heap index at an address outside every buffer".into())
        }
        (Some(MADE_MISALIGNED_INDEX_ADDRESS), _) => {
            (of_command("11300"), "heap index at a misaligned address".into())
        }
        (Some(MADE_OUTSIDE), _) => {
            at_offset();
            let id = if fault.backing == Backing::Buffer { invalid } else { of_command("11309") };
            (id, format!("use of a descriptor outside {holder}"))
        }
        (Some(MADE_MISALIGNED), _) => {
            at_offset();
            (misaligned, "use of a misaligned descriptor".into())
        }
        _ => {
            at_offset();
            let title = match fault.descriptor(host) {
                Descriptor::Dead(fate) => {
                    notes.push(fate);
                    "use of a descriptor whose resource was destroyed"
                }
                _ if cause.is_some() => {
                    let noun = noun(kind);
                    notes.push(format!("the bytes there are not those of any {noun} descriptor"));
                    "use of a descriptor that was never written, or is of another type"
                }
                _ => "use of a descriptor that is not valid",
            };
            (invalid, title.into())
        }
    };
    if let Some(DescriptorMemory::Bound(text) | DescriptorMemory::Misaligned(text)) = place {
        notes.push(text);
    }
    Some(Explanation::error(id, title, notes))
}

pub(crate) fn explain_misaligned(
    fault: &Fault<'_>,
    alignment: u32,
    host: &dyn Host,
) -> Explanation {
    let (number, limit) = match fault.resources.first().map(|resource| resource.kind) {
        Some(ResourceKind::StorageBuffer) => ("11442", "minStorageBufferOffsetAlignment"),
        _ => ("11441", "minUniformBufferOffsetAlignment"),
    };
    let rest = counted(fault.values[2].into(), "byte");
    let used = format!("used {}", fault.subject(true));
    let notes = [used, format!("its address is {rest} past a multiple of {limit}, {alignment}")];
    let title = "buffer that is mapped to a misaligned address";
    Explanation::error(command_rule(host, number), title, notes)
}

pub(crate) fn explain_reserved(fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let at = fault.resources.first().and_then(|resource| resource.heap.as_ref());
    let heap = at.map_or(RESOURCE_HEAP, HeapOffset::heap);
    let [.., start, size] = fault.values.map(u64::from);
    let bytes = start..start + size;
    let mut notes =
        vec![format!("read bytes {bytes:?} of the heap through {}", fault.subject(true))];
    if let Some(DescriptorMemory::Bound(text)) = host.descriptor_memory(heap) {
        notes.push(text);
    }
    Explanation::error(command_rule(host, "11309"), "load from the reserved range of a heap", notes)
}

fn mapped_alignment_rule(kind: ResourceKind) -> &'static str {
    use ResourceKind::{AccelerationStructure, Sampler, StorageBuffer, UniformBuffer};
    match kind {
        Sampler => "11299",
        UniformBuffer | StorageBuffer | AccelerationStructure => "11297",
        _ => "11298",
    }
}

/// The rules of a descriptor's alignment and of its type, where a heap is used directly.
fn direct_rules(kind: ResourceKind, access: AccessKind) -> (&'static str, Option<&'static str>) {
    match kind {
        ResourceKind::Sampler => ("samplerDescriptorAlignment-11348", Some("Result-11340")),
        ResourceKind::UniformBuffer | ResourceKind::StorageBuffer => {
            ("bufferDescriptorAlignment-11384", Some("Result-11342"))
        }
        ResourceKind::AccelerationStructure => ("Result-11350", None),
        _ if access == AccessKind::Atomic => {
            ("imageDescriptorAlignment-11383", Some("Image-11379"))
        }
        _ => ("imageDescriptorAlignment-11349", Some("Result-11341")),
    }
}

fn noun(kind: ResourceKind) -> &'static str {
    match kind {
        ResourceKind::UniformBuffer => "uniform buffer",
        ResourceKind::StorageBuffer => "storage buffer",
        ResourceKind::UniformTexelBuffer => "uniform texel buffer",
        ResourceKind::StorageTexelBuffer => "storage texel buffer",
        ResourceKind::Sampler => "sampler",
        ResourceKind::SampledImage | ResourceKind::CombinedImageSampler => "texture",
        ResourceKind::StorageImage => "storage image",
        ResourceKind::InputAttachment => "input attachment",
        ResourceKind::AccelerationStructure => "acceleration structure",
        ResourceKind::Tensor => "tensor",
    }
}

/// The id of an overrun, where it is not that of descriptor sets.
pub(crate) fn overrun_id(fault: &Fault<'_>, host: &dyn Host) -> Option<String> {
    use ResourceKind::{UniformBuffer, UniformTexelBuffer};
    let resource = fault.resources.first()?;
    let number = match (fault.backing, fault.entry) {
        (Backing::Set | Backing::Buffer | Backing::Inline, _) => return None,
        (Backing::Heap, _) if host.uses_shader_objects() => "11374",
        (Backing::Heap, _) if matches!(resource.kind, UniformBuffer | UniformTexelBuffer) => {
            "11372"
        }
        (Backing::Heap, _) => "11373",
        (Backing::HeapData, _) => "11309",
        (Backing::PushAddress, Some(0)) => "11302",
        (Backing::IndirectAddress, Some(MISALIGNED_ADDRESS)) => "11304",
        (Backing::IndirectAddress, Some(UNREADABLE_ADDRESS)) => "11305",
        (Backing::IndirectAddress, Some(0)) => "11306",
        _ => "11398",
    };
    Some(command_rule(host, number))
}

/// The id of a rule of the command that names no parameter.
pub(super) fn command_rule(host: &dyn Host, number: &str) -> String {
    format!("VUID-{}-None-{number}", host.command())
}
