//! An indirect execution set: pipelines or shader objects among which the device chooses.
//!
//! The set counts as one program with the shaders of all its members, and a command that uses it gets counters
//! for them all. Members may be written after the command is recorded, so it gets spare counters too. Later
//! shaders are appended in a new version of the program, so existing counters keep their places.

use std::sync::Arc;

use ash::vk;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::context::debug_output::ObjectId;
use crate::shaders::program::{Program, Room, Shaders};

/// The room that is left for later members.
const SPARE: Room =
    Room { shaders: 128, counter_words: 4000 * vksan_glsl_helpers::layout::COUNTER_WORDS };

pub struct ExecutionSet {
    id: ObjectId,
    /// Under heaps: the same set, of its members' unchecked fallbacks.
    pub unchecked_handle: Option<u64>,
    /// Whether a member could print.
    prints: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    members: FxHashMap<u32, Arc<Program>>,
    /// Whether there has been a write since `program` was made.
    is_stale: bool,
    program: Option<Arc<Program>>,
}

impl ExecutionSet {
    pub fn new(id: ObjectId, unchecked_handle: Option<u64>, prints: bool) -> Arc<Self> {
        Arc::new(Self { id, unchecked_handle, prints, state: Mutex::default() })
    }

    pub fn write(&self, members: impl Iterator<Item = (u32, Option<Arc<Program>>)>) {
        let mut state = self.state.lock();
        state.is_stale = true;
        for (index, member) in members {
            state.members.remove(&index);
            state.members.extend(member.map(|member| (index, member)));
        }
    }

    /// The program of a command that has this set, and `bound`, which may have stages that the set does not.
    pub fn program(&self, bound: &Program) -> Arc<Program> {
        let state = &mut *self.state.lock();
        let has_bound = |program: &&Arc<Program>| {
            let ids = || program.shaders.iter().map(|(shader, _)| shader.table.shader_id);
            bound.shaders.iter().all(|(shader, _)| ids().any(|id| id == shader.table.shader_id))
        };
        if let Some(program) = state.program.as_ref().filter(|_| !state.is_stale).filter(has_bound)
        {
            return program.clone();
        }
        self.renew(state, bound)
    }

    /// Lets the programs of recorded commands know of the latest writes.
    pub fn refresh(&self) {
        let state = &mut *self.state.lock();
        if let Some(program) = state.program.clone().filter(|_| state.is_stale) {
            self.renew(state, &Program::new(program.layout.clone(), []));
        }
    }

    fn renew(&self, state: &mut State, bound: &Program) -> Arc<Program> {
        let grown = state
            .program
            .as_ref()
            .and_then(|program| program.grow(self.merged(program.shaders.clone(), state, bound)));
        let program = grown.unwrap_or_else(|| {
            let shaders = self.merged(Shaders::new(), state, bound);
            Program::open(bound.layout.clone(), shaders, SPARE, self.prints)
        });
        state.is_stale = false;
        state.program.insert(program).clone()
    }

    /// `shaders`, and after them those of the members and of `bound` that it lacks.
    fn merged(&self, mut shaders: Shaders, state: &State, bound: &Program) -> Shaders {
        let ids = shaders.iter().map(|(shader, _)| shader.table.shader_id);
        let mut places: FxHashMap<_, _> = ids.zip(0..).collect();
        let programs = state.members.values().map(|member| &**member).chain([bound]);
        for (shader, owner) in programs.flat_map(|program| &program.shaders) {
            let place = *places.entry(shader.table.shader_id).or_insert(shaders.len());
            match shaders.get_mut(place) {
                None => shaders.push((shader.clone(), *owner)),
                // There is no telling which of the pipelines that share it has run.
                Some((_, first)) if first != owner && owner.0 == vk::ObjectType::PIPELINE => {
                    *first = self.id;
                }
                Some(_) => {}
            }
        }
        shaders
    }
}
