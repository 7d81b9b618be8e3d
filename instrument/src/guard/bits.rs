//! Any component of any number of the shader's, as a word.

use spirv::Op;

use super::emitter::Emitter;
use crate::analysis::{Numeric, Shape};
use crate::module::Id;

impl Emitter<'_> {
    /// The value of [`Node::Bits`](super::expr::Node::Bits).
    pub fn bits(&mut self, value: Id, component: u32, half: u32) -> Id {
        let widening = self.widening(self.context().type_of(value));
        let mut value = self.widen(widening, value);
        let code = &mut self.code;
        let (uint, zero) = (code.uint, code.globals.uint(0));
        let Some(shape) = Shape::of(code.globals, widening.wide) else { return zero };
        if shape.count > 1 {
            value = code.extract(shape.scalar, value, component);
        }
        match (shape.numeric, shape.width) {
            (Numeric::Bool, _) => {
                let one = code.globals.uint(1);
                code.select(uint, value, one, zero)
            }
            (_, 64) => {
                let pair = code.uint_vector(2);
                let halves = code.op(Op::Bitcast, pair, &[value.0]);
                code.extract(uint, halves, half)
            }
            (Numeric::Unsigned, 32) => value,
            (_, 32) => code.op(Op::Bitcast, uint, &[value.0]),
            (Numeric::Unsigned, _) => code.op(Op::UConvert, uint, &[value.0]),
            (Numeric::Signed, _) => code.op(Op::SConvert, uint, &[value.0]),
            (Numeric::Float, _) => {
                let float = code.globals.float_type();
                let wide = code.op(Op::FConvert, float, &[value.0]);
                code.op(Op::Bitcast, uint, &[wide.0])
            }
        }
    }
}
