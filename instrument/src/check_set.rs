//! The names of the checks, and lists of them such as `default,-buffers`.

use std::fmt;
use std::str::FromStr;

use crate::CheckSet;
use crate::checks::Check;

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
        let defaults = Check::ALL.iter().filter(|check| check.is_default());
        Self(defaults.fold(0, |bits, &check| bits | Self::from(check).0))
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
