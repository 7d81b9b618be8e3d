//! The route for checks on an instruction's operands, and on memory that is no descriptor.
//!
//! Such a check is one function, which is shown every instruction and says what must hold there.

use smallvec::SmallVec;

use super::exports::Exports;
use super::fault::Requirement;
use super::site::Rule;
use super::translator::Translator;
use crate::check_set::Check;
use crate::guard::expr::Expr;
use crate::guard::plan::{Call, Step};
use crate::module::{Id, Instruction};
use crate::options::Options;
use crate::reflect::{Access, AccessKind};

/// Fails with the reason why an instruction runs unchecked. What it required before that still counts.
pub(crate) type Inspector = fn(&mut Inspection<'_, '_>) -> Result<(), &'static str>;

pub(crate) const INSPECTORS: &[(Check, Inspector)] = &[
    (Check::Arrays, super::arrays::inspect),
    (Check::Mesh, super::mesh::inspect),
    (Check::Rays, super::rays::inspect),
    (Check::Uninitialised, super::uninitialised::inspect),
    (Check::Arithmetic, super::arithmetic::inspect),
    (Check::Texels, super::texels::inspect),
    (Check::Nonuniform, super::nonuniform::inspect),
    (Check::Exports, super::exports::inspect),
    (Check::Members, super::members::inspect),
];

/// One instruction, as a check sees it.
pub(crate) struct Inspection<'i, 'a> {
    pub translator: &'i mut Translator<'a>,
    pub function: Id,
    pub instruction: &'i Instruction,
    /// Those that it makes through descriptors and device addresses.
    pub accesses: &'i [Access],
    pub exports: &'i mut Exports,
    pub options: &'a Options,
    /// What is planned for it so far, which includes the checks of its descriptors and addresses.
    pub step: &'i mut Step,
    pub demands: Vec<Demand>,
}

/// A requirement, with what its site says of it.
pub(crate) struct Demand {
    pub requirement: Requirement<Rule>,
    pub access: AccessKind,
    /// The variable that it is about.
    pub name: Option<String>,
    /// The resources that it may be about. The first two values then say which, and the index.
    pub resources: Vec<u32>,
    /// Its counter, if one was set aside for it.
    pub counter: Option<u32>,
    /// The instruction that a finding shows.
    pub word_offset: u32,
    /// If a fault matters only where the result has an effect: what must hold for each component.
    pub lanes: SmallVec<[Expr; 4]>,
}

impl Inspection<'_, '_> {
    /// Calls a helper that has no result.
    pub fn tell(&mut self, helper: &'static str, arguments: &[Expr]) {
        self.step.calls.push(Call {
            helper,
            arguments: arguments.to_vec(),
            answer: None,
            follows: false,
        });
    }

    /// Calls a helper that returns a word.
    pub fn ask(&mut self, helper: &'static str, arguments: &[Expr]) -> Expr {
        let answer = self.translator.exprs.answer();
        let arguments = arguments.to_vec();
        self.step.calls.push(Call { helper, arguments, answer: Some(answer), follows: false });
        answer
    }

    /// The first answer that is not zero, and whether all are.
    pub fn ask_any(
        &mut self,
        questions: impl IntoIterator<Item = (&'static str, Vec<Expr>)>,
    ) -> (Expr, Expr) {
        let (mut first, mut is_zero) =
            (self.translator.exprs.number(0), self.translator.exprs.truth(true));
        for (helper, arguments) in questions {
            let answer = self.ask(helper, &arguments);
            first = self.translator.exprs.select(is_zero, answer, first);
            is_zero = self.translator.exprs.apply(spirv::Op::IEqual, first, 0);
        }
        (first, is_zero)
    }

    /// Reports `rule` with up to four `values` unless it `holds`. The instruction runs even so,
    /// unless the demand is made `is_contained`.
    pub fn require(&mut self, rule: impl Into<Rule>, holds: Expr, values: &[Expr]) -> &mut Demand {
        let zero = self.translator.exprs.number(0);
        let values = std::array::from_fn(|index| values.get(index).copied().unwrap_or(zero));
        let requirement =
            Requirement { rule: rule.into(), holds, values, is_contained: false, room: None };
        let place = self.demands.len();
        self.demands.push(Demand {
            requirement,
            access: AccessKind::Use,
            name: None,
            resources: Vec::new(),
            counter: None,
            word_offset: self.instruction.word_offset,
            lanes: SmallVec::new(),
        });
        &mut self.demands[place]
    }

    /// The same for one of its `accesses`, where that is not already a fault. The resource and its
    /// index come before `values`.
    pub fn require_of(
        &mut self,
        access: &Access,
        rule: impl Into<Rule>,
        holds: Expr,
        [a, b]: [Expr; 2],
    ) -> &mut Demand {
        let (holds, zero) = (self.unless_faulty(holds), self.translator.exprs.number(0));
        let (path, trace) = (access.path.as_ref(), self.translator.trace);
        let target = path.and_then(|path| self.translator.target(path).ok());
        let [resource, index] = target.map_or([zero; 2], |target| [target.resource, target.index]);
        let demand = self.require(rule, holds, &[resource, index, a, b]);
        demand.access = access.kind;
        demand.resources.extend(path.iter().flat_map(|path| trace.candidates(&path.root)));
        demand
    }

    /// Whether the descriptors and the addresses that the instruction uses are good.
    pub fn is_safe(&mut self) -> Expr {
        let safe = self.step.guard.map(|guard| guard.safe).or(self.step.is_fine);
        safe.unwrap_or(self.translator.exprs.truth(true))
    }

    /// `holds`, or true where they are not, so that a fault has one cause.
    pub fn unless_faulty(&mut self, holds: Expr) -> Expr {
        let is_safe = self.is_safe();
        let is_faulty = self.translator.exprs.not(is_safe);
        self.translator.exprs.or(is_faulty, holds)
    }
}
