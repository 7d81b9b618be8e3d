//! Loads, stores and atomics past the bound range of a uniform, storage or texel buffer.

use vksan_tests::vk::DescriptorType as Type;
use vksan_tests::*;

use crate::assembly::Assembly;
use crate::findings::*;
use crate::probe::*;

#[test]
fn a_faulty_load_gives_zero() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels(READER) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
        assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.load(16..20, 16)]), [0]);
    }
}

#[test]
fn a_faulty_store_is_dropped() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels("void main() { data.v[p.i] = 7; }") {
        probe.run(&pipeline, 3, &[]);
        assert_eq!(probe.changes(), [(3, 7)]);
        probe.run(&pipeline, 4, &[DISPATCH.store(16..20, 16)]);
        assert_eq!(probe.changes(), []);
    }
}

#[test]
fn a_faulty_atomic_is_dropped_and_gives_zero() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let atomics = [
        ("atomicAdd(data.v[p.i], 7)", 110),
        ("atomicMin(data.v[p.i], 7)", 7),
        ("atomicExchange(data.v[p.i], 9)", 9),
        ("atomicCompSwap(data.v[p.i], 100 + p.i, 5)", 5),
    ];
    for (atomic, stored) in atomics {
        for pipeline in probe.kernels(&format!("void main() {{ result.v[0] = {atomic}; }}")) {
            assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
            assert_eq!(probe.changes(), [(3, stored)]);
            assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.atomic(16..20, 16)]), [0]);
            assert_eq!(probe.changes(), []);
        }
    }
}

#[test]
fn a_float_atomic_is_checked() {
    let gpu = gpu!(ATOMIC_FLOAT);
    let probe = Probe::new(&gpu);
    let body = "
        #extension GL_EXT_shader_atomic_float : require
        layout(binding = 0) buffer Data { float v[]; } data;
        void main() { atomicAdd(data.v[p.i], 1.0); }";
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 3, &[]);
        assert_eq!(probe.changes(), [(3, 1f32.to_bits())]);
        probe.run(&pipeline, 4, &[DISPATCH.atomic(16..20, 16)]);
        assert_eq!(probe.changes(), []);
    }
}

#[test]
fn a_uniform_buffer_has_its_own_rule() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[uniform(0)]);
    probe.bind_range(0, 32);
    let body = "layout(binding = 0) uniform Data { uvec4 v[8]; } data;
        void main() { result.v[0] = data.v[p.i].w; }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 1, &[]), [107]);
        assert_eq!(probe.run(&pipeline, 2, &[DISPATCH.uniform_load(44..48, 32)]), [0]);
    }
}

#[test]
fn a_compound_assignment_is_a_load_and_a_store() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels("void main() { data.v[p.i] += 1; }") {
        probe.run(&pipeline, 3, &[]);
        assert_eq!(probe.changes(), [(3, 104)]);
        let store = DISPATCH.past("store", "storage", 16);
        probe.run(&pipeline, 4, &[DISPATCH.overrun(), store]);
        assert_eq!(probe.changes(), []);
    }
}

#[test]
fn two_faults_of_one_invocation_are_both_reported() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "void main() {
        result.v[0] = data.v[p.i];
        result.v[1] = data.v[2];
        atomicAdd(data.v[2 * p.i - 3], 1);
    }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [103, 102]);
        let atomic = DISPATCH.past("atomic", "storage", 16);
        assert_eq!(probe.run(&pipeline, 4, &[DISPATCH.overrun(), atomic]), [0, 102]);
        assert_eq!(probe.changes(), []);
    }
}

#[test]
fn a_million_faulting_invocations_give_one_message() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(local_size_x = 100) in; void main() { data.v[p.i] = 7; }";
    let pipeline = probe.pipeline(&kernel(body));
    let million = |i| gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[i]).dispatch(10_000));
    million(3);
    gpu.expect(&[]);
    million(4);
    let messages = gpu.expect(&[DISPATCH.store(16..20, 16)]);
    assert!(messages[0].text.replace(',', "").contains("and 999999 more"), "{}", messages[0]);
    assert_eq!(probe.changes(), [(3, 7)]);
}

#[test]
fn only_the_invocations_past_the_end_are_stopped() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "layout(local_size_x = 8) in;
        void main() { if (gl_LocalInvocationIndex <= p.i) data.v[gl_LocalInvocationIndex] = 7; }";
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 3, &[]);
        probe.run(&pipeline, 6, &[DISPATCH.past("store", "storage", 16).says("and 2 more")]);
        assert_eq!(probe.changes(), [(0, 7), (1, 7), (2, 7), (3, 7)]);
    }
}

#[test]
fn a_negative_index_is_a_fault_even_inside_the_buffer() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(256, 16);
    let body = "layout(binding = 0) buffer Data { uint header; uint v[]; } data;
        void main() { data.v[p.i] = 7; }";
    for pipeline in probe.kernels(body) {
        probe.run(&pipeline, 0, &[]);
        assert_eq!(probe.changes(), [(65, 7)]);
        probe.run(&pipeline, -2, &[DISPATCH.store(-4..0, 16)]);
        assert_eq!(probe.changes(), []);
    }
}

#[test]
fn an_index_whose_byte_offset_wraps_is_a_fault() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels(READER) {
        assert_eq!(probe.run(&pipeline, 1, &[]), [101]);
        let finding = DISPATCH.load((1 << 32) + 4..(1 << 32) + 8, 16);
        assert_eq!(probe.run(&pipeline, (1 << 30) + 1, &[finding]), [0]);
    }
}

#[test]
fn two_indices_whose_sum_wraps_are_a_fault() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let body = "struct Pair { uint v[2]; };
        layout(binding = 0) buffer Data { Pair pairs[]; } data;
        void main() { data.pairs[p.i].v[p.j] = 7; }";
    for pipeline in probe.kernels(body) {
        let store = |i, j| gpu.run(|c| c.bind(&pipeline, &[&probe.set]).push(&[i, j]).dispatch(1));
        store(1, 1);
        gpu.expect(&[]);
        store(1 << 28, 1 << 29);
        gpu.expect(&[DISPATCH.past("store", "storage", 16)]);
        assert_eq!(probe.changes(), [(3, 7)]);
    }
}

#[test]
fn a_constant_index_is_checked_against_the_range() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in probe.kernels("void main() { result.v[0] = data.v[4]; }") {
        probe.bind_range(0, 20);
        assert_eq!(probe.run(&pipeline, 0, &[]), [104]);
        probe.bind_range(0, 16);
        assert_eq!(probe.run(&pipeline, 0, &[DISPATCH.overrun()]), [0]);
    }
}

#[test]
fn the_limit_is_the_bound_range_and_not_the_buffer() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    probe.bind_range(256, 8);
    assert_eq!(probe.run(probe.reader(), 1, &[]), [165]);
    let finding = DISPATCH.load(8..12, 8).says("has 512 bytes, bound from offset 256");
    assert_eq!(probe.run(probe.reader(), 2, &[finding]), [0]);

    probe.bind_range(256, vk::WHOLE_SIZE);
    assert_eq!(probe.run(probe.reader(), 63, &[]), [227]);
    assert_eq!(probe.run(probe.reader(), 64, &[DISPATCH.load(256..260, 256)]), [0]);
}

#[test]
fn a_dynamic_offset_moves_the_range_without_resizing_it() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::STORAGE_BUFFER_DYNAMIC)]);
    probe.bind_range(0, 16);
    let read = |offset, index, findings: &[Expected]| {
        probe.observe(findings, |c| {
            c.bind(probe.reader(), &[]).sets(0, &[&probe.set], &[offset]).push(&[index]).dispatch(1)
        })
    };
    assert_eq!(read(0, 3, &[]), [103]);
    assert_eq!(read(256, 3, &[]), [167]);
    assert_eq!(read(256, 4, &[DISPATCH.overrun().says("bound from offset 256")]), [0]);
}

#[test]
fn the_length_of_a_runtime_array_is_unchanged() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    for pipeline in
        probe.kernels("void main() { result.v[0] = data.v[data.v.length() - 4 + p.i]; }")
    {
        probe.dispatch_twins(&pipeline);
    }
}

#[test]
fn a_copy_between_buffers_is_checked_at_both_ends() {
    let gpu = gpu!();
    let probe = Probe::new(&gpu);
    let from = "%word = OpAccessChain %to_word %data %zero %index
        OpCopyMemory %out %word";
    probe.dispatch_twins(&probe.pipeline(&Assembly { body: from, ..Assembly::PLAIN }.shader()));

    let to = "%word = OpAccessChain %to_word %data %zero %index
        %first = OpAccessChain %to_word %data %zero %zero
        OpCopyMemory %word %first";
    let pipeline = probe.pipeline(&Assembly { body: to, ..Assembly::PLAIN }.shader());
    probe.run(&pipeline, 3, &[]);
    assert_eq!(probe.changes(), [(3, 100)]);
    probe.run(&pipeline, 4, &[DISPATCH.store(16..20, 16)]);
    assert_eq!(probe.changes(), []);
}

#[test]
fn a_cooperative_matrix_is_checked_to_its_last_row() {
    let gpu = gpu!(COOPERATIVE_MATRIX, MEMORY_MODEL, MAINTENANCE4);
    let probe = Probe::new(&gpu);
    probe.bind_range(0, 256 + 32);
    let body = "
        #extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        layout(local_size_x = 64) in;
        void main() {
            coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> sevens =
                coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(7);
            coopMatStore(sevens, data.v, p.i, 8, gl_CooperativeMatrixLayoutRowMajor);
        }";
    let pipeline =
        probe.pipeline(&Flavour::Stripped.compute(&source(vk::ShaderStageFlags::COMPUTE, body)));
    probe.run(&pipeline, 8, &[]);
    assert_eq!(probe.changes(), Vec::from_iter((8..72).map(|index| (index, 7))));
    probe.run(&pipeline, 16, &[DISPATCH.past("store", "storage", 288)]);
    assert!(probe.changes().iter().all(|&(index, _)| index < 72));
}

#[test]
fn a_texel_fetch_is_checked_against_the_view() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::UNIFORM_TEXEL_BUFFER)]);
    let body = "layout(binding = 0) uniform usamplerBuffer texels;
        void main() { result.v[0] = texelFetch(texels, p.i).x; }";
    for pipeline in probe.kernels(body) {
        probe.write(0, &[Descriptor::Texels(gpu.texels(&probe.data, 0, 16))]);
        assert_eq!(probe.run(&pipeline, 3, &[]), [103]);
        assert_eq!(probe.run(&pipeline, 4, &[past_texels("load")]), [0]);
        assert_eq!(probe.run(&pipeline, -1, &[past_texels("load")]), [0]);

        probe.write(0, &[Descriptor::Texels(gpu.texels(&probe.data, 256, vk::WHOLE_SIZE))]);
        assert_eq!(probe.run(&pipeline, 63, &[]), [227]);
        assert_eq!(probe.run(&pipeline, 64, &[past_texels("load")]), [0]);
    }
}

#[test]
fn a_storage_texel_buffer_is_checked_for_loads_stores_and_atomics() {
    let gpu = gpu!();
    let probe = Probe::with(&gpu, &[Binding::new(0, Type::STORAGE_TEXEL_BUFFER)]);
    probe.write(0, &[Descriptor::Texels(gpu.texels(&probe.data, 0, 16))]);
    let body = "layout(binding = 0, r32ui) uniform uimageBuffer texels;
        void main() {
            result.v[0] = imageLoad(texels, p.i).x;
            imageStore(texels, p.i, uvec4(7));
            result.v[1] = imageAtomicAdd(texels, p.i, 1);
        }";
    for pipeline in probe.kernels(body) {
        assert_eq!(probe.run(&pipeline, 3, &[]), [103, 7]);
        assert_eq!(probe.changes(), [(3, 8)]);
        assert_eq!(probe.run(&pipeline, 4, &["load", "store", "atomic"].map(past_texels)), [0, 0]);
        assert_eq!(probe.changes(), []);
    }
}
