//! Turns what kernels counted into findings.

use vksan_glsl_helpers::jobs::RULE_WORDS;
use vksan_report::Finding;

use super::decode::{Decoder, Delivered, Reading};
use crate::command::{Command, JobFault, Recording};

/// Reports the faults of the jobs in one chunk. `place` says where a command was.
pub fn deliver(
    decoder: Decoder<'_>,
    recording: &Recording,
    reading @ Reading { output, .. }: Reading<'_>,
    delivered: &mut Delivered,
    mut place: impl FnMut(&Command) -> Finding,
) {
    let (voice, jobs) = (&decoder.storage.driver.voice, &recording.jobs);
    let from = jobs.recorded.partition_point(|job| job.chunk < output.chunk);
    for job in jobs.recorded[from..].iter().take_while(|job| job.chunk == output.chunk) {
        let words = output.counters.get((job.counters - output.first_counter) as usize..);
        let counters =
            (0..job.rules).zip(words.unwrap_or_default().as_chunks::<{ RULE_WORDS as usize }>().0);
        let faults = counters.filter(|&(rule, words @ &[count, ref values @ ..])| {
            count > 0 && delivered.admits(reading, job.counters + rule * RULE_WORDS, words, values)
        });
        let mut report = |rule, &[count, ref values @ ..]: &[u32; RULE_WORDS as usize]| {
            let command = &jobs.commands[job.command as usize];
            let names = job.subjects.iter().map(|&id| (id, voice.name(id)));
            let subjects: Vec<_> =
                names.clone().map(|(id, name)| id.describe(name.as_deref())).collect();
            let mut finding = (job.explain)(&JobFault {
                command: command.name.to_str().unwrap_or_default(),
                rule,
                values: *values,
                items: job.items,
                arguments: &jobs.arguments(job),
                subjects: &subjects,
                context: job.context.as_ref(),
                voice,
                addresses: decoder.addresses,
            });
            if count > 1 {
                finding.notes.push(format!("and {} more like it", count - 1));
            }
            let Finding { notes, mut objects, labels, backtrace, .. } = place(command);
            finding.notes.extend(notes);
            objects.extend(names.map(|(id, name)| id.with_name(name)));
            objects.append(&mut finding.objects);
            let count = count.into();
            decoder.report(Finding { count, objects, labels, backtrace, ..finding });
        };
        faults.for_each(|(rule, words)| decoder.guard(|| report(rule, words)));
    }
}
