//! Whether each image is in the layout that its descriptors say, at each command.
//!
//! A descriptor makes a *claim*: these subresources are in this layout. Most claims
//! are always true, and their slots say so. One whose truth changes while work is
//! pending gets a *class*, and each command is given a row of bits that says
//! which classes are true then. So nothing is done for each element of an array.
//!
//! Times count transitions, in the order that they were submitted.

mod classes;
mod matching;
mod subresources;
mod tracked;

pub use classes::{Class, Classes, Flip, Row};
pub use matching::UNKNOWN_LAYOUT;
pub use subresources::Subresources;
pub use tracked::{Move, TrackedImage};
