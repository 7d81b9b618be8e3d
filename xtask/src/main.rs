//! `cargo xtask`: the table of tasks. Each task is one file.

mod apt;
mod bench;
mod bundle;
mod demo;
mod drivers;
mod environment;
mod exec;
mod gpu_drivers;
mod grammar;
mod helpers;
mod lint_python;
mod memcheck;
mod package;
mod package_test;
mod programs;
mod registry;
mod test;
mod windows;
mod workspace;

use std::ffi::OsString;
use std::process::{ExitCode, ExitStatus};

struct Task {
    name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    run: fn(&[OsString]) -> anyhow::Result<ExitStatus>,
}

const TASKS: &[Task] = &[
    Task {
        name: "demo",
        arguments: "",
        summary: "run a buggy program under vksan",
        run: demo::run,
    },
    Task {
        name: "test",
        arguments: "[FILTER]",
        summary: "run the tests, or those whose name holds FILTER",
        run: test::run,
    },
    Task {
        name: "drivers",
        arguments: "[NAME...]",
        summary: "run the layer's tests on real GPUs' drivers, and with real devices' limits",
        run: drivers::run,
    },
    Task {
        name: "bench",
        arguments: "[KIND...]",
        summary: "time native Vulkan, the Khronos layer and vksan side by side",
        run: bench::run,
    },
    Task {
        name: "bundle",
        arguments: "[--test]",
        summary: "pack the tests and the benchmark for a machine with a GPU",
        run: bundle::run,
    },
    Task {
        name: "programs",
        arguments: "[NAME...]",
        summary: "install real programs, and compare their runs with and without vksan",
        run: programs::run,
    },
    Task {
        name: "lint-python",
        arguments: "",
        summary: "run ruff and mypy",
        run: lint_python::run,
    },
    Task {
        name: "memcheck",
        arguments: "[FILTER]",
        summary: "run the tests of the layer under Valgrind",
        run: memcheck::run,
    },
    Task {
        name: "exec",
        arguments: "-- COMMAND",
        summary: "run COMMAND with the driver and tools that the tests use",
        run: exec::run,
    },
    Task {
        name: "package",
        arguments: "[--test]",
        summary: "build release archives and, on Debian, a package, in target/package",
        run: package::run,
    },
    Task {
        name: "windows",
        arguments: "[--test]",
        summary: "run Clippy for Windows, or the tests under Wine",
        run: windows::run,
    },
    Task {
        name: "helpers",
        arguments: "",
        summary: "compile the GLSL helpers after a change",
        run: helpers::run,
    },
    Task {
        name: "registry",
        arguments: "FILE",
        summary: "write the layer's commands, structures and formats from vk.xml",
        run: registry::run,
    },
    Task {
        name: "grammar",
        arguments: "FILE",
        summary: "write the table of newer instructions from spirv.core.grammar.json",
        run: grammar::run,
    },
];

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    let name = arguments.next().unwrap_or("--help".into());
    let Some(task) = TASKS.iter().find(|task| name == task.name) else {
        eprintln!("usage: cargo xtask TASK\n");
        for task in TASKS {
            eprintln!("  {:24}{}", format!("{} {}", task.name, task.arguments), task.summary);
        }
        return ExitCode::from(if name == "--help" || name == "-h" { 0 } else { 2 });
    };
    match (task.run)(&arguments.collect::<Vec<_>>()) {
        Ok(status) => ExitCode::from(status.code().and_then(|c| c.try_into().ok()).unwrap_or(1)),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
