//! Running part of a test in a process of its own, to set its environment or read its output.

use std::any::type_name_of_val;
use std::env;
use std::io::{self, Write};
use std::process::{self, Command, Output};

const IN_CHILD: &str = "VKSAN_TESTS_CHILD";
const BEGUN: &str = "[own process]\n";

/// What a process wrote.
#[derive(Debug)]
pub struct Outcome {
    pub stdout: String,
    pub stderr: String,
}

/// The test program, started as this process was but with no arguments.
pub fn this_program() -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    if env::var_os(crate::layers::PROGRAM).is_some() {
        // That was a dynamic linker, whose own arguments end with the program.
        let line = std::fs::read_to_string("/proc/self/cmdline").unwrap();
        let words = Vec::from_iter(line.split_terminator('\0'));
        command.args(&words[1..=words.len() - env::args_os().len()]);
    }
    command
}

/// Starts the test program again to run `body` and exit, which it must do with success.
///
/// `body` must be a closure written in the test function, which calls this once and first.
#[track_caller]
pub fn in_own_process(variables: &[(&str, &str)], body: impl FnOnce()) -> Outcome {
    run(variables, true, body)
}

/// The same for a `body` that must fail or crash.
#[track_caller]
pub fn fails_in_own_process(variables: &[(&str, &str)], body: impl FnOnce()) -> Outcome {
    run(variables, false, body)
}

#[track_caller]
fn run(variables: &[(&str, &str)], succeeds: bool, body: impl FnOnce()) -> Outcome {
    if env::var_os(IN_CHILD).is_some() {
        print!("{BEGUN}");
        body();
        process::exit(0);
    }
    let (_program, closure) = type_name_of_val(&body).split_once("::").unwrap();
    let test = closure.trim_end_matches("::{{closure}}");
    let output = this_program()
        .args([test, "--exact", "--nocapture", "--include-ignored"])
        .env(IN_CHILD, "1")
        .envs(variables.iter().copied())
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into_owned());
    let status = output.status;
    assert!(status.success() == succeeds, "{test} ended with {status}:\n{stdout}\n{stderr}");
    let (_, stdout) = stdout.split_once(BEGUN).unwrap_or_else(|| panic!("no test is named {test}"));
    for skipped in stderr.lines().filter(|line| line.starts_with("SKIPPED ")) {
        // Past the capture of the test runner, which `eprintln!` would not get.
        io::stderr().write_all(format!("{skipped}\n").as_bytes()).unwrap();
    }
    // With no callback, this is where core validation writes.
    assert!(!succeeds || !stdout.contains("Validation Error"), "{stdout}");
    Outcome { stdout: stdout.into(), stderr }
}

/// The variable by which a runner takes over each [`rerun`], and the first word of its line.
pub const RERUN: &str = "VKSAN_TESTS_RERUN";

/// Runs the test program `again` on many tests.
///
/// With [`RERUN`] set, it instead prints a line of three fields between tabs: that word, the
/// variables and the arguments. The runner then gives each of those tests a process of its own.
pub fn rerun(again: &mut Command) -> Option<Output> {
    if env::var_os(RERUN).is_none() {
        return Some(again.output().unwrap());
    }
    let set = again.get_envs().filter_map(|(name, value)| Some((name.display(), value?.display())));
    let variables = Vec::from_iter(set.map(|(name, value)| format!("{name}={value}")));
    let arguments = again.get_args().skip(this_program().get_args().len());
    let arguments = Vec::from_iter(arguments.map(|word| word.to_string_lossy()));
    println!("\n{RERUN}\t{}\t{}", variables.join(" "), arguments.join(" "));
    None
}
