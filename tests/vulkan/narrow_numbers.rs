//! Numbers of 8 and 16 bits in shaders that only load and store them.

use vksan_tests::feature::*;
use vksan_tests::vk::ShaderStageFlags as Stage;
use vksan_tests::*;

use crate::addresses::halves;
use crate::assembly::Assembly;
use crate::findings::*;
use crate::probe::*;

/// Signalling NaNs and denormals, which no conversion need keep.
const BITS: [u32; 4] = [0x7c01_fd55, 0x0001_83ff, 0xfc02_7d00, 0x8001_7c7f];

const EXTENSIONS: &str = "
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    #extension GL_EXT_buffer_reference : require
";

/// Runs `test` on a device that has `shaderFloat16` and `shaderInt8`, and on one that has neither.
fn on_both_devices(test: impl Fn(&Gpu, bool)) {
    let setup = Setup::default().features(&[
        STORAGE_16BIT,
        STORAGE_8BIT,
        SCALAR_LAYOUT,
        DEVICE_ADDRESS,
        BINDLESS,
        ARRAY_INDEXING,
    ]);
    test(&gpu!(setup.clone()), true);
    println!("without arithmetic");
    test(&gpu!(setup.disguised()), false);
}

/// `body` unoptimised and optimised.
fn kernels(body: &str) -> [Shader; 2] {
    let source = EXTENSIONS.to_owned() + &source(Stage::COMPUTE, body);
    [Flavour::Bare, Flavour::Optimised].map(|flavour| flavour.compute(&source))
}

/// Copies element `p.i` of `data` to `result`. Each takes `words`.
fn copiers() -> impl Iterator<Item = (&'static str, &'static str, usize)> {
    [
        ("", "f16vec2", 1),
        ("", "f16vec4", 2),
        ("", "f16mat2x4", 4),
        (", row_major", "f16mat2x4", 4),
        ("", "u8vec4", 1),
        ("", "i16vec4", 2),
    ]
    .into_iter()
}

/// One dispatch with the probe's buffers as they are.
fn dispatch(probe: &Probe, pipeline: &Pipeline, pushed: &[u32]) -> Vec<u32> {
    probe.reset();
    probe.data.write(0, &[BITS, BITS].concat());
    probe.gpu.run(|c| c.bind(pipeline, &[&probe.set]).push(pushed).dispatch(1));
    probe.results()
}

#[test]
fn a_copy_from_a_buffer_keeps_its_bits_or_gives_zero() {
    on_both_devices(|gpu, _| {
        // The shader judges an array of buffers itself.
        for (binding, name) in [(storage(0), "data"), (storage(0).count(2), "data[2]")] {
            let probe = Probe::with(gpu, &[binding]);
            let is_array = name != "data";
            probe.bind_range(0, 16);
            if is_array {
                probe.write(1, &[probe.window()]);
            }
            for (order, ty, words) in copiers() {
                let from = if is_array { "data[p.j]" } else { "data" };
                for shader in kernels(&format!(
                    "layout(binding = 0, scalar{order}) buffer Data {{ {ty} v[]; }} {name};
                    layout(binding = 1, scalar{order}) buffer Result {{ {ty} v; }} result;
                    void main() {{ result.v = {from}.v[p.i]; }}"
                )) {
                    println!("{ty}{order} in {name}");
                    let pipeline = probe.pipeline(&shader);
                    assert_eq!(dispatch(&probe, &pipeline, &[0, 0]), BITS[..words]);
                    assert_eq!(dispatch(&probe, &pipeline, &[1 << 26, 0]), vec![0; words]);
                    gpu.expect(&[DISPATCH.beyond("storage")]);
                }
            }
        }
    });
}

#[test]
fn a_matrix_behind_a_bad_descriptor_is_zero() {
    on_both_devices(|gpu, _| {
        let probe = Probe::with(gpu, &[storage(0).partially_bound()]);
        for shader in kernels(
            "layout(binding = 0) buffer Data { f16mat2x4 m; } data;
            layout(binding = 1) buffer Result { f16mat2x4 m; } result;
            void main() { result.m = data.m; }",
        ) {
            assert_eq!(probe.run(&probe.pipeline(&shader), 0, &[DISPATCH.unwritten()]), [0; 4]);
        }
    });
}

#[test]
fn a_copy_through_addresses_keeps_its_bits_or_gives_zero() {
    on_both_devices(|gpu, _| {
        let probe = Probe::new(gpu);
        let [source, target] = [&probe.data, &probe.result].map(|it| halves(gpu.address(it)));
        for (order, ty, words) in copiers() {
            for shader in kernels(&format!(
                "layout(buffer_reference, scalar{order}) buffer Far {{ {ty} v; }};
                layout(push_constant) uniform Push {{ Far from; Far to; }} p;
                void main() {{ p.to.v = p.from.v; }}"
            )) {
                println!("{ty}{order}");
                let pipeline = probe.pipeline(&shader);
                let copy = |from, to| dispatch(&probe, &pipeline, [from, to].as_flattened());
                assert_eq!(copy(source, target), BITS[..words]);
                assert_eq!(copy([0; 2], target), vec![0; words]);
                gpu.expect(&[bad_address("load")]);
                assert!(copy(source, [0; 2]).is_empty());
                gpu.expect(&[bad_address("store")]);
            }
        }
    });
}

#[test]
fn a_column_of_a_row_major_matrix_at_a_bad_address_is_zero() {
    on_both_devices(|gpu, _| {
        let probe = Probe::new(gpu);
        for shader in kernels(
            "layout(buffer_reference, scalar, row_major) buffer Far { f16mat4x2 m; };
            layout(push_constant) uniform Push { Far from; } p;
            layout(binding = 1) buffer Result { f16vec2 column; } result;
            void main() { result.column = p.from.m[1]; }",
        ) {
            let pipeline = probe.pipeline(&shader);
            assert_eq!(
                dispatch(&probe, &pipeline, &halves(gpu.address(&probe.data))),
                [0xfc02_7c01]
            );
            assert_eq!(dispatch(&probe, &pipeline, &[0, 0]), [0]);
            gpu.expect(&[bad_address("load")]);
        }
    });
}

/// The host cannot judge a binding that may change after recording.
fn probe_for(gpu: &Gpu, is_full_form: bool) -> Probe<'_> {
    let probe = Probe::with(gpu, &[if is_full_form { storage(0).bindless() } else { storage(0) }]);
    probe.bind_range(0, 16);
    probe
}

/// What a shader that holds halves across a store says of itself, where it has to judge their descriptor.
fn unbranched(has_arithmetic: bool, is_full_form: bool) -> Vec<Expected> {
    let is_said = !has_arithmetic && (is_full_form || Model::current() != Model::Sets);
    Vec::from_iter(is_said.then(|| unchecked().says("shaderFloat16")))
}

#[test]
fn swapped_halves_keep_their_bits() {
    let swap = Assembly {
        needs: "OpCapability StorageBuffer16BitAccess",
        decorations: "OpDecorate %halves ArrayStride 2
            OpDecorate %Halves Block
            OpMemberDecorate %Halves 0 Offset 0",
        globals: "%half = OpTypeFloat 16
            %halves = OpTypeRuntimeArray %half
            %Halves = OpTypeStruct %halves
            %to_halves = OpTypePointer StorageBuffer %Halves
            %to_half = OpTypePointer StorageBuffer %half",
        data: "%to_halves",
        body: "%next = OpIAdd %uint %index %one
            %first = OpAccessChain %to_half %data %zero %index
            %second = OpAccessChain %to_half %data %zero %next
            %a = OpLoad %half %first
            %b = OpLoad %half %second
            OpStore %first %b
            OpStore %second %a",
        ..Assembly::PLAIN
    };
    for is_full_form in [false, true] {
        on_both_devices(|gpu, has_arithmetic| {
            let probe = probe_for(gpu, is_full_form);
            let pipeline = probe.pipeline(&swap.shader());
            gpu.expect(&unbranched(has_arithmetic, is_full_form));
            for (word, bits) in BITS.into_iter().enumerate() {
                dispatch(&probe, &pipeline, &[2 * word as u32]);
                assert_eq!(probe.data.words()[word], bits.rotate_left(16));
            }
        });
    }
}

#[test]
fn a_matrix_that_is_stored_twice_is_contained() {
    let [shader, _] = kernels(
        "layout(binding = 0) buffer Data { f16mat2x4 m[]; } data;
        layout(binding = 1) buffer Result { f16mat2x4 a, b; } result;
        void main() { result.a = result.b = data.m[p.i]; }",
    );
    for is_full_form in [false, true] {
        on_both_devices(|gpu, has_arithmetic| {
            let probe = probe_for(gpu, is_full_form);
            let pipeline = probe.pipeline(&shader);
            gpu.expect(&unbranched(has_arithmetic, is_full_form));
            assert_eq!(dispatch(&probe, &pipeline, &[0]), [BITS, BITS].concat());
            // Without a select, element zero stands in.
            let instead = if has_arithmetic { [0; 4] } else { BITS };
            assert_eq!(dispatch(&probe, &pipeline, &[1 << 26]), [instead, instead].concat());
            gpu.expect(&[DISPATCH.beyond("storage")]);
        });
    }
}
