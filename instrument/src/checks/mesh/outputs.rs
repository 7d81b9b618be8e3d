//! What a mesh shader writes to its outputs, against the counts that it has set.

use serde::Serialize;
use spirv::{BuiltIn, Decoration, Op};

use super::{Rule, declared};
use crate::analysis::place::Place;
use crate::checks::operands::Inspection;
use crate::checks::translator::Translator;
use crate::guard::expr::{Expr, Node, Register};
use crate::module::Id;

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

pub(super) fn counts(translator: &mut Translator<'_>) -> [Count; 2] {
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

pub(super) fn write_output(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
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
    pub(super) fn ids(self) -> [String; 2] {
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
