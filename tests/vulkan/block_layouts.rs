//! The size of one access in each layout: it may end on the last bound byte, padding left out.

use vksan_tests::*;

use crate::findings::*;
use crate::probe::*;

/// Requires that `body`, with `p.i` at 1, loads up to byte `end` and leaves its last word.
#[track_caller]
fn ends_at(gpu: &Gpu, end: u64, body: &str) {
    let (binding, kind) =
        if body.contains(" uniform ") { (uniform(0), "uniform") } else { (storage(0), "storage") };
    let probe = Probe::with(gpu, &[binding]);
    for pipeline in probe.kernels(body) {
        probe.bind_range(0, end);
        assert_eq!(probe.run(&pipeline, 1, &[]), [100 + (end as u32 - 1) / 4]);
        // Lavapipe gives equal bytes to uniform ranges that end in one word, and the longest then counts.
        let short = end - if kind == "uniform" && Model::current() != Model::Sets { 4 } else { 1 };
        probe.bind_range(0, short);
        let finding = DISPATCH.past("load", kind, short).says(format!("..{end} of"));
        assert_eq!(probe.run(&pipeline, 1, &[finding]), [0]);
    }
}

#[test]
fn a_scalar_of_a_std140_array() {
    let body = "layout(binding = 0, std140) uniform Data { uint v[4]; } data;
        void main() { result.v[0] = data.v[p.i]; }";
    ends_at(&gpu!(), 20, body);
}

#[test]
fn a_whole_std140_array() {
    let body = "layout(binding = 0, std140) uniform Data { uint v[3]; } data;
        void main() { uint copy[3] = data.v; result.v[0] = copy[p.i + 1]; }";
    ends_at(&gpu!(), 36, body);
}

#[test]
fn a_vec3_in_std430() {
    let body = "layout(binding = 0, std430) buffer Data { uvec3 v[]; } data;
        void main() { uvec3 copy = data.v[p.i]; result.v[0] = copy[p.i + 1]; }";
    ends_at(&gpu!(), 28, body);
}

#[test]
fn a_vec3_in_scalar_layout() {
    let body = "layout(binding = 0, scalar) buffer Data { uint header; uvec3 v[]; } data;
        void main() { uvec3 copy = data.v[p.i]; result.v[0] = copy[p.i + 1]; }";
    ends_at(&gpu!(SCALAR_LAYOUT), 28, body);
}

#[test]
fn one_component_of_a_vector() {
    let body = "layout(binding = 0) buffer Data { uvec4 v[]; } data;
        void main() { result.v[0] = data.v[p.i][p.i]; }";
    ends_at(&gpu!(), 24, body);
}

#[test]
fn a_struct_with_tail_padding() {
    let body = "struct Particle { uvec4 position; uint age[1]; };
        layout(binding = 0) buffer Data { Particle v[]; } data;
        void main() { Particle copy = data.v[p.i]; result.v[0] = copy.age[p.j]; }";
    ends_at(&gpu!(), 52, body);
}

#[test]
fn nested_arrays_and_structs() {
    let body = "struct Inner { uint a; uvec2 b[2]; };
        struct Outer { uint a; Inner inner[2]; };
        layout(binding = 0) buffer Data { uint header; Outer v[]; } data;
        void main() { result.v[0] = data.v[p.i].inner[p.i].b[p.i].y; }";
    ends_at(&gpu!(), 8 + 56 + 8 + 24 + 8 + 8 + 8, body);
}

#[test]
fn a_member_at_an_explicit_offset() {
    let body = "layout(binding = 0) uniform Data { uint a; layout(offset = 200) uint b; } data;
        void main() { result.v[0] = data.b; }";
    ends_at(&gpu!(), 204, body);
}

#[test]
fn a_column_major_matrix() {
    let body = "layout(binding = 0, std140) uniform Data { mat3 m; } data;
        void main() { mat3 copy = data.m; result.v[0] = floatBitsToUint(copy[p.i + 1].z); }";
    ends_at(&gpu!(), 44, body);
}

#[test]
fn a_row_major_matrix() {
    let body = "layout(binding = 0, std140, row_major) uniform Data { mat2x3 m; } data;
        void main() { mat2x3 copy = data.m; result.v[0] = floatBitsToUint(copy[p.i].z); }";
    ends_at(&gpu!(), 40, body);
}

#[test]
fn a_column_of_a_row_major_matrix() {
    let body = "layout(binding = 0, row_major) buffer Data { mat4x3 m[]; } data;
        void main() { vec3 column = data.m[p.i][p.i]; result.v[0] = floatBitsToUint(column[p.i + 1]); }";
    ends_at(&gpu!(), 48 + 32 + 8, body);
}

#[test]
fn an_element_of_a_row_major_matrix() {
    let body = "layout(binding = 0, row_major) buffer Data { mat4 m; } data;
        void main() { result.v[0] = floatBitsToUint(data.m[p.j][p.i]); }";
    ends_at(&gpu!(), 20, body);
}

#[test]
fn a_64_bit_value() {
    let body = "
        #extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
        layout(binding = 0) buffer Data { uint64_t v[]; } data;
        void main() { result.v[0] = uint(data.v[p.i] >> 32); }";
    ends_at(&gpu!(INT64), 16, body);
}

#[test]
fn values_that_can_only_be_stored() {
    // These features allow no constant of the small types, not even the zero that a fault gives.
    let gpu = gpu!(STORAGE_8BIT, STORAGE_16BIT);
    let probe = Probe::new(&gpu);
    for (bits, last) in [(8, 12), (16, 6)] {
        let size = bits / 8;
        probe.bind_range(0, 12 + size as u64);
        let body = format!(
            "\n#extension GL_EXT_shader_{bits}bit_storage : require
            layout(binding = 0) buffer Data {{ uint{bits}_t v[]; }} data;
            void main() {{ result.v[0] = uint(data.v[p.i]); }}"
        );
        for pipeline in probe.kernels(&body) {
            assert_eq!(probe.run(&pipeline, last, &[]), [103]);
            let finding = DISPATCH.load(12 + size..12 + 2 * size, 12 + size as u64);
            assert_eq!(probe.run(&pipeline, last + 1, &[finding]), [0]);
        }
    }
}

const TRIPLES: &str = "struct Triple { uint a, b, c; };
    layout(binding = 0) buffer Data { Triple v[]; } data;";

#[test]
fn a_struct_that_is_partly_in_range_is_partly_loaded() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let main = "void main() {
        Triple t = data.v[p.i];
        result.v[0] = t.a; result.v[1] = t.b; result.v[2] = t.c;
    }";
    for pipeline in probe.kernels(&format!("{TRIPLES} {main}")) {
        probe.bind_range(0, 24);
        assert_eq!(probe.run(&pipeline, 1, &[]), [103, 104, 105]);
        probe.bind_range(0, 20);
        let finding = DISPATCH.past("load", "storage", 20).says("..24 of");
        assert_eq!(probe.run(&pipeline, 1, &[finding]), [103, 104, 0]);
    }
}

#[test]
fn a_struct_that_is_partly_in_range_is_partly_stored() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let main = "void main() { data.v[p.i] = Triple(1, 2, 3); }";
    for pipeline in probe.kernels(&format!("{TRIPLES} {main}")) {
        probe.bind_range(0, 24);
        probe.run(&pipeline, 1, &[]);
        assert_eq!(probe.changes(), [(3, 1), (4, 2), (5, 3)]);
        probe.bind_range(0, 20);
        probe.run(&pipeline, 1, &[DISPATCH.past("store", "storage", 20).says("..24 of")]);
        assert_eq!(probe.changes(), [(3, 1), (4, 2)]);
    }
}

#[test]
fn a_vector_that_is_partly_in_range_is_partly_copied() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(binding = 0) buffer Data { uvec4 v[]; } data;
        void main() {
            uvec4 v = data.v[p.i];
            for (int i = 0; i < 4; i++) result.v[i] = v[i];
            data.v[p.i] = uvec4(1, 2, 3, 4);
        }";
    for pipeline in probe.kernels(body) {
        for kept in 0..=4 {
            let range = 16 + 4 * kept as u64;
            probe.bind_range(0, range);
            let findings = ["load", "store"].map(|access| DISPATCH.past(access, "storage", range));
            let loaded = probe.run(&pipeline, 1, &findings[..if kept < 4 { 2 } else { 0 }]);
            assert_eq!(loaded, [&[104, 105, 106, 107][..kept], &[0; 4][kept..]].concat());
            assert_eq!(probe.changes(), [(4, 1), (5, 2), (6, 3), (7, 4)][..kept]);
        }
    }
}

#[test]
fn a_matrix_that_is_partly_in_range_is_partly_loaded() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for (order, places) in [("column_major", [0, 1, 2, 3]), ("row_major", [0, 2, 1, 3])] {
        let body = format!(
            "layout(binding = 0, {order}) buffer Data {{ mat2 v[]; }} data;
            void main() {{
                mat2 m = data.v[p.i + gl_LocalInvocationIndex];
                for (int i = 0; i < 4; i++) result.v[i] = floatBitsToUint(m[i / 2][i % 2]);
            }}"
        );
        for pipeline in probe.kernels(&body) {
            for kept in 0..4u32 {
                let range = 16 + 4 * u64::from(kept);
                probe.bind_range(0, range);
                let loaded = probe.run(&pipeline, 1, &[DISPATCH.past("load", "storage", range)]);
                assert_eq!(loaded, places.map(|at| if at < kept { 104 + at } else { 0 }));
            }
        }
    }
}

#[test]
fn vectors_of_each_width_keep_the_components_that_are_in_range() {
    let gpu = gpu!(STORAGE_8BIT, STORAGE_16BIT, INT64);
    for (is_uniform, ty, bytes) in
        [(false, "u8vec4", 1), (false, "u16vec4", 2), (false, "u64vec4", 8), (true, "uvec4", 4)]
    {
        let (binding, block) =
            if is_uniform { (uniform(0), "uniform") } else { (storage(0), "buffer") };
        let probe = Probe::with(&gpu, &[binding]);
        let extensions = ["8bit_storage", "16bit_storage", "explicit_arithmetic_types_int64"]
            .map(|name| format!("#extension GL_EXT_shader_{name} : require\n"));
        // The second index is not uniform, as far as a compiler knows.
        for index in ["p.i", "p.i + gl_LocalInvocationIndex"] {
            let body = format!(
                "layout(binding = 0) {block} Data {{ {ty} v[8]; }} data;
                void main() {{
                    uvec4 v = uvec4(data.v[{index}]);
                    for (int i = 0; i < 4; i++) result.v[i] = v[i];
                }}"
            );
            let stage = vk::ShaderStageFlags::COMPUTE;
            let code = Shader::glsl(stage, &(extensions.concat() + &source(stage, &body)));
            let pipeline = probe.pipeline(&code);
            probe.bind_range(0, 8 * bytes);
            let whole = probe.run(&pipeline, 1, &[]);
            assert_ne!(whole[0], 0);
            for kept in 0..4 {
                let range = (4 + kept as u64) * bytes;
                println!("{ty} at {index}, {range} bytes");
                probe.bind_range(0, range);
                let kind = if is_uniform { "uniform" } else { "storage" };
                let loaded = probe.run(&pipeline, 1, &[DISPATCH.past("load", kind, range)]);
                assert_eq!(loaded, [&whole[..kept], &[0; 4][kept..]].concat());
            }
        }
    }
}
