//! `nonuniform`: a descriptor index is the same throughout a subgroup, or is marked as not being so.

use serde::Serialize;
use spirv::{Capability, Decoration, Op};

use super::fault::{Explanation, Fault, Host};
use super::operands::Inspection;
use crate::analysis::chain::Chain;
use crate::analysis::{Context, Declared, Root, Stage};
use crate::guard::expr::Node;
use crate::module::Id;

/// How far back from an access its mark is looked for.
const MAX_LINKS: usize = 16;

/// All invocations of a subgroup that make an access make it through one descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {}

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    let (accesses, context, trace) = (at.accesses, at.translator.context, at.translator.trace);
    let has = |capability| context.globals.has_capability(capability);
    for access in accesses.iter().filter(|_| !has(Capability::DescriptorHeapEXT)) {
        let Some(path) = &access.path else { continue };
        let is_array = |&number: &u32| trace.resources[number as usize].declared != Declared::One;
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
        let index = at.translator.target(path)?.index;
        if at.translator.exprs.is_invariant(index) {
            continue;
        }
        if !at.options.subgroup_votes {
            return Err(
                "`nonuniform` needs Vulkan 1.1, and subgroup ballots in the shader's stage",
            );
        }
        let stages = at.translator.entry_points.iter().map(|entry_point| entry_point.stage);
        let has_helpers = stages.eq([Stage::Fragment]);
        let exprs = &mut at.translator.exprs;
        // A vote belongs to its place: the same one in a branch has fewer voters.
        let place = at.translator.block.map_or(Id::NONE, |block| block.label);
        let (agree, zero) =
            (exprs.make(Node::Agreed { word: index, place, has_helpers }), exprs.number(0));
        at.require_of(access, Rule {}, agree, [zero; 2]);
    }
    Ok(())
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
    Explanation::error("VUID-RuntimeSpirv-subgroupSize-10149", "descriptor index that varies and is not marked non-uniform", [
            format!("used {}, while others in its subgroup used another index", fault.subject(true)),
            "write nonuniformEXT(index) in GLSL, or NonUniformResourceIndex(index) in HLSL and Slang".into(),
        ])
}
