//! The rules of `descriptors`.

use serde::Serialize;

/// The rules of `descriptors`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub enum Rule {
    /// The index is below the count.
    Index {
        /// Whether the shader's index has a sign.
        is_signed: bool,
    },
    /// The descriptor was written, and its resource lives.
    Valid,
    /// A block that a heap mapping gives an address is aligned. A fault's third value is the remainder.
    Aligned {
        /// The device's limit.
        alignment: u32,
    },
    /// Data in a heap is outside its reserved range. A fault's last values are its offset and its size.
    Unreserved,
}
