//! How one aspect of an image is laid out in a buffer that it is copied from.

use ash::vk::{Format, ImageAspectFlags as Aspect};

use super::texel::texel_size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TexelBlock {
    pub width: u32,
    pub height: u32,
    pub bytes: u32,
    /// What the image's width and height are divided by, for a plane of chroma.
    pub divisors: [u32; 2],
}

impl TexelBlock {
    /// `None` for a format that is not known. Vulkan's names spell out each format.
    pub fn of(format: Format, aspect: Aspect) -> Option<Self> {
        let name = format!("{format:?}");
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let block = |width, height, bytes| Some(Self { width, height, bytes, divisors: [1; 2] });
        let component = if name.starts_with("G8") || name.starts_with("B8") { 1 } else { 2 };
        match aspect {
            Aspect::STENCIL => block(1, 1, 1),
            Aspect::DEPTH => block(1, 1, if has(&["D16"]) { 2 } else { 4 }),
            Aspect::PLANE_0 => block(1, 1, component),
            Aspect::PLANE_1 | Aspect::PLANE_2 => Some(Self {
                divisors: [has(&["_420", "_422"]), has(&["_420"])].map(|half| 1 + u32::from(half)),
                ..block(1, 1, if has(&["2PLANE"]) { 2 * component } else { component })?
            }),
            _ if has(&["_422"]) => block(2, 1, 4 * component),
            _ if has(&["BC1", "BC4", "ETC2_R8G8B8_", "B8A1_", "EAC_R11_"]) => block(4, 4, 8),
            _ if has(&["BC", "ETC2", "EAC"]) => block(4, 4, 16),
            _ => match name.strip_prefix("ASTC_") {
                Some(rest) => {
                    let (width, height) = rest.split_once('_')?.0.split_once('X')?;
                    block(width.parse().ok()?, height.parse().ok()?, 16)
                }
                None => block(1, 1, texel_size(format)? as u32),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_of_each_family_of_formats() {
        for (format, aspect, expected) in [
            (Format::R8G8B8_UNORM, Aspect::COLOR, (1, 1, 3, [1, 1])),
            (Format::D24_UNORM_S8_UINT, Aspect::DEPTH, (1, 1, 4, [1, 1])),
            (Format::D16_UNORM_S8_UINT, Aspect::STENCIL, (1, 1, 1, [1, 1])),
            (Format::BC1_RGBA_SRGB_BLOCK, Aspect::COLOR, (4, 4, 8, [1, 1])),
            (Format::BC7_UNORM_BLOCK, Aspect::COLOR, (4, 4, 16, [1, 1])),
            (Format::ETC2_R8G8B8A1_UNORM_BLOCK, Aspect::COLOR, (4, 4, 8, [1, 1])),
            (Format::ETC2_R8G8B8A8_UNORM_BLOCK, Aspect::COLOR, (4, 4, 16, [1, 1])),
            (Format::EAC_R11G11_UNORM_BLOCK, Aspect::COLOR, (4, 4, 16, [1, 1])),
            (Format::ASTC_10X6_SRGB_BLOCK, Aspect::COLOR, (10, 6, 16, [1, 1])),
            (Format::B16G16R16G16_422_UNORM, Aspect::COLOR, (2, 1, 8, [1, 1])),
            (Format::G8_B8R8_2PLANE_420_UNORM, Aspect::PLANE_1, (1, 1, 2, [2, 2])),
            (Format::G16_B16_R16_3PLANE_422_UNORM, Aspect::PLANE_2, (1, 1, 2, [2, 1])),
        ] {
            let TexelBlock { width, height, bytes, divisors } =
                TexelBlock::of(format, aspect).unwrap();
            assert_eq!((width, height, bytes, divisors), expected, "{format:?}");
        }
    }
}
