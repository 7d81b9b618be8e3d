//! Turns expressions into instructions, and owns the variables that they need.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use spirv::{Capability, Op};
use vksan_glsl_helpers::layout;

use super::{Builder, Carried, Expr, Exprs, Field, Node, PushBlock, Register};
use crate::Options;
use crate::analysis::{Chain, Context, EntryPoint, LaidOut, Layouts};
use crate::module::{
    Definitions, DenseMap, Function, Globals, Id, Instruction, Linker, Module, Version,
};

const RECORD_WORD: &str = "vksan_record_word";

static HELPERS: LazyLock<Module> = LazyLock::new(|| {
    let words: Vec<_> =
        vksan_glsl_helpers::SPIRV.as_chunks().0.iter().map(|&w| u32::from_le_bytes(w)).collect();
    Module::load(&words).expect("the helpers are valid SPIR-V")
});

/// Emits the value of a [`Node::Custom`].
pub(crate) type Custom = Rc<dyn Fn(&mut Emitter<'_>) -> Id>;

/// What is known of the module that is changed.
pub(crate) struct Subject<'a> {
    pub options: &'a Options,
    pub definitions: &'a Definitions<'a>,
    pub layouts: &'a Layouts,
    pub exprs: &'a Exprs,
    pub all_functions: &'a [Function],
    /// The entry points to keep, and the functions that they reach.
    pub entry_points: &'a [EntryPoint],
    pub functions: &'a [&'a Function],
    pub shader_id: u64,
    /// Its word among the record's stages; `None` if it searches the directory.
    pub stage_word: Option<u32>,
    /// Whether its entry point is to ask for those.
    pub early_fragment_tests: bool,
}

/// What is being written, in this order.
#[derive(PartialEq, Eq)]
enum Writing {
    Functions,
    /// The start of an entry point's wrapper, which computes what was hoisted.
    Prologue,
    /// The rest of it. Nothing more can be hoisted.
    Wrapper,
}

pub(crate) struct Emitter<'a> {
    pub code: Builder<'a>,
    pub exprs: &'a Exprs,
    pub definitions: &'a Definitions<'a>,
    pub layouts: &'a Layouts,
    pub linker: Linker<'static>,
    helpers: FxHashMap<&'static str, Id>,
    /// Values that dominate the code being written.
    pub(super) computed: DenseMap<Id>,
    /// The keys of `computed`, oldest first.
    history: Vec<Expr>,
    /// The variables of hoisted expressions, in the order that they were first needed.
    hoisted: IndexMap<Expr, Id, FxBuildHasher>,
    /// The variables in which fields wait for their join, and the values that joins took.
    join_variables: FxHashMap<(Id, Field), Id>,
    join_values: FxHashMap<(Id, Field), Id>,
    /// The variables that hold the last range found for a kind of pointer.
    range_caches: IndexMap<u32, Id, FxBuildHasher>,
    /// They are ordered, so that the output is always the same.
    registers: BTreeMap<Register, Id>,
    pub options: &'a Options,
    pub customs: Vec<Custom>,
    /// The push constants, if they have been given words for the command's record.
    pub push_block: Option<PushBlock>,
    /// The variable that says whether this is a helper invocation, if any code asks.
    pub is_helper: Option<Id>,
    /// See [`Plan::has_looping_helpers`](super::Plan::has_looping_helpers).
    pub has_looping_helpers: bool,
    writing: Writing,
    /// The blocks that are mapped onto single words, by binding.
    pub mapped: FxHashMap<u32, Id>,

    /// Whether the branch round an access must be one that lavapipe really skips.
    pub keeps_branches: bool,

    /// Structs of one member that is coherent, volatile or a matrix.
    pub wrappers: FxHashMap<LaidOut, Id>,
    /// For the access that is being written: indices, and what replaces them.
    pub clamped: SmallVec<[(Id, Id); 4]>,
    /// The place of its part of the record; `None` if it searches the directory.
    stage_part: Option<u32>,
    /// The only entry point, whose built-ins are read where they are needed. Otherwise each reads them on entry.
    pub entry_point: Option<EntryPoint>,
}

impl<'a> Emitter<'a> {
    pub fn new(globals: &'a mut Globals, subject: &Subject<'a>) -> Self {
        let Subject { options, definitions, layouts, exprs, shader_id, stage_word, .. } = *subject;
        let constants = vec![
            (layout::CONSTANT_SHADER_LOW, shader_id as u32),
            (layout::CONSTANT_SHADER_HIGH, (shader_id >> 32) as u32),
        ];
        Self {
            code: Builder::new(globals),
            exprs,
            options,
            definitions,
            layouts,
            linker: Linker::new(&HELPERS, options.descriptor_set, constants),
            stage_part: stage_word.map(|part| layout::RECORD_STAGES + part * layout::STAGE_WORDS),
            helpers: FxHashMap::default(),
            computed: DenseMap::default(),
            history: Vec::new(),
            hoisted: IndexMap::default(),
            join_variables: FxHashMap::default(),
            join_values: FxHashMap::default(),
            range_caches: IndexMap::default(),
            registers: Default::default(),
            customs: Vec::new(),
            push_block: None,
            is_helper: None,
            has_looping_helpers: false,
            writing: Writing::Functions,
            mapped: FxHashMap::default(),

            keeps_branches: false,

            wrappers: FxHashMap::default(),
            clamped: Default::default(),
            entry_point: None,
        }
    }

    pub fn context(&self) -> Context<'_> {
        let Self { definitions, layouts, .. } = self;
        Context { globals: self.code.globals, definitions, layouts, functions: &[] }
    }

    /// A function or a variable of the GLSL helpers.
    pub fn helper(&mut self, name: &'static str) -> Id {
        *self.helpers.entry(name).or_insert_with(|| self.linker.link(self.code.globals, name))
    }

    pub fn call_helper(&mut self, ty: Id, name: &'static str, arguments: &[Id]) -> Id {
        let function = self.helper(name);
        self.code.call(ty, function, arguments)
    }

    /// Calls a helper that takes words and gives one.
    pub fn call_with(&mut self, name: &'static str, arguments: &[Expr]) -> Id {
        let arguments: Vec<_> = arguments.iter().map(|&argument| self.evaluate(argument)).collect();
        self.call_helper(self.code.uint, name, &arguments)
    }

    /// Calls a helper that takes words and gives nothing.
    pub fn call_void(&mut self, name: &'static str, arguments: &[Expr]) {
        let arguments: Vec<_> = arguments.iter().map(|&argument| self.evaluate(argument)).collect();
        self.run_helper(name, &arguments);
    }

    /// Calls a helper that has no result.
    pub fn run_helper(&mut self, name: &'static str, arguments: &[Id]) {
        let function = self.helper(name);
        self.code.call_procedure(function, arguments);
    }

    /// Gives a value to a variable of the helpers.
    pub fn set_helper(&mut self, name: &'static str, value: Id) {
        let variable = self.helper(name);
        self.code.store(variable, value);
    }

    /// Writes an instruction of the shader's, which may name its old block of push constants.
    pub fn append(&mut self, instruction: &Instruction) {
        match self.push_block.as_ref().filter(|block| block.is_used_by(instruction)) {
            Some(block) => block.redirect(&mut self.code, instruction),
            None => self.code.append(instruction),
        }
    }

    /// The words of all that was written, and of the helpers that it uses.
    pub fn finish(mut self) -> Vec<u32> {
        self.linker.finish().iter().for_each(|helper| self.code.keep(helper));
        self.code.finish()
    }

    /// Writes code in a branch. The values that it computes do not dominate what follows, and so are forgotten.
    pub fn in_branch<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, result) = (self.history.len(), write(self));
        self.history.drain(mark..).for_each(|expr| _ = self.computed.remove(expr.0));
        result
    }

    /// Forgets all computed values, where a block or a function begins.
    pub fn forget_values(&mut self) {
        self.history.drain(..).for_each(|expr| _ = self.computed.remove(expr.0));
    }

    pub fn evaluate(&mut self, expr: Expr) -> Id {
        if let Some(&id) = self.computed.get(expr.0) {
            return id;
        }
        let (uint, boolean) = (self.code.uint, self.code.boolean);
        let id = match self.exprs.node(expr) {
            Node::Binary(..) | Node::Not(_) | Node::Select(..)
                if self.has_looping_helpers
                    && self.writing == Writing::Functions
                    && self.exprs.is_made_of_hoisted(expr) =>
            {
                self.load_hoisted(expr)
            }
            Node::Number(number) => return self.code.globals.uint(number),
            Node::Truth(truth) => return self.code.globals.boolean(truth),
            Node::Plain(id) => return id,
            Node::Value(id) => self.narrow(id),
            Node::Bits(id, component, half) => self.bits(id, component, half),
            Node::Carried(join, field) => match self.join_values.get(&(join, field)) {
                Some(&value) => value,
                None => self.load_field(join, field),
            },
            Node::Invocation(word) => self.invocation()[word as usize],
            Node::Register(register, _) => {
                let variable = self.register(register);
                self.code.load(uint, variable)
            }
            Node::Custom { number, .. } => self.customs[number as usize].clone()(self),
            Node::Component(vector, index) => {
                let vector = self.evaluate(vector);
                self.code.extract(uint, vector, index)
            }
            Node::MatrixLength(ty) => self.matrix_length(ty),

            Node::Record(at) if (layout::RECORD_STAGES..layout::RECORD_SETS).contains(&at) => {
                let quad = self.evaluate(self.exprs.make(Node::Quad(at / layout::QUAD_WORDS)));
                self.code.extract(uint, quad, at % layout::QUAD_WORDS)
            }
            Node::Record(at) => self.call_with(RECORD_WORD, &[self.exprs.number(at)]),
            Node::Quad(number) => {
                let (ty, number) =
                    (self.code.uint_vector(layout::QUAD_WORDS), self.code.globals.uint(number));
                self.call_helper(ty, "vksan_record_quad", &[number])
            }
            Node::Counters => match self.stage_part {
                Some(part) => self.near_word(part + layout::STAGE_COUNTERS),
                None => self.call_helper(uint, "vksan_search_counters", &[]),
            },
            Node::Limit(number) => {
                let part =
                    self.stage_part.expect("only a shader that is alone in its stage has limits");
                match number.checked_sub(layout::NEAR_LIMITS) {
                    None => self.near_word(part + layout::STAGE_LIMITS + number),
                    Some(later) => {
                        let limits = self.exprs.record(part + layout::STAGE_MORE_LIMITS);
                        self.call_with(RECORD_WORD, &[self.exprs.add(limits, later)])
                    }
                }
            }
            Node::Table(at) => self.call_with("vksan_table_word", &[at]),

            Node::Answer(_) => unreachable!("a call comes before the uses of its answer"),
            Node::Mapped(binding) => self.mapped_word(binding),
            Node::WordAt(low, high) => self.call_with("vksan_word_at", &[low, high]),
            Node::RoomAt(low, high) => self.call_with("vksan_room_at", &[low, high]),
            Node::Entry { made, low, high, kind, words, is_quick } => {
                // Where there are no entries the word is all ones, and a search must not wrap round to other tables.
                let last = self.exprs.table(self.exprs.add(made, layout::MADE_LAST));
                let last = self.exprs.hoist(self.exprs.mask(last, (1 << layout::MADE_BITS) - 1));
                let [kind, words] = [kind.into(), words.into()].map(|n| self.exprs.number(n));
                let name = if is_quick { "vksan_slot_quickly" } else { "vksan_entry" };
                self.call_with(name, &[made, last, low, high, kind, words])
            }
            Node::Hoisted(inner) if self.writing == Writing::Prologue => self.evaluate(inner),
            Node::Hoisted(inner) => self.load_hoisted(inner),
            Node::Binary(op, a, b) => {
                let operands = [self.evaluate(a).0, self.evaluate(b).0];
                self.code.op(op, if self.exprs.is_test(expr) { boolean } else { uint }, &operands)
            }
            Node::Not(a) => {
                let a = self.evaluate(a);
                self.code.not(a)
            }
            Node::Select(condition, a, b) => {
                let [condition, a, b] = [condition, a, b].map(|part| self.evaluate(part));
                self.code.select(uint, condition, a, b)
            }
            Node::AddressHalf(pointer, half) => {
                let address = self.address_of(pointer);
                self.code.extract(uint, address, half)
            }
            Node::Room { pointer, size, cache } => self.room(pointer, size, cache),
        };
        self.computed.insert(expr.0, id);
        self.history.push(expr);
        id
    }

    fn matrix_length(&mut self, ty: Id) -> Id {
        let op = match self.code.globals.op_of(ty) {
            Op::TypeCooperativeMatrixNV => Op::CooperativeMatrixLengthNV,
            _ => Op::CooperativeMatrixLengthKHR,
        };
        self.code.op(op, self.code.uint, &[ty.0])
    }

    /// The value that the prologue will give `expr`.
    fn load_hoisted(&mut self, expr: Expr) -> Id {
        let ty = if self.exprs.is_test(expr) { self.code.boolean } else { self.code.uint };
        let variable = *self.hoisted.entry(expr).or_insert_with(|| self.code.private(ty));
        self.code.load(ty, variable)
    }

    /// A word of the shader's part of the record, which is read on entry with the others.
    fn near_word(&mut self, at: u32) -> Id {
        self.evaluate(self.exprs.record(at))
    }

    /// The place of the flag that the command's faults set.
    pub fn flag(&mut self) -> Id {
        match self.stage_part {
            Some(part) => self.near_word(part + layout::STAGE_FLAG),
            None => self.call_with(RECORD_WORD, &[self.exprs.number(layout::RECORD_FLAG)]),
        }
    }

    /// Whether `expr` costs nothing more here.
    pub fn has_computed(&self, expr: Expr) -> bool {
        self.computed.get(expr.0).is_some()
    }

    /// Writes code that runs unless all `tests` hold.
    pub fn unless_all(&mut self, mut tests: Vec<Expr>, then: impl FnOnce(&mut Self)) {
        // What is the same for all invocations is joined first, and so stays scalar.
        tests.sort_by_key(|&test| !self.exprs.is_invariant(test));
        let Some((&first, rest)) = tests.split_first() else { return };
        let mut all = self.evaluate(first);
        for &test in rest {
            let holds = self.evaluate(test);
            all = self.code.test(Op::LogicalAnd, all, holds);
        }
        let has_failed = self.code.not(all);
        let selection = self.code.begin_if(has_failed, None);
        self.in_branch(then);
        self.code.end_if(selection);
    }

    /// An index as 32 bits. SPIR-V reads every index as signed.
    fn narrow(&mut self, value: Id) -> Id {
        let (uint, ty) = (self.code.uint, self.context().type_of(value));
        match self.code.globals.get(ty).map_or(32, |ty| ty.word(0)) {
            32 if ty == uint => value,
            32 => self.code.bitcast(uint, value),
            64 => {
                let pair = self.code.uint_vector(2);
                let halves = self.code.bitcast(pair, value);
                let [low, high] = [0, 1].map(|half| self.code.extract(uint, halves, half));
                let (zero, sign) =
                    (self.code.globals.uint(0), self.code.word(Op::ShiftRightArithmetic, low, 31));
                let [is_unsigned, is_signed] =
                    [zero, sign].map(|top| self.code.test(Op::IEqual, high, top));
                let fits = self.code.test(Op::LogicalOr, is_unsigned, is_signed);
                self.code.select(uint, fits, low, i32::MAX as u32)
            }
            _ => self.code.op(Op::SConvert, uint, &[value.0]),
        }
    }

    /// The 64-bit integer type, if the module has it. Not every pointer can be cast to two words directly.
    fn address_integer(&mut self) -> Option<Id> {
        let globals = &mut *self.code.globals;
        if globals.has_capability(Capability::Int64) {
            return Some(globals.intern(Op::TypeInt, Id::NONE, &[64, 0]));
        }
        if globals.version() < Version(1, 5) {
            globals.require_extension("SPV_KHR_physical_storage_buffer");
        }
        None
    }

    /// A physical pointer, or an integer of 64 bits, as two words.
    pub fn address_of(&mut self, pointer: Id) -> Id {
        if let Some(chain) = Chain::raw(self.context(), pointer).cloned() {
            return self.raw_address(&chain);
        }
        self.cast_to_words(pointer)
    }

    /// Nothing but a load or a store may use a raw chain, so its sum is worked out again.
    fn raw_address(&mut self, chain: &Instruction) -> Id {
        let (base, uint) = (self.cast_to_words(chain.id_at(0)), self.code.uint);
        let [stride, index, offset] = [1, 2, 3].map(|at| self.narrow(chain.id_at(at)));
        let code = &mut self.code;
        let element = code.word(Op::IMul, stride, index);
        let bytes = code.word(Op::IAdd, element, offset);
        let [low, high] = [0, 1].map(|half| code.extract(uint, base, half));
        let low = code.word(Op::IAdd, low, bytes);
        let carries = code.test(Op::ULessThan, low, bytes);
        let (next, pair) = (code.word(Op::IAdd, high, 1), code.uint_vector(2));
        let high = code.select(uint, carries, next, high);
        code.construct(pair, &[low, high])
    }

    fn cast_to_words(&mut self, pointer: Id) -> Id {
        let is_integer = self.code.globals.op_of(self.context().type_of(pointer)) == Op::TypeInt;
        let bits = match self.address_integer().filter(|_| !is_integer) {
            Some(integer) => self.code.op(Op::ConvertPtrToU, integer, &[pointer.0]),
            None => pointer,
        };
        let pair = self.code.uint_vector(2);
        self.code.bitcast(pair, bits)
    }

    /// Two words as a physical pointer.
    pub fn pointer_to(&mut self, ty: Id, address: Id) -> Id {
        let (op, bits) = self.conversion_to_pointer(address);
        self.code.op(op, ty, &[bits.0])
    }

    /// The opcode and the operand that make a physical pointer of two words.
    pub fn conversion_to_pointer(&mut self, address: Id) -> (Op, Id) {
        match self.address_integer() {
            Some(integer) => (Op::ConvertUToPtr, self.code.bitcast(integer, address)),
            None => (Op::Bitcast, address),
        }
    }

    fn room(&mut self, pointer: Id, size: Expr, cache: u32) -> Id {
        let range_type = self.code.uint_vector(3);
        let variable =
            *self.range_caches.entry(cache).or_insert_with(|| self.code.private(range_type));
        let (address, size) = (self.address_of(pointer), self.evaluate(size));
        let last = self.code.load(range_type, variable);
        let range = self.call_helper(range_type, "vksan_range_at", &[last, address, size]);
        self.code.store(variable, range);
        self.call_helper(self.code.uint, "vksan_room", &[range, address])
    }

    pub fn register(&mut self, register: Register) -> Id {
        *self.registers.entry(register).or_insert_with(|| self.code.private(self.code.uint))
    }

    fn field_variable(&mut self, join: Id, field: Field) -> Id {
        let code = &mut self.code;
        *self.join_variables.entry((join, field)).or_insert_with(|| code.private(code.uint))
    }

    fn load_field(&mut self, join: Id, field: Field) -> Id {
        let variable = self.field_variable(join, field);
        self.code.load(self.code.uint, variable)
    }

    /// Leaves `fields` for `join`. Shaders cannot recurse, so one variable for each will do.
    pub fn carry(&mut self, join: Id, fields: &Carried) {
        for (field, &expr) in Field::ALL.into_iter().zip(fields) {
            let (variable, value) = (self.field_variable(join, field), self.evaluate(expr));
            self.code.store(variable, value);
        }
    }

    /// Gives `result` the fields that were left for `join`.
    pub fn take(&mut self, result: Id, join: Id) {
        for field in Field::ALL {
            let value = self.load_field(join, field);
            self.join_values.insert((result, field), value);
        }
    }

    /// Computes all that was hoisted, and empties the caches. Comes after all other code is written.
    pub fn prologue(&mut self) {
        self.forget_values();
        self.writing = Writing::Prologue;
        for (expr, variable) in self.hoisted.clone() {
            let value = self.evaluate(expr);
            self.code.store(variable, value);
        }
        for (_, variable) in self.range_caches.clone() {
            let ty = self.code.uint_vector(3);
            // The tables begin with an empty range. A compiler cannot know that, so it leaves the
            // first search in its branch, where it shares no value with one after the loop.
            let empty = if self.has_looping_helpers {
                let first = self.code.globals.uint(layout::RANGE_START);
                self.call_helper(ty, "vksan_table_words", &[first])
            } else {
                self.code.globals.intern(Op::ConstantNull, ty, &[])
            };
            self.code.store(variable, empty);
        }
        self.code.clear(self.registers.values().copied());
        self.writing = Writing::Wrapper;
        self.forget_values();
    }
}
