//! Runs each test in a process of its own, so that a crash or a hang costs only that test.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::RwLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use vksan_runner::process::{self, has_time};
use vksan_runner::test_program::{self, Success};

use crate::environment::Environment;
use crate::results::{Case, ResultFile, Verdict};
use crate::selection::{self, is_for_hardware, is_risky};

/// With this the disguise ends a process whose device memory it cannot map a second time.
const CANNOT_DISGUISE: &str = "this profile needs a driver whose mappings are shared";

const TESTS_BETWEEN_NEWS: usize = 100;

pub struct Suite<'a> {
    pub environment: &'a Environment,
    pub file: &'a ResultFile,
    /// For one test.
    pub limit: Duration,
    /// No test runs past this.
    pub end: Instant,
    pub with_risky: bool,
}

impl Suite<'_> {
    /// Enters the tests whose name holds one of `filters`, or else all, as not reached.
    pub fn plan(&self, filters: &[String]) -> Result<()> {
        selection::check(&self.list(&[])?)?;
        let filters = Vec::from_iter(filters.iter().map(String::as_str));
        self.add(&filters, &BTreeMap::new())
    }

    /// Starts tests that are not risky, `jobs` at a time, until it is `pause`.
    pub fn run_safe(&self, jobs: usize, pause: Instant) -> Result<()> {
        let gpu = RwLock::new(());
        let work = || {
            self.take_each(false, pause, |test| {
                let shared = gpu.read().unwrap();
                let first = self.run(test)?;
                drop(shared);
                match first {
                    // A reset of the GPU hits every test that runs at that time.
                    Some(Verdict::Failed { output, .. })
                        if jobs > 1 && output.contains("DEVICE_LOST") =>
                    {
                        let _alone = gpu.write().unwrap();
                        self.run_alone(test, output).map(Some)
                    }
                    first => Ok(first),
                }
            })
        };
        thread::scope(|scope| {
            let workers = Vec::from_iter((0..jobs).map(|_| scope.spawn(work)));
            workers.into_iter().try_for_each(|worker| worker.join().unwrap())
        })
    }

    /// Runs the risky tests one by one. The file names each before it starts.
    pub fn run_risky(&self) -> Result<()> {
        self.take_each(true, self.end, |test| self.file.save().and_then(|()| self.run(test)))
    }

    fn take_each(
        &self,
        risky: bool,
        pause: Instant,
        run: impl Fn(&Case) -> Result<Option<Verdict>>,
    ) -> Result<()> {
        while has_time(pause)
            && let Some(test) = self.claim(risky)
        {
            self.record(&test, run(&test)?);
            self.file.save_if_stale()?;
        }
        Ok(())
    }

    fn claim(&self, risky: bool) -> Option<Case> {
        self.file.edit(|results| {
            let mut waiting = results.tests.iter_mut().filter(|t| t.verdict == Verdict::NotReached);
            let test = waiting.find(|test| is_risky(&test.name) == risky)?;
            test.verdict = Verdict::Running;
            Some(test.clone())
        })
    }

    /// A test without a verdict only stood for its reruns.
    fn record(&self, test: &Case, verdict: Option<Verdict>) {
        self.file.edit(|results| {
            let tests = &mut results.tests;
            let is_it = |other: &Case| other.name == test.name && other.variables == test.variables;
            let place = tests.iter().position(is_it).expect("it was claimed");
            let Some(verdict) = verdict else { return drop(tests.remove(place)) };
            if let Verdict::Failed { how, .. } = &verdict {
                println!("FAILED {} ({how})", test.title());
            }
            tests[place].verdict = verdict;
            let has_run = |test: &&Case| {
                !matches!(test.verdict, Verdict::LeftOut | Verdict::NotReached | Verdict::Running)
            };
            let (done, all) = (tests.iter().filter(has_run).count(), tests.len());
            if done > 0 && done.is_multiple_of(TESTS_BETWEEN_NEWS) {
                println!("{done} of {all} tests after {} s", results.start.elapsed().as_secs());
            }
        })
    }

    fn command(&self) -> Command {
        self.environment.command(self.environment.path("bin/vksan-tests"))
    }

    fn list(&self, arguments: &[&str]) -> Result<Vec<String>> {
        test_program::list(&mut self.command(), arguments)
    }

    fn add(&self, arguments: &[&str], variables: &BTreeMap<String, String>) -> Result<()> {
        let mut names = self.list(arguments)?;
        ensure!(!names.is_empty(), "no test's name holds {}", arguments.join(" or "));
        selection::interleave(&mut names);
        self.file.edit(|results| {
            for name in names {
                if !results.tests.iter().any(|t| t.name == name && t.variables == *variables) {
                    let verdict = selection::first_verdict(&name, self.with_risky);
                    results.tests.push(Case { name, variables: variables.clone(), verdict });
                }
            }
        });
        Ok(())
    }

    /// `None` if the test only names others to run again, which are then entered.
    fn run(&self, test: &Case) -> Result<Option<Verdict>> {
        let mut command = self.command();
        test_program::choose(&mut command, &test.name, &test.variables);
        command.args(is_for_hardware(&test.name).then_some("--include-ignored"));
        let ended = process::run(&mut command, self.limit, self.end)?;
        let mut reruns = test_program::reruns(&ended.output).peekable();
        let has_reruns = reruns.peek().is_some();
        for (mut variables, arguments) in reruns {
            variables.extend(test.variables.clone());
            self.add(&arguments, &variables)?;
        }
        let verdict = match Verdict::of_trouble(&ended) {
            Some(_) if ended.output.contains(CANNOT_DISGUISE) => {
                Verdict::Skipped(CANNOT_DISGUISE.into())
            }
            trouble => trouble.unwrap_or_else(|| judge(&ended.output)),
        };
        Ok(Some(verdict).filter(|verdict| !has_reruns || *verdict != Verdict::Passed))
    }

    /// Gives a second chance to a test that lost its device, with the `output` of the first.
    fn run_alone(&self, test: &Case, output: String) -> Result<Verdict> {
        Ok(match self.run(test)? {
            Some(Verdict::Passed) => Verdict::PassedAlone { output },
            Some(failed @ Verdict::Failed { .. }) => failed,
            _ => Verdict::Failed { how: "the device was lost".into(), output },
        })
    }
}

/// For a test whose process exited with success.
fn judge(output: &str) -> Verdict {
    match Success::of(output) {
        Success::Passed => Verdict::Passed,
        Success::Skipped(why) => Verdict::Skipped(why),
        Success::ExitedEarly => {
            Verdict::Failed { how: "it exited before its end".into(), output: output.into() }
        }
    }
}
