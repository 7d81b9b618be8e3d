//! Copies from addresses to an image.

use ash::vk::{self, ImageAspectFlags as Aspect};
use vksan_glsl_helpers::indirect::*;
use vksan_report::Finding;

use super::commands::{Parameters, Rules, error, notes};
use super::memory::AddressMember;
use crate::command_buffer::CommandBuffer;
use crate::ffi::formats::TexelBlock;
use crate::kernels::{CheckedCommand, JobFault, KernelDispatcher};
use crate::resources::resource::{Detail, ImageShape};

/// Returns the parameters that the command is to be recorded with.
pub fn image_copies(
    cmd: &mut CommandBuffer,
    command: CheckedCommand,
    parameters: Parameters,
    (image, subresources): (vk::Image, &[vk::ImageSubresourceLayers]),
) -> Parameters {
    let Some(limits) = arguments(cmd.device.objects.resources.detail(image), subresources) else {
        KernelDispatcher::new(cmd)
            .give_up(command, "the image is a swapchain's, or vksan does not know its format");
        return parameters;
    };
    let rules = Rules {
        kernel: (IMAGE_COPIES, IMAGE_RULES),
        size: size_of::<vk::CopyMemoryToImageIndirectCommandNV>() as u32 / 4,
        limits: &limits,
        subjects: &[image.into()],
        explain,
        context: None,
    };
    parameters.judge(cmd, command, rules)
}

/// The kernel's arguments from `IMAGE_DIMENSIONS` on.
fn arguments(image: Detail, subresources: &[vk::ImageSubresourceLayers]) -> Option<Vec<u32>> {
    let Detail::Image { shape: ImageShape { ty, format, extent, layers }, .. } = image else {
        return None;
    };
    let mut words = vec![ty.as_raw() as u32 + 1];
    let mut known = None;
    for &vk::ImageSubresourceLayers { aspect_mask, mip_level, base_array_layer, layer_count } in
        subresources
    {
        known = known.filter(|&(aspect, _)| aspect == aspect_mask);
        let (_, block) =
            known.or_else(|| Some((aspect_mask, TexelBlock::of(format, aspect_mask)?)))?;
        known = Some((aspect_mask, block));
        let [width, height, depth] =
            [extent.width / block.divisors[0], extent.height / block.divisors[1], extent.depth]
                .map(|whole| whole.checked_shr(mip_level).unwrap_or(0).max(1));
        let all = if ty == vk::ImageType::TYPE_3D { depth } else { layers };
        let is_free = aspect_mask.intersects(Aspect::DEPTH | Aspect::STENCIL);
        words.extend([aspect_mask.as_raw(), mip_level, base_array_layer, layer_count]);
        words.extend([width, height, depth, block.width, block.height, block.bytes]);
        words.push(layer_count.min(all.saturating_sub(base_array_layer)));
        words.push(if is_free { 1 } else { block.bytes });
    }
    Some(words)
}

fn explain(fault: &JobFault<'_>) -> Finding {
    // What the device wrote is not trusted to be in range.
    let region = IMAGE_REGIONS + fault.values[0].min(fault.items - 1) * REGION_WORDS;
    let known = |at| fault.argument(region + at);
    let (id, note, title) = if fault.rule < IMAGE_SUBRESOURCE {
        let (id, note) = in_memory(fault, known);
        (id, note, "indirect copy with a bad range of memory")
    } else {
        let (id, note) = in_image(fault, known);
        (id, note, "indirect copy to a bad region of an image")
    };
    error(format!("VUID-VkCopyMemoryToImageIndirectCommandKHR-{id}"), title, notes(fault, [note]))
}

fn in_memory(fault: &JobFault<'_>, known: impl Fn(u32) -> u32) -> (&'static str, String) {
    let [_, _, _, bytes, row_length, image_height, width, height] = fault.values;
    let source = AddressMember {
        name: "srcAddress",
        address: fault.wide_value(1),
        bytes: bytes.into(),
        usage: "TRANSFER_SRC_BIT",
        alignment: if fault.rule == MEMORY_ALIGNMENT { 4 } else { known(REGION_ALIGNMENT) },
    };
    let id = match fault.rule {
        IMAGE_ROW_LENGTH => {
            let note = format!("bufferRowLength is {row_length}, but the region is {width} wide");
            return ("bufferRowLength-10964", note);
        }
        IMAGE_HEIGHT => {
            let note =
                format!("bufferImageHeight is {image_height}, but the region is {height} high");
            return ("bufferImageHeight-10965", note);
        }
        MEMORY_UNKNOWN => "srcAddress-parameter",
        MEMORY_OVERRUN => "srcAddress-10968",
        MEMORY_USAGE => "srcAddress-12214",
        MEMORY_ALIGNMENT => "srcAddress-10963",
        _ if known(0) == Aspect::COLOR.as_raw() => "dstImage-12282",
        _ => "dstImage-12283",
    };
    (id, source.problem(fault, fault.rule))
}

fn in_image(fault: &JobFault<'_>, known: impl Fn(u32) -> u32) -> (&'static str, String) {
    let [_, x, y, z, width, height, depth, last] = fault.values;
    let [x, y, z] = [x, y, z].map(u32::cast_signed);
    let (image, level) = (fault.subjects.first().map_or("", String::as_str), known(1));
    let size =
        |at, count| Vec::from_iter((0..count).map(|axis| known(at + axis).to_string())).join(" × ");
    let whole = format!("level {level} of {image} is {}", size(REGION_EXTENT, 3));
    let (id, problem) = match fault.rule {
        IMAGE_SUBRESOURCE => {
            let describe = |[aspect, level, first, count]: [u32; 4]| {
                let aspect = Aspect::from_raw(aspect);
                format!("{aspect:?} of level {level}, {count} layers from {first}")
            };
            let (given, recorded) =
                (describe([width, height, depth, last]), describe([0, 1, 2, 3].map(known)));
            let note = format!("imageSubresource is {given}, but was recorded as {recorded}");
            return ("imageSubresource-12284", note);
        }
        IMAGE_X => ("imageOffset-10970", whole),
        IMAGE_Y => ("imageOffset-10971", whole),
        IMAGE_ONE_ROW => ("dstImage-12285", format!("{image} has one dimension")),
        IMAGE_ONE_SLICE => ("dstImage-12286", format!("{image} is not a volume")),
        IMAGE_FIRST_SLICE => ("imageOffset-10966", whole),
        IMAGE_LAST_SLICE => ("imageExtent-10967", whole),
        _ => ("imageOffset-10969", format!("{whole}, in blocks of {}", size(REGION_BLOCK, 2))),
    };
    (id, format!("the region is {width} × {height} × {depth} at ({x}, {y}, {z}), but {problem}"))
}
