//! One recording of a command buffer: all that its faults are later decoded with.
//!
//! Pending work holds it, so it outlives the command buffer's reset or destruction.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use ash::vk;
use backtrace::Backtrace;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{
    DIRECTORY_WORDS, NEAR_LIMITS, QUAD_WORDS, RECORD_SETS, RECORD_STAGES, SET_SLOTS, SET_UNTRACKED,
    STAGE_MORE_LIMITS, STAGE_WORDS,
};

use super::action::RecordedCommand;
use super::added_commands::AddedCommands;
use super::chunk::{Chunk, Need, Places};
use super::judged::{Judged, Pushed};
use super::labels::Labels;
use super::own_pool::OwnPool;
use super::plugin_states::PluginStates;
use super::route::DescriptorMemory;
use super::shared_buffers::SharedBuffers;
use super::storage::{RecordAccess, Storage};
use crate::context::gpu_buffer::halves;
use crate::context::tables::Table;
use crate::resources::image_layout::Class;
use crate::shaders::execution_set::ExecutionSet;
use crate::shaders::program::{Program, StagePart};

/// The tables of pushed descriptors are cut from pieces of at least this many words.
const PUSH_PIECE_WORDS: u32 = 128;
const LARGEST_PUSH_PIECE_SHIFT: usize = 7;

/// Where a command's descriptors for one set came from.
#[derive(Clone, Copy, Default)]
pub enum SetSource {
    #[default]
    Unknown,
    /// A set, and the place of its first in [`Recording::dynamic_offsets`].
    Bound(vk::DescriptorSet, u32),
    /// The place of the first slot's descriptor in [`Judged::pushed`].
    Pushed(u32),
    /// A descriptor buffer, or a heap.
    Stored(DescriptorMemory),
}

/// A secondary command buffer that ran checks.
pub struct Executed {
    pub recording: Arc<Recording>,
    /// Where its labels begin among those of the one that ran it.
    pub labels: u32,
}

pub struct Recording {
    pub storage: Arc<Storage>,
    pub handle: vk::CommandBuffer,
    /// What findings name. It differs from `handle` if the layer has recorded that one again.
    pub application_handle: vk::CommandBuffer,
    /// The same commands with fuller forms, once a submit has needed them.
    pub again: Mutex<Option<Arc<Recording>>>,
    /// What a primary that the layer has recorded keeps alive: its pool, and all its secondaries.
    pub own_memory: OnceLock<(OwnPool, Vec<Arc<Recording>>)>,
    /// Whether it can be pending more than once.
    pub is_simultaneous: bool,
    /// Whether it must be recorded again, since other command buffers add indirect draws to a pass that it begins.
    pub lacks_gate: AtomicBool,
    pub shared: SharedBuffers,
    pub commands: Vec<RecordedCommand>,
    pub judged: Judged,
    pub programs: Vec<Arc<Program>>,
    pub backtraces: Vec<Arc<Backtrace>>,
    pub(super) next_backtrace: Option<Arc<Backtrace>>,
    /// For each command, one for each set of its layout.
    pub sets: Vec<SetSource>,
    pub dynamic_offsets: Vec<u32>,
    /// Each table of pushed descriptors: its piece, its place there, and its slots in [`Judged::pushed`].
    pushed: Vec<(usize, u32, Range<usize>)>,
    pub labels: Labels,
    /// The places of the commands that use an execution set, each with the distance to its directory.
    pub(super) generated: Vec<(usize, u32, Arc<ExecutionSet>)>,
    /// Nested ones too, and each once.
    pub secondaries: Vec<Executed>,
    /// Each run of a secondary whose shaders assume anything.
    pub(super) judged_secondaries: Vec<Arc<Recording>>,
    /// What plugins keep with it. While it is recorded, its command buffer has them.
    pub states: PluginStates,

    /// Those past `chunks_used` are left from the last recording; so with sets and pieces.
    chunks: Vec<Chunk>,
    chunks_used: usize,
    own_sets: Vec<vk::DescriptorSet>,
    own_sets_used: usize,
    push_pieces: Vec<Table>,
    /// The piece that is being cut, and how many of its words are gone.
    push_place: (usize, u32),
    pub(super) collected: Mutex<Collected>,
}

/// The state that the executions of one recording share.
#[derive(Default)]
pub(super) struct Collected {
    pub pending: u32,
    pub spare_moves: Vec<AddedCommands>,
}

impl Recording {
    pub(super) fn new(storage: &Arc<Storage>, handle: vk::CommandBuffer) -> Self {
        Self {
            storage: storage.clone(),
            handle,
            application_handle: handle,
            again: Mutex::default(),
            own_memory: OnceLock::new(),
            is_simultaneous: false,
            lacks_gate: false.into(),
            shared: SharedBuffers::default(),
            commands: Vec::new(),
            judged: Judged::default(),
            programs: Vec::new(),
            backtraces: Vec::new(),
            next_backtrace: None,
            sets: Vec::new(),
            dynamic_offsets: Vec::new(),
            pushed: Vec::new(),
            labels: Labels::default(),
            generated: Vec::new(),
            secondaries: Vec::new(),
            judged_secondaries: Vec::new(),
            states: PluginStates::default(),
            chunks: Vec::new(),
            chunks_used: 0,
            own_sets: Vec::new(),
            own_sets_used: 0,
            push_pieces: Vec::new(),
            push_place: (0, 0),
            collected: Mutex::default(),
        }
    }

    /// Empties it, and keeps as much device memory as it used this time.
    pub(super) fn clear(&mut self) {
        self.storage.give_back(
            self.chunks.drain(self.chunks_used..),
            self.own_sets.drain(self.own_sets_used..),
        );
        self.chunks.iter_mut().for_each(Chunk::reset);
        self.push_pieces.truncate(self.push_place.0 + 1);
        (self.chunks_used, self.own_sets_used, self.push_place) = (0, 0, (0, 0));
        (self.shared, self.lacks_gate) = Default::default();
        self.again.get_mut().take();
        self.commands.clear();
        self.judged.clear();
        self.programs.clear();
        self.backtraces.clear();
        self.sets.clear();
        self.dynamic_offsets.clear();
        self.pushed.clear();
        self.labels.clear();
        self.generated.clear();
        self.secondaries.clear();
        self.judged_secondaries.clear();
        self.collected = Mutex::default();
    }

    pub fn chunks(&self) -> &[Chunk] {
        &self.chunks[..self.chunks_used]
    }

    /// Whether the layer has recorded it, to run in the place of the application's.
    pub fn is_stand_in(&self) -> bool {
        self.handle != self.application_handle
    }

    /// Whether it can leave anything to decode.
    pub fn has_checks(&self) -> bool {
        self.chunks_used > 0
    }

    /// The command that is being recorded, with no program or record yet.
    #[inline]
    pub fn command(&mut self, name: &'static str, number: u32) -> RecordedCommand {
        let backtrace = self.backtraces.len() as u32;
        if let Some(backtrace) = &self.next_backtrace {
            self.backtraces.push(backtrace.clone());
        }
        RecordedCommand {
            name,
            number,
            program: 0,
            first_set: self.sets.len() as u32,
            labels: self.labels.position(),
            chunk: 0,
            record: 0,
            counters: 0,
            backtrace,
        }
    }

    /// Room for counters that belong to no shader: a chunk's number, and places in it.
    pub fn take_counters(&mut self, counter_words: u32) -> Option<(u32, Places)> {
        let need = Need { record_words: 0, alignment: 1, counter_words };
        let chunk = self.chunk_for(need)?;
        Some((chunk as u32, self.chunks[chunk].take(need)))
    }

    /// Itself and its secondaries, if they can leave anything to decode, with where their labels begin.
    pub fn checked(self: &Arc<Self>) -> impl Iterator<Item = (&Arc<Self>, u32)> {
        let secondaries = self.secondaries.iter().map(|own| (&own.recording, own.labels));
        std::iter::once((self, 0)).filter(|(own, _)| own.has_checks()).chain(secondaries)
    }

    /// Whether the device has outgrown the [`SharedBuffers`] of itself or of a secondary.
    pub fn is_outgrown(&self) -> bool {
        self.shared.are_outgrown(&self.storage)
            || self.secondaries.iter().any(|own| own.recording.is_outgrown())
    }

    /// Itself, and each run of a secondary whose shaders assume anything.
    pub fn judged_runs(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        std::iter::once(self).chain(&self.judged_secondaries)
    }

    /// Whether all that its own commands assume is true. See [`Judged::holds`].
    pub fn holds(&self, is_right: impl FnMut(Class, u32) -> bool) -> bool {
        self.judged.holds(&self.programs, &self.storage.descriptor_sets, is_right)
    }

    pub fn program_of(&self, command: &RecordedCommand) -> &Program {
        self.programs[command.program as usize].latest()
    }

    /// Gives counters to the members that execution sets have had since they were recorded.
    fn admit_late_members(&self) {
        for (command, directory, set) in &self.generated {
            let command = &self.commands[*command];
            let recorded = &self.programs[command.program as usize];
            set.refresh();
            if !std::ptr::eq(recorded.latest(), &**recorded) {
                let chunk = &self.chunks[command.chunk as usize];
                write_directory(chunk, command, *directory, recorded.latest());
            }
            if recorded.is_outgrown() {
                self.storage.driver.debug.unchecked(
                    "faults of some shaders in an execution set are contained and not reported",
                    "more were written to it after a command was recorded than that has room for; record it again",
                );
            }
        }
    }

    /// Gives `command` its record, with `tables` for its sets or else its route. `None` if memory has run out.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        mut command: RecordedCommand,
        program: &Program,
        tables: &[u32],
        [vertices, instances]: [u32; 2],
    ) -> Option<RecordAccess> {
        let limits = &self.storage.driver.capabilities.limits;
        let directory = RECORD_SETS + tables.len() as u32;
        let first_limit = directory + program.directory_entries * DIRECTORY_WORDS;
        let far_limits =
            |stage: &StagePart| stage.limits.len().saturating_sub(NEAR_LIMITS as usize) as u32;
        let need = Need {
            record_words: first_limit + program.stages.iter().map(far_limits).sum::<u32>(),
            alignment: if program.is_addressed || program.all_read_push_constant {
                QUAD_WORDS
            } else {
                (limits.min_storage_buffer_offset_alignment as u32 / 4).max(QUAD_WORDS)
            },
            counter_words: program.counter_words + program.spare().counter_words,
        };
        let contents = self.shared.provide(&self.storage, program.prints)?;
        command.chunk = self.chunk_for(need)? as u32;
        let chunk = &mut self.chunks[command.chunk as usize];
        let Places { record, counters, flag } = chunk.take(need);
        (command.record, command.counters) = (record, counters);
        let [low, high] = halves(chunk.counters.address);
        let head = [flag, directory, SET_UNTRACKED, vertices, instances, record, low, high];
        chunk.records.write(record, head);
        let (all, mut more) = (self.judged.latest_limits(), first_limit);
        for stage in &program.stages {
            // If the command has limits, `Judged::admit` has just stored them.
            let (counters, own) =
                (counters + stage.counters, all.get(stage.limits.clone()).unwrap_or_default());
            let (near, far) = own.split_at(own.len().min(NEAR_LIMITS as usize));
            let part = record + RECORD_STAGES + stage.stage_word * STAGE_WORDS;
            chunk.records.write(part, [counters, flag].iter().chain(near).copied());
            if !far.is_empty() {
                chunk.records.write(part + STAGE_MORE_LIMITS, [more]);
                chunk.records.write(record + more, far.iter().copied());
                more += far.len() as u32;
            }
        }
        chunk.records.write(record + RECORD_SETS, tables.iter().copied());
        if program.directory_entries > 0 {
            write_directory(chunk, &command, directory, program);
        }

        let address = chunk.records.address + 4 * u64::from(record);
        let route = if program.is_addressed {
            RecordAccess { set: vk::DescriptorSet::null(), place: 0, address }
        } else if program.all_read_push_constant {
            // A set with other buffers may be in use and cannot be updated, so a new one replaces it.
            if let Some((set, _)) = chunk.base_set.take_if(|(_, own)| *own != contents) {
                self.own_sets.insert(self.own_sets_used, set);
                self.own_sets_used += 1;
            }
            if chunk.base_set.is_none() {
                let set = self.storage.take_set()?;
                self.storage.point(set, (chunk, 0), self.shared.descriptors()?);
                chunk.base_set = Some((set, contents));
            }
            RecordAccess { set: chunk.base_set?.0, place: record, address }
        } else {
            if self.own_sets_used == self.own_sets.len() {
                self.own_sets.push(self.storage.take_set()?);
            }
            let set = self.own_sets[self.own_sets_used];
            self.own_sets_used += 1;
            self.storage.point(set, (chunk, record), self.shared.descriptors()?);
            RecordAccess { set, place: 0, address }
        };
        self.commands.push(command);
        Some(route)
    }

    #[inline]
    fn chunk_for(&mut self, need: Need) -> Option<usize> {
        if !self.chunks().last().is_some_and(|chunk| chunk.has_room(need)) {
            self.begin_chunk(need)?;
        }
        Some(self.chunks_used - 1)
    }

    fn begin_chunk(&mut self, need: Need) -> Option<()> {
        if !self.chunks.get(self.chunks_used).is_some_and(|chunk| chunk.has_room(need)) {
            let chunk = self.storage.take_chunk(need.class(self.chunks_used)?)?;
            self.chunks.insert(self.chunks_used, chunk);
        }
        self.chunks_used += 1;
        Some(())
    }

    /// Finds room in the tables for some of [`Judged::pushed`], and returns that place.
    /// The first few have format words.
    pub(super) fn add_table(
        &mut self,
        slots: Range<usize>,
        formats: u32,
        first_bits: &[u32],
    ) -> Option<u32> {
        let count = formats + SET_SLOTS + slots.len() as u32;
        let (mut piece, mut used) = self.push_place;
        while self.push_pieces.get(piece).is_some_and(|table| used + count > table.len()) {
            (piece, used) = (piece + 1, 0);
        }
        if piece == self.push_pieces.len() {
            let size = PUSH_PIECE_WORDS << piece.min(LARGEST_PUSH_PIECE_SHIFT);
            self.push_pieces.push(self.storage.tables.allocate(size.max(count))?);
        }
        self.push_place = (piece, used + count);
        let formatted = self.judged.pushed[slots.clone()][..formats as usize].iter().rev();
        self.push_pieces[piece].write(used, formatted.map(|slot| slot.contents.format_word()));
        used += formats;
        self.pushed.push((piece, used, slots));
        self.push_pieces[piece].write_first_bits(used, first_bits.iter().copied());
        Some(self.push_pieces[piece].start + used)
    }

    /// Brings up to date what may have changed since it was recorded. Comes before each submission.
    /// One that `may_be_overtaken` can run after later ones.
    pub fn refresh(&self, may_be_overtaken: bool) {
        self.secondaries.iter().for_each(|secondary| secondary.recording.refresh(may_be_overtaken));
        let word = |slot: &Pushed| {
            let now = slot.word();
            if !may_be_overtaken || now == slot.word_if_built() {
                return now;
            }
            let what = "pushed acceleration structures that were not built when their work began to wait for a signal";
            self.storage.driver.debug.instance.reporter.leave_out(what);
            slot.word_if_built()
        };
        for (piece, place, slots) in &self.pushed {
            let words = self.judged.pushed[slots.clone()].iter().map(word);
            self.push_pieces[*piece].write(place + SET_SLOTS, words);
        }
        self.admit_late_members();
    }
}

/// Says in the record of `command` where each shader of `program` counts its faults.
fn write_directory(chunk: &Chunk, command: &RecordedCommand, directory: u32, program: &Program) {
    let entries = program.counters().flat_map(|(shader, _, first)| {
        let [low, high] = halves(shader.table.shader_id);
        [command.counters + first, low, high]
    });
    // An earlier execution may be searching while entries are added, so every spare entry is a terminator.
    let ends = std::iter::repeat_n(0, ((program.spare().shaders + 1) * DIRECTORY_WORDS) as usize);
    chunk.records.write(command.record + directory, entries.chain(ends));
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.storage.give_back(self.chunks.drain(..), self.own_sets.drain(..));
    }
}
