//! How much memory this process has taken, on the host and on the device.

use std::{env, fs};

use serde::{Deserialize, Serialize};

/// Makes the lowest layer of the tests count device memory, into the file that this names.
pub const METER: &str = "VKSAN_TESTS_METER";

/// In bytes.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// Resident, and the process's own. That leaves out libraries, and lavapipe's device memory.
    pub host: u64,
    /// The most that was allocated at once, touched or not.
    pub device: u64,
}

impl Memory {
    pub fn is_metered() -> bool {
        env::var_os(METER).is_some()
    }

    /// `None` unless this process is metered, and runs on Linux.
    pub fn now() -> Option<Self> {
        let device = fs::read_to_string(env::var_os(METER)?).ok()?.parse().ok()?;
        // How much freed memory the C library keeps is a matter of chance.
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        // SAFETY: it has no preconditions.
        unsafe {
            libc::malloc_trim(0)
        };
        let status = fs::read_to_string("/proc/self/status").ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
        let kibibytes: u64 = line.split_whitespace().next()?.parse().ok()?;
        Some(Self { host: kibibytes << 10, device })
    }
}
