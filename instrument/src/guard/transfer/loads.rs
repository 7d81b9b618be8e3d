//! Loads the parts of a value that are in range, and gives zero for the others.

use spirv::{Decoration, Op, StorageClass};
use vksan_glsl_helpers::layout::{TABLES_ZERO_ADDRESS, ZERO_BYTES};

use super::{Part, add_memory_operands};
use crate::analysis::{LaidOut, is_storage_only_half};
use crate::guard::Emitter;
use crate::module::{Id, Instruction};

impl Emitter<'_> {
    /// Whether `part` is a column of a row-major matrix at a device address, whose
    /// components are redirected one by one.
    pub(super) fn is_scattered(&self, part: &Part<'_>) -> bool {
        let globals = &*self.code.globals;
        part.transfer.class == StorageClass::PhysicalStorageBuffer
            && part.laid_out.row_major
            && self.is_vector(part)
            && !is_storage_only_half(globals, part.laid_out.ty)
    }

    pub(super) fn plain_load(&mut self, part: &Part<'_>, pointer: Id, result: Id) {
        let mut load = Instruction::new(Op::Load, part.laid_out.ty, result, &[pointer.0]);
        add_memory_operands(&mut load, part);
        self.code.append(&load);
    }

    pub(super) fn load_part(&mut self, part: &Part<'_>, result: Id) {
        let (ty, children) = (part.laid_out.ty, self.split(part));
        let is_matrix = self.code.globals.op_of(ty) == Op::TypeMatrix && !children.is_empty();
        if is_matrix
            && !part.transfer.guard.is_clamped
            && self.load_matrix((part, &children), result).is_some()
        {
            return;
        }
        if !children.is_empty() && (!self.is_vector(part) || self.is_scattered(part)) {
            let values: Vec<_> = children.iter().map(|child| self.load_child(child).0).collect();
            return self.code.define(Op::CompositeConstruct, ty, result, &values);
        }

        if part.transfer.guard.is_clamped {
            let (pointer, _) = self.pointer_at(part);
            let mut load = Instruction::new(Op::Load, ty, result, &[pointer.0]);
            add_memory_operands(&mut load, part);
            return self.read_or(&load, part.transfer.guard.safe, None);
        }
        let fits = self.fits(part);
        let redirected = self.redirect(part, fits);
        if let Some(pointer) = redirected.filter(|_| children.is_empty()) {
            return self.plain_load(part, pointer, result);
        }
        let widening = self.widening(ty);
        let load = |emitter: &mut Self, pointer| emitter.wide_load(part, pointer, result);
        let in_range = |emitter: &mut Self| {
            emitter.in_branch(|it| it.load_components(&children, widening.wide))
        };
        let (selection, value) = if let Some(pointer) = redirected {
            let value = load(self, pointer);
            let misses = self.code.not(fits);
            (self.code.begin_if(misses, Some(value)), in_range(self))
        } else if children.is_empty() {
            let zero = self.zero(widening.wide);
            let selection = self.code.begin_if(fits, Some(zero));
            let (pointer, _) = self.pointer_at(part);
            (selection, load(self, pointer))
        } else {
            let mut selection = self.code.begin_if_else(fits);
            let (pointer, _) = self.pointer_at(part);
            let value = load(self, pointer);
            self.code.begin_else(&mut selection, Some(value));
            (selection, in_range(self))
        };
        self.end_if_narrowing(selection, value, widening, result);
    }

    /// A load that is decorated like `result`, in the form that a phi can take.
    fn wide_load(&mut self, part: &Part<'_>, pointer: Id, result: Id) -> Id {
        let (widening, value) = (self.widening(part.laid_out.ty), self.code.globals.fresh_id());
        self.code.globals.copy_decorations(result, value);
        self.plain_load(part, pointer, value);
        self.widen(widening, value)
    }

    fn load_child(&mut self, child: &Part<'_>) -> Id {
        let value = self.code.globals.fresh_id();
        self.load_part(child, value);
        value
    }

    /// What is in range of a vector whose last component is not, inside a branch.
    fn load_components(&mut self, components: &[Part<'_>], wide: Id) -> Id {
        let widening = self.widening(components[0].laid_out.ty);
        let mut values = Vec::new();
        for component in &components[..components.len() - 1] {
            let value = self.load_child(component);
            values.push(self.widen(widening, value));
        }
        values.push(self.zero(widening.wide));

        self.code.construct(wide, &values)
    }

    /// For a device address: a pointer to `part` if it `fits`, else to zeros.
    ///
    /// A branch would not do. Lavapipe loads from a uniform address even when no
    /// invocation takes the branch.
    pub(super) fn redirect(&mut self, part: &Part<'_>, fits: Id) -> Option<Id> {
        if part.transfer.class != StorageClass::PhysicalStorageBuffer
            || self.code.globals.op_of(part.laid_out.ty) == Op::TypeArray
            || self.size_of(part) > ZERO_BYTES.into()
        {
            return None;
        }
        let (pointer, pointer_type) = self.pointer_at(part);
        let (address, uint) = (self.address_of(pointer), self.code.uint);
        let halves = [0, 1].map(|half| {
            let zeros = self.exprs.table(TABLES_ZERO_ADDRESS + half);
            let (own, zeros) = (self.code.extract(uint, address, half), self.evaluate(zeros));
            self.code.select(uint, fits, own, zeros)
        });
        let pair = self.code.uint_vector(2);
        let chosen = self.code.construct(pair, &halves);
        Some(self.qualified_pointer(pointer_type, part.laid_out, chosen))
    }

    /// A pointer to `address` through which accesses are laid out like `laid_out`, and as coherent and
    /// as volatile. Only a member can say any of that, so it goes through a struct of one.
    fn qualified_pointer(&mut self, pointer_type: Id, laid_out: LaidOut, address: Id) -> Id {
        let globals = &mut *self.code.globals;
        let is_column = laid_out.row_major && globals.op_of(laid_out.ty) == Op::TypeVector;
        let has_stride = is_column || globals.op_of(laid_out.ty) == Op::TypeMatrix;
        if !laid_out.coherent && !laid_out.volatile && !has_stride {
            return self.pointer_to(pointer_type, address);
        }
        let wrapper = *self.wrappers.entry(laid_out).or_insert_with(|| {
            let member = match is_column {
                true => globals.intern(Op::TypeMatrix, Id::NONE, &[laid_out.ty.0, 2]),
                false => laid_out.ty,
            };
            let wrapper = globals.declare(Op::TypeStruct, Id::NONE, &[member.0]);
            globals.decorate(wrapper, Decoration::Block, &[]);
            let order =
                if laid_out.row_major { Decoration::RowMajor } else { Decoration::ColMajor };
            for (has, decoration, operands) in [
                (true, Decoration::Offset, &[0][..]),
                (laid_out.coherent, Decoration::Coherent, &[]),
                (laid_out.volatile, Decoration::Volatile, &[]),
                (has_stride, Decoration::MatrixStride, &[laid_out.matrix_stride]),
                (has_stride, order, &[]),
            ] {
                if has {
                    globals.decorate((wrapper, 0), decoration, operands);
                }
            }
            wrapper
        });
        let class = StorageClass::PhysicalStorageBuffer;
        let (outer, inner) =
            (globals.pointer_type(class, wrapper), globals.pointer_type(class, laid_out.ty));
        let (first, base) = (globals.uint(0).0, self.pointer_to(outer, address).0);
        self.code.op(Op::AccessChain, inner, &[base, first, first][..2 + usize::from(is_column)])
    }
}
