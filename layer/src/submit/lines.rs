//! Delivers the lines that a chunk's commands printed.

use rustc_hash::FxHashMap;
use vksan_glsl_helpers::layout::{
    INVOCATION_WORDS, LINE_PAYLOAD, LINE_PREVIOUS, LINE_PRINT, LINE_RECORD, LINE_SHADER,
};
use vksan_report::{Finding, PRINTF, Severity};

use crate::command::{ChunkOutput, Command, PrintBuffer, Recording};
use crate::context::instance::Instance;
use crate::context::messenger::Envelope;

/// The id of the warning that says how many lines did not fit.
pub const PRINTF_OVERFLOW: &str = "VKSAN-printf-overflow";

/// `commands` are the chunk's. `whereabouts` gives a finding whose one note names a command.
pub fn deliver(
    instance: &Instance,
    print_buffer: &PrintBuffer,
    recording: &Recording,
    commands: &[Command],
    output: &ChunkOutput,
    mut whereabouts: impl FnMut(&Command) -> Finding,
) {
    let (buffer, latest) = (&print_buffer.buffer, output.last_line);
    if latest == 0 || !instance.reporter.wants(PRINTF, Severity::Info) {
        return;
    }
    // What the device wrote is not trusted to end.
    let chain = std::iter::successors(Some(latest), |&line| {
        Some(buffer.get(line.wrapping_add(LINE_PREVIOUS)))
    });
    let lines: Vec<_> = chain
        .take_while(|&line| line != 0)
        .take((print_buffer.capacity / LINE_PAYLOAD) as usize)
        .collect();

    let envelope = Envelope::new(&Finding {
        severity: Severity::Info,
        id: PRINTF.into(),
        ..Finding::default()
    });
    let is_verbose = instance.settings.printf_verbose;
    let (mut text, mut words, mut origins) = (String::new(), Vec::new(), FxHashMap::default());
    for &line in lines.iter().rev().filter(|&&line| line < buffer.len()) {
        let record = output.summary.wrapping_sub(buffer.get(line + LINE_RECORD));
        let Ok(found) = commands.binary_search_by_key(&record, |command| command.record) else {
            continue;
        };
        let id = u64::from(buffer.get(line + LINE_SHADER + 1)) << 32
            | u64::from(buffer.get(line + LINE_SHADER));
        let mut shaders = recording.program_of(&commands[found]).shaders.iter();
        let Some((checked, _)) = shaders.find(|(checked, _)| checked.table.shader_id == id) else {
            continue;
        };
        let number = buffer.get(line + LINE_PRINT);
        let Some(print) = checked.table.prints.get(number as usize) else { continue };

        let arguments = line + LINE_PAYLOAD + if is_verbose { INVOCATION_WORDS } else { 0 };
        words.clear();
        words.extend(buffer.read(arguments, print.argument_words() as u32));
        text.clear();
        print.write(&words, &mut text);
        if is_verbose {
            let (source, command) = origins.entry((found, id, number)).or_insert_with(|| {
                let finding =
                    checked.shader.place(whereabouts(&commands[found]), Some(print.word_offset));
                let code = finding
                    .source
                    .as_ref()
                    .and_then(|source| source.line_text.as_ref())
                    .map(|line| format!(": {}", line.trim()));
                (
                    finding.place().unwrap_or_default() + &code.unwrap_or_default(),
                    finding.notes.concat(),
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
        instance.reporter.print(&text, &mut |text| instance.messengers.deliver(&envelope, text));
    }
    instance.reporter.flush();
}
