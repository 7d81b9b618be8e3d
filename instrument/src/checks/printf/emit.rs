//! Writes one line of `printf` to the print buffer.

use spirv::Op;
use vksan_glsl_helpers::layout::{INVOCATION_WORDS, LINE_PAYLOAD, LINE_PRINT, PRINT_NUMBER_BITS};

use crate::guard::Emitter;
use crate::module::Id;

/// Each component of each argument takes one word, or two if it has 64 bits.
pub(super) fn emit_line(emitter: &mut Emitter<'_>, number: u32, arguments: &[u32]) {
    let uint = emitter.code.uint;
    let mut words = Vec::new();
    if emitter.options.verbose_prints {
        words = emitter.invocation();
        words.resize(INVOCATION_WORDS as usize, emitter.code.globals.uint(0));
    }
    for argument in arguments.iter().copied().map(Id) {
        let widening = emitter.widening(emitter.context().type_of(argument));
        let value = emitter.widen(widening, argument);
        let (scalar, count) = emitter.code.globals.components(widening.wide);
        let is_wide = emitter.code.globals.get(scalar).is_some_and(|ty| ty.word(0) == 64);
        for index in 0..count {
            let component =
                if count > 1 { emitter.code.extract(scalar, value, index) } else { value };
            words.extend((0..=is_wide.into()).map(|half| emitter.word_of(component, scalar, half)));
        }
    }

    let [count, zero] = [words.len() as u32, 0].map(|n| emitter.code.globals.uint(n));
    let begin = |emitter: &mut Emitter<'_>| emitter.call_helper(uint, "vksan_begin_line", &[count]);
    // In a branch of its own, a line shares no value with one after the loop.
    let payload = match emitter.has_looping_helpers {
        true => emitter.unless_helper(uint, zero, begin),
        false => begin(emitter),
    };
    let fits = emitter.code.test(Op::INotEqual, payload, zero);
    let selection = emitter.code.begin_if(fits, None);
    let mut set_bits = zero;
    for (index, word) in words.into_iter().enumerate() {
        let own_bits = emitter.code.op(Op::BitCount, uint, &[word.0]);
        set_bits = emitter.code.word(Op::IAdd, set_bits, own_bits);
        let at = emitter.code.word(Op::IAdd, payload, index as u32);
        emitter.run_helper("vksan_print_word", &[at, word]);
    }
    let checksum = emitter.code.word(Op::ShiftLeftLogical, set_bits, PRINT_NUMBER_BITS);
    let word = emitter.code.word(Op::BitwiseOr, checksum, number + 1);
    let at = emitter.code.word(Op::ISub, payload, LINE_PAYLOAD - LINE_PRINT);
    emitter.run_helper("vksan_print_word", &[at, word]);
    emitter.code.end_if(selection);
}
