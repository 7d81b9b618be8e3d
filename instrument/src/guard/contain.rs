//! Performs an instruction only when it is safe; otherwise its result is zero.

use spirv::{Op, StorageClass};

use super::{Emitter, Expr};
use crate::analysis::{
    Chain, Context, Shape, is_handle, is_inert, refers_to_descriptor, storage_only,
};
use crate::module::{Id, Instruction};

/// How far back a handle's making is repeated. Real chains are a few long.
pub(crate) const MAX_REPEATS: u32 = 16;

/// Zeros that hold pointers are built part by part, up to this many parts.
const MAX_ZERO_PARTS: u32 = 1 << 12;

/// A read of a value with more parts than this takes a branch, in place of a select for each.
/// Turnip 26.1 crashes on some branches in a loop that changes an array: `ir3_array_to_ssa` leaves a stale phi.
const MOST_CHOICES: u32 = 64;

/// How a value gets through a phi that cannot take it as it is.
#[derive(Clone, Copy)]
pub(crate) struct Widening {
    pub wide: Id,
    convert: Option<Conversion>,
}

#[derive(Clone, Copy)]
enum Conversion {
    /// For 8 or 16 bits, in a module that may only load and store them.
    Number(Op),
    /// For a physical pointer: SwiftShader crashes on a phi of those.
    Address,
}

impl Emitter<'_> {
    /// Emits `instruction`, which is skipped unless `safe`.
    pub fn contain(&mut self, instruction: &Instruction, safe: Expr) {
        if self.exprs.as_truth(safe) == Some(true) {
            let repeated = self.with_own_handles(instruction);
            return self.code.push(repeated);
        }
        let safe = self.evaluate(safe);
        if !instruction.id.is_some() {
            let selection = self.code.begin_if(safe, None);
            let repeated = self.with_own_handles(instruction);
            self.code.push(repeated);
            return self.code.end_if(selection);
        }
        let widening = self.widening(instruction.ty);
        let zero = self.zero(widening.wide);
        let selection = self.code.begin_if(safe, Some(zero));
        let mut inner = self.with_own_handles(instruction);
        inner.id = self.code.globals.fresh_id();
        self.code.globals.copy_decorations(instruction.id, inner.id);
        let value = inner.id;
        self.code.push(inner);
        let wide = self.widen(widening, value);
        let merged = self.id_before_narrowing(widening, instruction.id);
        self.code.end_if_with(selection, wide, widening.wide, merged);
        self.narrow_to(widening, merged, instruction.ty, instruction.id);
    }

    /// Emits `read`, which is harmless. Unless `safe`, its result is `other`, or else zero.
    pub fn read_or(&mut self, read: &Instruction, safe: Expr, other: Option<Id>) {
        if self.choices_in(read.ty, MOST_CHOICES).is_none() {
            return self.contain(read, safe);
        }
        let inner = Instruction { id: self.code.globals.fresh_id(), ..self.with_own_handles(read) };
        self.code.globals.copy_decorations(read.id, inner.id);
        self.code.append(&inner);
        let safe = self.evaluate(safe);
        self.choose(read.ty, safe, (inner.id, other), read.id);
    }

    /// The types of the members, the elements or the columns of `ty`, if there are few enough to choose one by one.
    fn parts_of(&self, ty: Id) -> Option<Vec<Id>> {
        let ty = self.code.globals.get(ty)?;
        let count = match ty.op {
            Op::TypeStruct => return Some(ty.operands.iter().map(|&member| Id(member)).collect()),
            Op::TypeArray => self.layouts.constants.u32(ty.id_at(1))?,
            Op::TypeMatrix => ty.word(1),
            _ => return None,
        };
        (count <= MOST_CHOICES).then(|| vec![ty.id_at(0); count as usize])
    }

    /// What is left of `budget` when each part of `ty` has taken one. `None` if one cannot be chosen.
    fn choices_in(&mut self, ty: Id, budget: u32) -> Option<u32> {
        let (left, wide) = (budget.checked_sub(1)?, self.widening(ty).wide);
        match Shape::of(self.code.globals, wide) {
            Some(_) => Some(left),
            None => self
                .parts_of(ty)?
                .into_iter()
                .try_fold(left, |left, part| self.choices_in(part, left)),
        }
    }

    /// Defines `result` as `value` if `safe`, and else as `other` or zero. Before SPIR-V 1.4 a select takes no aggregate.
    fn choose(&mut self, ty: Id, mut safe: Id, (value, other): (Id, Option<Id>), result: Id) {
        let widening = self.widening(ty);
        let Some(Shape { count, .. }) = Shape::of(self.code.globals, widening.wide) else {
            let parts = (0..).zip(self.parts_of(ty).unwrap_or_default()).map(|(index, ty)| {
                let (part, chosen) =
                    (self.code.extract(ty, value, index), self.code.globals.fresh_id());
                self.choose(ty, safe, (part, None), chosen);
                chosen.0
            });
            let parts = Vec::from_iter(parts);
            return self.code.push(Instruction::new(Op::CompositeConstruct, ty, result, &parts));
        };
        let value = self.widen(widening, value);
        if count > 1 {
            let truths = self.code.globals.vector_type(self.code.boolean, count);
            safe = self.code.construct(truths, &vec![safe; count as usize]);
        }
        let other = other.unwrap_or_else(|| self.zero(widening.wide));
        let chosen = self.id_before_narrowing(widening, result);
        self.code.push(Instruction::new(
            Op::Select,
            widening.wide,
            chosen,
            &[safe.0, value.0, other.0],
        ));
        self.narrow_to(widening, chosen, ty, result);
    }

    /// `instruction`, with its handles and descriptor pointers made again in the current block.
    ///
    /// `OpSampledImage` must stand in the block that uses it, and a driver may
    /// read a descriptor where its pointer is made.
    pub fn with_own_handles(&mut self, instruction: &Instruction) -> Instruction {
        let mut repeated = instruction.map_ids(|id| self.repeat(id));
        if matches!(instruction.op, Op::ImageFetch | Op::ImageRead) {
            self.clamp(&mut repeated.operands[1..2]);
        }
        repeated
    }

    fn clamp(&self, indices: &mut [u32]) {
        for index in indices {
            let found = self.clamped.iter().find(|(own, _)| own.0 == *index);
            *index = found.map_or(*index, |(_, clamped)| clamped.0);
        }
    }

    /// Whether `instruction` uses an `OpSampledImage` that may now be in an earlier block.
    pub fn has_lost_sampled_image(&self, instruction: &Instruction) -> bool {
        let is_sampled_image =
            |&word: &u32| self.definitions.get(Id(word)).is_some_and(|d| d.op == Op::SampledImage);
        let may_take_one =
            !is_inert(instruction.op) || matches!(instruction.op, Op::Image | Op::CopyObject);
        if !may_take_one
            || !self.code.has_split()
            || !instruction.operands.iter().any(is_sampled_image)
        {
            return false;
        }
        let mut found = false;
        instruction.for_each_id(|_, id| found |= is_sampled_image(&id.0));
        found
    }

    /// `id` again, with its decorations, if it is a handle or a pointer into a descriptor.
    pub fn repeat(&mut self, id: Id) -> Id {
        self.repeat_within(id, MAX_REPEATS)
    }

    fn repeat_within(&mut self, id: Id, depth: u32) -> Id {
        let Some(definition) = self.definitions.get(id).filter(|_| depth > 0) else { return id };
        let sources @ [_, ..] = sources_of(self.context(), definition) else { return id };
        let mut copy =
            Instruction::new(definition.op, definition.ty, Id::NONE, &definition.operands);
        // Two sources are followed less far, or a malformed module could double the work at each step.
        let depth = (depth - 1) / sources.len() as u32;
        for &source in sources {
            copy.operands[source] = self.repeat_within(definition.id_at(source), depth).0;
        }
        if let Some(chain) = Chain::of(definition) {
            self.clamp(copy.operands.get_mut(chain.indices(definition)).unwrap_or_default());
        }
        copy.id = self.code.globals.fresh_id();
        self.code.globals.copy_decorations(id, copy.id);
        let repeated = copy.id;
        self.code.push(copy);
        repeated
    }

    /// The zero of a type. There is no constant for a physical pointer.
    pub fn zero(&mut self, ty: Id) -> Id {
        let mut budget = MAX_ZERO_PARTS;
        let built = self.zero_with_pointers(ty, &mut budget);
        built.unwrap_or_else(|| self.code.globals.intern(Op::ConstantNull, ty, &[]))
    }

    /// `None` if the type holds no pointer.
    fn zero_with_pointers(&mut self, ty: Id, budget: &mut u32) -> Option<Id> {
        let definition = self.code.globals.get(ty).filter(|_| self.layouts.holds_pointer(ty))?;
        let Some(left) = budget.checked_sub(definition.operands.len() as u32) else {
            return Some(self.code.op(Op::Undef, ty, &[]));
        };
        let definition = definition.clone();
        *budget = left;
        match definition.op {
            Op::TypePointer | Op::TypeUntypedPointerKHR => {
                let pair = self.code.uint_vector(2);
                let null = self.code.globals.intern(Op::ConstantNull, pair, &[]);
                Some(self.pointer_to(ty, null))
            }
            Op::TypeStruct => {
                let parts: Vec<_> = definition
                    .operands
                    .iter()
                    .map(|&part| self.zero_with_pointers(Id(part), budget))
                    .collect();
                let mut null = |part| self.code.globals.intern(Op::ConstantNull, Id(part), &[]);
                let parts = parts.iter().zip(&definition.operands);
                let parts: Vec<_> =
                    parts.map(|(zero, &ty)| zero.unwrap_or_else(|| null(ty))).collect();
                Some(self.code.construct(ty, &parts))
            }
            Op::TypeArray => {
                let part = self.zero_with_pointers(definition.id_at(0), budget)?;
                Some(
                    match self
                        .layouts
                        .constants
                        .u32(definition.id_at(1))
                        .filter(|&n| n <= MAX_ZERO_PARTS)
                    {
                        Some(length) => self.code.construct(ty, &vec![part; length as usize]),
                        None => self.code.op(Op::Undef, ty, &[]),
                    },
                )
            }
            _ => None,
        }
    }

    pub fn widening(&mut self, ty: Id) -> Widening {
        if self.code.globals.storage_class(ty) == Some(StorageClass::PhysicalStorageBuffer) {
            return Widening { wide: self.code.uint_vector(2), convert: Some(Conversion::Address) };
        }
        let globals = &mut *self.code.globals;
        let vector = globals.get(ty).filter(|ty| ty.op == Op::TypeVector);
        let (scalar, count) = vector.map_or((ty, 1), |vector| (vector.id_at(0), vector.word(1)));
        let convert = storage_only(globals, scalar).map(|(_, convert)| convert);
        let wide = match convert {
            None => return Widening { wide: ty, convert: None },
            Some(Op::FConvert) => globals.float_type(),
            Some(Op::SConvert) => globals.intern(Op::TypeInt, Id::NONE, &[32, 1]),
            Some(_) => globals.uint_type(),
        };
        Widening {
            wide: globals.vector_type(wide, count),
            convert: convert.map(Conversion::Number),
        }
    }

    pub fn widen(&mut self, widening: Widening, value: Id) -> Id {
        match widening.convert {
            None => value,
            Some(Conversion::Number(op)) => self.code.op(op, widening.wide, &[value.0]),
            Some(Conversion::Address) => self.address_of(value),
        }
    }

    /// The id for the wide form of what is to be `result`.
    pub fn id_before_narrowing(&mut self, widening: Widening, result: Id) -> Id {
        if widening.convert.is_some() { self.code.globals.fresh_id() } else { result }
    }

    /// Defines `result` from `wide`, unless they are one.
    pub fn narrow_to(&mut self, widening: Widening, wide: Id, ty: Id, result: Id) {
        let (op, value) = match widening.convert {
            None => return,
            Some(Conversion::Number(op)) => (op, wide),
            Some(Conversion::Address) => self.conversion_to_pointer(wide),
        };
        self.code.push(Instruction::new(op, ty, result, &[value.0]));
    }
}

/// The operands that `definition` makes a handle or a pointer into a descriptor from; none if it cannot be repeated.
pub(crate) fn sources_of(context: Context<'_>, definition: &Instruction) -> &'static [usize] {
    match definition.op {
        _ if !refers_to_descriptor(context.globals, definition.ty) => &[],
        Op::SampledImage => &[0, 1],
        Op::CopyObject | Op::Image | Op::ImageTexelPointer | Op::BufferPointerEXT => &[0],
        Op::UntypedImageTexelPointerEXT => &[1],
        // Descriptors cannot change, but a variable that holds a handle can.
        Op::Load
            if is_handle(context.globals, definition.ty)
                && context.globals.storage_class(context.type_of(definition.id_at(0)))
                    == Some(StorageClass::UniformConstant) =>
        {
            &[0]
        }
        _ => match Chain::of(definition).map(|chain| chain.base) {
            Some(0) => &[0],
            // An untyped chain has a type before its base.
            Some(_) => &[1],
            None => &[],
        },
    }
}
