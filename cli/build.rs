//! Builds the layer for a release build of `vksan` to carry inside itself.
//!
//! `cargo install` installs programs only, and stable Cargo cannot depend on another package's
//! shared library, so a second Cargo builds it. Debug builds skip this, and use the library that
//! lies beside the program.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// What the layer is built from, relative to the workspace.
const INPUTS: &[&str] =
    &["Cargo.lock", "Cargo.toml", "glsl-helpers", "instrument", "layer", "manifest", "report"];

fn main() {
    let variable = |name| env::var(name).unwrap_or_else(|_| panic!("Cargo sets {name}"));
    let library = match variable("CARGO_CFG_TARGET_OS").as_str() {
        "windows" => "VkLayer_vksan.dll",
        "macos" => "libVkLayer_vksan.dylib",
        _ => "libVkLayer_vksan.so",
    };
    println!("cargo::rustc-env=LAYER_FILE_NAME={library}");
    println!("cargo::rustc-check-cfg=cfg(embedded_layer)");
    println!("cargo::rerun-if-changed=build.rs");
    if variable("PROFILE") != "release" {
        return;
    }

    let workspace = PathBuf::from(variable("CARGO_MANIFEST_DIR")).join("..");
    let folder = PathBuf::from(variable("OUT_DIR")).join("layer");
    let target = variable("TARGET");
    let status = Command::new(variable("CARGO"))
        .current_dir(&workspace)
        .args(["build", "--release", "--package", "vksan-layer", "--target", &target])
        // The Cargo that runs this script holds the lock on its own folders.
        .env("CARGO_TARGET_DIR", &folder)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .expect("Cargo starts");
    assert!(status.success(), "the layer did not build");

    let path = folder.join(target).join("release").join(library);
    println!("cargo::rustc-env=LAYER_PATH={}", path.display());
    println!("cargo::rustc-cfg=embedded_layer");
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
}
