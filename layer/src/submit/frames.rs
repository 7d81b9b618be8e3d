//! The frames of a backtrace that are the application's.

use std::ffi::c_void;

use backtrace::{Backtrace, BacktraceFrame};

/// Functions that stand before `main`, or before a thread's own function.
const RUNTIME: [&str; 6] = [
    "__rust_begin_short_backtrace",
    "__libc_start",
    "start_thread",
    "invoke_main",
    "CRTStartup",
    "BaseThreadInitThunk",
];

/// Innermost first.
pub fn of_application(backtrace: &Backtrace) -> Vec<String> {
    // By address, since the layer may have no symbols. It took the backtrace, so it comes first.
    let all = backtrace.frames();
    let layer = all.first().map(library);
    let own = all.iter().take_while(|&frame| Some(library(frame)) == layer).count();
    let mut backtrace = Backtrace::from(all[own..].to_vec());
    backtrace.resolve();
    let is_runtime = |frame: &str| frame == "0x0" || RUNTIME.iter().any(|own| frame.contains(own));
    backtrace.frames().iter().flat_map(describe).take_while(|frame| !is_runtime(frame)).collect()
}

/// The frame's function, and those that were inlined into it.
fn describe(frame: &BacktraceFrame) -> Vec<String> {
    let address = || format!("{:p}", frame.ip());
    let lines = frame.symbols().iter().map(|symbol| {
        let name = symbol.name().map_or_else(address, |name| format!("{name:#}"));
        match symbol.filename().zip(symbol.lineno()) {
            Some((file, line)) => format!("{name} at {}:{line}", file.display()),
            None => name,
        }
    });
    if frame.symbols().is_empty() { vec![address()] } else { lines.collect() }
}

/// Where the library that holds the frame's code begins.
#[cfg(unix)]
fn library(frame: &BacktraceFrame) -> Option<*mut c_void> {
    // SAFETY: `dladdr` takes any address, and the structure may be all zeros.
    unsafe {
        let mut found = std::mem::zeroed();
        (libc::dladdr(frame.ip(), &mut found) != 0).then_some(found.dli_fbase)
    }
}

#[cfg(windows)]
fn library(frame: &BacktraceFrame) -> Option<*mut c_void> {
    frame.module_base_address()
}
