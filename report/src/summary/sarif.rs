//! The report as SARIF 2.1.0, within what code-scanning services take: every result has a file and
//! a line, suppressed findings are left out, and there are at most 25,000 results.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::json::write_pretty;
use super::{Distinct, Summary};
use crate::finding::{Finding, Severity};
use crate::printable::printable;
use crate::source_path;

/// GitHub refuses a run with more.
const MAX_RESULTS: usize = 25_000;

const NOT_IN_A_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

impl Summary {
    /// Writes the report as SARIF.
    pub fn write_sarif(&self, out: &mut impl Write) -> io::Result<()> {
        // A warning about no shader is about vksan's own work.
        let (about_code, about_run): (Vec<_>, Vec<_>) = self.reported().partition(|distinct| {
            distinct.finding.place().is_some() || distinct.finding.severity == Severity::Error
        });
        let notify = |level, text: &str| json!({"level": level, "message": message([text])});
        let mut notifications: Vec<_> =
            self.failure().map(|text| notify("error", text)).into_iter().collect();
        notifications.extend(
            self.left_out.iter().map(|what| notify("note", &format!("not checked: {what}"))),
        );
        notifications.extend(about_run.iter().map(|distinct| {
            json!({"level": level(&distinct.finding), "message": describe(&distinct.finding)})
        }));
        if about_code.len() > MAX_RESULTS {
            let rest = about_code.len() - MAX_RESULTS;
            notifications
                .push(notify("warning", &format!("{rest} more are in the JSON report only")));
        }

        let mut rules = Vec::new();
        let mut rule_indices = HashMap::new();
        let results = about_code.into_iter().take(MAX_RESULTS).map(|distinct| {
            let finding = &distinct.finding;
            let index = *rule_indices.entry(&finding.id).or_insert_with(|| {
                rules.push(rule(finding));
                rules.len() - 1
            });
            self.result(distinct, index)
        });
        let results: Value = results.collect();
        let mut run = json!({
            "tool": {"driver": {
                "name": "vksan",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": rules,
            }},
            "invocations": [{
                "executionSuccessful": self.failure().is_none(),
                "commandLine": printable(&self.command.join(" ")),
                "toolExecutionNotifications": notifications,
            }],
            "columnKind": "unicodeCodePoints",
        });
        // `json!` would copy them.
        run["results"] = results;
        let mut log = json!({
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
            "version": "2.1.0",
        });
        log["runs"] = Value::Array(vec![run]);
        write_pretty(out, &log)
    }

    fn result(&self, distinct: &Distinct, rule_index: usize) -> Value {
        let finding = &distinct.finding;
        let mut region = json!({"startLine": 1});
        let file = match (&finding.source, &finding.shader) {
            (Some(source), _) if !source.file.is_empty() => {
                region["startLine"] = source.line.max(1).into();
                if let Some(column) = source.column.filter(|&column| column != 0) {
                    region["startColumn"] = column.into();
                }
                if let Some(text) = &source.line_text {
                    region["snippet"] = json!({"text": text});
                }
                source.file.clone()
            }
            (_, Some(shader)) => format!("{}.spv", shader.hash),
            (_, None) => self.command.first().cloned().unwrap_or("program".into()),
        };
        let mut result = json!({
            "ruleId": finding.id,
            "ruleIndex": rule_index,
            "level": level(finding),
            "message": describe(finding),
            "occurrenceCount": distinct.occurrences,
            "locations": [{"physicalLocation": {
                "artifactLocation": {"uri": uri(&file, &self.folder)},
                "region": region,
            }}],
        });
        result["properties"] = json!({"invocations": distinct.invocations});
        result
    }
}

fn rule(finding: &Finding) -> Value {
    let help = match finding.id.starts_with("VUID-") {
        true => format!("The program breaks rule {} of the Vulkan specification.", finding.id),
        false => format!("vksan reports this as {}.", finding.id),
    };
    json!({
        "id": finding.id,
        "shortDescription": message([finding.title.as_str()]),
        "fullDescription": message([finding.title.as_str()]),
        "help": message([help.as_str()]),
        "defaultConfiguration": {"level": level(finding)},
    })
}

fn level(finding: &Finding) -> &'static str {
    if finding.severity == Severity::Info { "note" } else { finding.severity.name() }
}

fn describe(finding: &Finding) -> Value {
    let place = match &finding.source {
        Some(_) => finding.shader.as_ref().map(ToString::to_string),
        None => finding.place(),
    };
    let code = finding.instruction.as_ref().filter(|_| finding.source.is_none());
    let lines = [&finding.title].into_iter().chain(&finding.notes).chain(&place);
    message(lines.chain(code.map(|at| &at.disassembly)).map(String::as_str))
}

/// In a SARIF message, braces make placeholders and `[text](target)` makes a link.
fn message<'a>(lines: impl IntoIterator<Item = &'a str>) -> Value {
    let text = lines.into_iter().map(printable).collect::<Vec<_>>().join("\n");
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (")})
}

/// Relative where it can be, because services look for it in their own checkout.
fn uri(file: &str, folder: &Path) -> String {
    let path = source_path::portable(file, folder);
    let encode = |path| utf8_percent_encode(path, NOT_IN_A_PATH);
    match path.as_bytes() {
        [b'/', b'/', ..] if cfg!(windows) => format!("file:{}", encode(&path)),
        [b'/', ..] => format!("file://{}", encode(&path)),
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => {
            format!("file:///{}{}", &path[..2], encode(&path[2..]))
        }
        _ => encode(path.trim_start_matches("./")).to_string(),
    }
}

#[cfg(windows)]
#[test]
fn a_file_on_a_drive_or_a_server_has_a_uri() {
    let uri = |file| uri(file, Path::new(r"C:\game"));
    assert_eq!(uri(r"D:\a b\c.comp"), "file:///D:/a%20b/c.comp");
    assert_eq!(uri(r"\\server\share\c.comp"), "file://server/share/c.comp");
}
