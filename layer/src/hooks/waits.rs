//! The calls by which an application can learn that work is done or that the device is lost, or
//! that come round regularly in one that never asks. Findings are delivered before they return.

use crate::device::Device;
use crate::ffi::*;

pub fn add(device: &mut Device) {
    macro_rules! observe {
        ($waits:literal: $($command:ident)+) => {$(
            device.hooks.around(|device, call: &Call<$command>| {
                device.observe($command::NAME, call.down(device), $waits)
            });
        )+};
    }
    // The success of these says that work is done.
    observe! { true:
        WaitForFences GetFenceStatus WaitSemaphores GetSemaphoreCounterValue
        QueueWaitIdle DeviceWaitIdle WaitForPresentKHR WaitForPresent2KHR
    }
    observe! { false:
        ResetFences GetEventStatus GetQueryPoolResults ResetCommandPool QueueBindSparse
        QueuePresentKHR CreateSwapchainKHR CreateSharedSwapchainsKHR
        AcquireNextImageKHR AcquireNextImage2KHR GetSwapchainStatusKHR GetSwapchainCounterEXT
        GetRefreshCycleDurationGOOGLE GetPastPresentationTimingGOOGLE GetPastPresentationTimingEXT
    }
    device.command_hooks.around(|cmd, call: &Call<ResetCommandBuffer>| {
        let result = call.down(cmd);
        cmd.device.observe(ResetCommandBuffer::NAME, result, false)
    });
}
