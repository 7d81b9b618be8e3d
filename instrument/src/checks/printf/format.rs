//! Reads a format when the shader is instrumented, and fills it in for each line.
//!
//! The arguments' SPIR-V types decide how many words each takes, never the
//! format, so a wrong format cannot garble what follows.

use std::fmt::Write;

use fish_printf::{Arg, printf_c_locale};
use serde::Serialize;
use spirv::{Op, StorageClass};

use crate::module::{Globals, Id};

/// The greatest width or precision.
const MAX_FIELD: u32 = 4096;

/// One `printf` of a shader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Print {
    /// Where it is in the module.
    #[serde(skip)]
    pub word_offset: u32,
    /// Its format.
    pub format: String,
    #[serde(skip)]
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Argument {
        ty: Type,
        /// The C format of each component.
        format: String,
        /// How many bits of an integer it prints.
        kept: u32,
        /// How many components it prints. Those that the argument lacks are zero.
        shown: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    Unsigned,
    Signed,
    Float,
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Type {
    class: Class,
    bits: u32,
    components: u32,
}

/// One conversion of a format.
struct Conversion<'f> {
    text: &'f str,
    /// Flags, width and precision.
    field: &'f str,
    components: u32,
    is_long: bool,
    /// The bits that `h` or `hh` keep.
    short_bits: Option<u32>,
    letter: char,
}

impl Type {
    fn of(globals: &Globals, id: Id) -> Option<Self> {
        let (scalar, components) = globals.components(id);
        let ty = globals.get(scalar)?;
        let (class, bits) = match ty.op {
            Op::TypeBool => (Class::Unsigned, 1),
            Op::TypeInt if ty.word(1) == 0 => (Class::Unsigned, ty.word(0).clamp(1, 64)),
            Op::TypeInt => (Class::Signed, ty.word(0).clamp(1, 64)),
            Op::TypeFloat => (Class::Float, ty.word(0)),
            _ if globals.storage_class(scalar) == Some(StorageClass::PhysicalStorageBuffer) => {
                (Class::Pointer, 64)
            }
            _ => return None,
        };
        Some(Self { class, bits, components: components.min(16) })
    }

    fn words(self) -> usize {
        if self.bits == 64 { 2 } else { 1 }
    }

    fn describe(self) -> String {
        let scalar = match (self.class, self.bits) {
            (Class::Pointer, _) => "pointer".into(),
            (_, 1) => "boolean".into(),
            (Class::Float, bits) => format!("float of {bits} bits"),
            (_, bits) => format!("integer of {bits} bits"),
        };
        match (self.components, scalar.starts_with('i')) {
            (1, true) => format!("an {scalar}"),
            (1, false) => format!("a {scalar}"),
            (count, _) => format!("a vector of {count} ({scalar})"),
        }
    }

    /// One component, as C would have it after promotion.
    fn argument(self, words: &[u32], wants_sign: bool, kept: u32) -> Arg<'static> {
        let bits = words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word));
        let extend = |bits: u64, width: u32| ((bits << (64 - width)) as i64) >> (64 - width);
        let promoted =
            if self.class == Class::Signed { extend(bits, self.bits) as u64 } else { bits };
        match self.class {
            Class::Float if self.bits == 64 => Arg::Float(f64::from_bits(bits)),
            Class::Float => Arg::Float(f32::from_bits(bits as u32).into()),
            _ if wants_sign => Arg::SInt(extend(promoted, kept), 64),
            _ => Arg::UInt(promoted & u64::MAX >> (64 - kept)),
        }
    }
}

impl<'f> Conversion<'f> {
    /// Reads `%[flags][width][.precision][vN][length]letter` from the start of `format`.
    fn read(format: &'f str, next_is_wide: bool) -> Result<Self, String> {
        let digits = |text: &'f str| text.trim_start_matches(|c: char| c.is_ascii_digit());
        let mut rest = digits(format[1..].trim_start_matches(['-', '+', ' ', '#', '0']));
        rest = rest.strip_prefix('.').map_or(rest, digits);
        let field = &format[1..format.len() - rest.len()];
        let mut components = 1;
        if let Some(after) = rest.strip_prefix('v') {
            let size = after.chars().next().and_then(|c| c.to_digit(10));
            components =
                size.filter(|n| (2..=4).contains(n)).ok_or("`%v` needs a size of 2, 3 or 4")?;
            rest = &after[1..];
        }
        let mut is_long = rest.starts_with('l');
        let short_bits =
            rest.strip_prefix('h').map(|after| if after.starts_with('h') { 8 } else { 16 });
        let after = ["ll", "l", "hh", "h"].iter().find_map(|length| rest.strip_prefix(length));
        rest = after.unwrap_or(rest);
        let mut letter = rest.chars().next().ok_or("it ends in the middle of a conversion")?;
        rest = &rest[letter.len_utf8()..];
        // An old spelling, in hexadecimal.
        if let Some(after) =
            rest.strip_prefix('l').filter(|_| letter == 'u' && !is_long && next_is_wide)
        {
            (letter, is_long, rest) = ('x', true, after);
        }
        let text = &format[..format.len() - rest.len()];
        let numbers =
            field.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
        if numbers.clone().any(|number| !number.parse().is_ok_and(|n: u32| n <= MAX_FIELD)) {
            return Err(format!("`{text}` is wider than {MAX_FIELD}"));
        }
        match "diouxXaAeEfFgGp".contains(letter) {
            true => Ok(Self { text, field, components, is_long, short_bits, letter }),
            false => Err(format!("`{text}` is not a conversion")),
        }
    }

    /// The piece that prints `ty`. If that can be printed though it does not fit, `warning` is set.
    fn fit(
        &self,
        number: usize,
        mut ty: Type,
        warning: &mut Option<String>,
    ) -> Result<Piece, String> {
        let mismatch =
            format!("`{}` does not fit argument {number}, which is {}", self.text, ty.describe());
        let (wants_float, is_float) = ("aAeEfFgG".contains(self.letter), ty.class == Class::Float);
        if self.letter == 'p'
            && (ty.bits, ty.components, self.components) == (32, 2, 1)
            && !is_float
        {
            ty = Type { class: Class::Pointer, bits: 64, components: 1 };
        }
        if wants_float != is_float || (self.letter == 'p' && ty.bits != 64) {
            return Err(mismatch);
        }
        let wrong_length = !is_float && self.letter != 'p' && self.is_long != (ty.bits == 64);
        if wrong_length || ty.components != self.components {
            warning.get_or_insert(mismatch);
        }
        let format = match (self.letter, self.field) {
            ('p', "") => "0x%x".into(),
            ('p', field) => format!("%#{field}x"),
            (letter, field) => format!("%{field}{letter}"),
        };
        // Only a signed conversion promotes, so `%x` shows just the bits that a narrow integer has.
        let own_bits = if "di".contains(self.letter) { ty.bits.max(32) } else { ty.bits };
        let kept = self.short_bits.unwrap_or(own_bits);
        Ok(Piece::Argument { ty, format, kept, shown: self.components })
    }
}

impl Print {
    /// The print, unless no line can be made of it, and what is wrong with it.
    pub(crate) fn read(
        globals: &Globals,
        word_offset: u32,
        format: String,
        types: &[Id],
    ) -> (Option<Self>, Option<String>) {
        let mut warning = None;
        match pieces(globals, &format, types, &mut warning) {
            Ok(pieces) => {
                let problem = warning.map(|warning| format!("in the format {format:?}, {warning}"));
                (Some(Self { word_offset, format, pieces }), problem)
            }
            Err(problem) => {
                (None, Some(format!("the format {format:?} prints nothing: {problem}")))
            }
        }
    }

    /// How many of the arguments the format uses.
    pub(crate) fn argument_count(&self) -> usize {
        self.pieces.iter().filter(|piece| matches!(piece, Piece::Argument { .. })).count()
    }

    /// How many words the arguments of one line take.
    pub fn argument_words(&self) -> usize {
        let words = |piece: &Piece| match piece {
            Piece::Argument { ty, .. } => ty.words() * ty.components as usize,
            Piece::Text(_) => 0,
        };
        self.pieces.iter().map(words).sum()
    }

    /// Appends the line whose arguments are `words`.
    pub fn write(&self, mut words: &[u32], line: &mut String) {
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => line.push_str(text),
                Piece::Argument { ty, format, kept, shown } => {
                    let count = ty.words() * ty.components as usize;
                    let Some(own) = words.split_off(..count) else { return };
                    let padded = own.chunks(ty.words()).chain(std::iter::repeat(&[][..]));
                    for (component, own) in (0..*shown).zip(padded) {
                        line.push_str(if component == 0 { "" } else { ", " });
                        let number = ty.argument(own, format.ends_with(['d', 'i']), *kept);
                        // The format was checked when it was read, and a string takes anything. Rust
                        // writes a plain integer as C does, in a fifth of the time.
                        match (format.as_str(), number) {
                            ("%d", Arg::SInt(number, _)) => _ = write!(line, "{number}"),
                            ("%u", Arg::UInt(number)) => _ = write!(line, "{number}"),
                            (format, number) => _ = printf_c_locale(line, format, &mut [number]),
                        }
                    }
                }
            }
        }
    }
}

fn pieces(
    globals: &Globals,
    mut format: &str,
    types: &[Id],
    warning: &mut Option<String>,
) -> Result<Vec<Piece>, String> {
    let (mut pieces, mut used) = (Vec::new(), 0);
    while let Some(percent) = format.find('%') {
        pieces.push(Piece::Text(format[..percent].into()));
        format = &format[percent..];
        if let Some(rest) = format.strip_prefix("%%") {
            pieces.push(Piece::Text("%".into()));
            format = rest;
            continue;
        }
        let ty = types.get(used).map(|&ty| Type::of(globals, ty));
        let conversion = Conversion::read(format, ty.flatten().is_some_and(|ty| ty.bits == 64))?;
        used += 1;
        let ty = ty.ok_or_else(|| format!("there is no argument for `{}`", conversion.text))?;
        let ty =
            ty.ok_or_else(|| format!("argument {used} is not a scalar, a vector or a pointer"))?;
        pieces.push(conversion.fit(used, ty, warning)?);
        format = &format[conversion.text.len()..];
    }
    pieces.push(Piece::Text(format.into()));
    if used < types.len() {
        warning.get_or_insert(format!("{used} of the {} arguments are used", types.len()));
    }
    Ok(pieces)
}
