//! Where the bundle's programs run: in a temporary folder, with its loader, layers and compilers,
//! and with none of the user's layers, settings or caches. The bundle itself is only read.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as symlink;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The starts of the names of the variables that are not passed on.
const DROPPED: &[&str] =
    &["VK_", "VKSAN_", "RUST_", "XDG_CACHE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "OLDER_DRIVER"];
/// `CI` would fail each test that is skipped, and no test needs a display.
const DROPPED_WHOLE: &[&str] = &["CI", "DISPLAY", "WAYLAND_DISPLAY"];
/// Lists of drivers' manifests, which are passed on.
const DRIVER_FILES: &[&str] = &["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "VK_ADD_DRIVER_FILES"];

/// Where NVIDIA's container runtimes may mount the driver, which no loader searches.
const MOUNTED_DRIVER: &str = "/usr/local/nvidia";

pub struct Environment {
    bundle: PathBuf,
    scratch: TempDir,
    variables: BTreeMap<OsString, OsString>,
}

impl Environment {
    pub fn new(bundle: &Path) -> Result<Self> {
        let scratch = TempDir::with_prefix_in("vksan-", path::absolute(env::temp_dir())?)
            .context("cannot make a temporary folder; TMPDIR chooses its place")?;
        let is_kept = |(name, _): &(OsString, OsString)| {
            let name = name.to_string_lossy();
            !DROPPED.iter().any(|start| name.starts_with(start)) && !DROPPED_WHOLE.contains(&&*name)
        };
        let (variables, home) =
            (env::vars_os().filter(is_kept).collect(), scratch.path().to_owned());
        // Through a link, since a search path cannot hold every folder's name.
        let mut own = Self { bundle: home.join("bundle"), scratch, variables };
        symlink(path::absolute(bundle)?, &own.bundle)?;

        for name in DRIVER_FILES {
            let files = env::var_os(name).unwrap_or_default();
            own.extend(name, [], env::split_paths(&files).filter_map(|f| path::absolute(f).ok()))?;
        }
        own.extend("PATH", [own.path("tools/bin")], [])?;
        own.extend("LD_LIBRARY_PATH", [own.path("lib")], [])?;
        own.set("VK_ADD_LAYER_PATH", own.path("share"));
        own.set("VK_IMPLICIT_LAYER_PATH", home.join("no-layers"));
        own.set("HOME", &home);
        own.set("TMPDIR", &home);

        // The kit looks for the layers beside its program, and writes there.
        own.set("VKSAN_TESTS_PROGRAM", home.join("program"));
        for layer in ["libVkLayer_vksan.so", "libVkLayer_disguise.so"] {
            symlink(own.path("bin").join(layer), home.join(layer))?;
        }
        Ok(own)
    }

    /// Adds what a container may lack: the places of a mounted driver, and libraries that it loads.
    pub fn help_drivers(&mut self) -> Result<()> {
        let mounted = |folder| Path::new(MOUNTED_DRIVER).join(folder);
        self.extend("LD_LIBRARY_PATH", [], [mounted("lib64"), self.path("spare")])?;
        self.extend("VK_ADD_DRIVER_FILES", [], [mounted("share/vulkan/icd.d")])?;
        let vendors = [mounted("share"), "/etc".into(), "/usr/share".into()];
        let vendors = vendors.map(|folder| folder.join("glvnd/egl_vendor.d"));
        self.extend("__EGL_VENDOR_LIBRARY_DIRS", [], vendors)
    }

    /// Calls `attempt`, and undoes what it did to the variables unless it gives something.
    pub fn try_out<T>(&mut self, attempt: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.variables.clone();
        attempt(self).or_else(|| {
            self.variables = before;
            None
        })
    }

    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.variables.insert(name.into(), value.as_ref().into());
    }

    /// A file in the bundle.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.bundle.join(relative)
    }

    pub fn read(&self, relative: &str) -> Result<String> {
        fs::read_to_string(self.path(relative))
            .with_context(|| format!("cannot read the bundle's {relative}"))
    }

    pub fn command(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.scratch.path()).env_clear().envs(&self.variables);
        command
    }

    /// Puts folders before and after those of a search path.
    fn extend(
        &mut self,
        name: &str,
        before: impl IntoIterator<Item = PathBuf>,
        after: impl IntoIterator<Item = PathBuf>,
    ) -> Result<()> {
        let old = self.variables.get(OsStr::new(name)).filter(|value| !value.is_empty());
        let old = old.into_iter().flat_map(env::split_paths);
        let all = env::join_paths(before.into_iter().chain(old).chain(after))
            .with_context(|| format!("a folder's name does not fit in {name}"))?;
        if !all.is_empty() {
            self.set(name, all);
        }
        Ok(())
    }
}
