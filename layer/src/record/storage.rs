//! The device's stock of chunks and of reserved descriptor sets.

use std::sync::Arc;

use ash::vk;
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{
    DIRECTORY_WORDS, MOST_LIMITS, RECORD_SETS, RECORD_STAGES, SET_UNTRACKED, STAGE_LIMITS,
    STAGE_MORE_LIMITS, STAGE_PARTS, STAGE_WORDS,
};

use super::chunk::{CLASSES, Chunk};
use super::print_buffer::PrintBuffer;
use super::route::RouteWords;
use crate::context::driver::Driver;
use crate::context::gpu_buffer::GpuBuffer;
use crate::context::tables::Tables;
use crate::descriptors::descriptor_index::DescriptorIndex;
use crate::descriptors::reserved_layouts::ReservedLayouts;

const SETS_IN_POOL: u32 = 64;

/// Lavapipe maps memory for each set, and a process may have only about 65,000 mappings.
const MOST_SOFTWARE_SETS: usize = 32 << 10;

#[derive(Default)]
struct ReservedSets {
    pools: Vec<vk::DescriptorPool>,
    left_in_pool: u32,
    free: Vec<vk::DescriptorSet>,
}

pub struct Storage {
    pub driver: Arc<Driver>,
    pub tables: Arc<Tables>,
    /// The application's.
    pub descriptor_sets: Arc<crate::descriptors::sets::Sets>,
    pub descriptor_index: Arc<DescriptorIndex>,
    layouts: OnceCell<ReservedLayouts>,
    print_buffer: OnceCell<PrintBuffer>,
    /// A record that passes every check and has no counters, for commands that cannot get their own.
    idle_chunk: OnceCell<Chunk>,
    /// The sets for that record: without the print buffer, and with it.
    idle_sets: [OnceCell<vk::DescriptorSet>; 2],
    /// The same record for descriptor buffers and heaps.
    idle_route: OnceCell<Chunk>,
    chunks: Mutex<[Vec<Chunk>; CLASSES]>,
    sets: Mutex<ReservedSets>,
}

impl Storage {
    pub fn new(
        driver: &Arc<Driver>,
        tables: &Arc<Tables>,
        descriptor_index: Arc<DescriptorIndex>,
    ) -> Arc<Self> {
        let (layouts, print_buffer, idle_chunk, idle_sets, chunks, sets) = Default::default();
        Arc::new(Self {
            driver: driver.clone(),
            tables: tables.clone(),
            descriptor_sets: Arc::default(),
            descriptor_index,
            idle_route: OnceCell::default(),
            layouts,
            print_buffer,
            idle_chunk,
            idle_sets,
            chunks,
            sets,
        })
    }

    pub fn layouts(&self) -> Option<&ReservedLayouts> {
        self.layouts.get_or_try_init(|| ReservedLayouts::new(&self.driver)).ok()
    }

    /// The print buffer, if a shader that prints has been made.
    pub fn print_buffer(&self) -> Option<&PrintBuffer> {
        self.print_buffer.get()
    }

    /// The set that a command falls back on. An instrumented shader is given to
    /// the driver only once this exists, so that it can always be run.
    pub fn idle_set(&self, prints: bool) -> Option<vk::DescriptorSet> {
        let make = || {
            if prints {
                self.print_buffer
                    .get_or_try_init(|| PrintBuffer::new(&self.driver).ok_or(()))
                    .ok()?;
            }
            self.tables.buffer()?;
            let chunk =
                self.idle_chunk.get_or_try_init(|| self.create_idle_chunk().ok_or(())).ok()?;
            let set = self.take_set()?;
            self.point(set, &chunk.buffer, 0).and(Some(set))
        };
        self.idle_sets[usize::from(prints)].get_or_try_init(|| make().ok_or(())).ok().copied()
    }

    fn create_idle_chunk(&self) -> Option<Chunk> {
        let chunk = Chunk::new(&self.driver, 0)?;
        write_idle_record(&chunk, &vec![SET_UNTRACKED; self.driver.reserved_set as usize]);
        Some(chunk)
    }

    /// The address of the record that a command falls back on. [`Self::idle_set`] comes first.
    pub fn idle_address(&self) -> Option<u64> {
        let chunk =
            self.idle_route.get_or_try_init(|| Chunk::new(&self.driver, 0).ok_or(())).ok()?;
        // The print buffer may be new.
        let mut route = self.route();
        (0..self.driver.capabilities.limits.max_bound_descriptor_sets.min(32))
            .for_each(|_| route.add_table(SET_UNTRACKED));
        write_idle_record(chunk, &route.words);
        Some(chunk.buffer.address)
    }

    /// A route that has no places yet.
    pub(super) fn route(&self) -> RouteWords {
        let buffers = [self.tables.buffer(), self.print_buffer().map(|print| &print.buffer)];
        RouteWords::new(
            buffers.map(|buffer| buffer.map_or(0, |buffer| buffer.address)),
            self.descriptor_index.place(),
        )
    }

    pub(super) fn take_chunk(&self, class: usize) -> Option<Chunk> {
        let spare = self.chunks.lock()[class].pop();
        spare.or_else(|| Chunk::new(&self.driver, class))
    }

    pub(super) fn give_back(
        &self,
        chunks: impl Iterator<Item = Chunk>,
        sets: impl ExactSizeIterator<Item = vk::DescriptorSet>,
    ) {
        for mut chunk in chunks {
            chunk.reset();
            self.chunks.lock()[chunk.class].push(chunk);
        }
        if sets.len() > 0 {
            self.sets.lock().free.extend(sets);
        }
    }

    pub(super) fn take_set(&self) -> Option<vk::DescriptorSet> {
        let (layout, vk) = (self.layouts()?.reserved, &self.driver.vk);
        let sets = &mut *self.sets.lock();
        if let Some(set) = sets.free.pop() {
            return Some(set);
        }
        if sets.left_in_pool == 0 {
            if self.driver.capabilities.is_software
                && sets.pools.len() * SETS_IN_POOL as usize >= MOST_SOFTWARE_SETS
            {
                return None;
            }
            let descriptor_count = SETS_IN_POOL * self.driver.reserved_bindings().len() as u32;
            let sizes = [vk::DescriptorPoolSize {
                ty: vk::DescriptorType::STORAGE_BUFFER,
                descriptor_count,
            }];
            let info =
                vk::DescriptorPoolCreateInfo::default().max_sets(SETS_IN_POOL).pool_sizes(&sizes);
            // SAFETY: the device is live.
            sets.pools.push(unsafe { vk.create_descriptor_pool(&info, None) }.ok()?);
            sets.left_in_pool = SETS_IN_POOL;
        }

        let info = vk::DescriptorSetAllocateInfo::default()
            .descriptor_pool(*sets.pools.last()?)
            .set_layouts(std::slice::from_ref(&layout));
        // SAFETY: the lock keeps other threads from the pool.
        unsafe { vk.allocate_descriptor_sets(&info) }
            .ok()?
            .pop()
            .inspect(|_| sets.left_in_pool -= 1)
    }

    /// Makes `set`, which no command uses, start at word `at` of `chunk`.
    /// Returns whether it has the print buffer too.
    pub(super) fn point(&self, set: vk::DescriptorSet, chunk: &GpuBuffer, at: u32) -> Option<bool> {
        let print = self.print_buffer().map(|print| print.buffer.descriptor(0));
        let buffers =
            [chunk.descriptor(at), self.tables.buffer()?.descriptor(0), print.unwrap_or_default()];
        // One write runs on through the bindings, which are alike and in this order.
        let write = vk::WriteDescriptorSet::default()
            .dst_set(set)
            .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
            .buffer_info(&buffers[..2 + usize::from(print.is_some())]);
        // SAFETY: the set is ours alone, and the buffers outlive its use.
        unsafe { self.driver.vk.update_descriptor_sets(&[write], &[]) };
        Some(print.is_some())
    }
}

fn write_idle_record(chunk: &Chunk, tables: &[u32]) {
    let directory = RECORD_SETS + tables.len() as u32;
    let mut head = [u32::MAX; RECORD_STAGES as usize];
    head[..3].copy_from_slice(&[chunk.summary(), directory, SET_UNTRACKED]);
    let mut stage = [u32::MAX; STAGE_WORDS as usize];
    stage[..STAGE_LIMITS as usize].copy_from_slice(&[0, chunk.summary()]);
    stage[STAGE_MORE_LIMITS as usize] = directory + DIRECTORY_WORDS;
    let stages = [stage; STAGE_PARTS as usize];
    let (directory, limits) = ([0; DIRECTORY_WORDS as usize], [u32::MAX; MOST_LIMITS as usize]);
    let parts = [&head[..], stages.as_flattened(), tables, &directory, &limits];
    chunk.buffer.write(0, parts.concat());
}

impl Drop for Storage {
    fn drop(&mut self) {
        for pool in self.sets.get_mut().pools.drain(..) {
            // SAFETY: every recording that used its sets held this storage.
            unsafe { self.driver.vk.destroy_descriptor_pool(pool, None) };
        }
    }
}
