//! Performs an instruction only when it is safe; otherwise its result is zero.
//!
//! A faulty load through a device address is sent to a block of zeros. A branch alone would not do, since
//! lavapipe loads from a uniform address even when no invocation takes the branch.

use std::ops::Range;

use spirv::{Op, StorageClass};

use super::{Builder, Emitter, Expr, Selection};
use crate::analysis::{
    Chain, Context, Shape, is_handle, is_inert, part_count, refers_to_descriptor, storage_only,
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
    narrow: Id,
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
        if safe == Expr::TRUE {
            return self.push_with_own_handles(instruction);
        }
        let safe = self.evaluate(safe);
        if !instruction.id.is_some() {
            let selection = self.code.begin_if(safe, None);
            self.push_with_own_handles(instruction);
            return self.code.end_if(selection);
        }
        let widening = self.widening(instruction.ty);
        let zero = self.zero(widening.wide);
        let selection = self.code.begin_if(safe, Some(zero));
        let value = self.with_own_handles(instruction);
        let value = self.push_renamed(value);
        let wide = self.widen(widening, value);
        self.end_if_narrowing(selection, wide, widening, instruction.id);
    }

    /// Emits `read`, which is harmless. Unless `safe`, its result is `other`, or else zero.
    pub fn read_or(&mut self, read: &Instruction, safe: Expr, other: Option<Id>) {
        if self.choices_in(read.ty, MOST_CHOICES).is_none() {
            return self.contain(read, safe);
        }
        let value = self.with_own_handles(read);
        let value = self.push_renamed(value);
        let safe = self.evaluate(safe);
        self.choose(read.ty, safe, (value, other), read.id);
    }

    /// The types of the members, the elements or the columns of `ty`, if there are few enough to choose one by one.
    fn parts_of(&self, ty: Id) -> Option<Vec<Id>> {
        let count = part_count(self.context(), ty).filter(|&count| count <= MOST_CHOICES)?;
        let ty = self.code.globals.get(ty).filter(|_| self.code.globals.is_aggregate(ty))?;
        Some((0..count).map(|index| ty.part_type(index)).collect())
    }

    /// What is left of `budget` when each part of `ty` has taken one. `None` if one cannot be chosen.
    fn choices_in(&mut self, ty: Id, budget: u32) -> Option<u32> {
        let (left, wide) = (budget.checked_sub(1)?, self.widening(ty).wide);
        if Shape::of(self.code.globals, wide).is_some() {
            return Some(left);
        }
        self.parts_of(ty)?.into_iter().try_fold(left, |left, part| self.choices_in(part, left))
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
            return self.code.define(Op::CompositeConstruct, ty, result, &parts);
        };
        let value = self.widen(widening, value);
        if count > 1 {
            let truths = self.code.globals.vector_type(self.code.boolean, count);
            safe = self.code.construct(truths, &vec![safe; count as usize]);
        }
        let other = other.unwrap_or_else(|| self.zero(widening.wide));
        let operands = [safe.0, value.0, other.0];
        self.define_narrow(widening, result, |code, id| {
            code.define(Op::Select, widening.wide, id, &operands)
        });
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

    pub fn push_with_own_handles(&mut self, instruction: &Instruction) {
        let repeated = self.with_own_handles(instruction);
        self.code.append(&repeated);
    }

    /// Writes a copy of an instruction under a new id, with the decorations of the old.
    pub fn push_renamed(&mut self, mut copy: Instruction) -> Id {
        let old = std::mem::replace(&mut copy.id, self.code.globals.fresh_id());
        self.code.globals.copy_decorations(old, copy.id);
        self.append(&copy);
        copy.id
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
            |&word: &u32| self.definitions.get_as(Id(word), Op::SampledImage).is_some();
        let may_take_one =
            !is_inert(instruction.op) || matches!(instruction.op, Op::Image | Op::CopyObject);
        may_take_one
            && self.code.has_split()
            && instruction.operands.iter().any(is_sampled_image)
            && instruction.any_id(|id| is_sampled_image(&id.0))
    }

    /// `id` again, with its decorations, if it is a handle or a pointer into a descriptor.
    pub fn repeat(&mut self, id: Id) -> Id {
        self.repeat_within(id, MAX_REPEATS)
    }

    fn repeat_within(&mut self, id: Id, depth: u32) -> Id {
        let Some(definition) = self.definitions.get(id).filter(|_| depth > 0) else { return id };
        let sources = sources_of(self.context(), definition);
        if sources.is_empty() {
            return id;
        }
        let mut copy = definition.clone();
        // Two sources are followed less far, or a malformed module could double the work at each step.
        let depth = (depth - 1) / sources.len() as u32;
        for source in sources {
            copy.operands[source] = self.repeat_within(definition.id_at(source), depth).0;
        }
        if let Some(chain) = Chain::of(definition) {
            self.clamp(copy.operands.get_mut(chain.indices(definition)).unwrap_or_default());
        }
        self.push_renamed(copy)
    }

    /// The zero of a type. There is no constant for a physical pointer.
    pub fn zero(&mut self, ty: Id) -> Id {
        self.zero_within(ty, &mut { MAX_ZERO_PARTS })
    }

    fn zero_within(&mut self, ty: Id, budget: &mut u32) -> Id {
        let built = self.zero_with_pointers(ty, budget);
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
                let parts = Vec::from_iter(
                    definition.ids_from(0).map(|part| self.zero_within(part, budget)),
                );
                Some(self.code.construct(ty, &parts))
            }
            Op::TypeArray => {
                let part = self.zero_with_pointers(definition.id_at(0), budget)?;
                let length = self.context().constant(definition.id_at(1));
                Some(match length.filter(|&length| length <= MAX_ZERO_PARTS) {
                    Some(length) => self.code.construct(ty, &vec![part; length as usize]),
                    None => self.code.op(Op::Undef, ty, &[]),
                })
            }
            _ => None,
        }
    }

    pub fn widening(&mut self, ty: Id) -> Widening {
        if self.code.globals.storage_class(ty) == Some(StorageClass::PhysicalStorageBuffer) {
            let (wide, convert) = (self.code.uint_vector(2), Some(Conversion::Address));
            return Widening { narrow: ty, wide, convert };
        }
        let globals = &mut *self.code.globals;
        let (scalar, count) = globals.components(ty);
        let convert = storage_only(globals, scalar).map(|(_, convert)| convert);
        let wide = match convert {
            None => return Widening { narrow: ty, wide: ty, convert: None },
            Some(Op::FConvert) => globals.float_type(),
            Some(Op::SConvert) => globals.intern(Op::TypeInt, Id::NONE, &[32, 1]),
            Some(_) => globals.uint_type(),
        };
        let (wide, convert) = (globals.vector_type(wide, count), convert.map(Conversion::Number));
        Widening { narrow: ty, wide, convert }
    }

    pub fn widen(&mut self, widening: Widening, value: Id) -> Id {
        match widening.convert {
            None => value,
            Some(Conversion::Number(op)) => self.code.op(op, widening.wide, &[value.0]),
            Some(Conversion::Address) => self.address_of(value),
        }
    }

    /// Defines `result`, given code that defines its wide form under an id.
    pub fn define_narrow(
        &mut self,
        widening: Widening,
        result: Id,
        wide: impl FnOnce(&mut Builder<'_>, Id),
    ) {
        let id = if widening.convert.is_some() { self.code.globals.fresh_id() } else { result };
        wide(&mut self.code, id);
        self.narrow_to(widening, id, result);
    }

    /// Defines `result` from its wide form `id`, unless they are one.
    pub fn narrow_to(&mut self, widening: Widening, id: Id, result: Id) {
        let Some(convert) = widening.convert else { return };
        let (op, value) = match convert {
            Conversion::Number(op) => (op, id),
            Conversion::Address => self.conversion_to_pointer(id),
        };
        self.code.define(op, widening.narrow, result, &[value.0]);
    }

    /// Ends a selection of wide values whose last arm gave `value`, and names its narrow value `result`.
    pub fn end_if_narrowing(
        &mut self,
        selection: Selection,
        value: Id,
        widening: Widening,
        result: Id,
    ) {
        self.define_narrow(widening, result, |code, id| {
            code.end_if_with(selection, value, widening.wide, id)
        });
    }
}

/// The operands that `definition` makes a handle or a pointer into a descriptor from; none if it cannot be repeated.
pub(crate) fn sources_of(context: Context<'_>, definition: &Instruction) -> Range<usize> {
    let class = || context.class_of(definition.id_at(0));
    match definition.op {
        _ if !refers_to_descriptor(context.globals, definition.ty) => 0..0,
        Op::SampledImage => 0..2,
        Op::CopyObject | Op::Image | Op::ImageTexelPointer | Op::BufferPointerEXT => 0..1,
        Op::UntypedImageTexelPointerEXT => 1..2,
        // Descriptors cannot change, but a variable that holds a handle can.
        Op::Load
            if is_handle(context.globals, definition.ty)
                && class() == Some(StorageClass::UniformConstant) =>
        {
            0..1
        }
        _ => Chain::of(definition).map_or(0..0, |chain| chain.base..chain.base + 1),
    }
}
