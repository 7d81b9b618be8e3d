//! The lines with which a run ends.

use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};

use super::{Distinct, Summary};
use crate::finding::{Severity, UNCHECKED};
use crate::printable::printable;

/// "1 shader", "2 shaders", "2 processes".
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = match () {
        () if count == "1" => "",
        () if noun.ends_with('s') => "es",
        () => "s",
    };
    format!("{count} {noun}{ending}")
}

impl Summary {
    /// The summary with the escape sequences that colour it on a terminal.
    pub fn coloured_text(&self) -> String {
        fmt::from_fn(|f| self.write_text(f, true)).to_string()
    }

    fn write_text(&self, f: &mut Formatter<'_>, is_coloured: bool) -> fmt::Result {
        let paint = |style: Style, text: &str| match is_coloured {
            true => format!("{style}{text}{style:#}"),
            false => text.into(),
        };
        let label = |text| paint(Style::new().bold(), text);
        let is_gap = |distinct: &&Distinct| distinct.finding.id == UNCHECKED;
        let faults: Vec<_> = self.reported().filter(|distinct| !is_gap(distinct)).collect();
        // Silencing the warning does not make the shader checked.
        let unchecked: Vec<_> = self.findings.iter().filter(is_gap).collect();

        let counts = [Severity::Error, Severity::Warning, Severity::Info]
            .into_iter()
            .map(|severity| (severity, self.count(severity)))
            .filter(|&(_, count)| count != 0)
            .map(|(kind, count)| paint(kind.style(), &plural(count, kind.name())));
        let mut verdict: Vec<_> = counts.collect();
        if verdict.is_empty() && self.failure().is_none() {
            verdict.push(paint(AnsiColor::Green.on_default().bold(), "no findings"));
        }
        match self.findings.len() - self.reported().count() {
            0 => {}
            suppressed => verdict.push(format!("{suppressed} suppressed")),
        }
        if !verdict.is_empty() {
            writeln!(f, "{} {}", label("vksan:"), verdict.join(", "))?;
        }

        let most =
            faults.iter().chain(&unchecked).map(|distinct| distinct.occurrences).max().unwrap_or(0);
        let width = most.to_string().len() + 2;
        let row = |f: &mut Formatter<'_>, distinct: &Distinct| {
            let finding = &distinct.finding;
            write!(f, "{:>width$}x ", distinct.occurrences)?;
            if finding.id != UNCHECKED {
                write!(f, "{}: ", paint(finding.severity.style(), finding.severity.name()))?;
            }
            if let Some(place) = finding.place() {
                write!(f, "{}: ", printable(&place))?;
            }
            write!(f, "{}", printable(&finding.title))?;
            if finding.id == UNCHECKED && !finding.notes.is_empty() {
                write!(f, " ({})", printable(&finding.notes.join("; ")))?;
            } else if finding.place().is_none() && finding.severity == Severity::Error {
                write!(f, " [{}]", printable(&finding.id))?;
            } else if distinct.invocations > distinct.occurrences {
                write!(f, " ({} invocations)", distinct.invocations)?;
            }
            writeln!(f)
        };
        faults.into_iter().try_for_each(|distinct| row(f, distinct))?;

        if self.processes != 0 {
            writeln!(
                f,
                "{} {}, {} and {} in {}, for {}",
                label("checked:"),
                plural(self.checked.shaders, "shader"),
                plural(self.checked.sites, "site"),
                plural(self.checked.commands, "command"),
                plural(self.processes, "process"),
                if self.checks.is_empty() { "nothing".into() } else { self.checks.join(", ") }
            )?;
        }
        if !unchecked.is_empty() || !self.left_out.is_empty() {
            writeln!(f, "{}", label("not checked:"))?;
            self.left_out.iter().try_for_each(|what| writeln!(f, "  {}", printable(what)))?;
            unchecked.into_iter().try_for_each(|distinct| row(f, distinct))?;
        }
        Ok(())
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_text(f, false)
    }
}
