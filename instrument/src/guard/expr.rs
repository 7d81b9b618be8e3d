//! The arithmetic of checks, as values that can be compared before any code exists.
//!
//! Equal expressions are one [`Expr`], and constants are folded as it is built. So a check that always holds
//! needs no code, and equal checks share theirs.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::{Expr, Node, Register};

/// All expressions of one shader. It is built through shared references, so that calls can nest.
#[derive(Default)]
pub(crate) struct Exprs {
    /// Each node, and whether it has one value throughout a command.
    nodes: RefCell<Vec<(Node, bool)>>,
    invariants: RefCell<FxHashMap<u128, Expr>>,
    /// The other nodes of the current function. Forgetting those of earlier ones keeps this in cache.
    locals: RefCell<FxHashMap<u128, Expr>>,
    /// The arguments of the latest call of [`Self::implies`].
    implication: Cell<Option<(Expr, Expr)>>,
    /// The same for [`Self::screen`].
    screened: Cell<Option<(Expr, Expr)>>,
    registers: Cell<u32>,
}

impl Exprs {
    #[inline]
    pub fn node(&self, expr: Expr) -> Node {
        match expr {
            _ if expr < Expr::FALSE => self.nodes.borrow()[expr.0 as usize].0,
            Expr::FALSE | Expr::TRUE => Node::Truth(expr == Expr::TRUE),
            _ => Node::Number(expr.0 - Expr::ZERO.0),
        }
    }

    pub fn is_invariant(&self, expr: Expr) -> bool {
        self.nodes.borrow().get(expr.0 as usize).is_none_or(|&(_, invariant)| invariant)
    }

    /// Whether evaluating any of them could read the tables.
    pub fn may_read_tables(&self) -> bool {
        let reads = |node: &Node| {
            matches!(
                node,
                Node::Table(_) | Node::Entry { .. } | Node::RoomAt(..) | Node::Custom { .. }
            )
        };
        self.nodes.borrow().iter().any(|(node, _)| reads(node))
    }

    /// Whether `expr` is a truth, not a word.
    pub fn is_test(&self, expr: Expr) -> bool {
        use Op::{IEqual, LogicalAnd, LogicalOr, SLessThan, ULessThan};
        match self.node(expr) {
            Node::Binary(op, ..) => {
                matches!(op, ULessThan | SLessThan | IEqual | LogicalAnd | LogicalOr)
            }
            node => matches!(node, Node::Truth(_) | Node::Not(_)),
        }
    }

    /// Whether `expr` is arithmetic on nothing but constants and hoisted words.
    pub fn is_made_of_hoisted(&self, expr: Expr) -> bool {
        let all = |parts: &[Expr]| parts.iter().all(|&part| self.is_made_of_hoisted(part));
        self.is_invariant(expr)
            && match self.node(expr) {
                Node::Not(a) => all(&[a]),
                Node::Binary(_, a, b) => all(&[a, b]),
                Node::Select(a, b, c) => all(&[a, b, c]),
                node => matches!(node, Node::Number(_) | Node::Truth(_) | Node::Hoisted(_)),
            }
    }

    pub fn as_number(&self, expr: Expr) -> Option<u32> {
        if let Node::Number(number) = self.node(expr) { Some(number) } else { None }
    }

    #[inline(always)]
    pub fn make(&self, node: Node) -> Expr {
        let all = |parts: &[Expr]| parts.iter().all(|&part| self.is_invariant(part));
        let invariant = match node {
            Node::Number(_) | Node::Truth(_) | Node::MatrixLength(_) | Node::Hoisted(_) => true,
            Node::Record(_) | Node::Quad(_) | Node::Counters | Node::Limit(_) | Node::Mapped(_) => {
                true
            }
            Node::Custom { is_invariant, .. } => is_invariant,
            Node::Table(a) | Node::Not(a) => all(&[a]),
            Node::Binary(_, a, b) | Node::WordAt(a, b) | Node::RoomAt(a, b) => all(&[a, b]),
            Node::Entry { low, high, .. } => all(&[low, high]),
            Node::Select(a, b, c) => all(&[a, b, c]),
            _ => false,
        };
        let known = if invariant { &self.invariants } else { &self.locals };
        *known.borrow_mut().entry(node.key()).or_insert_with(|| {
            let mut nodes = self.nodes.borrow_mut();
            nodes.push((node, invariant));
            Expr(nodes.len() as u32 - 1)
        })
    }

    /// A new word, for a call to give a value.
    pub fn answer(&self) -> Expr {
        let number = self.nodes.borrow().len() as u32;
        self.make(Node::Answer(number))
    }

    pub fn begin_function(&self) {
        self.locals
            .replace_with(|old| FxHashMap::with_capacity_and_hasher(old.len(), <_>::default()));
    }

    pub fn register(&self) -> Register {
        Register(self.registers.replace(self.registers.get() + 1))
    }

    pub fn number(&self, number: u32) -> Expr {
        number.checked_add(Expr::ZERO.0).map_or_else(|| self.make(Node::Number(number)), Expr)
    }

    pub fn truth(&self, truth: bool) -> Expr {
        if truth { Expr::TRUE } else { Expr::FALSE }
    }

    /// `expr`, computed once on entry if it cannot change.
    pub fn hoist(&self, expr: Expr) -> Expr {
        match self.node(expr) {
            Node::Number(_) | Node::Truth(_) | Node::Hoisted(_) => expr,
            _ if self.is_invariant(expr) => self.make(Node::Hoisted(expr)),
            _ => expr,
        }
    }

    pub fn record(&self, at: u32) -> Expr {
        self.hoist(self.make(Node::Record(at)))
    }

    pub fn table(&self, at: impl Operand) -> Expr {
        self.hoist(self.make(Node::Table(at.expr(self))))
    }

    /// `op` is `ULessThan`, `SLessThan`, `IEqual`, or any operation from two words to one.
    pub fn apply(&self, op: Op, a: impl Operand, b: impl Operand) -> Expr {
        let (a, b) = (a.expr(self), b.expr(self));
        // What `a` was before `b` was added or taken away.
        let without = |undone| match self.node(a) {
            Node::Binary(op, first, part) if op == undone && part == b => Some(first),
            _ => None,
        };
        match (op, self.as_number(a), self.as_number(b)) {
            (Op::IAdd, Some(a), Some(b)) => self.number(a.wrapping_add(b)),
            (Op::ISub, Some(a), Some(b)) => self.number(a.wrapping_sub(b)),
            (Op::IMul, Some(a), Some(b)) => self.number(a.wrapping_mul(b)),
            (Op::UDiv, Some(a), Some(b @ 1..)) => self.number(a / b),
            (Op::BitwiseAnd, Some(a), Some(b)) => self.number(a & b),
            (Op::BitwiseOr, Some(a), Some(b)) => self.number(a | b),
            (Op::IEqual, Some(a), Some(b)) => self.truth(a == b),
            (Op::SLessThan, Some(a), Some(b)) => self.truth((a as i32) < b as i32),
            (Op::ULessThan, Some(a), Some(b)) => self.truth(a < b),
            (Op::ULessThan, _, Some(0)) | (Op::ULessThan, Some(u32::MAX), _) => Expr::FALSE,
            (Op::IAdd | Op::ISub | Op::BitwiseOr, _, Some(0))
            | (Op::IMul | Op::UDiv, _, Some(1)) => a,
            (Op::IAdd, Some(0), _) | (Op::BitwiseAnd, _, Some(0)) => b,
            (Op::IAdd, ..) if let Some(sum) = without(Op::ISub) => sum,
            (Op::ISub, ..) if let Some(first) = without(Op::IAdd) => first,
            _ => self.make(Node::Binary(op, a, b)),
        }
    }

    pub fn add(&self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::IAdd, a, b)
    }

    pub fn subtract(&self, a: impl Operand, b: impl Operand) -> Expr {
        self.apply(Op::ISub, a, b)
    }

    pub fn multiply(&self, a: Expr, b: u32) -> Expr {
        self.apply(Op::IMul, a, b)
    }

    pub fn divide(&self, a: Expr, b: u32) -> Expr {
        self.apply(Op::UDiv, a, b)
    }

    pub fn mask(&self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::BitwiseAnd, a, b)
    }

    /// `a < b`, unsigned.
    pub fn less(&self, a: impl Operand, b: impl Operand) -> Expr {
        self.apply(Op::ULessThan, a, b)
    }

    /// `a <= b`, unsigned.
    pub fn at_most(&self, a: impl Operand, b: impl Operand) -> Expr {
        self.not(self.less(b, a))
    }

    /// `a - b`, or zero where that would be negative.
    pub fn excess(&self, a: impl Operand, b: impl Operand) -> Expr {
        let a = a.expr(self);
        let (exceeds, difference) = (self.less(b, a), self.subtract(a, b));
        if difference == a { a } else { self.select(exceeds, difference, 0) }
    }

    pub fn equal(&self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::IEqual, a, b)
    }

    /// The lesser, unsigned.
    pub fn min(&self, a: impl Operand, b: impl Operand) -> Expr {
        self.select(self.less(a, b), a, b)
    }

    pub fn shift_right(&self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::ShiftRightLogical, a, b)
    }

    pub fn all(&self, tests: impl IntoIterator<Item = Expr>) -> Expr {
        tests.into_iter().fold(Expr::TRUE, |all, test| self.and(all, test))
    }

    pub fn not(&self, a: Expr) -> Expr {
        match self.node(a) {
            Node::Truth(truth) => self.truth(!truth),
            Node::Not(opposite) => opposite,
            _ => self.make(Node::Not(a)),
        }
    }

    /// Tells [`Self::and`] that `consequence` is true wherever `condition` is.
    pub fn implies(&self, condition: Expr, consequence: Expr) {
        self.implication.set(Some((condition, consequence)));
    }

    /// Says that `condition` need be worked out only where `quick`, which implies it, is false.
    pub fn screen(&self, condition: Expr, quick: Expr) {
        self.screened.set(Some((condition, quick)));
    }

    /// The cheapest test that is known to imply `condition`.
    pub fn screen_of(&self, condition: Expr) -> Expr {
        self.screened.get().filter(|it| it.0 == condition).map_or(condition, |(_, quick)| quick)
    }

    pub fn and(&self, mut a: Expr, mut b: Expr) -> Expr {
        // "a, and if a then c" is "a and c".
        if let Node::Binary(Op::LogicalOr, premise, c) = self.node(b)
            && self.node(premise) == Node::Not(a)
        {
            b = c;
        }
        if let Some((_, consequence)) = self.implication.get().filter(|it| it.0 == b) {
            match self.node(a) {
                _ if a == consequence => return b,
                Node::Binary(Op::LogicalAnd, rest, last) if last == consequence => a = rest,
                _ => {}
            }
        }
        self.logical(Op::LogicalAnd, [Expr::TRUE, Expr::FALSE], a, b)
    }

    /// Tests that all hold exactly when all `conditions` do. Of the values that one limit must
    /// exceed, or reach, only the greatest is compared with it.
    pub fn fewer_tests(&self, conditions: &[Expr]) -> Vec<Expr> {
        let (mut rest, mut tests) = (Vec::from_iter(conditions.iter().rev().copied()), Vec::new());
        let (mut greatest, mut places) = (Vec::<((Expr, bool), Expr)>::new(), FxHashMap::default());
        let mut seen = FxHashSet::default();
        while let Some(condition) = rest.pop() {
            if !seen.insert(condition) {
                continue;
            }
            let (limit, value) = match self.node(condition) {
                Node::Binary(Op::LogicalAnd, a, b) => {
                    rest.extend([b, a]);
                    continue;
                }
                Node::Binary(Op::ULessThan, value, limit) => ((limit, true), value),
                Node::Not(opposite)
                    if let Node::Binary(Op::ULessThan, limit, value) = self.node(opposite) =>
                {
                    ((limit, false), value)
                }
                _ => {
                    tests.push(condition);
                    continue;
                }
            };
            let at = *places.entry(limit).or_insert(greatest.len());
            match greatest.get_mut(at) {
                Some((_, so_far)) => {
                    let is_greater = self.less(*so_far, value);
                    *so_far = self.select(is_greater, value, *so_far);
                }
                None => greatest.push((limit, value)),
            }
        }
        tests.extend(greatest.into_iter().map(|((limit, must_exceed), value)| {
            if must_exceed { self.less(value, limit) } else { self.at_most(value, limit) }
        }));
        tests
    }

    /// Whether `value` is sure not to be zero where `condition` is false.
    pub fn is_not_zero_unless(&self, value: Expr, condition: Expr) -> bool {
        if let Node::Binary(Op::IEqual, word, zero) = self.node(condition) {
            return word == value && self.as_number(zero) == Some(0);
        }
        let Node::Binary(Op::ULessThan, less, end) = self.node(condition) else { return false };
        less == value
            && match self.node(end) {
                Node::Hoisted(inner) => matches!(self.node(inner), Node::Limit(_)),
                end => matches!(end, Node::Number(1..)),
            }
    }

    /// True where `premise` is false, and else `holds`.
    pub fn given(&self, premise: Expr, holds: Expr) -> Expr {
        self.or(self.not(premise), holds)
    }

    pub fn or(&self, a: Expr, b: Expr) -> Expr {
        self.logical(Op::LogicalOr, [Expr::FALSE, Expr::TRUE], a, b)
    }

    /// An operand that is `neutral` makes no difference, and one that is `absorbing` decides.
    fn logical(&self, op: Op, [neutral, absorbing]: [Expr; 2], a: Expr, b: Expr) -> Expr {
        match () {
            _ if a == neutral || b == absorbing => b,
            _ if b == neutral || a == absorbing || a == b => a,
            _ => self.make(Node::Binary(op, a, b)),
        }
    }

    pub fn select(&self, condition: Expr, a: impl Operand, b: impl Operand) -> Expr {
        let (a, b) = (a.expr(self), b.expr(self));
        match (condition, self.node(a)) {
            (Expr::FALSE, _) => b,
            _ if condition == Expr::TRUE || a == b => a,
            (_, Node::Select(inner, a, _)) if inner == condition => self.select(condition, a, b),
            _ => self.make(Node::Select(condition, a, b)),
        }
    }
}

/// An expression, or a number that stands for one.
pub(crate) trait Operand: Copy {
    fn expr(self, exprs: &Exprs) -> Expr;
}

impl Operand for Expr {
    fn expr(self, _: &Exprs) -> Expr {
        self
    }
}

impl Operand for u32 {
    fn expr(self, exprs: &Exprs) -> Expr {
        exprs.number(self)
    }
}
