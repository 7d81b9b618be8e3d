//! The application's buffers, images and acceleration structures: their lives, addresses and layouts.

pub mod address_grid;
pub mod address_map;
mod dependents;
pub mod format;
pub mod image_layout;
pub mod images;
pub mod render_pass;
pub mod resource;
