//! The route for checks on an instruction's operands, and on memory that is no descriptor.
//!
//! Such a check is one function, which is shown every instruction and says what must hold there.

use super::arithmetic;
use super::fault::Requirement;
use super::site::Rule;
use super::target::Translator;
use crate::check_set::Check;
use crate::guard::expr::Expr;
use crate::guard::plan::Call;
use crate::module::Instruction;
use crate::options::Options;
use crate::reflect::AccessKind;

/// Fails with the reason why an instruction runs unchecked. What it required before that still counts.
pub(crate) type Inspector = fn(&mut Inspection<'_, '_>) -> Result<(), &'static str>;

pub(crate) const INSPECTORS: &[(Check, Inspector)] = &[
    (Check::Mesh, super::mesh::inspect),
    (Check::Rays, super::rays::inspect),
    (Check::Uninitialised, super::uninitialised::inspect),
    (Check::Arithmetic, arithmetic::inspect), //
];

/// One instruction, as a check sees it.
pub(crate) struct Inspection<'i, 'a> {
    pub translator: &'i mut Translator<'a>,
    pub instruction: &'i Instruction,
    pub options: &'a Options,
    pub demands: Vec<Demand>,
    pub calls: Vec<Call>,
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
}

impl Inspection<'_, '_> {
    /// Calls a helper that has no result.
    pub fn tell(&mut self, helper: &'static str, arguments: &[Expr]) {
        self.calls.push(Call {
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
        self.calls.push(Call { helper, arguments, answer: Some(answer), follows: false });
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
        });
        &mut self.demands[place]
    }
}
