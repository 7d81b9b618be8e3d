//! Takes the trials of one kind of work: each in a process of its own, the subjects in turn.

use std::collections::BTreeMap;
use std::env;
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};

use crate::kinds::Kind;
use crate::trial::{Sample, Subject, Trial};

/// A subject that failed in any round has no times.
#[derive(Default)]
pub struct Outcome {
    pub seconds: BTreeMap<Subject, Vec<f64>>,
    pub failures: BTreeMap<Subject, Error>,
}

pub fn take(
    kind: &Kind,
    subjects: &[Subject],
    rounds: u32,
    trial: impl Fn(Subject) -> Trial,
) -> Outcome {
    let mut subjects = subjects.to_vec();
    subjects.retain(|&subject| kind.with_peer || subject != Subject::Khronos);
    let mut outcome = Outcome::default();
    let mut first = None;
    for round in 0..rounds as usize {
        // Each round starts with another subject, so that none always follows the same one.
        for &subject in subjects.iter().cycle().skip(round).take(subjects.len()) {
            if outcome.failures.contains_key(&subject) {
                continue;
            }
            let seconds = in_own_process(kind, &trial(subject)).and_then(|sample| {
                let (other, result) = *first.get_or_insert((subject, sample.result));
                ensure!(sample.result == result, "the result differs from {}", other.name());
                Ok(sample.seconds)
            });
            match seconds {
                Ok(seconds) => outcome.seconds.entry(subject).or_default().push(seconds),
                Err(error) => {
                    outcome.seconds.remove(&subject);
                    outcome.failures.insert(subject, error);
                }
            }
        }
    }
    outcome
}

pub fn in_own_process(kind: &Kind, trial: &Trial) -> Result<Sample> {
    let &Trial { subject, optimised, checks, .. } = trial;
    let mut command = Command::new(env::current_exe()?);
    command.args([kind.name, "--here", "--under", subject.name()]);
    command.args(optimised.then_some("--optimised"));
    command.args(checks.map(|checks| format!("--checks={checks}")));
    if kind.keeps_heap {
        command
            .env("MALLOC_TRIM_THRESHOLD_", "2000000000")
            .env("MALLOC_MMAP_THRESHOLD_", "32000000");
    }
    if kind.cold {
        command.env("MESA_SHADER_CACHE_DISABLE", "true").env("__GL_SHADER_DISK_CACHE", "0");
    }
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "{}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    // A layer may have printed before it.
    let printed = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(printed.lines().last().unwrap_or("")).context("it printed no sample")
}
