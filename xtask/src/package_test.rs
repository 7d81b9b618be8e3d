//! `cargo xtask package --test`: each way of installing vksan must find the demo's bugs, away from
//! the checkout.

use std::path::Path;
use std::process::{self, Command};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::environment::Environment;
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
