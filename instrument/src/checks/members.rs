//! `members`: an access that is inside a buffer is also inside the array that it indexes. One through a device
//! address stays in the buffer that its pointer was made from.

use serde::Serialize;
use spirv::Op;

use crate::analysis::{
    Access, Chain, Container, Extent, LoadedValue, Lvalue, Root, Subscript, is_descriptor_array,
};
use crate::guard::{Expr, Node};
use crate::host::{Explanation, Host};
use crate::module::Id;
use crate::plan::{
    Bound, Fault, Indexed, Inspection, Outcome, ShaderCheck, ShaderState, bound_of, counted,
};

/// How many steps of arithmetic on an address are followed back.
const MAX_STEPS: usize = 24;

/// The rules of `members`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// An index is below its declared length. The last two values are those.
    Index(Indexed),
    /// The same through a device address, where SPIR-V allows any index.
    IndexAtAddress(Indexed),
    /// An access is in the buffer that its pointer was made from. The values are both addresses.
    SameBuffer,
}

#[derive(Default)]
pub(crate) struct Members;

impl ShaderCheck for Members {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let accesses = at.accesses;
        for access in accesses {
            let Some(path) = &access.path else { continue };
            if matches!(access.extent, Extent::Nothing | Extent::Texel(_)) {
                continue;
            }
            let is_address = matches!(path.root, Root::Address(_));
            indices(at, access, is_address);
            if is_address {
                same_buffer(at, access);
            }
        }
        Ok(())
    }
}

fn indices(at: &mut Inspection<'_, '_, Rule>, access: &Access, is_address: bool) {
    let context = at.context;
    let lvalue = Lvalue::of(context, access.through);
    // Nothing follows an array at the very end, and programs declare those shorter than they are.
    let mut is_at_end = !lvalue.has_stepped;
    for (depth, &Subscript { index, ty, .. }) in lvalue.subscripts.iter().enumerate() {
        let Some(outer) = context.globals.get(ty) else { return };
        if outer.op == Op::TypeStruct {
            let member = context.constant(index).map(|member| member as usize + 1);
            is_at_end &= member == Some(outer.operands.len());
            continue;
        }
        if !is_address && is_descriptor_array(context.globals, outer) {
            continue;
        }
        let is_open = std::mem::take(&mut is_at_end)
            && matches!(Container::of(context, ty), Some((Container::Array, _)));
        let bound = (!is_open).then(|| bound_of(at.shader, ty, index)).flatten();
        if let Some(Bound { indexed, is_inside, index, length }) = bound {
            let rule =
                if is_address { Rule::IndexAtAddress(indexed) } else { Rule::Index(indexed) };
            at.require_of(access, rule, is_inside, [index, length]).name =
                lvalue.name(context, depth);
        }
    }
}

fn same_buffer(at: &mut Inspection<'_, '_, Rule>, access: &Access) {
    let (shader, pointer) = (&mut *at.shader, access.through);
    let (Some(origin), Ok(size)) = (origin(shader, pointer), shader.size(access.extent)) else {
        return;
    };
    let exprs = shader.exprs;
    let [to, from] =
        [pointer, origin].map(|id| [0, 1].map(|half| exprs.make(Node::AddressHalf(id, half))));
    let (low, high) = (exprs.subtract(to[0], from[0]), exprs.subtract(to[1], from[1]));
    let borrow = exprs.select(exprs.less(to[0], from[0]), 1, 0);
    let high = exprs.subtract(high, borrow);
    let (ahead, behind) = (exprs.add(low, size), exprs.subtract(from[0], to[0]));
    // One buffer must hold all from the lower address to the higher.
    let spans = |lower: Id, high_word: u32, span: Expr| {
        let applies = exprs.equal(high, high_word);
        let size = exprs.select(applies, span, 0);
        let fits = exprs.at_most(size, exprs.make(Node::Room { pointer: lower, size, cache: 0 }));
        exprs.and(applies, fits)
    };
    let (forwards, backwards) = (spans(origin, 0, ahead), spans(pointer, u32::MAX, behind));
    let holds = at.unless_faulty(exprs.or(forwards, backwards));
    at.require(Rule::SameBuffer, holds, &[to, from].concat()).access = access.kind;
}

/// The pointer or the integer that `pointer` was made from by an offset that varies, or by a step.
fn origin(shader: &mut ShaderState<'_>, pointer: Id) -> Option<Id> {
    let context = shader.context;
    let is_known = |id| context.layouts.constants.unsigned(id).is_some();
    let (mut value, mut origin) = (pointer, None);
    for _ in 0..MAX_STEPS {
        let Some(made) = context.definitions.get(value) else { break };
        let (first, second) = (made.id_at(0), made.id_at(1));
        let is_wide = |id| {
            context.class_of(id).is_some()
                || shader.shape(id).is_some_and(|shape| {
                    shape.is_integer() && shape.width == 64 && shape.count == 1
                })
        };
        let is_offset = |id: Id| {
            let cast = context.definitions.get_as(id, Op::Bitcast);
            context.definitions.get(cast.map_or(id, |cast| cast.id_at(0))).is_none_or(|it| {
                matches!(it.op, Op::IMul | Op::ShiftLeftLogical | Op::UConvert | Op::SConvert)
            })
        };
        let (earlier, moves) = match (made.op, Chain::of(made)) {
            (_, Some(Chain { base, steps })) => {
                (made.id_at(base), steps || !made.ids_from(base + 1).all(is_known))
            }
            (Op::ConvertUToPtr | Op::ConvertPtrToU | Op::Bitcast | Op::CopyObject, _)
                if is_wide(first) =>
            {
                (first, false)
            }
            // The two halves of an address are put together, and the high one is in no sense a base.
            (Op::IAdd, _) if is_offset(first) && is_offset(second) => break,
            (Op::IAdd | Op::ISub, _) if is_offset(second) => (first, true),
            (Op::IAdd, _) if is_offset(first) => (second, true),
            (Op::Load, _)
                if let Some(LoadedValue { value, component: None }) =
                    shader.ranges().locals.source(value)
                    && context.definitions.get(value).is_some() =>
            {
                (value, false)
            }
            _ => break,
        };
        value = earlier;
        if moves {
            origin = Some(value);
        }
    }
    origin
}

/// `None` where the pointer came from no buffer, so that it has left none.
pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Option<Explanation> {
    let (action, verb) = fault.access.words();
    if let Rule::Index(indexed) | Rule::IndexAtAddress(indexed) = rule {
        let subject = match (rule, fault.name) {
            (Rule::Index(_), _) => fault.subject(false),
            (_, Some(name)) => format!("`{name}`"),
            (_, None) => "a member".into(),
        };
        let noun = indexed.words().0;
        let article = if noun == "array" { "an" } else { "a" };
        let title = format!("{action} past the end of {article} {noun} inside a buffer");
        let notes = indexed.notes(verb, &subject, [fault.values[2], fault.values[3]]);
        let is_warning = matches!(rule, Rule::IndexAtAddress(_));
        return Some(Explanation { id: "VKSAN-member-index".into(), title, notes, is_warning });
    }
    let address = |at: usize| u64::from(fault.values[at]) | u64::from(fault.values[at + 1]) << 32;
    let mut holder = |address: u64| {
        let buffer = host.buffer_near(address)?;
        Some((address.checked_sub(buffer.start).filter(|&at| at < buffer.size)?, buffer))
    };
    let ((began, source), (landed, target)) = (holder(address(2))?, holder(address(0))?);
    if source.start == target.start {
        return None;
    }
    let (name, size) = (source.name, counted(source.size, "byte"));
    let notes = [
        format!("{verb} byte {landed} of {}", target.name),
        format!("the pointer was made from byte {began} of {name}, which has {size}"),
    ];
    let title = format!("{action} through a pointer that has strayed into another buffer");
    Some(Explanation::warning("VKSAN-stray-pointer", title, notes))
}
