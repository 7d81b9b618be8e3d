//! What the branches that lead to a block say about integers: `i < n` inside `if (i < n)`.

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use super::{BlockNumber, Context, Flow, Interval, Locals, Point, Shape, between};
use crate::module::{Id, Instruction};

/// How many copies are looked through to find what a value is.
const MAX_COPIES: usize = 32;
/// How deep in `&&`, `||` and `!` a comparison is found.
const MAX_NESTING: u32 = 5;
/// How many of the comparisons of one value before a block are tried.
const MAX_TRIED: usize = 64;

/// One component of a value, a merge or a built-in variable. A scalar's is 0.
pub(crate) type Scalar = (Id, u32);

#[derive(Clone, Copy)]
enum Relation {
    /// It is less than the other by at least this gap; and whether the two are read with a sign.
    Below(i128, bool),
    Above(i128, bool),
    Equal,
    Unequal,
}

impl Relation {
    /// The operands of a comparison whose result is `truth`, and how each stands to the other.
    fn of(test: &Instruction, truth: bool) -> Option<[(Id, Self); 2]> {
        if let Some(Order { less, greater, gap, is_signed }) = Order::of(test, truth) {
            return Some([
                (less, Self::Below(gap, is_signed)),
                (greater, Self::Above(gap, is_signed)),
            ]);
        }
        let relation = if truth == (test.op == Op::IEqual) { Self::Equal } else { Self::Unequal };
        matches!(test.op, Op::IEqual | Op::INotEqual)
            .then(|| [0, 1].map(|at| (test.id_at(at), relation)))
    }
}

/// How a value compares with `other` once the edge `from` one block `to` another is taken.
#[derive(Clone, Copy)]
pub(crate) struct Condition {
    pub from: BlockNumber,
    to: BlockNumber,
    relation: Relation,
    pub other: Scalar,
}

impl Condition {
    /// What is left of `own`.
    pub fn narrow(&self, own: Interval, other: Interval, width: u32) -> Interval {
        let Interval { low, high } = own;
        own.within(match self.relation {
            Relation::Below(gap, true) => between(low, other.high - gap),
            Relation::Below(gap, _) if other.low >= 0 => between(0, other.high - gap),
            Relation::Above(gap, true) => between(other.low + gap, high),
            Relation::Above(gap, _) if low >= 0 => between(other.unsigned(width).low + gap, high),
            Relation::Equal => other,
            Relation::Unequal if other == between(low, low) => between(low + 1, high),
            Relation::Unequal if other == between(high, high) => between(low, high - 1),
            _ => own,
        })
    }
}

/// The conditions on each value, by the rank of the block that tests it.
pub(crate) struct Conditions(FxHashMap<Scalar, Vec<Condition>>);

impl Conditions {
    pub fn new(context: Context<'_>, locals: &Locals<'_>) -> Self {
        let mut found = FxHashMap::<_, Vec<_>>::default();
        for from in locals.flow.downwards() {
            for &to in &locals.flow.nodes[from].successors {
                let Some((condition, truth)) = locals.flow.taken_if(from, to) else { continue };
                let mut visit = |test: &_, component, truth| {
                    let Some(sides) = Relation::of(test, truth) else { return };
                    let [a, b] = sides.map(|(id, _)| original(context, locals, (id, component)));
                    for (own, other, relation) in [(a, b, sides[0].1), (b, a, sides[1].1)] {
                        if !context.globals.op_of(own.0).is_constant() {
                            let condition = Condition { from, to, relation, other };
                            found.entry(own).or_default().push(condition);
                        }
                    }
                };
                Implied { context, locals, visit: &mut visit }.by(condition, truth);
            }
        }
        Self(found)
    }

    /// Those that hold for `scalar` at `point`.
    pub fn at(&self, flow: &Flow<'_>, scalar: Scalar, point: Point) -> Vec<Condition> {
        let all = self.0.get(&scalar).map_or(&[][..], Vec::as_slice);
        let rank = |block: BlockNumber| flow.nodes[block].rank;
        let before = &all[..all.partition_point(|test| rank(test.from) <= rank(point.block))];
        let holds = |&&Condition { from, to, .. }: &&Condition| {
            point == Point { block: from, towards: Some(to) }
                || (flow.nodes[to].predecessors.len() == 1 && flow.dominates(to, point.block))
        };
        before.iter().rev().take(MAX_TRIED).filter(holds).copied().collect()
    }
}

impl Flow<'_> {
    /// The condition that decides an edge, and its value if the edge is taken.
    pub fn taken_if(&self, from: BlockNumber, to: BlockNumber) -> Option<(Id, bool)> {
        let branch = self.nodes[from].block.body.last()?;
        (branch.op == Op::BranchConditional && branch.word(1) != branch.word(2))
            .then(|| (branch.id_at(0), branch.id_at(1) == self.nodes[to].block.label))
    }
}

/// Gives `visit` each test whose result a condition implies, with the component and that result.
pub(crate) struct Implied<'f, 'a> {
    pub context: Context<'a>,
    pub locals: &'f Locals<'f>,
    pub visit: &'f mut dyn FnMut(&'a Instruction, u32, bool),
}

impl Implied<'_, '_> {
    pub fn by(&mut self, condition: Id, truth: bool) {
        self.assume(condition, truth, MAX_NESTING);
    }

    fn assume(&mut self, condition: Id, truth: bool, depth: u32) {
        let (condition, component) = original(self.context, self.locals, (condition, 0));
        let Some(depth) = depth.checked_sub(1) else { return };
        if self.locals.merges.contains_key(&condition) {
            return self.short_circuit(condition, truth, depth);
        }
        let Some(test) = self.context.definitions.get(condition) else { return };
        let (a, b) = (test.id_at(0), test.id_at(1));
        match (test.op, truth) {
            (Op::LogicalNot | Op::LogicalAnd | Op::LogicalOr, _) if component > 0 => {}
            (Op::LogicalNot, _) => self.assume(a, !truth, depth),
            (Op::LogicalAnd, true) | (Op::LogicalOr, false) => {
                [a, b].into_iter().for_each(|part| self.assume(part, truth, depth));
            }
            _ => (self.visit)(test, component, truth),
        }
    }

    /// `a && b` is a merge of `b`, and of `a` or of false from a side of the branch on `a`.
    fn short_circuit(&mut self, merge: Id, truth: bool, depth: u32) {
        let (flow, constants) = (&self.locals.flow, &self.context.layouts.constants);
        let &[first, second] = &self.locals.merges[&merge][..] else { return };
        let Some(to) = first.1.towards.filter(|&to| first.1.block.max(second.1.block) < to) else {
            return;
        };
        let fork = flow.nodes[to].dominator;
        for ((short, early), (b, _)) in [(first, second), (second, first)] {
            let is_direct = early.block == fork;
            let side = if is_direct { to } else { early.block };
            let Some((a, taken)) = flow.taken_if(fork, side) else { continue };
            let is_side = is_direct || flow.nodes[side].predecessors[..] == [fork];
            let value = if short == a {
                Some(taken)
            } else {
                constants.unsigned(short).map(|bit| bit != 0)
            };
            if is_side && value == Some(!truth) {
                self.assume(a, !taken, depth);
                self.assume(b, truth, depth);
            }
        }
    }
}

/// That `less` is below `greater` by at least `gap`.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub less: Id,
    pub greater: Id,
    pub gap: i128,
    pub is_signed: bool,
}

impl Order {
    /// What a comparison of integers says if its result is `truth`.
    pub fn of(test: &Instruction, truth: bool) -> Option<Self> {
        let (a, b) = (test.id_at(0), test.id_at(1));
        let (is_signed, less, greater, gap) = match test.op {
            Op::ULessThan | Op::SLessThan => (test.op == Op::SLessThan, a, b, 1),
            Op::UGreaterThan | Op::SGreaterThan => (test.op == Op::SGreaterThan, b, a, 1),
            Op::ULessThanEqual | Op::SLessThanEqual => (test.op == Op::SLessThanEqual, a, b, 0),
            Op::UGreaterThanEqual | Op::SGreaterThanEqual => {
                (test.op == Op::SGreaterThanEqual, b, a, 0)
            }
            _ => return None,
        };
        let (less, greater, gap) =
            if truth { (less, greater, gap) } else { (greater, less, 1 - gap) };
        Some(Self { less, greater, gap, is_signed })
    }
}

/// What `scalar` is a copy of, so that all its copies share their conditions.
pub(crate) fn original(context: Context<'_>, locals: &Locals<'_>, scalar: Scalar) -> Scalar {
    let copies = std::iter::successors(Some(scalar), |&scalar| copied(context, locals, scalar));
    copies.take(MAX_COPIES).last().unwrap_or(scalar)
}

fn copied(context: Context<'_>, locals: &Locals<'_>, (id, component): Scalar) -> Option<Scalar> {
    let definition = context.definitions.get(id)?;
    let shape = |id| Shape::of(context.globals, context.type_of(id));
    let first = definition.id_at(0);
    // The component at `index` of the operands, taken one after another.
    let among = |operands: &[u32], mut index: u32| {
        for &operand in operands {
            match index.checked_sub(shape(Id(operand))?.count) {
                Some(rest) => index = rest,
                None => return Some((Id(operand), index)),
            }
        }
        None
    };
    match definition.op {
        Op::CopyObject => Some((first, component)),
        Op::Bitcast => {
            let (from, to) = (shape(first)?, shape(id)?);
            (from.is_integer() && to.is_integer() && from.width == to.width)
                .then_some((first, component))
        }
        Op::CompositeExtract => shape(first).map(|_| (first, definition.word(1))),
        Op::CompositeConstruct => among(&definition.operands, component),
        Op::VectorShuffle => {
            among(definition.operands.get(..2)?, definition.word(2 + component as usize))
        }
        Op::Load => match locals.source(id) {
            Some(source) => Some((source.value, source.component.unwrap_or(component))),
            None => input(context, first, component),
        },
        _ => None,
    }
}

/// The input variable that `pointer` is, or is one component of.
fn input(context: Context<'_>, pointer: Id, component: u32) -> Option<Scalar> {
    let (variable, component) = match context.definitions.get(pointer) {
        Some(chain) if chain.op == Op::AccessChain && chain.operands.len() == 2 => {
            (chain.id_at(0), context.constant(chain.id_at(1))?)
        }
        _ => (pointer, component),
    };
    let globals = context.globals;
    let declaration = globals.get(variable).filter(|declaration| {
        declaration.op == Op::Variable && declaration.word(0) == StorageClass::Input as u32
    })?;
    Shape::of(globals, globals.variable_type(declaration)).map(|_| (variable, component))
}
