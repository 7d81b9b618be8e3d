//! What a storage image or a storage texel buffer needs of its view's format, for `descriptor-use`.

use spirv::ImageFormat;
use vksan_glsl_helpers::layout::{
    FORMAT_ATOMICS, FORMAT_COMPONENTS, FORMAT_NAME, FORMAT_UNNAMED_READ, FORMAT_UNNAMED_WRITE,
    FORMAT_WIDE_ATOMICS, format_name,
};

use crate::analysis::{AccessKind, Context, ImageOperation, ResourceKind};
use crate::host::{Explanation, Fit};
use crate::module::Instruction;
use crate::plan::Fault;

/// Vulkan has no rule for this. What is read or written is undefined.
const WRONG_FORMAT: &str = "VKSAN-image-format";

/// The bits of the format word that `instruction` needs, which does `operation` to the type `image`.
pub(super) fn needs(
    context: Context<'_>,
    image: &Instruction,
    instruction: &Instruction,
    operation: ImageOperation,
) -> u32 {
    let named = Some(image.word(6)).filter(|&format| format != ImageFormat::Unknown as u32);
    let format_or = |unnamed| named.map_or(unnamed, format_name);
    match operation {
        ImageOperation::Read => format_or(FORMAT_UNNAMED_READ),
        ImageOperation::Write => {
            let (_, count) = context.globals.components(context.type_of(instruction.id_at(2)));
            let few = Some(count).filter(|count| (1..4).contains(count));
            few.map_or(0, |count| FORMAT_COMPONENTS << (count - 1))
                | format_or(FORMAT_UNNAMED_WRITE)
        }
        ImageOperation::Atomic => {
            let is_wide = context.globals.get(image.id_at(0)).is_some_and(|ty| ty.word(0) == 64);
            FORMAT_ATOMICS | (FORMAT_WIDE_ATOMICS * u32::from(is_wide)) | format_or(0)
        }
        _ => 0,
    }
}

/// Adds to `all` an explanation for each of `needs` that `fit` lacks. A format that is merely
/// another is mentioned only if nothing else is wrong.
pub(super) fn explain(
    needs: u32,
    (fault, fit): (&Fault<'_>, &Fit),
    command: &str,
    all: &mut Vec<Explanation>,
) {
    let (Fit { view, format, .. }, missing) = (fit, needs & !fit.format_word);
    let (subject, resource) = (fault.subject(true), fault.resources.first());
    let is_buffer = fault.is_in(ResourceKind::is_texel_buffer);
    let noun = if is_buffer { "storage texel buffer" } else { "storage image" };
    let mut add = |[of_image, of_buffer]: [&str; 2], title: &str, notes: [String; 2]| {
        let id = format!("VUID-{command}-{}", if is_buffer { of_buffer } else { of_image });
        all.push(Explanation::error(id, title, notes));
    };
    let which = |what: &str| format!("{view} has the format {format}, which {what}");
    for (bit, rules, verb) in [
        (FORMAT_UNNAMED_WRITE, ["OpTypeImage-07027", "OpTypeImage-07029"], "written"),
        (FORMAT_UNNAMED_READ, ["OpTypeImage-07028", "OpTypeImage-07030"], "read"),
    ] {
        if missing & bit != 0 {
            let notes = [
                format!("used {subject}, which declares no format"),
                which(&format!("cannot be {verb} without one here")),
            ];
            add(rules, &format!("{noun} that needs its format in the shader"), notes);
        }
    }
    if let Some(count) = (1..4).find(|count| missing & FORMAT_COMPONENTS << (count - 1) != 0) {
        let rule = if format.starts_with("A8_UNORM") {
            "OpImageWrite-08796"
        } else {
            "OpImageWrite-08795"
        };
        let notes =
            [format!("wrote {count} of a texel's components to {subject}"), which("needs more")];
        add([rule, "OpImageWrite-04469"], "write of too few components", notes);
    }
    if missing & FORMAT_ATOMICS != 0 {
        let notes = [format!("updated {subject}"), which("has no atomics here")];
        add(["None-02691", "None-07888"], "atomic on a format that has none", notes);
    }
    if missing & FORMAT_WIDE_ATOMICS != 0 {
        let notes = [
            format!("updated {subject}"),
            format!("{view} has sparse residency, and sparseImageInt64Atomics is not enabled"),
        ];
        let rules = ["sparseImageInt64Atomics-04474", "sparseImageInt64Atomics-04475"];
        add(rules, "64-bit atomic on a sparse resource", notes);
    }
    let mut formats = (1..).map_while(ImageFormat::from_u32);
    if missing & FORMAT_NAME != 0
        && all.is_empty()
        && let Some(named) = formats.find(|&own| format_name(own as u32) == needs & FORMAT_NAME)
    {
        let id = match resource.is_some_and(|resource| resource.heap.is_some()) {
            true if fault.access == AccessKind::Atomic => "VUID-RuntimeSpirv-Image-11380",
            true => "VUID-RuntimeSpirv-Result-11343",
            false => WRONG_FORMAT,
        };
        let title = format!("{noun} whose format is not the one that the shader names");
        let used = format!("used {subject}, which declares the format {named:?}");
        let notes =
            vec![used, format!("{view} has the format {format}, so the texels are undefined")];
        all.push(Explanation { id: id.into(), title, notes, is_warning: id == WRONG_FORMAT });
    }
}
