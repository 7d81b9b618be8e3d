//! The JSON report. Within a version, fields are only ever added.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::Summary;
use crate::finding::Finding;
use crate::journal::Checked;
use crate::printable::printable_json;

const VERSION: u32 = 1;

#[derive(Serialize)]
pub(super) struct Document<'a> {
    format: &'static str,
    version: u32,
    vksan_version: &'static str,
    command: &'a [String],
    exit_status: i32,
    failure: Option<&'static str>,
    processes: usize,
    checks: &'a [String],
    checked: Checked,
    left_out: &'a [String],
    findings: Vec<Item>,
    sources: Vec<Arc<str>>,
}

#[derive(Serialize)]
struct Item {
    #[serde(flatten)]
    finding: Finding,
    id_number: i32,
    occurrences: u64,
    invocations: u64,
    suppressed: bool,
    /// A position in `sources`.
    source_text: Option<usize>,
}

impl Summary {
    /// The report as JSON, in the format of `docs/reports.md`.
    pub fn json(&self) -> String {
        pretty(&self.document())
    }

    pub(super) fn document(&self) -> Document<'_> {
        let mut sources = Vec::new();
        // Findings in one file share its text, which is too long to compare each time.
        let mut positions = HashMap::new();
        let items = self.findings.iter().map(|distinct| {
            let mut finding = distinct.finding.clone();
            let text = finding.source.as_mut().and_then(|source| source.file_text.take());
            let source_text = text.map(|text| {
                *positions.entry(Arc::as_ptr(&text)).or_insert_with(|| {
                    sources.push(text);
                    sources.len() - 1
                })
            });
            Item {
                id_number: finding.id_number(),
                finding,
                occurrences: distinct.occurrences,
                invocations: distinct.invocations,
                suppressed: distinct.suppressed,
                source_text,
            }
        });
        let findings = items.collect();
        Document {
            format: "vksan-report",
            version: VERSION,
            vksan_version: env!("CARGO_PKG_VERSION"),
            command: &self.command,
            exit_status: self.exit_status,
            failure: self.failure(),
            processes: self.processes,
            checks: &self.checks,
            checked: self.checked,
            left_out: &self.left_out,
            findings,
            sources,
        }
    }
}

pub(super) fn pretty(document: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(document).expect("every key is a string");
    printable_json(&json).into_owned() + "\n"
}
