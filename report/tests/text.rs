//! The text of findings.

use insta::assert_snapshot;
use vksan_report::{Call, Finding, Instruction, PRINTF, Shader, Source, UNCHECKED, id_number};

fn overrun(line_text: &str, column: Option<u32>) -> Finding {
    Finding {
        id: "VUID-vkCmdDispatch-storageBuffers-06936".into(),
        title: "store past the end of a storage buffer".into(),
        shader: Some(Shader {
            hash: "0123456789abcdef".into(),
            name: Some("Integrate".into()),
            stage: "compute".into(),
            entry_point: "main".into(),
        }),
        instruction: Some(Instruction { word_offset: 412, disassembly: "OpStore %57 %54".into() }),
        source: Some(Source {
            file: "particles.comp".into(),
            line: 41,
            column,
            line_text: Some(line_text.into()),
            ..Source::default()
        }),
        notes: vec!["compute invocation (1024, 0, 0), and 63 more".into()],
        ..Finding::default()
    }
}

/// The source line as it is shown, and the marks beneath it.
fn excerpt(line_text: &str, column: Option<u32>) -> [String; 2] {
    let text = overrun(line_text, column).text();
    [3, 4].map(|row| text.lines().nth(row).unwrap()[5..].into())
}

#[test]
fn with_source() {
    assert_snapshot!(overrun("    particles[i].velocity = v;", Some(5)).text());
}

#[test]
fn without_source() {
    assert_snapshot!(Finding { source: None, ..overrun("", None) }.text());
}

#[test]
fn inlined_and_with_a_backtrace() {
    let mut finding = overrun("    particles[i].velocity = v;", None);
    let source = finding.source.as_mut().unwrap();
    source.line = 1041;
    source.function = Some("push".into());
    source.inlined_at =
        vec![Call { file: "main.comp".into(), line: 9, function: Some("main".into()) }];
    finding.backtrace = vec!["Renderer::simulate (renderer.cpp:88)".into(), "main".into()];
    assert_snapshot!(finding.text());
}

#[test]
fn colours_add_only_escape_sequences() {
    let finding = overrun("    particles[i].velocity = v;", Some(5));
    let coloured = finding.coloured_text();
    assert!(coloured.contains("\x1b[1m\x1b[31m^\x1b[0m"), "{coloured:?}");
    let codes = ["\x1b[0m", "\x1b[1m", "\x1b[31m", "\x1b[34m"];
    assert_eq!(codes.iter().fold(coloured, |text, code| text.replace(code, "")), finding.text());
}

#[test]
fn a_warning_of_the_layers_own_is_one_line() {
    let text = Finding::warning(UNCHECKED, "a\nb\x1b[0m").text();
    assert_eq!(text, r"warning: a\nb\u{1b}[0m [VKSAN-unchecked]");
}

#[test]
fn the_mark_stays_under_its_character() {
    assert_eq!(excerpt("\tx = y;\r", Some(6)), ["    x = y;", "        ^"]);
    assert_eq!(excerpt("/*粒子*/ x", Some(8)), ["/*粒子*/ x", "         ^"]);
    assert_eq!(excerpt("\x07 x", Some(3)), [r"\u{7} x", "      ^"]);
    for column in [0, 99] {
        assert_eq!(excerpt("  x;", Some(column)), ["  x;", "  ^^"]);
    }
}

#[test]
fn an_endless_line_is_cut_around_the_mark() {
    let line = format!("{}X{}", "a".repeat(50_000), "b".repeat(50_000));
    let [code, marks] = excerpt(&line, Some(50_001));
    assert!(code.len() < 200 && code.starts_with("...") && code.ends_with("..."), "{code}");
    assert_eq!(code.find('X'), marks.find('^'));
}

#[test]
fn id_numbers_are_those_that_the_khronos_layer_shows() {
    assert_eq!(id_number(PRINTF), 0x4fe1_fef9);
}
