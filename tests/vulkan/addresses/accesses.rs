//! Each way to make a pointer and to use it. Unless a test asks, the device has no 64-bit integers.

use super::*;
use crate::assembly::Assembly;

const ASSEMBLY: Assembly = Assembly {
    needs: r#"OpCapability PhysicalStorageBufferAddresses
        OpExtension "SPV_KHR_physical_storage_buffer""#,
    addressing: "PhysicalStorageBuffer64",
    decorations: "OpDecorate %far_word ArrayStride 4
        OpDecorate %far_pair ArrayStride 8
        OpDecorate %root Block
        OpMemberDecorate %root 0 Offset 0",
    globals: "%pair = OpTypeVector %uint 2
        %root = OpTypeStruct %pair
        %to_root = OpTypePointer StorageBuffer %root
        %to_pair = OpTypePointer StorageBuffer %pair
        %far_word = OpTypePointer PhysicalStorageBuffer %uint
        %far_pair = OpTypePointer PhysicalStorageBuffer %pair",
    data: "%to_root",
    ..Assembly::PLAIN
};

/// In `body`, `%address` is `root.at`, `%base` points there, and `%at` points `p.i` words further.
fn assembled(scene: &Scene, body: &str) -> Pipeline {
    let body = format!(
        "%member = OpAccessChain %to_pair %data %zero
        %address = OpLoad %pair %member
        %base = OpBitcast %far_word %address
        %at = OpPtrAccessChain %far_word %base %index
        {body}"
    );
    scene.pipeline(&Assembly { body: body.leak(), ..ASSEMBLY }.shader())
}

#[test]
fn loads() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    for pipeline in scene.kernels(READER) {
        scene.reads(&pipeline, overrun("load"));
    }
}

#[test]
fn stores() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    for pipeline in scene.kernels("void main() { root.at.v[p.i] = 7; }") {
        scene.run(&pipeline, 3, &[]);
        assert_eq!(scene.changes(), [(3, 7)]);
        scene.run(&pipeline, 4, &[overrun("store").says("wrote 4 bytes")]);
        assert_eq!(scene.changes(), []);
    }
}

#[test]
fn atomics() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    for (call, after) in
        [("Add(W, 7)", 110), ("Exchange(W, 7)", 7), ("CompSwap(W, 100 + p.i, 7)", 7)]
    {
        let call = call.replace('W', "root.at.v[p.i]");
        for pipeline in scene.kernels(&format!("void main() {{ result.v[0] = atomic{call}; }}")) {
            assert_eq!(scene.run(&pipeline, 3, &[]), [103]);
            assert_eq!(scene.changes(), [(3, after)]);
            assert_eq!(scene.run(&pipeline, 4, &[overrun("atomic")]), [0]);
            assert_eq!(scene.changes(), []);
        }
    }
}

#[test]
fn copies() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let from = assembled(&scene, "OpCopyMemory %base %at Aligned 4");
    scene.run(&from, 3, &[]);
    assert_eq!(scene.changes(), [(0, 103)]);
    scene.run(&from, 4, &[overrun("load")]);
    assert_eq!(scene.changes(), [(0, 0)]);

    let to = assembled(&scene, "OpCopyMemory %at %base Aligned 4");
    scene.run(&to, 3, &[]);
    assert_eq!(scene.changes(), [(3, 100)]);
    scene.run(&to, 4, &[overrun("store")]);
    assert_eq!(scene.changes(), []);
}

#[test]
fn pointer_arithmetic_forwards_and_back() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let load = |from| format!("%word = OpLoad %uint {from} Aligned 4\nOpStore %out %word");
    let words = assembled(&scene, &load("%at"));
    scene.reads(&words, overrun("load"));

    // Only the pointer that is used must be inside.
    scene.aim(scene.start + 400);
    assert_eq!(scene.run(&words, -97, &[]), [103]);
    assert_eq!(scene.run(&words, -96, &[overrun("load")]), [0]);

    scene.aim(scene.start);
    let pairs = "%pairs = OpBitcast %far_pair %address
        %second = OpPtrAccessChain %far_word %pairs %index %one";
    let pipeline = assembled(&scene, &format!("{pairs}\n{}", load("%second")));
    assert_eq!(scene.run(&pipeline, 1, &[]), [103]);
    let finding = outside("load").says(format!("= 4 bytes past the end of {NODES}"));
    assert_eq!(scene.run(&pipeline, 2, &[finding]), [0]);
}

#[test]
fn a_cast_from_two_words() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let body = "void main() { result.v[0] = Word(uvec2(root.at) + uvec2(4 * p.i, 0)).x; }";
    for pipeline in scene.kernels(body) {
        scene.reads(&pipeline, overrun("load"));
    }
}

#[test]
fn casts_and_arithmetic_in_64_bits() {
    let gpu = gpu!(setup().features(&[feature::INT64]));
    let scene = Scene::new(&gpu);
    for word in
        ["Word(uint64_t(root.at) + 4 * p.i).x", "(Word(root.at) + p.i).x", "Word(root.at)[p.i].x"]
    {
        let body = format!(
            "\n#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
            void main() {{ result.v[0] = {word}; }}"
        );
        for pipeline in scene.kernels(&body) {
            scene.reads(&pipeline, overrun("load"));
        }
    }
}

#[test]
fn a_pointer_that_is_passed_and_chosen() {
    let gpu = gpu!(setup());
    if gpu.is_swiftshader() {
        return skip(POINTER_CASTS);
    }
    let scene = Scene::new(&gpu);
    let body = "uint get(Words from) { return from.v[p.i]; }
        void main() { result.v[0] = get(p.j == 0 ? root.at : Words(uvec2(0))); }";
    for pipeline in scene.kernels(body) {
        scene.reads(&pipeline, overrun("load"));
    }
}

#[test]
fn null_and_wild_pointers() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    let body = "void main() { result.v[0] = root.at.v[p.i]; root.at.v[p.i] = 7; }";
    let wild = [scene.start ^ 1 << 63, scene.start ^ 1 << 47, u64::MAX - 3];
    for pipeline in scene.kernels(body) {
        let faults = |address, index, load: Expected| {
            scene.aim(address);
            assert_eq!(scene.run(&pipeline, index, &[load, bad_address("store")]), [0]);
            assert_eq!(scene.changes(), []);
        };
        faults(0, 0, bad_address("load").says("through a null pointer").omits("plus"));
        faults(0, 3, bad_address("load").says("null pointer plus 12 bytes"));
        for address in wild {
            faults(
                address,
                0,
                outside("load").says(format!("at {address:#x}")).says("no buffer is near"),
            );
        }
    }
}

#[test]
fn holding_a_bad_pointer_is_no_fault() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    scene.aim(8);
    let body = "void main() {
        Words held = root.at;
        result.v[0] = uvec2(held).x;
        if (p.i != 0) result.v[1] = held.v[0];
    }";
    for pipeline in scene.kernels(body) {
        assert_eq!(scene.run(&pipeline, 0, &[]), [8]);
        assert_eq!(scene.run(&pipeline, 1, &[bad_address("load").says("null pointer")]), [8, 0]);
    }
}

#[test]
fn a_misaligned_access_is_reported_and_performed() {
    let gpu = gpu!(setup());
    if gpu.is_swiftshader() {
        return skip(POINTER_CASTS);
    }
    let scene = Scene::new(&gpu);
    let body = "layout(buffer_reference, buffer_reference_align = 8) buffer Wide { uint x; };
        void main() { result.v[0] = Wide(root.at).x; Wide(root.at).x = 7; }";
    for pipeline in scene.kernels(body) {
        scene.aim(scene.start + 8);
        assert_eq!(scene.run(&pipeline, 0, &[]), [102]);
        scene.aim(scene.start + 12);
        let load = misaligned("load", 8).says(r#"byte 12 of buffer "Nodes""#);
        assert_eq!(scene.run(&pipeline, 0, &[load, misaligned("store", 8)]), [103]);
        assert_eq!(scene.changes(), [(3, 7)]);
        // One fault gets one finding.
        scene.aim(scene.start + 20);
        assert_eq!(scene.run(&pipeline, 0, &[outside("load"), outside("store")]), [0]);
        assert_eq!(scene.changes(), []);
    }
}

#[test]
fn a_value_that_is_partly_in_range_keeps_that_part() {
    let gpu = gpu!(setup().features(&[feature::SCALAR_LAYOUT]));
    if gpu.is_swiftshader() {
        return skip(POINTER_CASTS);
    }
    let scene = Scene::new(&gpu);
    // Both start at a multiple of 8, which glslang declares for the third member of a struct.
    let longer = gpu.address(&scene.place("Longer", 256, 20));
    for ty in ["uvec3", "Three"] {
        let declared = format!(
            "struct Three {{ uint x, y, z; }};
            layout(buffer_reference, buffer_reference_align = 4, scalar) buffer Whole {{ {ty} all; }};"
        );
        let load = format!(
            "{declared} void main() {{
                {ty} got = Whole(root.at).all;
                result.v[0] = got.x; result.v[1] = got.y; result.v[2] = got.z;
            }}"
        );
        let store = format!("{declared} void main() {{ Whole(root.at).all = {ty}(7, 8, 9); }}");
        for (load, store) in scene.kernels(&load).iter().zip(&scene.kernels(&store)) {
            scene.aim(longer + 8);
            assert_eq!(scene.run(load, 0, &[]), [166, 167, 168]);
            scene.run(store, 0, &[]);
            assert_eq!(scene.changes(), [(66, 7), (67, 8), (68, 9)]);
            scene.aim(scene.start + 8);
            assert_eq!(scene.run(load, 0, &[overrun("load")]), [102, 103, 0]);
            scene.run(store, 0, &[overrun("store")]);
            assert_eq!(scene.changes(), [(2, 7), (3, 8)]);
        }
    }
}

#[test]
fn the_last_byte_counts() {
    let gpu = gpu!(setup());
    let scene = Scene::new(&gpu);
    scene.aim(gpu.address(&scene.place("Odd", 256, 7)));
    assert_eq!(scene.read(0, &[]), 164);
    let finding = outside("load").says(r#"reaching 1 byte past the end of buffer "Odd" (7 bytes)"#);
    assert_eq!(scene.read(1, &[finding]), 0);
}
