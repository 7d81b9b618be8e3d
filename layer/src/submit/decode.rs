//! What a plugin is given to turn the numbers that the device wrote into findings.

use std::cell::RefCell;
use std::fmt::Write;

use ash::vk;
use rustc_hash::FxHashSet;
use vksan_report::Finding;

use super::frames;
use super::outbox::Outbox;
use super::submission::Submission;
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::ffi::panics;
use crate::record::{ChunkOutput, LabelCursor, Objects, RecordedCommand, Recording, Storage};
use crate::resources::address_map::AddressMap;

/// The state of a device that findings are made from.
#[derive(Clone, Copy)]
pub struct Decoder<'a> {
    pub storage: &'a Storage,
    pub objects: &'a Objects,
    pub addresses: &'a AddressMap,
    pub outbox: &'a Outbox,
    /// If there is one, it gets the findings in place of the outbox.
    pub provisional: Option<&'a RefCell<Vec<Finding>>>,
}

/// What one execution of a recording wrote to one chunk, and where that ran.
pub struct Decoding<'a> {
    pub decoder: Decoder<'a>,
    pub submission: &'a Submission,
    pub recording: &'a Recording,
    pub output: &'a ChunkOutput,
    pub finality: Finality<'a>,
    pub delivered: &'a mut Delivered,
    /// Cleared by a plugin that keeps something back, because it is still being written.
    pub is_complete: bool,
    pub(super) primary: vk::CommandBuffer,
    /// The primary's labels, and where among them those of the recording begin.
    pub(super) labels: (LabelCursor<'a>, u32),
}

/// Whether the device may still be writing to a chunk, and what follows from that.
#[derive(Clone, Copy)]
pub enum Finality<'a> {
    /// It is done, or never will be.
    Final,
    /// A counter is delivered for good if it is the same in this later reading.
    Early(&'a ChunkOutput),
    /// Every counter is decoded, but will be again.
    Provisional,
}

/// What has been delivered of an execution while it was pending.
#[derive(Default)]
pub struct Delivered {
    /// The chunk, the place and the values of each counter. Values that were read half written
    /// differ in the end, so the right ones are delivered too.
    counters: FxHashSet<(u32, u32, Vec<u32>)>,
    /// Places in the print buffer.
    pub lines: FxHashSet<u32>,
}

impl<'a> Decoder<'a> {
    pub fn debug(self) -> &'a DebugOutput {
        &self.storage.driver.debug
    }

    pub fn report(self, finding: Finding) {
        match self.provisional {
            Some(findings) => findings.borrow_mut().push(finding),
            None => self.outbox.add_finding(&self.debug().instance, finding),
        }
    }

    /// Runs `decode`, so that a panic costs only what that would have found.
    pub fn guard(self, decode: impl FnOnce()) {
        if let Err(panic) = panics::catch(decode) {
            self.report(
                panic.finding("what a command found or printed could not be decoded".into()),
            );
        }
    }
}

impl<'a> Decoding<'a> {
    /// The commands whose records are in the chunk.
    pub fn commands(&self) -> &'a [RecordedCommand] {
        let (all, chunk) = (&self.recording.commands, self.output.chunk);
        &all[all.partition_point(|own| own.chunk < chunk)
            ..all.partition_point(|own| own.chunk <= chunk)]
    }

    /// Whether to deliver the counter at `place`, which has `words` in all and `values` among them.
    pub fn admits(&mut self, place: u32, words: &[u32], values: &[u32]) -> bool {
        let (known, key) =
            (&mut self.delivered.counters, || (self.output.chunk, place, values.to_vec()));
        let Finality::Early(later) = self.finality else {
            return known.is_empty() || !known.contains(&key());
        };
        later.counters(place).starts_with(words) && known.insert(key())
    }

    /// A finding that has the command's labels, objects and backtrace, and a note that names it.
    pub fn whereabouts(&mut self, command: &RecordedCommand) -> Finding {
        let (debug, Submission { queue, queue_labels, .. }) =
            (self.decoder.debug(), self.submission);
        // Room for what a finding adds to these.
        let (mut note, mut objects, mut notes) =
            (String::with_capacity(128), Vec::with_capacity(8), Vec::with_capacity(8));
        _ = write!(note, "{} {}", command.name, command.number);
        let mut add = |before: &str, buffer: vk::CommandBuffer| {
            let (id, name) = (ObjectId::from(buffer), debug.name(buffer));
            _ = write!(note, "{before}{}", id.described(name.as_deref()));
            objects.push(id.with_name(name));
        };
        add(" of ", self.recording.application_handle);
        if self.primary != self.recording.application_handle {
            add(", run from ", self.primary);
        }
        objects.push(ObjectId::from(*queue).with_name(debug.name(*queue)));
        let own = self.labels.0.at(self.labels.1 + command.labels).iter().copied();
        let labels: Vec<_> =
            queue_labels.iter().map(|name| &**name).chain(own).map(String::from).collect();
        if !labels.is_empty() {
            note += &format!(", in {}", labels.join(" > "));
        }
        let backtrace = self.recording.backtraces.get(command.backtrace as usize);
        let backtrace =
            backtrace.map(|backtrace| frames::of_application(backtrace)).unwrap_or_default();
        notes.push(note);
        Finding { notes, objects, labels, backtrace, ..Finding::default() }
    }
}
