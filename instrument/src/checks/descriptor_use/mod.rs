//! `descriptor-use`: the image, texel buffer or sampler behind a descriptor suits the instruction that uses it.
//!
//! A slot has a bit for each use that its descriptor allows, so all the rules are one test.

mod formats;
mod sampling;

use serde::Serialize;
use spirv::{Dim, ImageOperands, Op};
use vksan_glsl_helpers::layout::{
    FIT_COMPARE, FIT_FILTERS, FIT_FLOAT, FIT_LAYOUT, FIT_MANY_SAMPLES, FIT_NORMALISED, FIT_NUMBERS,
    FIT_ONE_SAMPLE, FIT_SAMPLER, FIT_SIGNED, FIT_UNSIGNED, FIT_VIEW_TYPES, FIT_WIDE_FLOAT,
    FIT_WIDE_SIGNED, FIT_WIDE_UNSIGNED, LAYOUT_CLASS_SHIFT, RECORD_LAYOUTS, VIEW_TYPE_FITS,
};

use crate::analysis::{
    Access, AccessKind, ImageOperation, ImageUse, Lod, ResourceKind, image_operands,
};
use crate::guard::Expr;
use crate::host::{Explanation, Fit, Host, Sampling};
use crate::module::{Globals, Instruction};
use crate::plan::{Backing, Fault, Inspection, Outcome, ShaderCheck, UsedDescriptor};

/// The bits of each kind of number, whether it has 64 bits, and its name.
const NUMBERS: [(u32, bool, &str); 6] = [
    (FIT_FLOAT, false, "floats"),
    (FIT_SIGNED, false, "signed integers"),
    (FIT_UNSIGNED, false, "unsigned integers"),
    (FIT_WIDE_FLOAT, true, "64-bit floats"),
    (FIT_WIDE_SIGNED, true, "64-bit signed integers"),
    (FIT_WIDE_UNSIGNED, true, "64-bit unsigned integers"),
];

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

/// The one rule of `descriptor-use`. A fault's third value is what the slot of a separate sampler lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// The bits that the slot must have.
    pub needs: u32,
    /// Those that its format word must have.
    pub format: u32,
    /// Which of the three rules an unnormalised sampler would break here.
    pub unnormalised: [bool; 3],
}

impl Rule {
    /// Whether it looks at the layout of the image.
    pub(crate) fn uses_layout(self) -> bool {
        self.needs & FIT_LAYOUT != 0
    }
}

#[derive(Default)]
pub(crate) struct DescriptorUse;

impl ShaderCheck for DescriptorUse {
    type Rule = Rule;

    fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
        if let Some((_, descriptor)) = at.shader.descriptor(access)? {
            require(at, access, descriptor);
        }
        Ok(())
    }
}

/// `None` if the access needs nothing of its descriptor that the shader must test.
fn require(
    at: &mut Inspection<'_, '_, Rule>,
    access: &Access,
    descriptor: UsedDescriptor,
) -> Option<()> {
    let (shader, instruction, target) = (&mut *at.shader, at.instruction, &descriptor.target);
    let resource = &shader.trace.resources[descriptor.resource];
    if resource.kind == ResourceKind::Tensor {
        shader.leave_out("whether tensors fit their variables");
    }
    let usage = match access.kind {
        AccessKind::Atomic => Some(ImageUse::ATOMIC),
        _ => ImageUse::of(instruction),
    };
    if usage.is_none() && resource.kind.is_image() && access.kind == AccessKind::ImageRead {
        shader.leave_out("whether views and samplers fit vendors' image instructions");
    }
    let usage = usage?;
    let context = shader.context;
    let handle = match resource.kind {
        ResourceKind::Sampler => context.type_of(instruction.id_at(0)),
        _ => resource.element,
    };
    let image = context.globals.image_of(handle)?;
    let mut rule = rule_for(context.globals, image, usage, image_operands(instruction));
    let (path, samples) = (access.path.as_ref()?, rule.needs & FIT_SAMPLER != 0);
    rule.needs &= match resource.kind {
        ResourceKind::Sampler => FIT_NORMALISED,
        ResourceKind::CombinedImageSampler => u32::MAX,
        kind if kind.is_texel_buffer() => FIT_NUMBERS,
        _ => !(FIT_NORMALISED | FIT_SAMPLER),
    };
    if resource.kind.has_format_word() {
        rule.format = formats::needs(context, image, instruction, usage.operation);
    }
    if rule.needs == 0 {
        return None;
    }
    let is_separate = samples && resource.kind == ResourceKind::SampledImage;
    let sampler_lacks = (target.sampler_lacks)
        .or_else(|| is_separate.then(|| sampling::separate_lacks(shader, path))?);
    if let Some(slots) = shader.judged_slots(path) {
        shader.assumed.need(&slots, 0, rule.needs);
        shader.assumed.need_format(&slots, rule.format);
        (rule.needs, rule.format) = sampler_lacks.map(|_| (0, 0))?;
    }

    let (mut slot, format) =
        (shader.slot(target), (rule.format != 0).then(|| shader.format(target)));
    let exprs = shader.exprs;
    let sampler_lacks = sampler_lacks.unwrap_or(Expr::ZERO);
    if target.sampler_lacks.is_some() && rule.needs & FIT_NORMALISED != 0 {
        let (all, lost) = (exprs.number(u32::MAX), exprs.mask(sampler_lacks, FIT_NORMALISED));
        slot = exprs.mask(slot, exprs.subtract(all, lost));
    }
    let has_format = format
        .map_or(Expr::TRUE, |format| exprs.equal(exprs.mask(format, rule.format), rule.format));
    let filters = exprs.mask(sampler_lacks, FIT_FILTERS * u32::from(samples));
    let has = |needs: u32| {
        let needs = exprs.apply(Op::BitwiseOr, filters, needs);
        let needs = exprs.hoist(needs);
        let has_needs = exprs.equal(exprs.mask(slot, needs), needs);
        exprs.and(has_needs, has_format)
    };
    let (has_all, mut fits) = (has(rule.needs), has(rule.needs & !FIT_LAYOUT));
    if rule.needs & FIT_LAYOUT != 0 {
        let is_settled = has(FIT_LAYOUT);
        let class = exprs.shift_right(slot, LAYOUT_CLASS_SHIFT);
        let (row, word) = (exprs.record(RECORD_LAYOUTS), exprs.divide(class, 32));
        let (last, bits) = (exprs.table(row), exprs.add(row, 1));
        let word = exprs.select(exprs.less(word, last), word, last);
        let (at, bit) = (exprs.add(bits, word), exprs.mask(class, 31));
        let shifted = exprs.shift_right(exprs.table(at), bit);
        let is_right_now = exprs.less(0, exprs.mask(shifted, 1));
        fits = exprs.and(fits, exprs.or(is_settled, is_right_now));
    }
    let holds = exprs.given(descriptor.is_usable, fits);
    // Only a descriptor whose image is changing its layout is worth a second look at the tables.
    exprs.screen(holds, if exprs.is_invariant(slot) { fits } else { has_all });
    at.require(rule, holds, &[target.resource, target.index, sampler_lacks]);
    Some(())
}

fn rule_for(globals: &Globals, image: &Instruction, usage: ImageUse, given: ImageOperands) -> Rule {
    let (dim, is_arrayed, has_samples) = (image.word(1), image.word(3) != 0, image.word(4) != 0);
    let view_type = VIEW_TYPES.iter().position(|own| (own.0 as u32, own.1) == (dim, is_arrayed));
    let mut needs = view_type.map_or(0, |place| VIEW_TYPE_FITS[place])
        | if has_samples { FIT_MANY_SAMPLES } else { FIT_ONE_SAMPLE };
    if usage.operation == ImageOperation::Query {
        return Rule { needs, format: 0, unnormalised: [false; 3] };
    }
    needs |= FIT_LAYOUT;
    needs |= globals.get(image.id_at(0)).map_or(0, |ty| {
        let is_signed = given.contains(ImageOperands::SIGN_EXTEND)
            || (ty.word(1) != 0 && !given.contains(ImageOperands::ZERO_EXTEND));
        match (ty.op, ty.word(0), is_signed) {
            (Op::TypeFloat, ..) => FIT_FLOAT,
            (Op::TypeInt, 64, true) => FIT_WIDE_SIGNED,
            (Op::TypeInt, 64, false) => FIT_WIDE_UNSIGNED,
            (Op::TypeInt, _, true) => FIT_SIGNED,
            (Op::TypeInt, _, false) => FIT_UNSIGNED,
            _ => 0,
        }
    });
    needs |= FIT_COMPARE * u32::from(usage.depth_compare);
    let is_sample = usage.operation == ImageOperation::Sample;
    needs |= FIT_SAMPLER * u32::from(is_sample);
    let is_implicit = matches!(usage.lod, Some(Lod::Implicit | Lod::Bias));
    let unnormalised = [
        (is_sample || usage.operation == ImageOperation::Gather) && view_type > Some(1),
        is_sample && (is_implicit || usage.depth_compare || usage.projection),
        is_sample && (usage.lod == Some(Lod::Bias) || usage.offset),
    ];
    needs |= FIT_NORMALISED * u32::from(unnormalised.contains(&true));
    Rule { needs, format: 0, unnormalised }
}

/// One explanation for each rule that was broken.
pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Vec<Explanation> {
    let (command, subject) = (host.command().to_owned(), fault.subject(true));
    let fit = match fault.backing {
        Backing::Set => {
            fault.resource().and_then(|at| host.fit(at.set, at.binding, fault.descriptor_index()))
        }
        _ => fault.entry.and_then(|entry| host.fit_of_entry(entry)),
    };
    let Some(mut fit) = fit else {
        let title = "descriptor that does not fit its use";
        let unknown =
            Explanation::error("VKSAN-descriptor-use", title, [format!("used {subject}")]);
        // A module with very many resources has no room for the entry in its values.
        let lacks_entry = fault.backing != Backing::Set && fault.entry.is_none();
        return Vec::from_iter((lacks_entry && host.is_sure_of_layouts()).then_some(unknown));
    };
    let sampler_lacks = fault.values[2];
    fit.word &= !(sampler_lacks & FIT_NORMALISED);
    // Under heaps a combined image has its sampler's bits even where it is only fetched from.
    let filters =
        rule.needs & FIT_SAMPLER != 0 || fault.is_in(|kind| kind == ResourceKind::SampledImage);
    if filters && sampler_lacks & FIT_FILTERS & !fit.word != 0 {
        (fit.sampler, fit.refused) =
            ("its sampler".into(), Sampling::of_sampler(sampler_lacks) & fit.refuses);
    } else if rule.needs & FIT_SAMPLER & !fit.word == 0 {
        fit.refused = Sampling::empty();
    }
    if fault.backing == Backing::Heap {
        fit.sampler = "its sampler".into();
        fit.is_combined =
            fault.resource().is_some_and(|own| own.kind == ResourceKind::CombinedImageSampler);
    }
    let Fit { view, format, samples, sampler, .. } = &fit;
    let missing = rule.needs & !fit.word;
    let mut all = Vec::from_iter(sampling::explain(&fit, &command, &subject));
    let mut add = |id: String, title: &str, notes: [String; 2]| {
        all.push(Explanation::error(id, title, notes));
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
    if missing & FIT_NUMBERS != 0 {
        let [(_, wants_wide, wanted), (_, is_wide, held)] = [rule.needs, fit.word].map(|word| {
            NUMBERS.into_iter().find(|&(bits, ..)| word & bits == bits).unwrap_or_default()
        });
        let notes = [
            format!("used {subject} for {wanted}"),
            format!("{view} has the format {format}, which holds {held}"),
        ];
        let rule = match (is_wide, fault.is_in(ResourceKind::is_texel_buffer)) {
            _ if is_wide == wants_wide => "format-07753",
            (true, false) => "SampledType-04470",
            (false, false) => "SampledType-04471",
            (true, true) => "SampledType-04472",
            (false, true) => "SampledType-04473",
        };
        add(id(rule), "view of the wrong numeric type", notes);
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
    for ((number, how), is_broken) in UNNORMALISED.into_iter().zip(rule.unnormalised) {
        if is_broken && missing & FIT_NORMALISED != 0 {
            let notes = [
                format!("sampled through {subject} {how}"),
                format!("{sampler} has unnormalizedCoordinates"),
            ];
            add(id(&format!("None-{number}")), "misuse of an unnormalised sampler", notes);
        }
    }
    formats::explain(rule.format, (fault, &fit), &command, &mut all);
    if let Some(layout) = fit.layout.clone().filter(|_| rule.needs & FIT_LAYOUT != 0) {
        let id = id(if fit.is_combined { "imageLayout-00344" } else { "None-09600" });
        let notes = vec![format!("used {subject}, which is {view}"), layout];
        all.push(Explanation::error(id, "image in the wrong layout", notes));
    }
    all
}
