//! The `vksan` command: the table of subcommands, each of which is one file in `commands/`.

mod commands;
mod core_validation;
mod demo;
mod installation;
mod layer_files;
mod layer_registry;
mod program;
mod replacement;
mod report_file;
mod session;
mod signals;
mod spirv_file;
mod support;
mod terminal;
mod vulkan;

use clap::{Parser, Subcommand};

/// The exit status when vksan itself could not do its work.
const FAILED: i32 = 2;

/// A sanitizer for Vulkan shaders: finds what they do wrong on the GPU, and shows the line
#[derive(Parser)]
#[command(
    name = "vksan",
    version,
    after_help = "\
Examples:
  vksan demo                                  See what a finding looks like
  vksan run -- ./game --level 3               Check a program
  vksan run --report gpu.sarif -- ctest       Check a test suite in CI
  vksan doctor                                See what this machine can check"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(commands::run::Arguments),
    Demo(commands::demo::Arguments),
    Doctor(commands::doctor::Arguments),
    Instrument(commands::instrument::Arguments),
    Reflect(commands::reflect::Arguments),
    Install(commands::install::Arguments),
    Uninstall(commands::uninstall::Arguments),
    Completions(commands::completions::Arguments),
}

fn main() {
    let status = match Cli::parse().command {
        Command::Run(arguments) => arguments.execute(),
        Command::Demo(arguments) => arguments.execute(),
        Command::Doctor(arguments) => arguments.execute(),
        Command::Instrument(arguments) => arguments.execute(),
        Command::Reflect(arguments) => arguments.execute(),
        Command::Install(arguments) => arguments.execute(),
        Command::Uninstall(arguments) => arguments.execute(),
        Command::Completions(arguments) => arguments.execute(),
    };
    std::process::exit(status.unwrap_or_else(|error| {
        terminal::error(&format!("{error:#}"));
        error.downcast_ref().map_or(FAILED, program::CannotStart::exit_status)
    }));
}
