//! `vksan demo`: runs this program a second time, as a buggy Vulkan application under the layer.

use std::env;
use std::process::Command;

use anyhow::Result;
use clap::Args;

use crate::commands::run::Options;
use crate::demo;

/// Run a small program with two bugs, and show the findings
#[derive(Args)]
#[command(after_help = "\
The findings are expected, so the exit status is 0 when the demo ran.

Examples:
  vksan demo
  vksan demo --frames 100 --report demo.html
  vksan demo --fixed")]
pub struct Arguments {
    /// How many frames to run
    #[arg(long, value_name = "N", default_value_t = 1)]
    frames: u32,
    /// Run the program with its bugs fixed
    #[arg(long)]
    fixed: bool,
    /// Be the application itself
    #[arg(long, hide = true)]
    application: bool,
    #[command(flatten)]
    options: Options,
}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        if self.application {
            return demo::run(self.frames, self.fixed).map(|()| 0);
        }
        self.options.run(application(self.frames, self.fixed)?, 0)
    }
}

/// The command that starts the demo's application.
pub fn application(frames: u32, fixed: bool) -> Result<Command> {
    let mut program = Command::new(env::current_exe()?);
    program.args(["demo", "--application", "--frames", &frames.to_string()]);
    program.args(fixed.then_some("--fixed"));
    Ok(program)
}
