//! Stores the parts of a value that are in range.

use spirv::{Decoration, Op};

use super::{Part, Transfer, add_memory_operands};
use crate::guard::Emitter;
use crate::module::{Id, Instruction};

impl Emitter<'_> {
    pub(super) fn store_part(&mut self, transfer: &Transfer<'_>, part: &Part, value: Id) {
        // Only a store may use a conversion that has a rounding mode.
        let is_rounded = self.code.globals.is_decorated(value, Decoration::FPRoundingMode);
        let children = if is_rounded { Vec::new() } else { self.split(part) };
        if !children.is_empty() && !self.is_vector(part) {
            for (index, child) in children.iter().enumerate() {
                let value = self.code.extract(child.laid_out.ty, value, index as u32);
                self.store_part(transfer, child, value);
            }
            return;
        }

        let fits = self.fits(transfer, part);
        let mut selection = if children.is_empty() {
            self.code.begin_if(fits, None)
        } else {
            self.code.begin_if_else(fits)
        };
        let (pointer, _) = self.pointer_at(transfer, part);
        let mut store = Instruction::statement(Op::Store, &[pointer.0, value.0]);
        add_memory_operands(&mut store, transfer, part);
        self.code.push(store);
        if let Some((last, components)) = children.split_last() {
            self.code.begin_else(&mut selection, None);
            let mark = self.mark();
            let (vector, scalar) =
                (self.widening(part.laid_out.ty), self.widening(last.laid_out.ty));
            let wide = self.widen(vector, value);
            for (index, component) in components.iter().enumerate() {
                let narrow = self.code.globals.fresh_id();
                let extracted = self.id_before_narrowing(scalar, narrow);
                self.code.push(Instruction::new(
                    Op::CompositeExtract,
                    scalar.wide,
                    extracted,
                    &[wide.0, index as u32],
                ));
                self.narrow_to(scalar, extracted, last.laid_out.ty, narrow);
                self.store_part(transfer, component, narrow);
            }
            self.forget_since(mark);
        }
        self.code.end_if(selection);
    }
}
