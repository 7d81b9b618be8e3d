//! What a device's recordings draw on: its stock of chunks and of reserved descriptor sets, and the buffers that they share.

use std::sync::Arc;

use ash::vk;
use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use vksan_glsl_helpers::layout::{
    CLAIMS_WORDS, DIRECTORY_WORDS, MOST_LIMITS, POOL_FIRST_UNIT, POOL_UNIT_WORDS, POOL_UNITS,
    RECORD_COUNTERS_ADDRESS, RECORD_SETS, RECORD_STAGES, SET_UNTRACKED, STAGE_LIMITS,
    STAGE_MORE_LIMITS, STAGE_PARTS, STAGE_WORDS, SUMMARY_FLAGS, TABLES_CLAIMS, TABLES_POOL,
};

use super::chunk::{CLASSES, Chunk};
use super::print_buffer::PrintBuffers;
use super::route::RouteWords;
use crate::context::driver::Driver;
use crate::context::gpu_buffer::{GpuBuffer, Unmapped, Upload, halves};
use crate::context::tables::Tables;
use crate::descriptors::descriptor_indices::DescriptorIndices;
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

/// How a shader gets to its command's record.
pub struct RecordAccess {
    pub set: vk::DescriptorSet,
    /// The record's place from the start of the set's descriptor.
    pub place: u32,
    /// The record's address, for shaders that have no set.
    pub address: u64,
}

pub struct Storage {
    pub driver: Arc<Driver>,
    pub tables: Arc<Tables>,
    /// The application's.
    pub descriptor_sets: Arc<crate::descriptors::sets::Sets>,
    pub descriptor_indices: DescriptorIndices,
    pub(super) print_buffers: PrintBuffers,
    layouts: OnceCell<ReservedLayouts>,
    /// Records that pass every check and have no counters, for commands that cannot get their own, and their set.
    idle: OnceCell<(Chunk, vk::DescriptorSet)>,
    /// The pool of shadows, and the claims on it.
    pool: OnceCell<(GpuBuffer<Unmapped>, GpuBuffer<Upload>)>,
    chunks: Mutex<[Vec<Chunk>; CLASSES]>,
    sets: Mutex<ReservedSets>,
}

impl Storage {
    pub fn new(
        driver: &Arc<Driver>,
        tables: &Arc<Tables>,
        descriptor_indices: DescriptorIndices,
    ) -> Arc<Self> {
        let (descriptor_sets, print_buffers, layouts, idle, pool, chunks, sets) =
            Default::default();
        Arc::new(Self {
            driver: driver.clone(),
            tables: tables.clone(),
            descriptor_sets,
            descriptor_indices,
            print_buffers,
            layouts,
            idle,
            pool,
            chunks,
            sets,
        })
    }

    pub fn layouts(&self) -> Option<&ReservedLayouts> {
        self.layouts.get_or_try_init(|| ReservedLayouts::new(&self.driver)).ok()
    }

    /// The way to the records that a command falls back on. An instrumented shader is given to
    /// the driver only once they exist, so that it can always be run.
    pub fn idle_route(&self) -> Option<RecordAccess> {
        let (chunk, set) = self.idle.get_or_try_init(|| self.create_idle().ok_or(())).ok()?;
        let address = chunk.records.address + 4 * u64::from(chunk.records.len() / 2);
        Some(RecordAccess { set: *set, place: 0, address })
    }

    /// The first half of the chunk has a record for sets, and the second one with a route.
    /// The tables begin with zeros, and so can stand for a print buffer that has no room.
    fn create_idle(&self) -> Option<(Chunk, vk::DescriptorSet)> {
        let (arena, chunk) = (self.tables.first_arena()?, Chunk::new(&self.driver, 1)?);
        write_idle_record(&chunk, 0, &vec![SET_UNTRACKED; self.driver.reserved_set as usize]);
        let mut route = RouteWords::new([arena.buffer.address; 2], SET_UNTRACKED);
        (0..self.driver.capabilities.limits.max_bound_descriptor_sets.min(32))
            .for_each(|_| route.add_table(SET_UNTRACKED));
        write_idle_record(&chunk, chunk.records.len() / 2, &route.words);
        let set = self.take_set()?;
        self.point(set, (&chunk, 0), [arena.buffer.descriptor(0); 2]);
        Some((chunk, set))
    }

    /// Makes the pool of shadows, for a shader that needs it.
    pub fn provide_pool(&self) -> Option<()> {
        let make = || {
            self.tables.arena()?;
            let (driver, usage) = (&self.driver, vk::BufferUsageFlags::empty());
            let pool =
                GpuBuffer::new(driver, POOL_FIRST_UNIT + POOL_UNITS * POOL_UNIT_WORDS, usage)?;
            let claims = GpuBuffer::new(driver, CLAIMS_WORDS, usage)?;
            claims.fill(0, CLAIMS_WORDS, 0);
            let writer = self.tables.writer();
            writer.write(TABLES_POOL, halves(pool.address));
            writer.write(TABLES_CLAIMS, halves(claims.address));
            Some((pool, claims))
        };
        self.pool.get_or_try_init(|| make().ok_or(())).ok().map(drop)
    }

    /// Frees the memory that no recording is using.
    pub fn release_memory(&self) {
        let chunks = std::mem::take(&mut *self.chunks.lock());
        let sets = chunks.iter().flatten().filter_map(|chunk| Some(chunk.base_set?.0));
        self.sets.lock().free.extend(sets);
        self.tables.release_unused();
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

    /// Makes `set`, which no command uses, start at the record `at` of `chunk`.
    pub(super) fn point(
        &self,
        set: vk::DescriptorSet,
        (chunk, at): (&Chunk, u32),
        [tables, print]: [vk::DescriptorBufferInfo; 2],
    ) {
        let buffers = [chunk.records.descriptor(at), tables, chunk.counters.descriptor(0), print];
        // One write runs on through the bindings, which are alike and in this order.
        let write = vk::WriteDescriptorSet::default()
            .dst_set(set)
            .descriptor_type(vk::DescriptorType::STORAGE_BUFFER)
            .buffer_info(&buffers[..self.driver.reserved_bindings().len()]);
        // SAFETY: the set is ours alone, and the buffers outlive its use.
        unsafe { self.driver.vk.update_descriptor_sets(&[write], &[]) };
    }
}

fn write_idle_record(chunk: &Chunk, at: u32, tables: &[u32]) {
    let directory = RECORD_SETS + tables.len() as u32;
    let mut head = [u32::MAX; RECORD_STAGES as usize];
    head[..3].copy_from_slice(&[SUMMARY_FLAGS, directory, SET_UNTRACKED]);
    head[RECORD_COUNTERS_ADDRESS as usize..].copy_from_slice(&halves(chunk.counters.address));
    let mut stage = [u32::MAX; STAGE_WORDS as usize];
    stage[..STAGE_LIMITS as usize].copy_from_slice(&[0, SUMMARY_FLAGS]);
    stage[STAGE_MORE_LIMITS as usize] = directory + DIRECTORY_WORDS;
    let stages = [stage; STAGE_PARTS as usize];
    let (directory, limits) = ([0; DIRECTORY_WORDS as usize], [u32::MAX; MOST_LIMITS as usize]);
    let parts = [&head[..], stages.as_flattened(), tables, &directory, &limits];
    chunk.records.write(at, parts.concat());
}

impl Drop for Storage {
    fn drop(&mut self) {
        for pool in self.sets.get_mut().pools.drain(..) {
            // SAFETY: every recording that used its sets held this storage.
            unsafe { self.driver.vk.destroy_descriptor_pool(pool, None) };
        }
    }
}
