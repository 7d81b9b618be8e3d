//! The arithmetic of checks, as values that can be compared before any code exists.
//!
//! Equal expressions are one [`Expr`], and what is known is folded as it is
//! built. So a check that always holds is seen to, and equal ones share code.

use rustc_hash::FxHashMap;
use spirv::Op;

use crate::module::Id;

/// A truth value or an unsigned integer of 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Expr(u32);

/// What travels beside a pointer or a handle through a join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Resource,
    Slots,
    Count,
    Index,
    Offset,
}

impl Field {
    pub const ALL: [Self; 5] =
        [Self::Resource, Self::Slots, Self::Count, Self::Index, Self::Offset];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Number(u32),
    Truth(bool),
    /// An integer of the shader's. One too wide for 32 bits becomes a number too large for any limit.
    Value(Id),
    /// A truth value of the shader's.
    Condition(Id),
    Carried(Id, Field),
    /// A word of the command's record.
    Record(u32),
    /// A word of the tables.
    Table(Expr),
    /// Computed on entry, not where it is used.
    Hoisted(Expr),
    Binary(Op, Expr, Expr),
    Not(Expr),
    Select(Expr, Expr, Expr),
    /// The low (0) or high (1) half of a device address.
    AddressHalf(Id, u32),
    /// The bytes from a device address to the end of its buffer; at least `size` if any buffer has them.
    Room {
        pointer: Id,
        size: Expr,
        cache: u32,
    },
}

#[derive(Default)]
pub(crate) struct Exprs {
    /// Each node, and whether it has one value throughout a command.
    nodes: Vec<(Node, bool)>,
    known: FxHashMap<Node, Expr>,
}

impl Exprs {
    pub fn node(&self, expr: Expr) -> Node {
        self.nodes[expr.0 as usize].0
    }

    fn is_invariant(&self, expr: Expr) -> bool {
        self.nodes[expr.0 as usize].1
    }

    pub fn as_number(&self, expr: Expr) -> Option<u32> {
        if let Node::Number(number) = self.node(expr) { Some(number) } else { None }
    }

    pub fn as_truth(&self, expr: Expr) -> Option<bool> {
        if let Node::Truth(truth) = self.node(expr) { Some(truth) } else { None }
    }

    pub fn make(&mut self, node: Node) -> Expr {
        if let Some(&expr) = self.known.get(&node) {
            return expr;
        }
        let invariant = match node {
            Node::Number(_) | Node::Truth(_) | Node::Record(_) | Node::Hoisted(_) => true,
            Node::Value(_)
            | Node::Condition(_)
            | Node::Carried(..)
            | Node::AddressHalf(..)
            | Node::Room { .. } => false,
            Node::Table(a) | Node::Not(a) => self.is_invariant(a),
            Node::Binary(_, a, b) => self.is_invariant(a) && self.is_invariant(b),
            Node::Select(a, b, c) => [a, b, c].iter().all(|&part| self.is_invariant(part)),
        };
        let expr = Expr(self.nodes.len() as u32);
        self.nodes.push((node, invariant));
        self.known.insert(node, expr);
        expr
    }

    pub fn number(&mut self, number: u32) -> Expr {
        self.make(Node::Number(number))
    }

    pub fn truth(&mut self, truth: bool) -> Expr {
        self.make(Node::Truth(truth))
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
            (Op::ULessThan, Some(a), Some(b)) => self.truth(a < b),
            (Op::ULessThan, _, Some(0)) | (Op::ULessThan, Some(u32::MAX), _) => self.truth(false),
            (Op::IAdd | Op::ISub, _, Some(0)) | (Op::IMul | Op::UDiv, _, Some(1)) => a,
            (Op::IAdd, Some(0), _) | (Op::BitwiseAnd, _, Some(0)) => b,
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

    pub fn mask(&mut self, a: Expr, b: u32) -> Expr {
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
        self.select(exceeds, difference, 0)
    }

    fn apply(&mut self, op: Op, a: impl Operand, b: impl Operand) -> Expr {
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

    pub fn and(&mut self, a: Expr, b: Expr) -> Expr {
        self.logical(Op::LogicalAnd, true, a, b)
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
