//! Writes one line of `printf` to the print buffer.

use spirv::Op;
use vksan_glsl_helpers::layout::{INVOCATION_WORDS, LINE_PAYLOAD, LINE_PRINT, PRINT_NUMBER_BITS};

use super::emitter::Emitter;
use crate::module::Id;

impl Emitter<'_> {
    /// Each component of each argument takes one word, or two if it has 64 bits.
    pub fn print(&mut self, number: u32, arguments: &[Id], is_verbose: bool) {
        let uint = self.code.uint;
        let mut words = Vec::new();
        if is_verbose {
            words = self.invocation();
            words.resize(INVOCATION_WORDS as usize, self.code.globals.uint(0));
        }
        for &argument in arguments {
            let widening = self.widening(self.context().type_of(argument));
            let value = self.widen(widening, argument);
            match self.code.globals.get(widening.wide).filter(|ty| ty.op == Op::TypeVector) {
                Some(vector) => {
                    let (scalar, count) = (vector.id_at(0), vector.word(1));
                    for index in 0..count {
                        let component = self.code.extract(scalar, value, index);
                        self.push_words(component, scalar, &mut words);
                    }
                }
                None => self.push_words(value, widening.wide, &mut words),
            }
        }

        let [number, count, zero] =
            [number + 1, words.len() as u32, 0].map(|n| self.code.globals.uint(n));
        let begin = |emitter: &mut Self| emitter.call_helper(uint, "vksan_begin_line", &[count]);
        // In a branch of its own, a line shares no value with one after the loop.
        let payload = match self.has_looping_helpers {
            true => self.unless_helper(uint, zero, begin),
            false => begin(self),
        };
        let fits = self.code.op(Op::INotEqual, self.code.boolean, &[payload.0, zero.0]);
        let selection = self.code.begin_if(fits, None);
        let void = self.code.globals.void_type();
        let mut set_bits = zero;
        for (index, word) in words.into_iter().enumerate() {
            let own_bits = self.code.op(Op::BitCount, uint, &[word.0]);
            set_bits = self.code.op(Op::IAdd, uint, &[set_bits.0, own_bits.0]);
            let index = self.code.globals.uint(index as u32);
            let at = self.code.op(Op::IAdd, uint, &[payload.0, index.0]);
            self.call_helper(void, "vksan_print_word", &[at, word]);
        }
        let [back, shift] =
            [LINE_PAYLOAD - LINE_PRINT, PRINT_NUMBER_BITS].map(|n| self.code.globals.uint(n));
        let checksum = self.code.op(Op::ShiftLeftLogical, uint, &[set_bits.0, shift.0]);
        let word = self.code.op(Op::BitwiseOr, uint, &[checksum.0, number.0]);
        let at = self.code.op(Op::ISub, uint, &[payload.0, back.0]);
        self.call_helper(void, "vksan_print_word", &[at, word]);
        self.code.end_if(selection);
    }

    fn push_words(&mut self, value: Id, ty: Id, words: &mut Vec<Id>) {
        let Some((op, width)) = self.code.globals.get(ty).map(|ty| (ty.op, ty.word(0))) else {
            return;
        };
        let code = &mut self.code;
        let (uint, pair) = (code.uint, code.uint_vector(2));
        let halves = match (op, width) {
            (_, 64) => code.op(Op::Bitcast, pair, &[value.0]),
            (Op::TypeBool, _) => {
                let [one, zero] = [1, 0].map(|number| code.globals.uint(number));
                return words.push(code.select(uint, value, one, zero));
            }
            (_, 32) if ty == uint => return words.push(value),
            (_, 32) => return words.push(code.op(Op::Bitcast, uint, &[value.0])),
            (Op::TypeFloat, _) => {
                let float = code.globals.float_type();
                let wide = code.op(Op::FConvert, float, &[value.0]);
                return words.push(code.op(Op::Bitcast, uint, &[wide.0]));
            }
            // The host knows the width, and extends the sign itself.
            _ => return words.push(code.op(Op::UConvert, uint, &[value.0])),
        };
        words.extend([0, 1].map(|half| self.code.extract(uint, halves, half)));
    }
}
