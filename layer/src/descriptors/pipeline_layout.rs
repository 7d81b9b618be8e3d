//! A pipeline layout, extended with the reserved set and the layer's push constant.
//!
//! The application gets the extended layout itself, so calls that the layer does
//! not know use it too. Both extensions depend only on what Vulkan compares, so
//! layouts that were compatible still are. The Vulkan object lives until no pipeline or command buffer needs it,
//! whenever the application destroys it.
//!
//! The push constant says where a command's record is, and costs nothing to change. A descriptor set for each command
//! costs time, and on lavapipe a memory mapping, so only layouts that use every byte of push constants get one.
//!
//! A stage may have only one range of push constants. So each range is extended to the layer's word, and the
//! application's pushes are given more stages to match.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ash::vk::{
    self, DescriptorSetLayoutCreateFlags as SetFlags, DescriptorType as Type,
    ShaderStageFlags as Stages,
};
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::SET_SLOTS;
use vksan_instrument::Bindings;
use vksan_instrument::model::BufferBinding;

use crate::context::capabilities::Capabilities;
use crate::context::driver::Driver;
use crate::context::kept::KeptObject;
use crate::descriptors::reserved_layouts::ReservedLayouts;
use crate::descriptors::set_layout::{Binding, SetLayout, hash_of};
use crate::ffi::Chain;
use crate::ffi::vk::DESCRIPTOR_TYPE_TENSOR_ARM as DESCRIPTOR_TYPE_TENSOR;

/// The layer's push constant is the last word of this many bytes, or of all if the device has fewer.
const PUSH_SPAN: u32 = 256;

/// Lavapipe 26 adds up the push constants of shader objects and of independent libraries. Its linear
/// rasteriser then copies them to room for 64 floats, and smashes its stack, unless one of those is
/// above 1. The layer's extended ranges would provoke that, so it pushes such a float here.
pub const LINEAR_STOPPER: (u32, [u8; 4]) = (PUSH_SPAN - 12, 2f32.to_ne_bytes());

/// What a pipeline layout or a shader object is created with.
pub struct ExtendedLayoutInfo {
    pub handles: Vec<vk::DescriptorSetLayout>,
    pub ranges: Vec<vk::PushConstantRange>,
    sets: Vec<Option<Arc<SetLayout>>>,
    flags: vk::PipelineLayoutCreateFlags,
    no_room: Option<&'static str>,
    record_push: Option<RecordPush>,
    address_push: Option<RecordPush>,
    stopper_stages: Option<Stages>,
}

/// What is needed to create a layout with independent sets again, with some of the layer's empty sets null.
struct Independent {
    flags: vk::PipelineLayoutCreateFlags,
    handles: Vec<vk::DescriptorSetLayout>,
    _set_layouts: Vec<Arc<KeptObject>>,
    /// The variants made so far, each with a bit for each set that is null in it.
    made: Mutex<Vec<(u32, vk::PipelineLayout)>>,
}

/// How the place of a command's record is pushed.
#[derive(Clone, Copy)]
pub struct RecordPush {
    pub stages: Stages,
    pub offset: u32,
    /// Whether the application's ranges have those bytes too.
    pub is_shared: bool,
}

pub struct PipelineLayout {
    driver: Arc<Driver>,
    pub handle: vk::PipelineLayout,
    /// Only with independent sets.
    independent: Option<Independent>,
    /// The application's sets. A library's may be null.
    pub sets: Vec<Option<Arc<SetLayout>>>,
    /// For each of those, a number that is equal in layouts that are compatible for it.
    pub compatibility: Vec<u64>,
    /// Equal in layouts that are compatible for the reserved set; and the same for push constants.
    pub id: u64,
    pub push_id: u64,
    pub ranges: Vec<vk::PushConstantRange>,
    pub record_push: Option<RecordPush>,
    /// How the address of a record is pushed, under descriptor buffers and heaps.
    pub address_push: Option<RecordPush>,
    /// The stages that a push of [`LINEAR_STOPPER`] names, if the application leaves that word free.
    pub stopper_stages: Option<Stages>,
    /// How many bytes of push constants there are.
    pub push_bytes: u32,
    /// Whether it stands for the missing layout of shaders that use heaps.
    pub is_for_heaps: bool,
    pub has_reserved_set: bool,
    /// Why its own shaders cannot be checked.
    pub no_room: Option<&'static str>,
}

impl ExtendedLayoutInfo {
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
        let types = sets.iter().flatten().flat_map(|set| &set.bindings).map(|binding| binding.ty);
        let (record_push, address_push, stopper_stages) =
            add_record_push(&driver.capabilities, types, &mut ranges);
        Self { handles, ranges, sets, flags, no_room, record_push, address_push, stopper_stages }
    }

    /// Creates the layout. `chain` is the application's.
    pub fn create(
        &self,
        driver: &Arc<Driver>,
        chain: Chain<'_>,
        keep: impl Fn(vk::DescriptorSetLayout) -> Option<Arc<KeptObject>>,
    ) -> Result<PipelineLayout, vk::Result> {
        let info = vk::PipelineLayoutCreateInfo { p_next: chain.head(), ..Default::default() };
        let info =
            info.flags(self.flags).set_layouts(&self.handles).push_constant_ranges(&self.ranges);
        // SAFETY: the set layouts are the call's or are kept. The application's allocator may not outlive its own destroy call.
        let handle = unsafe { driver.vk.create_pipeline_layout(&info, None) }?;
        let is_independent =
            self.flags.contains(vk::PipelineLayoutCreateFlags::INDEPENDENT_SETS_EXT);
        let independent = is_independent.then(|| Independent {
            flags: self.flags,
            handles: self.handles.clone(),
            _set_layouts: self.handles.iter().copied().filter_map(keep).collect(),
            made: Mutex::default(),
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
            independent,
            sets: self.sets.clone(),
            compatibility: compatibility.collect(),
            id,
            push_id,
            ranges: self.ranges.clone(),
            record_push: self.record_push,
            address_push: self.address_push,
            stopper_stages: self.stopper_stages,
            push_bytes: self
                .ranges
                .iter()
                .map(|range| range.offset.saturating_add(range.size))
                .max()
                .unwrap_or(0),
            is_for_heaps: false,
            has_reserved_set: self.handles.len() > self.sets.len(),
            no_room: self.no_room,
        })
    }
}

/// Extends each range to the end of the span, since a stage may have only one,
/// and gives the other stages a range of the last word.
///
/// The word is at one offset in all layouts, so it never lands on the constants of one that has it too.
///
/// Returns how to push the word, an address, and the [`LINEAR_STOPPER`]. On a device with descriptor
/// buffers the address takes the last two words, even if the application has them too.
fn add_record_push(
    capabilities: &Capabilities,
    mut types: impl Iterator<Item = Type>,
    ranges: &mut Vec<vk::PushConstantRange>,
) -> (Option<RecordPush>, Option<RecordPush>, Option<Stages>) {
    let has_address = capabilities.descriptor_buffers.is_some();
    let span = capabilities.limits.max_push_constants_size.clamp(8, PUSH_SPAN);
    let (word, first) = (span - 4, span - if has_address { 8 } else { 4 });
    let used =
        ranges.iter().map(|range| range.offset.saturating_add(range.size)).max().unwrap_or(0);
    // A push must name every range that it overlaps for all its bytes, so this one starts no earlier than any other.
    let last_start = ranges.iter().map(|range| range.offset).max().unwrap_or(0);
    let is_in_the_way = if has_address { last_start > first } else { used > word };
    // A data graph's layout may have no range (VUID-VkDataGraphPipelineCreateInfoARM-layout-09767).
    let may_be_graphs = ranges.is_empty() && types.any(|ty| ty == DESCRIPTOR_TYPE_TENSOR);
    if capabilities.unseen_push_constants
        || capabilities.unsupported.is_some()
        || is_in_the_way
        || may_be_graphs
    {
        return (None, None, None);
    }
    let has_stopper = capabilities.is_lavapipe && span == PUSH_SPAN && used <= LINEAR_STOPPER.0;
    let lowest = if has_stopper { LINEAR_STOPPER.0 } else { first };
    let (end, mut stages) = (span.max(used), Stages::empty());
    for range in ranges.iter_mut() {
        range.size = end - range.offset;
        stages |= range.stage_flags;
    }
    let (others, offset) =
        (capabilities.stages & !stages, if used > first { last_start } else { lowest });
    if !others.is_empty() {
        ranges.push(vk::PushConstantRange { stage_flags: others, offset, size: end - offset });
    }
    let push = |offset| RecordPush { stages: stages | others, offset, is_shared: used > offset };
    (
        (used <= word).then(|| push(word)),
        has_address.then(|| push(first)),
        has_stopper.then_some(stages | others),
    )
}

fn lacks_slot(
    driver: &Driver,
    flags: vk::PipelineLayoutCreateFlags,
    sets: &[Option<Arc<SetLayout>>],
) -> Option<&'static str> {
    let (capabilities, limits) = (&driver.capabilities, &driver.capabilities.limits);
    let advertised = driver
        .debug
        .instance
        .advertised_sets(limits.max_bound_descriptor_sets, capabilities.api_version);
    if capabilities.unsupported.is_some() {
        return capabilities.unsupported;
    }
    if sets.iter().flatten().any(|set| set.flags.contains(SetFlags::DESCRIPTOR_BUFFER_EXT)) {
        return Some("their layout is for descriptor buffers, and their device has none");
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

impl PipelineLayout {
    pub fn for_heaps(driver: &Arc<Driver>) -> Self {
        let model = driver.capabilities.descriptor_heaps.as_ref();
        Self {
            driver: driver.clone(),
            handle: vk::PipelineLayout::null(),
            independent: None,
            stopper_stages: None,
            sets: Vec::new(),
            compatibility: Vec::new(),
            id: 0,
            push_id: 0,
            ranges: Vec::new(),
            record_push: None,
            address_push: model.map(|model| RecordPush {
                stages: Stages::ALL,
                offset: model.address_offset(),
                is_shared: false,
            }),
            push_bytes: model.map_or(0, |model| model.heaps.push_bytes),
            is_for_heaps: true,
            has_reserved_set: false,
            no_room: driver.capabilities.unsupported,
        }
    }

    pub fn has_independent_sets(&self) -> bool {
        self.independent.is_some()
    }

    /// Of `sets`, a bit each, those where it has an empty set of the layer's that could be null instead.
    pub fn filled_among(&self, sets: u32) -> u32 {
        let below = |count: usize| !u32::MAX.unbounded_shl(count as u32);
        let filled = below(self.driver.reserved_set as usize) & !below(self.sets.len());
        if self.has_independent_sets() && self.has_reserved_set { sets & filled } else { 0 }
    }

    /// A bit for each of the application's sets that is not null.
    pub fn real_sets(&self) -> u32 {
        (0..)
            .zip(&self.sets)
            .fold(0, |bits, (number, set)| bits | u32::from(set.is_some()).unbounded_shl(number))
    }

    /// The same layout for a library whose other half may have these `sets`. Of each set, the two must
    /// have one layout or else one must be null, and they may not both be null.
    pub fn leaving(&self, sets: u32) -> Result<vk::PipelineLayout, vk::Result> {
        let nulls = self.filled_among(sets);
        let Some(Independent { flags, handles, made, .. }) =
            self.independent.as_ref().filter(|_| nulls != 0)
        else {
            return Ok(self.handle);
        };
        let mut made = made.lock();
        if let Some(&(_, layout)) = made.iter().find(|&&(known, _)| known == nulls) {
            return Ok(layout);
        }
        let unless_null =
            |(number, &set)| if nulls >> number & 1u32 == 0 { set } else { Default::default() };
        let handles = Vec::from_iter((0..u32::BITS).zip(handles).map(unless_null));
        let info = vk::PipelineLayoutCreateInfo::default().flags(*flags).set_layouts(&handles);
        // SAFETY: its set layouts are kept.
        let layout = unsafe {
            self.driver.vk.create_pipeline_layout(&info.push_constant_ranges(&self.ranges), None)
        }?;
        made.push((nulls, layout));
        Ok(layout)
    }

    /// Whether its shaders can be pushed the address of their record.
    pub fn has_route(&self) -> bool {
        let capabilities = &self.driver.capabilities;
        self.address_push.is_some()
            && capabilities.has_routes()
            && capabilities.unsupported.is_none()
    }

    /// Whether the application may use the bytes of that address too.
    pub fn shares_address(&self) -> bool {
        self.address_push.is_some_and(|push| push.is_shared || self.is_for_heaps)
    }

    pub fn has_descriptor_buffers(&self) -> bool {
        self.sets.iter().flatten().any(|set| set.flags.contains(SetFlags::DESCRIPTOR_BUFFER_EXT))
    }

    /// What each binding has in its descriptor buffer.
    pub fn stored(&self) -> BTreeMap<(u32, u32), BufferBinding> {
        self.numbered().filter_map(|(place, binding)| Some((place, binding.stored?))).collect()
    }

    fn numbered(&self) -> impl Iterator<Item = ((u32, u32), &Binding)> {
        let sets = (0..).zip(&self.sets).filter_map(|(number, set)| Some((number, set.as_ref()?)));
        sets.flat_map(|(number, set)| {
            let clear =
                set.bindings.iter().filter(|binding| !set.repeated.contains(&binding.number));
            clear.map(move |binding| ((number, binding.number), binding))
        })
    }

    /// The stages that a push at `offset` must name, now that ranges overlap (VUID-vkCmdPushConstants-offset-01796).
    pub fn stages_to_push(&self, stages: Stages, offset: u32) -> Stages {
        let overlapping = self.ranges.iter().filter(|range| {
            self.record_push.or(self.address_push).is_some() && range.offset <= offset
        });
        overlapping.fold(stages, |stages, range| stages | range.stage_flags)
    }

    /// The sets and the numbers of the bindings that the host judges.
    pub fn judged_bindings(&self) -> BTreeSet<(u32, u32)> {
        self.numbered().filter(|(_, binding)| binding.is_judged()).map(|(place, _)| place).collect()
    }

    pub fn bindings(&self) -> Bindings {
        let none = vksan_instrument::Binding { first_slot: SET_SLOTS, count: Some(0) };
        let empty = (0..).zip(&self.sets).flat_map(|(number, set)| {
            set.iter().flat_map(|set| &set.empty).map(move |&binding| ((number, binding), none))
        });
        empty.chain(self.numbered().map(|(place, binding)| (place, binding.for_shader()))).collect()
    }
}

impl Drop for PipelineLayout {
    fn drop(&mut self) {
        let others = self.independent.iter_mut().flat_map(|own| own.made.get_mut().drain(..));
        for handle in
            others.map(|(_, layout)| layout).chain((!self.is_for_heaps).then_some(self.handle))
        {
            // SAFETY: every command buffer that is recording with it holds it.
            unsafe { self.driver.vk.destroy_pipeline_layout(handle, None) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_that_a_data_graph_may_use_gets_no_range() {
        let mut capabilities = Capabilities { stages: Stages::COMPUTE, ..Default::default() };
        capabilities.limits.max_push_constants_size = 128;
        for (ty, count) in [(Type::STORAGE_BUFFER, 1), (DESCRIPTOR_TYPE_TENSOR, 0)] {
            let mut ranges = Vec::new();
            let (word, ..) = add_record_push(&capabilities, [ty].into_iter(), &mut ranges);
            assert_eq!((ranges.len(), word.iter().len()), (count, count));
        }
    }
}
