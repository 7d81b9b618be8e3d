//! The resources and commands that several kinds of work share.

pub mod counters;
pub mod effects;
pub mod grid;
pub mod heap;
pub mod lists;
pub mod materials;
pub mod numbers;
pub mod objects;
pub mod textures;
