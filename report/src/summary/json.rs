//! The JSON report. Within a version, fields are only ever added.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Distinct, Summary};
use crate::finding::Finding;
use crate::journal::Checked;
use crate::printable::PrintableJson;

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
    findings: Items<'a>,
    sources: Vec<&'a str>,
}

/// Each is made as it is written, since there may be very many.
struct Items<'a> {
    findings: &'a [Distinct],
    /// Positions in `sources`. Findings in one file share its text, which is too long to compare each time.
    positions: HashMap<*const str, usize>,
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

impl Serialize for Items<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.findings.iter().map(|distinct| {
            let mut finding = distinct.finding.clone();
            let text = finding.source.as_mut().and_then(|source| source.file_text.take());
            Item {
                id_number: finding.id_number(),
                finding,
                occurrences: distinct.occurrences,
                invocations: distinct.invocations,
                suppressed: distinct.suppressed,
                source_text: text.map(|text| self.positions[&Arc::as_ptr(&text)]),
            }
        }))
    }
}

impl Summary {
    /// Writes the report as JSON, in the format of `docs/reports.md`.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        write_pretty(out, &self.document())
    }

    pub(super) fn document(&self) -> Document<'_> {
        let (mut sources, mut positions) = (Vec::new(), HashMap::new());
        let places = self.findings.iter().filter_map(|distinct| distinct.finding.source.as_ref());
        for text in places.filter_map(|source| source.file_text.as_ref()) {
            positions.entry(Arc::as_ptr(text)).or_insert_with(|| {
                sources.push(&**text);
                sources.len() - 1
            });
        }
        let findings = Items { findings: &self.findings, positions };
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

pub(super) fn write_pretty(out: &mut impl Write, document: &impl Serialize) -> io::Result<()> {
    PrintableJson::write_with(&mut *out, |json| serde_json::to_writer_pretty(json, document))?;
    writeln!(out)
}
