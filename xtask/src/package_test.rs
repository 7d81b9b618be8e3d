//! `cargo xtask package --test`: each way of installing vksan must find the demo's bugs, away from
//! the checkout.

use std::fs::File;
use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::environment::Environment;
use crate::windows::wine::Wine;
use crate::workspace::{self, succeed};

pub fn run(archive: &Path, package: Option<&Path>) -> Result<()> {
    let folder = env::temp_dir().join(format!("vksan-installed-{}", process::id()));
    fs::create_dir(&folder)?;
    let outcome = try_each(&folder, archive, package);
    fs::remove_dir_all(folder)?;
    outcome
}

fn try_each(folder: &Path, archive: &Path, package: Option<&Path>) -> Result<()> {
    let environment = Environment::prepare()?;
    let prefix = folder.join("archive");
    fs::create_dir(&prefix)?;
    succeed(
        Command::new("tar").current_dir(&prefix).args(["--strip-components=1", "-xf"]).arg(archive),
    )?;
    try_demo(&environment, &prefix, "the archive")?;

    if let Some(package) = package {
        let root = folder.join("debian");
        succeed(Command::new("dpkg-deb").arg("--extract").args([package, &root]))?;
        try_demo(&environment, &root.join("usr"), "the Debian package")?;
    }

    let prefix = folder.join("cargo");
    let path = workspace::root().to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    succeed(workspace::cargo(&["install", "--git", &url, "vksan", "--root"]).arg(&prefix))?;
    try_demo(&environment, &prefix, "cargo install")
}

fn try_demo(environment: &Environment, prefix: &Path, way: &str) -> Result<()> {
    // As a program under test, the demo fails exactly when its bugs are found.
    let vksan = prefix.join("bin").join("vksan");
    let mut command = Command::new(&vksan);
    command.current_dir(prefix).arg("run").arg(&vksan).args(["demo", "--application"]);
    let status = environment.run(&mut command)?;
    ensure!(status.code() == Some(1), "vksan from {way} did not find the demo's bugs ({status})");
    println!("vksan from {way} works");
    Ok(())
}

/// What a user does with the archive for Windows, in a folder whose name is not ASCII.
pub fn under_wine(wine: &Wine, archive: &Path) -> Result<()> {
    let folder = tempfile::TempDir::with_prefix("José ")?;
    succeed(Command::new("unzip").arg("-q").arg(archive).current_dir(&folder))?;
    let prefix = folder.path().join(archive.file_stem().unwrap_or_default());
    let log = folder.path().join("log");
    let manifest = ("WINEVK_ADD_LAYER_PATH", r"share\vulkan\explicit_layer.d\VkLayer_vksan.json");
    let (finding, first_frame) = ("particles[i].velocity = v;", "recorded by\n       vksan::demo");
    for (arguments, variable, status, words) in [
        ("doctor", None, 0, "test: the layer loads"),
        ("demo --backtraces", None, 0, first_frame),
        ("run --report r.html -- vksan demo --application", None, 1, "wrote r.html"),
        ("demo --application", Some(manifest), 0, finding),
        ("install", None, 0, "installed"),
        ("demo --application", None, 0, finding),
        ("uninstall", None, 0, "removed"),
        ("demo --application", None, 2, "the layer is missing"),
    ] {
        let (mut command, file) =
            (wine.command(&prefix.join("bin/vksan.exe")), File::create(&log)?);
        command.args(arguments.split(' ')).current_dir(&prefix).envs(variable);
        let ended = wine.run(command.stdout(file.try_clone()?).stderr(file))?;
        let said = fs::read_to_string(&log)?;
        ensure!(
            ended.code() == Some(status) && said.contains(words),
            "`vksan {arguments}` ended with {ended} under Wine, and said:\n{said}"
        );
    }
    println!("vksan from the archive for Windows works under Wine");
    Ok(())
}
