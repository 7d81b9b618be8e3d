//! Words that the device sets as it gets through a command buffer, to explain its loss.
//!
//! Labels are legal in places where a write is not: in a render pass, between a suspended pass
//! and its resumption, on a video queue. So a label writes nothing. The mark comes just before the
//! next dispatch, trace, build or new render pass, where the application's own command shows that a
//! write is legal. With `VK_AMD_buffer_marker` that goes for draws too, where it costs nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use ash::vk::{self, PipelineStageFlags as Stage};
use parking_lot::Mutex;

use crate::context::driver::{Driver, Scope};
use crate::context::gpu_buffer::{GpuBuffer, Readback};
use crate::record::PluginState;

/// A mark's first word says that it was reached, and its second that all before it is done.
const MARK_WORDS: u32 = 2;
const MARKS_IN_BLOCK: u32 = 16;
const BLOCK_WORDS: u32 = MARKS_IN_BLOCK * MARK_WORDS;
const BLOCKS_IN_BUFFER: u32 = 512;

/// Intel and Qualcomm. Their GPUs have no such command, so drivers drain the pipeline for each buffer marker.
const STALLING_VENDORS: [u32; 2] = [0x8086, 0x5143];

/// A buffer, and a place in it.
type FreeBlock = (Arc<GpuBuffer<Readback>>, u32);

/// What a device writes its marks with.
pub struct Marker {
    pub driver: Arc<Driver>,
    /// Whether marks are written with `VK_AMD_buffer_marker`.
    pub has_buffer_markers: bool,
    free: Arc<Mutex<Vec<FreeBlock>>>,
}

struct Block {
    free: Arc<Mutex<Vec<FreeBlock>>>,
    buffer: Arc<GpuBuffer<Readback>>,
    start: u32,
}

/// The command that a mark comes before.
#[derive(Clone, Copy)]
pub struct MarkedCommand {
    /// The application's.
    pub commands: vk::CommandBuffer,
    pub name: &'static str,
    /// Its number among draws, dispatches and traces. A build or a render pass has none.
    pub number: Option<u32>,
    /// Its place in its recording's labels.
    pub labels: u32,
}

#[derive(Clone)]
pub struct Mark {
    pub before: MarkedCommand,
    block: Arc<Block>,
    at: u32,
}

/// How a command buffer can be run.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Runs {
    #[default]
    OneAtATime,
    /// A primary for simultaneous use.
    Repeatedly,
    /// A secondary for simultaneous use. It has no marks, since there is no telling which of its runs set a word.
    Untold,
}

/// The marks of a recording, those of its secondaries among them.
#[derive(Default)]
pub struct Marks {
    pub(super) list: Vec<Mark>,
    pub(super) runs: Runs,
    /// Kept from one recording to the next.
    blocks: Vec<Arc<Block>>,
    used: u32,
    /// The place among the labels of the last mark, unless other command buffers have run since.
    marked: Option<u32>,
    /// The buffer whose marks have been put after those of an earlier run in the same batch.
    ordered: Option<vk::Buffer>,
    /// How many runs are pending.
    pending: AtomicU32,
}

impl Marker {
    pub fn new(driver: &Arc<Driver>) -> Self {
        let has_buffer_markers = driver.capabilities.has(vk::AMD_BUFFER_MARKER_NAME)
            && (driver.settings().exact_progress
                || !STALLING_VENDORS.contains(&driver.capabilities.vendor));
        Self { driver: driver.clone(), has_buffer_markers, free: Arc::default() }
    }

    fn take_block(&self) -> Option<Arc<Block>> {
        let (driver, mut free) = (&self.driver, self.free.lock());
        if free.is_empty() {
            let words = BLOCKS_IN_BUFFER * BLOCK_WORDS;
            let buffer = Arc::new(GpuBuffer::new(driver, words, Default::default())?);
            free.extend((0..BLOCKS_IN_BUFFER).map(|block| (buffer.clone(), block * BLOCK_WORDS)));
        }
        let (buffer, start) = free.pop()?;
        Some(Arc::new(Block { free: self.free.clone(), buffer, start }))
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        self.free.lock().push((self.buffer.clone(), self.start));
    }
}

impl Mark {
    pub fn was_reached(&self) -> bool {
        self.block.buffer.get(self.at) != 0 || self.all_before_is_done()
    }

    /// Always false for a mark that was recorded without a barrier before it.
    pub fn all_before_is_done(&self) -> bool {
        self.block.buffer.get(self.at + 1) != 0
    }

    fn write(&self, marker: &Marker, commands: vk::CommandBuffer, is_draw: bool) {
        let (driver, buffer) = (&marker.driver, self.block.buffer.handle);
        let offset = u64::from(self.at) * 4;
        let waits = driver.settings().exact_progress && !is_draw;
        // SAFETY: the buffer has these words. Only a buffer marker is recorded in a render pass.
        unsafe {
            if waits {
                // This also brings what shaders have logged and printed to where the host reads it.
                let host = Scope(Stage::ALL_COMMANDS | Stage::HOST, vk::AccessFlags::HOST_READ);
                driver.barrier(commands, Scope::ALL_WRITES, host);
            }
            if marker.has_buffer_markers {
                driver.next.cmd_write_buffer_marker_amd(
                    commands,
                    Stage::TOP_OF_PIPE,
                    buffer,
                    offset,
                    1,
                );
                driver.next.cmd_write_buffer_marker_amd(
                    commands,
                    Stage::BOTTOM_OF_PIPE,
                    buffer,
                    offset + 4,
                    1,
                );
            } else {
                driver.vk.cmd_fill_buffer(commands, buffer, offset, if waits { 8 } else { 4 }, 1);
            }
        }
    }
}

impl PluginState for Marks {
    fn clear(&mut self) {
        self.list.clear();
        self.blocks.truncate(self.used.div_ceil(MARKS_IN_BLOCK) as usize);
        (self.used, self.marked, self.ordered) = (0, None, None);
    }
}

impl Marks {
    /// Adds the marks of a secondary command buffer, whose labels begin at `first_label`.
    pub(super) fn append(&mut self, secondary: &Self, first_label: u32) {
        self.marked = None;
        self.list.extend(secondary.list.iter().cloned().map(|mut mark| {
            mark.before.labels += first_label;
            mark
        }));
    }

    /// Counts a run. Unless another is pending, it clears the marks and returns true.
    pub(super) fn begin_run(&self) -> bool {
        let is_alone = self.pending.fetch_add(1, Ordering::SeqCst) == 0;
        self.list
            .iter()
            .filter(|_| is_alone)
            .for_each(|mark| mark.block.buffer.fill(mark.at, MARK_WORDS, 0));
        is_alone
    }

    pub(super) fn end_run(&self) {
        self.pending.fetch_sub(1, Ordering::SeqCst);
    }

    /// Comes before a command that does work, and marks it if it is the first in its region.
    /// Without memory there is no mark, and a loss is explained less exactly.
    pub(super) fn mark(
        &mut self,
        marker: &Marker,
        commands: vk::CommandBuffer,
        before: MarkedCommand,
        is_draw: bool,
    ) {
        let is_first = self.marked.replace(before.labels) != Some(before.labels);
        if self.runs == Runs::Untold || !(is_first || marker.driver.settings().exact_progress) {
            return;
        }
        let number = (self.used / MARKS_IN_BLOCK) as usize;
        if number == self.blocks.len() {
            self.blocks.extend(marker.take_block());
        }
        let Some(block) = self.blocks.get(number).cloned() else { return };
        let at = block.start + self.used % MARKS_IN_BLOCK * MARK_WORDS;
        let mark = Mark { before, block, at };
        let buffer = mark.block.buffer.handle;
        if self.runs == Runs::Repeatedly && !is_draw && self.ordered.replace(buffer) != Some(buffer)
        {
            // SAFETY: this is outside any render pass, before a command that needs a queue with transfers.
            unsafe {
                marker.driver.buffer_barrier(
                    commands,
                    &[buffer],
                    Scope::TRANSFERS,
                    Scope::TRANSFERS,
                )
            };
        }
        mark.write(marker, commands, is_draw);
        self.list.push(mark);
        self.used += 1;
    }
}
