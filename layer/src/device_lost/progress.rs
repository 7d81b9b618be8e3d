//! Says how far a submission had come that did not finish.

use std::sync::Arc;

use smallvec::SmallVec;
use vksan_report::Finding;

use super::marks::{Mark, Marks};
use crate::context::debug_output::{DebugOutput, ObjectId};
use crate::record::{LabelCursor, PluginState, Recording};
use crate::submit::Submission;

/// Lists in a note are cut off after this many.
const MOST_LISTED: usize = 8;

/// Each primary of a batch, and whether its marks tell of this run. Otherwise an earlier run was still setting them.
pub struct Progress(SmallVec<[(Arc<Recording>, bool); 1]>);

impl PluginState for Progress {}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().filter_map(|(own, _)| own.states.get()).for_each(Marks::end_run);
    }
}

/// A place in a submission: a run, and a place among its labels.
type Position = (usize, u32);

/// The first of `items`, and how many more there are.
fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items = items.fuse();
    let mut all: Vec<_> = items.by_ref().take(MOST_LISTED).collect();
    all.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("and {more} more")));
    all.join(", ")
}

fn within(labels: &[String]) -> String {
    if labels.is_empty() { String::new() } else { format!(", in {}", labels.join(" > ")) }
}

/// Adds an object to `finding`, and returns the words for it.
fn mention(finding: &mut Finding, debug: &DebugOutput, handle: impl Into<ObjectId>) -> String {
    let id = handle.into();
    let (text, object) = (id.describe(debug.name(id).as_deref()), id.with_name(debug.name(id)));
    if !finding.objects.contains(&object) {
        finding.objects.push(object);
    }
    text
}

impl Progress {
    pub fn begin(primaries: &[Arc<Recording>]) -> Self {
        Self(
            primaries
                .iter()
                .map(|own| (own.clone(), own.states.get().is_some_and(Marks::begin_run)))
                .collect(),
        )
    }

    /// Tells of the oldest unfinished submission of a queue, which has `later` ones behind it.
    pub fn explain(
        &self,
        submission: &Submission,
        later: usize,
        debug: &DebugOutput,
        finding: &mut Finding,
    ) {
        let mut marks: Vec<(usize, &Mark)> = Vec::new();
        for (run, (recording, _)) in
            self.0.iter().enumerate().filter(|(_, (_, is_alone))| *is_alone)
        {
            marks.extend(
                recording
                    .states
                    .get::<Marks>()
                    .iter()
                    .flat_map(|own| &own.list)
                    .map(|mark| (run, mark)),
            );
        }
        let reached = marks.iter().rposition(|(_, mark)| mark.was_reached());

        let state = match (reached, marks.first()) {
            (Some(_), _) => "had begun and not finished",
            (None, Some(_)) => "had not reached its first mark",
            (None, None) => "had not finished",
        };
        let queue = mention(finding, debug, submission.queue);
        let buffers = listed(submission.primaries.iter().map(|run| {
            let id = ObjectId::from(run.application_handle);
            id.describe(debug.name(id).as_deref())
        }));
        finding
            .notes
            .push(format!("submission {} to {queue} {state}: {buffers}", submission.ordinal));

        let place = |&(run, mark): &(usize, &Mark)| (run, mark.before.labels);
        let mut from = (0, 0);
        if let Some(last) = reached {
            let waited = marks[..=last].iter().rposition(|(_, mark)| mark.all_before_is_done());
            let running = &marks[waited.unwrap_or(last)..=last];
            for running in running.iter().take(MOST_LISTED) {
                let (before, labels) = (running.1.before, labels_at(submission, place(running)));
                let number = before.number.map(|number| format!(" {number}")).unwrap_or_default();
                let (name, buffer) = (before.name, before.commands);
                let buffer = mention(finding, debug, buffer);
                finding
                    .notes
                    .push(format!("it had reached {name}{number} of {buffer}{}", within(&labels)));
                if finding.labels.is_empty() {
                    finding.labels = labels;
                }
            }
            if running.len() > MOST_LISTED {
                finding.notes.push(format!("and {} later places", running.len() - MOST_LISTED));
            }
            from = place(&marks[last]);
        } else if let labels = labels_at(submission, from)
            && !labels.is_empty()
        {
            finding.notes.push(format!("it was submitted in {}", labels.join(" > ")));
        }

        let next = marks.get(reached.map_or(0, |last| last + 1)).map(place);
        let unmarked = listed(regions_between(submission, from, next).into_iter());
        if !unmarked.is_empty() {
            finding.notes.push(format!("it may have gone on to {unmarked}"));
        }
        let is_exact = marks.iter().any(|(_, mark)| mark.all_before_is_done());
        if reached.is_some_and(|last| last > 0) && !is_exact {
            let caution =
                "earlier commands may still have been running; the setting exact_progress tells";
            finding.notes.push(caution.into());
        }
        match later {
            0 => {}
            1 => finding.notes.push("1 later submission was waiting behind it".into()),
            _ => finding.notes.push(format!("{later} later submissions were waiting behind it")),
        }
    }
}

fn labels_at(submission: &Submission, (run, position): Position) -> Vec<String> {
    let mut open = submission.open_labels.clone();
    submission.primaries[..run].iter().for_each(|earlier| earlier.labels.apply(&mut open));
    let mut cursor = LabelCursor::new(&submission.primaries[run].labels, &open);
    let own = cursor.at(position).iter().copied();
    submission.queue_labels.iter().map(|name| &**name).chain(own).map(String::from).collect()
}

/// The regions that lie wholly between two marks, or after the last. They have no mark of their own.
fn regions_between(submission: &Submission, from: Position, to: Option<Position>) -> Vec<String> {
    let (mut begun, mut open) = (Vec::new(), Vec::new());
    for (run, of) in submission.primaries.iter().enumerate() {
        let labels = &of.labels;
        let is_between = |&step: &u32| from <= (run, step) && to.is_none_or(|to| (run, step) < to);
        for step in (0..labels.position()).filter(is_between) {
            match labels.name(step as usize) {
                Some(name) => {
                    open.push(begun.len());
                    begun.push(Some(format!("\"{name}\"")));
                }
                None => drop(open.pop()),
            }
        }
    }
    // A region that is still open at the next mark is named with that mark.
    open.into_iter().filter(|_| to.is_some()).for_each(|region| begun[region] = None);
    begun.into_iter().flatten().collect()
}
