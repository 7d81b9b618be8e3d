//! `printf`: delivers the lines that commands printed.
//!
//! A print buffer starts as zeros and each line has a checksum, so the host can tell which lines are complete while the
//! shader still runs.

use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{
    INVOCATION_WORDS, LINE_PAYLOAD, LINE_PREVIOUS, LINE_PRINT, LINE_RECORD, LINE_SHADER,
    PRINT_NUMBER_BITS,
};
use vksan_instrument::Check;
use vksan_report::{Finding, PRINTF, Severity};

use crate::device::Device;
use crate::ffi::*;
use crate::host_check::HostCheck;
use crate::record::{PluginState, PrintUse};
use crate::submit::{Decoder, Decoding, Finality, Plugin, Submission};

/// The id of the warning that says how many lines did not fit.
const OVERFLOW: &str = "VKSAN-printf-overflow";

inventory::submit!(HostCheck {
    serves: &[Check::Printf],
    reads: vk::BufferUsageFlags::empty(),
    add
});

fn add(device: &mut Device, _: &Valid<vk::DeviceCreateInfo<'_>>) {
    device.add_plugin(Printf);
}

struct Printf;

/// What a batch that prints has.
#[derive(Default)]
struct Printing {
    uses: Vec<PrintUse>,
    dropped_lines: AtomicU64,
}

impl PluginState for Printing {}

impl Plugin for Printf {
    fn submit(
        &self,
        Submission { primaries, states, .. }: &mut Submission,
    ) -> Result<(), vk::Result> {
        let checked = primaries.iter().flat_map(|own| own.checked());
        for buffer in checked.filter_map(|(own, _)| own.shared.print.as_ref()) {
            states.get_mut::<Printing>().uses.push(buffer.begin_use());
        }
        Ok(())
    }

    fn decode(&self, decoding: &mut Decoding<'_>) {
        if let (Some(own), Finality::Final) =
            (decoding.submission.states.get::<Printing>(), decoding.finality)
        {
            own.dropped_lines.fetch_add(decoding.output.dropped_lines.into(), Ordering::Relaxed);
        }
        decoding.is_complete &= deliver(decoding);
    }

    fn finish(&self, submission: &Submission, decoder: Decoder<'_>) {
        let Some(own) = submission.states.get::<Printing>() else { return };
        let count = own.dropped_lines.load(Ordering::Relaxed);
        if let Some(PrintUse(buffer)) = own.uses.first().filter(|_| count > 0) {
            let (were, bytes) =
                (if count == 1 { "line was" } else { "lines were" }, buffer.capacity() * 4);
            let note = format!(
                "{count} {were} dropped; raise the setting printf_buffer_size, which is {bytes} bytes"
            );
            decoder.report(Finding {
                notes: vec![note],
                count,
                ..Finding::warning(OVERFLOW, "the printf buffer is full")
            });
        }
    }
}

/// Returns false if it kept lines back, because one is still being written.
fn deliver(decoding: &mut Decoding<'_>) -> bool {
    let Decoding { decoder, recording, output, finality, .. } = *decoding;
    let commands = decoding.commands();
    let (debug, latest) = (decoder.debug(), output.last_line);
    let instance = &debug.instance;
    let is_wanted = latest != 0 && instance.reporter.wants(PRINTF, Severity::Info);
    let Some(print_buffer) = recording.shared.print.as_ref().filter(|_| is_wanted) else {
        return true;
    };
    let (buffer, known) = (&print_buffer.buffer, &decoding.delivered.lines);
    let is_early = !matches!(finality, Finality::Final);
    // What the device wrote is not trusted to end.
    let chain = std::iter::successors(Some(latest), |&line| {
        Some(buffer.get(line.wrapping_add(LINE_PREVIOUS)))
    });
    let lines: Vec<_> = chain
        .take_while(|&line| line != 0 && !(is_early && known.contains(&line)))
        .take((print_buffer.capacity() / LINE_PAYLOAD) as usize)
        .filter(|line| *line < buffer.len() && !known.contains(line))
        .collect();

    let is_heard = !instance.settings.printf_to_stdout && instance.messengers.hear(Severity::Info);
    let is_verbose = instance.settings.printf_verbose;
    let (mut text, mut words, mut origins) = (String::new(), Vec::new(), FxHashMap::default());
    let invocation_words = if is_verbose { INVOCATION_WORDS } else { 0 };
    let origin_of = |line: u32| {
        let record = buffer.get(line + LINE_RECORD);
        let found = commands.binary_search_by_key(&record, |command| command.record).ok()?;
        let id = u64::from(buffer.get(line + LINE_SHADER + 1)) << 32
            | u64::from(buffer.get(line + LINE_SHADER));
        let mut shaders = recording.program_of(&commands[found]).shaders.iter();
        let (checked, owner) = shaders.find(|(checked, _)| checked.table.shader_id == id)?;
        let number = (buffer.get(line + LINE_PRINT) % (1 << PRINT_NUMBER_BITS)).checked_sub(1)?;
        let print = checked.table.print(number)?;
        Some(((found, id, number), checked, owner, print))
    };
    let mut left = lines.len();
    for &line in lines.iter().rev() {
        let Some((key @ (found, ..), checked, owner, print)) = origin_of(line) else {
            if is_early { break } else { continue }
        };
        words.clear();
        let count = invocation_words + print.argument_words() as u32;
        words.extend(buffer.read(line + LINE_PAYLOAD, count));
        if is_early {
            // If the link was written only after the chain was followed, older lines are missing.
            let previous = buffer.get(line + LINE_PREVIOUS);
            let is_next = previous == 0 || decoding.delivered.lines.contains(&previous);
            if !is_next || !is_whole(buffer.get(line + LINE_PRINT), &words) {
                break;
            }
            decoding.delivered.lines.insert(line);
            left -= 1;
        }
        text.clear();
        print.write(words.get(invocation_words as usize..).unwrap_or_default(), &mut text);
        if is_verbose {
            let (source, command) = origins.entry(key).or_insert_with(|| {
                let mut finding = checked
                    .shader
                    .place(decoding.whereabouts(&commands[found]), Some(print.word_offset));
                finding.notes.extend(debug.name(*owner).map(|name| owner.describe(Some(&name))));
                let code = finding
                    .source
                    .as_ref()
                    .and_then(|source| source.line_text.as_ref())
                    .map(|line| format!(": {}", line.trim()));
                (
                    finding.place().unwrap_or_default() + &code.unwrap_or_default(),
                    finding.notes.join("\n   = "),
                )
            });
            let invocation = checked.shader.stage.describe(std::array::from_fn(|word| {
                buffer.get(line + LINE_PAYLOAD + word as u32)
            }));
            text = format!(
                "{}\n  --> {source}\n   = {invocation}\n   = {command}",
                text.trim_end_matches('\n')
            );
        }
        if is_heard {
            decoder.outbox.add_line(&text);
        } else {
            instance.reporter.print(&text, &mut |_| false);
        }
    }
    instance.reporter.flush();
    !is_early || left == 0
}

/// Whether `payload` fits the checksum in its line's word `print`. A buffer starts as zeros, so
/// words that have not arrived can only lower the count of bits.
fn is_whole(print: u32, payload: &[u32]) -> bool {
    let set_bits: u32 = payload.iter().map(|word| word.count_ones()).sum();
    (print ^ set_bits << PRINT_NUMBER_BITS) >> PRINT_NUMBER_BITS == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_lacks_a_word_is_not_whole() {
        let print = 33 << PRINT_NUMBER_BITS | 5;
        assert!(is_whole(print, &[1, 0, u32::MAX]));
        assert!(!is_whole(print, &[0, 0, u32::MAX]) && !is_whole(print, &[1, 0, 0]));
    }
}
