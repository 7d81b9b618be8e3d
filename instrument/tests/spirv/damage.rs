//! Damages modules, and runs everything on the result. The fuzzers share this file.

use std::ops::Range;

use vksan_instrument::analysis::{Reflection, Specialization};
use vksan_instrument::module::Module;
use vksan_instrument::source::SourceMap;
use vksan_instrument::{CheckSet, Judged, Options, instrument};

/// Where each instruction lies, up to the first with a wrong length.
fn instructions(words: &[u32]) -> Vec<Range<usize>> {
    let at = |start: usize| {
        let end = start + (words.get(start)? >> 16) as usize;
        (start < end && end <= words.len()).then_some(start..end)
    };
    std::iter::successors(at(5), |last| at(last.end)).collect()
}

/// Makes one edit that `dice` choose. Most keep the module's form, so they get past the loader.
pub fn damage(words: &mut Vec<u32>, dice: [u32; 5]) {
    let [kind, first, second, place, value] = dice.map(|die| die as usize);
    let all = instructions(words);
    if all.is_empty() {
        return;
    }
    let (target, other) = (all[first % all.len()].clone(), all[second % all.len()].clone());
    let start = target.start;
    let word_of = |range: &Range<usize>, die| range.end - 1 - die % (range.len() - 1).max(1);
    let word = word_of(&target, place);
    match kind % 10 {
        0..3 => words[word] = words[word_of(&other, value)],
        3 => words[word] = dice[4] % words[3].max(1),
        4 => words[word] = [0, 1, 2, 3, 64, 1 << 16, 1 << 31, u32::MAX][value % 8],
        5 => words[start] = words[start] & !0xffff | words[other.start] & 0xffff,
        6 => drop(words.drain(target)),
        7 => {
            words[start] = words[start].wrapping_add(1 << 16);
            words.insert(target.end, words[word_of(&other, value)]);
        }
        8 if word != start => {
            words[start] -= 1 << 16;
            words.remove(word);
        }
        _ => words[start.min(other.start)..target.end.max(other.end)]
            .rotate_left(if start < other.start { target.len() } else { other.len() }),
    }
}

/// Whatever loads can be written, located and reflected on, and is the same when loaded again.
pub fn read(words: &[u32]) {
    let Ok(mut module) = Module::load(words) else { return };
    let written = module.write();
    assert_eq!(Module::load(&written).expect("what was written loads").write(), written);
    let map = SourceMap::new(&module);
    for instruction in module.instructions().step_by(7) {
        std::hint::black_box((map.locate(instruction.word_offset), instruction.to_string()));
    }
    Reflection::new(&module, &Specialization::new());
    module.strip_non_semantic();
}

/// Instrumenting gives a module or an error. The generator's number chooses the options.
pub fn rewrite(words: &[u32]) {
    let bit = |number: u32| words.get(2).is_some_and(|generator| generator >> number & 1 != 0);
    let options = Options {
        safe_mode: !bit(4),
        specialization: bit(5).then(Specialization::new),
        push_constant_offset: bit(6).then_some(124),
        verbose_prints: bit(7),
        allow_early_fragment_tests: bit(8),
        strip_non_semantic: bit(9),
        checks: if bit(10) { CheckSet::ALL } else { CheckSet::default() },
        is_alone_in_stage: bit(11),
        judged: Judged {
            bindings: if bit(12) {
                (0..32).map(|binding| (0, binding)).collect()
            } else {
                Default::default()
            },
            vertex_fetches: bit(13),
        },
        ..Options::default()
    };
    let _ = instrument(words, &options, &mut drop);
}
