//! Turns one component of a scalar or a vector, of any type and width, into a 32-bit word.

use spirv::Op;

use super::Emitter;
use crate::analysis::Shape;
use crate::module::Id;

impl Emitter<'_> {
    /// The value of [`Node::Bits`](super::Node::Bits).
    pub fn bits(&mut self, value: Id, component: u32, half: u32) -> Id {
        let widening = self.widening(self.context().type_of(value));
        let mut value = self.widen(widening, value);
        let Some(shape) = Shape::of(self.code.globals, widening.wide) else {
            return self.code.globals.uint(0);
        };
        if shape.count > 1 {
            value = self.code.extract(shape.scalar, value, component);
        }
        self.word_of(value, shape.scalar, half)
    }

    /// A scalar of type `ty` as a word. One of 64 bits has two halves.
    pub fn word_of(&mut self, value: Id, ty: Id, half: u32) -> Id {
        let code = &mut self.code;
        let (uint, zero) = (code.uint, code.globals.uint(0));
        let Some(scalar) = code.globals.get(ty) else { return zero };
        match (scalar.op, scalar.word(0)) {
            (Op::TypeBool, _) => {
                let one = code.globals.uint(1);
                code.select(uint, value, one, zero)
            }
            (_, 64) => {
                let pair = code.uint_vector(2);
                let halves = code.bitcast(pair, value);
                code.extract(uint, halves, half)
            }
            _ if ty == uint => value,
            (_, 32) => code.bitcast(uint, value),
            (Op::TypeInt, _) if scalar.word(1) == 0 => code.op(Op::UConvert, uint, &[value.0]),
            (Op::TypeInt, _) => code.op(Op::SConvert, uint, &[value.0]),
            _ => {
                let float = code.globals.float_type();
                let wide = code.op(Op::FConvert, float, &[value.0]);
                code.bitcast(uint, wide)
            }
        }
    }
}
