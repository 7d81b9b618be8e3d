//! Loads a matrix that may be only partly in range.
//!
//! One test decides whether it is loaded whole. What is in range of one that is not is fetched by a
//! loop, a number at a time, which is a third of the code that a test for each number would be.

use spirv::{Op, StorageClass};

use super::Part;
use crate::analysis::Elements;
use crate::guard::{Emitter, Node};
use crate::module::Id;

impl Emitter<'_> {
    /// Loads `matrix`, which has these `columns`, into `result`. `None` if its layout is not known.
    pub(super) fn load_matrix(
        &mut self,
        (matrix, columns): (&Part<'_>, &[Part<'_>]),
        result: Id,
    ) -> Option<()> {
        let of_matrix = self.layouts.elements(self.code.globals, matrix.laid_out)?;
        let of_column = self.layouts.elements(self.code.globals, of_matrix.element)?;
        u32::try_from(matrix.offset + self.size_of(matrix)).ok()?;
        let (ty, fits) = (matrix.laid_out.ty, self.fits(matrix));
        let whole = |emitter: &mut Self| {
            let load = |column| emitter.load_if(column, fits);
            let columns = Vec::from_iter(columns.iter().map(load));
            emitter.code.construct(ty, &columns)
        };
        let selection = if matrix.transfer.class == StorageClass::PhysicalStorageBuffer {
            let whole = whole(self);
            let misses = self.code.not(fits);
            self.code.begin_if(misses, Some(whole))
        } else {
            let mut selection = self.code.begin_if_else(fits);
            let whole = self.in_branch(whole);
            self.code.begin_else(&mut selection, Some(whole));
            selection
        };
        let value = self.in_branch(|emitter| emitter.load_numbers(matrix, [of_matrix, of_column]));
        self.code.end_if_with(selection, value, ty, result);
        Some(())
    }

    /// Loads a column or a number. From a device address it is zero unless it `fits`; any other needs a branch round it.
    fn load_if(&mut self, part: &Part<'_>, fits: Id) -> Id {
        if self.is_scattered(part) {
            let numbers = self.split(part);
            let numbers = Vec::from_iter(numbers.iter().map(|it| self.load_if(it, fits)));
            return self.code.construct(part.laid_out.ty, &numbers);
        }
        let pointer = self.redirect(part, fits);
        let pointer = pointer.unwrap_or_else(|| self.pointer_at(part).0);
        let value = self.code.globals.fresh_id();
        self.plain_load(part, pointer, value);
        value
    }

    /// Each turn loads the last number, and moves the others up by one. An array with a varying index would go to memory.
    fn load_numbers(&mut self, matrix: &Part<'_>, [columns, rows]: [Elements; 2]) -> Id {
        let [width, height] = [columns, rows].map(|elements| elements.count.unwrap_or(1));
        let (ty, number_type) = (matrix.laid_out.ty, rows.element.ty);
        let (variable, nothing, zero) =
            (self.code.private(ty), self.zero(ty), self.zero(number_type));
        self.code.store(variable, nothing);

        let repetition = self.code.begin_loop();
        let (exprs, turn) = (self.exprs, Node::Plain(repetition.turn));
        let turn = exprs.make(turn);
        let column = exprs.divide(turn, height);
        let row = exprs.subtract(turn, exprs.multiply(column, height));
        let (across, down) =
            (exprs.multiply(column, columns.stride), exprs.multiply(row, rows.stride));
        let mut number = Part { laid_out: rows.element, ..matrix.clone() };
        let size = self.size_of(&number);
        let end = self.exprs.add(self.exprs.add(across, down), (matrix.offset + size) as u32);
        let fits = self.evaluate(self.exprs.at_most(end, matrix.transfer.room));
        number.indices.extend([column, row].map(|index| self.evaluate(index)));
        // An offset that promises no more than the alignment of a number.
        number.offset = size;
        let is_redirected = matrix.transfer.class == StorageClass::PhysicalStorageBuffer;
        let selection = (!is_redirected).then(|| self.code.begin_if(fits, Some(zero)));
        let mut value = self.load_if(&number, fits);
        let code = &mut self.code;
        if let Some(selection) = selection {
            value = code.end_if_giving(selection, value, number_type);
        }

        let so_far = code.load(ty, variable);
        let extract = |at: u32| {
            code.op(Op::CompositeExtract, number_type, &[so_far.0, at / height, at % height])
        };
        let numbers = Vec::from_iter((1..width * height).map(extract).chain([value]));
        let moved = numbers
            .chunks(height as usize)
            .map(|column| code.construct(columns.element.ty, column));
        let moved = Vec::from_iter(moved);
        let moved = code.construct(ty, &moved);
        code.store(variable, moved);
        code.end_loop(repetition, width * height);
        code.load(ty, variable)
    }
}
