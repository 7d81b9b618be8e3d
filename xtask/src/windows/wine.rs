//! A Wine prefix that stands in for a Windows machine, with the host's driver as its GPU.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::loader;
use super::toolchain::GCC;
use crate::environment::Environment;
use crate::workspace::{self, succeed};

/// The host's programs that tests start.
const TOOLS: &[&str] =
    &["glslang", "glslangValidator", "spirv-as", "spirv-opt", "spirv-val", "strip"];

/// Its processes end when this is dropped.
pub struct Wine {
    prefix: TempDir,
    /// Wine has no Vulkan without a display.
    x_server: Child,
    display: String,
    environment: Environment,
}

impl Wine {
    pub fn is_installed() -> bool {
        Command::new("wineserver").arg("--version").output().is_ok()
    }

    /// Starts with a new prefix, so that nothing is left of another run.
    pub fn start() -> Result<Self> {
        let (environment, loader) = (Environment::prepare()?, loader::library()?);
        let prefix = TempDir::with_prefix("vksan-wine-")?;
        let mut x_server = Command::new("Xvfb");
        x_server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let x_server = x_server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let x_server = x_server.context("cannot start Xvfb, which on Debian is in xvfb")?;
        let mut wine = Self { prefix, x_server, display: ":".into(), environment };
        let number = wine.x_server.stdout.take().context("Xvfb has no output")?;
        BufReader::new(number).read_line(&mut wine.display)?;
        ensure!(wine.display.pop() == Some('\n'), "Xvfb did not start");

        // Cargo gives tests paths without a drive, which hold only from a folder on the host's.
        let temporary = wine.prefix.path().join("temp");
        fs::create_dir_all(&temporary)?;
        // It would otherwise stop, and take seconds to start again, between any two programs.
        wine.step(Command::new("wineserver").arg("--persistent"))
            .context("this needs Wine, which on Debian is in wine and wine64")?;
        let mut set = Command::new("wine");
        set.args(["reg", "add", r"HKCU\Environment", "/f", "/v", "TMP", "/d"]);
        wine.step(set.arg(format!("Z:{}", temporary.display()).replace('/', r"\")))?;
        wine.furnish(&loader)?;
        // A window keeps the desktop alive. A test's child would start it, and never close its pipes.
        wine.step(Command::new("wine").args(["start", "notepad"]))?;
        Ok(wine)
    }

    fn furnish(&self, loader: &Path) -> Result<()> {
        let system = self.prefix.path().join("drive_c/windows/system32");
        let compile = |source: &str, name: &str, options: &[&str]| {
            let mut gcc = Command::new(GCC);
            gcc.args(["-Wall", "-Werror", "-o"]).arg(system.join(name));
            succeed(gcc.arg(workspace::root().join("tests/wine").join(source)).args(options))
        };
        compile("shim.c", "bcryptprimitives.dll", &["-shared", "-lntdll"])?;
        compile("host_tool.c", "host_tool.exe", &[])?;
        for tool in TOOLS {
            fs::hard_link(system.join("host_tool.exe"), system.join(format!("{tool}.exe")))?;
        }
        // Wine's own may be a link into its installation.
        fs::remove_file(system.join(loader::LIBRARY))?;
        fs::copy(loader, system.join(loader::LIBRARY))?;
        Ok(())
    }

    /// A Windows program. It has Vulkan only if it is given to [`Wine::run`].
    pub fn command(&self, program: &Path) -> Command {
        let mut wine = Command::new("wine");
        self.configure(wine.arg(program));
        wine
    }

    /// Runs `command`, which starts `wine`, to its end.
    pub fn run(&self, command: &mut Command) -> Result<ExitStatus> {
        self.configure(command);
        self.environment.run(command)
    }

    fn configure(&self, command: &mut Command) {
        command.env("WINEPREFIX", self.prefix.path()).env("DISPLAY", &self.display).envs([
            ("WINEDEBUG", "-all"),
            // The loader asks DXGI at each instance, which would compile shaders for seconds.
            ("WINE_D3D_CONFIG", "renderer=no3d"),
            // Wine writes the names of files in the locale's encoding.
            ("LC_ALL", "C.UTF-8"),
            // No offer to install .NET or a browser, no menu entries, and no debugger after a crash.
            (
                "WINEDLLOVERRIDES",
                "vulkan-1,bcryptprimitives=n;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            ),
        ]);
    }

    /// For a step that leaves Wine's services running, which must not hold our output open.
    fn step(&self, command: &mut Command) -> Result<()> {
        let status = self.run(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
        ensure!(status.success(), "{command:?} failed ({status})");
        Ok(())
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.step(Command::new("wineserver").arg("--kill"));
        // Unlike `Child::kill`, this lets it remove its socket.
        let _ = Command::new("kill").arg(self.x_server.id().to_string()).status();
        let _ = self.x_server.wait();
    }
}
