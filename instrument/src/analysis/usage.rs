//! The resources that some functions reach, and what they do with each.

use std::collections::BTreeSet;

use serde::Serialize;
use spirv::Op;

use super::{
    Access, AccessKind, Attribute, Context, ImageType, ImageUse, Mentions, Resource, Trace,
    TypeName,
};

/// A resource that an entry point reaches.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UsedResource {
    /// Its name, binding, kind and count.
    #[serde(flatten)]
    pub resource: Resource,
    /// The type of one descriptor's worth of it.
    #[serde(rename = "type")]
    pub ty: TypeName,
    /// The image, if it is or holds one.
    pub image: Option<ImageType>,
    /// The decorations of its variable.
    pub decorations: Vec<Attribute>,
    /// What is done with it. Empty if the code only names it.
    pub access: BTreeSet<AccessKind>,
    /// The ways in which it is used as an image.
    pub image_uses: BTreeSet<SampledUse>,
}

/// A use of an image, and the sampler that it is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct SampledUse {
    /// The use.
    #[serde(flatten)]
    pub usage: ImageUse,
    /// The sampler's binding, which for a combined image sampler is the image's own.
    pub sampler: Option<BindingPoint>,
}

/// A place in a pipeline layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct BindingPoint {
    /// The descriptor set.
    pub set: u32,
    /// The binding in it.
    pub binding: u32,
}

impl UsedResource {
    /// The resources that `functions` reach, by set and binding.
    pub(super) fn all(context: Context<'_>, trace: Trace, mentions: &Mentions) -> Vec<Self> {
        let mut uses = vec![(BTreeSet::new(), BTreeSet::new()); trace.resources.len()];
        for instruction in context.code() {
            for access in trace.accesses(context, instruction) {
                let Some(path) = &access.path else { continue };
                let usage = match path.texel {
                    Some(_) => Some(ImageUse::ATOMIC),
                    None => {
                        ImageUse::of(instruction).filter(|_| instruction.id_at(0) == access.through)
                    }
                };
                for &number in trace.candidates(&path.root) {
                    let (kinds, image_uses) = &mut uses[number as usize];
                    kinds.insert(access.kind);
                    if let Some(usage) = usage {
                        let samplers = samplers(context, &trace, &access, number);
                        image_uses
                            .extend(samplers.iter().map(|&sampler| SampledUse { usage, sampler }));
                    }
                }
            }
        }
        let mut used: Vec<_> = (trace.resources.into_iter().zip(uses))
            .filter(|(resource, _)| mentions.has(resource.variable))
            .map(|(resource, (access, image_uses))| Self {
                ty: context.type_name(resource.element),
                image: context.image_type(resource.element),
                decorations: context.decorations(resource.variable),
                resource,
                access,
                image_uses,
            })
            .collect();
        used.sort_by_key(|used| (used.resource.set, used.resource.binding));
        used
    }
}

/// The samplers that may come with `access` when it is of the resource `image`; `None` for no
/// sampler, or one that could not be followed.
fn samplers(
    context: Context<'_>,
    trace: &Trace,
    access: &Access,
    image: u32,
) -> Vec<Option<BindingPoint>> {
    let is_combined =
        context.globals.op_of(context.type_of(access.through)) == Op::TypeSampledImage;
    let numbers = match access.path.as_ref().and_then(|path| path.sampler) {
        Some(sampler) => trace.path(sampler).map_or(&[][..], |path| trace.candidates(&path.root)),
        None if is_combined => std::slice::from_ref(&image),
        None => &[],
    };
    let binding = |&number: &u32| {
        let Resource { set, binding, .. } = trace.resources[number as usize];
        Some(BindingPoint { set, binding })
    };
    if numbers.is_empty() { vec![None] } else { numbers.iter().map(binding).collect() }
}
