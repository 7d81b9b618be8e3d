//! `cargo xtask lint-python`: installs ruff and mypy, and runs them on `programs/`.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use anyhow::Context;

use crate::{environment, workspace};

pub fn run(_arguments: &[OsString]) -> anyhow::Result<ExitStatus> {
    let folder = workspace::root().join("programs");
    let prefix = environment::install(&folder.join("lint.yml"), "lint")?
        .context("installing the linters needs micromamba, mamba or conda")?;
    let linter = |name: &str| {
        let mut command = Command::new(prefix.join("bin").join(name));
        command.current_dir(&folder);
        command.env("RUFF_NO_CACHE", "true").env("MYPY_CACHE_DIR", prefix.join("mypy-cache"));
        command
    };
    workspace::succeed(linter("ruff").args(["format", "--check"]))?;
    workspace::succeed(linter("ruff").arg("check"))?;
    Ok(linter("mypy").status()?)
}
