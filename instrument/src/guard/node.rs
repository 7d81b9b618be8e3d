//! The kinds of expression.

use spirv::Op;

use crate::module::Id;

/// A truth value or an unsigned integer of 32 bits.
///
/// It is the place of its node. Most are small numbers or truths, which stand for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Expr(pub(super) u32);

impl Expr {
    /// From here on an expression is false, true, and then the numbers 0, 1 and so on.
    pub const FALSE: Self = Self(1 << 31);
    pub const TRUE: Self = Self(Self::FALSE.0 + 1);
    pub const ZERO: Self = Self(Self::FALSE.0 + 2);
}

impl Default for Expr {
    fn default() -> Self {
        Self::ZERO
    }
}

/// A word that an invocation keeps from one instruction to another. It begins as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Register(pub(super) u32);

/// What travels beside a pointer or a handle through a join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Resource,
    Slots,
    Count,
    Index,
    /// A pointer's distance into its buffer. A handle has none, and keeps another word of its target here.
    Offset,
}

impl Field {
    pub const ALL: [Self; 5] =
        [Self::Resource, Self::Slots, Self::Count, Self::Index, Self::Offset];
}

/// The fields that a join gets, in the order of [`Field::ALL`].
pub(crate) type Carried = [Expr; Field::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Node {
    Number(u32),
    Truth(bool),
    /// An integer of the shader's. One too wide for 32 bits becomes a number too large for any limit.
    Value(Id),
    /// A component of a number of the shader's, and the half of it if it has 64 bits. A narrow
    /// integer is extended as its type says, a narrow float becomes one of 32 bits, and true is 1.
    Bits(Id, u32, u32),
    /// A truth value or a `uint`, which needs no conversion.
    Plain(Id),
    Carried(Id, Field),
    /// A word of what names the invocation.
    Invocation(u32),
    /// As it is at the instruction with this word offset.
    Register(Register, u32),
    /// The value of code that a check emits itself: its number in [`Plan::customs`](super::Plan::customs).
    Custom {
        number: u32,
        is_invariant: bool,
    },
    /// A word of a vector.
    Component(Expr, u32),
    /// How many components an invocation has of a cooperative matrix of this type.
    MatrixLength(Id),

    /// A word of the command's record.
    Record(u32),
    /// Four words of it, by their number.
    Quad(u32),
    /// The distance from the record to the shader's counters; zero if the command has none.
    Counters,
    /// One of the shader's [limits](crate::Limit), which is never zero.
    Limit(u32),
    /// A word of the tables.
    Table(Expr),

    /// What a call returned. Each has a number of its own.
    Answer(u32),
    /// A word of push data or of the shader record, by the binding that is mapped onto it.
    Mapped(u32),
    /// The word at a device address, which must be readable.
    WordAt(Expr, Expr),
    /// The most bytes that a buffer has from a device address on.
    RoomAt(Expr, Expr),
    /// Which of the descriptors at `made` has the `words` at a device address.
    Entry {
        made: Expr,
        low: Expr,
        high: Expr,
        kind: u8,
        words: u8,
        /// Gives an image's slot instead, which can be had sooner.
        is_quick: bool,
    },
    /// Computed on entry, not where it is used.
    Hoisted(Expr),
    Binary(Op, Expr, Expr),
    Not(Expr),
    Select(Expr, Expr, Expr),
    /// The low (0) or high (1) half of a device address.
    AddressHalf(Id, u32),
    /// The bytes from a device address to the end of its buffer; at least `size` if any buffer has them.
    Room {
        pointer: Id,
        size: Expr,
        cache: u32,
    },
}

impl Node {
    /// The node as one number, which hashes and compares several times faster.
    #[inline(always)]
    pub(super) fn key(self) -> u128 {
        let words = match self {
            Self::Number(number) => [0, number, 0, 0],
            Self::Truth(truth) => [1, truth.into(), 0, 0],
            Self::Value(id) => [2, id.0, 0, 0],
            Self::Bits(id, component, half) => [20, id.0, component, half],
            Self::Plain(id) => [3, id.0, 0, 0],
            Self::Carried(id, field) => [4, id.0, field as u32, 0],
            Self::Invocation(word) => [25, word, 0, 0],
            Self::Register(register, at) => [21, register.0, at, 0],
            Self::Custom { number, .. } => [22, number, 0, 0],
            Self::Component(vector, index) => [23, vector.0, index, 0],

            Self::MatrixLength(ty) => [28, ty.0, 0, 0],

            Self::Record(at) => [5, at, 0, 0],
            Self::Quad(number) => [12, number, 0, 0],
            Self::Counters => [27, 0, 0, 0],
            Self::Limit(number) => [26, number, 0, 0],
            Self::Table(a) => [6, a.0, 0, 0],

            Self::Answer(number) => [41, number, 0, 0],
            Self::Mapped(binding) => [60, binding, 0, 0],
            Self::WordAt(low, high) => [61, low.0, high.0, 0],
            Self::RoomAt(low, high) => [62, low.0, high.0, 0],
            Self::Entry { made, low, high, kind, words, is_quick } => {
                [u32::from_le_bytes([63, kind, words, is_quick.into()]), made.0, low.0, high.0]
            }
            Self::Hoisted(a) => [7, a.0, 0, 0],
            Self::Binary(op, a, b) => [8, op as u32, a.0, b.0],
            Self::Not(a) => [9, a.0, 0, 0],
            Self::Select(a, b, c) => [10, a.0, b.0, c.0],
            Self::AddressHalf(id, half) => [11, id.0, half, 0],
            Self::Room { pointer, size, cache } => [12, pointer.0, size.0, cache],
        };
        words.into_iter().fold(0, |key, word| key << 32 | u128::from(word))
    }
}
