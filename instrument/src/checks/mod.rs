//! The checks, one file each. A check says where it applies, what must hold
//! there, and how its finding reads. It emits no code.

pub mod addresses;
pub mod arithmetic;
pub mod buffers;
pub mod descriptor_use;
pub mod descriptors;
mod fault;
mod footprint;
pub mod mesh;
mod operands;
mod planner;
mod printf;
pub mod races;
pub mod rays;
mod sequels;
mod shared;
mod site;
mod target;
pub mod uninitialised;
pub mod vertices;

pub use fault::{AddressRange, Descriptor, Explanation, Host, Values};
pub(crate) use planner::{Planned, plan};
pub use printf::Print;
pub use shared::SharedTable;
pub use site::{Rule, Site, SiteTable};
