//! Tells each command where its row of layout classes is, which may differ at each submission.
//!
//! The host writes that to the command's record, unless an earlier submission may still read it, or a later one
//! may run first on another queue. In those cases the device writes it, from a command buffer at the start of
//! the batch.

use std::sync::Arc;

use ash::vk;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{RECORD_LAYOUTS, SET_UNTRACKED};

use super::transitions::{Transitions, transitions_before, transitions_of};
use crate::context::tables::{Table, Tables};
use crate::record::{AddedCommands, RecordedCommand, Recording};
use crate::resources::image_layout::{Flip, Row};

/// The recordings whose shaders look at layouts, each with the times at which it begins.
pub type Users<'r> = FxHashMap<vk::CommandBuffer, (&'r Arc<Recording>, SmallVec<[u64; 1]>)>;

/// Points a recording to its rows for one batch, and is held until that is done.
pub struct RowWriter {
    recording: Arc<Recording>,
    writer: Option<AddedCommands>,
}

fn spare_writers(recording: &Recording) -> Option<&parking_lot::Mutex<Vec<AddedCommands>>> {
    Some(&recording.states.get::<Transitions>()?.spare_row_writers)
}

/// Points each command's record to its row. One that runs more than once gets what is true every time.
/// A row has so many `words`.
pub fn write_rows(
    (tables, words): (&Arc<Tables>, usize),
    mut row: Row,
    flips: &[Flip],
    users: &Users<'_>,
    family: u32,
) -> (Option<Table>, Vec<RowWriter>) {
    row.widen(words);
    // The commands between two transitions share a row.
    let (mut groups, mut moments) = (Vec::new(), Vec::new());
    for (recording, starts) in users.values() {
        let mut rest = &recording.commands[..];
        while let Some(first) = rest.first() {
            let before = transitions_before(recording, first.number);
            let next = transitions_of(recording).get(before as usize);
            let last = next.map_or(u32::MAX, |transition| transition.after);
            let count = rest.iter().take_while(|command| command.number <= last).count();
            moments.extend(starts.iter().map(|start| (start + before, groups.len())));
            groups.push((*recording, &rest[..count], Row(vec![u32::MAX; words])));
            rest = &rest[count..];
        }
    }
    moments.sort_unstable();
    let mut flips = flips.iter().peekable();
    for (time, group) in moments {
        while let Some(flip) = flips.next_if(|flip| flip.time <= time) {
            row.set(flip.class, flip.is_true);
        }
        groups[group].2.0.iter_mut().zip(&row.0).for_each(|(all, now)| *all &= now);
    }

    let (mut places, last) = (FxHashMap::default(), words as u32 - 1);
    for (.., row) in &groups {
        let next = (places.len() * (1 + words)) as u32;
        places.entry(row).or_insert(next);
    }
    let table = tables.allocate((places.len() * (1 + words)) as u32);
    if let Some(table) = &table {
        for (row, &place) in &places {
            table.write(place, std::iter::once(last).chain(row.0.iter().copied()));
        }
    }
    let writers = groups.chunk_by(|a, b| Arc::ptr_eq(a.0, b.0)).filter_map(|own| {
        let of_commands = own.iter().flat_map(|(_, commands, row)| {
            let place = table.as_ref().map_or(SET_UNTRACKED, |table| table.start + places[row]);
            std::iter::repeat_n(place, commands.len())
        });
        point_to_rows(own[0].0, of_commands, family)
    });
    let writers = writers.collect();
    (table, writers)
}

/// `places` has the place of a row for each command. The result, if any, must run before the batch.
fn point_to_rows(
    recording: &Arc<Recording>,
    places: impl Iterator<Item = u32>,
    family: u32,
) -> Option<RowWriter> {
    let has_row = |command: &RecordedCommand| recording.program_of(command).uses_layouts;
    let places = recording.commands.iter().zip(places).filter(|(command, _)| has_row(command));
    let has_several_queues = recording.storage.driver.capabilities.several_queues_in_family;
    let is_shared = recording.is_simultaneous && (has_several_queues || recording.is_pending());
    if is_shared {
        let spare = spare_writers(recording)?.lock().pop();
        let commands = || recording.commands.iter().filter(|command| has_row(command));
        if let Some(writer) = spare.or_else(|| row_writer(recording, commands().collect(), family))
        {
            writer.target.write(0, places.map(|(_, place)| place));
            return Some(RowWriter { recording: recording.clone(), writer: Some(writer) });
        }
        recording.storage.driver.debug.unchecked(
            "the layouts of some images are not checked",
            "the device had no memory left for vksan",
        );
    }
    for (command, place) in places {
        let place = if is_shared { SET_UNTRACKED } else { place };
        recording.chunks()[command.chunk as usize]
            .records
            .set(command.record + RECORD_LAYOUTS, place);
    }
    None
}

/// Copies a word of its target to the record of each of `commands`.
fn row_writer(
    recording: &Recording,
    commands: Vec<&RecordedCommand>,
    family: u32,
) -> Option<AddedCommands> {
    let driver = &recording.storage.driver;
    let chunks = Vec::from_iter(recording.chunks().iter().map(|chunk| chunk.records.handle));
    AddedCommands::new(driver, family, (commands.len() as u32, &chunks), |handle, source| {
        let mut sources = (0..).step_by(4);
        for in_chunk in commands.chunk_by(|a, b| a.chunk == b.chunk) {
            let region = |(command, src_offset): (&&RecordedCommand, u64)| {
                let dst_offset = u64::from(command.record + RECORD_LAYOUTS) * 4;
                vk::BufferCopy { src_offset, dst_offset, size: 4 }
            };
            let regions: Vec<_> = in_chunk.iter().zip(&mut sources).map(region).collect();
            let chunk = chunks[in_chunk[0].chunk as usize];
            // SAFETY: the command buffer is recording, and each region lies in both buffers.
            unsafe { driver.vk.cmd_copy_buffer(handle, source, chunk, &regions) };
        }
    })
}

impl RowWriter {
    pub fn commands(&self) -> Option<vk::CommandBuffer> {
        self.writer.as_ref().map(|writer| writer.commands)
    }
}

impl Drop for RowWriter {
    fn drop(&mut self) {
        spare_writers(&self.recording).inspect(|spare| spare.lock().extend(self.writer.take()));
    }
}
