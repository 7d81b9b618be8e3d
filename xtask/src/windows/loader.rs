//! The Khronos loader for Windows, from Debian's source package. Wine's own loads no layers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::toolchain::GCC;
use crate::apt::Apt;
use crate::workspace::output;

const SUITE: &str = "trixie";
pub const LIBRARY: &str = "vulkan-1.dll";

/// The library, which is built the first time.
pub fn library() -> Result<PathBuf> {
    let folder = super::built_once("loader", build).with_context(|| {
        format!(
            "cannot build the Vulkan loader. That needs Debian with a mirror and keys for {SUITE}, \
             and the packages cmake, dpkg-dev, make and python3"
        )
    })?;
    Ok(folder.join(LIBRARY))
}

fn build(product: &Path, scratch: &Path) -> Result<()> {
    let apt = Apt::new(scratch, "deb-src", &[SUITE])?;
    output(&mut apt.get(&["source", "vulkan-loader"]))?;
    let mut unpacked = fs::read_dir(scratch)?.flatten().map(|entry| entry.path());
    let source = unpacked.find(|path| path.join("loader").is_dir()).context("no source came")?;
    let cmake = |arguments: &[&str]| {
        let mut cmake = Command::new("cmake");
        cmake.current_dir(&source).args(arguments);
        cmake
    };

    // The package brings its headers, and leaves out the code that is generated from them.
    let headers = source.join("headers");
    let no_extras = ["-DVULKAN_HEADERS_ENABLE_MODULE=OFF", "-DVULKAN_HEADERS_ENABLE_TESTS=OFF"];
    output(cmake(&["-S", "vulkan-headers", "-B", "headers-build"]).args(no_extras))?;
    output(cmake(&["--install", "headers-build", "--prefix"]).arg(&headers))?;
    fs::create_dir(source.join("loader/generated"))?;
    output(cmake(&["-B", "build", "-DLOADER_CODEGEN=ON", "-DUSE_GAS=ON"]).args([
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_SYSTEM_PROCESSOR=AMD64",
        &format!("-DCMAKE_C_COMPILER={GCC}"),
        &format!("-DVULKAN_HEADERS_INSTALL_DIR={}", headers.display()),
        &format!("-DCMAKE_PREFIX_PATH={}", headers.display()),
    ]))?;
    output(&mut cmake(&["--build", "build", "--target", "loader_codegen"]))?;
    output(&mut cmake(&["--build", "build", "--parallel"]))?;
    Ok(fs::rename(source.join("build/loader").join(LIBRARY), product.join(LIBRARY))?)
}
