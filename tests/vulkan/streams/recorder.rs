//! One thread's random commands. It follows Vulkan's rules for disturbing sets, and binds again
//! only what they oblige it to.

use std::collections::HashMap;

use fastrand::Rng;
use vksan_tests::vk::{DescriptorType as Type, PipelineBindPoint as Point};
use vksan_tests::*;

use super::scene::{HALF, PAGE, PUSHED, Program, Scene, Window};
use crate::findings::*;

/// The draws and dispatches of one recorder.
pub const ACTIONS: usize = 40;

/// What a recorder's commands must do.
#[derive(Default)]
pub struct Effects {
    /// The index of a word of the memory, and what is added to it.
    pub additions: Vec<(usize, u32)>,
    pub finding: Option<Expected>,
}

struct Bound {
    /// The shape that it was bound through.
    shape: usize,
    windows: Vec<Window>,
}

/// What is known of one command buffer.
#[derive(Default)]
struct State {
    pipelines: HashMap<Point, vk::Pipeline>,
    sets: HashMap<(Point, usize), Bound>,
    actions: usize,
}

pub struct Recorder<'s, 'g> {
    scene: &'s Scene<'g>,
    rng: Rng,
    /// The number of the action that gets a fault.
    fault: Option<usize>,
    actions: usize,
    effects: Effects,
}

impl<'s, 'g> Recorder<'s, 'g> {
    pub fn new(scene: &'s Scene<'g>, rng: Rng, fault: Option<usize>) -> Self {
        Self { scene, rng, fault, actions: 0, effects: Effects::default() }
    }

    /// Records, submits and waits.
    pub fn run(mut self) -> Effects {
        let (gpu, mut state) = (self.scene.gpu, State::default());
        gpu.run(|c| {
            while self.actions < ACTIONS {
                if self.rng.u32(..12) > 0 {
                    self.step(c, &mut state, true);
                    continue;
                }
                let (mut inner, end) =
                    (State::default(), ACTIONS.min(self.actions + self.rng.usize(1..5)));
                c.execute(&[&gpu.secondary(None, |c| {
                    // Bounded, since a scene may have no compute pipeline for a secondary to use.
                    for _ in 0..10 {
                        if self.actions < end {
                            self.step(c, &mut inner, false);
                        }
                    }
                    c
                })]);
                state = State { actions: state.actions, ..State::default() };
            }
            c
        });
        self.effects
    }

    /// Binds a set that may never be used, or else draws or dispatches.
    fn step(&mut self, c: &Commands, state: &mut State, may_draw: bool) {
        let program = self.rng.choice(&self.scene.programs).unwrap();
        let point = program.pipeline.bind_point;
        if self.rng.u32(..4) == 0 {
            let shape = self.rng.usize(..self.scene.shapes.len());
            let slot = self.rng.usize(..self.scene.shapes[shape].kinds.len());
            self.bind(c, state, point, shape, slot);
        } else if may_draw || point == Point::COMPUTE {
            self.act(c, state, program);
        }
    }

    fn bind(&mut self, c: &Commands, state: &mut State, point: Point, shape: usize, slot: usize) {
        let Scene { shapes, kinds, sets, .. } = self.scene;
        let kind = shapes[shape].kinds[slot];
        let Binding { number, count, .. } = kinds[kind].bindings[0];
        c.through(point, shapes[shape].layout);
        let windows = if kind == PUSHED {
            let windows = Vec::from_iter((0..count).map(|_| Window::random(&mut self.rng)));
            c.push_descriptors(
                slot as u32,
                &kinds[kind],
                number,
                &self.scene.descriptors(&windows),
            );
            windows
        } else {
            let filled = self.rng.choice(&sets[kind]).unwrap();
            let dynamic = kinds[kind].bindings[0].kind == Type::STORAGE_BUFFER_DYNAMIC;
            let shift = dynamic.then(|| PAGE * self.rng.u32(..HALF));
            c.sets(slot as u32, &[&filled.set], shift.map(|words| 4 * words).as_slice());
            filled
                .windows
                .iter()
                .map(|w| Window { first: w.first + shift.unwrap_or(0), ..*w })
                .collect()
        };

        let fits = |bound: &Bound, slot| shapes[bound.shape].compatible(&shapes[shape], slot);
        let keeps_higher = state.sets.get(&(point, slot)).is_some_and(|old| fits(old, slot));
        state.sets.retain(|&(at, other), bound| {
            at != point || if other < slot { fits(bound, other) } else { keeps_higher }
        });
        state.sets.insert((point, slot), Bound { shape, windows });
    }

    fn act(&mut self, c: &Commands, state: &mut State, program: &Program) {
        let (shapes, point) = (&self.scene.shapes, program.pipeline.bind_point);
        if state.pipelines.insert(point, program.pipeline.handle) != Some(program.pipeline.handle) {
            c.bind(&program.pipeline, &[]);
        }
        // From the lowest slot up, since a bind may disturb those above it.
        for &slot in &program.slots {
            let bound = state.sets.get(&(point, slot));
            if !bound
                .is_some_and(|bound| shapes[bound.shape].compatible(&shapes[program.shape], slot))
            {
                self.bind(c, state, point, program.shape, slot);
            }
        }

        state.actions += 1;
        let name = if point == Point::COMPUTE { "vkCmdDispatch" } else { "vkCmdDraw" };
        let faulty_slot = *self.rng.choice(&program.slots).unwrap();
        let mut constants = [0; 4];
        for &slot in &program.slots {
            let windows = &state.sets[&(point, slot)].windows;
            let mut element = self.rng.u32(..windows.len() as u32);
            let Window { first, count } = windows[element as usize];
            // Half of the accesses are to the last word of their range.
            let (mut index, amount) =
                (self.rng.u32(..2 * count).min(count - 1), self.rng.u32(1..1000));
            if self.fault == Some(self.actions) && slot == faulty_slot {
                let finding = if amount % 2 == 0 {
                    element = windows.len() as u32;
                    during(name).index(element.into(), element)
                } else {
                    index = count;
                    let end = 4 * i64::from(count);
                    during(name).atomic(end..end + 4, end as u64)
                };
                let finding = finding
                    .says(format!("(set {slot}, "))
                    .says(format!("{name} {} of", state.actions));
                self.effects.finding = Some(finding);
            } else {
                self.effects.additions.push(((first + index) as usize, amount));
            }
            constants[slot] = amount << 16 | index << 8 | element;
        }
        self.actions += 1;

        c.through(point, program.pipeline.layout).push(&constants);
        match point {
            Point::COMPUTE => c.dispatch(1),
            _ => c.render(&self.scene.target, |c| c.draw(3)),
        };
    }
}
