//! `cargo xtask package`: the release archive and the Debian package, which hold the same files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::{env, fs};

use anyhow::{Result, ensure};

use crate::package_test;
use crate::workspace::{self, output, succeed};

const VERSION: &str = env!("CARGO_PKG_VERSION");

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/vksan"),
    ("fish", "share/fish/vendor_completions.d/vksan.fish"),
    ("zsh", "share/zsh/vendor-completions/_vksan"),
];

pub fn run(arguments: &[OsString]) -> Result<ExitStatus> {
    let test = arguments == ["--test"];
    ensure!(test || arguments.is_empty(), "usage: cargo xtask package [--test]");
    succeed(&mut workspace::cargo(&["build", "--release", "--locked", "--package", "vksan"]))?;
    let folder = workspace::target()?.join("package");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let archive = archive(&folder)?;
    let has_dpkg = Command::new("dpkg-shlibdeps").arg("--version").output().is_ok();
    let package = has_dpkg.then(|| debian_package(&folder)).transpose()?;
    println!("built {}", archive.display());
    match &package {
        Some(package) => println!("built {}", package.display()),
        None => eprintln!("note: no Debian package was built, because dpkg-dev is not installed"),
    }
    if test {
        package_test::run(&archive, package.as_deref())?;
    }
    Ok(ExitStatus::default())
}

/// Lays out the program, the layer, completions and the manual under `prefix`.
fn stage(prefix: &Path) -> Result<()> {
    let name = format!("vksan{}", env::consts::EXE_SUFFIX);
    let vksan = workspace::target()?.join("release").join(&name);
    let place = |relative: &Path| -> Result<PathBuf> {
        let path = prefix.join(relative);
        fs::create_dir_all(path.parent().unwrap_or(prefix))?;
        Ok(path)
    };
    fs::copy(&vksan, place(&Path::new("bin").join(name))?)?;
    output(Command::new(&vksan).args(["install", "--prefix"]).arg(prefix))?;
    for (shell, path) in COMPLETIONS {
        fs::write(
            place(path.as_ref())?,
            output(Command::new(&vksan).args(["completions", shell]))?,
        )?;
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

fn archive(folder: &Path) -> Result<PathBuf> {
    let name = format!("vksan-{VERSION}-{}-{}", env::consts::ARCH, env::consts::OS);
    let file = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    stage(&folder.join(&name))?;
    succeed(Command::new("tar").current_dir(folder).args(["-caf", &file, &name]))?;
    fs::remove_dir_all(folder.join(name))?;
    Ok(folder.join(file))
}

fn debian_package(folder: &Path) -> Result<PathBuf> {
    // `dpkg-shlibdeps` wants the layout of a source package.
    let debian = folder.join("debian");
    let root = debian.join("vksan");
    stage(&root.join("usr"))?;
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
