//! The program behind a bundle's `run`: its command line, and how it shares out the time.

mod device;
mod environment;
mod results;
mod selection;
mod suite;
mod summary;
mod timing;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use vksan_runner::process;

use crate::environment::Environment;
use crate::results::{ResultFile, Verdict};
use crate::suite::Suite;

/// The shares of the time at which the tests make way for the benchmark, at which that ends, and
/// at which the risky tests begin. Time that a stage does not need goes to the next.
const TESTS_PAUSE: f64 = 0.5;
const BENCHMARK_ENDS: f64 = 0.8;
const RISKY_TESTS_BEGIN: f64 = 0.85;

/// Each test has a device of its own, and a small GPU has no memory for many.
const MOST_JOBS: usize = 8;

/// Runs vksan's tests and benchmark on this machine's GPU, and writes one result file.
#[derive(Parser)]
#[command(bin_name = "./run")]
struct Options {
    /// Run only the tests whose name holds one of these
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// The result file
    #[arg(long, short, value_name = "FILE", default_value = "vksan-result.md")]
    output: PathBuf,
    /// List the devices instead
    #[arg(long)]
    devices: bool,
    /// A number from --devices, or a part of a name there [default: the best GPU]
    #[arg(long)]
    device: Option<String>,
    /// Also run the tests that hang the GPU, fault it or fill its memory. They can take a desktop down
    #[arg(long)]
    risky: bool,
    /// Run only this part
    #[arg(long, value_name = "PART")]
    only: Option<Part>,
    /// The kinds of work to time [default: the main ones]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    kinds: Vec<String>,
    /// The time for everything
    #[arg(long, default_value = "9", value_parser = |text: &str| duration(text, 60.0))]
    minutes: Duration,
    /// The time for one test, or one kind of work
    #[arg(long, value_name = "SECONDS", default_value = "75", value_parser = |text: &str| duration(text, 1.0))]
    seconds_each: Duration,
    /// How many tests run at once [default: one for each core, and at most 8]
    #[arg(long, short)]
    jobs: Option<NonZero<usize>>,
    /// The unpacked archive
    #[arg(long, hide = true, default_value = ".")]
    bundle: PathBuf,
    /// Be the process that asks the drivers for their devices
    #[arg(long, hide = true)]
    describe: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Tests,
    Benchmark,
}

fn duration(text: &str, unit: f64) -> Result<Duration, &'static str> {
    let number = text.parse().ok().filter(|number| (0.001..=1e6).contains(number));
    number.map(|number: f64| Duration::from_secs_f64(number * unit)).ok_or("not from 0.001 to 1e6")
}

impl Options {
    fn run(&self) -> Result<u8> {
        if self.describe {
            return device::describe_all().map(|()| 0);
        }
        let start = Instant::now();
        process::catch_interrupts()?;
        let mut environment = Environment::new(&self.bundle)?;
        if self.devices {
            print!("{}", device::list(&device::find_all(&mut environment)?));
            return Ok(0);
        }
        let file = ResultFile::create(&self.output, &environment, start)?;
        let outcome = self.run_stages(&mut environment, &file, start);
        let ending = match &outcome {
            _ if process::is_interrupted() => "The run was interrupted.".into(),
            Ok(()) => "The run came to its end.".into(),
            Err(error) => format!("The run could not go on:\n\n```\n{error:#}\n```"),
        };
        let results = file.finish(ending)?;
        println!("{}The result is in {}", summary::counts(&results), self.output.display());
        outcome?;
        Ok(match results.worst() {
            Some(Verdict::Failed { .. } | Verdict::PassedAlone { .. }) => 1,
            Some(Verdict::NotReached | Verdict::Running) => 3,
            _ => 0,
        })
    }

    fn run_stages(
        &self,
        environment: &mut Environment,
        file: &ResultFile,
        start: Instant,
    ) -> Result<()> {
        let at = |share| start + self.minutes.mul_f64(share);
        let devices = device::find_all(environment)?;
        let chosen = device::choose(&devices, self.device.as_deref())?;
        environment.set(vksan_tests::DEVICE, chosen.to_string());
        println!("Running on {}", devices[chosen]);
        file.edit(|results| results.devices = Some((devices, chosen)));

        let suite = Suite {
            environment,
            file,
            limit: self.seconds_each,
            end: at(1.0),
            with_risky: self.risky,
        };
        if self.only != Some(Part::Benchmark) {
            suite.plan(&self.filters)?;
        }
        if self.only != Some(Part::Tests) {
            timing::plan(environment, file, &self.kinds)?;
        }
        let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_JOBS);
        let jobs = self.jobs.map_or_else(cores, NonZero::get);
        suite.run_safe(jobs, at(TESTS_PAUSE))?;
        let benchmark_ends = if self.only.is_some() { 1.0 } else { BENCHMARK_ENDS };
        timing::run(environment, file, self.seconds_each, at(benchmark_ends))?;
        suite.run_safe(jobs, at(if self.risky { RISKY_TESTS_BEGIN } else { 1.0 }))?;
        // Last, so that all else is on the disk if they take the machine down.
        suite.run_risky()?;
        suite.run_safe(jobs, at(1.0))
    }
}

fn main() -> ExitCode {
    let status = Options::parse().run().inspect_err(|error| eprintln!("error: {error:#}"));
    status.unwrap_or(2).into()
}
