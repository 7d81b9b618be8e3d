//! What instrumented code looks like, for whoever reviews a change to it.

use std::collections::HashMap;

use vksan_instrument::{Options, instrument};

use crate::tools;

/// The shader's `main` after instrumenting. Unnamed ids are numbered as they appear, so that a
/// change to the linked helpers does not show here.
fn main_of(body: &str) -> String {
    main_with(Options::default(), body)
}

fn lean_main_of(body: &str) -> String {
    let judged = crate::instrumenting::everything_judged();
    main_with(Options { judged, is_alone_in_stage: true, ..Options::default() }, body)
}

fn main_with(options: Options, body: &str) -> String {
    let source = format!("#version 450\n#extension GL_EXT_buffer_reference : require\n{body}");
    let words = tools::compute_shader(&source, &["--target-env", "vulkan1.2"]);
    let options = Options { shader_id: Some(1), ..options };
    let text = tools::disassemble(&instrument(&words, &options, &mut drop).unwrap().code.unwrap());
    let code = text.lines().skip_while(|line| !line.starts_with("%main = OpFunction"));
    let mut numbers = HashMap::new();
    let mut renumber = |word: &str| match word.strip_prefix('%').map(str::parse::<u32>) {
        Some(Ok(id)) => {
            let next = numbers.len() + 1;
            format!("%{}", numbers.entry(id).or_insert(next))
        }
        _ => word.to_owned(),
    };
    let lines = code.take_while(|&line| line != "OpFunctionEnd");
    lines
        .map(|line| line.split(' ').map(&mut renumber).collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}

#[test]
fn buffer_load_and_store() {
    insta::assert_snapshot!(main_of(
        "layout(binding = 0) buffer Data { uint words[]; };
        void main() { words[gl_LocalInvocationIndex] += 1; }"
    ));
}

#[test]
fn lean_buffer_load_and_store() {
    insta::assert_snapshot!(lean_main_of(
        "layout(binding = 0) buffer Data { uint words[]; };
        void main() { words[gl_LocalInvocationIndex] += 1; }"
    ));
}

/// One more branch in a loop that changes an array can crash Turnip's compiler, in `ir3_array_to_ssa`.
#[test]
fn a_struct_is_read_from_an_array_without_a_branch() {
    let main = main_of(
        "struct Node { vec4 colour; float depth[2]; };
        shared Node nodes[128];
        shared float depth;
        void main() { Node node = nodes[gl_WorkGroupID.x]; depth = node.depth[1]; }",
    );
    assert!(main.contains("OpSelect %v4float") && !main.contains("OpBranch"), "{main}");
}

#[test]
fn sample_from_an_array() {
    insta::assert_snapshot!(main_of(
        "layout(binding = 0) uniform sampler2D images[8];
        shared vec4 texel;
        void main() { texel = textureLod(images[gl_WorkGroupID.x], vec2(0), 0); }"
    ));
}

#[test]
fn load_through_an_address() {
    insta::assert_snapshot!(main_of(
        "layout(buffer_reference) buffer Far { uint word; };
        layout(push_constant) uniform Push { Far far; };
        shared uint near;
        void main() { near = far.word; }"
    ));
}
