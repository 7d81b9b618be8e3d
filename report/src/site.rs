//! Decides which findings are repeats of one another.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use crate::finding::{Finding, UNCHECKED};

/// One kind of fault at one place, whatever its values and command. It is equal
/// in all processes of a run, but not between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site(u64);

impl Finding {
    /// What this finding shares with its repeats, and with no other.
    pub fn site(&self) -> Site {
        let mut hasher = Xxh3Default::new();
        (self.severity, &self.id, &self.title).hash(&mut hasher);
        self.shader.as_ref().map(|s| (&s.hash, &s.stage, &s.entry_point)).hash(&mut hasher);
        self.instruction.as_ref().map(|instruction| instruction.word_offset).hash(&mut hasher);
        self.source.as_ref().map(|s| (&s.file, s.line, s.column)).hash(&mut hasher);
        // Here the notes hold the reason, and one reason must not hide another.
        if self.id == UNCHECKED {
            self.notes.hash(&mut hasher);
        }
        Site(hasher.finish())
    }

    /// What this finding shares with all whose source text is the same: shader hash and file name.
    pub(crate) fn source_file(&self) -> Option<(Option<String>, String)> {
        let shader = self.shader.as_ref().map(|shader| shader.hash.clone());
        Some((shader, self.source.as_ref()?.file.clone()))
    }
}
