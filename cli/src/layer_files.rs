//! The layer's library and manifest, which this program puts wherever a loader is to find them.

use std::borrow::Cow;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub const LIBRARY: &str = env!("LAYER_FILE_NAME");
pub const MANIFEST: &str = "VkLayer_vksan.json";

#[cfg(embedded_layer)]
fn library() -> Result<Cow<'static, [u8]>> {
    Ok(Cow::Borrowed(include_bytes!(env!("LAYER_PATH"))))
}

#[cfg(not(embedded_layer))]
fn library() -> Result<Cow<'static, [u8]>> {
    let path = std::env::current_exe()?.with_file_name(LIBRARY);
    let advice = "a debug build needs it: run `cargo build -p vksan-layer`";
    Ok(fs::read(&path).with_context(|| format!("cannot read {}; {advice}", path.display()))?.into())
}

pub fn write_library(path: &Path) -> Result<()> {
    replace(path, &library()?)
}

/// Whether the file at `path` is the layer of this very vksan.
pub fn is_library(path: &Path) -> Result<bool> {
    let library = library()?;
    Ok(fs::read(path).is_ok_and(|content| content == *library))
}

/// `library` is absolute, or relative to the manifest.
pub fn write_manifest(path: &Path, library: &Path) -> Result<()> {
    replace(path, vksan_manifest::json(library).as_bytes())
}

/// Writing over a library in place would crash the programs that have it loaded.
fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let new = path.with_added_extension("new");
        fs::write(&new, content)?;
        fs::rename(&new, path).inspect_err(|_| drop(fs::remove_file(&new)))
    };
    write().with_context(|| cannot("write", path))
}

pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| cannot("remove", path))
}

fn cannot(verb: &str, path: &Path) -> String {
    // Windows says only that access is denied.
    let may_be_loaded = cfg!(windows) && path.ends_with(LIBRARY) && path.exists();
    let hint =
        if may_be_loaded { " (is a program that has used the layer still running?)" } else { "" };
    format!("cannot {verb} {}{hint}", path.display())
}
