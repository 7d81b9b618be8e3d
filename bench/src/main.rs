//! The command line of the benchmark.

mod costs;
mod instrumenting;
mod kinds;
mod rounds;
mod scenes;
mod statistics;
mod table;
mod trial;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use vksan_instrument::CheckSet;

use crate::kinds::KINDS;
use crate::trial::{Subject, Trial};

/// Times Vulkan work natively, under the Khronos layer and under vksan, and prints a table.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// The kinds of work to time [default: all]
    #[arg(value_name = "KIND", value_parser = PossibleValuesParser::new(KINDS.iter().map(|kind| kind.name)))]
    kinds: Vec<String>,
    /// What to time them under
    #[arg(long, value_delimiter = ',', default_value = "native,khronos,vksan")]
    under: Vec<Subject>,
    /// How many times to take each in turn
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Put the shaders through `spirv-opt -O`
    #[arg(long)]
    optimised: bool,
    /// The checks that vksan makes, as in `VKSAN_CHECKS`
    #[arg(long, value_name = "LIST")]
    checks: Option<CheckSet>,
    /// Time each check by itself instead, on the kinds that suit that unless some are named
    #[arg(long, conflicts_with_all = ["under", "checks", "here", "spirv"])]
    costs: bool,
    /// Take one trial of each in this process, as a profiler wants, and print it as JSON
    #[arg(long)]
    here: bool,
    /// Time instrumenting large modules beside `spirv-opt` instead
    #[arg(long, conflicts_with_all = ["kinds", "under", "optimised", "here"])]
    spirv: bool,
}

fn main() -> ExitCode {
    let Options { kinds, under, rounds, optimised, checks, costs, here, spirv } = Options::parse();
    let is_chosen = |name: &str| match &kinds[..] {
        [] => !costs || costs::KINDS.contains(&name),
        named => named.iter().any(|kind| kind == name),
    };
    let chosen = KINDS.iter().filter(|kind| is_chosen(kind.name));
    if spirv || costs {
        let result = match spirv {
            true => instrumenting::run(rounds),
            false => costs::run(&Vec::from_iter(chosen), rounds, optimised),
        };
        let result = result.inspect_err(|error| eprintln!("error: {error:#}"));
        return result.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    if here {
        for (kind, &subject) in chosen.flat_map(|kind| under.iter().map(move |s| (kind, s))) {
            let sample = (kind.run)(&Trial { subject, optimised, checks, model: kind.model });
            println!("{}", serde_json::json!(sample));
        }
        return ExitCode::SUCCESS;
    }

    println!("{}", table::HEADER);
    let mut status = ExitCode::SUCCESS;
    for kind in chosen {
        let outcome = rounds::take(kind, &under, rounds, |subject| Trial {
            subject,
            optimised,
            checks,
            model: kind.model,
        });
        println!("{}", table::row(kind, &outcome));
        for (subject, error) in &outcome.failures {
            eprintln!("error: {} under {}: {error:#}", kind.name, subject.name());
            status = ExitCode::FAILURE;
        }
    }
    status
}
