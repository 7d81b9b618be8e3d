//! The rules of `mesh`, and how their faults read.

use serde::Serialize;

use crate::host::{Explanation, Host};
use crate::plan::Fault;

/// The rules of `mesh`. A fault's first value is the count or the index, and its second the count that was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The count of vertices is at most `declared`.
    Vertices {
        /// `max_vertices`.
        declared: u32,
    },
    /// The count of primitives is at most `declared`.
    Primitives {
        /// `max_primitives`.
        declared: u32,
    },
    /// The same under `VK_NV_mesh_shader`.
    OlderPrimitives {
        /// `max_primitives`.
        declared: u32,
    },
    /// An output that is written is that of a vertex or a primitive below the count.
    Element {
        /// Which output.
        output: Output,
    },
    /// A primitive is made of vertices below the count.
    Corner {
        /// Which output.
        output: Output,
    },
    /// A task shader asks for no more workgroups than the device allows. A fault's values are the three counts.
    Groups {
        /// The limit for x, y and z, and for their product.
        limits: [u32; 4],
    },
    /// A mesh shader uses a payload only if a task shader gives one.
    Payload,
}

/// The kinds of output of a mesh shader.
#[allow(missing_docs, reason = "named as in SPIR-V")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Output {
    PerVertex,
    PerPrimitive,
    PointIndices,
    LineIndices,
    TriangleIndices,
    OlderIndices,
}

impl Output {
    /// The id of the rule for its own index, and of the rule for the indices that it holds.
    fn ids(self) -> [String; 2] {
        let of =
            |name, numbers: [&str; 2]| numbers.map(|number| format!("VUID-{name}-{name}-{number}"));
        match self {
            Self::PerVertex => ["VKSAN-mesh-vertex".into(), String::new()],
            Self::PerPrimitive => ["VUID-RuntimeSpirv-MeshEXT-12333".into(), String::new()],
            Self::PointIndices => of("PrimitivePointIndicesEXT", ["07045", "12335"]),
            Self::LineIndices => of("PrimitiveLineIndicesEXT", ["07051", "12336"]),
            Self::TriangleIndices => of("PrimitiveTriangleIndicesEXT", ["07057", "12337"]),
            Self::OlderIndices => of("PrimitiveIndicesNV", ["", "04341"]),
        }
    }
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, _: &mut dyn Host) -> Explanation {
    let [first, second, third, _] = fault.values;
    let of_spirv = |rule: &str| format!("VUID-RuntimeSpirv-{rule}");
    let too_many = |id, things: &str, declared: u32| {
        let title = format!("more mesh {things} than the shader declares");
        (id, title, format!("set {first} {things}, but max_{things} is {declared}"))
    };
    let subject = fault.name.map(|name| format!("`{name}`"));
    let (id, title, note) = match rule {
        Rule::Vertices { declared } => too_many(of_spirv("MeshEXT-07332"), "vertices", declared),
        Rule::Primitives { declared } => {
            too_many(of_spirv("MeshEXT-07333"), "primitives", declared)
        }
        Rule::OlderPrimitives { declared } => {
            too_many("VKSAN-mesh-primitives".into(), "primitives", declared)
        }
        Rule::Element { output } => {
            let (noun, [id, _]) =
                (if output == Output::PerVertex { "vertex" } else { "primitive" }, output.ids());
            let subject = subject.unwrap_or("an output".into());
            let note =
                format!("wrote index {first} of {subject}, but the {noun} count is {second}");
            (id, format!("mesh output past the {noun} count"), note)
        }
        Rule::Corner { output } => {
            let ([_, id], title) =
                (output.ids(), "mesh primitive with an index past the vertex count");
            (id, title.into(), format!("it names vertex {first}, but the vertex count is {second}"))
        }
        Rule::Groups { limits } => {
            let axis = (0..3).find(|&axis| fault.values[axis] > limits[axis]);
            let limit = axis.map_or("TotalCount".into(), |axis| format!("Count[{axis}]"));
            let place = axis.unwrap_or(3);
            let (most, id) = (limits[place], of_spirv(&format!("TaskEXT-{:05}", 7299 + place)));
            let note = format!(
                "asked for ({first}, {second}, {third}), but maxMeshWorkGroup{limit} is {most}"
            );
            (id, "too many mesh workgroups".into(), note)
        }
        Rule::Payload => {
            let (subject, (noun, verb)) =
                (subject.unwrap_or("the payload".into()), fault.access.words());
            let note = format!("{verb} {subject}, but there is no task shader that has a payload");
            (of_spirv("MeshEXT-12380"), format!("{noun} of a task payload that nothing gave"), note)
        }
    };
    let is_warning = rule == Rule::Element { output: Output::PerVertex };
    Explanation { is_warning, ..Explanation::error(id, title, [note]) }
}
