//! The messages of the findings of `builds`.

use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::builds::*;
use vksan_report::{Finding, Severity};

use super::baseline::Baseline;
use super::structure::{AccelerationStructure, Structures};
use crate::kernels::JobFault;

/// Where in its command a job's geometry is, and what the job needs kept.
pub struct GeometryOrigin {
    pub element: usize,
    pub geometry: usize,
    pub structures: Arc<Structures>,
    /// Ordered by address.
    pub clashes: Arc<[Clash]>,
    pub _baselines: [Option<Arc<Baseline>>; 2],
}

/// A structure that no instance may refer to, because an element of the command writes its memory.
pub struct Clash {
    pub address: u64,
    pub referenced: Arc<AccelerationStructure>,
    pub element: usize,
    pub target: Arc<AccelerationStructure>,
    pub written: std::ops::Range<u64>,
}

impl Clash {
    pub fn is_built(&self) -> bool {
        Arc::ptr_eq(&self.referenced, &self.target)
    }
}

/// A finding's id without its `VUID-`, its title and a note.
type Wording = (String, &'static str, String);

fn of_command(rule: &str) -> String {
    format!("vkCmdBuildAccelerationStructuresKHR-{rule}")
}

pub fn explain(fault: &JobFault<'_>) -> Finding {
    let origin = fault
        .context
        .and_then(|context| context.downcast_ref::<GeometryOrigin>())
        .expect("every job has one");
    let kind = fault.argument(GEOMETRY_KIND);
    let (id, title, note) = match fault.rule {
        BUILD_RULE_BOX..BUILD_RULE_DATA => inverted_box(fault),
        BUILD_RULE_DATA | BUILD_RULE_POINTER | BUILD_RULE_ALIGNED => misplaced(fault, kind),
        BUILD_RULE_MAX_VERTEX | BUILD_RULE_VERTICES | BUILD_RULE_INDICES_KEPT => indices(fault),
        BUILD_RULE_ACTIVATED | BUILD_RULE_DEACTIVATED => activity(fault, kind),
        BUILD_RULE_REFERENCE => reference(fault, &origin.structures),
        BUILD_RULE_TRANSFORM | BUILD_RULE_INVERTIBLE => transform(fault, kind),
        _ => clash(fault, &origin.clashes),
    };
    let place = format!(
        "geometry {} of pInfos[{}], which builds {}",
        origin.geometry, origin.element, fault.subjects[0]
    );
    Finding {
        severity: Severity::Error,
        id: format!("VUID-{id}"),
        title: title.into(),
        notes: vec![note, place],
        ..Finding::default()
    }
}

/// "triangle 7"
fn primitive(fault: &JobFault<'_>, kind: u32) -> String {
    let noun = match kind {
        KIND_TRIANGLES => "triangle",
        KIND_BOXES => "box",
        _ => "instance",
    };
    format!("{noun} {}", fault.values[0])
}

/// The address or the reference that a fault is about.
fn address(fault: &JobFault<'_>) -> u64 {
    u64::from(fault.values[2]) << 32 | u64::from(fault.values[1])
}

fn inverted_box(fault: &JobFault<'_>) -> Wording {
    let axis = (fault.rule - BUILD_RULE_BOX) as usize;
    let (name, [low, high]) =
        (["X", "Y", "Z"][axis], [1, 4].map(|at| f32::from_bits(fault.values[at + axis])));
    let note = format!("box {} has min{name} {low:?} and max{name} {high:?}", fault.values[0]);
    (
        format!("VkAabbPositionsKHR-min{name}-{:05}", 3546 + axis),
        "box whose minimum is not at most its maximum",
        note,
    )
}

fn misplaced(fault: &JobFault<'_>, kind: u32) -> Wording {
    let (subject, address) = (primitive(fault, kind), address(fault));
    let (rule, title) = match (fault.rule, kind) {
        (BUILD_RULE_ALIGNED, _) => {
            let note =
                format!("the pointer to {subject} is {address:#x}, which is not a multiple of 16");
            return (of_command("pInfos-03717"), "misaligned pointer to an instance", note);
        }
        (BUILD_RULE_POINTER, _) => ("pInfos-03813", "pointer to an instance outside every buffer"),
        (_, KIND_TRIANGLES) => ("pInfos-03806", "indices outside every buffer"),
        (_, KIND_BOXES) => ("pInfos-03811", "boxes outside every buffer"),
        _ => ("pInfos-03813", "instances outside every buffer"),
    };
    let note = if fault.rule == BUILD_RULE_DATA {
        format!(
            "{subject} is read from {address:#x}; the first is at {}",
            fault.locate(fault.wide_argument(GEOMETRY_DATA))
        )
    } else {
        format!("{subject} is read from {}", fault.locate(address))
    };
    (of_command(rule), title, note)
}

fn transform(fault: &JobFault<'_>, kind: u32) -> Wording {
    let place = fault.locate(address(fault));
    if fault.rule == BUILD_RULE_TRANSFORM {
        let note = format!("the transform is read from {place}");
        return (of_command("pInfos-03808"), "transform outside every buffer", note);
    }
    let owner = if kind == KIND_TRIANGLES { "the geometry".into() } else { primitive(fault, kind) };
    let note = format!("the transform of {owner} is at {place}");
    ("VkTransformMatrixKHR-matrix-03799".into(), "transform that cannot be inverted", note)
}

fn indices(fault: &JobFault<'_>) -> Wording {
    let ([triangle, a, b, c, old @ ..], argument) =
        (fault.values, |at: u32| u64::from(fault.argument(at)));
    let has = format!("triangle {triangle} has the indices {:?}", (a, b, c));
    let first = argument(TRIANGLES_FIRST_VERTEX);
    let vertex = first + u64::from(a.max(b).max(c));
    let needs = if first == 0 {
        has.clone()
    } else {
        format!("{has}, and with firstVertex {first} needs vertex {vertex}")
    };
    match fault.rule {
        BUILD_RULE_MAX_VERTEX => {
            let note = format!("{needs}, but maxVertex is {}", argument(TRIANGLES_MAX_VERTEX));
            (
                "VkAccelerationStructureBuildRangeInfoKHR-maxVertex-10774".into(),
                "index past maxVertex",
                note,
            )
        }
        BUILD_RULE_VERTICES => {
            let start = fault.wide_argument(TRIANGLES_VERTICES);
            let address = start.wrapping_add(vertex.wrapping_mul(argument(TRIANGLES_STRIDE)));
            let note = format!(
                "{needs}; vertex {vertex} is read from {address:#x}; the first is at {}",
                fault.locate(start)
            );
            (of_command("pInfos-03804"), "vertex outside every buffer", note)
        }
        _ => {
            let note = format!("{has}, but was built with {:?}", (old[0], old[1], old[2]));
            (of_command("pInfos-03768"), "update that changes an index", note)
        }
    }
}

fn activity(fault: &JobFault<'_>, kind: u32) -> Wording {
    let (subject, sign) = (
        primitive(fault, kind),
        match kind {
            KIND_TRIANGLES => "a vertex whose x is NaN",
            KIND_BOXES => "a minX of NaN",
            _ => "a reference of 0",
        },
    );
    if fault.rule == BUILD_RULE_ACTIVATED {
        let note = format!("{subject} was built with {sign}, and has none now");
        (of_command("pInfos-03663"), "update that makes an inactive primitive active", note)
    } else {
        let note = format!("{subject} has {sign}, and was built with none");
        (of_command("pInfos-03664"), "update that makes an active primitive inactive", note)
    }
}

fn reference(fault: &JobFault<'_>, structures: &Structures) -> Wording {
    let (address, debug) = (address(fault), fault.debug);
    let refers = format!("instance {} refers to {address:#x}", fault.values[0]);
    let last = structures.references.near(address).filter(|range| range.start == address);
    let live = structures.at(address);
    let (rule, title, what) = match (live, last.map(|range| range.buffer)) {
        (Some(structure), _) => {
            let state = if structure.level == vk::AccelerationStructureTypeKHR::TOP_LEVEL {
                "is a top-level one"
            } else {
                "no submitted command had built as a bottom-level one"
            };
            (
                "pInfos-12281",
                "instance of a structure that is not a bottom-level one",
                format!("{}, which {state}", structure.resource.describe(debug)),
            )
        }
        (None, Some(gone)) => match gone
            .destruction()
            .filter(|destruction| destruction.cause != gone.id)
        {
            Some(destruction) => {
                let cause = destruction.cause.describe(destruction.cause_name.as_deref());
                (
                    "pInfos-03709",
                    "instance of a structure that has lost its memory",
                    format!("{}, whose {cause} is gone", gone.describe(debug)),
                )
            }
            None => {
                ("pInfos-12281", "instance of a structure that was destroyed", gone.describe(debug))
            }
        },
        (None, None) => (
            "pInfos-12281",
            "instance whose reference is no acceleration structure",
            "which vkGetAccelerationStructureDeviceAddressKHR gave for no structure that is built"
                .into(),
        ),
    };
    (of_command(rule), title, format!("{refers}, {what}"))
}

fn clash(fault: &JobFault<'_>, clashes: &[Clash]) -> Wording {
    let address = address(fault);
    let mut note = format!("instance {} refers to {address:#x}", fault.values[0]);
    if let Some(clash) = clashes.iter().find(|clash| clash.address == address) {
        let [referenced, target] =
            [&clash.referenced, &clash.target].map(|it| it.resource.describe(fault.debug));
        let (bytes, written) = (clash.referenced.bytes(), &clash.written);
        note += &if clash.is_built() {
            format!(", {referenced}, which pInfos[{}] builds", clash.element)
        } else {
            format!(
                ", {referenced} in bytes {bytes:?} of its memory, and pInfos[{}] builds {target} in bytes {written:?}",
                clash.element
            )
        };
    }
    if fault.rule == BUILD_RULE_BUILT_TOO {
        (of_command("None-03407"), "instance of a structure that the same command builds", note)
    } else {
        (
            of_command("dstAccelerationStructure-03706"),
            "instance of a structure whose memory the same command writes",
            note,
        )
    }
}
