//! Loads and stores of values that may be only partly in range.
//!
//! Compilers load a whole struct to use one member, so the parts that are in
//! range must survive. Drivers split aggregates into vectors anyway; here each
//! of those gets its own condition. A vector that does not fit is moved a
//! component at a time.

mod halves;
mod loads;
mod matrices;
mod stores;

use smallvec::SmallVec;
use spirv::{Decoration, MemoryAccess, Op, StorageClass};

use super::{Clamp, Emitter, Expr, Guard};
use crate::analysis::{
    Chain, ImageOperation, ImageUse, LaidOut, copied_type, is_storage_only_half,
};
use crate::module::grammar::memory_access_parameters;
use crate::module::{Id, Instruction};

/// An aggregate is split into about this many parts at most. A part that is
/// still an aggregate is moved whole or not at all.
const MAX_PARTS: u32 = 256;

/// One load or store.
struct Transfer<'t> {
    pointer: Id,
    pointer_type: Id,
    class: StorageClass,
    whole: LaidOut,
    size: u64,
    /// The mask of memory operands, and its parameters.
    memory: &'t [u32],
    guard: Guard,
    /// How many bytes may be touched.
    room: Expr,
}

/// A part of the value that is moved.
#[derive(Clone)]
struct Part {
    laid_out: LaidOut,
    indices: SmallVec<[Id; 4]>,
    offset: u64,
    /// How many parts it may still be split into. A vector needs only one.
    budget: u32,
}

impl Emitter<'_> {
    /// Emits an `OpLoad`, an `OpStore` or any other access under its guard.
    pub fn perform(&mut self, instruction: &Instruction, guard: Option<Guard>) {
        let Some(guard) = guard else { return self.code.push(instruction.clone()) };
        self.use_clamps(guard);
        self.code.branch_opener = self.keeps_branches.then(|| self.helper("vksan_keep_branch"));
        let memory = instruction.words_from(if instruction.op == Op::Load { 1 } else { 2 });
        let only_reads = instruction.op == Op::Load
            || ImageUse::of(instruction)
                .is_some_and(|usage| usage.operation != ImageOperation::Write);
        match (instruction.op, self.transfer(instruction.id_at(0), memory, guard)) {
            (Op::Load, Some((transfer, whole))) => {
                self.load_part(&transfer, &whole, instruction.id)
            }
            (Op::Store, Some((transfer, whole))) if !guard.is_clamped => {
                self.store_part(&transfer, &whole, instruction.id_at(1))
            }
            _ if guard.is_clamped && only_reads => self.read_or(instruction, guard.safe, None),
            _ => self.contain(instruction, guard.safe),
        }
        (self.clamped, self.code.branch_opener) = Default::default();
    }

    fn use_clamps(&mut self, guard: Guard) {
        let clamps = guard.clamps.into_iter().flatten();
        self.clamped = clamps.map(|it| (it.id, self.stand_in(it.id, it.clamped))).collect();
    }

    /// Emits `stores`, which have one condition, and leaves none.
    pub fn store_together(&mut self, stores: &mut Vec<(Instruction, Guard)>) {
        let Some(&(_, Guard { safe, .. })) = stores.first() else { return };
        let (safe, always) = (self.evaluate(safe), self.exprs.truth(true));
        let selection = self.code.begin_if(safe, None);
        for (store, guard) in stores.drain(..) {
            // Where a load has used the same indices, its address will do.
            let is_known = |clamp: &Clamp| guard.is_indexed || self.has_computed(clamp.clamped);
            let (clamps, mark) = (guard.clamps.map(|clamp| clamp.filter(is_known)), self.mark());
            self.perform(&store, Some(Guard { safe: always, clamps, ..guard }));
            self.forget_since(mark);
        }
        self.code.end_if(selection);
    }

    /// The value of `replacement`, as little uniform as `index` is said to be.
    pub fn stand_in(&mut self, index: Id, replacement: Expr) -> Id {
        let replacement = self.evaluate(replacement);
        self.keep_non_uniform(index, replacement);
        replacement
    }

    pub fn keep_non_uniform(&mut self, from: Id, to: Id) {
        let globals = &mut *self.code.globals;
        if globals.is_decorated(from, Decoration::NonUniform)
            && !globals.is_decorated(to, Decoration::NonUniform)
        {
            globals.decorate(to, Decoration::NonUniform, &[]);
        }
    }

    /// Emits an `OpCopyMemory` as a load and a store, so that a bad source gives zero.
    pub fn copy(
        &mut self,
        copy: &Instruction,
        load_guard: Option<Guard>,
        store_guard: Option<Guard>,
    ) {
        let both = copy.words_from(2);
        let (literals, ids) = memory_access_parameters(copy.word(2));
        let (target, source) = both.split_at(both.len().min(1 + literals + ids));
        let source = if source.is_empty() { target } else { source };
        let (ty, value) = (copied_type(self.context(), copy), self.code.globals.fresh_id());
        let mut load = Instruction::new(Op::Load, ty, value, &[copy.word(1)]);
        load.operands.extend(without_scope(source, MemoryAccess::MAKE_POINTER_AVAILABLE));
        self.perform(&load, load_guard);
        let mut store = Instruction::statement(Op::Store, &[copy.word(0), value.0]);
        store.operands.extend(without_scope(target, MemoryAccess::MAKE_POINTER_VISIBLE));
        self.perform(&store, store_guard);
    }

    fn transfer<'t>(
        &self,
        pointer: Id,
        memory: &'t [u32],
        guard: Guard,
    ) -> Option<(Transfer<'t>, Part)> {
        let (whole, room) = guard.partly?;
        let context = self.context();
        let pointer_type = context.type_of(pointer);
        let class = context.globals.storage_class(pointer_type)?;
        let size = self.layouts.size(context.globals, whole)?;
        // Nothing but a load or a store may use a raw chain.
        let budget = if Chain::raw(context, pointer).is_some() { 0 } else { MAX_PARTS };
        let part = Part { laid_out: whole, indices: SmallVec::new(), offset: 0, budget };
        Some((Transfer { pointer, pointer_type, class, whole, size, memory, guard, room }, part))
    }

    /// The members, elements, columns or components of `part`; none if it stays whole.
    fn split(&mut self, part: &Part) -> Vec<Part> {
        let globals = &*self.code.globals;
        let is_indivisible = match globals.op_of(part.laid_out.ty) {
            Op::TypeMatrix => is_storage_only_half(globals, part.laid_out.ty),
            op => matches!(op, Op::TypeInt | Op::TypeFloat),
        };
        if is_indivisible || part.budget == 0 {
            return Vec::new();
        }
        let elements = self.layouts.elements(globals, part.laid_out);
        let (count, is_vector) = match globals.get(part.laid_out.ty) {
            Some(ty) if ty.op == Op::TypeStruct => (ty.operands.len() as u32, false),
            ty => (
                elements.and_then(|e| e.count).unwrap_or(0),
                ty.is_some_and(|ty| ty.op == Op::TypeVector),
            ),
        };
        if count > if is_vector { 4 } else { part.budget } {
            return Vec::new();
        }
        let ids = Vec::from_iter((0..count).map(|index| self.code.globals.uint(index)));
        let globals = &*self.code.globals;
        let child = |index: u32| {
            let (laid_out, offset) = match elements {
                Some(elements) => (elements.element, u64::from(elements.stride) * u64::from(index)),
                None => self
                    .layouts
                    .member(globals, part.laid_out.ty, index)
                    .map(|(member, at)| (member.inside(part.laid_out), at.into()))?,
            };
            let mut indices = SmallVec::from_slice(&part.indices);
            indices.push(ids[index as usize]);
            Some(Part {
                laid_out,
                indices,
                offset: part.offset + offset,
                budget: part.budget / count,
            })
        };
        (0..count).map(child).collect::<Option<_>>().unwrap_or_default()
    }

    fn is_vector(&self, part: &Part) -> bool {
        self.code.globals.op_of(part.laid_out.ty) == Op::TypeVector
    }

    fn size_of(&self, part: &Part) -> u64 {
        self.layouts.size(self.code.globals, part.laid_out).unwrap_or(0)
    }

    fn fits(&mut self, transfer: &Transfer<'_>, part: &Part) -> Id {
        let end = part.offset + self.size_of(part);
        let fits = match u32::try_from(end) {
            _ if end == transfer.size || transfer.guard.is_clamped => transfer.guard.safe,
            Ok(end) => self.exprs.at_most(end, transfer.room),
            Err(_) => self.exprs.truth(false),
        };
        self.evaluate(fits)
    }

    /// A pointer to `part`, and its type.
    fn pointer_at(&mut self, transfer: &Transfer<'_>, part: &Part) -> (Id, Id) {
        let base = if transfer.guard.is_indexed || transfer.guard.is_clamped {
            self.repeat(transfer.pointer)
        } else {
            transfer.pointer
        };
        if part.indices.is_empty() {
            return (base, transfer.pointer_type);
        }
        let globals = &mut *self.code.globals;
        let (op, ty, mut operands) = match globals.op_of(transfer.pointer_type) {
            Op::TypePointer => (
                Op::AccessChain,
                globals.pointer_type(transfer.class, part.laid_out.ty),
                SmallVec::<[u32; 8]>::from_slice(&[base.0]),
            ),
            _ => (
                Op::UntypedAccessChainKHR,
                transfer.pointer_type,
                SmallVec::from_slice(&[transfer.whole.ty.0, base.0]),
            ),
        };
        operands.extend(part.indices.iter().map(|index| index.0));
        let pointer = self.code.op(op, ty, &operands);
        self.keep_non_uniform(transfer.pointer, pointer);
        (pointer, ty)
    }
}

/// Appends the transfer's memory operands, with an alignment that is true of `part`.
fn add_memory_operands(access: &mut Instruction, transfer: &Transfer<'_>, part: &Part) {
    let start = access.operands.len();
    transfer.memory.iter().for_each(|&word| access.operands.push(word));
    if let [mask, alignment, ..] = &mut access.operands[start..]
        && *mask & MemoryAccess::ALIGNED.bits() != 0
    {
        *alignment = (*alignment).min(1 << part.offset.trailing_zeros().min(31));
    }
}

/// Memory operands without `flag`, which is one of the two that have a scope.
fn without_scope(operands: &[u32], flag: MemoryAccess) -> SmallVec<[u32; 4]> {
    let mut operands = SmallVec::from_slice(operands);
    if let Some(&mask) = operands.first().filter(|&&mask| mask & flag.bits() != 0) {
        let (literals, ids) = memory_access_parameters(mask & (flag.bits() - 1));
        operands[0] &= !flag.bits();
        operands.remove(1 + literals + ids);
    }
    operands
}
