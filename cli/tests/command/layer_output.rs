//! Where the layer's messages go when there is no `vksan run`.

use crate::sandbox::{Outcome, Sandbox, stand_in};

fn alone(sandbox: &Sandbox, settings: &[(&str, &str)], steps: &str) -> Outcome {
    let mut command = sandbox.command(stand_in(), steps);
    sandbox.finish(command.envs(settings.iter().map(|(k, v)| (vksan_manifest::variable(k), v))))
}

fn with(settings: &[(&str, &str)], steps: &str) -> Outcome {
    alone(&Sandbox::new(), settings, steps)
}

#[test]
fn standard_error_is_limited_and_only_for_when_nobody_listens() {
    let unheard = with(&[], "fault=1,20");
    assert_eq!(unheard.says(&["further repeats are not printed"]).findings(), 3);
    assert_eq!(with(&[("repeat_limit", "0")], "fault=1,20").findings(), 20);
    let heard = with(&[], "listen fault=1,20");
    assert_eq!((heard.stdout.lines().count(), heard.stderr.as_str()), (20, ""));
}

#[test]
fn the_khronos_limits_apply_to_callbacks_for_each_site() {
    let heard = |settings| with(settings, "listen fault=1,20 fault=2,20").stdout.lines().count();
    assert_eq!(heard(&[("duplicate_message_limit", "4")]), 8);
    assert_eq!(heard(&[("enable_message_limit", "true")]), 20);
    assert_eq!(heard(&[("duplicate_message_limit", "4"), ("enable_message_limit", "false")]), 40);
}

#[test]
fn ids_and_severities_can_be_muted() {
    let id = "VUID-vkCmdDispatch-storageBuffers-06936";
    let number = vksan_report::id_number(id);
    for filter in [id.into(), number.to_string(), format!("1,{number:#x}")] {
        let run = with(&[("message_id_filter", &filter)], "listen fault=1,1 unchecked");
        assert_eq!(run.stdout, "callback: VKSAN-unchecked\n");
    }
    let run = with(&[("report_flags", "error")], "listen fault=1,1 unchecked print=1");
    assert_eq!(run.stdout, format!("callback: {id}\n"));
}

#[test]
fn a_mistyped_key_is_muted_by_its_id_but_not_by_its_severity() {
    with(&[("report_flags", "error"), ("cheks", "all")], "").says(&["did you mean `VKSAN_CHECKS`"]);
    assert_eq!(with(&[("message_id_filter", "VKSAN-settings"), ("cheks", "all")], "").stderr, "");
}

#[test]
fn a_log_file_gathers_findings_beside_the_callbacks() {
    let sandbox = Sandbox::new();
    for step in ["listen fault=1,1", "fault=2,1"] {
        assert_eq!(alone(&sandbox, &[("log_filename", "log.txt")], step).stderr, "");
    }
    assert_eq!(sandbox.read("log.txt").matches("-->").count(), 2);
    let lost = with(&[("log_filename", "no/folder")], "fault=1,1");
    assert_eq!(lost.says(&["cannot open the log no/folder"]).findings(), 1);
    assert!(with(&[("log_filename", "stdout")], "fault=1,1").stdout.contains("-->"));
}

#[test]
fn debug_action_turns_the_log_on_or_off() {
    let shown = |action, steps| with(&[("debug_action", action)], steps).findings();
    assert_eq!(shown("VK_DBG_LAYER_ACTION_LOG_MSG", "listen fault=1,1"), 1);
    assert_eq!(shown("VK_DBG_LAYER_ACTION_CALLBACK", "fault=1,1"), 0);
}

#[test]
fn every_printed_line_arrives_once_and_in_order() {
    let lines: String = (0..100_000).map(|n| format!("line {n}\n")).collect();
    assert!(with(&[("duplicate_message_limit", "1")], "print=100000").stdout == lines);
    assert_eq!(with(&[], "listen print=1").stdout, "callback: line 0\n");
    assert_eq!(with(&[("printf_to_stdout", "true")], "listen print=1").stdout, "line 0\n");
}

#[test]
fn a_settings_file_works_however_it_was_saved() {
    let text =
        "# mine\r\n\r\nkhronos_validation.x = 1\r\n  VKSAN_Sanitizer.Repeat_Limit  =  5  # few\r\n";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let first_line = "\u{feff}vksan_sanitizer.repeat_limit=5";
    for content in [text.into(), first_line.into(), utf16] as [Vec<u8>; 3] {
        let sandbox = Sandbox::new();
        sandbox.write("vk_layer_settings.txt", content);
        let run = alone(&sandbox, &[], "fault=1,20");
        assert_eq!(run.findings(), 5);
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    }
}

#[cfg(unix)]
#[test]
fn vkconfigs_file_comes_before_the_named_one_and_that_before_the_working_folders() {
    use crate::sandbox::DATA;
    let sandbox = Sandbox::new();
    for (limit, folder) in [(4, "."), (5, "named"), (6, &format!("{DATA}/vulkan/settings.d"))] {
        std::fs::create_dir_all(sandbox.path(folder)).unwrap();
        let setting = format!("vksan_sanitizer.repeat_limit = {limit}");
        sandbox.write(&format!("{folder}/vk_layer_settings.txt"), setting);
        let mut command = sandbox.command(stand_in(), "fault=1,20");
        assert_eq!(
            sandbox.finish(command.env("VK_LAYER_SETTINGS_PATH", "named")).findings(),
            limit
        );
    }
}
