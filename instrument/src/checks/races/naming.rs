//! What the host needs to name the variable, the access and the invocation behind a cell or a token.

use serde::Serialize;

use crate::analysis::AccessKind;
use crate::guard::Invocation;

/// One step into a variable. Offsets are in bytes for blocks, else in scalars.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Selector {
    Element { stride: u32 },
    Member { name: String, offset: u32 },
}

/// A variable that an access may be in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct VariablePath {
    pub name: String,
    pub first_cell: u32,
    /// The size of a cell.
    pub grain: u32,
    pub selectors: Vec<Selector>,
}

/// The variables that one access may be in, by ascending cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Variables(pub(super) Vec<VariablePath>);

/// How the tokens of a shader are laid out, and what they stand for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tokens {
    pub(crate) workgroup_size: [u32; 3],
    /// Where a token has its invocation, and its kind. Its site comes before.
    pub(crate) who_shift: u32,
    pub(crate) kind_shift: u32,
    pub(crate) cells_with_tokens: u32,
    /// The word offset and the kind of each site that leaves tokens.
    pub(crate) race_sites: Vec<(u32, AccessKind)>,
}

impl Variables {
    /// "`tile[3][4]`".
    pub(crate) fn element(&self, cell: u32) -> String {
        let Some(path) = self.0.iter().rfind(|path| path.first_cell <= cell) else {
            return self.names();
        };
        let (mut text, mut rest) =
            (path.name.clone(), (cell - path.first_cell).saturating_mul(path.grain));
        for selector in &path.selectors {
            match *selector {
                Selector::Element { stride } => {
                    text += &format!("[{}]", rest / stride.max(1));
                    rest %= stride.max(1);
                }
                Selector::Member { ref name, offset } => {
                    text += &format!(".{name}");
                    rest = rest.saturating_sub(offset);
                }
            }
        }
        format!("`{text}`")
    }

    /// "`tile` or `sums`".
    pub(crate) fn names(&self) -> String {
        let names = self.0.iter().map(|path| format!("`{}`", path.name));
        Vec::from_iter(names).join(" or ")
    }
}

impl Tokens {
    pub(crate) fn invocations(&self) -> u32 {
        self.workgroup_size.iter().product()
    }

    /// The invocation that has this `LocalInvocationIndex`.
    pub(crate) fn invocation(&self, index: u32) -> String {
        let [x, y, _] = self.workgroup_size;
        format!("local invocation ({}, {}, {})", index % x, index / x % y, index / x / y)
    }

    /// The `LocalInvocationIndex` of the invocation that has this global id.
    pub(crate) fn local_index(&self, [a, b, c, _]: Invocation) -> u32 {
        let [x, y, z] = self.workgroup_size;
        (c % z * y + b % y) * x + a % x
    }

    /// The cell in the answer to a race, if every cell fits there.
    pub(crate) fn raced_cell(&self, answer: u32) -> Option<u32> {
        (self.cells_with_tokens <= 1 << (32 - self.kind_shift).min(31))
            .then_some(answer >> self.kind_shift)
    }

    /// The other invocation in a race, and its site, from the answer that the invocation `local` got.
    pub(crate) fn rival(&self, answer: u32, local: u32) -> Option<(String, u32, AccessKind)> {
        let &(word_offset, kind) =
            self.race_sites.get((answer % (1 << self.who_shift)) as usize)?;
        let who = local ^ ((answer % (1 << self.kind_shift)) >> self.who_shift);
        Some((self.invocation(who), word_offset, kind))
    }
}
