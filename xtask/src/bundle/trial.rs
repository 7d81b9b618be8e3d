//! `cargo xtask bundle --test`: the archive must run a few tests and a kind of work away from the
//! checkout, with no variable but the one that names lavapipe.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::succeed;

/// Between them they need each compiler, each layer, and a process of their own.
const TESTS: [&str; 4] = [
    "a_loop_that_faults_a_few_times_runs_to_its_end",
    "in_a_loop_of_one_block_that_is_its_own_continue_target",
    "a_pointer_to_halves_runs_unchecked_with_no_way_to_its_address",
    "the_environment_loads_the_layer",
];

pub fn run(archive: &Path, vulkan: &Path) -> Result<()> {
    let folder = tempfile::TempDir::with_prefix("vksan: a bundle ")?;
    succeed(Command::new("tar").current_dir(&folder).arg("-xf").arg(archive))?;
    let mut run = Command::new(folder.path().join("vksan-bundle/run"));
    run.current_dir(&folder).env_clear().env("VK_DRIVER_FILES", vulkan.join("share/vulkan/icd.d"));
    let status = run.args(TESTS).args(["hangs::a_wait_that", "--kinds=short-life"]).status()?;
    let result = fs::read_to_string(folder.path().join("vksan-result.md"))?;
    ensure!(status.success(), "the bundle failed ({status}):\n{result}");
    for part in [" left out as risky, 4 passed\n", "- Device: llvmpipe", "\n| short-life "] {
        ensure!(result.contains(part), "the result lacks {part:?}:\n{result}");
    }
    println!("the bundle works");
    Ok(())
}
