//! What a check says must hold at an instruction, and what is done if it does not.

use smallvec::SmallVec;
use vksan_glsl_helpers::layout::FAULT_VALUES;

use crate::analysis::AccessKind;
use crate::guard::Expr;
use crate::module::Id;

/// The error says why an instruction runs unchecked. What was required before it still counts.
pub(crate) type Outcome<T = ()> = Result<T, &'static str>;

/// One condition. The check's rule for it is kept beside it.
#[derive(Default)]
pub(crate) struct Requirement {
    /// Also true where an earlier requirement has failed, so each fault has one cause.
    pub holds: Expr,
    /// What a fault keeps for its finding.
    pub values: [Expr; FAULT_VALUES as usize],
    pub remedy: Remedy,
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

/// How a failure is contained, where `safe_mode` asks for that.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Remedy {
    /// It is only reported.
    #[default]
    Report,
    /// The instruction is skipped, and its result is zero.
    Skip,
    /// Only so many bytes of the access's value are touched.
    Trim(Expr),
    /// The access is safe with zero for these indices, and for the index of its descriptor if that is bad.
    Clamp(SmallVec<[Id; 2]>),
    /// The check has rewritten the instruction itself.
    Rewritten,
}

impl Remedy {
    pub fn needs_guard(&self) -> bool {
        !matches!(self, Self::Report | Self::Rewritten)
    }

    pub fn skip_if(skips: bool) -> Self {
        if skips { Self::Skip } else { Self::Report }
    }
}
