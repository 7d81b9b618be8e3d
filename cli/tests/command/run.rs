//! `vksan run`: exit statuses, the summary, and programs that misbehave.

use std::io::{BufRead, BufReader, Write};
use std::path::MAIN_SEPARATOR;
use std::process::{Child, Command, Stdio};

use crate::sandbox::{Sandbox, VKSAN};

/// Starts a command whose stand-in has an `echo` step, and waits for that step.
pub fn start(command: &mut Command) -> Child {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "ready\n");
    child
}

#[test]
fn a_run_ends_with_counts_and_what_was_and_was_not_checked() {
    let run = Sandbox::new().run(
        "--checks descriptors,buffers --only-shaders blur",
        "shader unchecked unchecked fault=3,1000 sourceless",
    );
    run.expect(1, &[]);
    // Checks that a later version adds are not what this test is about.
    let lines = run.stderr.lines().filter(|line| !line.ends_with("which the settings turn off"));
    insta::assert_snapshot!(lines.collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_programs_status_comes_before_that_of_findings() {
    let sandbox = Sandbox::new();
    sandbox
        .run("", "shader")
        .expect(0, &["vksan: no findings", "1 shader, 5 sites and 7 commands"]);
    sandbox.run("", "shader unchecked").expect(0, &["vksan: 1 warning"]);
    sandbox.run("", "shader fault=1,1").expect(1, &["vksan: 1 error"]);
    sandbox.run("", "shader fault=1,1 exit=7").expect(7, &["vksan: 1 error"]);
}

#[test]
fn a_run_that_checked_nothing_fails() {
    let sandbox = Sandbox::new();
    let never_loads =
        |options| sandbox.finish(sandbox.command(VKSAN, options).args([VKSAN, "--version"]));
    let run = never_loads("run --");
    run.expect(2, &["never loaded the layer"]);
    assert!(!run.stderr.contains("no findings"));
    never_loads("run --allow-unchecked --").expect(0, &["never loaded the layer"]);
    sandbox.run("--only-shaders blurr", "shader").expect(2, &["no shader was checked", "`blurr`"]);
    sandbox.run("", "unchecked").expect(2, &["no shader was checked"]);
    sandbox.run("--checks none", "shader").expect(2, &["every check is turned off"]);
    sandbox.run("", "idle unchecked").expect(2, &["no command ran with checks"]);
    sandbox.run("", "").expect(0, &["had no shader to check"]);
    sandbox.run("", "idle").expect(0, &["ran no shader that has anything to check"]);
}

#[test]
fn a_missing_program_and_a_wrong_check_are_named() {
    let sandbox = Sandbox::new();
    sandbox.vksan("run -- no-such-program").expect(127, &["cannot start `no-such-program`"]);
    sandbox.write("game", "");
    sandbox.vksan("run game").expect(127, &[&format!("did you mean `.{MAIN_SEPARATOR}game`?")]);
    sandbox.run("--checks bufers", "").expect(2, &["`bufers` is not a check"]);
}

#[test]
fn a_repeating_fault_does_not_hide_a_later_one() {
    let run = Sandbox::new().run("", "shader fault=1,50000 fault=2,1");
    run.expect(1, &["50000x error: my shaders/blur.comp:1", "(100000 invocations)", "out[2] = 0;"]);
    assert_eq!(run.findings(), 3 + 1);
}

#[test]
fn findings_are_shown_once_although_a_callback_listens() {
    let run = Sandbox::new().run("", "listen shader fault=1,1");
    assert_eq!(run.expect(1, &[]).findings(), 1);
    assert_eq!(run.stdout, "callback: VUID-vkCmdDispatch-storageBuffers-06936\n");
}

#[test]
fn findings_come_while_the_program_runs_and_its_input_and_output_pass_through() {
    let sandbox = Sandbox::new();
    let mut child = start(&mut sandbox.run_command("", "shader fault=1,1 echo"));
    let mut first = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut first).unwrap();
    assert!(first.starts_with("error: store past the end"), "{first}");
    child.stdin.take().unwrap().write_all(b"typed").unwrap();
    assert_eq!(sandbox.outcome(child.wait_with_output().unwrap()).stdout, "typed");
}

#[test]
fn colour_is_for_terminals() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run("", "shader fault=1,1").stderr.contains('\x1b'));
    let mut forced = sandbox.run_command("", "shader fault=1,1");
    sandbox.finish(forced.env("CLICOLOR_FORCE", "1")).says(&["\x1b[1m\x1b[31merror\x1b[0m"]);
}

#[test]
fn options_and_layers_are_added_to_the_programs_environment() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.run_command("--backtraces --checks -buffers", "shader variables");
    command.env("VK_INSTANCE_LAYERS", "VK_LAYER_other").env("VK_LAYER_PATH", "theirs");
    let run = sandbox.finish(command.env("VK_ADD_LAYER_PATH", "added"));
    let items = |name: &str| {
        let value = run.stdout.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
        std::env::split_paths(value.unwrap()).map(|p| p.display().to_string()).collect::<Vec<_>>()
    };
    let ours = items("VKSAN_JOURNAL").remove(0);
    assert_eq!(items("VK_INSTANCE_LAYERS"), ["VK_LAYER_other", "VK_LAYER_VKSAN_sanitizer"]);
    let manifest = format!("{ours}{MAIN_SEPARATOR}VkLayer_vksan.json");
    assert_eq!(items("VK_LAYER_PATH"), [&manifest, "theirs"]);
    assert_eq!(items("VK_ADD_LAYER_PATH"), [&manifest, "added"]);
    assert_eq!(items("VKSAN_BACKTRACES"), ["true"]);
    run.says(&["`buffers`, which the settings turn off"]);
    assert!(!std::path::Path::new(&ours).exists(), "the run's folder is left behind");
}

#[test]
fn a_misspelt_setting_gets_one_warning() {
    let sandbox = Sandbox::new();
    let run = sandbox.finish(sandbox.run_command("", "shader").env("VKSAN_CHEKS", "all"));
    run.expect(0, &["did you mean `VKSAN_CHECKS`?"]);
    assert_eq!(run.stderr.matches("[VKSAN-settings]").count(), 1);
}

#[test]
fn a_provisional_finding_counts_unless_it_was_withdrawn() {
    let sandbox = Sandbox::new();
    sandbox.run("", "shader withdrawn=3").expect(0, &["no findings"]);
    let run = sandbox.run("", "shader withdrawn=3 provisional=4");
    assert_eq!(run.expect(1, &["1 error", "out[4]"]).findings(), 1);
}

#[test]
fn a_wish_for_printf_alone_does_not_turn_a_runs_checks_off() {
    let sandbox = Sandbox::new();
    let run = sandbox.finish(sandbox.run_command("", "shader").env("VKSAN_PRINTF_ENABLE", "true"));
    run.expect(0, &["for descriptors, buffers"]);
}

#[cfg(unix)]
mod unix {
    use super::*;
    use crate::sandbox::stand_in;

    /// `vksan run -- sh -c SCRIPT`, in which `$0` is the stand-in.
    fn shell(sandbox: &Sandbox, script: &str) -> Command {
        let mut command = sandbox.command(VKSAN, "run -- sh -c");
        command.arg(script).arg(stand_in());
        command
    }

    #[test]
    fn a_journal_that_cannot_be_written_fails_the_run_and_the_finding_is_still_shown() {
        let sandbox = Sandbox::new();
        // Files may have no bytes at all, or enough for only the first entry.
        for blocks in [0, 1] {
            let script =
                format!(r#"trap '' XFSZ; ulimit -f {blocks}; "$0" listen shader fault=3,1"#);
            let mut command = sandbox.command(VKSAN, "run --allow-unchecked -- sh -c");
            let run = sandbox.finish(command.arg(script).arg(stand_in()));
            run.expect(2, &["some findings were lost", "out[3] = 0;"]);
            assert!(!run.stderr.contains("no findings"), "{}", run.stderr);
        }
    }

    #[test]
    fn a_crash_loses_no_finding_and_no_count() {
        let sandbox = Sandbox::new();
        let run = sandbox.run("--report r.json", "shader fault=1,500 abort");
        run.expect(128 + libc::SIGABRT, &["500x error", "7 commands", "SIGABRT"]);
        assert_eq!(sandbox.json("r.json")["findings"][0]["occurrences"], 500);
    }

    #[test]
    fn the_first_error_can_end_the_program_or_stop_it_for_a_debugger() {
        for (option, signal) in
            [("--abort-on-error", libc::SIGABRT), ("--break-on-error", libc::SIGTRAP)]
        {
            let run = Sandbox::new().run(option, "shader unchecked print=1 fault=1,1 fault=2,1");
            assert_eq!(run.expect(128 + signal, &["out[1] = 0;"]).findings(), 1);
            assert_eq!(run.stdout, "line 0\n");
        }
    }

    #[test]
    fn an_interrupted_run_ends_its_program_and_still_reports() {
        for signal in [libc::SIGTERM, libc::SIGINT] {
            let sandbox = Sandbox::new();
            let mut command = sandbox.run_command("--report r.json", "shader fault=1,9 echo");
            // SAFETY: `signal` is async-signal-safe. A shell's background jobs ignore SIGINT.
            unsafe {
                std::os::unix::process::CommandExt::pre_exec(&mut command, move || {
                    libc::signal(signal, libc::SIG_DFL);
                    Ok(())
                })
            };
            let mut child = start(&mut command);
            let _input = child.stdin.take();
            child.stderr.as_mut().map(|e| BufReader::new(e).read_line(&mut String::new()));
            // SAFETY: `kill` touches no memory, and the child has not been waited for.
            unsafe { libc::kill(child.id().cast_signed(), signal) };
            sandbox.outcome(child.wait_with_output().unwrap()).expect(128 + signal, &["9x error"]);
            assert_eq!(sandbox.json("r.json")["exit_status"], 128 + signal);
        }
    }

    #[test]
    fn child_processes_add_up_even_when_their_output_is_hidden() {
        let sandbox = Sandbox::new();
        let script =
            r#"for i in 1 2 3 4; do "$0" shader fault=1,100 faults=50 2>/dev/null & done; wait"#;
        let run = sandbox.finish(&mut shell(&sandbox, script));
        run.expect(1, &["vksan: 50 errors", "404x error", "28 commands in 4 processes"]);
        assert_eq!(run.findings(), 50 * 3);
    }

    #[test]
    fn a_process_that_outlives_its_launcher_is_waited_for() {
        let sandbox = Sandbox::new();
        let script = r#"mkfifo up; exec 3<&0; "$0" shader echo fault=1,1 <&3 >up & head -n 1 up"#;
        let mut child = start(&mut shell(&sandbox, script));
        let input = child.stdin.take();
        let mut note = String::new();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
        assert!(note.contains("waiting for a process"), "{note}");
        drop(input);
        sandbox.outcome(child.wait_with_output().unwrap()).expect(1, &["vksan: 1 error"]);
    }
}

#[test]
fn what_the_program_rightly_keeps_from_checks_is_listed_once_without_a_warning() {
    let run = Sandbox::new().run("", "listen shader robust robust");
    run.expect(0, &["vksan: no findings"]);
    assert!(run.stderr.ends_with("not checked:\n  overruns that robustness makes legal\n"));
    assert_eq!(run.stdout, "");
}

#[test]
fn a_settings_file_that_is_named_but_missing_gets_a_warning() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.run_command("", "shader");
    let run = sandbox.finish(command.env("VK_LAYER_SETTINGS_PATH", "setings.txt"));
    run.expect(0, &["VK_LAYER_SETTINGS_PATH names setings.txt, which does not exist"]);
}

#[test]
fn muting_warnings_does_not_hide_what_was_not_checked() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.run_command("", "shader unchecked");
    let run = sandbox.finish(command.env("VKSAN_REPORT_FLAGS", "error"));
    run.expect(0, &["not checked:", "its layout uses every descriptor set"]);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
}

#[test]
fn a_temporary_folder_that_the_loader_cannot_be_given_is_named() {
    let (sandbox, name) = (Sandbox::new(), if cfg!(windows) { "a;b" } else { "a:b" });
    let run = sandbox.finish(sandbox.run_command("", "shader").envs(sandbox.temporary(name)));
    run.expect(2, &[&format!("temporary folder {name}{MAIN_SEPARATOR}")]);
}
