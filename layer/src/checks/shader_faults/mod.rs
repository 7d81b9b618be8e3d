//! Reports what instrumented shaders counted. The checks in `vksan_instrument` word each fault, and
//! ask the host what only it knows.

mod facts;
mod fit;

use std::sync::Arc;

use vksan_glsl_helpers::layout::{
    COUNTER_COUNT, COUNTER_INVOCATION, COUNTER_VALUES, COUNTER_WORDS,
};
use vksan_instrument::LOOP_BUDGET;
use vksan_report::{Finding, Severity};

use self::facts::Facts;
use super::layouts::Timeline;
use crate::context::debug_output::ObjectId;
use crate::device::Device;
use crate::record::RecordedCommand;
use crate::shaders::shader::CheckedShader;
use crate::submit::{Decoding, Plugin};

struct ShaderFaults;

pub fn add(device: &mut Device) {
    device.add_plugin(ShaderFaults);
}

impl Plugin for ShaderFaults {
    fn decode(&self, decoding: &mut Decoding<'_>) {
        let Decoding { decoder, recording, output, .. } = *decoding;
        let commands = decoding.commands().iter().take_while(|_| output.has_faults());
        for command in commands.filter(|command| !output.counters(command.counters).is_empty()) {
            for shader in recording.program_of(command).counters() {
                decoder.guard(|| report(decoding, command, shader));
            }
        }
    }
}

/// Reports the faults of one shader in one command.
fn report(
    decoding: &mut Decoding<'_>,
    command: &RecordedCommand,
    (checked, owner, first): (&CheckedShader, ObjectId, u32),
) {
    let Decoding { decoder, submission, recording, output, .. } = *decoding;
    let (table, debug, first) = (&checked.table, decoder.debug(), command.counters + first);
    let words = &output.counters(first)[..table.words() as usize];
    let count_of = |counter: &[u32]| u64::from(counter[COUNTER_COUNT as usize]);
    let counters = || words.chunks(COUNTER_WORDS as usize);
    let left_loop = counters().next_back().is_some_and(|last| count_of(last) > 0);
    for (counter, words) in (0..).zip(counters()).filter(|(_, words)| count_of(words) > 0) {
        let place = first + counter * COUNTER_WORDS;
        if !decoding.admits(place, words, &words[..COUNTER_COUNT as usize]) {
            continue;
        }
        let count = count_of(words);
        let from = |first: u32| std::array::from_fn(|at| words[first as usize + at]);
        let more = if count > 1 { format!(", and {} more", count - 1) } else { String::new() };
        let who = checked.shader.stage.describe(from(COUNTER_INVOCATION)) + &more;
        let values = from(COUNTER_VALUES);
        for site in table.sites_of(counter) {
            let mut mentioned = Vec::with_capacity(4);
            mentioned.push(owner.with_name(debug.name(owner)));
            let mut facts = Facts {
                debug,
                objects: decoder.objects,
                addresses: decoder.addresses,

                timeline: submission.states.get::<Arc<Timeline>>().map(Arc::as_ref),
                recording,
                command,
                shader: &checked.shader,
                owner,
                mentioned,
            };
            for explanation in table.explain(site, from(COUNTER_INVOCATION), values, &mut facts) {
                let mut finding = decoding.whereabouts(command);
                finding.notes.extend(explanation.notes.into_iter().chain([who.clone()]));
                finding.notes.rotate_left(1);
                if left_loop {
                    finding.notes.push(format!("a loop was left after {LOOP_BUDGET} more turns, since the fault may have made it endless"));
                }
                finding.notes.extend(debug.name(owner).map(|name| owner.describe(Some(&name))));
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
                decoder.report(checked.shader.place(finding, Some(site.word_offset)));
            }
        }
    }
}
