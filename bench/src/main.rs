//! The command line of the benchmark.
//!
//! Every study but `--gpu` runs on the pinned lavapipe, unless `VK_DRIVER_FILES` names another
//! driver. To profile one kind:
//!
//! ```sh
//! cargo xtask exec -- perf record target/release/vksan-bench frame --under vksan --here
//! ```

mod chart;
mod comparison;
mod gpu;
mod kinds;
mod memory;
mod rounds;
mod scenes;
mod statistics;
mod studies;
mod table;
mod trial;
mod turns;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser};
use vksan_instrument::CheckSet;
use vksan_tests::Model;

use crate::gpu::driver::Driver;
use crate::gpu::worker::Stack;
use crate::kinds::{KINDS, Kind};
use crate::memory::Memory;
use crate::studies::{command, costs, growth, instrumenting, speed};
use crate::trial::{Subject, Trial};

/// Times Vulkan work natively, under the Khronos layer and under vksan, and prints a table.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// The kinds of work [default: all that suit]
    #[arg(value_name = "KIND", value_parser = PossibleValuesParser::new(KINDS.iter().map(|kind| kind.name)))]
    kinds: Vec<String>,
    /// What to time them under
    #[arg(long, value_delimiter = ',', default_value = "native,khronos,vksan")]
    under: Vec<Subject>,
    /// How many times to take each in turn [default: three or more]
    #[arg(long, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    rounds: Option<usize>,
    /// Put the shaders through `spirv-opt -O`
    #[arg(long)]
    optimised: bool,
    /// Do a tenth of the work, in the kinds that have two sizes
    #[arg(long)]
    tenth: bool,
    /// The checks that vksan makes, as in `VKSAN_CHECKS`
    #[arg(long, value_name = "LIST")]
    checks: Option<CheckSet>,
    /// Also draw the shares of added time
    #[arg(long, value_name = "FILE.svg", group = "study")]
    chart: Option<PathBuf>,
    /// Time each check by itself instead
    #[arg(long, group = "study", conflicts_with_all = ["under", "checks"])]
    costs: bool,
    /// Measure the memory that each layer adds instead
    #[arg(long, group = "study", conflicts_with_all = ["under", "rounds"])]
    memory: bool,
    /// Measure what vksan adds to a tenth of the work, and to all of it, instead
    #[arg(long, group = "study", conflicts_with_all = ["under", "tenth"])]
    growth: bool,
    /// Time instrumenting large modules beside `spirv-opt` instead
    #[arg(long, group = "study", conflicts_with_all = ["kinds", "under", "optimised"])]
    spirv: bool,
    /// Time the `vksan` command on large reports and folders instead
    #[arg(long, group = "study", conflicts_with_all = ["kinds", "under"])]
    command: bool,
    /// Count what the layers add in the compilers of real GPUs instead, for the benchmark's
    /// shaders or the .spv files under FOLDER
    #[arg(long, value_name = "FOLDER", group = "study", conflicts_with_all = ["kinds", "under", "tenth"])]
    gpu: Option<Option<PathBuf>>,
    /// With --gpu: only the pipelines whose name holds this
    #[arg(long, value_name = "TEXT", requires = "gpu")]
    only: Option<String>,
    /// With --gpu: the drivers
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        default_value = "radv,nvk,turnip",
        requires = "gpu"
    )]
    drivers: Vec<Driver>,
    /// With --gpu: keep the compilers' listings there
    #[arg(long, value_name = "FOLDER", requires = "gpu")]
    listings: Option<PathBuf>,
    /// Be the application that `--gpu` runs
    #[arg(long, group = "study", hide = true)]
    application: Option<Stack>,
    /// Take one trial of each in this process, as a profiler wants, and print it as JSON
    #[arg(long, group = "study")]
    here: bool,
    /// Print the names of the kinds, or of the main ones, for a bundle's runner
    #[arg(long, group = "study", hide = true)]
    list_main: bool,
    /// Be the program that `--command` runs
    #[arg(long, group = "study", hide = true)]
    findings: Option<u32>,
}

impl Options {
    /// The named kinds, or else those that `suit`.
    fn kinds(&self, suit: fn(&Kind) -> bool) -> Vec<&'static Kind> {
        let is_named = |kind: &Kind| self.kinds.iter().any(|name| name == kind.name);
        let is_chosen = |kind| if self.kinds.is_empty() { suit(kind) } else { is_named(kind) };
        KINDS.iter().filter(|kind| is_chosen(kind)).collect()
    }

    fn run(&self) -> Result<()> {
        let trial = Trial {
            subject: Subject::Native,
            optimised: self.optimised,
            checks: self.checks,
            model: Model::Sets,
            is_tenth: self.tenth,
            is_metered: Memory::is_metered(),
        };
        let (kinds, rounds) = (self.kinds(|_| true), self.rounds.unwrap_or(3));
        if self.costs {
            costs::run(&self.kinds(|kind| costs::KINDS.contains(&kind.name)), rounds, trial)
        } else if self.memory {
            studies::memory::run(&kinds, trial)
        } else if self.growth {
            growth::run(&self.kinds(|kind| kind.grows.is_some()), rounds, trial)
        } else if self.spirv {
            instrumenting::run(rounds)
        } else if self.command {
            command::run(rounds, trial)
        } else if let Some(folder) = &self.gpu {
            let corpus = gpu::corpus::Corpus::read(folder.as_deref(), self.only.as_deref(), trial)?;
            studies::gpu::run(&corpus, &self.drivers, rounds, self.checks, self.listings.as_deref())
        } else if let Some(stack) = self.application {
            gpu::application::serve(stack, trial)
        } else if let Some(count) = self.findings {
            command::report(count)
        } else if self.list_main {
            self.kinds(|kind| kind.is_main).iter().for_each(|kind| println!("{}", kind.name));
            Ok(())
        } else if self.here {
            for (kind, &subject) in
                kinds.iter().flat_map(|k| self.under.iter().map(move |s| (k, s)))
            {
                let sample = kind.take(Trial { subject, ..trial });
                println!("{}", serde_json::json!(sample));
            }
            Ok(())
        } else {
            speed::run(&kinds, &self.under, self.rounds, trial, self.chart.as_deref())
        }
    }
}

fn main() -> ExitCode {
    let result = Options::parse().run().inspect_err(|error| eprintln!("error: {error:#}"));
    result.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
