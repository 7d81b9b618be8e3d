//! Instructions lead to their files, lines, functions and inlined calls.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use vksan_instrument::module::Module;
use vksan_instrument::source::{InlinedCall, Location, SourceMap};
use vksan_instrument::spirv::Op;
use vksan_instrument::{Options, instrument};

use crate::{corpus, tools};

const DEBUG_OPTIONS: [&[&str]; 3] = [&["-g"], &["-g", "--target-env", "vulkan1.2"], &["-gVS"]];
const HEAD: &str = "#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require
layout(binding = 0) buffer Data { uint data[]; };
";

fn locations_of(words: &[u32], op: Op) -> Vec<Option<Location>> {
    let module = Module::load(words).unwrap();
    let map = SourceMap::new(&module);
    module.instructions().filter(|i| i.op == op).map(|i| map.locate(i.word_offset)).collect()
}

/// Every store of a GLSL shader, as `file:line: text`, which must not depend on the options.
#[track_caller]
fn assert_stores(source: &str, expected: &[&str]) {
    for options in DEBUG_OPTIONS {
        let stores = locations_of(&tools::compute_shader(source, options), Op::Store);
        let describe = |Location { file, line, line_text, file_text, .. }| {
            let in_file = file_text.as_ref().and_then(|t| t.split('\n').nth(line as usize - 1));
            assert!(in_file.is_none_or(|text| text == line_text.as_deref().unwrap_or("")));
            format!("{file}:{line}: {}", line_text.as_deref().unwrap_or("?"))
        };
        let found: Vec<_> = stores.into_iter().map(Option::unwrap).map(describe).collect();
        assert_eq!(found, expected, "{options:?}");
    }
}

#[test]
fn a_loop_that_is_watched_has_a_line() {
    let options = Options { checks: "loops".parse().unwrap(), ..Options::default() };
    let watched = AtomicU32::new(0);
    corpus::assert_all(|specimen| {
        let (module, result) =
            (specimen.module(), instrument(&specimen.words, &options, &mut drop));
        let map = SourceMap::new(&module);
        for site in result.unwrap().table.sites.iter().filter(|_| specimen.has_source) {
            let location = map.locate(site.word_offset).ok_or("a loop has no line")?;
            if location.file.ends_with("pointers.slang") {
                assert_eq!(location.line, 11);
                watched.fetch_add(1, Ordering::Relaxed);
            }
        }
        Ok(())
    });
    assert!(watched.into_inner() > 0);
}

#[test]
fn the_text_of_every_line_is_that_of_the_file() {
    corpus::assert_all(|specimen| {
        let module = specimen.module();
        let map = SourceMap::new(&module);
        let located = module.instructions().filter_map(|i| map.locate(i.word_offset));
        let mut located: Vec<_> = located.filter(|_| specimen.has_source).collect();
        assert_eq!(specimen.has_source, !located.is_empty(), "{}", specimen.name);
        located.dedup();
        for location in located {
            let name = Path::new(&location.file).file_name().unwrap();
            let text = fs::read_to_string(specimen.source.with_file_name(name)).unwrap();
            let text = text.replace("\r\n", "\n");
            let line = text.lines().nth(location.line as usize - 1);
            if location.file_text.as_deref() != Some(&text) || location.line_text.as_deref() != line
            {
                return Err(format!("not the text on disk, or a stale module: {location:?}"));
            }
        }
        Ok(())
    });
}

#[test]
fn an_included_function_has_its_own_file_and_name() {
    for options in DEBUG_OPTIONS {
        let words = tools::glslang(&corpus::path("glsl/forward.frag"), options);
        let division = locations_of(&words, Op::FDiv).remove(0).unwrap();
        assert_eq!((&*division.file, division.line), ("./lighting.glsl", 18));
        assert_eq!(division.function.unwrap(), "shade");
        let files = SourceMap::new(&Module::load(&words).unwrap()).files();
        assert_eq!(files, ["forward.frag", "./lighting.glsl"]);
    }
}

fn call(file: &str, line: u32, function: &str) -> InlinedCall {
    InlinedCall { file: file.into(), line, function: Some(function.into()) }
}

#[test]
fn inlined_calls_are_listed_innermost_first() {
    let words = tools::glslang(&corpus::path("glsl/forward.frag"), &["-gVS"]);
    let loads = locations_of(&tools::optimize(&words, &["-O"]), Op::Load);
    let radius = loads.into_iter().flatten().find(|load| load.line == 14).unwrap();
    assert_eq!(radius.function.unwrap(), "reach");
    let calls = [call("./lighting.glsl", 18, "shade"), call("forward.frag", 11, "main")];
    assert_eq!(radius.inlined_at, calls);
}

#[test]
fn slang_gives_columns_and_inlines_on_its_own() {
    let words = tools::words(&fs::read(corpus::path("slang/stages.source.spv")).unwrap());
    let loads = locations_of(&words, Op::Load);
    let load = loads.into_iter().flatten().find(|load| load.line == 9).unwrap();
    assert_eq!((load.column, load.function.as_deref()), (Some(5), Some("texture_of")));
    assert_eq!(load.inlined_at[0].line, 24);
}

#[test]
fn the_opencl_set_gives_scopes_and_text_to_op_line() {
    let words = corpus::assembly("opencl-debug-info.spvasm");
    let store = locations_of(&words, Op::Store).remove(0).unwrap();
    assert_eq!((store.line, store.column), (2, Some(18)));
    assert_eq!(store.line_text.unwrap(), "void clear() { { data[data[0]] = 0; } }");
    assert_eq!(store.function.unwrap(), "clear");
    assert_eq!(store.inlined_at, [call("old.hlsl", 4, "main")]);
}

/// A module of one function, `main`, with `%file`, `%void` and `%one`.
fn assemble(imports: &str, sources: &str, declarations: &str, body: &str) -> Vec<u32> {
    let text = format!(
        r#"{imports} OpEntryPoint GLCompute %main "main" %file = OpString "a.comp" {sources}
        %void = OpTypeVoid %uint = OpTypeInt 32 0 %one = OpConstant %uint 1 {declarations}
        %main = OpFunction %void None %action %entry = OpLabel {body} OpReturn OpFunctionEnd"#
    );
    tools::assemble("1.3", &text)
}

#[test]
fn the_first_debug_info_set_names_files_by_their_strings() {
    let words = assemble(
        r#"%info = OpExtInstImport "DebugInfo""#,
        r#"%inner = OpString "inner" %outer = OpString "outer""#,
        "%unit = OpExtInst %void %info DebugCompilationUnit %file 1 4
        %f = OpExtInst %void %info DebugFunction %inner %void %file 1 1 %unit %inner None 1 %main
        %g = OpExtInst %void %info DebugFunction %outer %void %file 5 1 %unit %outer None 5 %main
        %call = OpExtInst %void %info DebugInlinedAt 6 %g",
        "%scope = OpExtInst %void %info DebugScope %f %call OpLine %file 2 0",
    );
    let location = locations_of(&words, Op::Return).remove(0).unwrap();
    assert_eq!((location.function.as_deref(), location.line_text), (Some("inner"), None));
    assert_eq!(location.inlined_at, [call("a.comp", 6, "outer")]);
}

#[test]
fn a_line_ends_with_its_block_or_at_no_line() {
    let stores = locations_of(&corpus::assembly("control-flow.spvasm"), Op::Store);
    let lines: Vec<_> = stores.iter().map(|store| store.as_ref().map(|at| at.line)).collect();
    assert_eq!(lines, [Some(4), None, None]);
}

#[test]
fn a_module_without_lines_still_names_functions() {
    let module = Module::load(&tools::glslang(&corpus::path("glsl/forward.frag"), &[])).unwrap();
    let division = module.instructions().find(|i| i.op == Op::FDiv).unwrap().word_offset;
    let map = SourceMap::new(&module);
    assert_eq!((map.locate(division), map.function_at(division)), (None, Some("shade".into())));
    assert_eq!([map.function_at(0), map.function_at(u32::MAX)], [None, None]);
}

#[test]
fn line_directives_renumber_and_rename() {
    let source = format!(
        "{HEAD}void main() {{
data[0] = 0;
/*
#line 50
*/
data[1] = 1;
 # line 100 \"generated//steps.glsl\" // from a template
data[2] = 2;
#line 20
data[3] = 3;
#line 2000000000
data[4] = 4;
}}"
    );
    let expected = [
        "shader.comp:5: data[0] = 0;",
        "shader.comp:9: data[1] = 1;",
        "generated//steps.glsl:100: data[2] = 2;",
        "generated//steps.glsl:20: data[3] = 3;",
        "generated//steps.glsl:2000000000: data[4] = 4;",
    ];
    assert_stores(&source, &expected);
}

#[test]
fn a_number_that_two_lines_of_code_share_has_no_text() {
    let source = format!("{HEAD}#line 1\nvoid main() {{\ndata[0] = 0;\ndata[1] = 1;\n}}");
    assert_stores(&source, &["shader.comp:2: data[0] = 0;", "shader.comp:3: ?"]);
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    let source = format!("{HEAD}void main() {{\n\n  data[0] = 0; // größe\n}}\n");
    let saved = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    for options in DEBUG_OPTIONS {
        let [clean, saved] = [&source, &saved]
            .map(|source| locations_of(&tools::compute_shader(source, options), Op::Store));
        assert_eq!(clean[0].as_ref().unwrap().file_text.as_deref(), Some(&*source));
        assert_eq!(clean, saved);
    }
}

#[test]
fn a_source_too_long_for_one_instruction_is_joined() {
    let padding = "// ééééééééééééééééééééééééééééééééééééééé\n".repeat(7000);
    let source = format!("{HEAD}{padding}void main() {{\ndata[0] = 0;\n}}\n");
    for options in DEBUG_OPTIONS {
        let store = locations_of(&tools::compute_shader(&source, options), Op::Store).remove(0);
        let store = store.unwrap();
        assert_eq!((store.line, store.line_text.as_deref()), (7005, Some("data[0] = 0;")));
        assert!(store.file_text.as_deref() == Some(&*source), "{options:?}");
    }
}
