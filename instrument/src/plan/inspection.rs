//! One instruction as a check is shown it, and all that a check can require or plan there.

use smallvec::SmallVec;

use super::{HelperCall, Requirement, ShaderState, UsedDescriptor};
use crate::Options;
use crate::analysis::{Access, Context};
use crate::guard::{Call, Emitter, Expr, Exprs, Guard, Step};
use crate::module::Instruction;

/// One instruction, as a check whose rules are `R` sees it.
pub(crate) struct Inspection<'i, 'a, R> {
    pub shader: &'i mut ShaderState<'a>,

    pub instruction: &'i Instruction,
    /// Those that it makes through descriptors and device addresses.
    pub accesses: &'i [Access],

    /// These three are those of `shader`.
    pub context: Context<'a>,
    pub exprs: &'a Exprs,
    pub options: &'a Options,
    /// What is planned for it so far, which includes the checks of its descriptors and addresses.
    pub step: &'i mut Step,
    /// What all checks have required of it in this step, and the rules of those that are this check's.
    pub requirements: &'i mut Vec<Requirement>,
    pub rules: SmallVec<[R; 2]>,
}

impl<'i, 'a, R> Inspection<'i, 'a, R> {
    pub(super) fn new(
        shader: &'i mut ShaderState<'a>,
        (instruction, accesses): (&'i Instruction, &'i [Access]),
        step: &'i mut Step,
        requirements: &'i mut Vec<Requirement>,
    ) -> Self {
        let ShaderState { context, exprs, options, .. } = *shader;
        let rules = SmallVec::new();
        Self { shader, instruction, accesses, context, exprs, options, step, requirements, rules }
    }

    /// Shows the instruction to a check that knows only its own rules, and takes those over.
    #[inline]
    pub fn show<Own, T>(
        &mut self,
        widen: fn(Own) -> R,
        check: impl FnOnce(&mut Inspection<'_, 'a, Own>) -> T,
    ) -> T {
        let shown = (self.instruction, self.accesses);
        let mut own = Inspection::new(self.shader, shown, self.step, self.requirements);
        let result = check(&mut own);
        if !own.rules.is_empty() {
            self.rules.extend(own.rules.into_iter().map(widen));
        }
        result
    }

    /// Adds a [`Rewrite`](crate::guard::Rewrite), if faults are contained and this instruction may have sites.
    pub fn contain_by(
        &mut self,
        rewrite: impl Fn(&mut Emitter<'_>, &Instruction, Option<Guard>) -> Option<Instruction> + 'static,
    ) {
        if self.options.safe_mode && !self.shader.is_full() {
            self.step.rewrites.push(Box::new(rewrite));
        }
    }

    /// Calls a helper that has no result.
    pub fn tell(&mut self, helper: &'static str, arguments: &[Expr]) -> &mut Call {
        self.shader.answers.clear();
        let arguments = arguments.to_vec();
        self.step.calls.push_mut(Call { helper, arguments, answer: None, follows: false })
    }

    /// Calls a helper that returns a word.
    pub fn ask(&mut self, helper: &'static str, arguments: &[Expr]) -> Expr {
        let answer = self.exprs.answer();
        let arguments = arguments.to_vec();
        self.step.calls.push(Call { helper, arguments, answer: Some(answer), follows: false });
        answer
    }

    /// The first answer that is not zero, and whether all are. A question that is among
    /// [`ShaderState::answers`] is not asked again, even if its further arguments, `more`, differ.
    pub fn ask_any(
        &mut self,
        questions: impl IntoIterator<Item = HelperCall>,
        more: &[Expr],
    ) -> (Expr, Expr) {
        let exprs = self.exprs;
        let (mut first, mut is_zero) = (Expr::ZERO, Expr::TRUE);
        for question in questions {
            let known = self.shader.answers.get(&question).copied();
            let answer =
                known.unwrap_or_else(|| self.ask(question.0, &[&question.1, more].concat()));
            self.shader.answers.insert(question, answer);
            first = exprs.select(is_zero, answer, first);
            is_zero = exprs.equal(first, 0);
        }
        (first, is_zero)
    }

    /// Reports `rule` with up to four `values` unless it `holds`. The instruction runs even so,
    /// unless the requirement is given a remedy.
    pub fn require(&mut self, rule: R, holds: Expr, values: &[Expr]) -> &mut Requirement {
        self.rules.push(rule);
        let values = std::array::from_fn(|index| values.get(index).copied().unwrap_or_default());
        let word_offset = self.instruction.word_offset;
        self.requirements.push_mut(Requirement { holds, values, word_offset, ..Default::default() })
    }

    /// The same for one of its `accesses`, where that is not already a fault. The resource and its
    /// index come before `values`.
    pub fn require_of(
        &mut self,
        access: &Access,
        rule: R,
        holds: Expr,
        [a, b]: [Expr; 2],
    ) -> &mut Requirement {
        let holds = self.unless_faulty(holds);
        let (path, trace) = (access.path.as_ref(), self.shader.trace);
        let target = path.and_then(|path| self.shader.target(path).ok());
        let [resource, index] =
            target.map_or([Expr::ZERO; 2], |target| [target.resource, target.index]);
        let requirement = self.require(rule, holds, &[resource, index, a, b]);
        requirement.access = access.kind;
        requirement.resources.extend(path.iter().flat_map(|path| trace.candidates(&path.root)));
        requirement
    }

    /// The same in the step `access`, where `descriptor` may be used.
    pub fn require_if_usable(
        &mut self,
        descriptor: UsedDescriptor,
        rule: R,
        holds: Expr,
        [a, b]: [Expr; 2],
    ) -> &mut Requirement {
        let holds = self.exprs.given(descriptor.is_usable, holds);
        self.require(rule, holds, &[descriptor.target.resource, descriptor.target.index, a, b])
    }

    /// Whether the descriptors and the addresses that the instruction uses are good.
    pub fn is_safe(&self) -> Expr {
        let safe = self.step.guard.map(|guard| guard.safe).or(self.step.is_fine);
        safe.unwrap_or(Expr::TRUE)
    }

    /// `holds`, or true where they are not, so that a fault has one cause.
    pub fn unless_faulty(&self, holds: Expr) -> Expr {
        self.exprs.given(self.is_safe(), holds)
    }
}
