//! Command buffers, with chainable words for the common commands.

use std::cell::Cell;
use std::ffi::CString;

use ash::vk::{self, CommandBufferLevel as Level, CommandBufferUsageFlags as Usage};

use crate::buffer::bytes_of;
use crate::{Descriptor, Gpu, Layout, Pipeline, Set, SetLayout, Target, raw};

/// A command buffer in a pool of its own, so that any thread may record it.
pub struct Commands<'g> {
    pub gpu: &'g Gpu,
    pub handle: vk::CommandBuffer,
    pub pool: vk::CommandPool,
    /// What sets and push constants go through.
    through: Cell<(vk::PipelineBindPoint, vk::PipelineLayout)>,
}

impl Gpu {
    /// A command buffer that is not begun.
    pub fn commands(&self, level: Level) -> Commands<'_> {
        let flags = vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER;
        let info = vk::CommandPoolCreateInfo::default().flags(flags);
        let pool = self.own(raw!(self.create_command_pool(&info, None)));
        let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).level(level);
        let handle = raw!(self.allocate_command_buffers(&info.command_buffer_count(1))).unwrap()[0];
        Commands { gpu: self, handle, pool, through: Default::default() }
    }

    /// A primary command buffer of `body`, then a [barrier](Commands::barrier).
    pub fn record<'g>(
        &'g self,
        body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
    ) -> Commands<'g> {
        let commands = self.commands(Level::PRIMARY);
        body(commands.begin(Usage::empty())).barrier().end();
        commands
    }

    /// A secondary command buffer for simultaneous use, in a pass over `target` if there is one.
    pub fn secondary<'g>(
        &'g self,
        target: Option<&Target>,
        body: impl for<'c> FnOnce(&'c Commands<'g>) -> &'c Commands<'g>,
    ) -> Commands<'g> {
        let formats = target.map(|target| target.image.format);
        let mut rendering = vk::CommandBufferInheritanceRenderingInfo::default()
            .color_attachment_formats(formats.as_slice())
            .rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let inherited = vk::CommandBufferInheritanceInfo::default();
        let (inherited, inside) = match target.map(|target| target.pass) {
            None => (inherited, Usage::empty()),
            Some(Some(pass)) => (inherited.render_pass(pass.handle), Usage::RENDER_PASS_CONTINUE),
            Some(None) => (inherited.push_next(&mut rendering), Usage::RENDER_PASS_CONTINUE),
        };
        let info = vk::CommandBufferBeginInfo::default().flags(Usage::SIMULTANEOUS_USE | inside);
        let commands = self.commands(Level::SECONDARY);
        raw!(self.begin_command_buffer(commands.handle, &info.inheritance_info(&inherited)))
            .unwrap();
        body(&commands).end();
        commands
    }
}

impl Commands<'_> {
    /// Begins a primary command buffer, anew if it was recorded before.
    pub fn begin(&self, usage: Usage) -> &Self {
        let info = vk::CommandBufferBeginInfo::default().flags(usage);
        self.raw(|cb| raw!(self.gpu.begin_command_buffer(cb, &info)).unwrap())
    }

    pub fn end(&self) -> &Self {
        self.raw(|cb| raw!(self.gpu.end_command_buffer(cb)).unwrap())
    }

    /// Lets `record` add commands for which there is no word here.
    pub fn raw(&self, record: impl FnOnce(vk::CommandBuffer)) -> &Self {
        record(self.handle);
        self
    }

    /// Records `body` once for each of `items`.
    pub fn each<T>(
        &self,
        items: impl IntoIterator<Item = T>,
        mut body: impl FnMut(&Self, T) -> &Self,
    ) -> &Self {
        items.into_iter().fold(self, &mut body)
    }

    /// Binds a pipeline, and `sets` from slot 0 on.
    pub fn bind(&self, pipeline: &Pipeline, sets: &[&Set]) -> &Self {
        raw!(self.gpu.cmd_bind_pipeline(self.handle, pipeline.bind_point, pipeline.handle));
        self.through(pipeline.bind_point, pipeline.layout);
        if sets.is_empty() { self } else { self.sets(0, sets, &[]) }
    }

    /// Makes later sets and push constants go through `layout`, as binding a pipeline does.
    pub fn through(&self, bind_point: vk::PipelineBindPoint, layout: Layout) -> &Self {
        self.through.set((bind_point, layout.handle));
        self
    }

    /// Binds `sets` from slot `first` on, with dynamic `offsets`.
    pub fn sets(&self, first: u32, sets: &[&Set], offsets: &[u32]) -> &Self {
        let (point, layout) = self.through.get();
        let sets: Vec<_> = sets.iter().map(|set| set.handle).collect();
        self.raw(|cb| {
            raw!(self.gpu.cmd_bind_descriptor_sets(cb, point, layout, first, &sets, offsets))
        })
    }

    /// Pushes `descriptors` to a binding of the set at `slot`, which has `set_layout`.
    pub fn push_descriptors(
        &self,
        slot: u32,
        set_layout: &SetLayout,
        binding: u32,
        descriptors: &[Descriptor],
    ) -> &Self {
        let (point, layout) = self.through.get();
        let api = self.gpu.load(ash::khr::push_descriptor::Device::new);
        Descriptor::with_write(set_layout.write_at(binding, 0), descriptors, |write| {
            self.raw(|cb| raw!(api.cmd_push_descriptor_set(cb, point, layout, slot, &[write])))
        })
    }

    /// Pushes constants from offset 0, for all stages.
    pub fn push(&self, words: &[u32]) -> &Self {
        self.push_at(vk::ShaderStageFlags::ALL, 0, words)
    }

    pub fn push_at(&self, stages: vk::ShaderStageFlags, offset: u32, words: &[u32]) -> &Self {
        let (_, layout) = self.through.get();
        let bytes = bytes_of(words);
        self.raw(|cb| raw!(self.gpu.cmd_push_constants(cb, layout, stages, offset, bytes)))
    }

    pub fn dispatch(&self, groups: u32) -> &Self {
        self.raw(|cb| raw!(self.gpu.cmd_dispatch(cb, groups, 1, 1)))
    }

    pub fn draw(&self, vertices: u32) -> &Self {
        self.raw(|cb| raw!(self.gpu.cmd_draw(cb, vertices, 1, 0, 0)))
    }

    pub fn execute(&self, secondaries: &[&Commands]) -> &Self {
        let handles: Vec<_> = secondaries.iter().map(|secondary| secondary.handle).collect();
        self.raw(|cb| raw!(self.gpu.cmd_execute_commands(cb, &handles)))
    }

    /// Makes all earlier writes visible to all later commands, and to the host.
    pub fn barrier(&self) -> &Self {
        use vk::{AccessFlags as Access, PipelineStageFlags as Stages};
        let memory = [vk::MemoryBarrier::default()
            .src_access_mask(Access::MEMORY_WRITE)
            .dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE | Access::HOST_READ)];
        let (from, to) = (Stages::ALL_COMMANDS, Stages::ALL_COMMANDS | Stages::HOST);
        let flags = Default::default();
        self.raw(|cb| raw!(self.gpu.cmd_pipeline_barrier(cb, from, to, flags, &memory, &[], &[])))
    }

    pub fn begin_label(&self, name: &str) -> &Self {
        let name = CString::new(name).unwrap();
        let label = vk::DebugUtilsLabelEXT::default().label_name(&name);
        self.raw(|cb| raw!(self.gpu.debug_utils.cmd_begin_debug_utils_label(cb, &label)))
    }

    pub fn insert_label(&self, name: &str) -> &Self {
        let name = CString::new(name).unwrap();
        let label = vk::DebugUtilsLabelEXT::default().label_name(&name);
        self.raw(|cb| raw!(self.gpu.debug_utils.cmd_insert_debug_utils_label(cb, &label)))
    }

    /// Records `body` in a labelled region.
    pub fn region(&self, name: &str, body: impl FnOnce(&Self) -> &Self) -> &Self {
        body(self.begin_label(name)).end_label()
    }

    pub fn end_label(&self) -> &Self {
        self.raw(|cb| raw!(self.gpu.debug_utils.cmd_end_debug_utils_label(cb)))
    }
}
