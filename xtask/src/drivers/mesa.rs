//! How to start a program on one of Mesa's drivers for real GPUs, over the kernel that does nothing.
//! The benchmark compiles this file too.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

pub struct Mesa {
    manifest: &'static str,
    kernel: &'static str,
    /// The variable that chooses the chip.
    chip: Option<(&'static str, &'static str)>,
}

impl Mesa {
    /// On a Radeon RX 6800.
    pub const RADV: Self =
        Self { manifest: "radeon", kernel: "amdgpu", chip: Some(("AMDGPU_GPU_ID", "navi21")) };
    /// On a GeForce RTX 30.
    pub const NVK: Self =
        Self { manifest: "nouveau", kernel: "nouveau", chip: Some(("NOUVEAU_CHIPSET", "172")) };
    /// On an Adreno 750.
    pub const TURNIP: Self =
        Self { manifest: "freedreno", kernel: "freedreno", chip: Some(("FD_GPU_ID", "750")) };
    /// On an Apple M1.
    pub const HONEYKRISP: Self = Self { manifest: "asahi", kernel: "asahi", chip: None };

    /// Starts `program` on the driver that is unpacked in `root`. It finds other libraries, such as
    /// the loader, in the folders of `library_path`.
    pub fn command(&self, root: &Path, library_path: &OsStr, program: &Path) -> Result<Command> {
        let libraries = root.join("usr/lib/x86_64-linux-gnu");
        let shim = libraries.join(format!("lib{}_noop_drm_shim.so", self.kernel));
        ensure!(shim.exists(), "{} is missing", shim.display());
        let others = env::split_paths(library_path).filter(|folder| !folder.as_os_str().is_empty());
        let path = [libraries.clone()].into_iter().chain(others);

        // The drivers need their own C library, and so its dynamic linker.
        let mut command = Command::new(libraries.join("ld-linux-x86-64.so.2"));
        command.arg("--library-path").arg(env::join_paths(path)?);
        // Another libdrm may have been built to call past the shim.
        command.arg("--preload").arg(env::join_paths([shim, libraries.join("libdrm.so.2")])?);
        command.arg(program).env("VKSAN_TESTS_PROGRAM", program).envs(self.chip);
        let manifest = format!("usr/share/vulkan/icd.d/{}_icd.json", self.manifest);
        command.env("VK_DRIVER_FILES", root.join(manifest));
        // With a cache on disk, the compiler might not run.
        command.env("MESA_SHADER_CACHE_DISABLE", "true");
        Ok(command)
    }
}
