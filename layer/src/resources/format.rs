//! The uses that a format allows on a device, as the bits of a slot.

use ash::vk::{
    self, Format, FormatFeatureFlags as Features, FormatFeatureFlags2 as WideFeatures,
    ImageAspectFlags as Aspect,
};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{
    FIT_ATOMICS, FIT_COMPARE, FIT_COMPONENTS, FIT_FLOAT, FIT_SIGNED, FIT_STORAGE,
    FIT_UNFORMATTED_READ, FIT_UNFORMATTED_WRITE, FIT_UNSIGNED,
};
use vksan_instrument::checks::Sampling;

use crate::context::driver::Driver;

pub const NUMERIC_TYPES: u32 = FIT_FLOAT | FIT_SIGNED | FIT_UNSIGNED;
/// The bits that depend on the format.
pub const FORMAT_FITS: u32 = NUMERIC_TYPES | FIT_ATOMICS | FIT_COMPARE;

const UNFORMATTED: u32 = FIT_UNFORMATTED_READ | FIT_UNFORMATTED_WRITE;

/// What a format allows of an image.
#[derive(Clone, Copy)]
pub struct ImageUses {
    pub fits: u32,
    /// The bits that differ in a storage image's slot.
    pub storage_fits: u32,
    pub refuses: Sampling,
}

#[derive(Clone, Copy)]
struct Known {
    optimal: ImageUses,
    linear: ImageUses,
    texel_fits: u32,
    aspects: u32,
}

#[derive(Default)]
pub struct Formats(RwLock<FxHashMap<Format, Known>>);

impl Formats {
    pub fn image_uses(
        &self,
        driver: &Driver,
        format: Format,
        tiling: vk::ImageTiling,
        aspects: Aspect,
    ) -> ImageUses {
        let Known { optimal, linear, .. } = self.get(driver, format);
        let mut uses = match tiling {
            vk::ImageTiling::OPTIMAL => optimal,
            vk::ImageTiling::LINEAR => linear,
            // The features of a modifier are not known.
            _ => ImageUses {
                fits: optimal.fits | FIT_ATOMICS | FIT_COMPARE,
                storage_fits: optimal.storage_fits | UNFORMATTED,
                refuses: optimal.refuses & Sampling::FORMATLESS_BORDER,
            },
        };
        if aspects == Aspect::STENCIL {
            uses.fits = uses.fits & !NUMERIC_TYPES | FIT_UNSIGNED;
        }
        uses
    }

    pub fn texel_fits(&self, driver: &Driver, format: Format) -> u32 {
        self.get(driver, format).texel_fits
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
        let all =
            ImageUses { fits: FORMAT_FITS, storage_fits: FIT_STORAGE, refuses: Sampling::empty() };
        return Known {
            optimal: all,
            linear: all,
            texel_fits: NUMERIC_TYPES | FIT_ATOMICS,
            aspects: 3,
        };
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
    let of_image = |narrow: Features, wide: WideFeatures| {
        let if_wide = |feature, bit| bit * u32::from(wide.contains(feature));
        let unformatted = match driver.capabilities.wide_format_features {
            true => {
                if_wide(WideFeatures::STORAGE_READ_WITHOUT_FORMAT, FIT_UNFORMATTED_READ)
                    | if_wide(WideFeatures::STORAGE_WRITE_WITHOUT_FORMAT, FIT_UNFORMATTED_WRITE)
            }
            false => UNFORMATTED,
        };
        ImageUses {
            fits: numeric
                | (FIT_ATOMICS * u32::from(narrow.contains(Features::STORAGE_IMAGE_ATOMIC)))
                | if_wide(WideFeatures::SAMPLED_IMAGE_DEPTH_COMPARISON, FIT_COMPARE),
            storage_fits: unformatted | component_fits(&name),
            refuses: refusals(format, narrow),
        }
    };
    let has_atomics = narrow.buffer_features.contains(Features::STORAGE_TEXEL_BUFFER_ATOMIC);
    Known {
        optimal: of_image(narrow.optimal_tiling_features, wide.optimal_tiling_features),
        linear: of_image(narrow.linear_tiling_features, wide.linear_tiling_features),
        texel_fits: numeric & NUMERIC_TYPES | (FIT_ATOMICS * u32::from(has_atomics)),
        aspects,
    }
}

/// The counts of components that fill a texel of the format with this name.
fn component_fits(name: &str) -> u32 {
    let components = match name.split('_').next().unwrap_or_default() {
        // Alpha is the fourth.
        "A8" => 4,
        layout => layout.matches(['R', 'G', 'B', 'A']).count() as u32,
    };
    (components.max(1)..4).map(|count| FIT_COMPONENTS << (count - 1)).sum()
}

fn refusals(format: Format, features: Features) -> Sampling {
    let needs_border_format = [
        Format::B4G4R4A4_UNORM_PACK16,
        Format::B5G6R5_UNORM_PACK16,
        Format::A1B5G5R5_UNORM_PACK16_KHR,
        Format::B5G5R5A1_UNORM_PACK16,
    ]
    .contains(&format);
    let filters = [
        (Features::SAMPLED_IMAGE_FILTER_LINEAR, Sampling::LINEAR_FILTER | Sampling::LINEAR_MIPMAPS),
        (Features::SAMPLED_IMAGE_FILTER_MINMAX, Sampling::MINMAX_FILTER | Sampling::MINMAX_MIPMAPS),
        (Features::SAMPLED_IMAGE_FILTER_CUBIC_EXT, Sampling::CUBIC_FILTER),
    ];
    let lacking = filters.into_iter().filter(|&(feature, _)| !features.contains(feature));
    lacking
        .map(|(_, ways)| ways)
        .chain(needs_border_format.then_some(Sampling::FORMATLESS_BORDER))
        .collect()
}
