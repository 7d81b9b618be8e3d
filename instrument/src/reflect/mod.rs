//! What a module declares and does. The checks are built on this.

pub(crate) mod access;
mod conditions;
mod constants;
mod describe;
mod entry_point;
pub(crate) mod flow;
mod heap;
pub(crate) mod image_use;
mod interface;
pub(crate) mod interval;
mod layout;
pub(crate) mod locals;
mod mapping;
pub(crate) mod place;
pub(crate) mod ranges;
mod reflection;
mod resource;
mod shape;
pub(crate) mod trace;
mod usage;
pub(crate) mod uses;

pub use access::{Access, AccessKind, Extent};
pub use constants::{Constants, Specialization};
pub use describe::{Attribute, ImageType, Literal, Member, StructLayout, TypeName};
pub use entry_point::{CallGraph, EntryPoint, Stage};
pub use heap::HeapPlace;
pub use image_use::{ImageOperation, ImageUse, Lod};
pub(crate) use interface::UsedInput;
pub use interface::{Interface, PushConstants, StageVariable};
pub use layout::{Elements, Layouts, Placed};
pub use place::Container;
pub use reflection::{EntryPointReflection, Reflection, SpecializationConstant};
pub use resource::{Declared, Resource, ResourceKind};
pub use shape::{Numeric, Shape};
pub use trace::{Context, MAX_CANDIDATES, Offset, Path, Root, Term, Trace};
pub use usage::{Binding, SampledUse, UsedResource};
