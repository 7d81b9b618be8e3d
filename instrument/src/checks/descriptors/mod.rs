//! `descriptors`: an index is inside its array, and the descriptor there is valid.

mod in_memory;

use serde::Serialize;
use vksan_glsl_helpers::layout::PLACE_ADDRESS;

use self::in_memory::{command_rule, explain_invalid, explain_misaligned, explain_reserved};
use crate::analysis::{Access, Declared, Extent, ResourceKind, Root};
use crate::guard::Expr;
use crate::host::{Descriptor, Explanation, Host};
use crate::model::{Heaps, Source};
use crate::plan::{
    Fault, Inspection, Lookup, Outcome, RESOURCE_BITS, RESOURCE_HEAP, Remedy, ShaderCheck,
    UsedDescriptor, as_declared, counted,
};

pub(super) use self::in_memory::overrun_id;

/// The rules of `descriptors`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The index is below the count.
    Index {
        /// Whether the shader's index has a sign.
        is_signed: bool,
    },
    /// The descriptor was written, and its resource lives.
    Valid,
    /// A block that a heap mapping gives an address is aligned. A fault's third value is the remainder.
    Aligned {
        /// The device's limit.
        alignment: u32,
    },
    /// Data in a heap is outside its reserved range. A fault's last values are its offset and its size.
    Unreserved,
}

#[derive(Default)]
pub(crate) struct Descriptors;

impl ShaderCheck for Descriptors {
    type Rule = Rule;

    fn access(&mut self, at: &mut Inspection<'_, '_, Rule>, access: &Access) -> Outcome {
        let Some((path, descriptor)) = at.shader.descriptor(access)? else { return Ok(()) };
        let UsedDescriptor { target, is_inside, is_valid, is_assumed, .. } = descriptor;
        let is_signed = path.descriptor_index.is_none_or(|index| at.shader.is_signed(index));
        let values = [target.resource, target.index, target.offset];
        let values = &values[..if at.shader.model.is_some() { 3 } else { 2 }];
        // A handle that has come through a join cannot be made again with another index.
        let may_clamp = is_assumed && matches!(path.root, Root::Resource(_));
        let remedy = if may_clamp { Remedy::Clamp(Default::default()) } else { Remedy::Skip };
        at.require(Rule::Index { is_signed }, is_inside, values).remedy = remedy.clone();
        at.require(Rule::Valid, at.exprs.given(is_inside, is_valid), values).remedy = remedy;
        Ok(())
    }

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        require_of_mapped_blocks(at);
        Ok(())
    }
}

/// Where a block begins.
struct Start {
    /// The low half of its address, if a mapping gives that.
    address: Option<Expr>,
    /// If it is in a heap: its offset, and which heap.
    in_heap: Option<(Expr, u32)>,
}

fn start(lookup: &Lookup<'_, '_>, heaps: &Heaps) -> Option<Start> {
    if let Some(at) = &lookup.resource.heap {
        return at.is_data.then(|| Start { address: None, in_heap: Some((Expr::ZERO, at.heap())) });
    }
    let (_, mapping) = heaps.mappings_of(lookup.shader.context.globals, lookup.resource).next()?;
    let (address, in_heap) = match mapping.source {
        Source::Address(word) => (lookup.address(word)[0], None),
        Source::IndirectAddress(word, offset) => (lookup.indirect_address(word, offset).0[0], None),
        Source::HeapData(offset, word) => {
            let (heap, more) =
                (lookup.memory_word(RESOURCE_HEAP, PLACE_ADDRESS), lookup.word(word));
            let offset = lookup.stepped(offset, more, 1);
            (lookup.shader.exprs.add(heap, offset), Some((offset, RESOURCE_HEAP)))
        }
        _ => return None,
    };
    Some(Start { address: Some(lookup.shader.exprs.hoist(address)), in_heap })
}

/// The rules of a block that a heap mapping gives memory, with no descriptor between. They are only
/// reported, since the memory is there.
fn require_of_mapped_blocks(at: &mut Inspection<'_, '_, Rule>) -> Option<()> {
    let (model, trace) = (at.shader.model?, at.shader.trace);
    let heaps = model.heaps()?;
    let touching = at.accesses.iter().filter(|access| !matches!(access.extent, Extent::Nothing));
    for (access, path) in touching.filter_map(|access| Some((access, access.path.as_ref()?))) {
        let candidates = trace.candidates(&path.root);
        for &number in candidates {
            let (resource, index) = (&trace.resources[number as usize], Expr::ZERO);
            let lookup = Lookup { shader: at.shader, model, number, resource, index };
            let Some(Start { address, in_heap }) = start(&lookup, heaps) else { continue };
            let in_heap = in_heap.map(|(offset, heap)| (offset, lookup.heap_bounds(heap)));
            let (target, exprs) = (at.shader.target(path).ok()?, at.exprs);
            let is_it = exprs.equal(exprs.mask(target.resource, (1 << RESOURCE_BITS) - 1), number);
            let is_other = if candidates.len() > 1 { exprs.not(is_it) } else { Expr::FALSE };
            if let Some(address) = address {
                let is_storage = resource.kind == ResourceKind::StorageBuffer;
                let alignment = at.options.buffer_alignments[usize::from(is_storage)].max(1);
                let rest = exprs.mask(address, alignment - 1);
                let holds = exprs.or(is_other, exprs.less(rest, 1));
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
    (offset, [heap_size, from, to]): (Expr, [Expr; 3]),
    is_excused: Expr,
) -> Option<()> {
    let shader = &mut *at.shader;
    let (size, distance) =
        (shader.size(access.extent).ok()?, shader.distance(access.path.as_ref()?)?);
    let (total, _) = shader.total(&distance, heap_size);
    let exprs = shader.exprs;
    let start = exprs.add(offset, total);
    let end = exprs.add(start, size);
    let clear = [exprs.at_most(heap_size, to), exprs.at_most(end, from), exprs.at_most(to, start)];
    let holds = clear.into_iter().fold(is_excused, |any, one| exprs.or(any, one));
    at.require_of(access, Rule::Unreserved, holds, [start, size]);
    Some(())
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    if rule == Rule::Valid
        && let Some(explanation) = explain_invalid(fault, host)
    {
        return explanation;
    }
    let used = format!("used {}", fault.subject(true));
    let (title, cause) = match rule {
        Rule::Aligned { alignment } => return explain_misaligned(fault, alignment, host),
        Rule::Unreserved => return explain_reserved(fault, host),
        Rule::Index { is_signed } => {
            let (id, note) = (command_rule(host, "10068"), index_note(fault, is_signed, host));
            return Explanation::error(id, "index past the end of a descriptor array", [note]);
        }
        Rule::Valid => match fault.descriptor(host) {
            Descriptor::Dead(fate) => ("whose resource was destroyed", Some(fate)),
            Descriptor::Unwritten => ("that was never written", None),
            Descriptor::Null | Descriptor::Bound { .. } => {
                let late = "it has been written since, too late for this command";
                ("that was never written", Some(late.into()))
            }
            Descriptor::Unknown => {
                ("that was never written, or whose resource was destroyed", None)
            }
        },
    };
    let notes = Vec::from_iter([used].into_iter().chain(cause));
    Explanation::error(command_rule(host, "08114"), format!("use of a descriptor {title}"), notes)
}

fn index_note(fault: &Fault<'_>, is_signed: bool, host: &mut dyn Host) -> String {
    let index = as_declared(fault.descriptor_index(), is_signed);
    let note = format!("used index {index} of {}", fault.subject(false));
    let Some(resource) = fault.resource() else { return note };
    match (host.descriptor_count(resource.set, resource.binding), resource.declared) {
        (Some(count), Declared::Array(declared)) if declared < count => {
            let declared = counted(declared.into(), "descriptor");
            format!("{note}, which has {declared} in the shader and {count} in the set")
        }
        (Some(count), _) | (None, Declared::Array(count)) => {
            format!("{note}, which has {}", counted(count.into(), "descriptor"))
        }
        (None, _) => note,
    }
}
