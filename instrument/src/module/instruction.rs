//! One instruction, as words. Accessors never fail: what is missing reads as
//! zero, which is no id, so malformed code ends a lookup instead of the process.

use std::fmt;

use smallvec::SmallVec;
use spirv::Op;

/// The name of a result in a module.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(pub u32);

impl Id {
    /// The id that nothing has.
    pub const NONE: Id = Id(0);

    /// Whether this names something.
    pub fn is_some(self) -> bool {
        self != Id::NONE
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "%{}", self.0)
    }
}

/// One instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// What it does; but see [`Self::newer_opcode`].
    pub op: Op,
    /// The type of the result, or [`Id::NONE`].
    pub ty: Id,
    /// The result, or [`Id::NONE`].
    pub id: Id,
    /// Where it stood in the loaded module, in words; 0 if it was added since.
    pub word_offset: u32,
    /// The words that follow the type and the result.
    pub operands: SmallVec<[u32; 4]>,
}

impl Instruction {
    /// An instruction with a result.
    pub fn new(op: Op, ty: Id, id: Id, operands: &[u32]) -> Self {
        Self { op, ty, id, word_offset: 0, operands: SmallVec::from_slice(operands) }
    }

    /// An instruction with no result.
    pub fn statement(op: Op, operands: &[u32]) -> Self {
        Self::new(op, Id::NONE, Id::NONE, operands)
    }

    /// Appends a literal string.
    pub fn with_string(mut self, text: &str) -> Self {
        let mut bytes = text.as_bytes().to_vec();
        bytes.resize((text.len() / 4 + 1) * 4, 0);
        self.operands.extend(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
        self
    }

    /// Operand word `index`.
    pub fn word(&self, index: usize) -> u32 {
        self.operands.get(index).copied().unwrap_or(0)
    }

    /// Operand word `index`, as an id.
    pub fn id_at(&self, index: usize) -> Id {
        Id(self.word(index))
    }

    /// The operand words from `index` on.
    pub fn words_from(&self, index: usize) -> &[u32] {
        self.operands.get(index..).unwrap_or_default()
    }

    /// The operand words from `index` on, as ids.
    pub fn ids_from(&self, index: usize) -> impl Iterator<Item = Id> + Clone {
        self.words_from(index).iter().map(|&word| Id(word))
    }

    /// The bytes of the literal string that starts at operand word `index`.
    pub fn bytes_at(&self, index: usize) -> Vec<u8> {
        string_bytes(self.words_from(index))
    }

    /// The literal string that starts at operand word `index`.
    pub fn string_at(&self, index: usize) -> String {
        decode_string(self.words_from(index))
    }

    /// The operand index that follows the literal string at `index`.
    pub fn after_string(&self, index: usize) -> usize {
        index + string_words(self.words_from(index)).unwrap_or(0)
    }

    /// The type of a member, an element, a column or a component of the type that it declares.
    pub fn part_type(&self, index: u32) -> Id {
        self.id_at(if self.op == Op::TypeStruct { index as usize } else { 0 })
    }

    /// Whether it declares a variable, typed or not.
    pub fn is_variable(&self) -> bool {
        matches!(self.op, Op::Variable | Op::UntypedVariableKHR)
    }

    /// The length of the instruction in words.
    pub fn word_count(&self) -> usize {
        let before = [self.newer_opcode().is_none(), self.ty.is_some(), self.id.is_some()];
        before.into_iter().map(usize::from).sum::<usize>() + self.operands.len()
    }

    pub(super) fn write(&self, words: &mut Vec<u32>) {
        encode(self.op, self.ty, self.id, &self.operands, words);
    }
}

/// Appends the words of an instruction.
#[inline]
pub(crate) fn encode(op: Op, ty: Id, id: Id, operands: &[u32], words: &mut Vec<u32>) {
    let (opcode, operands) = match (op, operands) {
        (Op::Nop, [opcode, operands @ ..]) => (*opcode, operands),
        _ => (op as u32, operands),
    };
    let count = 1 + usize::from(ty.is_some()) + usize::from(id.is_some()) + operands.len();
    let first = (count as u32) << 16 | opcode;
    match (ty.is_some(), id.is_some()) {
        (true, _) => words.extend([first, ty.0, id.0]),
        (false, true) => words.extend([first, id.0]),
        (false, false) => words.push(first),
    }
    // Operands are too few to be worth a call to `memcpy`.
    words.extend(operands.iter().copied());
}

/// The words that a literal string takes, if it ends.
pub(super) fn string_words(words: &[u32]) -> Option<usize> {
    words.iter().position(|word| word.to_le_bytes().contains(&0)).map(|last| last + 1)
}

fn string_bytes(words: &[u32]) -> Vec<u8> {
    let words = &words[..string_words(words).unwrap_or(words.len())];
    let mut bytes =
        words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().into_flattened();
    bytes.truncate(bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len()));
    bytes
}

/// The literal string that `words` begin with.
pub(crate) fn decode_string(words: &[u32]) -> String {
    String::from_utf8_lossy(&string_bytes(words)).into_owned()
}

/// What a decoration or a name is on: an id, or one member of a struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decorated(pub Id, pub Option<u32>);

impl From<Id> for Decorated {
    fn from(id: Id) -> Self {
        Self(id, None)
    }
}

impl From<(Id, u32)> for Decorated {
    fn from((id, member): (Id, u32)) -> Self {
        Self(id, Some(member))
    }
}
