//! The Vulkan driver and tools that tasks run with: those pinned in `environment.yml` when
//! there is something to install them with, else the system's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::workspace;

const INSTALLERS: [&str; 3] = ["micromamba", "mamba", "conda"];

const WHAT_TO_INSTALL: &str = "\
note: this ran on the system's Vulkan. If a part of it is missing, install micromamba, mamba or
      conda, and this command sets up the rest. Or install a Vulkan driver and loader and, for the
      tests, the Khronos validation layer, glslang and SPIRV-Tools. On Debian and Ubuntu:
      apt install mesa-vulkan-drivers vulkan-validationlayers glslang-tools spirv-tools";

/// Where Vulkan comes from.
pub enum Environment {
    /// The conda environment in this folder.
    Pinned(PathBuf),
    System,
}

impl Environment {
    /// Installs the pinned environment unless it is up to date or there is no installer.
    pub fn prepare() -> Result<Self> {
        let prefix = install(&workspace::root().join("environment.yml"), "vulkan")?;
        Ok(prefix.map_or(Self::System, Self::Pinned))
    }

    /// The folders that libraries are looked for in.
    pub fn library_path(&self) -> Result<OsString> {
        const VARIABLE: &str = "LD_LIBRARY_PATH";
        match self {
            Self::Pinned(prefix) => before(VARIABLE, prefix.join("lib")),
            Self::System => Ok(env::var_os(VARIABLE).unwrap_or_default()),
        }
    }

    /// Puts `command` in this environment. A driver that it or the user has chosen stays.
    pub fn apply(&self, command: &mut Command) -> Result<()> {
        const DRIVER: &str = "VK_DRIVER_FILES";
        if let Self::Pinned(prefix) = self {
            let layers = prefix.join("share/vulkan/explicit_layer.d");
            command.env("PATH", before("PATH", prefix.join("bin"))?);
            // The Khronos layer's manifest names its library without a path.
            command.env("LD_LIBRARY_PATH", self.library_path()?);
            command.env("VK_ADD_LAYER_PATH", before("VK_ADD_LAYER_PATH", layers)?);
            if env::var_os(DRIVER).is_none() && command.get_envs().all(|(name, _)| name != DRIVER) {
                command.env(DRIVER, prefix.join("share/vulkan/icd.d"));
            }
        }
        Ok(())
    }

    /// Runs `command` to its end in this environment.
    pub fn run(&self, command: &mut Command) -> Result<ExitStatus> {
        self.apply(command)?;
        let status = command
            .status()
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        if matches!(self, Self::System) && !status.success() {
            eprintln!("{WHAT_TO_INSTALL}");
        }
        Ok(status)
    }
}

/// The variable that names the driver for work on which the Khronos layer crashes the pinned one.
/// `None` if the user chose a driver, or without an installer.
pub fn older_driver() -> Result<Option<(&'static str, PathBuf)>> {
    if env::var_os("VK_DRIVER_FILES").is_some() {
        return Ok(None);
    }
    let prefix = install(&workspace::root().join("bench/lavapipe.yml"), "older-lavapipe")?;
    Ok(prefix.map(|prefix| ("OLDER_DRIVER_FILES", prefix.join("share/vulkan/icd.d"))))
}

/// Makes `target/<folder>` hold the conda environment of `file`. `None` without an installer.
pub fn install(file: &Path, folder: &str) -> Result<Option<PathBuf>> {
    let prefix = workspace::target()?.join(folder);
    // Written last, so that an interrupted installation starts again.
    let stamp = prefix.join("installed.yml");
    let wanted = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(Some(prefix));
    }
    let starts = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    let Some(installer) = INSTALLERS.into_iter().find(starts) else { return Ok(None) };

    eprintln!("installing {} into {} with {installer}", file.display(), prefix.display());
    if prefix.exists() {
        fs::remove_dir_all(&prefix)?;
    }
    let mut create = Command::new(installer);
    create.args(["env", "create", "--yes", "--quiet", "--prefix"]).arg(&prefix);
    workspace::succeed(create.arg("--file").arg(file))?;
    fs::write(stamp, wanted)?;
    Ok(Some(prefix))
}

/// The list of folders in `variable`, with `folder` first.
fn before(variable: &str, folder: PathBuf) -> Result<OsString> {
    let old = env::var_os(variable).filter(|value| !value.is_empty());
    let folders = [folder].into_iter().chain(old.iter().flat_map(env::split_paths));
    Ok(env::join_paths(folders)?)
}
