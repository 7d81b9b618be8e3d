//! What pipelines and shader objects have in common: reading a stage, and checking it.

use std::ffi::c_void;
use std::sync::Arc;

use ash::vk;
use vksan_instrument::reflect::Specialization;

use super::instances::enabled_features;
use crate::device::Device;
use crate::shader::{self, Code, Prepared, Request};
use crate::vulkan::{chain, slice, text};

pub const GENERATED_COMMANDS: &str =
    "they can be bound by the commands of VK_NV_device_generated_commands";
pub const NO_MEMORY: &str = "the device had no memory left for vksan";
pub const REFUSED: &str = "the driver refused their instrumented code";
pub const PROTECTED: &str =
    "they may run in protected command buffers, from which nothing can be reported";
pub const WIDE_INDEXING: &str = "they use 64-bit indexing";

/// Keeps a module's code. `next` is the chain that may ask for it to be checked.
///
/// # Safety
/// `code` points to `bytes` bytes, and `next` is null or valid.
pub unsafe fn keep_code(code: *const u32, bytes: usize, next: *const c_void) -> Arc<Code> {
    // SAFETY: as the caller promises.
    unsafe { Code::new(slice(code, (bytes / 4) as u32).into(), is_marked(next)) }
}

/// Whether a `VkValidationFeaturesEXT` asks for this shader to be checked.
///
/// # Safety
/// `next` is null or valid.
pub unsafe fn is_marked(next: *const c_void) -> bool {
    use vk::ValidationFeatureEnableEXT as Feature;
    // SAFETY: as the caller promises.
    unsafe { enabled_features(next) }
        .any(|feature| matches!(feature, Feature::GPU_ASSISTED | Feature::DEBUG_PRINTF))
}

/// The name that is chained to a stage.
///
/// # Safety
/// `next` is null or valid.
pub unsafe fn chained_name(next: *const c_void) -> Option<String> {
    // SAFETY: as the caller promises.
    unsafe {
        chain::find::<vk::DebugUtilsObjectNameInfoEXT<'_>>(next)
            .map(|name| text(name.p_object_name).into_owned())
    }
}

/// The entries and the data of a specialisation.
///
/// # Safety
/// `info` is null or valid.
pub unsafe fn constants<'a>(
    info: *const vk::SpecializationInfo<'_>,
) -> (&'a [vk::SpecializationMapEntry], &'a [u8]) {
    // SAFETY: as the caller promises.
    unsafe {
        info.as_ref().map_or((&[], &[]), |info| {
            (
                slice(info.p_map_entries, info.map_entry_count),
                slice(info.p_data.cast(), info.data_size as u32),
            )
        })
    }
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

/// Instruments a stage, or says why its layout or the device has no room for that.
pub fn prepare(device: &Device, request: Request<'_>) -> Result<Prepared, &'static str> {
    request.layout.no_room.map_or(Ok(()), Err)?;
    let prepared = shader::prepare(&device.driver, &device.storage.tables, request);
    if let Some(checked) = &prepared.checked {
        device.storage.idle_set(!checked.table.prints.is_empty()).ok_or(NO_MEMORY)?;
    }
    Ok(prepared)
}

/// For shaders that the driver has really created.
pub fn unchecked(device: &Device, why: &str) {
    device.driver.voice.unchecked("some shaders run without checks", why);
}
