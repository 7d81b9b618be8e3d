//! Runs the tests on one target, each in a process of its own, and counts what became of them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Result, ensure};
use vksan_runner::process;
use vksan_runner::test_program::{self, Success, Variables};

use super::exceptions;
use super::target::Program;

/// A test that takes longer hangs.
const LIMIT: Duration = Duration::from_secs(120);

pub struct Suite<'a> {
    pub program: Program<'a>,
    /// Whether to leave out the reruns, under other descriptor models and with few features.
    pub is_short: bool,
}

#[derive(Default)]
pub struct Tally {
    target: &'static str,
    seconds: u64,
    passed: usize,
    pub failed: Vec<String>,
    /// How many tests do not apply, for each reason.
    left_out: BTreeMap<String, usize>,
}

struct Case {
    name: String,
    /// What makes it a rerun.
    variables: Variables,
}

enum Verdict {
    Passed,
    LeftOut(String),
    Failed(String),
    /// It only stands for these.
    Reruns(Vec<Case>),
}

impl Suite<'_> {
    /// Runs the tests whose name holds one of `filters`, or else all.
    pub fn run(&self, filters: &[&str]) -> Result<Tally> {
        let (target, start) = (self.program.target.name(), Instant::now());
        exceptions::check(&test_program::list(&mut self.program.command()?, &[])?)?;
        let mut cases = self.cases(filters, &Variables::new())?;
        let tally = Mutex::new(Tally { target, ..Tally::default() });
        while !cases.is_empty() {
            println!("running {} tests on {target}", cases.len());
            cases = self.run_all(cases, &tally)?;
        }
        let tally = tally.into_inner().unwrap();
        ensure!(tally.passed + tally.failed.len() > 0, "no test ran on {tally}");
        Ok(Tally { seconds: start.elapsed().as_secs(), ..tally })
    }

    fn cases(&self, arguments: &[&str], variables: &Variables) -> Result<Vec<Case>> {
        let names = test_program::list(&mut self.program.command()?, arguments)?;
        Ok(names.into_iter().map(|name| Case { name, variables: variables.clone() }).collect())
    }

    /// Returns the reruns that they ask for.
    fn run_all(&self, cases: Vec<Case>, tally: &Mutex<Tally>) -> Result<Vec<Case>> {
        let (waiting, reruns) = (Mutex::new(VecDeque::from(cases)), Mutex::new(vec![]));
        let next = || waiting.lock().unwrap().pop_front();
        let work = || -> Result<()> {
            while let Some(case) = next() {
                let verdict = self.judge(&case)?;
                let mut tally = tally.lock().unwrap();
                match verdict {
                    Verdict::Passed => tally.passed += 1,
                    Verdict::LeftOut(why) => *tally.left_out.entry(why).or_default() += 1,
                    Verdict::Failed(how) => {
                        println!("---- FAILED on {}: {case}: {how}", tally.target);
                        tally.failed.push(case.to_string());
                    }
                    Verdict::Reruns(more) => reruns.lock().unwrap().extend(more),
                }
            }
            Ok(())
        };
        let jobs = thread::available_parallelism()?.get();
        thread::scope(|scope| {
            let workers = Vec::from_iter((0..jobs).map(|_| scope.spawn(work)));
            workers.into_iter().try_for_each(|worker| worker.join().unwrap())
        })?;
        Ok(reruns.into_inner().unwrap())
    }

    fn judge(&self, case: &Case) -> Result<Verdict> {
        let target = self.program.target;
        if let Some(why) = exceptions::reason(target, &case.to_string()) {
            return Ok(Verdict::LeftOut(why.into()));
        }
        let mut command = self.program.command()?;
        test_program::choose(&mut command, &case.name, &case.variables);
        let ended = process::run(&mut command, LIMIT, Instant::now() + 2 * LIMIT)?;
        ensure!(!process::is_interrupted(), "interrupted");
        let failed = |how: &str| Verdict::Failed(format!("{how}\n{}", ended.output));
        if let Some(trouble) = ended.trouble() {
            return Ok(failed(&trouble));
        }
        if let Some((mut variables, arguments)) = test_program::reruns(&ended.output).next() {
            variables.extend(case.variables.clone());
            let cases = if self.is_short { vec![] } else { self.cases(&arguments, &variables)? };
            return Ok(Verdict::Reruns(cases));
        }
        Ok(match Success::of(&ended.output) {
            Success::Passed => Verdict::Passed,
            Success::Skipped(why) if exceptions::may_skip(target, &case.variables, &why) => {
                Verdict::LeftOut(why)
            }
            Success::Skipped(_) => failed("it was skipped"),
            Success::ExitedEarly => failed("it exited before its end"),
        })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.name)?;
        self.variables.iter().try_for_each(|(name, value)| write!(f, " with {name}={value}"))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { target, seconds, passed, .. } = self;
        let (failed, left_out) = (self.failed.len(), self.left_out.values().sum::<usize>());
        writeln!(
            f,
            "{target}: {passed} passed, {failed} failed, {left_out} do not apply, in {seconds} s"
        )?;
        self.left_out.iter().try_for_each(|(why, count)| writeln!(f, "{count:6}  {why}"))?;
        self.failed.iter().try_for_each(|test| writeln!(f, "FAILED  {test}"))
    }
}
