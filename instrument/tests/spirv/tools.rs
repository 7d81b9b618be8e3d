//! Runs glslang and SPIRV-Tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use vksan_instrument::module::{Module, Version};

/// Runs `command` on a file that holds `input`, and returns what it printed if it fails.
fn try_run(command: &mut Command, input: Option<&[u8]>) -> Result<(), String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    if let Some(input) = input {
        fs::write(&file, input).unwrap();
        command.arg(file.path());
    }
    let missing = |error| panic!("{error}: `cargo xtask test` installs the shader tools");
    let output = command.output().unwrap_or_else(missing);
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(()) } else { Err(printed) }
}

/// What `command` writes to the file after `-o`.
fn output_of(command: &mut Command, input: Option<&[u8]>) -> Vec<u8> {
    let output = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let result = try_run(command.arg("-o").arg(&output), input);
    result.unwrap_or_else(|printed| panic!("{command:?}\n{printed}"));
    fs::read(output).unwrap()
}

pub fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Compiles in the folder of `source`, so that debug information holds plain file names.
pub fn glslang(source: &Path, options: &[&str]) -> Vec<u32> {
    let mut command = Command::new("glslang");
    command.current_dir(source.parent().unwrap()).arg("-V").arg(source.file_name().unwrap());
    words(&output_of(command.args(options), None))
}

/// Compiles `source` as the file `shader.comp`.
pub fn compute_shader(source: &str, options: &[&str]) -> Vec<u32> {
    shader("comp", source, options)
}

/// `stage` is the extension that glslang knows it by.
pub fn shader(stage: &str, source: &str, options: &[&str]) -> Vec<u32> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("shader.{stage}"));
    fs::write(&path, source).unwrap();
    glslang(&path, options)
}

pub fn assemble(version: &str, text: &str) -> Vec<u32> {
    let mut command = Command::new("spirv-as");
    command.args(["--preserve-numeric-ids", "--target-env", &format!("spv{version}")]);
    words(&output_of(&mut command, Some(text.as_bytes())))
}

pub fn disassemble(module: &[u32]) -> String {
    let mut command = Command::new("spirv-dis");
    command.args(["--no-header", "--no-indent"]);
    String::from_utf8(output_of(&mut command, Some(&bytes(module)))).unwrap()
}

pub fn optimize(module: &[u32], passes: &[&str]) -> Vec<u32> {
    let mut command = Command::new("spirv-opt");
    words(&output_of(command.arg("--skip-validation").args(passes), Some(&bytes(module))))
}

/// Validates for the oldest Vulkan that takes the module's version.
pub fn validate(module: &[u32]) -> Result<(), String> {
    let environment = match Module::load(module).map_err(|e| e.to_string())?.globals.version() {
        Version(_, 0) => "vulkan1.0",
        Version(_, 1..=3) => "vulkan1.1",
        Version(_, 4) => "vulkan1.1spv1.4",
        Version(_, 5) => "vulkan1.2",
        _ => "vulkan1.3",
    };
    let mut command = Command::new("spirv-val");
    command.args(["--scalar-block-layout", "--target-env", environment]);
    try_run(&mut command, Some(&bytes(module)))
}
