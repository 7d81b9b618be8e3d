//! Makes a module of each folder in `kernels/`, so that no list has to name them.
//!
//! A folder belongs to one check. Its `layout.rs` has the constants that Rust and GLSL share, and each
//! `NAME.comp` is a kernel, which becomes the constant `NAME`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    ["kernels", "glsl", "spirv"].iter().for_each(|own| println!("cargo::rerun-if-changed={own}"));
    let (mut rust, mut all) = (String::new(), Vec::new());
    for folder in sorted(&root.join("kernels"))?.iter().filter(|path| path.is_dir()) {
        let (check, layout) = (stem(folder), folder.join("layout.rs"));
        writeln!(rust, "/// The kernels of `{check}`.\npub mod {check} {{ include!({layout:?});")?;
        for path in sorted(folder)?.iter().filter(|path| path.extension() == Some("comp".as_ref()))
        {
            let (name, code, index) = (stem(path), with_includes(path)?, all.len());
            // A new kernel has no SPIR-V until `cargo xtask helpers` has run, which needs this crate.
            let spirv = fs::read(root.join(format!("spirv/{name}.spv"))).unwrap_or_default();
            let constant = name.to_uppercase();
            writeln!(
                rust,
                "/// `{name}.comp`.\npub const {constant}: &crate::Kernel = &crate::Kernel {{ index: {index}, \
                 name: {name:?}, spirv: &{spirv:?}, code: {code:?}, constants: DEFINES }};"
            )?;
            all.push(format!("{check}::{constant}"));
        }
        rust += "}\n";
    }
    writeln!(rust, "/// Every kernel.\npub const KERNELS: &[&Kernel] = &[{}];", all.join(", "))?;
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("kernels.rs"), rust)?)
}

fn sorted(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The text of a kernel, with each `#include "FILE"` replaced by that file.
fn with_includes(path: &Path) -> std::io::Result<String> {
    let text = fs::read_to_string(path)?;
    let expand = |line: &str| match line.strip_prefix("#include ") {
        Some(name) => with_includes(&path.with_file_name(name.trim_matches('"'))),
        None => Ok(format!("{line}\n")),
    };
    text.lines().map(expand).collect()
}
