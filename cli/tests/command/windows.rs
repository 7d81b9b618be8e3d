//! What is different on Windows: batch files, the console, the registry and administrators.

use std::io::{BufRead, BufReader};
use std::os::windows::process::CommandExt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use crate::installation::{APPLICATION, FINDING};
use crate::run::start;
use crate::sandbox::{Outcome, Sandbox, VKSAN, stand_in};

/// For tests of what the registry lists, since all share it.
pub fn registry() -> MutexGuard<'static, ()> {
    static REGISTRY: Mutex<()> = Mutex::new(());
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn users_layers() -> usize {
    let key = winreg::HKCU.open_subkey(r"Software\Khronos\Vulkan\ExplicitLayers");
    key.map_or(0, |key| key.enum_values().count())
}

#[test]
fn a_batch_file_is_found_without_its_ending() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("tools")).unwrap();
    sandbox.write(
        "tools/go.bat",
        format!("@\"{}\" shader %*\r\n", stand_in().display()).replace('/', r"\"),
    );
    // As beside `npm.cmd` and `gradlew.bat`.
    sandbox.write("tools/go", "#!/bin/sh\n");
    let mut on_path = sandbox.command(VKSAN, "run -- go robust");
    sandbox.finish(on_path.env("PATH", sandbox.path("tools"))).expect(0, &["robustness makes"]);
    sandbox.vksan("run -- tools/go robust").expect(0, &["robustness makes"]);
    sandbox.write("here.cmd", "");
    sandbox.vksan("run -- here").expect(127, &[r"did you mean `.\here`?"]);
}

#[test]
fn a_crash_keeps_its_status_and_loses_no_finding() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("--report r.json", "shader fault=1,500 exit=3221225477");
    run.expect(0xc000_0005_u32.cast_signed(), &["500x error", "0xc0000005"]);
    assert_eq!(sandbox.json("r.json")["findings"][0]["occurrences"], 500);
}

#[test]
fn the_first_error_can_end_the_program_or_stop_it_for_a_debugger() {
    for (option, status) in
        [("--abort-on-error", 0xc000_0409_u32), ("--break-on-error", 0x8000_0003)]
    {
        let run = Sandbox::new().run(option, "shader fault=1,1 fault=2,1");
        assert_eq!(run.expect(status.cast_signed(), &["out[1] = 0;"]).findings(), 1);
    }
}

#[test]
fn ctrl_c_and_ctrl_break_end_the_program_and_the_run_still_reports() {
    const OWN_HIDDEN_CONSOLE: u32 = 0x0800_0000;
    for key in [0, 1] {
        let sandbox = Sandbox::new();
        let steps = format!("shader fault=1,9 echo key={key}");
        let mut command = sandbox.run_command("--report r.json", &steps);
        let mut child = start(command.creation_flags(OWN_HIDDEN_CONSOLE));
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        sandbox.outcome(child.wait_with_output().unwrap()).says(&["9x error"]);
        assert_eq!(sandbox.json("r.json")["findings"][0]["occurrences"], 9);
    }
}

#[test]
fn a_layer_that_is_in_use_is_neither_half_replaced_nor_half_removed() {
    let sandbox = Sandbox::new();
    sandbox.vksan("install --prefix p").expect(0, &[]);
    let library = sandbox.path("p/lib/vksan/VkLayer_vksan.dll");
    // SAFETY: the layer has no initialisers that need anything.
    let loaded = unsafe { libloading::Library::new(&library) }.unwrap();
    for command in ["install --prefix p", "uninstall --prefix p"] {
        sandbox.vksan(command).expect(2, &["has used the layer still running?"]);
    }
    assert_eq!(fs::read_dir(sandbox.path("p/lib/vksan")).unwrap().count(), 1);
    assert!(sandbox.path("p/share/vulkan/explicit_layer.d/VkLayer_vksan.json").exists());
    drop(loaded);
    sandbox.vksan("uninstall --prefix p").expect(0, &[]);
}

/// These change the machine, and need the variable that `tests/wine/shim.c` heeds.
mod under_wine {
    use super::*;

    fn elevated(sandbox: &Sandbox, arguments: &str) -> Outcome {
        assert!(env::var_os("WINEHOMEDIR").is_some(), "this test is for Wine alone");
        sandbox.finish(sandbox.command(VKSAN, arguments).env("VKSAN_TESTS_ELEVATED", "1"))
    }

    #[test]
    #[ignore = "it is for `cargo xtask windows --test`"]
    fn an_administrator_is_told_to_install_and_can_then_check_programs() {
        let (sandbox, _registry) = (Sandbox::new(), registry());
        let advice = ["runs as administrator", "Run `vksan install` here"];
        let doctor = elevated(&sandbox, "doctor");
        assert!(doctor.expect(2, &advice).stdout.contains("so the loader ignores"), "{doctor:?}");
        let for_user = sandbox.vksan("install");
        assert!(for_user.stdout.contains("as administrator do not see it"), "{for_user:?}");
        elevated(&sandbox, "demo").expect(2, &advice);

        let install = elevated(&sandbox, "install");
        assert!(install.expect(0, &[]).stdout.contains(r"Program Files\vksan"), "{install:?}");
        elevated(&sandbox, APPLICATION).expect(0, &[FINDING]);
        elevated(&sandbox, "demo").expect(0, &["vksan: 2 errors"]);
        elevated(&sandbox, "doctor").expect(0, &[]);

        // Another version, which an ordinary run does not mind.
        let folder = std::path::Path::new(&env::var_os("ProgramFiles").unwrap()).join("vksan");
        fs::remove_file(folder.join("VkLayer_vksan.dll")).unwrap();
        fs::write(folder.join("VkLayer_vksan.dll"), "old").unwrap();
        elevated(&sandbox, "demo").expect(2, &advice);
        sandbox.vksan("demo").expect(0, &["vksan: 2 errors"]);

        assert!(sandbox.vksan("uninstall").stdout.contains("still installed for the machine"));
        sandbox.vksan("install").expect(0, &[]);
        let uninstall = elevated(&sandbox, "uninstall");
        assert_eq!(uninstall.expect(0, &[]).stdout.matches("removed").count(), 4);
        assert!(!folder.exists());
        sandbox.vksan(APPLICATION).expect(2, &["the layer is missing"]);
    }

    #[test]
    #[ignore = "it is for `cargo xtask windows --test`"]
    fn the_users_vkconfig_settings_do_not_reach_an_administrator() {
        let (sandbox, _registry) = (Sandbox::new(), registry());
        sandbox.write("chosen.txt", "");
        let (key, _) = winreg::HKCU.create_subkey(r"Software\Khronos\Vulkan\Settings").unwrap();
        key.set_value(sandbox.path("chosen.txt"), &0u32).unwrap();
        let [user, administrator] = [sandbox.vksan("doctor"), elevated(&sandbox, "doctor")];
        key.delete_value(sandbox.path("chosen.txt")).unwrap();
        assert!(user.stdout.contains("settings file: chosen.txt"), "{user:?}");
        assert!(administrator.stdout.contains("settings file: none"), "{administrator:?}");
    }
}
