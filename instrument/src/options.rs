//! What to check, and how the instrumented shader meets whoever runs it.

use std::collections::{BTreeMap, BTreeSet};

use vksan_glsl_helpers::layout::SET_SLOTS;

use crate::analysis::{Declared, Resource, Specialization, Stage};
use crate::model::Model;

/// The options of [`instrument`](crate::instrument()). The result depends on nothing else but the code.
#[derive(Clone, Debug, Hash)]
pub struct Options {
    /// Tells this shader's records from others of one command. By default, a hash of the code and these options.
    pub shader_id: Option<u64>,
    /// The descriptor set that is reserved for the checks.
    pub descriptor_set: u32,
    /// The checks to add.
    pub checks: CheckSet,
    /// The one entry point to keep. By default all are kept.
    pub entry_point: Option<(Stage, String)>,
    /// The values of specialisation constants. Without them the result suits any values.
    pub specialization: Option<Specialization>,
    /// Where each binding's slots are. By default they are taken from the shader.
    pub bindings: Option<Bindings>,
    /// The accesses that robust buffer access makes legal.
    pub robust: Robustness,
    /// The geometry that the ray-tracing pipeline was created to skip.
    pub skipped_geometry: SkippedGeometry,
    /// The greatest index of a shader binding table's record that a hit object may be given.
    pub last_record: u32,
    /// What the start of a uniform buffer's range, and of a storage buffer's, must be a multiple of.
    pub buffer_alignments: [u32; 2],
    /// How many mesh workgroups a task shader may ask for: in x, y and z, and in all.
    pub mesh_groups: [u32; 4],
    /// Whether no task shader can have given a mesh shader its payload.
    pub lacks_payload: bool,
    /// Whether the driver performs loads in a short branch that no invocation takes.
    pub runs_untaken_branches: bool,
    /// Whether faults are contained. If not, they are only reported.
    pub safe_mode: bool,
    /// How often an invocation may go round a loop before `loops` reports it.
    pub loop_budget: u32,
    /// Whether the stage may use SPIR-V 1.3 and subgroup ballots, which `nonuniform` needs.
    pub subgroup_votes: bool,
    /// Whether those ballots are used to add a subgroup's faults to their counter at once. It needs `entry_point`.
    pub counts_by_subgroup: bool,
    /// The types that the result may compute with, even if the module does not.
    pub number_types: NumberTypes,
    /// The most accesses to instrument, counted from the start of the module.
    pub max_sites: Option<u32>,
    /// Whether to tell the sink what each pass did.
    pub trace_passes: bool,
    /// Whether to remove non-semantic instructions.
    pub strip_non_semantic: bool,
    /// Whether printed lines name their invocation.
    pub verbose_prints: bool,
    /// Whether the shader may use buffer device addresses, by which `races` and `uninitialised` reach device memory.
    pub has_addresses: bool,
    /// The bytes of shared memory that a compute shader may have.
    pub shared_bytes: u32,
    /// The offset of a push constant that holds the place of the command's record. Without one,
    /// or if the shader has no room for it, the record is at the start of its descriptor.
    pub push_constant_offset: Option<u32>,
    /// Whether the pipeline's state lets a fragment shader ask for early tests.
    pub allow_early_fragment_tests: bool,
    /// Whether no other shader of its stage runs in the same command, unless that traces rays.
    pub is_alone_in_stage: bool,
    /// What the shader need not check, if it says what it [assumes](crate::Assumptions) instead.
    pub judged: Judged,
    /// Descriptor buffers or heaps. The reserved set is then never bound, and under heaps the
    /// set after it is reserved too.
    pub model: Option<Model>,
    /// Read the address of the command's record even with nothing to check.
    pub always_reads_record: bool,
    /// Whether a tessellation evaluation shader may gain the input `PrimitiveId`, to say which invocation faulted.
    pub may_add_primitive_id: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            shader_id: None,
            descriptor_set: 7,
            checks: CheckSet::default(),
            entry_point: None,
            specialization: None,
            bindings: None,
            robust: Robustness::default(),
            skipped_geometry: SkippedGeometry::default(),
            last_record: u32::MAX,
            buffer_alignments: [256; 2],
            mesh_groups: [u32::MAX; 4],
            lacks_payload: false,
            runs_untaken_branches: false,
            safe_mode: true,
            loop_budget: 1 << 20,
            subgroup_votes: true,
            counts_by_subgroup: false,
            number_types: NumberTypes { int8: true, int16: true, int64: true, float16: true },
            max_sites: None,
            trace_passes: false,
            strip_non_semantic: false,
            verbose_prints: false,
            has_addresses: true,
            shared_bytes: 16384,
            push_constant_offset: None,
            allow_early_fragment_tests: false,
            is_alone_in_stage: false,
            judged: Judged::default(),
            model: None,
            always_reads_record: false,
            may_add_primitive_id: true,
        }
    }
}

/// A choice of checks. The default is the list `default`.
///
/// It has a bit for each row of the table of checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CheckSet(pub(crate) u32);

/// What the host judges for each command. It needs [`Options::is_alone_in_stage`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Judged {
    /// The sets and the numbers of bindings whose descriptors do not change while a command is pending.
    pub bindings: BTreeSet<(u32, u32)>,
    /// The fetches from vertex buffers.
    pub vertex_fetches: bool,
}

/// The features for numbers of other widths than 32 bits that a device has enabled.
#[allow(missing_docs, reason = "named as in Vulkan")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NumberTypes {
    pub int8: bool,
    pub int16: bool,
    pub int64: bool,
    pub float16: bool,
}

/// The kinds of access that may overrun their descriptor's range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Robustness {
    /// Those to uniform buffers and uniform texel buffers.
    pub uniform: bool,
    /// Those to storage buffers and storage texel buffers.
    pub storage: bool,
    /// Those of cooperative matrices, which have a feature of their own.
    pub cooperative_matrix: bool,
    /// Fetches from vertex buffers.
    pub vertices: bool,
}

/// The kinds of geometry that a ray-tracing pipeline never tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SkippedGeometry {
    /// Triangles.
    pub triangles: bool,
    /// Axis-aligned boxes.
    pub boxes: bool,
}

/// The layout of each binding, by set and binding number.
pub type Bindings = BTreeMap<(u32, u32), Binding>;

/// Where a binding's descriptors are in the table of its set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Binding {
    /// The place of its first slot.
    pub first_slot: u32,
    /// How many descriptors it has. `None` if that is chosen when the set is allocated.
    pub count: Option<u32>,
}

/// The layout that `resources` imply: in each set, one binding after another.
pub(crate) fn implied_bindings(resources: &[Resource]) -> Bindings {
    let mut bindings = Bindings::new();
    for resource in resources {
        let count = match resource.declared {
            Declared::One => Some(1),
            Declared::Array(count) => Some(count),
            Declared::Unsized => None,
        };
        let binding = bindings
            .entry((resource.set, resource.binding))
            .or_insert(Binding { first_slot: 0, count });
        binding.count = binding.count.zip(count).map(|(a, b)| a.max(b));
    }
    let mut next = (0, SET_SLOTS);
    for (&(set, _), binding) in &mut bindings {
        binding.first_slot = if set == next.0 { next.1 } else { SET_SLOTS };
        next = (set, binding.first_slot.saturating_add(binding.count.unwrap_or(0)));
    }
    bindings
}
