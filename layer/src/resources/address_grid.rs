//! The ranges of device addresses, as shaders search them.
//!
//! A range is hashed under each cell that it covers, at the level of a grid
//! whose cells are about its size; `addresses.glsl` does the searching.
//!
//! Shaders may be reading while it changes. So each change is one word that
//! links a finished node in at the end of its bucket, or links one out, and a
//! node is reused only when all work that could have seen it is done.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use vksan_glsl_helpers::layout::{
    CELL_SHIFT, LEVELS_UNTRACKED, RANGE_NEXT, RANGE_START, RANGE_WORDS, TABLES_BUCKETS, cell_hash,
};

use crate::context::gpu_buffer::halves;
use crate::context::tables::{Table, Tables, Writer};

/// The last level has cells of 4 GiB.
const LEVELS: usize = 14;
/// A node's size has 32 bits. A larger buffer is entered as overlapping windows this far apart.
const WINDOW: u64 = 1 << 31;
/// The buckets take at most this share of the tables, and have numbers of at most so many bits.
const BUCKET_SHARE: u32 = 12;
const BUCKET_BITS: u32 = 18;
const NODES_AT_ONCE: u32 = 64;

/// The number of no node. Its place is zero, which ends a bucket.
const NO_NODE: u32 = 0;

/// A node's place in the tables, and the numbers of its neighbours in its bucket.
#[derive(Clone, Copy, Default)]
struct Node {
    place: u32,
    level: u8,
    bucket: u32,
    previous: u32,
    next: u32,
}

/// The nodes of one range, and how many buffers have exactly that range.
struct Entered {
    nodes: SmallVec<[u32; 3]>,
    buffers: u32,
}

/// How far submitted work has come, in batches.
#[derive(Clone, Copy)]
pub struct BatchProgress {
    pub submitted: u64,
    /// Every batch before this is done.
    pub done: u64,
}

pub struct AddressGrid {
    /// The distance to its header from that of the first grid.
    header: u32,
    /// Where the last of its tables ends.
    end: u32,
    buckets: Table,
    node_tables: Vec<Table>,
    ranges: FxHashMap<(u64, u64), Entered>,
    nodes: Vec<Node>,
    last_in_bucket: FxHashMap<u32, u32>,
    nodes_at_level: [u32; LEVELS],
    /// A bit for each level that has nodes.
    levels: u32,
    /// The levels and the end that the tables were last told.
    published: Option<(u32, u32)>,
    free: Vec<u32>,
    /// Nodes that were linked out, each with the number of batches submitted by then.
    retired: VecDeque<(u64, u32)>,
    /// How many buffers did not fit. While there are any, every address passes.
    missing: u32,
}

/// Gives `visit` the level and the start of each cell of a range, with the start and the size of the window there.
fn for_each_cell(start: u64, size: u64, mut visit: impl FnMut(u32, u64, u64, u32)) {
    for offset in (0..size.div_ceil(WINDOW)).map(|window| window * WINDOW) {
        let (start, size) = (start.wrapping_add(offset), (size - offset).min(u32::MAX.into()));
        let level =
            (0..LEVELS as u32).find(|level| size < 2 << (CELL_SHIFT + 2 * level)).unwrap_or(0);
        let shift = CELL_SHIFT + 2 * level;
        for cell in start >> shift..(start.saturating_add(size - 1) >> shift) + 1 {
            visit(level, cell << shift, start, size as u32);
        }
    }
}

impl AddressGrid {
    /// `None` if the tables have no room, and then every address passes.
    pub fn new(tables: &Arc<Tables>, header: u32) -> Option<Self> {
        let bits = (tables.most_words() / BUCKET_SHARE).ilog2().min(BUCKET_BITS);
        let Some(buckets) = tables.allocate(1 << bits) else {
            tables.pass_every_address(header);
            return None;
        };
        buckets.write(0, std::iter::repeat(0));
        tables.writer().write(header + TABLES_BUCKETS, [buckets.start, 32 - bits]);
        Some(Self {
            header,
            end: buckets.end(),
            buckets,
            node_tables: Vec::new(),
            ranges: FxHashMap::default(),
            nodes: vec![Node::default()],
            last_in_bucket: FxHashMap::default(),
            nodes_at_level: [0; LEVELS],
            levels: 0,
            published: None,
            free: Vec::new(),
            retired: VecDeque::new(),
            missing: 0,
        })
    }

    pub fn insert(&mut self, tables: &Arc<Tables>, start: u64, size: u64, progress: BatchProgress) {
        if let Some(entered) = self.ranges.get_mut(&(start, size)) {
            self.missing += u32::from(entered.nodes.is_empty());
            entered.buffers += 1;
            return;
        }
        let mut count = 0;
        for_each_cell(start, size, |_, _, _, _| count += 1);
        let mut nodes = SmallVec::new();
        let (has_room, writer) = (self.reserve(tables, count, progress), tables.writer());
        if has_room {
            for_each_cell(start, size, |level, cell, start, size| {
                nodes.push(self.link_in(&writer, level, cell, start, size));
            });
        }
        self.missing += u32::from(nodes.is_empty());
        self.ranges.insert((start, size), Entered { nodes, buffers: 1 });
        self.publish_levels(tables, &writer);
    }

    pub fn remove(&mut self, tables: &Tables, start: u64, size: u64, progress: BatchProgress) {
        let Entry::Occupied(mut entered) = self.ranges.entry((start, size)) else { return };
        self.missing -= u32::from(entered.get().nodes.is_empty());
        entered.get_mut().buffers -= 1;
        let writer = tables.writer();
        if entered.get().buffers == 0 {
            for &node in &entered.remove().nodes {
                self.link_out(&writer, node);
                self.retired.push_back((progress.submitted, node));
            }
        }
        self.publish_levels(tables, &writer);
    }

    /// Whether `count` nodes could be made free.
    fn reserve(&mut self, tables: &Arc<Tables>, count: usize, progress: BatchProgress) -> bool {
        let mut writer = None;
        while let Some((_, node)) =
            self.retired.pop_front_if(|(submitted, _)| *submitted <= progress.done)
        {
            let place = self.nodes[node as usize].place;
            writer.get_or_insert_with(|| tables.writer()).write(place, [0; RANGE_WORDS as usize]);
            self.free.push(node);
        }
        drop(writer);
        while self.free.len() < count {
            let Some(table) = tables.allocate(NODES_AT_ONCE * RANGE_WORDS) else {
                return false;
            };
            table.write(0, std::iter::repeat(0));
            for index in (0..NODES_AT_ONCE).rev() {
                self.free.push(self.nodes.len() as u32);
                let place = table.start + index * RANGE_WORDS;
                self.nodes.push(Node { place, ..Node::default() });
            }
            self.end = self.end.max(table.end());
            self.node_tables.push(table);
        }
        true
    }

    fn link_in(
        &mut self,
        writer: &Writer<'_>,
        level: u32,
        cell: u64,
        start: u64,
        size: u32,
    ) -> u32 {
        let node = self.free.pop().expect("it was reserved");
        let bucket =
            self.buckets.start + (cell_hash(level, cell) >> (32 - self.buckets.len().ilog2()));
        let previous = self.last_in_bucket.insert(bucket, node).unwrap_or(NO_NODE);
        let place = self.nodes[node as usize].place;
        self.nodes[node as usize] =
            Node { place, level: level as u8, bucket, previous, next: NO_NODE };
        self.nodes_at_level[level as usize] += 1;
        self.levels |= 1 << level;
        let [low, high] = halves(start);
        writer.write(place + RANGE_START, [low, high, size]);
        self.point(writer, bucket, previous, node);
        node
    }

    fn link_out(&mut self, writer: &Writer<'_>, node: u32) {
        let Node { level, bucket, previous, next, .. } = self.nodes[node as usize];
        self.nodes_at_level[level as usize] -= 1;
        if self.nodes_at_level[level as usize] == 0 {
            self.levels &= !(1 << level);
        }
        self.point(writer, bucket, previous, next);
        match (previous, next) {
            (NO_NODE, NO_NODE) => drop(self.last_in_bucket.remove(&bucket)),
            (_, NO_NODE) => drop(self.last_in_bucket.insert(bucket, previous)),
            _ => self.nodes[next as usize].previous = previous,
        }
    }

    /// Makes `node` follow `previous`, or begin the bucket.
    fn point(&mut self, writer: &Writer<'_>, bucket: u32, previous: u32, node: u32) {
        let before = &mut self.nodes[previous as usize];
        before.next = node;
        let link = if previous == NO_NODE { bucket } else { before.place + RANGE_NEXT };
        writer.write(link, [self.nodes[node as usize].place]);
    }

    fn publish_levels(&mut self, tables: &Tables, writer: &Writer<'_>) {
        let is_whole = self.missing == 0 && !tables.passes_every_address(self.header);
        let (levels, end) = (if is_whole { self.levels } else { LEVELS_UNTRACKED }, self.end);
        if self.published.replace((levels, end)) != Some((levels, end)) {
            writer.set_levels(self.header, levels, end);
        }
    }
}
