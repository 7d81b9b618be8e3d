//! The layer's library stays, and its end comes at a bad time for other threads.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use vksan_tests::*;

use crate::probe::*;
use crate::synchronisation::finish_unseen;

unsafe extern "C" {
    /// On Windows, Rust's `process::exit` passes the C runtime by.
    safe fn exit(status: i32) -> !;
}

#[test]
fn findings_are_delivered_at_the_exit_while_another_thread_waits_in_vulkan() {
    let outcome = in_own_process(&[], || {
        let gpu = gpu!(Setup::default().layers(Layers::Vksan).features(&[feature::TIMELINE]));
        let (timeline, (waiting, waits)) = (gpu.timeline(), mpsc::channel());
        thread::scope(|scope| {
            scope.spawn(|| {
                waiting.send(()).unwrap();
                gpu.wait_until(timeline, 1);
            });
            waits.recv().unwrap();
            thread::sleep(Duration::from_millis(100));
            finish_unseen(&Probe::new(&gpu), 4);
            exit(0)
        })
    });
    assert_eq!(outcome.stderr.matches("read bytes 16..20").count(), 1, "{outcome:?}");
}

#[cfg(windows)]
mod windows {
    use std::ffi::{c_char, c_void};
    use std::sync::Arc;
    use std::time::{SystemTime, UNIX_EPOCH};
    use std::{process, ptr};

    use super::*;
    use crate::journal::Journal;

    unsafe extern "system" {
        fn GetModuleHandleA(name: *const c_char) -> *mut c_void;
    }

    #[link(name = "ntdll")]
    unsafe extern "system" {
        fn LdrLockLoaderLock(flags: u32, state: *mut u32, cookie: &mut usize) -> i32;
        fn LdrUnlockLoaderLock(flags: u32, cookie: usize) -> i32;
    }

    #[test]
    fn the_library_stays_loaded_after_its_last_instance() {
        in_own_process(&[], || {
            drop(gpu!());
            assert!(!raw!(GetModuleHandleA(c"VkLayer_vksan.dll".as_ptr())).is_null());
        });
    }

    #[test]
    fn the_exit_does_not_wait_for_a_lock_of_a_thread_that_it_killed() {
        unsafe extern "system" fn callback(
            _: vk::DebugUtilsMessageSeverityFlagsEXT,
            _: vk::DebugUtilsMessageTypeFlagsEXT,
            _: *const vk::DebugUtilsMessengerCallbackDataEXT,
            _: *mut c_void,
        ) -> vk::Bool32 {
            thread::spawn(|| {
                println!("{}", now());
                process::exit(0)
            });
            thread::sleep(Duration::MAX);
            vk::FALSE
        }
        fn now() -> f64 {
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64()
        }
        let outcome = in_own_process(&[], || {
            let gpu = gpu!(Setup::default().layers(Layers::Vksan).listener(Listener::Nobody));
            crate::messages::listen_with(&gpu, Some(callback));
            gpu.finish(&[&Probe::new(&gpu).reading(4)]);
        });
        // The wait for this lock has a limit of five seconds. Most have none.
        let seconds = now() - outcome.stdout.trim().parse::<f64>().unwrap();
        assert!(seconds < 4.5, "the exit took {seconds} seconds");
    }

    #[test]
    fn a_device_may_be_destroyed_while_a_library_is_unloaded() {
        in_own_process(&[], || {
            let (_journal, instance) =
                (Journal::start(), Arc::new(Instance::new(&Setup::default())));
            let gpu = Setup::default().create_on(instance.clone(), |info| info).unwrap();
            let (done, ended) = mpsc::channel::<()>();
            // No thread can start under the lock, so this one must be running by then.
            thread::spawn(move || {
                if ended.recv_timeout(Duration::from_secs(60)).is_err() {
                    process::abort();
                }
            });
            thread::sleep(Duration::from_millis(300));
            let mut cookie = 0;
            assert_eq!(raw!(LdrLockLoaderLock(0, ptr::null_mut(), &mut cookie)), 0);
            drop(gpu);
            raw!(LdrUnlockLoaderLock(0, cookie));
            done.send(()).unwrap();
        });
    }
}
