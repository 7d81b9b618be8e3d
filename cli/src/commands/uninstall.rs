//! `vksan uninstall`: undoes `vksan install`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use vksan_report::is_elevated;

use crate::installation::Installation;
use crate::terminal::answer;

/// Remove what `vksan install` put in place
#[derive(Args)]
pub struct Arguments {
    /// The prefix that was given to `vksan install`
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    prefix: Option<PathBuf>,
}

impl Arguments {
    pub fn execute(self) -> Result<i32> {
        let installation = Installation::at(self.prefix.as_deref())?;
        let mut removed = installation.remove()?;
        let users = Installation::of_user().ok().filter(|_| self.prefix.is_none() && is_elevated());
        if let Some(users) = &users {
            removed.extend(users.remove()?);
        }
        if removed.is_empty() {
            answer(&format!("nothing to remove: there is no {}", installation.manifest.display()));
        }
        removed.iter().for_each(|file| answer(&format!("removed {}", file.display())));
        let machines = Installation::of_machine().ok().filter(|_| cfg!(windows));
        if self.prefix.is_none() && machines.is_some_and(|own| own.manifest.exists()) {
            answer("It is still installed for the machine: run `vksan uninstall` as administrator");
        }
        Ok(0)
    }
}
