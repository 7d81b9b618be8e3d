//! The values of constants, with specialisation constants folded.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op};

use crate::module::{Globals, Id, Instruction};

/// The bits of specialisation constants, by constant id. Those left out keep their defaults.
pub type Specialization = BTreeMap<u32, u64>;

/// Larger and deeper composites are tables, from which no size or offset is computed.
const MAX_OPERANDS: usize = 256;
const MAX_DEPTH: u32 = 16;

#[derive(Clone, Debug)]
enum Value {
    /// Bits, and how many of them count.
    Scalar(u64, u32),
    /// Parts, and how deep they nest.
    Composite(Rc<[Value]>, u32),
}

/// Every constant whose value is known.
pub struct Constants {
    values: FxHashMap<Id, Value>,
    pub(super) descriptor_sizes: Option<ByClass>,
}

impl Constants {
    /// With no `specialization`, nothing that depends on one is known.
    pub fn new(globals: &Globals, specialization: Option<&Specialization>) -> Self {
        Self::on_device(globals, specialization, None)
    }

    /// The same, with the sizes of descriptors in heaps.
    pub(crate) fn on_device(
        globals: &Globals,
        specialization: Option<&Specialization>,
        descriptor_sizes: Option<ByClass>,
    ) -> Self {
        let mut constants = Self { values: FxHashMap::default(), descriptor_sizes };
        for declaration in globals.declarations().filter(|d| d.op.is_constant()) {
            if let Some(value) = constants.evaluate(globals, declaration, specialization) {
                constants.values.insert(declaration.id, value);
            }
        }
        constants
    }

    /// The bits of a scalar, extended with zeros.
    pub fn unsigned(&self, id: Id) -> Option<u64> {
        self.values.get(&id)?.unsigned()
    }

    /// The bits of a scalar, extended with its sign.
    pub fn signed(&self, id: Id) -> Option<i64> {
        self.values.get(&id)?.signed()
    }

    /// The same for a scalar, or for one component of a vector.
    pub fn signed_component(&self, id: Id, component: u32) -> Option<i64> {
        let value = self.values.get(&id)?;
        value.parts().map_or(Some(value), |parts| parts.get(component as usize))?.signed()
    }

    /// A scalar that fits 32 bits.
    pub fn u32(&self, id: Id) -> Option<u32> {
        self.unsigned(id)?.try_into().ok()
    }

    /// The components of a vector, extended with zeros.
    pub fn components(&self, id: Id) -> Option<Vec<u64>> {
        self.values.get(&id)?.parts()?.iter().map(Value::unsigned).collect()
    }

    fn operand(&self, constant: &Instruction, index: usize) -> Option<&Value> {
        self.values.get(&constant.id_at(index))
    }

    fn evaluate(
        &self,
        globals: &Globals,
        constant: &Instruction,
        specialization: Option<&Specialization>,
    ) -> Option<Value> {
        let ty = globals.get(constant.ty).filter(|_| constant.operands.len() <= MAX_OPERANDS)?;
        let scalar_type = if ty.op == Op::TypeVector { globals.get(ty.id_at(0))? } else { ty };
        let width = match scalar_type.op {
            Op::TypeBool => Some(1),
            Op::TypeInt | Op::TypeFloat => Some(scalar_type.word(0).clamp(1, 64)),
            _ => None,
        };
        let literal = u64::from(constant.word(0)) | u64::from(constant.word(1)) << 32;
        let specialized = |default: u64| match globals.decoration(constant.id, Decoration::SpecId) {
            Some(id) => Some(specialization?.get(&id).copied().unwrap_or(default)),
            None => Some(default),
        };
        let repeated =
            |part: Value| Value::composite(vec![Some(part); ty.word(1).min(16) as usize]);
        let bits = match constant.op {
            Op::ConstantNull if ty.op == Op::TypeVector => {
                return repeated(Value::new(0, width?));
            }
            Op::ConstantNull | Op::ConstantFalse => 0,
            Op::ConstantTrue => 1,
            Op::Constant => literal,
            Op::SpecConstant => specialized(literal)?,
            Op::SpecConstantTrue => u64::from(specialized(1)? != 0),
            Op::SpecConstantFalse => u64::from(specialized(0)? != 0),
            Op::ConstantComposite | Op::SpecConstantComposite => {
                return Value::composite(
                    constant.ids_from(0).map(|id| self.values.get(&id).cloned()),
                );
            }
            Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT
                if ty.op == Op::TypeVector =>
            {
                return repeated(Value::new(self.unsigned(constant.id_at(0))?, width?));
            }
            Op::ConstantSizeOfEXT => u64::from(match globals.op_of(constant.id_at(0)) {
                Op::TypeSampler => self.descriptor_sizes?.sampler,
                Op::TypeImage => self.descriptor_sizes?.image,
                Op::TypeBufferEXT | Op::TypeAccelerationStructureKHR => {
                    self.descriptor_sizes?.buffer
                }
                _ => return None,
            }),
            Op::SpecConstantOp => return self.fold(constant, width),
            _ => return None,
        };
        Some(Value::new(bits, width?))
    }

    fn fold(&self, constant: &Instruction, width: Option<u32>) -> Option<Value> {
        let op = Op::from_u32(constant.word(0))?;
        let first = self.operand(constant, 1)?;
        match op {
            Op::CompositeExtract => {
                let mut path = constant.words_from(2).iter();
                path.try_fold(first, |value, &index| value.parts()?.get(index as usize)).cloned()
            }
            Op::CompositeInsert => {
                let scalar = Value::new(first.unsigned()?, first.width()?);
                self.operand(constant, 2)?.with_part(constant.words_from(3), scalar)
            }
            Op::VectorShuffle => {
                let both = [first.parts()?, self.operand(constant, 2)?.parts()?];
                let pick = |&index: &u32| both.into_iter().flatten().nth(index as usize).cloned();
                Value::composite(constant.words_from(3).iter().map(pick))
            }
            Op::Select if first.parts().is_none() => {
                self.operand(constant, if first.unsigned()? != 0 { 2 } else { 3 }).cloned()
            }
            _ => {
                let inputs: Vec<_> =
                    constant.ids_from(1).map(|id| self.values.get(&id)).collect::<Option<_>>()?;
                let Some(parts) = first.parts() else { return fold_scalar(op, &inputs, width?) };
                let component = |index| {
                    let inputs = inputs.iter().map(|input| input.parts()?.get(index));
                    fold_scalar(op, &inputs.collect::<Option<Vec<_>>>()?, width?)
                };
                Value::composite((0..parts.len()).map(component))
            }
        }
    }
}

/// `None` where SPIR-V leaves the result undefined, and for floats.
fn fold_scalar(op: Op, inputs: &[&Value], width: u32) -> Option<Value> {
    let (a, signed_a) = (inputs[0].unsigned()?, inputs[0].signed()?);
    let b = || inputs.get(1)?.unsigned();
    let signed_b = || inputs.get(1)?.signed();
    let shift = || b().filter(|&shift| shift < u64::from(width));
    let bits = match op {
        Op::UConvert => a,
        Op::SConvert => signed_a as u64,
        Op::SNegate => a.wrapping_neg(),
        Op::Not | Op::LogicalNot => !a,
        Op::IAdd => a.wrapping_add(b()?),
        Op::ISub => a.wrapping_sub(b()?),
        Op::IMul => a.wrapping_mul(b()?),
        Op::UDiv => a.checked_div(b()?)?,
        Op::UMod => a.checked_rem(b()?)?,
        Op::SDiv => signed_a.checked_div(signed_b()?)? as u64,
        Op::SRem => signed_a.checked_rem(signed_b()?)? as u64,
        Op::SMod => {
            let (rest, divisor) = (signed_a.checked_rem(signed_b()?)?, signed_b()?);
            (if rest != 0 && (rest < 0) != (divisor < 0) { rest + divisor } else { rest }) as u64
        }
        Op::ShiftLeftLogical => a << shift()?,
        Op::ShiftRightLogical => a >> shift()?,
        Op::ShiftRightArithmetic => (signed_a >> shift()?) as u64,
        Op::BitwiseOr | Op::LogicalOr => a | b()?,
        Op::BitwiseAnd | Op::LogicalAnd => a & b()?,
        Op::BitwiseXor => a ^ b()?,
        Op::IEqual | Op::LogicalEqual => (a == b()?).into(),
        Op::INotEqual | Op::LogicalNotEqual => (a != b()?).into(),
        Op::ULessThan => (a < b()?).into(),
        Op::ULessThanEqual => (a <= b()?).into(),
        Op::UGreaterThan => (a > b()?).into(),
        Op::UGreaterThanEqual => (a >= b()?).into(),
        Op::SLessThan => (signed_a < signed_b()?).into(),
        Op::SLessThanEqual => (signed_a <= signed_b()?).into(),
        Op::SGreaterThan => (signed_a > signed_b()?).into(),
        Op::SGreaterThanEqual => (signed_a >= signed_b()?).into(),
        Op::Select => inputs.get(if a != 0 { 1 } else { 2 })?.unsigned()?,
        _ => return None,
    };
    Some(Value::new(bits, width))
}

impl Value {
    fn new(bits: u64, width: u32) -> Self {
        Self::Scalar(bits & (u64::MAX >> (64 - width)), width)
    }

    /// `None` if any part is not known.
    fn composite(parts: impl IntoIterator<Item = Option<Value>>) -> Option<Self> {
        let parts: Vec<_> = parts.into_iter().collect::<Option<_>>()?;
        let depth = |part: &Value| if let Self::Composite(_, depth) = part { *depth } else { 0 };
        let depth = 1 + parts.iter().map(depth).max()?;
        (depth <= MAX_DEPTH).then(|| Self::Composite(parts.into(), depth))
    }

    fn width(&self) -> Option<u32> {
        if let Self::Scalar(_, width) = self { Some(*width) } else { None }
    }

    fn unsigned(&self) -> Option<u64> {
        if let Self::Scalar(bits, _) = self { Some(*bits) } else { None }
    }

    fn signed(&self) -> Option<i64> {
        let unused = 64 - self.width()?;
        Some(((self.unsigned()? << unused) as i64) >> unused)
    }

    fn parts(&self) -> Option<&[Value]> {
        if let Self::Composite(parts, _) = self { Some(parts) } else { None }
    }

    fn with_part(&self, path: &[u32], part: Value) -> Option<Value> {
        let Some((&index, rest)) = path.split_first() else { return Some(part) };
        let mut parts = self.parts()?.to_vec();
        let slot = parts.get_mut(index as usize)?;
        *slot = slot.with_part(rest, part)?;
        Self::composite(parts.into_iter().map(Some))
    }
}

/// A number for each class of descriptor that heaps tell apart.
#[allow(missing_docs, reason = "named as Vulkan's limits")]
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct ByClass {
    pub sampler: u32,
    pub image: u32,
    pub buffer: u32,
}
