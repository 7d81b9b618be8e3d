//! Where a computed value first has an effect, and under which conditions.
//!
//! `d != 0 ? n / d : 0` may divide first and choose afterwards, and an optimiser may move a
//! division out of its branch. Such a result is harmless unless it gets somewhere.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use spirv::{GlslStd450Op as Glsl, Op};

use super::{Context, Locals, Shape, is_inert};
use crate::module::grammar::is_between;
use crate::module::{Id, Instruction};

/// A value that spreads through more instructions than this is taken to have an effect at once.
const MAX_SPREAD: usize = 48;

/// A truth value of the shader's, one of its components, and what it must be.
pub(crate) type Premise = (Id, u32, bool);

/// An instruction on which a value has an effect if all `premises` are met.
pub(crate) struct Effect<'a> {
    pub at: &'a Instruction,
    pub premises: SmallVec<[Premise; 2]>,
}

#[derive(Clone, Copy)]
enum Use<'a> {
    Operand(&'a Instruction, usize),
    /// A load gives it again, or one component of it.
    Reload(Id, Option<u32>),
    /// It is taken where it is not followed, by an instruction or along one side of a branch.
    Escape(&'a Instruction, Option<Premise>),
}

pub(crate) struct Uses<'a>(FxHashMap<Id, Vec<Use<'a>>>);

impl<'a> Uses<'a> {
    pub fn new(context: Context<'_>, locals: &Locals<'a>) -> Self {
        let mut uses = FxHashMap::<Id, Vec<Use<'a>>>::default();
        let code = locals.flow.nodes.iter().flat_map(|node| &node.block.body);
        for instruction in code.filter(|&instruction| !context.globals.is_debug(instruction)) {
            match (instruction.op, locals.source(instruction.id)) {
                // Asking whether a result is bad is how a shader puts it right.
                (Op::Phi | Op::IsNan | Op::IsInf, _) => {}
                (Op::Store, _) if locals.is_followed(instruction) => {}
                (_, Some(source)) => {
                    let reload = Use::Reload(instruction.id, source.component);
                    uses.entry(source.value).or_default().push(reload);
                }
                _ => instruction.for_each_id(|at, id| {
                    if context.definitions.get(id).is_some() {
                        uses.entry(id).or_default().push(Use::Operand(instruction, at));
                    }
                }),
            }
        }
        for &(value, instruction) in &locals.leaks {
            uses.entry(value).or_default().push(Use::Escape(instruction, None));
        }
        // Most merges of variables are never read.
        let mut work: Vec<_> = locals.merges.keys().filter(|id| uses.contains_key(id)).collect();
        work.sort();
        let mut live: FxHashSet<_> = work.iter().copied().collect();
        while let Some(merge) = work.pop() {
            for (value, edge) in &locals.merges[merge] {
                let end = locals.flow.nodes[edge.block].block.body.last();
                let (Some(end), Some(to)) = (end, edge.towards) else { continue };
                let premise =
                    locals.flow.taken_if(edge.block, to).map(|(id, truth)| (id, 0, truth));
                uses.entry(*value).or_default().push(Use::Escape(end, premise));
                work.extend(
                    (locals.merges.contains_key(value) && live.insert(value)).then_some(value),
                );
            }
        }
        Self(uses)
    }

    /// The effects of one component of `value`. `None` if they are too far to follow.
    pub fn effects(&self, context: Context<'_>, value: Id, lane: u32) -> Option<Vec<Effect<'a>>> {
        let count = |ty| Shape::of(context.globals, ty).map(|shape| shape.count);
        let mut effects = Vec::new();
        let mut work = vec![(value, Some(lane), SmallVec::<[Premise; 2]>::new())];
        let (mut seen, mut steps) = (Vec::new(), 0);
        while let Some(state) = work.pop() {
            if seen.contains(&state) {
                continue;
            }
            seen.push(state.clone());
            let (value, lane, premises) = state;
            for &used in self.0.get(&value).into_iter().flatten() {
                steps += 1;
                if steps > MAX_SPREAD {
                    return None;
                }
                let mut premises = premises.clone();
                let picked =
                    |component| lane.is_none_or(|lane| lane == component).then_some(Some(0));
                let (result, lane) = match used {
                    Use::Reload(load, component) => (load, component.map_or(Some(lane), picked)),
                    Use::Escape(at, premise) => {
                        premises.extend(premise);
                        effects.push(Effect { at, premises });
                        continue;
                    }
                    Use::Operand(at, _) if !only_computes(context, at) => {
                        effects.push(Effect { at, premises });
                        continue;
                    }
                    Use::Operand(user, at) => {
                        let own = count(context.type_of(value));
                        let lane = match user.op {
                            Op::CompositeExtract if own.is_some() => picked(user.word(1)),
                            Op::VectorShuffle => {
                                let first =
                                    count(context.type_of(user.id_at(0))).filter(|_| at == 1);
                                shuffled(user, lane.map(|lane| lane + first.unwrap_or(0)))
                            }
                            op => Some(lane.filter(|_| {
                                own == count(user.ty) && keeps_lanes(context, user, op)
                            })),
                        };
                        let premise = chooser(user, at).and_then(|(condition, truth)| {
                            let is_scalar = count(context.type_of(condition)) == Some(1);
                            Some((condition, if is_scalar { 0 } else { lane?? }, truth))
                        });
                        premises.extend(premise);
                        (user.id, lane)
                    }
                };
                work.extend(lane.map(|lane| (result, lane, premises)));
            }
        }
        Some(effects)
    }
}

/// Where the component `source` of both operands goes: nowhere, to one lane, or to several.
fn shuffled(shuffle: &Instruction, source: Option<u32>) -> Option<Option<u32>> {
    let picks = (0..).zip(shuffle.words_from(2));
    let mut lanes = picks.filter(|&(_, &pick)| source.is_none_or(|source| source == pick));
    let (lane, _) = lanes.next()?;
    Some(lanes.next().is_none().then_some(lane))
}

/// The condition without which operand `at` makes no difference to the result.
fn chooser(user: &Instruction, at: usize) -> Option<(Id, bool)> {
    match (user.op, at) {
        (Op::Select, 1 | 2) => Some((user.id_at(0), at == 1)),
        // The first is the guard. Were each excused by the other, two bad ones would pass.
        (Op::LogicalAnd | Op::LogicalOr, 1) => Some((user.id_at(0), user.op == Op::LogicalAnd)),
        _ => None,
    }
}

fn only_computes(context: Context<'_>, instruction: &Instruction) -> bool {
    let is_derivative = is_between(instruction.op, Op::DPdx, Op::FwidthCoarse);
    let has_value =
        instruction.ty.is_some() && context.globals.storage_class(instruction.ty).is_none();
    let is_plain = is_inert(instruction.op) || instruction.op == Op::Select;
    context.globals.is_pure_glsl(instruction) || (has_value && is_plain && !is_derivative)
}

/// Whether each component of the result comes from the same one of a vector operand.
fn keeps_lanes(context: Context<'_>, instruction: &Instruction, op: Op) -> bool {
    match context.globals.glsl_op(instruction) {
        Some(op) => (op as u32) < Glsl::PackSnorm4x8 as u32,
        None => !matches!(op, Op::VectorTimesMatrix | Op::MatrixTimesVector),
    }
}
