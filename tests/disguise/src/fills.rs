//! Does the work of `vkCmdFillBuffer` for a driver that executes nothing, where the memory is mapped.
//!
//! That is how vksan learns that a batch has run. Without it, no batch would be retired, and no
//! memory or command buffer of the layer's used twice. A copy counts as a fill with zeros, which is what
//! counters hold if no shader has run. It is on with `VKSAN_TESTS_NOTHING_RUNS`.

use std::collections::{HashMap, VecDeque};
use std::ffi::{CStr, c_void};
use std::mem::transmute;
use std::slice;
use std::sync::{LazyLock, Mutex, MutexGuard};

use ash::vk::{self, StructureType as Type};

use crate::chain::driver_command;
use crate::{array, find, hooks};

#[derive(Clone, Copy)]
struct Fill {
    buffer: vk::Buffer,
    offset: u64,
    size: u64,
    word: u32,
}

/// Semaphores, each with a value.
type Points = Vec<(vk::Semaphore, u64)>;

struct Batch {
    waits: Points,
    commands: Vec<vk::CommandBuffer>,
    signals: Points,
}

#[derive(Default)]
struct State {
    timelines: HashMap<vk::Semaphore, u64>,
    /// Those that wait for a timeline semaphore, or behind one that does.
    pending: HashMap<vk::Queue, VecDeque<Batch>>,
    bindings: HashMap<vk::Buffer, (vk::DeviceMemory, u64)>,
    /// Where the memory that is mapped whole begins.
    mappings: HashMap<vk::DeviceMemory, usize>,
    recordings: HashMap<vk::CommandBuffer, Vec<Fill>>,
}

pub fn is_on() -> bool {
    std::env::var_os("VKSAN_TESTS_NOTHING_RUNS").is_some()
}

fn state() -> MutexGuard<'static, State> {
    static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);
    STATE.lock().unwrap()
}

impl State {
    fn submit(&mut self, queue: vk::Queue, batches: impl Iterator<Item = Batch>) {
        self.pending.entry(queue).or_default().extend(batches);
        self.advance();
    }

    /// Runs every batch that need wait no longer.
    fn advance(&mut self) {
        loop {
            let is_reached = |(semaphore, value): &_| {
                self.timelines.get(semaphore).is_none_or(|now| now >= value)
            };
            let is_ready = |batch: &mut Batch| batch.waits.iter().all(is_reached);
            let next = self.pending.values_mut().find_map(|queue| queue.pop_front_if(is_ready));
            let Some(batch) = next else { return };
            batch.commands.iter().flat_map(|it| &self.recordings[it]).for_each(|it| self.fill(it));
            batch.signals.into_iter().for_each(|point| self.signal(point));
        }
    }

    fn signal(&mut self, (semaphore, value): (vk::Semaphore, u64)) {
        self.timelines.entry(semaphore).and_modify(|now| *now = value);
    }

    fn fill(&self, fill: &Fill) {
        if let Some((memory, start)) = self.bindings.get(&fill.buffer)
            && let Some(&mapped) = self.mappings.get(memory)
        {
            let first = (mapped + (start + fill.offset) as usize) as *mut u8;
            // SAFETY: a valid fill lies within its buffer, and that within its memory.
            let bytes = unsafe { slice::from_raw_parts_mut(first, fill.size as usize) };
            let word = fill.word.to_ne_bytes();
            bytes.chunks_mut(4).for_each(|part| part.copy_from_slice(&word[..part.len()]));
        }
    }
}

hooks! {
    fn vkBindBufferMemory(device: vk::Device, buffer: vk::Buffer, memory: vk::DeviceMemory, offset: u64) -> vk::Result {
        state().bindings.insert(buffer, (memory, offset));
        driver_command::<vk::PFN_vkBindBufferMemory>(device, c"vkBindBufferMemory")(device, buffer, memory, offset)
    }

    fn vkDestroyBuffer(device: vk::Device, buffer: vk::Buffer, allocator: *const vk::AllocationCallbacks) {
        state().bindings.remove(&buffer);
        driver_command::<vk::PFN_vkDestroyBuffer>(device, c"vkDestroyBuffer")(device, buffer, allocator)
    }

    fn vkMapMemory(
        device: vk::Device,
        memory: vk::DeviceMemory,
        offset: u64,
        size: u64,
        flags: vk::MemoryMapFlags,
        pointer: *mut *mut c_void,
    ) -> vk::Result {
        let result = driver_command::<vk::PFN_vkMapMemory>(device, c"vkMapMemory")(device, memory, offset, size, flags, pointer);
        if (result, offset, size) == (vk::Result::SUCCESS, 0, vk::WHOLE_SIZE) {
            state().mappings.insert(memory, *pointer as usize);
        }
        result
    }

    fn vkUnmapMemory(device: vk::Device, memory: vk::DeviceMemory) {
        state().mappings.remove(&memory);
        driver_command::<vk::PFN_vkUnmapMemory>(device, c"vkUnmapMemory")(device, memory)
    }

    fn vkFreeMemory(device: vk::Device, memory: vk::DeviceMemory, allocator: *const vk::AllocationCallbacks) {
        state().mappings.remove(&memory);
        driver_command::<vk::PFN_vkFreeMemory>(device, c"vkFreeMemory")(device, memory, allocator)
    }

    fn vkCreateSemaphore(
        device: vk::Device,
        info: *const vk::SemaphoreCreateInfo,
        allocator: *const vk::AllocationCallbacks,
        semaphore: *mut vk::Semaphore,
    ) -> vk::Result {
        let result = driver_command::<vk::PFN_vkCreateSemaphore>(device, c"vkCreateSemaphore")(device, info, allocator, semaphore);
        if result == vk::Result::SUCCESS {
            let kinds = find::<vk::SemaphoreTypeCreateInfo>((*info).p_next, Type::SEMAPHORE_TYPE_CREATE_INFO);
            let timeline = kinds.filter(|&kind| (*kind).semaphore_type == vk::SemaphoreType::TIMELINE);
            let timelines = &mut state().timelines;
            timelines.remove(&*semaphore);
            timelines.extend(timeline.map(|kind| (*semaphore, (*kind).initial_value)));
        }
        result
    }

    fn vkSignalSemaphore(device: vk::Device, info: *const vk::SemaphoreSignalInfo) -> vk::Result {
        let result = driver_command::<vk::PFN_vkSignalSemaphore>(device, c"vkSignalSemaphore")(device, info);
        let mut state = state();
        state.signal(((*info).semaphore, (*info).value));
        state.advance();
        result
    }

    fn vkBeginCommandBuffer(commands: vk::CommandBuffer, info: *const vk::CommandBufferBeginInfo) -> vk::Result {
        state().recordings.insert(commands, vec![]);
        driver_command::<vk::PFN_vkBeginCommandBuffer>(commands, c"vkBeginCommandBuffer")(commands, info)
    }

    fn vkCmdFillBuffer(commands: vk::CommandBuffer, buffer: vk::Buffer, offset: u64, size: u64, word: u32) {
        if size != vk::WHOLE_SIZE {
            state().recordings.entry(commands).or_default().push(Fill { buffer, offset, size, word });
        }
        driver_command::<vk::PFN_vkCmdFillBuffer>(commands, c"vkCmdFillBuffer")(commands, buffer, offset, size, word)
    }

    fn vkCmdCopyBuffer(commands: vk::CommandBuffer, from: vk::Buffer, buffer: vk::Buffer, count: u32, regions: *const vk::BufferCopy) {
        let fills = array(regions, count).iter().map(|it| Fill { buffer, offset: it.dst_offset, size: it.size, word: 0 });
        state().recordings.entry(commands).or_default().extend(fills);
        driver_command::<vk::PFN_vkCmdCopyBuffer>(commands, c"vkCmdCopyBuffer")(commands, from, buffer, count, regions)
    }

    fn vkQueueSubmit(queue: vk::Queue, count: u32, batches: *const vk::SubmitInfo, fence: vk::Fence) -> vk::Result {
        let result = driver_command::<vk::PFN_vkQueueSubmit>(queue, c"vkQueueSubmit")(queue, count, batches, fence);
        let points = |semaphores: &[vk::Semaphore], values: &[u64]| semaphores.iter().copied().zip(values.iter().copied()).collect();
        let batches = array(batches, count).iter().filter(|_| result == vk::Result::SUCCESS).map(|batch| {
            let mut values = find::<vk::TimelineSemaphoreSubmitInfo>(batch.p_next, Type::TIMELINE_SEMAPHORE_SUBMIT_INFO);
            let values = values.next().map(|values| *values).unwrap_or_default();
            Batch {
                waits: points(
                    array(batch.p_wait_semaphores, batch.wait_semaphore_count),
                    array(values.p_wait_semaphore_values, values.wait_semaphore_value_count),
                ),
                commands: array(batch.p_command_buffers, batch.command_buffer_count).to_vec(),
                signals: points(
                    array(batch.p_signal_semaphores, batch.signal_semaphore_count),
                    array(values.p_signal_semaphore_values, values.signal_semaphore_value_count),
                ),
            }
        });
        state().submit(queue, batches);
        result
    }

    fn vkQueueSubmit2(queue: vk::Queue, count: u32, batches: *const vk::SubmitInfo2, fence: vk::Fence) -> vk::Result {
        let result = driver_command::<vk::PFN_vkQueueSubmit2>(queue, c"vkQueueSubmit2")(queue, count, batches, fence);
        let points = |infos: &[vk::SemaphoreSubmitInfo]| infos.iter().map(|info| (info.semaphore, info.value)).collect();
        let batches = array(batches, count).iter().filter(|_| result == vk::Result::SUCCESS).map(|batch| Batch {
            waits: points(array(batch.p_wait_semaphore_infos, batch.wait_semaphore_info_count)),
            commands: array(batch.p_command_buffer_infos, batch.command_buffer_info_count).iter().map(|info| info.command_buffer).collect(),
            signals: points(array(batch.p_signal_semaphore_infos, batch.signal_semaphore_info_count)),
        });
        state().submit(queue, batches);
        result
    }
}
