//! The Vulkan that the demo needs: one compute queue, and named objects that live as long as it.

use std::ffi::{CStr, CString};
use std::io::Cursor;
use std::ops::Deref;

use anyhow::{Context, Result};
use ash::ext::debug_utils;
use ash::vk;
use vksan_manifest::LAYER_NAME;

use crate::vulkan::Instance;

/// A device with debug names and labels.
pub struct Device {
    device: ash::Device,
    debug: debug_utils::Device,
}

impl Device {
    /// Puts a debug label around what `record` records.
    ///
    /// # Safety
    /// `commands` is this device's, and is recording.
    pub unsafe fn labelled(&self, commands: vk::CommandBuffer, name: &CStr, record: impl FnOnce()) {
        let label = vk::DebugUtilsLabelEXT::default().label_name(name);
        // SAFETY: the caller's promise.
        unsafe {
            self.debug.cmd_begin_debug_utils_label(commands, &label);
            record();
            self.debug.cmd_end_debug_utils_label(commands);
        }
    }
}

impl Deref for Device {
    type Target = ash::Device;

    fn deref(&self) -> &ash::Device {
        &self.device
    }
}

type Destructor = Box<dyn FnOnce(&ash::Device)>;

pub struct Gpu {
    device: Device,
    family: u32,
    destructors: Vec<Destructor>,
    _instance: Instance,
}

impl Gpu {
    /// Opens the first device. It asks for the layer by name, so the bugs never run without it.
    pub fn open() -> Result<Self> {
        let instance = Instance::new(&[&CString::new(LAYER_NAME)?], &[debug_utils::NAME])?;
        let physical = instance.devices()?[0];
        // SAFETY: `physical` is the instance's.
        let families = unsafe { instance.get_physical_device_queue_family_properties(physical) };
        let family = families.iter().position(|f| f.queue_flags.contains(vk::QueueFlags::COMPUTE));
        let family = family.context("the device has no compute queue")? as u32;

        let queue = vk::DeviceQueueCreateInfo::default().queue_family_index(family);
        let queues = [queue.queue_priorities(&[1.0])];
        let features = vk::PhysicalDeviceFeatures::default()
            .shader_storage_buffer_array_dynamic_indexing(true);
        let info =
            vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_features(&features);
        // SAFETY: `info` points only at the locals above.
        let device = unsafe { instance.create_device(physical, &info, None) }
            .context("cannot open the device")?;
        let device = Device { debug: debug_utils::Device::new(&instance, &device), device };
        Ok(Self { device, family, destructors: Vec::new(), _instance: instance })
    }

    /// Destroys `object` before everything that was made earlier.
    fn own<T: Copy + 'static>(
        &mut self,
        object: T,
        destroy: unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks>),
    ) -> T {
        // SAFETY: this runs once, in `drop`, when the device is idle.
        self.destructors.push(Box::new(move |device| unsafe { destroy(device, object, None) }));
        object
    }

    fn name<T: vk::Handle + Copy>(&self, object: T, name: &str) -> Result<T> {
        let name = CString::new(name)?;
        let info = vk::DebugUtilsObjectNameInfoEXT::default().object_handle(object);
        // SAFETY: every caller has just made `object` from this device.
        unsafe { self.device.debug.set_debug_utils_object_name(&info.object_name(&name)) }?;
        Ok(object)
    }

    pub fn buffer(&mut self, name: &str, size: u32) -> Result<vk::Buffer> {
        let info = vk::BufferCreateInfo::default()
            .size(size.into())
            .usage(vk::BufferUsageFlags::STORAGE_BUFFER);
        // SAFETY: the memory is as large as the buffer needs, and of a type that it allows.
        unsafe {
            let buffer =
                self.own(self.device.create_buffer(&info, None)?, ash::Device::destroy_buffer);
            let needs = self.device.get_buffer_memory_requirements(buffer);
            let info = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(needs.memory_type_bits.trailing_zeros());
            let memory =
                self.own(self.device.allocate_memory(&info, None)?, ash::Device::free_memory);
            self.device.bind_buffer_memory(buffer, memory, 0)?;
            self.name(buffer, name)
        }
    }

    /// A set with these storage buffers at each binding, and a layout of it and one pushed word.
    pub fn descriptor_set(
        &mut self,
        name: &str,
        buffers: &[&[vk::Buffer]],
    ) -> Result<(vk::DescriptorSet, vk::PipelineLayout)> {
        let (kind, stage) = (vk::DescriptorType::STORAGE_BUFFER, vk::ShaderStageFlags::COMPUTE);
        let bindings = (0..).zip(buffers).map(|(binding, buffers)| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(binding)
                .descriptor_type(kind)
                .descriptor_count(buffers.len() as u32)
                .stage_flags(stage)
        });
        let bindings: Vec<_> = bindings.collect();
        let whole = |&buffer| vk::DescriptorBufferInfo { buffer, offset: 0, range: vk::WHOLE_SIZE };
        let ranges: Vec<_> = buffers.concat().iter().map(whole).collect();
        let sizes = [vk::DescriptorPoolSize { ty: kind, descriptor_count: ranges.len() as u32 }];
        let pushed = [vk::PushConstantRange { stage_flags: stage, offset: 0, size: 4 }];

        // SAFETY: each structure points at locals, and the one write fills the bindings exactly.
        unsafe {
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            let set_layout = self.device.create_descriptor_set_layout(&info, None)?;
            let set_layouts = [self.own(set_layout, ash::Device::destroy_descriptor_set_layout)];
            let info = vk::PipelineLayoutCreateInfo::default()
                .set_layouts(&set_layouts)
                .push_constant_ranges(&pushed);
            let layout = self.device.create_pipeline_layout(&info, None)?;
            self.own(layout, ash::Device::destroy_pipeline_layout);

            let info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
            let pool = self.device.create_descriptor_pool(&info, None)?;
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(self.own(pool, ash::Device::destroy_descriptor_pool))
                .set_layouts(&set_layouts);
            let set = self.device.allocate_descriptor_sets(&info)?[0];
            let write = vk::WriteDescriptorSet::default().dst_set(set).descriptor_type(kind);
            self.device.update_descriptor_sets(&[write.buffer_info(&ranges)], &[]);
            Ok((self.name(set, name)?, layout))
        }
    }

    pub fn pipeline(
        &mut self,
        name: &str,
        spirv: &[u8],
        layout: vk::PipelineLayout,
    ) -> Result<vk::Pipeline> {
        let words = ash::util::read_spv(&mut Cursor::new(spirv))?;
        // SAFETY: the code is a valid compute shader that fits the layout.
        unsafe {
            let info = vk::ShaderModuleCreateInfo::default().code(&words);
            let module = self.device.create_shader_module(&info, None)?;
            self.own(module, ash::Device::destroy_shader_module);
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(vk::ShaderStageFlags::COMPUTE)
                .module(self.name(module, name)?)
                .name(c"main");
            let infos = [vk::ComputePipelineCreateInfo::default().stage(stage).layout(layout)];
            let made =
                self.device.create_compute_pipelines(vk::PipelineCache::null(), &infos, None);
            let pipeline = self.own(made.map_err(|(_, e)| e)?[0], ash::Device::destroy_pipeline);
            self.name(pipeline, name)
        }
    }

    pub fn record(
        &mut self,
        name: &str,
        record: impl FnOnce(&Device, vk::CommandBuffer),
    ) -> Result<vk::CommandBuffer> {
        // SAFETY: the pool and its one command buffer are used here alone.
        unsafe {
            let info = vk::CommandPoolCreateInfo::default().queue_family_index(self.family);
            let pool = self.device.create_command_pool(&info, None)?;
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(self.own(pool, ash::Device::destroy_command_pool))
                .command_buffer_count(1);
            let commands = self.name(self.device.allocate_command_buffers(&info)?[0], name)?;
            self.device.begin_command_buffer(commands, &vk::CommandBufferBeginInfo::default())?;
            record(&self.device, commands);
            self.device.end_command_buffer(commands)?;
            Ok(commands)
        }
    }

    pub fn submit_and_wait(&mut self, commands: vk::CommandBuffer) -> Result<()> {
        let commands = [commands];
        let batch = vk::SubmitInfo::default().command_buffers(&commands);
        // SAFETY: the command buffer is recorded, and its last submission was waited for.
        unsafe {
            let queue = self.device.get_device_queue(self.family, 0);
            self.device.queue_submit(queue, &[batch], vk::Fence::null())?;
            Ok(self.device.queue_wait_idle(queue)?)
        }
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.destructors.drain(..).rev().for_each(|destroy| destroy(&self.device));
        // SAFETY: every submission was waited for, and every object is gone.
        unsafe { self.device.destroy_device(None) }
    }
}
