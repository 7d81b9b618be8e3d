//! The outcome of a whole run, and its forms: text, JSON, SARIF and HTML.

mod collector;
mod html;
mod json;
mod sarif;
mod text;

use std::path::PathBuf;

pub use collector::{Collector, News};
pub use text::plural;

use crate::finding::{Finding, Severity, UNCHECKED};
use crate::journal::Checked;

/// The findings of one site.
#[derive(Clone, Debug)]
pub struct Distinct {
    /// The first of them.
    pub finding: Finding,
    /// How many there were: one for each command that hit the site.
    pub occurrences: u64,
    /// How many invocations hit the site, over all commands.
    pub invocations: u64,
    pub suppressed: bool,
}

/// What a run found, and what it looked at.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The program and its arguments.
    pub command: Vec<String>,
    /// The folder that the program started in.
    pub folder: PathBuf,
    /// The program's exit status, or 128 plus the signal that ended it.
    pub exit_status: i32,
    /// How many processes loaded the layer.
    pub processes: usize,
    /// The names of the checks that were on.
    pub checks: Vec<String>,
    pub checked: Checked,
    /// What the settings, or the program's own choices, left out.
    pub left_out: Vec<String>,
    /// Errors first, then in the order of their first occurrence.
    pub findings: Vec<Distinct>,
    /// Why findings that the user asked for may be missing.
    pub incomplete: Option<&'static str>,
}

impl Summary {
    /// The findings that are not suppressed.
    pub fn reported(&self) -> impl Iterator<Item = &Distinct> {
        self.findings.iter().filter(|distinct| !distinct.suppressed)
    }

    /// How many distinct findings of this severity were reported.
    pub fn count(&self, severity: Severity) -> usize {
        self.reported().filter(|distinct| distinct.finding.severity == severity).count()
    }

    /// Why the absence of findings would mean nothing, if that is so.
    pub fn failure(&self) -> Option<&'static str> {
        let passed_over = self.findings.iter().any(|distinct| distinct.finding.id == UNCHECKED);
        if self.incomplete.is_some() {
            self.incomplete
        } else if self.processes == 0 {
            Some("the program never loaded the layer, so nothing was checked")
        } else if self.checks.is_empty() {
            Some("every check is turned off, so nothing was checked")
        } else if self.checked.shaders == 0 && (passed_over || !self.left_out.is_empty()) {
            Some("no shader was checked")
        } else if self.checked.commands == 0 && passed_over {
            Some("no command ran with checks")
        } else {
            None
        }
    }
}
