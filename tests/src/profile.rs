//! The classes of real device that the driver can be made to look like. See `tests/disguise`.

use std::env;

use ash::vk;

use crate::Gpu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Has the three [`Heap`]s, seven sets and 128 bytes of push constants. A host read of memory
    /// that is not cached ends the process.
    Discrete,
    /// Has one heap, four sets, 128 bytes of push constants, and no stores before the fragment stage.
    Tiler,
}

impl Profile {
    /// The variable and the value that put every device of a process under this profile.
    pub const fn variable(self) -> (&'static str, &'static str) {
        let name = match self {
            Self::Discrete => "discrete",
            Self::Tiler => "tiler",
        };
        ("VKSAN_TESTS_PROFILE", name)
    }

    pub fn current() -> Option<Self> {
        let (variable, _) = Self::Discrete.variable();
        let name = env::var(variable).ok()?;
        let known = [Self::Discrete, Self::Tiler].into_iter().find(|it| it.variable().1 == name);
        Some(known.unwrap_or_else(|| panic!("{variable} is {name}, not discrete or tiler")))
    }
}

/// The heaps of [`Profile::Discrete`], by index. A tiler has only the first.
#[derive(Clone, Copy, Debug)]
pub enum Heap {
    Device,
    Host,
    /// The 256 MiB of device memory that the host can map.
    Window,
}

/// Bytes that were allocated on a device, by the test and by the layers.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeapUsage {
    pub now: u64,
    pub peak: u64,
}

impl Gpu {
    /// Only under a profile.
    pub fn heap_usage(&self, heap: Heap) -> HeapUsage {
        let mut usage = HeapUsage::default();
        let ask: extern "system" fn(vk::Device, u32, &mut HeapUsage) =
            self.command(c"vkDisguiseHeapUsage");
        ask(self.handle(), heap as u32, &mut usage);
        usage
    }
}
