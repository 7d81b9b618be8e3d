//! `mesh`: task and mesh shaders keep to the counts that the device allows, that they declare and that they set.
//!
//! Counts are taken from the first invocation of a workgroup. Another goes by its own only if they are sure to be equal.

use serde::Serialize;
use spirv::{BuiltIn, Decoration, ExecutionMode, Op, StorageClass};

use super::fault::{Explanation, Fault, Host};
use super::operands::Inspection;
use super::subscripts::access_through;
use super::translator::Translator;
use crate::guard::expr::{Expr, Node, Register};
use crate::module::{Id, Instruction};
use crate::reflect::place::Place;
use crate::reflect::uniformity::is_uniform;
use crate::reflect::{AccessKind, Stage};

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

/// What a shader sets as its count of vertices, or of primitives.
#[derive(Clone, Copy)]
pub(crate) enum Count {
    Constant(u32),
    /// How much it is below the declared number. So an invocation that does not know it goes by that.
    Below(Register),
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

fn counts(translator: &mut Translator<'_>) -> [Count; 2] {
    let (declared, constants) = (declared(translator), &translator.context.layouts.constants);
    let instructions = translator.functions.iter().flat_map(|function| function.instructions());
    let setters = instructions.filter(|it| it.op == Op::SetMeshOutputsEXT);
    *translator.mesh_counts.get_or_insert_with(|| {
        let setters = Vec::from_iter(setters);
        [0, 1].map(|operand| {
            let mut given = setters.iter().map(|setter| constants.u32(setter.id_at(operand)));
            match given.next().unwrap_or(Some(declared[operand])) {
                Some(first) if given.all(|other| other == Some(first)) => Count::Constant(first),
                _ => Count::Below(translator.exprs.register()),
            }
        })
    })
}

/// The count of vertices (0) or of primitives (1) that has been set.
fn count(translator: &mut Translator<'_>, which: usize) -> Expr {
    match counts(translator)[which] {
        Count::Constant(count) => translator.exprs.number(count),
        Count::Below(register) => {
            // It is set before any output is written, so one read serves a whole block.
            let block = translator
                .block
                .and_then(|block| block.body.first())
                .map_or(0, |it| it.word_offset);
            let (most, exprs) = (declared(translator)[which], &mut translator.exprs);
            let (most, below) = (exprs.number(most), exprs.make(Node::Register(register, block)));
            exprs.subtract(most, below)
        }
    }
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

/// Which output `variable` is. `None` for the count of primitives of `VK_NV_mesh_shader`.
fn output_of(translator: &Translator<'_>, variable: Id) -> Option<Output> {
    let globals = translator.context.globals;
    let element = globals.get(globals.pointee(translator.context.type_of(variable)))?.id_at(0);
    Some(match globals.decoration(variable, Decoration::BuiltIn).and_then(BuiltIn::from_u32) {
        Some(BuiltIn::PrimitiveCountNV) => return None,
        Some(BuiltIn::PrimitivePointIndicesEXT) => Output::PointIndices,
        Some(BuiltIn::PrimitiveLineIndicesEXT) => Output::LineIndices,
        Some(BuiltIn::PrimitiveTriangleIndicesEXT) => Output::TriangleIndices,
        Some(BuiltIn::PrimitiveIndicesNV) => Output::OlderIndices,
        // Some compilers decorate none of these, which can belong to nothing but a primitive.
        Some(
            BuiltIn::PrimitiveId
            | BuiltIn::Layer
            | BuiltIn::ViewportIndex
            | BuiltIn::CullPrimitiveEXT
            | BuiltIn::PrimitiveShadingRateKHR,
        ) => Output::PerPrimitive,
        _ if globals.is_decorated(variable, Decoration::PerPrimitiveEXT)
            || globals.is_decorated((element, 0), Decoration::PerPrimitiveEXT) =>
        {
            Output::PerPrimitive
        }
        _ => Output::PerVertex,
    })
}

fn write_output(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    const IN_BULK: &str = "it copies the outputs of a mesh shader, or writes many at once";
    let (context, instruction) = (at.translator.context, at.instruction);
    let (place, declared) = (Place::of(context, instruction.id_at(0)), declared(at.translator));
    let value = instruction.id_at(1);
    let Some(output) = output_of(at.translator, place.root) else {
        let count = at.translator.halves(value, 0)[0];
        let holds = at.translator.exprs.at_most(count, declared[1]);
        at.step.keeps_value = Some(holds).filter(|&holds| {
            at.options.safe_mode && at.translator.exprs.as_truth(holds) != Some(true)
        });
        at.require(Rule::OlderPrimitives { declared: declared[1] }, holds, &[count]);
        return Ok(());
    };
    let mut is_unused = at.translator.exprs.truth(false);
    if !context.globals.has_capability(spirv::Capability::MeshShadingNV) {
        let (index, which) = (
            place.subscripts.first().ok_or(IN_BULK)?.index,
            usize::from(output != Output::PerVertex),
        );
        let (count, element) = (count(at.translator, which), at.translator.value(index));
        if !at.translator.is_below(index, count) {
            let exprs = &mut at.translator.exprs;
            is_unused = exprs.at_most(count, element);
            // An index past the declared length is for `arrays`.
            let (is_used, is_undeclared) =
                (exprs.not(is_unused), exprs.at_most(declared[which], element));
            let holds = exprs.or(is_used, is_undeclared);
            let holds = at.unless_faulty(holds);
            let demand = at.require(Rule::Element { output }, holds, &[element, count]);
            (demand.name, demand.requirement.is_contained) = (place.name(context, 0), true);
        }
    }
    if matches!(output, Output::PerVertex | Output::PerPrimitive) {
        return Ok(());
    }
    let (shape, vertices) = (at.translator.shape(value).ok_or(IN_BULK)?, count(at.translator, 0));
    let mut greatest = None;
    for component in 0..shape.count {
        let known = at.translator.exprs.as_number(vertices);
        if !known.is_some_and(|count| at.translator.range(value, component).is_below(count)) {
            let ([corner, _], exprs) =
                (at.translator.halves(value, component), &mut at.translator.exprs);
            let is_greater = greatest.map(|so_far| (exprs.less(so_far, corner), so_far));
            greatest =
                Some(is_greater.map_or(corner, |(is, so_far)| exprs.select(is, corner, so_far)));
        }
    }
    let Some(greatest) = greatest else { return Ok(()) };
    let is_inside = at.translator.exprs.less(greatest, vertices);
    let holds = at.translator.exprs.or(is_unused, is_inside);
    let holds = at.unless_faulty(holds);
    // A store that was dropped would leave any index there.
    at.step.keeps_value = at.options.safe_mode.then_some(holds);
    at.require(Rule::Corner { output }, holds, &[greatest, vertices]);
    Ok(())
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
    Explanation { id, title, notes: vec![note] }
}
