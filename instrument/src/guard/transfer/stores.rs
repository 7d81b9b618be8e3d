//! Stores the parts of a value that are in range.

use spirv::{Decoration, Op};

use super::{Part, add_memory_operands};
use crate::guard::Emitter;
use crate::module::{Id, Instruction};

impl Emitter<'_> {
    pub(super) fn store_part(&mut self, part: &Part<'_>, value: Id) {
        // Only a store may use a conversion that has a rounding mode.
        let is_rounded = self.code.globals.is_decorated(value, Decoration::FPRoundingMode);
        let children = if is_rounded { Vec::new() } else { self.split(part) };
        if !children.is_empty() && !self.is_vector(part) {
            for (index, child) in children.iter().enumerate() {
                let value = self.code.extract(child.laid_out.ty, value, index as u32);
                self.store_part(child, value);
            }
            return;
        }

        let fits = self.fits(part);
        let mut selection = if children.is_empty() {
            self.code.begin_if(fits, None)
        } else {
            self.code.begin_if_else(fits)
        };
        let (pointer, _) = self.pointer_at(part);
        let mut store = Instruction::statement(Op::Store, &[pointer.0, value.0]);
        add_memory_operands(&mut store, part);
        self.code.append(&store);
        if let Some((last, components)) = children.split_last() {
            self.code.begin_else(&mut selection, None);

            let (vector, scalar) =
                (self.widening(part.laid_out.ty), self.widening(last.laid_out.ty));
            let wide = self.widen(vector, value);
            self.in_branch(|emitter| {
                for (index, component) in (0..).zip(components) {
                    let narrow = emitter.code.globals.fresh_id();
                    emitter.define_narrow(scalar, narrow, |code, id| {
                        code.define(Op::CompositeExtract, scalar.wide, id, &[wide.0, index])
                    });
                    emitter.store_part(component, narrow);
                }
            });
        }
        self.code.end_if(selection);
    }
}
