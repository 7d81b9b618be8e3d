//! Joins the numbers that shaders wrote with their site tables and their commands.

use std::fmt::Write;
use std::sync::Arc;

use ash::vk;
use vksan_glsl_helpers::layout::{
    COUNTER_COUNT, COUNTER_INVOCATION, COUNTER_VALUES, COUNTER_WORDS,
};
use vksan_instrument::LOOP_BUDGET;
use vksan_report::{Finding, Severity};

use super::facts::Facts;
use super::layouts::{Layouts, Timeline};
use super::lines::{self, PRINTF_OVERFLOW};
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
}

/// The state of a device that findings are made from.
#[derive(Clone, Copy)]
pub struct Decoder<'a> {
    pub storage: &'a Storage,
    pub objects: &'a Objects,
    pub addresses: &'a AddressMap,
    pub layouts: &'a Layouts,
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

impl Decoder<'_> {
    pub fn batch(self, work: impl IntoIterator<Item = Submitted>, is_lost: bool) {
        let voice = &self.storage.driver.voice;
        let mut dropped_lines = 0;
        for Submitted {
            execution,
            queue,
            primary,
            first_label,
            queue_labels,
            open_labels,
            timeline,
        } in work
        {
            let recording = execution.recording.clone();
            recording.transfers.done();
            let labels = LabelCursor::new(&primary.labels, &open_labels);
            let mut whereabouts = Whereabouts {
                voice,
                recording: &recording,
                queue,
                primary: primary.application_handle,
                first_label,
                queue_labels: &queue_labels,
                labels,
                timeline: timeline.as_deref(),
            };
            for output in execution.collect(is_lost) {
                let from =
                    recording.commands.partition_point(|command| command.chunk < output.chunk);
                let to =
                    recording.commands.partition_point(|command| command.chunk <= output.chunk);
                let commands = &recording.commands[from..to];
                if let Some(buffer) = self.storage.print_buffer() {
                    lines::deliver(
                        &voice.instance,
                        buffer,
                        &recording,
                        commands,
                        &output,
                        |command| whereabouts.of(command),
                    );
                }
                dropped_lines += u64::from(output.dropped_lines);
                super::jobs::deliver(self, &recording, &output, |command| whereabouts.of(command));
                for command in commands.iter().take_while(|_| !output.counters.is_empty()) {
                    for shader in recording.program_of(command).counters() {
                        self.shader(&mut whereabouts, command, shader, &output);
                    }
                }
            }
        }
        if let Some(buffer) = self.storage.print_buffer().filter(|_| dropped_lines > 0) {
            let were = if dropped_lines == 1 { "line was" } else { "lines were" };
            let note = format!(
                "{dropped_lines} {were} dropped; raise the setting printf_buffer_size, which is {} bytes",
                buffer.capacity * 4
            );
            voice.instance.report(&Finding {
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
        output: &ChunkOutput,
    ) {
        let (table, voice, first) = (&checked.table, whereabouts.voice, command.counters + first);
        let words =
            &output.counters[(first - output.first_counter) as usize..][..table.words() as usize];
        let count_of = |counter: &[u32]| u64::from(counter[COUNTER_COUNT as usize]);
        let counters = || words.chunks(COUNTER_WORDS as usize);
        let left_loop = counters().next_back().is_some_and(|last| count_of(last) > 0);
        for (counter, words) in (0..).zip(counters()).filter(|(_, words)| count_of(words) > 0) {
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
                        severity: if site.rule.is_warning() {
                            Severity::Warning
                        } else {
                            Severity::Error
                        },
                        id: explanation.id,
                        title: explanation.title,
                        count,
                        ..finding
                    };
                    voice.instance.report(&checked.shader.place(finding, Some(site.word_offset)));
                }
            }
        }
    }
}
