//! What pipelines and shader objects have in common: reading a stage, and checking it.

use vksan_instrument::analysis::Specialization;
use vksan_instrument::model::{Descriptors, Heaps, Model};

use crate::context::models::DescriptorSizes;
use crate::descriptors::pipeline_layout::PipelineLayout;
use crate::device::Device;
use crate::ffi::*;
use crate::shaders::mappings::{self, Mapping, MappingInfo};
use crate::shaders::preparation::{self, Prepared, Request};

pub const GENERATED_COMMANDS: &str =
    "they can be bound by the commands of VK_NV_device_generated_commands";
pub const NO_MEMORY: &str = "the device had no memory left for vksan";
pub const REFUSED: &str = "the driver refused their instrumented code";
pub const PROTECTED: &str =
    "they may run in protected command buffers, from which nothing can be reported";
pub const NO_ADDRESS: &str =
    "they use no descriptor sets, and vksan can have no part of their push constants";
pub const WIDE_INDEXING: &str = "they use 64-bit indexing";

/// Whether a `VkValidationFeaturesEXT` asks for this shader to be checked.
pub fn is_marked(chain: Chain<'_>) -> bool {
    use vk::ValidationFeatureEnableEXT as Plugin;
    let mut all = chain
        .find_all::<vk::ValidationFeaturesEXT>()
        .flat_map(|own| own.enabled_validation_features());
    all.any(|&feature| matches!(feature, Plugin::GPU_ASSISTED | Plugin::DEBUG_PRINTF))
}

/// The name that is chained to a stage.
pub fn chained_name(chain: Chain<'_>) -> Option<String> {
    Some(
        chain
            .find::<vk::DebugUtilsObjectNameInfoEXT>()?
            .object_name()
            .to_string_lossy()
            .into_owned(),
    )
}

/// The entries and the data of a specialisation.
pub fn constants<'a>(
    info: Option<&'a Valid<vk::SpecializationInfo<'_>>>,
) -> (&'a [vk::SpecializationMapEntry], &'a [u8]) {
    info.map_or((&[], &[]), |info| (info.map_entries(), info.data()))
}

pub fn specialization((entries, data): (&[vk::SpecializationMapEntry], &[u8])) -> Specialization {
    let value = |entry: &vk::SpecializationMapEntry| {
        let bytes = data.get(entry.offset as usize..)?.get(..entry.size)?;
        Some((
            entry.constant_id,
            bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
        ))
    };
    entries.iter().filter_map(value).collect()
}

/// How a stage with `layout` and `mappings` gets to its descriptors, unless by sets, and the set to reserve.
pub fn model(
    device: &Device,
    layout: &PipelineLayout,
    has_buffers: bool,
    (chain, mappings): (Chain<'_>, &[Mapping]),
) -> Result<Option<(Model, u32)>, &'static str> {
    let capabilities = &device.driver.capabilities;
    let (words, descriptors, set) = match (
        &capabilities.descriptor_heaps,
        &capabilities.descriptor_buffers,
    ) {
        (Some(model), _) if layout.is_for_heaps => {
            if !ChainCopy::is_independent::<MappingInfo>(chain) {
                return Err(
                    "their mappings are chained after a structure that vksan does not know",
                );
            }
            let mappings = Vec::from_iter(mappings.iter().map(mappings::read));
            let set = mappings::spare_sets(&mappings);
            if model.words == DescriptorSizes::default() {
                let why =
                    "the sizes of descriptors are not known, or are not multiples of four bytes";
                device.driver.debug.unchecked("descriptors in heaps pass every check", why);
            }
            (model.words, Descriptors::Heaps(Heaps { mappings, ..model.heaps.clone() }), set)
        }
        (_, Some(model)) if has_buffers || layout.has_descriptor_buffers() => (
            model.words,
            Descriptors::Buffers(layout.stored()),
            mappings::spare_sets(&[]).max(layout.sets.len() as u32),
        ),
        _ => return Ok(None),
    };
    capabilities.unsupported.map_or(Ok(()), Err)?;
    // Generated commands may push what a record has no copy of.
    let may_displace = !(capabilities.unseen_push_constants || capabilities.generated_commands);
    match layout.address_push {
        _ if !capabilities.has_routes() => {
            Err("they use no descriptor sets, and the device has no buffer addresses")
        }
        Some(push) if may_displace || !push.is_shared => {
            Ok(Some((Model { address_offset: push.offset, may_displace, words, descriptors }, set)))
        }
        _ => Err(NO_ADDRESS),
    }
}

/// Whether shaders may leave anything to the host. Generated commands name the very objects that
/// they run, and have memory for just those, so no other form could be bound.
pub fn may_assume(device: &Device) -> bool {
    let capabilities = &device.driver.capabilities;
    !(capabilities.generated_commands || capabilities.unseen_push_constants)
}

/// Instruments a stage, or says why its layout or the device has no room for that.
pub fn prepare(device: &Device, request: Request<'_>) -> Result<Prepared, &'static str> {
    if device.driver.debug.has_failed() && !request.is_again {
        return Err("vksan has failed");
    }
    let is_addressed = request.model.is_some();
    request.layout.no_room.filter(|_| !is_addressed).map_or(Ok(()), Err)?;
    let prepared = preparation::prepare(&device.driver, request);
    let can_run = !device.driver.capabilities.queue_families.is_empty();
    if let Some(checked) = prepared.checked.as_ref().filter(|_| can_run) {
        device.storage.idle_route().ok_or(NO_MEMORY)?;
        if !device.queues.plugins.iter().all(|plugin| plugin.provide_for_shaders()) {
            return Err(NO_MEMORY);
        }
        if checked.uses_pool {
            device.storage.provide_pool().ok_or(NO_MEMORY)?;
        }
    }
    Ok(prepared)
}

/// Warns that shaders run unchecked. Call it only once the driver has created them.
pub fn unchecked(device: &Device, why: &str) {
    device.driver.debug.unchecked("some shaders run without checks", why);
}
