//! `--report`: JSON and SARIF, and the application's text in every form.

use serde_json::json;

use crate::sandbox::Sandbox;

const STEPS: &str = "shader unchecked fault=3,10 fault=5,1 sourceless";

#[test]
fn json_has_a_version_counts_and_each_source_once() {
    let sandbox = Sandbox::new();
    sandbox.run("--report new/folder/r.JSON", STEPS).expect(1, &["wrote new/folder/r.JSON"]);
    let report = sandbox.json("new/folder/r.JSON");
    assert_eq!((&report["format"], &report["version"]), (&json!("vksan-report"), &json!(1)));
    assert_eq!(report["checked"], json!({"shaders": 1, "sites": 5, "commands": 7}));
    assert_eq!(report["sources"].as_array().unwrap().len(), 1);
    assert_eq!(report["findings"][1]["source_text"], 0);
    assert_eq!(report["findings"][3]["id"], "VKSAN-unchecked");
    let mut first = report["findings"][0].clone();
    first["source"]["file"] = "blur.comp".into();
    insta::assert_snapshot!(format!("{first:#}"));
}

#[test]
fn sarif_gives_every_result_a_place_relative_to_the_checkout() {
    let sandbox = Sandbox::new();
    sandbox.run("--report r.sarif --report r.sarif.json", STEPS).expect(1, &[]);
    assert_eq!(sandbox.read("r.sarif"), sandbox.read("r.sarif.json"));
    let mut log = sandbox.json("r.sarif");
    log["runs"][0]["invocations"][0]["commandLine"] = "stand-in".into();
    log["runs"][0]["tool"]["driver"]["semanticVersion"] = "VERSION".into();
    insta::assert_snapshot!(format!("{log:#}"));
}

#[test]
fn reports_say_when_nothing_was_checked() {
    let sandbox = Sandbox::new();
    sandbox.run("--report r.json --report r.sarif", "unchecked").expect(2, &[]);
    assert_eq!(sandbox.json("r.json")["failure"], "no shader was checked");
    assert_eq!(sandbox.json("r.sarif")["runs"][0]["invocations"][0]["executionSuccessful"], false);
}

#[test]
fn a_report_that_cannot_be_written_is_refused_before_the_program_starts() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    for (name, cause) in [("r.txt", ".html, .json or .sarif"), ("file/r.json", "cannot write")] {
        let run = sandbox.run(&format!("--report {name}"), "print=1");
        assert_eq!(run.expect(2, &[cause]).stdout, "");
    }
    sandbox.write("old.json", "kept");
    sandbox.vksan("run --report old.json -- no-such-program").expect(127, &[]);
    assert_eq!(sandbox.read("old.json"), "kept");
}

#[test]
fn the_applications_text_cannot_drive_a_terminal_in_any_form() {
    let sandbox = Sandbox::new();
    let options = "--report r.json --report r.sarif --report r.html --write-baseline b.toml";
    let run = sandbox.run(options, "shader hostile");
    run.expect(1, &[r"\u{1b}[2J\u{9b}1m\u{202e}</script>"]);
    let files = ["r.json", "r.sarif", "r.html", "b.toml"].map(|name| sandbox.read(name));
    for text in files.iter().chain([&run.stderr, &run.stdout]) {
        assert!(text.contains("[2J") && !text.contains(['\x1b', '\u{9b}', '\u{202e}']), "{text}");
    }
    let note = &sandbox.json("r.json")["findings"][0]["notes"][0];
    assert!(note.as_str().unwrap().starts_with("\x1b[2J"), "JSON keeps the text exact");
    let message = &sandbox.json("r.sarif")["runs"][0]["results"][0]["message"]["text"];
    assert!(message.as_str().unwrap().contains("[a] (b){{0}}"), "{message}");
    sandbox.run("--suppress b.toml", "shader hostile").expect(0, &["1 suppressed"]);
}
