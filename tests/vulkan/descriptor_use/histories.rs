//! Seeded histories of transitions, descriptor writes and reads give exactly the findings of a model.

use fastrand::Rng;
use vksan_tests::vk::{
    Format, ImageAspectFlags as Aspect, ImageLayout as Layout, ImageViewType as ViewType,
};
use vksan_tests::*;

use super::{FEATURES, descriptor, part, view};
use crate::findings::DISPATCH;
use crate::probe::{Probe, kernel};
use crate::streams::seeds;

const IMAGES: usize = 5;
const SLOTS: usize = 8;
const LEVELS: u32 = 2;
const LAYERS: u32 = 3;
const LAYOUTS: [Layout; 2] = [Layout::SHADER_READ_ONLY_OPTIMAL, Layout::GENERAL];

/// An image, a part of it, and a layout: a transition, or what a descriptor says.
#[derive(Clone, Copy)]
struct Statement {
    image: usize,
    range: vk::ImageSubresourceRange,
    layout: Layout,
}

impl Statement {
    fn random(rng: &mut Rng) -> Self {
        let mut span = |all| match rng.bool() {
            true => (0, all),
            false => (rng.u32(..all), 1),
        };
        let range = part(Aspect::COLOR, span(LEVELS), span(LAYERS));
        Self { image: rng.usize(..IMAGES), range, layout: LAYOUTS[usize::from(rng.u8(..4) == 0)] }
    }

    fn places(self) -> impl Iterator<Item = usize> {
        let Self { image, range, .. } = self;
        (range.base_mip_level..).take(range.level_count as usize).flat_map(move |level| {
            let layers = (range.base_array_layer..).take(range.layer_count as usize);
            layers.map(move |layer| ((image as u32 * LEVELS + level) * LAYERS + layer) as usize)
        })
    }
}

struct History<'g> {
    rng: Rng,
    probe: Probe<'g>,
    pipeline: Pipeline,
    images: [vk::Image; IMAGES],
    slots: [Option<Statement>; SLOTS],
    layouts: Vec<Layout>,
    findings: Vec<Expected>,
}

impl<'g> History<'g> {
    fn write(&mut self, slot: usize) {
        let (gpu, own) = (self.probe.gpu, Statement::random(&mut self.rng));
        let image = (self.images[own.image], Format::R32_SFLOAT);
        let view = view(gpu, image, ViewType::TYPE_2D_ARRAY, own.range);
        self.probe.write(slot as u32, &[descriptor(view, gpu.sampler(), own.layout)]);
        self.slots[slot] = Some(own);
    }

    /// Records a few transitions and reads. `moves` is false for a frame in which no layout changes.
    fn steps<'c>(&mut self, c: &'c Commands<'g>, moves: bool) -> &'c Commands<'g> {
        for _ in 0..self.rng.usize(..6) {
            if moves && self.rng.bool() {
                let own = Statement::random(&mut self.rng);
                c.transition_part(
                    self.images[own.image],
                    own.range,
                    (Layout::UNDEFINED, own.layout),
                );
                own.places().for_each(|place| self.layouts[place] = own.layout);
                continue;
            }
            let slot = self.rng.usize(..SLOTS);
            c.bind(&self.pipeline, &[&self.probe.set]).push(&[slot as u32]).dispatch(1);
            let own = self.slots[slot].unwrap();
            if own.places().any(|place| self.layouts[place] != own.layout) {
                self.findings.push(DISPATCH.rule("imageLayout-00344").says(format!("`t[{slot}]`")));
            }
        }
        c
    }
}

#[test]
fn random_layouts_give_the_findings_of_a_model() {
    let gpu = gpu!(Setup::default().features(FEATURES).features(&[feature::TIMELINE]));
    let body = "layout(binding = 0) uniform sampler2DArray t[8];
        void main() { result.v[0] = uint(texelFetch(t[p.i], ivec3(0), 0).x); }";
    let info = Image::describe(Format::R32_SFLOAT, 4, 4).mip_levels(LEVELS).array_layers(LAYERS);
    for seed in seeds() {
        let probe = Probe::with(&gpu, &[texture(0).count(SLOTS as u32).bindless()]);
        let mut history = History {
            rng: Rng::with_seed(seed),
            pipeline: probe.pipeline(&kernel(body)),
            probe,
            images: [(); IMAGES].map(|()| gpu.bare_image(&info).0),
            slots: [None; SLOTS],
            layouts: vec![Layout::UNDEFINED; IMAGES * (LEVELS * LAYERS) as usize],
            findings: Vec::new(),
        };
        (0..SLOTS).for_each(|slot| history.write(slot));
        for _ in 0..30 {
            let slot = history.rng.usize(..SLOTS);
            history.write(slot);
            let (moves, batches) = (history.rng.bool(), history.rng.u64(1..4));
            // All of a frame's batches are pending before the first one runs.
            let timeline = gpu.timeline();
            for batch in 1..=batches {
                let first = gpu.record(|c| history.steps(c, moves));
                let secondary = gpu.secondary(None, |c| history.steps(c, moves));
                let second = gpu.record(|c| history.steps(c.execute(&[&secondary]), moves));
                gpu.submit_between(timeline, batch, &[&first, &second], batch + 1);
            }
            gpu.signal(timeline, 1);
            gpu.wait_until(timeline, batches + 1);
            gpu.expect(&std::mem::take(&mut history.findings));
        }
    }
}
