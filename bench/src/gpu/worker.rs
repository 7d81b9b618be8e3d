//! An application in a process of its own, so that a crash or a hang costs only one pipeline.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use tempfile::NamedTempFile;
use vksan_instrument::CheckSet;

use super::application::{ANSWER, Answer, Failure, Request};
use super::compiled;
use super::driver::Driver;
use super::job::Job;

/// For one pipeline.
const PATIENCE: Duration = Duration::from_secs(30);

/// The layers over the witness.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Stack {
    Native,
    Khronos,
    Vksan,
    /// Core validation, which tells whether a command is valid.
    Core,
}

/// What all workers of one measurement share.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub driver: Driver,
    pub checks: Option<CheckSet>,
    pub is_indexed: bool,
    pub warm_up: &'a [Job],
}

pub struct Worker<'a> {
    stack: Stack,
    conditions: Conditions<'a>,
    /// Started when it is needed, and again after a crash.
    process: Option<Process>,
}

struct Process {
    child: Child,
    answers: Receiver<String>,
    stderr: NamedTempFile,
}

impl Stack {
    pub fn name(self) -> &'static str {
        ["native", "khronos", "vksan", "core"][self as usize]
    }
}

impl<'a> Worker<'a> {
    pub fn new(stack: Stack, conditions: Conditions<'a>) -> Self {
        Self { stack, conditions, process: None }
    }

    /// Fails only if no pipeline at all can be measured.
    pub fn measure(&mut self, job: &Job, wants_listings: bool) -> Result<Answer> {
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        Ok(match process.ask(&self.request(job, wants_listings)) {
            Ok(answer) => {
                self.process = Some(process);
                answer
            }
            Err(end) => Err(Failure::Failed(end.to_string())),
        })
    }

    fn request(&self, job: &Job, wants_listings: bool) -> Request {
        Request { job: job.clone(), is_indexed: self.conditions.is_indexed, wants_listings }
    }

    fn start(&self) -> Result<Process> {
        let Conditions { driver, checks, warm_up, .. } = self.conditions;
        let (mut command, stderr) = (driver.command()?, NamedTempFile::new()?);
        command.args(["--application", self.stack.name()]).env(compiled::VARIABLE, "1");
        command.args(checks.map(|checks| format!("--checks={checks}")));
        command.env("RUST_BACKTRACE", "0").stderr(stderr.reopen()?);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;

        let (sender, answers) = mpsc::channel();
        let lines = BufReader::new(child.stdout.take().context("no pipe")?).split(b'\n');
        // Layers and drivers may print too.
        let answer =
            |line: Vec<u8>| Some(String::from_utf8_lossy(&line).split_once(ANSWER)?.1.to_owned());
        thread::spawn(move || {
            lines.map_while(Result::ok).filter_map(answer).try_for_each(|json| sender.send(json))
        });
        let mut process = Process { child, answers, stderr };
        for job in warm_up {
            let _unsupported_or_not =
                process.ask(&self.request(job, false)).with_context(|| {
                    format!(
                        "{} ({}) did not get through {}",
                        driver.name(),
                        self.stack.name(),
                        job.name
                    )
                })?;
        }
        Ok(process)
    }
}

impl Process {
    /// After an error the process is of no more use.
    fn ask(&mut self, request: &Request) -> Result<Answer> {
        let line = serde_json::to_string(request)? + "\n";
        let said_before = self.stderr.as_file().metadata()?.len() as usize;
        // If it has ended, its status tells more than the broken pipe.
        let _ = self.child.stdin.as_ref().context("no pipe")?.write_all(line.as_bytes());
        match self.answers.recv_timeout(PATIENCE) {
            Ok(json) => Ok(serde_json::from_str(&json)?),
            Err(RecvTimeoutError::Timeout) => bail!("takes over {} s", PATIENCE.as_secs()),
            Err(RecvTimeoutError::Disconnected) => {
                let (status, said) = (self.child.wait()?, fs::read(self.stderr.path())?);
                let said = String::from_utf8_lossy(&said[said_before..]);
                let tells = |line: &&str| {
                    !line.is_empty() && !line.starts_with("note:") && !line.ends_with(':')
                };
                let last = said.lines().map(str::trim).rfind(tells);
                bail!(
                    "{status}{}",
                    last.map(|line| format!(", after `{line:.160}`")).unwrap_or_default()
                )
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
