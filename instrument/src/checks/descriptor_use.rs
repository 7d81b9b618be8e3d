//! `descriptor-use`: the image, texel buffer or sampler behind a descriptor suits the instruction that uses it.
//!
//! A slot has a bit for each use that its descriptor allows, so all the rules are one test.

use serde::Serialize;
use spirv::{Dim, ImageFormat, ImageOperands, Op};
use vksan_glsl_helpers::layout::{
    FIT_ATOMICS, FIT_COMPARE, FIT_COMPONENTS, FIT_FLOAT, FIT_LAYOUT, FIT_MANY_SAMPLES,
    FIT_NORMALISED, FIT_ONE_SAMPLE, FIT_SAMPLER, FIT_SIGNED, FIT_STORAGE, FIT_UNFORMATTED_READ,
    FIT_UNFORMATTED_WRITE, FIT_UNSIGNED, FIT_VIEW_TYPES, LAYOUT_CLASS_SHIFT, RECORD_LAYOUTS,
    TEXELS_SHIFT, VIEW_TYPE_FITS,
};

use super::fault::{Explanation, Fault, Fit, Host, Remedy, Requirement};
use super::sampling;
use super::stored::Backing;
use super::target::Target;
use super::translator::Translator;
use crate::guard::expr::Expr;
use crate::module::{Globals, Instruction};
use crate::reflect::image_use::{self, ImageOperation, ImageUse, Lod};
use crate::reflect::{Access, AccessKind, Context, Resource, ResourceKind};

const NUMERIC_TYPES: [(u32, &str); 3] =
    [(FIT_FLOAT, "floats"), (FIT_SIGNED, "signed integers"), (FIT_UNSIGNED, "unsigned integers")];

/// In the order of `VkImageViewType`.
const VIEW_TYPES: [(Dim, bool, &str); 7] = [
    (Dim::Dim1D, false, "1D"),
    (Dim::Dim2D, false, "2D"),
    (Dim::Dim3D, false, "3D"),
    (Dim::DimCube, false, "cube"),
    (Dim::Dim1D, true, "1D array"),
    (Dim::Dim2D, true, "2D array"),
    (Dim::DimCube, true, "cube array"),
];

/// What a sampler with unnormalised coordinates cannot do, with the number of the rule.
const UNNORMALISED: [(&str, &str); 3] = [
    ("08609", "on a view that is neither 1D nor 2D"),
    ("08610", "with an implicit level of detail, a depth comparison or a projection"),
    ("08611", "with a bias or an offset"),
];

/// The one rule of `descriptor-use`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// The bits that the slot must have.
    pub needs: u32,
    /// Which of the three rules an unnormalised sampler would break here.
    pub unnormalised: [bool; 3],
}

pub(crate) fn require(
    translator: &mut Translator<'_>,
    (instruction, access): (&Instruction, &Access),
    (resource, target): (&Resource, &Target),
    is_usable: Expr,
) -> Option<Requirement<Rule>> {
    let usage = match access.kind {
        AccessKind::Atomic => ImageUse::ATOMIC,
        _ => ImageUse::of(instruction)?,
    };
    let context = translator.context;
    let handle = match resource.kind {
        ResourceKind::Sampler => context.type_of(instruction.id_at(0)),
        _ => resource.element,
    };
    let image = context.globals.get(handle).and_then(|ty| match ty.op {
        Op::TypeSampledImage => context.globals.get(ty.id_at(0)),
        _ => Some(ty).filter(|ty| ty.op == Op::TypeImage),
    })?;
    let mut rule = rule_for(context.globals, image, usage, image_use::operands(instruction));
    rule.needs &= match resource.kind {
        ResourceKind::Sampler => FIT_NORMALISED,
        ResourceKind::CombinedImageSampler => u32::MAX,
        kind if kind.is_texel_buffer() => (1 << TEXELS_SHIFT) - 1,
        _ => !(FIT_NORMALISED | FIT_SAMPLER),
    };
    if resource.kind == ResourceKind::StorageImage {
        rule.needs |= storage_needs(context, image, instruction, usage);
    }
    if rule.needs == 0 || translator.assume(access.path.as_ref()?, 0, rule.needs) {
        return None;
    }

    let slot = translator.slot(target);
    let exprs = &mut translator.exprs;
    let mut has = |needs: u32| {
        let present = exprs.mask(slot, needs);
        exprs.apply(Op::IEqual, present, needs)
    };
    let (has_all, mut fits) = (has(rule.needs), has(rule.needs & !FIT_LAYOUT));
    if rule.needs & FIT_LAYOUT != 0 {
        let is_settled = has(FIT_LAYOUT);
        let class = exprs.apply(Op::ShiftRightLogical, slot, LAYOUT_CLASS_SHIFT);
        let (row, word) = (exprs.record(RECORD_LAYOUTS), exprs.divide(class, 32));
        let (last, bits) = (exprs.table(row), exprs.add(row, 1));
        let is_inside = exprs.less(word, last);
        let word = exprs.select(is_inside, word, last);
        let (at, bit) = (exprs.add(bits, word), exprs.mask(class, 31));
        let word = exprs.table(at);
        let shifted = exprs.apply(Op::ShiftRightLogical, word, bit);
        let bit = exprs.mask(shifted, 1);
        let is_right_now = exprs.less(0, bit);
        let is_right = exprs.or(is_settled, is_right_now);
        fits = exprs.and(fits, is_right);
    }
    let is_unusable = exprs.not(is_usable);
    let holds = exprs.or(is_unusable, fits);
    // Only a descriptor whose image is changing its layout is worth a second look at the tables.
    exprs.screen(holds, if exprs.is_invariant(slot) { fits } else { has_all });
    // The host is told the entry of an image in a heap, but not that of its sampler.
    let values =
        [target.resource, target.index, target.word.unwrap_or(exprs.number(0)), exprs.number(0)];
    Some(Requirement { rule, holds, values, is_contained: false, remedy: Remedy::Skip })
}

fn rule_for(globals: &Globals, image: &Instruction, usage: ImageUse, given: ImageOperands) -> Rule {
    let (dim, is_arrayed, has_samples) = (image.word(1), image.word(3) != 0, image.word(4) != 0);
    let view_type = VIEW_TYPES.iter().position(|own| (own.0 as u32, own.1) == (dim, is_arrayed));
    let mut needs = view_type.map_or(0, |place| VIEW_TYPE_FITS[place])
        | if has_samples { FIT_MANY_SAMPLES } else { FIT_ONE_SAMPLE };
    if usage.operation == ImageOperation::Query {
        return Rule { needs, unnormalised: [false; 3] };
    }
    needs |= FIT_LAYOUT;
    needs |= match globals.get(image.id_at(0)).map(|ty| (ty.op, ty.word(1))) {
        Some((Op::TypeFloat, _)) => FIT_FLOAT,
        Some((Op::TypeInt, _)) if given.contains(ImageOperands::SIGN_EXTEND) => FIT_SIGNED,
        Some((Op::TypeInt, _)) if given.contains(ImageOperands::ZERO_EXTEND) => FIT_UNSIGNED,
        Some((Op::TypeInt, 0)) => FIT_UNSIGNED,
        Some((Op::TypeInt, _)) => FIT_SIGNED,
        _ => 0,
    };
    needs |= FIT_COMPARE * u32::from(usage.depth_compare);
    needs |= FIT_ATOMICS * u32::from(usage.operation == ImageOperation::Atomic);
    let is_sample = usage.operation == ImageOperation::Sample;
    needs |= FIT_SAMPLER * u32::from(is_sample);
    let is_implicit = matches!(usage.lod, Some(Lod::Implicit | Lod::Bias));
    let unnormalised = [
        (is_sample || usage.operation == ImageOperation::Gather) && view_type > Some(1),
        is_sample && (is_implicit || usage.depth_compare || usage.projection),
        is_sample && (usage.lod == Some(Lod::Bias) || usage.offset),
    ];
    Rule { needs: needs | (FIT_NORMALISED * u32::from(unnormalised.contains(&true))), unnormalised }
}

/// What `instruction` needs of the bits that only a storage image has.
fn storage_needs(
    context: Context<'_>,
    image: &Instruction,
    instruction: &Instruction,
    usage: ImageUse,
) -> u32 {
    let is_unformatted = u32::from(image.word(6) == ImageFormat::Unknown as u32);
    match usage.operation {
        ImageOperation::Read => FIT_UNFORMATTED_READ * is_unformatted,
        ImageOperation::Write => {
            let texel = context.globals.get(context.type_of(instruction.id_at(2)));
            let components = texel.map(|ty| if ty.op == Op::TypeVector { ty.word(1) } else { 1 });
            let few = components.filter(|count| (1..4).contains(count));
            few.map_or(0, |count| FIT_COMPONENTS << (count - 1))
                | (FIT_UNFORMATTED_WRITE * is_unformatted)
        }
        _ => 0,
    }
}

/// One explanation for each of a storage image's own bits that is `missing`.
fn explain_storage(missing: u32, fit: &Fit, command: &str, subject: &str) -> Vec<Explanation> {
    let (Fit { view, format, .. }, mut all) = (fit, Vec::new());
    for (bit, number, verb) in
        [(FIT_UNFORMATTED_WRITE, "07027", "written"), (FIT_UNFORMATTED_READ, "07028", "read")]
    {
        all.extend((missing & bit != 0).then(|| Explanation {
            id: format!("VUID-{command}-OpTypeImage-{number}"),
            title: "storage image that needs its format in the shader".into(),
            notes: vec![
                format!("used {subject}, which declares no format"),
                format!("{view} has the format {format}, which cannot be {verb} without one here"),
            ],
        }));
    }
    if let Some(count) = (1..4).find(|count| missing & FIT_COMPONENTS << (count - 1) != 0) {
        let number = if format.starts_with("A8_UNORM") { "08796" } else { "08795" };
        all.push(Explanation {
            id: format!("VUID-{command}-OpImageWrite-{number}"),
            title: "write of too few components".into(),
            notes: vec![
                format!("wrote {count} of a texel's components to {subject}"),
                format!("{view} has the format {format}, which needs more"),
            ],
        });
    }
    all
}

/// One explanation for each rule that was broken.
pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Vec<Explanation> {
    let (command, subject) = (host.command().to_owned(), fault.subject(true));
    let fit = match fault.backing {
        Backing::Set => {
            fault.resource().and_then(|at| host.fit(at.set, at.binding, fault.descriptor_index()))
        }
        _ => fault.entry.and_then(|entry| host.made_fit(entry)),
    };
    let Some(mut fit) = fit else {
        let unknown = Explanation {
            id: "VKSAN-descriptor-use".into(),
            title: "descriptor that does not fit its use".into(),
            notes: vec![format!("used {subject}")],
        };
        // A module with very many resources has no room for the entry in its values.
        let lacks_entry = fault.backing != Backing::Set && fault.entry.is_none();
        return Vec::from_iter((lacks_entry && host.is_sure_of_layouts()).then_some(unknown));
    };
    if fault.values[2] != 0 && fault.values[2] & FIT_NORMALISED == 0 {
        fit.word &= !FIT_NORMALISED;
    }
    if fault.backing == Backing::Heap {
        fit.sampler = "its sampler".into();
        fit.is_combined =
            fault.resource().is_some_and(|own| own.kind == ResourceKind::CombinedImageSampler);
    }
    let Fit { view, format, samples, sampler, .. } = &fit;
    let (mut missing, mut all) = (rule.needs & !fit.word, Vec::new());
    if fault.resource().is_some_and(|own| own.kind == ResourceKind::StorageImage) {
        all = explain_storage(missing, &fit, &command, &subject);
        missing &= !FIT_STORAGE;
    } else if missing & FIT_SAMPLER != 0 {
        all.extend(sampling::explain(&fit, &command, &subject));
    }
    let mut add = |id: String, title: &str, notes: [String; 2]| {
        all.push(Explanation { id, title: title.into(), notes: notes.into() });
    };
    let id = |rule: &str| format!("VUID-{command}-{rule}");
    if missing & FIT_VIEW_TYPES != 0 {
        let name = |word: u32| {
            let place = VIEW_TYPE_FITS.iter().position(|&bits| word & bits == bits);
            place.map_or("unknown", |place| VIEW_TYPES[place].2)
        };
        let notes = [
            format!("used {subject} as a {} image", name(rule.needs)),
            format!("{view} is a {} view", name(fit.word)),
        ];
        add(id("viewType-07752"), "image view of the wrong type", notes);
    }
    if missing & (FIT_FLOAT | FIT_SIGNED | FIT_UNSIGNED) != 0 {
        let name = |word| NUMERIC_TYPES.iter().find(|(bit, _)| word & bit != 0).map_or("", |t| t.1);
        let notes = [
            format!("used {subject} for {}", name(rule.needs)),
            format!("{view} has the format {format}, which holds {}", name(fit.word)),
        ];
        add(id("format-07753"), "view of the wrong numeric type", notes);
    }
    for (bit, number, how) in
        [(FIT_ONE_SAMPLE, "08725", "one sample"), (FIT_MANY_SAMPLES, "08726", "several samples")]
    {
        if missing & bit != 0 {
            let notes =
                [format!("used {subject} as an image with {how}"), format!("{view} has {samples}")];
            let id = format!("VUID-RuntimeSpirv-samples-{number}");
            add(id, "image with the wrong number of samples", notes);
        }
    }
    let lacks = |what: &str| format!("{view} has the format {format}, which has no {what} here");
    if missing & FIT_COMPARE != 0 {
        let notes = [format!("compared depths in {subject}"), lacks("depth comparison")];
        add(id("None-06479"), "depth comparison on a format that has none", notes);
    }
    if missing & FIT_ATOMICS != 0 {
        let is_buffer = fault.resource().is_some_and(|resource| resource.kind.is_texel_buffer());
        let notes = [format!("updated {subject}"), lacks("atomics")];
        let id = id(if is_buffer { "None-07888" } else { "None-02691" });
        add(id, "atomic on a format that has none", notes);
    }
    for ((number, how), is_broken) in UNNORMALISED.into_iter().zip(rule.unnormalised) {
        if is_broken && missing & FIT_NORMALISED != 0 {
            let notes = [
                format!("sampled through {subject} {how}"),
                format!("{sampler} has unnormalizedCoordinates"),
            ];
            add(id(&format!("None-{number}")), "misuse of an unnormalised sampler", notes);
        }
    }
    if let Some(layout) = fit.layout.clone().filter(|_| rule.needs & FIT_LAYOUT != 0) {
        let id = id(if fit.is_combined { "imageLayout-00344" } else { "None-09600" });
        add(id, "image in the wrong layout", [format!("used {subject}, which is {view}"), layout]);
    }
    all
}
