//! The route for checks on an instruction's operands, and on memory that is no descriptor.
//!
//! Such a check is one function, which is shown every instruction and says what must hold there.

use smallvec::SmallVec;

use super::exports::Exports;
use super::fault::{Remedy, Requirement};
use super::translator::Translator;
use crate::analysis::{Access, AccessKind};
use crate::guard::expr::Expr;
use crate::guard::plan::{Call, Step};
use crate::module::{Id, Instruction};
use crate::options::Options;

/// A helper that returns a word, and its arguments.
pub(crate) type Question = (&'static str, Vec<Expr>);

/// One instruction, as a check whose rules are `R` sees it.
pub(crate) struct Inspection<'i, 'a, R> {
    pub translator: &'i mut Translator<'a>,
    pub function: Id,
    pub instruction: &'i Instruction,
    /// Those that it makes through descriptors and device addresses.
    pub accesses: &'i [Access],
    pub exports: &'i mut Exports,
    pub options: &'a Options,
    /// What is planned for it so far, which includes the checks of its descriptors and addresses.
    pub step: &'i mut Step,
    pub demands: Vec<Demand<R>>,
}

/// A requirement, with what its site says of it.
pub(crate) struct Demand<R> {
    pub requirement: Requirement<R>,
    pub access: AccessKind,
    /// The variable that it is about.
    pub name: Option<String>,
    /// The resources that it may be about. The first two values then say which, and the index.
    pub resources: Vec<u32>,
    /// The instruction that a finding shows.
    pub word_offset: u32,
    /// If a fault matters only where the result has an effect: what must hold for each component.
    pub lanes: SmallVec<[Expr; 4]>,
}

impl<R> Demand<R> {
    fn widened<Wider: From<R>>(self) -> Demand<Wider> {
        let Self { requirement, access, name, resources, word_offset, lanes } = self;
        let Requirement { rule, holds, values, is_contained, remedy } = requirement;
        let requirement = Requirement { rule: rule.into(), holds, values, is_contained, remedy };
        Demand { requirement, access, name, resources, word_offset, lanes }
    }
}

impl<'a, R> Inspection<'_, 'a, R> {
    /// Shows the instruction to a check that knows only its own rules, and takes over its demands.
    pub fn show_to<Own, Outcome>(
        &mut self,
        check: impl FnOnce(&mut Inspection<'_, 'a, Own>) -> Outcome,
    ) -> Outcome
    where
        R: From<Own>,
    {
        let mut own = Inspection {
            translator: self.translator,
            function: self.function,
            instruction: self.instruction,
            accesses: self.accesses,
            exports: self.exports,
            options: self.options,
            step: self.step,
            demands: Vec::new(),
        };
        let outcome = check(&mut own);
        self.demands.extend(own.demands.into_iter().map(Demand::widened));
        outcome
    }

    /// Calls a helper that has no result.
    pub fn tell(&mut self, helper: &'static str, arguments: &[Expr]) {
        self.translator.answers.clear();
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

    /// The first answer that is not zero, and whether all are. A question that is among
    /// [`Translator::answers`] is not asked again, even if its further arguments, `more`, differ.
    pub fn ask_any(
        &mut self,
        questions: impl IntoIterator<Item = Question>,
        more: &[Expr],
    ) -> (Expr, Expr) {
        let (mut first, mut is_zero) =
            (self.translator.exprs.number(0), self.translator.exprs.truth(true));
        for question in questions {
            let known = self.translator.answers.get(&question).copied();
            let answer =
                known.unwrap_or_else(|| self.ask(question.0, &[&question.1, more].concat()));
            self.translator.answers.insert(question, answer);
            first = self.translator.exprs.select(is_zero, answer, first);
            is_zero = self.translator.exprs.apply(spirv::Op::IEqual, first, 0);
        }
        (first, is_zero)
    }

    /// Reports `rule` with up to four `values` unless it `holds`. The instruction runs even so,
    /// unless the demand is made `is_contained`.
    pub fn require(&mut self, rule: impl Into<R>, holds: Expr, values: &[Expr]) -> &mut Demand<R> {
        let zero = self.translator.exprs.number(0);
        let values = std::array::from_fn(|index| values.get(index).copied().unwrap_or(zero));
        let requirement = Requirement {
            rule: rule.into(),
            holds,
            values,
            is_contained: false,
            remedy: Remedy::Skip,
        };
        let place = self.demands.len();
        self.demands.push(Demand {
            requirement,
            access: AccessKind::Use,
            name: None,
            resources: Vec::new(),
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
        rule: impl Into<R>,
        holds: Expr,
        [a, b]: [Expr; 2],
    ) -> &mut Demand<R> {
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
