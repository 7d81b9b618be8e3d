//! The form that most hooks have which create or destroy an object of a device.

use ash::vk;

pub type Allocator<'a> = *const vk::AllocationCallbacks<'a>;

/// Defines a hook that creates an object. `$amend` changes what the driver is asked for, in a copy.
/// `$created` runs in an unsafe context once the driver has made it, with the application's valid info.
macro_rules! creation {
    ($hook:ident, $info_type:ident, $handle_type:ident, $(amend $amend:ident,)?
     |$device:ident, $info:pat_param, $handle:ident| $created:expr) => {
        pub unsafe extern "system" fn $hook(
            device: vk::Device,
            info: *const vk::$info_type<'_>,
            allocator: *const vk::AllocationCallbacks<'_>,
            out: *mut vk::$handle_type,
        ) -> vk::Result {
            // SAFETY: a valid call. The handle is read only if it was written.
            unsafe {
                let $device = super::live::device(device);
                let asked = info;
                $(
                    let (mut amendments, mut amended) = (Amendments::default(), *asked);
                    amendments.$amend(&$device.driver, &mut amended);
                    let asked = &amended;
                )?
                let result = ($device.driver.next.$hook)(device, asked, allocator, out);
                if result == vk::Result::SUCCESS {
                    let ($info, $handle) = (&*info, *out);
                    $created;
                }
                result
            }
        }
    };
}

/// Defines a hook that destroys an object. `$going` runs first, and its value outlives the driver's object.
macro_rules! destruction {
    ($hook:ident, $handle_type:ident, |$device:ident, $handle:ident| $going:expr) => {
        pub unsafe extern "system" fn $hook(
            device: vk::Device,
            $handle: vk::$handle_type,
            allocator: *const vk::AllocationCallbacks<'_>,
        ) {
            // SAFETY: a valid call.
            unsafe {
                let $device = super::live::device(device);
                let _state = $going;
                ($device.driver.next.$hook)(device, $handle, allocator);
            }
        }
    };
}

/// Defines a hook that creates an object which is [kept](crate::context::kept), as [`creation`] does.
macro_rules! kept_creation {
    ($hook:ident, $info_type:ident, $handle_type:ident, |$device:ident, $info:ident, $handle:ident| $created:expr) => {
        pub unsafe extern "system" fn $hook(
            device: vk::Device,
            info: *const vk::$info_type<'_>,
            _: *const vk::AllocationCallbacks<'_>,
            out: *mut vk::$handle_type,
        ) -> vk::Result {
            // SAFETY: a valid call. The handle is read only if it was written.
            unsafe {
                let $device = super::live::device(device);
                let result = ($device.driver.next.$hook)(device, info, std::ptr::null(), out);
                if result == vk::Result::SUCCESS {
                    let ($info, $handle) = (&*info, *out);
                    let kept = crate::context::kept::Kept::new(&$device.driver, $handle);
                    $device.kept.insert(kept.id, kept);
                    $created;
                }
                result
            }
        }
    };
}

/// Defines the hook that lets go of such an object. `$going` runs first.
macro_rules! kept_destruction {
    ($hook:ident, $handle_type:ident, |$device:ident, $handle:ident| $going:expr) => {
        pub unsafe extern "system" fn $hook(
            device: vk::Device,
            $handle: vk::$handle_type,
            _: *const vk::AllocationCallbacks<'_>,
        ) {
            // SAFETY: a valid call.
            let $device = unsafe { super::live::device(device) };
            $going;
            $device.kept.remove($handle.into());
        }
    };
}

pub(super) use {creation, destruction, kept_creation, kept_destruction};
