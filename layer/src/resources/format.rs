//! The uses that a format allows on a device, as the bits of a slot.

use ash::vk::{
    self, Format, FormatFeatureFlags as Features, FormatFeatureFlags2 as WideFeatures,
    ImageAspectFlags as Aspect,
};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{
    FIT_COMPARE, FIT_FLOAT, FIT_NUMBERS, FIT_SIGNED, FIT_UNSIGNED, FIT_WIDE_FLOAT, FIT_WIDE_SIGNED,
    FIT_WIDE_UNSIGNED, FORMAT_ATOMICS, FORMAT_COMPONENTS, FORMAT_UNNAMED_READ,
    FORMAT_UNNAMED_WRITE, FORMAT_WIDE_ATOMICS, format_name,
};
use vksan_instrument::host::Sampling;
use vksan_instrument::spirv::ImageFormat;

use crate::context::driver::Driver;
use crate::ffi::formats::{FormatFacts, Numeric};

/// The bits that depend on the format.
pub const FORMAT_FITS: u32 = FIT_NUMBERS | FIT_COMPARE;

const UNNAMED: u32 = FORMAT_UNNAMED_READ | FORMAT_UNNAMED_WRITE;

/// What a format allows of an image or of a texel buffer.
#[derive(Clone, Copy)]
pub struct Uses {
    pub fits: u32,
    pub format_word: u32,
    pub refuses: Sampling,
}

#[derive(Clone, Copy)]
struct Known {
    optimal: Uses,
    linear: Uses,
    texels: Uses,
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
    ) -> Uses {
        let Known { optimal, linear, .. } = self.get(driver, format);
        let mut uses = match tiling {
            vk::ImageTiling::OPTIMAL => optimal,
            vk::ImageTiling::LINEAR => linear,
            // The features of a modifier are not known.
            _ => Uses {
                fits: optimal.fits | FIT_COMPARE,
                format_word: optimal.format_word | FORMAT_ATOMICS | UNNAMED,
                refuses: optimal.refuses & Sampling::FORMATLESS_BORDER,
            },
        };
        if aspects == Aspect::STENCIL {
            uses.fits = uses.fits & !FIT_NUMBERS | FIT_UNSIGNED;
        }
        uses
    }

    pub fn texel_uses(&self, driver: &Driver, format: Format) -> Uses {
        self.get(driver, format).texels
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
    let Some(facts) = FormatFacts::of(format) else {
        let all = Uses { fits: FORMAT_FITS, format_word: u32::MAX, refuses: Sampling::empty() };
        return Known {
            optimal: all,
            linear: all,
            texels: Uses { fits: FIT_NUMBERS, ..all },
            aspects: 3,
        };
    };
    let first = &facts.components[0];
    let numeric = match (first.name, first.numeric, first.bits) {
        ('D', ..) => FIT_FLOAT | FIT_COMPARE,
        (_, Numeric::Uint, 64) => FIT_WIDE_UNSIGNED,
        (_, Numeric::Sint, 64) => FIT_WIDE_SIGNED,
        (_, Numeric::Sfloat, 64) => FIT_WIDE_FLOAT,
        (_, Numeric::Uint, _) => FIT_UNSIGNED,
        (_, Numeric::Sint, _) => FIT_SIGNED,
        // Fixed point, for optical flow.
        (_, Numeric::Sfixed5, _) => FIT_NUMBERS,
        _ => FIT_FLOAT,
    };
    let aspects = (facts.planes.len() as u32).max(1 + u32::from(facts.component('S').is_some()));

    let (instance, device) = (&driver.debug.instance, driver.capabilities.physical_device);
    let mut wide = vk::FormatProperties3::default();
    // SAFETY: the physical device is live, and is asked for the wider flags only if it has them.
    let narrow = unsafe {
        if driver.capabilities.wide_format_features {
            let properties = &mut vk::FormatProperties2::default().push_next(&mut wide);
            instance.vk.get_physical_device_format_properties2(device, format, properties);
        }
        instance.vk.get_physical_device_format_properties(device, format)
    };
    let named =
        if facts.spirv == ImageFormat::Unknown { 0 } else { format_name(facts.spirv as u32) };
    let fixed = component_bits(facts) | named | FORMAT_WIDE_ATOMICS;
    let uses = |narrow: Features, wide: WideFeatures| {
        let if_wide = |feature, bit| bit * u32::from(wide.contains(feature));
        let unnamed = match driver.capabilities.wide_format_features {
            true => {
                if_wide(WideFeatures::STORAGE_READ_WITHOUT_FORMAT, FORMAT_UNNAMED_READ)
                    | if_wide(WideFeatures::STORAGE_WRITE_WITHOUT_FORMAT, FORMAT_UNNAMED_WRITE)
            }
            false => UNNAMED,
        };
        let has_atomics = narrow
            .intersects(Features::STORAGE_IMAGE_ATOMIC | Features::STORAGE_TEXEL_BUFFER_ATOMIC);
        Uses {
            fits: numeric | if_wide(WideFeatures::SAMPLED_IMAGE_DEPTH_COMPARISON, FIT_COMPARE),
            format_word: fixed | unnamed | (FORMAT_ATOMICS * u32::from(has_atomics)),
            refuses: refusals(format, narrow),
        }
    };
    Known {
        optimal: uses(narrow.optimal_tiling_features, wide.optimal_tiling_features),
        linear: uses(narrow.linear_tiling_features, wide.linear_tiling_features),
        texels: Uses {
            fits: numeric & FIT_NUMBERS,
            ..uses(narrow.buffer_features, wide.buffer_features)
        },
        aspects,
    }
}

/// The counts of components that fill a texel of a format.
fn component_bits(facts: &FormatFacts) -> u32 {
    // Alpha is the fourth, even where it is alone.
    let components =
        "RGBA".rfind(|name| facts.component(name).is_some()).map_or(0, |last| last as u32 + 1);
    (components.max(1)..4).map(|count| FORMAT_COMPONENTS << (count - 1)).sum()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spirv_format_goes_with_exactly_one_of_vulkan() {
        let spirv = |format| FormatFacts::of(format).unwrap().spirv;
        let mut found = Vec::from_iter((1..185).map(|number| spirv(Format::from_raw(number))));
        found.retain(|&format| format != ImageFormat::Unknown);
        found.sort();
        assert_eq!(found, Vec::from_iter((1..).map_while(ImageFormat::from_u32)));
        assert_eq!(spirv(Format::R16G16_SNORM), ImageFormat::Rg16Snorm);
        assert_eq!(spirv(Format::B8G8R8A8_UNORM), ImageFormat::Unknown);
    }
}
