//! The commands whose shaders leave their descriptors to the host, and the judging of those.
//!
//! Each is judged when it is recorded, which chooses its form. It is judged again at each submit,
//! when the layouts of its images are known, and its resources or its sets may have changed.
//!
//! If an assumption turns out false at a submit, that shader is marked as *disproved*. The command buffer is
//! recorded again, and the shader runs its full form from then on.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use ash::vk;
use vksan_glsl_helpers::layout::{FIT_FILTERS, FIT_LAYOUT, SET_SLOTS, SLOT_INVALID};
use vksan_instrument::Assumptions;

use crate::descriptors::descriptor::Contents;
use crate::descriptors::descriptor_set::DescriptorSet;
use crate::descriptors::sets::Sets;
use crate::resources::image_layout::Class;
use crate::shaders::program::Program;

/// What one slot held when a command was recorded.
#[derive(Clone, Default)]
pub struct Pushed {
    pub(super) word: u32,
    pub contents: Contents,
}

impl Pushed {
    /// Its word now. Nothing tells a command buffer that one of its resources has gone.
    #[inline]
    pub fn word(&self) -> u32 {
        self.contents.override_word().unwrap_or(self.word)
    }

    /// Its word if its acceleration structure is built. That is for work which waits for later submissions, as those
    /// may build it.
    pub fn word_if_built(&self) -> u32 {
        self.contents.lost().map_or(self.word, |_| SLOT_INVALID)
    }
}

/// Where the host finds the slots of one of a command's sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlotSource {
    Unknown,
    Set(vk::DescriptorSet),
    /// The place of a copy of their slots in [`Judged::pushed`].
    Pushed(u32),
}

/// A command, and those that follow it with the same program, sets and layouts.
#[derive(Clone, Copy)]
struct CommandGroup {
    /// Places in the recording's programs, in `sources` and in `limits`.
    program: u32,
    first_source: u32,
    first_limit: u32,
    /// The number of its first command.
    command: u32,
}

#[derive(Default)]
pub struct Judged {
    groups: Vec<CommandGroup>,
    sources: Vec<SlotSource>,
    limits: Vec<u32>,
    pub pushed: Vec<Pushed>,
    /// How many commands have no record, since the host judges all that is checked of them.
    pub unrecorded: u64,
    /// Whether the next command must begin a new group, even if it has the last one's program and sets.
    is_split: bool,
}

enum SetWords<'a> {
    Set(&'a DescriptorSet),
    Pushed(&'a [Pushed]),
}

/// The sets of one command.
#[derive(Clone, Copy)]
struct Bindings<'a> {
    sets: &'a Sets,
    sources: &'a [SlotSource],
    pushed: &'a [Pushed],
}

impl SetWords<'_> {
    #[inline]
    fn at(&self, place: u32) -> Option<u32> {
        match self {
            Self::Set(set) => set.judged_word(place),
            Self::Pushed(slots) => slots.get((place - SET_SLOTS) as usize).map(Pushed::word),
        }
    }

    fn format_at(&self, place: u32) -> u32 {
        match self {
            Self::Set(set) => set.judged_format(place),
            Self::Pushed(slots) => slots[(place - SET_SLOTS) as usize].contents.format_word(),
        }
    }
}

impl Bindings<'_> {
    #[inline]
    fn read<R>(self, set: u32, read: impl FnOnce(SetWords<'_>) -> Option<R>) -> Option<R> {
        match *self.sources.get(set as usize)? {
            SlotSource::Unknown => None,
            SlotSource::Set(handle) => self.sets.with(handle, |set| read(SetWords::Set(set)))?,
            SlotSource::Pushed(first) => read(SetWords::Pushed(&self.pushed[first as usize..])),
        }
    }

    /// Whether `assumptions` hold, and each limit `is_accepted`. `is_right` judges a class of layout.
    #[inline]
    fn meet(
        self,
        assumptions: &Assumptions,
        mut is_right: impl FnMut(Class) -> bool,
        mut is_accepted: impl FnMut(u32) -> bool,
    ) -> Option<()> {
        for needs in assumptions.slots.chunk_by(|a, b| a.set == b.set) {
            self.read(needs[0].set, |words| {
                for need in needs {
                    for slot in need.slots.clone() {
                        let word = words.at(slot).filter(|&word| word >= need.least)?;
                        let missing = need.bits & !word;
                        (missing & !FIT_LAYOUT == 0
                            && (need.format == 0 || need.format & !words.format_at(slot) == 0)
                            && (missing == 0 || is_right(Class::of_slot(word))))
                        .then_some(())?;
                    }
                }
                Some(())
            })?;
        }
        for pair in &assumptions.pairs {
            let [images, samplers] = pair.clone().map(|(set, mut slots)| {
                self.read(set, |words| {
                    slots.try_fold(FIT_FILTERS, |all, slot| Some(all & words.at(slot)?))
                })
            });
            (images? | samplers? == FIT_FILTERS).then_some(())?;
        }
        assumptions.limits.iter().try_for_each(|limit| {
            is_accepted(limit.count(self.read(limit.set, |words| words.at(limit.slot))?)?)
                .then_some(())
        })
    }
}

impl Judged {
    pub(super) fn clear(&mut self) {
        self.groups.clear();
        self.sources.clear();
        self.limits.clear();
        self.pushed.clear();
        self.unrecorded = 0;
    }

    /// Ends the group, because something has changed that its commands assume, such as an image's layout.
    pub fn split(&mut self) {
        self.is_split = true;
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// Adds a command if it meets all that `program`, which is at `place` in its recording, assumes
    /// but for layouts. Returns whether it does.
    #[inline]
    pub(super) fn admit(
        &mut self,
        (program, place): (&Program, u32),
        (sets, sources): (&Sets, &[SlotSource]),
        command: u32,
    ) -> bool {
        if !self.is_split
            && self.groups.last().is_some_and(|last| {
                last.program == place && self.sources[last.first_source as usize..] == *sources
            })
        {
            return true;
        }
        let (first_source, first_limit) = (self.sources.len() as u32, self.limits.len() as u32);
        let bindings = Bindings { sets, sources, pushed: &self.pushed };
        let is_met = program.object.assumed.iter().all(|assumed| {
            let keep = |count| {
                self.limits.push(count);
                true
            };
            !assumed.is_disproved.load(Ordering::Relaxed)
                && bindings.meet(&assumed.assumptions, |_| true, keep).is_some()
        });
        if is_met {
            self.groups.push(CommandGroup { program: place, first_source, first_limit, command });
            self.sources.extend_from_slice(sources);
            self.is_split = false;
        } else {
            self.limits.truncate(first_limit as usize);
        }
        is_met
    }

    /// Those of the command that was admitted last.
    pub(super) fn latest_limits(&self) -> &[u32] {
        self.groups.last().map_or(&[], |last| &self.limits[last.first_limit as usize..])
    }

    /// Whether every command still meets its assumptions. A shader that does not is marked as disproved.
    /// `is_right` says whether a class of layout is right at the command with a number.
    pub fn holds(
        &self,
        programs: &[Arc<Program>],
        sets: &Sets,
        mut is_right: impl FnMut(Class, u32) -> bool,
    ) -> bool {
        let mut holds = true;
        for group in &self.groups {
            let sources = &self.sources[group.first_source as usize..];
            let bindings = Bindings { sets, sources, pushed: &self.pushed };
            let mut first = group.first_limit as usize;
            let program = &programs[group.program as usize];
            for assumed in &program.object.assumed {
                let mut recorded = self.limits[first..].iter();
                first += assumed.assumptions.limits.len();
                let is_right = |class| is_right(class, group.command);
                if bindings
                    .meet(&assumed.assumptions, is_right, |count| recorded.next() == Some(&count))
                    .is_some()
                {
                    continue;
                }
                // A set that was freed could not be bound again.
                if assumed
                    .assumptions
                    .slots
                    .iter()
                    .all(|need| bindings.read(need.set, |_| Some(())).is_some())
                {
                    assumed.is_disproved.store(true, Ordering::Relaxed);
                    holds = false;
                }
            }
        }
        holds
    }
}
