//! Merges the journal's entries, from all processes, into one finding for each site.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::{Distinct, Summary};
use crate::finding::{Finding, Severity};
use crate::journal::{Entry, Reader, Tally};
use crate::site::Site;

/// A finding that is worth printing.
pub struct News {
    pub finding: Box<Finding>,
    /// The site has reached its limit, so this is the last.
    pub last: bool,
}

/// A summary in the making.
#[derive(Default)]
pub struct Collector {
    repeat_limit: Option<u32>,
    processes: HashSet<u32>,
    checks: Vec<String>,
    left_out: BTreeSet<String>,
    findings: Vec<Distinct>,
    /// Processes may differ in what they suppress, so that is part of the key.
    positions: HashMap<(Site, bool), usize>,
    tallies: Vec<(usize, Tally)>,
    /// The text of source files, by shader hash and name.
    files: HashMap<(Option<String>, String), Arc<str>>,
}

impl Collector {
    /// `repeat_limit` is how many findings of one site are news.
    pub fn new(repeat_limit: Option<u32>) -> Self {
        Self { repeat_limit, ..Self::default() }
    }

    /// Takes in one entry.
    pub fn add(&mut self, entry: Entry) -> Option<News> {
        match entry {
            Entry::Loaded { process, scope, .. } => {
                self.processes.insert(process);
                self.left_out.extend(scope.left_out);
                for check in scope.checks {
                    if !self.checks.contains(&check) {
                        self.checks.push(check);
                    }
                }
                None
            }
            Entry::LeftOut { what } => {
                self.left_out.insert(what);
                None
            }
            Entry::Repeats { site, suppressed, tally } => {
                self.tallies.push((*self.positions.get(&(site, suppressed))?, tally));
                None
            }
            Entry::Found { finding, suppressed } => self.add_finding(finding, suppressed),
        }
    }

    fn add_finding(&mut self, mut finding: Box<Finding>, suppressed: bool) -> Option<News> {
        if let Some(file) = finding.source_file()
            && let Some(source) = &mut finding.source
        {
            source.file_text = match source.file_text.take() {
                Some(text) => Some(self.files.entry(file).or_insert(text).clone()),
                None => self.files.get(&file).cloned(),
            };
        }
        let position = *self.positions.entry((finding.site(), suppressed)).or_insert_with(|| {
            let finding = (*finding).clone();
            self.findings.push(Distinct { finding, occurrences: 0, invocations: 0, suppressed });
            self.findings.len() - 1
        });
        let distinct = &mut self.findings[position];
        distinct.occurrences += 1;
        distinct.invocations = distinct.invocations.saturating_add(finding.count);

        let repeat = distinct.occurrences > 1;
        // Each Vulkan instance gives the same warnings about its settings and device.
        let said_before =
            repeat && finding.severity != Severity::Error && distinct.finding == *finding;
        let limit = self.repeat_limit.map_or(u64::MAX, u64::from);
        let last = repeat && distinct.occurrences == limit;
        (!suppressed && !said_before && distinct.occurrences <= limit)
            .then_some(News { finding, last })
    }

    /// The summary of everything taken in, with the journal's counters. The fields that describe
    /// the program are the caller's to fill in.
    pub fn finish(mut self, journal: &Reader) -> Summary {
        for (position, tally) in self.tallies {
            let [occurrences, invocations] = journal.tally(tally);
            let distinct = &mut self.findings[position];
            distinct.occurrences += occurrences;
            distinct.invocations = distinct.invocations.saturating_add(invocations);
        }
        self.findings.sort_by_key(|distinct| Reverse(distinct.finding.severity));
        Summary {
            processes: self.processes.len(),
            checks: self.checks,
            checked: journal.checked(),
            left_out: self.left_out.into_iter().collect(),
            findings: self.findings,
            incomplete: (!journal.is_intact()).then_some(
                "some findings were lost, because a process could not write to the temporary folder",
            ),
            ..Summary::default()
        }
    }
}
