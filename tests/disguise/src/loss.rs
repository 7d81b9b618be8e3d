//! Loses the device, where `VKSAN_TESTS_LOSE_DEVICE` lists the calls that are to say so.
//!
//! The device gets as far as an inserted label `hang`. No later dispatch, draw, fill or marker is
//! run, nor any later command buffer. After a label `linger`, work begins and never ends.
//! `hang ADDRESS PRECISION` also gives the fault report a write at that address.
//!
//! The variable may also list `VK_EXT_device_fault` and `VK_AMD_buffer_marker`, which are then offered,
//! and `at-once`, which loses the device after the first command buffer of all.
//!
//! The queue is internally synchronised. A batch with a label `dawdle` is slow to take its turn.

use std::ffi::CStr;
use std::mem::transmute;
use std::sync::{Mutex, MutexGuard};

use ash::vk;

use crate::{device, hooks};

pub const EXTENSIONS: [&CStr; 2] = [vk::EXT_DEVICE_FAULT_NAME, vk::AMD_BUFFER_MARKER_NAME];

struct State {
    hanging: Vec<vk::CommandBuffer>,
    lingering: Vec<vk::CommandBuffer>,
    dawdling: Vec<vk::CommandBuffer>,
    /// An address and its precision.
    writes: Vec<(u64, u64)>,
    reports: bool,
    is_lost: bool,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: Mutex<State> = Mutex::new(State {
        hanging: vec![],
        lingering: vec![],
        dawdling: vec![],
        writes: vec![],
        reports: false,
        is_lost: false,
    });
    STATE.lock().unwrap()
}

fn list() -> Option<String> {
    std::env::var("VKSAN_TESTS_LOSE_DEVICE").ok()
}

pub fn is_on() -> bool {
    list().is_some()
}

fn lists(name: &str) -> bool {
    list().is_some_and(|list| list.split(' ').any(|word| word == name))
}

pub fn offered() -> impl Iterator<Item = &'static CStr> {
    EXTENSIONS.into_iter().filter(|name| lists(&name.to_string_lossy()))
}

pub fn enable_reports(enabled: bool) {
    state().reports = enabled;
}

fn runs(commands: vk::CommandBuffer) -> bool {
    !state().hanging.contains(&commands)
}

fn answer(call: &str, result: vk::Result) -> vk::Result {
    if state().is_lost && lists(call) { vk::Result::ERROR_DEVICE_LOST } else { result }
}

hooks! {
    fn vkCmdInsertDebugUtilsLabelEXT(commands: vk::CommandBuffer, label: *const vk::DebugUtilsLabelEXT) {
        let (text, mut state) = (CStr::from_ptr((*label).p_label_name).to_string_lossy(), state());
        let words: Vec<_> = text.split(' ').collect();
        match words[0] {
            "hang" => state.hanging.push(commands),
            "linger" => state.lingering.push(commands),
            "dawdle" => state.dawdling.push(commands),
            _ => {}
        }
        if let ["hang", address, precision] = words[..] {
            state.writes.push((address.parse().unwrap(), precision.parse().unwrap()));
        }
    }

    fn vkCmdExecuteCommands(commands: vk::CommandBuffer, count: u32, secondaries: *const vk::CommandBuffer) {
        for &secondary in std::slice::from_raw_parts(secondaries, count as usize).iter().take_while(|_| runs(commands)) {
            device().cmd_execute_commands(commands, &[secondary]);
            if !runs(secondary) {
                state().hanging.push(commands);
            }
        }
    }

    fn vkCmdDispatch(commands: vk::CommandBuffer, x: u32, y: u32, z: u32) {
        if runs(commands) {
            device().cmd_dispatch(commands, x, y, z);
        }
    }

    fn vkCmdDraw(commands: vk::CommandBuffer, vertices: u32, instances: u32, vertex: u32, instance: u32) {
        if runs(commands) {
            device().cmd_draw(commands, vertices, instances, vertex, instance);
        }
    }

    fn vkCmdFillBuffer(commands: vk::CommandBuffer, buffer: vk::Buffer, offset: u64, size: u64, word: u32) {
        if runs(commands) {
            device().cmd_fill_buffer(commands, buffer, offset, size, word);
        }
    }

    // Software drivers take a fill in a render pass too.
    fn vkCmdWriteBufferMarkerAMD(commands: vk::CommandBuffer, stage: vk::PipelineStageFlags, buffer: vk::Buffer, offset: u64, word: u32) {
        if stage == vk::PipelineStageFlags::TOP_OF_PIPE || !state().lingering.contains(&commands) {
            vkCmdFillBuffer(commands, buffer, offset, 4, word);
        }
    }

    // Fences and semaphores are still signalled, so that waits end.
    fn vkQueueSubmit(queue: vk::Queue, count: u32, batches: *const vk::SubmitInfo, fence: vk::Fence) -> vk::Result {
        let mut batches: Vec<_> = (0..count as usize).map(|index| *batches.add(index)).collect();
        for batch in &mut batches {
            let mut run = 0;
            while run < batch.command_buffer_count && !state().is_lost {
                let commands = *batch.p_command_buffers.add(run as usize);
                if state().dawdling.contains(&commands) {
                    std::thread::sleep(std::time::Duration::from_millis(400));
                }
                let hangs = !runs(commands) || lists("at-once");
                state().is_lost = hangs;
                run += 1;
            }
            batch.command_buffer_count = run;
        }
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap();
        let result = (device().fp_v1_0().queue_submit)(queue, count, batches.as_ptr(), fence);
        if state().is_lost {
            device().queue_wait_idle(queue).unwrap();
        }
        answer("vkQueueSubmit", result)
    }

    fn vkWaitForFences(handle: vk::Device, count: u32, fences: *const vk::Fence, all: vk::Bool32, timeout: u64) -> vk::Result {
        answer("vkWaitForFences", (device().fp_v1_0().wait_for_fences)(handle, count, fences, all, timeout))
    }

    fn vkQueueBindSparse(_queue: vk::Queue, _count: u32, _infos: *const vk::BindSparseInfo, _fence: vk::Fence) -> vk::Result {
        answer("vkQueueBindSparse", vk::Result::SUCCESS)
    }

    fn vkGetDeviceFaultInfoEXT(_device: vk::Device, counts: *mut vk::DeviceFaultCountsEXT, info: *mut vk::DeviceFaultInfoEXT) -> vk::Result {
        let (state, counts) = (state(), &mut *counts);
        assert!(state.reports && state.is_lost, "the feature is off, or the device is not lost");
        let Some(info) = info.as_mut() else {
            (counts.address_info_count, counts.vendor_info_count) = (state.writes.len() as u32, 1);
            counts.vendor_binary_size = 1 << 20;
            return vk::Result::SUCCESS;
        };
        assert_eq!((counts.address_info_count, counts.vendor_info_count), (state.writes.len() as u32, 1));
        assert!(counts.vendor_binary_size == 0 || !info.p_vendor_binary_data.is_null());
        *info = info.description(c"page fault").unwrap();
        for (index, &(reported_address, address_precision)) in state.writes.iter().enumerate() {
            let address_type = vk::DeviceFaultAddressTypeEXT::WRITE_INVALID;
            *info.p_address_infos.add(index) =
                vk::DeviceFaultAddressInfoEXT { address_type, reported_address, address_precision };
        }
        let vendor = vk::DeviceFaultVendorInfoEXT::default().vendor_fault_code(0x2a).vendor_fault_data(7);
        *info.p_vendor_infos = vendor.description(c"unit 3 timed out").unwrap();
        vk::Result::INCOMPLETE
    }
}
