//! Turns what kernels counted into findings.

use vksan_glsl_helpers::jobs::RULE_WORDS;
use vksan_report::Finding;

use super::job::{JobFault, Jobs, RecordedJob};
use crate::submit::Decoding;

/// Reports the faults of the jobs in one chunk.
pub fn deliver(jobs: &Jobs, decoding: &mut Decoding<'_>) {
    let (decoder, output) = (decoding.decoder, decoding.output);
    let from = jobs.recorded.partition_point(|job| job.chunk < output.chunk);
    for job in jobs.recorded[from..].iter().take_while(|job| job.chunk == output.chunk) {
        let words = output.counters(job.counters);
        for (rule, words @ &[count, ref values @ ..]) in
            (0..job.rules).zip(words.as_chunks::<{ RULE_WORDS as usize }>().0)
        {
            if count > 0 && decoding.admits(job.counters + rule * RULE_WORDS, words, values) {
                decoder.guard(|| {
                    decoder.report(explain((jobs, job), (rule, count, *values), decoding))
                });
            }
        }
    }
}

fn explain(
    (jobs, job): (&Jobs, &RecordedJob),
    (rule, count, values): (u32, u32, [u32; 8]),
    decoding: &mut Decoding<'_>,
) -> Finding {
    let (debug, command) = (decoding.decoder.debug(), &jobs.commands[job.command as usize]);
    let names = job.subjects.iter().map(|&id| (id, debug.name(id)));
    let subjects: Vec<_> = names.clone().map(|(id, name)| id.describe(name.as_deref())).collect();
    let mut finding = (job.explain)(&JobFault {
        command: command.name,
        rule,
        values,
        items: job.items,
        arguments: jobs.arguments(job),
        subjects: &subjects,
        context: job.context.as_ref(),
        debug,
        addresses: decoding.decoder.addresses,
    });
    if count > 1 {
        finding.notes.push(format!("and {} more like it", count - 1));
    }
    let Finding { notes, mut objects, labels, backtrace, .. } = decoding.whereabouts(command);
    finding.notes.extend(notes);
    objects.extend(names.map(|(id, name)| id.with_name(name)));
    objects.append(&mut finding.objects);
    Finding { count: count.into(), objects, labels, backtrace, ..finding }
}
