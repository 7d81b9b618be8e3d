//! Descriptor set layouts, sets, and what is written into them.

use std::sync::Arc;

use ash::vk::{self, DescriptorBindingFlags as Flags, DescriptorType as Type};

use crate::{Gpu, raw};

/// One binding of a set layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub number: u32,
    pub kind: Type,
    pub count: u32,
    pub flags: Flags,
    pub stages: vk::ShaderStageFlags,
    /// The immutable sampler of every element, or null.
    pub sampler: vk::Sampler,
}

pub fn storage(number: u32) -> Binding {
    Binding::new(number, Type::STORAGE_BUFFER)
}

pub fn uniform(number: u32) -> Binding {
    Binding::new(number, Type::UNIFORM_BUFFER)
}

pub fn texture(number: u32) -> Binding {
    Binding::new(number, Type::COMBINED_IMAGE_SAMPLER)
}

impl Binding {
    /// One descriptor, for all stages.
    pub fn new(number: u32, kind: Type) -> Self {
        let (stages, sampler) = (vk::ShaderStageFlags::ALL, vk::Sampler::null());
        Self { number, kind, count: 1, flags: Flags::empty(), stages, sampler }
    }

    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    pub fn partially_bound(self) -> Self {
        Self { flags: self.flags | Flags::PARTIALLY_BOUND, ..self }
    }

    /// Partially bound, and open to updates after binding and while pending.
    pub fn bindless(self) -> Self {
        let late = Flags::UPDATE_AFTER_BIND | Flags::UPDATE_UNUSED_WHILE_PENDING;
        Self { flags: self.flags | late, ..self }.partially_bound()
    }

    pub fn variable_count(self) -> Self {
        Self { flags: self.flags | Flags::VARIABLE_DESCRIPTOR_COUNT, ..self }
    }

    pub fn immutable(self, sampler: vk::Sampler) -> Self {
        Self { sampler, ..self }
    }
}

/// What one descriptor refers to.
#[derive(Clone, Copy, Debug)]
pub enum Descriptor {
    Buffer(vk::DescriptorBufferInfo),
    Image(vk::DescriptorImageInfo),
    Texels(vk::BufferView),
}

impl Descriptor {
    pub fn sampler(sampler: vk::Sampler) -> Self {
        Self::Image(vk::DescriptorImageInfo { sampler, ..Default::default() })
    }

    /// Completes `write` with `descriptors`, which are of one variant, and lends it to `consume`.
    pub fn with_write<R>(
        write: vk::WriteDescriptorSet,
        descriptors: &[Descriptor],
        consume: impl FnOnce(vk::WriteDescriptorSet) -> R,
    ) -> R {
        let (mut buffers, mut images, mut views) = (vec![], vec![], vec![]);
        for descriptor in descriptors {
            match *descriptor {
                Self::Buffer(info) => buffers.push(info),
                Self::Image(info) => images.push(info),
                Self::Texels(view) => views.push(view),
            }
        }
        // The two empty arrays are dangling pointers, which Vulkan says must be ignored.
        let write = write.buffer_info(&buffers).image_info(&images).texel_buffer_view(&views);
        consume(write.descriptor_count(descriptors.len() as u32))
    }
}

#[derive(Clone, Debug)]
pub struct SetLayout {
    pub handle: vk::DescriptorSetLayout,
    pub bindings: Arc<[Binding]>,
}

impl SetLayout {
    /// The start of a write at an element of a binding.
    pub fn write_at(&self, binding: u32, element: u32) -> vk::WriteDescriptorSet<'static> {
        let kind =
            self.bindings.iter().find(|b| b.number == binding).expect("no such binding").kind;
        let write = vk::WriteDescriptorSet::default().descriptor_type(kind);
        write.dst_binding(binding).dst_array_element(element)
    }
}

#[derive(Clone, Debug)]
pub struct Set {
    pub handle: vk::DescriptorSet,
    pub pool: vk::DescriptorPool,
    pub layout: SetLayout,
}

fn updates_after_bind(bindings: &[Binding]) -> bool {
    bindings.iter().any(|binding| binding.flags.contains(Flags::UPDATE_AFTER_BIND))
}

impl Gpu {
    pub fn set_layout(&self, bindings: &[Binding]) -> SetLayout {
        self.set_layout_with(Default::default(), bindings)
    }

    pub fn push_set_layout(&self, bindings: &[Binding]) -> SetLayout {
        self.set_layout_with(vk::DescriptorSetLayoutCreateFlags::PUSH_DESCRIPTOR_KHR, bindings)
    }

    /// Mutable bindings can hold storage buffers and sampled images.
    pub fn set_layout_with(
        &self,
        mut flags: vk::DescriptorSetLayoutCreateFlags,
        bindings: &[Binding],
    ) -> SetLayout {
        let samplers = |b: &Binding| {
            (b.sampler != Default::default()).then(|| vec![b.sampler; b.count as usize])
        };
        let samplers: Vec<_> = bindings.iter().map(samplers).collect();
        let described = bindings.iter().zip(&samplers).map(|(binding, samplers)| {
            let described = vk::DescriptorSetLayoutBinding::default()
                .binding(binding.number)
                .descriptor_type(binding.kind)
                .descriptor_count(binding.count)
                .stage_flags(binding.stages);
            samplers.as_ref().map_or(described, |samplers| described.immutable_samplers(samplers))
        });
        let described: Vec<_> = described.collect();
        if updates_after_bind(bindings) {
            flags |= vk::DescriptorSetLayoutCreateFlags::UPDATE_AFTER_BIND_POOL;
        }
        let mut info =
            vk::DescriptorSetLayoutCreateInfo::default().flags(flags).bindings(&described);

        let each: Vec<_> = bindings.iter().map(|binding| binding.flags).collect();
        let mut extra =
            vk::DescriptorSetLayoutBindingFlagsCreateInfo::default().binding_flags(&each);
        if each.iter().any(|flags| !flags.is_empty()) {
            info = info.push_next(&mut extra);
        }
        let list = |binding: &Binding| {
            vk::MutableDescriptorTypeListEXT::default().descriptor_types(match binding.kind {
                Type::MUTABLE_EXT => &[Type::STORAGE_BUFFER, Type::SAMPLED_IMAGE],
                _ => &[],
            })
        };
        let lists: Vec<_> = bindings.iter().map(list).collect();
        let mut mutable =
            vk::MutableDescriptorTypeCreateInfoEXT::default().mutable_descriptor_type_lists(&lists);
        if lists.iter().any(|list| list.descriptor_type_count > 0) {
            info = info.push_next(&mut mutable);
        }
        let handle = self.own(raw!(self.create_descriptor_set_layout(&info, None)));
        SetLayout { handle, bindings: bindings.into() }
    }

    /// A pool for `count` sets of `layout`, which can be freed one by one.
    pub fn pool(&self, layout: &SetLayout, count: u32) -> vk::DescriptorPool {
        // A YCbCr image may take a descriptor for each of three planes.
        let planes = |b: &Binding| if b.sampler == Default::default() { 1 } else { 3 };
        let sizes = layout.bindings.iter().filter(|binding| binding.count > 0).map(|binding| {
            let descriptor_count = binding.count * planes(binding) * count;
            vk::DescriptorPoolSize { ty: binding.kind, descriptor_count }
        });
        let sizes: Vec<_> = sizes.collect();
        let mut flags = vk::DescriptorPoolCreateFlags::FREE_DESCRIPTOR_SET;
        if updates_after_bind(&layout.bindings) {
            flags |= vk::DescriptorPoolCreateFlags::UPDATE_AFTER_BIND;
        }
        let mut info =
            vk::DescriptorPoolCreateInfo::default().flags(flags).max_sets(count).pool_sizes(&sizes);
        let blocks = sizes.iter().filter(|size| size.ty == Type::INLINE_UNIFORM_BLOCK).count();
        let mut inline = vk::DescriptorPoolInlineUniformBlockCreateInfo::default()
            .max_inline_uniform_block_bindings(blocks as u32 * count);
        if blocks > 0 {
            info = info.push_next(&mut inline);
        }
        self.own(raw!(self.create_descriptor_pool(&info, None)))
    }

    /// An unwritten set. `variable_count` is for a layout whose last binding has one.
    pub fn set_in(
        &self,
        pool: vk::DescriptorPool,
        layout: &SetLayout,
        variable_count: Option<u32>,
    ) -> Set {
        let layouts = [layout.handle];
        let mut info =
            vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts);
        let mut counts = vk::DescriptorSetVariableDescriptorCountAllocateInfo::default()
            .descriptor_counts(variable_count.as_slice());
        if variable_count.is_some() {
            info = info.push_next(&mut counts);
        }
        let handle = raw!(self.allocate_descriptor_sets(&info)).unwrap()[0];
        Set { handle, pool, layout: layout.clone() }
    }

    /// A set in a pool of its own. `descriptors` fill the bindings in order, as far as they go.
    pub fn set(&self, layout: &SetLayout, descriptors: &[Descriptor]) -> Set {
        let variable =
            layout.bindings.iter().find(|b| b.flags.contains(Flags::VARIABLE_DESCRIPTOR_COUNT));
        let set = self.set_in(self.pool(layout, 1), layout, variable.map(|binding| binding.count));
        self.fill(&set, descriptors);
        set
    }

    /// Writes `descriptors` to the set's bindings in order, as far as they go.
    pub fn fill(&self, set: &Set, mut descriptors: &[Descriptor]) {
        for binding in set.layout.bindings.iter() {
            let (these, rest) = descriptors.split_at(descriptors.len().min(binding.count as usize));
            if !these.is_empty() {
                self.write(set, binding.number, 0, these);
            }
            descriptors = rest;
        }
        assert!(descriptors.is_empty(), "more descriptors than the set holds");
    }

    /// Writes `descriptors` from an element of a binding on.
    pub fn write(&self, set: &Set, binding: u32, element: u32, descriptors: &[Descriptor]) {
        let write = set.layout.write_at(binding, element).dst_set(set.handle);
        Descriptor::with_write(write, descriptors, |write| {
            raw!(self.update_descriptor_sets(&[write], &[]))
        });
    }
}
