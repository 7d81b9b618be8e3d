//! Takes the trials of one kind of work: each in a process of its own, the subjects side by side.
//!
//! Every trial of a kind must compute the same bytes.

use std::collections::BTreeMap;
use std::env;
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use tempfile::NamedTempFile;

use crate::kinds::Kind;
use crate::memory::METER;
use crate::trial::{Sample, Subject, Trial};
use crate::turns;

/// The driver for the kinds on which the Khronos layer crashes the pinned one.
const OLDER_DRIVER: &str = "OLDER_DRIVER_FILES";

/// A subject has a sample from each round, or else a failure.
#[derive(Default)]
pub struct Outcome {
    pub samples: BTreeMap<Subject, Vec<Sample>>,
    pub failures: BTreeMap<Subject, Error>,
    pub rounds: usize,
}

impl Outcome {
    /// The times of each round, for each of [`Subject::ALL`].
    pub fn seconds(&self) -> [Option<Vec<f64>>; 3] {
        let seconds = |samples: &Vec<Sample>| samples.iter().map(|sample| sample.seconds).collect();
        Subject::ALL.map(|subject| self.samples.get(&subject).map(seconds))
    }

    /// Takes `trial` under each of `subjects`.
    pub fn add_round(&mut self, kind: &Kind, subjects: &[Subject], trial: Trial) {
        // Each round starts with another subject, so that none always follows the same one.
        let in_order = subjects.iter().copied().cycle().skip(self.rounds).take(subjects.len());
        let trials = in_order
            .filter(|&subject| subject != Subject::Khronos || kind.with_peer)
            .filter(|subject| !self.failures.contains_key(subject))
            .map(|subject| Trial { subject, ..trial });
        let trials = Vec::from_iter(trials);
        for (Trial { subject, .. }, sample) in trials.iter().copied().zip(take(kind, &trials)) {
            let sample = sample.and_then(|sample| {
                if let Some((other, earlier)) = self.samples.first_key_value() {
                    let other = other.name();
                    ensure!(sample.result == earlier[0].result, "the result differs from {other}");
                }
                Ok(sample)
            });
            match sample {
                Ok(sample) => self.samples.entry(subject).or_default().push(sample),
                Err(error) => {
                    self.samples.remove(&subject);
                    self.failures.insert(subject, error);
                }
            }
        }
        self.rounds += 1;
    }

    /// Prints the failures, and says whether there were any.
    pub fn complain(&self, kind: &Kind) -> bool {
        for (subject, error) in &self.failures {
            eprintln!("error: {} under {}: {error:#}", kind.name, subject.name());
        }
        !self.failures.is_empty()
    }

    /// With these times for [`Subject::ALL`].
    #[cfg(test)]
    pub fn of(times: [&[f64]; 3]) -> Self {
        let sample = |&seconds| Sample { seconds, result: 0, memory: None };
        let timed = Subject::ALL.into_iter().zip(times).filter(|(_, times)| !times.is_empty());
        let samples = timed.map(|(subject, times)| (subject, times.iter().map(sample).collect()));
        Self { samples: samples.collect(), rounds: times[0].len(), ..Self::default() }
    }
}

/// Takes `trials` side by side.
pub fn take(kind: &Kind, trials: &[Trial]) -> Vec<Result<Sample>> {
    let meter = || NamedTempFile::new().expect("cannot make a temporary file");
    let meters = Vec::from_iter(trials.iter().map(|trial| trial.is_metered.then(meter)));
    let commands = trials.iter().zip(&meters).map(|(trial, meter)| command(kind, trial, meter));
    let sample = |line: String| serde_json::from_str(&line).context("it printed no sample");
    turns::run(commands).into_iter().map(|line| line.and_then(sample)).collect()
}

fn command(kind: &Kind, trial: &Trial, meter: &Option<NamedTempFile>) -> Command {
    let mut command = Command::new(env::current_exe().expect("cannot find the benchmark itself"));
    command.args([kind.name, "--here", "--under", trial.subject.name()]);
    command.args(trial.optimised.then_some("--optimised"));
    command.args(trial.is_tenth.then_some("--tenth"));
    command.args(trial.checks.map(|checks| format!("--checks={checks}")));
    command.envs(meter.as_ref().map(|file| (METER, file.path())));
    if trial.is_metered {
        // With threads, timing decides how many scenes of some megabytes lavapipe keeps.
        command.env("LP_NUM_THREADS", "0");
    } else if kind.keeps_heap {
        command
            .env("MALLOC_TRIM_THRESHOLD_", "2000000000")
            .env("MALLOC_MMAP_THRESHOLD_", "32000000");
    }
    if kind.cold {
        command.env("MESA_SHADER_CACHE_DISABLE", "true").env("__GL_SHADER_DISK_CACHE", "0");
    }
    if kind.needs_older_driver {
        command.envs(env::var_os(OLDER_DRIVER).map(|files| ("VK_DRIVER_FILES", files)));
    }
    command
}
