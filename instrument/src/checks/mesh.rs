//! `mesh`: task and mesh shaders keep to the counts that the device allows, that they declare and that they set.
//!
//! Counts are taken from the first invocation of a workgroup. Another goes by its own only if they are sure to be equal.

mod outputs;

use serde::Serialize;
use spirv::{ExecutionMode, Op, StorageClass};

pub(crate) use self::outputs::Count;
pub use self::outputs::Output;
use self::outputs::{counts, write_output};
use super::fault::{Explanation, Fault, Host};
use super::operands::Inspection;
use super::subscripts::access_through;
use super::translator::Translator;
use crate::analysis::place::Place;
use crate::analysis::uniformity::is_uniform;
use crate::analysis::{AccessKind, Stage};
use crate::guard::expr::{Expr, Node};
use crate::module::Instruction;

const UNEQUAL_COUNTS: &str = "the outputs of all but the first invocation, in mesh shaders whose counts may differ between invocations";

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

/// The most vertices and primitives. Entry points that share an instruction may differ; only what
/// is wrong for all of them is reported.
fn declared(translator: &Translator<'_>) -> [u32; 2] {
    let globals = translator.context.globals;
    [ExecutionMode::OutputVertices, ExecutionMode::OutputPrimitivesEXT].map(|mode| {
        let modes =
            translator.entry_points.iter().flat_map(|entry_point| entry_point.modes(globals));
        let given =
            modes.filter(|given| given.op == Op::ExecutionMode && given.word(1) == mode as u32);
        given.map(|given| given.word(2)).max().unwrap_or(u32::MAX)
    })
}

/// Whether the counts of an `OpSetMeshOutputsEXT` are not known to be right.
pub(crate) fn may_exceed(translator: &Translator<'_>, instruction: &Instruction) -> bool {
    let counts = [0, 1].map(|at| translator.context.layouts.constants.u32(instruction.id_at(at)));
    counts
        .iter()
        .zip(declared(translator))
        .any(|(count, most)| count.is_none_or(|count| count > most))
}

/// Whether the first `count` operands that this invocation has may be ones that do not count.
fn is_ignored(at: &mut Inspection<'_, '_, Rule>, count: usize) -> Expr {
    let Translator { context, functions, entry_points, ref mut exprs, .. } = *at.translator;
    let mut is_ignored = exprs.truth(false);
    let mut sizes = entry_points
        .iter()
        .filter_map(|it| it.workgroup_size(context.globals, &context.layouts.constants));
    if !(0..count).all(|operand| is_uniform(context, functions, at.instruction.id_at(operand))) {
        for (axis, size) in
            (0..).zip(sizes.next().unwrap_or_default()).filter(|&(_, size)| size > 1)
        {
            let global = exprs.make(Node::Invocation(axis));
            let local = exprs.apply(Op::UMod, global, size);
            let is_later = exprs.less(0, local);
            is_ignored = exprs.or(is_ignored, is_later);
        }
    }
    is_ignored
}

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    let (instruction, context) = (at.instruction, at.translator.context);
    let class =
        |operand| context.globals.storage_class(context.type_of(instruction.id_at(operand)));
    let is_mesh = || at.translator.entry_points.iter().all(|it| it.stage == Stage::Mesh);
    match instruction.op {
        Op::SetMeshOutputsEXT => set_outputs(at),
        Op::EmitMeshTasksEXT => emit_tasks(at),
        Op::WritePackedPrimitiveIndices4x8NV => {
            return Err("it writes packed indices of primitives");
        }
        Op::Store | Op::CopyMemory if is_mesh() && class(0) == Some(StorageClass::Output) => {
            write_output(at)?
        }
        _ => {}
    }
    for operand in (0..2).filter(|_| at.options.lacks_payload) {
        let access = access_through(instruction, operand);
        if access != AccessKind::Use
            && instruction.op != Op::ExtInst
            && class(operand) == Some(StorageClass::TaskPayloadWorkgroupEXT)
        {
            let never = at.translator.exprs.truth(false);
            let demand = at.require(Rule::Payload, never, &[]);
            (demand.access, demand.requirement.is_contained) = (access, true);
            demand.name = Place::of(context, instruction.id_at(operand)).name(context, 0);
        }
    }
    Ok(())
}

fn set_outputs(at: &mut Inspection<'_, '_, Rule>) {
    let ([vertices, primitives], is_ignored) = (declared(at.translator), is_ignored(at, 2));
    if at.translator.exprs.as_truth(is_ignored).is_none() {
        at.translator.left_out.insert(UNEQUAL_COUNTS);
    }
    let rules = [
        (Rule::Vertices { declared: vertices }, vertices),
        (Rule::Primitives { declared: primitives }, primitives),
    ];
    for (operand, (rule, most)) in rules.into_iter().enumerate() {
        let (count, kept) =
            (at.translator.value(at.instruction.id_at(operand)), counts(at.translator)[operand]);
        let exprs = &mut at.translator.exprs;
        if let Count::Below(register) = kept {
            let most = exprs.number(most);
            let below = exprs.excess(most, count);
            at.step.sets.push((register, exprs.select(is_ignored, 0, below)));
        }
        let is_within = exprs.at_most(count, most);
        let holds = exprs.or(is_ignored, is_within);
        at.require(rule, holds, &[count]).requirement.is_contained = true;
    }
}

fn emit_tasks(at: &mut Inspection<'_, '_, Rule>) {
    let (limits @ [.., total], ids) =
        (at.options.mesh_groups, [0, 1, 2].map(|axis| at.instruction.id_at(axis)));
    let [x, y, z] = ids.map(|id| at.translator.range(id, 0).unsigned(32).high);
    if [x, y, z, x * y * z].into_iter().zip(limits).all(|(most, limit)| most <= limit.into()) {
        return;
    }
    let (groups, is_ignored) = (ids.map(|id| at.translator.value(id)), is_ignored(at, 3));
    let exprs = &mut at.translator.exprs;
    // The product could wrap, so the limit is divided. It is zero if any count is.
    let (mut left, mut is_empty, mut fits) =
        (exprs.number(total), exprs.truth(false), exprs.truth(true));
    for (count, limit) in groups.into_iter().zip(limits) {
        let (is_zero, is_within) = (exprs.less(count, 1), exprs.at_most(count, limit));
        let divisor = exprs.select(is_zero, 1, count);
        left = exprs.apply(Op::UDiv, left, divisor);
        (is_empty, fits) = (exprs.or(is_empty, is_zero), exprs.and(fits, is_within));
    }
    let has_room = exprs.less(0, left);
    let has_room = exprs.or(is_empty, has_room);
    let fits = exprs.and(fits, has_room);
    let holds = exprs.or(is_ignored, fits);
    if at.options.safe_mode {
        at.step
            .substitutes
            .extend(groups.map(|count| exprs.select(holds, count, 0)).into_iter().enumerate());
    }
    at.require(Rule::Groups { limits }, holds, &groups);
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
            let note = format!(
                "asked for ({first}, {second}, {third}), but maxMeshWorkGroup{limit} is {}",
                limits[place]
            );
            (
                of_spirv(&format!("TaskEXT-{:05}", 7299 + place)),
                "too many mesh workgroups".into(),
                note,
            )
        }
        Rule::Payload => {
            let (subject, (noun, verb)) = (subject.unwrap_or("the payload".into()), fault.action());
            let note = format!("{verb} {subject}, but there is no task shader that has a payload");
            (of_spirv("MeshEXT-12380"), format!("{noun} of a task payload that nothing gave"), note)
        }
    };
    Explanation::error(id, title, [note])
}
