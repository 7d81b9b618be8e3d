//! The arithmetic of checks, as values that can be compared before any code exists.
//!
//! Equal expressions are one [`Expr`], and what is known is folded as it is
//! built. So a check that always holds is seen to, and equal ones share code.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::{Expr, Node, Register};

/// From here on an [`Expr`] is false, true, and then the numbers 0, 1 and so on.
const FALSE: u32 = 1 << 31;
const TRUE: u32 = FALSE + 1;
const ZERO: u32 = FALSE + 2;

#[derive(Default)]
pub(crate) struct Exprs {
    /// Each node, and whether it has one value throughout a command.
    nodes: Vec<(Node, bool)>,
    invariants: FxHashMap<u128, Expr>,
    /// The other nodes of the current function. Forgetting those of earlier ones keeps this in cache.
    locals: FxHashMap<u128, Expr>,
    /// The latest that [`Self::implies`] was told.
    implication: Option<(Expr, Expr)>,
    registers: u32,
    /// The same for [`Self::screen`].
    screened: Option<(Expr, Expr)>,
}

impl Exprs {
    #[inline]
    pub fn node(&self, expr: Expr) -> Node {
        match expr.0 {
            ..FALSE => self.nodes[expr.0 as usize].0,
            FALSE | TRUE => Node::Truth(expr.0 == TRUE),
            ZERO.. => Node::Number(expr.0 - ZERO),
        }
    }

    pub fn is_invariant(&self, expr: Expr) -> bool {
        self.nodes.get(expr.0 as usize).is_none_or(|&(_, invariant)| invariant)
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

    pub fn as_truth(&self, expr: Expr) -> Option<bool> {
        if let Node::Truth(truth) = self.node(expr) { Some(truth) } else { None }
    }

    #[inline(always)]
    pub fn make(&mut self, node: Node) -> Expr {
        let invariant = match node {
            Node::Number(_)
            | Node::Truth(_)
            | Node::Record(_)
            | Node::Quad(_)
            | Node::Counters
            | Node::Limit(_)
            | Node::MatrixLength(_)
            | Node::Mapped(_)
            | Node::Hoisted(_) => true,
            Node::Value(_)
            | Node::Bits(..)
            | Node::Plain(_)
            | Node::Answer(_)
            | Node::Invocation(_)
            | Node::Register(..)
            | Node::Component(..)
            | Node::Carried(..)
            | Node::AddressHalf(..)
            | Node::Room { .. } => false,
            Node::Table(a) | Node::Not(a) => self.is_invariant(a),
            Node::Binary(_, a, b) => self.is_invariant(a) && self.is_invariant(b),
            Node::Custom { is_invariant, .. } => is_invariant,
            Node::WordAt(low, high) | Node::RoomAt(low, high) | Node::Entry { low, high, .. } => {
                self.is_invariant(low) && self.is_invariant(high)
            }
            Node::Select(a, b, c) => [a, b, c].iter().all(|&part| self.is_invariant(part)),
        };
        let (key, next) = (node.key(), Expr(self.nodes.len() as u32));
        let known = if invariant { &mut self.invariants } else { &mut self.locals };
        let expr = *known.entry(key).or_insert(next);
        if expr == next {
            self.nodes.push((node, invariant));
        }
        expr
    }

    /// A new word, for a call to give a value.
    pub fn answer(&mut self) -> Expr {
        self.make(Node::Answer(self.nodes.len() as u32))
    }

    pub fn begin_function(&mut self) {
        self.locals = FxHashMap::with_capacity_and_hasher(self.locals.len(), Default::default());
    }

    pub fn register(&mut self) -> Register {
        self.registers += 1;
        Register(self.registers)
    }

    pub fn number(&mut self, number: u32) -> Expr {
        number.checked_add(ZERO).map_or_else(|| self.make(Node::Number(number)), Expr)
    }

    pub fn truth(&mut self, truth: bool) -> Expr {
        Expr(if truth { TRUE } else { FALSE })
    }

    /// `expr`, computed once on entry if it cannot change.
    pub fn hoist(&mut self, expr: Expr) -> Expr {
        match self.node(expr) {
            Node::Number(_) | Node::Truth(_) | Node::Hoisted(_) => expr,
            _ if self.is_invariant(expr) => self.make(Node::Hoisted(expr)),
            _ => expr,
        }
    }

    pub fn record(&mut self, at: u32) -> Expr {
        let word = self.make(Node::Record(at));
        self.hoist(word)
    }

    pub fn table(&mut self, at: Expr) -> Expr {
        let word = self.make(Node::Table(at));
        self.hoist(word)
    }

    fn binary(&mut self, op: Op, a: Expr, b: Expr) -> Expr {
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
            (Op::ULessThan, _, Some(0)) | (Op::ULessThan, Some(u32::MAX), _) => self.truth(false),
            (Op::IAdd | Op::ISub | Op::BitwiseOr, _, Some(0))
            | (Op::IMul | Op::UDiv, _, Some(1)) => a,
            (Op::IAdd, Some(0), _) | (Op::BitwiseAnd, _, Some(0)) => b,
            (Op::IAdd, ..)
                if let Node::Binary(Op::ISub, sum, part) = self.node(a)
                    && part == b =>
            {
                sum
            }
            (Op::ISub, ..)
                if let Node::Binary(Op::IAdd, first, part) = self.node(a)
                    && part == b =>
            {
                first
            }
            _ => self.make(Node::Binary(op, a, b)),
        }
    }

    pub fn add(&mut self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::IAdd, a, b)
    }

    pub fn subtract(&mut self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::ISub, a, b)
    }

    pub fn multiply(&mut self, a: Expr, b: u32) -> Expr {
        self.apply(Op::IMul, a, b)
    }

    pub fn divide(&mut self, a: Expr, b: u32) -> Expr {
        self.apply(Op::UDiv, a, b)
    }

    pub fn mask(&mut self, a: Expr, b: impl Operand) -> Expr {
        self.apply(Op::BitwiseAnd, a, b)
    }

    /// `a < b`, unsigned.
    pub fn less(&mut self, a: impl Operand, b: impl Operand) -> Expr {
        self.apply(Op::ULessThan, a, b)
    }

    /// `a <= b`, unsigned.
    pub fn at_most(&mut self, a: impl Operand, b: impl Operand) -> Expr {
        let more = self.less(b, a);
        self.not(more)
    }

    /// `a - b`, or zero where that would be negative.
    pub fn excess(&mut self, a: Expr, b: impl Operand) -> Expr {
        let (exceeds, difference) = (self.less(b, a), self.subtract(a, b));
        if difference == a { a } else { self.select(exceeds, difference, 0) }
    }

    /// `op` is `ULessThan`, `SLessThan`, `IEqual`, or any operation from two words to one.
    pub fn apply(&mut self, op: Op, a: impl Operand, b: impl Operand) -> Expr {
        let (a, b) = (a.expr(self), b.expr(self));
        self.binary(op, a, b)
    }

    pub fn not(&mut self, a: Expr) -> Expr {
        match self.node(a) {
            Node::Truth(truth) => self.truth(!truth),
            Node::Not(opposite) => opposite,
            _ => self.make(Node::Not(a)),
        }
    }

    /// Tells [`Self::and`] that `consequence` is true wherever `condition` is.
    pub fn implies(&mut self, condition: Expr, consequence: Expr) {
        self.implication = Some((condition, consequence));
    }

    /// Says that `condition` need be worked out only where `quick`, which implies it, is false.
    pub fn screen(&mut self, condition: Expr, quick: Expr) {
        self.screened = Some((condition, quick));
    }

    /// The cheapest test that is known to imply `condition`.
    pub fn screen_of(&self, condition: Expr) -> Expr {
        self.screened.filter(|&(own, _)| own == condition).map_or(condition, |(_, quick)| quick)
    }

    pub fn and(&mut self, mut a: Expr, mut b: Expr) -> Expr {
        // "a, and if a then c" is "a and c".
        if let Node::Binary(Op::LogicalOr, premise, c) = self.node(b)
            && self.node(premise) == Node::Not(a)
        {
            b = c;
        }
        if let Some((_, consequence)) = self.implication.filter(|&(condition, _)| condition == b) {
            match self.node(a) {
                _ if a == consequence => return b,
                Node::Binary(Op::LogicalAnd, rest, last) if last == consequence => a = rest,
                _ => {}
            }
        }
        self.logical(Op::LogicalAnd, true, a, b)
    }

    /// Tests that all hold exactly when all `conditions` do. Of the values that one limit must
    /// exceed, or reach, only the greatest is compared with it.
    pub fn fewer_tests(&mut self, conditions: &[Expr]) -> Vec<Expr> {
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
    pub fn given(&mut self, premise: Expr, holds: Expr) -> Expr {
        let is_excused = self.not(premise);
        self.or(is_excused, holds)
    }

    pub fn or(&mut self, a: Expr, b: Expr) -> Expr {
        self.logical(Op::LogicalOr, false, a, b)
    }

    fn logical(&mut self, op: Op, neutral: bool, a: Expr, b: Expr) -> Expr {
        match (self.as_truth(a), self.as_truth(b)) {
            (Some(truth), _) => {
                if truth == neutral {
                    b
                } else {
                    a
                }
            }
            (_, Some(truth)) => {
                if truth == neutral {
                    a
                } else {
                    b
                }
            }
            _ if a == b => a,
            _ => self.make(Node::Binary(op, a, b)),
        }
    }

    pub fn select(&mut self, condition: Expr, a: impl Operand, b: impl Operand) -> Expr {
        let (a, b) = (a.expr(self), b.expr(self));
        match self.as_truth(condition) {
            Some(truth) => {
                if truth {
                    a
                } else {
                    b
                }
            }
            None if a == b => a,
            None if let Node::Select(inner, a, _) = self.node(a)
                && inner == condition =>
            {
                self.select(condition, a, b)
            }
            None => self.make(Node::Select(condition, a, b)),
        }
    }
}

/// An expression, or a number that stands for one.
pub(crate) trait Operand: Copy {
    fn expr(self, exprs: &mut Exprs) -> Expr;
}

impl Operand for Expr {
    fn expr(self, _: &mut Exprs) -> Expr {
        self
    }
}

impl Operand for u32 {
    fn expr(self, exprs: &mut Exprs) -> Expr {
        exprs.number(self)
    }
}
