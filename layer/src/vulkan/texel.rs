//! The size of a texel in a buffer view.

use ash::vk::Format;

/// The bytes in one texel. `None` for a format that is not known to suit a texel buffer.
pub fn texel_size(format: Format) -> Option<u64> {
    // The core formats are numbered in runs of one size; each is given by its last.
    const RUNS: [(Format, u64); 17] = [
        (Format::R4G4_UNORM_PACK8, 1),
        (Format::A1R5G5B5_UNORM_PACK16, 2),
        (Format::R8_SRGB, 1),
        (Format::R8G8_SRGB, 2),
        (Format::B8G8R8_SRGB, 3),
        (Format::A2B10G10R10_SINT_PACK32, 4),
        (Format::R16_SFLOAT, 2),
        (Format::R16G16_SFLOAT, 4),
        (Format::R16G16B16_SFLOAT, 6),
        (Format::R16G16B16A16_SFLOAT, 8),
        (Format::R32_SFLOAT, 4),
        (Format::R32G32_SFLOAT, 8),
        (Format::R32G32B32_SFLOAT, 12),
        (Format::R32G32B32A32_SFLOAT, 16),
        (Format::R64_SFLOAT, 8),
        (Format::R64G64_SFLOAT, 16),
        (Format::R64G64B64_SFLOAT, 24),
    ];
    match format {
        Format::UNDEFINED => None,
        Format::R64G64B64A64_UINT | Format::R64G64B64A64_SINT | Format::R64G64B64A64_SFLOAT => {
            Some(32)
        }
        Format::B10G11R11_UFLOAT_PACK32 | Format::E5B9G9R9_UFLOAT_PACK32 => Some(4),
        Format::A4R4G4B4_UNORM_PACK16
        | Format::A4B4G4R4_UNORM_PACK16
        | Format::A1B5G5R5_UNORM_PACK16_KHR => Some(2),
        Format::A8_UNORM_KHR => Some(1),
        _ => RUNS.iter().find(|(last, _)| format.as_raw() <= last.as_raw()).map(|&(_, size)| size),
    }
}
