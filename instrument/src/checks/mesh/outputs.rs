//! What a mesh shader writes to its outputs, against the counts that it has set.

use spirv::{BuiltIn, Decoration, ExecutionMode, Op};

use super::rule::{Output, Rule};
use crate::analysis::Lvalue;
use crate::guard::{Expr, Node, Register};
use crate::module::{Id, Instruction};
use crate::plan::{Inspection, Outcome, Remedy, ShaderState};

/// The most vertices and primitives. Entry points that share an instruction may differ; only what
/// is wrong for all of them is reported.
pub(super) fn declared(shader: &ShaderState<'_>) -> [u32; 2] {
    let globals = shader.context.globals;
    [ExecutionMode::OutputVertices, ExecutionMode::OutputPrimitivesEXT].map(|mode| {
        let given = shader.entry_points.iter().filter_map(|it| it.mode(globals, mode));
        given.max().unwrap_or(u32::MAX)
    })
}

/// What a shader sets as its count of vertices, or of primitives.
#[derive(Clone, Copy)]
pub(super) enum Count {
    Constant(u32),
    /// How much it is below the declared number. So an invocation that does not know it goes by that.
    Below(Register),
}

/// The counts of vertices and of primitives.
pub(super) fn counts(shader: &mut ShaderState<'_>) -> [Count; 2] {
    let (declared, constants) = (declared(shader), &shader.context.layouts.constants);
    let instructions = shader.context.code();
    let setters = Vec::from_iter(instructions.filter(|it| it.op == Op::SetMeshOutputsEXT));
    [0, 1].map(|operand| {
        let mut given = setters.iter().map(|setter| constants.u32(setter.id_at(operand)));
        match given.next().unwrap_or(Some(declared[operand])) {
            Some(first) if given.all(|other| other == Some(first)) => Count::Constant(first),
            _ => Count::Below(shader.exprs.register()),
        }
    })
}

/// The count of vertices (0) or of primitives (1) that has been set.
fn count(shader: &mut ShaderState<'_>, counts: [Count; 2], which: usize) -> Expr {
    match counts[which] {
        Count::Constant(count) => shader.exprs.number(count),
        Count::Below(register) => {
            // It is set before any output is written, so one read serves a whole block.
            let block =
                shader.block.and_then(|block| block.body.first()).map_or(0, |it| it.word_offset);
            let (most, exprs) = (declared(shader)[which], shader.exprs);
            let (most, below) = (exprs.number(most), exprs.make(Node::Register(register, block)));
            exprs.subtract(most, below)
        }
    }
}

/// Which output `variable` is. `None` for the count of primitives of `VK_NV_mesh_shader`.
fn output_of(shader: &ShaderState<'_>, variable: Id) -> Option<Output> {
    let globals = shader.context.globals;
    let element = globals.get(globals.pointee(shader.context.type_of(variable)))?.id_at(0);
    Some(match globals.built_in(variable) {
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

pub(super) fn write_output(at: &mut Inspection<'_, '_, Rule>, counts: [Count; 2]) -> Outcome {
    let exprs = at.exprs;
    const IN_BULK: &str = "it copies the outputs of a mesh shader, or writes many at once";
    let (context, instruction) = (at.context, at.instruction);
    let (lvalue, declared) = (Lvalue::of(context, instruction.id_at(0)), declared(at.shader));
    let value = instruction.id_at(1);
    let Some(output) = output_of(at.shader, lvalue.root) else {
        let count = at.shader.halves(value, 0)[0];
        let holds = exprs.at_most(count, declared[1]);
        store_zero_unless(at, holds);
        at.require(Rule::OlderPrimitives { declared: declared[1] }, holds, &[count]);
        return Ok(());
    };
    let mut is_unused = Expr::FALSE;
    if !context.globals.has_capability(spirv::Capability::MeshShadingNV) {
        let index = lvalue.subscripts.first().ok_or(IN_BULK)?.index;
        let which = usize::from(output != Output::PerVertex);
        let (count, element) = (count(at.shader, counts, which), at.shader.value(index));
        if !at.shader.is_below(index, count) {
            is_unused = exprs.at_most(count, element);
            // An index past the declared length is for `arrays`.
            let holds = exprs.or(exprs.not(is_unused), exprs.at_most(declared[which], element));
            let holds = at.unless_faulty(holds);
            let requirement = at.require(Rule::Element { output }, holds, &[element, count]);
            (requirement.name, requirement.remedy) = (lvalue.name(context, 0), Remedy::Skip);
        }
    }
    if matches!(output, Output::PerVertex | Output::PerPrimitive) {
        return Ok(());
    }
    let (shape, vertices) = (at.shader.shape(value).ok_or(IN_BULK)?, count(at.shader, counts, 0));
    let mut greatest = None;
    for component in 0..shape.count {
        let known = exprs.as_number(vertices);
        if !known.is_some_and(|count| at.shader.range(value, component).is_below(count)) {
            let [corner, _] = at.shader.halves(value, component);
            let is_greater = greatest.map(|so_far| (exprs.less(so_far, corner), so_far));
            greatest =
                Some(is_greater.map_or(corner, |(is, so_far)| exprs.select(is, corner, so_far)));
        }
    }
    let Some(greatest) = greatest else { return Ok(()) };
    let holds = at.unless_faulty(exprs.or(is_unused, exprs.less(greatest, vertices)));
    // A store that was dropped would leave any index there.
    store_zero_unless(at, holds);
    at.require(Rule::Corner { output }, holds, &[greatest, vertices]);
    Ok(())
}

fn store_zero_unless(at: &mut Inspection<'_, '_, Rule>, holds: Expr) {
    if holds == Expr::TRUE {
        return;
    }
    at.contain_by(move |emitter, store, _| {
        let (value, mut changed) = (store.id_at(1), store.clone());
        let (ty, chosen) = (emitter.context().type_of(value), emitter.code.globals.fresh_id());
        emitter.read_or(&Instruction::new(Op::CopyObject, ty, chosen, &[value.0]), holds, None);
        changed.operands[1] = chosen.0;
        Some(changed)
    });
}
