//! The names of the checks, and lists of them such as `default,-buffers`.

use std::fmt;
use std::str::FromStr;

/// Declares [`Check`] from rows of a variant, its name and its summary.
macro_rules! checks {
    (default { $($default:tt)+ } all { $($added:tt)* }) => {
        checks!(@every $($default)+ $($added)*);
        const DEFAULT_COUNT: usize = checks!(@count $($default)+);
    };
    (@count $($variant:ident $name:literal $summary:literal;)+) => {
        [$($name),+].len()
    };
    (@every $($variant:ident $name:literal $summary:literal;)+) => {
        /// One thing that vksan can look for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Check {
            $(#[doc = concat!("`", $name, "`: ", $summary, ".")] $variant,)+
        }

        impl Check {
            /// Every check, in the order that lists show them.
            pub const ALL: &[Check] = &[$(Check::$variant),+];

            /// The name that users type.
            pub fn name(self) -> &'static str {
                match self {
                    $(Check::$variant => $name,)+
                }
            }

            /// What the check finds, in one line.
            pub fn summary(self) -> &'static str {
                match self {
                    $(Check::$variant => $summary,)+
                }
            }
        }
    };
}

checks! {
    default {
        Descriptors "descriptors"
            "index past a descriptor array; descriptor never written, or its resource destroyed";
        Buffers "buffers" "access past the bound range of a uniform, storage or texel buffer";
        Addresses "addresses"
            "device address that is null, freed, outside every buffer or misaligned";
        Printf "printf" "delivers the lines of debugPrintfEXT, and of printf in HLSL and Slang";
        Arrays "arrays"
            "index past a shared, private, local, push-constant, payload, input or output array, matrix or vector";
        DescriptorUse "descriptor-use"
            "accessed descriptor that does not fit its use: view type, format, samples, sampler or layout";
        Indirect "indirect"
            "parameters of an indirect dispatch, draw, trace or copy that are past a limit or a buffer";
        Vertices "vertices" "index or instance that fetches outside a vertex buffer";
        Copies "copies" "depth value outside 0 to 1 copied to an image";
        Builds "builds"
            "bad instance, index or box in an acceleration structure's input; update that changes too much";
        Mesh "mesh" "mesh count, output or index past its limit; task payload that nothing gave";
        Rays "rays" "ray with a bad origin, direction, range, flags or structure; bad hit kind";
    }
    all {
        Races "races" "data race in shared memory; barrier that only part of a workgroup reaches";
        Uninitialised "uninitialised"
            "read of shared memory, or of a storage buffer, that nothing wrote";
        Arithmetic "arithmetic"
            "division by zero, shift past the width, float that does not fit its integer; bad operands of pow, atan2, min, max and gather";
        Texels "texels" "fetch, read, write or atomic outside an image's size, layers, levels or samples";
        Nonuniform "nonuniform" "descriptor index that differs within a subgroup and is not marked NonUniform";
        Exports "exports" "NaN or infinity written to a position, a colour or a storage image";
        Loops "loops" "loop past a budget of turns, which is left unless it holds a barrier";
        Members "members"
            "index past an array inside a buffer; pointer arithmetic that lands in another buffer";
        Robust "robust" "overrun that robust buffer access is hiding";
    }
}

/// A choice of checks. The default is the list `default`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CheckSet(u32);

impl CheckSet {
    /// No check.
    pub const NONE: Self = Self(0);
    /// Every check.
    pub const ALL: Self = Self((1 << Check::ALL.len()) - 1);

    /// Whether `check` is chosen.
    pub fn contains(self, check: Check) -> bool {
        self.0 & Self::from(check).0 != 0
    }

    /// Turns `checks` on or off.
    pub fn set(&mut self, checks: impl Into<Self>, on: bool) {
        let bits = checks.into().0;
        self.0 = if on { self.0 | bits } else { self.0 & !bits };
    }

    /// The chosen checks.
    pub fn iter(self) -> impl Iterator<Item = Check> {
        Check::ALL.iter().copied().filter(move |&c| self.contains(c))
    }
}

impl Default for CheckSet {
    fn default() -> Self {
        Self((1 << DEFAULT_COUNT) - 1)
    }
}

impl From<Check> for CheckSet {
    fn from(check: Check) -> Self {
        Self(1 << check as u32)
    }
}

/// A name in a list of checks that is no check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a check; choose from default, all, none, {all}", all = CheckSet::ALL.to_string().replace(',', ", "))]
pub struct UnknownCheck(pub String);

impl FromStr for CheckSet {
    type Err = UnknownCheck;

    /// Reads a list from left to right. One that is empty, or begins by taking
    /// a check away, starts from `default`.
    fn from_str(list: &str) -> Result<Self, UnknownCheck> {
        let mut items = list.split([',', ' ', '\t']).filter(|item| !item.is_empty()).peekable();
        let mut chosen = match items.peek() {
            Some(first) if !first.starts_with('-') => Self::NONE,
            _ => Self::default(),
        };
        for item in items {
            let name = item.trim_start_matches(['-', '+']).to_ascii_lowercase();
            let named = match name.as_str() {
                "default" => Self::default(),
                "all" => Self::ALL,
                "none" => Self::NONE,
                _ => match Check::ALL.iter().find(|check| check.name() == name) {
                    Some(&check) => check.into(),
                    None => return Err(UnknownCheck(name)),
                },
            };
            chosen.set(named, !item.starts_with('-'));
        }
        Ok(chosen)
    }
}

impl fmt::Display for CheckSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Check::name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(",")) }
    }
}
