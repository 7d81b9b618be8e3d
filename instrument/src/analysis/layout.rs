//! Where the parts of a value lie in a buffer.
//!
//! Only `Offset`, `ArrayStride`, `MatrixStride` and `RowMajor` decide, so every
//! layout rule is covered. Sizes leave out tail padding, which may lie past the
//! end of a buffer.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Decoration, Op};

use super::Constants;
use crate::module::{Globals, Id};

/// A type, and the matrix layout that the member it lies in gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LaidOut {
    /// The type.
    pub ty: Id,
    /// Bytes between columns, or between rows if `row_major`.
    pub matrix_stride: u32,
    /// Whether matrices in it lie row by row. For a vector: that it is a column of such a matrix.
    pub row_major: bool,
    /// Whether a member on the way to it is `Coherent`.
    pub coherent: bool,
    /// Whether one is `Volatile`.
    pub volatile: bool,
}

impl LaidOut {
    /// This member, as a part of `outer`.
    pub fn inside(self, outer: Self) -> Self {
        let (coherent, volatile) = (self.coherent | outer.coherent, self.volatile | outer.volatile);
        Self { coherent, volatile, ..self }
    }
}

impl From<Id> for LaidOut {
    fn from(ty: Id) -> Self {
        Self { ty, ..Self::default() }
    }
}

/// The equal parts of an array, a matrix or a vector.
#[derive(Clone, Copy, Debug)]
pub struct Elements {
    /// Each part.
    pub element: LaidOut,
    /// Bytes from one to the next.
    pub stride: u32,
    /// How many, if that is known.
    pub count: Option<u32>,
}

/// Sizes and offsets of a module's types.
pub struct Layouts {
    /// The values of the module's constants.
    pub constants: Constants,
    /// Kept because structs can share parts, and walking them would be exponential.
    struct_sizes: FxHashMap<Id, u64>,
    with_pointers: FxHashSet<Id>,
}

impl Layouts {
    /// Measures the types in `globals`.
    pub fn new(globals: &Globals, constants: Constants) -> Self {
        let with_pointers = types_with_pointers(globals);
        let mut layouts = Self { constants, struct_sizes: FxHashMap::default(), with_pointers };
        for ty in globals.declarations().filter(|d| d.op == Op::TypeStruct) {
            let size = (0..ty.operands.len() as u32).try_fold(0, |size: u64, index| {
                let (member, offset) = layouts.member(globals, ty.id, index)?;
                Some(size.max(layouts.size(globals, member)?.checked_add(offset.into())?))
            });
            layouts.struct_sizes.extend(size.map(|size| (ty.id, size)));
        }
        layouts
    }

    /// Whether `ty` is a pointer, or has one among its parts.
    pub fn holds_pointer(&self, ty: Id) -> bool {
        self.with_pointers.contains(&ty)
    }

    /// A struct's member and its offset.
    pub fn member(&self, globals: &Globals, structure: Id, index: u32) -> Option<(LaidOut, u32)> {
        let ty = globals.get_as(structure, Op::TypeStruct)?;
        let mut member = LaidOut::from(Id(*ty.operands.get(index as usize)?));
        let mut offset = None;
        for words in globals.decorations((structure, index)) {
            match (words.first().copied().and_then(Decoration::from_u32), words.get(1)) {
                (Some(Decoration::Offset), value) => offset = value.copied(),
                (Some(Decoration::MatrixStride), Some(&stride)) => member.matrix_stride = stride,
                (Some(Decoration::RowMajor), _) => member.row_major = true,
                (Some(Decoration::Coherent), _) => member.coherent = true,
                (Some(Decoration::Volatile), _) => member.volatile = true,
                _ => {}
            }
        }
        // Without a stride the member holds no matrix, and a vector in it is no column.
        let inner = || globals.innermost(member.ty, &[Op::TypeArray, Op::TypeRuntimeArray]);
        member.row_major &= member.matrix_stride != 0 && globals.op_of(inner()) == Op::TypeMatrix;
        Some((member, offset?))
    }

    /// The parts of an array, a matrix or a vector.
    pub fn elements(&self, globals: &Globals, laid_out: LaidOut) -> Option<Elements> {
        let ty = globals.get(laid_out.ty)?;
        let element = LaidOut { ty: ty.id_at(0), ..laid_out };
        let scalar_size = |id: Id| self.size(globals, id.into())?.try_into().ok();
        let count = match ty.op {
            Op::TypeArray | Op::TypeVectorIdEXT => self.constants.u32(ty.id_at(1)),
            Op::TypeVector | Op::TypeMatrix => Some(ty.word(1)),
            Op::TypeRuntimeArray => None,
            _ => return None,
        };
        let stride = match ty.op {
            Op::TypeArray | Op::TypeRuntimeArray => {
                globals.decoration(ty.id, Decoration::ArrayStride)?
            }
            Op::TypeMatrix if laid_out.row_major => {
                scalar_size(globals.get_as(element.ty, Op::TypeVector)?.id_at(0))?
            }
            Op::TypeMatrix => Some(laid_out.matrix_stride).filter(|&stride| stride != 0)?,
            _ if laid_out.row_major => laid_out.matrix_stride,
            _ if matches!(globals.op_of(element.ty), Op::TypeInt | Op::TypeFloat) => {
                scalar_size(element.ty)?
            }
            _ => return None,
        };
        Some(Elements { element, stride, count })
    }

    /// Bytes from the first that a value occupies to the last. `None` if it has no
    /// explicit layout or no known length.
    pub fn size(&self, globals: &Globals, laid_out: LaidOut) -> Option<u64> {
        let ty = globals.get(laid_out.ty)?;
        match ty.op {
            Op::TypeInt | Op::TypeFloat => Some(u64::from(ty.word(0) / 8)),
            Op::TypePointer | Op::TypeUntypedPointerKHR => Some(8),
            Op::TypeStruct => self.struct_sizes.get(&ty.id).copied(),
            _ => {
                let Elements { element, stride, count } = self.elements(globals, laid_out)?;
                let last = u64::from(count?.checked_sub(1)?) * u64::from(stride);
                self.size(globals, element)?.checked_add(last)
            }
        }
    }
}

fn types_with_pointers(globals: &Globals) -> FxHashSet<Id> {
    let mut found = FxHashSet::default();
    for ty in globals.declarations() {
        let holder = match ty.op {
            Op::TypeForwardPointer => ty.id_at(0),
            Op::TypePointer | Op::TypeUntypedPointerKHR => ty.id,
            Op::TypeStruct | Op::TypeArray if ty.ids_from(0).any(|it| found.contains(&it)) => ty.id,
            _ => continue,
        };
        found.insert(holder);
    }
    found
}
