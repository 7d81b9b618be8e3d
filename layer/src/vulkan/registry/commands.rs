//! Every command that is recorded into a command buffer, and `vkBeginCommandBuffer`.

use std::ffi::CStr;

use super::{Structure, described};

/// A parameter that is a pointer.
pub type Address = *const u8;

macro_rules! define_commands {
    ($($name:ident [$($alias:literal)+] ($($parameter:ident: $ty:ty),*) $(-> $result:ty)?;)+) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "they are the names of the registry")]
        pub enum Cmd { $($name),+ }

        impl Cmd {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// Those from extensions come first.
            pub fn names(self) -> &'static [&'static CStr] {
                match self { $(Self::$name => &[$($alias),+]),+ }
            }

            /// Describes its structure in [`arguments`].
            #[inline(always)]
            pub fn structure(self) -> &'static Structure {
                match self { $(Self::$name => &described::$name),+ }
            }
        }

        /// The arguments of each, after the command buffer.
        pub mod arguments {
            use super::Address;

            $(#[repr(C)]
            #[derive(Clone, Copy)]
            pub struct $name { $(pub $parameter: $ty),* })+
        }

        $(const _: () = assert!(size_of::<arguments::$name>() == described::$name.size);)+
    };
}
super::commands!(define_commands);
