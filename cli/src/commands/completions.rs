//! `vksan completions`: the script with which a shell completes vksan's arguments.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::terminal;

/// Print completions for a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(vksan completions bash)
  vksan completions fish > ~/.config/fish/completions/vksan.fish
  vksan completions powershell | Out-String | Invoke-Expression")]
pub struct Arguments {
    shell: Shell,
}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "vksan", &mut script);
        terminal::product(&script)?;
        Ok(0)
    }
}
