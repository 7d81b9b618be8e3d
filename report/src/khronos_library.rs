//! Whether the Khronos validation layer is in this process.
//!
//! A layer is not told of those above it, and the loader passes over one that it cannot load
//! without a word. It opens every layer's library before it calls any.

#[cfg(unix)]
pub fn is_loaded() -> bool {
    use std::ffi::{CStr, c_int, c_void};

    unsafe extern "C" fn is_it(info: *mut libc::dl_phdr_info, _: usize, _: *mut c_void) -> c_int {
        // SAFETY: the C library passes a valid description, whose name is null or a C string.
        unsafe {
            let path = (*info).dlpi_name;
            let name = "VkLayer_khronos_validation";
            (!path.is_null() && CStr::from_ptr(path).to_string_lossy().contains(name)).into()
        }
    }
    // The library has no soname, so `dlopen` would know it only by the path in its manifest.
    // SAFETY: the callback has the right type, and uses no data.
    unsafe { libc::dl_iterate_phdr(Some(is_it), std::ptr::null_mut()) != 0 }
}

#[cfg(windows)]
pub fn is_loaded() -> bool {
    use windows_sys::Win32::System::LibraryLoader::GetModuleHandleA;

    // SAFETY: the name is a C string.
    !unsafe { GetModuleHandleA(c"VkLayer_khronos_validation.dll".as_ptr().cast()) }.is_null()
}
