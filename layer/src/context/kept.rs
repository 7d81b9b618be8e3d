//! Objects that may outlive the application's call to destroy them, because another form of a
//! pipeline or a shader object may still have to be made from them.

use std::sync::{Arc, OnceLock};

use ash::vk::{Handle, ObjectType};

use crate::context::debug_output::ObjectId;
use crate::context::driver::Driver;

/// A pipeline, a shader object, a render pass, a descriptor set layout, a sampler or its conversion.
/// It goes when this is dropped.
pub struct KeptObject {
    driver: Arc<Driver>,
    pub id: ObjectId,
    /// Of a sampler, which a driver may follow to it.
    pub conversion: OnceLock<Arc<KeptObject>>,
}

impl KeptObject {
    /// # Safety
    /// `handle` was created without allocation callbacks, which need not last so long, and nothing else destroys it.
    pub unsafe fn new(driver: &Arc<Driver>, handle: impl Into<ObjectId>) -> Arc<Self> {
        Arc::new(Self { driver: driver.clone(), id: handle.into(), conversion: OnceLock::new() })
    }
}

impl Drop for KeptObject {
    fn drop(&mut self) {
        let (Driver { next, handle: device, .. }, ObjectId(ty, raw)) = (&*self.driver, self.id);
        let allocator = std::ptr::null();
        // SAFETY: whatever uses it holds this.
        unsafe {
            match ty {
                ObjectType::PIPELINE => {
                    next.destroy_pipeline(*device, Handle::from_raw(raw), allocator)
                }
                ObjectType::SHADER_EXT => {
                    next.destroy_shader_ext(*device, Handle::from_raw(raw), allocator)
                }
                ObjectType::RENDER_PASS => {
                    next.destroy_render_pass(*device, Handle::from_raw(raw), allocator)
                }
                ObjectType::SAMPLER => {
                    next.destroy_sampler(*device, Handle::from_raw(raw), allocator)
                }
                ObjectType::SAMPLER_YCBCR_CONVERSION => {
                    next.destroy_sampler_ycbcr_conversion(*device, Handle::from_raw(raw), allocator)
                }
                _ => next.destroy_descriptor_set_layout(*device, Handle::from_raw(raw), allocator),
            }
        }
    }
}
