//! The text of the result file, in Markdown.

use std::collections::BTreeMap;
use std::{env, fs, thread};

use vksan_runner::process;

use crate::device;
use crate::results::{Case, Results, Verdict};

/// Bytes that are kept from each end of a failure's output.
const KEPT_OUTPUT: usize = 3000;

const UNFINISHED: &str = "The run had not ended when this was written. If it is over, it was \
    killed or the machine went down: see what was running.";

/// In the order of the file.
const HEADINGS: [&str; 7] = [
    "failed",
    "passed only alone",
    "running",
    "not reached",
    "left out as risky",
    "skipped",
    "passed",
];

fn heading(verdict: &Verdict) -> &'static str {
    HEADINGS[match verdict {
        Verdict::Failed { .. } => 0,
        Verdict::PassedAlone { .. } => 1,
        Verdict::Running => 2,
        Verdict::NotReached => 3,
        Verdict::LeftOut => 4,
        Verdict::Skipped(_) => 5,
        Verdict::Passed => 6,
    }]
}

/// Those under each heading that has any.
fn groups<'a>(
    cases: impl Iterator<Item = &'a Case> + Clone,
) -> impl Iterator<Item = (&'static str, Vec<&'a Case>)> {
    let under = move |h| (h, Vec::from_iter(cases.clone().filter(|c| heading(&c.verdict) == h)));
    HEADINGS.into_iter().map(under).filter(|(_, cases)| !cases.is_empty())
}

/// A line for the tests, one for their reruns, and one for the benchmark.
pub fn counts(results: &Results) -> String {
    let (first, again) = results.tests.iter().partition(|test| test.variables.is_empty());
    let parts: [(_, Vec<_>); 3] =
        [("Tests", first), ("Reruns", again), ("Kinds of work", results.kinds.iter().collect())];
    let line = |(part, cases): (_, Vec<_>)| {
        let counts = groups(cases.into_iter()).map(|(h, cases)| format!("{} {h}", cases.len()));
        format!("- {part}: {}\n", Vec::from_iter(counts).join(", "))
    };
    parts.into_iter().filter(|(_, cases)| !cases.is_empty()).map(line).collect()
}

pub fn document(results: &Results) -> String {
    let ending = results.ending.as_deref().unwrap_or(UNFINISHED);
    let mut text = format!("# vksan's tests and benchmark\n\n{ending}\n\n{}", counts(results));
    if let Some((devices, chosen)) = &results.devices {
        text += &format!("- Device: {}\n", devices[*chosen]);
    }
    text += &machine(results);
    text += &format!("- Bundle: {}\n", results.versions.lines().next().unwrap_or_default());
    if !results.table.is_empty() {
        text += &format!("\n## Benchmark\n\n{}\n", results.table.join("\n"));
    }
    for (heading, cases) in groups(results.kinds.iter().chain(&results.tests)) {
        text += &format!("\n## What {}\n\n{}", verb(heading), section(&cases));
    }
    if let Some((devices, chosen)) = &results.devices {
        text += &format!("\n## Devices\n\n{}\n", device::list(devices));
        text += &block(&devices[*chosen].details);
    }
    text + "\n## Versions\n\n" + &block(&results.versions)
}

fn verb(heading: &str) -> String {
    let is_active = heading.starts_with("passed") || heading == "failed";
    format!("{}{heading}", if is_active { "" } else { "was " })
}

fn section(cases: &[&Case]) -> String {
    let mut text = String::new();
    let mut lists = BTreeMap::<&str, Vec<String>>::new();
    for case in cases {
        let (how, output) = match &case.verdict {
            Verdict::Failed { how, output } => (how.as_str(), output),
            Verdict::PassedAlone { output } => ("it lost its device beside other tests", output),
            other => {
                let why = if let Verdict::Skipped(why) = other { why } else { "" };
                lists.entry(why).or_default().push(format!("- {}\n", case.title()));
                continue;
            }
        };
        text += &format!("### {}\n\n{how}\n\n{}\n", case.title(), block(&clip(output)));
    }
    for (why, mut titles) in lists {
        titles.sort();
        if !why.is_empty() {
            text += &format!("### {why}\n\n");
        }
        text += &(titles.concat() + "\n");
    }
    text.trim_end().to_owned() + "\n"
}

fn machine(results: &Results) -> String {
    let field = |file, start| {
        let text = fs::read_to_string(file).unwrap_or_default();
        let value = text.lines().find_map(|line| line.strip_prefix(start)).unwrap_or("unknown");
        value.trim_matches(['\t', ' ', ':', '"']).to_owned()
    };
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get());
    let processor =
        process::processor_time().map(|time| format!(", {time:.0} s of processor time"));
    let options = env::args_os().skip(1).map(|word| format!(" {}", word.display()));
    format!(
        "- Machine: {cores} cores of {}; {}; kernel {}\n- Time: {} s{}\n- Command: `./run{}`\n",
        field("/proc/cpuinfo", "model name"),
        field("/etc/os-release", "PRETTY_NAME="),
        field("/proc/sys/kernel/osrelease", ""),
        results.start.elapsed().as_secs(),
        processor.unwrap_or_default(),
        String::from_iter(options.filter(|word| !word.starts_with(" --bundle="))),
    )
}

fn block(text: &str) -> String {
    format!("````\n{}\n````\n", text.trim())
}

fn clip(output: &str) -> String {
    let head = output.floor_char_boundary(KEPT_OUTPUT);
    let tail = output.ceil_char_boundary(output.len().saturating_sub(KEPT_OUTPUT));
    if tail <= head {
        return output.into();
    }
    format!("{}\n[{} bytes left out]\n{}", &output[..head], tail - head, &output[tail..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_output_keeps_both_ends() {
        let clipped = clip(&format!("first{}last!", "é".repeat(10_000)));
        assert!(clipped.starts_with("firsté") && clipped.ends_with("élast!"));
        assert!(clipped.contains("é\n[14012 bytes left out]\né"));
        assert_eq!(clip("short"), "short");
    }
}
