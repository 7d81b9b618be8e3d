//! Everything between a finding and the outside: filters, limits, and where it goes.
//!
//! No lock is held while an application's callback runs. A failed write to a terminal or log is
//! ignored, because the application must run on.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::debugger;
use crate::finding::{Finding, PRINTF, SETTINGS, Severity, id_number};
use crate::journal::{self, Checked, Entry, Provisional, Scope, Tally};
use crate::printable::printable_lines;
use crate::site::Site;
use crate::suppressions::Suppressions;

/// Printed lines are written in pieces of about this many bytes.
const PRINTED_CHUNK: usize = 1 << 16;

/// Where findings are written, besides the application's callbacks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Log {
    /// Standard error, for findings that no callback listened to.
    #[default]
    Fallback,
    Nowhere,
    Stderr,
    Stdout,
    /// The end of a file.
    File(PathBuf),
}

/// What a [`Reporter`] does. The default reports everything, without limits.
#[derive(Clone, Debug, Default)]
pub struct ReporterOptions {
    pub muted_severities: Vec<Severity>,
    /// The numbers of the ids that are not reported.
    pub muted_ids: Vec<i32>,
    pub suppressions: Arc<Suppressions>,
    /// How many findings of one site are written out.
    pub log_limit: Option<u32>,
    /// How many findings of one site the callbacks get.
    pub callback_limit: Option<u32>,
    pub log: Log,
    /// Also write to the debugger's output window, on Windows.
    pub debugger_output: bool,
    pub printf_to_stdout: bool,
    pub abort_on_error: bool,
    pub break_on_error: bool,
    /// The journal of the `vksan run` that started this process.
    pub journal: Option<PathBuf>,
    /// What the journal is told of the settings.
    pub scope: Scope,
}

impl ReporterOptions {
    fn mutes(&self, id: &str, severity: Severity) -> bool {
        // Khronos users bring `report_flags = error`, which must not hide their mistyped keys.
        let by_severity = id != SETTINGS && self.muted_severities.contains(&severity);
        by_severity || self.muted_ids.contains(&id_number(id))
    }

    /// Whether a filter or a suppression keeps `finding` from being reported.
    pub fn suppresses(&self, finding: &Finding) -> bool {
        finding.ids().any(|id| self.mutes(&id, finding.severity))
            || finding.khronos_id().is_some_and(|id| self.muted_ids.contains(&id_number(id)))
            || self.suppressions.silence(finding)
    }
}

/// A finding that the journal and the log file have, and that is still to be [announced](Reporter::announce).
#[derive(Clone, Copy)]
pub struct Recorded {
    /// Its number among the findings of its site.
    occurrence: u64,
    journalled: bool,
}

impl Recorded {
    fn is_within(self, limit: Option<u32>) -> bool {
        limit.is_none_or(|limit| self.occurrence <= limit.into())
    }
}

struct SiteState {
    suppressed: bool,
    occurrences: u64,
    tally: Option<Tally>,
}

#[derive(Default)]
struct Seen {
    sites: HashMap<Site, SiteState>,
    /// The files whose text the journal has, by shader hash and name.
    files: HashSet<(Option<String>, String)>,
    left_out: HashSet<&'static str>,
}

/// Delivers the findings and printed lines of one Vulkan instance.
pub struct Reporter {
    options: ReporterOptions,
    journal: Option<journal::Writer>,
    log_file: Option<File>,
    wants_printf: bool,
    seen: Mutex<Seen>,
    printed: Mutex<Vec<u8>>,
}

impl Reporter {
    /// Opens the journal and the log. If either fails, a warning says so, and findings go to
    /// standard error in its place.
    pub fn new(options: ReporterOptions) -> Self {
        let mut reporter = Self {
            options,
            journal: None,
            log_file: None,
            wants_printf: false,
            seen: Mutex::default(),
            printed: Mutex::default(),
        };
        reporter.wants_printf = reporter.wants(PRINTF, Severity::Info);
        let mut failures = Vec::new();
        if let Some(folder) = &reporter.options.journal {
            match journal::Writer::open(folder, reporter.options.scope.clone()) {
                Ok(journal) => reporter.journal = Some(journal),
                Err(error) => failures.push(format!("cannot report to `vksan run`: {error}")),
            }
        }
        if let Log::File(path) = &reporter.options.log {
            match File::options().create(true).append(true).open(path) {
                Ok(file) => reporter.log_file = Some(file),
                Err(error) => {
                    failures.push(format!("cannot open the log {}: {error}", path.display()));
                    reporter.options.log = Log::Stderr;
                }
            }
        }
        for failure in failures {
            reporter.report(&Finding::warning(SETTINGS, failure), &mut |_, _| false);
        }
        reporter
    }

    /// Whether findings of this kind pass the filters, and so are worth putting together.
    pub fn wants(&self, id: &str, severity: Severity) -> bool {
        !self.options.mutes(id, severity)
    }

    /// Adds to the totals that `vksan run` shows.
    pub fn checked(&self, checked: Checked) {
        if let Some(journal) = &self.journal {
            journal.add(checked);
        }
    }

    /// Lists `what` under "not checked" in `vksan run`'s summary and reports. It is for what the
    /// program has every right to do, so there is no warning.
    pub fn leave_out(&self, what: &'static str) {
        if let Some(journal) = &self.journal
            && self.seen.lock().left_out.insert(what)
        {
            let _ = journal.append(&Entry::LeftOut { what: what.into() });
        }
    }

    /// Whether `vksan run` is reading what this records.
    pub fn has_journal(&self) -> bool {
        self.journal.is_some()
    }

    /// Leaves `vksan run` findings that hold only if this process ends without dropping the result.
    /// They are written again whenever one changes, so those of one site are merged.
    pub fn provisional(&self, findings: Vec<Finding>) -> Option<Provisional> {
        let journal = self.journal.as_ref().filter(|_| !findings.is_empty())?;
        let (mut merged, mut places) = (Vec::<Finding>::new(), HashMap::new());
        for finding in findings {
            let place = *places.entry(finding.site()).or_insert(merged.len());
            match merged.get_mut(place) {
                Some(first) => first.count += finding.count,
                None => merged.push(finding),
            }
        }
        let entries = merged.into_iter().map(|finding| Entry::Found {
            suppressed: self.options.suppresses(&finding),
            finding: finding.into(),
        });
        journal.add_provisional(&entries.collect::<Vec<_>>()).ok()
    }

    /// Records a finding and announces it.
    pub fn report(&self, finding: &Finding, callbacks: &mut dyn FnMut(&Finding, &str) -> bool) {
        if let Some(recorded) = self.record(finding) {
            self.announce(finding, recorded, callbacks);
        }
    }

    /// Writes a finding to where it outlasts the process. Any thread may, since no code of the
    /// application runs. `None` if it is suppressed.
    pub fn record(&self, finding: &Finding) -> Option<Recorded> {
        let recorded = self.count(finding)?;
        if let Some(mut file) = self.log_file.as_ref()
            && recorded.is_within(self.options.log_limit)
        {
            let _ = file.write_all((self.for_log(finding.text(), recorded) + "\n\n").as_bytes());
        }
        Some(recorded)
    }

    /// Does the rest, which may end the process. `callbacks` gets the finding with its text, and
    /// returns whether any callback of the application listened.
    pub fn announce(
        &self,
        finding: &Finding,
        recorded: Recorded,
        callbacks: &mut dyn FnMut(&Finding, &str) -> bool,
    ) {
        let for_callbacks = recorded.is_within(self.options.callback_limit);
        let for_log = recorded.is_within(self.options.log_limit);
        if for_callbacks || for_log {
            self.flush();
            let text = finding.text();
            let listened = for_callbacks && callbacks(finding, &text);
            if for_log {
                self.log(self.for_log(text, recorded), listened, recorded.journalled);
            }
        }
        if finding.severity == Severity::Error {
            if self.options.break_on_error {
                debugger::stop();
            }
            if self.options.abort_on_error {
                std::process::abort();
            }
        }
    }

    /// Counts a finding, and gives it to the journal. `None` if it is suppressed.
    fn count(&self, finding: &Finding) -> Option<Recorded> {
        let site = finding.site();
        let Seen { sites, files, .. } = &mut *self.seen.lock();
        let state = sites.entry(site).or_insert_with(|| SiteState {
            suppressed: self.options.suppresses(finding),
            occurrences: 0,
            tally: None,
        });
        state.occurrences += 1;
        let journalled = self.journal.as_ref().is_some_and(|journal| {
            let limit = if state.suppressed { Some(1) } else { self.options.log_limit };
            if limit.is_some_and(|limit| state.occurrences == u64::from(limit) + 1) {
                state.tally = journal.start_tally(site, state.suppressed);
            }
            if let Some(tally) = state.tally {
                journal.count(tally, finding.count);
                return true;
            }
            let mut finding = Box::new(finding.clone());
            if let Some(file) = finding.source_file()
                && let Some(source) = &mut finding.source
                && source.file_text.is_some()
                && !files.insert(file)
            {
                source.file_text = None;
            }
            journal.append(&Entry::Found { finding, suppressed: state.suppressed }).is_ok()
        });
        (!state.suppressed).then_some(Recorded { occurrence: state.occurrences, journalled })
    }

    fn for_log(&self, mut text: String, Recorded { occurrence, .. }: Recorded) -> String {
        if self.options.log_limit.map(u64::from) == Some(occurrence) && occurrence > 1 {
            text += "\n   = further repeats are not printed (see the setting repeat_limit)";
        }
        text
    }

    fn log(&self, mut text: String, listened: bool, journalled: bool) {
        if self.options.debugger_output {
            debugger::show(&text);
        }
        text += "\n\n";
        let _ = match self.options.log {
            // `vksan run` prints what is in its journal.
            _ if journalled => Ok(()),
            // It would have printed this too, whatever the settings.
            _ if self.options.journal.is_some() => io::stderr().write_all(text.as_bytes()),
            Log::File(_) | Log::Nowhere => Ok(()),
            Log::Fallback if listened => Ok(()),
            Log::Stdout => io::stdout().write_all(text.as_bytes()),
            _ => io::stderr().write_all(text.as_bytes()),
        };
    }

    /// Delivers a line that a shader printed: to `callbacks`, which returns whether anyone
    /// listened, or else to standard output. Call [`Reporter::flush`] after the last.
    pub fn print(&self, line: &str, callbacks: &mut dyn FnMut(&str) -> bool) {
        if !self.wants_printf || (!self.options.printf_to_stdout && callbacks(line)) {
            return;
        }
        let mut printed = self.printed.lock();
        printed.extend(printable_lines(line.strip_suffix('\n').unwrap_or(line)).as_bytes());
        printed.push(b'\n');
        if printed.len() >= PRINTED_CHUNK {
            write_out(&mut printed);
        }
    }

    /// Writes out the printed lines that are still held back.
    pub fn flush(&self) {
        write_out(&mut self.printed.lock());
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Standard output passes on whole lines at once, so nothing stays in its buffer.
fn write_out(lines: &mut Vec<u8>) {
    if !lines.is_empty() {
        let _ = io::stdout().write_all(lines);
        lines.clear();
    }
}
