//! What a module declares and does. The checks are built on this.

pub(crate) mod access;
mod constants;
mod entry_point;
mod layout;
mod resource;
pub(crate) mod trace;

pub use access::{Access, AccessKind, Extent};
pub use constants::{Constants, Specialization};
pub use entry_point::{CallGraph, EntryPoint, Stage};
pub use layout::{Elements, Layouts, Placed};
pub use resource::{Declared, Resource, ResourceKind};
pub use trace::{Context, Offset, Path, Root, Term, Trace};
