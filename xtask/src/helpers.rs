//! `cargo xtask helpers`: compiles the GLSL helpers to the SPIR-V that is checked in.

use std::ffi::OsString;
use std::fs;
use std::process::{Command, ExitStatus};

use crate::environment::Environment;
use crate::workspace;

pub fn run(_: &[OsString]) -> anyhow::Result<ExitStatus> {
    let source = workspace::target()?.join("helpers.comp");
    fs::write(&source, vksan_glsl_helpers::source())?;
    let spirv = workspace::root().join("glsl-helpers/spirv/helpers.spv");
    let mut compile = Command::new("glslangValidator");
    compile
        .args(["--quiet", "--keep-uncalled", "--target-env", "vulkan1.0", "-o"])
        .args([&spirv, &source]);
    let status = Environment::prepare()?.run(&mut compile)?;
    if status.success() {
        fs::write(
            spirv.with_extension("digest"),
            vksan_glsl_helpers::digest(&fs::read(&spirv)?) + "\n",
        )?;
    }
    Ok(status)
}
