//! What the registry says of each format.
//!
//! A row of `generated/formats.rs` has a format's number, the bytes and the extent of its block, its
//! components, its planes, and the SPIR-V format that goes with it.

use ash::vk::{self, ImageAspectFlags as Aspect};
use vksan_instrument::spirv::ImageFormat;

pub use super::generated::formats::Numeric;
use super::generated::formats::formats;

pub struct FormatFacts {
    pub block_bytes: u32,
    pub block_extent: [u32; 3],
    pub components: &'static [Component],
    pub planes: &'static [TexelBlock],
    /// `Unknown` if SPIR-V has no name for it.
    pub spirv: ImageFormat,
}

pub struct Component {
    /// One of R, G, B, A, D and S.
    pub name: char,
    pub bits: u32,
    pub numeric: Numeric,
}

/// How one aspect of an image is laid out in a buffer that it is copied from.
#[derive(Clone, Copy)]
pub struct TexelBlock {
    pub width: u32,
    pub height: u32,
    pub bytes: u32,
    /// What the image's width and height are divided by, for a plane of chroma.
    pub divisors: [u32; 2],
}

macro_rules! define_formats {
    ($($number:literal $bytes:literal [$($extent:literal)+] [$($name:literal $bits:literal $numeric:ident,)+]
        [$($plane_bytes:literal $($divisor:literal)+,)*] $spirv:ident;)+) => {
        impl FormatFacts {
            /// `None` for no format, and for one that is newer than the registry.
            pub fn of(format: vk::Format) -> Option<&'static Self> {
                Some(match format.as_raw() {
                    $($number => &Self {
                        block_bytes: $bytes,
                        block_extent: [$($extent),+],
                        components: &[$(Component { name: $name, bits: $bits, numeric: Numeric::$numeric }),+],
                        planes: &[$(TexelBlock { width: 1, height: 1, bytes: $plane_bytes, divisors: [$($divisor),+] }),*],
                        spirv: ImageFormat::$spirv,
                    },)+
                    _ => return None,
                })
            }
        }
    };
}
formats!(define_formats);

impl FormatFacts {
    pub fn component(&self, name: char) -> Option<&Component> {
        self.components.iter().find(|component| component.name == name)
    }
}

/// The bytes in one texel or vertex attribute. `None` for a format that suits neither.
pub fn texel_size(format: vk::Format) -> Option<u64> {
    let facts = FormatFacts::of(format)?;
    (facts.block_extent == [1; 3] && facts.planes.is_empty()).then_some(facts.block_bytes.into())
}

impl TexelBlock {
    /// `None` for a format that is not known, or whose blocks have depth.
    pub fn of(format: vk::Format, aspect: Aspect) -> Option<Self> {
        let facts = FormatFacts::of(format)?;
        let block = |width, height, bytes| Some(Self { width, height, bytes, divisors: [1; 2] });
        match (aspect, facts.block_extent) {
            (Aspect::STENCIL, _) => block(1, 1, 1),
            (Aspect::DEPTH, _) => block(1, 1, facts.component('D')?.bits.next_power_of_two() / 8),
            (Aspect::PLANE_0, _) => facts.planes.first().copied(),
            (Aspect::PLANE_1, _) => facts.planes.get(1).copied(),
            (Aspect::PLANE_2, _) => facts.planes.get(2).copied(),
            (_, [width, height, 1]) => block(width, height, facts.block_bytes),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use ash::vk::Format;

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
