//! A box of an image's aspects, mip levels and array layers.

use std::ops::Range;

use ash::vk::{self, ImageAspectFlags as Aspect};

/// Each axis is a start and an end. The aspects are the planes; depth is the first, stencil the second.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Subresources([(u32, u32); 3]);

const ASPECT: usize = 0;
const LAYER: usize = 2;

impl Subresources {
    pub const STENCIL: u32 = 1;
    /// All that any image has.
    pub const ANY: Self = Self([(0, 3), (0, u32::MAX), (0, u32::MAX)]);

    pub fn whole(info: &vk::ImageCreateInfo<'_>, aspects: u32) -> Self {
        Self([(0, aspects), (0, info.mip_levels), (0, info.array_layers)])
    }

    /// The parts of `self` that `range` names. There are two only for the first and last of three planes.
    pub fn parts(self, range: &vk::ImageSubresourceRange) -> impl Iterator<Item = Self> + use<> {
        let has = |aspects| range.aspect_mask.intersects(aspects | Aspect::COLOR);
        let named =
            [Aspect::DEPTH | Aspect::PLANE_0, Aspect::STENCIL | Aspect::PLANE_1, Aspect::PLANE_2];
        let aspects: &[_] = match named.map(has) {
            [false, false, false] => &[],
            [true, false, false] => &[(0, 1)],
            [false, true, false] => &[(1, 2)],
            [false, false, true] => &[(2, 3)],
            [true, true, false] => &[(0, 2)],
            [false, true, true] => &[(1, 3)],
            [true, false, true] => &[(0, 1), (2, 3)],
            [true, true, true] => &[(0, 3)],
        };
        let span = |first: u32, count| (first, first.saturating_add(count));
        let levels = span(range.base_mip_level, range.level_count);
        let layers = span(range.base_array_layer, range.layer_count);
        aspects.iter().filter_map(move |&aspects| self.shared(Self([aspects, levels, layers])))
    }

    pub fn shared(self, other: Self) -> Option<Self> {
        let axes: [_; 3] = std::array::from_fn(|axis| {
            (self.0[axis].0.max(other.0[axis].0), self.0[axis].1.min(other.0[axis].1))
        });
        axes.iter().all(|(start, end)| start < end).then_some(Self(axes))
    }

    pub fn with_aspects(mut self, aspects: Range<u32>) -> Self {
        self.0[ASPECT] = (aspects.start, aspects.end);
        self
    }

    pub fn first_layers(mut self, count: u32) -> Self {
        let (start, end) = &mut self.0[LAYER];
        *end = start.saturating_add(count).min(*end);
        self
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|(start, end)| end - start).product()
    }

    pub fn first(self) -> [u32; 3] {
        self.0.map(|(start, _)| start)
    }

    /// The aspect, level and layer of the subresource at `place`, which is below the count.
    pub fn at(self, mut place: u32) -> [u32; 3] {
        self.0.map(|(start, end)| {
            let step = place % (end - start);
            place /= end - start;
            start + step
        })
    }

    /// The inverse of [`Self::at`].
    pub fn place_of(self, subresource: [u32; 3]) -> u32 {
        let axes = self.0.iter().zip(subresource).rev();
        axes.fold(0, |place, (&(start, end), step)| place * (end - start) + step - start)
    }
}
