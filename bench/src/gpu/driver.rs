//! The drivers: how to put a process on one, and what each calls its statistics.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::compiled::Executable;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Driver {
    /// On a Radeon RX 6800 (Navi 21)
    Radv,
    /// On a GeForce RTX 30 (GA102)
    Nvk,
    /// On an Adreno 750
    Turnip,
}

/// What a compiler says of one executable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub instructions: f64,
    pub registers: f64,
    /// How many subgroups fit on a core at once.
    pub occupancy: f64,
    pub spills: f64,
}

impl Driver {
    pub fn name(self) -> &'static str {
        match self {
            Self::Radv => "RADV",
            Self::Nvk => "NVK",
            Self::Turnip => "Turnip",
        }
    }

    /// Starts this program again, on the driver.
    pub fn command(self) -> Result<Command> {
        let (manifest, kernel, chip): (_, _, &[_]) = match self {
            // Any store turns off the culling that RADV adds to vertex shaders, which would make
            // a checked shader look shorter. So it is off for all.
            Self::Radv => {
                ("radeon", "amdgpu", &[("AMDGPU_GPU_ID", "navi21"), ("RADV_DEBUG", "nonggc")])
            }
            Self::Nvk => ("nouveau", "nouveau", &[("NOUVEAU_CHIPSET", "172")]),
            Self::Turnip => ("freedreno", "freedreno", &[("FD_GPU_ID", "750")]),
        };
        let root =
            env::var_os("GPU_DRIVERS_ROOT").context("run this as `cargo xtask bench --gpu`")?;
        let root = PathBuf::from(root);
        let libraries = root.join("usr/lib/x86_64-linux-gnu");
        let shim = libraries.join(format!("lib{kernel}_noop_drm_shim.so"));
        ensure!(shim.exists(), "{} is missing", shim.display());
        let known = env::var_os("LD_LIBRARY_PATH");
        let path = [libraries.clone()].into_iter().chain(known.iter().flat_map(env::split_paths));

        // The drivers need their own C library, and so its dynamic linker.
        let mut command = Command::new(libraries.join("ld-linux-x86-64.so.2"));
        command.arg("--library-path").arg(env::join_paths(path)?);
        // Another libdrm may have been built to call past the shim.
        command.arg("--preload").arg(env::join_paths([shim, libraries.join("libdrm.so.2")])?);
        command.arg(env::current_exe()?).env("VKSAN_TESTS_PROGRAM", env::current_exe()?);
        command.env(
            "VK_DRIVER_FILES",
            root.join(format!("usr/share/vulkan/icd.d/{manifest}_icd.json")),
        );
        // With a cache, on disk or in memory, a time would depend on the pipelines before it.
        command.env("MESA_SHADER_CACHE_DISABLE", "true").env("VK_ENABLE_PIPELINE_CACHE", "false");
        command.envs(chip.iter().copied());
        Ok(command)
    }

    /// `None` for an executable without code, and for Turnip's second copy of a vertex shader.
    pub fn counts(self, executable: &Executable) -> Option<Counts> {
        let (instructions, registers, occupancy, spills): (_, _, _, &[_]) = match self {
            Self::Radv => {
                ("Instructions", "VGPRs", "Subgroups per SIMD", &["Spilled VGPRs", "Scratch size"])
            }
            Self::Nvk => ("Instruction count", "Number of GPRs", "Max warps/SM", &["SLM size"]),
            Self::Turnip => (
                "Instruction Count",
                "Registers used",
                "Max Waves Per Core",
                &["STP Count", "LDP Count"],
            ),
        };
        let get = |name: &str| executable.statistics.get(name).copied();
        let counts = Counts {
            instructions: get(instructions)?,
            registers: get(registers)?,
            occupancy: get(occupancy)?,
            spills: spills.iter().map(|name| get(name)).sum::<Option<_>>()?,
        };
        let is_copy = executable.name.to_lowercase().contains("binning");
        (counts.instructions > 0.0 && !is_copy).then_some(counts)
    }
}
