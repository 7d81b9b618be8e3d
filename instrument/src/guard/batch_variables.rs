//! The variables in which the faults of one batch wait, and the code that writes them out.
//!
//! That code is one loop, with a turn for each assertion. Each turn deals with the first assertion's variables,
//! and moves those of the others up by one. An array with a varying index would go to memory.

use spirv::{Capability, Op, Scope};
use vksan_glsl_helpers::layout::{COUNTER_VALUES, COUNTER_WORDS, FAULT_VALUES, QUAD_WORDS};

use super::builder::Selection;
use super::{Batch, Builder, Emitter, Expr, Node};
use crate::analysis::Stage;
use crate::module::Id;

const WORD_BITS: usize = u32::BITS as usize;

/// Bits go from the top down. Mesa turns a word that can only be zero or one into a boolean,
/// and RADV 26.1 then peels the turns off a counted loop one by one, in quadratic time.
fn bit_of(place: usize) -> u32 {
    1 << (WORD_BITS - 1 - place % WORD_BITS)
}

pub(crate) struct BatchVariables {
    pub batch: Batch,
    /// The function that [`Self::flush`] is the body of.
    pub flush: Id,
    /// For each of a fault's values, a variable for each assertion, up to the last that holds one.
    columns: [Vec<Id>; FAULT_VALUES as usize],
    /// A bit for each assertion. Empty if all are keyed.
    words: Vec<Id>,
    /// If the batch may repeat: a bit for each assertion that this invocation has been counted for.
    counted: Option<Id>,
}

impl BatchVariables {
    pub fn new(emitter: &mut Emitter<'_>, batch: Batch) -> Self {
        let Emitter { code, exprs, .. } = emitter;
        let (flush, members) = (code.globals.fresh_id(), &batch.members);
        let mut variables = |count| Vec::from_iter((0..count).map(|_| code.private(code.uint)));
        let columns = std::array::from_fn(|column| {
            let last =
                members.iter().rposition(|member| member.assertion.held(exprs)[column].is_some());
            variables(last.map_or(0, |last| last + 1))
        });
        let has_bits = members.iter().any(|member| !member.is_keyed);
        let words = variables(if has_bits { members.len().div_ceil(WORD_BITS) } else { 0 });
        let counted = variables(batch.may_repeat.into()).pop();
        Self { batch, flush, columns, words, counted }
    }

    pub fn start(&self, code: &mut Builder<'_>) {
        self.forget(code);
        code.clear(self.counted);
    }

    fn forget(&self, code: &mut Builder<'_>) {
        code.clear(self.columns.iter().flatten().chain(&self.words).copied());
    }

    /// Unless `holds`, keeps a fault of the member at `place`. Its first fault keeps its values.
    pub fn keep(&self, emitter: &mut Emitter<'_>, place: usize, holds: Expr) {
        let (member, holds) = (self.batch.members[place], emitter.evaluate(holds));
        let (held, code) = (member.assertion.held(emitter.exprs), &mut emitter.code);
        let (uint, mut keeps_old) = (code.uint, holds);
        if member.may_repeat && held.iter().any(Option::is_some) {
            let earlier = self.failure(code, place);
            let has_failed = code.is_not_zero(earlier);
            keeps_old = code.test(Op::LogicalOr, holds, has_failed);
        }
        for (column, value) in self.columns.iter().zip(held) {
            let Some(value) = value else { continue };
            let (new, code) = (emitter.evaluate(value), &mut emitter.code);
            let old = code.load(uint, column[place]);
            let kept = code.select(uint, keeps_old, old, new);
            code.store(column[place], kept);
        }
        if !member.is_keyed {
            self.set_bit(&mut emitter.code, place, holds);
        }
    }

    /// Sets the bit of the member at `place`, unless `holds`.
    pub fn set_bit(&self, code: &mut Builder<'_>, place: usize, holds: Id) {
        let bit = code.select(code.uint, holds, 0, bit_of(place));
        code.set_bits(self.words[place / WORD_BITS], bit);
    }

    /// A word that is not zero if the member at `place` has failed.
    fn failure(&self, code: &mut Builder<'_>, place: usize) -> Id {
        if self.batch.members[place].is_keyed {
            return code.load(code.uint, self.columns[0][place]);
        }
        let word = code.load(code.uint, self.words[place / WORD_BITS]);
        code.masked(word, bit_of(place))
    }

    /// A word that is not zero if a fault has been contained.
    pub fn contained(&self, code: &mut Builder<'_>) -> Id {
        self.failures(code, true)
    }

    fn failures(&self, code: &mut Builder<'_>, only_contained: bool) -> Id {
        let (mut all, mut masks) = (Vec::new(), vec![u32::MAX; self.words.len()]);
        for (place, member) in self.batch.members.iter().enumerate() {
            match (member.is_keyed, only_contained && !member.assertion.is_contained) {
                (true, false) => all.push(self.failure(code, place)),
                (false, true) => masks[place / WORD_BITS] &= !bit_of(place),
                _ => {}
            }
        }
        for (&variable, mask) in self.words.iter().zip(masks) {
            let word = code.load(code.uint, variable);
            all.push(code.masked(word, mask));
        }
        code.union(all)
    }

    /// Writes out the faults and forgets them. If there are any, `prepare` comes first.
    pub fn flush(&self, emitter: &mut Emitter<'_>, prepare: impl FnOnce(&mut Emitter<'_>)) {
        let failures = self.failures(&mut emitter.code, false);
        let has_failed = emitter.code.is_not_zero(failures);
        let selection = emitter.code.begin_if(has_failed, None);
        prepare(emitter);
        let code = &mut emitter.code;
        for (place, member) in self.batch.members.iter().enumerate() {
            if member.is_keyed && !self.words.is_empty() {
                let key = self.failure(code, place);
                let holds = code.is_zero(key);
                self.set_bit(code, place, holds);
            }
        }
        let counters = emitter.evaluate(emitter.exprs.make(Node::Counters));
        match self.batch.members.len() as u32 {
            1 => {
                let turn = emitter.code.globals.uint(0);
                self.write_first(emitter, counters, turn);
            }
            turns => {
                let repetition = emitter.code.begin_loop();
                self.write_first(emitter, counters, repetition.turn);
                self.move_up(&mut emitter.code);
                emitter.code.end_loop(repetition, turns);
            }
        }
        emitter.code.end_if(selection);
        self.forget(&mut emitter.code);
    }

    /// Counts a fault of the member `turn`, whose variables are now the first.
    fn write_first(&self, emitter: &mut Emitter<'_>, counters: Id, turn: Id) {
        let by_subgroup = emitter.options.counts_by_subgroup;
        // A helper invocation could be elected, and its atomics do nothing.
        let has_helpers =
            by_subgroup && matches!(emitter.options.entry_point, Some((Stage::Fragment, _)));
        let (takes_part, code) = (has_helpers.then(|| emitter.is_not_helper()), &mut emitter.code);
        let (uint, boolean) = (code.uint, code.boolean);
        let mut tests = vec![counters];
        if self.batch.members.len() > 1 {
            let first = code.load(uint, *self.words.first().unwrap_or_else(|| &self.columns[0][0]));
            tests.push(if self.words.is_empty() { first } else { code.masked(first, bit_of(0)) });
        }
        let own_bit = self.counted.map(|counted| {
            let earlier = code.load(uint, counted);
            let bit = code.word(Op::ShiftLeftLogical, 1, turn);
            let uncounted = code.op(Op::Not, uint, &[earlier.0]);
            tests.push(code.word(Op::BitwiseAnd, uncounted, bit));
            (counted, bit)
        });
        let tests = Vec::from_iter(tests.into_iter().map(|word| code.is_not_zero(word)));
        let counts =
            tests.into_iter().chain(takes_part).reduce(|a, b| code.test(Op::LogicalAnd, a, b));
        let counting = code.begin_if(counts.unwrap_or_default(), None);
        own_bit.into_iter().for_each(|(counted, bit)| code.set_bits(counted, bit));
        let step = code.word(Op::IMul, turn, COUNTER_WORDS);
        let first = code.globals.uint(self.batch.first_counter * COUNTER_WORDS);
        let counter = [step, first].into_iter().fold(counters, |a, b| code.word(Op::IAdd, a, b));

        let (count, election) = by_subgroup.then(|| elect(code)).unzip();
        let count = count.unwrap_or_else(|| code.globals.uint(1));
        let is_first = emitter.call_helper(boolean, "vksan_count_faults", &[counter, count]);
        let writing = emitter.code.begin_if(is_first, None);
        let values = [0, 1, 2, 3].map(|column| self.value(emitter, column, turn));
        let (mut quad, zero) = (emitter.invocation(), emitter.code.globals.uint(0));
        quad.resize(COUNTER_VALUES as usize, zero);
        quad.push(values[0].unwrap_or(zero));
        let ty = emitter.code.uint_vector(QUAD_WORDS);
        let quad = emitter.code.construct(ty, &quad);
        emitter.run_helper("vksan_set_quad", &[counter, quad]);
        let rest = (COUNTER_VALUES..).zip(values).skip(1);
        let mut words = Vec::from_iter(rest.filter_map(|(at, value)| Some((counter, at, value?))));
        // Any word but zero will do, and this one is at hand.
        words.push((emitter.flag(), 0, counters));
        for (place, at, word) in words {
            let at = emitter.code.globals.uint(at);
            emitter.run_helper("vksan_set_word", &[place, at, word]);
        }
        emitter.code.end_if(writing);
        election.into_iter().for_each(|own| emitter.code.end_if(own));
        emitter.code.end_if(counting);
    }

    /// A value of the member `turn`. `None` if no member has so many.
    fn value(&self, emitter: &mut Emitter<'_>, column: usize, turn: Id) -> Option<Id> {
        let uint = emitter.code.uint;
        let mut chosen = self.columns[column].first().map(|&first| emitter.code.load(uint, first));
        let lasting =
            self.batch.members.iter().map(|it| it.assertion.lasting(emitter.exprs)[column]);
        let mut start = 0;
        for run in Vec::from_iter(lasting).chunk_by(PartialEq::eq) {
            if let Some(value) = run[0] {
                let (value, code) = (emitter.evaluate(value), &mut emitter.code);
                chosen = Some(chosen.map_or(value, |other| {
                    let within = code.word(Op::ISub, turn, start);
                    let is_in_run = code.test(Op::ULessThan, within, run.len() as u32);
                    code.select(uint, is_in_run, value, other)
                }));
            }
            start += run.len() as u32;
        }
        chosen
    }

    fn move_up(&self, code: &mut Builder<'_>) {
        let uint = code.uint;
        for pair in self.columns.iter().flat_map(|column| column.windows(2)) {
            let next = code.load(uint, pair[1]);
            code.store(pair[0], next);
        }

        for (place, &variable) in self.words.iter().enumerate() {
            let word = code.load(uint, variable);
            let mut word = code.word(Op::ShiftLeftLogical, word, 1);
            if let Some(&next) = self.words.get(place + 1) {
                let next = code.load(uint, next);
                let carried = code.word(Op::ShiftRightLogical, next, u32::BITS - 1);
                word = code.union([word, carried]);
            }
            code.store(variable, word);
        }
    }
}

/// How many invocations of the subgroup get here, and a branch that one of them takes.
///
/// All fragments of a pass may fault, and millions of atomics on one word can trip the system's watchdog.
fn elect(code: &mut Builder<'_>) -> (Id, Selection) {
    code.globals.require_capability(Capability::GroupNonUniformBallot);
    let (scope, always) = (code.globals.uint(Scope::Subgroup as u32).0, code.globals.boolean(true));
    let quad = code.uint_vector(4);
    let ballot = code.op(Op::GroupNonUniformBallot, quad, &[scope, always.0]);
    // The ballot's own count would first mask it by the subgroup's size, which is more for drivers to compile.
    let counts = code.op(Op::BitCount, quad, &[ballot.0]);
    let [first, rest @ ..] = [0, 1, 2, 3].map(|at| code.extract(code.uint, counts, at));
    let count = rest.into_iter().fold(first, |sum, more| code.word(Op::IAdd, sum, more));
    let is_elected = code.op(Op::GroupNonUniformElect, code.boolean, &[scope]);
    (count, code.begin_if(is_elected, None))
}
