//! Indirect copies, between addresses and to images.

use std::ffi::{CStr, c_void};

use vksan_tests::vk::{BufferUsageFlags as Usage, Format, ImageType};
use vksan_tests::*;

use crate::addresses::halves;

/// `VK_ADDRESS_COPY_DEVICE_LOCAL_BIT_KHR`.
const DEVICE_LOCAL: u32 = 1;

/// The two infos of `VK_KHR_copy_memory_indirect`, which is newer than ash.
#[repr(C)]
struct MemoryInfo(u32, *const c_void, [u32; 2], u32, [u64; 3]);
#[repr(C)]
struct ImageInfo(u32, *const c_void, u32, u32, [u64; 3], vk::Image, vk::ImageLayout, *const u32);

pub fn setup() -> Setup {
    Setup::default().features(&[feature::INDIRECT_COPIES, feature::DEVICE_ADDRESS])
}

fn call<Info>(c: &Commands, name: &CStr, info: &Info) {
    let command: unsafe extern "system" fn(vk::CommandBuffer, *const Info) = c.gpu.command(name);
    raw!(command(c.handle, info));
}

/// The range of `commands`, each followed by two words of padding.
fn padded<const WORDS: usize>(gpu: &Gpu, commands: &[[u32; WORDS]]) -> [u64; 3] {
    let words = commands.iter().flat_map(|command| command.iter().copied().chain([!0, !0]));
    let buffer = gpu.buffer(&Vec::from_iter(words));
    [gpu.address(&buffer), buffer.size, 4 * WORDS as u64 + 8]
}

/// Each copy is its source, its destination and its size.
pub fn copy<'c, 'g>(c: &'c Commands<'g>, copies: &[[u64; 3]]) -> &'c Commands<'g> {
    let words = |copy: &[u64; 3]| <[u32; 6]>::try_from(copy.map(halves).as_flattened()).unwrap();
    let range = padded(c.gpu, &Vec::from_iter(copies.iter().map(words)));
    let (count, next) = (copies.len() as u32, std::ptr::null());
    let info = MemoryInfo(1_000_549_002, next, [DEVICE_LOCAL; 2], count, range);
    call(c, c"vkCmdCopyMemoryIndirectKHR", &info);
    c
}

#[test]
fn copies_between_addresses() {
    let gpu = gpu!(setup());
    let (source, target) = (gpu.buffer(&[1, 2, 3, 4]), gpu.zeros(4));
    gpu.name(source.handle, "Source");
    let plain = gpu.buffer_only_for(Usage::SHADER_DEVICE_ADDRESS, &[0; 4]);
    let [from, to, plain] = [&source, &target, &plain].map(|buffer| gpu.address(buffer));
    let run = |second: [u64; 3], findings: &[Expected]| {
        target.write(0, &[0; 4]);
        gpu.run(|c| copy(c, &[[from + 12, to, 4], second]));
        gpu.expect(findings);
        target.words()
    };
    assert_eq!(run([from + 4, to + 4, 12], &[]), [4, 2, 3, 4]);
    assert_eq!(run([0, 0, 0], &[]), [4, 0, 0, 0]);
    for (second, rule, words) in [
        ([from + 2, to + 4, 4], "srcAddress-10958", "(offset 2 of buffer \"Source\""),
        ([from, to + 6, 4], "dstAddress-10959", "is not a multiple of 4"),
        ([from, to + 4, 6], "size-10960", "size 6 is"),
        ([from + 8, to + 4, 12], "srcAddress-10961", "leaves no room for 12 bytes"),
        ([from, to + 8, 12], "dstAddress-10962", "which has 16 bytes"),
        ([plain, to + 4, 4], "srcAddress-12211", "VK_BUFFER_USAGE_TRANSFER_SRC_BIT"),
        ([from, plain, 4], "dstAddress-12212", "VK_BUFFER_USAGE_TRANSFER_DST_BIT"),
        ([0, to + 4, 4], "srcAddress-parameter", "in no live buffer"),
        ([from, 64, 4], "dstAddress-parameter", "0x40 is in no live buffer"),
    ] {
        let finding = error(format!("VUID-VkCopyMemoryIndirectCommandKHR-{rule}")).says(words);
        let finding = finding.says("command 1 is at").says("vkCmdCopyMemoryIndirectKHR 1 of");
        assert_eq!(run(second, &[finding]), [4, 0, 0, 0]);
    }
    let both = ["srcAddress-10961", "dstAddress-10962"]
        .map(|rule| error(format!("VUID-VkCopyMemoryIndirectCommandKHR-{rule}")));
    assert_eq!(run([from, to + 4, 1 << 32], &both), [4, 0, 0, 0]);
}

#[derive(Clone, Copy)]
struct Region {
    address: u64,
    pitch: [u32; 2],
    /// Aspect, level, first layer and layers: as recorded, and as in memory.
    layers: [[u32; 4]; 2],
    offset: [i32; 3],
    extent: [u32; 3],
}

impl Region {
    fn new(address: u64, extent: [u32; 3]) -> Self {
        Self { address, pitch: [0; 2], layers: [[1, 0, 0, extent[2]]; 2], offset: [0; 3], extent }
    }

    /// Expects a finding for each of `broken`: the end of its id, and what it says.
    #[track_caller]
    fn copy<'a>(
        self,
        gpu: &Gpu,
        image: vk::Image,
        broken: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) {
        let Self { address, pitch, layers, offset, extent } = self;
        let offset = offset.map(i32::cast_unsigned);
        let words = [&halves(address)[..], &pitch, &layers[1], &offset, &extent].concat();
        let range = padded::<14>(gpu, &[words.try_into().unwrap()]);
        let (next, layout, recorded) =
            (std::ptr::null(), vk::ImageLayout::GENERAL, layers[0].as_ptr());
        let info = ImageInfo(1_000_549_003, next, DEVICE_LOCAL, 1, range, image, layout, recorded);
        gpu.run(|c| c.raw(|_| call(c, c"vkCmdCopyMemoryToImageIndirectKHR", &info)));
        let findings = broken.into_iter().map(|(rule, words)| {
            error(format!("VUID-VkCopyMemoryToImageIndirectCommandKHR-{rule}")).says(words)
        });
        gpu.expect(&Vec::from_iter(findings));
    }
}

fn image(gpu: &Gpu, info: vk::ImageCreateInfo) -> vk::Image {
    let (image, _) = gpu.bare_image(&info);
    gpu.run(|c| c.initialise(image));
    image
}

#[test]
fn copies_to_a_flat_image() {
    let gpu = gpu!(setup());
    let target = gpu.image(&Image::describe(Format::R32_UINT, 3, 2), [0; 4]);
    gpu.name(target.handle, "Target");
    let from = gpu.address(&gpu.buffer(&[1, 2, 3, 4, 5, 6]));
    let plain = gpu.address(&gpu.buffer_only_for(Usage::SHADER_DEVICE_ADDRESS, &[9; 6]));
    let valid = Region { pitch: [3, 2], offset: [1, 0, 0], ..Region::new(from + 4, [2, 2, 1]) };
    let other_level = [valid.layers[0], [1, 1, 0, 1]];
    for (region, rule, words) in [
        (Region { address: 0, ..valid }, "srcAddress-parameter", "in no live buffer"),
        (Region { address: from + 8, ..valid }, "srcAddress-10968", "no room for 20 bytes"),
        (Region { pitch: [u32::MAX, 0], ..valid }, "srcAddress-10968", "no room"),
        (Region { address: plain, ..valid }, "srcAddress-12214", "TRANSFER_SRC"),
        (Region { pitch: [1, 2], ..valid }, "bufferRowLength-10964", "is 1, but the region is 2"),
        (Region { pitch: [2, 1], ..valid }, "bufferImageHeight-10965", "is 1, but the region is 2"),
        (Region { offset: [2, 0, 0], ..valid }, "imageOffset-10970", "\"Target\" is 3 × 2 × 1"),
        (Region { offset: [-1, 0, 0], ..valid }, "imageOffset-10970", "2 × 2 × 1 at (-1, 0, 0)"),
        (Region { offset: [1, 1, 0], ..valid }, "imageOffset-10971", "at (1, 1, 0)"),
        (Region { extent: [2, 2, 2], ..valid }, "dstImage-12286", "is not a volume"),
        (Region { layers: other_level, ..valid }, "imageSubresource-12284", "COLOR of level 1"),
    ] {
        region.copy(&gpu, target.handle, Some((rule, words)));
        assert_eq!(gpu.pixels(&target), [0; 6]);
    }
    valid.copy(&gpu, target.handle, None);
    assert_eq!(gpu.pixels(&target), [0, 2, 3, 0, 5, 6]);
    Region { pitch: [2, 2], ..valid }.copy(&gpu, target.handle, None);
    assert_eq!(gpu.pixels(&target), [0, 2, 3, 0, 4, 5]);
}

#[test]
fn copies_to_lines_volumes_and_blocks() {
    let gpu = gpu!(setup());
    let from = gpu.address(&gpu.zeros(16));

    let line = image(&gpu, Image::describe(Format::R8_UINT, 4, 1).image_type(ImageType::TYPE_1D));
    Region::new(from + 4, [4, 1, 1]).copy(&gpu, line, None);
    Region::new(from + 2, [4, 1, 1]).copy(&gpu, line, Some(("srcAddress-10963", "multiple of 4")));
    Region::new(from, [4, 2, 1]).copy(&gpu, line, Some(("dstImage-12285", "one dimension")));

    let cube = vk::Extent3D { width: 2, height: 2, depth: 2 };
    let info = Image::describe(Format::R32G32_UINT, 2, 2).image_type(ImageType::TYPE_3D);
    let (volume, whole) = (image(&gpu, info.extent(cube)), Region::new(from, [2, 2, 2]));
    whole.copy(&gpu, volume, None);
    Region { address: from + 8, ..whole }.copy(
        &gpu,
        volume,
        Some(("srcAddress-10968", "64 bytes")),
    );
    Region { offset: [0, 0, 3], ..whole }.copy(&gpu, volume, Some(("imageOffset-10966", "0, 3)")));
    Region { offset: [0, 0, 1], ..whole }.copy(&gpu, volume, Some(("imageExtent-10967", "0, 1)")));
    Region::new(from + 4, [1; 3]).copy(&gpu, volume, Some(("dstImage-12282", "multiple of 8")));

    // The blocks at the edge need not be whole.
    let blocks = image(&gpu, Image::describe(Format::BC1_RGB_UNORM_BLOCK, 6, 4));
    let cut = Some(("imageOffset-10969", "in blocks of 4 × 4"));
    Region { offset: [4, 0, 0], ..Region::new(from + 56, [2, 4, 1]) }.copy(&gpu, blocks, None);
    Region { offset: [2, 0, 0], ..Region::new(from, [4, 4, 1]) }.copy(&gpu, blocks, cut);
    Region::new(from, [5, 4, 1]).copy(&gpu, blocks, cut);
}

/// No plane has elements of more than four bytes, so this rule is never broken alone.
#[test]
fn copies_to_a_plane() {
    let gpu = gpu!(setup().features(&[feature::YCBCR]));
    let info = Image::describe(Format::G16_B16R16_2PLANE_420_UNORM, 4, 2);
    let planar = image(&gpu, info.usage(vk::ImageUsageFlags::TRANSFER_DST));
    let from = gpu.address(&gpu.zeros(3));
    let layers = [[vk::ImageAspectFlags::PLANE_1.as_raw(), 0, 0, 1]; 2];
    let valid = Region { layers, ..Region::new(from + 4, [2, 1, 1]) };
    valid.copy(&gpu, planar, None);
    let broken = [("srcAddress-10963", "multiple of 4"), ("dstImage-12283", "multiple of 4")];
    Region { address: from + 2, ..valid }.copy(&gpu, planar, broken);
}

#[test]
fn nvidias_forms_of_both() {
    in_own_process(super::LOW_LIMITS, || {
        // The commands are a disguise, which core validation would see through.
        let setup = setup().layers(Layers::Vksan).disguised();
        let gpu = gpu!(setup.extensions(&[vk::NV_COPY_MEMORY_INDIRECT_NAME]));
        let api = gpu.load(ash::nv::copy_memory_indirect::Device::new);
        let (source, target) = (gpu.buffer(&[1, 2]), gpu.zeros(2));
        let image = gpu.image(&Image::describe(Format::R32_UINT, 2, 1), [0; 4]);
        let layers = vk::ImageSubresourceLayers::default().layer_count(1);
        let layers = layers.aspect_mask(vk::ImageAspectFlags::COLOR);
        let run = |offset: u64, findings: &[Expected]| {
            let (from, to) = (halves(gpu.address(&source) + offset), halves(gpu.address(&target)));
            let [moved, ..] = padded(&gpu, &[[from[0], from[1], to[0], to[1], 8, 0]]);
            let [placed, ..] =
                padded(&gpu, &[[from[0], from[1], 0, 0, 1, 0, 0, 1, 0, 0, 0, 2, 1, 1]]);
            let (api, layout) = (api.fp(), vk::ImageLayout::GENERAL);
            gpu.run(|c| {
                raw!((api.cmd_copy_memory_indirect_nv)(c.handle, moved, 1, 32));
                let copy = api.cmd_copy_memory_to_image_indirect_nv;
                c.raw(|cb| raw!(copy(cb, placed, 1, 64, image.handle, layout, &layers)))
            });
            gpu.expect(findings);
            [target.words(), gpu.pixels(&image)]
        };
        let findings = [
            error("VUID-VkCopyMemoryIndirectCommandKHR-srcAddress-10961").says("IndirectNV 1 of"),
            error("VUID-VkCopyMemoryToImageIndirectCommandKHR-srcAddress-10968"),
        ];
        assert_eq!(run(4, &findings), [[0, 0], [0, 0]]);
        assert_eq!(run(0, &[]), [[1, 2], [1, 2]]);
    });
}
