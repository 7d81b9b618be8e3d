//! The checks, one file each. A check says where it applies, what must hold
//! there, and how its finding reads. It emits no code.

pub mod addresses;
pub mod arithmetic;
pub mod arrays;
mod assumed;
pub mod buffers;
mod deferral;
pub mod descriptor_use;
pub mod descriptors;
mod distance;
pub mod exports;
mod fault;
mod floats;
mod footprint;
mod formats;
pub mod loops;
mod matrices;
pub mod members;
pub mod mesh;
pub mod nonuniform;
mod numbering;
mod operands;
mod planner;
mod printf;
pub mod races;
pub mod rays;
pub mod robust;
mod sampling;
mod sequels;
mod shared;
mod site;
mod stored;
mod stored_faults;
mod subscripts;
mod target;
pub mod texels;
mod translator;
pub mod uninitialised;
pub mod vertices;

pub(crate) use planner::{Planned, plan};
pub use printf::Print;
pub use shared::SharedTable;
pub use site::{Rule, Site, SiteTable};
pub use stored::Backing;
pub use subscripts::Indexed;
