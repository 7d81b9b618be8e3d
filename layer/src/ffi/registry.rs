//! The sizes and the pointers of structures, including those that are newer than ash.
//!
//! `generated/tables.rs` has the rows. A structure's row is `Name = sType [size] { members }`, and lists only
//! the members that a copy of its bytes does not settle. The parameters of a command count as a
//! structure. Each size and offset is given for three kinds of target; see [`pick`].

#[cfg(test)]
mod tests;

use ash::vk;

use self::Element::*;
use self::Kind::{Chain, Inline, Union};
use self::Length::*;
use super::generated::tables::{other_structures, structures};

pub struct Structure {
    /// Without its `Vk` or `vk`.
    pub name: &'static str,
    pub size: usize,
    pub members: &'static [Member],
    /// False if its members are all handles, so that a copy of its bytes is deep.
    pub has_pointers: bool,
}

pub struct Member {
    pub offset: u16,
    /// The offset of the member that counts its elements, or selects the case of its union.
    pub by: u16,
    pub kind: Kind,
    /// The registry does not say when this pointer or handle is valid.
    pub is_doubtful: bool,
}

pub enum Kind {
    Chain,
    Inline(Element),
    /// What it holds for each value of the selector.
    Union(&'static [(i32, Element)]),
    Pointer(Pointer, Array),
}

/// What a pointer leads to.
pub struct Array {
    pub element: Element,
    pub length: Length,
    /// It is an array of pointers to the elements.
    pub is_indirect: bool,
}

#[derive(Clone, Copy)]
pub enum Element {
    /// This many bytes, with no pointer or handle among them.
    Plain(usize),
    /// A handle with this `VkObjectType`.
    Handle(i32),
    Of(&'static Structure),
    /// A type from another header.
    Foreign,
}

#[derive(Clone, Copy)]
pub enum Length {
    Fixed(u8),
    /// The member at [`Member::by`] has it, as a `u32`, a `u64` or a `usize`.
    By32,
    By64,
    BySize,
    /// A string.
    Terminated,
    Unknown,
}

const DOUBTFUL: bool = true;

/// Of a number for 64-bit targets, one for 32-bit targets, and one for those of them that align
/// a `u64` to four bytes: the one that holds here.
const fn pick(numbers: [usize; 3]) -> usize {
    match (size_of::<usize>(), align_of::<u64>()) {
        (8, _) => numbers[0],
        (_, 8) => numbers[1],
        _ => numbers[2],
    }
}

const fn array(element: Element, length: Length) -> Array {
    Array { element, length, is_indirect: false }
}

const fn pointers(element: Element, length: Length) -> Array {
    Array { element, length, is_indirect: true }
}

impl Structure {
    const fn new(name: &'static str, size: usize, members: &'static [Member]) -> Self {
        let mut rest = members;
        while let [Member { kind: Inline(Handle(_)), .. }, others @ ..] = rest {
            rest = others;
        }
        Self { name, size, members, has_pointers: !rest.is_empty() }
    }
}

impl Array {
    const fn named(self, pointer: Pointer) -> Kind {
        Kind::Pointer(pointer, self)
    }
}

macro_rules! define_structures {
    ($($name:ident $(= $tag:literal)? [$($size:literal)+] {$(
        $field:ident [$($offset:literal)+] $(by $by:ident [$($by_offset:literal)+])?
        $(as $pointer:ident)? = $kind:expr $(, $doubt:ident)?;
    )*})+) => {
        /// Every member that is a pointer, by its names in C.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Pointer { $($($($pointer,)?)*)+ }

        #[allow(non_upper_case_globals, dead_code)]
        pub mod described {
            use super::*;

            $(pub static $name: Structure = Structure::new(
                stringify!($name),
                pick([$($size),+]),
                &[$(Member {
                    offset: pick([$($offset),+]) as u16,
                    by: [$(pick([$($by_offset),+]) as u16,)? 0][0],
                    kind: $kind$(.named(Pointer::$pointer))?,
                    is_doubtful: [$($doubt,)? false][0],
                }),*],
            );)+
        }

        /// `None` for a structure that is in no pipeline's create info and in no command.
        pub fn structure(ty: vk::StructureType) -> Option<&'static Structure> {
            define_structures!(@match ty $([$($tag)?] $name)+)
        }
    };
    (@match $ty:ident $([$($tag:literal)?] $name:ident)+) => {
        match $ty.as_raw() {
            $($($tag => Some(&described::$name),)?)+
            _ => None,
        }
    };
}
structures!(define_structures);

macro_rules! define_sizes {
    ($($name:ident = $tag:literal [$($size:literal)+])+) => {
        /// `None` for a structure that is newer than the tables, or holds a type from another header.
        pub fn size_of_structure(ty: vk::StructureType) -> Option<usize> {
            match ty.as_raw() {
                $($tag => Some(const { pick([$($size),+]) }),)+
                _ => structure(ty).map(|structure| structure.size),
            }
        }
    };
}
other_structures!(define_sizes);
