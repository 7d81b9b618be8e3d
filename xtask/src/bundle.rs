//! `cargo xtask bundle`: an archive that runs the tests and the benchmark on a machine that has
//! only a Vulkan driver. `bundle/` holds the program that does so.

mod conda;
mod elf;
mod trial;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use self::conda::Copier;
use crate::environment::{self, Environment};
use crate::workspace::{self, output, succeed};

const MOST_BYTES: u64 = 60_000_000;
const PACKAGES: [&str; 5] =
    ["vksan-bench", "vksan-bundle", "vksan-disguise", "vksan-layer", "vksan-tests"];
const BUILT: [&str; 4] =
    ["vksan-bench", "vksan-bundle", "libVkLayer_disguise.so", "libVkLayer_vksan.so"];

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let is_test = arguments == ["--test"];
    ensure!(is_test || arguments.is_empty(), "usage: cargo xtask bundle [--test]");
    ensure!(cfg!(target_os = "linux"), "a bundle can be made only on Linux");
    let spare =
        environment::install(&workspace::root().join("bundle/spare.yml"), "spare-libraries")?;
    let (Environment::Pinned(vulkan), Some(spare)) = (Environment::prepare()?, spare) else {
        bail!("a bundle holds pinned packages; install micromamba, mamba or conda");
    };
    let profile = if is_test { "debug" } else { "release" };
    let folder = workspace::target()?.join(profile).join("bundle");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let root = folder.join("vksan-bundle");
    let mut copier = Copier::new(&root);
    stage_own(&root, profile)?;
    stage_others(&mut copier, &vulkan, &spare)?;
    let glibc = elf::newest_glibc(&root)?;
    let needs = format!("Linux on {} with glibc {glibc} or later", env::consts::ARCH);
    let build = format!("vksan {} at {}, {profile} build", env!("CARGO_PKG_VERSION"), commit());
    let rustc = output(Command::new("rustc").arg("--version"))?;
    let (packages, crates) = (copier.finish()?, crates()?);
    fs::write(root.join("versions.txt"), format!("{build}\nfor {needs}\n{rustc}\n{packages}"))?;
    fs::write(root.join("licences/crates.txt"), crates)?;

    let archive = folder.with_file_name("vksan-bundle.tar.gz");
    // The builder's user and umask must not decide who can run it.
    let mut tar = Command::new("tar");
    tar.args(["--owner=0", "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX", "-czf"]);
    succeed(tar.arg(&archive).arg("-C").arg(&folder).arg("vksan-bundle"))?;
    fs::remove_dir_all(folder)?;
    let bytes = fs::metadata(&archive)?.len();
    ensure!(bytes < MOST_BYTES, "{} has {bytes} bytes, of {MOST_BYTES} allowed", archive.display());
    println!("built {}: {:.1} MB, for {needs}", archive.display(), bytes as f64 / 1e6);
    if is_test {
        trial::run(&archive, &vulkan)?;
    }
    Ok(ExitStatus::default())
}

/// Builds everything, and returns the test program.
fn build(profile: &str) -> Result<PathBuf> {
    let mut build =
        workspace::cargo(&["build", "--locked", "--message-format=json-render-diagnostics"]);
    if profile == "release" {
        build.args(["--release", "--lib", "--bins", "--test", "vulkan"]);
        build.args(PACKAGES.map(|package| format!("--package={package}")));
    } else {
        // As for the tests, so that nothing is built again.
        build.args(["--workspace", "--all-targets"]);
    }
    let messages = output(build.stderr(Stdio::inherit()))?;
    let mut messages = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let tests = messages.find(|m| m["target"]["name"] == "vulkan" && m["executable"].is_string());
    Ok(tests.as_ref().and_then(|m| m["executable"].as_str()).context("no tests were built")?.into())
}

fn stage_own(root: &Path, profile: &str) -> Result<()> {
    elf::copy(&build(profile)?, &root.join("bin/vksan-tests"))?;
    for name in BUILT {
        elf::copy(&workspace::target()?.join(profile).join(name), &root.join("bin").join(name))?;
    }
    fs::create_dir_all(root.join("licences/vksan"))?;
    let texts = [
        ("bundle/run", "run"),
        ("bundle/README.md", "README.md"),
        ("LICENSE", "licences/vksan/LICENSE"),
    ];
    for (source, copy) in texts {
        fs::copy(workspace::root().join(source), root.join(copy))?;
    }
    Ok(())
}

fn stage_others(copier: &mut Copier, vulkan: &Path, spare: &Path) -> Result<()> {
    for library in ["libgcc_s.so.1", "libvulkan.so.1", "libVkLayer_khronos_validation.so"] {
        copier.binary(vulkan, &format!("lib/{library}"), "lib", "lib")?;
    }
    copier.text(
        vulkan,
        "share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json",
        "share",
    )?;
    // Their libraries stay off the search path, where a driver would take them for its own.
    for tool in ["glslangValidator", "spirv-as", "spirv-opt"] {
        copier.binary(vulkan, &format!("bin/{tool}"), "tools/bin", "tools/lib")?;
    }
    for library in ["libEGL.so.1", "libXext.so.6"] {
        copier.binary(spare, &format!("lib/{library}"), "spare", "spare")?;
    }
    Ok(())
}

fn commit() -> String {
    let mut git = Command::new("git");
    git.current_dir(workspace::root()).args(["describe", "--always", "--dirty", "--abbrev=12"]);
    output(&mut git).map_or("an unknown commit".into(), |name| name.trim().into())
}

/// The crates of others that are linked in, each with its licence.
fn crates() -> Result<String> {
    let mut tree = workspace::cargo(&["tree", "--locked", "--prefix=none", "--format={p}: {l}"]);
    tree.arg("--edges=normal,no-proc-macro").args(PACKAGES.map(|name| format!("--package={name}")));
    let tree = output(&mut tree)?;
    let lines = tree.lines().filter(|line| !line.is_empty() && !line.starts_with("vksan"));
    let lines = lines.map(|line| format!("{}\n", line.trim_end_matches(" (*)")));
    Ok(BTreeSet::from_iter(lines).into_iter().collect())
}
