//! Talks to the debugger of the application's process.

/// Stops in the debugger. Without one, the process ends.
pub(crate) fn stop() {
    #[cfg(unix)]
    // SAFETY: `raise` takes any signal number and touches no memory of ours.
    unsafe {
        libc::raise(libc::SIGTRAP);
    }
    #[cfg(windows)]
    // SAFETY: `DebugBreak` has no preconditions.
    unsafe {
        windows_sys::Win32::System::Diagnostics::Debug::DebugBreak();
    }
}

/// Shows a line in the debugger's output window.
#[cfg(windows)]
pub(crate) fn show(text: &str) {
    let wide: Vec<u16> = text.encode_utf16().chain([b'\n'.into(), 0]).collect();
    // SAFETY: `wide` ends in a zero and outlives the call.
    unsafe { windows_sys::Win32::System::Diagnostics::Debug::OutputDebugStringW(wide.as_ptr()) }
}

/// Only Windows has an output window.
#[cfg(not(windows))]
pub(crate) fn show(_text: &str) {}
