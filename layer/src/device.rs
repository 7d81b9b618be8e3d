//! One Vulkan device, and the state of all its objects.
//!
//! Dropping it destroys every Vulkan object that the layer made.

use std::any::Any;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use ash::vk;
use vksan_instrument::Check;
use vksan_report::Finding;

use crate::context::debug_output::ObjectId;
use crate::context::driver::Driver;
use crate::context::kept::KeptObject;
use crate::context::registry::{Pools, Registry};
use crate::context::tables::Tables;
use crate::descriptors::descriptor::Template;
use crate::descriptors::descriptor_indices::DescriptorIndices;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::descriptors::set_layout::SetLayout;
use crate::ffi::hook::Level;
use crate::ffi::{CommandBufferLevel, DeviceLevel, Hooks, Next, panics};
use crate::record::{BindPoint, Objects, Storage};
use crate::resources::address_map::{AddressMap, BatchClock};
use crate::resources::resource::{Detail, LastEpoch};
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::forms::Form;
use crate::shaders::program::Program;
use crate::shaders::shader::Code;
use crate::shaders::shader_binary::ShaderSource;
use crate::submit::{Decoder, Ending, LookReason, Plugin, Queues, Watcher};

/// The properties of a swapchain's images.
pub struct Swapchain {
    pub format: vk::Format,
    pub extent: vk::Extent2D,
    pub layers: u32,
    pub usage: vk::ImageUsageFlags,
    /// Whether the application has bound images of its own to their memory.
    pub has_aliases: AtomicBool,
}

pub struct ShaderObject {
    pub program: Arc<Program>,
    /// `None` if it was made from the driver's own binary.
    pub source: Option<ShaderSource>,
}

/// A range of device addresses.
#[derive(Clone, Copy)]
pub struct DeviceRange {
    pub address: u64,
    pub size: u64,
}

/// What the tokens of generated commands do.
#[derive(Clone, Copy)]
pub struct CommandsLayout {
    pub point: BindPoint,
    pub binds_buffers: bool,
    /// The type of the token that acts, its offset, and the bytes from one sequence to the next.
    pub action: i32,
    pub action_offset: u32,
    pub stride: u32,
    /// If its tokens push data over the address of the record: a copy of the layout without that push, for checked
    /// shaders.
    pub trimmed: Option<u64>,
}

/// What decides how a command buffer can be used.
#[derive(Clone, Copy, Default)]
pub struct CommandPool {
    pub family: u32,
    pub is_protected: bool,
}

pub struct Device {
    pub this: Weak<Self>,
    pub driver: Arc<Driver>,
    /// The hooks of its own calls and its queues', and those of its command buffers.
    pub hooks: Hooks<DeviceLevel>,
    pub command_hooks: Hooks<CommandBufferLevel>,
    pub storage: Arc<Storage>,
    pub addresses: Arc<AddressMap>,
    /// Whether anything searches `addresses`, and the usages that it can ask a buffer there for.
    pub follows_addresses: bool,
    pub asked_usage: vk::BufferUsageFlags,
    pub queues: Queues,
    pub watcher: Watcher,
    pub objects: Objects,
    /// Stands for the layout of pipelines and shaders that use heaps, which have none.
    pub heap_layout: Arc<PipelineLayout>,
    pub set_layouts: Registry<vk::DescriptorSetLayout, Arc<SetLayout>>,
    /// The application's own references to kept objects, until it destroys them.
    pub kept: Registry<ObjectId, Arc<KeptObject>>,
    /// Whether it has ever made a buffer for indices, and one for indirect commands that are checked.
    pub has_index_buffers: AtomicBool,
    pub has_indirect_buffers: AtomicBool,
    pub last_destruction: LastEpoch,
    pub templates: Registry<vk::DescriptorUpdateTemplate, Arc<Template>>,
    pub modules: Registry<vk::ShaderModule, Arc<Code>>,
    pub pipelines: Registry<vk::Pipeline, Arc<Program>>,
    pub command_pool_kinds: Registry<vk::CommandPool, CommandPool>,
    pub shader_objects: Registry<vk::ShaderEXT, ShaderObject>,
    pub commands_layouts: Registry<u64, CommandsLayout>,
    pub execution_sets: Registry<u64, Arc<ExecutionSet>>,
    pub descriptor_pools: Pools<vk::DescriptorPool, vk::DescriptorSet>,
    pub command_pools: Pools<vk::CommandPool, vk::CommandBuffer>,
    pub swapchains: Registry<vk::SwapchainKHR, Arc<Swapchain>>,
    pub swapchain_images: Pools<vk::SwapchainKHR, vk::Image>,
}

impl Level for DeviceLevel {
    type State<'a> = &'a Device;

    fn reborrow<'a>(device: &'a mut &Device) -> &'a Device {
        device
    }

    fn next<'a>(device: &'a &Device) -> (&'a Next, vk::CommandBuffer) {
        (&device.driver.next, vk::CommandBuffer::null())
    }

    fn fail(device: &&Device, failure: Finding) {
        device.driver.debug.fail(failure);
        // Shaders search these whatever their record says, and a missed buffer would read as zeros.
        device.storage.tables.pass_every_address(0);
    }
}

impl Device {
    /// One without hooks or plugins.
    pub fn new(this: &Weak<Self>, driver: Driver) -> Self {
        let (driver, clock) = (Arc::new(driver), Arc::<BatchClock>::default());
        let tables = Tables::new(&driver);
        let addresses = AddressMap::new(&tables, &clock, 0);
        let storage = Storage::new(&driver, &tables, DescriptorIndices::new(&tables, &addresses));
        let sets = storage.descriptor_sets.clone();
        Self {
            this: this.clone(),
            hooks: Hooks::default(),
            command_hooks: Hooks::default(),
            follows_addresses: driver.capabilities.has_routes()
                || (driver.capabilities.buffer_addresses
                    && driver.settings().checks.contains(Check::Addresses)),
            asked_usage: vk::BufferUsageFlags::empty(),
            addresses,
            heap_layout: Arc::new(PipelineLayout::for_heaps(&driver)),
            queues: Queues::new(&storage, &clock),
            watcher: Watcher::default(),
            driver,
            storage,
            objects: Objects { sets, ..Objects::default() },
            set_layouts: Registry::default(),
            kept: Registry::default(),
            has_index_buffers: AtomicBool::new(false),
            has_indirect_buffers: AtomicBool::new(false),
            last_destruction: LastEpoch::default(),
            templates: Registry::default(),
            modules: Registry::default(),
            pipelines: Registry::default(),
            command_pool_kinds: Registry::default(),
            shader_objects: Registry::default(),
            commands_layouts: Registry::default(),
            execution_sets: Registry::default(),
            descriptor_pools: Pools::default(),
            command_pools: Pools::default(),
            swapchains: Registry::default(),
            swapchain_images: Pools::default(),
        }
    }

    pub fn add_plugin(&mut self, plugin: impl Plugin) {
        self.queues.plugins.insert(0, Box::new(plugin));
    }

    /// The state of a plugin, for its own hooks.
    #[inline]
    pub fn plugin<T: Plugin>(&self) -> &T {
        let mut all = self.queues.plugins.iter();
        all.find_map(|own| (&**own as &dyn Any).downcast_ref()).expect("it is added with its hooks")
    }

    /// A buffer that a command names, from `offset` on. `None` if it has no address.
    pub fn device_range(&self, buffer: vk::Buffer, offset: u64) -> Option<DeviceRange> {
        let Detail::Buffer { size, is_readable: true, .. } = self.objects.resources.detail(buffer)
        else {
            return None;
        };
        // SAFETY: it has the usage, and a command may name only a buffer that is bound or sparse.
        let address = unsafe { self.driver.address_of(buffer) }.wrapping_add(offset);
        Some(DeviceRange { address, size: size.checked_sub(offset)? })
    }

    /// The form that a new pipeline or shader object is most likely to be run in.
    pub fn first_form(&self) -> Form {
        if self.has_index_buffers.load(Ordering::Relaxed) { Form::Indexed } else { Form::Lean }
    }

    pub fn shader_program(&self, shader: vk::ShaderEXT) -> Option<Arc<Program>> {
        self.shader_objects.with(shader, |object| object.program.clone())
    }

    /// Comes before a resource is destroyed.
    pub fn destroy_resource(&self, handle: impl Into<ObjectId>) {
        self.poll();
        self.objects.resources.destroy(handle, &self.driver.debug);
    }

    /// The unchecked fallback of `pipeline` if it has one, and otherwise `pipeline`.
    pub fn unchecked_pipeline(&self, pipeline: vk::Pipeline) -> vk::Pipeline {
        self.pipelines
            .with(pipeline, |own| own.object.fallback.unchecked_or(pipeline))
            .unwrap_or(pipeline)
    }

    /// The same for a shader object.
    pub fn unchecked_shader(&self, shader: vk::ShaderEXT) -> vk::ShaderEXT {
        self.shader_objects
            .with(shader, |own| own.program.object.fallback.unchecked_or(shader))
            .unwrap_or(shader)
    }

    pub fn unchecked_shaders(&self, shaders: &[vk::ShaderEXT]) -> Vec<vk::ShaderEXT> {
        shaders.iter().map(|&shader| self.unchecked_shader(shader)).collect()
    }

    pub fn decoder(&self) -> Decoder<'_> {
        Decoder {
            storage: &self.storage,
            objects: &self.objects,
            addresses: &self.addresses,
            outbox: &self.queues.outbox,
            provisional: None,
        }
    }

    /// Delivers the findings of finished work. Comes before anything that they name is destroyed.
    pub fn poll(&self) {
        self.queues.poll(self.decoder());
    }

    /// Delivers what a `call` that returned `result` may have made known.
    /// `waits` is true of calls whose success says that work is done.
    pub fn observe(&self, call: &str, result: vk::Result, waits: bool) -> vk::Result {
        let look = |reason| {
            // Batches that are done need no second look.
            self.poll();
            self.queues.look(self.decoder(), reason);
            self.poll();
        };
        match result {
            vk::Result::ERROR_DEVICE_LOST => self.queues.lose(self.decoder(), call),
            vk::Result::SUCCESS if waits => self.queues.catch_up(self.decoder()),
            vk::Result::EVENT_SET => look(LookReason::EventSet),
            vk::Result::TIMEOUT => look(LookReason::TimedOut),
            vk::Result::NOT_READY => look(LookReason::NotReady),
            _ => self.poll(),
        }
        result
    }

    /// Delivers all that is left, and ends the watcher, whose code may be unloaded next.
    pub fn finish(&self, ending: Ending) {
        self.queues.drain(self.decoder(), ending);
        self.watcher.stop();
    }

    /// Under `vksan run`, has pending work looked at even if the application makes no call.
    pub fn watch(self: &Arc<Self>) {
        if self.driver.debug.instance.reporter.has_journal() {
            let device = self.clone();
            self.watcher.start(move || {
                device.decoder().guard(|| {
                    panics::inject("watcher", false);
                    device.queues.look(device.decoder(), LookReason::Round)
                })
            });
        }
    }
}
