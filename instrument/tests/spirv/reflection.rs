//! Reflection against what the sources of the corpus say.

use vksan_instrument::analysis::{
    EntryPointReflection, Interface, Reflection, SampledUse, Specialization, UsedResource,
};
use vksan_instrument::module::Module;

use crate::{corpus, tools};

fn reflect(words: &[u32], specialization: &[(u32, u64)]) -> Reflection {
    let specialization = Specialization::from_iter(specialization.iter().copied());
    Reflection::new(&Module::load(words).unwrap(), &specialization)
}

fn glsl(name: &str) -> Vec<u32> {
    tools::glslang(&corpus::path("glsl").join(name), &["--target-env", "vulkan1.2"])
}

fn only_entry(words: &[u32]) -> EntryPointReflection {
    reflect(words, &[]).entry_points.remove(0)
}

fn accesses(entry: &EntryPointReflection) -> Vec<String> {
    entry.resources.iter().map(|used| format!("{} {:?}", used.resource.name, used.access)).collect()
}

/// The variables as `location.component+count name: type`, then the built-ins.
fn listed(interface: &Interface) -> Vec<String> {
    let variables = interface.variables.iter().map(|v| {
        format!("{}.{}+{} {}: {}", v.location, v.component, v.locations, v.name, v.ty.name)
    });
    variables.chain(interface.built_ins.iter().cloned()).collect()
}

#[test]
fn resources_have_the_accesses_that_reach_them() {
    assert_eq!(
        accesses(&only_entry(&glsl("reduce.comp"))),
        ["Values {Read, Use}", "Totals {Read, Write, Atomic}", "Weights {Read}"]
    );
    assert_eq!(
        accesses(&only_entry(&corpus::assembly("variable-pointers.spvasm"))),
        ["left {Read}", "right {Read, Write}", "counter {Atomic}"]
    );
    assert_eq!(
        accesses(&only_entry(&corpus::assembly("untyped-pointers.spvasm"))),
        ["source {Read, Use}", "targets {Write}"]
    );
}

#[test]
fn each_entry_point_has_only_what_it_passes_to_shared_helpers() {
    let entries = reflect(&corpus::assembly("handles.spvasm"), &[]).entry_points;
    assert_eq!(accesses(&entries[0]), ["pages {ImageRead}", "how {Use}"]);
    assert_eq!(accesses(&entries[1]), ["pages {ImageRead}", "single {ImageRead}", "how {Use}"]);
}

#[test]
fn debug_information_is_no_use_of_a_resource() {
    let entry = only_entry(&tools::glslang(&corpus::path("glsl/skinning.vert"), &["-gVS"]));
    assert_eq!(accesses(&entry), ["camera {Read}", "Bones {Read}", "morphs {ImageRead}"]);
}

#[test]
fn image_uses_name_their_samplers() {
    let describe = |used: &UsedResource| {
        let uses = used.image_uses.iter().map(|&SampledUse { usage, sampler }| {
            let flags = [
                usage.depth_compare.then(|| " compare".into()),
                usage.projection.then(|| " projective".into()),
                usage.offset.then(|| " offset".into()),
                usage.lod.map(|lod| format!(" {lod:?}")),
                sampler.map(|sampler| format!(" with {}", sampler.binding)),
            ];
            format!("; {:?}{}", usage.operation, flags.into_iter().flatten().collect::<String>())
        });
        format!("{}: {}{}", used.resource.name, used.ty.name, uses.collect::<String>())
    };
    let expected = [
        "albedo: image2D<f32>; Sample Bias with 1; Gather offset with 1",
        "linear: sampler",
        "compare: sampler",
        "shadow: image2D<f32>; Sample compare projective Implicit with 2",
        "probes: sampled imageCubeArray<f32>; Sample Gradient with 4",
        "edges: sampled image2DMS<f32>; Fetch",
        "overdraw: image2D<u32>; Atomic",
        "voxels: image3D<f32>; Write",
        "behind: imageSubpassData<f32>; Read",
        "measured: sampled image2D<f32>; Query",
        "history: imageBuffer<f32>; Read; Write",
    ];
    let words = glsl("images.frag");
    for words in [tools::optimize(&words, &["-O"]), words] {
        let found: Vec<_> = only_entry(&words).resources.iter().map(describe).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn blocks_and_matrices_take_their_locations() {
    let entry = only_entry(&glsl("skinning.vert"));
    let inputs = [
        "0.0+1 position: vec3<f32>",
        "1.0+1 joints: vec4<u32>",
        "2.0+3 basis: mat3x3<f32>",
        "InstanceIndex",
        "VertexIndex",
    ];
    let outputs = [
        "0.0+1 uv: vec2<f32>",
        "0.2+1 fog: f32",
        "1.0+1 surface.normal: vec3<f32>",
        "2.0+2 surface.jacobian: mat2x2<f32>",
        "4.0+1 surface.material: u32",
        "Position",
    ];
    assert_eq!(listed(&entry.inputs), inputs);
    assert_eq!(listed(&entry.outputs), outputs);
    let push_constants = entry.push_constants.unwrap();
    assert_eq!((push_constants.offset, push_constants.size), (16, Some(28)));
}

#[test]
fn per_vertex_arrays_count_once_and_patch_arrays_in_full() {
    let outputs = listed(&only_entry(&glsl("patches.tesc")).outputs);
    let variables = ["0.0+1 control: vec3<f32>", "1.0+2 bulge: f32[2]"];
    assert_eq!(
        outputs,
        [&variables[..], &["Position", "TessLevelInner", "TessLevelOuter"]].concat()
    );
    assert_eq!(listed(&only_entry(&glsl("meshlet.mesh")).outputs)[0], "0.0+1 tint: vec4<f32>");
}

#[test]
fn sizes_leave_out_tail_padding() {
    let structs = reflect(&glsl("skinning.vert"), &[]).structs;
    let camera = structs.iter().find(|structure| structure.name == "Camera").unwrap();
    let members = camera.members.iter().map(|m| (m.offset.unwrap(), m.size.unwrap()));
    assert_eq!(members.collect::<Vec<_>>(), [(0, 64), (64, 48), (112, 12), (128, 36)]);
    assert_eq!(camera.size, Some(164));
    let decorations: Vec<_> = camera.members[1].decorations.iter().map(|d| d.to_string()).collect();
    assert_eq!(decorations, ["RowMajor", "MatrixStride 16", "Offset 64"]);
}

#[test]
fn specialisation_decides_sizes() {
    let summary = |specialization: &[(u32, u64)]| {
        let reflection = reflect(&glsl("reduce.comp"), specialization);
        let constants = reflection.specialization_constants.iter();
        let mut constants: Vec<_> = constants
            .filter(|constant| !constant.name.starts_with('%'))
            .map(|constant| format!("{}={}", constant.name, constant.value.as_ref().unwrap()))
            .collect();
        constants.sort();
        let weights = reflection.structs.iter().find(|s| s.name == "Weights").unwrap().size;
        let size = reflection.entry_points[0].workgroup_size.unwrap();
        format!("{size:?} {} {}", weights.unwrap(), constants.join(" "))
    };
    assert_eq!(
        summary(&[]),
        "[64, 2, 1] 116 BIAS=-7 PER_THREAD=4 SCALE=0.1 SQUARED=false TILE=257"
    );
    assert_eq!(
        summary(&[(0, 8), (1, 1), (2, 1)]),
        "[8, 2, 1] 20 BIAS=-7 PER_THREAD=1 SCALE=0.1 SQUARED=true TILE=9"
    );
}

#[test]
fn a_workgroup_size_may_be_given_by_ids() {
    let entry = &reflect(&corpus::assembly("untyped-pointers.spvasm"), &[(7, 5)]).entry_points[0];
    assert_eq!(entry.workgroup_size, Some([10, 2, 1]));
    assert_eq!(entry.modes[0].to_string(), "LocalSizeId 10 2 1");
}

#[test]
fn a_struct_may_point_to_itself() {
    let structs = reflect(&glsl("addresses.comp"), &[]).structs;
    let node = structs.iter().find(|structure| structure.name == "Node").unwrap();
    let next = &node.members[0];
    assert_eq!((&*next.ty.name, next.ty.structure, next.size), ("Node*", Some(node.id), Some(8)));
    assert_eq!(node.size, Some(16));
}
