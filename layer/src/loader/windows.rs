//! What the linker and the C library do for the layer elsewhere.

use std::ffi::c_int;

use windows_sys::Win32::Foundation::FARPROC;
use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExA,
    GetProcAddress,
};

/// Keeps the library loaded after its last instance, as `build.rs` does on Linux.
pub fn stay_loaded() {
    let flags = GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS;
    // SAFETY: with these flags, the name is any address in a library.
    unsafe { GetModuleHandleExA(flags, stay_loaded as _, &mut Default::default()) };
}

/// Has the application's `exit` call `handler`, if its C runtime is a shared one. A library's own
/// `atexit` comes only after all other threads were killed, the driver's too.
pub fn before_threads_die(handler: extern "C" fn()) {
    type AtExit = unsafe extern "C" fn(extern "C" fn()) -> c_int;
    for (library, function) in [(c"ucrtbase.dll", c"_crt_atexit"), (c"msvcrt.dll", c"atexit")] {
        let mut runtime = Default::default();
        // SAFETY: the names are C strings, those functions have this type, and `handler` stays loaded.
        unsafe {
            if GetModuleHandleExA(0, library.as_ptr().cast(), &mut runtime) != 0 {
                let found = GetProcAddress(runtime, function.as_ptr().cast());
                if let Some(at_exit) = std::mem::transmute::<FARPROC, Option<AtExit>>(found) {
                    at_exit(handler);
                }
            }
        }
    }
}
