//! Joins the numbers that shaders wrote with their site tables and their commands.

use std::cell::RefCell;
use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use ash::vk;
use rustc_hash::FxHashSet;
use vksan_glsl_helpers::layout::{
    COUNTER_COUNT, COUNTER_INVOCATION, COUNTER_VALUES, COUNTER_WORDS,
};
use vksan_instrument::LOOP_BUDGET;
use vksan_report::{Finding, INTERNAL, Severity};

use super::facts::Facts;
use super::layouts::{Layouts, Timeline};
use super::lines::{self, PRINTF_OVERFLOW};
use super::outbox::Outbox;
use crate::command::{
    ChunkOutput, Command, Execution, LabelCursor, LabelStack, Objects, Recording, Storage,
};
use crate::context::voice::{ObjectId, Voice};
use crate::resources::address_map::AddressMap;
use crate::shaders::shader::CheckedShader;

/// One recording in a batch, primary or secondary.
pub struct Submitted {
    pub execution: Execution,
    pub queue: vk::Queue,
    pub primary: Arc<Recording>,
    /// Where its labels begin among the primary's.
    pub first_label: u32,
    /// The queue's labels, and those that were open when the primary began.
    pub queue_labels: LabelStack,
    pub open_labels: LabelStack,
    pub timeline: Option<Arc<Timeline>>,
    pub delivered: Delivered,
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

/// The output of one chunk, to be decoded.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub output: &'a ChunkOutput,
    pub finality: Finality<'a>,
}

/// Whether the device may still be writing to a [`Reading`]'s chunk, and what follows from that.
#[derive(Clone, Copy)]
pub enum Finality<'a> {
    /// It is done, or never will be.
    Final,
    /// A counter is delivered for good if it is the same in this later reading.
    Early(&'a ChunkOutput),
    /// Every counter is decoded, but will be again.
    Provisional,
}

impl Delivered {
    /// Whether to deliver the counter at `place`, which has `words` in all and `values` among them.
    pub fn admits(
        &mut self,
        reading: Reading<'_>,
        place: u32,
        words: &[u32],
        values: &[u32],
    ) -> bool {
        let key = || (reading.output.chunk, place, values.to_vec());
        let Finality::Early(later) = reading.finality else {
            return self.counters.is_empty() || !self.counters.contains(&key());
        };
        let from_place = later.counters.get((place - later.first_counter) as usize..);
        from_place.is_some_and(|later| later.starts_with(words)) && self.counters.insert(key())
    }
}

/// The state of a device that findings are made from.
#[derive(Clone, Copy)]
pub struct Decoder<'a> {
    pub storage: &'a Storage,
    pub objects: &'a Objects,
    pub addresses: &'a AddressMap,
    pub layouts: &'a Layouts,
    pub outbox: &'a Outbox,
    /// If there is one, it gets the findings in place of the outbox.
    pub provisional: Option<&'a RefCell<Vec<Finding>>>,
}

/// Says where commands of one [`Submitted`] were.
struct Whereabouts<'a> {
    voice: &'a Voice,
    recording: &'a Recording,
    queue: vk::Queue,
    primary: vk::CommandBuffer,
    first_label: u32,
    queue_labels: &'a LabelStack,
    labels: LabelCursor<'a>,
    timeline: Option<&'a Timeline>,
}

impl Whereabouts<'_> {
    /// A finding that has the command's labels, objects and backtrace, and a note that names it.
    fn of(&mut self, command: &Command) -> Finding {
        // Room for what a finding adds to these.
        let (mut note, mut objects, mut notes) =
            (String::with_capacity(128), Vec::with_capacity(8), Vec::with_capacity(8));
        _ = write!(note, "{} {}", command.name.to_str().unwrap_or_default(), command.number);
        let mut add = |before: &str, buffer: vk::CommandBuffer| {
            let (id, name) = (ObjectId::from(buffer), self.voice.name(buffer));
            _ = write!(note, "{before}{}", id.described(name.as_deref()));
            objects.push(id.with_name(name));
        };
        add(" of ", self.recording.application_handle);
        if self.primary != self.recording.application_handle {
            add(", run from ", self.primary);
        }
        objects.push(ObjectId::from(self.queue).with_name(self.voice.name(self.queue)));
        let own = self.labels.at(self.first_label + command.labels).iter().copied();
        let labels: Vec<_> =
            self.queue_labels.iter().map(|name| &**name).chain(own).map(String::from).collect();
        if !labels.is_empty() {
            note += &format!(", in {}", labels.join(" > "));
        }
        let backtrace = self
            .recording
            .backtraces
            .get(command.backtrace as usize)
            .map(|backtrace| frames(backtrace))
            .unwrap_or_default();
        notes.push(note);
        Finding { notes, objects, labels, backtrace, ..Finding::default() }
    }
}

/// The application's frames, innermost first.
fn frames(backtrace: &backtrace::Backtrace) -> Vec<String> {
    let mut backtrace = backtrace.clone();
    backtrace.resolve();
    let describe = |frame: &backtrace::BacktraceFrame| match frame.symbols() {
        [] => vec![format!("{:p}", frame.ip())],
        symbols => symbols
            .iter()
            .map(|symbol| {
                let name =
                    symbol.name().map_or(format!("{:p}", frame.ip()), |name| format!("{name:#}"));
                let place = symbol
                    .filename()
                    .zip(symbol.lineno())
                    .map(|(file, line)| format!(" at {}:{line}", file.display()));
                name + &place.unwrap_or_default()
            })
            .collect(),
    };
    let mut frames: Vec<_> = backtrace.frames().iter().flat_map(describe).collect();
    let own =
        frames.iter().rposition(|frame| frame.contains(concat!(env!("CARGO_CRATE_NAME"), "::")));
    let is_runtime = |frame: &String| {
        ["__rust_begin_short_backtrace", "__libc_start", "start_thread"]
            .iter()
            .any(|name| frame.contains(name))
    };
    frames.truncate(
        frames.iter().position(|frame| is_runtime(frame) || frame == "0x0").unwrap_or(frames.len()),
    );
    frames.split_off(own.map_or(0, |last| last + 1).min(frames.len()))
}

/// Runs `decode`. A panic must neither take the application down nor let the run pass, so it gives an error.
fn failure_of(decode: impl FnOnce()) -> Option<Finding> {
    let panic = catch_unwind(AssertUnwindSafe(decode)).err()?;
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = cause.or(panic.downcast_ref().copied()).unwrap_or("a panic");
    Some(Finding {
        id: INTERNAL.into(),
        title: "what a command found or printed could not be decoded".into(),
        notes: vec![format!("this is a bug of vksan: {cause}")],
        count: 1,
        ..Finding::default()
    })
}

impl Decoder<'_> {
    pub(super) fn report(self, finding: Finding) {
        match self.provisional {
            Some(findings) => findings.borrow_mut().push(finding),
            None => self.outbox.add_finding(&self.storage.driver.voice.instance, finding),
        }
    }

    pub(super) fn guard(self, decode: impl FnOnce()) {
        if let Some(failure) = failure_of(decode) {
            self.report(failure);
        }
    }

    /// Delivers what is new in `readings`, and returns whether no line was kept back.
    pub(super) fn execution<'r>(
        self,
        submitted: &mut Submitted,
        readings: impl Iterator<Item = Reading<'r>>,
    ) -> bool {
        let (recording, delivered) = (&*submitted.execution.recording, &mut submitted.delivered);
        let mut whereabouts = Whereabouts {
            voice: &self.storage.driver.voice,
            recording,
            queue: submitted.queue,
            primary: submitted.primary.application_handle,
            first_label: submitted.first_label,
            queue_labels: &submitted.queue_labels,
            labels: LabelCursor::new(&submitted.primary.labels, &submitted.open_labels),
            timeline: submitted.timeline.as_deref(),
        };
        let mut has_all_lines = true;
        for reading @ Reading { output, .. } in readings {
            let from = recording.commands.partition_point(|command| command.chunk < output.chunk);
            let to = recording.commands.partition_point(|command| command.chunk <= output.chunk);
            let commands = &recording.commands[from..to];
            let mut place = |command: &Command| whereabouts.of(command);
            self.guard(|| {
                has_all_lines &=
                    lines::deliver(self, recording, commands, reading, delivered, &mut place);
            });
            super::jobs::deliver(self, recording, reading, delivered, place);
            for command in commands.iter().take_while(|_| !output.counters.is_empty()) {
                for shader in recording.program_of(command).counters() {
                    self.guard(|| {
                        self.shader(&mut whereabouts, command, shader, reading, delivered)
                    });
                }
            }
        }
        has_all_lines
    }

    /// Delivers the rest of a batch that is done, or that `is_lost`.
    pub(super) fn batch(self, work: impl IntoIterator<Item = Submitted>, is_lost: bool) {
        let mut dropped_lines = 0;
        for mut submitted in work {
            submitted.execution.recording.transfers.done();
            let outputs = submitted.execution.collect(is_lost);
            self.execution(
                &mut submitted,
                outputs.iter().map(|output| Reading { output, finality: Finality::Final }),
            );
            dropped_lines += outputs.iter().map(|own| u64::from(own.dropped_lines)).sum::<u64>();
        }
        if let Some(buffer) = self.storage.print_buffer().filter(|_| dropped_lines > 0) {
            let were = if dropped_lines == 1 { "line was" } else { "lines were" };
            let note = format!(
                "{dropped_lines} {were} dropped; raise the setting printf_buffer_size, which is {} bytes",
                buffer.capacity * 4
            );
            self.report(Finding {
                notes: vec![note],
                count: dropped_lines,
                ..Finding::warning(PRINTF_OVERFLOW, "the printf buffer is full")
            });
        }
    }

    /// Reports the faults of one shader in one command.
    fn shader(
        self,
        whereabouts: &mut Whereabouts<'_>,
        command: &Command,
        (checked, owner, first): (&CheckedShader, ObjectId, u32),
        reading @ Reading { output, .. }: Reading<'_>,
        delivered: &mut Delivered,
    ) {
        let (table, voice, first) = (&checked.table, whereabouts.voice, command.counters + first);
        let words =
            &output.counters[(first - output.first_counter) as usize..][..table.words() as usize];
        let count_of = |counter: &[u32]| u64::from(counter[COUNTER_COUNT as usize]);
        let counters = || words.chunks(COUNTER_WORDS as usize);
        let left_loop = counters().next_back().is_some_and(|last| count_of(last) > 0);
        for (counter, words) in (0..).zip(counters()).filter(|(_, words)| count_of(words) > 0) {
            let place = first + counter * COUNTER_WORDS;
            if !delivered.admits(reading, place, words, &words[..COUNTER_COUNT as usize]) {
                continue;
            }
            let count = count_of(words);
            let from = |first: u32| std::array::from_fn(|at| words[first as usize + at]);
            let more = if count > 1 { format!(", and {} more", count - 1) } else { String::new() };
            let who = checked.shader.stage.describe(from(COUNTER_INVOCATION)) + &more;
            let values = from(COUNTER_VALUES);
            for site in table.sites_of(counter) {
                let recording = whereabouts.recording;
                let mut mentioned = Vec::with_capacity(4);
                mentioned.push(owner.with_name(voice.name(owner)));
                let mut facts = Facts {
                    voice,
                    objects: self.objects,
                    addresses: self.addresses,
                    layouts: self.layouts,
                    timeline: whereabouts.timeline,
                    recording,
                    command,
                    shader: &checked.shader,
                    owner,
                    mentioned,
                };
                for explanation in table.explain(site, from(COUNTER_INVOCATION), values, &mut facts)
                {
                    let mut finding = whereabouts.of(command);
                    finding.notes.extend(explanation.notes.into_iter().chain([who.clone()]));
                    finding.notes.rotate_left(1);
                    if left_loop {
                        finding.notes.push(format!("a loop was left after {LOOP_BUDGET} more turns, since the fault may have made it endless"));
                    }
                    finding.notes.extend(voice.name(owner).map(|name| owner.describe(Some(&name))));
                    finding.objects.extend(facts.mentioned.iter().cloned());
                    let finding = Finding {
                        severity: if explanation.is_warning {
                            Severity::Warning
                        } else {
                            Severity::Error
                        },
                        id: explanation.id,
                        title: explanation.title,
                        count,
                        ..finding
                    };
                    self.report(checked.shader.place(finding, Some(site.word_offset)));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        assert_eq!(failure_of(|| ()), None);
        let failure = failure_of(|| panic!("no site {}", std::hint::black_box(7))).unwrap();
        assert_eq!((failure.severity, &*failure.id), (Severity::Error, INTERNAL));
        assert_eq!(failure.notes, ["this is a bug of vksan: no site 7"]);
    }
}
