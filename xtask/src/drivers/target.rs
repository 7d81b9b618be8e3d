//! The devices that the tests run on, and how to start the test program on each.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::mesa::Mesa;
use crate::environment::Environment;
use crate::gpu_drivers;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Radv,
    Nvk,
    Turnip,
    Honeykrisp,
    Discrete,
    Tiler,
}

impl Target {
    pub const ALL: [Self; 6] =
        [Self::Radv, Self::Nvk, Self::Turnip, Self::Honeykrisp, Self::Discrete, Self::Tiler];

    pub fn name(self) -> &'static str {
        match self {
            Self::Radv => "radv",
            Self::Nvk => "nvk",
            Self::Turnip => "turnip",
            Self::Honeykrisp => "honeykrisp",
            Self::Discrete => "discrete",
            Self::Tiler => "tiler",
        }
    }

    /// `None` for a profile of the usual driver.
    pub fn mesa(self) -> Option<Mesa> {
        match self {
            Self::Radv => Some(Mesa::RADV),
            Self::Nvk => Some(Mesa::NVK),
            Self::Turnip => Some(Mesa::TURNIP),
            Self::Honeykrisp => Some(Mesa::HONEYKRISP),
            Self::Discrete | Self::Tiler => None,
        }
    }
}

/// The test program on a target.
pub struct Program<'a> {
    pub target: Target,
    path: &'a Path,
    environment: &'a Environment,
    /// With the folder that it is unpacked in.
    driver: Option<(Mesa, PathBuf)>,
}

impl<'a> Program<'a> {
    pub fn new(target: Target, path: &'a Path, environment: &'a Environment) -> Result<Self> {
        let driver = target.mesa().map(|mesa| gpu_drivers::root().map(|root| (mesa, root)));
        Ok(Self { target, path, environment, driver: driver.transpose()? })
    }

    pub fn command(&self) -> Result<Command> {
        let mut command = Command::new(self.path);
        if let Some((mesa, root)) = &self.driver {
            command = mesa.command(root, &self.environment.library_path()?, self.path)?;
            command.env("VKSAN_TESTS_NOTHING_RUNS", "1");
        } else {
            command.env("VKSAN_TESTS_PROFILE", self.target.name());
            command.env("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true");
        }
        self.environment.apply(&mut command)?;
        // It would fail each test that the device lacks something for. The suite judges those.
        command.env_remove("CI");
        Ok(command)
    }
}
