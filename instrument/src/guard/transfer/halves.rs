//! Moves half floats bit for bit on a device that cannot compute with them.
//!
//! No phi or select takes them there. So their load either joins their store in one branch, or has
//! no branch and is sent to a safe place.

use smallvec::smallvec;
use spirv::Op;

use super::Part;
use crate::analysis::LaidOut;
use crate::guard::{Emitter, Expr, Guard};
use crate::module::{Id, Instruction};

impl Emitter<'_> {
    /// Emits `load` with no branch. Unless it is safe, it reads zeros in place of a device address,
    /// and element zero of a buffer.
    pub fn load_exactly(&mut self, load: &Instruction, guard: Guard) {
        if let Some(whole) = self.transfer(load.id_at(0), load.words_from(1), guard) {
            let fits = self.evaluate(guard.safe);
            if let Some(pointer) = self.redirect(&whole, fits) {
                return self.plain_load(&whole, pointer, load.id);
            }
        }
        let guard = Guard { safe: Expr::TRUE, partly: None, is_clamped: false, ..guard };
        self.perform(load, Some(guard));
    }

    /// Emits a load that [`Self::store_as_loaded`] repeats. A matrix has no other use, and waits for that.
    pub fn load_for_now(&mut self, load: &Instruction, guard: Guard) {
        if self.code.globals.op_of(load.ty) != Op::TypeMatrix {
            self.perform(load, Some(guard));
        }
    }

    /// Emits a store of what `load` gave. Where that was safe it is loaded again, so that its bits arrive unconverted.
    pub fn store_as_loaded(
        &mut self,
        (load, load_guard): (&Instruction, Guard),
        (store, guard): (&Instruction, Option<Guard>),
    ) {
        let is_matrix = self.code.globals.op_of(load.ty) == Op::TypeMatrix;
        let is_safe = self.evaluate(load_guard.safe);
        let mut selection = self.code.begin_if_else(is_safe);
        let id = if is_matrix { load.id } else { self.code.globals.fresh_id() };
        let mut exact = store.clone();
        exact.operands[1] = id.0;
        self.in_branch(|emitter| {
            emitter.load_exactly(&Instruction { id, ..load.clone() }, load_guard);
            emitter.perform(&exact, guard);
        });
        self.code.begin_else(&mut selection, None);
        self.in_branch(|emitter| match is_matrix {
            true => emitter.store_zero_matrix(store, load.ty, guard),
            false => emitter.perform(store, guard),
        });
        self.code.end_if(selection);
    }

    /// There is no zero of such a matrix, but a conversion gives that of a column.
    fn store_zero_matrix(&mut self, store: &Instruction, ty: Id, guard: Option<Guard>) {
        let Some(matrix) = self.code.globals.get(ty) else { return };
        let (column, count) = (matrix.id_at(0), matrix.word(1));
        // The columns share the test of the whole, so their stride does not matter.
        let partly = Some((LaidOut { matrix_stride: 2, ..ty.into() }, Expr::TRUE));
        let guard =
            Guard { partly, is_clamped: true, ..Guard::narrowed(guard, Expr::TRUE, self.exprs) };
        let Some(whole) = self.transfer(store.id_at(0), store.words_from(2), guard) else {
            return;
        };
        self.use_clamps(guard);
        let (widening, zero) = (self.widening(column), self.code.globals.fresh_id());
        let wide = self.zero(widening.wide);
        self.narrow_to(widening, wide, zero);
        for index in 0..count.min(4) {
            let indices = smallvec![self.code.globals.uint(index)];
            // An offset that promises no more than the alignment of a number.
            let part = Part { laid_out: column.into(), indices, offset: 2, budget: 0, ..whole };
            self.store_part(&part, zero);
        }
        self.clamped = Default::default();
    }
}
