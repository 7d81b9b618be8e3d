//! The set layouts that every pipeline layout is extended with.

use std::sync::Arc;

use ash::vk;

use crate::context::driver::Driver;

pub struct ReservedLayouts {
    driver: Arc<Driver>,
    pub reserved: vk::DescriptorSetLayout,
    /// Fills the slots between the application's sets and the reserved one.
    pub empty: vk::DescriptorSetLayout,
}

impl ReservedLayouts {
    pub fn new(driver: &Arc<Driver>) -> Result<Self, vk::Result> {
        let binding = |&number| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(number)
                .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
                .descriptor_count(1)
                .stage_flags(vk::ShaderStageFlags::ALL)
        };
        let create = |bindings: &[_]| {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(bindings);
            // SAFETY: the device is live, and the bindings are valid on any.
            unsafe { driver.vk.create_descriptor_set_layout(&info, None) }
        };
        let mut layouts = Self {
            driver: driver.clone(),
            reserved: Default::default(),
            empty: Default::default(),
        };
        layouts.reserved =
            create(&driver.reserved_bindings().iter().map(binding).collect::<Vec<_>>())?;
        layouts.empty = create(&[])?;
        Ok(layouts)
    }
}

impl Drop for ReservedLayouts {
    fn drop(&mut self) {
        for layout in [self.reserved, self.empty] {
            // SAFETY: it is ours or null, and nothing is made from it any more.
            unsafe { self.driver.vk.destroy_descriptor_set_layout(layout, None) };
        }
    }
}
