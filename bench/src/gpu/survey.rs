//! All jobs on one driver under the three subjects, with or without indices.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;

use super::application::{Failure, Measurement};
use super::figures::{Shader, Three};
use super::job::Job;
use super::worker::{Conditions, Stack, Worker};

const SUBJECTS: Three<Stack> = [Stack::Native, Stack::Khronos, Stack::Vksan];

/// A job that all three subjects got through.
pub struct Pipeline<'a> {
    pub job: &'a Job,
    /// Each with the least time of its rounds.
    pub measurements: Three<Measurement>,
    pub shaders: Vec<Shader>,
}

/// Why a job is in no figure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Unsupported,
    FailsNatively,
    NoValidCommand,
    FailsUnderKhronos,
    FailsUnderVksan,
    Unpaired,
}

#[derive(Default)]
pub struct Survey<'a> {
    pub pipelines: Vec<Pipeline<'a>>,
    pub lost: Vec<(Loss, &'a Job, String)>,
    /// The jobs that core validation did not get through.
    pub unvalidated: Vec<&'a Job>,
}

impl<'a> Survey<'a> {
    pub fn take(jobs: &[&'a Job], conditions: Conditions, rounds: usize) -> Result<Self> {
        let mut survey = Self::default();
        let jobs = survey.with_valid_commands(jobs, conditions)?;
        let mut left = Vec::from_iter(jobs.into_iter().map(|job| (job, [None, None, None])));
        for round in 0..rounds {
            // New processes, in which no layer has seen these shaders. They take turns at each
            // job, so that a slow spell of the machine hits them alike.
            let mut workers = SUBJECTS.map(|stack| Worker::new(stack, conditions));
            for (job, mut best) in std::mem::take(&mut left) {
                let mut failures = [None, None, None];
                for at in (round..round + 3).map(|turn| turn % 3) {
                    // What fails natively says nothing of a layer.
                    if failures[0].is_none() {
                        match workers[at].measure(job, false)? {
                            Ok(new) => keep_faster(&mut best[at], new),
                            Err(Failure::Unsupported(why) | Failure::Failed(why)) => {
                                failures[at] = Some(why)
                            }
                        }
                    }
                }
                left.extend(failures.iter().all(Option::is_none).then_some((job, best)));
                let losses = [Loss::FailsNatively, Loss::FailsUnderKhronos, Loss::FailsUnderVksan];
                let losses = losses.into_iter().zip(failures);
                survey.lost.extend(losses.filter_map(|(loss, why)| Some((loss, job, why?))));
            }
        }
        for (job, best) in left {
            let measurements = best.map(|best| best.expect("there is at least one round"));
            match Shader::all(conditions.driver, &measurements) {
                Some(shaders) => survey.pipelines.push(Pipeline { job, measurements, shaders }),
                None => {
                    survey.lost.push((Loss::Unpaired, job, "a layer changes its stages".into()))
                }
            }
        }
        Ok(survey)
    }

    /// Tries the jobs under core validation, since an invalid command may get another form.
    fn with_valid_commands(
        &mut self,
        jobs: &[&'a Job],
        conditions: Conditions,
    ) -> Result<Vec<&'a Job>> {
        let (mut worker, mut valid) = (Worker::new(Stack::Core, conditions), vec![]);
        for &job in jobs {
            match worker.measure(job, false)?.map(|done| done.command_messages.into_iter().next()) {
                Ok(None) => valid.push(job),
                Ok(Some(id)) => self.lost.push((Loss::NoValidCommand, job, id)),
                Err(Failure::Unsupported(lack)) => self.lost.push((Loss::Unsupported, job, lack)),
                // Core validation may be what crashed. The native run will tell.
                Err(Failure::Failed(_)) => {
                    self.unvalidated.push(job);
                    valid.push(job);
                }
            }
        }
        Ok(valid)
    }

    /// Builds the pipelines once more, since capturing listings takes time, and writes
    /// `folder/NAME.SUBJECT.txt`.
    pub fn write_listings(&self, conditions: Conditions, folder: &Path) -> Result<()> {
        let indexed = if conditions.is_indexed { ".indexed" } else { "" };
        for stack in SUBJECTS {
            let mut worker = Worker::new(stack, conditions);
            for Pipeline { job, .. } in &self.pipelines {
                let mut text = String::new();
                match worker.measure(job, true)? {
                    Ok(Measurement { executables, .. }) => {
                        for one in executables {
                            writeln!(
                                text,
                                "# {}\n{:?}\n{}",
                                one.name, one.statistics, one.listing
                            )?;
                        }
                    }
                    Err(Failure::Unsupported(why) | Failure::Failed(why)) => text = why,
                }
                let file = folder.join(format!("{}{indexed}.{}.txt", job.name, stack.name()));
                fs::create_dir_all(file.parent().unwrap_or(folder))?;
                fs::write(file, text)?;
            }
        }
        Ok(())
    }
}

/// Disturbances only add time.
fn keep_faster(best: &mut Option<Measurement>, new: Measurement) {
    if best.as_ref().is_none_or(|best| new.seconds < best.seconds) {
        *best = Some(new);
    }
}
