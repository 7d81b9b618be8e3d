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
#[derive(Clone, Copy)]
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
struct Part<'t> {
    transfer: Transfer<'t>,
    laid_out: LaidOut,
    indices: SmallVec<[Id; 4]>,
    offset: u64,
    /// How many parts it may still be split into. A vector needs only one.
    budget: u32,
}

impl Emitter<'_> {
    /// Emits an `OpLoad`, an `OpStore` or any other access under its guard.
    pub fn perform(&mut self, instruction: &Instruction, guard: Option<Guard>) {
        let Some(guard) = guard else { return self.code.append(instruction) };
        self.use_clamps(guard);
        self.code.branch_opener = self.keeps_branches.then(|| self.helper("vksan_keep_branch"));
        let memory = instruction.words_from(if instruction.op == Op::Load { 1 } else { 2 });
        let only_reads = instruction.op == Op::Load
            || ImageUse::of(instruction)
                .is_some_and(|usage| usage.operation != ImageOperation::Write);
        match (instruction.op, self.transfer(instruction.id_at(0), memory, guard)) {
            (Op::Load, Some(whole)) => self.load_part(&whole, instruction.id),
            (Op::Store, Some(whole)) if !guard.is_clamped => {
                self.store_part(&whole, instruction.id_at(1))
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
        let safe = self.evaluate(safe);
        let selection = self.code.begin_if(safe, None);
        for (store, guard) in stores.drain(..) {
            // Where a load has used the same indices, its address will do.
            let is_known = |clamp: &Clamp| guard.is_indexed || self.has_computed(clamp.clamped);
            let clamps = guard.clamps.map(|clamp| clamp.filter(is_known));
            let guard = Guard { safe: Expr::TRUE, clamps, ..guard };
            self.in_branch(|emitter| emitter.perform(&store, Some(guard)));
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

    fn transfer<'t>(&self, pointer: Id, memory: &'t [u32], guard: Guard) -> Option<Part<'t>> {
        let (whole, room) = guard.partly?;
        let context = self.context();
        let pointer_type = context.type_of(pointer);
        let class = context.globals.storage_class(pointer_type)?;
        let size = self.context().size_of(whole)?;
        // Nothing but a load or a store may use a raw chain.
        let budget = if Chain::raw(context, pointer).is_some() { 0 } else { MAX_PARTS };
        let transfer = Transfer { pointer, pointer_type, class, whole, size, memory, guard, room };
        Some(Part { transfer, laid_out: whole, indices: SmallVec::new(), offset: 0, budget })
    }

    /// The members, elements, columns or components of `part`; none if it stays whole.
    fn split<'t>(&mut self, part: &Part<'t>) -> Vec<Part<'t>> {
        let globals = &*self.code.globals;
        let is_indivisible = match globals.op_of(part.laid_out.ty) {
            Op::TypeMatrix => is_storage_only_half(globals, part.laid_out.ty),
            op => matches!(op, Op::TypeInt | Op::TypeFloat),
        };
        if is_indivisible || part.budget == 0 {
            return Vec::new();
        }
        let elements = self.layouts.elements(globals, part.laid_out);
        let members =
            globals.get_as(part.laid_out.ty, Op::TypeStruct).map(|it| it.operands.len() as u32);
        let count = members.or(elements.and_then(|it| it.count)).unwrap_or(0);
        if count > if self.is_vector(part) { 4 } else { part.budget } {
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
            let (offset, budget) = (part.offset + offset, part.budget / count);
            Some(Part { transfer: part.transfer, laid_out, indices, offset, budget })
        };
        (0..count).map(child).collect::<Option<_>>().unwrap_or_default()
    }

    fn is_vector(&self, part: &Part<'_>) -> bool {
        self.code.globals.op_of(part.laid_out.ty) == Op::TypeVector
    }

    fn size_of(&self, part: &Part<'_>) -> u64 {
        self.context().size_of(part.laid_out).unwrap_or(0)
    }

    fn fits(&mut self, part: &Part<'_>) -> Id {
        let end = part.offset + self.size_of(part);
        let fits = match u32::try_from(end) {
            _ if end == part.transfer.size || part.transfer.guard.is_clamped => {
                part.transfer.guard.safe
            }
            Ok(end) => self.exprs.at_most(end, part.transfer.room),
            Err(_) => Expr::FALSE,
        };
        self.evaluate(fits)
    }

    /// A pointer to `part`, and its type.
    fn pointer_at(&mut self, part: &Part<'_>) -> (Id, Id) {
        let Transfer { pointer, pointer_type, class, whole, guard, .. } = part.transfer;
        let base =
            if guard.is_indexed || guard.is_clamped { self.repeat(pointer) } else { pointer };
        if part.indices.is_empty() {
            return (base, pointer_type);
        }
        let (globals, mut operands) = (&mut *self.code.globals, SmallVec::<[u32; 8]>::new());
        let (op, ty) = if globals.op_of(pointer_type) == Op::TypePointer {
            (Op::AccessChain, globals.pointer_type(class, part.laid_out.ty))
        } else {
            operands.push(whole.ty.0);
            (Op::UntypedAccessChainKHR, pointer_type)
        };
        operands.extend([base].iter().chain(&part.indices).map(|id| id.0));
        let pointer = self.code.op(op, ty, &operands);
        self.keep_non_uniform(part.transfer.pointer, pointer);
        (pointer, ty)
    }
}

/// Appends the transfer's memory operands, with an alignment that is true of `part`.
fn add_memory_operands(access: &mut Instruction, part: &Part<'_>) {
    let start = access.operands.len();
    part.transfer.memory.iter().for_each(|&word| access.operands.push(word));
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
