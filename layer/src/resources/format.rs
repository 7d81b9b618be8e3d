//! The uses that a format allows on a device, as the bits of a slot.

use ash::vk::{self, Format, FormatFeatureFlags as Features, ImageAspectFlags as Aspect};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{FIT_ATOMICS, FIT_COMPARE, FIT_FLOAT, FIT_SIGNED, FIT_UNSIGNED};

use crate::context::driver::Driver;

pub const NUMERIC_TYPES: u32 = FIT_FLOAT | FIT_SIGNED | FIT_UNSIGNED;
/// The bits that depend on the format.
pub const FORMAT_FITS: u32 = NUMERIC_TYPES | FIT_ATOMICS | FIT_COMPARE;

#[derive(Clone, Copy)]
struct Known {
    /// For optimal images, linear images and texel buffers.
    fits: [u32; 3],
    aspects: u32,
}

#[derive(Default)]
pub struct Formats(RwLock<FxHashMap<Format, Known>>);

impl Formats {
    pub fn image_fits(
        &self,
        driver: &Driver,
        format: Format,
        tiling: vk::ImageTiling,
        aspects: Aspect,
    ) -> u32 {
        let [optimal, linear, _] = self.get(driver, format).fits;
        let fits = match tiling {
            vk::ImageTiling::OPTIMAL => optimal,
            vk::ImageTiling::LINEAR => linear,
            _ => optimal | FIT_ATOMICS | FIT_COMPARE,
        };
        if aspects == Aspect::STENCIL { fits & !NUMERIC_TYPES | FIT_UNSIGNED } else { fits }
    }

    pub fn texel_fits(&self, driver: &Driver, format: Format) -> u32 {
        self.get(driver, format).fits[2] & !FIT_COMPARE
    }

    /// How many planes it has, or two if it has stencil.
    pub fn aspects(&self, driver: &Driver, format: Format) -> u32 {
        self.get(driver, format).aspects
    }

    fn get(&self, driver: &Driver, format: Format) -> Known {
        let known = self.0.read().get(&format).copied();
        known.unwrap_or_else(|| *self.0.write().entry(format).or_insert(ask(driver, format)))
    }
}

fn ask(driver: &Driver, format: Format) -> Known {
    // Vulkan's names spell out each format. One that ash does not know is a number.
    let name = format!("{format:?}");
    if format == Format::UNDEFINED || name.parse::<i32>().is_ok() {
        return Known { fits: [FORMAT_FITS; 3], aspects: 3 };
    }
    let is_depth = name.starts_with('D') || name.starts_with("X8_D");
    let numeric = match () {
        _ if is_depth => FIT_FLOAT | FIT_COMPARE,
        _ if name.contains("_UINT") => FIT_UNSIGNED,
        _ if name.contains("_SINT") => FIT_SIGNED,
        // Fixed point, for optical flow.
        _ if name.contains("_S10") || name.contains("_SFIXED") => NUMERIC_TYPES,
        _ => FIT_FLOAT,
    };
    let aspects = match () {
        _ if name.contains("3PLANE") => 3,
        _ if name.contains("2PLANE") || name.contains("S8_UINT") => 2,
        _ => 1,
    };

    let (instance, device) = (&driver.voice.instance, driver.capabilities.physical_device);
    let mut wide = vk::FormatProperties3::default();
    // SAFETY: the physical device is live, and is asked for the wider flags only if it has them.
    let narrow = unsafe {
        if driver.capabilities.wide_format_features {
            let properties = &mut vk::FormatProperties2::default().push_next(&mut wide);
            instance.vk.get_physical_device_format_properties2(device, format, properties);
        }
        instance.vk.get_physical_device_format_properties(device, format)
    };
    let fits = |narrow: Features, atomics, wide: vk::FormatFeatureFlags2| {
        let compares = wide.contains(vk::FormatFeatureFlags2::SAMPLED_IMAGE_DEPTH_COMPARISON);
        numeric
            | (FIT_ATOMICS * u32::from(narrow.contains(atomics)))
            | (FIT_COMPARE * u32::from(compares))
    };
    let of_image = |narrow, wide| fits(narrow, Features::STORAGE_IMAGE_ATOMIC, wide);
    let fits = [
        of_image(narrow.optimal_tiling_features, wide.optimal_tiling_features),
        of_image(narrow.linear_tiling_features, wide.linear_tiling_features),
        fits(narrow.buffer_features, Features::STORAGE_TEXEL_BUFFER_ATOMIC, wide.buffer_features),
    ];
    Known { fits, aspects }
}
