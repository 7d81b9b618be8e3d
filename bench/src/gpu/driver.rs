//! The drivers: how to put a process on one, and what each calls its statistics.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};

use super::compiled::Executable;
use super::mesa::Mesa;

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
        let mesa = match self {
            Self::Radv => Mesa::RADV,
            Self::Nvk => Mesa::NVK,
            Self::Turnip => Mesa::TURNIP,
        };
        let root =
            env::var_os("GPU_DRIVERS_ROOT").context("run this as `cargo xtask bench --gpu`")?;
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let mut command = mesa.command(root.as_ref(), &libraries, &env::current_exe()?)?;
        // Any store turns off the culling that RADV adds to vertex shaders, which would make
        // a checked shader look shorter. So it is off for all.
        command.env("RADV_DEBUG", "nonggc");
        // With a cache, a time would depend on the pipelines before it.
        command.env("VK_ENABLE_PIPELINE_CACHE", "false");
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
