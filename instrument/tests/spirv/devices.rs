//! Checks that depend on an extension or a limit that lavapipe does not have.

use vksan_instrument::checks::{Rule, addresses, mesh};
use vksan_instrument::{Options, SiteTable, instrument};

use crate::tools;

fn table(stage: &str, source: &str, options: &Options) -> SiteTable {
    let words = tools::shader(stage, source, &["--target-env", "vulkan1.3"]);
    let result = instrument(&words, options, &mut |notice| panic!("{notice:?}")).unwrap();
    result.code.iter().for_each(|code| tools::validate(code).unwrap());
    result.table
}

#[test]
fn the_older_mesh_shaders_keep_to_what_they_declare() {
    let rules = |count: u32, corner: u32| {
        let source = format!(
            "#version 460
            #extension GL_NV_mesh_shader : require
            layout(triangles, max_vertices = 3, max_primitives = 1) out;
            void main() {{ gl_PrimitiveCountNV = {count}; gl_PrimitiveIndicesNV[0] = {corner}; }}"
        );
        Vec::from_iter(
            table("mesh", &source, &Options::default()).sites.iter().map(|site| site.rule.clone()),
        )
    };
    assert_eq!(rules(1, 2), []);
    assert_eq!(rules(2, 2), [Rule::Mesh(mesh::Rule::OlderPrimitives { declared: 1 })]);
    assert_eq!(
        rules(1, 3),
        [Rule::Mesh(mesh::Rule::Corner { output: mesh::Output::OlderIndices })]
    );
}

#[test]
fn a_descriptors_offset_may_be_what_aligns_a_matrix() {
    let source = "#version 460
        #extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        layout(binding = 0) buffer Data { uint v[]; };
        void main() {
            coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> m;
            coopMatStore(m, v, 1, 8, gl_CooperativeMatrixLayoutRowMajor);
        }";
    for (limit, is_judged) in [(16, true), (4, false)] {
        let table = table(
            "comp",
            source,
            &Options { buffer_alignments: [256, limit], ..Options::default() },
        );
        let rule = Rule::Addresses(addresses::Rule::Matrix { alignment: 16 });
        assert_eq!(table.sites.iter().any(|site| site.rule == rule), is_judged);
        assert_eq!(table.left_out.is_empty(), is_judged);
    }
}

#[test]
fn what_other_invocations_add_to_is_read_atomically_and_has_no_restricted_alias() {
    let source = "#version 460
        layout(binding = 0) buffer Data { uint v[]; };
        void main() { while (v[0] != 0) v[1]++; }";
    let options = Options { checks: "default,loops".parse().unwrap(), ..Options::default() };
    let result = instrument(&tools::compute_shader(source, &[]), &options, &mut |_| {}).unwrap();
    let text = tools::disassemble(&result.code.unwrap());
    assert!(text.contains("OpAtomicLoad"), "{text}");
    let decorated = |what: &str| {
        let lines = text.lines().filter_map(|line| line.trim().strip_prefix("OpDecorate "));
        Vec::from_iter(lines.filter_map(|line| line.strip_suffix(what)))
    };
    let counters = decorated(&format!(" Binding {}", vksan_glsl_helpers::layout::BINDING_COUNTERS));
    assert!(!counters.is_empty() && !decorated(" Restrict").is_empty(), "{text}");
    assert!(decorated(" Restrict").iter().all(|own| !counters.contains(own)), "{text}");
}
