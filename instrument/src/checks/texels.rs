//! `texels`: a fetch, a read, a write or an atomic is inside its image's size, layers, levels and samples.
//!
//! The shader asks the image, so this is right for whatever view the descriptor holds when it runs.

use rspirv::grammar::OperandKind;
use serde::Serialize;
use smallvec::SmallVec;
use spirv::{Capability, Dim, ImageOperands, Op};

use crate::analysis::{Access, AccessKind, Extent, is_handle};
use crate::guard::{Clamp, Emitter, Expr, Node};
use crate::host::{Explanation, Host};
use crate::module::{Id, Instruction, grammar};
use crate::plan::{Fault, Inspection, Outcome, ShaderCheck, ShaderState};

/// The name of each axis, and the words for its limit.
const AXES: [(&str, &str); 6] = [
    ("x =", "width"),
    ("y =", "height"),
    ("z =", "depth"),
    ("layer", "number of layers"),
    ("level", "number of levels"),
    ("sample", "number of samples"),
];
const LAYER: u32 = 3;
const LEVEL: u32 = 4;
const SAMPLE: u32 = 5;
const AXIS_COUNT: u32 = AXES.len() as u32;

const CUBE_FACES: u32 = 6;

/// Every coordinate is below its limit. A fault's last values are the first that is not, and that
/// limit times the number of axes plus the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rule {
    /// Whether a level other than the first may be meant.
    pub has_level: bool,
}

/// The operands that choose a texel.
struct TexelOperands {
    /// The image, or for an atomic the pointer to it.
    image: Id,
    level: Option<Id>,
    offset: Option<Id>,
    sample: Option<Id>,
}

impl TexelOperands {
    fn of(at: &Inspection<'_, '_, Rule>, access: &Access) -> Option<Self> {
        if access.kind == AccessKind::Atomic {
            let pointer = at.context.definitions.get_as(access.through, Op::ImageTexelPointer)?;
            let (image, sample) = (pointer.id_at(0), Some(pointer.id_at(2)));
            return Some(Self { image, level: None, offset: None, sample });
        }
        let operand = |flag| image_operand(at.instruction, flag);
        Some(Self {
            image: access.through,
            level: operand(ImageOperands::LOD),
            offset: operand(ImageOperands::CONST_OFFSET).or(operand(ImageOperands::OFFSET)),
            sample: operand(ImageOperands::SAMPLE),
        })
    }
}

/// A question to an image.
#[derive(Clone, Copy, Debug)]
struct Query {
    op: Op,
    /// The image, or a pointer to it.
    image: Id,
    /// How many words the answer has.
    count: u32,
    level: Option<Expr>,
    /// Whether its descriptor may be used.
    is_safe: Expr,
    clamp: Option<Clamp>,
}

impl Query {
    /// The answer, which is a vector if it has several words.
    fn ask(self, shader: &mut ShaderState<'_>) -> Expr {
        shader.custom(false, move |emitter| self.emit(emitter))
    }

    /// The answer, or zeros where its descriptor must not be used.
    fn emit(self, emitter: &mut Emitter<'_>) -> Id {
        let Self { op, image, count, level, is_safe, clamp } = self;
        emitter.code.globals.require_capability(Capability::ImageQuery);
        let (level, is_safe) =
            (level.map(|level| emitter.evaluate(level)), emitter.evaluate(is_safe));
        let clamped = clamp.map(|clamp| (clamp.id, emitter.stand_in(clamp.id, clamp.clamped)));
        let (ty, outer) = (emitter.code.uint_vector(count), std::mem::take(&mut emitter.clamped));
        emitter.clamped.extend(clamped);
        let zero = emitter.zero(ty);
        let selection = emitter.code.begin_if(is_safe, Some(zero));
        let mut handle = emitter.repeat(image);
        let pointee = emitter.code.globals.pointee(emitter.context().type_of(image));
        if pointee.is_some() {
            handle = emitter.code.load(pointee, handle);
            emitter.keep_non_uniform(image, handle);
        }
        emitter.clamped = outer;
        let operands = Vec::from_iter([handle].into_iter().chain(level).map(|id| id.0));
        let answer = emitter.code.op(op, ty, &operands);
        emitter.code.end_if_giving(selection, answer, ty)
    }
}

/// The id that goes with `flag`. The flags before it have one each, since no texel access has gradients.
fn image_operand(instruction: &Instruction, flag: ImageOperands) -> Option<Id> {
    let at = grammar::position_of(instruction.op, OperandKind::ImageOperands)?;
    let (mask, flag) = (instruction.word(at), flag.bits());
    (mask & flag != 0)
        .then(|| instruction.id_at(at + 1 + (mask & (flag - 1)).count_ones() as usize))
}

#[derive(Default)]
pub(crate) struct Texels;

impl ShaderCheck for Texels {
    type Rule = Rule;

    fn instruction(&mut self, at: &mut Inspection<'_, '_, Rule>) -> Outcome {
        let exprs = at.exprs;
        let Some(access @ &Access { extent: Extent::Texel(coordinate), .. }) = at.accesses.first()
        else {
            return Ok(());
        };
        let (context, globals) = (at.context, at.context.globals);
        let operands = TexelOperands::of(at, access)
            .ok_or("its texel pointer cannot be traced to an image")?;
        let ty = context.type_of(operands.image);
        let ty = globals.get(if is_handle(globals, ty) { ty } else { globals.pointee(ty) });
        let Some(image) = ty.filter(|ty| ty.op == Op::TypeImage) else { return Ok(()) };
        let (is_arrayed, has_samples) = (image.word(3) != 0, image.word(4) != 0);
        let has_levels = image.word(5) == 1 && !has_samples;
        let (extents, is_cube) = match Dim::from_u32(image.word(1)) {
            Some(Dim::Dim1D) => (1, false),
            Some(Dim::Dim2D) => (2, false),
            Some(Dim::Dim3D) => (3, false),
            Some(Dim::DimCube) => (2, true),
            _ => return Ok(()),
        };
        if operands.level.is_some() && !has_levels {
            return Err("it names a level of a storage image, whose size cannot be asked");
        }

        let query = Query {
            op: Op::ImageQuerySize,
            image: operands.image,
            count: 1,
            level: None,
            is_safe: at.is_safe(),
            clamp: access.path.as_ref().and_then(|path| at.shader.clamp(path)),
        };
        let shader = &mut *at.shader;
        // Each axis with the coordinate on it and its limit, in the order in which they are blamed.
        let mut axes = SmallVec::<[(u32, Expr, Expr); 4]>::new();
        let mut level = operands.level.map_or(Expr::ZERO, |level| shader.halves(level, 0)[0]);
        let has_level = level != Expr::ZERO;
        if has_level {
            let levels = Query { op: Op::ImageQueryLevels, ..query }.ask(shader);
            axes.push((LEVEL, level, levels));
            level = exprs.select(exprs.less(level, levels), level, 0);
        }
        let count = extents + u32::from(is_arrayed);
        let op = if has_levels { Op::ImageQuerySizeLod } else { Op::ImageQuerySize };
        let size = Query { op, count, level: has_levels.then_some(level), ..query }.ask(shader);
        let limits: SmallVec<[Expr; 3]> = (0..count)
            .map(|axis| if count == 1 { size } else { exprs.make(Node::Component(size, axis)) })
            .collect();
        for axis in 0..extents {
            let offset =
                operands.offset.map_or(Expr::ZERO, |offset| shader.halves(offset, axis)[0]);
            let [plain, _] = shader.halves(coordinate, axis);
            axes.push((axis, exprs.add(plain, offset), limits[axis as usize]));
        }
        if is_arrayed || is_cube {
            let layers = limits.get(extents as usize).copied().unwrap_or(exprs.number(1));
            let layers = exprs.multiply(layers, if is_cube { CUBE_FACES } else { 1 });
            axes.push((LAYER, shader.halves(coordinate, extents)[0], layers));
        }
        if let Some(sample) = operands.sample.filter(|_| has_samples) {
            let samples = Query { op: Op::ImageQuerySamples, ..query }.ask(shader);
            axes.push((SAMPLE, shader.halves(sample, 0)[0], samples));
        }

        let each: SmallVec<[Expr; 4]> =
            axes.iter().map(|&(_, at, limit)| exprs.less(at, limit)).collect();
        let (is_inside, values) = shader.first_fault(&each, |place| {
            let (axis, coordinate, limit) = axes[place as usize];
            [coordinate, exprs.add(exprs.multiply(limit, AXIS_COUNT), axis)]
        });
        let holds = exprs.or(exprs.less(limits[0], 1), is_inside);
        let count =
            shader.shape(at.instruction.id).filter(|_| access.kind == AccessKind::ImageRead);
        let requirement = at.require_of(access, Rule { has_level }, holds, values);
        requirement.lanes.resize(count.map_or(0, |shape| shape.count as usize), requirement.holds);
        Ok(())
    }
}

pub(crate) fn explain(rule: Rule, fault: &Fault<'_>, host: &mut dyn Host) -> Explanation {
    let Rule { has_level } = rule;
    let ((action, verb), subject) = (fault.access.words(), fault.subject(true));
    let [.., coordinate, packed] = fault.values;
    let (axis, limit) = (packed % AXIS_COUNT, packed / AXIS_COUNT);
    let (name, extent) = AXES[axis as usize];
    let level = if has_level && axis < LAYER { " at that level" } else { "" };
    let at = coordinate as i32;
    let mut notes =
        vec![format!("{verb} {name} {at} of {subject}, whose {extent}{level} is {limit}")];
    notes.extend(fault.about(host).map(|about| format!("through {about}")));
    Explanation::warning("VKSAN-texel-outside-image", format!("{action} outside an image"), notes)
}
