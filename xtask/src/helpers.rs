//! `cargo xtask helpers`: compiles the GLSL helpers to the SPIR-V that is checked in.

use std::ffi::OsString;
use std::fs;
use std::process::{Command, ExitStatus};

use crate::environment::Environment;
use crate::workspace;

pub fn run(_: &[OsString]) -> anyhow::Result<ExitStatus> {
    let environment = Environment::prepare()?;
    for (name, text, _) in vksan_glsl_helpers::modules() {
        let source = workspace::target()?.join(format!("{name}.comp"));
        fs::write(&source, &text)?;
        let spirv = workspace::root().join(format!("glsl-helpers/spirv/{name}.spv"));
        let mut compile = Command::new("glslangValidator");
        // Nothing calls the helpers until they are linked.
        compile.args((name == "helpers").then_some("--keep-uncalled"));
        compile.args(["--quiet", "--target-env", "vulkan1.0", "-o"]).args([&spirv, &source]);
        let status = environment.run(&mut compile)?;
        if !status.success() {
            return Ok(status);
        }
        let digest = vksan_glsl_helpers::digest(&text, &fs::read(&spirv)?);
        fs::write(spirv.with_extension("digest"), digest + "\n")?;
    }
    Ok(ExitStatus::default())
}
