//! The application's buffers, images and acceleration structures: their lives, addresses, layouts and contents.

pub mod address_grid;
pub mod address_map;
pub mod baseline;
mod dependents;
pub mod format;
pub mod image_layout;
pub mod render_pass;
pub mod resource;
pub mod structure;
pub mod written;
