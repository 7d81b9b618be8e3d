//! `vksan run`: its options, and what it makes of a finished run.

use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};
use vksan_instrument::{Check, CheckSet};
use vksan_manifest::{Settings, variable};
use vksan_report::summary::{Summary, plural};
use vksan_report::{Severity, Suppressions};

use crate::report_file::{self, ReportFile, same_file};
use crate::session::Session;
use crate::{FAILED, program, terminal};

const FOUND_ERRORS: i32 = 1;

/// Run a program with its shaders checked
#[derive(Args)]
#[command(after_help = "\
Exit status: the program's if that is not 0; else 1 if an error was found; else 2 if nothing could
be checked, or findings were lost; else 0.

Examples:
  vksan run -- ./game --level 3
  vksan run --report findings.html -- python train.py
  vksan run --only-shaders particles --backtraces -- ./game
  vksan run --break-on-error -- gdb ./game
  vksan run --write-baseline known.toml -- ctest     Accept today's findings
  vksan run --suppress known.toml -- ctest           Fail on new ones only")]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

#[derive(Args)]
pub struct Options {
    /// The checks to run: default, all, or a list such as default,-buffers
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, long_help = checks_help())]
    checks: Option<CheckSet>,
    /// Check only shaders whose debug name, pipeline name or source file contains PATTERN (* and ? are wildcards)
    #[arg(long, value_name = "PATTERN")]
    only_shaders: Vec<String>,
    /// Add the Khronos validation layer's checks on the CPU
    #[arg(long)]
    core: bool,
    /// Show the host's call stack that recorded each faulty command
    #[arg(long)]
    backtraces: bool,
    /// Abort the program at the first error
    #[arg(long)]
    abort_on_error: bool,
    /// Stop in the debugger at each error
    #[arg(long)]
    break_on_error: bool,
    /// Write a report: FILE.html, FILE.json or FILE.sarif; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath,
          value_parser = PathBufValueParser::new().try_map(ReportFile::from_name))]
    report: Vec<ReportFile>,
    /// Do not report the findings that FILE lists
    #[arg(long, value_name = "FILE")]
    suppress: Option<PathBuf>,
    /// Add this run's findings to FILE, for --suppress
    #[arg(long, value_name = "FILE")]
    write_baseline: Option<PathBuf>,
    /// Do not fail when nothing could be checked
    #[arg(long)]
    allow_unchecked: bool,
}

fn checks_help() -> String {
    let checks =
        Check::ALL.iter().map(|check| format!("\n  {:14}  {}", check.name(), check.summary()));
    let checks: String = checks.collect();
    format!("The checks to run: default, all, or a list such as default,-buffers\n{checks}")
}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        let mut program = program::command(&self.command[0]);
        program.args(&self.command[1..]);
        self.options.run(program, FOUND_ERRORS)
    }
}

impl Options {
    /// Runs `program` and reports on it. `found_errors` is the exit status for errors.
    pub fn run(&self, mut program: Command, found_errors: i32) -> Result<i32> {
        // The layer warns about these same settings, once it is loaded.
        let mut reporting = Settings::load(&[]).0.reporting();
        if let Some(path) = &self.suppress {
            reporting.suppressions = Suppressions::load(path)?.into();
        }
        for known in self.suppress.iter().chain(&self.write_baseline) {
            let clash = self.report.iter().any(|report| same_file(&report.path, known));
            ensure!(!clash, "--report would overwrite the suppressions in {}", known.display());
        }
        for path in self.report.iter().map(|report| &report.path).chain(&self.write_baseline) {
            report_file::prepare(path)?;
        }
        if let Some(path) = self.write_baseline.as_ref().filter(|path| path.exists()) {
            Suppressions::load(path)?;
        }
        self.pass_settings(&mut program)?;

        let (summary, status) = Session::new(reporting, self.core)?.run(program)?;
        terminal::write(&summary.coloured_text());
        if !status.success() {
            terminal::note(&format!("the program ended with {status}"));
        }
        let checked = self.explain_coverage(&summary);
        let written = self.write_files(&summary);
        Ok(match summary.exit_status {
            0 if summary.count(Severity::Error) != 0 && written => found_errors,
            0 if !checked || !written => FAILED,
            status => status,
        })
    }

    fn pass_settings(&self, program: &mut Command) -> Result<()> {
        if let Some(checks) = self.checks {
            program.env(variable("checks"), checks.to_string());
        }
        if !self.only_shaders.is_empty() {
            program.env(variable("only_shaders"), self.only_shaders.join(","));
        }
        if let Some(path) = &self.suppress {
            program.env(variable("suppress"), path::absolute(path)?);
        }
        let switches = [
            ("backtraces", self.backtraces),
            ("abort_on_error", self.abort_on_error),
            ("break_on_error", self.break_on_error),
        ];
        program.envs(switches.iter().filter(|(_, on)| *on).map(|(key, _)| (variable(key), "true")));
        Ok(())
    }

    /// Returns whether enough was checked for the run to pass.
    fn explain_coverage(&self, summary: &Summary) -> bool {
        match summary.failure() {
            Some(failure) if self.allow_unchecked && summary.incomplete.is_none() => {
                terminal::note(failure)
            }
            Some(failure) => {
                terminal::error(failure);
                if summary.processes == 0 && summary.incomplete.is_none() {
                    terminal::note(
                        "it made no Vulkan instance, or it clears its environment, runs with \
                         raised privileges, has another architecture, opens the driver itself, \
                         or ended before a process that it started in the background",
                    );
                    terminal::note("`vksan doctor` tests the layer on this machine");
                }
                return false;
            }
            None if summary.checked.shaders == 0 => {
                terminal::note("the program loaded the layer, but had no shader to check");
            }
            None if summary.checked.commands == 0 => {
                terminal::note("the program ran no shader that has anything to check");
            }
            None => {}
        }
        true
    }

    /// Returns whether all were written. One that fails does not keep back the others.
    fn write_files(&self, summary: &Summary) -> bool {
        let reports = self.report.iter().map(|report| {
            report.write(summary).map(|()| format!("wrote {}", report.path.display()))
        });
        let baseline = self.write_baseline.iter().map(|path| {
            let added = report_file::extend_baseline(path, summary)?;
            Ok(format!("added {} to {}", plural(added, "suppression"), path.display()))
        });
        let mut all = true;
        for outcome in reports.chain(baseline) {
            all &= outcome.is_ok();
            match outcome {
                Ok(done) => terminal::note(&done),
                Err(error) => terminal::error(&format!("{error:#}")),
            }
        }
        all
    }
}
