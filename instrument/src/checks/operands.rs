//! The route for checks on an instruction's operands, and on memory that is no descriptor.
//!
//! Such a check is one function, which is shown every instruction and says what must hold there.

use super::arithmetic;
use super::fault::Requirement;
use super::site::Rule;
use super::target::Translator;
use crate::check_set::Check;
use crate::guard::expr::Expr;
use crate::module::Instruction;
use crate::options::Options;
use crate::reflect::AccessKind;

/// Fails with the reason why an instruction runs unchecked. What it required before that still counts.
pub(crate) type Inspector = fn(&mut Inspection<'_, '_>) -> Result<(), &'static str>;

pub(crate) const INSPECTORS: &[(Check, Inspector)] = &[
    (Check::Mesh, super::mesh::inspect),
    (Check::Rays, super::rays::inspect),
    (Check::Arithmetic, arithmetic::inspect), //
];

/// One instruction, as a check sees it.
pub(crate) struct Inspection<'i, 'a> {
    pub translator: &'i mut Translator<'a>,
    pub instruction: &'i Instruction,
    pub options: &'a Options,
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
}

impl Inspection<'_, '_> {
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
        });
        &mut self.demands[place]
    }
}
