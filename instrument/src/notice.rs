//! What instrumenting has to say besides its result.

use std::fmt;

use crate::host::Explanation;

/// A message for the sink of [`instrument`](crate::instrument()).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Accesses that run without a check.
    Unchecked {
        /// Where the first of them is.
        word_offset: u32,
        /// How many there are.
        count: u32,
        /// Why.
        reason: &'static str,
    },
    /// Something that a check finds wrong before the shader runs.
    Finding {
        /// Where it is.
        word_offset: u32,
        /// What it is.
        explanation: Explanation,
    },
    /// What a pass did, if [`trace_passes`](crate::Options::trace_passes) is on.
    Pass(String),
}

impl Notice {
    /// The place in the module that it concerns.
    pub fn word_offset(&self) -> Option<u32> {
        match *self {
            Self::Unchecked { word_offset, .. } | Self::Finding { word_offset, .. } => {
                Some(word_offset)
            }
            Self::Pass(_) => None,
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unchecked { count: 1, reason, .. } => {
                write!(f, "an access is not checked: {reason}")
            }
            Self::Unchecked { count, reason, .. } => {
                write!(f, "{count} accesses are not checked: {reason}")
            }
            Self::Finding { explanation, .. } => f.write_str(&explanation.notes.join("; ")),
            Self::Pass(text) => f.write_str(text),
        }
    }
}
