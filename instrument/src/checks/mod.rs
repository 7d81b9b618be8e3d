//! The checks, one file each. A check says where it applies, what must hold
//! there, and how its finding reads. It emits no code.

pub mod addresses;
pub mod arithmetic;
pub mod buffers;
pub mod descriptor_use;
pub mod descriptors;
mod fault;
pub mod mesh;
mod operands;
mod planner;
mod printf;
pub mod rays;
mod sequels;
mod site;
mod target;

pub use fault::{AddressRange, Descriptor, Explanation, Host, Values};
pub(crate) use planner::{Planned, plan};
pub use printf::Print;
pub use site::{Rule, Site, SiteTable};
