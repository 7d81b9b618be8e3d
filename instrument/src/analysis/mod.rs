//! What a module declares and does. The checks are built on this. Nothing here changes a module.

mod access;
mod call_graph;
mod chain;
mod conditions;
mod constants;
mod context;
mod counters;
mod describe;
mod entry_point;
mod flow;
mod footprint;
mod handles;
mod heap;
mod image_use;
mod interface;
mod interval;
mod joins;
mod layout;
mod locals;
mod loops;
mod lvalue;
mod narrow;
mod newer;
mod parts;
mod path;
mod post_dominators;
mod ranges;
mod reflection;
mod resource;
mod shape;
mod trace;
mod uniformity;
mod usage;
mod uses;

pub use self::{
    access::*, call_graph::*, constants::*, context::*, describe::*, entry_point::*, image_use::*,
    interface::*, layout::*, lvalue::*, path::*, reflection::*, resource::*, shape::*, trace::*,
    usage::*,
};
pub(crate) use self::{
    chain::*, conditions::*, counters::*, flow::*, footprint::*, handles::*, heap::*, interval::*,
    joins::*, locals::*, loops::*, narrow::*, newer::*, parts::*, post_dominators::*, ranges::*,
    uniformity::*, uses::*,
};
