//! `nonuniform`: a descriptor index is the same throughout a subgroup, or is marked as not being so.

use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{Capability, Decoration, Op};

use crate::analysis::{Chain, Context, Declared, Root, Stage};
use crate::guard::{Emitter, Expr, Extension};
use crate::host::{Explanation, Host};
use crate::module::{Id, Version};
use crate::plan::{Fault, Inspection, Outcome, ShaderCheck, ShaderState, Site};

/// How far back from an access its mark is looked for.
const MAX_LINKS: usize = 16;

/// All invocations of a subgroup that make an access make it through one descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {}

#[derive(Default)]
pub(crate) struct Nonuniform {
    /// By index and block. A vote belongs to its place: the same one in a branch has fewer voters.
    votes: FxHashMap<(Expr, Id), Expr>,
}

impl ShaderCheck for Nonuniform {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let (accesses, context, trace) = (at.accesses, at.context, at.shader.trace);
        let has = |capability| context.globals.has_capability(capability);
        for access in accesses.iter().filter(|_| !has(Capability::DescriptorHeapEXT)) {
            let Some(path) = &access.path else { continue };
            let is_array =
                |&number: &u32| trace.resources[number as usize].declared != Declared::One;
            // What has come through a call or a phi may have been marked on the other side.
            let may_be_marked = match (path.root, path.descriptor_index) {
                (_, Some(index)) => [accesses[0].through, access.through, index]
                    .into_iter()
                    .any(|id| is_marked(context, id)),
                (Root::Join(_), None) => has(Capability::ShaderNonUniform),
                _ => true,
            };
            if may_be_marked || !trace.candidates(&path.root).iter().any(is_array) {
                continue;
            }
            let index = at.shader.target(path)?.index;
            if at.exprs.is_invariant(index) || at.shader.is_full() {
                continue;
            }
            if !at.options.subgroup_votes {
                return Err(
                    "`nonuniform` needs Vulkan 1.1, and subgroup ballots in the shader's stage",
                );
            }
            let stages = at.shader.entry_points.iter().map(|entry_point| entry_point.stage);
            let has_helpers = stages.eq([Stage::Fragment]);
            let block = at.shader.block.map_or(Id::NONE, |block| block.label);
            let new = || at.shader.custom(false, move |emitter| vote(emitter, index, has_helpers));
            let agree = *self.votes.entry((index, block)).or_insert_with(new);
            at.require_of(access, Rule {}, agree, [Expr::ZERO; 2]);
        }
        Ok(())
    }

    fn end(&mut self, shader: &mut ShaderState<'_>) -> Vec<Site<Rule>> {
        if !self.votes.is_empty() {
            shader.plan.extensions.push(Box::new(Ballots));
        }
        Vec::new()
    }
}

/// Raises the module to the version that has ballots.
struct Ballots;

impl Extension for Ballots {
    fn configure(&self, emitter: &mut Emitter<'_>) {
        emitter.code.globals.require_version(Version(1, 3));
    }
}

/// Whether `index` is that of the first invocation of the subgroup to get here, helpers apart.
fn vote(emitter: &mut Emitter<'_>, index: Expr, has_helpers: bool) -> Id {
    let (index, always) = (emitter.evaluate(index), emitter.code.globals.boolean(true));
    let agrees = |Emitter { code, .. }: &mut Emitter<'_>| {
        code.globals.require_capability(Capability::GroupNonUniformBallot);
        let first =
            code.word(Op::GroupNonUniformBroadcastFirst, spirv::Scope::Subgroup as u32, index);
        code.test(Op::IEqual, first, index)
    };
    match has_helpers {
        true => emitter.unless_helper(emitter.code.boolean, always, agrees),
        false => agrees(emitter),
    }
}

/// Vulkan wants the mark on the operand of the access. Compilers have put it anywhere from there
/// back to the index, and drivers accept that.
fn is_marked(context: Context<'_>, operand: Id) -> bool {
    let source = |&id: &Id| {
        let made = context.definitions.get(id)?;
        let passes_on = matches!(
            made.op,
            Op::Load | Op::SampledImage | Op::Image | Op::ImageTexelPointer | Op::Bitcast
        );
        Chain::base_of(made).or(passes_on.then(|| made.id_at(0)))
    };
    let mut links = std::iter::successors(Some(operand), source).take(MAX_LINKS);
    links.any(|id| context.globals.is_decorated(id, Decoration::NonUniform))
}

pub(crate) fn explain(_: Rule, fault: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let used =
        format!("used {}, while others in its subgroup used another index", fault.subject(true));
    let advice =
        "write nonuniformEXT(index) in GLSL, or NonUniformResourceIndex(index) in HLSL and Slang";
    let title = "descriptor index that varies and is not marked non-uniform";
    Explanation::error("VUID-RuntimeSpirv-subgroupSize-10149", title, [used, advice.into()])
}
