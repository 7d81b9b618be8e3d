//! `cargo xtask package`: the release archives and the Debian package, which hold the same files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::package_test;
use crate::windows::toolchain;
use crate::windows::wine::Wine;
use crate::workspace::{self, output, succeed};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each shell, and where its completions go.
type Completions = &'static [(&'static str, &'static str)];

const UNIX_COMPLETIONS: Completions = &[
    ("bash", "share/bash-completion/completions/vksan"),
    ("fish", "share/fish/vendor_completions.d/vksan.fish"),
    ("zsh", "share/zsh/vendor-completions/_vksan"),
];
const WINDOWS_COMPLETIONS: Completions = &[("powershell", "share/powershell/vksan.ps1")];

const BUILD: [&str; 4] = ["build", "--release", "--package", "vksan"];

/// A release build of the program.
struct Release<'a> {
    program: PathBuf,
    /// What runs it, if it is not for this system.
    wine: Option<&'a Wine>,
}

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let [only_windows, test] = ["--windows", "--test"].map(|name| arguments.contains(&name.into()));
    ensure!(
        arguments.len() == usize::from(only_windows) + usize::from(test),
        "usage: cargo xtask package [--windows] [--test]"
    );
    let folder = workspace::target()?.join("package");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    if !only_windows {
        for_this_system(&folder, test)?;
    }
    if only_windows || (toolchain::has_mingw() && Wine::is_installed()) {
        for_windows(&folder, test)?;
    } else if !cfg!(windows) {
        eprintln!("note: no archive for Windows was built, because MinGW or Wine is not installed");
    }
    Ok(ExitStatus::default())
}

fn for_this_system(folder: &Path, test: bool) -> Result<()> {
    succeed(workspace::cargo(&BUILD).arg("--locked"))?;
    let program = workspace::target()?.join(format!("release/vksan{}", env::consts::EXE_SUFFIX));
    let release = Release { program, wine: None };
    let archive = archive(&release, folder)?;
    let has_dpkg = Command::new("dpkg-shlibdeps").arg("--version").output().is_ok();
    let package = has_dpkg.then(|| debian_package(&release, folder)).transpose()?;
    match &package {
        Some(package) => println!("built {}", package.display()),
        None => eprintln!("note: no Debian package was built, because dpkg-dev is not installed"),
    }
    if test { package_test::run(&archive, package.as_deref()) } else { Ok(()) }
}

fn for_windows(folder: &Path, test: bool) -> Result<()> {
    succeed(&mut toolchain::cargo(&BUILD)?)?;
    let (program, wine) = (toolchain::products("release")?.join("vksan.exe"), Wine::start()?);
    let archive = archive(&Release { program, wine: Some(&wine) }, folder)?;
    if test { package_test::under_wine(&wine, &archive) } else { Ok(()) }
}

impl Release<'_> {
    fn is_for_windows(&self) -> bool {
        cfg!(windows) || self.wine.is_some()
    }

    fn command(&self) -> Command {
        self.wine.map_or_else(|| Command::new(&self.program), |wine| wine.command(&self.program))
    }
}

/// Lays out the program, the layer, completions and the manual under `prefix`.
fn stage(release: &Release, prefix: &Path) -> Result<()> {
    let place = |relative: &Path| -> Result<PathBuf> {
        let path = prefix.join(relative);
        fs::create_dir_all(path.parent().unwrap_or(prefix))?;
        Ok(path)
    };
    let name = release.program.file_name().unwrap_or_default();
    fs::copy(&release.program, place(&Path::new("bin").join(name))?)?;
    output(release.command().current_dir(prefix).args(["install", "--prefix", "."]))?;
    let completions = if release.is_for_windows() { WINDOWS_COMPLETIONS } else { UNIX_COMPLETIONS };
    for (shell, path) in completions {
        fs::write(place(path.as_ref())?, output(release.command().args(["completions", shell]))?)?;
    }

    let mut documents = ["README.md", "CHANGELOG.md", "LICENSE"].map(PathBuf::from).to_vec();
    for page in fs::read_dir(workspace::root().join("docs"))? {
        documents.push(Path::new("docs").join(page?.file_name()));
    }
    for document in documents.iter().filter(|path| workspace::root().join(path).is_file()) {
        let copy = place(&Path::new("share/doc/vksan").join(document))?;
        fs::copy(workspace::root().join(document), copy)?;
    }
    Ok(())
}

fn archive(release: &Release, folder: &Path) -> Result<PathBuf> {
    let name = match release.wine {
        Some(_) => format!("vksan-{VERSION}-x86_64-windows"),
        None => format!("vksan-{VERSION}-{}-{}", env::consts::ARCH, env::consts::OS),
    };
    let file = format!("{name}.{}", if release.is_for_windows() { "zip" } else { "tar.gz" });
    stage(release, &folder.join(&name))?;
    // The tar of Windows can write a zip file, and GNU's cannot.
    let (tool, options) = if release.wine.is_some() { ("zip", "-qr") } else { ("tar", "-caf") };
    succeed(Command::new(tool).current_dir(folder).args([options, &file, &name]))?;
    fs::remove_dir_all(folder.join(name))?;
    println!("built {}", folder.join(&file).display());
    Ok(folder.join(file))
}

fn debian_package(release: &Release, folder: &Path) -> Result<PathBuf> {
    // `dpkg-shlibdeps` wants the layout of a source package.
    let debian = folder.join("debian");
    let root = debian.join("vksan");
    stage(release, &root.join("usr"))?;
    fs::create_dir(root.join("DEBIAN"))?;
    fs::write(debian.join("control"), "Source: vksan\n")?;
    fs::rename(
        root.join("usr/share/doc/vksan/LICENSE"),
        root.join("usr/share/doc/vksan/copyright"),
    )?;

    let binaries = ["usr/bin/vksan", "usr/lib/vksan/libVkLayer_vksan.so"].map(|p| root.join(p));
    let libraries =
        output(Command::new("dpkg-shlibdeps").current_dir(folder).arg("-O").args(binaries))?;
    let libraries = libraries.trim().trim_start_matches("shlibs:Depends=");
    let architecture = output(Command::new("dpkg").arg("--print-architecture"))?;
    let architecture = architecture.trim();
    let control = format!(
        "Package: vksan
Version: {VERSION}
Architecture: {architecture}
Maintainer: The vksan project
Section: devel
Priority: optional
Depends: {libraries}, libvulkan1
Recommends: mesa-vulkan-drivers | vulkan-icd
Suggests: vulkan-validationlayers
Description: sanitizer for Vulkan shaders
 A Vulkan layer that checks what shaders do on the GPU, contains their faults
 and reports each with its source line, and a command that runs programs under it.
"
    );
    fs::write(root.join("DEBIAN/control"), control)?;
    // The builder's umask must not decide who can read the installed files.
    succeed(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(&root))?;

    let file = folder.join(format!("vksan_{VERSION}_{architecture}.deb"));
    output(Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).args([&root, &file]))?;
    fs::remove_dir_all(debian)?;
    Ok(file)
}
