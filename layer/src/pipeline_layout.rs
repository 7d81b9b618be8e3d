//! A pipeline layout, extended with the reserved set and the layer's push constant.
//!
//! The application gets the extended layout itself, so calls that the layer does
//! not know use it too. Both extensions depend only on what Vulkan compares, so
//! layouts that were compatible still are. The Vulkan object lives until no
//! pipeline or command buffer needs it, whenever the application destroys it.

use std::sync::Arc;

use ash::vk::{
    self, DescriptorSetLayoutCreateFlags as SetFlags, DescriptorType as Type,
    ShaderStageFlags as Stages,
};
use vksan_instrument::Bindings;

use crate::driver::{Driver, ReservedLayouts};
use crate::set_layout::{Binding, SetLayout, hash_of};

/// The layer's push constant is the last word of this many bytes, or of all if the device has fewer.
const PUSH_SPAN: u32 = 256;

/// What a pipeline layout or a shader object is created with.
pub struct Extended {
    pub handles: Vec<vk::DescriptorSetLayout>,
    pub ranges: Vec<vk::PushConstantRange>,
    sets: Vec<Option<Arc<SetLayout>>>,
    flags: vk::PipelineLayoutCreateFlags,
    no_room: Option<&'static str>,
    record_push: Option<RecordPush>,
}

/// How the place of a command's record is pushed.
#[derive(Clone, Copy)]
pub struct RecordPush {
    pub stages: Stages,
    pub offset: u32,
}

pub struct PipelineLayout {
    driver: Arc<Driver>,
    pub handle: vk::PipelineLayout,
    /// With independent sets: the same with null sets as filling, for a pre-rasterization library.
    /// The fragment shader's layout may be longer, and have real sets there.
    pub open_ended: Option<vk::PipelineLayout>,
    /// The application's sets. A library's may be null.
    pub sets: Vec<Option<Arc<SetLayout>>>,
    /// For each of those, a number that is equal in layouts that are compatible for it.
    pub compatibility: Vec<u64>,
    /// The same for the reserved set, and for push constants.
    pub id: u64,
    pub push_id: u64,
    pub ranges: Vec<vk::PushConstantRange>,
    pub record_push: Option<RecordPush>,
    pub has_reserved_set: bool,
    /// Why its own shaders cannot be checked.
    pub no_room: Option<&'static str>,
}

impl Extended {
    pub fn new(
        driver: &Driver,
        reserved: Option<&ReservedLayouts>,
        flags: vk::PipelineLayoutCreateFlags,
        sets: Vec<(vk::DescriptorSetLayout, Option<Arc<SetLayout>>)>,
        ranges: &[vk::PushConstantRange],
    ) -> Self {
        let (mut handles, sets): (Vec<_>, Vec<_>) = sets.into_iter().unzip();
        let no_slot = lacks_slot(driver, flags, &sets)
            .or(reserved.is_none().then_some("the device is out of memory"));
        let no_room = no_slot.or_else(|| exceeds_limits(driver, &sets).then_some("their layout leaves no room for vksan's storage buffers within the device's limits"));
        // With independent sets, a library with a smaller layout may be instrumented already, and needs the set here too.
        let has_reserved_set = no_room.is_none()
            || (no_slot.is_none()
                && flags.contains(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT));
        if let Some(reserved) = reserved.filter(|_| has_reserved_set) {
            handles.resize(driver.reserved_set as usize, reserved.empty);
            handles.push(reserved.reserved);
        }
        let mut ranges = ranges.to_vec();
        let record_push = add_record_push(driver, &mut ranges);
        Self { handles, ranges, sets, flags, no_room, record_push }
    }

    /// Creates the layout. `next` is the application's chain.
    ///
    /// # Safety
    /// `next` is null or valid, and the set layouts are live.
    pub unsafe fn create(
        &self,
        driver: &Arc<Driver>,
        next: *const std::ffi::c_void,
    ) -> Result<PipelineLayout, vk::Result> {
        let create = |sets: &[vk::DescriptorSetLayout]| {
            let info = vk::PipelineLayoutCreateInfo { p_next: next, ..Default::default() };
            let info = info.flags(self.flags).set_layouts(sets).push_constant_ranges(&self.ranges);
            let mut handle = vk::PipelineLayout::null();
            // SAFETY: as the caller promises. The application's allocator may not outlive its own destroy call.
            unsafe {
                (driver.next.create_pipeline_layout)(
                    driver.handle,
                    &info,
                    std::ptr::null(),
                    &mut handle,
                )
            }
            .result_with_success(handle)
        };
        let handle = create(&self.handles)?;
        let is_independent =
            self.flags.contains(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT);
        let open_ended = (is_independent && self.handles.len() > self.sets.len()).then(|| {
            let mut sets = self.handles.clone();
            sets[self.sets.len()..driver.reserved_set as usize]
                .fill(vk::DescriptorSetLayout::null());
            create(&sets).ok()
        });

        let mut ranges: Vec<_> =
            self.ranges.iter().map(|range| (range.stage_flags, range.offset, range.size)).collect();
        ranges.sort();
        let push_id = hash_of(ranges);
        let mut id = hash_of((push_id, self.flags));
        let compatibility = self.sets.iter().map(|set| {
            let definition = set.as_ref().map(|set| set.definition);
            id = hash_of((id, definition));
            if is_independent { hash_of((push_id, definition)) } else { id }
        });
        Ok(PipelineLayout {
            driver: driver.clone(),
            handle,
            open_ended: open_ended.flatten(),
            sets: self.sets.clone(),
            compatibility: compatibility.collect(),
            id,
            push_id,
            ranges: self.ranges.clone(),
            record_push: self.record_push,
            has_reserved_set: self.handles.len() > self.sets.len(),
            no_room: self.no_room,
        })
    }
}

/// Stretches each range to the end of the span, since a stage may have only one,
/// and gives the other stages a range of the last word.
///
/// The word is at one offset in all layouts, so it never lands on the constants of one that has it too.
fn add_record_push(driver: &Driver, ranges: &mut Vec<vk::PushConstantRange>) -> Option<RecordPush> {
    let capabilities = &driver.capabilities;
    let end = capabilities.limits.max_push_constants_size.min(PUSH_SPAN);
    let offset = end.checked_sub(4)?;
    let is_in_the_way =
        |range: &vk::PushConstantRange| range.offset.saturating_add(range.size) > offset;
    if capabilities.unseen_push_constants
        || capabilities.unsupported.is_some()
        || ranges.iter().any(is_in_the_way)
    {
        return None;
    }
    let mut stages = Stages::empty();
    for range in ranges.iter_mut() {
        range.size = end - range.offset;
        stages |= range.stage_flags;
    }
    let others = capabilities.stages & !stages;
    if !others.is_empty() {
        ranges.push(vk::PushConstantRange { stage_flags: others, offset, size: 4 });
    }
    Some(RecordPush { stages: stages | others, offset })
}

fn lacks_slot(
    driver: &Driver,
    flags: vk::PipelineLayoutCreateFlags,
    sets: &[Option<Arc<SetLayout>>],
) -> Option<&'static str> {
    let (capabilities, limits) = (&driver.capabilities, &driver.capabilities.limits);
    let advertised = driver.voice.instance.advertised_sets(limits.max_bound_descriptor_sets);
    if capabilities.unsupported.is_some() {
        return capabilities.unsupported;
    }
    if sets.iter().flatten().any(|set| set.flags.contains(SetFlags::DESCRIPTOR_BUFFER_EXT)) {
        return Some(DESCRIPTOR_BUFFERS);
    }
    // A program that binds sets knows that it loses its heaps; one that binds none does not.
    if capabilities.descriptor_heaps && sets.iter().flatten().all(|set| set.bindings.is_empty()) {
        return Some(
            "they have no descriptor sets, and binding vksan's would undo the program's descriptor heaps",
        );
    }
    if sets.len() > driver.reserved_set as usize {
        return Some("their layout takes the descriptor set slot that vksan reserves");
    }
    if flags.contains(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT)
        && advertised > driver.reserved_set
    {
        return Some(
            "a library that they are linked with could take the descriptor set slot that vksan reserves",
        );
    }

    None
}

fn exceeds_limits(driver: &Driver, sets: &[Option<Arc<SetLayout>>]) -> bool {
    let (capabilities, limits) = (&driver.capabilities, &driver.capabilities.limits);
    let fits = |counts_update_after_bind: bool, [in_stage, in_layout, resources]: [u32; 3]| {
        let counted = sets.iter().flatten().filter(|set| {
            counts_update_after_bind || !set.flags.contains(SetFlags::UPDATE_AFTER_BIND_POOL)
        });
        let bindings = counted.flat_map(|set| &set.bindings);
        let has_room = |limit: u32, stages: Stages, is_counted: fn(&Binding) -> bool| {
            let of_kind = bindings
                .clone()
                .filter(|binding| binding.stages.intersects(stages) && is_counted(binding));
            of_kind.map(|binding| u64::from(binding.count)).sum::<u64>()
                + driver.reserved_bindings().len() as u64
                <= limit.into()
        };
        let is_storage = |binding: &Binding| {
            matches!(binding.ty, Type::STORAGE_BUFFER | Type::STORAGE_BUFFER_DYNAMIC)
                || binding.mutable_types.contains(&Type::STORAGE_BUFFER)
        };
        let is_resource = |binding: &Binding| {
            !matches!(
                binding.ty,
                Type::SAMPLER | Type::INLINE_UNIFORM_BLOCK | Type::ACCELERATION_STRUCTURE_KHR
            )
        };
        let mut stages = (0..32)
            .map(|bit| Stages::from_raw(1 << bit))
            .filter(|&stage| capabilities.stages.contains(stage));
        has_room(in_layout, Stages::ALL, is_storage)
            && stages.all(|stage| {
                has_room(in_stage, stage, is_storage) && has_room(resources, stage, is_resource)
            })
    };
    let plain = [
        limits.max_per_stage_descriptor_storage_buffers,
        limits.max_descriptor_set_storage_buffers,
        limits.max_per_stage_resources,
    ];
    !fits(false, plain)
        || capabilities.update_after_bind_limits.is_some_and(|limits| !fits(true, limits))
}

pub const DESCRIPTOR_BUFFERS: &str =
    "they use descriptor buffers or heaps, which vksan does not follow";

impl PipelineLayout {
    /// The stages that a push at `offset` must name, now that ranges overlap (VUID-vkCmdPushConstants-offset-01796).
    pub fn stages_to_push(&self, stages: Stages, offset: u32) -> Stages {
        let overlapping =
            self.ranges.iter().filter(|range| self.record_push.is_some() && range.offset <= offset);
        overlapping.fold(stages, |stages, range| stages | range.stage_flags)
    }

    pub fn bindings(&self) -> Bindings {
        let sets = (0..).zip(&self.sets).filter_map(|(number, set)| Some((number, set.as_ref()?)));
        sets.flat_map(|(number, set)| {
            set.bindings.iter().map(move |binding| ((number, binding.number), binding.for_shader()))
        })
        .collect()
    }
}

impl Drop for PipelineLayout {
    fn drop(&mut self) {
        for handle in std::iter::once(self.handle).chain(self.open_ended) {
            // SAFETY: every command buffer that is recording with it holds it.
            unsafe {
                (self.driver.next.destroy_pipeline_layout)(
                    self.driver.handle,
                    handle,
                    std::ptr::null(),
                )
            };
        }
    }
}
