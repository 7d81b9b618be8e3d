//! The list of a device's live objects, which are destroyed with it, newest first.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use ash::prelude::VkResult;
use ash::vk::{self, Handle, ObjectType};
use ash::{ext, khr};

use crate::{Gpu, raw};

#[derive(Default)]
pub(crate) struct Objects {
    /// Each object with its place in the order of creation.
    live: Mutex<HashMap<(ObjectType, u64), u64>>,
    made: AtomicU64,
}

impl Gpu {
    /// Takes the result of a `vkCreate*` call, and destroys the object with the device.
    #[track_caller]
    pub fn own<H: Handle + Copy>(&self, created: VkResult<H>) -> H {
        let handle = created.unwrap();
        let place = self.objects.made.fetch_add(1, Ordering::Relaxed);
        self.objects.live.lock().unwrap().insert((H::TYPE, handle.as_raw()), place);
        handle
    }

    /// Destroys an owned object now.
    #[track_caller]
    pub fn destroy<H: Handle>(&self, handle: H) {
        let raw = handle.as_raw();
        self.objects.live.lock().unwrap().remove(&(H::TYPE, raw)).expect("not a live object");
        self.destroy_raw(H::TYPE, raw);
    }

    pub(crate) fn destroy_all(&self) {
        let mut live: Vec<_> = self.objects.live.lock().unwrap().drain().collect();
        live.sort_by_key(|&(_, place)| std::cmp::Reverse(place));
        for ((kind, raw), _) in live {
            self.destroy_raw(kind, raw);
        }
    }

    fn destroy_raw(&self, kind: ObjectType, raw: u64) {
        macro_rules! by_kind {
            ($($kind:ident => $api:expr, $destroy:ident;)*) => {
                match kind {
                    $(ObjectType::$kind => raw!($api.$destroy(Handle::from_raw(raw), None)),)*
                    _ => panic!("the kit cannot destroy a {kind:?}"),
                }
            };
        }
        by_kind! {
            BUFFER => self, destroy_buffer;
            BUFFER_VIEW => self, destroy_buffer_view;
            COMMAND_POOL => self, destroy_command_pool;
            DESCRIPTOR_POOL => self, destroy_descriptor_pool;
            DESCRIPTOR_SET_LAYOUT => self, destroy_descriptor_set_layout;
            DESCRIPTOR_UPDATE_TEMPLATE => self, destroy_descriptor_update_template;
            DEVICE_MEMORY => self, free_memory;
            EVENT => self, destroy_event;
            FENCE => self, destroy_fence;
            FRAMEBUFFER => self, destroy_framebuffer;
            IMAGE => self, destroy_image;
            IMAGE_VIEW => self, destroy_image_view;
            PIPELINE => self, destroy_pipeline;
            PIPELINE_CACHE => self, destroy_pipeline_cache;
            PIPELINE_LAYOUT => self, destroy_pipeline_layout;
            QUERY_POOL => self, destroy_query_pool;
            RENDER_PASS => self, destroy_render_pass;
            SAMPLER => self, destroy_sampler;
            SAMPLER_YCBCR_CONVERSION => self, destroy_sampler_ycbcr_conversion;
            SEMAPHORE => self, destroy_semaphore;
            SHADER_MODULE => self, destroy_shader_module;
            ACCELERATION_STRUCTURE_KHR =>
                self.load(khr::acceleration_structure::Device::new), destroy_acceleration_structure;
            DEFERRED_OPERATION_KHR =>
                self.load(khr::deferred_host_operations::Device::new), destroy_deferred_operation;
            SHADER_EXT => self.load(ext::shader_object::Device::new), destroy_shader;
        }
    }

    /// The first type of memory that fits and has `properties`.
    pub fn memory_type(
        &self,
        needs: vk::MemoryRequirements,
        properties: vk::MemoryPropertyFlags,
    ) -> Option<u32> {
        let fits = |&index: &u32| {
            needs.memory_type_bits >> index & 1 == 1
                && self.memory.memory_types[index as usize].property_flags.contains(properties)
        };
        (0..self.memory.memory_type_count).find(fits)
    }

    /// Allocates memory of that type.
    pub fn allocate(
        &self,
        needs: vk::MemoryRequirements,
        properties: vk::MemoryPropertyFlags,
    ) -> vk::DeviceMemory {
        let index = self.memory_type(needs, properties).expect("no such memory");
        let mut info =
            vk::MemoryAllocateInfo::default().allocation_size(needs.size).memory_type_index(index);
        let mut flags =
            vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        if self.features.contains(&crate::feature::DEVICE_ADDRESS) {
            info = info.push_next(&mut flags);
        }
        self.own(raw!(self.allocate_memory(&info, None)))
    }
}
