//! The rules of a block that a heap mapping gives memory, with no descriptor between.
//!
//! They are only reported, since the memory is there.

use spirv::Op;
use vksan_glsl_helpers::layout::{PLACE_ADDRESS, PLACE_RESERVED, PLACE_SIZE};

use super::rule::Rule;
use crate::analysis::{Access, Extent, ResourceKind};
use crate::guard::Expr;
use crate::model::{Heaps, Source};
use crate::plan::{Inspection, Lookup, RESOURCE_BITS, RESOURCE_HEAP, SAMPLER_HEAP};

/// Where a block begins.
struct Start {
    /// The low half of its address, if a mapping gives that.
    address: Option<Expr>,
    /// If it is in a heap: its offset, the heap's size, and the two ends of the reserved range.
    in_heap: Option<[Expr; 4]>,
}

fn start(lookup: &mut Lookup<'_, '_>, heaps: &Heaps) -> Option<Start> {
    let in_heap = |lookup: &mut Lookup<'_, '_>, heap, offset| {
        let [size, from, to] =
            [PLACE_SIZE, PLACE_RESERVED, PLACE_RESERVED + 1].map(|at| lookup.memory_word(heap, at));
        Some([offset, size, from, to])
    };
    if let Some(at) = &lookup.resource.heap {
        let heap = if at.is_in_sampler_heap { SAMPLER_HEAP } else { RESOURCE_HEAP };
        let zero = lookup.number(0);
        return at.is_data.then(|| Start { address: None, in_heap: in_heap(lookup, heap, zero) });
    }
    let (_, mapping) = heaps.mappings_of(lookup.shader.context.globals, lookup.resource).next()?;
    let (address, in_heap) = match mapping.source {
        Source::Address(word) => (lookup.address(word)[0], None),
        Source::IndirectAddress(word, offset) => (lookup.indirect_address(word, offset).0[0], None),
        Source::HeapData(offset, word) => {
            let (heap, more) =
                (lookup.memory_word(RESOURCE_HEAP, PLACE_ADDRESS), lookup.word(word));
            let offset = lookup.stepped(offset, more, 1);
            (lookup.shader.exprs.add(heap, offset), in_heap(lookup, RESOURCE_HEAP, offset))
        }
        _ => return None,
    };
    Some(Start { address: Some(lookup.shader.exprs.hoist(address)), in_heap })
}

pub(super) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Option<()> {
    let (model, trace) = (at.shader.model?, at.shader.trace);
    let heaps = model.heaps()?;
    let touching = at.accesses.iter().filter(|access| !matches!(access.extent, Extent::Nothing));
    for (access, path) in touching.filter_map(|access| Some((access, access.path.as_ref()?))) {
        let candidates = trace.candidates(&path.root);
        for &number in candidates {
            let (resource, index) = (&trace.resources[number as usize], at.shader.exprs.number(0));
            let mut lookup = Lookup { shader: at.shader, model, number, resource, index };
            let Some(Start { address, in_heap }) = start(&mut lookup, heaps) else { continue };
            let (target, exprs) = (at.shader.target(path).ok()?, &mut at.shader.exprs);
            let reached = exprs.mask(target.resource, (1 << RESOURCE_BITS) - 1);
            let is_it = exprs.apply(Op::IEqual, reached, number);
            let is_other = if candidates.len() > 1 { exprs.not(is_it) } else { exprs.truth(false) };
            if let Some(address) = address {
                let is_storage = resource.kind == ResourceKind::StorageBuffer;
                let alignment = at.options.buffer_alignments[usize::from(is_storage)].max(1);
                let rest = exprs.mask(address, alignment - 1);
                let is_aligned = exprs.less(rest, 1);
                let holds = exprs.or(is_other, is_aligned);
                at.require_of(access, Rule::Aligned { alignment }, holds, [rest, index]);
            }
            if let Some(in_heap) = in_heap {
                require_unreserved(at, access, in_heap, is_other);
            }
        }
    }
    Some(())
}

/// A reserved range that ends with its heap is past the end of the block, which `buffers` finds.
fn require_unreserved(
    at: &mut Inspection<'_, '_, Rule>,
    access: &Access,
    [offset, heap_size, from, to]: [Expr; 4],
    is_excused: Expr,
) -> Option<()> {
    let shader = &mut *at.shader;
    let (size, distance) =
        (shader.size(access.extent).ok()?, shader.distance(access.path.as_ref()?)?);
    let (total, _) = shader.total(&distance, heap_size);
    let exprs = &mut shader.exprs;
    let start = exprs.add(offset, total);
    let end = exprs.add(start, size);
    let clear = [exprs.at_most(heap_size, to), exprs.at_most(end, from), exprs.at_most(to, start)];
    let holds = clear.into_iter().fold(is_excused, |any, one| exprs.or(any, one));
    at.require_of(access, Rule::Unreserved, holds, [start, size]);
    Some(())
}
