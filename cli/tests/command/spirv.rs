//! `vksan instrument` and `vksan reflect`.

use std::fs;

use serde_json::json;

use crate::sandbox::Sandbox;

const SHADER: &str = "#version 450
#extension GL_EXT_debug_printf : require
layout(constant_id = 0) const uint TAPS = 4;
layout(set = 1, binding = 0) uniform texture2D pages[TAPS];
layout(set = 1, binding = 1) uniform sampler linear;
layout(set = 0, binding = 0) buffer Counts { mat2 turn; uint counts[]; };
layout(push_constant) uniform Draw { layout(offset = 8) uint page; } draw;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
    colour = texture(sampler2D(pages[draw.page], linear), uv);
    atomicAdd(counts[uint(gl_FragCoord.x)], 1);
    debugPrintfEXT(\"%f\", uv.x);
}
";

/// A sandbox with `page.frag` and `page.spv`.
fn compiled(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("page.frag", source);
    sandbox.finish(&mut sandbox.command("glslang", "-V -g page.frag -o page.spv")).expect(0, &[]);
    sandbox
}

fn bytes(sandbox: &Sandbox, name: &str) -> Vec<u8> {
    fs::read(sandbox.path(name)).unwrap()
}

fn reflected(sandbox: &Sandbox, arguments: &str) -> serde_json::Value {
    let outcome = sandbox.vksan(&format!("reflect --json {arguments}"));
    serde_json::from_str(&outcome.expect(0, &[]).stdout).unwrap()
}

#[test]
fn reflection_is_a_table() {
    insta::assert_snapshot!(compiled(SHADER).vksan("reflect page.spv").expect(0, &[]).stdout);
}

#[test]
fn reflection_is_json_under_the_given_constants() {
    let reflection = reflected(&compiled(SHADER), "page.spv --constant 0=0x10 --stage fragment");
    let pages = &reflection["entry_points"][0]["resources"][1];
    assert_eq!((&reflection["version"], &pages["name"]), (&json!(1), &json!("pages")));
    assert_eq!(pages["declared"], json!({ "array": 16 }));
    assert_eq!(pages["image_uses"][0]["sampler"], json!({ "set": 1, "binding": 1 }));
}

#[test]
fn names_cannot_drive_the_terminal() {
    let (sandbox, name) = (compiled(SHADER), "\x1b\t\u{9b}é");
    let mut module = bytes(&sandbox, "page.spv");
    let at = module.windows(7).rposition(|window| window == b"linear\0").unwrap();
    module[at..at + 6].copy_from_slice(name.as_bytes());
    sandbox.write("page.spv", module);
    assert!(sandbox.vksan("reflect page.spv").stdout.contains(r"\u{1b}\t\u{9b}é"));
    assert_eq!(reflected(&sandbox, "page.spv")["entry_points"][0]["resources"][2]["name"], name);
}

#[test]
fn either_byte_order_is_read() {
    let sandbox = compiled(SHADER);
    let mut module = bytes(&sandbox, "page.spv");
    module.chunks_mut(4).for_each(<[u8]>::reverse);
    sandbox.write("swapped.spv", module);
    assert_eq!(reflected(&sandbox, "swapped.spv"), reflected(&sandbox, "page.spv"));
}

#[test]
fn what_is_not_a_module_is_named() {
    let sandbox = compiled(SHADER);
    let module = bytes(&sandbox, "page.spv");
    let utf16 = format!("\u{feff}{SHADER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content, message) in [
        (SHADER.into(), "this is GLSL source"),
        (utf16, "this is GLSL source"),
        ("\u{feff}; SPIR-V\r\nOpCapability Shader\r\n".into(), "assembly text"),
        ("float4 main() : SV_Target".into(), "this is text"),
        (vec![], "the file is empty"),
        (vec![0; 64], "magic number"),
        (module[..30].to_vec(), "30 bytes are no whole number of words"),
        (module[..24].to_vec(), "word 5: the module is cut short"),
    ] {
        sandbox.write("wrong.spv", content);
        sandbox.vksan("reflect wrong.spv").expect(2, &["wrong.spv: ", message]);
        sandbox.vksan("instrument wrong.spv -o out.spv").expect(2, &["wrong.spv: ", message]);
        assert!(!sandbox.path("out.spv").exists());
    }
}

#[test]
fn a_module_is_instrumented_and_its_sites_have_lines() {
    let sandbox = compiled(SHADER);
    let options = "--sites sites.json --descriptor-set 3 --shader-id abc --trace-passes";
    sandbox.vksan(&format!("instrument page.spv -o out.spv {options}")).expect(0, &["load: "]);
    sandbox.finish(&mut sandbox.command("spirv-val", "out.spv")).expect(0, &[]);
    assert_eq!(reflected(&sandbox, "out.spv")["entry_points"][0]["resources"][3]["set"], 3);

    let table = sandbox.json("sites.json");
    assert_eq!((&table["version"], &table["shader_id"]), (&json!(2), &json!("0000000000000abc")));
    let site = table["sites"].as_array().unwrap().iter().find(|s| s["check"] == "buffers").unwrap();
    assert_eq!(table["locations"][site["word_offset"].to_string()]["line"], 12);
    let print = &table["sites"][0];
    assert_eq!((&print["check"], &print["format"]), (&json!("printf"), &json!("%f")));
    assert_eq!(print.get("counter"), Some(&json!(null)));
    assert_eq!(table["locations"][print["word_offset"].to_string()]["line"], 13);
}

#[test]
fn each_option_changes_the_result() {
    let sandbox = compiled(SHADER);
    let mut results = Vec::new();
    for options in [
        "",
        "--checks -printf",
        "--checks -printf --strip-non-semantic",
        "--no-safe-mode",
        "--max-sites 1",
        "--push-constant-offset 64",
        "--binding 0.0=5,1 --binding 1.0=1,4 --binding 1.1=5,variable",
        "--entry-point main --constant 0=9",
    ] {
        let arguments = format!("instrument page.spv -o out.spv --shader-id 1 {options}");
        sandbox.vksan(&arguments).expect(0, &[]);
        let result = bytes(&sandbox, "out.spv");
        assert!(!results.contains(&result), "{options}");
        results.push(result);
    }
}

#[test]
fn a_module_with_nothing_to_check_is_copied() {
    let sandbox = compiled(SHADER);
    sandbox.vksan("instrument page.spv -o out.spv --checks none").expect(0, &[]);
    assert_eq!(bytes(&sandbox, "out.spv"), bytes(&sandbox, "page.spv"));
}

#[test]
fn warnings_and_wrong_choices_say_where_and_what() {
    let sandbox = compiled(&SHADER.replace("%f", "%f %f"));
    sandbox.vksan("instrument page.spv -o out.spv").expect(0, &["page.spv: page.frag:13: "]);
    sandbox.vksan("instrument page.spv -o out.spv --descriptor-set 1").expect(2, &["set 1"]);
    sandbox.vksan("reflect page.spv --stage vertex").expect(2, &["has: main (fragment)"]);
    for command in ["reflect page.spv", "instrument page.spv -o out.spv"] {
        let run = sandbox.vksan(&format!("{command} --constant 0=1 --constant 5=1"));
        assert!(
            !run.expect(0, &["no specialisation constant has the id 5"]).stderr.contains("id 0")
        );
    }
    let unaligned = "instrument page.spv -o out.spv --push-constant-offset 6";
    sandbox.vksan(unaligned).expect(2, &["a multiple of 4"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = compiled(SHADER);
    let original = bytes(&sandbox, "page.spv");
    fs::hard_link(sandbox.path("page.spv"), sandbox.path("link")).unwrap();
    for arguments in [
        "page.spv -o ./page.spv",
        "page.spv -o link",
        "page.spv -o a.spv --sites page.spv",
        ". -o .",
    ] {
        sandbox.vksan(&format!("instrument {arguments}")).expect(2, &["would be overwritten"]);
    }
    sandbox.vksan("instrument page.spv -o a.spv --sites ./a.spv").expect(2, &["name one file"]);
    assert_eq!(bytes(&sandbox, "page.spv"), original);
}

#[test]
fn a_folder_is_mirrored_and_one_bad_file_stops_no_other() {
    let sandbox = compiled(SHADER);
    fs::create_dir(sandbox.path("deep")).unwrap();
    sandbox.write("deep/PAGE.SPV", bytes(&sandbox, "page.spv"));
    sandbox.write("bad.spv", SHADER);
    // The second run must not take the first one's results for input.
    for _ in 0..2 {
        let outcome = sandbox.vksan("instrument . -o out --sites out");
        assert!(outcome.expect(2, &["bad.spv: this is GLSL"]).stdout.contains("2 of 3"));
    }
    assert_eq!(bytes(&sandbox, "out/deep/PAGE.SPV"), bytes(&sandbox, "out/page.spv"));
    assert_eq!(sandbox.json("out/deep/PAGE.SPV.json"), sandbox.json("out/page.spv.json"));
}

#[cfg(target_os = "linux")]
#[test]
fn reflection_that_cannot_be_written_is_a_failure() {
    let sandbox = compiled(SHADER);
    let mut command = sandbox.command(crate::sandbox::VKSAN, "reflect --json page.spv");
    command.stdout(fs::File::create("/dev/full").unwrap());
    sandbox.finish(&mut command).expect(2, &["cannot write the reflection"]);
}
