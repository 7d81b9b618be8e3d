//! What the host needs to put cells, tokens and invocations into the words of the source.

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
pub(crate) struct Way {
    pub name: String,
    pub first_cell: u32,
    /// The size of a cell.
    pub grain: u32,
    pub selectors: Vec<Selector>,
}

/// The shared memory of a shader that has a shadow of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SharedTable {
    pub(crate) workgroup_size: [u32; 3],
    /// Where a token has its invocation, and its kind. Its site comes before.
    pub(crate) who_shift: u32,
    pub(crate) kind_shift: u32,
    pub(crate) cells_with_tokens: u32,
    /// The word offset and the kind of each site that leaves tokens.
    pub(crate) race_sites: Vec<(u32, AccessKind)>,
    /// For each checked access, its variables by ascending cell.
    pub(crate) ways: Vec<Vec<Way>>,
}

impl SharedTable {
    pub(crate) fn is_empty(&self) -> bool {
        self.workgroup_size == [0; 3]
    }

    /// "`tile[3][4]`".
    pub(crate) fn element(&self, access: u32, cell: u32) -> String {
        let ways = &self.ways[access as usize];
        let Some(way) = ways.iter().rfind(|way| way.first_cell <= cell) else {
            return self.variables(access);
        };
        let (mut text, mut rest) =
            (way.name.clone(), (cell - way.first_cell).saturating_mul(way.grain));
        for selector in &way.selectors {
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
    pub(crate) fn variables(&self, access: u32) -> String {
        let names = self.ways[access as usize].iter().map(|way| format!("`{}`", way.name));
        Vec::from_iter(names).join(" or ")
    }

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

    /// The other invocation and its site, from the answer that the invocation `local` got.
    pub(crate) fn rival(&self, answer: u32, local: u32) -> Option<(String, u32, AccessKind)> {
        let &(word_offset, kind) =
            self.race_sites.get((answer % (1 << self.who_shift)) as usize)?;
        let who = local ^ ((answer % (1 << self.kind_shift)) >> self.who_shift);
        Some((self.invocation(who), word_offset, kind))
    }
}
