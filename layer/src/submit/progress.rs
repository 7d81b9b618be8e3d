//! Says how far a submission had come that did not finish.

use ash::vk;
use smallvec::SmallVec;
use vksan_report::Finding;

use crate::command::{LabelCursor, LabelStack, Mark, Run};
use crate::context::voice::{ObjectId, Voice};

/// Lists in a note are cut off after this many.
const MOST_LISTED: usize = 8;

/// What one batch was asked to do.
pub struct Submission {
    /// Its place among its queue's batches, from 1.
    pub ordinal: u64,
    pub runs: SmallVec<[Run; 1]>,
    /// The queue's labels, and those that earlier command buffers had left open.
    pub queue_labels: LabelStack,
    pub open_labels: LabelStack,
}

/// A place in a submission: a run, and a place among its labels.
type Place = (usize, u32);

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
fn mention(finding: &mut Finding, voice: &Voice, handle: impl Into<ObjectId>) -> String {
    let id = handle.into();
    let (text, object) = (id.describe(voice.name(id).as_deref()), id.with_name(voice.name(id)));
    if !finding.objects.contains(&object) {
        finding.objects.push(object);
    }
    text
}

impl Submission {
    /// Tells of the oldest unfinished submission of `queue`, which has `later` ones behind it.
    pub fn explain(&self, queue: vk::Queue, later: usize, voice: &Voice, finding: &mut Finding) {
        let runs = self.runs.iter().enumerate();
        let marks: Vec<(usize, &Mark)> =
            runs.flat_map(|(run, of)| of.marks().iter().map(move |mark| (run, mark))).collect();
        let reached = marks.iter().rposition(|(_, mark)| mark.was_reached());

        let state = match (reached, marks.first()) {
            (Some(_), _) => "had begun and not finished",
            (None, Some(_)) => "had not reached its first mark",
            (None, None) => "had not finished",
        };
        let queue = mention(finding, voice, queue);
        let buffers = listed(self.runs.iter().map(|run| {
            let id = ObjectId::from(run.recording.application_handle);
            id.describe(voice.name(id).as_deref())
        }));
        finding.notes.push(format!("submission {} to {queue} {state}: {buffers}", self.ordinal));

        let place = |&(run, mark): &(usize, &Mark)| (run, mark.before.labels);
        let mut from = (0, 0);
        if let Some(last) = reached {
            let waited = marks[..=last].iter().rposition(|(_, mark)| mark.all_before_is_done());
            let running = &marks[waited.unwrap_or(last)..=last];
            for running in running.iter().take(MOST_LISTED) {
                let (before, labels) = (running.1.before, self.labels_at(place(running)));
                let number = before.number.map(|number| format!(" {number}")).unwrap_or_default();
                let (name, buffer) = (before.name.to_string_lossy(), before.commands);
                let buffer = mention(finding, voice, buffer);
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
        } else if let labels = self.labels_at(from)
            && !labels.is_empty()
        {
            finding.notes.push(format!("it was submitted in {}", labels.join(" > ")));
        }

        let next = marks.get(reached.map_or(0, |last| last + 1)).map(place);
        let unmarked = listed(self.regions_between(from, next).into_iter());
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

    fn labels_at(&self, (run, position): Place) -> Vec<String> {
        let mut open = self.open_labels.clone();
        self.runs[..run].iter().for_each(|earlier| earlier.recording.labels.apply(&mut open));
        let mut cursor = LabelCursor::new(&self.runs[run].recording.labels, &open);
        let own = cursor.at(position).iter().copied();
        self.queue_labels.iter().map(|name| &**name).chain(own).map(String::from).collect()
    }

    /// The regions that lie wholly between two marks, or after the last. They have no mark of their own.
    fn regions_between(&self, from: Place, to: Option<Place>) -> Vec<String> {
        let (mut begun, mut open) = (Vec::new(), Vec::new());
        for (run, of) in self.runs.iter().enumerate() {
            let labels = &of.recording.labels;
            let is_between =
                |&step: &u32| from <= (run, step) && to.is_none_or(|to| (run, step) < to);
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
        // What is still open at the next mark is that mark's.
        open.into_iter().filter(|_| to.is_some()).for_each(|region| begun[region] = None);
        begun.into_iter().flatten().collect()
    }
}
