//! `texels`: a fetch, a read, a write or an atomic is inside its image's size, layers, levels and samples.
//!
//! The shader asks the image, so this is right for whatever view the descriptor holds when it runs.

use rspirv::grammar::OperandKind;
use serde::Serialize;
use smallvec::SmallVec;
use spirv::{Dim, ImageOperands, Op};

use super::fault::{Descriptor, Explanation, Fault, Host};
use super::operands::Inspection;
use crate::analysis::handles::is_handle;
use crate::analysis::{Access, AccessKind, Extent};
use crate::guard::expr::{Expr, Node};
use crate::guard::plan::Query;
use crate::module::{Id, Instruction, grammar};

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
#[derive(Default)]
struct Address {
    /// The image, or for an atomic the pointer to it.
    image: Id,
    level: Option<Id>,
    offset: Option<Id>,
    sample: Option<Id>,
}

impl Address {
    fn of(at: &Inspection<'_, '_, Rule>, access: &Access) -> Option<Self> {
        if access.kind == AccessKind::Atomic {
            let pointer = at.translator.context.definitions.get(access.through)?;
            let (image, sample) = (pointer.id_at(0), Some(pointer.id_at(2)));
            return (pointer.op == Op::ImageTexelPointer).then(|| Self {
                image,
                sample,
                ..Self::default()
            });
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

/// The id that goes with `flag`. The flags before it have one each, since no texel access has gradients.
fn image_operand(instruction: &Instruction, flag: ImageOperands) -> Option<Id> {
    let at = grammar::position_of(instruction.op, OperandKind::ImageOperands)?;
    let (mask, flag) = (instruction.word(at), flag.bits());
    (mask & flag != 0)
        .then(|| instruction.id_at(at + 1 + (mask & (flag - 1)).count_ones() as usize))
}

pub(crate) fn inspect(at: &mut Inspection<'_, '_, Rule>) -> Result<(), &'static str> {
    let Some(access @ &Access { extent: Extent::Texel(coordinate), .. }) = at.accesses.first()
    else {
        return Ok(());
    };
    let (context, globals) = (at.translator.context, at.translator.context.globals);
    let address =
        Address::of(at, access).ok_or("its texel pointer cannot be traced to an image")?;
    let ty = context.type_of(address.image);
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
    if address.level.is_some() && !has_levels {
        return Err("it names a level of a storage image, whose size cannot be asked");
    }

    let zero = at.translator.exprs.number(0);
    let query = Query {
        op: Op::ImageQuerySize,
        image: address.image,
        count: 1,
        level: None,
        is_safe: at.is_safe(),
        pick: access.path.as_ref().and_then(|path| at.translator.pick(path)),
    };
    let translator = &mut *at.translator;
    // Each axis with the coordinate on it and its limit, in the order in which they are blamed.
    let mut axes = SmallVec::<[(u32, Expr, Expr); 4]>::new();
    let mut level = address.level.map_or(zero, |level| translator.halves(level, 0)[0]);
    let has_level = level != zero;
    if has_level {
        let levels = translator.query(Query { op: Op::ImageQueryLevels, ..query });
        axes.push((LEVEL, level, levels));
        let exists = translator.exprs.less(level, levels);
        level = translator.exprs.select(exists, level, 0);
    }
    let count = extents + u32::from(is_arrayed);
    let op = if has_levels { Op::ImageQuerySizeLod } else { Op::ImageQuerySize };
    let size = translator.query(Query { op, count, level: has_levels.then_some(level), ..query });
    let limits: SmallVec<[Expr; 3]> = (0..count)
        .map(
            |axis| {
                if count == 1 { size } else { translator.exprs.make(Node::Component(size, axis)) }
            },
        )
        .collect();
    for axis in 0..extents {
        let offset = address.offset.map_or(zero, |offset| translator.halves(offset, axis)[0]);
        let [plain, _] = translator.halves(coordinate, axis);
        axes.push((axis, translator.exprs.add(plain, offset), limits[axis as usize]));
    }
    if is_arrayed || is_cube {
        let layers = limits.get(extents as usize).copied().unwrap_or(translator.exprs.number(1));
        let layers = translator.exprs.multiply(layers, if is_cube { CUBE_FACES } else { 1 });
        axes.push((LAYER, translator.halves(coordinate, extents)[0], layers));
    }
    if let Some(sample) = address.sample.filter(|_| has_samples) {
        let samples = translator.query(Query { op: Op::ImageQuerySamples, ..query });
        axes.push((SAMPLE, translator.halves(sample, 0)[0], samples));
    }

    let each: SmallVec<[Expr; 4]> =
        axes.iter().map(|&(_, at, limit)| translator.exprs.less(at, limit)).collect();
    let (is_inside, values) = translator.first_fault(&each, |translator, place| {
        let (axis, coordinate, limit) = axes[place as usize];
        let scaled = translator.exprs.multiply(limit, AXIS_COUNT);
        [coordinate, translator.exprs.add(scaled, axis)]
    });
    let is_null = translator.exprs.less(limits[0], 1);
    let holds = translator.exprs.or(is_null, is_inside);
    let count =
        translator.shape(at.instruction.id).filter(|_| access.kind == AccessKind::ImageRead);
    let demand = at.require_of(access, Rule { has_level }, holds, values);
    demand.lanes.resize(count.map_or(0, |shape| shape.count as usize), demand.requirement.holds);
    Ok(())
}

pub(crate) fn explain(
    Rule { has_level }: Rule,
    fault: &Fault<'_>,
    host: &mut dyn Host,
) -> Explanation {
    let ((action, verb), subject) = (fault.action(), fault.subject(true));
    let [.., coordinate, packed] = fault.values;
    let (axis, limit) = (packed % AXIS_COUNT, packed / AXIS_COUNT);
    let (name, extent) = AXES[axis as usize];
    let level = if has_level && axis < LAYER { " at that level" } else { "" };
    let mut notes = vec![format!(
        "{verb} {name} {} of {subject}, whose {extent}{level} is {limit}",
        coordinate as i32
    )];
    if let Descriptor::Bound { about, .. } = fault.descriptor(host) {
        notes.push(format!("through {about}"));
    }
    Explanation::warning("VKSAN-texel-outside-image", format!("{action} outside an image"), notes)
}
