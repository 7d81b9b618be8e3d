//! `cargo xtask windows --test`: the tests of the command and of the layer, under Wine.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use anyhow::Result;

use super::toolchain::{self, TARGET};
use super::wine::Wine;
use crate::workspace::{self, succeed};

/// The others hold nothing that depends on the system, or are tools.
const PACKAGES: [&str; 6] =
    ["vksan", "vksan-disguise", "vksan-layer", "vksan-manifest", "vksan-report", "vksan-tests"];

/// The topics of `tests/vulkan` that `--short` runs: those that most depend on the system.
const SHORT: &[&str] = &[
    "exits::",
    "hangs::",
    "layer_stack::",
    "messages::",
    "printf::delivery::",
    "settings::",
    "texels::",
    "threads::",
];

/// Parts of the names of tests that cannot run under Wine.
const LEFT_OUT: &[&str] = &[
    // These need Chromium, or the Khronos layer, for Windows.
    "page::",
    "the_fixed_demo_is_valid_for_vksan_and_for_the_khronos_layer",
    "the_loader_stacks_the_layers_in_the_order_asked_for",
    // These need core validation above the disguise, or with their own settings, or absent.
    "a_pass_that_begins_where_a_query_may_be_counting",
    "buffer_markers_tell_which_regions_of_a_pass_were_running",
    "the_drivers_fault_report_names_buffers",
    "a_barrier_that_the_program_lacks_is_not_hidden",
    "a_pushed_descriptor_is_judged_when_it_runs",
    // Wine 8 cannot rename a file over one that is open, ignores allocation callbacks, and
    // crashes when it frees a null command buffer.
    "reports_and_baselines_are_replaced_and_never_written_over",
    "a_failed_creation_gives_the_drivers_error_and_leaves_nothing_behind",
    "a_command_buffer_that_is_never_submitted_has_no_finding",
    // These run the others again, without this list.
    "models::with_",
    "the_shader_checks_work_without_them",
];

const VULKAN: [&str; 1] = ["--test=vulkan"];
const OTHERS: [&str; 3] = ["--lib", "--bins", "--test=[!v]*"];

/// Wine keeps the variables `VK_*` for the host's loader. Messages come up through its driver.
const CORE_ON_HOST: [(&str, &str); 3] = [
    ("VKSAN_TESTS_CORE_ON_HOST", "1"),
    ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"),
    ("VK_KHRONOS_VALIDATION_CHECK_SHADERS_CACHING", "false"),
];

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let cargo = |words: &[&str]| -> Result<Command> {
        let mut cargo = toolchain::cargo(words)?;
        cargo.args(PACKAGES.map(|name| format!("--package={name}")));
        Ok(cargo)
    };
    // `cargo test` alone would not build the layer, which the tests load but do not link.
    succeed(&mut cargo(&["build", "--all-targets"])?)?;
    share_shaders()?;
    let wine = Wine::start()?;
    let test = |targets: &[&str], filters: &[OsString]| {
        let mut cargo = cargo(&["test", "--no-fail-fast"])?;
        cargo.arg(format!("--config=target.{TARGET}.runner='wine'")).args(targets).arg("--");
        cargo.args(filters).args(LEFT_OUT.iter().flat_map(|name| ["--skip", name]));
        // insta would ask Cargo, which it cannot start.
        cargo.env("INSTA_WORKSPACE_ROOT", workspace::root());
        if targets == VULKAN {
            cargo.envs(CORE_ON_HOST);
        }
        wine.run(&mut cargo)
    };
    let (filters, topics) = match arguments.strip_prefix(&["--short".into()]) {
        Some(rest) => (rest, [rest, &Vec::from_iter(SHORT.iter().map(OsString::from))].concat()),
        None => (arguments, arguments.into()),
    };
    let others = test(&OTHERS, &[filters, &["--include-ignored".into()]].concat())?;
    let vulkan = test(&VULKAN, &topics)?;
    Ok(if others.success() { vulkan } else { others })
}

/// Wine takes long to start a compiler, so the tests get the shaders that were compiled for the host.
fn share_shaders() -> Result<()> {
    let hosts = workspace::target()?.join("debug/test-shaders");
    std::fs::create_dir_all(&hosts)?;
    let link = toolchain::products("debug")?.join("test-shaders");
    if !link.exists() {
        succeed(Command::new("ln").arg("-sf").args([hosts, link]))?;
    }
    Ok(())
}
